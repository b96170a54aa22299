import * as vscode from 'vscode';
import { READABLE_KIND, TIMELINE_KIND, VIEW_SCHEME } from '../../server/src/protocol';
import type { Context } from './context';

/** These have languages of their own for their editor settings: a log wraps, and a table or a timeline must not. */
const LANGUAGES: Readonly<Record<string, string>> = {
  page: 'prowlog-table',
  [TIMELINE_KIND]: 'prowlog-timeline',
  [READABLE_KIND]: 'prowlog-readable',
};

const languageOf = ({ path }: vscode.Uri) => LANGUAGES[path.split('/')[1] ?? ''] ?? 'prowlog';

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
