// A program that is killed or frozen leaves no error. But an idle one is silent too, so silence alone proves nothing.
import { courseOf } from '../../evidence/course';
import type { Episode } from '../../evidence/episode';
import { episodesOf } from '../../evidence/episodes';
import { endsInOrder, isFatal } from '../../evidence/exits';
import { isOfMachine, programsOf, type Party, type Program } from '../../evidence/programs';
import { MINUTE } from '../../formats/stamp';
import { groupBy } from '../../group';
import type { LogReader } from '../../run/log-reader';
import { perRun, perRunInTurns, type Run } from '../../run/run';
import type { Test } from '../../run/tests';
import { flatMapping } from '../../turns';
import type { Scope } from './scope';
import { isTornDown } from './trouble';

/** No program of its kind in its cluster logged anything from `from` until the failure. */
export interface Silence {
  readonly program: Program;
  /** The log that has the last record before it. */
  readonly log: LogReader;
  readonly from: number;
  /** It never logged again. */
  readonly hasEnded: boolean;
}

/** A Pod's replacements and replicas do the same work. Each machine's services work for that machine alone. */
const familyOf = ({ cluster, component, pod, machine }: Program) =>
  [cluster, component, pod === undefined && machine].join('/');
const familiesOf = perRun((run) => groupBy(programsOf(run).all, familyOf));

/** When a log last spoke up to a time: that time itself unless it lies in a pause. Absent if it begins later. */
function lastHeard(log: LogReader, time: number): number | undefined {
  const { span, clock, file } = log;
  if (!span || span.from > time) return undefined;
  if (span.to <= time) return span.to;
  const pause = file.scan.silences.find(
    ({ from, to, line }) =>
      (clock.timeOf(from, line) ?? Infinity) <= time && time < (clock.timeOf(to, line) ?? -Infinity),
  );
  return (pause && clock.timeOf(pause.from, pause.line)) ?? time;
}

export function silenceOfProgram(scope: Scope, program: Program): Silence | undefined {
  const { run, window } = scope;
  if (!window || isTornDown(scope, program)) return undefined;
  const logs = (familiesOf(run).get(familyOf(program)) ?? []).flatMap(({ files }) =>
    files.map((file) => run.reader(file)),
  );
  const heard = logs.flatMap((log) => {
    const from = lastHeard(log, window.to);
    return from === undefined ? [] : [{ log, from }];
  });
  const [last] = heard.sort((a, b) => b.from - a.from);
  if (!last || !program.files.includes(last.log.file) || window.to - last.from <= (window.to - window.from) / 3)
    return undefined;
  return { ...last, program, hasEnded: logs.every(({ span }) => !span || span.to <= last.from) };
}

export const exitsOf = perRunInTurns(function* (run) {
  const isExit = (episode: Episode) =>
    episode.program &&
    episode.signature?.role !== 'noise' &&
    isFatal(run, episode) &&
    courseOf(run, episode, undefined).is === 'final';
  const exits = yield* flatMapping(episodesOf(run), (episode) => (isExit(episode) ? [episode] : []));
  return groupBy(exits, ({ tests }) => tests[0]);
});

/** The programs whose logs end with a fatal error, other than those of another test. */
export function exitedProgramsOf(run: Run, test: Test | undefined): Program[] {
  return [...new Set([undefined, test])]
    .flatMap((owner) => exitsOf(run).get(owner) ?? [])
    .flatMap(({ program }) => program ?? []);
}

/** `missedAt` is when a call first found it gone. A log that fell silent long before that was only idle, unless it shut down. */
export function silenceOf(scope: Scope, party: Party, missedAt: number | undefined): Silence | undefined {
  const programs = programsOf(scope.run).ofParty(party);
  // It is the kubelet that reports for a machine.
  const silences = programs
    .filter((program) => !isOfMachine(program) || program.component === 'kubelet')
    .map((program) => silenceOfProgram(scope, program));
  const [last] = silences.every((each) => each !== undefined) ? silences.sort((a, b) => b.from - a.from) : [];
  if (!last || missedAt === undefined || Math.abs(missedAt - last.from) <= MINUTE) return last;
  return last.hasEnded && endsInOrder(scope.run, last.log.file) ? last : undefined;
}
