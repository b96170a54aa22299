// GitHub Actions: a job's raw log, and what `gh run view --log` prints, with the job and the step before each line.
import type { Phase } from '../structure';
import { HarnessReader, type MarkedLine, type OpenStep } from './harness-reader';

export const ACTIONS_MARKS = String.raw`##\[(?:group|endgroup|error)\]|Post job cleanup\.|Cleaning up orphan processes|Current runner version: |shell: |with:`;
const EXITED = /^##\[error\](?:Process completed with exit code|The (?:operation was|action|job|runner))/;
const CANCELLED = '##[error]The operation was canceled.';

export class ActionsLog extends HarnessReader {
  protected readonly kind = 'actions';
  private current: OpenStep | undefined;
  private columns: { job: string; step: string } | undefined;
  /** The group in which the runner echoes the step's script or inputs, once it shows which. */
  private echo: { line: number; isEcho: boolean } | undefined;
  private isScript = false;
  private firstError: MarkedLine | undefined;
  private hasEnded = false;

  /** `gh` names each line's job and step. For some jobs it knows no step, and the marks must tell. */
  enter(job: string, step: string, at: MarkedLine): void {
    this.columns = { job, step };
    this.next(step === 'UNKNOWN STEP' ? 'Set up job' : step, at, undefined);
    this.hasEnded = step === 'Complete job' || step.startsWith('Post ');
  }

  private next(name: string, at: MarkedLine, phase: Phase | undefined): OpenStep {
    this.endStep(at.line - 1, at, 'passed');
    this.current = this.begin(this.columns ? `${this.columns.job} / ${name}` : name, at, phase);
    return this.current;
  }

  add(at: MarkedLine): void {
    const { text, line } = at;
    const next = (name: string, phase?: Phase) => {
      if (!this.columns || this.columns.step === 'UNKNOWN STEP') this.next(name, at, phase);
    };
    if (text.startsWith('##[group]Run ')) {
      next(text.slice('##[group]'.length));
      [this.echo, this.hasEnded] = [{ line, isEcho: false }, false];
    } else if (text.startsWith('##[endgroup]')) {
      if (this.echo?.isEcho) this.nonEvents.push({ line: this.echo.line, endLine: line });
      this.echo = undefined;
    } else if (text.startsWith('##[error]')) this.addError(at);
    else if (text.startsWith('Current runner version')) {
      if (this.current?.line !== line) next('Set up job', 'set-up');
      [this.hasBegun, this.hasEnded] = [true, false];
    } else if (text.startsWith('Post job') || text.startsWith('Cleaning up')) {
      next(text.startsWith('Post job') ? 'Post job cleanup' : 'Complete job', 'clean-up');
      this.hasEnded = true;
    } else if (this.echo && !text.startsWith('##')) {
      this.echo.isEcho = true;
      this.isScript = text.startsWith('shell: ');
    }
  }

  private addError(at: MarkedLine): void {
    // An excerpt may not show the step's start.
    this.current ??= this.begin('', { ...at, line: 1, stamp: undefined });
    // A problem matcher also marks lines of a script that goes on to succeed. An action fails by any error.
    if (this.isScript && !EXITED.test(at.text)) return;
    this.current.result = 'failed';
    // One job's failure cancels the others of its matrix.
    if (at.text === CANCELLED) this.current.isBlocking = false;
    this.firstError ??= at;
  }

  private endStep(endLine: number, { stamp }: MarkedLine, result: OpenStep['result']): void {
    this.close(this.current, endLine, stamp, result);
    [this.current, this.echo, this.isScript] = [undefined, undefined, false];
  }

  protected closeAll(last: MarkedLine): void {
    this.endStep(last.line, last, this.hasEnded ? 'passed' : 'unfinished');
    const { firstError } = this;
    if (firstError) this.verdict = { passed: false, line: firstError.line, text: firstError.text.slice(0, 200) };
    else if (this.hasEnded) this.verdict = { passed: true, line: last.line, text: 'The job ended with no error' };
    const failed = this.steps.filter(({ result }) => result === 'failed');
    if (failed.every(({ isBlocking }) => !isBlocking)) for (const step of failed) step.isBlocking = true;
  }
}
