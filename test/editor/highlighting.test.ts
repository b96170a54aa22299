// editor: { workspace: empty }
import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually, workbench, workspaceFile } from './harness';
import { themes, type Theme } from './harness/session';

async function create(path, text = 'nothing to recognise\n') {
  await vscode.workspace.fs.writeFile(workspaceFile(path), Buffer.from(text));
  return vscode.workspace.openTextDocument(workspaceFile(path));
}

describe('the language', () => {
  for (const path of [
    'build-log.txt',
    'n1/kubelet.log',
    'a/pod-describe.txt',
    'clusterctl-move.log',
    'clusterctl-describe-cluster-demo.txt',
    'artifacts/clusters/demo/machines/m1/kern.log',
    'out/clusters/bootstrap/logs/capi-system/capi/capi-1/manager.log',
    'n1/pods/kube-system_etcd-n1_0a1b/etcd/0.log',
    'must-gather/namespaces/ns/pods/p/c/c/logs/previous.log',
  ]) {
    it(`is given to ${path}`, async () => assert.equal((await create(path)).languageId, 'prowlog'));
  }

  it('is given to a klog file without an extension', async () => {
    const document = await create('kubelet-output', 'I0304 09:15:02.000417       1 a.go:1] x\n');
    assert.equal(document.languageId, 'prowlog');
  });

  for (const [path, language] of [
    ['notes.txt', 'plaintext'],
    ['shop/manager.log', 'log'],
    ['shop/artifacts/npm.log', 'log'],
    ['shop/logs/0.log', 'log'],
    ['artifacts/clusters/demo/resources/Pod/a.yaml', 'yaml'],
  ]) {
    it(`leaves ${path} alone`, async () => assert.equal((await create(path)).languageId, language));
  }
});

describe('the colours', () => {
  const log = [
    'I0304 09:15:02.000417       1 sync.go:88] "Calm message" somekey="somevalue"',
    'W0304 09:15:03.000417       1 sync.go:88] "Warned message"',
    'E0304 09:15:04.000417       1 sync.go:88] "Failed message"',
    '\x1b[38;5;243mSTEP: Some step\x1b[0m',
  ];
  const samples = [
    'Failed message',
    'Warned message',
    'Calm message',
    '09:15:02',
    'sync.go',
    'somekey',
    'somevalue',
    '[38;5;243m',
  ];
  const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
  const isRed = ([red, green, blue]: number[]) => red > 170 && green < 90 && blue < 90;

  let ui;
  before(async () => {
    ui = await workbench();
    await vscode.window.showTextDocument(await create('colours/kubelet.log', log.join('\n')));
  });

  for (const theme of Object.keys(themes) as Theme[]) {
    it(`all differ in the ${theme} theme, and only the error is red`, async () => {
      await ui.setTheme(theme);
      await eventually(async () => {
        const colours = await Promise.all(samples.map((text) => ui.colourOf(text)));
        assert.equal(new Set(colours).size, samples.length, colours.join(' '));
        assert.deepEqual(
          samples.filter((_, index) => isRed(channels(colours[index]))),
          ['Failed message'],
        );
        assert.ok(channels(colours.at(-1))[3] < 0.5, 'a colour code is faint');
        return true;
      }, 10_000);
    });
  }
});
