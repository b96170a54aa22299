import * as z from 'zod/mini';
import { mergedLogsOf, searchStep, UserError, withoutVariables, type Run, type RunFile } from '../../facade';
import { Citer, filesMatching } from '../cite';
import { unreadNote, type Row } from '../reply';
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
    return { rows: hitRows(new Citer(run), inOrderOfUse(run, files), text, host.signal), notes: [unreadNote(run)] };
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

async function* hitRows(
  citer: Citer,
  files: readonly RunFile[],
  text: string,
  signal: AbortSignal | undefined,
): AsyncIterable<Row> {
  const isOneFile = files.length === 1;
  const wanted = text.toLowerCase().replace(/\s+/g, ' ').trim();
  const shapes = new Set<string>();
  let isFound = false;
  for (const file of files) {
    let [shown, read] = [0, 0];
    for await (const hit of hitsIn(citer.run, file, text, signal)) {
      const shape = withoutVariables(hit.excerpt);
      const isTooMany = !isOneFile && (shown >= MOST_IN_EACH_FILE || ++read > MOST_READ_IN_EACH_FILE);
      if (!isOneFile && !isTooMany && shapes.has(shape)) continue;
      const place = { file: file.name, line: hit.line };
      const [line = ''] = citer.lines(place);
      // A hit inside a secret would let the secret be guessed piece by piece.
      const at = line.replace(/\s+/g, ' ').toLowerCase().indexOf(wanted);
      if (at < 0) continue;
      if (isTooMany) {
        yield shown > 0 ? `  and more, from line ${hit.line}` : `${citer.place(place)} and more`;
        break;
      }
      shapes.add(shape);
      isFound = true;
      const excerpt = citer.excerpt(place, line.replace(/\s+/g, ' ').slice(at, at + wanted.length));
      yield `${shown++ === 0 ? citer.place(place) : `  line ${hit.line}`}\n    ${excerpt}`;
    }
  }
  if (!isFound) yield `No line holds that text, in ${files.length === 1 ? 'that file' : `${files.length} files`}.`;
}
