// The answer for a terminal: what the page says, in the same order.
import { HEADINGS, type Answer, type FailedTest, type Kind } from '../../protocol/answer';
import type { Run } from '../../run/run';
import { count } from '../../words';
import { placed, words, type MarkedPage } from '../page';
import type { Why } from '../why/types';
import { accountOf } from './account';
import { accountLines, listed, more, type Depth, type Layout } from './account-lines';
import { answerOf } from './answer';
import { elastic, fitted, labelled } from './flow';

const LINES_FOR_ONE_KIND = 40;
const LINES_FOR_SEVERAL = 80;
const FEW_KINDS = 4;
const BRIEF_FOOT = { notes: 4, noteLines: 2, unread: 3 };
const VERDICT_LOOK = { passed: 'good', failed: 'bad', unknown: 'doubtful' } as const;

const ALL = Infinity;
const FULL: Depth = {
  quote: ALL,
  statement: ALL,
  next: ALL,
  reasons: ALL,
  chain: ALL,
  stuck: ALL,
  others: ALL,
  missing: ALL,
  isFull: true,
};
const BARE: Depth = { quote: 2, statement: 1, next: 0, reasons: 0, chain: 0, stuck: 1, others: 0, missing: 0 };
/** The first that fits is used. */
const DEPTHS: readonly Depth[] = [
  { quote: 3, statement: 2, next: 3, reasons: 2, chain: 7, stuck: 4, others: 2, missing: 2 },
  { quote: 3, statement: 2, next: 2, reasons: 0, chain: 7, stuck: 3, others: 2, missing: 2 },
  { quote: 2, statement: 1, next: 2, reasons: 0, chain: 5, stuck: 2, others: 1, missing: 1 },
  { ...BARE, next: 2 },
];
/** After the first of several kinds, weaker suspects and missing evidence mostly repeat. */
const LATER_DEPTHS = DEPTHS.map((depth) => ({ ...depth, reasons: 0, others: 0, missing: 0 }));

/** Every kind of failure, with all that is known of it. */
export function fullAnswer(run: Run, why: Why, width: number): MarkedPage {
  const answer = answerOf(run, why);
  const layout = { root: run.root, width };
  const testLines = ({ name, message, source }: FailedTest) => [
    ...fitted('  - ', elastic(name), width, ALL),
    ...fitted('    ', elastic(message, 'faint'), width, ALL),
    [words('    '), placed(run.root, source)],
  ];
  return [
    ...headLines(answer, width),
    ...overview(answer.kinds, width, ALL),
    ...answer.kinds.flatMap((kind, position) => [
      ...kindLines(run, why, answer, position, FULL, layout),
      ...listed(HEADINGS.alike, kind.failures.slice(1), ALL, testLines),
    ]),
    ...listed(HEADINGS.flakes, answer.flakes, ALL, testLines),
    ...footLines(answer, width, { notes: ALL, noteLines: ALL, unread: ALL }),
  ];
}

/** One kind of failure in 40 lines, or several in 80. */
export function briefAnswer(run: Run, why: Why, width: number): MarkedPage {
  const answer = answerOf(run, why);
  const { kinds } = answer;
  const head = headLines(answer, width);
  const foot = [...footLines(answer, width, BRIEF_FOOT), ...hintLines(answer)];
  const room = (kinds.length > 1 ? LINES_FOR_SEVERAL : LINES_FOR_ONE_KIND) - head.length - foot.length;
  const told = (position: number, depth: Depth) =>
    kindLines(run, why, answer, position, depth, { root: run.root, width });
  const list = overview(kinds, width, room - told(0, BARE).length);
  return [...head, ...list, ...asManyAsFit(kinds.length, told, room - list.length), ...foot];
}

/** Tells of as many kinds as have room, and then gives what room is left to the earliest of them. */
function asManyAsFit(kinds: number, told: (position: number, depth: Depth) => MarkedPage, room: number): MarkedPage {
  const bare: MarkedPage[] = [];
  let spare = room;
  for (let position = 0; position < kinds; position++) {
    const lines = told(position, BARE);
    if (position > 0 && lines.length > spare) break;
    bare.push(lines);
    spare -= lines.length;
  }
  return bare.flatMap((least, position) => {
    const fits = ({ length }: MarkedPage) => length - least.length <= spare;
    const lines = (position === 0 ? DEPTHS : LATER_DEPTHS).map((depth) => told(position, depth)).find(fits) ?? least;
    spare -= lines.length - least.length;
    return lines;
  });
}

function kindLines(run: Run, why: Why, { kinds }: Answer, position: number, depth: Depth, layout: Layout): MarkedPage {
  const kind = kinds[position];
  const account = kind && accountOf(run, why, kind.failures[0].index);
  if (!account) return [];
  if (kinds.length === 1) return accountLines(account, depth, layout);
  return [[], [words('─'.repeat(layout.width), 'faint')], ...accountLines(account, depth, layout, `${position + 1}. `)];
}

function headLines({ run, verdict, headline, flakes }: Answer, width: number): MarkedPage {
  const rest = [
    words(': '),
    words(headline, VERDICT_LOOK[verdict]),
    words(flakes.length > 0 ? `; ${count(flakes.length, 'flake')}` : ''),
  ];
  return fitted('', (longest) => [...elastic(run, 'strong')(longest), ...rest], width, 1);
}

/** A row for each of several kinds, in at most `room` lines. Rows name a test too if there is room. */
function overview(kinds: readonly Kind[], width: number, room: number): MarkedPage {
  if (kinds.length <= 1) return [];
  const isRoomy = kinds.length * 4 <= room;
  // A few kinds are all told below, so their rows can be short.
  const summaryLines = isRoomy && kinds.length > FEW_KINDS ? 2 : 1;
  const shown = kinds.length < room ? kinds : kinds.slice(0, Math.max(1, room - 2));
  const digits = String(shown.length).length;
  const rows = shown.flatMap(({ isSure, certainty, summary, tags, failures }, position) => {
    const lead = `${String(position + 1).padStart(digits)}. `;
    const label = [
      words(`${failures.length}× `, 'strong'),
      words(certainty, isSure ? undefined : 'doubtful'),
      words(tags.length > 0 ? ` (${tags.join(', ')}): ` : ': '),
    ];
    const name = `${failures[0].name}${failures.length > 1 ? `, and ${failures.length - 1} more` : ''}`;
    return [
      ...fitted(lead, labelled(label, elastic(summary)), width, summaryLines),
      ...(isRoomy ? fitted(' '.repeat(lead.length), elastic(name, 'faint'), width, 1) : []),
    ];
  });
  return [[], ...rows, ...more(kinds.length - shown.length)];
}

function footLines({ partial, notes, untimed, unread }: Answer, width: number, most: typeof BRIEF_FOOT): MarkedPage {
  const said = [partial, ...notes, untimed].filter((note) => note !== undefined);
  const noteLines = said.slice(0, most.notes).flatMap((note) => fitted('', elastic(note), width, most.noteLines));
  return [
    ...(said.length > 0 ? [[], ...noteLines, ...more(said.length - most.notes)] : []),
    ...listed(HEADINGS.unread, unread, most.unread, ({ file, reason }) => [[words(`  ${file}: ${reason}`)]]),
  ];
}

function hintLines({ kinds, flakes }: Answer): MarkedPage {
  const failures = kinds.reduce((sum, { failures: { length } }) => sum + length, 0);
  if (failures + flakes.length === 0) return [];
  return [[], [words(`For more, add --all${failures > 1 ? ', or --test with part of a name' : ''}.`, 'faint')]];
}
