import {
  distanceInWords,
  instantInWords,
  inTurns,
  labelOf,
  mapping,
  neighboursAt,
  oneLine,
  sentenceOfRecord,
  UserError,
  type Instant,
  type LogRecord,
  type Run,
  type Work,
} from '../facade';
import type { JumpList } from '../protocol';
import type { Feature } from './context';
import { landingAt } from './landing';
import { recordAt, type Workspace } from './workspace';

// Reading more logs than this is felt, so a screenful comes first.
const MANY_LOGS = 150;
const FIRST_TARGETS = 10;

export const serveJumps: Feature = ({ channel, workspace }) => {
  channel.handle('prowlog/jump', async ({ isBrief, ...link }) => {
    const at = await workspace.locate(link);
    if (!at) throw new UserError('This line is not part of a run.');
    const origin = recordAt(at);
    if (!origin?.instant) throw new UserError('This line has no time, and nothing around it gives one.');
    const most = isBrief && at.run.logs.length > MANY_LOGS ? FIRST_TARGETS : Infinity;
    return inTurns(jumpListOf(workspace, at.run, origin.instant, origin, most));
  });
  channel.handle('prowlog/landing', (link) => landingAt(workspace, link));
  channel.handle('prowlog/linkTo', async (place) => {
    const followed = workspace.add(place.root);
    const early = await followed.withFile(place.file);
    return workspace.link(early.file(place.file) ? early : await followed.complete(), place);
  });
  return {};
};

/** A machine's name often begins with its cluster's, and saying both leaves no room for the distance. */
const withoutRepetition = (label: string) => label.replace(/ · ((\S+)-\S+) · \2$/, ' · $1');

export function* jumpListOf(
  workspace: Workspace,
  run: Run,
  instant: Instant,
  origin?: LogRecord,
  most = Infinity,
): Work<JumpList> {
  const targets = yield* mapping(yield* neighboursAt.work(run, instant, origin, most), (neighbour) => ({
    link: workspace.link(run, neighbour.record),
    file: neighbour.record.file,
    label: oneLine(withoutRepetition(labelOf(neighbour.record.file))),
    distance: distanceInWords(neighbour),
    text: oneLine(sentenceOfRecord(neighbour.record)),
    covers: neighbour.covers,
    estimated: neighbour.record.instant?.estimate !== undefined,
  }));
  return {
    time: instantInWords(instant) + (instant.of && !instant.estimate ? `, the time of ${instant.of},` : ''),
    targets,
    hasMore: targets.length === most,
  };
}
