import { runName } from '../../run-name';
import { count } from '../../words';
import { placed, quoted, section, words, wrapped, type PageOptions, type MarkedPage, type MarkedSpan } from '../page';
import { inRows, markOf, stripLines } from '../strip';
import type { Excerpt, JobHistory, Pattern, Patterns, RunLabel } from './types';
import {
  failingInWords,
  jobInWords,
  passRateInWords,
  recurrenceInWords,
  startInWords,
  suspectInWords,
} from './wording';

const RUNS_A_LINE = 4;
const MOST_TESTS = 5;

export function patternsPage({ jobs, patterns, notes, skipped }: Patterns, { width, most }: PageOptions): MarkedPage {
  const page = [
    ...section('Jobs', jobs, Infinity, jobLines),
    ...notes.flatMap((note) => [[], [quoted(note, 'doubtful', 600)]]),
    ...section('Failure patterns', patterns, most, (pattern) => patternLines(pattern, most)),
    ...(patterns.length === 0 ? [[], [words('No failure was found in the runs that were read.')]] : []),
    ...section('Not read, or not in full', skipped, most, ({ run, reason }) => [
      [words('  '), quoted(`${run}: ${reason}`, undefined, 600)],
    ]),
  ];
  return wrapped(page.slice(1), width);
}

/** A click opens the run in Prowlog. */
function opening(span: MarkedSpan, run: RunLabel, result?: string): MarkedSpan {
  return { ...span, run: { location: run.location, name: runName({ ...run, result, fallback: run.name }).full } };
}

const runSpans = (run: RunLabel): MarkedSpan[] => [opening(quoted(run.name), run), words(startInWords(run), 'faint')];

function jobLines(history: JobHistory): MarkedPage {
  const { job, runs, failingSince } = history;
  return [
    [words('  '), quoted(jobInWords(job), 'strong'), words(`  ${passRateInWords(history)}`)],
    ...stripLines(
      runs.map((run) => opening(markOf(run.result), run, run.result)),
      '    ',
    ),
    ...(failingSince ? [[words(`    ${failingInWords(history)} `), ...runSpans(failingSince)]] : []),
  ];
}

function patternLines(pattern: Pattern, most: number): MarkedPage {
  const { summary, example, runs, last, byJob, tests, alongside } = pattern;
  const field = (label: string, lines: readonly (readonly MarkedSpan[])[]) =>
    lines.map((spans, index) => [words(`    ${(index === 0 ? label : '').padEnd(9)}`, 'faint'), ...spans]);
  const excerpt = (each: Excerpt, note = '') => [
    [quoted(each.text, 'log')],
    [placed(each.root, each), words(note, 'faint')],
  ];
  const { message, suspect } = example;
  const isItsOwnCause = suspect?.file === message.file && suspect.line === message.line;
  const more = (rest: number) => (rest > 0 ? [[words(`and ${rest} more`, 'faint')]] : []);
  const mostTests = Number.isFinite(most) ? MOST_TESTS : Infinity;
  const names = runs
    .slice(-most)
    .map((run) => [opening(quoted(runName({ ...run, fallback: run.name }).short), run), words('   ')]);
  return [
    [],
    [words(`  ${count(runs.length, 'run')}  `, 'bad'), quoted(summary, 'strong', 420)],
    ...field('Failure', excerpt(message)),
    ...field(
      'Suspect',
      suspect
        ? isItsOwnCause
          ? []
          : excerpt(suspect, `  ${suspectInWords(pattern)}`)
        : [[words('Nothing stands out.', 'faint')]],
    ),
    ...field('Also', [
      ...alongside.slice(0, mostTests).map((text) => [quoted(text)]),
      ...more(alongside.length - mostTests),
    ]),
    ...field('Tests', [...tests.slice(0, mostTests).map((test) => [quoted(test)]), ...more(tests.length - mostTests)]),
    ...field(
      'Jobs',
      byJob.flatMap(({ job, count: runs }) =>
        job === undefined ? [] : [[quoted(job), words(`  ${count(runs, 'run')}`, 'faint')]],
      ),
    ),
    ...field('First', runs.length > 1 ? [runSpans(runs[0])] : []),
    ...field('Last', [runSpans(last)]),
    ...field('Since', [[words(recurrenceInWords(pattern))]]),
    ...field(
      'Runs',
      runs.length > 2 ? [...inRows(names, RUNS_A_LINE).map((row) => row.flat()), ...more(runs.length - most)] : [],
    ),
  ];
}
