import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, cliJson } from '../support/cli';
import { folderOf } from '../support/open';

const SAMPLE = join(__dirname, '../../sample/run');

const dump = (kind: string, namespace: string, name: string, ready: boolean, owner?: string) =>
  [
    `apiVersion: v1\nkind: ${kind}\nmetadata:\n  name: ${name}\n  namespace: ${namespace}\n  uid: ${kind}-${namespace}-${name}`,
    ...(owner ? [`  ownerReferences:\n  - kind: ${owner.split('/')[0]}\n    name: ${owner.split('/')[1]}`] : []),
    `status:\n  conditions:\n  - type: Ready\n    status: "${ready ? 'True' : 'False'}"`,
    ...(ready ? [] : ['    reason: NoDisk', '    message: the disk is missing']),
    '    lastTransitionTime: "2025-01-02T03:04:00Z"\n',
  ].join('\n');
const logged = (second: number, text: string) => `E0102 03:04:0${second}.000000 1 a.go:1] ${text}\n`;

const RUN = folderOf({
  'started.json': '{"timestamp":1735787000}',
  'objects.yaml': [
    dump('Widget', 'shop', 'web', true),
    dump('Gadget', 'shop', 'web-rs', true, 'Widget/web'),
    dump('Pod', 'shop', 'web-0', false, 'Gadget/web-rs'),
    dump('Pod', 'blog', 'web-0', true),
  ].join('---\n'),
  'a.log':
    logged(1, 'starting shop/web-0') +
    [2, 3, 4].map((second) => logged(second, `no disk for shop/web-0 \x1b]0;x\x07`)).join(''),
});
const namesOf = ({ objects }) => objects.map(({ namespace, name }) => `${namespace}/${name}`);

describe('prowlog objects', () => {
  it('lists every object, the unhealthy first, each at the line of its reason', async () => {
    const answer = await cliJson(['objects', RUN]);
    const { line, ...first } = answer.objects[0];
    assert.deepEqual(first, {
      kind: 'Pod',
      cluster: null,
      namespace: 'shop',
      name: 'web-0',
      healthy: false,
      reason: 'Ready=False: NoDisk',
      file: 'objects.yaml',
    });
    assert.match(readFileSync(join(RUN, first.file), 'utf8').split('\n')[line - 1], /the disk is missing/);
    assert.deepEqual(
      answer.objects.slice(1).map(({ healthy, reason }) => [healthy, reason]),
      Array(3).fill([true, null]),
    );
    assert.deepEqual(namesOf(await cliJson(['objects', RUN, '--unhealthy'])), ['shop/web-0']);
  });

  it('takes a name, a kind or a part of a name', async () => {
    for (const [text, names] of Object.entries({
      'web-0': ['shop/web-0', 'blog/web-0'],
      'pod/blog/web-0': ['blog/web-0'],
      gadgets: ['shop/web-rs'],
      '-rs': ['shop/web-rs'],
      absent: [],
    })) {
      assert.deepEqual(namesOf(JSON.parse((await cli(['objects', '--json', RUN, '--', text])).stdout)), names, text);
    }
  });

  it("tells one object's state, owners and latest mentions", async () => {
    const { stdout } = await cli(['objects', RUN, 'shop/web-0']);
    assert.match(stdout, /^Pod shop\/web-0: unhealthy\n[^]*NoDisk, since 03:04:00 UTC\n +the disk is missing/);
    assert.match(stdout, /Owned by Gadget shop\/web-rs +healthy\n +Owned by Widget shop\/web /);
    assert.match(stdout, /03:04:02 to 03:04:04, 3 times +a\.log:4\n +no disk[^]*03:04:01 +a\.log:1\n +starting/);
    assert.doesNotMatch(stdout, /[\x07\x1b]/);
  });

  it('says so where nothing has the name, or nothing was dumped', async () => {
    const { code, stderr } = await cli(['objects', RUN, 'absent']);
    assert.equal(code, 1);
    assert.match(stderr, /No dumped object has "absent"/);
    assert.match((await cli(['objects', folderOf({ 'a.log': 'a\n' })])).stdout, /holds no dumps/);
  });

  it("finds the Pod that a real run's failure was stuck on", async () => {
    const { objects } = await cliJson(['objects', SAMPLE, '--unhealthy']);
    const pod = objects.find(({ kind, name }) => kind === 'Pod' && name.startsWith('capd-controller-manager'));
    assert.match(pod.reason, /ImagePull/);
    assert.match(pod.cluster, /^self-hosted-/);
  });
});
