import { compareRuns, comparisonPage, findPassingRun, isUrl, UserError, type Run } from '../../facade';
import type { MarkedText } from '../../protocol';
import type { Context } from '../context';
import type { FollowedRun } from '../followed-run';
import { viewAddressOf, viewUri, type ViewAddress } from '../views';
import type { Baselines } from './baselines';
import { markedTextOf, LAYOUT } from '../marks';

/** The path of the passing run. */
type Address = ViewAddress<{ readonly green: string }>;

/** Chooses baselines, and writes the comparison's document. */
export function serveComparison({ channel, workspace }: Context, baselines: Baselines): void {
  const pages = new WeakMap<Run, WeakMap<Run, MarkedText>>();
  const pageAt = async ({ root, params }: Address, signal?: AbortSignal) => {
    const [red, green] = await Promise.all([workspace.add(root).complete(), workspace.add(params.green).complete()]);
    const ofRed = pages.get(red) ?? new WeakMap<Run, MarkedText>();
    const page = ofRed.get(green) ?? markedTextOf(comparisonPage(await compareRuns(red, green, signal), LAYOUT));
    pages.set(red, ofRed.set(green, page));
    return page;
  };

  const openGreen = async (red: FollowedRun, given: string | undefined, signal: AbortSignal) => {
    const { source } = workspace.prowlog.options;
    const location = given ?? (await findPassingRun(await red.complete(), source, signal));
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
    const green = await openGreen(red, params.green, signal);
    const address: Address = { kind: 'comparison', root: red.root, params: { green: green.root } };
    await pageAt(address, signal);
    baselines.set(red, green);
    const uri = viewUri(`${workspace.summaryOf(red).name} against ${workspace.summaryOf(green).name}`, address);
    channel.notify('prowlog/contentChanged', { uri });
    return uri;
  });
  channel.handle(
    'prowlog/comparisonMarks',
    async ({ uri }, signal) => (await pageAt(viewAddressOf(uri) as Address, signal)).marks,
  );
  workspace.addView<Address['params']>('comparison', {
    content: async (address, _uri, signal) => (await pageAt(address, signal)).text,
    async placeOf(address, line) {
      const { marks } = await pageAt(address);
      // A message's place is printed under it.
      const isMessage = marks.some((mark) => mark.line === line && mark.look === 'log');
      const { place } = marks.find((mark) => mark.place && (isMessage ? mark.line > line : mark.line === line)) ?? {};
      return place?.root === address.root ? place : undefined;
    },
  });
}
