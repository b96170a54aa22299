import { compareRuns, comparisonPage, findPassingRun, isUrl, nameOfRun, UserError, type Run } from '../../facade';
import type { MarkedText } from '../../protocol';
import type { Context } from '../context';
import type { FollowedRun } from '../followed-run';
import { LAYOUT, markedTextOf } from '../marks';
import { viewAddressOf, viewUri, type ViewAddress } from '../views';
import type { Baselines } from './baselines';

/** The path of the passing run, and what is in doubt about its choice. It is all that a reload leaves. */
type Address = ViewAddress<{ readonly green: string; readonly notes?: readonly string[] }>;

/** A comparison, with the snapshots of the two runs that it was made from. */
interface Written {
  readonly red: Run;
  readonly green: Run;
  readonly page: MarkedText;
}

/** Chooses baselines, and writes the comparison's document. */
export function serveComparison({ channel, documents, workspace }: Context, baselines: Baselines): void {
  /** What the editor was last given, by address. Links come from this, so they always fit the text. */
  const given = new Map<string, Written>();
  const keyOf = (address: Address) => JSON.stringify(address);

  const write = async (address: Address, signal?: AbortSignal): Promise<Written> => {
    const { root, params } = address;
    const [red, green] = await Promise.all([workspace.add(root).complete(), workspace.add(params.green).complete()]);
    const known = given.get(keyOf(address));
    if (known?.red === red && known.green === green) return known;
    const comparison = await compareRuns(red, green, { notes: params.notes, signal });
    const written = { red, green, page: markedTextOf(comparisonPage(comparison, LAYOUT)) };
    given.set(keyOf(address), written);
    return written;
  };
  const marksOf = async (address: Address, signal?: AbortSignal) =>
    (given.get(keyOf(address)) ?? (await write(address, signal))).page.marks;

  const openGreen = async (red: FollowedRun, location: string, signal: AbortSignal) => {
    const { source } = workspace.prowlog.options;
    const known = workspace.all;
    const green = workspace.add(source && isUrl(location) ? await source.fetch(location, 'useful', signal) : location);
    if (green === red) throw new UserError('That is the same run. Choose one that passed.');
    try {
      void green.refresh();
      if ((await green.complete()).files.length === 0) throw new UserError(`${green.root}: nothing could be read.`);
      signal.throwIfAborted();
      return green;
    } catch (error) {
      if (!known.includes(green)) workspace.remove(green);
      throw error;
    }
  };

  channel.handle('prowlog/compare', async (params, signal) => {
    const red = workspace.require(params);
    const { location, notes } =
      params.green === undefined
        ? await findPassingRun(await red.complete(), workspace.prowlog.options.source, signal)
        : { location: params.green, notes: [] };
    const green = await openGreen(red, location, signal);
    const address: Address = { kind: 'comparison', root: red.root, params: { green: green.root, notes } };
    const written = await write(address, signal);
    baselines.set(red, green);
    const uri = viewUri(`${nameOfRun(written.red).short} against ${nameOfRun(written.green).short}`, address);
    channel.notify('prowlog/contentChanged', { uri });
    return uri;
  });
  channel.handle('prowlog/comparisonMarks', ({ uri }, signal) => marksOf(viewAddressOf(uri) as Address, signal));
  workspace.addView<Address['params']>('comparison', {
    async content(address, _uri, signal) {
      const { page } = await write(address, signal);
      baselines.restore(workspace.add(address.root), workspace.add(address.params.green));
      return page.text;
    },
    async placeOf(address, line) {
      const marks = await marksOf(address);
      // A message's place is printed under it.
      const isMessage = marks.some((mark) => mark.line === line && mark.look === 'log');
      const { place } = marks.find((mark) => mark.place && (isMessage ? mark.line > line : mark.line === line)) ?? {};
      return place?.root === address.root ? place : undefined;
    },
  });

  const openAddresses = () =>
    documents.all().flatMap(({ uri }) => {
      const address = viewAddressOf(uri);
      return address?.kind === 'comparison' ? [{ uri, address: address as Address }] : [];
    });
  workspace.on('change', () => {
    for (const { uri, address } of openAddresses()) {
      const written = given.get(keyOf(address));
      const [red, green] = [address.root, address.params.green].map(
        (root) => workspace.all.find((run) => run.root === root)?.current,
      );
      // A run that was closed stays closed, and one that is being read will change again.
      if (red?.pending.files !== 0 || green?.pending.files !== 0) continue;
      if (written && (written.red !== red || written.green !== green))
        channel.notify('prowlog/contentChanged', { uri });
    }
  });
  documents.onDidClose(({ document }) => {
    const address = viewAddressOf(document.uri);
    if (address?.kind === 'comparison') given.delete(keyOf(address as Address));
  });
}
