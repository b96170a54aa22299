import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { issueReportOf, whyOf } from '../../../server/src/facade';
import { triageUrlOf } from '../../../server/src/investigate/report/triage';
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
  it('fills in the flake template, with evidence linked to its artifacts', async () => {
    const run = await open({ ...readTree(SAMPLE), 'prowjob.json': prowjob });
    const [{ failure, suspects }] = whyOf(run).diagnoses;
    const report = issueReportOf(run, whyOf(run));
    assert.deepEqual(report.match(/(?<=^### ).*/gm), [
      'Which jobs are flaking?',
      'Which tests are flaking?',
      'Since when has it been flaking?',
      'Testgrid link',
      'Reason for failure (if possible)',
      'Anything else we need to know?',
      'Relevant SIG(s)',
    ]);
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
    assert.doesNotMatch(await reportOf({ 'junit.xml': junit(['a', 'broke']) }), /\]\((?!https:\S+k8s-triage)/);
    assert.match(await reportOf(recorded('passing')), /This run passed\./);
  });

  it('covers one failure when asked', async () => {
    const files = { 'junit.xml': junit(['[sig-node] first', 'one broke'], ['[sig-apps] second', 'another did']) };
    assert.match(await reportOf(files), /first[^]*second[^]*\/sig apps\n\/sig node\n\/kind flake\n$/);
    assert.doesNotMatch(await reportOf(files, { failure: 1 }), /first|one broke|sig node/);
    await assert.rejects(reportOf(files, { failure: 2 }), /no longer in the run/);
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
    assert.deepEqual(report.match(/^[ \t]*\/\w+.*/gm), ['/kind flake']);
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
