import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Run } from '../../../server/src/run/run';
import { scanSource } from '../../../server/src/scan/scan-source';
import { Matcher } from '../../../server/src/signatures/matcher';
import { prowlog } from '../../support/open';

const matcher = new Matcher([]);
const MIDNIGHTS = ['2024-01-01', '2024-02-29', '2024-03-01', '2023-03-01', '2024-07-15'].map(Date.parse);

const iso = (time: number) => new Date(time).toISOString();
const klog = (time: number) => `I${iso(time).slice(5, 10).replace('-', '')} ${iso(time).slice(11, 23)}000 1 a.go:1] é`;
const ginkgo = (time: number) => iso(time).replace(/^..(..)-(..)-(..)T(.{8})(.*?)\.?0*Z$/, '$2/$3/$1 $4$5');
const WRITERS: ((time: number) => string[])[] = [
  (time) => [klog(time)],
  (time) => [`${klog(time)} out=<`, '\tone', '\t', ' >'],
  (time) => [`{"level":"info","ts":${time / 1000}}`],
  (time) => [`${iso(time)} stderr P ${klog(time)}`, `${iso(time)} stderr F rest`],
  (time) => [`${iso(time)} stdout P half`],
  (time) => [`  STEP: x @ ${ginkgo(time)}`],
  (time) => [`${iso(time).slice(11, 23)}000 x`],
  (time) => [`[${((time % 20_000) / 1000).toFixed(6)}] x`],
  (time) => [`[1.000000] audit(${Math.floor(time / 1000)}.000:1): x`],
  () => ['no time'],
  () => [''],
  () => ['goroutine 1 [running]:', 'main.f()', '\t/a.go:1 +0x1'],
];

// Times are in no order, lie on both sides of a midnight, and often tie.
const offset = fc.oneof(
  fc.integer({ min: -600_000, max: 600_000 }),
  fc.integer({ min: -3, max: 3 }).map((seconds) => seconds * 1000),
);
const logs = fc
  .record({
    midnight: fc.constantFrom(...MIDNIGHTS),
    entries: fc.array(fc.tuple(fc.constantFrom(...WRITERS), offset), { maxLength: 60, size: 'max' }),
  })
  .map(({ midnight, entries }) => ({ midnight, lines: entries.flatMap(([write, by]) => write(midnight + by)) }));
const blockSizes = fc.integer({ min: 16, max: 700 });

function readerOf(text: string, midnight: number, blockBytes?: number) {
  const fileOf = (name: string, content: string) => {
    const source = { bytes: Buffer.from(content) };
    const scan = scanSource(source, name, matcher, { blockBytes });
    return { name, path: name, size: source.bytes.length, modified: 0, isText: true, source, scan };
  };
  const files = [
    fileOf('a.log', text),
    fileOf('started.json', `{"timestamp":${midnight / 1000 - 700}}`),
    fileOf('finished.json', `{"timestamp":${midnight / 1000 + 700}}`),
  ];
  const contents = {
    root: 'run',
    isLone: false,
    files,
    skipped: [],
    readers: new WeakMap(),
    pending: { files: 0 },
  };
  return new Run(prowlog.engine, {}, contents).readerOf('a.log')!;
}

const textOf = (lines: string[], ending = '\n') => lines.map((line) => line + ending).join('');
const check = (property) => fc.assert(property, { seed: 20240229, numRuns: 300 });

describe('a log read in blocks', function () {
  this.timeout(60_000);

  it('has the same records and instants whatever the block size, line ending and colour', () => {
    const endings = fc.constantFrom('\n', '\r\n', '\r');
    check(
      fc.property(logs, blockSizes, endings, fc.nat(40), ({ midnight, lines }, blockBytes, ending, column) => {
        const coloured = lines.map((line) => `${line.slice(0, column)}\x1b[38;5;9m${line.slice(column)}\x1b[0m`);
        assert.deepEqual(
          [...readerOf(textOf(column % 2 ? lines : coloured, ending), midnight, blockBytes).records()],
          [...readerOf(textOf(lines), midnight).records()],
        );
      }),
    );
  });

  it('finds the nearest record as a search of every record does', () => {
    check(
      fc.property(logs, blockSizes, fc.array(offset, { minLength: 5 }), ({ midnight, lines }, blockBytes, offsets) => {
        const reader = readerOf(textOf(lines), midnight, blockBytes);
        const timed = [...reader.records()].filter(({ instant }) => instant && !instant.of);
        fc.pre(reader.file.scan.timedRecords > 0);
        for (const time of offsets.map((by) => midnight + by)) {
          const distance = ({ instant }) => Math.abs(instant.time - time);
          assert.deepEqual(reader.nearest(time), timed.toSorted((a, b) => distance(a) - distance(b))[0]);
        }
      }),
    );
  });

  it("holds every record's instant in its block's interval, and in its own bounds", () => {
    check(
      fc.property(logs, blockSizes, ({ midnight, lines }, blockBytes) => {
        const reader = readerOf(textOf(lines), midnight, blockBytes);
        for (let index = 0; index < reader.blockCount; index++) {
          for (const { time, estimate } of reader.recordsOf(index).flatMap(({ instant }) => instant ?? [])) {
            const { from, to } = reader.intervalOf(index)!;
            assert.ok(from <= time && time <= to);
            assert.ok(!estimate || (estimate.earliest <= time && time <= estimate.latest));
          }
        }
      }),
    );
  });

  it('gives each line the time that was written', () => {
    const exact = fc.constantFrom(...WRITERS.slice(0, 4), ...WRITERS.slice(5, 7));
    check(
      fc.property(fc.constantFrom(...MIDNIGHTS), fc.array(fc.tuple(exact, offset)), (midnight, entries) => {
        const text = textOf(entries.flatMap(([write, by]) => write(midnight + by)));
        assert.deepEqual(
          [...readerOf(text, midnight).records()].map(({ instant }) => Math.round(instant!.time)),
          entries.map(([, by]) => midnight + by),
        );
      }),
    );
  });
});
