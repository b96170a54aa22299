import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { copyRun, heldOut, kindImageChange, kindImageDigestGreen, scenarios, simulateMove } from '.';
import { retime } from './retime';

const SAMPLE = join(__dirname, '../../fixtures/pivot/run');
const read = (folder, file) => readFileSync(join(folder, file), 'utf8');
const contents = (folder) =>
  new Map(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => statSync(join(folder, file)).isFile())
      .map((file) => [file, read(folder, file)]),
  );

describe('generated runs', () => {
  let root;
  before(() => (root = mkdtempSync(join(tmpdir(), 'prowlog-scenarios-'))));
  after(() => rmSync(root, { recursive: true }));
  const fresh = () => mkdtempSync(join(root, 'run-'));

  for (const [name, scenario] of Object.entries({ ...scenarios, ...heldOut }))
    it(`${name} is repeatable, and its truth tells the cause from the symptom`, () => {
      const [first, second] = [fresh(), fresh()];
      const { failures } = scenario(first, 7);
      scenario(second, 7);
      assert.deepEqual(contents(first), contents(second));
      assert.ok(failures.length > 0);
      for (const { test, cause, isCause } of failures) {
        assert.ok(isCause({ file: cause[0].file, line: cause[0].lines[0] }));
        assert.ok(!isCause({ file: cause[0].file, line: 0, text: 'Timed out' }));
        if (test !== null) assert.ok(read(first, 'build-log.txt').replaceAll('[It] ', '').includes(test));
      }
    });

  it('gives the green twin another digest under the same tag', () => {
    const [red, green] = [fresh(), fresh()];
    scenarios.kindImageDigest(red);
    assert.deepEqual(kindImageDigestGreen(green).failures, []);
    assert.ok(read(red, 'build-log.txt').includes(kindImageChange.red));
    assert.ok(read(green, 'build-log.txt').includes(kindImageChange.green));
    assert.equal(JSON.parse(read(green, 'finished.json')).result, 'SUCCESS');
  });

  it('copies a run with none of its names, addresses or dates', () => {
    const copy = fresh();
    const rename = copyRun(SAMPLE, copy, { shiftSeconds: 40 * 86400 + 5, seed: 2 });
    const all = [...contents(copy)].flat().join('\n');
    assert.doesNotMatch(
      all,
      /r2dfaa|o30cqg|c94fb6c58c|lgvgt|10.0.129.154|2024-12-11|12\/11\/24|[IWE]1211 |Dec 11|11 Dec/,
    );
    assert.match(all, /@ 01\/20\/25 22:12:13\.155/);
    for (const file of contents(SAMPLE).keys()) assert.ok(existsSync(join(copy, rename(file))), file);
  });

  for (const [before, after] of [
    ['E1231 23:59:58.000417 1 a.go:1] x', 'E0101 00:00:03.000417 1 a.go:1] x'],
    ['Dec 31 23:59:58 n1 kubelet[7]: x', 'Jan 01 00:00:03 n1 kubelet[7]: x'],
    ['Dec 31 23:59:58.120: INFO: x', 'Jan  1 00:00:03.120: INFO: x'],
    ['STEP: x @ 12/31/24 23:59:58.5', 'STEP: x @ 01/01/25 00:00:03.5'],
    ['Tue, 31 Dec 2024 23:59:58 +0000', 'Wed, 01 Jan 2025 00:00:03 +0000'],
    ['2024/12/31 23:59:58 a.go:1: x', '2025/01/01 00:00:03 a.go:1: x'],
    ['"2024-12-31T23:59:58.1+01:00"', '"2025-01-01T00:00:03.1+01:00"'],
    ['{"ts":1735689598000.417}', '{"ts":1735689603000.417}'],
    ['23:59:58.120455 Creating', '00:00:03.120455 Creating'],
    ['0001-01-01T00:00:00Z', '0001-01-01T00:00:00Z'],
  ])
    it(`shifts ${before}`, () =>
      assert.equal(
        retime(before, Date.UTC(2024, 11, 31, 23), (second) => second + 5000),
        after,
      ));

  for (const [attempts, least, most] of [
    [10, 37, 55],
    [13, 128, 183],
  ] as const)
    it(`spends ${least} to ${most} s on an object that is refused ${attempts} times`, () => {
      const folder = fresh();
      const { back } = simulateMove(folder, attempts, { attempts, retries: 'exhausted' });
      const lines = read(folder, back.file).split('\n');
      const tried = lines.find((line) => line.startsWith('Deleting AWSMachine'));
      const times = back.instants.filter((_, index) => lines[index] === tried);
      const seconds = (times.at(-1)! - times[0]) / 1000;
      assert.equal(times.length, attempts);
      assert.ok(seconds >= least && seconds <= most, `${seconds}`);
    });

  it("keeps each move's stamps, steps and dumps in step with its true instants", () => {
    for (let seed = 1; seed <= 8; seed++) {
      const folder = fresh();
      const { forward, back, namespace } = simulateMove(folder, seed, { stamped: true });
      for (const [move, other] of [
        [forward, back],
        [back, forward],
      ]) {
        const lines = read(folder, move.file).trimEnd().split('\n');
        const target = other.file.replace(/logs\/.*/, `resources/${namespace}`);
        assert.deepEqual(
          lines.map((line) => line.slice(0, 12)),
          move.instants.map((instant) => new Date(instant).toISOString().slice(11, 23)),
        );
        assert.ok(move.stepStart <= move.instants[0] && move.instants.at(-1)! <= move.stepEnd);
        const index = lines.findLastIndex((line) => line.includes('Creating AWSMachine='));
        const dump = read(folder, `${target}/AWSMachine/${lines[index].split('"')[1]}.yaml`);
        const lag = Date.parse(/creationTimestamp: "(.*)"/.exec(dump)![1]) - move.instants[index];
        assert.ok(lag > -1000 && lag < 200, `${lag}`);
      }
    }
  });
});
