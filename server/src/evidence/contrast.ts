// Every run carries its own baseline: the machines that came up, and the tests that passed.
import { groupBy } from '../group';
import { isUnhealthy } from '../run/objects/state';
import { perPart, perRun, type Run } from '../run/run';
import type { Test } from '../run/tests';
import { courseOf, healthyObjectOf, isOngoing, isOver } from './course';
import type { Episode } from './episode';
import { episodeIndexOf } from './episode-index';
import { isOfMachine, programsOf, type Program } from './programs';

/** Where else a kind of complaint shows, with no harm done. */
export interface HealthyPeers {
  /** Healthy machines that logged it, and healthy objects that got over it, by name. */
  readonly objects: ReadonlySet<string>;
  readonly passedTests: ReadonlySet<Test>;
  /** In at least one of those the complaint kept coming, so that even its lasting proves nothing. */
  readonly lastsThere: boolean;
}

const hasPassed = ({ status }: Test) => status === 'passed';
export const isOfPassedTests = ({ tests }: Episode) => tests.length > 0 && tests.every(hasPassed);

const isHealthyMachine = (program: Program) =>
  isOfMachine(program) && program.objects.length > 0 && !program.objects.some(isUnhealthy);

export const healthyPeersOf = perPart((run, kind: string): HealthyPeers => {
  const peers = { objects: new Set<string>(), passedTests: new Set<Test>(), lastsThere: false };
  for (const episode of episodeIndexOf(run).ofKind(kind)) {
    const { program, tests, about } = episode;
    const object = healthyObjectOf(episode);
    // A kubelet that is well may still complain of a Pod that is not.
    const machine =
      program && isHealthyMachine(program) && (object ?? about.length === 0) ? program.machine : undefined;
    const test = isOfPassedTests(episode) ? tests[0] : undefined;
    if (!test && machine === undefined && !object) continue;
    const course = courseOf(run, episode, test?.period);
    if (test) peers.passedTests.add(test);
    else if (machine !== undefined) peers.objects.add(machine);
    else if (object && isOver(course)) peers.objects.add(object.name);
    else continue;
    peers.lastsThere ||= isOngoing(course);
  }
  return peers;
});

const machinesLogging = perPart(
  (run, kind: string) =>
    new Set(
      episodeIndexOf(run)
        .ofKind(kind)
        .flatMap(({ program }) => program?.machine ?? []),
    ).size,
);
const machineLogsOf = perRun((run) =>
  groupBy(
    programsOf(run).all.filter((program) => isOfMachine(program) && program.files.some(({ scan }) => scan.records > 1)),
    ({ component }) => component,
  ),
);

/** How far a machine's complaint is spread. Absent for what is not in a machine's own log. */
export interface Spread {
  /** The machines that logged this kind of complaint, in any log. */
  readonly logging: number;
  /** The other machines that kept the same log, and how many of those are known to be healthy. */
  readonly others: number;
  readonly healthyOthers: number;
}

const healthyLogsOf = perRun(
  (run) =>
    new Map(
      [...machineLogsOf(run)].map(([component, programs]) => [component, programs.filter(isHealthyMachine).length]),
    ),
);

export function spreadOf(run: Run, { kind, program }: Episode): Spread | undefined {
  if (!program || !isOfMachine(program)) return undefined;
  const logging = machinesLogging(run, kind);
  const others = (machineLogsOf(run).get(program.component)?.length ?? 1) - 1;
  const healthy = healthyLogsOf(run).get(program.component) ?? 0;
  return { logging, others, healthyOthers: Math.max(0, healthy - Number(isHealthyMachine(program))) };
}
