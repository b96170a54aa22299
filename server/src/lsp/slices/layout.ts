// What a page of a file looks like: its own lines, or the rows of its readable view.
import { LRUCache } from 'lru-cache';
import {
  oneLine,
  pageAt,
  pageOf,
  pageText,
  readablePage,
  whereaboutsOf,
  type Place,
  type Run,
  type RunFile,
} from '../../facade';
import { READABLE_KIND, type Link } from '../../protocol';
import { viewUri } from '../views';
import { sliceUri, type SliceParams } from '../workspace';

/** Rows are the document's 0-based lines, and lines are the file's. Either is brought into range. */
export interface Layout {
  text(): string;
  lineOf(row: number): number;
  rowOf(line: number): number;
}

export interface PageOfFile {
  readonly run: Run;
  readonly file: RunFile;
  readonly page: number;
  readonly isReadable: boolean;
}

const MOST_KEPT_PAGES = 8;

export function uriOfPage({ run, file, page, isReadable }: PageOfFile): string {
  if (!isReadable) return sliceUri(run, file, page);
  const part = pageAt(file, 0).pages > 1 ? `, part ${page + 1}` : '';
  const params: SliceParams = { file: file.name, page };
  // Every controller's file is called `manager.log`, and every machine has a `kubelet.log`.
  const { component, pod, machine } = whereaboutsOf(file.name);
  const which = (pod ?? machine)?.split('.')[0]?.split('-').at(-1);
  const name = which === undefined ? file.name : oneLine(`${component}·${which}`, 60);
  return viewUri(`${name} (readable${part})`, { kind: READABLE_KIND, root: run.root, params });
}

export class Layouts {
  private readonly readable = new LRUCache<string, { run: Run; layout: Promise<Layout> }>({ max: MOST_KEPT_PAGES });

  async of(shown: PageOfFile): Promise<Layout> {
    if (!shown.isReadable) return rawLayoutOf(shown);
    const { run, file } = shown;
    const uri = uriOfPage(shown);
    const known = this.readable.get(uri);
    // Only the file and its clock matter, and a run changes far more often than they do.
    if (known && isSameLog(known.run, run, file)) return known.layout;
    const layout = readableLayoutOf(shown);
    this.readable.set(uri, { run, layout });
    layout.catch(() => this.readable.delete(uri));
    return layout;
  }

  /** A line in the page that is open, if that has it, and else in the page of the same kind that does. */
  async link(
    open: Omit<PageOfFile, 'page'> & { page?: number | undefined },
    { line }: Pick<Place, 'line'>,
  ): Promise<Link> {
    const present = open.page === undefined ? undefined : pageAt(open.file, open.page);
    const isPresent = present && present.firstLine <= line && line < present.firstLine + present.lineCount;
    const shown = { ...open, page: (isPresent ? present : pageOf(open.file, line)).page };
    return { uri: uriOfPage(shown), line: (await this.of(shown)).rowOf(line) };
  }
}

export function isSameLog(earlier: Run, run: Run, file: RunFile): boolean {
  const clockOf = (each: Run) => JSON.stringify([each.reader(file).clock.calibration, each.reader(file).span]);
  return earlier === run || (earlier.file(file.name) === file && clockOf(earlier) === clockOf(run));
}

function rawLayoutOf({ run, file, page }: PageOfFile): Layout {
  const extent = pageAt(file, page);
  const { firstLine, lineCount } = extent;
  return {
    text: () => pageText(run, file, extent),
    lineOf: (row) => firstLine + row,
    rowOf: (line) => Math.max(0, Math.min(line - firstLine, lineCount - 1)),
  };
}

async function readableLayoutOf({ run, file, page }: PageOfFile): Promise<Layout> {
  const { firstLine, lineCount } = pageAt(file, page);
  const rows = await readablePage(run.reader(file), firstLine, lineCount);
  return {
    text: () => rows.map(({ text }) => text).join('\n'),
    // A row of our own words stands for the record below it.
    lineOf: (row) => rows.find(({ line }, index) => index >= row && line !== undefined)?.line ?? firstLine,
    rowOf(wanted) {
      const nearest = rows.findLast(({ line = Infinity }) => line <= wanted)?.line;
      return Math.max(
        0,
        rows.findIndex(({ line }) => line !== undefined && line >= (nearest ?? 0)),
      );
    },
  };
}
