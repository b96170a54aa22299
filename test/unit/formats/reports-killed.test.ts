import assert from 'node:assert/strict';
import { outlineOf } from '../../../server/src/formats/outline';
import { ginkgoOutput, lineOf, outcomes, read } from '../../support/structure';

const RULE = '-'.repeat(30);
const report = (process, name, step) => `  ${RULE}
  Progress Report for Ginkgo Process #${process}
  Automatically polling progress:
    ${name} (Spec Runtime: 10m0.5s)
      /a.go:1
      In [It] (Node Runtime: 10m0s)
        /a.go:1
        At [By Step] ${step} (Step Runtime: 9m1s)
          /a.go:5

        Begin Captured GinkgoWriter Output >>
          INFO: Creating namespace team-ab12c
        << End Captured GinkgoWriter Output
  ${RULE}
`;
const passed = (name) => `${RULE}\n• [700.0 seconds]\n${name}\n/a.go:1\n${RULE}\n`;
const suite = (...parts) => `Running Suite: a - /a\nRunning in parallel across 3 processes\n${parts.join('')}`;
const stepsIn = (text) =>
  outlineOf({ bytes: Buffer.from(text) }).symbols[0].children.flatMap((spec) =>
    spec.children.flatMap(({ kind, name }) => (kind === 'step' ? name : [])),
  );

describe('A Ginkgo run that was killed', () => {
  for (const file of ['v2.13.0-quiet.log', 'v2.13.0-v.log', 'v2.13.0-vv.log', 'v2.4.0-quiet.log', 'v2.4.0-v.log']) {
    it(`has one unfinished spec, with its last step, in ${file}`, () => {
      const whole = ginkgoOutput(file);
      const text = whole.slice(0, whole.indexOf('Spec Goroutine', whole.search(/Spec Runtime: 2\d\dms/)));
      const [spec, ...others] = read(text).report.specs.filter(({ status }) => status !== 'passed');
      assert.deepEqual([spec.status, others], ['unfinished', []]);
      assert.match(spec.name, /^Demo \[tag\] inner times out/);
      assert.ok(spec.names.includes('demo-abc123'));
      assert.equal(stepsIn(text).at(-1), 'waiting');
    });
  }

  it("takes each process's spec from its last progress report", () => {
    const text = suite(report(1, 'A', 'first'), report(2, 'B', 'scaling'), report(1, 'A', 'second'));
    assert.deepEqual(
      read(text).report.specs.map(({ name, status, line, names }) => [name, status, line, names]),
      [
        ['B', 'unfinished', lineOf(text, 'scaling') - 4, ['team-ab12c']],
        ['A', 'unfinished', lineOf(text, 'second') - 4, ['team-ab12c']],
      ],
    );
    assert.deepEqual(stepsIn(text), ['scaling', 'second']);
  });

  it('leaves out the specs that have, or may have, ended', () => {
    const [a, b] = [report(1, 'A', 'x'), report(2, 'B', 'y')];
    assert.deepEqual(outcomes(suite(a, b, passed('A [label]'))), ['unfinished: B', 'passed: A [label]']);
    assert.deepEqual(outcomes(suite(a, report(1, 'C', 'z'))), ['unfinished: C']);
    for (const marks of ['•\n', 'SS•S\n']) assert.deepEqual(outcomes(suite(a, b, marks, b)), ['unfinished: B']);
    assert.deepEqual(outcomes(suite(a, b, '\nSUCCESS! -- 2 Passed | 0 Failed\n')), []);
  });
});
