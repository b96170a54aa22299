import assert from 'node:assert/strict';
import fc from 'fast-check';
import { placeOfWords, readablePage, tellingWordsOf } from '../../server/src/facade';
import { fieldsOf } from '../../server/src/formats/fields';
import { open } from '../support/open';
import { JOB, klog, lines } from './timeline/read';

async function rowsOf(...log: string[]) {
  const run = await open({ ...JOB, 'a.log': lines(...log) });
  const rows = await readablePage(run.readerOf('a.log'), 1, log.length);
  return rows.map((row) => ({ ...row, text: row.text.replaceAll('\u00a0', ' ') }));
}
const shown = (rows) => rows.filter(({ line }) => line).map(({ text }) => text);

describe("a record's fields", () => {
  const cases = [
    [
      'klog',
      '"Said \\"it\\"" a="x y" worker count=1 n=3 list=["a b","c=d"]',
      'Said "it"',
      'a=x y|worker count=1|n=3|list=["a b","c=d"]',
    ],
    ['klog', '"Event" object={"kind":"Pod","namespace":"ns","name":"p"}', 'Event', 'object=ns/p'],
    ['klog', '"Patch" diff=<\n\t-a\n\t+b\n > after="z"', 'Patch', 'diff=\t-a\n\t+b|after=z'],
    ['klog', 'size=3 exceeds the limit', 'size=3 exceeds the limit', ''],
    ['klog', '"web" is not ready', '"web" is not ready', ''],
    ['klog', 'label app="web" is not allowed', 'label app="web" is not allowed', ''],
    ['plain', 'Creating Cluster="a" Namespace="b"', 'Creating', 'Cluster=a|Namespace=b'],
    ['logfmt', 'msg="pull failed" error="no: luck" id=7', 'pull failed', 'error=no: luck|id=7'],
    ['text', 'ctl\tDone\t{"name": "a"}', 'ctl\tDone', 'name=a'],
    ['json', '{"ts":1,"caller":"a.go:1","msg":"Bound","v":2,"pod":{"name":"p","namespace":"ns"}}', 'Bound', 'pod=ns/p'],
    ['json', JSON.stringify({ log: `${klog(0, '"Inner" a="b"')}\n`, stream: 'stderr' }), 'Inner', 'a=b'],
    ['json', '{"msg":"cut of', '{"msg":"cut of', ''],
  ];
  for (const [format, text, message, fields] of cases) {
    it(`of ${JSON.stringify(text)}`, () => {
      const read = fieldsOf(format, text);
      assert.deepEqual(
        [read.message, read.fields.map(({ key, value }) => `${key}=${value}`).join('|')],
        [message, fields],
      );
    });
  }

  it('lose no word of any klog line', () => {
    const piece = fc.constantFrom('"', ' ', '=', 'k1', 'k2', 'w3', '<', '>', '\n', '[', ']', '{', '="', '" ');
    const wordsOf = (text) => (text.match(/[kw]\d/g) ?? []).sort();
    const keepsAll = (pieces) => {
      const { message, fields } = fieldsOf('klog', pieces.join(''));
      const kept = [message, ...fields.flatMap(({ key, value }) => [key, value])].join(' ');
      assert.deepEqual(wordsOf(kept), wordsOf(pieces.join('')));
    };
    fc.assert(fc.property(fc.array(piece, { maxLength: 25, size: 'max' }), keepsAll), { seed: 14, numRuns: 3000 });
  });
});

describe('the readable view', () => {
  const context = (kind, name) =>
    `controller="${kind.toLowerCase()}" controllerKind="${kind}" ${kind}="ns/${name}" namespace="ns" name="${name}" ` +
    `reconcileID="2e4a16fc-61cb-469f-9d04-99b7ff6c0a1b" version="v1.2"`;

  it('keeps the time, level, message, error chain and varying fields, and says what it folded', async () => {
    const steps = ['Begun', 'Waiting', 'Done'];
    const rows = await rowsOf(
      ...steps.map((step, n) =>
        klog(n, `"${step}" ${context('Machine', 'm-1')} replicas=3`.replace(n === 1 ? '$' : / replicas=3/, '')),
      ),
      ...steps.map((step, n) => klog(10 + n, `"${step}" ${context('Cluster', 'c')}`)),
      klog(20, `"Reconciler error" err="drain failed: Get \\"x\\": EOF" ${context('Machine', 'm-2')}`, 'E'),
    );
    assert.deepEqual(shown(rows).slice(1, 4), [
      '2 09:00:00.001 I Waiting │ controller=machine Machine=ns/m-1 replicas=3',
      '3 09:00:00.002 I Done │ controller=machine Machine=ns/m-1',
      '4 09:00:00.010 I Begun │ controller=cluster Cluster=ns/c',
    ]);
    assert.deepEqual(shown(rows).slice(-4), [
      '7 09:00:00.020 E Reconciler error │ controller=machine Machine=ns/m-2',
      '    ↳ drain failed',
      '    ↳ Get "x"',
      '    ↳ EOF',
    ]);
    assert.match(rows[1].text, /never change here: namespace=ns reconcileID=2e4a16fc… version=v1.2$/);
    assert.match(rows[2].text, /settles them: controllerKind, name$/);
  });

  it("keeps one message's argument, however often it repeats", async () => {
    const other = Array.from({ length: 20 }, (_, n) => klog(n, `"Other" n=${n}`));
    const rows = await rowsOf(...other, ...[1, 2, 3, 4].map((n) => klog(n, '"Evicted" pod="ns/a" reason="Disk"')));
    assert.match(shown(rows).at(-1), /Evicted │ pod=ns\/a reason=Disk$/);
  });

  it("takes wrappers and colour codes off, names a journal's programs, and keeps text as text", async () => {
    const rows = await rowsOf(
      `Mar 04 09:00:00.001000 host kubelet[7]: ${klog(1, '"Up"')}`,
      'Mar 04 09:00:01.000000 host systemd[1]: \x1b[31mStopped\x1b[0m \x1b]0;x\x07',
    );
    assert.deepEqual(shown(rows), [
      '1 09:00:00.001 I kubelet: Up',
      '2 09:00:01.000   systemd: Stopped \ufffd]0;x\ufffd',
    ]);
  });

  it('leads each row of a long value to its own line, and marks a silence', async () => {
    const rows = await rowsOf(klog(0, '"Patch" diff=<'), '\t-a', '\t+b', ' >', klog(600_000, 'later'));
    assert.deepEqual(
      rows.slice(-5).map(({ line, text }) => [line, text.trim()]),
      [
        [1, '│ diff='],
        [2, '│   -a'],
        [3, '│   +b'],
        [undefined, '── silent for 10 min ──'],
        [5, '5 09:10:00.000 I later'],
      ],
    );
  });
});

describe("a line's telling words", () => {
  for (const [line, words] of [
    [klog(0, '"Sync failed" pod="a" err="outer: inner: the gizmo is jammed" b="c"', 'E'), 'the gizmo is jammed'],
    [`Mar 04 09:00:00.001000 host kubelet[7]: ${klog(1, '"Node is ready" node="a"')}`, 'Node is ready'],
  ]) {
    it(`are "${words}"`, async () => {
      const run = await open({ ...JOB, 'a.log': lines(line) });
      const record = run.readerOf('a.log').recordAt(1);
      const { column, endColumn } = placeOfWords(run, record, tellingWordsOf(run, record));
      assert.equal(line.slice(column, endColumn), words);
    });
  }
});
