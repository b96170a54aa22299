import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { usefulFirst } from '../../../server/src/prow';
import { readTree } from '../../support/bucket';
import { useBucket } from './harness';

type Storage = 'plain' | 'encoded' | 'hidden';

describe('the size budget', () => {
  const world = useBucket();
  let runs = 0;

  /** Each file is a path below `artifacts/`, its unpacked size and how it is stored. */
  function runOf(files: [string, number, Storage][]) {
    const { url, bucket, prefix } = world.bucket.putRun({ 'finished.json': '{}' }, { buildId: String(++runs) });
    for (const [name, size, storage] of files) {
      const text = Buffer.alloc(size, 'a line of a log\n');
      const stored = storage === 'hidden' ? gzipSync(text) : text;
      world.bucket.put(bucket, `${prefix}/artifacts/${name}`, stored, { gzipEncoded: storage === 'encoded' });
    }
    return url;
  }

  async function fetchWithin(url: string, budgetBytes: number, globs: string[] = []) {
    world.bucket.reset();
    const result = await world.fetch(url, { plan: usefulFirst(), budgetBytes, prefer: async () => globs });
    const files = Object.entries(readTree(join(result.folder))).filter(([file]) => file.startsWith('artifacts/'));
    const names = files.map(([file]) => file.slice('artifacts/'.length)).sort();
    return { ...result, names, bytes: files.reduce((sum, [, content]) => sum + content.length, 0) };
  }

  for (const storage of ['encoded', 'hidden'] as const) {
    it(`counts what ${storage} gzip unpacks to, and remembers what did not fit`, async () => {
      const url = runOf([1, 2, 3, 4].map((n) => [`${n}.log`, 1_420_000, storage]));
      const { bytes, manifest, complete, warnings } = await fetchWithin(url, 5e6);
      assert.deepEqual([bytes, complete, warnings], [3 * 1_420_000, true, []]);
      assert.deepEqual(
        manifest.unfetched.map(({ reason }) => reason),
        ['past the size budget'],
      );
      await fetchWithin(url, 5e6);
      assert.deepEqual(world.bucket.downloads, []);
      assert.equal((await fetchWithin(url, 6e6)).bytes, 4 * 1_420_000);
    });
  }

  it('lets no file that can never fit push out the others', async () => {
    const url = runOf([
      ['bomb.log', 20e6, 'encoded'],
      ['plain.log', 100_000, 'plain'],
      ['packed.log', 300_000, 'encoded'],
    ]);
    assert.deepEqual((await fetchWithin(url, 1e6)).names, ['packed.log', 'plain.log']);
  });

  it("keeps room for the failed spec's cluster, however much it unpacks to", async () => {
    const others = Array.from({ length: 20 }, (_, n): [string, number, Storage] => [`other/${n}.log`, 50_000, 'plain']);
    const url = runOf([['failed/kubelet.log', 900_000, 'encoded'], ...others]);
    const { names, bytes } = await fetchWithin(url, 1e6, ['**/failed/**']);
    assert.deepEqual([names[0], bytes], ['failed/kubelet.log', 1e6]);
  });

  it('never takes more, accounts for every file, and leaves out none if all fit', async () => {
    const file = fc.tuple(
      fc.constantFrom('clusters/bootstrap/', 'failed/', 'other/'),
      fc.oneof(fc.nat(2000), fc.nat(400_000)),
      fc.constantFrom<Storage>('plain', 'encoded', 'hidden'),
    );
    const property = fc.asyncProperty(fc.array(file, { maxLength: 12 }), fc.nat(1.5e6), async (drawn, budget) => {
      const url = runOf(drawn.map(([folder, size, storage], n) => [`${folder}${n}.log`, size, storage]));
      const { folder, names, bytes, manifest } = await fetchWithin(url, budget, ['**/failed/**']);
      assert.ok(bytes <= budget, `${bytes} bytes`);
      assert.equal(names.length + manifest.unfetched.length, drawn.length);
      for (const { reason } of manifest.unfetched) assert.equal(reason, 'past the size budget');
      if (drawn.reduce((sum, [, size]) => sum + size + 2000, 0) <= budget) assert.deepEqual(manifest.unfetched, []);
      rmSync(folder, { recursive: true });
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });
});
