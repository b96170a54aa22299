import assert from 'node:assert/strict';
import { isoTime, outcomeOf, outlineOf, sameFailureKey, stepsOf } from '../../../server/src/facade';
import { open } from '../../support/open';

const lines = (...each) => `${each.flat().join('\n')}\n`;
const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('\n', '&#xA;');
const testCase = (name, failure?, more = '') =>
  `<testcase name="${name}"${more}>${failure === undefined ? '' : `<failure message="">${escaped(failure)}</failure>`}</testcase>`;
const suite = (name, ...cases) => `<testsuite name="${name}">\n${cases.join('\n')}\n</testsuite>\n`;
const told = async (files) => {
  const { verdict, failures } = outcomeOf(await open(files));
  return [
    verdict,
    ...failures.map(
      ({ test, step, message }) => `${(test?.isStep ? undefined : test?.name) ?? step?.name ?? '-'}: ${message}`,
    ),
  ];
};
const listed = async (files) =>
  stepsOf(await open(files)).map(({ name, phase, result }) => `${name} ${phase} ${result}`);

const info = (minute, text, level = 'INFO') =>
  `\x1b[36m${level}\x1b[0m[2026-01-05T10:${String(minute).padStart(2, '0')}:00Z] ${text}`;
const entrypoint = (msg) =>
  JSON.stringify({ component: 'entrypoint', level: 'error', msg, time: '2026-01-05T10:19:00Z' });
const EXIT = [entrypoint('Error executing test process'), 'error: failed to execute wrapped command: exit status 1'];
const podError = (pod, tail) => [
  `"e2e" pod "${pod}" failed: could not watch pod: the pod ns/${pod} failed after 9m (failed containers: test): ContainerFailed one or more containers exited`,
  ...['', 'Container test exited with code 1, reason Error', '---', ...tail, '---'],
];

/** A job whose log has lost its start, and whose one step failed with this output. */
function ciOperator(phase, output, reports = {}) {
  const pod = phase === 'pre' ? 'e2e-bring-up' : 'e2e-run';
  const tail = [...output.slice(-3), ...EXIT];
  const [first, ...rest] = podError(pod, tail);
  return {
    'build-log.txt': lines(
      [
        ...output,
        ...EXIT,
        info(20, `Step ${pod} failed after 9m0s.`),
        info(20, `Step phase ${phase} failed after 9m0s.`),
      ],
      [
        info(20, 'Running multi-stage phase post'),
        info(20, 'Signalling observer pod "e2e-watch" to terminate...'),
        info(20, 'Running step e2e-gather.'),
      ],
      [
        info(21, 'Logs for container test in pod e2e-watch:'),
        entrypoint('Entrypoint received interrupt: terminated'),
        info(21, 'Step e2e-watch failed after 20m0s.'),
      ],
      [info(25, 'Step e2e-gather succeeded after 5m0s.'), info(25, 'Step phase post succeeded after 5m0s.')],
      [
        info(26, 'Some steps failed:', 'ERRO'),
        info(26, '', 'ERRO'),
        `  * could not run steps: step e2e failed: "e2e" ${phase} steps failed: ${first}`,
        ...rest,
      ],
      info(26, "Reporting job state 'failed' with reason 'executing_graph'"),
    ),
    'artifacts/junit_operator.xml': suite(
      'step graph',
      testCase('Run multi-stage test e2e - e2e-conf container test'),
      testCase(`Run multi-stage test e2e - ${pod} container test`, tail.join('\n')),
      testCase(`Run multi-stage test ${phase} phase`, podError(pod, tail).join('\n')),
    ),
    ...reports,
  };
}

const LATER_CHECK = {
  'artifacts/junit_e2e_analysis.xml': suite('checks', testCase('operator is settled', 'Progressing=True')),
};
const TESTS_FAILED = [
  'Writing JUnit report to /logs/junit_e2e.xml',
  'error: 1 blocking fail, 1 informing fail, 9 pass, 0 flaky',
];
const goFailure = (name, ...log) => [
  `=== RUN   ${name}`,
  ...log.map((text) => `    ${text}`),
  `--- FAIL: ${name} (1.00s)`,
];

describe("ci-operator's job", () => {
  it('leads with the panic of a set-up step, before the test that restates it', async () => {
    const stack = [
      'panic: nil writer',
      '',
      'goroutine 1 [running]:',
      'fmt.Fprintf()',
      '\t/usr/lib/golang/src/fmt/print.go:2 +0x7',
      'x.Run()',
      '\t/go/src/x/run.go:5 +0x2',
    ];
    const output = [
      ...stack,
      'error: image not found',
      'make: *** [Makefile:6: up] Error 1',
      "Failed to download 'kubeconfig'",
    ];
    const files = ciOperator('pre', output, {
      'artifacts/junit_install.xml': suite(
        'install',
        testCase('install should succeed', 'it failed with other errors'),
      ),
    });
    assert.deepEqual(await told(files), [
      'failed',
      'e2e-bring-up: panic: nil writer',
      'install should succeed: it failed with other errors',
    ]);
    const [{ location, step, file, line, window }] = outcomeOf(await open(files)).failures;
    assert.deepEqual(
      [location, step.phase, file, line, isoTime(window.from)],
      ['/go/src/x/run.go:5', 'set-up', 'build-log.txt', 1, '2026-01-05T10:11:00.000Z'],
    );
  });

  it("leads with a test step's own error, before a check that ran later", async () => {
    assert.deepEqual(await told(ciOperator('test', ['listing', 'error: cannot list tests: bad JSON'], LATER_CHECK)), [
      'failed',
      'e2e-run: error: cannot list tests: bad JSON',
      'operator is settled: Progressing=True',
    ]);
  });

  it('has one failure for a step, its phase and its reprinted tail, with or without the log', async () => {
    const files = ciOperator('test', ['error: failed to extract binaries: no such file']);
    const expected = ['failed', 'e2e-run: error: failed to extract binaries: no such file'];
    assert.deepEqual(await told(files), expected);
    assert.deepEqual(await told({ ...files, 'build-log.txt': '' }), expected);
    assert.deepEqual(await told({ 'build-log.txt': files['build-log.txt'] }), expected);
    assert.deepEqual((await open(files)).file('build-log.txt').scan.structure.nonEvents, [{ line: 16, endLine: 23 }]);
  });

  it("gives a step's failed tests in its place, those that block first", async () => {
    const error = [
      'fail [x/a.go:4]: Unexpected error:',
      '    <*fmt.wrapError | 0xc0>: ',
      '    Error running oc get widget:',
      '    StdErr>',
      '    error: no resource type "widget"',
      '    exit status 1',
      'occurred',
    ].join('\n');
    const report = suite(
      'tests',
      testCase('tries', 'new thing broke', ' lifecycle="informing"'),
      testCase('gets widgets', error),
    );
    assert.deepEqual(
      await told(ciOperator('test', TESTS_FAILED, { ...LATER_CHECK, 'artifacts/junit_e2e.xml': report })),
      [
        ...[
          'failed',
          'gets widgets: error: no resource type "widget"',
          'operator is settled: Progressing=True',
          'tries: new thing broke',
        ],
      ],
    );
  });

  it("finds a monitor's failure among its flakes", async () => {
    const heading = `1 unexpected state transitions during the run. ${'These matched no known exception. '.repeat(3)}So they fail the test:`;
    const report = suite(
      'tests',
      testCase('a', 'often'),
      testCase('a'),
      testCase('b', `${heading}\n\nE operator/b upload failed: code 500\n\n0 others`),
    );
    assert.deepEqual(
      await told(
        ciOperator('test', ['error: failed due to a MonitorTest failure'], { 'artifacts/monitor.xml': report }),
      ),
      ['failed', 'b: E operator/b upload failed: code 500'],
    );
  });

  it('takes the suite of steps in an aggregated report for tests, and a name in two suites for two', async () => {
    const report = `<testsuite name="root">${suite('e2e', testCase('pods stay up', 'Passed 0 times'))}${suite('upgrade', testCase('pods stay up'))}${suite('step graph', testCase('Run it'))}</testsuite>`;
    assert.deepEqual(
      await told(ciOperator('test', ['Some tests failed aggregation.'], { 'artifacts/all.xml': report })),
      ['failed', 'pods stay up: Passed 0 times'],
    );
  });

  it("counts each Go test once, in the log, gotestsum's summary, the tail and JUnit", async () => {
    const polls = [
      'u.go:5: Failed to get web: not found',
      'u.go:5: Failed to get web: not found',
      'u.go:9: ',
      '    Timed out after 300.0s.',
      '    web should be ready',
    ];
    const tests = {
      'TestA/Teardown': ['f.go:3: failed to destroy: busy'],
      'TestB/Main': polls,
      TestA: ['f.go:1: skipping teardown'],
      TestB: [],
    };
    const summary = Object.entries(tests).flatMap(([name, log]) => [
      `=== FAIL: . ${name} (1.00s)`,
      ...log.map((text) => `    ${text}`),
    ]);
    const report = suite(
      'e2e',
      ...Object.entries(tests).map(([name, log]) => testCase(name, lines(goFailure(name, ...log)))),
    );
    const output = ['--- FAIL: TestB (1.00s)', 'FAIL', '=== Failed', ...summary, 'DONE 4 tests, 4 failures in 1s'];
    assert.deepEqual(await told(ciOperator('test', output, { 'artifacts/junit.xml': report })), [
      'failed',
      'TestB/Main: web should be ready: Failed to get web: not found',
      'TestA/Teardown: failed to destroy: busy',
    ]);
  });

  it('gives the error of a step that has no Pod', async () => {
    const error = 'failed to acquire lease for "aws": status 502';
    const files = {
      'build-log.txt': lines(
        info(1, 'Some steps failed:', 'ERRO'),
        info(1, '', 'ERRO'),
        `  * could not run steps: step e2e failed: ${error}`,
      ),
      'artifacts/junit_operator.xml': suite('step graph', testCase('Run multi-stage test e2e', error)),
    };
    assert.deepEqual(await told(files), ['failed', `e2e: ${error}`]);
  });

  it("gives a failed build's error", async () => {
    const log = [
      info(1, 'Build bin-amd64 failed, printing logs:'),
      'a.go:3:2: undefined: y',
      'error: build error: building at STEP "RUN make": exit status 2',
      info(2, 'Some steps failed:', 'ERRO'),
      info(2, '', 'ERRO'),
    ];
    const closing =
      '  * could not run steps: step bin failed: the build bin-amd64 failed after 1m with reason DockerBuildFailed: Dockerfile build strategy has failed.';
    assert.deepEqual(await told({ 'build-log.txt': lines(log, closing) }), ['failed', 'bin: a.go:3:2: undefined: y']);
  });

  it("tells a step's time limit from the job's", async () => {
    const limit = entrypoint('Process did not finish before 2h0m0s timeout');
    assert.deepEqual(await told(ciOperator('test', ['waiting', limit])), [
      'failed',
      'e2e-run: Process did not finish before 2h0m0s timeout',
    ]);
    const log = lines(
      info(1, 'Running step e2e-run.'),
      limit,
      info(19, 'Received signal. signal=interrupt'),
      info(19, 'Step e2e-run failed after 18m0s.'),
    );
    assert.equal((await told({ 'build-log.txt': log }))[1], 'e2e-run: The job timed out after 2h0m0s');
  });

  it("reads a step's own folder", async () => {
    const own = {
      'artifacts/e2e/run/build-log.txt': lines('error: quota exceeded', 'bye'),
      'artifacts/e2e/conf/build-log.txt': 'ok\n',
    };
    const run = await open(ciOperator('test', ['bye'], own));
    assert.deepEqual([outcomeOf(run).failures[0].file, stepsOf(run)[0].output[0].file], Object.keys(own));
  });

  it('lists its steps with their phases', async () => {
    assert.deepEqual(await listed(ciOperator('test', ['bye'])), [
      'e2e-conf set-up passed',
      'e2e-run test failed',
      'e2e-watch observer failed',
      'e2e-gather clean-up passed',
    ]);
  });

  it('passes with a best-effort step that failed', async () => {
    const log = [
      info(1, 'Running step e2e-gather.'),
      'error: no logs',
      info(2, 'Step e2e-gather failed after 1m0s.'),
      info(2, 'Pod e2e-gather is running in best-effort mode, ignoring the failure...'),
    ];
    assert.deepEqual(await told({ 'build-log.txt': lines(log, info(3, "Reporting job state 'succeeded'")) }), [
      'passed',
    ]);
  });
});

const stamped = (each, columns = '') => each.map((text) => `${columns}2026-01-05T10:00:00.0000000Z ${text}`);
const script = (command, ...output) => [
  `##[group]Run ${command}`,
  command,
  'echo "Error: only in the script"',
  'shell: /usr/bin/bash -e {0}',
  '##[endgroup]',
  ...output,
];
const actions = (...steps) => ({
  'job.log': lines(
    stamped(["Current runner version: '2.3'", ...steps.flat(), 'Post job cleanup.', 'Cleaning up orphan processes']),
  ),
});
const EXITED = '##[error]Process completed with exit code 1.';

describe("GitHub Actions' job", () => {
  it('leads with the step that failed first', async () => {
    const files = actions(
      script('make up', 'Error: no such chart', EXITED),
      script('./collect.sh', 'error: no cluster', EXITED),
    );
    assert.deepEqual(await told(files), [
      'failed',
      'Run make up: Error: no such chart',
      'Run ./collect.sh: error: no cluster',
    ]);
  });

  it('gives the tests of an earlier step for a step that only exits', async () => {
    const files = actions(
      script('go test || true', ...goFailure('TestA', 'a.go:1: got 1')),
      script('./verify.sh', EXITED),
    );
    assert.deepEqual(await told(files), ['failed', 'TestA: got 1']);
  });

  it("never quotes a step's script as its error", async () => {
    assert.deepEqual(await told(actions(script('./check.sh', '2 files differ', EXITED))), [
      'failed',
      'Run ./check.sh: 2 files differ',
    ]);
  });

  it("fails by an action's error, but not by a line that a matcher marked", async () => {
    assert.deepEqual(
      await told(actions(['##[group]Run a/b@v1', 'with:', '  c: d', '##[endgroup]', '##[error]Bad credentials'])),
      ['failed', 'Run a/b@v1: Bad credentials'],
    );
    assert.deepEqual(await told(actions(script('make lint', '##[error]a.go:1:1: long line'))), ['passed']);
  });

  it('has no verdict if its log is cut off', async () => {
    assert.equal(
      (
        await told({
          'job.log': lines(stamped(["Current runner version: '2.3'", ...script('go test', 'ok  \tx/a\t0.1s')])),
        })
      )[0],
      'unknown',
    );
  });

  it("takes gh's names, and puts a job that was cancelled last", async () => {
    const log = lines(
      stamped(script('make', '##[error]The operation was canceled.'), 'arm\tTest\t'),
      stamped(script('make', ...goFailure('TestA', 'a.go:1: got 1'), EXITED), 'amd\tTest\t'),
      stamped(script('make docs', 'Error: dead link', EXITED), 'docs\tUNKNOWN STEP\t'),
    );
    assert.deepEqual(await told({ 'run.log': log }), [
      'failed',
      'TestA: got 1',
      'docs / Run make docs: Error: dead link',
      'arm / Test: The operation was canceled.',
    ]);
  });

  it('is outlined by step', () => {
    const { symbols, folds } = outlineOf({
      bytes: Buffer.from(actions(script('go test', ...goFailure('TestA', 'a.go:1: got 1'), EXITED))['job.log']),
    });
    assert.deepEqual(
      symbols.map(({ name, children }) => [name, ...children.map((child) => child.name)]),
      [['Set up job'], ['Run go test', 'TestA'], ['Post job cleanup'], ['Complete job']],
    );
    assert.deepEqual(folds[0], { kind: 'stage', line: 2, endLine: 10 });
  });
});

describe("Jenkins' build", () => {
  const stage = (name, ...output) => [
    '[Pipeline] stage',
    `[Pipeline] { (${name})`,
    ...output,
    '[Pipeline] }',
    '[Pipeline] // stage',
  ];
  const build = (stages, ...end) => ({
    consoleText: lines('[Pipeline] Start of Pipeline', ...stages, '[Pipeline] End of Pipeline', end),
  });
  const skipped = stage('Ship', 'Stage "Ship" skipped due to earlier failure(s)');
  const post = stage('Declarative: Post Actions', 'Error: nothing to archive');

  it('failed in the stage before those that it skipped', async () => {
    const files = build(
      [stage('Build', 'error: retried and fine'), stage('Test', '+ make', 'Error: no such volume'), skipped, post],
      'ERROR: script returned exit code 2',
      'Finished: FAILURE',
    );
    assert.deepEqual(await told(files), ['failed', 'Test: Error: no such volume']);
    assert.deepEqual(await listed(files), [
      'Build set-up passed',
      'Test test failed',
      'Declarative: Post Actions clean-up passed',
    ]);
  });

  it("gives Jenkins' own error", async () => {
    assert.deepEqual(
      await told(build([stage('Test', 'fine')], 'ERROR: No credentials with ID a', 'Finished: FAILURE')),
      ['failed', 'Test: ERROR: No credentials with ID a'],
    );
  });

  it('has the last word beside a report that passed', async () => {
    const report = { 'junit.xml': suite('unit', testCase('a')) };
    assert.deepEqual(
      await told({
        ...report,
        'console.log': lines(
          'cp: cannot stat a',
          "Build step 'Execute shell' marked build as failure",
          'Archiving artifacts',
          'Finished: FAILURE',
        ),
      }),
      ['failed', '-: cp: cannot stat a'],
    );
    assert.deepEqual(await told(build([stage('Test', 'fine')], 'Finished: SUCCESS')), ['passed']);
  });
});

describe("GitLab's job", () => {
  const section = (name, ...output) => [
    `section_start:1767607200:${name}\r\x1b[0Ktitle`,
    ...output,
    `section_end:1767607260:${name}\r\x1b[0K`,
  ];
  const job = (end, ...output) => ({
    'job.log': lines(
      section('get_sources'),
      section('step_script', '$ make', ...output),
      section('after_script', 'error: no cluster'),
      end,
    ),
  });

  it('failed in its script, not in what ran after it', async () => {
    assert.deepEqual(await told(job('ERROR: Job failed: exit code 1', 'Error: no such volume')), [
      'failed',
      'step_script: Error: no such volume',
    ]);
  });

  it("gives the runner's own reason", async () => {
    const end = 'ERROR: Job failed: execution took longer than 1h0m0s seconds';
    assert.deepEqual(await told(job(end, 'Error: retrying')), ['failed', `step_script: ${end}`]);
    assert.deepEqual(await told(job('Job succeeded', 'Error: retrying')), ['passed']);
  });

  it('is read by its titles in a copy from the browser', async () => {
    const log = lines(
      'Executing "step_script" stage of the job script',
      'Error: no such volume',
      'Running after_script',
      'error: no cluster',
      'ERROR: Job failed: exit code 1',
    );
    assert.deepEqual(await told({ 'job.log': log }), ['failed', 'step_script: Error: no such volume']);
  });
});

describe("kubetest's job", () => {
  const command = (name, ...output) => [
    `2026/01/05 10:00:00 process.go:153: Running: ${name}`,
    ...output,
    `2026/01/05 10:01:00 process.go:155: Step '${name}' finished in 1m`,
  ];
  const runner = (...cases) =>
    `<testsuite>${cases.map(([name, error]) => testCase(name, error, ' classname="e2e.go"')).join('\n')}</testsuite>`;

  it("gives the output of the report's failed step", async () => {
    const error = 'error during ./up.sh: exit status 1';
    const log = lines(
      command('./up.sh', 'ERROR: (gcloud) Quota exceeded'),
      command('./down.sh', 'ERROR: no such network'),
      `2026/01/05 10:02:00 main.go:3: Something went wrong: starting e2e cluster: ${error}`,
    );
    assert.deepEqual(
      await told({ 'build-log.txt': log, 'artifacts/junit_runner.xml': runner(['Up', error], ['TearDown']) }),
      ['failed', 'Up: ERROR: (gcloud) Quota exceeded'],
    );
  });

  it('puts a tear-down that failed after the tests', async () => {
    const files = {
      'junit_runner.xml': runner(['Test', 'exit status 1'], ['Down', 'network is in use']),
      'junit_01.xml': suite('e2e', testCase('a', 'boom')),
    };
    assert.deepEqual(await told(files), ['failed', 'a: boom', 'Down: network is in use']);
  });
});

describe('two failures', () => {
  const key = (message) => sameFailureKey({ message });
  for (const [a, b] of [
    [
      'no object for client beb82730-fea8-4de8-b51e-c145b95fadd3',
      'no object for client 904ece33-571a-414f-b312-f71306ce635f',
    ],
    [
      'pod quick-start-x7k2pq/web-6bc599956b-qrw28 not ready after 5m3s',
      'pod md-scale-9qz5dw/web-bcc4cb7d97-jx2pk not ready after 58s',
    ],
    [
      'dial tcp 10.0.0.1:443 at 2026-01-05T10:00:00Z: exited 10 times',
      'dial tcp 10.9.8.7:443 at 2026-02-06T11:01:01Z: exited 7 times',
    ],
    ['open /tmp/e2e-kind2871/config: denied', 'open /tmp/tmp.aB3xYz/config: denied'],
  ])
    it(`are the same: ${a}`, () => assert.equal(key(a), key(b)));
  for (const [a, b] of [
    ['failed calling webhook "pod-mutate.example.io"', 'failed calling webhook "pod-verify.example.io"'],
    ['failed calling webhook "vpod-v1.kb.io"', 'failed calling webhook "mpod-v1.kb.io"'],
    ['the gateway answered 502', 'the gateway answered 403'],
    ['installer: exit status 1', 'installer: exit status 137'],
    ['deployment "image-pruner" is not available', 'deployment "image-puller" is not available'],
  ])
    it(`differ: ${a}`, () => assert.notEqual(key(a), key(b)));
});
