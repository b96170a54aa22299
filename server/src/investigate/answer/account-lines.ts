import { HEADINGS, type Account, type Lead, type Quote, type Source, type Statement } from '../../protocol/answer';
import { placed, words, type MarkedPage } from '../page';
import { elastic, fitted, labelled, sentences, statement, type Elastic } from './flow';
import { shortened } from './quote';

/** How much of an account is printed. A list with a limit of 0 is left out. */
export interface Depth {
  /** Lines for a quote, for a link of the chain or a stuck object, for what to do next, and for each reason or explanation. */
  readonly quote: number;
  readonly statement: number;
  readonly next: number;
  readonly reasons: number;
  /** Items of each list. */
  readonly chain: number;
  readonly stuck: number;
  readonly others: number;
  readonly missing: number;
  /** Nothing is cut, every statement has its place, and the parts that the page folds away are printed too. */
  readonly isFull?: boolean;
}

export interface Layout {
  readonly root: string;
  readonly width: number;
}

/** The lines for a failure's name, message and last step, so that its cause and quote are in the first ten. */
const OPENING_LINES = 4;

export const more = (number: number): MarkedPage => (number > 0 ? [[words(`  and ${number} more`, 'faint')]] : []);

/** A heading and the first `most` items, or nothing if none would show. */
export function listed<T>(title: string, items: readonly T[], most: number, linesOf: (item: T) => MarkedPage) {
  if (items.length === 0 || most === 0) return [];
  const shown = items.length > most ? ` (${most} of ${items.length})` : '';
  return [[], [words(title, 'heading'), words(shown, 'faint')], ...items.slice(0, most).flatMap(linesOf)];
}

const marked =
  (quote: Quote): Elastic =>
  (longest) => {
    const { before, words: telling, after } = shortened(quote, longest);
    return [words(before), words(telling, 'bad'), words(after)];
  };

/** A message that must be cut keeps both its ends, wherever its telling words are. */
const messageOf =
  (quote: Quote): Elastic =>
  (longest) => {
    const whole = quote.before + quote.words + quote.after;
    return (whole.length > longest ? elastic(whole) : marked(quote))(longest);
  };

/** One failure, for a terminal. `number` stands before its name where there are several. */
export function accountLines(account: Account, depth: Depth, { root, width }: Layout, number = ''): MarkedPage {
  const { cause, isSure } = account;
  const { isFull = false } = depth;
  const fit = (lead: string, text: Elastic, most: number) => fitted(lead, text, width, isFull ? Infinity : most);
  const at = (lead: string, source: Source) => [words(lead), placed(root, source)];
  const stated = (lead: string, hasPlace: boolean) => (said: Statement) => [
    ...fit(lead, statement(said.text), depth.statement),
    ...(hasPlace ? [at(' '.repeat(lead.length), said.source)] : []),
  ];
  const evidence = (lead: string, { quote, source }: Lead) => [
    ...(quote ? fit(`${lead}> `, marked(quote), depth.quote) : []),
    at(lead, source),
  ];
  const reasoned = (lead: string, { explanation, reasons }: Lead) =>
    [explanation, reasons.map((reason) => `${reason}.`).join(' ')].flatMap((text) =>
      text ? fit(lead, sentences(text), depth.reasons) : [],
    );
  const weaker = (lead: Lead) => [
    ...fit('  - ', labelled([words(`${lead.confidence}: `, 'faint')], statement(lead.title)), 1),
    ...(isFull ? [...evidence('    ', lead), ...reasoned('    ', lead)] : [at('    ', lead.source)]),
  ];
  const folded = isFull ? Infinity : 0;
  const certainty = [
    words(account.certainty, isSure ? 'strong' : 'doubtful'),
    words(account.tags.length > 0 ? ` (${account.tags.join(', ')})` : ''),
    words(isSure ? ': ' : '. '),
  ];
  const stuck = (most: number) => listed(HEADINGS.stuck, account.stuck, most, stated('  - ', true));
  const titled = (title: string, lines: MarkedPage, isShown: boolean) =>
    listed(title, lines, isShown ? Infinity : 0, (line) => [line]);
  return [
    ...openingLines(account, number, isFull, width),
    ...whereLines(account, isFull, { root, width }),
    [],
    ...fit('', labelled(certainty, elastic(account.sentence, 'strong')), 2),
    ...(cause ? evidence('  ', cause) : []),
    ...listed(isSure ? HEADINGS.chain : HEADINGS.chainToLead, account.chain, depth.chain, stated('  → ', isFull)),
    ...stuck(isSure ? 0 : depth.stuck),
    ...titled(HEADINGS.next, cause?.next ? fit('  ', sentences(cause.next), depth.next) : [], depth.next > 0),
    ...titled(HEADINGS.reasons, cause ? reasoned('  ', cause) : [], depth.reasons > 0),
    ...listed(HEADINGS.alsoIn, cause?.alsoIn ?? [], folded, (source) => [at('  ', source)]),
    ...stuck(isSure ? folded : 0),
    ...listed(HEADINGS.others, account.others, depth.others, weaker),
    ...listed(HEADINGS.facts, account.facts, folded, stated('  - ', true)),
    ...listed(HEADINGS.detail, account.detail, folded, (line) => [[words(`  ${line}`)]]),
    ...listed(HEADINGS.missing, account.missing, depth.missing, (text) => fit('  - ', elastic(text), 1)),
  ];
}

/** The last step matters most where the message is bare, and that is where there is room for it. */
function openingLines({ name, markedMessage, lastStep }: Account, number: string, isFull: boolean, width: number) {
  const room = isFull ? Infinity : OPENING_LINES;
  const title = fitted(number, elastic(name, 'bad'), width, room / 2);
  const lines = [...title, ...fitted('  ', messageOf(markedMessage), width, room - title.length)];
  if (!lastStep || lines.length === room) return lines;
  return [...lines, ...fitted('  Last step: ', elastic(lastStep.text), width, room - lines.length)];
}

/** One line: the failure's place and the first circumstance, and then the others for which there is room. */
function whereLines({ source, circumstances }: Account, isFull: boolean, { root, width }: Layout): MarkedPage {
  const line = source ? [words('  '), placed(root, source)] : [];
  for (const [index, text] of circumstances.entries()) {
    const part = words(`${line.length > 0 ? ' · ' : '  '}${text}`, 'faint');
    const length = [...line, part].reduce((sum, span) => sum + span.text.length, 0);
    if (isFull || index === 0 || length <= width) line.push(part);
  }
  return line.length > 0 ? [line] : [];
}
