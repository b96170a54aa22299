import assert from 'node:assert/strict';
import { conditionInWords, unhealthyObjectsOf, whyOf } from '../../../server/src/facade';
import { folderOf, open, recorded, SAMPLE } from '../../support/open';
import { heldOut, scenarios } from '../../support/scenarios';

const diagnosisOf = async (run, baseline?) => whyOf(await open(run), baseline).diagnoses[0];

describe('the first suspect of a recorded run', () => {
  const CAUSES = {
    'webhook-down': 'webhook-refused',
    'quota-exceeded': 'quota-exceeded',
    'etcd-stall': 'etcd-not-answering',
  };
  for (const [name, cause] of Object.entries(CAUSES)) {
    it(`is the fault of ${name}, once`, async () => {
      const ids = (await diagnosisOf(recorded(name))).suspects.map(({ signature }) => signature?.id);
      assert.deepEqual([ids.indexOf(cause), ids.lastIndexOf(cause)], [0, 0]);
    });
  }

  it('does not exist where it passed', async () => {
    const { verdict, diagnoses } = whyOf(await open(recorded('passing')));
    assert.deepEqual([verdict, diagnoses], ['passed', []]);
  });
});

describe('the true cause of a constructed run, among noise and beside a parallel spec', () => {
  for (const [name, write] of Object.entries({ ...scenarios, ...heldOut })) {
    it(`is among the first three suspects: ${name}`, async () => {
      for (const seed of [1, 2]) {
        const folder = folderOf();
        const truth = write(folder, seed);
        const { diagnoses } = whyOf(await open(folder));
        assert.equal(diagnoses.length, truth.failures.length);
        for (const { test, isCause } of truth.failures) {
          const { suspects } = diagnoses.find(({ failure }) => (failure.test?.name ?? null) === (test ?? null));
          assert.ok(suspects.slice(0, 3).some(isCause), suspects.map(({ title }) => title).join('\n'));
        }
      }
    });
  }

  it('may be an object that was only slow', async () => {
    const folder = folderOf();
    scenarios.capdSlowMachine(folder);
    const { facts } = await diagnosisOf(folder);
    assert.ok(facts.some(({ text }) => /^DockerMachine .* turned Ready=True 12\.\d s before the deadline$/.test(text)));
  });
});

describe('the sample', () => {
  it('is walked from the timeout to the image that its Node lacks', async () => {
    const { suspects, missing } = await diagnosisOf(SAMPLE);
    const chain = suspects[0].chain.map(({ text }) => text).join('\n');
    assert.match(
      chain,
      /^Timed out waiting.*\n[^]*Webhook .* refuses.*\nPod .*ImagePullBackOff\nImage .*\nNode .* does not list the image .*capa-manager:e2e/,
    );
    assert.ok(missing.includes('No logs were collected for machine self-hosted-r2dfaa-md-0-lrh6c-4lpdw'));
  });

  it('lists its unhealthy objects under their owners, and no Node for its False pressures', async () => {
    const rows = unhealthyObjectsOf(await open(SAMPLE)).map(
      ({ object, depth, conditions }) => `${depth} ${object.kind} ${conditionInWords(conditions[0])}`,
    );
    assert.deepEqual(rows, [
      '0 Machine NodeHealthy=False: Deleting',
      '0 Deployment Available=False: MinimumReplicasUnavailable',
      '1 Pod Container manager=Waiting: ImagePullBackOff',
    ]);
  });
});

const spec = (name, namespace, failure?) => `------------------------------
• ${failure ? '[FAILED] ' : ''}[900.000 seconds]
Suite ${failure ? '[It] ' : ''}${name}
/src/a_test.go:1

  Timeline >>
  STEP: Creating namespace ${namespace} @ 03/04/24 09:05:00
  STEP: Waiting for the widget @ 03/04/24 09:10:00
  << Timeline
${failure ? `\n  [FAILED] ${failure}\n  In [It] at: /src/a_test.go:9 @ 03/04/24 09:20:00\n` : ''}`;
const BUILD_LOG = `Running Suite: e2e\n${spec('fails', 'red-x7k2pq', 'Timed out after 600.000s.')}${spec('passes', 'green-9qz5dw')}------------------------------\n`;
const every = (from, to, text, severity = 'E', seconds = 30) => {
  const [start, end] = [from, to].map((time) => Date.parse(`2024-03-04T${time}:00Z`));
  return Array.from({ length: (end - start) / (seconds * 1000) + 1 }, (_, index) => {
    return `${severity}0304 ${new Date(start + index * seconds * 1000).toISOString().slice(11, 23)}000       1 a.go:1] ${text}\n`;
  }).join('');
};
const HEARTBEAT = every('09:00', '09:25', 'Heartbeat', 'I');
const withLogs = (logs) => ({
  'build-log.txt': BUILD_LOG,
  'started.json': '{"timestamp":1709542800}',
  'other.log': HEARTBEAT,
  ...logs,
});
const alongside = (lines) =>
  (HEARTBEAT + lines)
    .split(/(?<=\n)/)
    .sort((a, b) => a.slice(1).localeCompare(b.slice(1)))
    .join('');
const ordered = async (better, worse) => {
  const { suspects } = await diagnosisOf(withLogs({ 'a.log': alongside(worse), 'b.log': alongside(better) }));
  const files = suspects.map(({ file }) => file).filter((file) => file !== 'build-log.txt');
  assert.equal(files[0], 'b.log', suspects.map(({ score, title }) => `${score} ${title}`).join('\n'));
};
const KNOWN = 'write /var/lib/a: no space left on device';

describe('an error that no signature knows', () => {
  const unknown = every('09:11', '09:21', 'frobnicator jammed in red-x7k2pq');
  const RIVALS = {
    'began after the failure': every('09:21', '09:25', KNOWN),
    "belongs to another spec's namespace": every('09:11', '09:21', `green-9qz5dw: ${KNOWN}`),
    'recovered before the wait': every('09:01', '09:02', KNOWN),
  };
  for (const [how, rival] of Object.entries(RIVALS))
    it(`outranks a known cause that ${how}`, () => ordered(unknown, rival));

  it('outranks one that has nothing to do with the test', () =>
    ordered(unknown, every('09:11', '09:21', 'gizmo stuck')));

  it('competes when it is logged as information', () =>
    ordered(
      every('09:11', '09:21', '"Could not frobnicate" namespace="red-x7k2pq"', 'I'),
      every('09:11', '09:12', 'gizmo stuck'),
    ));

  it('ranks lower where the baseline has it too', async () => {
    const files = withLogs({ 'a.log': alongside(unknown), 'b.log': alongside(every('09:11', '09:21', 'gizmo stuck')) });
    const { suspects } = await diagnosisOf(files, { has: ({ program }) => program?.component === 'a' });
    assert.deepEqual(
      suspects.slice(0, 2).map(({ file }) => file),
      ['b.log', 'a.log'],
    );
    assert.ok(suspects[1].reasons.includes('It also happens in the passing run'));
  });
});

describe('a log that ends early', () => {
  const silent = async (text) => {
    const { suspects } = await diagnosisOf(withLogs({ 'widgets.log': every('09:05', '09:11', text, 'I', 5) }));
    return suspects.filter(({ title }) => title.includes('logged nothing')).map(({ file, line }) => `${file}:${line}`);
  };

  it("is a suspect if it was working on the test's objects", async () =>
    assert.deepEqual(await silent('Reconciling red-x7k2pq'), ['widgets.log:73']));
  it('is none if it was not', async () => assert.deepEqual(await silent('Nothing to do'), []));
});

describe('failures', () => {
  it('are grouped where they share a suspect, whatever their messages', async () => {
    const log = `Running Suite: e2e\n${spec('a', 'red-x7k2pq', 'Timed out after 600.000s.')}${spec('b', 'red-9qz5dw', 'Timed out waiting for b')}`;
    const { groups } = whyOf(
      await open(withLogs({ 'build-log.txt': log, 'a.log': alongside(every('09:11', '09:21', KNOWN)) })),
    );
    assert.deepEqual(
      groups.map((group) => group.length),
      [2],
    );
  });
});
