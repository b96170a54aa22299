import type { ClientCapabilities, Connection, ServerCapabilities, TextDocuments } from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Baseline, Finding, Run } from '../facade';
import type { Settings } from '../protocol';
import type { Channel } from './channel';
import type { Located, Workspace } from './workspace';

/** Adds a Markdown paragraph to the hover of a line. `word` is the name under the pointer. */
export type HoverSection = (at: Located, word: string | undefined) => string | undefined;

/** What every feature of the server is given. */
export interface Context {
  readonly connection: Connection;
  readonly channel: Channel;
  readonly documents: TextDocuments<TextDocument>;
  readonly workspace: Workspace;
  readonly capabilities: ClientCapabilities;
  /** The paths of the editor's folders. */
  readonly folders: readonly string[];
  readonly settings: Settings;
  /** Called once at the start, and after each change of settings or folders. Runs are not read before it resolves. */
  onSettings(apply: () => Promise<void> | void): void;
  /** Called with the paths that changed on disk, among those watched. */
  onFilesChanged(apply: (paths: readonly string[]) => void): void;
  /** Nothing may be sent to the editor before this. */
  whenInitialized(act: () => void): void;
  /** Asks the editor to report changes under a folder. */
  watch(folder: string, glob: string): void;
  readonly hoverSections: HoverSection[];
  /** The passing run that the user has compared a run with, if any. */
  baselineOf: (run: Run) => Baseline | undefined;
  /** The page that a finding's code leads to. */
  entryOf: (run: Run, finding: Pick<Finding, 'signature'>) => string | undefined;
}

/** Binds one feature's handlers, and answers with the capabilities that they add. */
export type Feature = (context: Context) => ServerCapabilities;
