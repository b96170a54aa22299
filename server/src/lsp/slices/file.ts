import { URI } from 'vscode-uri';
import { runAround, UserError, type Run, type RunFile } from '../../facade';
import { READABLE_KIND, SLICE_KIND } from '../../protocol';
import { viewAddressOf, type ViewAddress } from '../views';
import type { SliceParams, Workspace } from '../workspace';

export interface SlicedFile {
  readonly run: Run;
  readonly file: RunFile;
  /** Absent for the file itself. */
  readonly page: number | undefined;
  readonly isReadable: boolean;
}

export function sliceAddressOf(uri: string): ViewAddress<SliceParams> | undefined {
  const address = viewAddressOf(uri);
  return address?.kind === SLICE_KIND || address?.kind === READABLE_KIND
    ? (address as ViewAddress<SliceParams>)
    : undefined;
}

/** The file that a slice shows, or that a URI names, once it has been read. A file outside any run becomes one. */
export async function fileOf(workspace: Workspace, uri: string): Promise<SlicedFile> {
  const [{ params, kind } = {}, { scheme, fsPath }] = [sliceAddressOf(uri), URI.parse(uri)];
  if (!params && scheme !== 'file') throw new UserError('Only a file on disk can be opened in parts.');
  const followed = workspace.ownerOf(uri) ?? workspace.add(runAround(fsPath));
  const name = params?.file ?? workspace.nameOf(followed, uri);
  const early = await followed.withFile(name);
  // An archive's members come after the archive.
  const run = early.file(name) ? early : await followed.complete();
  const file = run.file(name);
  if (file) return { run, file, page: params?.page, isReadable: kind === READABLE_KIND };
  const reason = run.skipped.find((skipped) => skipped.file === name)?.reason;
  if (reason !== undefined) throw new UserError(`${name} was not read: ${reason}.`);
  const isArchive = !params && (run.isLone || run.files.some((each) => each.name.startsWith(`${name}/`)));
  throw new UserError(
    isArchive ? `${name} is an archive. The Runs view lists its files.` : `${name} is not among the files of its run.`,
  );
}
