import { once } from 'node:events';
import { basename } from 'node:path';
import { pageAt, pageOf, searchStep, UserError } from '../../facade';
import { READABLE_KIND, SLICE_KIND } from '../../protocol';
import type { Feature } from '../context';
import type { View } from '../views';
import type { SliceParams } from '../workspace';
import { fileOf, sliceAddressOf } from './file';
import { followSlices } from './follow';
import { Layouts, uriOfPage } from './layout';

/** Serves files in pages, as they are and in the readable view. */
export const serveSlices: Feature = (context) => {
  const { workspace, channel } = context;
  const shown = followSlices(context);
  const layouts = new Layouts();
  // Reading a large file takes seconds, and goes on for the next request if this one is cancelled.
  const open = (uri: string, signal: AbortSignal) =>
    Promise.race([
      shown.get(uri) ?? fileOf(workspace, uri),
      once(signal, 'abort').then(() => Promise.reject(signal.reason as Error)),
    ]);

  const view: View<SliceParams> = {
    content: async ({ params: { page } }, uri, signal) =>
      (await layouts.of({ ...(await open(uri, signal)), page })).text(),
    async placeOf({ params: { file, page } }, row, uri) {
      return { file, line: (await layouts.of({ ...(await fileOf(workspace, uri)), page })).lineOf(row) };
    },
    async linkTo({ params: { page } }, place, uri) {
      const sliced = await fileOf(workspace, uri);
      const link = await layouts.link(sliced, place);
      // A page's title can change as its file grows, and it is still the same page.
      return link.uri === uriOfPage({ ...sliced, page }) ? { ...link, uri } : link;
    },
  };
  for (const kind of [SLICE_KIND, READABLE_KIND]) workspace.addView(kind, view);

  channel.handle('prowlog/slice', async (params, signal) => {
    const sliced = await open(params.uri, signal);
    const { file, page: own } = sliced;
    const extent = params.line === undefined ? pageAt(file, params.page ?? own ?? 0) : pageOf(file, params.line);
    const wanted = { ...sliced, page: extent.page };
    const kept =
      params.row === undefined ? undefined : (await layouts.of({ ...sliced, page: own ?? 0 })).lineOf(params.row);
    const line = params.line ?? kept;
    return {
      ...extent,
      uri: extent.page === own ? params.uri : uriOfPage(wanted),
      name: basename(file.name),
      totalLines: file.scan.lineCount,
      row: line === undefined ? 0 : (await layouts.of(wanted)).rowOf(line),
    };
  });
  channel.handle('prowlog/searchFile', async (search, signal) => {
    const { run, file } = await open(search.uri, signal);
    return searchStep(run, file, search, signal);
  });
  channel.handle('prowlog/readable', async (link, signal) => {
    // A log that is too large for the editor, or in no run yet, can be read all the same.
    if (link.uri.startsWith('file:') || sliceAddressOf(link.uri)) await open(link.uri, signal);
    const at = await workspace.locate(link);
    const file = at?.run.file(at.file);
    if (!at || !file) throw new UserError('Put the cursor on a line of a log first.');
    return layouts.link({ run: at.run, file, isReadable: true }, at);
  });
  channel.handle('prowlog/raw', async (link) => {
    const at = await workspace.locate(link);
    if (!at) throw new UserError('The raw file is no longer in its run.');
    return workspace.link(at.run, at);
  });
  return {};
};
