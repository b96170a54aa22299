// Gives times to clusterctl's logs, which have none or only times of day. docs/clock.md gives the rules.
import { endsOf, hull, type Instant, type Interval } from '../clock/instant';
import type { Placement } from '../log-reader';
import type { Run } from '../run';
import type { RunFile } from '../run-file';
import { callsOf, type Call } from './calls';
import { boundsOf, gapsOf, likelyTimes, type Fact, type Gap } from './bounds';
import { commandOf, transcriptsOf, type Transcript } from './transcript';
import { witnessesOf, type Witness } from './witnesses';

export function placementOf(run: Run, file: RunFile): Placement | undefined {
  const command = commandOf(file);
  if (!command || callsOf(run).length === 0) return undefined;
  const transcripts = transcriptsOf(file, command);
  const matches = transcripts.map((transcript) => ({ transcript, calls: callsBehind(run, transcript, transcripts) }));
  if (file.scan.timedRecords > 0) return datedBy(run, matches.flatMap(({ calls }) => calls)[0]);
  const instants = new Map(matches.flatMap(({ transcript, calls }) => estimate(run, transcript, calls)));
  return instants.size > 0 ? { instants } : undefined;
}

/** One process wrote the step and the log, so they share a zone. */
function datedBy(run: Run, call: Call | undefined): Placement | undefined {
  if (!call) return undefined;
  const { zone, isYearGuessed } = run.clock.of(call.file).calibration;
  const { report } = call.file.scan.structure;
  // Only printed test output has times in the tests' zone. Ginkgo's JSON and `ginkgo-log.txt` give instants, and no
  // zone to borrow.
  const hasWallClock = report !== undefined && report.kind !== 'ginkgo-json';
  return { calibration: { reference: call.window.from, isYearGuessed, ...(hasWallClock && { zone }) } };
}

/** The call that printed a transcript or, where the run does not tell, every one that may have. */
function callsBehind(run: Run, transcript: Transcript, all: readonly Transcript[]): Call[] {
  const { command, direction, cluster } = transcript;
  const name = command === 'move' ? transcript.namespace : direction === 'back' ? cluster : undefined;
  const possible = callsOf(run).filter(
    (call) => call.command === command && (direction ?? call.direction) === (call.direction ?? direction),
  );
  const named = possible.filter(
    (call) => name === undefined || (call.namespace ? call.namespace === name : call.names.includes(name)),
  );
  const calls =
    named.length > 0 ? named : possible.filter(({ namespace }) => namespace === undefined && command === 'move');
  const siblings = all.filter((other) => command !== 'move' || other.namespace === transcript.namespace);
  // With more transcripts than calls, the first are left from earlier runs in the same folder.
  const position = siblings.indexOf(transcript) + calls.length - siblings.length;
  if (position < 0) return [];
  const candidates = calls.slice(Math.min(position, siblings.indexOf(transcript)), position + 1);
  const gaps = gapsOf(transcript.entries);
  const longEnough = candidates.filter(({ window }) => boundsOf(window, gaps, []));
  return longEnough.length > 0 ? longEnough : candidates;
}

function estimate(run: Run, transcript: Transcript, calls: readonly Call[]): [number, Instant][] {
  const [call, rival] = calls;
  const window = hull(calls.flatMap((each) => endsOf(each.window)));
  if (!call || !window) return [];
  const { entries } = transcript;
  const witnesses = rival || transcript.command !== 'move' ? [] : witnessesOf(run, transcript, window);
  const { gaps, bounds, facts, sources } = narrowed(window, gapsOf(entries), witnesses);
  // The last line is put at the window's end only if the command ran until then. Otherwise a long wait may lie between.
  const ending = call.fillsWindow && !rival ? [{ index: entries.length - 1, likely: window.to }] : [];
  const times = likelyTimes(bounds, gaps, [...facts, ...ending]);
  const opening = rival ? `${call.source}, which ran ${calls.length} times` : call.source;
  const from = new Intl.ListFormat('en-GB').format([opening, ...sources]);
  return entries.flatMap(({ line, lineCount }, index) => {
    const { from: earliest, to: latest } = bounds[index] ?? window;
    const instant = { time: times[index] ?? earliest, estimate: { earliest, latest, from } };
    return Array.from({ length: lineCount }, (_, offset): [number, Instant] => [line + offset, instant]);
  });
}

/** Takes each kind of evidence in turn, and leaves out any that contradicts what came before. */
function narrowed(window: Interval, scheduled: readonly Gap[], witnesses: readonly Witness[]) {
  const isOnSchedule = boundsOf(window, scheduled, []) !== undefined;
  const gaps = isOnSchedule ? scheduled : scheduled.map((gap) => ({ ...gap, least: 0, most: Infinity }));
  const sources = new Set(gaps.some(({ least }) => least > 0) ? ["clusterctl's retry spacing"] : []);
  let facts: Fact[] = [];
  let bounds = boundsOf(window, gaps, facts) ?? [];
  for (const witness of witnesses) {
    const tighter = witness.facts.length > 0 && boundsOf(window, gaps, [...facts, ...witness.facts]);
    if (!tighter) continue;
    [facts, bounds] = [[...facts, ...witness.facts], tighter];
    sources.add(witness.source);
  }
  return { gaps, bounds, facts, sources };
}
