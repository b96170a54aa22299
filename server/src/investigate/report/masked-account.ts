import type { Account } from '../../protocol/answer';
import type { Failure } from '../../run/failures';
import type { Place } from '../../run/run-file';
import { accountOf } from '../answer/account';
import type { Diagnosis, Suspect, Why } from '../why/types';
import type { Quoter } from './quoter';

export const passageOf = ({ file, firstLine, endLine }: Failure) => ({ file, line: firstLine, endLine });

/** What the page says of a failure, for readers outside this computer. It is masked first, and shortened afterwards. */
export function maskedAccountOf(quoter: Quoter, why: Why, diagnosis: Diagnosis, mostSuspects: number): Account {
  const { failure, suspects, stuck, facts, missing } = diagnosis;
  const stated = <T extends Place & { text: string }>(said: T): T => ({ ...said, text: quoter.text(said.text, said) });
  const suspected = (suspect: Suspect): Suspect => {
    const mask = (text: string) => quoter.text(text, suspect);
    const { title, words, explanation, next, reasons, chain } = suspect;
    return {
      ...stated(suspect),
      ...{ title: mask(title), words: words && mask(words), reasons: reasons.map(mask), chain: chain.map(stated) },
      ...{ explanation: explanation && mask(explanation), next: next && mask(next) },
    };
  };
  const masked: Diagnosis = {
    ...diagnosis,
    failure: maskedFailure(quoter, failure),
    suspects: suspects.slice(0, mostSuspects).map(suspected),
    stuck: stuck.map((object) => ({ ...object, reason: quoter.text(object.reason, object) })),
    facts: facts.map(stated),
    missing: missing.map((text) => quoter.text(text)),
  };
  const account = accountOf(quoter.run, { ...why, diagnoses: [masked] }, 0);
  if (!account) throw new Error('A diagnosis has no account.');
  return { ...account, index: why.diagnoses.indexOf(diagnosis) };
}

export function maskedFailure(quoter: Quoter, failure: Failure): Failure {
  const { test, step, message, detail, lastStep, location } = failure;
  const mask = (text: string) => quoter.text(text, passageOf(failure));
  return {
    ...failure,
    test: test && { ...test, name: quoter.text(test.name) },
    step: step && { ...step, name: quoter.text(step.name) },
    message: quoter.text(mask(message), failure),
    detail: mask(detail),
    lastStep: lastStep && { ...lastStep, text: quoter.text(lastStep.text, lastStep) },
    location: location && quoter.text(location),
  };
}
