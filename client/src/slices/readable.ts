// The readable view of a log, and the ways between it and the raw file.
import * as vscode from 'vscode';
import { READABLE_KIND, VIEW_SCHEME } from '../../../server/src/protocol';
import { cursorOf, readingLineOf, show, uriOfTab, type Context } from '../context';
import { isReadable, whileOpening } from './slice';

export function registerReadable(context: Context): void {
  const { server } = context;
  const reading = (editor: vscode.TextEditor) => ({ ...cursorOf(editor), line: readingLineOf(editor) });
  context.commands({
    async showReadable(given: unknown) {
      const uri = given instanceof vscode.Uri ? given : uriOfTab(vscode.window.tabGroups.activeTabGroup.activeTab);
      if (!uri) throw new Error('Open a log first.');
      const editor = editorOf(uri);
      const from = editor ? reading(editor) : { uri: uri.toString(), line: 0 };
      const link = await whileOpening(uri, (token) => server.request('prowlog/readable', from, token));
      await show(link, { viewColumn: editor?.viewColumn ?? vscode.ViewColumn.Active, preview: false });
    },
    async showRaw(given: unknown) {
      const editor = given instanceof vscode.Uri ? editorOf(given) : vscode.window.activeTextEditor;
      if (!editor || !isReadable(editor.document.uri)) throw new Error('This works in the readable view of a log.');
      const link = await server.request('prowlog/raw', reading(editor));
      await show(link, { viewColumn: editor.viewColumn ?? vscode.ViewColumn.Active, preview: false });
    },
  });
  const selector = { scheme: VIEW_SCHEME, pattern: `/${READABLE_KIND}/**` };
  context.keep(
    vscode.languages.registerCodeLensProvider(selector, {
      provideCodeLenses: ({ uri }) => [
        new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), {
          title: 'Show raw log',
          command: 'prowlog.showRaw',
          arguments: [uri],
        }),
      ],
    }),
    vscode.languages.registerDefinitionProvider(selector, {
      async provideDefinition(document, { line, character }) {
        // The line number is the link. Further on, an object's name leads to its dump, as in any log.
        if (character > (/^\u00a0*\d+/.exec(document.lineAt(line).text)?.[0].length ?? -1)) return null;
        const raw = await server.request('prowlog/raw', { uri: document.uri.toString(), line });
        return new vscode.Location(vscode.Uri.parse(raw.uri), new vscode.Position(raw.line, 0));
      },
    }),
  );
}

/** The active editor comes first, where two show the document. */
function editorOf(uri: vscode.Uri): vscode.TextEditor | undefined {
  return [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors].find(
    (editor) => editor?.document.uri.toString() === uri.toString(),
  );
}
