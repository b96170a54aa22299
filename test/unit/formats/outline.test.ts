import assert from 'node:assert/strict';
import { Chunk } from '../../../server/src/formats/chunk';
import { outlineOf } from '../../../server/src/formats/outline';
import { ginkgoOutput, lineOf, repositoryFile } from '../../support/structure';

const outline = (text) => outlineOf({ bytes: Buffer.from(text) });
function foldFrom(text, words) {
  const fold = outline(text).folds.find(({ line }) => line === lineOf(text, words));
  return fold && [fold.kind, text.split('\n')[fold.endLine - 1].trim().slice(0, 30)];
}

describe('outline', () => {
  const sample = repositoryFile('test/fixtures/pivot/run/build-log.txt');

  it('lists suites, specs, steps and failures', () => {
    const [suite] = outline(sample).symbols;
    assert.deepEqual([suite.kind, suite.name], ['suite', 'capa-e2e']);
    assert.deepEqual(
      suite.children.map((spec) => spec.detail),
      ['passed', 'passed', 'failed'],
    );
    const { children } = suite.children[2];
    assert.equal(children[1].name, 'Creating a workload cluster');
    assert.equal(children.at(-1).kind, 'failure');
    assert.match(children.at(-1).name, /^Timed out waiting for all .*: old Machines remain$/);
  });

  it('folds sections, steps, dumps, stacks and progress reports', () => {
    assert.deepEqual(foldFrom(sample, 'Captured StdOut/StdErr Output >>'), [
      'section',
      '<< Captured StdOut/StdErr Outp',
    ]);
    assert.deepEqual(foldFrom(sample, 'STEP: Upgrading the machine deployment'), [
      'step',
      '[FAILED] in [It] - /home/prow/',
    ]);
    assert.deepEqual(foldFrom(sample, '{\n'), ['dump', '}']);
    assert.deepEqual(foldFrom(sample, 'Full Stack Trace'), ['stack', '/home/prow/go/pkg/mod/sigs.k8s']);
    assert.equal(foldFrom(ginkgoOutput('v2.13.0-v.log'), 'Automatically polling')[0], 'progress');
  });

  it("outlines a component's log, from a slice's own line numbers", () => {
    const text =
      'E0304 09:15:02.000417 1 a.go:1] "x" err=<\n\tone\n >\npanic: boom\n\ngoroutine 1 [running]:\nmain.main()\n\t/a.go:9 +0x1d\n';
    const { symbols, folds } = outlineOf(new Chunk(Buffer.from(text), 101));
    assert.deepEqual(
      symbols.map(({ name, line }) => [name, line]),
      [
        ['panic: boom', 104],
        ['goroutine 1 [running]', 106],
      ],
    );
    assert.deepEqual(folds, [
      { kind: 'record', line: 101, endLine: 103 },
      { kind: 'goroutine', line: 106, endLine: 108 },
    ]);
  });
});
