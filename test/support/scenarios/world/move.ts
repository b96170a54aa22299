import { apiVersion, type Ref } from '../writers/dumps';
import { errorDump, type Spec } from '../writers/ginkgo';
import { type Fields, pairs } from '../writers/log';
import { preciseClock } from '../writers/time';
import type { Cluster } from './cluster';
import { key, type Manager } from './manager';
import { helperProblem, kubeconfig } from './steps';

export interface MovePlan {
  at: number;
  to: Manager;
  attempts?: 10 | 13;
  /** Cluster API 1.14's time of day on each line. */
  stamped?: boolean;
  /** How many attempts to create or delete an object the infrastructure webhook refuses. */
  refusals?: (verb: 'Creating' | 'Deleting', object: Ref) => number;
  webhookAddress?: string;
}

export interface Move {
  file: string;
  /** The instant of each line of the file. */
  instants: number[];
  /** The instant of "STEP: Moving workload clusters". */
  stepStart: number;
  /** The instant of the failure, if the move gave up. */
  failed?: number;
  /** These are in seconds since the run began. */
  paused: number;
  end: number;
  created: Map<Ref, number>;
  refused: { at: number; object: Ref }[];
}

export function webhookError(manager: Manager, kind: string, address: string): string {
  const { prefix, namespace } = manager.infra;
  const path = `${apiVersion(kind).replace(/[./]/g, '-')}-${kind.toLowerCase()}`;
  return `failed calling webhook "mutation.${kind.toLowerCase()}.infrastructure.cluster.x-k8s.io": failed to call webhook: Post "https://${prefix}-webhook-service.${namespace}.svc:443/mutate-${path}?timeout=10s": dial tcp ${address}:443: connect: connection refused`;
}

/** Owners first. Deletion takes the groups in reverse. */
function moveGroups(cluster: Cluster): Ref[][] {
  const { name, namespace, machines } = cluster;
  const named = (kind: string) => (each: string) => ({ kind, name: each, namespace });
  const sets = [...new Set(machines.map(({ owner }) => owner))].filter(({ kind }) => kind === 'MachineSet');
  return [
    [cluster],
    [cluster.infra, cluster.controlPlane, cluster.deployment()],
    [...['ca', 'etcd', 'kubeconfig'].map((secret) => `${name}-${secret}`).map(named('Secret')), ...sets],
    machines,
    [...machines.map((machine) => machine.name).map(named('KubeadmConfig')), ...machines.map(({ infra }) => infra)],
  ];
}

/** Runs clusterctl move for a spec: its step, its log under the source cluster, and its failure if it gives up. */
export function move(spec: Spec, cluster: Cluster, plan: MovePlan): Move {
  const { run, namespace, manager: from } = cluster;
  const { attempts = 10, webhookAddress = '10.96.41.7' } = plan;
  const stepStart = spec.step(plan.at, 'Moving workload clusters');
  spec.info(
    `clusterctl move --from-kubeconfig ${kubeconfig(from)} --to-kubeconfig ${kubeconfig(plan.to)} --namespace ${namespace}`,
  );

  let now = (spec.end - run.start) / 1000 + run.random.between(0.002, 0.02);
  const lines: string[] = [];
  const instants: number[] = [];
  const created = new Map<Ref, number>();
  const refused: Move['refused'] = [];
  const say = (message: string, fields: Fields = {}, work = 0.0001) => {
    instants.push(run.instant(now));
    lines.push(`${plan.stamped ? `${preciseClock(run.instant(now))} ` : ''}${message}${pairs(fields)}\n`);
    now += work * run.random.between(0.5, 1.5);
  };

  /** Returns the last error if every attempt fails. */
  const retry = (verb: 'Creating' | 'Deleting', object: Ref): string[] => {
    const refusals = plan.refusals?.(verb, object) ?? 0;
    const action = verb === 'Creating' ? 'error creating' : 'error adding delete-for-move annotation from';
    const cause = `${action} "${apiVersion(object.kind)}, Kind=${object.kind}" ${key(object)}: Internal error occurred: ${webhookError(from, object.kind, webhookAddress)}`;
    for (let attempt = 1; ; attempt++) {
      say(verb, { [object.kind]: object.name, Namespace: namespace }, 0.12);
      if (attempt > refusals) break;
      refused.push({ at: now - 0.003, object });
      if (attempt === attempts) return [`action failed after ${attempts} attempts: ${cause}`];
      say('Retrying with backoff', { cause });
      now += 0.5 * 1.5 ** (attempt - 1) * run.random.between(1, 1.4);
    }
    if (verb === 'Creating') created.set(object, now - 0.02);
    return [];
  };
  const transfer = (verb: 'Creating' | 'Deleting', groups: Ref[][]): string[] => {
    for (const group of groups) {
      const errors = group.flatMap((object) => retry(verb, object));
      if (errors.length > 0) return errors;
    }
    return [];
  };

  const groups = moveGroups(cluster);
  const kinds = groups.flat().map(({ kind }) => kind);
  say('Performing move...', {}, 0.6);
  say('Discovering Cluster API objects', {}, 0.2);
  for (const kind of new Set(kinds.toSorted()))
    say(kind, { count: kinds.filter((each) => each === kind).length }, 0.05);
  say('Total objects', { count: kinds.length }, 0.1);
  say('Moving Cluster API objects', { Clusters: 1 });
  say('Moving Cluster API objects', { ClusterClasses: 0 });
  say('Pausing the source cluster');
  say('Set Cluster.Spec.Paused', { paused: true, Cluster: { name: cluster.name, namespace } }, 0.08);
  const paused = now;
  say('Pausing the source ClusterClasses');
  say('Waiting for all resources to be ready to move', {}, 0.03);
  say('Creating objects in the target cluster');
  let errors = transfer('Creating', groups);
  if (errors.length === 0) {
    say('Deleting objects from the source cluster');
    errors = transfer('Deleting', groups.toReversed());
  }
  let failed;
  if (errors.length === 0) {
    say('Resuming the target ClusterClasses');
    say('Resuming the target cluster');
    say('Set Cluster.Spec.Paused', { paused: false, Cluster: { name: cluster.name, namespace } }, 0.08);
    cluster.manager = plan.to;
    cluster.moved = created;
  } else {
    const error = errors.length > 1 ? `[${errors.join(', ')}]` : errors.join();
    const message = `Failed to run clusterctl move\nExpected success, but got an error:\n${errorDump(error)}`;
    failed = spec.fail(
      now + 0.004,
      helperProblem(run, spec, 'framework/clusterctl.Move', 'framework/clusterctl/client.go:454', message),
    );
  }
  const file = run.file(`artifacts/clusters/${from.name}/logs/${namespace}/clusterctl-move.log`, lines.join(''));
  return { file, instants, stepStart, failed, paused, end: now, created, refused };
}

/** The controllers on both sides notice the paused Machines. */
export function logPause(cluster: Cluster, from: Manager, to: Manager, { paused, created }: Move): void {
  const notice = (manager: Manager, at: number, machine: Ref) =>
    manager.core.info(
      at + cluster.run.random.between(0.025, 0.2),
      'machine_controller.go:193',
      machine,
      'Reconciliation is paused for this object',
      { Cluster: key(cluster) },
    );
  for (const machine of cluster.machines) {
    notice(from, paused, machine);
    const at = created.get(machine);
    if (at !== undefined) notice(to, at, machine);
  }
}
