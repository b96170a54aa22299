import { duration, minuteInWords } from '../../run/clock/instant';
import type { Run } from '../../run/run';
import type { Place } from '../../run/run-file';
import { count } from '../../words';
import { linked, placed, quoted, section, words, wrapped, type PageOptions, type Look, type MarkedPage } from '../page';
import type { Change, Comparison, Difference, SlowerStep } from './types';

const LOOKS: Record<Difference['kind'], Look> = {
  cause: 'bad',
  symptom: 'doubtful',
  error: 'bad',
  warning: 'doubtful',
  info: 'faint',
};
const MOST_OTHER_PLACES = 3;

export function comparisonPage(comparison: Comparison, { width, most }: PageOptions): MarkedPage {
  const { red, green, notes, changes, onlyInRed, onlyInGreen, slowerSteps, skipped } = comparison;
  const differences = [
    ...section('What changed in the inputs', changes, most, (change) => changeLines(change, red, green)),
    ...section('Only in the red run, or far more often', onlyInRed, most, (each) => differenceLines(each, red)),
    ...section('Only in the green run', onlyInGreen, most, (each) => differenceLines(each, green)),
    ...section('Steps that took much longer', slowerSteps, most, (step) => stepLines(step, red)),
  ];
  const sameInputs = [[], [words('No change was found in commits, versions, images or job configuration.', 'faint')]];
  const page = [
    runLine(words('Red    ', 'bad'), red),
    runLine(words('Green  ', 'good'), green),
    ...notes.map((note) => [quoted(note, 'doubtful', 600)]),
    ...(differences.length === 0
      ? [[], [words('No differences, apart from times, ids, addresses and generated names.')]]
      : [...(changes.length === 0 ? sameInputs : []), ...differences]),
    ...section('Not read, or not in full', skipped, most, ({ run, file, reason }) => [
      [words(`  ${run}  `, 'faint'), quoted(`${file}: ${reason}`)],
    ]),
  ];
  return wrapped(page, width);
}

function runLine(label: MarkedPage[number][number], { name, job }: Run) {
  const facts = [job.started === undefined ? undefined : minuteInWords(job.started), job.name].filter(Boolean);
  return [label, linked(name, job.url), words('  '), quoted(facts.join(' · '), 'faint')];
}

function changeLines(
  { what, red: now, green: before, link, inRed, inGreen }: Change,
  red: Run,
  green: Run,
): MarkedPage {
  const side = (label: string, look: Look, value: string, { root }: Run, place: Place | undefined) => [
    [words(`    ${label}`, look), value === '' ? words('not set', 'faint') : quoted(value)],
    ...(place ? [[words(' '.repeat(11)), placed(root, place)]] : []),
  ];
  return [
    [],
    [words('  '), quoted(what, 'strong')],
    ...side('green  ', 'good', before, green, inGreen),
    ...side('red    ', 'bad', now, red, inRed),
    ...(link === undefined ? [] : [[words('    '), linked(link, link)]]),
  ];
}

function differenceLines(difference: Difference, { root }: Run): MarkedPage {
  const { kind, title, text, otherCount, note, alsoIn } = difference;
  const times = difference.count === 1 ? 'once' : count(difference.count, 'time');
  const tally = words(`  ${times}${otherCount > 0 ? `, against ${otherCount} in green` : ''}`, 'faint');
  const indent = words(' '.repeat(11));
  const label = words(`  ${kind.padEnd(9)}`, LOOKS[kind]);
  const unlisted = alsoIn.length - MOST_OTHER_PLACES;
  const others = [
    ...alsoIn.slice(0, MOST_OTHER_PLACES).map((place) => [indent, placed(root, place)]),
    ...(unlisted > 0 ? [[indent, words(`and ${count(unlisted, 'more file')}`, 'faint')]] : []),
  ];
  return [
    [],
    ...(title === undefined
      ? [[label, quoted(text, 'log')]]
      : [
          [label, quoted(title, 'strong')],
          [indent, quoted(text, 'log')],
        ]),
    [indent, placed(root, difference), tally],
    ...(note === undefined ? [] : [[indent, quoted(note, 'faint')]]),
    ...(kind === 'info' ? [] : others),
  ];
}

function stepLines(slower: SlowerStep, { root }: Run): MarkedPage {
  const { test, step, red, green } = slower;
  return [
    [],
    [
      words(`  ${duration(red)}`, 'bad'),
      words(' against '),
      words(`${duration(green)}  `, 'good'),
      quoted(step ?? test, 'strong'),
    ],
    ...(step === undefined ? [] : [[words('    '), quoted(test, 'faint')]]),
    [words('    '), placed(root, slower)],
  ];
}
