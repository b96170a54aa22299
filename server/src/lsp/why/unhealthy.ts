import { count, inTurns, perRunInTurns, unhealthyPage, whyOf, type MarkedPage } from '../../facade';
import type { Context } from '../context';
import { markedTextOf } from '../marks';
import { viewAddressOf, viewUri, type ViewAddress } from '../views';

/** It is asked for again at every hover. A passing run to compare with changes nothing in it. */
const pageOf = perRunInTurns(function* (run) {
  const skipped = run.skipped.length;
  const unread: MarkedPage =
    skipped > 0 ? [[], [{ text: `${count(skipped, 'file')} not read, or not in full: see the Runs view.` }]] : [];
  const lines = [...(yield* unhealthyPage(run, whyOf(run))), ...unread];
  yield;
  return { lines, ...markedTextOf(lines) };
});

/** A read-only page of plain text, which the client styles and links: log text in it can be nothing but text. */
export function serveUnhealthy({ workspace, channel, documents }: Context): void {
  const layOut = async ({ root }: ViewAddress) => inTurns(pageOf.work(await workspace.add(root).complete()));

  workspace.addView('page', {
    content: async (address) => (await layOut(address)).text,
    placeOf: async (address, line) => (await layOut(address)).lines[line]?.find(({ place }) => place)?.place,
  });
  channel.handle('prowlog/pageMarks', async ({ uri }) => {
    const address = viewAddressOf(uri);
    return address ? (await layOut(address)).marks : [];
  });
  channel.handle('prowlog/unhealthy', (params) =>
    viewUri('Unhealthy objects', { kind: 'page', root: workspace.require(params).root, params: null }),
  );

  workspace.on('change', () => {
    for (const { uri } of documents.all()) {
      // A document outlives its tab, and asking for it again would bring a closed run back.
      const isShown = viewAddressOf(uri)?.kind === 'page' && workspace.knownOwnerOf(uri);
      if (isShown) channel.notify('prowlog/contentChanged', { uri });
    }
  });
}
