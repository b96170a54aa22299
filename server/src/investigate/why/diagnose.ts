import { episodeIndexOf } from '../../evidence/episode-index';
import { fatalOf } from '../../evidence/exits';
import { ranOutOfTime } from '../../formats/reports/error-words';
import { groupBy } from '../../group';
import { outcomeOf, type Failure } from '../../run/failures';
import { graphOf } from '../../run/objects/graph';
import { logsOf, perPart, perRunInTurns, type Run } from '../../run/run';
import { sameFailureKey } from '../../run/same-failure';
import { FAULT_TAGS } from '../../signatures/signature';
import { mapping, SharedWork, type Work } from '../../turns';
import { factsOf, missingOf } from './joins';
import { ranking, type Ranking } from './ranking';
import { exitsOf } from './silence';
import { lastWorkOf } from './silence-leads';
import { stuckOf, suspectsOf } from './suspects';
import type { Baseline, Diagnosis, Why } from './types';

function* rankings(run: Run, baseline?: Baseline): Work<Ranking[]> {
  const { failures } = outcomeOf(run);
  // What all rankings use is worked out here, with pauses. Left to the first ranking, it would be done without any.
  if (failures.length > 0)
    for (const shared of [episodeIndexOf, logsOf, graphOf, fatalOf, exitsOf]) yield* shared.work(run);
  if (failures.some(({ test }) => test)) yield* lastWorkOf.work(run);
  const ranked: Ranking[] = [];
  for (const failure of failures) ranked.push(yield* ranking(run, failure, baseline));
  return ranked;
}

/** One for each failure, with no passing run to compare. The findings' levels rest on these. */
export const rankingsOf = perRunInTurns(rankings);

function* diagnosing(run: Run, baseline: Baseline | undefined): Work<Why> {
  const { verdict, notes, flakes } = outcomeOf(run);
  const diagnoses = yield* mapping(yield* baseline ? rankings(run, baseline) : rankingsOf.work(run), diagnosisOf);
  return { verdict, notes, diagnoses, groups: [...groupBy(diagnoses, causeKeyOf).values()], flakes };
}

const answerFor = perPart((run, baseline: Baseline | undefined) => new SharedWork(() => diagnosing(run, baseline)));

/** Why a run failed. With a baseline, what also happens in that passing run ranks lower. */
export const whyOf = Object.assign((run: Run, baseline?: Baseline): Why => answerFor(run, baseline).result, {
  work: (run: Run, baseline?: Baseline) => answerFor(run, baseline).work(),
});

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
  // Timeouts all read alike, so they are grouped by a known cause even if that is not `likely`.
  const isTelling =
    first?.confidence === 'likely' || (first?.signature?.role === 'cause' && ranOutOfTime(failure.message));
  return first && (failure.isWholeRun ?? (isTelling && isElsewhere)) ? first.key : sameFailureKey(failure);
}
