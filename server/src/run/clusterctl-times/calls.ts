// When the tests ran clusterctl, by their own output.
import { unescape } from '../../formats/clean';
import { withoutInvisibles } from '../../formats/invisible';
import { unpackSteps } from '../../formats/reports/steps';
import { basisOf, SECOND, type Stamp } from '../../formats/stamp';
import type { Spec, Step } from '../../formats/structure';
import type { Interval } from '../clock/instant';
import type { Run } from '../run';
import type { RunFile } from '../run-file';
import { recordsMentioning } from './records-mentioning';
import type { Direction } from './transcript';

export interface Call {
  readonly command: string;
  /** It began and ended within this. */
  readonly window: Interval;
  /** The output that tells of it. */
  readonly file: RunFile;
  /** Completes "estimated from". */
  readonly source: string;
  readonly namespace: string | undefined;
  /** The object names of the spec that made it. */
  readonly names: readonly string[];
  /** For a move, its direction; for another command, `forward` if it ran on the bootstrap cluster. */
  readonly direction: Direction | undefined;
  /** The command ran until the window's end, which is the test's failure or the line that follows a move. */
  readonly fillsWindow: boolean;
}

type SpecWithSteps = Omit<Spec, 'steps'> & { readonly steps: readonly Step[] };

const MOVE_STEP = 'Moving workload clusters';
const OTHER_STEP = /Initializing the .*cluster|(?:Upgrading|Deleting) (?:the )?providers/;
const COMMAND_LINE = /INFO: clusterctl (move|init|upgrade|delete)\b(.*)/;
const MOVE_ENDED = ['Ensure clusterctl does not take ownership', 'to be reconciled after moving'];
const LINES_UNDER_STEP = 12;

export const callsOf = (run: Run) => run.derive(findCalls);

function findCalls(run: Run): Call[] {
  // Text logs come first, since the hover names the source and people read those.
  const files = run.files.toSorted(
    (a, b) => Number(!!a.scan.structure.isDocument) - Number(!!b.scan.structure.isDocument),
  );
  const told = files.flatMap((file) =>
    (file.scan.structure.report?.specs ?? []).flatMap((packed) => {
      if (!packed.steps.texts.includes(MOVE_STEP) && !OTHER_STEP.test(packed.steps.texts)) return [];
      const spec = { ...packed, steps: unpackSteps(packed.steps) };
      return spec.steps.flatMap((step, index) => callAt(run, file, spec, step, index) ?? []);
    }),
  );
  const calls = withGinkgoLog(
    run,
    told.filter((call) => told.find((other) => isSame(call, other)) === call),
  );
  return calls.sort((a, b) => a.window.from - b.window.from);
}

const isSame = (a: Call, b: Call) =>
  a.command === b.command &&
  Math.abs(a.window.from - b.window.from) < SECOND &&
  (a.namespace ?? b.namespace) === (b.namespace ?? a.namespace) &&
  (a === b || a.file !== b.file);

function callAt(run: Run, file: RunFile, spec: SpecWithSteps, step: Step, index: number): Call | undefined {
  const isMove = step.text === MOVE_STEP;
  if (!isMove && !OTHER_STEP.test(step.text)) return undefined;
  const [, command = isMove ? 'move' : undefined, flags = ''] =
    COMMAND_LINE.exec(textUnder(run, file, spec, step)) ?? [];
  const timing = timingOf(run, file, spec, index);
  if (command === undefined || !timing) return undefined;
  const announced = isMove ? (spec.steps[index - 1]?.text ?? '') : '';
  return {
    command,
    ...timing,
    file,
    source: `the step "${step.text}" in ${file.name.slice(file.name.lastIndexOf('/') + 1)}`,
    namespace: namespaceIn(flags),
    names: spec.names,
    direction: isMove ? directionOf(announced, flags) : step.text.includes('bootstrap') ? 'forward' : 'back',
  };
}

const namespaceIn = (flags: string) => /--namespace[ =]([\w-]+)/.exec(flags)?.[1];

function directionOf(announced: string, flags: string): Direction | undefined {
  if (/\bback to\b/i.test(announced)) return 'back';
  if (/\bto self.hosted/i.test(announced)) return 'forward';
  const kindIs = /--(from|to)-kubeconfig \S*e2e-kind/.exec(flags)?.[1];
  return kindIs === undefined ? undefined : kindIs === 'from' ? 'forward' : 'back';
}

/** What is printed between a step and the next. A JUnit file may hold a whole timeline on one line. */
function textUnder(run: Run, file: RunFile, spec: SpecWithSteps, step: Step): string {
  const text = unescape(withoutInvisibles(run.reader(file).rawLines(step.line, LINES_UNDER_STEP).join('\n')));
  const twins = spec.steps.filter((other) => other.line === step.line && other.text === step.text);
  const under = text.split(/(?<!END )STEP: /).filter((part) => part.startsWith(step.text));
  return under[twins.indexOf(step)] ?? '';
}

function timingOf(
  run: Run,
  file: RunFile,
  spec: SpecWithSteps,
  index: number,
): Pick<Call, 'window' | 'fillsWindow'> | undefined {
  const clock = run.clock.of(file);
  const timesOf = (events: readonly { stamp: Stamp | undefined }[]) =>
    events.flatMap(({ stamp }) => (stamp === undefined ? [] : (clock.timeOf(stamp) ?? [])));
  const stamp = spec.steps[index]?.stamp;
  const [stepped] = timesOf([{ stamp }]);
  if (stamp === undefined || stepped === undefined) return undefined;
  // Ginkgo 1 times no step: it has the time of a later line, so an earlier one must give the start.
  const earlier = timesOf([{ stamp: spec.start }, ...spec.steps.slice(0, index)]).findLast((time) => time < stepped);
  const from = basisOf(stamp) === 'yearless' ? (earlier ?? run.clock.period?.from) : stepped;
  const [next = Infinity] = timesOf(spec.steps.slice(index + 1));
  const failed = timesOf(spec.failures).find((time) => time > stepped) ?? Infinity;
  const [specEnd] = spec.status === 'unfinished' ? [] : timesOf([{ stamp: spec.end }]).filter((time) => time > stepped);
  const to = Math.min(next, failed) < Infinity ? Math.min(next, failed) : (specEnd ?? run.clock.period?.to);
  if (from === undefined || to === undefined || to < from) return undefined;
  // Ginkgo cuts its times to the millisecond.
  return { window: { from, to: to + 1 }, fillsWindow: failed <= next && failed < Infinity };
}

/** `ginkgo-log.txt` times the lines between steps, and tells of the moves of a spec that was killed before it printed. */
function withGinkgoLog(run: Run, calls: readonly Call[]): Call[] {
  const file = run.files.find(({ name }) => name.endsWith('ginkgo-log.txt'));
  const { period } = run.clock;
  if (!file || !period) return [...calls];
  const lines = recordsMentioning(run.reader(file), ['INFO: clusterctl move', ...MOVE_ENDED], period);
  const unreported = lines.flatMap(({ text, time }): Call[] => {
    const flags = COMMAND_LINE.exec(text)?.[2];
    if (flags === undefined) return [];
    const call: Call = {
      command: 'move',
      window: { from: time, to: Math.max(time, period.to) },
      file,
      source: 'the command line in ginkgo-log.txt',
      namespace: namespaceIn(flags),
      names: [],
      direction: directionOf('', flags),
      fillsWindow: false,
    };
    return calls.some((other) => isSame(call, other)) ? [] : [call];
  });
  const endings = lines.filter(({ text }) => !COMMAND_LINE.test(text)).map(({ time }) => time);
  return endedAt([...calls, ...unreported], endings);
}

/** A closing line names no spec, so it ends a move only if no other can have printed it. Its time is cut to the second. */
function endedAt(calls: readonly Call[], endings: readonly number[]): Call[] {
  const mayEndAt = (time: number) =>
    calls.filter(({ command, window }) => command === 'move' && window.from < time + SECOND && time < window.to);
  return calls.map((call) => {
    const own = endings.filter((time) => mayEndAt(time).length === 1 && mayEndAt(time)[0] === call);
    const to = Math.min(...own) + SECOND;
    if (own.length === 0) return call;
    if (to >= call.window.to) return { ...call, fillsWindow: true };
    const source = call.source.includes('ginkgo-log') ? call.source : `${call.source}, ginkgo-log.txt`;
    return { ...call, window: { ...call.window, to }, source, fillsWindow: true };
  });
}
