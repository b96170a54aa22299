// A quiet or parallel run prints a spec only when it ends. If the run is killed, progress reports alone name the rest.
import type { Spec } from '../structure';
import type { Line } from './line';
import { specName, withoutTags } from './spec-name';
import { SpecOutput } from './spec-output';

const PROCESS = /^Progress Report for Ginkgo Process #(\d+)/;
const SPEC = /^(.*) \(Spec Runtime: [^()]+\)$/;
const STEP = /^At \[By Step\] (.*?)(?: \(Step Runtime: [^()]+\))?$/;
const OUTPUT_START = /Begin Captured GinkgoWriter/y;
const OUTPUT_END = /<< End Captured GinkgoWriter/y;

/** What the latest progress report says of a spec. */
class Progress {
  private readonly output = new SpecOutput();
  private endLine: number;
  private step: { text: string; line: number } | undefined;
  private isInOutput = false;

  constructor(
    readonly name: string,
    private readonly line: number,
  ) {
    this.endLine = line;
  }

  add(line: Line): void {
    this.endLine = line.number;
    if (line.opensWith(this.isInOutput ? OUTPUT_END : OUTPUT_START)) this.isInOutput = !this.isInOutput;
    else if (this.isInOutput) this.output.add(line);
    else if (!this.step) {
      const text = STEP.exec(line.text)?.[1];
      if (text !== undefined) this.step = { text, line: line.number };
    }
  }

  toSpec(): Spec {
    const { name, line, endLine, output, step } = this;
    // Before 2.5 the output has the steps too, with their times.
    if (step && output.steps.at(-1)?.text !== step.text) output.addStep({ ...step, stamp: undefined });
    return output.toSpec({ name, status: 'unfinished', line, endLine, duration: undefined });
  }
}

export class RunningSpecs {
  /** A process runs one spec at a time, so a report on another shows that the last has ended. */
  private readonly byProcess = new Map<string, Progress>();
  private process = '';
  private current: Progress | undefined;

  /** Takes a line of a progress report. */
  add(line: Line): void {
    if (line.isBlank) return;
    const { text } = line;
    const [process, name] = [PROCESS.exec(text)?.[1], SPEC.exec(text)?.[1]];
    if (process !== undefined) [this.process, this.current] = [process, undefined];
    else if (name === undefined) this.current?.add(line);
    else this.byProcess.set(this.process, (this.current = new Progress(specName(name), line.number)));
  }

  endReport(): void {
    this.current = undefined;
  }

  /** Any of them may have ended. One that has not is named again by its next report. */
  forget(): void {
    this.byProcess.clear();
  }

  /** The specs that are not among those that the log prints. */
  besides(printed: readonly Spec[]): Spec[] {
    if (this.byProcess.size === 0) return [];
    const names = new Set(printed.map(({ name }) => withoutTags(name)));
    return [...this.byProcess.values()].flatMap((each) => (names.has(withoutTags(each.name)) ? [] : each.toSpec()));
  }
}
