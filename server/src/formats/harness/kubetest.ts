// kubetest logs each command that it runs, and at the end those that failed.
import { HarnessReader, type MarkedLine, type OpenStep } from './harness-reader';

export const KUBETEST_MARKS = String.raw`(?:process|util|e2e|main)\.go:\d+: (?:Running: |Step '|Something went wrong: )`;

export class KubetestLog extends HarnessReader {
  protected readonly kind = 'kubetest';
  private readonly running = new Map<string, OpenStep>();

  add(at: MarkedLine): void {
    const text = at.text.slice(at.text.indexOf(' ') + 1);
    const begun = /^Running: (.*)/.exec(text)?.[1];
    const ended = /^Step '(.*)' finished in /.exec(text)?.[1];
    if (begun !== undefined) this.running.set(begun, this.begin(begun, at));
    else if (ended !== undefined) {
      this.close(this.running.get(ended), at.line, at.stamp);
      this.running.delete(ended);
    } else if (text.startsWith('Something')) {
      this.verdict = { passed: false, line: at.line, text: text.slice(0, 200) };
      // A command may have run several times, and only the last time is sure to have failed.
      for (const step of new Map(this.steps.map((each) => [each.name, each])).values())
        if (
          text.includes(`error during ${step.name}`) &&
          (step.name.length >= 200 || text.includes(`${step.name}:`) || text.includes(`${step.name} (`))
        )
          step.result = 'failed';
    }
  }

  protected closeAll({ line, stamp }: MarkedLine): void {
    for (const step of this.running.values()) this.close(step, line, stamp, 'unfinished');
  }
}
