import { posix } from 'node:path';
import { stemsOf } from '../../formats/names';
import type { Condition, Dump, ObjectRef } from '../../formats/structure';
import { append } from '../../group';
import type { Instant } from '../../run/clock/instant';
import { whereaboutsOf } from '../../run/layout';
import { perRun, type Run } from '../../run/run';
import type { Place, RunFile } from '../../run/run-file';

export interface TimedCondition extends Condition {
  readonly at: Instant | undefined;
}

/** A Kubernetes object. Its place is that of its best dump. */
export interface KubeObject extends ObjectRef, Place {
  /** The cluster whose folder holds it. */
  readonly cluster: string | undefined;
  readonly dump: Dump;
  readonly source: RunFile;
  /** Every dump of it, the best first: a Pod may have both YAML and describe output. */
  readonly dumps: (Place & { readonly endLine: number })[];
}

/** A run's objects, by the words that name them. */
class ObjectIndex {
  readonly all: KubeObject[] = [];
  private readonly byWord = new Map<string, KubeObject[]>();
  private readonly byFile = new Map<string, KubeObject[]>();

  constructor(files: readonly RunFile[]) {
    const byIdentity = new Map<string, KubeObject>();
    const isLesser = ({ name }: RunFile) => Number(!name.endsWith('.yaml') || /(?:^|\/)clusters-/.test(name));
    for (const source of files
      .filter(({ scan }) => scan.structure.dumps?.length)
      .sort((a, b) => isLesser(a) - isLesser(b))) {
      const { cluster } = whereaboutsOf(source.name);
      for (const dump of source.scan.structure.dumps ?? []) {
        // Cluster API's dumps of typed objects have no kind, but lie in a folder named for it.
        const kind = dump.kind || posix.basename(posix.dirname(source.name));
        if (kind === 'Event' || kind === 'ProwJob' || source.name.endsWith('podinfo.json')) continue;
        const identity = [cluster, kind, dump.namespace, dump.name].join('/');
        let object = byIdentity.get(identity);
        if (!object) {
          object = {
            kind,
            name: dump.name,
            namespace: dump.namespace,
            cluster,
            file: source.name,
            line: dump.line,
            dump,
            source,
            dumps: [],
          };
          byIdentity.set(identity, object);
          this.all.push(object);
          for (const word of new Set([dump.name, ...dump.aliases])) append(this.byWord, word, object);
        }
        object.dumps.push({ file: source.name, line: dump.line, endLine: dump.endLine });
        append(this.byFile, source.name, object);
      }
    }
  }

  /** The objects that have this name or alias. */
  named(word: string): readonly KubeObject[] {
    return this.byWord.get(word) ?? [];
  }

  /** The same, for a word that may go on past the name: `service.namespace.svc`, `pod.17a3f`. */
  namedBy(word: string): readonly KubeObject[] {
    const stem = stemsOf(word).find((each) => (each === word || word[each.length] === '.') && this.byWord.has(each));
    return stem === undefined ? [] : this.named(stem);
  }

  /** What a reference from `from` points at. A Machine's Node is in another cluster's folder. */
  resolve({ kind, name, namespace }: ObjectRef, from: KubeObject): readonly KubeObject[] {
    const found = this.named(name).filter(
      (object) =>
        object.kind === kind &&
        object.name === name &&
        (!object.namespace || object.namespace === (namespace ?? from.namespace)),
    );
    const near = found.filter(({ cluster }) => cluster === from.cluster);
    return near.length > 0 ? near : found;
  }

  /** The object whose dump holds a line. */
  at({ file, line }: Place): KubeObject | undefined {
    return this.byFile
      .get(file)
      ?.find(({ dumps }) => dumps.some((dump) => dump.file === file && dump.line <= line && line <= dump.endLine));
  }
}

export const objectsOf = perRun((run) => new ObjectIndex(run.files));

export function conditionsOf(run: Run, { dump, source }: KubeObject): TimedCondition[] {
  return dump.conditions.map((condition) => ({ ...condition, at: run.clock.of(source).instantOf(condition.since) }));
}

export const isUnhealthy = ({ dump }: KubeObject) => dump.conditions.some(({ healthy }) => !healthy);
export const titleOf = ({ kind, namespace, name }: ObjectRef) => `${kind} ${namespace ? `${namespace}/` : ''}${name}`;
