import assert from 'node:assert/strict';
import { specKey } from '../../../server/src/formats/read-structure';
import { unpackSteps } from '../../../server/src/formats/reports/steps';
import { ginkgoOutput, lineOf, outcomes, read, repositoryFile, shown, timeAt } from '../../support/structure';

const RULE = '-'.repeat(30);
const sample = repositoryFile('test/fixtures/pivot/run/build-log.txt');
const failedSpec = (text) => read(text).report.specs.find((spec) => spec.status === 'failed');
const keys = (text, status) =>
  read(text).report.specs.flatMap((spec) => (spec.status === status ? specKey(spec.name) : []));

describe('Ginkgo output', () => {
  const FAILED = ['inner times out', 'inner panics', 'inner node timeout', 'cleanup fails twice', 'setup never runs'];
  for (const file of [
    'v2.13.0-quiet.log',
    'v2.13.0-v.log',
    'v2.13.0-vv.log',
    'v2.13.0.xml',
    'v2.13.0.json',
    'v2.4.0-quiet.log',
    'v2.4.0-v.log',
    'v2.4.0.xml',
    'v1.16.5-flake.log',
    'v1.16.5.xml',
  ]) {
    it(`gives each failure once, under the same key, in ${file}`, () => {
      const text = ginkgoOutput(file);
      const expected = FAILED.filter((name) => !file.startsWith('v1') || !name.includes('node'));
      assert.deepEqual(
        keys(text, 'failed'),
        expected.map((name) => `Demo [tag] ${name}`),
      );
      assert.equal(keys(text, 'flaked').length, 1);
      assert.equal(read(text).report.verdict.passed, false);
      const [wait, panic] = read(text).report.specs.filter((spec) => spec.status === 'failed');
      assert.match(
        wait.failures[0].detail,
        /^Timed out after 0.30\ds.\nMachines not upgraded\nExpected success, but got an error:\nold Machines remain$/,
      );
      assert.equal(wait.failures[0].location, '/src/demo/demo_test.go:12');
      assert.ok(Math.abs(wait.failures[0].waited - 300) < 10);
      // Progress reports repeat these steps.
      assert.deepEqual(
        unpackSteps(wait.steps)
          .slice(0, file.startsWith('v1') ? 2 : 9)
          .map((step) => step.text),
        ['Creating namespace demo-x7k2pq', 'waiting'],
      );
      assert.deepEqual(wait.names, ['demo-x7k2pq', 'demo-abc123']);
      assert.match(panic.failures[0].message, /assignment to entry in nil map$/);
    });
  }

  it('fails a version 1 spec that is not retried', () => {
    assert.ok(outcomes(ginkgoOutput('v1.16.5-quiet.log')).includes('failed: Demo [tag] inner flakes'));
  });

  it('reads a parallel block', () => {
    const { failures, names, start, line } = failedSpec(sample);
    assert.equal(line, lineOf(sample, '• [FAILED]'));
    assert.equal(shown(start), 'local 21:37:26.126');
    assert.deepEqual(
      failures.map((each) => [each.node, shown(each.stamp), each.waited, each.isUnprinted]),
      [
        ['It', 'local 22:12:08.155', 1200001, undefined],
        ['AfterEach', 'local 22:15:06.923', undefined, true],
      ],
    );
    assert.deepEqual(names.slice(0, 3), ['self-hosted-o30cqg', 'self-hosted-r2dfaa-md-0', 'self-hosted-r2dfaa']);
    assert.equal(timeAt(sample, 'old Machines remain'), 'local 22:12:08.155');
    assert.equal(timeAt(sample, 'machine_helpers.go:221 +0x'), 'local 22:12:08.155');
    assert.equal(timeAt(sample, '• [FAILED]'), 'local 22:12:08.155');
  });

  const disguises = {
    CRLF: (text) => text.replaceAll('\n', '\r\n'),
    'an indented paste': (text) => text.replace(/^/gm, '    '),
    'collapsed spaces': (text) => text.replace(/[ \t]+/g, ' '),
    'stripped indentation': (text) => text.replace(/^[ \t]+/gm, ''),
    'Windows marks': (text) => text.replaceAll('•', '+'),
    colours: (text) => text.replace(/STEP:|\[FAILED\]|-{30}/g, '\x1b[38;5;9m$&\x1b[0m'),
    timestamps: (text) => text.replace(/^/gm, '2024-12-11T22:16:00.1234567Z '),
    'bootstrap prefixes': (text) => text.replace(/^/gm, 'I1211 22:16:00.123] '),
  };
  for (const [name, disguise] of Object.entries(disguises)) {
    it(`reads the same through ${name}`, () => {
      const digest = (text) =>
        read(text).report.specs.map(({ name, status, line, endLine, steps, failures }) => ({
          name,
          status,
          line,
          endLine,
          steps: steps.texts,
          failures: failures.map((each) => [each.line, each.message]),
        }));
      assert.deepEqual(digest(disguise(sample)), digest(sample));
    });
  }

  it('keeps a failure that an inner suite printed inside the message', () => {
    const text = `• [FAILED] [5.0 seconds]
Outer [It] runs a suite
/src/outer.go:1

  [FAILED] inner suite failed
  Expected
      <junit.Error>:
      [FAILED] no ConfigMap
      In [It] at: /src/inner.go:3 @ 01/19/26 11:35:20.134
      ${RULE}
      FAIL! -- 0 Passed | 1 Failed
  to be nil
  In [It] at: /src/outer.go:8 @ 01/19/26 11:35:37.2
${RULE}`;
    assert.deepEqual(outcomes(text), ['failed: Outer runs a suite']);
    assert.deepEqual(
      failedSpec(text).failures.map((each) => each.location),
      ['/src/outer.go:8'],
    );
    assert.equal(read(text).report.verdict, undefined);
  });

  it('reads a suite that a streaming spec runs, and goes on with that spec', () => {
    const text = `Running Suite: outer - /src
${RULE}
Conformance passes
/src/outer.go:1
  STEP: running kubetest @ 01/19/26 11:00:00
Running Suite: inner - /k8s
${RULE}
• [FAILED] [1.0 seconds]
DNS [It] resolves
/k8s/dns.go:1

  [FAILED] no answer
  In [It] at: /k8s/dns.go:2 @ 01/19/26 11:05:00
${RULE}
Ran 1 of 1 Specs in 1.0 seconds
FAIL! -- 0 Passed | 1 Failed | 0 Pending | 0 Skipped
Test Suite Failed
  STEP: cleaning up @ 01/19/26 11:06:00
• [FAILED] [400.0 seconds]
Conformance [It] passes
/src/outer.go:1

  [FAILED] kubetest failed
  In [It] at: /src/outer.go:9 @ 01/19/26 11:05:01
${RULE}`;
    assert.deepEqual(outcomes(text), ['failed: Conformance passes', 'failed: DNS resolves']);
    assert.equal(failedSpec(text).steps.lines.length, 2);
  });

  for (const margin of ['', '  ']) {
    it(`takes a parallel run's progress report for no spec, indented by ${margin.length}`, () => {
      const report = `Progress Report for Ginkgo Process #2\nA slow (Spec Runtime: 5m0s)\n  /a.go:1\n\n  Begin Captured GinkgoWriter Output >>\n    STEP: old 03/04/24 09:00:00\n  << End Captured GinkgoWriter Output\n${RULE}`;
      const text = `Running Suite: a - /a\n${RULE}\n${report.replace(/^/gm, margin)}\n• [1.0 seconds]\nB quick\n/b.go:1\n${RULE}\nSUCCESS! -- 2 Passed | 0 Failed\n`;
      assert.deepEqual(
        read(text).report.specs.map(({ name, line, steps }) => [name, line, unpackSteps(steps)]),
        [['B quick', lineOf(text, '•'), []]],
      );
    });
  }

  it('lets any failed suite decide the verdict', () => {
    const passed = 'Running Suite: b - /b\n•\n\nRan 1 of 1 Specs in 1.0 seconds\nSUCCESS! -- 1 Passed | 0 Failed\n';
    assert.equal(read(passed).report.verdict.passed, true);
    assert.equal(
      read(passed + sample + passed).report.verdict.text,
      'FAIL! -- 1 Passed | 1 Failed | 0 Pending | 0 Skipped',
    );
  });

  it('marks a spec inside which the output ends', () => {
    const text = ginkgoOutput('v2.13.0-v.log');
    const cut = text.slice(0, text.indexOf('Automatically polling') + 300);
    assert.equal(outcomes(cut).at(-1), 'unfinished: Demo [tag] inner times out [outer, a, b]');
  });

  it('reads an excerpt that holds only a message, but not a console', () => {
    const excerpt =
      '[FAILED] Timed out after 600.001s.\nNo Machines in demo-ab12cd\nIn [It] at: a/b.go:7 @ 03/04/24 09:15:02.5';
    const { failures, start, names } = failedSpec(excerpt);
    assert.deepEqual(
      [shown(start), shown(failures[0].stamp), names],
      ['local 09:05:02.499', 'local 09:15:02.500', ['demo-ab12cd']],
    );
    assert.deepEqual(
      read('[FAILED] Failed to start containerd.service.\nSee systemctl status.\n[FAILED] Failed to mount /x.\n'),
      {},
    );
  });

  it('reads a summary that has no blocks', () => {
    const text =
      'Summarizing 2 Failures:\n  [FAIL] A [It] works\n  /a.go:1\n  [TIMEDOUT] B [BeforeEach] waits\n  /b.go:2\n';
    assert.deepEqual(outcomes(text), ['failed: A works', 'failed: B waits']);
    assert.equal(
      read(text).report.specs[1].failures[0].message,
      'Timed out in [BeforeEach] at /b.go:2; no message was printed',
    );
  });

  it("gives one failure for a suite's set-up that every process reports", () => {
    const block = (message) =>
      `${RULE}\n[SynchronizedBeforeSuite] [FAILED] [1.0 seconds]\n[SynchronizedBeforeSuite] \n/s.go:1\n\n  [FAILED] ${message}\n  In [SynchronizedBeforeSuite] at: /s.go:1 @ 03/04/24 09:15:02\n`;
    const { specs } = read(
      block('SynchronizedBeforeSuite failed on Ginkgo parallel process #1') + block('no kind'),
    ).report;
    assert.deepEqual(
      specs.map((spec) => [spec.name, spec.failures.map((each) => each.message)]),
      [['[SynchronizedBeforeSuite]', ['no kind']]],
    );
  });

  it("times version 1's steps and failure by the lines near them", () => {
    const text = `STEP: creating\nAug 17 17:00:00.000: INFO: made\nAug 17 17:01:00.000: FAIL: broke\nSTEP: deleting\n\n• Failure [61.0 seconds]\nA\n/a.go:1\n  b [It]\n  /a.go:2\n\n  broke\n\n  /a.go:3\n${RULE}\n`;
    const { steps, failures, name } = failedSpec(text);
    assert.deepEqual([name, failures[0].message, failures[0].location], ['A b', 'broke', '/a.go:3']);
    assert.deepEqual(
      [...unpackSteps(steps), ...failures].map((each) => shown(each.stamp).slice(9, 14)),
      ['17:00', '17:01', '17:01'],
    );
  });

  it('places an untimed failure at the end of its wait', () => {
    const text = `• [FAILED] [999.0 seconds]\nA [It] b\n/a.go:1\n\n  Begin Captured GinkgoWriter Output >>
    STEP: waiting 03/04/24 09:00:00\n    STEP: dumping 03/04/24 09:10:01\n    STEP: deleting 03/04/24 09:13:00
  << End Captured GinkgoWriter Output\n\n  Timed out after 600.001s.\n  In [It] at: /a.go:2\n`;
    assert.equal(shown(failedSpec(text).failures[0].stamp), 'local 09:10:01.000');
  });

  it('takes the step that follows the bullets of passed specs', () => {
    const { names, steps } = failedSpec(ginkgoOutput('v1.16.5-quiet.log'));
    assert.deepEqual([unpackSteps(steps)[0].text, names[0]], ['Creating namespace demo-x7k2pq', 'demo-x7k2pq']);
  });

  it('keeps the first names of a passed spec and its later clusters, and more of a failed one', () => {
    const pods = Array.from({ length: 20 }, (_, index) => `web-${index}`);
    const output = [...pods.map((pod) => `Waiting for ${pod}`), 'Creating cluster late-x7k2pq']
      .map((text) => `  STEP: ${text} @ 03/04/24 09:00:00\n`)
      .join('');
    const namesAfter = (result) => read(`${RULE}\nA spec\n/a.go:1\n${output}${result}\n`).report.specs[0].names;
    assert.deepEqual(namesAfter('• [1.000 seconds]'), [...pods.slice(0, 8), 'late-x7k2pq']);
    assert.deepEqual(namesAfter('• [FAILED] [1.000 seconds]'), [...pods, 'late-x7k2pq']);
  });

  it("leaves a container's labels out of a passed spec's name under -vv", () => {
    assert.ok(keys(ginkgoOutput('v2.13.0-vv.log'), 'passed').includes('Demo [tag] inner passes'));
  });

  it('takes only object names', () => {
    const step =
      'Using v1.29.8, linux/amd64, gcr.io/x/pause-x1:3.9, /tmp/e2e-kind28714, a well-known control-plane in kube-system and pod "web" of team-ab12c/db-0';
    const text = `• [1.0 seconds]\nA b\n/a.go:1\n\n  STEP: ${step} @ 03/04/24 09:00:00\n`;
    assert.deepEqual(read(text).report.specs[0].names, ['team-ab12c', 'db-0', 'web']);
  });

  it('keys a spec alike with and without labels and markers', () => {
    assert.equal(
      specKey('[sig-apps] Set [It] rolls  back [Conformance] [sig-apps, Serial]'),
      specKey('[It] [sig-apps] Set rolls back [Conformance]'),
    );
    assert.equal(specKey('BeforeSuite'), specKey('[BeforeSuite] BeforeSuite'));
    assert.notEqual(specKey('[sig-a] works'), specKey('[sig-b] works'));
  });
});
