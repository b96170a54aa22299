// What the timeline picture draws. Nearly all of it comes from the scan's index, with no file read.
import { unpackSteps } from '../../formats/reports/steps';
import { isError } from '../../formats/headers/header';
import { MINUTE, SECOND } from '../../formats/stamp';
import type { Picture, PictureBin, PictureLane, PictureMark, PictureSpec } from '../../protocol/picture';
import { hull, overlap, type Interval } from '../../run/clock/instant';
import { outcomeOf, type Failure } from '../../run/failures';
import { findingsOf, type Finding } from '../findings';
import { whereaboutsOf } from '../../run/layout';
import type { LogReader } from '../../run/log-reader';
import type { Run } from '../../run/run';
import { testsOf, type Test } from '../../run/tests';
import { mapping, pausable, type Work } from '../../turns';
import { count, oneLine } from '../../words';
import { closenessTo } from '../correlate';
import { groupBy } from '../../group';
import { binsOf } from '../../scan/time-index';
import { nameOfRun } from '../run-name';
import { spanOfRun, untimedLogsOf } from './logs';
import { silencesOf } from './silences';
import { localTagOf, tagOf } from './tags';
import { troubleIn } from './trouble';
import { firstFailureOf } from './typed-time';

/** With more lanes than fit on a screen, this many are put first, whatever their cluster. */
const MANY_LANES = 24;
const MOST_RELATED = 12;
const SHORTEST_BREAK = MINUTE;
const MOST_SPECS = 4;
const MOST_MARKS = 300;
/** A node's journal may go back to the day that its image was built. */
const BEYOND_THE_JOB = 10 * MINUTE;

/** The lanes are ordered for `failure`, and it is listed first. */
export const pictureOf = pausable(function* (
  run: Run,
  failure: Failure | undefined = firstFailureOf(run),
): Work<Picture> {
  const failures = outcomeOf(run).failures.toSorted((a, b) => Number(b === failure) - Number(a === failure));
  const problems = findingsOf(run).filter(({ signature }) => signature.role !== 'noise');
  const findings = groupBy(problems, ({ file }) => file);
  const closeness = closenessTo(run, undefined, failures[0]);
  const trouble = troubleIn(run, failure, failure?.window);
  const scored = yield* mapping(run.logs, (log) => {
    const { name } = log.file;
    const score = closeness(name) + timelinessOf(log, failure) + trouble(name);
    return { lane: laneOf(run, log, findings.get(name) ?? []), score };
  });
  const lanes = scored.sort((a, b) => b.score - a.score || b.lane.records - a.lane.records).map(({ lane }) => lane);
  const span = spanOf(run);
  const focus = span && focusOf(lanes, failure?.at?.time ?? lanes[0]?.span.from ?? span.from, span);
  const isInFocus = (lane: PictureLane) => !focus || overlap(lane.span, focus) >= 0;
  const others = lanes.filter((lane) => !isInFocus(lane)).sort((a, b) => a.span.from - b.span.from);
  const untimed = untimedLogsOf(run).length;
  return {
    name: nameOfRun(run).full,
    span,
    focus,
    failures: failures.flatMap(({ at, window, message }) =>
      at ? [{ from: window?.from ?? at.time, to: at.time, message: oneLine(message) }] : [],
    ),
    specs: specsOf(run, failures),
    groups: [
      ...grouped(run, lanes.filter(isInFocus), failure ? 'Most related to the failure' : 'Most telling'),
      ...(others.length > 0 ? [{ title: 'At other times', lanes: others }] : []),
    ],
    notes: [
      untimed > 0 ? `${count(untimed, 'log')} with no times` : '',
      run.skipped.length > 0 ? `${count(run.skipped.length, 'file')} not read in full` : '',
    ].filter(Boolean),
  };
});

function spanOf(run: Run): Interval | undefined {
  const { started = -Infinity, finished = Infinity } = run.job;
  const logs = spanOfRun(run);
  const job = { from: started - BEYOND_THE_JOB, to: finished + BEYOND_THE_JOB };
  if (!logs || overlap(logs, job) <= 0) return logs;
  const failures = outcomeOf(run).failures.flatMap(({ at }) => at?.time ?? []);
  return hull([Math.max(logs.from, job.from), Math.min(logs.to, job.to), ...failures]);
}

/** The stretch around a time that logs cover without a break, if it is a small part of the whole. */
function focusOf(lanes: readonly PictureLane[], time: number, whole: Interval): Interval | undefined {
  let sitting = { from: -Infinity, to: -Infinity };
  for (const { from, to } of lanes.map(({ span }) => span).sort((a, b) => a.from - b.from)) {
    if (from <= sitting.to + SHORTEST_BREAK) sitting.to = Math.max(sitting.to, to);
    else if (from <= time) sitting = { from, to };
  }
  const focus = { from: Math.min(sitting.from, time), to: Math.max(sitting.to, time) };
  return focus.to - focus.from < (whole.to - whole.from) / 10 ? focus : undefined;
}

function timelinessOf({ span }: LogReader, failure: Failure | undefined): number {
  const window = failure?.window;
  if (!window || !span) return 0;
  const fallsSilent = span.to > window.from && span.to < window.to - MINUTE;
  return overlap(span, window) < -MINUTE ? -5 : Number(fallsSilent);
}

function grouped(run: Run, lanes: readonly PictureLane[], firstTitle: string): Picture['groups'] {
  const first = lanes.length > MANY_LANES ? lanes.slice(0, MOST_RELATED) : [];
  const clusters = groupBy(lanes.slice(first.length), ({ file }) => whereaboutsOf(file).cluster ?? '');
  const groups = [...clusters].flatMap(([cluster, ofCluster]) => {
    const machines = groupBy(ofCluster, ({ file }) => whereaboutsOf(file).machine ?? '');
    return [...machines].map(([machine, ofMachine]) => ({
      title: oneLine([cluster, machine].filter(Boolean).join(' › ')) || 'The job',
      // The title has named the cluster.
      lanes: ofMachine.map((lane) => ({ ...lane, label: localTagOf(run, lane.file) })),
    }));
  });
  return first.length > 0 ? [{ title: firstTitle, lanes: first }, ...groups] : groups;
}

function laneOf(run: Run, log: LogReader, findings: readonly Finding[]): PictureLane {
  const { name, scan } = log.file;
  return {
    file: name,
    label: tagOf(run, name),
    span: log.span ?? { from: 0, to: 0 },
    records: scan.records,
    isEstimated: scan.timedRecords === 0,
    ...(scan.timedRecords === 0 ? placedActivityOf(log) : activityOf(log)),
    silences: silencesOf(log),
    marks: marksOf(findings),
  };
}

function activityOf({ file, clock }: LogReader) {
  const { binWidth } = file.scan.activity;
  const timed = binsOf(file.scan.activity).flatMap(({ stamp, records, errors }): PictureBin[] => {
    const time = clock.timeOf(stamp);
    return time === undefined ? [] : [[time, records, errors]];
  });
  return { binWidth, bins: timed };
}

/** The index knows nothing of a log whose times are all estimates. */
function placedActivityOf(log: LogReader) {
  const bins = new Map<number, PictureBin>();
  for (const { instant, severity } of log.records()) {
    if (!instant) continue;
    const start = Math.floor(instant.time / SECOND) * SECOND;
    const [, records = 0, errors = 0] = bins.get(start) ?? [];
    bins.set(start, [start, records + 1, errors + Number(isError(severity))]);
  }
  return { binWidth: SECOND, bins: [...bins.values()] };
}

/** `findings` come worst first, so those are kept. */
function marksOf(findings: readonly Finding[]): PictureMark[] {
  const marks = findings.flatMap(({ line, period, level, title, count: records }) => {
    const text = oneLine(records > 1 ? `${title} (${count(records, 'time')})` : title);
    return period ? [{ ...period, line, level, text }] : [];
  });
  return marks.slice(0, MOST_MARKS).sort((a, b) => a.from - b.from);
}

/** The specs that failed or, if none did, those that took longest. */
function specsOf(run: Run, failures: readonly Failure[]): PictureSpec[] {
  const length = ({ period }: Test) => (period ? period.to - period.from : 0);
  const failed = failures.flatMap(({ test }) => test ?? []);
  const tests = failed.length > 0 ? failed : testsOf(run).toSorted((a, b) => length(b) - length(a));
  return tests
    .slice(0, MOST_SPECS)
    .map((test) => specOf(run, test))
    .filter(({ marks }) => marks.length > 0);
}

function specOf(run: Run, { name, prints, period }: Test): PictureSpec {
  const { file, spec } =
    prints.find((print) => print.spec.steps.stamps.some((stamp) => stamp !== undefined)) ?? prints[0];
  const steps = unpackSteps(spec.steps)
    .flatMap(({ stamp, line, text }) => {
      const from = run.clock.of(file).instantOf(stamp)?.time;
      return from === undefined ? [] : [{ from, line, text: oneLine(text) }];
    })
    .sort((a, b) => a.from - b.from);
  const failedAt = outcomeOf(run).failures.find(({ test }) => test?.name === name)?.lastStep?.at?.time;
  const marks = steps.map((step, index): PictureMark => {
    const to = steps[index + 1]?.from ?? Math.max(step.from, period?.to ?? 0);
    return { ...step, to, level: step.from === failedAt ? 'error' : 'info' };
  });
  return { file: file.name, label: oneLine(name), marks };
}
