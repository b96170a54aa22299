import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { builtInSignatures } from '../bundle';
import { combineSignatures, signatureAuthoring, UserError, userSignatureFile, type Signature } from '../facade';

export interface SignatureOptions {
  readonly signatures?: readonly string[];
  readonly mute?: readonly string[];
}

/** For an option that can be repeated. */
export const collect = (value: string, others: readonly string[] = []) => [...others, value];

export const addSignatureOptions = (command: Command): Command =>
  command
    .option('--signatures <file>', 'add the signatures of a YAML file (can be repeated)', collect)
    .option('--mute <id>', 'treat a signature as harmless (can be repeated)', collect);

/** The current folder is never searched, since it may be a run, whose files a pull request chose. */
export async function signaturesFor({ signatures: named = [], mute = [] }: SignatureOptions): Promise<Signature[]> {
  const own = await Promise.all([...[userSignatureFile()].filter(existsSync), ...named].map(signaturesIn));
  const signatures = combineSignatures([...builtInSignatures(), ...own.flat()], mute);
  const unknown = mute.find((id) => !signatures.some((signature) => signature.id === id));
  if (unknown !== undefined) throw new UserError(`--mute: no signature has the id "${unknown}"`);
  return signatures;
}

async function signaturesIn(path: string): Promise<Signature[]> {
  const { signatures, mistakes } = await (await signatureAuthoring()).readSignatureFile(path);
  if (mistakes.length > 0) {
    throw new UserError(mistakes.map(({ line, message }) => `${path}:${line}: ${message}`).join('\n'));
  }
  return signatures.map(({ signature }) => signature);
}
