// Cuts a file's tallies where their meaning changes: between tests, and between the fields of a dump.
import type { Condition, Dump } from '../formats/structure';
import { countWhile } from '../group';
import type { FileKind } from '../run/file-kind';
import type { FileRange } from '../run/job-logs';
import { dumpAt } from '../run/objects/object-index';
import { ownershipOf } from '../run/ownership';
import type { Run } from '../run/run';
import type { RunFile } from '../run/run-file';
import { hitAt, type Complaint, type Tally } from '../scan/tallies';
import type { Test } from '../run/tests';
import type { Episode, Stretch } from './episode';

export interface PlacedStretch extends Stretch {
  readonly tally: Tally;
  readonly printer?: Test | undefined;
  readonly dump?: Dump | undefined;
  readonly condition?: Condition | undefined;
}

type Setting = Pick<PlacedStretch, 'printer' | 'dump' | 'condition'>;
const NO_SETTING: Setting = {};

/** Absent where the line tells of no event: source that a test quotes, or a script in a container's arguments. */
function settingAt(run: Run, source: RunFile, kind: FileKind, line: number, isWanted: boolean): Setting | undefined {
  const { dumps = [], nonEvents = [] } = source.scan.structure;
  if (kind === 'manifest' || kind === 'metrics') return isWanted ? NO_SETTING : undefined;
  if (kind !== 'dump') {
    const quoted = nonEvents[countWhile(nonEvents, (range) => range.line <= line) - 1];
    return quoted && line <= quoted.endLine ? undefined : { printer: ownershipOf(run).printerOf(source, line) };
  }
  const dump = dumpAt(dumps, line);
  const holds = (range: { line: number; endLine: number } | undefined) =>
    range && range.line <= line && line <= range.endLine;
  // In a dump that is one line of JSON, every condition spans that line. An unhealthy one is then preferred.
  const around = [...(dump?.conditions ?? []), ...(dump?.events ?? [])].filter(holds);
  const condition = around.find(({ healthy }) => !healthy) ?? around[0];
  return condition || holds(dump?.statusLines) || isWanted ? { dump, condition } : undefined;
}

function stretchesOfTally(
  run: Run,
  source: RunFile,
  kind: FileKind,
  complaint: Complaint,
  tally: Tally,
): PlacedStretch[] {
  const { start, end } = tally;
  if (kind === 'log' && !source.scan.structure.nonEvents?.length) return [{ source, complaint, tally, start, end }];
  // A team's own signature may be meant for any text.
  const isWanted = run.engine.signatures.get(complaint.signature ?? '')?.custom === true;
  const stretches: (Omit<PlacedStretch, 'end'> & { end: number })[] = [];
  for (let index = start; index < end; index++) {
    const setting = settingAt(run, source, kind, hitAt(source.scan.hits, index).line, isWanted);
    const last = stretches.at(-1);
    if (!setting) continue;
    const { printer, dump, condition } = setting;
    if (last?.end === index && last.printer === printer && last.dump === dump && last.condition === condition)
      last.end++;
    else stretches.push({ source, complaint, tally, start: index, end: index + 1, printer, dump, condition });
  }
  return stretches;
}

export function* stretchesIn(run: Run, source: RunFile, kind: FileKind): Generator<PlacedStretch> {
  // In a document, `error:` is only a key.
  const complaints = source.scan.complaints.filter(({ signature }) => signature ?? !source.scan.structure.isDocument);
  for (const complaint of complaints)
    for (const tally of complaint.tallies) yield* stretchesOfTally(run, source, kind, complaint, tally);
}

/** The time of one hit, if it has or can be given one. */
export function timeOfHit(run: Run, source: RunFile, index: number): number | undefined {
  const hit = hitAt(source.scan.hits, index);
  const reader = run.reader(source);
  return hit.hasOwnTime && hit.stamp !== undefined
    ? reader.clock.timeOf(hit.stamp, hit.line)
    : reader.instantOfHit(hit)?.time;
}

export function hasLineIn({ source, start, end }: Stretch, from: number, to: number): boolean {
  const { lines } = source.scan.hits;
  const first = countWhile(lines, (line) => Math.abs(line) < from, start, end);
  return Math.abs((first < end ? lines[first] : undefined) ?? Infinity) <= to;
}

/** Whether an episode has a record in any of the ranges. */
export const reachesInto = ({ sources, stretches }: Episode, ranges: readonly FileRange[]) =>
  ranges.some(({ file, line, endLine }) => {
    const source = sources.find(({ name }) => name === file);
    return source && stretches.some((stretch) => stretch.source === source && hasLineIn(stretch, line, endLine));
  });

export const firstLineOf = ({ source, start }: Stretch) => hitAt(source.scan.hits, start).line;
export const lastLineOf = ({ source, end }: Stretch) => hitAt(source.scan.hits, end - 1).line;
