import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { findingsOf } from '../../../server/src/facade';
import { withoutFrames } from '../../../server/src/formats/docker-stream';
import { open, SAMPLE } from '../../support/open';

function cut(bytes, lengths) {
  const pieces = [];
  for (let at = 0, index = 0; at < bytes.length; at += pieces.at(-1).length)
    pieces.push(bytes.subarray(at, at + lengths[index++ % lengths.length]));
  return pieces;
}

function frame(piece, index = 0) {
  const header = Buffer.from([1 + (index % 2), 0, 0, 0, 0, 0, 0, 0]);
  header.writeUInt32BE(piece.length, 4);
  return Buffer.concat([header, piece]);
}

const framed = (bytes, lengths) => Buffer.concat(cut(bytes, lengths).map(frame));
const unframed = (bytes, reads = [Infinity]) => Buffer.concat([...withoutFrames(cut(bytes, reads))]);
// The constants are lengths whose bytes are LF, CR or both.
const LENGTHS = fc.array(
  fc.oneof(fc.constantFrom(10, 13, 0x0a00, 0x0d0a, 0x0a0d, 4096), fc.integer({ min: 1, max: 300 })),
  { minLength: 1 },
);

describe("Docker's stream frames", () => {
  it('give back any bytes, wherever frames and reads end', () =>
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom(0, 0, 0, 1, 2, 10, 13, 65), { size: 'large' }),
        LENGTHS,
        LENGTHS,
        (codes, lengths, reads) => {
          const bytes = Buffer.from(codes);
          assert.deepEqual(unframed(framed(bytes, lengths), reads), bytes);
        },
      ),
      { seed: 12 },
    ));

  it('lose no text of a file that is cut off, or that has text between its frames', () => {
    const whole = framed(Buffer.from('0123456789abcdefghij'), [10]);
    for (let end = 18; end <= 26; end++) assert.equal(String(unframed(whole.subarray(0, end))), '0123456789');
    assert.equal(String(unframed(whole.subarray(0, 28))), '0123456789ab');
    const mixed = Buffer.concat([frame(Buffer.from('a\n')), Buffer.from('exit 1\n'), whole, Buffer.from('\nend')]);
    for (const reads of [[1], [3], [100]])
      assert.equal(String(unframed(mixed, reads)), 'a\nexit 1\n0123456789abcdefghij\nend');
  });

  it('give the records and findings of the plain log, also under gzip', async () => {
    const sample = await open(SAMPLE);
    const name = findingsOf(sample).find(({ file }) => file.endsWith('kubelet.log')).file;
    const log = readFileSync(sample.file(name).path);
    const answersOf = async (bytes) => {
      const run = await open({ 'started.json': readFileSync(`${SAMPLE}/started.json`), [name]: bytes });
      const findings = findingsOf(run).map(({ line, signature, count }) => [line, signature.id, count]);
      return { records: [...run.readerOf(name).records()], findings, skipped: run.skipped };
    };
    const plain = await answersOf(log);
    assert.ok(plain.findings.length > 0);
    await fc.assert(
      fc.asyncProperty(LENGTHS, fc.boolean(), async (lengths, isPacked) => {
        const bytes = framed(log, lengths);
        assert.deepEqual(await answersOf(isPacked ? gzipSync(bytes) : bytes), plain);
      }),
      { seed: 12, numRuns: 15 },
    );
  });
});
