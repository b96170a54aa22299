// Checks fetching against the real services: npx tsx scripts/check-live.ts [URL of a run, job history or Testgrid tab]
import assert from 'node:assert/strict';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import prettyBytes from 'pretty-bytes';
import { artifactUrlOf, Prowlog } from '../server/src/facade';
import {
  jobOf,
  optionsFromEnvironment,
  Prow,
  requireProwUrl,
  usefulFirst,
  type FetchResult,
  type FetchTarget,
} from '../server/src/prow';

const DEFAULT_URL = 'https://testgrid.k8s.io/sig-cluster-lifecycle-cluster-api#capi-e2e-main';
const selection = { plan: usefulFirst(), budgetBytes: 100e6 };

async function step<T>(what: string, action: () => Promise<T>): Promise<T> {
  const start = performance.now();
  const result = await action();
  console.log(`ok  ${what} (${Math.round(performance.now() - start)} ms)`);
  return result;
}

async function chooseRun(prow: Prow, text: string): Promise<FetchTarget> {
  const url = requireProwUrl(text);
  const history = url.kind === 'run' ? ({ kind: 'job', job: jobOf(url.run) } as const) : url;
  const { runs } = await step("list the job's runs", () => prow.listRuns(history));
  const finished = runs.find(({ result }) => result === 'passed' || result === 'failed');
  assert.ok(finished, 'None of the latest runs has a result.');
  return url.kind === 'run' ? url : finished;
}

async function fetchRun(prow: Prow, target: FetchTarget): Promise<FetchResult> {
  let bytes = 0;
  const fetching = prow.fetch(target, { ...selection, onProgress: (progress) => (bytes = progress.bytes) });
  await step('fetch the build log, metadata and JUnit', () => fetching.opened);
  const result = await step('fetch the rest, up to the budget', () => fetching.done);
  assert.ok(result.complete && result.downloaded > 0, result.warnings.join(' '));
  console.log(`    ${result.downloaded} files, ${prettyBytes(bytes)}; ${result.manifest.unfetched.length} left out`);
  return result;
}

async function check(text: string, cacheRoot: string): Promise<void> {
  const options = { ...optionsFromEnvironment(process.env), cacheRoot };
  const prow = new Prow(options);
  const target = await chooseRun(prow, text);
  const { folder, manifest } = await fetchRun(prow, target);
  await step('read finished.json', async () => {
    assert.match(await readFile(join(folder, 'finished.json'), 'utf8'), /"(passed|result)"/);
  });
  await step('fetch again, downloading nothing', async () => {
    const { downloaded, warnings } = await prow.fetch(target, selection).done;
    assert.deepEqual({ downloaded, warnings }, { downloaded: 0, warnings: [] });
  });
  const [smallest] = manifest.unfetched.toSorted((a, b) => a.size - b.size);
  if (smallest) await step('fetch a file that was left out', () => prow.fetchFile(folder, smallest.file));
  await step('open the run offline', async () => {
    const offline = new Prow({ ...options, retries: 0, fetch: () => Promise.reject(new Error('offline')) });
    assert.ok((await offline.fetch(target, selection).done).complete);
  });
  console.log('All checks passed. In a browser, this should show line 10 of the build log:');
  const prowlog = new Prowlog({ signatures: [] });
  console.log(artifactUrlOf(await prowlog.open(folder), 'build-log.txt', { line: 10 }));
  await prowlog.dispose();
}

async function main(): Promise<void> {
  const cacheRoot = await mkdtemp(join(tmpdir(), 'prowlog-live-'));
  try {
    await check(process.argv[2] ?? DEFAULT_URL, cacheRoot);
  } catch (error) {
    console.error(`FAILED  ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 1;
  } finally {
    await rm(cacheRoot, { recursive: true, force: true });
  }
}

void main();
