import {
  cpSync,
  existsSync,
  linkSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { fdir } from 'fdir';
import { run } from '../editor/harness/programs';
import { root } from '../editor/harness/session';
import { copyRun } from '../support/scenarios/copy-run';
import { writeFile } from '../support/scenarios/writers/run';
import {
  ginkgoLog,
  junitReport,
  objectList,
  writeDumps,
  writeFailedSpecs,
  writeLog,
  writeSteadyStorm,
} from './generate';
import { widen } from './widen';

export const INPUTS = resolve(process.env['PROWLOG_BENCH_INPUTS'] ?? join(root, '.cache/bench'));
const VERBOSE_RUN = join(__dirname, 'verbose-run.tar.xz');
const CLUSTER_API_RUNS = join(root, 'test/eval/runs/cluster-api');
const CLUSTERS = 'artifacts/clusters';

const recorded = (name: string) => join(root, 'test/fixtures/recorded', name);
export const filesIn = (folder: string) => new fdir().withRelativePaths().crawl(folder).sync().sort();
const startOf = (folder: string) => JSON.parse(readFileSync(join(folder, 'started.json'), 'utf8')).timestamp;

function linkAll(from: string, to: string): void {
  for (const name of filesIn(from)) {
    mkdirSync(dirname(join(to, name)), { recursive: true });
    linkSync(join(from, name), join(to, name));
  }
}

function withUnpacked(archive: string, use: (folder: string) => void): void {
  const folder = mkdtempSync(join(tmpdir(), 'prowlog-bench-'));
  try {
    run('tar', ['xJf', archive, '-C', folder, '--strip-components=1']);
    use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A recorded run with more copies of its cluster, each under other names and a second later. */
function grow(from: string, to: string, copies: number): void {
  cpSync(from, to, { recursive: true });
  for (let copy = 1; copy <= copies; copy++) {
    const scratch = join(to, 'copy');
    copyRun(from, scratch, { seed: copy, shiftSeconds: copy });
    renameSync(join(scratch, CLUSTERS, 'bootstrap'), join(to, CLUSTERS, `workload-${copy}`));
    rmSync(scratch, { recursive: true });
  }
}

const wide =
  (copies: number, recording = 'kubelet-flag') =>
  (folder: string) =>
    withUnpacked(join(CLUSTER_API_RUNS, `${recording}.tar.xz`), (from) => widen(from, folder, copies));

function addLargeClusters(folder: string, suffix: string): void {
  const clusters = join(input('large'), CLUSTERS);
  for (const name of readdirSync(clusters)) linkAll(join(clusters, name), join(folder, CLUSTERS, `${name}-${suffix}`));
}

const MAKERS = {
  wide1: wide(1),
  wide20: wide(20),
  passing1: wide(1, 'passing'),
  passing20: wide(20, 'passing'),
  wide100: wide(100),
  /** 60 failed specs, with dumps added up to 20,000 files. */
  crowded(folder: string) {
    wide(60)(folder);
    writeDumps(folder, 20_000 - filesIn(folder).length);
  },
  failed50: (folder: string) => writeFailedSpecs(folder, 50),
  failed500: (folder: string) => writeFailedSpecs(folder, 500),
  failed1000: (folder: string) => writeFailedSpecs(folder, 1000),
  large: (folder: string) => withUnpacked(VERBOSE_RUN, (from) => grow(from, folder, 19)),
  /** The large run's clusters, busy while a recorded spec fails. */
  failing(folder: string) {
    const failed = recorded('webhook-down');
    copyRun(failed, folder, { seed: 1, shiftSeconds: startOf(input('large')) - startOf(failed) });
    addLargeClusters(folder, 'busy');
  },
  huge(folder: string) {
    linkAll(input('large'), folder);
    for (let copy = 1; copy < 10; copy++) addLargeClusters(folder, String(copy));
  },
  gzipped(folder: string) {
    for (const name of filesIn(input('large'))) {
      const bytes = readFileSync(join(input('large'), name));
      if (name.endsWith('.log')) writeFile(join(folder, `${name}.gz`), gzipSync(bytes));
      else writeFile(join(folder, name), bytes);
    }
  },
  storm(folder: string) {
    for (let node = 0; node < 10; node++)
      writeLog(join(folder, CLUSTERS, `workload/machines/worker-${node}/kubelet.log`), 30e6, 0.5, node);
  },
  steadyStorm(folder: string) {
    for (let node = 0; node < 10; node++)
      writeSteadyStorm(join(folder, CLUSTERS, `workload/machines/worker-${node}/kubelet.log`), 30e6, node);
  },
  yaml: (folder: string) => writeDumps(folder, 20_000),
  list: (folder: string) => writeFile(join(folder, 'artifacts/replicasets.yaml'), objectList(49e6)),
  ginkgo: (folder: string) => writeFile(join(folder, 'build-log.txt'), ginkgoLog(100e6)),
  junit: (folder: string) => writeFile(join(folder, 'artifacts/junit.e2e_suite.1.xml'), junitReport(50e6)),
  small: (folder: string) => grow(recorded('webhook-down'), folder, 2),
  longLog: (folder: string) => writeLog(join(folder, 'kubelet.log'), 500e6, 0.001, 1),
};

export type Input = keyof typeof MAKERS;

/** An input's folder. It is made once, and gets its name only when it is whole. */
export function input(name: Input): string {
  const folder = join(INPUTS, name);
  if (existsSync(folder)) return folder;
  console.log(`Making ${folder}`);
  const partial = `${folder}.partial`;
  rmSync(partial, { recursive: true, force: true });
  MAKERS[name](partial);
  renameSync(partial, folder);
  return folder;
}
