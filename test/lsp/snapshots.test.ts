import assert from 'node:assert/strict';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findingsOf } from '../../server/src/facade';
import { Snapshots } from '../../server/src/lsp/snapshots';
import { until } from '../support/lsp';
import { folderOf, prowlog } from '../support/open';

const ERROR = 'E0304 09:00:00.000000       1 a.go:1] write /var/lib/etcd/x: no space left on device\n';

async function followed(files) {
  const folder = folderOf(files);
  const scanner = prowlog.scanner(folder);
  await scanner.refresh();
  const shown = [];
  const snapshots = new Snapshots(scanner, () => shown.push(snapshots.current));
  const read = () => scanner.refresh().then(() => scanner.done());
  await read();
  return { folder, snapshots, shown, read };
}

describe('the snapshots that an editor is shown', () => {
  it('follow the files by themselves, and the last one answers until then', async () => {
    const { folder, snapshots, read } = await followed({ 'a.log': ERROR });
    const first = await snapshots.settle();
    appendFileSync(join(folder, 'a.log'), ERROR);
    const second = await read();
    assert.equal(snapshots.current, first);
    await until(() => snapshots.current === second);
    assert.equal(findingsOf(second)[0].count, 2);
  });

  it('are one for many requests, and for a listing that shows no change', async () => {
    const { snapshots, shown, read } = await followed({ 'a.log': ERROR });
    await Promise.all([snapshots.settle(), snapshots.settle()]);
    await read();
    await snapshots.settle();
    assert.equal(shown.length, 1);
  });

  it("take up a fetch's record, which is not among the files", async () => {
    const { folder, snapshots, read } = await followed({ 'a.log': ERROR });
    assert.equal((await snapshots.settle()).job.name, undefined);
    mkdirSync(join(folder, '.prowlog'));
    writeFileSync(join(folder, '.prowlog/run.json'), JSON.stringify({ format: 1, job: 'periodic-e2e' }));
    await read();
    assert.equal((await snapshots.settle()).job.name, 'periodic-e2e');
  });

  it('end when the run is closed', async () => {
    const { snapshots, shown } = await followed({ 'a.log': ERROR });
    const asked = snapshots.settle();
    snapshots.close();
    await asked;
    assert.deepEqual(shown, []);
  });
});
