// The last words of programs that ended.
import { isError } from '../formats/headers/header';
import { SECOND } from '../formats/stamp';
import { perRunInTurns, type Run } from '../run/run';
import type { RunFile } from '../run/run-file';
import { hitAt } from '../scan/tallies';
import { flatMapping, type Work } from '../turns';
import { hasTag, type Episode, type Stretch } from './episode';
import { episodesByFileOf } from './episodes';
import type { Program } from './programs';
import { firstLineOf, lastLineOf, timeOfHit } from './stretches';

const LAST_MOMENTS = 5 * SECOND;
const LAST_LINES = 12;
// systemd reports a service's exit within this many lines of the service's last.
const LINES_TO_EXIT = 3;
const CAUGHT = /Observed a panic|panic serving|panic'd on|Reconciler error.*\[recovered\]/;
const TOLD_TO_STOP = /shutting down|shutdown|SIGTERM|received (?:a )?(?:termination )?signal|context canceled/i;

const severityOf = ({ stretches }: Episode) => stretches[0].complaint.severity;
const isSerious = (episode: Episode) =>
  episode.signature ? episode.signature.role !== 'noise' : isError(severityOf(episode));
const reportsExit = ({ signature }: Episode) => hasTag(signature, 'container-ended');

/** The episodes that mostly come just above systemd's report of an exit, such as `Main process exited`. */
function* followedByExit(episodes: readonly Episode[], file: RunFile): Work<Episode[]> {
  const inFile = ({ stretches }: Episode) => stretches.filter(({ source }) => source === file);
  // When the kubelet logs that a Pod ended, as in an eviction, the kubelet itself has not exited.
  const isOfPod = ({ about, mentions }: Episode) => about.length > 0 || mentions.some((name) => name.includes('/'));
  const exits = episodes.filter((each) => reportsExit(each) && !isOfPod(each)).flatMap(inFile);
  if (exits.length === 0) return [];
  const isAboveExit = new Uint8Array(file.scan.lineCount + 1);
  for (const { start, end } of exits) {
    for (let at = start; at < end; at++) {
      const { line } = hitAt(file.scan.hits, at);
      isAboveExit.fill(1, Math.max(0, line - LINES_TO_EXIT), line);
    }
  }
  const isFollowed = (stretch: Stretch) => isAboveExit[firstLineOf(stretch)] && isAboveExit[lastLineOf(stretch)];
  return yield* flatMapping(episodes, (episode) =>
    !reportsExit(episode) && isSerious(episode) && inFile(episode).every(isFollowed) ? [episode] : [],
  );
}

export const fatalOf = perRunInTurns(function* (run) {
  const fatal = new Set<Episode>();
  for (const [file, episodes] of yield* episodesByFileOf.work(run)) {
    for (const episode of yield* followedByExit(episodes, file)) fatal.add(episode);
    yield;
  }
  return fatal;
});

/** Whether its program exited on it, as its words, its level or the lines after it show. */
export function isFatal(run: Run, episode: Episode): boolean {
  const { signature, stretches } = episode;
  // A panic whose error another signature knows is still a panic, unless it was caught.
  const { context, sentence } = stretches[0].complaint;
  const matched = [signature, ...(CAUGHT.test(sentence) ? [] : context).map((id) => run.engine.signatures.get(id))];
  return (
    matched.some((each) => hasTag(each, 'ends-program')) || severityOf(episode) === 'fatal' || fatalOf(run).has(episode)
  );
}

/** Whether a log, up to a line or else to its end, ends as that of a program that was asked to stop. */
export function endsInOrder(run: Run, file: RunFile, lastLine = file.scan.lineCount): boolean {
  const from = Math.max(1, lastLine - LAST_LINES + 1);
  return run
    .reader(file)
    .rawLines(from, lastLine - from + 1)
    .some((line) => TOLD_TO_STOP.test(line.slice(0, 400)));
}

/** The error on which one log ends. A stack or a usage text may follow it, but nothing else for long. */
function lastWordsIn(run: Run, file: RunFile): Episode | undefined {
  const end = run.reader(file).span?.to;
  const atEnd = (episodesByFileOf(run).get(file) ?? []).filter(isSerious).flatMap((episode) => {
    const last = episode.stretches
      .filter(({ source }) => source === file)
      .reduce((a, b) => (lastLineOf(b) > lastLineOf(a) ? b : a));
    const isLate = end === undefined || (timeOfHit(run, file, last.end - 1) ?? end) >= end - LAST_MOMENTS;
    return isLate ? [{ episode, line: lastLineOf(last) }] : [];
  });
  atEnd.sort((a, b) => b.line - a.line);
  const fatal = atEnd.find(({ episode }) => isFatal(run, episode));
  const [last] = atEnd;
  if (fatal || !last || endsInOrder(run, file)) return fatal?.episode;
  const isNearEnd = last.line > file.scan.lineCount - LAST_LINES || file.scan.timedRecords === 0 || last.line === 1;
  return isNearEnd ? last.episode : undefined;
}

/** What a program that is known to have exited said last, in any of its runs. */
export const lastWordsOf = (run: Run, { files }: Program): Episode[] =>
  files.flatMap((file) => lastWordsIn(run, file) ?? []);
