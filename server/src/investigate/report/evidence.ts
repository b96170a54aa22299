// The parts of a report that tell of one failure. They say what the page says, in its order.
import { HEADINGS, type Account, type Lead, type Source, type Statement } from '../../protocol/answer';
import type { Failure } from '../../run/failures';
import { sourceFileOf, webPageOf } from '../sources/locate';
import { bullets, folded, inlineCode, plainText, prose, webLink } from './markdown';
import { maskedFailure, passageOf } from './masked-account';
import { projectOf } from './project';
import type { Quoter } from './quoter';

const MOST_RECORD_LINES = 8;
const MOST_LISTED = 8;

/** The failure's own text, then where it happened: its step, its last `STEP:` and its line of code. */
export function failureParagraphs(quoter: Quoter, original: Failure): string[] {
  const failure = maskedFailure(quoter, original);
  const { step, lastStep, test, isWholeRun, line, location } = failure;
  // The line of code has an item of its own.
  const text = (failure.detail || failure.message).split('\n').filter((each) => each.trim() !== `at ${location ?? ''}`);
  return [
    ...quoter.said(text.join('\n'), passageOf(failure)),
    bullets([
      ...(!isWholeRun ? [`Reported at ${quoter.link({ ...failure, endLine: Math.max(line, failure.endLine) })}`] : []),
      ...(step && step.name !== test?.name ? [`Failed step: ${inlineCode(step.name)}`] : []),
      ...(lastStep ? [`Last step: ${inlineCode(lastStep.text)}`] : []),
      ...(location ? [`Raised at ${frameLink(quoter, location)}`] : []),
    ]),
  ];
}

/** A link only where the tested commit is known: on another, the line's number would point at other code. */
function frameLink(quoter: Quoter, location: string): string {
  const [, path = '', line] = /^(.+):(\d+)$/.exec(location) ?? [];
  const source = sourceFileOf(path, quoter.run.job);
  if (!source) return inlineCode(location);
  const inRepository = source.repo === projectOf(quoter.run) ? source.path : `${source.repo}/${source.path}`;
  return webLink(inlineCode(`${inRepository}:${line}`), source.ref && quoter.url(webPageOf(source, Number(line))));
}

const sourceLink = (quoter: Quoter, source: Source) => quoter.link(source, source.label);

export const linkedStatement = (quoter: Quoter, { text, source }: Statement) =>
  `${plainText(text, 400)} (${sourceLink(quoter, source)})`;

/** The lines as the file has them where a person can read those, and otherwise what they say. */
function evidenceOf(quoter: Quoter, { source, quote, title }: Lead): string[] {
  const { file, line } = source;
  const reader = quoter.run.readerOf(file);
  const structure = reader?.file.scan.structure;
  if (structure?.report && structure.isDocument) {
    return [...quoter.said(quote ? quote.before + quote.words + quote.after : title, source), quoter.link(source)];
  }
  // In a dump a "record" is no unit of meaning, but a condition is.
  const record = structure?.isDocument ? undefined : reader?.recordAt(line);
  const span = record ? undefined : structure?.spans?.findLast((each) => each.line <= line && line <= each.endLine);
  const isShort = span && span.endLine - span.line < MOST_RECORD_LINES;
  const lines = isShort ? span : { line, endLine: record ? record.line + record.lineCount - 1 : line };
  return [quoter.quote({ file, line: lines.line, endLine: lines.endLine }, MOST_RECORD_LINES, quote?.words)];
}

const reasoning = ({ explanation, reasons }: Lead) => [
  explanation ? prose(explanation) : '',
  bullets(reasons.map((reason) => plainText(reason))),
];

const titled = (title: string, body: string) => (body ? [`**${title}**`, body] : []);

/** The cause with its confidence, the quoted line, the chain and what to do next. The rest is folded away. */
export function causeParagraphs(quoter: Quoter, account: Account, { isWholeRun }: Failure): string[] {
  const { cause, isSure, certainty, tags, sentence, chain, stuck, others, source } = account;
  const statements = (list: readonly Statement[]) =>
    list.slice(0, MOST_LISTED).map((said) => linkedStatement(quoter, said));
  const isQuotedAbove = !isWholeRun && cause?.source.file === source?.file && cause?.source.line === source?.line;
  const weaker = others.flatMap((lead) => [
    `**${lead.confidence === 'likely' ? 'Likely' : 'Possible'}:** ${plainText(lead.title)}`,
    ...evidenceOf(quoter, lead),
  ]);
  return [
    `**${certainty}${tags.length > 0 ? ` (${tags.join(', ')})` : ''}${isSure ? ':' : '.'}** ${plainText(sentence)}`,
    ...(cause && !isQuotedAbove ? evidenceOf(quoter, cause) : []),
    ...titled(
      isSure ? HEADINGS.chain : HEADINGS.chainToLead,
      statements(chain)
        .map((link, at) => `${at + 1}. ${link}`)
        .join('\n'),
    ),
    ...titled(HEADINGS.stuck, bullets(statements(stuck))),
    ...titled(HEADINGS.next, cause?.next ? prose(cause.next) : ''),
    ...folded(HEADINGS.reasons, cause ? reasoning(cause) : []),
    ...folded(HEADINGS.others, weaker),
  ];
}
