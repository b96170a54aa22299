import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { objectNameOf, type Manifest } from './manifest';
import { safeSegment } from './names';
import type { OpenedRun } from './types';
import type { Artifact } from './url';

const [LF, CR] = [0x0a, 0x0d];

/** The editor's number for one of Prow's lines, or for the last line. Prow does not break lines at a lone CR. */
export async function toEditorLine(path: string, prowLine: number, signal?: AbortSignal): Promise<number> {
  const at = { editor: 1, prow: 1 };
  let afterCr = false;
  for await (const chunk of createReadStream(path, { signal }) as AsyncIterable<Buffer>) {
    for (let index = 0; index < chunk.length; index++) {
      const byte = chunk[index];
      if (afterCr && byte !== LF) at.editor++;
      if (at.prow >= prowLine) return at.editor;
      afterCr = byte === CR;
      if (byte !== LF) continue;
      at.editor++;
      at.prow++;
    }
  }
  return at.editor;
}

/** The local file of an artifact that a URL names, with the editor's lines. Undefined if it is not on disk. */
export async function openArtifact(
  folder: string,
  manifest: Manifest,
  { name, line, endLine }: Artifact,
  signal: AbortSignal,
): Promise<OpenedRun['artifact']> {
  const renamed = Object.entries(manifest.renamed).find(([, objectName]) => objectName === name)?.[0];
  const file = renamed ?? name;
  const path = join(folder, file);
  // The name comes from a URL, and the record from a folder that may be anyone's.
  const isOfRun = file.split('/').every((segment) => safeSegment(segment) === segment);
  if (!isOfRun || objectNameOf(manifest, file) !== name) return undefined;
  if (!(await stat(path).catch(() => undefined))?.isFile()) return undefined;
  return {
    file,
    ...(line && { line: await toEditorLine(path, line, signal) }),
    ...(endLine && { endLine: await toEditorLine(path, endLine, signal) }),
  };
}
