// A row of results, oldest first, in a text page.
import type { TestResult } from '../protocol/history';
import { words, type Look, type MarkedPage, type MarkedSpan } from './page';

// The shapes tell results apart where there is no colour.
const MARKS: Record<TestResult, readonly [string, Look]> = {
  passed: ['✓', 'good'],
  failed: ['✗', 'alarm'],
  flaked: ['~', 'doubtful'],
  absent: ['·', 'faint'],
  aborted: ['-', 'faint'],
  running: ['…', 'faint'],
  unknown: ['?', 'doubtful'],
};
const MARKS_A_LINE = 50;

export const markOf = (result: TestResult) => words(...MARKS[result]);

export function inRows<T>(items: readonly T[], length: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / length) }, (_, row) =>
    items.slice(row * length, (row + 1) * length),
  );
}

export function stripLines(marks: readonly MarkedSpan[], indent: string): MarkedPage {
  return inRows(marks, MARKS_A_LINE).map((row, index, rows) => [
    words(indent),
    ...row,
    words(index === rows.length - 1 ? '  ← latest' : '', 'faint'),
  ]);
}
