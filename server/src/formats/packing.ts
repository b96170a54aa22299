import { isDockerStream } from './docker-stream';

// Names tell nothing: Prow serves gzip as `build-log.txt`.
const COMPRESSIONS = {
  gzip: /^\x1f\x8b/,
  xz: /^\xfd7zXZ\0/,
  // `pzstd` begins with a frame that is to be skipped.
  zstd: /^(?:\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18)/,
  // The first block, or the end of an empty file.
  bzip2: /^BZh[1-9](?:1AY&SY|\x17rE8P\x90)/,
};

export type Compression = keyof typeof COMPRESSIONS;
export type Packing = Compression | 'docker';

/** What must be taken off a file that opens with these bytes. */
export function packingOf(opening: Buffer): Packing | undefined {
  if (isDockerStream(opening)) return 'docker';
  const magic = opening.toString('latin1', 0, 10);
  return (Object.keys(COMPRESSIONS) as Compression[]).find((name) => COMPRESSIONS[name].test(magic));
}

/** Names do serve where the bytes are not at hand. These match the end of one. */
export const COMPRESSED_ENDING = String.raw`\.(?:gz|xz|zst|bz2)`;
export const ARCHIVE_ENDING = String.raw`\.(?:tar(?:${COMPRESSED_ENDING})?|t(?:gz|xz|zst|bz2)|zip)`;
