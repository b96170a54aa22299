import { clockTime, oneLine, placeOfWords, shortTime, tellingWordsOf } from '../facade';
import { SLICE_KIND, TIMELINE_KIND, type Landing, type Link } from '../protocol';
import { viewAddressOf } from './views';
import { recordAt, type Workspace } from './workspace';

/** A longer record holds many things, so its own point need not be the one that was meant. */
const LONGEST_RECORD = 4000;

/** What must be in view where the user is sent to a line. */
export async function landingAt(workspace: Workspace, link: Link): Promise<Landing> {
  const kind = viewAddressOf(link.uri)?.kind;
  // Other views begin a line with its time and its point.
  const at =
    kind === undefined || kind === SLICE_KIND || kind === TIMELINE_KIND ? await workspace.locate(link) : undefined;
  const record = at && recordAt(at);
  if (!at || !record) return {};
  const words = record.text.length > LONGEST_RECORD && link.words ? link.words : tellingWordsOf(at.run, record);
  if (kind === TIMELINE_KIND) return { words: oneLine(words) };
  const range = placeOfWords(at.run, record, words);
  // A link to a record's first line marks its telling words, even on a later line. A link to a later line marks them
  // only if they are on that line.
  const isMeant = range && (at.line === record.line || range.line === at.line);
  const row = (line: number) => link.line + line - at.line;
  const { instant } = record;
  return {
    time: instant && (instant.estimate ? `~${shortTime(instant.time)}` : clockTime(instant.time)),
    line: kind === SLICE_KIND ? at.line : undefined,
    ...(isMeant && { words: oneLine(words), range: { ...range, line: row(range.line), endLine: row(range.endLine) } }),
  };
}
