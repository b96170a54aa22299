import assert from 'node:assert/strict';
import { join } from 'node:path';
import { findingsOf, isoTime, outcomeOf } from '../../../server/src/facade';
import { open, recorded, SAMPLE } from '../../support/open';

const junit = (...cases) => `<testsuite>${cases.join('')}</testsuite>`;
const passing = (name) => `<testcase name="${name}"/>`;
const failing = (name) => `<testcase name="${name}"><failure message="boom">boom</failure></testcase>`;
const finished = (result) => JSON.stringify({ timestamp: 1709543702, result });
const prowLine = (msg) =>
  `${JSON.stringify({ component: 'entrypoint', level: 'error', msg, time: '2024-03-04T09:15:02Z' })}\n`;

const UNIT = { 'junit_unit.xml': junit(passing('u')) };
const UNSURE = ['-: Nothing shows how the whole job ended'];

const CASES = [
  ['passed tests', { 'junit.xml': junit(passing('a')) }, 'passed', []],
  [
    'two tests that differ only in a label',
    { 'junit.xml': junit(failing('a [IPv6]'), passing('a [IPv4]')) },
    'failed',
    ['a [IPv6]: boom'],
  ],
  ['a flake', { 'junit.xml': junit(failing('a'), passing('a')) }, 'passed', []],
  [
    'a failed test in a job that passed',
    { 'junit.xml': junit(failing('a')), 'finished.json': finished('SUCCESS') },
    'failed',
    ['a: boom'],
    /tests are believed/,
  ],
  [
    'passed tests in a job that failed',
    { 'junit.xml': junit(passing('a')), 'finished.json': finished('FAILURE') },
    'failed',
    ['-: The job failed, and no test reported a failure'],
    /after them/,
  ],
  [
    "a harness's step beside a test",
    { 'junit_runner.xml': junit(failing('Test')), 'junit_01.xml': junit(failing('a')) },
    'failed',
    ['a: boom'],
  ],
  ["a harness's step alone", { 'junit_runner.xml': junit(failing('Up')) }, 'failed', ['Up: boom']],
  [
    'a name that fails in one suite and passes in another',
    { 'junit.xml': `<testsuites>${junit(failing('a'))}${junit(passing('a'))}</testsuites>` },
    'failed',
    ['a: boom'],
  ],
  [
    'a name that flakes in one report and fails in another',
    { '1.xml': junit(failing('a'), passing('a')), '2.xml': junit(failing('a')) },
    'failed',
    ['a: boom'],
  ],
  [
    'a flake beside a suite that failed',
    { '1.xml': junit(failing('a'), passing('a')), '2.xml': '<testsuite name="s" errors="1"/>' },
    'failed',
    ['-: The suite s counts failures or errors that it does not list'],
  ],
  [
    "a suite's own error",
    { ...UNIT, 'e2e.xml': '<testsuite name="s"><error message="no cluster"/></testsuite>' },
    'failed',
    ['s: no cluster'],
  ],
  [
    'a failed make after tests that passed',
    { ...UNIT, 'build-log.txt': 'ERROR: no cluster\nmake: *** [e2e] Error 1\n' },
    'failed',
    ['-: ERROR: no cluster'],
    /after them/,
  ],
  [
    'a failed make before tests that passed',
    { 'build-log.txt': 'make: *** [lint] Error 1\nok  \tx/a\t0.1s\n' },
    'unknown',
    UNSURE,
    /A command failed/,
  ],
  [
    'an error that make ignored',
    { 'build-log.txt': 'ok  \tx/a\t0.1s\nmake: [clean] Error 1 (ignored)\n' },
    'passed',
    [],
  ],
  [
    'an error at the end of the log',
    { ...UNIT, 'build-log.txt': 'Error: no cluster\nDeleting cluster\nDone\nStopping Docker\nBye\n' },
    'unknown',
    ['-: Error: no cluster'],
    /shows an error near its end/,
  ],
  ['an empty report', { ...UNIT, 'junit.e2e.xml': '' }, 'unknown', UNSURE, /junit.e2e.xml is empty/],
  ['a report of no tests', { ...UNIT, 'e2e.xml': '<testsuites/>' }, 'unknown', UNSURE, /e2e.xml is empty/],
  ['a report that is cut off', { ...UNIT, 'e2e.xml': `<testsuite>${passing('b')}` }, 'unknown', UNSURE, /cut off/],
  [
    'a report that cannot be read',
    { ...UNIT, 'junit_2.xml.gz': Buffer.from([0x1f, 0x8b, 8, 0, 1]) },
    'unknown',
    UNSURE,
    /junit_2.xml/,
  ],
  [
    'a suite that never ends',
    { ...UNIT, 'e2e.log': 'Running Suite: e2e\nWill run 2 of 2 specs\n' },
    'unknown',
    UNSURE,
    /never ends/,
  ],
  [
    'passed tests in a job that has not finished',
    { ...UNIT, 'started.json': '{}' },
    'unknown',
    UNSURE,
    /still be running/,
  ],
  ["kuttl's pass", { 'e2e.log': '=== RUN   kuttl\n--- PASS: kuttl (6.00s)\nPASS\n' }, 'passed', []],
  [
    "kuttl's log and its report of steps",
    {
      'e2e.log':
        '=== RUN   kuttl/harness/a\n    case.go:1: failed in step 1-up\n    case.go:2: boom\n--- FAIL: kuttl/harness/a (1.00s)\n',
      'report.xml': `<testsuite name="a">${passing('setup')}${failing('step 1-up')}</testsuite>`,
    },
    'failed',
    ['kuttl/harness/a: boom'],
  ],
  [
    'an informing test in a job that passed',
    { 'junit.xml': junit(failing('a').replace('>', ' lifecycle="informing">')), 'finished.json': finished('SUCCESS') },
    'passed',
    [],
    /without failing the job/,
  ],
  [
    "a Pod's failed make in a run with no result",
    { ...UNIT, 'pods/ns_p_0a1b2c3d-0000-4000-8000-000000000000/c/0.log': 'make: *** [a] Error 1\n' },
    'passed',
    [],
  ],
  [
    'a time-out',
    { 'build-log.txt': prowLine('Process did not finish before 2h0m0s timeout'), 'finished.json': finished('FAILURE') },
    'failed',
    ['-: The job timed out after 2h0m0s'],
  ],
  [
    'an abort',
    { 'build-log.txt': prowLine('Entrypoint received interrupt: terminated'), 'finished.json': finished('ABORTED') },
    'failed',
    ['-: The job was aborted'],
  ],
  [
    'a failed clone',
    {
      'clone-records.json': JSON.stringify([
        {
          refs: { org: 'o', repo: 'r' },
          failed: true,
          commands: [{ output: 'Automatic merge failed', error: 'exit status 1' }],
        },
      ]),
    },
    'failed',
    ['-: Cloning o/r failed: Automatic merge failed'],
  ],
  [
    'an evicted job Pod',
    {
      'podinfo.json': JSON.stringify({ pod: { status: { reason: 'Evicted', message: 'low on memory' } } }),
      'finished.json': finished('error'),
    },
    'failed',
    ["-: The job's Pod was lost: Evicted: low on memory"],
  ],
  [
    'a running job',
    { 'started.json': '{"timestamp":1709543702}' },
    'unknown',
    ['-: No test report or job result was found'],
    /still be running/,
  ],
];

describe('the outcome', () => {
  for (const [name, files, verdict, failures, note] of CASES) {
    it(`of ${name}`, async () => {
      const outcome = outcomeOf(await open(files));
      assert.deepEqual(
        [outcome.verdict, outcome.failures.map(({ test, message }) => `${test?.name ?? '-'}: ${message}`)],
        [verdict, failures],
      );
      assert.match(outcome.notes.join(), note ?? /^$/);
    });
  }

  it('has one failure for a test in both the build log and JUnit, with its step, names and window', async () => {
    const [failure, ...others] = outcomeOf(await open(recorded('webhook-down'))).failures;
    assert.deepEqual(others, []);
    assert.deepEqual(
      [failure.file, failure.line, failure.lastStep.text],
      ['build-log.txt', 18, 'Waiting for all replicas to be placed'],
    );
    assert.deepEqual([failure.window.from, failure.window.to].map(isoTime), [
      '2027-01-02T01:57:45.042Z',
      '2027-01-02T01:58:05.850Z',
    ]);
    assert.deepEqual(failure.test.names.toSorted(), ['scale-rolrr6', 'web-xpypxx']);
  });

  it("leaves Gomega's dump out of the message, and the clean-up out of the window", async () => {
    const [{ message, lastStep, window }] = outcomeOf(await open(SAMPLE)).failures;
    assert.match(message, /old Machines remain$/);
    assert.equal(lastStep.text, 'Upgrading the machine deployment');
    assert.equal(isoTime(window.to), '2024-12-11T22:12:08.155Z');
  });
});

// Real runs of other projects, which may not be copied here: verdict, failed tests, flakes.
const PUBLIC = process.env['PROWLOG_PUBLIC_RUNS'];
const PUBLIC_RUNS = [
  ['kubernetes+test-infra', 'failed', 7, 0],
  ['maelvls+prowdig', 'failed', 3, 3],
  ['kubevirt+project-infra', 'passed', 0, 0],
  ['openshift+osde2e', 'failed', 2, 0],
  ['spiffxp+adventures-in-k8s-conformance', 'passed', 0, 0],
  ['oracle-cne+k8s-conformance/v1.32/previder', 'failed', 2, 0],
  ['oracle-cne+k8s-conformance/v1.32/kubermatic', 'passed', 0, 2],
  ['oracle-cne+k8s-conformance/v1.26/kind', 'passed', 0, 0],
  ['vmware-tanzu+sonobuoy', 'failed', 4, 0],
  ['kubernetes-sigs+vsphere-csi-driver', 'failed', 1, 0],
  ['rh-ecosystem-edge+eco-gotests/tests/hw-accel/nfd/features/test_results_fixed.log', 'failed', 2, 0],
  ['rh-ecosystem-edge+eco-gotests/tests/hw-accel/nfd/features/dump', 'failed', 1, 0],
  ['zenlayer+zenlayer-cloud-csi-driver', 'failed', 2, 0],
  ['jordigilh+kubernaut', 'failed', 2, 0],
  ['rwx-research+captain', 'failed', 0, 0],
  ['kubernetes-sigs+azuredisk-csi-driver', 'failed', 1, 0],
  ['Azure+aks-engine', 'passed', 0, 0],
  ['p0lyn0mial+multi-operator-manager', 'unknown', 0, 0],
];

(PUBLIC ? describe : describe.skip)('the outcome of public runs', () => {
  for (const [path, ...expected] of PUBLIC_RUNS) {
    it(path, async () => {
      const run = await open(join(PUBLIC ?? '', path));
      const { verdict, failures, flakes } = outcomeOf(run);
      assert.deepEqual([verdict, failures.filter(({ test }) => test).length, flakes.length], expected);
      if (verdict === 'passed')
        assert.deepEqual(
          findingsOf(run).filter(({ level }) => level !== 'info'),
          [],
        );
    });
  }
});

describe('the last step', () => {
  it('is never the clean-up that a report prints above a failure of the test itself', async () => {
    const output =
      'STEP: Destroying namespace "e2e-x7k2p" for this suite. @ 03/04/24 09:10:00.000\nfail [a.go:4]: no such widget';
    const report = `<testsuite><testcase name="works"><failure>${output}</failure></testcase></testsuite>`;
    const [{ message, lastStep }] = outcomeOf(await open({ 'junit.xml': report })).failures;
    assert.deepEqual([/no such widget/.test(message), lastStep], [true, undefined]);
  });
});
