import { compareRuns, count, duration, findPassingRun, nameOfRun, type Change, type Difference } from '../../facade';
import { Citer } from '../cite';
import { section, unreadNote, type Row } from '../reply';
import { defineTool, optionalText } from '../tool';

/** The first few of each list come first, so that the first page has some of each. */
const MOST_FIRST = { changes: 6, red: 7, green: 3, steps: 3 };

export const compare = defineTool({
  name: 'compare',
  title: 'Compare a failed CI run with a passing one',
  description:
    'What differs between a failed run and a passing one: commits, versions, images and settings, messages that ' +
    'only one of them has, and steps that took much longer. Use it to tell a new error from routine noise.',
  input: {
    passing: optionalText('The passing run: a path or a Prow URL. By default, the nearest earlier one in Prow.'),
  },
  needs: ({ run, passing }) => (passing === undefined ? { runs: [run], earlierRunsOf: run } : { runs: [run, passing] }),
  async answer({ run, passing }, host) {
    const { prowlog, signal } = host;
    const red = await host.open(run);
    const found = passing === undefined ? await findPassingRun(red, prowlog.options.source, signal) : undefined;
    const green = await host.open(found?.location ?? passing ?? '');
    const { notes, changes, onlyInRed, onlyInGreen, slowerSteps } = await compareRuns(red, green, {
      notes: found?.notes,
      signal,
    });
    const [inRed, inGreen] = [new Citer(red), new Citer(green)];
    const changeRow =
      (change: Change): Row =>
      () => {
        // The name may be all that marks the value as a secret.
        const side = (citer: Citer, value: string, place: Change['inRed']) =>
          value === '' ? 'not set' : citer.words(`${change.what}=${value}`, place).replace(`${change.what}=`, '');
        const where = change.inRed
          ? ` (${inRed.place(change.inRed)})`
          : change.link
            ? ` (${inRed.words(change.link)})`
            : '';
        return `- ${inRed.words(change.what)}: ${side(inGreen, change.green, change.inGreen)} → ${side(inRed, change.red, change.inRed)}${where}`;
      };
    const lists = [
      ['Changed inputs, from passing to failed', changes.map(changeRow), MOST_FIRST.changes],
      ['Only in the failed run, or far more often', onlyInRed.map(differenceRow(inRed)), MOST_FIRST.red],
      ["Only in the passing run, at that run's places", onlyInGreen.map(differenceRow(inGreen)), MOST_FIRST.green],
      [
        'Steps that took much longer',
        slowerSteps.map(
          (step) => () =>
            `- ${duration(step.red)} against ${duration(step.green)}: ${inRed.words(step.step ?? step.test, step)} (${inRed.place(step)})`,
        ),
        MOST_FIRST.steps,
      ],
    ] as const;
    const differences = [
      ...lists.flatMap(([heading, rows, most]) => section(`${heading} (${rows.length})`, rows.slice(0, most))),
      ...lists.flatMap(([heading, rows, most]) => section(`${heading}, continued`, rows.slice(most))),
    ];
    const passingName = found ? inGreen.words(found.location) : inGreen.words(nameOfRun(green).short);
    return {
      rows: [
        [
          `Failed: ${inRed.words(nameOfRun(red).short)}`,
          `Passing: ${passingName}`,
          ...notes.map((note) => inRed.words(note, undefined, 600)),
        ].join('\n'),
        ...(differences.length > 0
          ? differences
          : ['No differences, apart from times, IDs, addresses and generated names.']),
      ],
      mostRows: 1 + Object.values(MOST_FIRST).reduce((sum, most) => sum + most),
      notes: [unreadNote(red)],
    };
  },
});

const differenceRow =
  (citer: Citer) =>
  (difference: Difference): Row =>
  () => {
    const { kind, text, otherCount, note } = difference;
    const tally = `${count(difference.count, 'time')}${otherCount > 0 ? `, against ${otherCount}` : ''}`;
    const doubt = note === undefined ? '' : `\n  ${citer.words(note, difference)}`;
    return `- ${kind}, ${tally}: ${citer.words(text, difference)}\n  ${citer.place(difference)}${doubt}`;
  };
