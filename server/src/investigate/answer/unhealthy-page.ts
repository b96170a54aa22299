import { relativeTo, shortTime } from '../../run/clock/instant';
import { titleOf } from '../../run/objects/object-index';
import { conditionInWords, type TimedCondition } from '../../run/objects/state';
import { unhealthyObjectsOf } from '../../run/objects/unhealthy';
import type { Run } from '../../run/run';
import type { Place } from '../../run/run-file';
import { flatMapping, type Work } from '../../turns';
import { count, oneLine } from '../../words';
import { placed, quoted, words, wrapped, type MarkedPage, type MarkedSpan } from '../page';
import { nameOfRun } from '../run-name';
import type { Why } from '../why/types';

/** As much as an editor shows beside the Runs view. */
const WIDTH = 110;
const LONGEST_MESSAGE = 280;

/** The unhealthy objects, each under its owner, with what is wrong and since when. */
export function* unhealthyPage(run: Run, { diagnoses }: Why): Work<MarkedPage> {
  const objects = unhealthyObjectsOf(run);
  if (objects.length === 0) {
    const isDumped = run.files.some(({ scan }) => scan.structure.dumps?.length);
    return [[words(isDumped ? 'Every object that was dumped is healthy.' : 'This run holds no dumps of objects.')]];
  }
  const deadline = diagnoses[0]?.failure.at?.time;
  const link = (text: string, place: Place): MarkedSpan => ({
    ...placed(run.root, place),
    text: oneLine(text),
    isLabelled: true,
  });
  const since = ({ at }: TimedCondition) => {
    if (!at) return '';
    const distance = deadline === undefined ? '' : `, ${relativeTo(at.time - deadline, 'the failure')}`;
    return `  since ${shortTime(at.time)} UTC${distance}`;
  };
  const lines = yield* flatMapping(objects, ({ object, depth, conditions }): MarkedPage => {
    const indent = (more: number) => words(' '.repeat(2 * depth + more));
    return [
      [],
      [
        indent(0),
        quoted(titleOf(object), 'strong'),
        words(object.cluster ? `  in cluster ${oneLine(object.cluster)}` : '', 'faint'),
      ],
      ...conditions.flatMap((condition) => [
        [
          indent(2),
          link(conditionInWords(condition), { file: object.file, line: condition.line }),
          words(since(condition), 'faint'),
        ],
        ...(condition.message
          ? wrapped([[indent(4), quoted(condition.message, undefined, LONGEST_MESSAGE)]], WIDTH)
          : []),
      ]),
    ];
  });
  return [[quoted(`${count(objects.length, 'unhealthy object')} in ${nameOfRun(run).full}`, 'strong')], ...lines];
}
