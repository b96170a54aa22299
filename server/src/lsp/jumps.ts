import {
  distanceInWords,
  instantInWords,
  labelOf,
  neighboursAt,
  oneLine,
  UserError,
  wordsOf,
  type Instant,
  type LogRecord,
  type Run,
} from '../facade';
import type { JumpList } from '../protocol';
import type { Feature } from './context';
import { viewAddressOf } from './views';
import { recordAt, type Workspace } from './workspace';

export const serveJumps: Feature = ({ channel, workspace }) => {
  channel.handle('prowlog/jump', async (link) => {
    const at = await workspace.locate(link);
    if (!at) throw new UserError('This line is not part of a run.');
    const origin = recordAt(at);
    if (!origin?.instant) throw new UserError('This line has no time, and nothing around it gives one.');
    return jumpListOf(workspace, at.run, origin.instant, origin);
  });
  channel.handle('prowlog/words', async (link) => {
    // Other views lay a line out in their own way.
    const at = (viewAddressOf(link.uri)?.kind ?? 'slice') === 'slice' ? await workspace.locate(link) : undefined;
    const range = at && wordsOf(at.run, at);
    return range && range.line === at.line
      ? { start: range.column, end: range.endLine === at.line ? range.endColumn : range.column }
      : null;
  });
  channel.handle('prowlog/linkTo', async (place) => {
    const followed = workspace.add(place.root);
    const early = await followed.withFile(place.file);
    return workspace.link(early.file(place.file) ? early : await followed.complete(), place);
  });
  return {};
};

export function jumpListOf(workspace: Workspace, run: Run, instant: Instant, origin?: LogRecord): JumpList {
  const targets = neighboursAt(run, instant, origin).map((neighbour) => ({
    link: workspace.link(run, neighbour.record),
    file: neighbour.record.file,
    label: oneLine(labelOf(neighbour.record.file)),
    distance: distanceInWords(neighbour),
    text: oneLine(neighbour.record.message),
    covers: neighbour.covers,
    estimated: neighbour.record.instant?.estimate !== undefined,
  }));
  return {
    time: instantInWords(instant) + (instant.of && !instant.estimate ? `, the time of ${instant.of},` : ''),
    targets,
  };
}
