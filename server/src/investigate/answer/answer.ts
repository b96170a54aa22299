import type { Answer, FailedTest, Kind } from '../../protocol/answer';
import type { Failure } from '../../run/failures';
import type { Run } from '../../run/run';
import { count, oneLine } from '../../words';
import { nameOfRun } from '../run-name';
import type { Diagnosis, Why } from '../why/types';
import { kindsOf, LONGEST_NAME, nameOfFailure, tagsOf } from './kinds';
import { isCutLine } from './quote';
import { sourceOf } from './source';
import { untimedNoteOf } from './untimed';

const LONGEST_ROW = 400;
/** The reason that a fetch records for a file that it means to download. */
const AWAITED = 'not fetched yet';

/** What is said of a run as a whole. `accountOf` tells of each failure. */
export function answerOf(run: Run, why: Why): Answer {
  const { title, short } = nameOfRun(run);
  const indexes = new Map(why.diagnoses.map((diagnosis, index) => [diagnosis, index]));
  const rowOf = (diagnosis: Diagnosis) => ({ ...testOf(run, diagnosis.failure), index: indexes.get(diagnosis) ?? 0 });
  return {
    run: oneLine(short.includes(title) ? short : `${title} · ${short}`),
    verdict: why.verdict,
    headline: headlineOf(why),
    partial: partialOf(run),
    kinds: kindsOf(why).map((group): Kind => {
      const [first, ...rest] = group;
      return { ...summaryOf(first), tags: tagsOf(group), failures: [rowOf(first), ...rest.map(rowOf)] };
    }),
    flakes: why.flakes.map((flake) => testOf(run, flake)),
    notes: why.notes.map((note) => oneLine(note, LONGEST_ROW)),
    untimed: untimedNoteOf(run),
    unread: run.skipped.map(({ file, reason }) => ({ file: oneLine(file, LONGEST_ROW), reason: oneLine(reason) })),
  };
}

const testOf = (run: Run, failure: Failure): FailedTest => ({
  name: oneLine(nameOfFailure(failure), LONGEST_NAME),
  message: oneLine(failure.message, LONGEST_ROW),
  source: sourceOf(run, failure),
});

/** A suspect that is only possible does not name a kind, since many kinds may have the same one. */
function summaryOf({ failure, suspects: [cause] }: Diagnosis): Pick<Kind, 'isSure' | 'certainty' | 'summary'> {
  return cause?.confidence === 'likely'
    ? { isSure: true, certainty: 'Likely', summary: oneLine(isCutLine(cause) ? cause.text : cause.title, LONGEST_ROW) }
    : { isSure: false, certainty: 'Not sure', summary: oneLine(failure.message, LONGEST_ROW) };
}

function headlineOf({ verdict, diagnoses, groups }: Why): string {
  const failed = count(diagnoses.length, 'failed', 'failed');
  if (verdict === 'unknown') return 'no verdict';
  if (verdict === 'passed') return diagnoses.length === 0 ? 'passed' : `passed, though ${failed}`;
  if (diagnoses.length <= 1) return 'failed';
  return `${failed}, of ${groups.length === 1 ? 'one kind' : count(groups.length, 'kind')}`;
}

function partialOf({ pending, unfetched, job }: Run): string | undefined {
  const awaited = unfetched.filter(({ reason }) => reason === AWAITED).length;
  const gaps = [
    pending.files > 0 && `${count(pending.files, 'file')} not read yet`,
    awaited > 0 && `${count(awaited, 'file')} not fetched yet`,
    job.origin?.listed === false && 'not every file is listed yet',
  ].filter(Boolean);
  return gaps.length > 0 ? `Partial answer: ${gaps.join(', ')}.` : undefined;
}
