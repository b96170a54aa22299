import * as z from 'zod/mini';
import {
  count,
  cutAround,
  groupBy,
  mergedLogsOf,
  oneLine,
  searchStep,
  Turn,
  UserError,
  withoutVariables,
  type Place,
  type Run,
  type RunFile,
} from '../../facade';
import { Citer, filesMatching, LONGEST_EXCERPT } from '../cite';
import { unreadNote } from '../reply';
import { defineTool, described, optionalText } from '../tool';

/** So that one talkative file does not fill the answer. */
const MOST_IN_EACH_FILE = 3;
const MOST_READ_IN_EACH_FILE = 2000;

export const search = defineTool({
  name: 'search',
  title: "Search a CI run's files",
  description:
    "Finds literal text, in any case, in all of the run's files, compressed ones too. Of lines that differ only in " +
    `times and IDs it shows the first, and at most ${MOST_IN_EACH_FILE} for each file. Narrow it to one file to get every line.`,
  input: {
    text: described(z.string().check(z.minLength(1)), 'Literal text within one line. It is not a regular expression.'),
    files: optionalText('Only the files whose paths hold all of these words, such as "kubelet md-0".'),
  },
  async answer({ run: location, text, files: parts }, host) {
    const run = await host.open(location);
    const files = parts === undefined ? run.files : filesMatching(run, parts);
    if (files.length === 0) throw new UserError('No path holds those words. The files tool lists the paths.');
    if (/[\r\n]/.test(text)) throw new UserError('The text must lie within one line.');
    const [citer, [only]] = [new Citer(run), files];
    const rows =
      only && files.length === 1
        ? everyHit(citer, only, text, host.signal)
        : hitsByFile(citer, inOrderOfUse(run, files), text, host.signal);
    return {
      rows: orElse(rows, `No line holds that text, in ${count(files.length, 'file')}.`),
      notes: [unreadNote(run)],
    };
  },
});

/** The nearer to the top of the run, the likelier a file is to be the one that a person would open, and no copy. */
function inOrderOfUse(run: Run, files: readonly RunFile[]): RunFile[] {
  const logs = new Set(mergedLogsOf(run).map(({ file }) => file));
  const depthOf = (file: RunFile) => file.name.split('/').length + (logs.has(file) ? 0 : 1);
  return files.toSorted((a, b) => depthOf(a) - depthOf(b));
}

async function* hitsIn(run: Run, file: RunFile, text: string, signal: AbortSignal | undefined) {
  for (let from: number | null = 1; from !== null;) {
    const step = await searchStep(run, file, { text, from, most: 200 }, signal);
    yield* step.hits;
    from = step.next;
  }
}

/** A hit as it may be shown. One inside a secret is none, since it would let the secret be guessed piece by piece. */
function excerptOf(citer: Citer, place: Place, text: string): string | undefined {
  const [line, wanted] = [oneLine(citer.lines(place, text)[0] ?? '', Infinity), oneLine(text, Infinity)];
  const at = line.toLowerCase().indexOf(wanted.toLowerCase());
  return at < 0 ? undefined : cutAround(line, line.slice(at, at + wanted.length), LONGEST_EXCERPT);
}

async function* everyHit(citer: Citer, file: RunFile, text: string, signal?: AbortSignal): AsyncIterable<string> {
  let isFirst = true;
  for await (const { line } of hitsIn(citer.run, file, text, signal)) {
    const excerpt = excerptOf(citer, { file: file.name, line }, text);
    if (excerpt === undefined) continue;
    yield `${isFirst ? `${citer.place({ file: file.name, line })}\n` : ''}  ${line}: ${excerpt}`;
    isFirst = false;
  }
}

/** One row for each file. Which files have a line tells much, so one that was shown before is named again. */
async function* hitsByFile(
  citer: Citer,
  files: readonly RunFile[],
  text: string,
  signal?: AbortSignal,
): AsyncIterable<string> {
  const shownBefore = new Set<string>();
  const turn = new Turn();
  for (const file of files) {
    await turn.giveWay(signal);
    const hits = [];
    for await (const hit of hitsIn(citer.run, file, text, signal)) if (hits.push(hit) >= MOST_READ_IN_EACH_FILE) break;
    const rows: string[] = [];
    for (const [shape, [{ line }, ...repeats]] of groupBy(hits, ({ excerpt }) => withoutVariables(excerpt))) {
      await turn.giveWay(signal);
      const place = { file: file.name, line };
      const excerpt = excerptOf(citer, place, text);
      if (excerpt === undefined) continue;
      if (rows.length === 0) rows.push(citer.place(place));
      if (rows.length > MOST_IN_EACH_FILE) {
        rows.push(`  and others, from line ${line}`);
        break;
      }
      const least = hits.length >= MOST_READ_IN_EACH_FILE ? 'at least ' : '';
      const more =
        repeats.length > 0 ? ` (${least}${repeats.length} more like it, to line ${repeats.at(-1)?.line})` : '';
      rows.push(`  ${line}${more}: ${shownBefore.has(shape) ? 'like a line in an earlier file' : excerpt}`);
      shownBefore.add(shape);
    }
    if (rows.length > 0) yield rows.join('\n');
  }
}

async function* orElse(rows: AsyncIterable<string>, nothing: string): AsyncIterable<string> {
  let isEmpty = true;
  for await (const row of rows) {
    isEmpty = false;
    yield row;
  }
  if (isEmpty) yield nothing;
}
