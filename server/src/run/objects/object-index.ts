import { posix } from 'node:path';
import { stemsOf } from '../../formats/names';
import { SECOND } from '../../formats/stamp';
import type { Dump, ObjectRef } from '../../formats/structure';
import { append, countWhile, type Group } from '../../group';
import type { Work } from '../../turns';
import { outcomeOf } from '../failures';
import { kindOf } from '../file-kind';
import { whereaboutsOf } from '../layout';
import { perRunInTurns, type Run } from '../run';
import type { Place, RunFile } from '../run-file';

/** A Kubernetes object. Its place is that of the dump that shows it best. */
export interface KubeObject extends ObjectRef, Place {
  /** The cluster whose folder holds it. */
  readonly cluster: string | undefined;
  readonly dump: Dump;
  readonly source: RunFile;
  /** Every dump of it, the best first: a Pod may have both YAML and describe output. */
  readonly dumps: readonly (Place & { readonly endLine: number })[];
}

interface Version {
  readonly source: RunFile;
  readonly dump: Dump;
  readonly kind: string;
  readonly cluster: string | undefined;
}

/** The dumps of each object. A second collection files them under another cluster, where only the UID joins them. */
function* versionsIn(files: readonly RunFile[]): Work<Set<Group<Version>>> {
  const known = new Map<string, Group<Version>>();
  const isLesser = ({ name }: RunFile) => !name.endsWith('.yaml') || /(?:^|\/)clusters-/.test(name);
  const dumpFiles = files.filter((file) => kindOf(file) === 'dump' && !file.name.endsWith('podinfo.json'));
  for (const source of [...dumpFiles.filter((file) => !isLesser(file)), ...dumpFiles.filter(isLesser)]) {
    const { cluster } = whereaboutsOf(source.name);
    for (const dump of source.scan.structure.dumps ?? []) {
      // Cluster API's dumps of typed objects have no kind, but lie in a folder named for it.
      const kind = dump.kind || posix.basename(posix.dirname(source.name));
      if (kind === 'Event' || kind === 'ProwJob') continue;
      const version = { source, dump, kind, cluster };
      const byName = [cluster, kind, dump.namespace, dump.name].join('/');
      const byUid = dump.uid === undefined ? byName : `${dump.uid} ${kind} ${dump.name}`;
      const versions = known.get(byUid) ?? known.get(byName);
      if (versions) versions.push(version);
      else known.set(byName, [version]).set(byUid, known.get(byName) ?? [version]);
      yield;
    }
  }
  return new Set(known.values());
}

/** When the first test that used each name failed. */
function deadlinesOf(run: Run): Map<string | undefined, number> {
  const deadlines = new Map<string | undefined, number>();
  for (const { test, at } of outcomeOf(run).failures.toReversed()) {
    if (at) for (const name of [undefined, ...(test?.names ?? [])]) deadlines.set(name, at.time);
  }
  return deadlines;
}

/** An object that was dumped again after its clean-up stalled is shown as it last was before the failure. */
function versionAt(run: Run, versions: Group<Version>, deadline: number | undefined): Version {
  const changedAt = ({ source, dump }: Version) =>
    Math.max(
      ...[dump.deleted, ...dump.conditions.map(({ since }) => since)].map(
        (stamp) => run.clock.of(source).instantOf(stamp)?.time ?? -Infinity,
      ),
    );
  return versions.reduce((best, version) => {
    const changed = version.dump.uid === undefined ? -Infinity : changedAt(version);
    return changed > changedAt(best) && changed <= (deadline ?? Infinity) + SECOND ? version : best;
  });
}

/** A run's objects, by the words that name them. */
class ObjectIndex {
  readonly all: KubeObject[] = [];
  private readonly byWord = new Map<string, KubeObject[]>();
  private readonly byDump = new Map<Dump, KubeObject>();

  constructor(private readonly run: Run) {}

  *fill(): Work<this> {
    const { run } = this;
    const deadlines = deadlinesOf(run);
    for (const versions of yield* versionsIn(run.files)) {
      const [{ kind, cluster, dump: first }] = versions;
      const { name, namespace } = first;
      const best = versionAt(run, versions, deadlines.get(namespace ?? name) ?? deadlines.get(undefined));
      const dumps = [...new Set([best, ...versions])].map(({ source, dump }) => ({
        file: source.name,
        line: dump.line,
        endLine: dump.endLine,
      }));
      const { source, dump } = best;
      const object = { kind, name, namespace, cluster, file: source.name, line: dump.line, dump, source, dumps };
      this.all.push(object);
      for (const word of new Set([name, ...dump.aliases])) append(this.byWord, word, object);
      for (const version of versions) this.byDump.set(version.dump, object);
      yield;
    }
    return this;
  }

  /** The objects that have this name or alias. */
  named(word: string): readonly KubeObject[] {
    return this.byWord.get(word) ?? [];
  }

  /** The same, for a word that may go on past the name: `service.namespace.svc`, `pod.17a3f`. */
  namedBy(word: string): readonly KubeObject[] {
    if (!word.includes('.')) return this.named(word);
    const stem = stemsOf(word).find((each) => (each === word || word[each.length] === '.') && this.byWord.has(each));
    return stem === undefined ? [] : this.named(stem);
  }

  /** What a reference from `from` points at. A Machine's Node is in another cluster's folder. */
  resolve(
    { kind, name, namespace }: ObjectRef,
    from: Pick<KubeObject, 'namespace' | 'cluster'>,
  ): readonly KubeObject[] {
    const found = this.named(name).filter(
      (object) =>
        object.kind === kind &&
        object.name === name &&
        (!object.namespace || object.namespace === (namespace ?? from.namespace)),
    );
    return nearest(found, from.cluster);
  }

  of(dump: Dump): KubeObject | undefined {
    return this.byDump.get(dump);
  }

  /** The object whose dump holds a line. */
  at({ file, line }: Place): KubeObject | undefined {
    const dump = dumpAt(this.run.file(file)?.scan.structure.dumps ?? [], line);
    return dump && this.of(dump);
  }
}

/** `dumps` are in order of line. */
export function dumpAt(dumps: readonly Dump[], line: number): Dump | undefined {
  const dump = dumps[countWhile(dumps, (each) => each.line <= line) - 1];
  return dump && line <= dump.endLine ? dump : undefined;
}

/** Those in the cluster, if any is. Static Pods and add-ons have the same names in every cluster. */
export function nearest<T extends { readonly cluster: string | undefined }>(
  namesakes: readonly T[],
  cluster: string | undefined,
): readonly T[] {
  const near = namesakes.length > 1 ? namesakes.filter((each) => each.cluster === cluster) : namesakes;
  return near.length > 0 ? near : namesakes;
}

export const objectsOf = perRunInTurns((run) => new ObjectIndex(run).fill());

export const titleOf = ({ kind, namespace, name }: ObjectRef) => `${kind} ${namespace ? `${namespace}/` : ''}${name}`;
