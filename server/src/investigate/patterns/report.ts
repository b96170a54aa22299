import { count } from '../../words';
import { bullets, fenced, inlineCode, plainText, webLink } from '../report/markdown';
import { maskSecrets } from '../../secrets/mask';
import type { RunResult } from '../run-source';
import type { Excerpt, JobHistory, Pattern, Patterns, RunLabel } from './types';
import {
  failingInWords,
  jobInWords,
  passRateInWords,
  recurrenceInWords,
  startInWords,
  suspectInWords,
} from './wording';

const MARKS: Record<RunResult, string> = { passed: '🟩', failed: '❌', aborted: '⬛', running: '⬜', unknown: '❔' };
// These keep a report within the 65,536 characters of an issue.
const MOST_PATTERNS = 10;
const MOST_LISTED = 8;
const MOST_MARKS = 100;
const LONGEST_EXCERPT = 800;

type Mask = (text: string) => string;

/** Markdown under the headings of Kubernetes' form for a flaking test. */
export function patternsReport(
  { jobs, patterns, notes, skipped }: Patterns,
  options: { maskSecrets?: boolean } = {},
): string {
  const mask: Mask = options.maskSecrets === false ? (text) => text : maskSecrets;
  const tests = [...new Set(patterns.flatMap((pattern) => pattern.tests))];
  const since = jobs.flatMap((history) => {
    const { job, failingSince } = history;
    return failingSince
      ? [`${plainText(jobInWords(job))}: ${failingInWords(history).toLowerCase()} ${runLink(failingSince)}`]
      : [];
  });
  const unlisted = patterns.length - MOST_PATTERNS;
  const parts = [
    '### Which jobs are failing?',
    list(jobs.map(jobLine)),
    ...notes.map((note) => plainText(mask(note), 600)),
    '### Which tests are failing?',
    list(tests.map((test) => inlineCode(mask(test)))) || 'No test reported a failure.',
    '### Since when has it been failing?',
    list(since) ||
      'No job is known to have failed since its last pass. Each pattern below gives its first and last run.',
    '### Reason for failure (if possible)',
    ...patterns.slice(0, MOST_PATTERNS).flatMap((pattern, index) => patternParts(pattern, index, mask)),
    patterns.length === 0 && 'No failure was found in the runs that were read.',
    unlisted > 0 && `And ${count(unlisted, 'rarer pattern')}.`,
    skipped.length > 0 && '### Not read, or not in full',
    list(skipped.map(({ run, reason }) => plainText(mask(`${run}: ${reason}`), 300))),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

function list(items: readonly string[]): string {
  const rest = items.length > MOST_LISTED ? [`and ${items.length - MOST_LISTED} more`] : [];
  return bullets([...items.slice(0, MOST_LISTED), ...rest]);
}

const runLink = (run: RunLabel) => `${webLink(plainText(run.name), run.url)}${startInWords(run)}`;

function jobLine(history: JobHistory): string {
  const strip = history.runs.slice(-MOST_MARKS).map(({ result }) => MARKS[result]);
  return `${plainText(jobInWords(history.job))}: ${passRateInWords(history)}. Oldest first: ${strip.join('')}`;
}

function patternParts(pattern: Pattern, index: number, mask: Mask): string[] {
  const { summary, example, runs, last, byJob, tests, alongside } = pattern;
  const excerpt = (label: string, each: Excerpt | undefined) =>
    each
      ? [
          `${label}, in ${inlineCode(mask(`${each.file}:${each.line}`))}:`,
          fenced(mask(each.text).slice(0, LONGEST_EXCERPT)),
        ]
      : [];
  const jobs = byJob.flatMap(({ job, count: runs }) => (job === undefined ? [] : [`${plainText(job)} (${runs})`]));
  const facts = [
    jobs.length > 0 && `Jobs: ${jobs.slice(0, MOST_LISTED).join(', ')}`,
    runs.length > 1 && `First: ${runLink(runs[0])}`,
    `Last: ${runLink(last)}, ${recurrenceInWords(pattern)}`,
    ...alongside.map((text) => `Also in each run: ${inlineCode(text)}`),
    ...tests.map((test) => `Test: ${inlineCode(mask(test))}`),
  ];
  return [
    `#### ${index + 1}. ${plainText(summary)} (${count(runs.length, 'run')})`,
    list(facts.filter((fact) => fact !== false)),
    ...excerpt('The failure in one of the runs', example.message),
    ...excerpt(`Its leading suspect, ${suspectInWords(pattern)}`, example.suspect),
  ];
}
