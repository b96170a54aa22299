// GitLab's job log. A copy from the browser has lost the marks of its sections, and has only their titles.
import { SECOND, stampOf } from '../stamp';
import type { Phase } from '../structure';
import { HarnessReader, type MarkedLine, type OpenStep } from './harness-reader';

const TITLES: readonly (readonly [string, string, Phase])[] = [
  ['prepare_executor', 'Preparing the "\\w+(?:[+-]\\w+)?" executor', 'set-up'],
  ['get_sources', 'Getting source from Git repository', 'set-up'],
  ['step_script', 'Executing "step_script" stage', 'test'],
  ['after_script', 'Running after_script', 'clean-up'],
  ['upload_artifacts', 'Uploading artifacts for (?:failed|successful) job', 'clean-up'],
  ['cleanup_file_variables', 'Cleaning up (?:project directory and )?file based variables', 'clean-up'],
];
export const GITLAB_MARKS = [
  String.raw`section_(?:start|end):\d+:|ERROR: Job failed|Job succeeded *$|Running with gitlab-runner `,
  ...TITLES.map(([, title]) => title),
].join('|');
// A script may mark sections of its own inside these.
const RUNNER_SECTIONS: readonly (readonly [RegExp, Phase])[] = [
  [/^(?:resolve_secrets|prepare_(?:executor|script)|get_sources|restore_cache|download_artifacts)$/, 'set-up'],
  [/^(?:step_\w+|build_script)$/, 'test'],
  [/^(?:after_script|archive_cache\w*|upload_artifacts\w*|cleanup_file_variables)$/, 'clean-up'],
];

export class GitLabLog extends HarnessReader {
  protected readonly kind = 'gitlab';
  private current: OpenStep | undefined;
  private hasMarks = false;

  add(at: MarkedLine): void {
    const { text, line } = at;
    const [, side, seconds, name = ''] = /^section_(start|end):(\d+):([\w.-]+)/.exec(text) ?? [];
    const phase = RUNNER_SECTIONS.find(([pattern]) => pattern.test(name))?.[1];
    const titled = this.hasMarks ? undefined : TITLES.find(([, title]) => new RegExp(`^${title}`).test(text));
    if (side !== undefined && phase !== undefined) {
      this.hasMarks = true;
      const marked = { ...at, stamp: stampOf('utc', Number(seconds) * SECOND) };
      // An excerpt may begin inside the section.
      if (side === 'end' && this.steps.length === 0)
        this.current = this.begin(name, { ...at, line: 1, stamp: undefined }, phase);
      this.close(this.current, side === 'end' ? line : line - 1, marked.stamp);
      this.current = side === 'start' ? this.begin(name, marked, phase) : undefined;
    } else if (titled) {
      this.close(this.current, line - 1, at.stamp);
      this.current = this.begin(titled[0], at, titled[2]);
    } else if (text.startsWith('Running with')) this.hasBegun = true;
    else if (/^(?:ERROR: )?Job /.test(text))
      this.verdict = { passed: text === 'Job succeeded', line, text: text.slice(0, 200) };
  }

  protected closeAll({ line, stamp }: MarkedLine): void {
    const { verdict } = this;
    this.close(this.current, verdict ? verdict.line - 1 : line, stamp, verdict ? 'passed' : 'unfinished');
    // After a failure the runner only cleans up.
    const failed = verdict?.passed === false ? this.steps.findLast(({ phase }) => phase !== 'clean-up') : undefined;
    if (!failed || !verdict) return;
    failed.result = 'failed';
    failed.output.push({ line: verdict.line, endLine: verdict.line });
  }
}
