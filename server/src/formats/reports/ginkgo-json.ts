// The report that `ginkgo --json-report` writes.
import { withoutInvisibles } from '../invisible';
import type { Value } from '../dumps/value';
import type { Spec, Structure, TestFailure, TestReport } from '../structure';
import { mergeAttempts } from './attempts';
import { documentSpans } from './document-spans';
import { failureOf } from './failure';
import { programFrame } from './go-stack';
import { REPORT_LIMITS } from './limits';
import { visitQuotedLines } from './line';
import { specName } from './spec-name';
import { SpecOutput } from './spec-output';
import { byStamp } from './spec-times';

export const isGinkgoJson = (opening: string) => /^\s*\[\s*\{\s*"SuitePath"\s*:/.test(opening);

const texts = (list: Value) => list.items.flatMap((item) => item.text ?? []);

function nameOf(report: Value): string {
  const node = report.get('LeafNodeType').text ?? 'It';
  const labels = [...report.get('ContainerHierarchyLabels').items, report.get('LeafNodeLabels')].flatMap(texts);
  const words = [`[${node}]`, ...texts(report.get('ContainerHierarchyTexts')), report.get('LeafNodeText').text ?? ''];
  return specName(`${words.join(' ')} ${labels.length > 0 ? `[${[...new Set(labels)].join(', ')}]` : ''}`);
}

function readFailure(failure: Value): TestFailure {
  const [message, place] = [failure.get('Message'), failure.get('Location')];
  const file = place.get('FileName').text;
  const panic = failure.get('ForwardedPanic').text;
  const stack = panic ? (place.get('FullStackTrace').text?.split('\n') ?? []) : [];
  return failureOf({
    ...message.range,
    lines: `${message.text ?? ''}\n${panic ?? ''}`
      .split('\n', REPORT_LIMITS.bodyLines)
      .map((text) => ({ text, line: message.line })),
    stamp: failure.get('TimelineLocation', 'Time').stamp,
    node: failure.get('FailureNodeType').text,
    location: stack.map(programFrame).find(Boolean) ?? (file && `${file}:${place.get('LineNumber').text ?? ''}`),
  });
}

function failuresOf(report: Value): TestFailure[] {
  const first = report.get('Failure');
  const later = [first.get('AdditionalFailure'), ...report.get('AdditionalFailures').items];
  return [first, ...later.map((each) => each.get('Failure'))]
    .filter((failure) => failure.get('Message').text !== undefined)
    .map(readFailure)
    .sort(byStamp);
}

function outputOf(report: Value): SpecOutput {
  const output = new SpecOutput();
  for (const event of report.get('SpecEvents').items) {
    if (event.get('SpecEventType').text !== 'By') continue;
    const [message, stamp] = [event.get('Message'), event.get('TimelineLocation', 'Time').stamp];
    output.addStep({
      text: withoutInvisibles(message.text ?? ''),
      line: message.text ? message.line : event.line,
      stamp,
    });
  }
  // Before 2.5 the steps are only in here.
  const written = report.get('CapturedGinkgoWriterOutput');
  const failedAt = Number(report.get('Failure', 'TimelineLocation', 'Offset').text ?? Infinity);
  visitQuotedLines(
    written.text?.slice(0, failedAt) ?? '',
    () => written.line,
    (line) => output.add(line),
  );
  return output;
}

function specOf(report: Value): Spec[] {
  const state = report.get('State').text;
  if (state === undefined || state === 'skipped' || state === 'pending') return [];
  const wasRetried =
    Number(report.get('NumAttempts').text) > 1 && Number(report.get('MaxMustPassRepeatedly').text ?? 0) <= 1;
  const status = state !== 'passed' ? 'failed' : wasRetried ? 'flaked' : 'passed';
  const [start, end] = [report.get('StartTime').stamp, report.get('EndTime').stamp];
  const failures = failuresOf(report).map((failure) => ({ ...failure, stamp: failure.stamp ?? end }));
  const spec = outputOf(report).toSpec(
    { name: nameOf(report), status, ...report.range, duration: undefined },
    failures,
  );
  return [{ ...spec, start, end }];
}

function verdictOf(suites: readonly Value[], isWhole: boolean): TestReport['verdict'] {
  const failed = suites.find((suite) => suite.get('SuiteSucceeded').text === 'false');
  const suite = failed ?? (isWhole ? suites[0] : undefined);
  if (!suite) return undefined;
  const reasons = texts(suite.get('SpecialSuiteFailureReasons')).join(', ').slice(0, REPORT_LIMITS.messageLineLength);
  const text = `${suite.get('SuiteDescription').text ?? 'The suite'} ${failed ? 'failed' : 'passed'}`;
  return { passed: !failed, line: suite.get('SuiteSucceeded').line, text: reasons ? `${text}: ${reasons}` : text };
}

export function readGinkgoJson(roots: readonly Value[], isWhole: boolean): Structure {
  const suites = roots.flatMap((root) => root.items);
  const printed = suites.map((suite) => suite.get('SpecReports').items.flatMap(specOf));
  const specs = printed.flatMap((each) => mergeAttempts(each, { keyOf: (spec) => spec.name, isRetry: () => false }));
  const startedAt = suites[0]?.get('StartTime').stamp;
  const report: TestReport = { kind: 'ginkgo-json', specs, verdict: verdictOf(suites, isWhole), startedAt };
  return { report, isDocument: true, spans: documentSpans(printed.flat()) };
}
