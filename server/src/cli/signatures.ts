import type { Command } from 'commander';
import { builtInSignatures } from '../bundle';
import type { Signature } from '../facade';

export type SignatureOptions = unknown;

export const addSignatureOptions = (command: Command): Command => command;
export const signaturesFor: (options: SignatureOptions) => Promise<Signature[]> = () =>
  Promise.resolve(builtInSignatures());
