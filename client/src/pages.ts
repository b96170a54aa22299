import * as vscode from 'vscode';
import type { PageMark } from '../../server/src/protocol';
import type { Context } from './context';

type Look = NonNullable<PageMark['look']> | 'link';

const colour = (name: string) => ({ color: new vscode.ThemeColor(name) });
const LOOKS: Record<Look, vscode.DecorationRenderOptions> = {
  heading: { ...colour('editor.foreground'), fontWeight: 'bold', textDecoration: 'underline' },
  strong: { ...colour('editor.foreground'), fontWeight: 'bold' },
  faint: colour('descriptionForeground'),
  bad: colour('editorError.foreground'),
  alarm: { ...colour('editor.background'), backgroundColor: new vscode.ThemeColor('editorError.foreground') },
  doubtful: colour('editorWarning.foreground'),
  good: colour('charts.green'),
  log: {},
  link: colour('textLink.foreground'),
};

/** A kind of read-only document whose text is plain, and whose colours and links come beside it. */
interface PageKind {
  readonly selector: vscode.DocumentFilter;
  marksOf(uri: vscode.Uri): Promise<readonly PageMark[]> | readonly PageMark[];
  /** Shown above the first line. */
  actionsOf?(uri: vscode.Uri): vscode.Command[];
}

const rangeOf = ({ line, start, end }: PageMark) => new vscode.Range(line, start, line, end);

/** Colours and links pages. Only the server's marks become links, and never words in a log. */
export class Pages {
  private readonly kinds: PageKind[] = [];
  private readonly decorations = Object.entries(LOOKS).map(
    ([look, options]) => [look, vscode.window.createTextEditorDecorationType(options)] as const,
  );

  constructor(private readonly context: Context) {
    const paintAll = () =>
      vscode.window.visibleTextEditors.forEach((editor) => void this.paint(editor).catch(context.report));
    context.keep(
      ...this.decorations.map(([, type]) => type),
      vscode.window.onDidChangeVisibleTextEditors(paintAll),
      vscode.workspace.onDidChangeTextDocument(({ document }) => this.kindOf(document) && paintAll()),
    );
    // An editor may have been restored before the kinds are added.
    setImmediate(paintAll);
  }

  add(kind: PageKind): void {
    this.kinds.push(kind);
    this.context.keep(
      vscode.languages.registerDocumentLinkProvider(kind.selector, {
        provideDocumentLinks: async ({ uri }) => (await kind.marksOf(uri)).flatMap(linkOf),
      }),
      vscode.languages.registerCodeLensProvider(kind.selector, {
        provideCodeLenses: ({ uri }) =>
          kind.actionsOf?.(uri).map((action) => new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), action)),
      }),
    );
  }

  private kindOf(document: vscode.TextDocument): PageKind | undefined {
    return this.kinds.find(({ selector }) => vscode.languages.match(selector, document) > 0);
  }

  private async paint(editor: vscode.TextEditor): Promise<void> {
    const marks = await this.kindOf(editor.document)?.marksOf(editor.document.uri);
    if (!marks) return;
    editor.options = { lineNumbers: vscode.TextEditorLineNumbersStyle.Off };
    for (const [look, type] of this.decorations) {
      editor.setDecorations(type, marks.filter((mark) => (mark.look ?? 'link') === look).map(rangeOf));
    }
  }
}

/** The editor decodes a command's arguments once more than it encodes them. */
const commandUri = (name: string, argument: unknown) =>
  vscode.Uri.from({ scheme: 'command', path: name, query: encodeURIComponent(JSON.stringify([argument])) });

function linkOf(mark: PageMark): vscode.DocumentLink[] {
  const { place, url, run } = mark;
  const link = (target: vscode.Uri, tooltip: string) => [
    Object.assign(new vscode.DocumentLink(rangeOf(mark), target), { tooltip }),
  ];
  if (run) return link(commandUri('prowlog.openRunAt', run.location), `Open ${run.name}`);
  if (url !== undefined) return link(vscode.Uri.parse(url), url);
  return place ? link(commandUri('prowlog.revealPlace', place), 'Open beside') : [];
}
