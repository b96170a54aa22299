// A team's own signatures. What reads them is loaded on demand, since most users have none.
import { join } from 'node:path';
import envPaths from 'env-paths';
import type { Signature } from './signature';

export type { CheckedFile, PlacedMistake } from './authoring/check';

export const SIGNATURE_FILE = 'prowlog-signatures.yaml';

export const isSignatureFile = (path: string) => /(?:(?:^|[\\/])prowlog-signatures|\.prowlog)\.yaml$/.test(path);

export const userSignatureFile = () => join(envPaths('prowlog', { suffix: '' }).config, SIGNATURE_FILE);

export const signatureAuthoring = () => import('./authoring/index');

/** Of signatures with one id, the last counts. */
export function combineSignatures(signatures: readonly Signature[], mutedIds: readonly string[]): Signature[] {
  const byId = new Map(signatures.map((signature) => [signature.id, signature]));
  return [...byId.values()].map((signature) => (mutedIds.includes(signature.id) ? muted(signature) : signature));
}

/** It leads the same records as before, so that they fall neither to a fallback nor among the unknown errors. */
function muted(signature: Signature): Signature {
  return {
    ...signature,
    role: 'noise',
    isMuted: true,
    title: `Muted: ${signature.title}`,
    // What is noise only while it is brief would speak again, through a fallback, once it lasted.
    transient: false,
    patterns: signature.patterns.map((pattern) => ({ ...pattern, ranksAs: signature.role })),
  };
}
