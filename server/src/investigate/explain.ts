import picomatch from 'picomatch/posix';
import { episodeAt } from '../evidence/episodes';
import { errorChainOf } from '../formats/error-chain';
import { gistOf, textToMatch } from '../formats/gist';
import { isProblem } from '../formats/headers/header';
import type { Failure } from '../run/failures';
import { assessmentOf, findingOf, type Finding } from './findings';
import type { LogRecord } from '../run/log-reader';
import type { Run } from '../run/run';
import type { Place } from '../run/run-file';
import { withInnermost } from '../signatures/innermost';
import type { Match } from '../signatures/matcher';
import { fill, PLACEHOLDER, type Captures, type Signature } from '../signatures/signature';
import { closenessTo, failureNear, neighbourIn } from './correlate';

/** All that is known of one record. */
export interface Explanation {
  readonly record: LogRecord;
  /** The leading match first. */
  readonly matches: readonly Match<Signature>[];
  /** The finding that counts it, which may quote another record or another copy. */
  readonly finding: Finding | undefined;
  /** Why this record's complaint is not among the problems. */
  readonly excuse: string | undefined;
  /** Outermost first. Empty unless the record holds an error with a cause. */
  readonly chain: readonly string[];
  readonly failure: Failure | undefined;
  /** The places that the signature says to look at next, at this time where they have times. */
  readonly next: readonly Place[];
}

const MOST_LINKS = 3;

export function explain(run: Run, { file, line }: Place): Explanation | undefined {
  const record = run.readerOf(file)?.recordAt(line);
  if (!record) return undefined;
  const text = textToMatch(record);
  const episode = episodeAt(run, record);
  const finding = episode && findingOf(run, episode);
  const assessment = episode && assessmentOf(run, episode);
  // Words that match where nothing happened, as in a manifest's prose, are not explained as if it had.
  const found = episode ? run.engine.matcher.match(text, file).map((match) => withInnermost(match, text)) : [];
  const matches = found.toSorted(
    (a, b) => Number(b.rule === assessment?.signature) - Number(a.rule === assessment?.signature),
  );
  const [lead] = matches;
  const gist = gistOf(record.format, record.message);
  const isError = gist.error !== undefined || isProblem(record.severity) || lead !== undefined;
  // A JUnit line can hold a whole test's output.
  const chain = isError && record.message.length < 16_384 ? errorChainOf(gist) : [];
  const failure = record.instant && failureNear(run, record);
  return {
    record,
    matches,
    finding,
    excuse: assessment?.excuse,
    chain: chain.length > 1 ? chain : [],
    failure,
    next: lead ? placesToLook(run, record, lead, failure) : [],
  };
}

function globsOf({ look }: Signature, captures: Captures): string[] {
  const hasItsNames = (glob: string) =>
    [...glob.matchAll(PLACEHOLDER)].every(([, name = '', otherwise]) => captures[name] ?? otherwise);
  // Captured log text must not act as a glob.
  return look.filter(hasItsNames).map((glob) => fill(glob, captures, (name) => name.replace(/[^\w.:-]/g, '?')));
}

function placesToLook(
  run: Run,
  record: LogRecord,
  { rule, captures }: Match<Signature>,
  failure: Failure | undefined,
): Place[] {
  const closeness = closenessTo(run, record, failure);
  const files = globsOf(rule, captures).flatMap((glob) => {
    const isMatch = picomatch(glob, { dot: true });
    const found = run.files.filter(({ name, size }) => name !== record.file && size > 0 && isMatch(name)).slice(0, 500);
    const best = found.map((file) => ({ file, score: closeness(file.name) })).sort((a, b) => b.score - a.score)[0];
    return best?.file ?? [];
  });
  return [...new Set(files)].slice(0, MOST_LINKS).map((file) => {
    const nearest =
      record.instant && !file.scan.structure.isDocument
        ? neighbourIn(run.reader(file), record.instant.time)?.record
        : undefined;
    return { file: file.name, line: nearest?.line ?? 1 };
  });
}
