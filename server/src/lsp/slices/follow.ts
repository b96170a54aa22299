import { UserError } from '../../facade';
import type { Context } from '../context';
import { fileOf, sliceAddressOf, type SlicedFile } from './file';
import { isSameLog } from './layout';

/** The version of its file that each open slice shows. The editor is told when there is a newer one. */
export function followSlices({ workspace, documents, channel }: Context): ReadonlyMap<string, SlicedFile> {
  const shown = new Map<string, SlicedFile>();
  const follow = async (uri: string) => {
    const sliced = await fileOf(workspace, uri);
    if (documents.get(uri)) shown.set(uri, sliced);
    // After a reload, a slice may be all that is left of its run.
    if (!workspace.active) await workspace.activate(workspace.add(sliced.run.root));
  };
  const begin = (uri: string) =>
    follow(uri).catch((error: unknown) => error instanceof UserError || channel.report(error));
  documents.onDidOpen(({ document: { uri } }) => sliceAddressOf(uri) && begin(uri));
  documents.onDidClose(({ document }) => shown.delete(document.uri));
  workspace.on('change', () => {
    for (const [uri, old] of shown) {
      const run = workspace.all.find(({ root }) => root === old.run.root)?.current;
      // A lone file's run is dropped with the file's own tab, which a slice replaces.
      if (!run && shown.delete(uri) && old.run.isLone) void begin(uri);
      const file = run?.file(old.file.name);
      if (!run || !file) continue;
      shown.set(uri, { ...old, run, file });
      const isChanged = old.isReadable ? !isSameLog(old.run, run, file) : file !== old.file;
      if (isChanged) channel.notify('prowlog/contentChanged', { uri });
    }
  });
  return shown;
}
