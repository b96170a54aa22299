import { ranOutOfTime } from '../../formats/reports/error-words';
import { groupBy } from '../../group';
import { outcomeOf, type Failure } from '../../run/failures';
import { perRun, type Run } from '../../run/run';
import { sameFailureKey } from '../../run/same-failure';
import { FAULT_TAGS } from '../../signatures/signature';
import { factsOf, missingOf } from './joins';
import { rank, type Ranking } from './ranking';
import { stuckOf, suspectsOf } from './suspects';
import type { Baseline, Diagnosis, Why } from './types';

/** One for each failure, with no passing run to compare. The findings' levels rest on these. */
export const rankingsOf = perRun((run) => outcomeOf(run).failures.map((failure) => rank(run, failure)));

const answersOf = perRun(() => new Map<Baseline | undefined, Why>());

/** Why a run failed. With a baseline, what also happens in that passing run ranks lower. */
export function whyOf(run: Run, baseline?: Baseline): Why {
  const answers = answersOf(run);
  let why = answers.get(baseline);
  if (!why) {
    const { verdict, notes, failures, flakes } = outcomeOf(run);
    const rankings = baseline ? failures.map((failure) => rank(run, failure, baseline)) : rankingsOf(run);
    const diagnoses = rankings.map(diagnosisOf);
    const groups = [...groupBy(diagnoses, causeKeyOf).values()];
    answers.set(baseline, (why = { verdict, notes, diagnoses, groups, flakes }));
  }
  return why;
}

function diagnosisOf(ranking: Ranking): Diagnosis {
  const { run, failure } = ranking.scope;
  const suspects = suspectsOf(ranking);
  const [first] = suspects;
  // With nothing to say that the run failed, the place to begin is its best evidence.
  const start = failure.isWholeRun && outcomeOf(run).verdict === 'unknown' ? first : undefined;
  const placed: Failure = start ? { ...failure, file: start.file, line: start.line, endLine: start.line } : failure;
  return {
    failure: placed,
    suspects,
    stuck: stuckOf(ranking),
    looksLike:
      first?.confidence === 'likely' ? FAULT_TAGS.find((tag) => first.signature?.tags?.includes(tag)) : undefined,
    facts: factsOf(ranking),
    missing: missingOf(ranking),
  };
}

/** Equal for failures of one kind, in one run or in two. One message can hide several causes, so a likely cause decides. */
export function causeKeyOf({ failure, suspects: [first] }: Pick<Diagnosis, 'failure' | 'suspects'>): string {
  const isElsewhere = first && (first.file !== failure.file || first.line !== failure.line);
  // A wait that ran out says nothing itself, so there a known cause is enough.
  const isTelling =
    first?.confidence === 'likely' || (first?.signature?.role === 'cause' && ranOutOfTime(failure.message));
  return first && (failure.isWholeRun ?? (isTelling && isElsewhere)) ? first.key : sameFailureKey(failure);
}
