import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { findingsOf, Prowlog } from '../../../server/src/facade';
import { open, signatures } from '../../support/open';

const fixture = (name) => readFileSync(join(__dirname, '../../fixtures/compressed', name));
/** Each line of the fixtures' log ends with its index. */
const indexesIn = (run, name) =>
  run
    .readerOf(name)
    .rawLines(1, Infinity)
    .map((line) => Number(/\d+$/.exec(line)));
const ALL = Array.from({ length: 400 }, (_, index) => index);

for (const [ending, name] of Object.entries({ xz: 'xz', zst: 'zstd', bz2: 'bzip2' })) {
  describe(`a file compressed by ${name}`, () => {
    const log = fixture(`kubelet.log.${ending}`);

    it('is read under any name, as an archive, and where two are joined', async () => {
      const run = await open({ 'a.txt': log, b: fixture(`run.tar.${ending}`), c: Buffer.concat([log, log]) });
      assert.deepEqual(run.skipped, []);
      assert.deepEqual(indexesIn(run, 'a.txt'), ALL);
      assert.deepEqual(indexesIn(run, 'b/kubelet.log'), ALL);
      assert.deepEqual(indexesIn(run, 'c'), [...ALL, ...ALL]);
      assert.ok(findingsOf(run).some(({ file }) => file === 'a.txt'));
    });

    it('gives what comes before a cut, and says so', async () => {
      const run = await open({ a: Buffer.concat([log, log.subarray(0, 30)]), b: log.subarray(0, 30) });
      assert.deepEqual(indexesIn(run, 'a'), ALL);
      assert.equal(run.skipped[0].reason, `a cut-off or damaged ${name} file; read up to there`);
      assert.match(run.skipped[1].reason, new RegExp(`^cut-off or damaged ${name} file`));
    });

    it('is listed wherever it is cut', async () => {
      const ends = [10, 11, 12, 20, 100, 500, ...[9, 5, 2, 1].map((missing) => log.length - missing)];
      const run = await open(Object.fromEntries(ends.map((end) => [`cut-${end}`, log.subarray(0, end)])));
      assert.deepEqual(
        run.skipped.map(({ reason }) => reason.includes(`cut-off or damaged ${name} file`)),
        ends.map(() => true),
      );
    });

    it('is refused as a bomb, and the next is still read', async () => {
      const run = await open({ bomb: fixture(`bomb.${ending}`) });
      assert.deepEqual(run.skipped, [{ file: 'bomb', reason: 'expands to more than 500 times its size' }]);
      assert.deepEqual(indexesIn(await open({ a: log }), 'a'), ALL);
    });
  });
}

describe('standard input', () => {
  async function reading(bytes, use) {
    const prowlog = new Prowlog({ signatures, standardInput: () => Readable.from([bytes]) });
    await use(prowlog).finally(() => prowlog.dispose());
  }

  it('may be a log, a compressed log or an archive', async () => {
    const text = Buffer.from(ALL.join('\n'));
    for (const [bytes, name] of [
      [text, 'stdin'],
      [gzipSync(text), 'stdin'],
      [fixture('run.tar.xz'), 'kubelet.log'],
    ])
      await reading(bytes, async (prowlog) => assert.deepEqual(indexesIn(await prowlog.open('-'), name), ALL));
  });

  it('is an error when it is empty, or asked for twice', () =>
    reading(Buffer.alloc(0), async (prowlog) => {
      await assert.rejects(prowlog.open('-'), /Standard input is empty/);
      await assert.rejects(prowlog.open('-'), /one run only/);
    }));
});
