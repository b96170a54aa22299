import type { Ref, Trouble } from '../writers/dumps';
import { bare, journal, type Log, type Wrapper } from '../writers/log';
import type { Cluster } from './cluster';
import { key } from './manager';

export interface MachinePlan {
  role: 'control-plane' | 'md-0' | 'md-win';
  created: number;
  /** When its Node joins; never, if absent. */
  ready?: number;
  version?: string;
  /** The Node registers but gets no provider ID, so the Machine never finds it. */
  unmatched?: boolean;
}

const WAITING_FOR_INFRASTRUCTURE =
  'Waiting for infrastructure provider to create machine infrastructure and report status.ready';

/** A Machine with its infrastructure object, Node and kubelet. Constructing it logs its provisioning. */
export class Machine {
  readonly kind = 'Machine';
  readonly name: string;
  readonly namespace: string;
  readonly infra: Ref;
  readonly ip: string;
  readonly host: string;
  readonly node: string;
  readonly version: string;
  readonly folder: string;
  readonly kubelet: Log;
  readonly images: string[];
  deleted?: number;
  /** Why the infrastructure is not ready. */
  trouble?: Trouble & { since: number };
  readonly providerID: string;

  constructor(
    readonly cluster: Cluster,
    readonly plan: MachinePlan,
    readonly owner: Ref,
  ) {
    const { run, provider } = cluster;
    const { random } = run;
    const windows = plan.role === 'md-win';
    this.name = `${owner.name}-${random.suffix()}`;
    this.namespace = cluster.namespace;
    this.version = plan.version ?? cluster.version;
    const infraName = cluster.manager.klogr ? `${cluster.name}-${plan.role}-${random.suffix()}` : this.name;
    this.infra = { kind: `${provider}Machine`, name: infraName, namespace: this.namespace };
    this.ip = `${provider === 'Docker' ? '172.18' : '10.0'}.${random.int(64, 250)}.${random.int(4, 250)}`;
    const host = {
      AWS: `ip-${this.ip.replaceAll('.', '-')}`,
      Azure: windows ? `capz-conf-${random.suffix()}` : this.name,
      Docker: this.name,
    }[provider];
    this.host = host;
    this.node = provider === 'AWS' ? `${host}.us-west-2.compute.internal` : host;
    this.providerID = {
      AWS: `aws:///us-west-2a/i-0${random.hex(16)}`,
      Azure: `azure:///virtualMachines/${host}`,
      Docker: `docker:////${host}`,
    }[provider];
    this.folder = `artifacts/clusters/${cluster.name}/machines/${this.name}`;
    const pid = random.int(700, 3900);
    this.kubelet = windows
      ? run.log(`${this.folder}/kubelet.log`, bare, pid)
      : this.journal('kubelet.log', 'kubelet', pid);
    const components = [
      'proxy',
      ...(plan.role === 'control-plane' ? ['apiserver', 'controller-manager', 'scheduler'] : []),
    ];
    this.images = [
      'docker.io/calico/node:v3.24.1',
      ...components.map((name) => `registry.k8s.io/kube-${name}:${this.version}`),
      'registry.k8s.io/pause:3.9',
    ];
    this.provision();
  }

  get joined(): boolean {
    return this.plan.ready !== undefined && !this.plan.unmatched;
  }

  /** Logs for this Machine in the core controller. */
  say(at: number, source: string, message: string, fields = {}): void {
    this.cluster.manager.core.info(at, source, this, message, { Cluster: key(this.cluster), ...fields });
  }

  /** Logs for this Machine in the infrastructure controller. */
  sayInfra(at: number, source: string, message: string): void {
    this.cluster.manager.infra.info(at, source, this.infra, message, {
      Machine: key(this),
      Cluster: key(this.cluster),
    });
  }

  /** Another log collected from the machine's journal. */
  journal(file: string, unit: string, pid?: number): Log {
    return this.cluster.run.log(`${this.folder}/${file}`, this.wrapper(pid ? `${unit}[${pid}]` : unit), pid);
  }

  wrapper(unit: string): Wrapper {
    return journal(this.host, unit, this.cluster.provider === 'AWS' ? 'short' : 'short-precise');
  }

  /** What the core controller repeats for as long as the Machine has no Node. */
  keepWaiting(from: number, to: number): void {
    const [source, message] = this.trouble
      ? ['machine_controller_phases.go:306', WAITING_FOR_INFRASTRUCTURE]
      : [
          'machine_controller_noderef.go:78',
          'Infrastructure provider reporting spec.providerID, matching Kubernetes node is not yet available',
        ];
    for (const at of this.cluster.run.every(30, from, to))
      this.say(at, source, message, { [this.infra.kind]: key(this.infra) });
  }

  drain(at: number): void {
    this.deleted = at;
    this.say(at, 'machine_controller.go:379', 'Draining node', { Node: this.node });
    this.say(at + 6, 'machine_controller.go:676', 'Drain successful', { Node: this.node });
  }

  awaitInfraDeletion(at: number): void {
    this.say(at, 'machine_controller.go:452', 'Waiting for infrastructure to be deleted', {
      [this.infra.kind]: key(this.infra),
    });
  }

  /** A rollout's clean removal, which leaves no dump and no logs. */
  remove(at: number): void {
    this.drain(at);
    this.awaitInfraDeletion(at + 7);
    const docker = this.cluster.provider === 'Docker';
    this.sayInfra(
      at + 8,
      docker ? 'machine.go:471' : this.infraSource(338),
      docker ? 'Deleting machine container' : `Handling deleted ${this.infra.kind}`,
    );
    this.say(at + 31, 'machine_controller.go:480', 'Deleting node', { Node: this.node });
    this.cluster.run.discard(this.folder);
    this.cluster.machines.splice(this.cluster.machines.indexOf(this), 1);
  }

  private infraSource(line: number): string {
    return `${this.infra.kind.toLowerCase()}_controller.go:${line}`;
  }

  private provision(): void {
    const { created, ready, role } = this.plan;
    const infra = { [this.infra.kind]: key(this.infra) };
    this.say(created, 'machine_controller_phases.go:306', WAITING_FOR_INFRASTRUCTURE, infra);
    this.sayInfra(
      created,
      this.infraSource(168),
      `Waiting for Machine Controller to set OwnerRef on ${this.infra.kind}`,
    );
    if (ready === undefined) return this.cluster.run.discard(this.folder);
    const creating = {
      AWS: 'Creating EC2 instance',
      Azure: 'Reconciling AzureMachine',
      Docker: `Creating ${role === 'control-plane' ? 'control plane' : 'worker'} machine container`,
    };
    this.sayInfra(Math.max(created + 2, ready - 130), this.infraSource(521), creating[this.cluster.provider]);
    if (this.joined)
      this.say(
        ready,
        'machine_controller_noderef.go:99',
        'Infrastructure provider reporting spec.providerID, Kubernetes node is now available',
        { ...infra, Node: this.node },
      );
    this.bootKubelet(ready - 12);
  }

  /** Every healthy kubelet starts with these errors. */
  private bootKubelet(at: number): void {
    const { kubelet, node } = this;
    kubelet.info(at, 'server.go:487', 'Kubelet version', { kubeletVersion: this.version });
    kubelet.error(
      at,
      'kubelet.go:1462',
      'Image garbage collection failed once. Stats initialization may not have completed yet',
      'invalid capacity 0 on image filesystem',
    );
    kubelet.error(
      at,
      'kubelet.go:2361',
      'Skipping pod synchronization',
      '[container runtime status check may not have completed yet, PLEG is not healthy: pleg has yet to be successful]',
    );
    kubelet.error(
      at + 1,
      'eviction_manager.go:282',
      'Eviction manager: failed to get summary stats',
      `failed to get node info: node "${node}" not found`,
    );
    kubelet.info(at + 9, 'kubelet_node_status.go:73', 'Attempting to register node', { node });
    kubelet.info(at + 10, 'kubelet_node_status.go:76', 'Successfully registered node', { node });
    const networkReady =
      'NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized';
    for (const later of [11, 16, 21])
      kubelet.printf(
        'E',
        at + later,
        'kubelet.go:2892',
        `"Container runtime network not ready" networkReady="${networkReady}"`,
      );
    kubelet.info(at + 26, 'kubelet_node_status.go:497', 'Fast updating node status as it just became ready');
  }
}
