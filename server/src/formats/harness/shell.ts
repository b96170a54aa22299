// How the script that printed a log ended, where no harness says.
import type { ReportedVerdict } from '../structure';
import type { MarkedLine } from './harness-reader';

export const MAKE_FAILED = /^g?make(?:\[\d+\])?: \*\*\* (?!.*\(ignored\)$)/;
// Prow's entrypoint, a copy of Actions' page, Jenkins, CircleCI and Travis.
const WRAPPER = String.raw`error: failed to execute wrapped command|(?:Error: )?Process completed with exit code [1-9]|ERROR: script returned exit code|Exited with code exit status|Done\. Your build exited with [1-9]`;
export const SHELL_MARKS = String.raw`g?make(?:\[\d+\])?: \*\*\* |\+ (?:EXIT_VALUE=|exit )\d|${WRAPPER}`;
const STATUS = /^\+ (EXIT_VALUE=|exit )(\d+)$/;
const WRAPPED = new RegExp(`^(?:${WRAPPER})|"msg":"Error executing test process"`);

export class ShellExit {
  verdict: ReportedVerdict | undefined;

  add({ text, line }: MarkedLine): void {
    const [, command, status] = STATUS.exec(text) ?? [];
    if (MAKE_FAILED.test(text) || WRAPPED.test(text) || (status !== undefined && status !== '0'))
      this.verdict = { passed: false, line, text: text.slice(0, 200) };
    // Any script may `exit 0`, but Prow's runner.sh notes the status of the whole job.
    else if (command === 'EXIT_VALUE=') this.verdict = { passed: true, line, text };
  }
}
