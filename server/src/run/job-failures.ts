// Failures of the job itself, which no test report tells of.
import { listAt, textAt, valueAt } from '../formats/json-value';
import { isIntact } from '../formats/source';
import type { Instant } from './clock/instant';
import type { MetadataFile } from './job';
import type { Run } from './run';
import type { Place } from './run-file';

interface JobFailure extends Place {
  readonly message: string;
  readonly at: Instant | undefined;
}

const ENDINGS = [
  { pattern: /Process did not finish before (\S+) timeout/, say: (limit = '') => `The job timed out after ${limit}` },
  { pattern: /Entrypoint received interrupt/, say: () => 'The job was aborted' },
];
// Room for what a job prints as it is torn down.
const TAIL_BYTES = 2_000_000;
const LOST_POD = /^(?:Evicted|OOMKilled|Preempted|NodeLost|Terminated|Shutdown|DeadlineExceeded)$/;

export const buildLogsOf = (run: Run) =>
  run.files.filter(({ name }) => name.endsWith('build-log.txt')).sort((a, b) => a.name.length - b.name.length);

/** The first that applies of: the clone failed, the job's Pod was lost, it timed out or was aborted, it never ran. */
export function jobFailureOf(run: Run): JobFailure | undefined {
  const { metadata, result, finished } = run.job;
  if (result === 'success') return undefined;
  const from = (name: MetadataFile, message: string | undefined): JobFailure | undefined => {
    const file = metadata[name]?.file;
    return file !== undefined && message
      ? { file, line: 1, message, at: finished ? { time: finished } : undefined }
      : undefined;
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
  const output = (textAt(command, 'output') ?? textAt(command, 'error') ?? '').trim().split('\n').slice(-3).join('\n');
  return `Cloning ${repo} failed${output ? `: ${output}` : ''}`;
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

function endingOfBuildLog(run: Run): JobFailure | undefined {
  const [buildLog] = buildLogsOf(run);
  if (!buildLog || !isIntact(buildLog.source)) return undefined;
  const reader = run.reader(buildLog);
  const { blocks, bytes } = buildLog.scan;
  for (
    let block = Math.max(
      0,
      blocks.findLastIndex(({ offset }) => offset <= bytes - TAIL_BYTES),
    );
    block < reader.blockCount;
    block++
  ) {
    const { text } = reader.chunkOf(block);
    for (const { pattern, say } of ENDINGS.filter((ending) => ending.pattern.test(text))) {
      const [record] = reader.recordsOf(block, (each) => pattern.test(each.text));
      if (record)
        return {
          file: record.file,
          line: record.line,
          message: say(pattern.exec(record.text)?.[1]),
          at: record.instant,
        };
    }
  }
  return undefined;
}
