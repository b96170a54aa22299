// The summary that gotestsum prints last: each failed test's log again, or for the first time in a quiet format.
import { SECOND } from '../stamp';
import type { LineRange, Spec, TestReport } from '../structure';
import { withoutFailedParents } from './go-parents';
import { GoTest } from './go-test-case';
import type { Line } from './line';

export const GOTESTSUM_OPENING = String.raw`=== (?:FAIL: |SKIP: |Failed *$|Skipped *$|Errors *$)|DONE (?:\d+ runs, )?\d+ tests`;
const LANDMARK = new RegExp(GOTESTSUM_OPENING, 'my');
const HEADING = /^=== FAIL: (\S+) (\S*)(?: \(re-run (\d+)\))?(?: \((?:([\d.]+)s|unknown)\))?$/;
const DONE = /^DONE (?:(\d+) runs, )?/;
/** Whatever it is given, gotestsum passes on. Past this many lines that are not a test's, the summary was cut off. */
const MOST_STRAY_LINES = 2000;

interface Listed {
  readonly test: GoTest;
  readonly inPackage: string;
  readonly run: number;
}

export class GotestsumSummary {
  verdict: TestReport['verdict'];
  private readonly specs: Spec[] = [];
  private listed: Listed[] = [];
  private current: GoTest | undefined;
  private headingLine: number | undefined;
  private hasRerun = false;

  get isReading(): boolean {
    return this.headingLine !== undefined;
  }

  /** False if the line is no part of a summary. */
  takes(line: Line): boolean {
    if (line.format === 'plain' && line.opensWith(LANDMARK)) this.addLandmark(line);
    else if (this.headingLine === undefined) return false;
    else if (line.indent === 0 && line.number - this.headingLine > MOST_STRAY_LINES) this.end(1);
    else this.current?.add(line);
    return true;
  }

  private addLandmark(line: Line): void {
    const { text, number } = line;
    const done = DONE.exec(text);
    [this.current, this.headingLine] = [undefined, number];
    if (done) {
      const runs = Number(done[1] ?? 1);
      const isWhole = this.listed.length > 0;
      const hasFailed = this.end(runs).some(({ status }) => status === 'failed');
      const passed = runs > 1 && isWhole ? !hasFailed : !/ (?:failure|error)s?\b/.test(text);
      // The count is also printed before each rerun, and then only the last one holds.
      if (this.verdict?.passed !== false || runs > 1) this.verdict = { passed, line: number, text };
      this.hasRerun ||= runs > 1 && isWhole;
      return;
    }
    const [, inPackage = text === '=== Errors' ? '' : undefined, name = '', run = 0, seconds] =
      HEADING.exec(text) ?? [];
    if (inPackage === undefined) return;
    this.current = new GoTest(name || inPackage, line);
    this.current.end(line, 'FAIL', seconds === undefined ? undefined : Number(seconds) * SECOND);
    this.listed.push({ test: this.current, inPackage, run: Number(run) });
  }

  /** A test that is not listed for the last run passed in one before it. */
  private end(runs: number): Spec[] {
    const keyOf = ({ inPackage, test }: Listed) => `${inPackage} ${test.name}`;
    const lastRuns = new Map(this.listed.map((each) => [keyOf(each), each.run]));
    const firstRuns = this.listed.filter(({ run }) => run === 0);
    const specs = firstRuns.flatMap((each): Spec[] => {
      const spec = each.test.toSpec();
      const isPackage = each.test.name === each.inPackage;
      if (isPackage && spec.failures[0]?.isUnprinted && firstRuns.length > 1) return [];
      return [!isPackage && (lastRuns.get(keyOf(each)) ?? 0) < runs - 1 ? { ...spec, status: 'flaked' } : spec];
    });
    const leaves = withoutFailedParents(specs);
    for (const spec of leaves) this.specs.push(spec);
    [this.listed, this.current, this.headingLine] = [[], undefined, undefined];
    return leaves;
  }

  /** Whether its verdict overrules the failures that were printed on the way. */
  get isLastWord(): boolean {
    return this.hasRerun;
  }

  /** Each test once, and the ranges of the summary that only repeat what `printed` holds. */
  mergedWith(printed: readonly Spec[]): { specs: Spec[]; reprints: LineRange[] } {
    this.end(1);
    const listed = new Map(this.specs.map((spec) => [spec.name, spec]));
    const names = new Set(printed.filter(({ status }) => status !== 'passed').map(({ name }) => name));
    const seen = new Set<string>();
    const merged = printed.flatMap((spec): Spec[] => {
      const summary = spec.status === 'passed' ? undefined : listed.get(spec.name);
      if (!summary) return [spec];
      if (this.hasRerun && seen.has(spec.name)) return [];
      seen.add(spec.name);
      // Parallel tests mix their lines as they run, and the summary sorts them out.
      const isTold = spec.failures[0] !== undefined && !spec.failures[0].isUnprinted;
      const { line, endLine } = isTold ? summary : spec;
      return [{ ...(isTold ? spec : summary), status: summary.status, repeats: [{ line, endLine }] }];
    });
    return {
      specs: [...merged, ...this.specs.filter(({ name }) => !names.has(name))],
      reprints: merged.flatMap((spec) => (listed.has(spec.name) ? (spec.repeats ?? []) : [])),
    };
  }
}
