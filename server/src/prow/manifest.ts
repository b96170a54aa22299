import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import type { RunAddress } from './address';
import { ProwError, systemCode } from './errors';
import { parseJson } from './json';
import { parseProwUrl } from './url';

/** Holds all bookkeeping and partial files of a run's folder. */
export const BOOKKEEPING = '.prowlog';
export const FORMAT = 1;

const manifestSchema = z.object({
  format: z.literal(FORMAT),
  bucket: z.string(),
  /** Absent for Google Cloud Storage. */
  provider: z.optional(z.literal('s3')),
  prefix: z.string(),
  job: z.string(),
  buildId: z.string().check(z.regex(/^\d+$/)),
  /** The run's page in Prow, if one is known. */
  url: z.url({ protocol: /^(https?|s3)$/ }),
  /** The public URL of the run's prefix, without a trailing slash. */
  artifactBase: z.url({ protocol: /^https?$/ }),
  /** When a fetch last wrote this, in ISO 8601. */
  fetchedAt: z.string(),
  /** False while the bucket may hold objects that are neither on disk nor in `unfetched`. */
  listed: z.boolean(),
  unfetched: z.array(z.object({ file: z.string(), size: z.number(), reason: z.string() })),
  /** Object names, below the prefix, of the files whose local path differs. */
  renamed: z.record(z.string(), z.string()),
});

/** The content of `.prowlog/run.json`. Each `file` is relative to the run's folder, with `/` separators. */
export type Manifest = z.infer<typeof manifestSchema>;

const manifestPath = (folder: string) => join(folder, BOOKKEEPING, 'run.json');

/** Undefined if the folder was not fetched, or its record is damaged: a fetch then writes a new one. */
export function readManifest(folder: string): Manifest | undefined {
  let text: string;
  try {
    text = readFileSync(manifestPath(folder), 'utf8');
  } catch (error) {
    if (systemCode(error) === 'ENOENT' || systemCode(error) === 'ENOTDIR') return undefined;
    throw error;
  }
  const manifest = parseJson(manifestSchema, text);
  const format = (manifest ?? parseJson(z.object({ format: z.number() }), text))?.format ?? FORMAT;
  if (format <= FORMAT) return manifest;
  throw new ProwError(
    'folder',
    `${folder} was fetched by a newer Prowlog (format ${format}). Update Prowlog, or fetch into another folder.`,
  );
}

export function requireManifest(folder: string): Manifest {
  const manifest = readManifest(folder);
  if (manifest) return manifest;
  throw new ProwError('folder', `${folder} was not fetched from Prow, so its bucket is unknown. Fetch the run by URL.`);
}

export function writeManifest(folder: string, manifest: Manifest, temporary: string): void {
  try {
    writeFileSync(temporary, JSON.stringify(manifest));
    renameSync(temporary, manifestPath(folder));
  } finally {
    rmSync(temporary, { force: true });
  }
}

export function addressOf({ bucket, provider, prefix, job, buildId, url }: Manifest): RunAddress {
  const page = parseProwUrl(url);
  return {
    bucket,
    ...(provider && { provider }),
    prefix,
    job,
    buildId,
    deck: page?.kind === 'run' ? page.run.deck : undefined,
  };
}

/** The name, below the run's prefix, of the object behind a local file. */
export function objectNameOf({ renamed }: Manifest, file: string): string {
  return (Object.hasOwn(renamed, file) ? renamed[file] : undefined) ?? file;
}
