import {
  DidChangeWatchedFilesNotification,
  TextDocuments,
  type ClientCapabilities,
  type Connection,
  type InitializeParams,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { builtInSignatures } from '../bundle';
import type { Settings } from '../protocol';
import { Channel } from './channel';
import { clientRunSource } from './compare/source';
import type { Context, HoverSection } from './context';
import { Workspace } from './workspace';

const pathsOf = (folders: readonly { uri: string }[]) =>
  folders
    .map(({ uri }) => URI.parse(uri))
    .filter(({ scheme }) => scheme === 'file')
    .map(({ fsPath }) => fsPath);

/** One editor's connection: its settings, folders and watchers. */
export class Session implements Context {
  readonly channel: Channel;
  readonly documents = new TextDocuments(TextDocument);
  readonly workspace: Workspace;
  readonly hoverSections: HoverSection[] = [];
  capabilities: ClientCapabilities = {};
  folders: readonly string[] = [];
  settings: Settings = {};
  baselineOf: Context['baselineOf'] = () => undefined;
  entryOf: Context['entryOf'] = () => undefined;
  private readonly settingsListeners: (() => Promise<void> | void)[] = [];
  private readonly fileListeners: ((paths: readonly string[]) => void)[] = [];
  private readonly watched = new Set<string>();
  private readonly initialized: Promise<void>;
  private applying: Promise<void> = Promise.resolve();

  constructor(readonly connection: Connection) {
    this.channel = new Channel(connection);
    this.workspace = new Workspace({
      signatures: builtInSignatures(),
      source: clientRunSource(connection),
      isInteractive: true,
    });
    this.initialized = new Promise((resolve) => connection.onInitialized(() => resolve()));
    void this.initialized.then(() => this.followFolders());
    connection.onDidChangeConfiguration(({ settings }: { settings: { prowlog?: Settings } | null }) => {
      this.settings = { ...this.settings, ...settings?.prowlog };
      void this.applySettings();
    });
    connection.onDidChangeWatchedFiles(({ changes }) => this.fileListeners.forEach((apply) => apply(pathsOf(changes))));
    this.documents.listen(connection);
  }

  async initialize(params: InitializeParams): Promise<void> {
    const { rootUri } = params as { rootUri?: string | null };
    this.capabilities = params.capabilities;
    this.folders = pathsOf(params.workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : []));
    this.settings = (params.initializationOptions as Settings | null | undefined) ?? {};
    this.workspace.showsSlices = this.settings.isExtension === true;
    void this.workspace.prowlog.removeAbandonedScratch();
    await this.applySettings();
  }

  private followFolders(): void {
    if (!this.capabilities.workspace?.workspaceFolders) return;
    this.connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      this.folders = [...this.folders.filter((folder) => !pathsOf(removed).includes(folder)), ...pathsOf(added)];
      void this.applySettings();
    });
  }

  private applySettings(): Promise<void> {
    for (const apply of this.settingsListeners) this.applying = this.applying.then(apply).catch(this.channel.report);
    return this.applying;
  }

  onSettings(apply: () => Promise<void> | void): void {
    this.settingsListeners.push(apply);
  }

  onFilesChanged(apply: (paths: readonly string[]) => void): void {
    this.fileListeners.push(apply);
  }

  whenInitialized(act: () => void): void {
    this.initialized.then(act).catch(this.channel.report);
  }

  watch(folder: string, pattern: string): void {
    const abilities = this.capabilities.workspace?.didChangeWatchedFiles;
    const key = `${folder}\n${pattern}`;
    if (!abilities?.dynamicRegistration || this.watched.has(key)) return;
    this.watched.add(key);
    const globPattern = abilities.relativePatternSupport
      ? { baseUri: URI.file(folder).toString(), pattern }
      : `${folder}/${pattern}`;
    this.whenInitialized(() => {
      this.connection.client
        .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern }] })
        .catch(this.channel.report);
    });
  }
}
