import { EventEmitter } from 'node:events';
import { basename, resolve } from 'node:path';
import { URI } from 'vscode-uri';
import { workerFile } from '../bundle';
import {
  nameWithin,
  needsSlice,
  pageOf,
  Prowlog,
  UserError,
  type ClockSettings,
  type LogRecord,
  type Place,
  type ProwlogOptions,
  type Run,
  type RunFile,
  type Signature,
} from '../facade';
import type { Link, RunParams, RunSummary } from '../protocol';
import { FollowedRun } from './followed-run';
import { viewAddressOf, viewUri, type View, type ViewAddress } from './views';

export interface Located extends Place {
  readonly run: Run;
}

export interface SliceParams {
  readonly file: string;
  readonly page: number;
}

interface Events {
  /** A run's contents, the list of runs or the active run changed. */
  change: [];
  /** Everything is about to be read again, with other signatures. */
  restart: [];
  added: [FollowedRun];
}

/** The runs that an editor has open, and the mapping between their lines and its documents. */
export class Workspace extends EventEmitter<Events> {
  prowlog: Prowlog;
  active: FollowedRun | undefined;
  showsSlices = false;
  private readonly runs = new Map<string, FollowedRun>();
  private readonly views = new Map<string, View<unknown>>();

  constructor(private options: ProwlogOptions) {
    super();
    this.setMaxListeners(0);
    this.prowlog = new Prowlog({ ...options, workerFile: workerFile() });
  }

  get all(): FollowedRun[] {
    return [...this.runs.values()];
  }

  /** The run with this root, added if it is new. It is not read until it is needed. */
  add(path: string, untitled?: string): FollowedRun {
    const root = resolve(path);
    let run = this.runs.get(root);
    if (!run) {
      this.runs.set(root, (run = new FollowedRun(root, this.prowlog, () => this.emit('change'), untitled)));
      this.emit('added', run);
      this.emit('change');
    }
    return run;
  }

  remove(run: FollowedRun): void {
    run.close();
    this.runs.delete(run.root);
    if (this.active === run) this.active = this.all.findLast(({ started }) => started);
    this.emit('change');
  }

  /** Problems holds the active run. */
  async activate(run: FollowedRun): Promise<void> {
    if (this.active !== run) {
      this.active = run;
      this.emit('change');
    }
    await run.start();
  }

  /** The run that a document or a root belongs to. A view that an editor restored brings its run back. */
  ownerOf(uri: string): FollowedRun | undefined {
    const view = viewAddressOf(uri);
    return view ? this.add(view.root) : this.knownOwnerOf(uri);
  }

  knownOwnerOf(uri: string): FollowedRun | undefined {
    const view = viewAddressOf(uri);
    if (view) return this.runs.get(view.root);
    const parsed = URI.parse(uri);
    if (parsed.scheme !== 'file') return this.all.find(({ untitled }) => untitled === uri);
    const around = this.all.filter(({ root }) => nameWithin(root, parsed.fsPath) !== undefined);
    // A run that was opened for itself outranks a folder that merely holds it.
    return around.sort((a, b) => b.root.length - a.root.length)[0];
  }

  /** The run that a request means. */
  require({ uri }: RunParams): FollowedRun {
    const run = (uri === undefined ? undefined : this.ownerOf(uri)) ?? this.active;
    if (run) return run;
    throw new UserError('No run is open. Open a folder of artifacts, or fetch a Prow job.');
  }

  /** A real or untitled document's name in its run. */
  nameOf(run: FollowedRun, uri: string): string {
    const name = run.untitled === undefined ? nameWithin(run.root, URI.parse(uri).fsPath) : '';
    return name === undefined || name === '' ? basename(run.root) : name;
  }

  /** The line of a run that a document's line shows. */
  async locate({ uri, line }: Link): Promise<Located | undefined> {
    const followed = this.ownerOf(uri);
    if (!followed) return undefined;
    const view = viewAddressOf(uri);
    const place = view
      ? await this.views.get(view.kind)?.placeOf?.(view, line, uri)
      : { file: this.nameOf(followed, uri), line: line + 1 };
    const run = place && (await followed.withFile(place.file).catch(nothingIfGone));
    return place && run?.file(place.file) ? { ...place, run } : undefined;
  }

  /** Where to send the user for a line: the file itself or, if an editor cannot show that well, a slice of it. */
  link(run: Run, { file: name, line }: Place): Link {
    const file = run.file(name);
    if (!file || !this.showsSlices || !needsSlice(file)) return { uri: this.uriOf(run, file), line: line - 1 };
    const { page, firstLine } = pageOf(file, line);
    return { uri: sliceUri(run, file, page), line: line - firstLine };
  }

  /** Where another line of the same file is in a view, which may mean another of its pages. */
  async linkWithin(uri: string, place: Place): Promise<Link | undefined> {
    const view = viewAddressOf(uri);
    return view && this.views.get(view.kind)?.linkTo?.(view, place, uri);
  }

  /** The URI of the file on disk, or of the untitled document. */
  uriOf(run: Run, file: RunFile | undefined): string {
    return this.runs.get(run.root)?.untitled ?? URI.file(file?.path ?? run.root).toString();
  }

  addView<Params>(kind: string, view: View<Params>): void {
    this.views.set(kind, view);
  }

  content(uri: string, signal: AbortSignal): Promise<string> {
    const address = viewAddressOf(uri);
    const view = address && this.views.get(address.kind);
    if (!address || !view) throw new UserError('This is not a document of Prowlog.');
    return view.content(address, uri, signal);
  }

  summaryOf(run: FollowedRun): RunSummary {
    const { uri, name, current, isTransient } = run;
    return {
      uri,
      name: name.full,
      shortName: name.short,
      isTransient,
      isActive: run === this.active,
      pending: current?.pending.files ?? 0,
    };
  }

  setClock(clock: ClockSettings): void {
    if (JSON.stringify(clock) === JSON.stringify(this.options.clock)) return;
    this.options = { ...this.options, clock };
    this.prowlog.clock = clock;
    for (const run of this.all) run.started?.setClock(clock);
  }

  /** Reads again whatever had been read. */
  async setSignatures(signatures: readonly Signature[]): Promise<void> {
    const [old, started] = [this.prowlog, this.all.filter((run) => run.started)];
    this.options = { ...this.options, signatures };
    this.prowlog = new Prowlog({ ...this.options, workerFile: workerFile() });
    for (const run of this.all) run.stop(this.prowlog);
    this.emit('restart');
    await Promise.all([old.dispose(), ...started.map((run) => run.start())]);
  }
}

/** An editor has one more line than a file that ends with a line break. */
export function recordAt({ run, file, line }: Located): LogRecord | undefined {
  const log = run.readerOf(file);
  return log?.recordAt(Math.min(line, log.file.scan.lineCount));
}

/** A run that was closed or removed during a request leaves nothing to say. */
function nothingIfGone(error: unknown): undefined {
  if (!(error instanceof UserError)) throw error;
}

export function sliceUri(run: Run, file: RunFile, page: number): string {
  const address: ViewAddress<SliceParams> = { kind: 'slice', root: run.root, params: { file: file.name, page } };
  const isWhole = page === 0 && pageOf(file, file.scan.lineCount).page === 0;
  return viewUri(isWhole ? file.name : `${file.name} (part ${page + 1})`, address);
}
