import { condition, type Ref, reference, type Trouble, writeDump } from '../writers/dumps';
import type { Run } from '../writers/run';
import { Machine, type MachinePlan } from './machine';
import { dumpMachine, dumpNode } from './machine-dumps';
import { conflict, key, type Manager, type Provider } from './manager';

/** A workload cluster and its Cluster API objects. */
export class Cluster {
  readonly kind = 'Cluster';
  readonly run: Run;
  readonly provider: Provider;
  readonly endpoint: string;
  readonly controlPlane: Ref;
  readonly machines: Machine[] = [];
  /** When clusterctl move recreated each object in the present management cluster. */
  moved = new Map<Ref, number>();
  private readonly sets = new Map<string, Ref>();

  constructor(
    public manager: Manager,
    readonly specName: string,
    readonly created: number,
    public version: string,
    readonly namespace = `${specName}-${manager.run.random.testSuffix()}`,
    readonly name = `${specName}-${manager.run.random.testSuffix()}`,
  ) {
    this.run = manager.run;
    this.provider = manager.provider;
    const { random } = this.run;
    this.endpoint = `${this.provider === 'Docker' ? '172.18.0' : '10.0.0'}.${random.int(3, 250)}:6443`;
    this.controlPlane = { kind: 'KubeadmControlPlane', name: `${name}-control-plane`, namespace };
    manager.infra.info(
      created + 1,
      `${this.provider.toLowerCase()}cluster_controller.go:112`,
      this.infra,
      `Waiting for Cluster Controller to set OwnerRef on ${this.infra.kind}`,
    );
    manager.core.error(created + 2, this, conflict('clusters.cluster.x-k8s.io', name));
  }

  get infra(): Ref {
    return { kind: `${this.provider}Cluster`, name: this.name, namespace: this.namespace };
  }

  deployment(role = 'md-0'): Ref {
    return { kind: 'MachineDeployment', name: `${this.name}-${role}`, namespace: this.namespace };
  }

  /** An object's creationTimestamp, which a move resets. */
  recreated({ kind, name }: Ref, created: number): number {
    return [...this.moved].find(([object]) => object.kind === kind && object.name === name)?.[1] ?? created;
  }

  add(plan: MachinePlan): Machine {
    const machine = new Machine(this, plan, plan.role === 'control-plane' ? this.controlPlane : this.machineSet(plan));
    this.machines.push(machine);
    return machine;
  }

  /** The core controller cannot reach the API server, as before every first control plane node is up. */
  unreachable(from: number, to: number, period: number): void {
    const error = `failed to create cluster accessor: error creating http client and mapper for remote cluster "${key(this)}": error creating client for remote cluster "${key(this)}": error getting rest mapping: failed to get API group resources: unable to retrieve the complete list of server APIs: v1: Get "https://${this.endpoint}/api/v1?timeout=10s": dial tcp ${this.endpoint}: connect: connection refused`;
    for (const at of this.run.every(period, from, to)) this.manager.core.error(at, this.machines[0] ?? this, error);
  }

  /** Dumps the Cluster API objects under the managing cluster, and the Nodes under this one. */
  dump(): void {
    const { run, name, namespace } = this;
    const labels = { 'cluster.x-k8s.io/cluster-name': name };
    const write = (object: Ref, owner: Ref | undefined, spec: object, status: object, created = this.created) =>
      writeDump(run, this.manager.name, {
        ...object,
        created: this.recreated(object, created),
        labels,
        owner,
        spec,
        status,
      });
    const ready = this.machines.find(({ plan }) => plan.role === 'control-plane')?.plan.ready;
    const waiting: Trouble = { reason: 'WaitingForKubeadmInit', severity: 'Info' };
    const state = (type: string) =>
      condition(
        run,
        type,
        this.recreated(this.controlPlane, ready ?? this.created),
        ready === undefined ? waiting : undefined,
      );
    const [host, port] = this.endpoint.split(':');
    const clusterSpec = {
      controlPlaneEndpoint: { host, port: Number(port) },
      controlPlaneRef: reference(this.controlPlane),
      infrastructureRef: reference(this.infra),
    };
    write({ kind: 'Cluster', name, namespace }, undefined, clusterSpec, {
      phase: 'Provisioned',
      conditions: ['Ready', 'ControlPlaneReady'].map(state),
    });
    write(
      this.controlPlane,
      this,
      { replicas: 1, version: this.version },
      { initialized: ready !== undefined, conditions: ['Ready', 'Available'].map(state) },
    );
    for (const [role, machines] of this.workersBy((machine) => machine.plan.role)) {
      const { spec, status } = this.replicas(machines, 'Available');
      write(this.deployment(role), this, spec, status);
    }
    for (const machines of this.workersBy((machine) => machine.owner.name).values()) {
      const { spec, status } = this.replicas(machines, 'MachinesReady');
      const { owner, plan } = machines[0] as Machine;
      write(owner, this.deployment(plan.role), spec, status, plan.created);
    }
    for (const machine of this.machines) {
      dumpMachine(machine);
      dumpNode(machine);
    }
  }

  private workersBy(group: (machine: Machine) => string): Map<string, Machine[]> {
    const workers = this.machines.filter(({ plan }) => plan.role !== 'control-plane');
    return new Map(workers.map((worker) => [group(worker), workers.filter((other) => group(other) === group(worker))]));
  }

  private replicas(machines: Machine[], type: string) {
    const wanted = machines.filter((machine) => !machine.deleted).length;
    const ready = machines.filter(({ joined, deleted }) => joined && !deleted).length;
    const message = `Minimum availability requires ${wanted} replicas, current ${ready} available`;
    const trouble =
      ready < wanted ? { reason: 'WaitingForAvailableMachines', severity: 'Warning', message } : undefined;
    const { plan, version, owner } = machines.at(-1) as Machine;
    const since = this.recreated(owner, trouble ? plan.created : (plan.ready ?? plan.created));
    return {
      spec: { clusterName: this.name, replicas: wanted, template: { spec: { version } } },
      status: {
        replicas: machines.length,
        readyReplicas: ready,
        conditions: ['Ready', type].map((each) => condition(this.run, each, since, trouble)),
      },
    };
  }

  private machineSet({ role, version = this.version, created }: MachinePlan): Ref {
    const known = this.sets.get(role + version);
    if (known) return known;
    const { random } = this.run;
    const suffix = this.manager.klogr ? random.hash() : random.suffix();
    const set = { kind: 'MachineSet', name: `${this.name}-${role}-${suffix}`, namespace: this.namespace };
    this.sets.set(role + version, set);
    this.manager.core.info(
      created,
      'machineset_controller.go:448',
      set,
      'MachineSet is scaling up to 1 replicas by creating 1 machines',
      { Cluster: key(this) },
    );
    return set;
  }
}
