// Jenkins' console. It does not say which stage failed, but it skips those after it, and runs the post actions.
import { HarnessReader, type MarkedLine, type OpenStep } from './harness-reader';
import { phaseByName } from './phases';

export const JENKINS_MARKS = String.raw`\[Pipeline\] (?:\{ \(|// stage|Start of|End of)|Stage "[^\n]*" skipped due to |Failed in branch |Finished: [A-Z_]+ *$|Started by (?:user|timer|upstream|an SCM|GitHub)`;

export class JenkinsLog extends HarnessReader {
  protected readonly kind = 'jenkins';
  private readonly open: OpenStep[] = [];
  private lastBeforeSkip: OpenStep | undefined;
  private readonly failedBranches = new Set<string>();
  private endOfPipeline: number | undefined;

  add(at: MarkedLine): void {
    const { text, line, stamp } = at;
    const stage = /^\[Pipeline\] \{ \((?!Branch: )(.*)\)$/.exec(text)?.[1];
    const result = /^Finished: (\w+)/.exec(text)?.[1];
    if (stage !== undefined) {
      this.open.push(this.begin(stage, at));
    } else if (text.startsWith('[Pipeline] // stage')) this.close(this.open.pop(), line, stamp);
    else if (text.startsWith('Stage "')) this.skip(text);
    else if (text.startsWith('Failed in branch ')) this.failedBranches.add(text.slice('Failed in branch '.length));
    else if (text.startsWith('[Pipeline] End of')) this.endOfPipeline = line;
    else if (result !== undefined) this.verdict = { passed: result === 'SUCCESS', line, text };
    else if (!text.startsWith('[Pipeline] {')) this.hasBegun = true;
  }

  private skip(text: string): void {
    const skipped = this.open.at(-1);
    if (skipped && skipped === this.steps.at(-1)) this.steps.pop();
    if (text.includes('earlier failure'))
      this.lastBeforeSkip ??= this.steps.findLast((step) => !this.open.includes(step));
  }

  protected closeAll({ line, stamp }: MarkedLine): void {
    for (const step of this.open.splice(0)) this.close(step, line, stamp, 'unfinished');
    const { verdict, steps, endOfPipeline } = this;
    if (verdict?.passed !== false) return;
    const branches = steps.filter(({ name }) => this.failedBranches.has(name));
    const last = this.lastBeforeSkip ?? steps.findLast(({ name }) => phaseByName(name) !== 'clean-up') ?? steps.at(-1);
    // An unstable build ran all its stages, and nothing shows which one marked it.
    const failed = branches.length > 0 ? branches : last && !verdict.text.endsWith('UNSTABLE') ? [last] : [];
    for (const step of failed) {
      step.result = 'failed';
      // What Jenkins itself has to say of the failure comes after the last stage.
      if (endOfPipeline !== undefined && endOfPipeline < verdict.line)
        step.output.push({ line: endOfPipeline, endLine: verdict.line });
    }
  }
}
