// Finds a harness's steps in any log. Most logs have none, so a line costs one failed match.
import { endOfMatch, sticky } from '../headers/header';
import type { RecordCursor } from '../records';
import type { Stamp } from '../stamp';
import type { Structure } from '../structure';
import { ACTIONS_MARKS, ActionsLog } from './actions';
import { CI_OPERATOR_MARKS, CiOperatorLog } from './ci-operator';
import { GITLAB_MARKS, GitLabLog } from './gitlab';
import type { HarnessReader, MarkedLine } from './harness-reader';
import { JENKINS_MARKS, JenkinsLog } from './jenkins';
import { KUBETEST_MARKS, KubetestLog } from './kubetest';
import { SHELL_MARKS, ShellExit } from './shell';

const CI_OPERATOR = sticky(CI_OPERATOR_MARKS);
const CI_OPERATOR_HEADER = /(?:INFO|WARN|ERRO)\[/y;
const SHELL = sticky(SHELL_MARKS);
const ANY_PLAIN = sticky(ACTIONS_MARKS, JENKINS_MARKS, GITLAB_MARKS, KUBETEST_MARKS, SHELL_MARKS);
const ENTRYPOINT = '{"component":"entrypoint"';
const GH_COLUMNS = /([^\t\n]+)\t([^\t\n]+)\t(?=(?:\xef\xbb\xbf)?\d{4}-\d\d-\d\dT[\d:.]+Z)/y;
const LONGEST_TEXT = 4000;

export class HarnessLog {
  private readonly ciOperator = new CiOperatorLog();
  private readonly actions = new ActionsLog();
  private readonly shell = new ShellExit();
  /** The outermost first: GitLab may run kubetest, and not the other way round. */
  private readonly readers: readonly (readonly [RegExp, HarnessReader])[] = [
    [sticky(ACTIONS_MARKS), this.actions],
    [sticky(GITLAB_MARKS), new GitLabLog()],
    [sticky(JENKINS_MARKS), new JenkinsLog()],
    [sticky(KUBETEST_MARKS), new KubetestLog()],
  ];
  private stamp: Stamp | undefined;
  private lastLine = 0;
  /** What `gh` put before the last line. Empty in any other log. */
  private columns: string | undefined;

  /** Whether ci-operator is printing the ends of the failed steps' output. */
  get isInClosingSummary(): boolean {
    return this.ciOperator.isClosing;
  }

  record(record: RecordCursor): void {
    const { format, messageStart, chunk } = record;
    const { text } = chunk;
    this.stamp = record.stamp ?? this.stamp;
    this.lastLine = record.line + record.lineCount - 1;
    if (this.columns !== '') this.followColumns(record);
    if (format === 'plain') {
      if (endOfMatch(ANY_PLAIN, text, messageStart) >= 0) this.addPlain(record);
    } else if (format === 'text') {
      const isOwn =
        endOfMatch(CI_OPERATOR_HEADER, text, record.contentStart(0)) >= 0 &&
        endOfMatch(CI_OPERATOR, text, messageStart) >= 0;
      if (isOwn) this.ciOperator.add(this.marked(record, 0));
    } else if (format === 'json' && text.startsWith(ENTRYPOINT, messageStart)) this.shell.add(this.marked(record, 0));
    if (this.ciOperator.isClosing)
      for (let index = 0; index < record.lineCount; index++) this.ciOperator.addClosing(this.marked(record, index));
  }

  private addPlain(record: RecordCursor): void {
    const opensWith = (marks: RegExp) => endOfMatch(marks, record.chunk.text, record.messageStart) >= 0;
    const line = this.marked(record, 0);
    if (opensWith(SHELL)) this.shell.add(line);
    for (const [marks, reader] of this.readers) if (opensWith(marks)) reader.add(line);
  }

  private followColumns(record: RecordCursor): void {
    const { chunk, start } = record;
    if (this.columns !== undefined && chunk.text.startsWith(this.columns, start)) return;
    const end = endOfMatch(GH_COLUMNS, chunk.text, start);
    this.columns = end < 0 ? (this.columns ?? (record.line > 3 ? '' : undefined)) : chunk.text.slice(start, end);
    if (end < 0) return;
    const [job = '', step = ''] = chunk.decode(start, end).split('\t');
    this.actions.enter(job, step, this.marked(record, 0));
  }

  private marked(record: RecordCursor, index: number): MarkedLine {
    const start = index === 0 ? record.messageStart : record.contentStart(index);
    const text = record.chunk.decode(start, Math.min(record.contentEnd(index), start + LONGEST_TEXT)).trim();
    return { text, line: record.line + index, stamp: this.stamp };
  }

  finish(): Pick<Structure, 'harness' | 'exit' | 'nonEvents'> {
    const last = { text: '', line: this.lastLine, stamp: this.stamp };
    const readers = [this.ciOperator, ...this.readers.map(([, reader]) => reader)];
    const found = readers.flatMap((reader) => {
      const harness = reader.finish(last);
      return harness ? { harness, nonEvents: reader.nonEvents } : [];
    });
    const outermost = found.find(({ harness }) => harness.steps.length > 0) ?? found[0];
    // A freestyle Jenkins job has no stages, but has the last word on the harness that it ran.
    const verdict = outermost?.harness.verdict ?? found.find(({ harness }) => harness.verdict)?.harness.verdict;
    const exit = this.shell.verdict;
    return { ...(outermost && { ...outermost, harness: { ...outermost.harness, verdict } }), ...(exit && { exit }) };
  }
}
