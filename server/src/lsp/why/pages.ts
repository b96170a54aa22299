import { posix } from 'node:path';
import {
  count,
  labelOf,
  oneLine,
  unhealthyText,
  whyOf,
  whyText,
  type Place,
  type Run,
  type Span,
  type TextLine,
} from '../../facade';
import type { PageSpan } from '../../protocol';
import type { Context } from '../context';
import { viewAddressOf, viewUri, type ViewAddress } from '../views';

const TITLE = { why: 'Why did this fail', unhealthy: 'Unhealthy objects' };
// The editor wraps.
const LAYOUT = { width: 4000, mostSuspects: 5 };

type PageName = keyof typeof TITLE;

const isPlace = (span: Span) => typeof span !== 'string' && 'file' in span;

function placeLabel(run: Run, { file, line }: Place): string {
  const isDump = run.file(file)?.scan.structure.dumps !== undefined && file.endsWith('.yaml');
  return `${oneLine(isDump ? file.split('/').slice(-2).join('/') : labelOf(file) || posix.basename(file))}, line ${line}`;
}

/** Read-only pages of plain text, which the client styles and links: log text on them can be nothing but text. */
export function servePages(context: Context): void {
  const { workspace, channel, documents } = context;
  const textOf = (run: Run, span: Span) =>
    typeof span === 'string' ? span : 'text' in span ? span.text : (span.label ?? placeLabel(run, span));
  const layOut = async ({ root, params }: ViewAddress<PageName>): Promise<{ run: Run; lines: TextLine[] }> => {
    const run = await workspace.add(root).complete();
    const why = whyOf(run, context.baselineOf(run));
    const unread =
      run.skipped.length > 0
        ? [[], [`${count(run.skipped.length, 'file')} not read, or not in full: see the Runs view.`]]
        : [];
    return { run, lines: [...(params === 'why' ? whyText(run, why, LAYOUT) : unhealthyText(run, why)), ...unread] };
  };

  workspace.addView<PageName>('page', {
    async content(address) {
      const { run, lines } = await layOut(address);
      return lines
        .map((line) =>
          line
            .map((span) => textOf(run, span))
            .join('')
            .trimEnd(),
        )
        .join('\n');
    },
    placeOf: async (address, line) => (await layOut(address)).lines[line]?.find(isPlace),
  });

  channel.handle('prowlog/page', async ({ page, failure = 0, ...params }) => {
    const address = { kind: 'page', root: workspace.require(params).root, params: page };
    const { run, lines } = await layOut(address);
    const diagnosis = page === 'why' ? whyOf(run, context.baselineOf(run)).diagnoses[failure] : undefined;
    const isItsPlace = (span: Span) =>
      isPlace(span) && span.file === diagnosis?.failure.file && span.line === diagnosis.failure.line;
    const evidence = diagnosis?.suspects[0] ?? diagnosis?.failure;
    const line =
      failure === 0
        ? 0
        : Math.max(
            0,
            lines.findIndex((each) => each.some(isItsPlace)),
          );
    return {
      page: { uri: viewUri(TITLE[page], address), line },
      evidence: evidence ? workspace.link(run, evidence) : null,
    };
  });

  channel.handle('prowlog/pageSpans', async ({ uri }) => {
    const { run, lines } = await layOut(viewAddressOf(uri) as ViewAddress<PageName>);
    return lines.flatMap((spans, line) => {
      let end = 0;
      return spans.flatMap((span): PageSpan[] => {
        const range = { line, start: end, end: (end += textOf(run, span).length) };
        if (typeof span === 'string') return [];
        return [
          isPlace(span)
            ? { ...range, style: 'link', link: workspace.link(run, span) }
            : { ...range, style: span.style },
        ];
      });
    });
  });

  workspace.on('change', () => {
    for (const { uri } of documents.all())
      if (viewAddressOf(uri)?.kind === 'page') channel.notify('prowlog/contentChanged', { uri });
  });
}
