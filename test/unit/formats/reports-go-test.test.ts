import assert from 'node:assert/strict';
import { ginkgoOutput, outcomes, read, shown } from '../../support/structure';

const failures = (text) =>
  read(text).report.specs.flatMap((spec) =>
    spec.failures.map(({ message, location }) => [spec.name, message, location]),
  );
const STACK =
  '\n\ngoroutine 7 [running]:\ntesting.tRunner.func1()\n\t/usr/local/go/src/testing/testing.go:15 +0x2\nx.TestA(0xc0)\n\t/src/a_test.go:9 +0x1d\n';

describe('go test output', () => {
  const cases = {
    'a subtest and not its parent': [
      '--- FAIL: TestA (0.00s)\n    --- FAIL: TestA/one (0.00s)\n        a_test.go:7: got 1\n            want 2\nFAIL\nFAIL\tx/a\t0.1s\n',
      [['TestA/one', 'got 1: want 2', 'a_test.go:7']],
    ],
    'parallel tests': [
      '=== RUN   TestA\n=== PAUSE TestA\n=== RUN   TestB\n=== CONT  TestA\n    a_test.go:7: broke\n=== NAME  TestB\n    b_test.go:1: fine\n--- PASS: TestB (0.00s)\n--- FAIL: TestA (0.00s)\nFAIL\tx/a\t0.1s\n',
      [['TestA', 'broke', 'a_test.go:7']],
    ],
    "testify's assertion before later logs": [
      '=== RUN   TestA\n    a_test.go:7: \n        \tError Trace:\t/src/a_test.go:7\n        \tError:      \tShould be true\n    a_test.go:9: cleaning up\n--- FAIL: TestA (0.00s)\n',
      [['TestA', 'Error: Should be true', 'a_test.go:7']],
    ],
    'a panic': [
      `--- FAIL: TestA (0.00s)\npanic: boom [recovered]\n\tpanic: boom${STACK}FAIL\tx/a\t0.1s\n`,
      [['TestA', 'panic: boom [recovered]', '/src/a_test.go:9']],
    ],
    'a panic outside any test': [`panic: init${STACK}FAIL\tx/a\t0.1s\n`, [['x/a', 'panic: init', '/src/a_test.go:9']]],
    'a time-out': [
      `panic: test timed out after 10m0s\n\trunning tests:\n\t\tTestA (10m0s)\n\t\tTestA/slow (9m0s)${STACK}FAIL\tx/a\t600.1s\n`,
      [['TestA/slow', 'panic: test timed out after 10m0s', '/src/a_test.go:9']],
    ],
    'a race': [
      `=== RUN   TestA\n${'='.repeat(18)}\nWARNING: DATA RACE\nWrite at 0xc0 by goroutine 8:\n  x.f()\n      /src/a.go:3 +0x1\n\n${'='.repeat(18)}\n    testing.go:1: race detected during execution of test\n--- FAIL: TestA (0.00s)\n`,
      [['TestA', 'WARNING: DATA RACE', '/src/a.go:3']],
    ],
    'a build failure': [
      '# x/a [x/a.test]\n./a.go:3:2: undefined: y\nok  \tx/b\t0.1s\nFAIL\tx/a [build failed]\n',
      [['x/a', './a.go:3:2: undefined: y', './a.go:3']],
    ],
    'a test that exits': [
      '=== RUN   TestA\nF0304 09:15:02.000417       1 a.go:8] no config\nFAIL\tx/a\t0.1s\n',
      [['TestA', 'F0304 09:15:02.000417       1 a.go:8] no config', undefined]],
    ],
  };
  for (const [name, [text, expected]] of Object.entries(cases)) {
    it(`reports ${name}`, () => assert.deepEqual(failures(text), expected));
  }

  it('adds no failure for the test or package that wraps a Ginkgo suite', () => {
    const text = `${ginkgoOutput('v2.13.0-v.log')}FAIL\tdemo\t0.5s\n`;
    assert.match(text, /--- FAIL: TestE2E/);
    assert.deepEqual(
      outcomes(text).filter((outcome) => !/Demo|Suite/.test(outcome)),
      [],
    );
  });

  it("takes a component's panic for no test's", () => assert.deepEqual(read(`panic: boom${STACK}`), {}));

  it('keeps apart the packages that -json mixes', () => {
    const events = [
      ['a', '=== RUN   TestX\n'],
      ['b', '=== RUN   TestX\n'],
      ['a', '    a_test.go:1: bro'],
      ['a', 'ke\n'],
      ['b', '--- PASS: TestX (0.00s)\n'],
      ['a', '--- FAIL: TestX (0.00s)\n'],
    ];
    const text = events
      .map(([Package, Output], at) =>
        JSON.stringify({ Time: `2024-03-04T09:00:0${at}Z`, Action: 'output', Package, Test: 'TestX', Output }),
      )
      .join('\n');
    assert.deepEqual(outcomes(text), ['failed: TestX', 'passed: TestX']);
    const [{ message, stamp, line }] = read(text).report.specs[0].failures;
    assert.deepEqual([message, shown(stamp), line], ['broke', 'utc 09:00:03.000', 4]);
  });
});
