import { LRUCache } from 'lru-cache';
import picomatch from 'picomatch/posix';
import { SEVERITIES, type Severity } from '../../formats/headers/header';
import { isoTime, type Interval } from '../../run/clock/instant';
import { UserError } from '../../run/errors';
import type { LogReader } from '../../run/log-reader';
import { perRun, perRunInTurns, type Run } from '../../run/run';
import type { RunFile } from '../../run/run-file';
import { flatMapping, inTurns, Turn } from '../../turns';
import { literally } from '../../words';
import { copiesOf } from './copies';
import { echoesOf } from './echoes';
import { byMoment, entriesOf, withWriter, type Entry, type Moment, type RecordFilter } from './entry';
import { mergedLogsOf } from './logs';
import { Merge, type Direction } from './merge';
import { sift, type BlockRef, type Sifted } from './sift';
import { Subject } from './subject';

/** Plain data. Whatever is left out does not narrow the timeline. */
export interface TimelineQuery {
  /** Both ends are included, to the millisecond. */
  readonly from?: number | undefined;
  readonly to?: number | undefined;
  /** The least. */
  readonly severity?: Severity | undefined;
  /** Paths or globs, of files or folders. */
  readonly files?: readonly string[] | undefined;
  /** Taken literally, ignoring ASCII case. */
  readonly text?: string | undefined;
  readonly object?: string | undefined;
  readonly withoutRelatives?: boolean | undefined;
}

interface TimedBlock extends BlockRef, Interval {}

const timedBlocksOf = perRunInTurns((run) =>
  flatMapping(mergedLogsOf(run), (log): TimedBlock[] =>
    log.file.scan.blocks.flatMap((_, index) => {
      const interval = log.intervalOf(index);
      return interval ? [{ file: log.file, index, from: interval.from, to: interval.to }] : [];
    }),
  ),
);

const RECENT_BYTES = 16_000_000;
const EVERYTHING: RecordFilter = { isInWindow: () => true, isWanted: () => true };

/** A page needs a block of every log, and the next page mostly the same ones. */
const recentBlocksOf = perRun(
  (run) =>
    new LRUCache<TimedBlock, Entry[]>({
      maxSize: RECENT_BYTES,
      sizeCalculation: (_entries, { file, index }) => file.scan.blocks[index]?.length ?? 1,
      memoMethod: ({ file, index }) => entriesOf(run.reader(file), index, EVERYTHING),
    }),
);

/** A run's logs as one sequence in time order, in which what is stored twice comes once. */
export class Timeline {
  readonly subject: Subject | undefined;
  readonly logs: readonly LogReader[];
  private readonly files: ReadonlySet<RunFile>;
  private readonly isChosen: (file: string) => boolean;
  private readonly text: RegExp | undefined;
  private readonly severities: ReadonlySet<Severity>;

  constructor(
    readonly run: Run,
    readonly query: TimelineQuery = {},
  ) {
    const { from = -Infinity, to = Infinity, severity = 'debug', text, object } = query;
    if (from > to) throw new UserError(`The window begins at ${isoTime(from)}, after its end at ${isoTime(to)}.`);
    if (object?.trim() === '') throw new UserError('The name of the object is empty.');
    this.isChosen = chooserOf(run, query.files ?? []);
    this.logs = mergedLogsOf(run).filter(({ file }) => this.isChosen(file.name));
    this.files = new Set(this.logs.map(({ file }) => file));
    this.subject = object === undefined ? undefined : new Subject(run, object.trim(), !query.withoutRelatives);
    this.severities = new Set(SEVERITIES.slice(SEVERITIES.indexOf(severity)));
    const eitherCase = (letter: string) => `[${letter.toLowerCase()}${letter.toUpperCase()}]`;
    this.text = text ? new RegExp(literally(text).replace(/[a-z]/gi, eitherCase)) : undefined;
  }

  /** Batches of the entries that lie beyond `past`, or of all, going one way. Nothing is read ahead of the reader. */
  async *read(direction: Direction = 1, past?: Moment, signal?: AbortSignal): AsyncGenerator<Entry[]> {
    await inTurns(timedBlocksOf.work(this.run), signal);
    await inTurns(echoesOf.work(this.run), signal);
    const turn = new Turn();
    for await (const batch of this.merged(direction, this.windowBeyond(direction, past))) {
      const once = copiesOf(this.run).removeFrom(batch);
      const entries = past ? once.filter((entry) => direction * byMoment(entry, past) > 0) : once;
      if (entries.length > 0) yield entries;
      await turn.giveWay(signal);
    }
  }

  private windowBeyond(direction: Direction, past: Moment | undefined): Interval {
    const window = {
      from: Math.floor(this.query.from ?? -Infinity),
      to: Math.floor(this.query.to ?? Infinity) + 0.9995,
    };
    if (!past) return window;
    return direction > 0
      ? { from: Math.max(window.from, past.time), to: window.to }
      : { from: window.from, to: Math.min(window.to, past.time) };
  }

  /** Yields after every block, if only an empty batch. */
  private async *merged(direction: Direction, { from, to }: Interval): AsyncGenerator<Entry[]> {
    const isInWindow = (time: number) => from <= time && time <= to;
    const startOf = (block?: Interval) => (block ? (direction > 0 ? block.from : block.to) : direction * Infinity);
    const blocks = timedBlocksOf(this.run)
      .filter((block) => block.to >= from && block.from <= to && this.files.has(block.file))
      .sort((a, b) => direction * (startOf(a) - startOf(b)));
    const merge = new Merge(direction);
    function* upTo(block: TimedBlock | undefined) {
      for (let batch; (batch = merge.take(startOf(block))).length > 0;) yield batch;
    }
    merge.open(() => this.transitions().filter(({ time }) => isInWindow(time)));
    for await (const { kept, next } of this.sifted(blocks)) {
      for (const block of kept) {
        yield* upTo(block);
        merge.open(() => this.entriesIn(block, isInWindow));
        yield [];
      }
      yield* upTo(next);
      yield [];
    }
  }

  private sifted(blocks: TimedBlock[]): AsyncIterable<Sifted<TimedBlock>> | Sifted<TimedBlock>[] {
    const { subject, query } = this;
    if (subject) return sift(this.run, blocks, (file) => subject.namesIn(file).stems);
    const { text } = query;
    return text ? sift(this.run, blocks, () => [text]) : [{ kept: blocks, next: undefined }];
  }

  private entriesIn(block: TimedBlock, isInWindow: (time: number) => boolean): Entry[] {
    const { file, index } = block;
    const echoes = echoesOf(this.run).filter((echo) => echo.file === file.name && this.isChosen(echo.shownIn));
    const isNarrowed = this.subject ?? this.text ?? this.query.severity;
    const entries = isNarrowed
      ? entriesOf(this.run.reader(file), index, { isInWindow, isWanted: this.filterOf(file) })
      : recentBlocksOf(this.run).memo(block);
    return entries.filter(({ time, line }) => isInWindow(time) && !echoes.some(({ lines }) => lines.has(line)));
  }

  private filterOf(file: RunFile): RecordFilter['isWanted'] {
    const isAbout = this.subject?.filterOf(file);
    return (record) => {
      if (!this.severities.has(record.severity)) return false;
      if (!isAbout && !this.text) return true;
      const text = withWriter(record);
      return (!isAbout || isAbout(text)) && (!this.text || this.text.test(text));
    };
  }

  private transitions(): Entry[] {
    return (this.subject?.transitions() ?? []).filter(
      ({ file, severity, text }) =>
        this.isChosen(file) && this.severities.has(severity) && this.text?.test(text) !== false,
    );
  }
}

function chooserOf(run: Run, patterns: readonly string[]): (file: string) => boolean {
  if (patterns.length === 0) return () => true;
  const chosen = new Set(
    patterns.flatMap((pattern) => {
      if (run.file(pattern)) return [pattern];
      const glob = pattern.replace(/^\.\/|\/$/g, '');
      const isMatch = glob ? picomatch([`**/${glob}`, `**/${glob}/**`], { dot: true }) : () => false;
      const names = run.files.map(({ name }) => name).filter((name) => isMatch(name));
      if (names.length > 0) return names;
      throw new UserError(`No file of the run matches "${pattern}". Give a name, a folder or a glob.`);
    }),
  );
  return (file) => chosen.has(file);
}
