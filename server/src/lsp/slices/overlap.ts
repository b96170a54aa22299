import { pageAt, type Place, type Run } from '../../facade';
import { SLICE_KIND, type Link } from '../../protocol';
import { sliceAddressOf } from './file';

/** Gives, for a line of a run, its place in each of these documents that is a slice and shows it. Pages overlap. */
export function linksInSlices(run: Run, uris: readonly string[]): (place: Place) => Link[] {
  const slices = uris.flatMap((uri) => {
    const address = sliceAddressOf(uri);
    const params = address?.kind === SLICE_KIND ? address.params : undefined;
    const file = params && run.file(params.file);
    return file ? [{ uri, name: file.name, ...pageAt(file, params.page) }] : [];
  });
  return ({ file, line }) =>
    slices
      .filter(({ name, firstLine, lineCount }) => name === file && firstLine <= line && line < firstLine + lineCount)
      .map(({ uri, firstLine }) => ({ uri, line: line - firstLine }));
}
