import { templateOf } from '../../formats/template';
import { groupBy } from '../../group';
import { outcomeOf, type Failure } from '../../run/failures';
import { perRun, type Run } from '../../run/run';
import { factsOf, missingOf } from './joins';
import { Scope } from './scope';
import { suspectsOf } from './suspects';
import type { Baseline, Diagnosis, Why } from './types';

// Below this a suspect is too weak to say that two failures share a cause.
const CONVINCING = 45;

const answersOf = perRun(() => new Map<Baseline | undefined, Why>());

/** Why a run failed. With a baseline, what also happens in that passing run ranks lower. */
export function whyOf(run: Run, baseline?: Baseline): Why {
  const answers = answersOf(run);
  let why = answers.get(baseline);
  if (!why) {
    const { verdict, notes, failures, flakes } = outcomeOf(run);
    const diagnoses = failures.map((failure) => diagnose(run, failure, baseline));
    answers.set(baseline, (why = { verdict, notes, diagnoses, groups: groupsOf(diagnoses), flakes }));
  }
  return why;
}

function diagnose(run: Run, failure: Failure, baseline: Baseline | undefined): Diagnosis {
  const scope = new Scope(run, failure);
  const { suspects, objects } = suspectsOf(scope, baseline);
  // With nothing to say that the run failed, the place to begin is its best evidence.
  const start = failure.isWholeRun && outcomeOf(run).verdict === 'unknown' ? suspects[0] : undefined;
  const placed = start ? { ...failure, file: start.file, line: start.line, endLine: start.line } : failure;
  return {
    failure: placed,
    suspects,
    stuck: [],
    looksLike: undefined,
    facts: factsOf(scope, objects),
    missing: missingOf(scope, objects),
  };
}

/** One message can hide several causes, so a convincing suspect decides before the message does. */
function groupsOf(diagnoses: readonly Diagnosis[]): Why['groups'] {
  const keyOf = ({ failure, suspects: [leading] }: Diagnosis) =>
    leading && leading.score >= CONVINCING ? leading.key : templateOf(failure.message);
  return [...groupBy(diagnoses, keyOf).values()];
}
