import { courseOf, type Course } from '../../evidence/course';
import type { Episode } from '../../evidence/episode';
import { reachesInto } from '../../evidence/stretches';
import { clean } from '../../formats/clean';
import { looksGenerated } from '../../formats/generated-names';
import { mentionsIn, stemsOf } from '../../formats/names';
import { ranOutOfTime } from '../../formats/reports/error-words';
import { MINUTE, SECOND } from '../../formats/stamp';
import { remembered } from '../../group';
import type { Instant, Interval } from '../../run/clock/instant';
import type { Failure } from '../../run/failures';
import type { FileRange } from '../../run/job-logs';
import { whereaboutsOf } from '../../run/layout';
import type { Run } from '../../run/run';
import type { Test } from '../../run/tests';

// With no step to go by, the last lines before the job failed stand for its output, and the last minutes for its wait.
const LINES_BEFORE_END = 60;
const LINES_ABOVE = 15;
const LONGEST_TEXT = 100;
const TELLING_CHARACTERS = 30;
const USUAL_STEP = 5 * MINUTE;
const LONG_CLEAN_UP = 30 * MINUTE;
/**
 * The margin around a failed step: a fault may begin a little before the step that runs into it, or be logged after.
 */
export const LEAD_IN = 30 * SECOND;

/** Wider where the failure's time is only an estimate. */
function windowBefore({ time, estimate }: Instant): Interval {
  const earliest = Math.max(estimate?.earliest ?? time, time - LONG_CLEAN_UP);
  return { from: Math.min(earliest, time - USUAL_STEP), to: time };
}

/** What a failure is about: its names, its times and its own output. */
export class Scope {
  /** Absent for a step of the harness, which is about the whole cluster. */
  readonly test: Test | undefined;
  /** The words in the failure's text and last step that may name what it was waiting for. */
  readonly awaited: readonly string[];
  /** Ends at the failure. Absent where the failure has no time, or stands for the run as a whole. */
  readonly window: Interval | undefined;
  /** When its test or step began, where that is known. */
  readonly start: number | undefined;
  /** It ran out of time, as opposed to meeting an error. */
  readonly hasWaited: boolean;
  private readonly names: ReadonlySet<string>;
  private readonly output: readonly FileRange[];
  /** The failure's own text, in each report. */
  private readonly texts: readonly FileRange[];
  private readonly awaitedObjects: readonly string[];
  private readonly folders = new Map<string, string | undefined>();
  private readonly courses = new Map<Episode, Course>();

  constructor(
    readonly run: Run,
    readonly failure: Failure,
  ) {
    const { isWholeRun, at, file, line } = failure;
    const test = (this.test = failure.test?.isStep === true || failure.restatesStep ? undefined : failure.test);
    this.awaited = isWholeRun
      ? []
      : mentionsIn(` ${failure.lastStep?.text ?? ''} ${failure.message} ${failure.detail}`);
    this.names = new Set(test?.names);
    this.window = isWholeRun ? undefined : (failure.window ?? (at && windowBefore(at)));
    this.hasWaited =
      ranOutOfTime(failure.message) || /^(?:Timed out|A (?:spec|node|suite) timeout)/m.test(failure.detail);
    this.start = isWholeRun ? undefined : (test?.period?.from ?? failure.window?.from);
    const lastLines = line > 1 ? [{ file, line: line - LINES_BEFORE_END, endLine: Infinity }] : [];
    this.output = failure.output.length > 0 ? failure.output : lastLines;
    const printed = (failure.test?.prints ?? []).flatMap((print) =>
      print.spec.failures.slice(0, 1).map(({ line, endLine }) => ({ line, endLine, file: print.file.name })),
    );
    this.texts = isWholeRun ? [] : [{ file, line: failure.firstLine, endLine: failure.endLine }, ...printed];
    this.awaitedObjects = this.awaited.filter(
      (word) => /\/[^/]*-/.test(word) || (/\/./.test(word) && looksGenerated(word.split('/')[0] ?? '')),
    );
  }

  /** An episode is shown by its first record in this period. */
  get shownPeriod(): Interval | undefined {
    return this.window && { from: this.window.from - LEAD_IN, to: this.window.to };
  }

  courseOf(episode: Episode): Course {
    let course = this.courses.get(episode);
    if (!course) this.courses.set(episode, (course = courseOf(this.run, episode, this.window)));
    return course;
  }

  /** Whether a time is not after the failure. A dump gives whole seconds, cut short. */
  isInTime(time: number | undefined): boolean {
    return time === undefined || time <= (this.window?.to ?? Infinity);
  }

  /** The first of the words that is a name of the test's, or was generated from one. */
  testNameAmong(words: readonly string[]): string | undefined {
    return this.names.size === 0 ? undefined : words.flatMap(stemsOf).find((stem) => this.names.has(stem));
  }

  /** The first of the words that the failure names as an object, in the form `namespace/name`. */
  awaitedNameAmong(words: readonly string[]): string | undefined {
    const isNamed = (word: string) =>
      this.awaitedObjects.some((name) => name === word || (name.endsWith(`/${word}`) && looksGenerated(word)));
    return words.find(isNamed);
  }

  /** The first of the words that has an awaited object's name in another namespace, unless they name that object too. */
  namesakeAmong(words: readonly string[]): string | undefined {
    if (this.awaitedObjects.length === 0 || words.some((word) => this.awaited.includes(word) && word.includes('/')))
      return undefined;
    const nameIn = (word: string) => word.split('/')[1];
    return words.find((word) => nameIn(word) && this.awaitedObjects.some((each) => nameIn(each) === nameIn(word)));
  }

  /** The cluster, machine or namespace of the test's that a file is filed under. */
  folderOf(file: string): string | undefined {
    return remembered(this.folders, file, () => {
      const { cluster, machine, namespace } = whereaboutsOf(file);
      return this.testNameAmong([machine, namespace, cluster].filter((name) => name !== undefined));
    });
  }

  hasPrinted(episode: Episode): boolean {
    const { tests, fileKind } = episode;
    const { test } = this;
    if (test && fileKind !== 'log' && fileKind !== 'dump' && tests.length > 0) return tests.includes(test);
    return reachesInto(episode, this.output);
  }

  /** Whether an episode has a record in the few lines above the decisive one, where a command says why it gives up. */
  isJustAbove(episode: Episode): boolean {
    const { file, line } = this.failure;
    if (this.test && episode.fileKind === 'report') return false;
    return reachesInto(episode, [{ file, line: line - LINES_ABOVE, endLine: line }]);
  }

  /** Whether an episode has a record in the failure's own text, in any report. */
  isInText(episode: Episode): boolean {
    if (!reachesInto(episode, this.texts)) return false;
    const { firstLine, endLine } = this.failure;
    const { words, sentence } = episode.stretches[0].complaint;
    return (episode.fileKind !== 'report' && endLine - firstLine < LONGEST_TEXT) || this.says(words ?? sentence);
  }

  /** A message may quote a whole log, which a report keeps on one line. Only what its detail keeps is then its own text. */
  private says(words: string): boolean {
    const { message, detail } = this.failure;
    const squeezed = (text: string) => text.replace(/\s+/g, '');
    return squeezed(clean(`${message} ${detail}`)).includes(squeezed(words).slice(-TELLING_CHARACTERS));
  }
}
