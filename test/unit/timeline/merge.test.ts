import assert from 'node:assert/strict';
import fc from 'fast-check';
import { around, documentOf, Timeline, TimelinePage } from '../../../server/src/facade';
import { byMoment } from '../../../server/src/investigate/timeline/entry';
import { Merge } from '../../../server/src/investigate/timeline/merge';
import { open, recorded, SAMPLE } from '../../support/open';
import { at, entriesOf, JOB, klog, lines, placesOf } from './read';

/** Every record of every log, sorted in memory. */
const sorted = (run) =>
  run.logs
    .flatMap((log) => [...log.records()])
    .filter(({ instant, text }) => instant && text !== '')
    .map((record) => ({ ...record, time: record.instant.time }))
    .sort(byMoment);

// Long lines, so that a log spans several blocks. No two are alike, so none is a copy.
const logs = fc.array(
  fc.array(fc.record({ ms: fc.option(fc.nat(40)), level: fc.constantFrom('I', 'W', 'E') }), {
    maxLength: 60,
    size: 'max',
  }),
  { minLength: 1, maxLength: 3 },
);
const runOf = (generated) =>
  open({
    ...JOB,
    ...Object.fromEntries(
      generated.map((log, file) => [
        `${file}.log`,
        lines(
          ...log.map(({ ms, level }, line) => {
            const text = `${file} ${line} ${line % 7 === 0 ? 'Needle-in-hay' : ''} ${'x'.repeat(9000)}`;
            return ms === null ? text : klog(ms * 500, text, level);
          }),
        ),
      ]),
    ),
  });

describe('the merge', () => {
  it('equals a sort of all records, either way and under any filter', async () => {
    await fc.assert(
      fc.asyncProperty(logs, fc.nat(20), fc.nat(20), async (generated, start, length) => {
        const run = await runOf(generated);
        const all = sorted(run);
        const [from, to] = [at(start * 500), at((start + length) * 500)];
        for (const [query, isKept] of [
          [{}, () => true],
          [{ from, to }, ({ time }) => from <= time && time <= to],
          [{ severity: 'warning' }, ({ severity }) => severity !== 'info'],
          [{ text: 'needle-IN' }, ({ text }) => text.includes('Needle')],
          [{ files: ['0.*'] }, ({ file }) => file === '0.log'],
        ]) {
          const expected = placesOf(all.filter(isKept));
          assert.deepEqual(placesOf(await entriesOf(run, query)), expected);
          assert.deepEqual(placesOf(await entriesOf(run, query, -1)), expected.toReversed());
        }
      }),
      { seed: 4, numRuns: 25 },
    );
  });

  it('gives the same order when it may keep hardly a block in memory', () => {
    const blocks = fc.array(fc.array(fc.nat(30), { maxLength: 120, size: 'max' }), { maxLength: 6 });
    fc.assert(
      fc.property(blocks, fc.constantFrom(1, -1), (generated, direction) => {
        const entries = generated.map((times, file) => times.map((time, line) => ({ file: `${file}`, line, time })));
        const merge = new Merge(direction, 1);
        for (const block of entries) merge.open(() => [...block]);
        const merged = [];
        for (let batch; (batch = merge.take(direction * Infinity)).length > 0;) merged.push(...batch);
        assert.deepEqual(placesOf(merged), placesOf(entries.flat().sort((a, b) => direction * byMoment(a, b))));
      }),
      { seed: 4 },
    );
  });

  it('keeps every record of a real run, with its text and instant', async () => {
    const run = await open(recorded('etcd-stall'));
    const facts = ({ file, line, instant, severity, text }) => ({ file, line, instant, severity, text });
    assert.deepEqual((await entriesOf(run)).map(facts), sorted(run).map(facts));
  });

  it('refuses a window that ends before it begins, and a file that is not there', async () => {
    const run = await open(SAMPLE);
    assert.throws(() => new Timeline(run, { from: 2, to: 1 }), /after its end/);
    assert.throws(() => new Timeline(run, { files: ['nope*'] }), /No file of the run matches "nope\*"/);
    assert.equal(new Timeline(run, { files: ['machines/'] }).logs.length, 2);
  });
});

describe('pages', () => {
  it('hold everything once, turned forwards or backwards', async () => {
    const timeline = new Timeline(await open(SAMPLE));
    const all = placesOf(await entriesOf(timeline.run));
    const turn = (anchor) => new TimelinePage(timeline, anchor, 7).fill();
    let page = await turn({});
    const forwards = page.entries;
    while (page.hasLater) forwards.push(...(page = await turn({ after: page.entries.at(-1) })).entries);
    const backwards = page.entries;
    while (page.hasEarlier) backwards.unshift(...(page = await turn({ before: page.entries[0] })).entries);
    const last = await turn({ isLast: true });
    assert.deepEqual([placesOf(last.entries), last.hasEarlier, last.hasLater], [all.slice(-7), true, false]);
    assert.deepEqual(placesOf(forwards), all);
    assert.deepEqual(placesOf(backwards), all);
  });

  it('lie on both sides of a time', async () => {
    const run = await open({ ...JOB, 'a.log': lines(...Array.from({ length: 50 }, (_, ms) => klog(ms, 'x'))) });
    const page = await new TimelinePage(new Timeline(run), around(at(30)), 8).fill();
    assert.deepEqual(
      page.entries.map(({ line }) => line),
      [25, 26, 27, 28, 29, 30, 31, 32],
    );
    assert.ok(page.hasEarlier && page.hasLater);
  });

  it('tag each line, mark estimates, keep log text inert and say what is left out', async () => {
    const run = await open({
      ...JOB,
      'machines/node-a/kubelet.log': lines(klog(1, 'one \x1b]0;title\x07'), '\tgoes on', 'no time'),
      'machines/node-b/kubelet.log': lines(klog(2, 'two')),
      'notes.log': 'nothing dates this\n',
    });
    const document = documentOf(await new TimelinePage(new Timeline(run), {}).fill());
    assert.match(document[1].text, /^Left out.*: notes\.log$/);
    assert.deepEqual(
      document
        .filter(({ source }) => source)
        .map(({ text, source }) => [text, source.line]),
      [
        ['09:00:00.001 kubelet·node-a  │ I a.go:1] one \ufffd]0;title\ufffd', 1],
        ['09:00:00.001 kubelet·node-a  │ \tgoes on', 2],
        ['~09:00:00.001 kubelet·node-a │ no time', 3],
        ['09:00:00.002 kubelet·node-b  │ I a.go:1] two', 1],
      ],
    );
  });

  it('mark the failure on the one page that holds its time, whatever the filter', async () => {
    const timeline = new Timeline(await open(SAMPLE), { files: ['kubelet.log'] });
    let marks = 0;
    for (let page = { hasLater: true, entries: [] }; page.hasLater;) {
      page = await new TimelinePage(timeline, { after: page.entries.at(-1) }, 9).fill();
      marks += documentOf(page).filter(({ isFailure }) => isFailure).length;
    }
    assert.equal(marks, 1);
  });
});
