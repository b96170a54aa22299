import { isError } from '../formats/headers/header';
import { MINUTE, SECOND } from '../formats/stamp';
import { fill, type Signature } from '../signatures/signature';
import { duration, hull, overlap, type Instant, type Interval } from './clock/instant';
import { outcomeOf } from './failures';
import { ownershipOf } from './ownership';
import { perRun, type Run } from './run';
import { byPlace, type Place, type RunFile } from './run-file';
import type { Hit, HitGroup } from './scan/hits';

export const LEVELS = ['error', 'warning', 'info'] as const;
export type Level = (typeof LEVELS)[number];

export interface TimedHit extends Hit {
  readonly instant: Instant | undefined;
}

/** A group of hits on the run's clock. Its place is that of the first. */
export interface Evidence extends Place {
  readonly source: RunFile;
  readonly group: HitGroup;
  readonly signature: Signature | undefined;
  readonly hits: readonly TimedHit[];
  /** From the first hit to the last. */
  readonly period: Interval | undefined;
}

export interface Finding extends Evidence {
  readonly signature: Signature;
  readonly title: string;
  readonly level: Level;
  /** Why a cause or symptom is only `info`, as a sentence. */
  readonly excuse: string | undefined;
}

/** Every group of hits in a file, whether a signature knows it or not. */
function evidenceIn(run: Run, source: RunFile): Evidence[] {
  return source.scan.groups.map((group) => {
    const reader = run.reader(source);
    const hits = group.hits.map((hit) => ({ ...hit, instant: reader.instantOfHit(hit) }));
    const signature = group.signature === undefined ? undefined : run.engine.signatures.get(group.signature);
    const period = hull(hits.flatMap(({ instant }) => instant?.time ?? []));
    return { file: source.name, line: group.range.line, source, group, signature, hits, period };
  });
}

export const evidenceOf = perRun((run) => run.files.flatMap((file) => evidenceIn(run, file)));

/** Noise included. Worst first, then in order of file and line. */
export const findingsOf = perRun((run): Finding[] => {
  const findings = evidenceOf(run).flatMap((evidence): Finding[] => {
    const { signature, group } = evidence;
    if (!signature) return [];
    const excuse = signature.role === 'noise' ? undefined : excuseFor(run, evidence);
    const level =
      excuse !== undefined || signature.role === 'noise' ? 'info' : signature.role === 'cause' ? 'error' : 'warning';
    return [{ ...evidence, signature, title: fill(signature.title, group.captures), level, excuse }];
  });
  const weight = ({ level, signature }: Finding) => LEVELS.indexOf(level) + Number(signature.role === 'noise');
  return findings.sort((a, b) => weight(a) - weight(b) || byPlace(a, b));
});

/** The errors that no signature knows, most frequent first. In a dump, `error:` is only a key. */
export const unknownErrorsOf = perRun((run) =>
  evidenceOf(run)
    .filter(
      ({ group, source }) =>
        group.signature === undefined && isError(group.severity) && !source.scan.structure.isDocument,
    )
    .sort((a, b) => b.group.count - a.group.count || byPlace(a, b)),
);

function excuseFor(run: Run, evidence: Evidence): string | undefined {
  if (outcomeOf(run).verdict === 'passed') return 'Not the problem: the run passed.';
  const ownership = ownershipOf(run);
  const isOfPassedTest = (hit: Hit) => {
    const owners = ownership.ownersOf(evidence.source, hit);
    return owners.length > 0 && owners.every(({ status }) => status === 'passed' || status === 'flaked');
  };
  if (evidence.hits.every(isOfPassedTest)) return 'Probably not the problem: it belongs to a test that passed.';
  const quiet = quietAfter(run, evidence);
  if (quiet !== undefined)
    return `Probably not the problem: it stopped, and the log went on for ${duration(quiet)} without it.`;
  if (!evidence.signature?.transient || hasLasted(run, evidence)) return undefined;
  return 'This is routine while things start, and a fault if it lasts. The log does not show that it did.';
}

const LEAST_QUIET = MINUTE;
const LASTING = 2 * MINUTE;

/**
 * How long the log went on after a repeating error stopped, if that was long enough to call it recovered. An error
 * that is logged once or twice, such as a crash, may have done its harm for good.
 */
export function quietAfter(run: Run, { source, hits, group, period, signature }: Evidence): number | undefined {
  const logEnd = source.scan.structure.isDocument ? undefined : run.reader(source).span?.to;
  if (!period || logEnd === undefined || (group.count < 3 && !signature?.transient)) return undefined;
  if (hits.some(({ line }) => ownershipOf(run).printerOf(source, line)?.status === 'failed')) return undefined;
  const windows = outcomeOf(run).failures.flatMap(({ window }) => window ?? []);
  const mayHaveMattered = windows.some(
    (window) => overlap(period, window) >= 0 && isStillDue({ hits, period }, window.to),
  );
  return isStillDue({ hits, period }, logEnd) || mayHaveMattered ? undefined : logEnd - period.to;
}

/** Whether another hit could still have been on its way at `time`. Retries back off, to a few times the last gap. */
export function isStillDue({ hits, period }: Pick<Evidence, 'hits' | 'period'>, time: number): boolean {
  const times = hits.flatMap(({ instant }) => instant?.time ?? []).sort((a, b) => a - b);
  const longestGap = Math.max(0, ...times.slice(1).map((each, index) => each - (times[index] ?? each)));
  return period !== undefined && time < period.to + Math.max(LEAST_QUIET, 3 * longestGap);
}

/** Whether something that is routine at start-up went on for too long to be that. A dump shows how things ended. */
export function hasLasted(run: Run, evidence: Evidence): boolean {
  const { source, period, group, hits } = evidence;
  if (source.scan.structure.isDocument) return true;
  if (
    hits.some(({ line }) =>
      outcomeOf(run).failures.some(
        (f) => f.file === source.name && f.line <= line && line <= f.endLine && !f.isWholeRun,
      ),
    )
  ) {
    return true;
  }
  if (!period || quietAfter(run, evidence) !== undefined) return false;
  const length = period.to - period.from;
  const untilEnd = (run.reader(source).span?.to ?? period.to) - period.to;
  return length >= LASTING || (group.count >= 3 && length >= 15 * SECOND && untilEnd <= length / 2);
}
