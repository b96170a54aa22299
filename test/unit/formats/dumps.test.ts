import assert from 'node:assert/strict';
import fc from 'fast-check';
import { dump as yaml } from 'js-yaml';
import { readDocument } from '../../../server/src/formats/dumps/documents';
import { readListInPieces } from '../../../server/src/formats/dumps/lists';
import { readObjects } from '../../../server/src/formats/dumps/objects';
import { lineOf, read, repositoryFile, shown, timeAt } from '../../support/structure';

const AT = '2024-03-04T09:15:02Z';
const object = (kind, name, rest = {}) => ({ ...(kind && { kind }), metadata: { name, namespace: 'ns' }, ...rest });
const only = (value) => read(yaml(value)).dumps[0];
const unhealthy = ({ conditions }) => conditions.filter((each) => !each.healthy).map((each) => each.type);
const links = (dump) =>
  dump.links.map(({ relation, kind, namespace, name }) => `${relation} ${kind} ${namespace ?? ''}/${name}`);
const stated = (...pairs) => pairs.map((pair) => ({ type: pair.split('=')[0], status: pair.split('=')[1] }));

describe('YAML and JSON dumps', () => {
  it('finds objects in documents, lists and Prow files', () => {
    const found = (text) => read(text).dumps.map(({ kind, name }) => `${kind}/${name}`);
    const list = { kind: 'PodList', items: [object('', 'a'), object('Node', 'b')] };
    for (const text of [
      yaml(list),
      JSON.stringify(list),
      JSON.stringify(list, null, '\t'),
      `\ufeff${yaml(list)}`,
      yaml(list).replace(/^/gm, '  '),
      yaml(list).replaceAll(' ', '\u00a0'),
      `\`\`\`yaml\n${yaml(list)}\`\`\`\n`,
    ]) {
      assert.deepEqual(found(text), ['Pod/a', 'Node/b']);
    }
    assert.deepEqual(found(`---\n${yaml(object('', 'a'))}---\n---\n${yaml({ items: [object('Job', 'b')] })}`), [
      '/a',
      'Job/b',
    ]);
    assert.deepEqual(found(JSON.stringify({ pod: object('', 'a'), events: [object('', 'b')] }, null, 1)), [
      'Pod/a',
      'Event/b',
    ]);
  });

  it('reads a large List in pieces as it would read it whole, or not at all', () => {
    const message = fc.constantFrom('no', 'two\n- lines\n', 'items:\n---\nkind: Job', '{\n}', 'long '.repeat(40));
    const item = fc
      .tuple(fc.constantFrom('', 'Node'), message)
      .map(([kind, text]) =>
        object(kind, 'a', {
          status: { conditions: [{ type: 'Ready', status: 'False', message: text, lastTransitionTime: AT }] },
        }),
      );
    const writers = [
      ['YAML', (list) => yaml(list)],
      ['YAML', (list) => yaml(list).replace(/^ {2}/gm, '')],
      ['JSON', (list) => JSON.stringify(list, null, 4)],
    ];
    const harms = [
      (text, at) => text.slice(0, -at),
      (text, at) => `${text.slice(0, at)}\n---\n${text.slice(at)}`,
      (text) => `${text}---\n${yaml(object('Job', 'b'))}`,
      (text) => text.replace('name: a', 'name: &first b').replaceAll('name: a', 'name: *first'),
    ];
    const cases = [fc.array(item, { minLength: 6 }), fc.constantFrom(...writers), fc.constantFrom(...harms)];
    const property = fc.property(...cases, fc.integer({ min: 1, max: 900 }), (items, [syntax, write], harm, at) => {
      const text = write({ apiVersion: 'v1', items, kind: 'PodList' });
      assert.deepEqual(readListInPieces(text, syntax, 200), readDocument(text, syntax, readObjects));
      const harmed = readListInPieces(harm(text, at), syntax, 200);
      if (harmed) assert.deepEqual(harmed, readDocument(harm(text, at), syntax, readObjects));
    });
    fc.assert(property, { seed: 4, numRuns: 200 });
  });

  it('takes neither JSON lines nor job metadata for objects', () => {
    assert.deepEqual(read(`${JSON.stringify(object('Pod', 'a'))}\n`.repeat(2)), {});
    assert.deepEqual(read('{"passed":false,"metadata":{"job":"a"}}'), {});
  });

  it('knows which way each condition points, in every version of Cluster API', () => {
    const status = {
      conditions: stated(
        'Ready=Unknown',
        'MemoryPressure=False',
        'DiskPressure=True',
        'Paused=False',
        'ReplicaFailure=True',
        'Progressing=False',
      ),
      v1beta2: { conditions: stated('Deleting=False', 'RollingOut=True', 'NodeDegraded=False') },
      deprecated: { v1beta1: { conditions: stated('NodeHealthy=False'), failureMessage: 'gone' } },
    };
    assert.deepEqual(unhealthy(only(object('Machine', 'm', { status }))), [
      'Ready',
      'DiskPressure',
      'ReplicaFailure',
      'RollingOut',
      'NodeHealthy',
      'Failure',
    ]);
  });

  it('calls a completed Pod healthy, and a killed container not', () => {
    const pod = (phase, terminated) =>
      only(
        object('Pod', 'p', {
          status: {
            phase,
            conditions: stated('Ready=False'),
            containerStatuses: [{ name: 'c', state: { terminated } }],
          },
        }),
      );
    assert.deepEqual(unhealthy(pod('Succeeded', { exitCode: 0, reason: 'Completed' })), []);
    const { type, reason, message, since } = pod('Failed', { exitCode: 137, reason: 'OOMKilled', finishedAt: AT })
      .conditions[1];
    assert.deepEqual(
      [type, reason, message, shown(since)],
      ['Container c', 'OOMKilled', 'exit code 137', 'utc 09:15:02.000'],
    );
  });

  it('does not hold its last state against a container that is ready again', () => {
    const lastState = { terminated: { exitCode: 1, reason: 'Error', finishedAt: AT } };
    const pod = (ready) =>
      only(object('Pod', 'a', { status: { containerStatuses: [{ name: 'c', ready, lastState }] } }));
    assert.deepEqual(unhealthy(pod(false)), ['Container c (last state)']);
    assert.deepEqual([unhealthy(pod(true)), pod(true).conditions.length], [[], 1]);
  });

  it("reads and times the conditions of an OpenShift Machine's provider", () => {
    const conditions = [{ type: 'MachineCreated', status: 'False', message: 'no quota', lastTransitionTime: AT }];
    const machine = object('Machine', 'a', { status: { providerStatus: { conditions } } });
    assert.deepEqual(unhealthy(only(machine)), ['MachineCreated']);
    assert.equal(timeAt(yaml(machine), 'no quota'), 'utc 09:15:02.000');
  });

  it('follows references', () => {
    const machine = object('Machine', 'm', {
      spec: {
        clusterName: 'c',
        infrastructureRef: { kind: 'AWSMachine', name: 'i' },
        bootstrap: { configRef: { kind: 'KubeadmConfig', name: 'k' } },
      },
      status: { nodeRef: { name: 'n' } },
    });
    machine.metadata.ownerReferences = [{ kind: 'MachineSet', name: 's' }];
    assert.deepEqual(links(only(machine)), [
      'owner MachineSet ns/s',
      'infrastructure AWSMachine ns/i',
      'bootstrap KubeadmConfig ns/k',
      'node Node /n',
      'cluster Cluster ns/c',
    ]);
    const hook = only(
      object('MutatingWebhookConfiguration', 'w', {
        webhooks: [{ name: 'a.x.io', clientConfig: { service: { name: 's', namespace: 'sys' } } }],
      }),
    );
    assert.deepEqual([links(hook), hook.aliases], [['service Service sys/s'], ['a.x.io']]);
  });

  it('ties an Event to its object', () => {
    const event = object('Event', 'e', {
      involvedObject: { kind: 'Pod', name: 'p', namespace: 'ns' },
      type: 'Warning',
      reason: 'BackOff',
      message: 'waiting',
      lastTimestamp: AT,
    });
    assert.deepEqual(
      [only(event).about, unhealthy(only(event))],
      [{ kind: 'Pod', name: 'p', namespace: 'ns' }, ['BackOff']],
    );
    assert.equal(timeAt(yaml(event), 'waiting'), 'utc 09:15:02.000');
  });

  it('times conditions and time fields, but not managed fields', () => {
    const pod = object('Pod', 'p', {
      status: {
        conditions: [{ lastProbeTime: '2024-03-04T10:00:00Z', lastTransitionTime: AT, status: 'False', type: 'Ready' }],
      },
    });
    pod.metadata.managedFields = [{ time: '2024-03-04T08:00:00Z' }];
    const times = ['type: Ready', 'lastProbeTime', '08:00', 'kind'].map((words) => timeAt(yaml(pod), words));
    assert.deepEqual(times, ['utc 09:15:02.000', 'utc 10:00:00.000', undefined, undefined]);
  });

  it("copies none of a Secret's data, even from a broken one", () => {
    const text = yaml(object('Secret', 's', { data: { key: 'hunter2' } }));
    for (const each of [text, `${text}  bad: !hunter2!x "hunter2\n`, `${text}  *hunter2 : [\n`]) {
      assert.equal(read(each).dumps[0].name, 's');
      assert.doesNotMatch(JSON.stringify(read(each)), /hunter2/);
    }
  });

  it('keeps what it can of a broken or cut-off file', () => {
    const text = `${yaml(object('Pod', 'a'))}status: [}\n---\n${yaml(object('Pod', 'b'))}`;
    assert.deepEqual(
      read(text).dumps.map(({ name, line }) => [name, line]),
      [
        ['a', 1],
        ['b', 7],
      ],
    );
    assert.match(read(text).problem, /^broken YAML at line 5/);
    const json = JSON.stringify({ items: [object('Pod', 'a'), object('Pod', 'second')] }, null, 1);
    const cut = read(json.slice(0, json.indexOf('cond')));
    assert.deepEqual([cut.dumps.length, /^broken JSON/.test(cut.problem)], [1, true]);
  });

  it('follows aliases up to a limit, and refuses deep nesting', () => {
    assert.equal(read('kind: Pod\nx: &m {name: a}\nmetadata: *m\n').dumps[0].name, 'a');
    const levels = Array.from({ length: 12 }, (_, at) => `a${at + 1}: &a${at + 1} [${`*a${at},`.repeat(9)}]`);
    assert.match(read(`kind: List\na0: &a0 [x]\n${levels.join('\n')}\nitems: *a12\n`).problem, /aliases/);
    assert.match(read(`kind: Pod\nspec: ${'['.repeat(100_000)}\n`).problem, /nesting/);
    assert.match(read(`kind: Pod\nspec: [${'1,'.repeat(3_100_000)}]\n`).problem, /values/);
  });
});

describe('describe output', () => {
  const pod = repositoryFile(
    'test/fixtures/pivot/run/artifacts/clusters/self-hosted-r2dfaa/capa-system/capa-controller-manager-c94fb6c58c-8cld5/pod-describe.txt',
  );
  const node = `Name:               n1
Roles:              <none>
Labels:             a=b
                    c=d
Lease:
  RenewTime:       Mon, 04 Mar 2024 10:15:02 +0100
Conditions:
  Type          Status  LastHeartbeatTime                 LastTransitionTime                Reason        Message
  ----          ------  -----------------                 ------------------                ------        -------
  DiskPressure  True    Mon, 04 Mar 2024 09:15:00 +0000   Mon, 04 Mar 2024 09:10:00 +0000   HasPressure   disk is full
  Ready         True    Mon, 04 Mar 2024 09:15:00 +0000   Mon, 04 Mar 2024 09:00:00 +0000   KubeletReady  ready
Addresses:
  InternalIP:  10.0.0.4
System Info:
  Kubelet Version:  v1.29.8
Events:             <none>
`;
  const machine = `Name:         m
Namespace:    ns
Kind:         Machine
Spec:
  Infrastructure Ref:
    Kind:  AWSMachine
    Name:  i
Status:
  Conditions:
    Last Transition Time:  2024-03-04T09:15:02Z
    Status:                True
    Type:                  BootstrapReady
    Last Transition Time:  2024-03-04T09:16:02Z
    Message:               * first
* second
    Status:                False
    Type:                  Ready
  Phase:                   Provisioning
`;

  it('reads a Pod, and estimates when it was described', () => {
    const { dumps, captured, spans } = read(pod);
    assert.deepEqual(unhealthy(dumps[0]), ['Ready', 'ContainersReady', 'Container manager']);
    assert.deepEqual(
      links(dumps[0]).map((link) => link.split(' ', 2).join(' ')),
      ['owner ReplicaSet', 'node Node'],
    );
    assert.deepEqual([shown(captured.earliest), shown(captured.latest)], ['utc 22:11:53.000', 'utc 22:12:56.000']);
    const ages = spans.filter((span) => span.slack).map((span) => [shown(span.stamp), span.slack]);
    assert.deepEqual(
      [ages[0], ages.at(-1)],
      [
        ['age 1080', 60_000],
        ['age 220', 1000],
      ],
    );
    assert.equal(dumps[0].events[3].message, 'Error: ErrImagePull');
  });

  it('reads several kinds after a wrapper', () => {
    const text = `+ kubectl describe all\n${node}\n\n${machine}\n\n${pod}`;
    const [first, second, third] = read(text).dumps;
    assert.deepEqual(
      [first.kind, first.labels, first.aliases, first.version, unhealthy(first)],
      ['Node', { a: 'b', c: 'd' }, ['10.0.0.4'], 'v1.29.8', ['DiskPressure']],
    );
    assert.deepEqual(
      [second.phase, links(second), unhealthy(second)],
      ['Provisioning', ['infrastructure AWSMachine ns/i'], ['Ready']],
    );
    assert.equal(second.conditions[1].message, '* first\n* second');
    assert.deepEqual([third.kind, third.line], ['Pod', lineOf(text, pod)]);
    assert.equal(timeAt(text, 'disk is full'), 'utc 09:10:00.000');
    assert.equal(shown(read(node).captured.earliest), 'utc 09:15:02.000');
  });
});

describe('events.log', () => {
  it("reads both of Go's ways to print a time", () => {
    const entry = (message, time) =>
      `[New Event] ns/e\n\treason: R\n\tmessage: ${message}\n\tfull: &v1.Event{Count:1, LastTimestamp:${time}}\n`;
    const text =
      entry('old', 'v1.Time{Time:time.Time{wall:0x0, ext:63845140502, loc:(*time.Location)(0x3f)}}') +
      entry('new', 'time.Date(2024, time.March, 4, 9, 5, 7, 0, time.Local)');
    assert.deepEqual([timeAt(text, 'old'), timeAt(text, 'new')], ['utc 09:15:02.000', 'local 09:05:07.000']);
  });
});
