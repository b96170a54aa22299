import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { pictureOf, silencesOf } from '../../../server/src/facade';
import { folderOf, open, SAMPLE } from '../../support/open';
import { at, JOB, klog, lines } from './read';

const lanesOf = ({ groups }) => groups.flatMap(({ lanes }) => lanes);

describe('the picture', () => {
  it('has a lane for each log under its cluster and machine, the steps, and the failed wait', async () => {
    const run = await open(SAMPLE);
    const picture = pictureOf(run);
    assert.equal(lanesOf(picture).length, run.logs.length);
    const [kubelet] = picture.groups.find(({ title }) => /^self-hosted-r2dfaa › .*xmgc2$/.test(title)).lanes;
    assert.equal(
      kubelet.bins.reduce((sum, [, records]) => sum + records, 0),
      run.file(kubelet.file).scan.timedRecords,
    );
    assert.ok(kubelet.marks.some(({ level, text }) => level === 'error' && /image/i.test(text)));
    assert.ok(
      lanesOf(picture).some(
        ({ file, isEstimated, bins }) => file.endsWith('move.log') && isEstimated && bins.length > 0,
      ),
    );
    const [{ from, to }] = picture.failures;
    assert.equal(Math.round((to - from) / 1000), 1200);
    assert.ok(
      picture.specs[0].marks.some((step) => step.level === 'error' && step.from <= from + 1000 && step.to >= to),
    );
  });

  it('opens on one sitting where a folder holds several', async () => {
    assert.equal(pictureOf(await open(SAMPLE)).focus, undefined);
    const sitting = (start, ...more) => lines(klog(start, 'a'), klog(start + 60_000, 'b'), ...more);
    const crash = klog(7_290_000, 'Observed a panic: "invalid memory address or nil pointer dereference"', 'E');
    const files = { 'a.log': sitting(0), 'b.log': sitting(7_200_000, crash), 'c.log': sitting(7_170_000) };
    const { focus, groups } = pictureOf(await open({ ...JOB, ...files }));
    assert.deepEqual(focus, { from: at(7_170_000), to: at(7_290_000) });
    assert.deepEqual(
      groups.map(({ lanes }) => lanes.map(({ file }) => file)),
      [['b.log', 'c.log'], ['a.log']],
    );
  });

  it('puts the logs of the failure first among 300', async () => {
    const line = 'I1211 22:00:00.000000       1 a.go:1] fine\n';
    const folder = folderOf(
      Object.fromEntries(
        Array.from({ length: 300 }, (_, n) => [`artifacts/clusters/another/machines/m${n}/kubelet.log`, line]),
      ),
    );
    cpSync(SAMPLE, folder, { recursive: true });
    const picture = pictureOf(await open(folder));
    assert.equal(lanesOf(picture).length, 310);
    const first = picture.groups[0].lanes
      .slice(0, 5)
      .map(({ file }) => file)
      .join('\n');
    assert.match(first, /xmgc2\/kubelet\.log/);
    assert.match(first, /pdrtl\/manager\.log/);
    assert.doesNotMatch(first, /another/);
  });
});

describe('a silence', () => {
  const silences = async (seconds: number[]) => {
    const run = await open({ ...JOB, 'a.log': lines(...seconds.map((second) => klog(second * 1000, 'x'))) });
    return silencesOf(run.logs[0]).map(({ line, text }) => `${line}: ${text}`);
  };
  const every = (step: number, count: number, start = 0) => Array.from({ length: count }, (_, n) => start + n * step);

  it('is long by the rhythm of its log', async () => {
    assert.deepEqual(await silences([...every(1, 100), ...every(1, 100, 121)]), ['101: silent for 22 s']);
    assert.deepEqual(await silences(every(30, 20)), []);
    const bursts = [...every(30, 10), 400].flatMap((start) => every(0.01, 50, start));
    assert.deepEqual(await silences(bursts), ['501: silent for 2 min 10 s']);
    assert.deepEqual(await silences([0, 30, 630]), ['3: silent for 10 min']);
  });

  it('is none where later lines fill it', async () =>
    assert.deepEqual(await silences([0, 600, ...every(5, 100, 1)]), []));
});
