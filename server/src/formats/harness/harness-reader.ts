import type { Stamp } from '../stamp';
import type { Harness, HarnessStep, LineRange, Phase, ReportedVerdict } from '../structure';

/** A line that may be one of a harness's own. */
export interface MarkedLine {
  /** Without its header. */
  readonly text: string;
  readonly line: number;
  /** Its own time, or else the last one above it. */
  readonly stamp: Stamp | undefined;
}

export interface OpenStep extends HarnessStep {
  endLine: number;
  phase: Phase | undefined;
  result: HarnessStep['result'];
  isBlocking: boolean;
  end: Stamp | undefined;
  readonly output: LineRange[];
}

/** What the readers of the harnesses share. Each is shown the lines that open with one of its marks. */
export abstract class HarnessReader {
  protected abstract readonly kind: Harness['kind'];
  readonly nonEvents: LineRange[] = [];
  protected readonly steps: OpenStep[] = [];
  protected verdict: ReportedVerdict | undefined;
  /** The log shows the job's start, so it is no excerpt, and should show the job's end too. */
  protected hasBegun = false;

  abstract add(line: MarkedLine): void;

  protected begin(name: string, { line, stamp }: MarkedLine, phase?: Phase): OpenStep {
    const step: OpenStep = {
      name: name.slice(0, 200),
      phase,
      result: 'unfinished',
      isBlocking: true,
      line,
      endLine: line,
      start: stamp,
      end: undefined,
      output: [],
    };
    this.steps.push(step);
    return step;
  }

  /** Ends a step whose output is all that lies between its first line and `endLine`. */
  protected close(
    step: OpenStep | undefined,
    endLine: number,
    stamp: Stamp | undefined,
    result: OpenStep['result'] = 'passed',
  ): void {
    if (!step) return;
    [step.endLine, step.end] = [Math.max(step.line, endLine), stamp];
    if (step.result === 'unfinished') step.result = result;
    step.output.unshift({ line: step.line, endLine: step.endLine });
  }

  /** Ends what is open at the log's last line. */
  protected abstract closeAll(last: MarkedLine): void;

  finish(last: MarkedLine): Harness | undefined {
    this.closeAll(last);
    const { kind, steps, verdict, hasBegun } = this;
    return steps.length > 0 || verdict || hasBegun
      ? { kind, steps, verdict, isCutOff: hasBegun && !verdict }
      : undefined;
  }
}
