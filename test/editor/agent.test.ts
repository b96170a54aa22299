// editor: { workspace: test/fixtures/recorded/webhook-down }
import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { StandInBucket } from '../support/bucket';
import { eventually, workspaceFile } from './harness';

async function call(name: string, input: object = {}): Promise<string> {
  const { content } = await vscode.lm.invokeTool(`prowlog_${name}`, { input, toolInvocationToken: undefined });
  return content.map((part) => (part as vscode.LanguageModelTextPart).value).join('');
}

describe("the tools for the editor's agent", () => {
  before(() => eventually(() => vscode.languages.getDiagnostics().some(([, all]) => all.length > 0)));

  it('says why the open run failed, and reads the line that it cites', async () => {
    const answer = await call('why');
    assert.ok(answer.length < 8000);
    const [, place] = /<run-data>[^]*cause.*[Ww]ebhook.*\n {2}> .*\n {2}(\S+:\d+)/.exec(answer);
    assert.match(await call('lines', { place }), /\n\d+> .*refused/);
  });

  it('takes a run by its path, also from the workspace', async () => {
    const answer = await call('search', { run: workspaceFile('.').fsPath, text: 'failed calling webhook' });
    assert.match(answer, /\.log:\d+\n.*failed calling webhook/);
    assert.match(await call('files', { run: 'build-log.txt' }), /1 file of 1/);
  });

  it('says what is wrong with a call', async () => {
    await assert.rejects(call('lines', { place: '../outside.txt:1' }), /no such file/);
    await assert.rejects(call('lines', {}), /does not fit.*place/);
  });

  it('downloads a run only after a yes', async () => {
    const bucket = await StandInBucket.start();
    // The extension shares this process.
    Object.assign(process.env, bucket.env);
    const input = { run: bucket.putRun({ 'build-log.txt': 'a line\n' }).url };
    const { server } = vscode.extensions.getExtension('prowlog.prowlog').exports;
    assert.match(
      await server.request('prowlog/toolQuestion', { name: 'why', input }),
      /^Let Prowlog download the run https:/,
    );
    const refused = await server.request('prowlog/tool', { name: 'why', input, isConfirmed: false });
    assert.match(refused.text, /the user has not confirmed/);
    assert.deepEqual(bucket.requests, []);
    // While tests run, the editor answers its own question with yes.
    assert.match(await call('lines', { ...input, place: 'build-log.txt:1' }), /1> a line/);
    assert.equal(await server.request('prowlog/toolQuestion', { name: 'why', input }), null);
    await bucket.close();
  });
});
