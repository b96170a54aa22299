// The parts of a report that quote the run.
import { posix } from 'node:path';
import type { Failure } from '../../run/failures';
import type { Run } from '../../run/run';
import { byPlace, type Place } from '../../run/run-file';
import type { ChainLink, Diagnosis, Suspect } from '../why/types';
import { bullets, fenced, inlineCode, plainText } from './markdown';
import type { Passage, Quoter } from './quoter';

const MOST_SUSPECTS = 3;
const MOST_RECORD_LINES = 8;
const MOST_PINNED_LINES = 40;
const LONGEST_MESSAGE = 2000;

export function failureParagraphs(quoter: Quoter, failure: Failure): string[] {
  const { lastStep, location, isWholeRun, line } = failure;
  const message = quoter.text(failure.detail, failure);
  return [
    isWholeRun && line === 1 ? '' : quoter.link(failure),
    fenced(message.length > LONGEST_MESSAGE ? `${message.slice(0, LONGEST_MESSAGE)} …` : message),
    bullets([
      ...(lastStep ? [`Last step: ${inlineCode(quoter.text(lastStep.text, lastStep))}`] : []),
      ...(location ? [`Raised at ${inlineCode(quoter.text(location))}`] : []),
    ]),
  ];
}

export const linkedFact = (quoter: Quoter, fact: ChainLink) =>
  `${plainText(quoter.text(fact.text, fact), 300)} (${quoter.link(fact, posix.basename(fact.file))})`;

function suspectParagraphs(run: Run, quoter: Quoter, suspect: Suspect, rank: number): string[] {
  const { file, line, title, explanation, reasons, chain } = suspect;
  const words = (text: string) => plainText(quoter.text(text, suspect));
  const reader = run.readerOf(file);
  // In a dump a "record" is no unit of meaning.
  const record = reader?.file.scan.structure.isDocument ? undefined : reader?.recordAt(line);
  const endLine = record ? record.line + record.lineCount - 1 : line;
  const span = run.file(file)?.scan.structure.spans?.findLast((each) => each.line <= line && line <= each.endLine);
  const isShort = span && !record && span.endLine - span.line < MOST_RECORD_LINES;
  const isFirst = rank === 1;
  return [
    `**Suspect ${rank}: ${words(title)}**`,
    isFirst && explanation ? words(explanation) : '',
    quoter.quote(
      isShort ? { file, line: span.line, endLine: span.endLine } : { file, line, endLine },
      MOST_RECORD_LINES,
    ),
    `Why: ${words(reasons.join('. '))}.`,
    ...(isFirst && chain.length > 0
      ? ['From the failure to this:', chain.map((link, at) => `${at + 1}. ${linkedFact(quoter, link)}`).join('\n')]
      : []),
  ];
}

export function suspectsParagraphs(run: Run, quoter: Quoter, { suspects }: Diagnosis): string[] {
  if (suspects.length === 0) return ['Nothing in the artifacts points to a cause.'];
  const [first = [], ...others] = suspects
    .slice(0, MOST_SUSPECTS)
    .map((suspect, index) => suspectParagraphs(run, quoter, suspect, index + 1));
  return others.length > 0
    ? [...first, '<details><summary>Other suspects</summary>', ...others.flat(), '</details>']
    : first;
}

/** Adjacent lines are quoted together. */
export function pinnedParagraphs(run: Run, quoter: Quoter, pins: readonly Place[]): string[] {
  const passages: (Passage & { endLine: number })[] = [];
  for (const { file, line } of pins.filter((pin) => run.file(pin.file)).sort(byPlace)) {
    const last = passages.at(-1);
    if (last?.file === file && line <= last.endLine + 1 && line - last.line < MOST_PINNED_LINES) last.endLine = line;
    else passages.push({ file, line, endLine: line });
  }
  return passages.map((passage) => quoter.quote(passage, MOST_PINNED_LINES));
}
