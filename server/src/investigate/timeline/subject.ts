// What following an object covers: the names to look for, and the changes of state that its dumps record.
import type { Condition } from '../../formats/structure';
import { whereaboutsOf } from '../../run/layout';
import type { Run } from '../../run/run';
import type { Place, RunFile } from '../../run/run-file';
import { isUnhealthy, objectsOf, titleOf, type KubeObject } from '../objects/index';
import { relativesOf } from '../objects/relatives';
import type { Entry } from './entry';
import { Names } from './names';

/** The objects that `name`, `Kind/name` or `namespace/name` means. */
export function objectsCalled(run: Run, written: string): readonly KubeObject[] {
  const index = objectsOf(run);
  const [name = '', ...qualifiers] = written.split('/').reverse();
  const fits = ({ kind, namespace }: KubeObject) =>
    qualifiers.every((word) => word === namespace || word.toLowerCase() === kind.toLowerCase());
  return index.named(written).length > 0 ? index.named(written) : index.namedBy(name).filter(fits);
}

/** The name of the object whose dump holds a line. */
export const nameOfDumpAt = (run: Run, place: Place) => objectsOf(run).at(place)?.name;

/** What a user may choose to follow, the unhealthy first. */
export function followableObjects(run: Run) {
  const objects = objectsOf(run).all.map((object) => {
    const { name, kind, namespace, cluster } = object;
    return { name, kind, namespace, cluster, isUnhealthy: isUnhealthy(object) };
  });
  return objects.sort((a, b) => Number(b.isUnhealthy) - Number(a.isUnhealthy));
}

export class Subject {
  /** Those that the name means. None for an image, or for an object that was not dumped. */
  readonly objects: readonly KubeObject[];
  readonly relatives: readonly KubeObject[];
  /** Those of a Pod, which count as its relatives. */
  readonly images: readonly string[];
  private readonly namesByCluster = new Map<string | undefined, Names>();

  constructor(
    private readonly run: Run,
    readonly name: string,
    withRelatives: boolean,
  ) {
    this.objects = objectsCalled(run, name);
    // Nearly every line of a controller names its Cluster.
    const isTelling = (object: KubeObject) => !this.objects.includes(object) && object.kind !== 'Cluster';
    this.relatives = withRelatives ? relativesOf(run, this.objects).filter(isTelling) : [];
    const pods = this.objects.filter(({ kind }) => withRelatives && kind === 'Pod');
    this.images = [...new Set(pods.flatMap(({ dump }) => dump.images))];
  }

  get hasRelatives(): boolean {
    return this.relatives.length + this.images.length > 0;
  }

  namesIn(file: RunFile): Names {
    const { cluster } = whereaboutsOf(file.name);
    const names = this.namesByCluster.get(cluster) ?? new Names(this.wordsIn(cluster));
    this.namesByCluster.set(cluster, names);
    return names;
  }

  private wordsIn(cluster: string | undefined): string[] {
    const index = objectsOf(this.run);
    const family = new Set([...this.objects, ...this.relatives]);
    // Another cluster may have a `worker-0` of its own, and Pods on the host's network share an address.
    const isUnmistakable = (word: string) => {
      const local = index.named(word).filter((object) => object.cluster === cluster);
      return local.length === 0 || local.some((object) => family.has(object));
    };
    const aliases = this.objects.flatMap(({ name, dump }) =>
      dump.aliases.filter((alias) => index.named(alias).every((other) => other.name === name)),
    );
    const others = [...aliases, ...this.relatives.map(({ name }) => name)].filter(isUnmistakable);
    return [this.name, ...this.objects.map(({ name }) => name), ...this.images, ...others];
  }

  /** Creations, deletions, conditions' transitions and events, each at its line of a dump. */
  transitions(): Entry[] {
    const family = [...this.objects, ...this.relatives];
    const names = new Set([this.name, ...family.map(({ name }) => name)]);
    const events = this.run.files
      .filter(({ scan }) => scan.structure.isDocument)
      .flatMap((file) =>
        (file.scan.structure.dumps ?? []).flatMap(({ about, conditions }) =>
          about && names.has(about.name)
            ? conditions.flatMap((event) => this.entryOf(file, event, `${titleOf(about)}: ${eventText(event)}`))
            : [],
        ),
      );
    return [...family.flatMap((object) => this.historyOf(object)), ...events];
  }

  private historyOf(object: KubeObject): Entry[] {
    const { dump, source } = object;
    const title = titleOf(object);
    // Describe output has the events, and is seldom an object's best dump.
    const events = object.dumps.flatMap((place) => {
      const file = this.run.file(place.file);
      const listed = file?.scan.structure.dumps?.find(({ line }) => line === place.line)?.events ?? [];
      return file ? listed.flatMap((event) => this.entryOf(file, event, `${title}: ${eventText(event)}`)) : [];
    });
    return [
      ...this.entryOf(source, { since: dump.created, line: dump.line, healthy: true }, `${title} was created`),
      ...this.entryOf(source, { since: dump.deleted, line: dump.line, healthy: true }, `${title} is to be deleted`),
      ...dump.conditions.flatMap((each) => this.entryOf(source, each, `${title}: ${conditionText(each)}`)),
      ...events,
    ];
  }

  private entryOf(file: RunFile, change: Pick<Condition, 'since' | 'line' | 'healthy'>, text: string): Entry[] {
    const { since, line, healthy } = change;
    const instant = this.run.clock.of(file).instantOf(since);
    const severity = healthy ? 'info' : 'warning';
    return instant ? [{ file: file.name, line, lineCount: 1, time: instant.time, instant, severity, text }] : [];
  }
}

const joined = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(': ').replace(/\s+/g, ' ');
const conditionText = ({ type, status, reason, message }: Condition) => joined(`${type}=${status}`, reason, message);
const eventText = ({ type, reason, message }: Condition) => joined(reason ?? type, message);
