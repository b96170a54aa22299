import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { LineCounter } from '../line-numbers';
import { objectNameOf, type Manifest } from './manifest';
import { safeSegment } from './names';
import type { OpenedRun } from './types';
import type { Artifact } from './url';

/** The editor's number for one of Prow's lines, or for the last line. */
export async function toEditorLine(path: string, prowLine: number, signal?: AbortSignal): Promise<number> {
  const lines = new LineCounter();
  for await (const chunk of createReadStream(path, { signal }) as AsyncIterable<Buffer>) {
    if (lines.readUpTo('prow', prowLine, chunk)) break;
  }
  return lines.editor;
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
