// OpenShift's ci-operator. It prints a step's output only if the step fails, and the tail of that again at the end.
import type { Phase } from '../structure';
import { parseDuration } from '../reports/failure';
import { shifted } from '../reports/spec-times';
import { HarnessReader, type MarkedLine, type OpenStep } from './harness-reader';

export const CI_OPERATOR_MARKS = String.raw`Running (?:step |multi-stage phase )|Step \S+ (?:\S+ )?(?:failed|succeeded) after |Logs for container |Build \S+ (?:failed, printing|succeeded after)|Signalling observer pod |Pod \S+ is running in best-effort|Received signal\.|Some steps failed:|Reporting job state |ci-operator version `;
export const PHASES: Readonly<Record<string, Phase>> = { pre: 'set-up', test: 'test', post: 'clean-up' };
/** In an error, the steps that it is about. */
export const FAILED_POD =
  /(?:"[\w.-]+" (pre|test|post) steps failed: \[?)?(?:"[\w.-]+" pod|test) "([\w.-]+)" (?:failed|exceeded)/g;
const FAILED_GRAPH_STEP = /^\* (?:could not run steps: step (\S+) failed)?/;
const ARCHITECTURE = /-(?:amd64|arm64|ppc64le|s390x)$/;

export class CiOperatorLog extends HarnessReader {
  protected readonly kind = 'ci-operator';
  private phase: Phase | undefined;
  private readonly byName = new Map<string, OpenStep>();
  /** The steps that began before the excerpt, or before its first word on a phase. */
  private unplaced: OpenStep[] = [];
  private lastOwnLine = 0;
  /** The step whose output is being printed. */
  private printing: { step: OpenStep; line: number } | undefined;
  /** From "Some steps failed:" on. */
  isClosing = false;

  private step(name: string, at: MarkedLine): OpenStep {
    let step = this.byName.get(name);
    if (!step) {
      this.byName.set(name, (step = this.begin(name, at, this.phase)));
      if (this.phase === undefined) this.unplaced.push(step);
    }
    return step;
  }

  add(at: MarkedLine): void {
    const { text, line } = at;
    const match = (pattern: RegExp) => pattern.exec(text) ?? [];
    const [, state] = match(/^Reporting job state '(\w+)'/);
    if (this.isClosing && state === undefined) return;
    const wasPrinting = this.printing !== undefined;
    this.endPrinting(line - 1);
    const [, phase = '', phaseResult] = match(/^(?:Running multi-stage|Step) phase (\w+)( failed| succeeded)?/);
    const [, kind, ended, result, took] = match(
      /^(Step|Build) (\S+) (failed|succeeded)(?: after (\S+?)\.?$|, printing)/,
    );
    const [, begun] = match(/^Running step (\S+?)\.?$/);
    const [, printed] = match(/^Logs for container \S+ in pod (\S+):/);
    const [, observer] = match(/^Signalling observer pod "(\S+)"/);
    const [, tolerated] = match(/^Pod (\S+) is running in best-effort/);
    if (phase in PHASES) {
      for (const step of this.unplaced)
        if (phaseResult === ' failed' || (phaseResult && step.result !== 'failed')) step.phase ??= PHASES[phase];
      [this.phase, this.unplaced] = [phaseResult ? undefined : PHASES[phase], []];
    } else if (ended !== undefined && kind === 'Build') this.endBuild(ended, result === 'failed', at);
    else if (ended !== undefined) this.endStep(ended, result === 'failed', took, at, wasPrinting);
    else if (begun !== undefined) this.step(begun, at);
    else if (printed !== undefined) this.printing = { step: this.step(printed, at), line: line + 1 };
    else if (observer !== undefined) this.step(observer, at).phase = 'observer';
    else if (tolerated !== undefined) this.step(tolerated, at).isBlocking = false;
    else if (state !== undefined) this.verdict = { passed: state === 'succeeded', line, text };
    else if (text.startsWith('Some steps failed'))
      [this.isClosing, this.verdict] = [true, { passed: false, line, text }];
    if (state !== undefined) this.isClosing = false;
    this.hasBegun ||= begun !== undefined || text.startsWith('ci-operator version');
    this.lastOwnLine = line;
  }

  private endStep(
    name: string,
    hasFailed: boolean,
    took: string | undefined,
    at: MarkedLine,
    wasPrinting: boolean,
  ): void {
    const line = this.byName.has(name) || !hasFailed ? at.line : Math.min(at.line, this.lastOwnLine + 1);
    const start = at.stamp === undefined || took === undefined ? undefined : shifted(at.stamp, -parseDuration(took));
    const step = this.step(name, { ...at, line });
    Object.assign(step, {
      result: hasFailed ? 'failed' : 'passed',
      endLine: at.line,
      end: at.stamp,
      start: start ?? step.start,
    });
    // A log that was cut may begin inside the step's output.
    if (hasFailed && !wasPrinting && at.line > this.lastOwnLine + 1)
      step.output.push({ line: this.lastOwnLine + 1, endLine: at.line - 1 });
  }

  private endBuild(build: string, hasFailed: boolean, at: MarkedLine): void {
    const step = this.step(build.replace(ARCHITECTURE, ''), at);
    // ci-operator tries a build again after a fault of the infrastructure, and its last word says which builds failed for good.
    Object.assign(step, { phase: 'set-up', result: hasFailed ? 'failed' : 'passed', endLine: at.line, end: at.stamp });
    if (hasFailed) this.printing = { step, line: at.line + 1 };
  }

  /** Any line between "Some steps failed:" and the job's state. */
  addClosing(at: MarkedLine): void {
    const { text, line } = at;
    const bullet = text.startsWith('* could not ') || this.printing === undefined ? FAILED_GRAPH_STEP.exec(text) : null;
    const [pod] = text.includes('" ') ? text.matchAll(FAILED_POD) : [];
    if (!bullet && !pod) return;
    this.endPrinting(line - 1);
    const step = this.step(pod?.[2] ?? bullet?.[1] ?? 'ci-operator', at);
    if (step.line === line) step.endLine = line;
    step.result = 'failed';
    step.phase = PHASES[pod?.[1] ?? ''] ?? (pod ? step.phase : 'set-up');
    this.printing = { step, line };
  }

  private endPrinting(endLine: number): void {
    if (this.printing && this.printing.line <= endLine) {
      const { step, line } = this.printing;
      if (this.isClosing && step.output.length > 0) this.nonEvents.push({ line, endLine });
      if (!this.isClosing || step.line === line) step.endLine = Math.max(step.endLine, endLine);
      step.output.push({ line, endLine });
    }
    this.printing = undefined;
  }

  protected closeAll({ line }: MarkedLine): void {
    this.endPrinting(line);
  }
}
