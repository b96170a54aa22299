import * as vscode from 'vscode';

export interface Note {
  readonly line: number;
  /** By default it stands before the line. */
  readonly column?: number;
  readonly text: string;
}

type Source = (document: vscode.TextDocument, range: vscode.Range) => readonly Note[] | Promise<readonly Note[]>;

/** Notes at one position come in this order. */
const KINDS = ['line number', 'landing'] as const;

/** Our own words among a log's. They are inlay hints, since a line wraps around those and not around a decoration. */
export class Notes implements vscode.Disposable {
  private readonly sources = new Map<(typeof KINDS)[number], Source>();
  private readonly changed = new vscode.EventEmitter<void>();
  private readonly registration = vscode.languages.registerInlayHintsProvider(
    ['file', 'untitled', 'prowlog'].map((scheme) => ({ scheme })),
    {
      onDidChangeInlayHints: this.changed.event,
      provideInlayHints: (document, range) => this.hintsIn(document, range),
    },
  );

  add(kind: (typeof KINDS)[number], source: Source): void {
    this.sources.set(kind, source);
  }

  readonly refresh = (): void => this.changed.fire();

  private async hintsIn(document: vscode.TextDocument, range: vscode.Range): Promise<vscode.InlayHint[]> {
    const notes = await Promise.all(KINDS.map(async (kind) => (await this.sources.get(kind)?.(document, range)) ?? []));
    return notes
      .flat()
      .filter(({ line }) => range.start.line <= line && line <= range.end.line)
      .map(({ line, column = 0, text }) =>
        Object.assign(new vscode.InlayHint(new vscode.Position(line, column), text), { paddingRight: true }),
      );
  }

  dispose(): void {
    this.registration.dispose();
    this.changed.dispose();
  }
}
