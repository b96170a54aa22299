// What a run says, by a key that is the same in every run.
import { isError } from '../../formats/headers/header';
import { specKey } from '../../formats/reports/spec-name';
import { SECOND } from '../../formats/stamp';
import { templateOf } from '../../formats/template';
import { hull, type Interval } from '../../run/clock/instant';
import { courseOf, isOngoing, isOver, windowFor } from '../../evidence/course';
import { isOfPassedTests } from '../../evidence/contrast';
import type { Episode } from '../../evidence/episode';
import { findingsOf, unknownSightingsOf, type Finding, type Sighting } from '../findings';
import { firstLineOf } from '../../evidence/stretches';
import { outcomeOf } from '../../run/failures';
import { perRun, perRunInTurns, type Run } from '../../run/run';
import type { Place, RunFile } from '../../run/run-file';
import { siteOf, type TemplateCount } from '../../scan/templates';
import { testsOf } from '../../run/tests';
import { flatMapping, mapping, type Work } from '../../turns';
import { isLog, type Templates } from './templates';
import type { Difference } from './types';

/** The records of one file that say one thing. */
export interface Message extends Place {
  readonly key: string;
  readonly source: RunFile;
  readonly text: string;
  readonly count: number;
  readonly kind: Difference['kind'];
  readonly period: Interval | undefined;
  /** A spread of its lines, where more than the first are known. */
  readonly lines?: readonly number[];
  readonly finding?: Finding | undefined;
  /** It comes and goes by chance, so it is never a difference. */
  readonly isChance: boolean;
  /** A finding of a run that did not pass, which nothing shows to have recovered. */
  readonly isUnresolved?: boolean;
}

const START_UP = 10 * SECOND;
const SOUNDS_BAD =
  /\b(?:fail(?:ed|ing|ure)?|error|unable|cannot|can't|could not|timed out|refused|denied|panic|fatal|killed|lost)\b/i;
// How a test runner reports a failure, which the user knows of already.
const VERDICT =
  /^\W*(?:(?:FAIL(?:ED)?|PASS(?:ED)?|SUCCESS|PANICKED|TIMEDOUT)\b|Ran \d+ of \d+|Summarizing \d+ Failure|Test Suite (?:Failed|Passed)|Ginkgo ran|ok\s|EXIT_VALUE|\+ exit|[\d.]+ seconds)/;

export const soundsBad = (text: string) => SOUNDS_BAD.test(text);

/** A broad signature, such as "Reconciler error", says little itself, so the words around it decide. */
export function keyOf({ signature, stretches: [{ source, complaint }] }: Episode): string {
  const { subject, sentence, range } = complaint;
  const isWrapper =
    signature?.broad && subject === undefined && isLog(source) && !isFailureReport({ source, line: range.line });
  return !signature || isWrapper ? templateOf(sentence) : `${signature.id} ${templateOf(subject ?? '')}`;
}

/**
 * Whether it was said only as its program started, when the order of things is a race. What sounds bad even then
 * counts, unless the other run logged from the same line of source.
 */
export function isRace(run: Run, message: Message, otherSites: ReadonlySet<string>): boolean {
  const { source, period, finding, kind, text, line } = message;
  const span = isLog(source) && !source.scan.structure.report ? run.reader(source).span : undefined;
  if (!span || !period || period.to - span.from >= START_UP || span.to - period.to < START_UP / 2) return false;
  if (finding && !finding.signature.broad) return false;
  return (
    (kind !== 'error' && !soundsBad(text)) ||
    otherSites.has(siteOf(run.reader(source).recordAt(line)?.text ?? '') ?? '')
  );
}

/** Findings, and the warnings and errors that no signature knows. */
export const problemsOf = perRunInTurns((run): Work<Message[]> => {
  const unknown = unknownSightingsOf(run).filter(({ source }) => isLog(source));
  return mapping([...findingsOf(run), ...unknown], (sighting: Sighting | Finding) => {
    const { file, line, source, sentence: text, severity, count, period, episodes } = sighting;
    const finding = 'level' in sighting ? sighting : undefined;
    const role = finding?.signature.role === 'noise' ? undefined : finding?.signature.role;
    const kind = role ?? (isError(severity) ? 'error' : 'warning');
    const courses = episodes
      .filter((each) => !isOfPassedTests(each))
      .map((each) => courseOf(run, each, windowFor(run, each)));
    const isChance = finding
      ? !role || (finding.signature.transient === true && !courses.some(isOngoing))
      : VERDICT.test(text);
    const isUnresolved = finding !== undefined && outcomeOf(run).verdict !== 'passed' && !courses.every(isOver);
    const lines = episodes.map(({ stretches }) => firstLineOf(stretches[0]));
    return {
      key: keyOf(episodes[0]),
      file,
      line,
      lines: [line, ...lines],
      source,
      text,
      count,
      kind,
      period,
      finding,
      isChance,
      isUnresolved,
    };
  });
});

/** A dump shows how an object ended. Conditions that a signature explains are findings already. */
export const unhealthyIn = perRun((run): Message[] =>
  run.files.flatMap((source) =>
    (source.scan.structure.dumps ?? []).flatMap(({ kind, name, conditions, line: from, endLine }) => {
      const isExplained = source.scan.complaints.some(
        ({ signature, range }) => signature !== undefined && from <= range.line && range.line <= endLine,
      );
      return conditions
        .filter(({ healthy }) => !healthy)
        .map(({ type, status, reason, message, line }) => ({
          key: `${kind} ${type} ${status} ${reason ?? ''}`,
          file: source.name,
          line,
          source,
          text: [`${kind} ${name}`, `${type} is ${status}`, reason, message].filter(Boolean).join(': '),
          count: 1,
          kind: 'warning' as const,
          period: undefined,
          isChance: isExplained,
        }));
    }),
  ),
);

/** The records below warning level. */
export function remarksOf(run: Run, templates: Templates): Work<Message[]> {
  const titles = new Set(testsOf(run).map(({ name }) => specKey(name)));
  return flatMapping(templates, ([source, counted]) => {
    const findingLines = new Set(source.scan.hits.lines.map(Math.abs));
    const isReport = ({ line, sentence }: TemplateCount) =>
      isFailureReport({ source, line }) || VERDICT.test(sentence) || titles.has(specKey(sentence));
    return counted.templates.map((each) => {
      const { template: key, line, sentence: text, count, first, last } = each;
      const period = hull([first, last].flatMap((stamp) => run.clock.of(source).instantOf(stamp, line)?.time ?? []));
      const isChance = findingLines.has(line) || isReport(each);
      return { key, file: source.name, line, source, text, count, kind: 'info' as const, period, isChance };
    });
  });
}

/** From a failure's message on, a test's output is its stack and the runner's own words. */
export function isFailureReport({ source, line }: Pick<Message, 'source' | 'line'>): boolean {
  return (source.scan.structure.report?.specs ?? []).some(({ failures, endLine }) => {
    const from = failures.at(-1)?.line;
    return from !== undefined && from <= line && line <= endLine;
  });
}
