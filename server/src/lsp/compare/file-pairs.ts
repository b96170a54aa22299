import { basename } from 'node:path';
import {
  counterpartOf,
  labelOf,
  lineOfNormalised,
  normalisedText,
  oneLine,
  UserError,
  type Run,
  type RunFile,
} from '../../facade';
import type { FilePair } from '../../protocol';
import type { Context } from '../context';
import { viewAddressOf, viewUri, type ViewAddress } from '../views';
import type { Baselines } from './baselines';

/** Both sides belong to the red run, so that looking at the green one does not make it the active run. */
type Address = ViewAddress<{ readonly from: string; readonly file: string }>;

const MOST_PAIRS = 5000;

/** Pairs files by role, and serves their normalised text. */
export function serveFilePairs({ channel, documents, workspace }: Context, baselines: Baselines): void {
  const open = async ({ params }: Address) => {
    const run = await workspace.add(params.from).complete();
    const file = run.file(params.file);
    if (!file) throw new UserError(`${params.file} is no longer in its run.`);
    return { run, file };
  };
  /** The versions of files that the editor has been given. */
  const shown = new WeakSet<RunFile>();
  workspace.on('change', () => {
    for (const { uri } of documents.all()) {
      const address = viewAddressOf(uri);
      if (address?.kind !== 'normalised') continue;
      const { from, file: name } = (address as Address).params;
      const file = workspace.all.find(({ root }) => root === from)?.current?.file(name);
      if (file && !shown.has(file)) channel.notify('prowlog/contentChanged', { uri });
    }
  });
  workspace.addView<Address['params']>('normalised', {
    async content(address, _uri, signal) {
      const { run, file } = await open(address);
      shown.add(file);
      return normalisedText(run, file, signal);
    },
    async placeOf(address, line) {
      const { run, file } = await open(address);
      return run.root === address.root ? { file: file.name, line: lineOfNormalised(file, line) } : undefined;
    },
  });

  channel.handle('prowlog/filePairs', async ({ uri, line }) => {
    const followed = workspace.require({ uri });
    const baseline = baselines.greenOf(followed);
    if (!baseline) throw new UserError('Compare this run with a passing run first.');
    const [red, green] = await Promise.all([followed.complete(), baseline.complete()]);
    const at = uri === undefined || line === undefined ? undefined : await workspace.locate({ uri, line });
    if (!at) {
      const isDocument = (file: Run['files'][number]) => Number(file.scan.structure.isDocument === true);
      const logsFirst = red.files.toSorted((a, b) => isDocument(a) - isDocument(b)).slice(0, MOST_PAIRS);
      return logsFirst.flatMap(({ name }) => pairOf(red, name, green));
    }
    const pair = pairOf(red, at.file, green);
    if (pair.length === 0)
      throw new UserError(`${green.name} has no file that plays the part of ${basename(at.file)}.`);
    return pair;
  });
}

function pairOf(red: Run, file: string, green: Run): FilePair[] {
  const other = counterpartOf(red, file, green);
  const uriOf = ({ root: from }: Run, name: string) =>
    viewUri(name, { kind: 'normalised', root: red.root, params: { from, file: name } });
  return other
    ? [
        {
          file: oneLine(file, 400),
          label: oneLine(labelOf(file)),
          red: uriOf(red, file),
          green: uriOf(green, other.name),
        },
      ]
    : [];
}
