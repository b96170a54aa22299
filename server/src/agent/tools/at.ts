import {
  count,
  distanceInWords,
  groupBy,
  instantInWords,
  inTurns,
  neighboursAt,
  readTypedTime,
  TIME_EXAMPLES,
  untimedLogsOf,
  UserError,
  type Instant,
  type LogRecord,
  type Run,
} from '../../facade';
import { Citer, readPlace } from '../cite';
import { unreadNote } from '../reply';
import { defineTool, optionalText } from '../tool';

const MOST_LOGS = 12;

export const at = defineTool({
  name: 'at',
  title: 'What the other logs said at a time',
  description:
    'The nearest record of every other log at the time of one line, or at a time, the most related logs first. ' +
    'All logs are put on one UTC clock. It also tells which logs had ended by then.',
  input: {
    place: optionalText('file:line, whose time is meant.'),
    time: optionalText(`In place of that, a time in UTC: ${TIME_EXAMPLES}. By default, that of the failure.`),
  },
  async answer({ run: location, place, time = 'failure' }, host) {
    const run = await host.open(location);
    const citer = new Citer(run);
    const origin = place === undefined ? undefined : recordAt(run, place);
    const instant: Instant = origin?.instant ?? { time: readTypedTime(run, time) };
    // A journal repeats the kubelet's log, and a Pod's log may have been saved twice.
    const copies = groupBy(
      await inTurns(neighboursAt.work(run, instant, origin), host.signal),
      ({ record }) => record.text,
    );
    const rows = [...copies].flatMap(([text, [each]]) =>
      text === origin?.text
        ? []
        : () => `${citer.place(each.record)} (${distanceInWords(each)})\n  ${citer.record(each.record)}`,
    );
    const untimed = untimedLogsOf(run).length;
    return {
      rows: [`${instantInWords(instant)}${origin ? `: ${citer.record(origin)}` : ''}`, ...rows],
      mostRows: MOST_LOGS + 1,
      notes: [
        rows.length === 0 && 'No other log of the run has times.',
        untimed > 0 && `Left out: ${count(untimed, 'log')} that nothing places in time.`,
        unreadNote(run),
      ],
    };
  },
});

function recordAt(run: Run, place: string): LogRecord {
  const { file, line } = readPlace(run, place);
  const record = run.reader(file).recordAt(line);
  if (!record?.instant)
    throw new UserError('That line has no time, and nothing around it gives one. Give a time instead.');
  return record;
}
