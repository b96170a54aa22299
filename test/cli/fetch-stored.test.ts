// `fixtures/fetched/cache` is what Prowlog 0.1.0 left of the run below, by `prowlog scan URL`. It must never be rewritten.
import assert from 'node:assert/strict';
import { cpSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTree } from '../support/bucket';
import { cli, cliJson } from '../support/cli';
import { RUN, textsOf, useBucket } from '../unit/prow/harness';

const FILES = { ...RUN, 'artifacts/a:b.log': 'renamed\n' };
const LEFT = ['artifacts/clusters/bootstrap/metrics/pod/metrics.txt', 'artifacts/clusters/quick-start/pod-logs.tar'];

describe('a run that was fetched by version 0.1.0', () => {
  const world = useBucket();
  const env = () => ({ ...world.bucket.env, PROWLOG_CACHE_DIR: world.temporary });
  let folder: string, url: string;

  beforeEach(() => {
    ({ url } = world.bucket.putRun(FILES, { buildId: '1866955108403646464', pull: 12 }));
    cpSync(join(__dirname, '../fixtures/fetched/cache'), world.temporary, { recursive: true });
    folder = join(world.temporary, 'runs/kubernetes-ci-logs/periodic-e2e/1866955108403646464');
    // Git keeps no times, so the ledger is given those of this copy.
    const { renamed } = JSON.parse(readFileSync(join(folder, '.prowlog/run.json'), 'utf8'));
    const timeOf = (name) =>
      statSync(join(folder, Object.keys(renamed).find((file) => renamed[file] === name) ?? name)).mtimeMs;
    const ledger = join(folder, '.prowlog/ledger.jsonl');
    const landed = /(?<="landed":"([^"]+)".*"mtimeMs":)[\d.]+/g;
    writeFileSync(
      ledger,
      readFileSync(ledger, 'utf8').replace(landed, (_, name) => String(timeOf(name))),
    );
  });

  it('opens from its folder, and by its URL with the bucket gone, and is not changed', async () => {
    const stored = () => [readTree(folder), readTree(join(folder, '.prowlog'))];
    const before = stored();
    world.bucket.delete('kubernetes-ci-logs', '');
    for (const location of [folder, url]) {
      const { verdict, skipped } = await cliJson(['why', location], env());
      assert.deepEqual([verdict, skipped.map(({ file }) => file)], ['failed', LEFT]);
    }
    assert.match((await cli(['cache'], env())).stdout, /\d{4}-\d\d-\d\d {2}1866955108403646464 {2}periodic-e2e/);
    assert.deepEqual(stored(), before);
  });

  it('is completed in place, without downloading again what it has', async () => {
    const record = () => JSON.parse(readFileSync(join(folder, '.prowlog/run.json'), 'utf8'));
    const [earlier, had] = [record(), textsOf(folder)];
    assert.equal((await cliJson(['fetch', url], env())).folder, folder);
    assert.deepEqual(world.bucket.downloads.map((name) => name.slice(earlier.prefix.length + 1)).sort(), LEFT);
    assert.deepEqual(textsOf(folder), { ...had, ...Object.fromEntries(LEFT.map((file) => [file, FILES[file]])) });
    assert.deepEqual(record(), { ...earlier, unfetched: [], fetchedAt: record().fetchedAt });
  });
});
