import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { URI } from 'vscode-uri';
import { until, withServer } from '../support/lsp';
import { folderOf } from '../support/open';
import { JAMMED, JAMMED_LOG, REFUSED_LOG } from '../unit/signatures-examples';

const FILE = 'prowlog-signatures.yaml';
const LOG = 'run/build-log.txt';
const workspaceWith = (files = {}) => folderOf({ [LOG]: JAMMED_LOG + REFUSED_LOG, [FILE]: JAMMED, ...files });
const diagnosticsOf = (server, file = LOG) => server.diagnostics.get(server.uriOf(file));
const codesBecome = (server, codes) =>
  until(() => {
    assert.deepEqual(
      diagnosticsOf(server).map(({ code }) => code),
      codes,
    );
    return true;
  });
const configure = (server, prowlog) =>
  server.connection.sendNotification('workspace/didChangeConfiguration', { settings: { prowlog } });

describe('signatures through the protocol', () => {
  it("reads a workspace's file, and leads from each code to its entry", () =>
    withServer(workspaceWith(), async (server) => {
      await codesBecome(server, ['widget-jammed', 'webhook-refused']);
      const entries = diagnosticsOf(server).map(({ codeDescription }) => {
        const { fsPath, fragment } = URI.parse(codeDescription.href);
        return readFileSync(fsPath, 'utf8').split('\n')[Number(fragment.slice(1)) - 1];
      });
      assert.deepEqual(entries, ['  - id: widget-jammed', '### webhook-refused']);
    }));

  it('reloads on change, shows mistakes, and loses nothing else', () => {
    const folder = workspaceWith();
    return withServer(folder, async (server) => {
      await codesBecome(server, ['widget-jammed', 'webhook-refused']);
      writeFileSync(join(folder, FILE), JAMMED.replace('cause', 'fatal'));
      await server.changedOnDisk(FILE);
      await codesBecome(server, ['webhook-refused']);
      assert.equal(diagnosticsOf(server, FILE)[0].range.start.line, 2);
      writeFileSync(join(folder, FILE), JAMMED);
      await server.changedOnDisk(FILE);
      await codesBecome(server, ['widget-jammed', 'webhook-refused']);
      assert.deepEqual(diagnosticsOf(server, FILE), []);
    });
  });

  it('reads no file of the workspace until it is trusted, and mutes', () =>
    withServer(
      workspaceWith({ 'more.yaml': JAMMED }),
      async (server) => {
        await codesBecome(server, ['webhook-refused']);
        const { at } = await server.open(FILE, JAMMED, 'yaml');
        assert.equal(await server.request('textDocument/completion', at('role')), null);
        await configure(server, { isTrusted: true, mutedSignatures: ['webhook-refused'] });
        await codesBecome(server, ['widget-jammed']);
      },
      { isTrusted: false, signatureFiles: ['more.yaml'] },
    ));

  it('reads none from inside a fetched run', () =>
    withServer(workspaceWith({ '.prowlog/run.json': '{}' }), (server) => codesBecome(server, ['webhook-refused'])));

  it('reads the files of the setting, and says which is missing', () =>
    withServer(
      workspaceWith({ [FILE]: '', 'more.yaml': JAMMED }),
      async (server) => {
        await codesBecome(server, ['widget-jammed', 'webhook-refused']);
        assert.match(diagnosticsOf(server, 'gone.yaml')[0].message, /no such file/);
      },
      { signatureFiles: ['more.yaml', 'gone.yaml'] },
    ));

  it('checks and completes unsaved text', () =>
    withServer(workspaceWith(), async (server) => {
      const { at } = await server.open(FILE, `${JAMMED}    unl`, 'yaml');
      await until(() => diagnosticsOf(server, FILE));
      const items = await server.request('textDocument/completion', at('unl'));
      assert.ok(items.some(({ label }) => label === 'unless'));
    }));

  it('offers both quick fixes, and adds a signature as an edit', () =>
    withServer(workspaceWith(), async (server) => {
      const { textDocument, position } = (await server.open(LOG)).at('failed calling');
      const range = { start: position, end: position };
      const actions = await server.request('textDocument/codeAction', {
        textDocument,
        range,
        context: { diagnostics: [] },
      });
      assert.deepEqual(actions[1].command.arguments, ['webhook-refused']);
      let changes;
      server.connection.onRequest('workspace/applyEdit', ({ edit }) => {
        ({ changes } = edit);
        return { applied: true };
      });
      await server.request('workspace/executeCommand', actions[0].command);
      assert.match(
        changes[server.uriOf(FILE)][0].newText,
        /pattern: .?failed calling webhook "\[\^"\]\*": dial tcp \\S\+/,
      );
    }));
});
