// What a run says, by a key that is the same in every run.
import { isError } from '../../formats/headers/header';
import { specKey } from '../../formats/reports/spec-name';
import { SECOND } from '../../formats/stamp';
import { templateOf } from '../../formats/template';
import { hull, type Interval } from '../../run/clock/instant';
import { evidenceOf, findingsOf, type Evidence, type Finding } from '../../run/findings';
import { hasLasted } from '../../run/persistence';
import { perRun, type Run } from '../../run/run';
import type { Place, RunFile } from '../../run/run-file';
import { siteOf, type TemplateCount } from '../../run/scan/templates';
import { testsOf } from '../../run/tests';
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
}

const START_UP = 10 * SECOND;
const SOUNDS_BAD =
  /\b(?:fail(?:ed|ing|ure)?|error|unable|cannot|can't|could not|timed out|refused|denied|panic|fatal|killed|lost)\b/i;
// How a test runner reports a failure, which the user knows of already.
const VERDICT =
  /^\W*(?:(?:FAIL(?:ED)?|PASS(?:ED)?|SUCCESS|PANICKED|TIMEDOUT)\b|Ran \d+ of \d+|Summarizing \d+ Failure|Test Suite (?:Failed|Passed)|Ginkgo ran|ok\s|EXIT_VALUE|\+ exit|[\d.]+ seconds)/;

export const soundsBad = (text: string) => SOUNDS_BAD.test(text);

/** A broad signature, such as "Reconciler error", says little itself, so the words around it decide. */
export function keyOf(evidence: Evidence): string {
  const { signature, group, source } = evidence;
  const isWrapper = signature?.broad && group.subject === undefined && isLog(source) && !isFailureReport(evidence);
  return !signature || isWrapper ? templateOf(group.sentence) : `${signature.id} ${templateOf(group.subject ?? '')}`;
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
export const problemsOf = perRun((run): Message[] => {
  const unknown = evidenceOf(run).filter(({ signature, source }) => !signature && isLog(source));
  return [...findingsOf(run), ...unknown].map((evidence: Evidence | Finding) => {
    const { file, line, source, group, signature, period } = evidence;
    const finding = 'level' in evidence ? evidence : undefined;
    const role = signature?.role === 'noise' ? undefined : signature?.role;
    const kind = role ?? (isError(group.severity) ? 'error' : 'warning');
    const isChance = signature
      ? !role || (signature.transient === true && !hasLasted(run, evidence))
      : VERDICT.test(group.sentence);
    const lines = group.hits.map((hit) => hit.line);
    return {
      key: keyOf(evidence),
      file,
      line,
      lines,
      source,
      text: group.sentence,
      count: group.count,
      kind,
      period,
      finding,
      isChance,
    };
  });
});

/** A dump shows how an object ended. Conditions that a signature explains are findings already. */
export const unhealthyIn = perRun((run): Message[] =>
  run.files.flatMap((source) =>
    (source.scan.structure.dumps ?? []).flatMap(({ kind, name, conditions, line: from, endLine }) => {
      const isExplained = source.scan.groups.some(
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
export function remarksOf(run: Run, templates: Templates): Message[] {
  const titles = new Set(testsOf(run).map(({ name }) => specKey(name)));
  return [...templates].flatMap(([source, counted]) => {
    const findingLines = new Set(source.scan.groups.flatMap(({ hits }) => hits.map(({ line }) => line)));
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
