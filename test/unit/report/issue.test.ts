import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { accountOf, issueReportOf, placeOfPin, projectOf, whyOf } from '../../../server/src/facade';
import { triageUrlOf } from '../../../server/src/investigate/report/triage';
import { cli } from '../../support/cli';
import { readTree } from '../../support/bucket';
import { folderOf, lineWith, open, recorded, SAMPLE } from '../../support/open';

const PATH = 'kubernetes-ci-logs/logs/periodic-e2e/1866959643079610368';
const prowjob = JSON.stringify({
  metadata: { annotations: { 'testgrid-dashboards': 'sig-one, sig-two', 'testgrid-tab-name': 'e2e main' } },
  spec: { job: 'periodic-e2e' },
  status: { url: `https://prow.k8s.io/view/gs/${PATH}`, build_id: '1866959643079610368' },
});
const junit = (...cases: [string, string][]) =>
  `<testsuite>${cases.map(([name, message]) => `<testcase name="${name}"><failure><![CDATA[${message}]]></failure></testcase>`).join('\n')}</testsuite>`;

async function reportOf(files, options = {}) {
  const run = await open(files);
  return issueReportOf(run, whyOf(run), options);
}

/** What is left for GitHub to act on. */
const outsideCode = (report: string) => report.replace(/^(`{3,})text\n[^]*?\n\1$/gm, '').replace(/(`+).*?\1/g, '');
const triageFilter = (url: string) => [...new URL(url).searchParams].at(-1);

describe('the issue report', () => {
  it("fills in the project's template, with evidence linked to its artifacts", async () => {
    const run = await open({ ...readTree(SAMPLE), 'prowjob.json': prowjob });
    const [{ failure, suspects }] = whyOf(run).diagnoses;
    const report = issueReportOf(run, whyOf(run));
    assert.deepEqual(report.match(/(?<=^### ).*/gm), [
      'Which jobs are failing?',
      'Which tests are failing?',
      'Since when has it been failing?',
      'Testgrid link',
      'Reason for failure (if possible)',
      'Anything else we need to know?',
    ]);
    assert.ok(report.startsWith(`# [Failing Test] \`${failure.test.name}\`\n`));
    assert.ok(report.endsWith('\n/kind failing-test\n'));
    const [quoted] = run.readerOf(suspects[0].file).rawLines(suspects[0].line, 1);
    for (const part of [
      '`periodic-e2e`',
      failure.test.name,
      'old Machines remain',
      quoted.slice(0, 100),
      `(https://storage.googleapis.com/${PATH}/${suspects[0].file})`,
      `(https://prow.k8s.io/view/gs/${PATH}#1:build-log.txt%3A${lineWith(run, 'build-log.txt', 'old Machines remain')}-`,
      '(https://testgrid.k8s.io/sig-one#e2e%20main)',
      '(https://prow.k8s.io/job-history/gs/kubernetes-ci-logs/logs/periodic-e2e)',
    ])
      assert.ok(report.includes(part), part);
    assert.deepEqual(triageFilter(/https:\S+k8s-triage[^)]+/.exec(report)[0]), [
      'text',
      'Timed out waiting for all MachineDeployment.*Machines to be upgraded to kubernetes version',
    ]);
  });

  it('has no artifact link where the bucket is unknown, and invents no failure for a run that passed', async () => {
    assert.doesNotMatch(await reportOf({ 'junit.xml': junit(['a', 'broke']) }), /\]\(/);
    assert.match(await reportOf(recorded('passing')), /This run passed\./);
  });

  it('covers one failure when asked', async () => {
    const files = { 'junit.xml': junit(['[sig-node] first', 'one broke'], ['[sig-apps] second', 'another did']) };
    assert.match(
      await reportOf(files),
      /^# .*first`: `one broke` \(and 1 more\)\n[^]*first[^]*second[^]*\/sig apps\n\/sig node\n\/kind failing-test\n$/,
    );
    assert.doesNotMatch(await reportOf(files, { failure: 1 }), /first|one broke|sig node/);
    await assert.rejects(reportOf(files, { failure: 2 }), /no longer in the run/);
  });

  it('covers one failure, as a flake, from the command line', async () => {
    const folder = folderOf({ 'junit.xml': junit(['first', 'one broke'], ['second', 'another did']) });
    const { stdout } = await cli(['why', folder, '--test', 'second', '--kind', 'flake']);
    assert.match(stdout, /^# \[Flaking Test\] `second`: `another did`\n[^]*another did[^]*\/kind flake\n$/);
    assert.doesNotMatch(stdout, /one broke/);
  });

  it('calls a test a flake where it passed when tried again', async () => {
    const report = await reportOf({
      'junit.xml': '<testsuite><testcase name="a"><failure>broke</failure></testcase><testcase name="a"/></testsuite>',
    });
    assert.match(report, /^# \[Flaking Test\][^]*Which jobs are flaking\?[^]*\/kind flake\n$/);
  });

  it('says what the page says, in its order', async () => {
    const run = await open(SAMPLE);
    const { test, certainty, cause, chain } = accountOf(run, whyOf(run), 0);
    const report = issueReportOf(run, whyOf(run)).replace(/[\\\u2060`]/g, '');
    const place = `${cause.source.file}:${cause.source.line}`;
    [test, 'Raised at', `**${certainty}`, place, chain[0].text, cause.next.replaceAll('`', '')].reduce((from, part) => {
      assert.ok(report.includes(part, from), part);
      return report.indexOf(part, from);
    }, 0);
  });

  it("never fences our own words, or a report's markup", async () => {
    const fences = (report) => report.match(/(?<=^```text\n)[^]*?(?=\n```$)/gm) ?? [];
    const silent = { 'finished.json': '{"passed":false,"result":"FAILURE"}', 'build-log.txt': 'starting\n' };
    assert.deepEqual(
      fences(await reportOf(silent)).filter((text) => text !== 'starting'),
      [],
    );
    assert.deepEqual(
      fences(await reportOf({ 'junit.xml': '<testsuite><testcase name="a"><failure/></testcase></testsuite>' })),
      [],
    );
    const escaped =
      '<testsuite><testcase name="a"><failure>dial &#34;db&#34;: connection refused</failure></testcase></testsuite>';
    assert.deepEqual(fences(await reportOf({ 'junit.xml': escaped })), ['dial "db": connection refused']);
  });

  const jobOf = (repo: string, url: string) => {
    const [org, name] = repo.split('/');
    return JSON.stringify({
      spec: { job: 'e2e', refs: { org, repo: name, base_sha: 'a'.repeat(40) } },
      status: { url },
    });
  };
  const PULL = 'https://prow.k8s.io/view/gs/kubernetes-ci-logs/pr-logs/pull/7/e2e/1';
  const OPENSHIFT = 'https://prow.ci.openshift.org/view/gs/test-platform-results/logs/e2e/1';

  for (const [repo, kind, expected] of [
    ['kubernetes/kubernetes', 'failing-test', /### Relevant SIG\(s\)\n\n\/sig network\n\/kind failing-test\n$/],
    ['kubernetes-sigs/cluster-api', 'flake', /### Label\(s\) to be applied\n\n\/kind flake\n$/],
    ['kubernetes-sigs/cluster-api-provider-azure', 'flake', /\*\*Which jobs are flaky:\*\*/],
    ['gardener/gardener', 'flake', /^# \[Flaky Test\][^]*\/area testing\n\/kind flake\n\n\*\*Which test/],
    ['kubevirt/kubevirt', 'flake', /# What happened[^]*\/sig network\n\/kind flake\n\n## Additional context/],
    ['example/other', 'failing-test', /^(?![^]*(?:Testgrid|\/sig))[^]*\n\/kind failing-test\n$/],
    ['openshift/origin', 'failing-test', /^(?![^]*\n\/(?:kind|sig))/],
  ] as const) {
    it(`takes the template of ${repo}`, async () => {
      const files = { 'prowjob.json': jobOf(repo, PULL), 'junit.xml': junit(['[sig-network] a', 'broke']) };
      assert.match(await reportOf(files, { kind }), expected);
    });
  }

  it("knows a project by its tests' code, and links the frame at the tested commit", async () => {
    const failed = junit([
      'a',
      '[FAILED] broke\nIn [It] at: /go/src/sigs.k8s.io/kind/test/a_test.go:12 @ 01/02/25 03:04:05.000',
    ]);
    assert.equal(projectOf(await open({ 'junit.xml': failed })), 'kubernetes-sigs/kind');
    const report = await reportOf({ 'junit.xml': failed, 'prowjob.json': jobOf('kubernetes-sigs/kind', PULL) });
    assert.ok(
      report.includes(
        `[\`test/a_test.go:12\`](https://github.com/kubernetes-sigs/kind/blob/${'a'.repeat(40)}/test/a_test.go#L12)`,
      ),
    );
  });

  it("offers triage for Kubernetes' jobs only, and knows its name for a presubmit", async () => {
    const files = { 'finished.json': '{"passed":false}', 'build-log.txt': 'make: *** [all] Error 2\n' };
    const report = await reportOf({ ...files, 'prowjob.json': jobOf('kubernetes/kubernetes', PULL) });
    assert.ok(report.includes('k8s-triage/index.html?pr=1&job=%5Epr%3Ae2e%24)'));
    assert.doesNotMatch(await reportOf({ ...files, 'prowjob.json': jobOf('openshift/origin', OPENSHIFT) }), /triage/);
  });

  it("links lines only in the build logs that the run's Prow shows", async () => {
    const files = { 'build-log.txt': 'top\n', 'artifacts/step/build-log.txt': 'nested\n' };
    const pins = Object.keys(files).map((file) => ({ file, line: 1 }));
    const marked = async (url) =>
      (await reportOf({ ...files, 'prowjob.json': jobOf('a/b', url) }, { pins })).match(/(?<=#1:)[\w/-]+/g);
    assert.deepEqual(new Set(await marked(OPENSHIFT)), new Set(['build-log']));
    assert.deepEqual(new Set(await marked(PULL)), new Set(['build-log', 'artifacts/step/build-log']));
  });

  it('leaves out a link that would hold a secret', async () => {
    const url = 'https://me:swordfish@prow.example.com/view/gs/bucket/logs/e2e/1';
    assert.doesNotMatch(
      await reportOf({ 'prowjob.json': jobOf('a/b', url), 'junit.xml': junit(['a', 'broke']) }),
      /swordfish/,
    );
  });

  it('finds a pinned line again after the file has changed, or not at all', async () => {
    const run = await open({ 'a.log': 'same\nnew\nnew\nold\nsame\n' });
    assert.deepEqual(placeOfPin(run, { file: 'a.log', line: 4, texts: ['same'] }), { file: 'a.log', line: 5 });
    assert.equal(placeOfPin(run, { file: 'a.log', line: 4, texts: ['gone'] }), undefined);
  });

  it('keeps hostile text inert', async () => {
    const hostile = '``` @victim #1 ![x](https://evil.test/x.png) <img src=x> </details>';
    const name = `a) ${hostile.replace(/[</]/g, '')}.log`;
    const report = await reportOf(
      {
        'prowjob.json': prowjob,
        'junit.xml': junit([`[sig-x /close] ${hostile.replaceAll('<', '&lt;')}`, `broke\n\`\`\`\n/close\n${hostile}`]),
        [name]: `E1211 22:00:00.000000 1 a.go:1] panic: ${hostile}\n/assign @victim\n`,
      },
      { pins: [1, 2].map((line) => ({ file: name, line })) },
    );
    assert.ok(report.includes('assign @victim'));
    assert.deepEqual(report.match(/^[ \t]*\/\w+.*/gm), ['/kind failing-test']);
    assert.doesNotMatch(
      outsideCode(report).replace(/\]\(https:\/\/(storage\.googleapis\.com|prow\.k8s\.io)[^\s)]*\)/g, ''),
      /@victim|#1\b|https:\/\/evil|(?<!\\)<img/,
    );
  });

  it('masks before it shortens, and knows a pinned secret by the lines around it', async () => {
    const secret = 'Zq9'.repeat(400);
    const files = {
      'junit.xml': junit(['a', `login failed with password=${secret} again`]),
      'manager.log': `E1211 22:00:00.000000 1 a.go:1] "Login was turned down" err="password=${secret} is wrong"\n`,
      'env.yaml': '- name: DB_PASSWORD\n  value: hunter2\n',
    };
    const pins = [
      { file: 'env.yaml', line: 2 },
      { file: 'manager.log', line: 1 },
    ];
    const report = await reportOf(files, { pins });
    assert.doesNotMatch(report, /Zq9|hunter2/);
    assert.ok(report.includes('```text\n  value: [masked]\n```'));
    assert.match(await reportOf(files, { pins, maskSecrets: false }), /value: hunter2/);
  });

  it('quotes and masks a failure deep in a report of one long line', async () => {
    const passed = '<testcase name="fine"/>'.repeat(20_000);
    const failed = '<testcase name="a"><failure>could not apply the manifest&#xA;token: swordfish</failure></testcase>';
    const report = await reportOf({ 'junit.xml': `<testsuite>${passed}${failed}${passed}</testsuite>` });
    assert.match(report, /```text\ncould not apply the manifest\ntoken: \[masked\]\n```/);
    assert.doesNotMatch(report, /swordfish/);
  });

  it('holds no path of this computer', async () => {
    const folder = folderOf();
    writeFileSync(join(folder, 'junit.xml'), junit(['a', `cannot open ${folder}/a.txt or ${homedir()}/.kube/config`]));
    assert.ok((await reportOf(folder)).includes('cannot open ./a.txt or ~/.kube/config'));
  });

  it("quotes a real control plane's cause", async () => {
    const run = await open(recorded('webhook-down'));
    const [{ file, line }] = whyOf(run).diagnoses[0].suspects;
    const written = readFileSync(join(run.root, file), 'utf8').split('\n')[line - 1];
    assert.ok(issueReportOf(run, whyOf(run)).includes(written.trim().slice(0, 200)));
  });
});

describe('the k8s-triage query', () => {
  const filterOf = (message: string, test?: string) =>
    triageFilter(triageUrlOf({ message, test, names: ['webapp'], job: 'e2e.1', isPresubmit: false }));

  for (const [message, pattern] of [
    [
      'Timed out after 30.001s.\nDeployment shop-x7k2p/web never became available',
      'Deployment.*never became available',
    ],
    [
      'Unexpected error:\n  <*url.Error | 0xc0>: Get "https://10.0.0.1:6443/a?b=c": dial tcp 10.0.0.1:6443: i/o timeout',
      'Get.*dial tcp.*timeout',
    ],
    [
      'Dec 11 22:12:08.155: pod "probe" of webapp (1+1) was not Ready at 2024-12-11T22:12:08Z',
      'pod.*of.*was not Ready at',
    ],
    ['login (attempt) with token [masked] was turned down', 'login \\(attempt\\) with token.*was turned down'],
  ]) {
    it(`is ${pattern}`, () => {
      assert.deepEqual(filterOf(message), ['text', pattern]);
      assert.match(message, new RegExp(pattern, 'im'));
    });
  }

  it('falls back on the test, then the job', () => {
    assert.deepEqual(filterOf('Expected\n  <bool>: false\nto be true', '[sig-a] Pods [Slow] run'), [
      'test',
      'Pods.*run',
    ]);
    assert.deepEqual(filterOf(''), ['job', '^e2e\\.1$']);
  });
});
