import * as vscode from 'vscode';
import { VIEW_SCHEME, type PageSpan } from '../../../server/src/protocol';
import type { Context } from '../context';
import { isPage } from '../views';

const LOOK: Readonly<Record<PageSpan['style'], vscode.DecorationRenderOptions>> = {
  heading: { fontWeight: 'bold' },
  bad: { fontWeight: 'bold', color: new vscode.ThemeColor('editorError.foreground') },
  good: { fontWeight: 'bold', color: new vscode.ThemeColor('testing.iconPassed') },
  quiet: { opacity: '0.7' },
  link: { color: new vscode.ThemeColor('textLink.foreground') },
};

const rangeOf = ({ line, start, end }: PageSpan) => new vscode.Range(line, start, line, end);

/** Gives the server's plain-text pages their emphasis and their links. */
export function registerPageLook(context: Context): void {
  const types = Object.entries(LOOK).map(([style, look]) => ({
    style,
    type: vscode.window.createTextEditorDecorationType(look),
  }));
  const spansOf = ({ uri }: vscode.TextDocument) =>
    context.server.request('prowlog/pageSpans', { uri: uri.toString() });
  const decorate = async (editor: vscode.TextEditor) => {
    const spans = await spansOf(editor.document);
    for (const { style, type } of types)
      editor.setDecorations(type, spans.filter((span) => span.style === style).map(rangeOf));
  };
  const decorateAll = () => {
    for (const editor of vscode.window.visibleTextEditors)
      if (isPage(editor.document.uri)) decorate(editor).catch(context.report);
  };
  const linkOf = (span: PageSpan) => {
    const link = new vscode.DocumentLink(
      rangeOf(span),
      vscode.Uri.from({
        scheme: 'command',
        path: 'prowlog.reveal',
        query: encodeURIComponent(JSON.stringify([span.link, 'beside'])),
      }),
    );
    link.tooltip = 'Open beside';
    return link;
  };
  context.keep(
    ...types.map(({ type }) => type),
    vscode.window.onDidChangeVisibleTextEditors(decorateAll),
    vscode.workspace.onDidChangeTextDocument(({ document }) => isPage(document.uri) && decorateAll()),
    vscode.languages.registerDocumentLinkProvider(
      { scheme: VIEW_SCHEME, pattern: '/page/*' },
      { provideDocumentLinks: async (document) => (await spansOf(document)).filter(({ link }) => link).map(linkOf) },
    ),
  );
  decorateAll();
}
