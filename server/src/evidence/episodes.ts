// Joins the scan's tallies into episodes.
import { errorChainOf } from '../formats/error-chain';
import { mentionsIn } from '../formats/names';
import { SECOND } from '../formats/stamp';
import { append, groupBy, remembered, type Group } from '../group';
import { kindOf, type FileKind } from '../run/file-kind';
import { whereaboutsOf } from '../run/layout';
import { objectsOf } from '../run/objects/object-index';
import { ownershipOf } from '../run/ownership';
import { perRunInTurns, type Run } from '../run/run';
import type { Place, RunFile } from '../run/run-file';
import { mapping, type Work } from '../turns';
import type { DumpedState, Episode } from './episode';
import { isOfMachine, programsOf } from './programs';
import { firstLineOf, hasLineIn, stretchesIn, timeOfHit, type PlacedStretch } from './stretches';
import { subjectsOf, type Subjects } from './subjects';

// The runtime's stamp on a record and the program's own differ by less than this.
const COPY_DRIFT = SECOND;
const TELLING_LINK = 30;

/** The end of an error's chain, where its cause is. "EOF" alone does not say what failed, so it keeps the link before. */
export function innermostOf(template: string): string {
  const chain = errorChainOf({ message: template, error: undefined });
  return chain.slice((chain.at(-1)?.length ?? 0) < TELLING_LINK ? -2 : -1).join(': ');
}

/** Files with one writer may hold the same records: a journal and the kubelet's log, or a build log and its JUnit. */
function writerOf(run: Run, file: RunFile, kind: FileKind): unknown {
  if (kind === 'test-output' || kind === 'report') return 'tests';
  const program = programsOf(run).of(file);
  if (program && isOfMachine(program)) return `${program.cluster ?? ''}/${program.machine ?? ''}`;
  return program ?? file;
}

/** Of the copies of a record, people open the build log, the kubelet's log, and a controller's streamed log. */
function awkwardnessOf(file: RunFile): number {
  if (file.scan.structure.isDocument) return 3;
  if (/(?:^|\/)(?:containers\/|journal[^/]*$)|ginkgo-log/.test(file.name)) return 2;
  return /(?:^|\/)pods\//.test(file.name) ? 1 : 0;
}

function stateOf(run: Run, { dump, condition, source }: PlacedStretch): DumpedState | undefined {
  if (!dump) return undefined;
  const objects = objectsOf(run);
  const from = { namespace: dump.namespace, cluster: whereaboutsOf(source.name).cluster };
  const object = dump.about ? objects.resolve(dump.about, from)[0] : objects.of(dump);
  const isEvent = dump.about !== undefined || (condition !== undefined && dump.events?.includes(condition) === true);
  const isSuperseded = condition?.isDeprecated === true && object?.dump !== dump;
  return { condition, object, isPast: isEvent || isSuperseded || condition?.healthy === true };
}

interface Draft {
  readonly stretches: PlacedStretch[];
  readonly fileKind: FileKind;
  readonly kind: string;
  readonly mentions: readonly string[];
  readonly subjects: Subjects;
  readonly state: DumpedState | undefined;
}

/**
 * Counts a record once, though several files hold it. A later file adds only the times that earlier ones do not span.
 */
function countOnce(run: Run, byFile: readonly (readonly PlacedStretch[])[]): Pick<Episode, 'count' | 'times'> {
  const times: number[] = [];
  let [from, to, untimed] = [Infinity, -Infinity, 0];
  for (const stretches of byFile) {
    let [earliest, latest, without] = [from, to, 0];
    for (const { source, start, end } of stretches) {
      for (let index = start; index < end; index++) {
        const time = timeOfHit(run, source, index);
        if (time === undefined) without++;
        else if (time < from - COPY_DRIFT || time > to + COPY_DRIFT) {
          times.push(time);
          [earliest, latest] = [Math.min(earliest, time), Math.max(latest, time)];
        }
      }
    }
    [from, to, untimed] = [earliest, latest, Math.max(untimed, without)];
  }
  return { count: Math.max(times.length, untimed), times: times.toSorted((a, b) => a - b) };
}

function episodeOf(run: Run, { stretches, fileKind, kind, mentions, subjects, state }: Draft): Episode {
  const byFile = [...groupBy(stretches, ({ source }) => source)]
    .sort(([a], [b]) => awkwardnessOf(a) - awkwardnessOf(b))
    .map(([, inFile]) => inFile);
  const ordered = (byFile.length > 1 ? byFile.flat() : stretches) as Group<PlacedStretch>;
  const [first] = ordered;
  const { source, complaint } = first;
  const { count, times } = countOnce(run, byFile);
  // Each field is written out, since a run can have 100,000 episodes and `...` makes objects that are slow to read.
  return {
    stretches: ordered,
    sources: byFile.map(([inFile]) => inFile.source),
    fileKind: ordered.length > 1 ? kindOf(source) : fileKind,
    signature: run.engine.signatures.get(complaint.signature ?? ''),
    kind,
    mentions,
    objects: subjects.objects,
    about: subjects.about,
    aboutKey: subjects.aboutKey,
    program: programsOf(run).of(source),
    tests: ownershipOf(run).ownersOf(source, { line: firstLineOf(first), names: mentions }),
    count,
    times,
    state,
  };
}

function mentionsOf({ tally, dump, condition }: PlacedStretch): readonly string[] {
  if (!dump) return tally.names;
  const { name, namespace = '' } = dump.about ?? dump;
  return [name, `${namespace}/${name}`, namespace, ...mentionsIn(condition?.message ?? '')];
}

/** Gathers the stretches that say the same of the same objects. */
function* draftsOf(run: Run): Work<Draft[]> {
  const drafts = new Map<unknown, Map<string, Draft>>();
  const kinds = new Map<string, string>();
  // Many complaints name the same objects.
  const subjectsByWords = new Map<string, Subjects>();
  for (const file of run.files.filter(({ scan }) => scan.complaints.length > 0)) {
    const fileKind = kindOf(file);
    const { cluster } = whereaboutsOf(file.name);
    const writer = writerOf(run, file, fileKind);
    for (const stretch of stretchesIn(run, file, fileKind)) {
      const { complaint, tally, printer, condition, dump } = stretch;
      const { signature = '', subject = '' } = complaint;
      const state = stateOf(run, stretch);
      const mentions = mentionsOf(stretch);
      const named = remembered(subjectsByWords, [cluster, ...mentions].join('\n'), () =>
        subjectsOf(run, mentions, cluster),
      );
      const subjects = state?.object ? { ...named, about: [state.object] } : named;
      const kind = remembered(
        kinds,
        `${signature} ${tally.template}`,
        () => `${signature} ${innermostOf(tally.template)}`,
      );
      // A test's output is written anew in each report, with other escapes and line breaks.
      const said = printer && signature !== '' ? signature : `${kind} ${subjects.aboutKey}`;
      const alike = remembered(drafts, printer ?? condition ?? dump ?? writer, () => new Map<string, Draft>());
      const key = `${said} ${subject}`;
      if (!alike.get(key)?.stretches.push(stretch))
        alike.set(key, { stretches: [stretch], fileKind, kind, mentions, subjects, state });
      yield;
    }
  }
  return [...drafts.values()].flatMap((alike) => [...alike.values()]);
}

/** Every episode of a run, noise included. */
export const episodesOf = perRunInTurns(function* (run) {
  yield* programsOf.work(run);
  return yield* mapping(yield* draftsOf(run), (draft) => episodeOf(run, draft));
});

/** The episodes that have a record in each file. */
export const episodesByFileOf = perRunInTurns(function* (run) {
  const byFile = new Map<RunFile, Episode[]>();
  for (const episode of yield* episodesOf.work(run)) {
    for (const source of episode.sources) append(byFile, source, episode);
    yield;
  }
  return byFile;
});

/** The episode that a record belongs to, in whichever copy. */
export function episodeAt(run: Run, { file, line }: Place): Episode | undefined {
  const source = run.file(file);
  const isHere = ({ stretches }: Episode) =>
    stretches.some((stretch) => stretch.source === source && hasLineIn(stretch, line, line));
  return source && episodesByFileOf(run).get(source)?.find(isHere);
}
