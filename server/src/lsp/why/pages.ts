import { count, unhealthyPage, whyOf, whyPage, type MarkedPage, type MarkedSpan } from '../../facade';
import type { Context } from '../context';
import { markedTextOf } from '../marks';
import { viewAddressOf, viewUri, type ViewAddress } from '../views';

const TITLE = { why: 'Why did this fail', unhealthy: 'Unhealthy objects' };
// The editor wraps.
const LAYOUT = { width: Infinity, most: 5 };

type PageName = keyof typeof TITLE;

/** Read-only pages of plain text, which the client styles and links: log text on them can be nothing but text. */
export function servePages(context: Context): void {
  const { workspace, channel, documents } = context;
  const layOut = async ({ root, params }: ViewAddress<PageName>) => {
    const run = await workspace.add(root).complete();
    const why = whyOf(run, context.baselineOf(run));
    const skipped = run.skipped.length;
    const unread: MarkedPage =
      skipped > 0 ? [[], [{ text: `${count(skipped, 'file')} not read, or not in full: see the Runs view.` }]] : [];
    return {
      run,
      why,
      lines: [...(params === 'why' ? whyPage(run, why, LAYOUT) : unhealthyPage(run, why)), ...unread],
    };
  };

  workspace.addView<PageName>('page', {
    content: async (address) => markedTextOf((await layOut(address)).lines).text,
    placeOf: async (address, line) => (await layOut(address)).lines[line]?.find(({ place }) => place)?.place,
  });
  channel.handle(
    'prowlog/pageMarks',
    async ({ uri }) => markedTextOf((await layOut(viewAddressOf(uri) as ViewAddress<PageName>)).lines).marks,
  );

  channel.handle('prowlog/page', async ({ page, failure = 0, ...params }) => {
    const address = { kind: 'page', root: workspace.require(params).root, params: page };
    const { run, why, lines } = await layOut(address);
    const diagnosis = page === 'why' ? why.diagnoses[failure] : undefined;
    const isItsPlace = ({ place }: MarkedSpan) =>
      place?.file === diagnosis?.failure.file && place?.line === diagnosis?.failure.line;
    const line = failure === 0 ? 0 : lines.findIndex((spans) => spans.some(isItsPlace));
    const evidence = diagnosis?.suspects[0] ?? diagnosis?.failure;
    return {
      page: { uri: viewUri(TITLE[page], address), line: Math.max(0, line) },
      evidence: evidence ? workspace.link(run, evidence) : null,
    };
  });

  workspace.on('change', () => {
    for (const { uri } of documents.all())
      if (viewAddressOf(uri)?.kind === 'page') channel.notify('prowlog/contentChanged', { uri });
  });
}
