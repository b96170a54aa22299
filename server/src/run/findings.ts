import { isError } from '../formats/headers/header';
import { fill, type Signature } from '../signatures/signature';
import { duration, hull, type Instant, type Interval } from './clock/instant';
import { outcomeOf } from './failures';
import { ownershipOf } from './ownership';
import { endedBy, hasLasted, lastedToFailure, quietAfter } from './persistence';
import { perRun, type Run } from './run';
import { byPlace, type Place, type RunFile } from './run-file';
import type { Hit, HitGroup } from './scan/hits';

const LEVELS = ['error', 'warning', 'info'] as const;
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
    const evidence = { file: source.name, line: group.range.line, source, group, signature, hits, period };
    const isUnmasked = signature?.role === 'noise' && signature.transient && lastedToFailure(run, evidence);
    return isUnmasked ? unmasked(run, evidence) : evidence;
  });
}

/** Noise that is harmless only while it is brief: once it lasts, the next signature that matched it speaks. */
function unmasked(run: Run, evidence: Evidence): Evidence {
  const others = evidence.group.context.flatMap((id) => run.engine.signatures.get(id) ?? []);
  const [signature] = others
    .filter(({ role }) => role !== 'noise')
    .sort((a, b) => Number(a.broad ?? 0) - Number(b.broad ?? 0));
  return { ...evidence, signature, group: { ...evidence.group, signature: signature?.id } };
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

const subjectOf = ({ group }: Evidence) => `${group.signature ?? ''} ${group.subject ?? ''}`;

/** For each hit that belongs to tests, whether they all passed. */
function passesOf(run: Run, { source, hits }: Evidence): boolean[] {
  const owners = hits.map((hit) => ownershipOf(run).ownersOf(source, hit)).filter((tests) => tests.length > 0);
  return owners.map((tests) => tests.every(({ status }) => status === 'passed' || status === 'flaked'));
}

const isWhollyPassed = (run: Run, evidence: Evidence) =>
  passesOf(run, evidence).filter(Boolean).length === evidence.hits.length;

const passedSubjectsOf = perRun((run) => {
  const named = evidenceOf(run).filter(({ group }) => group.subject !== undefined);
  const failed = new Set(named.filter((each) => passesOf(run, each).includes(false)).map(subjectOf));
  return new Set(named.filter((each) => !failed.has(subjectOf(each)) && isWhollyPassed(run, each)).map(subjectOf));
});

/** The API server names only the webhook that it could not call. Another log may show whose request that was. */
export const isOfPassedTest = (run: Run, evidence: Evidence) =>
  passedSubjectsOf(run).has(subjectOf(evidence)) || isWhollyPassed(run, evidence);

function excuseFor(run: Run, evidence: Evidence): string | undefined {
  if (outcomeOf(run).verdict === 'passed') return 'Not the problem: the run passed.';
  if (isOfPassedTest(run, evidence)) return 'Probably not the problem: it belongs to a test that passed.';
  const quiet = quietAfter(run, evidence);
  if (quiet !== undefined && (evidence.signature?.transient || endedBy(run, evidence).length === 0))
    return `Probably not the problem: it stopped, and the log went on for ${duration(quiet)} without it.`;
  if (!evidence.signature?.transient || hasLasted(run, evidence)) return undefined;
  return 'This is routine while things start, and a fault if it lasts. The log does not show that it did.';
}
