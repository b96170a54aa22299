// What following an object covers: the names to look for, and the changes of state that its dumps record.
import type { Condition, ObjectRef } from '../../formats/structure';
import { groupBy } from '../../group';
import { whereaboutsOf } from '../../run/layout';
import { perRun, type Run } from '../../run/run';
import type { Place, RunFile } from '../../run/run-file';
import { isUnhealthy } from '../../run/objects/state';
import { objectsOf, titleOf, type KubeObject } from '../../run/objects/object-index';
import type { Entry } from './entry';
import { familyOf } from './family';
import { Names, type Mention } from './names';
import { namespaceFieldsOf, namespaceJoinedTo } from './namespaces';

const namespacesOf = perRun(
  (run) =>
    new Set([
      ...objectsOf(run).all.flatMap(({ kind, name, namespace }) => (kind === 'Namespace' ? name : (namespace ?? []))),
      ...run.files.flatMap(({ name }) => whereaboutsOf(name).namespace ?? []),
    ]),
);

/** The objects that a name means. Its kind, namespace and cluster may stand before it, each with a slash. */
export function objectsCalled(run: Run, written: string): readonly KubeObject[] {
  const index = objectsOf(run);
  const [name = '', ...qualifiers] = written.split('/').reverse();
  const fits = ({ kind, namespace, cluster }: KubeObject) =>
    qualifiers.every((word) => word === namespace || word === cluster || word.toLowerCase() === kind.toLowerCase());
  return index.named(written).length > 0 ? index.named(written) : index.namedBy(name).filter(fits);
}

/** The object's name, with as much before it as tells it from its namesakes. */
export function fullNameOf(run: Run, { kind, name, namespace, cluster }: KubeObject): string {
  const namesakes = objectsOf(run).named(name);
  const inNamespace = namesakes.filter((other) => other.namespace === namespace);
  const hasRivals = namesakes.some((other) => other.namespace !== undefined && other.namespace !== namespace);
  // A Machine that two clusters hold was moved, and is one Machine. Pods and Nodes do not move.
  const hasTwins =
    ['Pod', 'Node'].includes(kind) && inNamespace.some((other) => other.kind === kind && other.cluster !== cluster);
  return [hasTwins && cluster, hasRivals && namespace, name].filter(Boolean).join('/');
}

/** The objects that a word of a line means. The line, and then the file's path, decide between namesakes. */
export function objectsMeantBy(run: Run, word: string, text: string, file: string): readonly KubeObject[] {
  const { cluster, namespace } = whereaboutsOf(file);
  const joined = namespaceJoinedTo(text, text.indexOf(word), word.length, namespacesOf(run));
  const narrowed = (objects: readonly KubeObject[], fits: (object: KubeObject) => boolean) =>
    objects.some(fits) ? objects.filter(fits) : objects;
  const inNamespace = [joined, ...namespaceFieldsOf(text), namespace].reduce(
    (objects, each) => (each === undefined ? objects : narrowed(objects, (object) => object.namespace === each)),
    objectsCalled(run, word),
  );
  return narrowed(inNamespace, (object) => object.cluster === cluster);
}

/** The object whose dump holds a line. */
export const objectAt = (run: Run, place: Place) => objectsOf(run).at(place);

/** What a user may choose to follow, the unhealthy first. */
export function followableObjects(run: Run) {
  const objects = objectsOf(run).all.map((object) => ({ object, isUnhealthy: isUnhealthy(object) }));
  return objects.sort((a, b) => Number(b.isUnhealthy) - Number(a.isUnhealthy));
}

/** `etcd` and `dns` are the names of objects, and also words that any line may hold. */
const isPlainWord = (name: string) => /^[a-z]+$/.test(name);

export class Subject {
  /** Those that the name means. None for an image, or for an object that was not dumped. */
  readonly objects: readonly KubeObject[];
  readonly relatives: readonly KubeObject[];
  /** Only their conditions and their warning events count. The lines that name them are mostly about other Pods. */
  readonly hosts: readonly KubeObject[];
  /** Those of a Pod, which count as its relatives. */
  readonly images: readonly string[];
  private readonly family: ReadonlyMap<string, readonly KubeObject[]>;
  private readonly namesByCluster = new Map<string | undefined, Names>();

  constructor(
    private readonly run: Run,
    readonly name: string,
    withRelatives: boolean,
  ) {
    this.objects = objectsCalled(run, name);
    const { relatives, hosts } = familyOf(run, withRelatives ? this.objects : []);
    [this.relatives, this.hosts] = [relatives, hosts];
    this.family = groupBy([...this.objects, ...relatives], (object) => object.name);
    const pods = this.objects.filter(({ kind }) => withRelatives && kind === 'Pod');
    this.images = [...new Set(pods.flatMap(({ dump }) => dump.images))];
  }

  get hasRelatives(): boolean {
    return this.relatives.length + this.hosts.length + this.images.length > 0;
  }

  /** Every name that a line of the file could be kept for. */
  namesIn(file: RunFile): Names {
    const { cluster } = whereaboutsOf(file.name);
    const names = this.namesByCluster.get(cluster) ?? new Names(this.wordsIn(cluster));
    this.namesByCluster.set(cluster, names);
    return names;
  }

  /** Whether a record of the file is about the subject. */
  filterOf(file: RunFile): (text: string) => boolean {
    const [names, { namespace }] = [this.namesIn(file), whereaboutsOf(file.name)];
    return (text) => names.firstIn(text, (mention) => this.counts(text, mention, namespace)) !== undefined;
  }

  private counts(text: string, { column, length }: Mention, ofFile: string | undefined): boolean {
    const name = text.slice(column, column + length);
    const members = this.family.get(name);
    // An image, an address, or a name of which there is no dump.
    if (!members) return true;
    const isOurs = (namespace: string | undefined) => members.some((member) => member.namespace === namespace);
    if (isOurs(undefined) && !isPlainWord(name)) return true;
    const joined = namespaceJoinedTo(text, column, length, namespacesOf(this.run));
    if (joined !== undefined) return isOurs(joined);
    if (isPlainWord(name) && !members.some((member) => this.objects.includes(member))) return false;
    // A line may name a second object's namespace, so only that of a namesake speaks against it.
    const namespaces = namespaceFieldsOf(text);
    const namesakes = objectsOf(this.run).named(name);
    const isOfNamesake = (namespace: string | undefined) =>
      namespace !== undefined && !isOurs(namespace) && namesakes.some((other) => other.namespace === namespace);
    return namespaces.some(isOurs) || ![...namespaces, ofFile].some(isOfNamesake);
  }

  private wordsIn(cluster: string | undefined): string[] {
    if (this.objects.length === 0) return [this.name];
    const index = objectsOf(this.run);
    // Another cluster may have a `worker-0` of its own, and Pods on the host's network share an address.
    const isUnmistakable = (word: string) => {
      const local = index.named(word).filter((object) => object.cluster === cluster);
      return local.length === 0 || local.some((object) => this.family.get(object.name)?.includes(object));
    };
    const aliases = this.objects.flatMap((object) =>
      object.dump.aliases.filter(
        (alias) =>
          alias === this.name ||
          index.named(alias).every(({ name, namespace }) => name === object.name && namespace === object.namespace),
      ),
    );
    return [...this.images, ...[...this.family.keys(), ...aliases].filter(isUnmistakable)];
  }

  /** Creations, deletions, conditions' transitions and events, each at its line of a dump. */
  transitions(): Entry[] {
    const family = [...this.objects, ...this.relatives, ...this.hosts];
    const isFollowed = ({ name, namespace }: ObjectRef) =>
      this.family.get(name)?.some((member) => (member.namespace ?? namespace) === (namespace ?? member.namespace)) ??
      name === this.name;
    const isHost = ({ name }: ObjectRef) => this.hosts.some((host) => host.name === name);
    const events = this.run.files
      .filter(({ scan }) => scan.structure.isDocument)
      .flatMap((file) =>
        (file.scan.structure.dumps ?? []).flatMap(({ about, conditions }) =>
          about && (isFollowed(about) || isHost(about))
            ? conditions
                .filter(({ healthy }) => !healthy || isFollowed(about))
                .flatMap((event) => this.entryOf(file, event, `${titleOf(about)}: ${eventText(event)}`))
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
      const told = this.hosts.includes(object) ? listed.filter(({ healthy }) => !healthy) : listed;
      return file ? told.flatMap((event) => this.entryOf(file, event, `${title}: ${eventText(event)}`)) : [];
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
