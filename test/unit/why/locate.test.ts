// Kinds of fault that no recording holds, each in a miniature run.
import assert from 'node:assert/strict';
import { combineSignatures, explain, findingsOf, Prowlog, whyOf } from '../../../server/src/facade';
import { folderOf, open, signatures } from '../../support/open';
import { buildLog, DEADLINE, dumpOf, iso, klog, MANAGER_LOG, NAMESPACE, repeated, STARTED, WAIT } from './miniature';

const [SET, MACHINE] = [`${NAMESPACE}-md-b7xq2`, `${NAMESPACE}-md-b7xq2-k4z9w`];
const MACHINE_LOGS = `artifacts/clusters/${NAMESPACE}/machines/${MACHINE}`;
const WAITING = { type: 'NodeReady', status: 'Unknown', reason: 'NodeDoesNotExist', message: 'Waiting for a Node' };
const UNREADY = { type: 'MachinesReady', status: 'False', message: `* Machine ${MACHINE}: not ready` };

const machine = (more = {}) =>
  dumpOf('Machine', MACHINE, { owner: { kind: 'MachineSet', name: SET }, conditions: [WAITING], ...more });
const filesWith = (files) => ({
  ...STARTED,
  'build-log.txt': buildLog(),
  ...dumpOf('MachineSet', SET, { conditions: [UNREADY] }),
  ...machine(),
  ...files,
});
const diagnosisOf = async (files) => whyOf(await open(filesWith(files))).diagnoses[0];
const podLog = (name, log) => ({ [`${MACHINE_LOGS}/pods/kube-system_${name}-${MACHINE}_0a1b/${name}/4.log`]: log });
const crashLoop = (name) =>
  repeated(
    WAIT,
    DEADLINE,
    `"Error syncing pod, skipping" err="failed to \\"StartContainer\\" for \\"${name}\\" with CrashLoopBackOff: \\"back-off 40s restarting failed container=${name} pod=${name}-${MACHINE}_kube-system(0a1b)\\"" pod="kube-system/${name}-${MACHINE}"`,
  );

const FAULTS = {
  'a hook that nobody removes': {
    first: /hooks: pre-drain/,
    files: {
      ...machine({
        metadata: { deletionTimestamp: iso(WAIT) },
        conditions: [
          {
            type: 'Deleting',
            status: 'True',
            reason: 'WaitingForPreDrainHook',
            message:
              'Waiting for pre-drain hooks to succeed (hooks: pre-drain.delete.hook.machine.cluster.x-k8s.io/audit)',
          },
        ],
      }),
      [`${MACHINE_LOGS}/kubelet.log`]: repeated(WAIT, DEADLINE, 'a gizmo went missing'),
    },
  },
  'a pause that no condition reports': {
    first: /^cluster.x-k8s.io\/paused$/,
    files: dumpOf('MachineSet', SET, {
      conditions: [UNREADY],
      metadata: { annotations: { 'cluster.x-k8s.io/paused': '' } },
    }),
  },
  'a cause that is only in a condition': {
    first: /WidgetTemplate does not exist/,
    files: {
      ...machine({ conditions: [{ type: 'Ready', status: 'True' }] }),
      ...dumpOf('MachineSet', SET, {
        conditions: [
          UNREADY,
          {
            type: 'ScalingUp',
            status: 'True',
            message: 'Scaling up from 1 to 3 replicas is blocked because WidgetTemplate does not exist',
          },
        ],
      }),
    },
  },
  'a cause that is logged as information': {
    first: /Could not reserve/,
    files: {
      [MANAGER_LOG]: repeated(WAIT, DEADLINE, `"Could not reserve a slot" Machine="${NAMESPACE}/${MACHINE}"`, 'I'),
    },
  },
  'an error after which its controller gave up': {
    first: /ledger is sealed/,
    files: {
      [MANAGER_LOG]:
        repeated(WAIT, WAIT + 60, `"Sync failed" err="the ledger is sealed" Machine="${NAMESPACE}/${MACHINE}"`) +
        repeated(WAIT + 60, DEADLINE, 'Heartbeat', 'I'),
    },
  },
  'a controller that names no object': {
    first: /widgets.acme.io is forbidden/,
    files: {
      [MANAGER_LOG]: repeated(
        WAIT,
        DEADLINE,
        'failed to list *v1.Widget: widgets.acme.io is forbidden: User "system:serviceaccount:capi-system:manager" cannot list resource "widgets"',
      ),
    },
  },
  'the last words of a container in a cluster that was never dumped': {
    first: /^Error: the gizmo gate is unheard of$/,
    files: {
      [`${MACHINE_LOGS}/kubelet.log`]: crashLoop('kube-apiserver'),
      ...podLog('kube-apiserver', `${iso(DEADLINE + 30)} stderr F Error: the gizmo gate is unheard of\n`),
    },
  },
  'etcd behind an API server that keeps exiting': {
    first: /-gizmo-size/,
    files: {
      [`${MACHINE_LOGS}/kubelet.log`]:
        crashLoop('kube-apiserver') +
        crashLoop('etcd') +
        repeated(
          WAIT,
          DEADLINE,
          'Get "https://10.0.0.4:6443/api/v1/nodes": dial tcp 10.0.0.4:6443: connect: connection refused',
        ),
      ...podLog('etcd', `${iso(DEADLINE - 30)} stderr F flag provided but not defined: -gizmo-size\n`),
      ...podLog(
        'kube-apiserver',
        klog(
          DEADLINE - 40,
          '[core] [Channel #1 SubChannel #2]grpc: addrConn.createTransport failed to connect to {Addr: "127.0.0.1:2379", ServerName: "127.0.0.1:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp 127.0.0.1:2379: connect: connection refused"',
          'W',
        ) +
          klog(DEADLINE - 20, 'Error creating leases: error creating storage factory: context deadline exceeded', 'F'),
      ),
    },
  },
};

describe('the first suspect', () => {
  for (const [fault, { files, first }] of Object.entries(FAULTS))
    it(`is ${fault}`, async () => assert.match((await diagnosisOf(files)).suspects[0].text, first));

  it('is tied to an object that is named after pages of output', async () => {
    const { suspects } = await diagnosisOf({
      [MANAGER_LOG]: repeated(
        WAIT,
        DEADLINE,
        `"Sync failed" err="setup said ${'and so on '.repeat(900)}" Machine="${NAMESPACE}/${MACHINE}"`,
      ),
    });
    assert.match(suspects[0].reasons.join('\n'), /It concerns Machine .* which is stuck/);
  });

  it('is only possible where nothing says why, and what is stuck is listed', async () => {
    const { suspects, stuck } = await diagnosisOf({});
    assert.equal(suspects[0].confidence, 'possible');
    assert.deepEqual(
      stuck.map(({ kind, cluster, namespace, name }) => [kind, cluster, namespace, name]),
      [['Machine', 'bootstrap', NAMESPACE, MACHINE]],
    );
  });

  it('is the error that a step met, and not the pause that the step began with', async () => {
    const { suspects } = await diagnosisOf({
      ...FAULTS['a pause that no condition reports'].files,
      'build-log.txt': buildLog('Failed to move: error creating a widget: the ledger is sealed'),
    });
    assert.match(suspects[0].text, /ledger is sealed/);
  });

  it('is not about a namesake in another namespace', async () => {
    const failing = (namespace, text) =>
      repeated(WAIT, DEADLINE, `"Sync failed" err="${text}" Machine="${namespace}/${MACHINE}"`);
    const { suspects } = await diagnosisOf({
      ...dumpOf('Machine', MACHINE, { namespace: 'other', conditions: [WAITING] }),
      [MANAGER_LOG]: failing('other', 'the gizmo is jammed') + failing(NAMESPACE, 'the ledger is sealed'),
    });
    assert.match(suspects[0].text, /ledger/);
    assert.doesNotMatch(
      suspects
        .slice(1)
        .flatMap(({ reasons }) => reasons)
        .join('\n'),
      /gizmo|Machine other/,
    );
  });
});

describe('a record that two logs hold', () => {
  const FULL = 'write /var/lib/a: no space left on device';
  const files = {
    [`${MACHINE_LOGS}/journal.log`]: repeated(WAIT, DEADLINE, FULL),
    [`${MACHINE_LOGS}/kubelet.log`]: repeated(WAIT, WAIT + 100, FULL),
  };

  it('is one finding, counted once, in the log that a person would open', async () => {
    const run = await open(filesWith(files));
    const found = findingsOf(run).filter(({ signature }) => signature.id === 'disk-full');
    assert.deepEqual(
      found.map(({ file, count, level }) => [file, count, level]),
      [[`${MACHINE_LOGS}/kubelet.log`, 31, 'error']],
    );
    assert.equal(explain(run, { file: `${MACHINE_LOGS}/journal.log`, line: 20 }).finding, found[0]);
  });

  it('comes back through no fallback once its signature is muted', async () => {
    const prowlog = new Prowlog({ signatures: combineSignatures(signatures, ['disk-full']) });
    const dumped = machine({ conditions: [{ type: 'DiskReady', status: 'False', message: FULL }] });
    const { suspects } = whyOf(await prowlog.open(folderOf(filesWith({ ...files, ...dumped })))).diagnoses[0];
    assert.deepEqual(
      suspects.filter(({ text }) => text.includes(FULL)),
      [],
    );
  });
});
