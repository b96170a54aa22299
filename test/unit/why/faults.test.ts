import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findingsOf, whyOf } from '../../../server/src/facade';
import { open, recorded } from '../../support/open';

const fault = (name) => open(join(__dirname, '../../fixtures/faults', `${name}.tar.gz`));
const suspectsOf = (run) => whyOf(run).diagnoses[0].suspects;
const errorsOf = (run) => [
  ...new Set(findingsOf(run).flatMap(({ level, signature }) => (level === 'error' ? signature.id : []))),
];

describe('a real control plane with one fault', () => {
  const RUNS = {
    'controller-manager-killed': { first: /^kube-controller-manager logged nothing after /, errors: [] },
    'scheduler-frozen': { first: /^kube-scheduler logged nothing after /, errors: [] },
    'wrong-scheduler': { first: /has schedulerName: batch-scheduler,/, errors: [] },
    'list-forbidden': {
      first: /^system:kube-controller-manager may not watch replicasets$/,
      errors: ['rbac-forbidden'],
    },
    'nodes-tainted': { first: /does not tolerate/, errors: ['schedule-taint'] },
    'api-server-killed': { first: /^kube-apiserver logged nothing after /, errors: [] },
    'etcd-killed': { first: /etcd/ },
    'etcd-stall-early': { first: /^etcd did not answer/, errors: ['etcd-not-answering'] },
  };
  for (const [name, { first, errors }] of Object.entries(RUNS)) {
    it(`has it as the first suspect, and no decoy as an error: ${name}`, async () => {
      const run = await fault(name);
      assert.match(suspectsOf(run)[0].title, first);
      if (errors) assert.deepEqual(errorsOf(run), errors);
    });
  }

  for (const name of ['wrong-scheduler', 'nodes-tainted']) {
    it(`blames no program that was only quiet: ${name}`, async () => {
      const titles = suspectsOf(await fault(name)).map(({ title }) => title);
      assert.deepEqual(
        titles.filter((title) => title.includes('logged nothing')),
        [],
      );
    });
  }

  it('leads from the failure to a killed program through the field that shows its undone work', async () => {
    const run = await fault('controller-manager-killed');
    const { file, line, text } = suspectsOf(run)[0].chain[1];
    assert.match(text, /^Deployment .* is at generation 3, which its controller never acted on$/);
    assert.deepEqual(run.readerOf(file).rawLines(line, 1), ['  generation: 3']);
  });

  it('leads to the silent API server through a call that it refused', async () => {
    const { chain } = suspectsOf(await fault('api-server-killed'))[0];
    assert.match(chain[1].text, /^The API server at .* refuses/);
  });
});

describe('an event in a Pod’s description', () => {
  const levelWhere = async (scheduled) => {
    const run = await open({
      'pod-describe.txt': `Name:         web-0
Namespace:    demo
Node:         <none>
Status:       Pending
Conditions:
  Type           Status
  PodScheduled   ${scheduled}
Events:
  Type     Reason            Age   From               Message
  ----     ------            ----  ----               -------
  Warning  FailedScheduling  20s   default-scheduler  0/2 nodes are available: 2 node(s) were unschedulable.
`,
    });
    return findingsOf(run).find(({ signature }) => signature.id === 'schedule-cordoned').level;
  };

  it('is an error while the Pod is unwell', async () => assert.equal(await levelWhere('False'), 'error'));
  it('is history once it is well', async () => assert.equal(await levelWhere('True'), 'info'));
});

describe('a list that the scheduler is refused', () => {
  it('is noise in a failed run where it came only at start-up', async () => {
    const refusal = (second) =>
      `E0102 01:57:${second}.000000 1 reflector.go:1] nodes is forbidden: User "system:kube-scheduler" cannot list resource "nodes"\n`;
    const run = await open({
      'build-log.txt': readFileSync(join(recorded('webhook-down'), 'build-log.txt')),
      'kube-scheduler.log': `${[24, 26, 30].map(refusal).join('')}I0102 01:57:33.000000 1 a.go:1] Caches are synced\n`,
    });
    const found = findingsOf(run).filter(({ file }) => file === 'kube-scheduler.log');
    assert.deepEqual(
      found.map(({ signature }) => signature.id),
      ['rbac-not-bootstrapped'],
    );
  });
});
