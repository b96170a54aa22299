import * as vscode from 'vscode';
import { VIEW_SCHEME } from '../../server/src/protocol';
import type { Context } from './context';

/** Pages have languages only for their editor settings: prose wraps, and a table must not. */
function languageOf(uri: vscode.Uri): string {
  if (!uri.path.startsWith('/page/')) return 'prowlog';
  return uri.path.endsWith('objects') ? 'prowlog-table' : 'prowlog-page';
}

/** Serves the read-only documents that the server writes. */
export function registerViews(context: Context): void {
  const { server } = context;
  const changed = new vscode.EventEmitter<vscode.Uri>();
  context.keep(
    changed,
    server.on('prowlog/contentChanged', ({ uri }) => changed.fire(vscode.Uri.parse(uri))),
    vscode.workspace.registerTextDocumentContentProvider(VIEW_SCHEME, {
      onDidChange: changed.event,
      provideTextDocumentContent: (uri, token) => server.request('prowlog/content', { uri: uri.toString() }, token),
    }),
    vscode.workspace.onDidOpenTextDocument((document) => {
      if (document.uri.scheme === VIEW_SCHEME && ['plaintext', 'log'].includes(document.languageId)) {
        void vscode.languages.setTextDocumentLanguage(document, languageOf(document.uri));
      }
    }),
  );
}
