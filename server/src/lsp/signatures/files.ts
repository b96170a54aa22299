import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { URI } from 'vscode-uri';
import { builtInSignatures } from '../../bundle';
import {
  combineSignatures,
  isFetched,
  isSignatureFile,
  SIGNATURE_FILE,
  signatureAuthoring,
  userSignatureFile,
  type CheckedFile,
} from '../../facade';
import type { Context } from '../context';

/** The signature files of the user and the workspace, kept in step with the disk and the settings. */
export class SignatureFiles {
  /** By path. Later files outrank earlier ones. */
  loaded: ReadonlyMap<string, CheckedFile> = new Map();
  private applied = JSON.stringify([[], []]);
  private reloading: Promise<void> = Promise.resolve();

  constructor(
    private readonly context: Context,
    private readonly onLoaded: () => void,
  ) {}

  /** A pull request chooses the files of a fetched run, whatever the user thinks of the folder around it. */
  private isTrusted(folder: string): boolean {
    return this.context.settings.isTrusted !== false && !isInFetchedRun(folder);
  }

  private get trustedFolders(): string[] {
    return this.context.folders.filter((folder) => this.isTrusted(folder));
  }

  private get shared(): string[] {
    return this.trustedFolders.map((folder) => join(folder, SIGNATURE_FILE));
  }

  /** Those of `prowlog.signatureFiles`, each with every place where it may be. */
  private get named(): string[][] {
    return (this.context.settings.signatureFiles ?? []).map((path) =>
      isAbsolute(path) ? [resolve(path)] : this.trustedFolders.map((folder) => resolve(folder, path)),
    );
  }

  private get candidates(): string[] {
    return [...new Set([userSignatureFile(), ...this.shared, ...this.named.flat()])];
  }

  /** Where new signatures go: the team's file if there is one, else the user's. */
  get target(): string {
    return this.shared.find(existsSync) ?? userSignatureFile();
  }

  isRead(path: string): boolean {
    return this.candidates.some((candidate) => uriOf(candidate) === uriOf(path));
  }

  /** Checking a file runs its patterns, so a stranger's is left alone even when it is open. */
  isWrittenIn(uri: string): boolean {
    const { scheme, fsPath } = URI.parse(uri);
    return scheme === 'file' && (this.isRead(fsPath) || (isSignatureFile(fsPath) && this.isTrusted(dirname(fsPath))));
  }

  reload(): Promise<void> {
    return (this.reloading = this.reloading.then(() => this.load()).catch(this.context.channel.report));
  }

  private async load(): Promise<void> {
    const { context, candidates } = this;
    for (const path of candidates) if (existsSync(dirname(path))) context.watch(dirname(path), basename(path));
    // A file that the user named and that is nowhere is a mistake, and reading it says so.
    const missing = this.named.flatMap((places) => (places.some(existsSync) ? [] : places.slice(0, 1)));
    const read = async (path: string) => [path, await (await signatureAuthoring()).readSignatureFile(path)] as const;
    this.loaded = new Map(await Promise.all([...candidates.filter(existsSync), ...missing].map(read)));
    this.onLoaded();
    const own = [...this.loaded.values()].flatMap(({ signatures }) => signatures.map(({ signature }) => signature));
    const muted = context.settings.mutedSignatures ?? [];
    const wanted = JSON.stringify([own, muted]);
    if (wanted === this.applied) return;
    this.applied = wanted;
    await context.workspace.setSignatures(combineSignatures([...builtInSignatures(), ...own], muted));
  }
}

export const uriOf = (path: string) => URI.file(path).toString();

function isInFetchedRun(folder: string): boolean {
  const parent = dirname(folder);
  return isFetched(folder) || (parent !== folder && isInFetchedRun(parent));
}
