// Scores the ranking on the labelled runs: `npm run eval`.
import { outcomeOf } from '../../server/src/facade';
import { WEIGHTS } from '../../server/src/investigate/why/features';
import { rank } from '../../server/src/investigate/why/ranking';
import { suspectsOf } from '../../server/src/investigate/why/suspects';
import { cases, isCause, meant, openCase } from './cases';

function scoreOf({ labelled, run }, weights) {
  const failure = meant(labelled, outcomeOf(run).failures, (each) => each);
  const ranking = failure && rank(run, failure, undefined, weights);
  const suspects = ranking ? suspectsOf(ranking) : [];
  return {
    labelled,
    suspects,
    place: labelled.cause ? suspects.findIndex((suspect) => isCause(run, labelled, suspect)) + 1 : 0,
    isLikely: suspects[0]?.confidence === 'likely',
    features: ranking?.topics[0]?.[0].features.map(({ name }) => name) ?? [],
  };
}

const isRight = ({ labelled, place, suspects }) => (labelled.quiet ? suspects.length === 0 : place === 1);

function summaryOf(scores) {
  const failed = scores.filter(({ labelled }) => labelled.cause);
  const healthy = scores.filter(({ labelled }) => labelled.quiet);
  const share = (some, isCounted) => `${some.filter(isCounted).length} of ${some.length}`;
  return {
    'cause first': share(failed, isRight),
    'in the first three': share(failed, ({ place }) => place >= 1 && place <= 3),
    '"likely" is right': share(
      scores.filter(({ isLikely }) => isLikely),
      isRight,
    ),
    'healthy runs with a suspect': share(healthy, (score) => !isRight(score)),
  };
}

/** How often each feature speaks of a first suspect, and how many runs are lost or won when it weighs nothing. */
function contributionsOf(opened, scores) {
  return Object.entries(WEIGHTS).map(([name, weight]) => {
    const without = opened.map((each) => isRight(scoreOf(each, { ...WEIGHTS, [name]: 0 })));
    const changed = (wasRight) =>
      scores.filter((score, index) => isRight(score) === wasRight && without[index] !== wasRight).length;
    const onFirst = scores.filter(({ features }) => features.includes(name)).length;
    return [
      name,
      { weight, 'on a first suspect': onFirst, 'lost without it': changed(true), 'won without it': changed(false) },
    ];
  });
}

async function main() {
  const opened = [];
  for (const labelled of cases.filter(({ cause, quiet }) => cause ?? quiet))
    opened.push({ labelled, run: await openCase(labelled) });
  const scores = opened.map((each) => scoreOf(each, WEIGHTS));
  const rows = [false, true].flatMap((isHeldOut) =>
    [...new Set(cases.map(({ set }) => set)), undefined].map((set) => [
      `${isHeldOut ? 'held out' : 'tuning'}: ${set ?? 'all'}`,
      summaryOf(
        scores.filter(({ labelled }) => labelled.isHeldOut === isHeldOut && (set ?? labelled.set) === labelled.set),
      ),
    ]),
  );
  console.table(Object.fromEntries(rows));
  const isTuning = ({ labelled }) => !labelled.isHeldOut;
  console.table(Object.fromEntries(contributionsOf(opened.filter(isTuning), scores.filter(isTuning))));
  for (const { labelled, place, suspects } of scores.filter((score) => !isRight(score))) {
    const found = labelled.quiet ? 'is healthy' : place === 0 ? 'lacks its cause' : `has its cause at ${place}`;
    console.log(
      `${labelled.name}${labelled.isHeldOut ? ' (held out)' : ''} ${found}. First: ${suspects[0]?.title ?? 'nothing'}`,
    );
  }
}

void main();
