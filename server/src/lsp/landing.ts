import { clockTime, shortTime, tellingWordsAt } from '../facade';
import { SLICE_KIND, type Landing, type Link } from '../protocol';
import { viewAddressOf } from './views';
import { recordAt, type Workspace } from './workspace';

/** What must be in view where the user is sent to a line. */
export async function landingAt(workspace: Workspace, link: Link): Promise<Landing> {
  const kind = viewAddressOf(link.uri)?.kind;
  // Other views lay a line out in their own way, with its time first.
  const at = kind === undefined || kind === SLICE_KIND ? await workspace.locate(link) : undefined;
  const record = at && recordAt(at);
  if (!at || !record) return {};
  const { instant } = record;
  const range = tellingWordsAt(at.run, record);
  // The words of a record may lie on a later line of it, but a line further down was chosen for itself.
  const isMeant = range && (at.line === record.line || range.line === at.line);
  const row = (line: number) => link.line + line - at.line;
  return {
    time: instant && (instant.estimate ? `~${shortTime(instant.time)}` : clockTime(instant.time)),
    line: kind === SLICE_KIND ? at.line : undefined,
    words: isMeant ? { ...range, line: row(range.line), endLine: row(range.endLine) } : undefined,
  };
}
