import { Random } from './random';
import { Cluster } from './world/cluster';
import type { Move, MovePlan } from './world/move';
import { PIVOT, pivot, turnIntoManager } from './world/self-hosted';
import { bootstrap, CAPA_JOB, collect, deleteCluster, frameworkFile, startCluster } from './world/steps';
import { Run } from './writers/run';
import { rfc3339 } from './writers/time';

export interface MoveOptions {
  /** Attempts per object: 10 in older clusterctl, 13 in newer. */
  attempts?: 10 | 13;
  /** `some` succeed in the end; with `exhausted` the move back also gives up, and the spec fails. */
  retries?: 'none' | 'some' | 'exhausted';
  /** The time of day that Cluster API 1.14 puts on each line. */
  stamped?: boolean;
  /** Dumps under each target cluster, whose creationTimestamps date the "Creating" lines. */
  dumps?: boolean;
  /** Controller logs that name the Machines as they are paused and recreated. */
  controllerLogs?: boolean;
}

/** Instants are UTC epoch milliseconds, with microseconds in the fraction. */
interface TrueMove {
  /** Relative to the run. */
  file: string;
  /** One for each line of the file. */
  instants: number[];
  /** "STEP: Moving workload clusters". */
  stepStart: number;
  /** The next step, or the failure. */
  stepEnd: number;
}

const trueMove = ({ file, instants, stepStart, stepEnd }: Move & { stepEnd: number }): TrueMove => ({
  file,
  instants,
  stepStart,
  stepEnd,
});

/** Writes a self-hosted spec's run with both of its moves. In one run of four, midnight falls inside the forward move. */
export function simulateMove(folder: string, seed: number, options: MoveOptions = {}) {
  const { attempts = 10, retries = 'some', stamped = false, dumps = true, controllerLogs = true } = options;
  const forwardAt = 538;
  const day = Date.UTC(2025, 0, 1) + new Random(seed).int(0, 364) * 86_400_000;
  const start = day - (seed % 4 === 0 ? forwardAt + 2 : 30_000) * 1000;
  const run = new Run(seed, { ...CAPA_JOB, start: rfc3339(start) }, start);
  const { random } = run;
  const home = bootstrap(run, 'AWS');
  const spec = run.spec(205, 'Self Hosted Spec', PIVOT, frameworkFile(run, 'e2e/self_hosted.go:152'));
  const cluster = new Cluster(home, 'self-hosted', 209, 'v1.29.9');
  startCluster(spec, cluster);
  const hosted = turnIntoManager(spec, cluster, 462);
  const flaky: MovePlan['refusals'] = (verb, { kind }) => {
    if (retries === 'none' || !kind.startsWith('AWS')) return 0;
    const certain = verb === 'Creating' && kind === 'AWSCluster';
    return certain || random.next() < 0.3 ? random.int(1, attempts - 1) : 0;
  };
  const dead: MovePlan['refusals'] = (verb, { kind }) => (verb === 'Deleting' && kind === 'AWSMachine' ? Infinity : 0);

  const forward = pivot(spec, cluster, { at: forwardAt, to: hosted, attempts, stamped, refusals: flaky });
  spec.info('Waiting for three minutes before checking if an unexpected rollout happened');
  const passed = Math.ceil(forward.end) + 195;
  spec.step(passed, 'PASSED!');
  collect(spec, cluster, passed);
  const back = pivot(spec, cluster, {
    at: passed + 36,
    to: home,
    attempts,
    stamped,
    refusals: retries === 'exhausted' ? dead : flaky,
  });
  if (back.failed === undefined) {
    spec.step(
      Math.ceil(back.end) + 12,
      `Dumping all the Cluster API resources in the "${cluster.namespace}" namespace`,
    );
    cluster.dump();
    deleteCluster(spec, cluster, Math.ceil(back.end) + 16);
  }

  for (const { name, core, infra } of [home, hosted]) {
    if (!dumps) run.discard(`artifacts/clusters/${name}/resources`);
    if (!controllerLogs)
      for (const { namespace } of [core, infra]) run.discard(`artifacts/clusters/${name}/logs/${namespace}`);
  }
  run.write(folder);
  return { namespace: cluster.namespace, forward: trueMove(forward), back: trueMove(back) };
}
