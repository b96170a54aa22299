// Finds test output in any log. Most logs have none, so this does next to nothing until a line opens some.
import { HarnessLog } from '../harness/harness-log';
import { endOfMatch } from '../headers/header';
import { parseJson, textAt } from '../json-value';
import { mergedRanges } from '../ranges';
import type { RecordCursor } from '../records';
import type { Spec, Structure, StructureReader, TestReport } from '../structure';
import { parseTime } from '../times';
import { mergeAttempts } from './attempts';
import { failureSpans } from './failure';
import { GINKGO_OPENING } from './ginkgo-landmarks';
import { GinkgoLog } from './ginkgo-log';
import { GO_TEST_OPENING, GoTestLog } from './go-test';
import { GOTESTSUM_OPENING, GotestsumSummary } from './gotestsum';
import { Line, visitQuotedLines } from './line';

const OPENING = new RegExp(`${GINKGO_OPENING}|${GO_TEST_OPENING}|${GOTESTSUM_OPENING}`, 'my');
const GO_TEST_EVENT = /\{"(?:Time":"[^"\n]+","|ImportPath":"[^"\n]+",")?Action":"/y;

/** The text of one `go test`, or of one package where `-json` mixes several. */
class TestOutput {
  readonly goTest = new GoTestLog();
  readonly ginkgo = new GinkgoLog((passed) => this.goTest.suiteEnded(passed));
  /** `-json` cuts long lines. */
  unfinishedLine = '';

  get isReading(): boolean {
    return this.ginkgo.isReading || this.goTest.isReading;
  }

  add(line: Line): void {
    if (!this.ginkgo.holds(line)) this.goTest.add(line);
    this.ginkgo.add(line);
  }
}

export class TestLogReader implements StructureReader {
  private readonly text = new TestOutput();
  private readonly packages = new Map<string, TestOutput>();
  private readonly summary = new GotestsumSummary();
  private readonly harness = new HarnessLog();
  private readonly line = new Line();
  private building = '';
  private isReading = false;
  private hasReadTests = false;
  private hasTestsAbove = false;

  record(record: RecordCursor): void {
    const { format } = record;
    this.harness.record(record);
    // ci-operator's summary repeats the end of a step's output, from the middle of a test.
    if (!this.harness.isInClosingSummary) this.hasTestsAbove = this.hasReadTests;
    else if (this.hasTestsAbove) return;
    if (format === 'json' && endOfMatch(GO_TEST_EVENT, record.chunk.text, record.messageStart) >= 0) {
      this.addEvent(record);
      return;
    }
    if (!this.isReading && format !== 'ginkgo') {
      if (format !== 'plain' || endOfMatch(OPENING, record.chunk.text, record.messageStart) < 0) return;
    }
    for (let index = 0; index < record.lineCount; index++) {
      const line = this.line.moveTo(record, index);
      if (this.text.ginkgo.holds(line) || !this.summary.takes(line)) this.text.add(line);
    }
    this.isReading = this.text.isReading || this.summary.isReading;
    this.hasReadTests = true;
  }

  private addEvent(record: RecordCursor): void {
    const event = parseJson(record.text);
    const [printed, test] = [textAt(event, 'Output'), textAt(event, 'Test')];
    if (printed === undefined) return;
    // A build's output is filed under the import that failed, and opens with the package that needs it.
    const built = textAt(event, 'ImportPath');
    if (built !== undefined) this.building = /^# ([^\s[]+)/.exec(printed)?.[1] ?? this.building;
    const name = textAt(event, 'Package') ?? this.building;
    const output = this.packages.get(name) ?? new TestOutput();
    this.packages.set(name, output);
    const text = output.unfinishedLine + printed;
    output.unfinishedLine = text.endsWith('\n') ? '' : text.slice(0, 4096);
    if (output.unfinishedLine !== '') return;
    if (test !== undefined) output.goTest.select(test);
    const stamp = parseTime(textAt(event, 'Time') ?? '');
    visitQuotedLines(
      text,
      () => record.line,
      (line) => {
        if (line.format !== 'ginkgo' || line.stamp === undefined) line.stamp = stamp ?? line.stamp;
        output.add(line);
      },
    );
  }

  /** Complete once `finish` has run. */
  get ginkgoLogs(): GinkgoLog[] {
    return this.outputs.map((output) => output.ginkgo);
  }

  private get outputs(): TestOutput[] {
    return [this.text, ...this.packages.values()];
  }

  finish(): Structure {
    const ginkgo = this.ginkgoLogs;
    const goTest = this.outputs.map((output) => output.goTest);
    for (const log of [...ginkgo, ...goTest]) log.finish();
    // openshift-tests runs each attempt of a spec as a suite of its own.
    const keyOf = ({ name, failures }: Spec) => `${name} ${failures[0]?.location ?? ''}`;
    const ginkgoSpecs = ginkgo.flatMap((log) => mergeAttempts(log.specs, { keyOf, isRetry: () => false }));
    // A test that was running a suite when the output ended is unfinished only as its spec is.
    const isCutInSuite = ginkgoSpecs.length > 0;
    const printed = goTest.flatMap((log) => log.specs).filter((spec) => !isCutInSuite || spec.status !== 'unfinished');
    const { specs: goSpecs, reprints } = this.summary.mergedWith(printed);
    const verdicts = [...ginkgo, ...(this.summary.isLastWord ? [] : goTest), this.summary].flatMap(
      (log) => log.verdict ?? [],
    );
    const unendedSuite = ginkgo.find((log) => log.unendedSuite !== undefined)?.unendedSuite;
    const ofHarness = this.harness.finish();
    const nonEvents = mergedRanges([
      ...(ofHarness.nonEvents ?? []),
      ...ginkgo.flatMap((log) => log.nonEvents),
      ...reprints,
    ]);
    const structure = { ...ofHarness, ...(nonEvents.length > 0 && { nonEvents }) };
    const specs = [...ginkgoSpecs, ...goSpecs].sort((a, b) => a.line - b.line);
    if (specs.length === 0 && verdicts.length === 0 && unendedSuite === undefined) return structure;
    const report: TestReport = {
      kind: isCutInSuite || unendedSuite !== undefined || ginkgo.some((log) => log.verdict) ? 'ginkgo' : 'go-test',
      specs,
      verdict: verdicts.find((verdict) => !verdict.passed) ?? verdicts.at(-1),
      unendedSuite,
      startedAt: ginkgo.find((log) => log.startedAt !== undefined)?.startedAt,
    };
    const spans = [...ginkgo.flatMap((log) => log.spans), ...failureSpans(goSpecs.flatMap((spec) => spec.failures))];
    return { ...structure, report, spans: spans.sort((a, b) => a.line - b.line) };
  }
}
