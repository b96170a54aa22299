import type { Account, Lead, Statement } from '../../protocol/answer';
import type { Failure } from '../../run/failures';
import type { Run } from '../../run/run';
import type { Place } from '../../run/run-file';
import { oneLine, printable } from '../../words';
import type { Diagnosis, Suspect, Why } from '../why/types';
import { windowInWords } from '../wording';
import { chainOf, gistOfLink } from './chain';
import { LONGEST_NAME, nameOfFailure, tagsOf } from './kinds';
import { isCutLine, quoteOf, shortened } from './quote';
import { sourceOf } from './source';

const LONGEST_TITLE = 300;
const LONGEST_QUOTE = 600;
const LONGEST_PROSE = 2000;

const prose = (text: string) => oneLine(text, LONGEST_PROSE);

/** All that is said of one failure. `index` is its place in `why.diagnoses`. */
export function accountOf(run: Run, why: Why, index: number): Account | undefined {
  const diagnosis = why.diagnoses[index];
  if (!diagnosis) return undefined;
  const { failure, suspects, stuck, facts, missing } = diagnosis;
  const stated = (said: Place & { text: string }): Statement => ({
    text: oneLine(said.text, LONGEST_QUOTE),
    source: sourceOf(run, said),
  });
  const [cause, ...others] = suspects.map((suspect) => leadOf(run, suspect, failure));
  const chain = chainOf(diagnosis);
  const isReported = !failure.isWholeRun || why.verdict === 'failed';
  return {
    index,
    name: oneLine(nameOfFailure(failure), LONGEST_NAME),
    test: failure.test?.name,
    message: prose(failure.message),
    markedMessage: quoteOf(prose(failure.message), cause?.quote ? undefined : suspects[0]?.words),
    lastStep: failure.lastStep && stated(failure.lastStep),
    source: isReported ? sourceOf(run, failure) : undefined,
    circumstances: circumstancesOf(failure),
    ...conclusionOf(run, diagnosis, isReported),
    tags: tagsOf([diagnosis]),
    cause,
    chain: chain.map((link) => ({ ...stated(link), gist: gistOfLink(run, link) })),
    stuck: stuck.map((object) => stated({ ...object, text: `${object.kind} ${object.name}: ${object.reason}` })),
    others,
    facts: facts.filter((fact) => !chain.some(({ text }) => text === fact.text)).map(stated),
    detail: prose(failure.detail) === prose(failure.message) ? [] : printable(failure.detail).split('\n'),
    missing: missing.map(prose),
  };
}

function leadOf(run: Run, suspect: Suspect, failure: Failure): Lead {
  const { confidence, title, text, words, explanation, next, reasons, alsoIn } = suspect;
  const isSaid = [oneLine(title, LONGEST_TITLE), prose(failure.message)].includes(prose(text));
  return {
    confidence,
    title: oneLine(title, LONGEST_TITLE),
    quote: isSaid ? undefined : shortened(quoteOf(text, words), LONGEST_QUOTE),
    source: sourceOf(run, suspect),
    explanation: explanation && prose(explanation),
    next: next && prose(next),
    reasons: reasons.map(prose),
    alsoIn: alsoIn.map((place) => sourceOf(run, place)),
  };
}

function circumstancesOf(failure: Failure): string[] {
  const { location, test, step } = failure;
  return [
    // A path that a compiler wrote is known by its end.
    location?.split('/').slice(-2).join('/'),
    test?.status === 'unfinished' ? `cut off by the end of the ${step ? 'step' : 'job'}` : undefined,
    step && !nameOfFailure(failure).includes(step.name) ? `in ${step.name}` : undefined,
    windowInWords(failure),
  ].flatMap((text) => (text ? [oneLine(text)] : []));
}

function conclusionOf(run: Run, diagnosis: Diagnosis, isReported: boolean) {
  const { failure, stuck, suspects } = diagnosis;
  const [cause] = suspects;
  const unsure = { isSure: false, certainty: 'Not sure of the cause' };
  if (!cause) {
    return isReported || stuck.length > 0
      ? { ...unsure, sentence: 'Nothing that was read points to a cause.' }
      : { isSure: false, certainty: 'No fault found', sentence: 'Nothing that was read looks like a failure.' };
  }
  const sentence = sentenceOf(run, cause, failure);
  return cause.confidence === 'likely'
    ? { isSure: true, certainty: 'Likely cause', sentence }
    : { ...unsure, sentence: `The best lead: ${sentence}` };
}

/** A title that is only a long line with its middle cut out makes no sentence, so the line speaks for itself. */
function sentenceOf(run: Run, cause: Suspect, failure: Failure): string {
  if (!isCutLine(cause)) return oneLine(cause.title, LONGEST_TITLE);
  const isOwn = prose(cause.text) === prose(failure.message);
  return isOwn ? 'What the failure itself says' : `This line of ${sourceOf(run, cause).label}`;
}
