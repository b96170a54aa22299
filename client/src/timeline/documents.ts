// Opens timeline documents, and gives them their lenses, links and the mark of the failure.
import * as vscode from 'vscode';
import { TIMELINE_KIND, VIEW_SCHEME, type Link, type TimelineLayout } from '../../../server/src/protocol';
import { show, type Context, type Target } from '../context';
import { isTimeline, whereInvoked, whileReading } from './editors';

/** Shows the timeline at an address. It goes where the one that it replaces is. */
export type OpenTimeline = (uri: string, where?: { replacing?: string; column?: vscode.ViewColumn }) => Promise<void>;

const SELECTOR = { scheme: VIEW_SCHEME, pattern: `/${TIMELINE_KIND}/*` };
const TAG = /(?<=^~?[\d:.]{12} )[^│]*[^│ ]/;

export function registerTimelineDocuments(context: Context): OpenTimeline {
  const { server } = context;
  const layouts = new WeakMap<vscode.TextDocument, { version: number; layout: Promise<TimelineLayout> }>();
  const layoutOf = (document: vscode.TextDocument) => {
    const { version, uri } = document;
    const known = layouts.get(document);
    if (known?.version === version) return known.layout;
    const layout = server.request('prowlog/timelineLayout', { uri: uri.toString() });
    layouts.set(document, { version, layout });
    return layout;
  };
  const failure = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor('inputValidation.errorBackground'),
    borderColor: new vscode.ThemeColor('editorError.foreground'),
    borderStyle: 'solid',
    borderWidth: '1px 0',
    overviewRulerColor: new vscode.ThemeColor('editorError.foreground'),
    overviewRulerLane: vscode.OverviewRulerLane.Full,
  });
  // Pages that were opened before they were full, and in which the user has not yet clicked.
  const filling = new WeakSet<vscode.TextDocument>();
  const decorate = async (editor: vscode.TextEditor) => {
    const { failureLines, focus, isComplete } = await layoutOf(editor.document);
    editor.setDecorations(failure, failureLines.map(rangeAt));
    if (!isComplete || !filling.delete(editor.document) || focus === 0) return;
    editor.selection = new vscode.Selection(focus, 0, focus, 0);
    editor.revealRange(rangeAt(focus), vscode.TextEditorRevealType.InCenter);
  };
  const decorateAll = () => {
    for (const editor of vscode.window.visibleTextEditors)
      if (isTimeline(editor.document.uri)) decorate(editor).catch(context.report);
  };
  const open: OpenTimeline = async (uri, { replacing, column } = {}) => {
    const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(uri));
    const { focus, isComplete } = await layoutOf(document);
    if (!isComplete) filling.add(document);
    const old = vscode.window.visibleTextEditors.find((editor) => editor.document.uri.toString() === replacing);
    const viewColumn = column ?? old?.viewColumn ?? vscode.ViewColumn.Active;
    const editor = await show({ uri, line: focus }, { preview: false, viewColumn });
    await decorate(editor);
    if (old) await context.trail.turned(old.document.uri, editor);
  };
  context.commands({
    async showTimeline(target: Target) {
      await open(await whileReading(() => server.request('prowlog/timeline', whereInvoked(target))));
    },
    turnTimeline: (uri: string, replacing: string) => open(uri, { replacing }),
  });
  context.keep(
    vscode.Disposable.from(failure),
    vscode.window.onDidChangeVisibleTextEditors(decorateAll),
    vscode.workspace.onDidChangeTextDocument(({ document }) => isTimeline(document.uri) && decorateAll()),
    vscode.window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
      if (kind === vscode.TextEditorSelectionChangeKind.Mouse) filling.delete(textEditor.document);
    }),
    vscode.languages.registerCodeLensProvider(SELECTOR, {
      provideCodeLenses: async (document) => lensesOf(document, await layoutOf(document)),
    }),
    vscode.languages.registerDocumentLinkProvider(SELECTOR, {
      provideDocumentLinks: async (document) => linksOf(document, await layoutOf(document)),
    }),
    vscode.languages.registerDefinitionProvider(SELECTOR, {
      async provideDefinition(document, position) {
        const source = (await layoutOf(document)).sources[position.line];
        // An object's name leads to its dump, as in any log.
        const dumps = await server.client.sendRequest<unknown[] | null>('textDocument/definition', {
          textDocument: { uri: document.uri.toString() },
          position: { line: position.line, character: position.character },
        });
        return source && !dumps?.length
          ? new vscode.Location(vscode.Uri.parse(source.uri), rangeAt(source.line))
          : null;
      },
    }),
  );
  decorateAll();
  return open;
}

const rangeAt = (line: number) => new vscode.Range(line, 0, line, 0);

function lensesOf({ uri }: vscode.TextDocument, { lenses }: TimelineLayout): vscode.CodeLens[] {
  const turns = lenses.map(
    ({ line, title, uri: page }) =>
      new vscode.CodeLens(rangeAt(line), { title, command: 'prowlog.turnTimeline', arguments: [page, uri.toString()] }),
  );
  const narrow = { title: '$(filter) Narrow…', command: 'prowlog.narrowTimeline', arguments: [uri] };
  return [new vscode.CodeLens(rangeAt(0), narrow), ...turns];
}

function linksOf(document: vscode.TextDocument, { sources }: TimelineLayout): vscode.DocumentLink[] {
  const targetOf = ({ uri, line }: Link) => vscode.Uri.parse(uri).with({ fragment: `L${line + 1}` });
  return sources.slice(0, document.lineCount).flatMap((source, line) => {
    const tag = TAG.exec(document.lineAt(line).text);
    if (!source || !tag) return [];
    const link = new vscode.DocumentLink(
      new vscode.Range(line, tag.index, line, tag.index + tag[0].length),
      targetOf(source),
    );
    link.tooltip = 'Open this line in its file';
    return [link];
  });
}
