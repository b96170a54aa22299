import { templateOf } from '../../formats/template';
import { duration } from '../../run/clock/instant';
import { evidenceOf } from '../../run/findings';
import { perRun } from '../../run/run';
import { isUnhealthy, objectsOf, titleOf } from '../objects/index';
import { graphOf, reach } from '../objects/relatives';
import { conditionInWords, unhealthyObjectsOf } from '../objects/unhealthy';
import { CONTROLLER_MANAGER, SCHEDULER } from '../objects/undone';
import { reason, type Candidate } from './candidate';
import type { Scope } from './scope';
import { tiesOf } from './ties';
import { STILL_SO } from './timing';

/** The unhealthy objects that need no unhealthy one, and in whose dumps no signature found anything. */
const innermostOf = perRun((run) => {
  const explained = new Set(
    evidenceOf(run)
      .filter(({ signature }) => signature && signature.role !== 'noise')
      .map((each) => objectsOf(run).at(each)),
  );
  return unhealthyObjectsOf(run).filter(
    ({ object }) =>
      !explained.has(object) &&
      ![...reach([object], graphOf(run).needs).keys()].some((other) => other !== object && isUnhealthy(other)),
  );
});

export function undoneCandidates(scope: Scope): Candidate[] {
  return scope.undone
    .filter(({ isLate }) => !isLate)
    .map(({ file, line, object, owedBy, words }) => ({
      file,
      line,
      key: `undone ${owedBy}`,
      text: () => words,
      title: words,
      signature: undefined,
      explanation: `This is work for ${owedBy}. It was not running, could not see the object, or could not write to it.`,
      next: `Check that ${owedBy} runs in this cluster, and read the end of its log.`,
      at: undefined,
      reasons: [
        // Every cluster has those two, so their logs say more. Any other may not exist at all.
        owedBy === SCHEDULER || owedBy === CONTROLLER_MANAGER
          ? reason('undone', 'It is work that was never done')
          : reason('cause', 'It asks for a program that never answered'),
        ...tiesOf(scope, object.file, [], [object]).slice(0, 1),
        STILL_SO,
      ],
      names: [],
      objects: [object],
      isAside: false,
    }));
}

export function conditionCandidates(scope: Scope): Candidate[] {
  const { run, failure, deadline } = scope;
  return innermostOf(run).flatMap(({ object, conditions }): Candidate[] => {
    // `Ready` only sums up the others.
    const condition =
      conditions.find(({ type, message }) => message && !type.endsWith('Ready')) ??
      conditions.find(({ message }) => message) ??
      conditions[0];
    const isOurs = !failure.test || scope.objects.has(object) || scope.folderOf(object.file) !== undefined;
    if (!condition || !isOurs) return [];
    const needed = scope.undone.length > 0 ? reach([object], graphOf(run).needs) : undefined;
    if (scope.undone.some((work) => !work.isLate && needed?.has(work.object))) return [];
    const late = deadline !== undefined && condition.at ? condition.at.time - deadline : 0;
    const text = [conditionInWords(condition), condition.message].filter(Boolean).join(': ');
    const timing = late > 0 ? reason('afterFailure', `It became so ${duration(late)} after the failure`) : STILL_SO;
    return [
      {
        file: object.file,
        line: condition.line,
        key: `condition ${object.kind} ${templateOf(conditionInWords(condition))}`,
        text: () => text,
        title: `${titleOf(object)} has ${conditionInWords(condition)}`,
        signature: undefined,
        explanation: undefined,
        next: `Follow ${object.name} through the logs of the controller that manages it.`,
        at: condition.at,
        reasons: [
          reason('condition', 'It is the innermost unhealthy object'),
          ...tiesOf(scope, object.file, [], [object]).filter(({ name }) => name !== 'objectUnhealthy' || !failure.test),
          timing,
        ],
        names: [],
        objects: [object],
        isAside: late > 0,
      },
    ];
  });
}
