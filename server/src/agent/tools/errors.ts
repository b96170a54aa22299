import { MOST_RECORDS_READ, readTypedTime, remarksIn, UserError } from '../../facade';
import { Citer, filesMatching } from '../cite';
import { unreadNote } from '../reply';
import { defineTool, optionalText } from '../tool';

const MOST_MESSAGES = 20;

export const errors = defineTool({
  name: 'errors',
  title: "A CI run's errors and warnings",
  description:
    'The distinct errors and warnings of some logs or of some time, the latest first, each with how often and for how ' +
    'long it came. A healthy cluster logs many, so look for those that last. Use it to see why a program exited.',
  input: {
    files: optionalText('Only the logs whose paths hold all of these words, such as "kubelet md-0".'),
    from: optionalText('The earliest time, in UTC: 22:12:08, or -5m for before the failure.'),
    to: optionalText('The latest time, likewise, or "failure".'),
  },
  async answer(input, host) {
    const run = await host.open(input.run);
    const citer = new Citer(run);
    const [from, to] = [input.from, input.to].map((time) =>
      time === undefined ? undefined : readTypedTime(run, time),
    );
    const logs = new Set(run.logs.map(({ file }) => file));
    const files =
      input.files === undefined ? undefined : filesMatching(run, input.files).filter((file) => logs.has(file));
    if (files?.length === 0)
      throw new UserError('No log with times has those words in its path. The files tool lists the paths.');
    const query = { from, to, severity: 'warning', files: files?.map(({ name }) => name) } as const;
    const { remarks, hasEarlier } = await remarksIn(run, query, host.signal);
    return {
      rows:
        remarks.length > 0
          ? remarks.map((remark) => () => citer.remark(remark))
          : ['No error or warning was logged there.'],
      mostRows: MOST_MESSAGES,
      notes: [
        'Times are in UTC, and each place is that of the last repeat. Lines without a level are left out; search finds them.',
        hasEarlier &&
          `Only the last ${MOST_RECORDS_READ} records were read. For earlier ones, give an earlier time as to.`,
        unreadNote(run),
      ],
    };
  },
});
