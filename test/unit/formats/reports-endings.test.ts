import assert from 'node:assert/strict';
import fc from 'fast-check';
import { endingIn } from '../../../server/src/formats/reports/junit-failure';

const ending = (lines) =>
  endingIn({ text: `${lines.join('\n')}\n`, line: 1, endLine: lines.length, name: '', attributes: {} });
const MAKE = 'make: *** [Makefile:4: e2e] Error 1';

// A step's output, with `>>` before the decisive line, and the message where it is not that line.
const CASES = {
  'the error of the make that ended the script': [
    [
      'Error: lint is advisory',
      'make: *** [lint] Error 1',
      '>>Error: no such volume',
      'make[1]: *** [up] Error 1',
      'error: outer noise',
      MAKE,
      'Error: no cluster',
      'make: *** [cluster-down] Error 1',
    ],
  ],
  "Gradle's reason, not its advice or stack": [
    [
      'FAILURE: Build failed with an exception.',
      '* What went wrong:',
      "Execution failed for task ':lint'.",
      '>>> Lint found errors',
      '* Try:',
      '> Run with --info for more.',
      '\tat org.a.Failures.run(Failures.java:4)',
      '* Get more help at https://example.test',
      'BUILD FAILED in 4m',
    ],
    "Execution failed for task ':lint': Lint found errors",
  ],
  'the first line of a long error that is logged line by line': [
    ['>>level=error msg=Error: creating bucket: access denied', 'level=error msg=  on main.tf line 3', 'level=error'],
    'Error: creating bucket: access denied',
  ],
  'the last error': [['Error: first try', 'trying something else', '>>Error: no such volume', 'bye']],
  "the error above make's, not the clean-up's": [
    [
      '>>ERROR: failed to create cluster: no route',
      MAKE,
      '+ rv=2',
      "Failed to download 'kubeconfig'",
      'error: nothing to collect',
    ],
  ],
  "the error above a script's trap": [
    [
      '>>error: timed out waiting for the condition on pods/web',
      '+ cleanup',
      '+ kubectl delete ns a',
      'Error from server (NotFound): namespaces "a" not found',
      '+ EXIT_VALUE=1',
    ],
  ],
  'the error after a make that was tried again': [['Error: busy', MAKE, 'Retrying in 5 s', '>>Error: no such volume']],
  'a panic, not its consequence': [
    [
      '>>panic: boom',
      '',
      'goroutine 1 [running]:',
      'main.main()',
      '\t/src/a.go:3 +0x1',
      '+ extract',
      'error: image not found',
      MAKE,
    ],
  ],
  'the cause above an exit status': [
    [
      '>>curl: (22) The requested URL returned error: 503',
      'Error: running hook: exit status 22',
      'error: failed to execute wrapped command: exit status 1',
    ],
  ],
  "a compiler's first error": [['# x/a', '>>a.go:3:2: undefined: y', 'a.go:9:2: too many errors', MAKE]],
  "a build's own error, not BuildKit's": [
    [
      '#9 [3/4] RUN apt-get install jq',
      '>>#9 1.20 E: Unable to locate package jq',
      '#9 ERROR: process "/bin/sh -c apt-get install jq" did not complete successfully: exit code: 100',
      '------',
      'Dockerfile:3',
      '   3 | >>> RUN apt-get install jq',
      'ERROR: failed to solve: process "/bin/sh -c apt-get install jq" did not complete successfully: exit code: 100',
    ],
    'E: Unable to locate package jq',
  ],
  "a Python traceback's end": [
    [
      'Traceback (most recent call last):',
      '  File "a.py", line 1, in <module>',
      '    raise KeyError("error")',
      ">>KeyError: 'zone'",
    ],
  ],
  "pytest's failed test": [
    [
      'E   assert 2 == 3',
      '=== short test summary info ===',
      '>>FAILED a.py::test_b - assert 2 == 3',
      '=== 1 failed, 9 passed in 1.0s ===',
      '| Fixture | Errors |',
    ],
  ],
  "npm's reason": [
    [
      'npm error code ETARGET',
      '>>npm error notarget No matching version found for a@9.',
      'npm error notarget In most cases you or one of your dependencies are requesting',
      "npm error notarget a package version that doesn't exist.",
      'npm error A complete log of this run can be found in: /a.log',
    ],
  ],
  "Maven's reason, not its advice": [
    [
      '[INFO] BUILD FAILURE',
      '>>[ERROR] Failed to execute goal on project a: Could not resolve dependencies',
      '[ERROR] ',
      '[ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.',
      '[ERROR] [Help 1] http://example.test',
    ],
  ],
  "Cargo's error, not its count": [
    [
      '>>error[E0425]: cannot find value `y` in this scope',
      ' --> src/a.rs:2:5',
      '',
      'For more information about this error, try `rustc --explain E0425`.',
      'error: could not compile `a` (lib) due to 1 previous error',
    ],
  ],
  "Jest's expectation": [
    [
      'FAIL src/a.test.js',
      '  ● sums › adds',
      '',
      '>>    expect(received).toBe(expected) // Object.is equality',
      '',
      '    Expected: 3',
      '    Received: 2',
      '',
      'Tests:       1 failed, 2 passed, 3 total',
    ],
    'expect(received).toBe(expected) // Object.is equality: Expected: 3, Received: 2',
  ],
  "an installer's error, not its advice": [
    [
      'level=info msg=Waiting up to 20m0s for the API...',
      'level=error msg=Attempted to gather debug logs after installation failure: no address',
      '>>level=error msg=Bootstrap failed to complete: dial tcp: lookup api.test: no such host',
      'level=error msg=Failed waiting for the API. This error usually happens when the host is down.',
      'level=fatal msg=Bootstrap failed to complete',
      'Installer exit with code 5',
    ],
    'Bootstrap failed to complete: dial tcp: lookup api.test: no such host',
  ],
  'a structured error with its cause': [
    [
      '>>{"level":"error","ts":"2024-03-04T09:15:02Z","msg":"Failed to create cluster","error":"quota exceeded"}',
      'Error: exit status 1',
    ],
    'Failed to create cluster: quota exceeded',
  ],
  'the line under a heading': [
    ['Error: failed to apply:', '>>  the server rejected our request'],
    'Error: failed to apply: the server rejected our request',
  ],
  'a time limit, not the reaction to it': [
    [
      'waiting for nodes',
      '>>{"component":"entrypoint","level":"error","msg":"Process did not finish before 2h0m0s timeout","time":"2024-03-04T09:15:02Z"}',
      'error: context canceled',
    ],
    'Process did not finish before 2h0m0s timeout',
  ],
  'the line above a failed command, with no error': [
    ['go: downloading github.com/pkg/errors v1', '>>no packages to test', MAKE],
  ],
  "the line above Actions' word, not the notice below it": [
    ['>>3 files would be reformatted', '##[error]Process completed with exit code 1.', 'Node 20 is being deprecated.'],
  ],
  'a command that failed in silence': [
    [
      'all done',
      '>>+ grep -q ready status.txt',
      '+ EXIT_VALUE=1',
      '+ set +o xtrace',
      'Cleaning up after docker in docker.',
    ],
  ],
  'not an error that a traced command only holds': [['>>Error: no such volume', "+ echo 'Error: see the dashboard'"]],
};

describe("a step's ending is", () => {
  for (const [name, [marked, message]] of Object.entries(CASES)) {
    it(name, () => {
      const at = marked.findIndex((text) => text.startsWith('>>'));
      const lines = marked.map((text) => text.replace(/^>>/, ''));
      const found = ending(lines);
      assert.deepEqual([found.message, found.line], [message ?? lines[at], at + 1]);
    });
  }

  it('one line of the output, whatever the output holds', () => {
    const anyLine = fc.constantFrom(
      ...Object.values(CASES).flatMap(([marked]) => marked.map((text) => text.replace(/^>>/, ''))),
    );
    const isSound = (lines) => {
      const found = ending(lines);
      if (found)
        assert.ok(/^[^\n]+$/.test(found.message) && found.line <= found.endLine && lines[found.line - 1].trim() !== '');
    };
    fc.assert(fc.property(fc.array(anyLine, { minLength: 1, maxLength: 30 }), isSound), { seed: 7, numRuns: 300 });
  });
});
