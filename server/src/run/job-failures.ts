// Failures of the job itself, which no test report tells of.
import { listAt, textAt, valueAt } from '../formats/json-value';
import { holdsLine } from '../formats/ranges';
import { bareFailure, type Failure } from './failure';
import type { MetadataFile } from './job';
import { jobLogsOf, buildLogsOf, tailBlocksOf, wholeOf } from './job-logs';
import type { Run } from './run';

const ENDINGS = [
  { pattern: /Process did not finish before (\S+) timeout/, say: (limit = '') => `The job timed out after ${limit}` },
  { pattern: /Entrypoint received interrupt/, say: () => 'The job was aborted' },
];
const LOST_POD = /^(?:Evicted|OOMKilled|Preempted|NodeLost|Terminated|Shutdown|DeadlineExceeded)$/;

/** The first that applies of: the clone failed, the job's Pod was lost, it timed out or was aborted, it never ran. */
export function jobFailureOf(run: Run): Failure | undefined {
  const { metadata, result, finished } = run.job;
  if (result === 'success') return undefined;
  const from = (name: MetadataFile, message: string | undefined): Failure | undefined => {
    const file = metadata[name]?.file;
    if (file === undefined || !message) return undefined;
    const [first = ''] = message.split('\n', 1);
    return { ...bareFailure({ file, line: 1 }, first, finished ? { time: finished } : undefined), detail: message };
  };
  const description = textAt(metadata['prowjob.json']?.value, 'status', 'description');
  return (
    from('clone-records.json', cloneFailure(metadata['clone-records.json']?.value)) ??
    from('podinfo.json', podFailure(valueAt(metadata['podinfo.json']?.value, 'pod', 'status'))) ??
    endingOfBuildLog(run) ??
    from(
      'prowjob.json',
      result === 'error' ? `The job did not run to its end: ${description ?? 'no reason was given'}` : undefined,
    ) ??
    from(
      'finished.json',
      result === 'aborted' ? `The job was aborted${description ? `: ${description}` : ''}` : undefined,
    )
  );
}

function cloneFailure(records: unknown): string | undefined {
  const failed = listAt(records).find((record) => valueAt(record, 'failed') === true);
  if (failed === undefined) return undefined;
  const command = listAt(failed, 'commands').findLast((each) => textAt(each, 'error'));
  const repo = [textAt(failed, 'refs', 'org'), textAt(failed, 'refs', 'repo')].join('/');
  const lines = (textAt(command, 'output') ?? textAt(command, 'error') ?? '').trim().split('\n');
  const reason = lines.find((line) => /^(?:CONFLICT|fatal:|error:)/.test(line)) ?? lines.at(-1);
  return [
    `Cloning ${repo} failed${reason ? `: ${reason}` : ''}`,
    ...lines.slice(-3).filter((line) => line !== reason),
  ].join('\n');
}

function podFailure(status: unknown): string | undefined {
  const states = [
    status,
    ...listAt(status, 'containerStatuses').map((container) => valueAt(container, 'state', 'terminated')),
  ];
  const disrupted = listAt(status, 'conditions').find(
    (condition) => textAt(condition, 'type') === 'DisruptionTarget' && textAt(condition, 'status') === 'True',
  );
  const lost = states.find((state) => LOST_POD.test(textAt(state, 'reason') ?? '')) ?? disrupted;
  if (lost === undefined) return undefined;
  return `The job's Pod was lost: ${[textAt(lost, 'reason'), textAt(lost, 'message')].filter(Boolean).join(': ')}`;
}

/** Each of ci-operator's steps has an entrypoint too, whose time limit or interrupt is only that step's. */
function endingOfBuildLog(run: Run): Failure | undefined {
  const [buildLog] = buildLogsOf(run);
  if (!buildLog || !jobLogsOf(run).includes(buildLog)) return undefined;
  const reader = run.reader(buildLog);
  const harness = buildLog.scan.structure.harness;
  const printed = harness?.kind === 'ci-operator' ? harness.steps.flatMap(({ output }) => output) : [];
  for (const block of tailBlocksOf(run, wholeOf(buildLog))) {
    const { text } = reader.chunkOf(block);
    for (const { pattern, say } of ENDINGS.filter((ending) => ending.pattern.test(text))) {
      const [record] = reader.recordsOf(
        block,
        (each) => pattern.test(each.text) && !printed.some((range) => holdsLine(range, each.line)),
      );
      if (record) return bareFailure(record, say(pattern.exec(record.text)?.[1]), record.instant);
    }
  }
  return undefined;
}
