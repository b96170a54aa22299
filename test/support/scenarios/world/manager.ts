import { apiVersion, type Ref } from '../writers/dumps';
import { type Fields, type Log, pairs, quote } from '../writers/log';
import type { Run } from '../writers/run';

export type Provider = 'AWS' | 'Azure' | 'Docker';

export const key = ({ namespace, name }: Omit<Ref, 'kind'>) => `${namespace}/${name}`;

export const conflict = (resource: string, name: string) =>
  `Operation cannot be fulfilled on ${resource} "${name}": the object has been modified; please apply your changes to the latest version and try again`;

/** One Pod of a controller-runtime manager, and its manager.log. */
export class Controller {
  readonly namespace: string;
  readonly deployment: string;
  readonly pod: string;
  readonly log: Log;

  constructor(
    private readonly manager: Omit<Manager, 'core' | 'infra'>,
    readonly prefix: string,
    readonly started: number,
    readonly replicaSet = `${prefix}-controller-manager-${manager.run.random.hash()}`,
  ) {
    const { run, name } = manager;
    this.namespace = `${prefix}-system`;
    this.deployment = `${prefix}-controller-manager`;
    this.pod = `${replicaSet}-${run.random.suffix()}`;
    this.log = run.log(`artifacts/clusters/${name}/logs/${this.namespace}/${this.deployment}/${this.pod}/manager.log`);
    this.start(started);
  }

  start(at: number): void {
    const lease = `${this.namespace}/controller-leader-election-${this.prefix}`;
    this.log.printf('I', at, 'leaderelection.go:250', `attempting to acquire leader lease ${lease}...`);
    this.log.printf('I', at + 1, 'leaderelection.go:260', `successfully acquired lease ${lease}`);
  }

  info(at: number, source: string, object: Ref, message: string, fields: Fields = {}): void {
    if (this.manager.klogr) this.log.printf('I', at, source, this.klogr(object, { msg: message }, fields));
    else this.log.info(at, source, message, { ...this.context(object), ...fields });
  }

  /** What controller-runtime logs whenever a reconcile returns an error. */
  error(at: number, object: Ref, error: string): void {
    const msg = 'Reconciler error';
    if (this.manager.klogr) this.log.printf('E', at, 'controller.go:257', this.klogr(object, { msg, error }, {}));
    else if (!error.includes('\n')) this.log.error(at, 'controller.go:329', msg, error, this.context(object));
    else
      this.log.printf(
        'E',
        at,
        'controller.go:329',
        `"${msg}" err=<\n${error.replace(/^/gm, '\t')}\n >${pairs(this.context(object))}`,
      );
  }

  private context(object: Ref): Fields {
    return {
      controller: object.kind.toLowerCase(),
      controllerGroup: apiVersion(object.kind).split('/')[0],
      controllerKind: object.kind,
      [object.kind]: key(object),
      namespace: object.namespace,
      name: object.name,
      reconcileID: this.manager.run.random.uid(),
    };
  }

  /** The format of Cluster API up to 1.1: quoted, sorted, lower-case keys. */
  private klogr({ kind, name, namespace }: Ref, lead: Fields, fields: Fields): string {
    const kebab = (word: string) => word.replace(/\B[A-Z]/g, '-$&').toLowerCase();
    const short = Object.entries(fields).map(([field, value]) => [kebab(field), String(value).replace(/^.*\//, '')]);
    const entries = [...short, [kebab(kind), { Namespace: namespace, Name: name }]];
    const sorted = Object.fromEntries(entries.sort(([a], [b]) => (String(a) < String(b) ? -1 : 1)));
    return `controllers/${kind}/${kind}-controller${pairs({ ...lead, ...sorted }, quote)}`;
  }
}

const INFRA_PREFIX = { AWS: 'capa', Azure: 'capz', Docker: 'capd' };

/** A management cluster: the core and infrastructure controllers. */
export class Manager {
  core: Controller;
  infra: Controller;

  constructor(
    readonly run: Run,
    readonly name: string,
    readonly provider: Provider,
    started: number,
    readonly klogr = false,
  ) {
    this.core = new Controller(this, 'capi', started);
    this.infra = new Controller(this, INFRA_PREFIX[provider], started + 3);
  }
}
