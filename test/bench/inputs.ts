import { cpSync, existsSync, linkSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { fdir } from 'fdir';
import { run } from '../editor/harness/programs';
import { root } from '../editor/harness/session';
import { copyRun } from '../support/scenarios/copy-run';
import { writeFile } from '../support/scenarios/writers/run';
import { ginkgoLog, junitReport, writeDumps, writeLog } from './generate';

export const INPUTS = resolve(process.env['PROWLOG_BENCH_INPUTS'] ?? join(root, '.cache/bench'));
const MAKE_LARGE_RUN = join(root, '../shared/bin/make-large-run');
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

/** A recorded run with renamed copies of its cluster, in which each log is written `repeats` times over. */
function grow(folder: string, name: string, copies: number, repeats: number): void {
  cpSync(recorded(name), folder, { recursive: true });
  for (let copy = 1; copy <= copies; copy++) {
    const scratch = join(folder, 'copy');
    copyRun(recorded(name), scratch, { seed: copy, shiftSeconds: copy });
    const cluster = join(scratch, CLUSTERS, 'bootstrap');
    for (const file of filesIn(cluster)) {
      const text = readFileSync(join(cluster, file), 'utf8');
      writeFile(join(folder, CLUSTERS, `workload-${copy}`, file), file.endsWith('.log') ? text.repeat(repeats) : text);
    }
    rmSync(scratch, { recursive: true });
  }
}

function addLargeClusters(folder: string, suffix: string): void {
  const clusters = join(input('large'), CLUSTERS);
  for (const name of readdirSync(clusters)) linkAll(join(clusters, name), join(folder, CLUSTERS, `${name}-${suffix}`));
}

const MAKERS = {
  large(folder: string) {
    if (existsSync(MAKE_LARGE_RUN)) return run(process.execPath, [MAKE_LARGE_RUN, folder, '1000']);
    console.log(`There is no ${MAKE_LARGE_RUN}, so the 1 GB run repeats test/fixtures/recorded/passing.`);
    grow(folder, 'passing', 20, 183);
  },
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
  yaml: (folder: string) => writeDumps(folder, 20_000),
  ginkgo: (folder: string) => writeFile(join(folder, 'build-log.txt'), ginkgoLog(100e6)),
  junit: (folder: string) => writeFile(join(folder, 'artifacts/junit.e2e_suite.1.xml'), junitReport(50e6)),
  small: (folder: string) => grow(folder, 'webhook-down', 1, 2),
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
