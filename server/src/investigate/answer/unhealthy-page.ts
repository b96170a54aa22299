import { duration, shortTime } from '../../run/clock/instant';
import type { Run } from '../../run/run';
import { count, oneLine } from '../../words';
import { unhealthyObjectsOf } from '../../run/objects/unhealthy';
import { placed, quoted, words, type MarkedPage, type MarkedSpan } from '../page';
import type { Why } from '../why/types';

const pad = (indent: number) => words(' '.repeat(indent));

/** One table of the unhealthy objects, each under its owner. */
export function unhealthyPage(run: Run, { groups }: Why): MarkedPage {
  const deadline = groups[0]?.[0].failure.at?.time;
  const toFailure = (time: number) =>
    deadline === undefined ? '' : ` (${time <= deadline ? '-' : '+'}${duration(time - deadline)})`;
  const objects = unhealthyObjectsOf(run);
  const rows = objects.flatMap(({ object, depth, conditions }) =>
    conditions.map(({ type, status, reason, message, at, line }, index): MarkedSpan[] => [
      words(index === 0 ? `${'  '.repeat(depth)}${oneLine(object.kind, 40)} ${oneLine(object.name, 80)}` : ''),
      { ...placed(run.root, { file: object.file, line }), text: oneLine(`${type}=${status}`, 50), isLabelled: true },
      quoted(reason ?? '', undefined, 40),
      words(at ? shortTime(at.time) + toFailure(at.time) : ''),
      quoted(message ?? '', 'faint'),
    ]),
  );
  if (rows.length === 0) {
    const isDumped = run.files.some(({ scan }) => scan.structure.dumps?.length);
    return [[words(isDumped ? 'Every object that was dumped is healthy.' : 'This run holds no dumps of objects.')]];
  }
  const since = deadline === undefined ? 'Since, UTC' : 'Since, UTC (to the failure)';
  const table = [['Object', 'Condition', 'Reason', since, 'Message'].map((title) => words(title, 'strong')), ...rows];
  const widths = [0, 1, 2, 3].map((column) =>
    table.reduce((most, row) => Math.max(most, row[column]?.text.length ?? 0), 0),
  );
  const aligned = (row: readonly MarkedSpan[]) =>
    row.flatMap((cell, column) => [cell, pad(Math.max(0, (widths[column] ?? 0) + 2 - cell.text.length))]);
  return [[quoted(`${count(objects.length, 'unhealthy object')} in ${run.name}`, 'strong')], [], ...table.map(aligned)];
}
