import { count, groupBy, type RunFile } from '../../facade';
import { Citer, filesMatching } from '../cite';
import { section, type Row } from '../reply';
import { defineTool, optionalText } from '../tool';

const MOST_FILES = 40;
const MOST_FOLDERS = 60;

export const files = defineTool({
  name: 'files',
  title: "List a CI run's files",
  description:
    "Lists the run's files, each with its length and the times that it covers, and those that could not be read. " +
    'Where there are many, it lists their folders.',
  input: { files: optionalText('Only the files whose paths hold all of these words, such as "manager.log capd".') },
  async answer({ run: location, files: parts }, host) {
    const run = await host.open(location);
    const citer = new Citer(run);
    const found = parts === undefined ? run.files : filesMatching(run, parts);
    const fileRow =
      (file: RunFile): Row =>
      () =>
        citer.file(file);
    const folders = found.length > MOST_FILES ? foldersOf(found) : undefined;
    const listed = folders
      ? [...folders].map(([folder, [first, ...rest]]) =>
          rest.length === 0
            ? fileRow(first)
            : `${citer.words(folder, undefined, 500)}/ (${count(rest.length + 1, 'file')})`,
        )
      : found.map(fileRow);
    const unread = run.skipped.map(
      ({ file, reason }) =>
        () =>
          `- ${citer.words(file)}: ${citer.words(reason)}`,
    );
    return {
      rows: [
        `${count(found.length, 'file')} of ${run.files.length}`,
        ...listed,
        ...section('Not read, or not in full', unread),
      ],
      notes: [folders && 'To look inside a folder, give words of its path as files.'],
    };
  },
});

/** The deepest folders of which there are few enough to list. */
function foldersOf(found: readonly RunFile[]) {
  const atDepth = (depth: number) => groupBy(found, ({ name }) => name.split('/', depth).join('/'));
  let depth = 1;
  while (atDepth(depth).size < found.length && (atDepth(depth).size === 1 || atDepth(depth + 1).size <= MOST_FOLDERS))
    depth++;
  return atDepth(depth);
}
