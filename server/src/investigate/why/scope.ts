import { namesIn, stemsOf } from '../../formats/names';
import type { Interval } from '../../run/clock/instant';
import type { Failure } from '../../run/failures';
import { whereaboutsOf } from '../../run/layout';
import type { Run } from '../../run/run';
import { isUnhealthy, objectsOf, type KubeObject } from '../objects/index';
import { graphOf, pathIn, reach } from '../objects/relatives';
import { undoneWorkOf, type UndoneWork } from '../objects/undone';

const MOST_EXAMINED = 200;

/** What a failure is about: its names, objects and times. */
export class Scope {
  /** The objects that the test names and all that they need, each with the one that it was reached from. */
  readonly objects: ReadonlyMap<KubeObject, KubeObject | undefined>;
  /** The same from the failure's own message and last step, which say what was being waited for. */
  readonly awaited: ReadonlyMap<KubeObject, KubeObject | undefined>;
  /** When the failure was reported, if a test or the job reported one. */
  readonly deadline: number | undefined;
  readonly window: Interval | undefined;
  readonly testStart: number | undefined;
  /** What the dumps show was not done for those objects by the deadline. */
  readonly undone: readonly UndoneWork[];
  private readonly names: ReadonlySet<string>;

  constructor(
    readonly run: Run,
    readonly failure: Failure,
  ) {
    const index = objectsOf(run);
    const { needs } = graphOf(run);
    const said = failure.isWholeRun ? [] : namesIn(`${failure.message} ${failure.lastStep?.text ?? ''}`);
    const used = failure.test?.names ?? [];
    const objectsNamed = (names: readonly string[]) => names.flatMap((name) => index.namedBy(name));
    this.awaited = reach(objectsNamed(said), needs);
    const inNamespace = index.all.filter(({ namespace }) => namespace !== undefined && used.includes(namespace));
    this.objects = reach([...this.awaited.keys(), ...objectsNamed(used), ...inNamespace], needs);
    // A Node runs other tests' Pods too, so its name ties nothing to this one unless it is the test's own.
    const isOwn = (object: KubeObject) => object.kind !== 'Node' || this.objects.get(object)?.kind !== 'Pod';
    this.names = new Set([...used, ...[...this.objects.keys()].filter(isOwn).map(({ name }) => name)]);
    this.window = failure.window;
    this.deadline = failure.isWholeRun ? undefined : (failure.window?.to ?? failure.at?.time);
    this.testStart = failure.test?.period?.from ?? this.window?.from;
    this.undone = [...this.objects.keys()]
      .slice(0, MOST_EXAMINED)
      .flatMap((object) => undoneWorkOf(run, object, this.deadline ?? Infinity) ?? []);
  }

  /** The first undone work of the program that wrote a log. */
  owedBy(file: string): UndoneWork | undefined {
    if (this.undone.length === 0) return undefined;
    const { component, cluster } = whereaboutsOf(file);
    const isNear = (object: KubeObject) => cluster === undefined || (object.cluster ?? cluster) === cluster;
    return this.undone.find(({ owedBy, object }) => component.includes(owedBy) && isNear(object));
  }

  /** The first of the names that is the failure's, or was generated from one that is. */
  nameAmong(names: readonly string[]): string | undefined {
    return names.flatMap(stemsOf).find((stem) => this.names.has(stem));
  }

  /** The cluster, machine or namespace of the failure's that a file is filed under. */
  folderOf(file: string): string | undefined {
    const { cluster, machine, namespace, pod } = whereaboutsOf(file);
    return this.nameAmong([machine, pod, namespace, cluster].filter((name) => name !== undefined));
  }

  /** The unhealthy ones of `objects`, those that were being waited for first. */
  unhealthyAmong(objects: readonly KubeObject[]): KubeObject[] {
    const ours = (object: KubeObject) => Number(this.awaited.has(object)) + Number(this.objects.has(object));
    return objects.filter(isUnhealthy).sort((a, b) => ours(b) - ours(a));
  }

  /** From what the failure names down to this object. */
  pathTo(object: KubeObject): KubeObject[] {
    return pathIn(this.awaited.has(object) ? this.awaited : this.objects, object);
  }
}
