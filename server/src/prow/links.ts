import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { addressOf, objectNameOf, requireManifest, type Manifest } from './manifest';
import { safeSegment } from './names';
import type { OpenedRun } from './types';
import type { Artifact } from './url';

/** One place in a file, as the editor and as Prow number its line. Both start at 1. */
interface LinePair {
  editor: number;
  prow: number;
}

const [LF, CR] = [0x0a, 0x0d];

/** The first line at which `counted` reaches `line`, or the last line. Prow does not break lines at a lone CR. */
async function findLine(path: string, counted: keyof LinePair, line: number, signal?: AbortSignal): Promise<LinePair> {
  const at = { editor: 1, prow: 1 };
  let afterCr = false;
  for await (const chunk of createReadStream(path, { signal }) as AsyncIterable<Buffer>) {
    for (let index = 0; index < chunk.length; index++) {
      const byte = chunk[index];
      if (afterCr && byte !== LF) at.editor++;
      if (at[counted] >= line) return at;
      afterCr = byte === CR;
      if (byte !== LF) continue;
      at.editor++;
      at.prow++;
    }
  }
  return at;
}

export async function toEditorLine(path: string, prowLine: number, signal?: AbortSignal): Promise<number> {
  return (await findLine(path, 'prow', prowLine, signal)).editor;
}

export async function toProwLine(path: string, editorLine: number, signal?: AbortSignal): Promise<number> {
  return (await findLine(path, 'editor', editorLine, signal)).prow;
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

/** Lines as the editor numbers them, from 1. */
export interface Lines {
  line: number;
  endLine?: number | undefined;
}

/** Also escapes what would end a link in Markdown, or be taken for punctuation after one. */
function encodeName(name: string): string {
  const encoded = encodeURIComponent(name).replace(
    /[()'!*]|[._~]$/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  // Browsers resolve dot segments, so such a name stays one segment.
  return /(^|\/)\.\.?(\/|$)/.test(name) ? encoded : encoded.replaceAll('%2F', '/');
}

/** The public URL of a fetched run's file or, given lines of a build log, the link to them in Prow. */
export async function artifactLink(folder: string, file: string, lines?: Lines, signal?: AbortSignal): Promise<string> {
  const manifest = requireManifest(folder);
  const name = objectNameOf(manifest, file);
  if (!lines || !name.endsWith('build-log.txt') || !addressOf(manifest).deck) {
    return `${manifest.artifactBase}/${encodeName(name)}`;
  }
  const convert = (line: number) => toProwLine(join(folder, file), line, signal);
  const range = new Set(await Promise.all([lines.line, lines.endLine ?? lines.line].map(convert)));
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Prow reads the fragment with unescape().
  return `${manifest.url}#1:${escape(`${name}:${[...range].join('-')}`)}`;
}
