import { once } from 'node:events';
import { basename } from 'node:path';
import { pageAt, pageOf, pageText, searchStep } from '../../facade';
import type { Feature } from '../context';
import { sliceUri, type SliceParams } from '../workspace';
import { fileOf } from './file';
import { followSlices } from './follow';

export const serveSlices: Feature = (context) => {
  const { workspace, channel } = context;
  const shown = followSlices(context);
  // Reading a large file takes seconds, and goes on for the next request if this one is cancelled.
  const open = (uri: string, signal: AbortSignal) =>
    Promise.race([
      shown.get(uri) ?? fileOf(workspace, uri),
      once(signal, 'abort').then(() => Promise.reject(signal.reason as Error)),
    ]);

  workspace.addView<SliceParams>('slice', {
    async content({ params }, uri, signal) {
      const { run, file } = await open(uri, signal);
      return pageText(run, file, pageAt(file, params.page));
    },
    async placeOf({ params }, line, uri) {
      const { file } = await fileOf(workspace, uri);
      return { file: file.name, line: pageAt(file, params.page).firstLine + line };
    },
  });
  channel.handle('prowlog/slice', async (params, signal) => {
    const { run, file, page: own } = await open(params.uri, signal);
    const page = params.line === undefined ? pageAt(file, params.page ?? own ?? 0) : pageOf(file, params.line);
    // A slice's title can change as its file grows, and it is still the same slice.
    const uri = page.page === own ? params.uri : sliceUri(run, file, page.page);
    return { ...page, uri, name: basename(file.name), totalLines: file.scan.lineCount };
  });
  channel.handle('prowlog/searchFile', async (search, signal) => {
    const { run, file } = await open(search.uri, signal);
    return searchStep(run, file, search, signal);
  });
  return {};
};
