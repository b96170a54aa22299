import assert from 'node:assert/strict';
import { onlyAnnouncesFailure } from '../../../server/src/formats/reports/announcements';
import { lineOf, outcomes, read } from '../../support/structure';

const lines = (...each) => `${each.join('\n')}\n`;
const indented = (depth, each) => each.map((text) => ' '.repeat(depth) + text);
const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
const ginkgo = (first, ...rest) =>
  lines(
    '• [FAILED] [1.0 seconds]',
    'A [It] b',
    '/a.go:1',
    '',
    ...indented(2, [`[FAILED] ${first}`, ...rest, 'In [It] at: /a.go:2 @ 03/04/24 09:15:02']),
  );
const goTest = (name, ...log) => lines(`=== RUN   ${name}`, ...indented(4, log), `--- FAIL: ${name} (1.00s)`, 'FAIL');
const junit = (text, message = '', more = '') =>
  `<testsuite name="s"><testcase name="TestA">\n<failure message="${escaped(message)}">${escaped(text)}</failure>${more}</testcase></testsuite>\n`;
const failed = (text) => read(text).report.specs.filter(({ status }) => status === 'failed');

// The input, the message, and words of the line that it is placed on where those are not its own last ones.
const CASES = {
  "the test's words, however long, with the error": [
    ginkgo('w'.repeat(500), 'Unexpected error:', '    boom'),
    `${'w'.repeat(400)} …: boom`,
    'boom',
  ],
  'what a wait was for': [
    ginkgo('Timed out after 60.0s.', 'web should be ready', 'Expected', '    <bool>: false', 'to be true'),
    'web should be ready',
  ],
  "a wait's last error": [
    ginkgo(
      'Timed out after 60.0s.',
      'Failed to get web',
      'Expected success, but got an error:',
      '    <*errors.errorString | 0xc0>: ',
      '    connection refused',
      '    {s: "connection refused"}',
    ),
    'Failed to get web: connection refused',
  ],
  'an assertion inside a wait': [
    ginkgo(
      'Timed out after 60.0s.',
      'The function passed to Eventually failed at /a.go:1 with:',
      'Expected',
      '    <int>: 2',
      'to equal',
      '    <int>: 3',
    ),
    'Expected 2 to equal 3',
    '  Expected\n',
  ],
  'the fields under a heading': [
    ginkgo('Timed out after 9s.', 'deletion timed out:', 'condition: Deleting', 'message: Waiting for Disk'),
    'deletion timed out: condition: Deleting, message: Waiting for Disk',
  ],
  "a command's error, not the command": [
    ginkgo(
      'error running kubectl apply -f -:',
      'Command stdout:',
      '',
      'stderr:',
      'Warning: v1beta1 is deprecated',
      'Error from server (Forbidden): quota exceeded',
      '',
      'error:',
      'exit status 1',
    ),
    'Error from server (Forbidden): quota exceeded',
  ],
  "a Go test's error before its post-mortem": [
    goTest(
      'TestA',
      'a_test.go:5: (dbg) Run: start',
      'a_test.go:7: unexpected stderr: "slow disk"',
      'a_test.go:7: unexpected stderr: "try another"',
      'a_test.go:8: stdout:',
      '    fine',
      'a_test.go:9: *** TestA FAILED at noon',
      'h_test.go:2: status error: exit status 7 (may be ok)',
      'h_test.go:3: Cleaning up',
    ),
    'unexpected stderr: "slow disk"',
  ],
  "a Go test's error, not its clean-up's": [
    goTest(
      'TestA',
      'a_test.go:7: got 2 pods, want 3',
      'h.go:1: removing things',
      'h.go:2: failed to delete namespace: not found',
    ),
    'got 2 pods, want 3',
  ],
  'the end of a poll, with its last error': [
    goTest(
      'TestA',
      'a.go:1: failed to get web: not found',
      'a.go:1: failed to get web: not found',
      'a.go:9: timed out waiting for web',
    ),
    'timed out waiting for web: failed to get web: not found',
    'a.go:1: failed to get web: not found\n    a.go:9',
  ],
  'the state in which a wait ended': [
    goTest(
      'TestA',
      'e.go:1: Failed to wait for Cluster a: context deadline exceeded',
      'e.go:2: observed Cluster a invalid after 10m:',
      'e.go:2:  - incorrect condition: wanted Ready=True, got Ready=False: NoQuorum',
    ),
    'Failed to wait for Cluster a: context deadline exceeded: incorrect condition: wanted Ready=True, got Ready=False: NoQuorum',
  ],
  'the last entry where none has the words of an error': [
    goTest('TestA', 'a.go:1: starting', 'a.go:2: replicas = 2', 'a.go:3: Cleaning up'),
    'replicas = 2',
  ],
  "testify's values": [
    goTest(
      'TestA',
      'a.go:7: ',
      '    \tError Trace:\t/a.go:7',
      '    \t            \t/b.go:9',
      '    \tError:      \tNot equal: ',
      '    \t            \texpected: 3',
      '    \t            \tactual  : 2',
      '    \tTest:       \tTestA',
    ),
    'Error: Not equal: expected: 3, actual  : 2',
    'Not equal',
  ],
  "testify's error, with the test's words": [
    goTest(
      'TestA',
      'a.go:7: ',
      '    \tError Trace:\t/a.go:7',
      '    \tError:      \tReceived unexpected error:',
      '    \t            \tdisk full',
      '    \tTest:       \tTestA',
      '    \tMessages:   \tsaving',
    ),
    'saving: disk full',
    'disk full',
  ],
  "kuttl's mismatch, not its diff or events": [
    goTest(
      'kuttl/harness/a',
      'logger.go:42: 10:00:00 | a/1-up | test step failed 1-up',
      'case.go:1: failed in step 1-up',
      'case.go:2: --- Pod:ns/p',
      '    +++ Pod:ns/p',
      '    -  phase: Running',
      'case.go:2: resource Pod:ns/p: .status.phase: value mismatch, expected: Running != actual: Pending',
      'logger.go:42: 10:00:01 | a | Warning Pod p Failed to pull',
    ),
    'resource Pod:ns/p: .status.phase: value mismatch, expected: Running != actual: Pending',
  ],
  "the output of kuttl's command": [
    goTest(
      'kuttl/harness/a',
      'logger.go:42: 10:00:00 | a/1-up | starting test step 1-up',
      'logger.go:42: 10:00:00 | a/1-up | Error: chart not found',
      'case.go:1: failed in step 1-up',
      'case.go:2: exit status 1',
    ),
    'exit status 1: Error: chart not found',
  ],
  "Chainsaw's field": [
    goTest(
      'chainsaw/a',
      'l.go:53: | 10:00:00 | a | step-1 | ASSERT    | ERROR | v1/Pod @ ns/p',
      '    === ERROR',
      '    -----------',
      '    v1/Pod/ns/p',
      '    -----------',
      '    * status.phase: Invalid value: "Pending": Expected value: "Running"',
      '    --- expected',
      'l.go:53: | 10:00:01 | a | step-1 | CLEANUP | ERROR |',
      '    === ERROR',
      '    context deadline exceeded',
    ),
    'status.phase: Invalid value: "Pending": Expected value: "Running"',
  ],
  "the output of Chainsaw's script": [
    goTest(
      'chainsaw/a',
      '| 10:00:00 | a | step-1 | SCRIPT | LOG   |',
      '    === STDERR',
      '    Error from server (NotFound): pods "p" not found',
      '| 10:00:00 | a | step-1 | SCRIPT | ERROR |',
      '    === ERROR',
      '    exit status 1',
    ),
    'Error from server (NotFound): pods "p" not found',
  ],
  "go vet's complaint": [
    lines('# x/a', '# [x/a]', 'a/a_test.go:3:4: unreachable code', 'FAIL\tx/a [build failed]'),
    'a/a_test.go:3:4: unreachable code',
  ],
  "a compiler's error in gotestsum's summary": [
    lines('=== Errors', '# x/a', 'a/a.go:3:2: undefined: y', '', 'DONE 0 tests, 1 error in 1.0s'),
    'a/a.go:3:2: undefined: y',
  ],
  "a Go test's log in JUnit": [
    junit(
      lines(
        '=== RUN   TestA',
        '    a.go:1: Waiting for a',
        '    a.go:2: got 1, want 2',
        '    a.go:3: Destroyed a',
        '--- FAIL: TestA (1.00s)',
      ),
      'Failed',
    ),
    'got 1, want 2',
  ],
  "pytest's message, not its source": [
    junit(lines('def test_a():', '>       assert size() == 3', 'E       assert 2 == 3'), 'assert 2 == 3'),
    'assert 2 == 3',
    'E   ',
  ],
  'a Java exception, not its stack': [
    junit(lines('java.io.IOException: disk full', '\tat a.B.c(B.java:1)')),
    'java.io.IOException: disk full',
  ],
  'the first of a counted list': [
    junit(
      lines(
        '2 events happened too often',
        '',
        'event happened 30 times: BackOff',
        'event happened 21 times: Unhealthy',
      ),
    ),
    '2 events happened too often: event happened 30 times: BackOff',
  ],
  'the output of a case whose failure is empty': [
    junit('', '', '\n<system-out>starting\nError: no such volume\nbye</system-out>'),
    'Error: no such volume',
  ],
  'ours, where nothing was printed': [junit(''), 'Failed; no message was printed', '<failure'],
};

describe('the decisive line is', () => {
  for (const [name, [text, message, words = message.slice(-10)]] of Object.entries(CASES)) {
    it(name, () => {
      const [spec, ...others] = failed(text);
      assert.deepEqual(
        [spec.failures[0].message, spec.failures[0].decisiveLine, others],
        [message, lineOf(text, words), []],
      );
    });
  }
});

const STACK = [
  '',
  'goroutine 7 [running]:',
  'fmt.Fprintf()',
  '\t/usr/lib/golang/src/fmt/print.go:2 +0x7 fp=0xc0 sp=0xc0 pc=0x1',
  'x.TestA.func1()',
  '\t/src/a_test.go:9 +0x1d',
];

describe('a panic', () => {
  const told = (text) => failed(text).map(({ name, failures: [{ message, location }] }) => [name, message, location]);
  const expected = [['TestA/b', 'panic: boom', '/src/a_test.go:9']];

  it("is its subtest's, though it is printed under the parent", () => {
    const events = [
      ['TestA/b', '--- FAIL: TestA/b (0.00s)'],
      ...['--- FAIL: TestA (0.00s)', 'panic: boom', ...STACK, 'FAIL\tx\t0.1s'].map((text) => ['TestA', text]),
    ];
    assert.deepEqual(
      told(
        lines(
          ...events.map(([Test, text]) =>
            JSON.stringify({ Action: 'output', Package: 'x', Test, Output: `${text}\n` }),
          ),
        ),
      ),
      expected,
    );
    assert.deepEqual(
      told(
        lines(
          '=== FAIL: x TestA/b (0.00s)',
          '',
          '=== FAIL: x TestA (0.00s)',
          'panic: boom',
          ...STACK,
          'DONE 2 tests, 2 failures in 1s',
        ),
      ),
      expected,
    );
    const cases = [
      ['TestA/b', '--- FAIL: TestA/b (0.00s)'],
      ['TestA', lines('--- FAIL: TestA (0.00s)', 'panic: boom', ...STACK)],
    ];
    assert.deepEqual(
      told(
        `<testsuite>${cases.map(([name, text]) => `<testcase name="${name}"><failure message="Failed">${text}</failure></testcase>`).join('')}</testsuite>`,
      ),
      expected,
    );
  });

  it('in a Ginkgo spec is placed outside the runtime', () => {
    const text = lines(
      '• [PANICKED] [1.0 seconds]',
      'A [It] b',
      '/a.go:1',
      '',
      '  [PANICKED] Test Panicked',
      '  In [It] at: /usr/local/go/src/runtime/panic.go:262 @ 03/04/24 09:15:02',
      '',
      '  boom',
      '',
      '  Full Stack Trace',
      ...indented(4, STACK.slice(2)),
    );
    assert.deepEqual(told(text), [['A b', 'Test Panicked: boom', '/src/a_test.go:9']]);
  });
});

describe('a failed parent', () => {
  const both = (subtest) =>
    outcomes(
      lines(
        '=== RUN   TestA',
        '    a.go:1: failed to create the cluster',
        `=== RUN   TestA/${subtest}`,
        '    a.go:2: broke',
        '--- FAIL: TestA (0.00s)',
        `    --- FAIL: TestA/${subtest} (0.00s)`,
      ),
    );

  it('counts if it had an error of its own before its clean-up failed', () => {
    assert.deepEqual(
      [both('Teardown'), both('Main')],
      [['failed: TestA', 'failed: TestA/Teardown'], ['failed: TestA/Main']],
    );
  });
});

describe('a spec that ran out of time', () => {
  const LATER =
    'A spec timeout occurred and then the following failure was recorded in the timedout node before it exited:';
  const printed = [
    '[TIMEDOUT] A spec timeout occurred',
    'In [It] at: /a.go:1 @ 03/04/24 09:15:02',
    '',
    'This is the Progress Report generated when the spec timeout occurred:',
    '  > a.wait()',
    '      | fail("disk is full")',
    '',
    `[FAILED] ${LATER}`,
    'pod is Pending',
    'In [It] at: /a.go:2 @ 03/04/24 09:15:03',
  ];
  const log = lines('• [TIMEDOUT] [1.0 seconds]', 'A [It] b', '/a.go:1', '', ...indented(2, printed));
  const json = {
    State: 'timedout',
    LeafNodeText: 'b',
    Failure: {
      Message: 'A spec timeout occurred',
      AdditionalFailure: { Failure: { Message: `${LATER}\npod is Pending` } },
    },
  };

  it('has the one failure that it recorded afterwards', () => {
    for (const text of [log, junit(lines(...printed)), JSON.stringify([{ SuitePath: '/a', SpecReports: [json] }])])
      assert.deepEqual(
        failed(text)[0].failures.map(({ message }) => message),
        ['pod is Pending'],
      );
  });

  it('has no events in the source that Ginkgo quotes', () => {
    assert.deepEqual(read(log).nonEvents, [{ line: lineOf(log, 'a.wait'), endLine: lineOf(log, 'disk is full') }]);
  });
});

describe("gotestsum's summary", () => {
  const listed = (name, run = '') => [`=== FAIL: x ${name}${run} (0.00s)`, '    a_test.go:3: got 1', ''];

  it('adds no failure to those printed above it, and is then no event', () => {
    const text =
      goTest('TestA', 'a_test.go:3: got 1') +
      lines(
        '=== Skipped',
        '=== SKIP: x TestB (0.00s)',
        '    b_test.go:1: cannot run here',
        '=== Failed',
        ...listed('TestA'),
        'DONE 2 tests, 1 skipped, 1 failure in 1s',
      );
    assert.deepEqual(outcomes(text), ['failed: TestA']);
    assert.deepEqual(read(text).nonEvents, [{ line: 9, endLine: 10 }]);
  });

  it('tells a test that passed a rerun from one that never did', () => {
    const reruns = [...listed('TestB', ' (re-run 1)'), ...listed('TestB', ' (re-run 2)')];
    assert.deepEqual(
      outcomes(
        lines(
          '=== Failed',
          ...listed('TestA'),
          ...listed('TestB'),
          ...reruns,
          'DONE 3 runs, 5 tests, 4 failures in 1s',
        ),
      ),
      ['flaked: TestA', 'failed: TestB'],
    );
    const text = lines(
      'DONE 1 tests, 1 failure in 1s',
      '=== Failed',
      ...listed('TestA'),
      'DONE 2 runs, 2 tests, 1 failure in 1s',
    );
    assert.equal(read(text).report.verdict.passed, true);
  });
});

describe('a line that only announces a failure', () => {
  for (const text of [
    'Some steps failed:',
    'make[1]: *** [Makefile:4: e2e] Error 2',
    '--- FAIL: TestA (0.00s)',
    'FAIL! -- 0 Passed | 1 Failed',
    '##[error]Process completed with exit code 1.',
    'error: 1 blocking fail, 0 informing fail, 9 pass, 0 flaky',
  ])
    it(`is ${text}`, () => assert.ok(onlyAnnouncesFailure(text)));
  for (const text of [
    "make: *** No rule to make target 'e2e'.  Stop.",
    'ERROR: Job failed (system failure): pod evicted',
    'FAIL: disk is full',
    'Error: test failed: no route to host',
    'Container test exited with code 137, reason OOMKilled',
  ])
    it(`is not ${text}`, () => assert.ok(!onlyAnnouncesFailure(text)));
});
