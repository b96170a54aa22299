// What the build puts beside the running bundle.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Signature } from './facade';

export const workerFile = () => join(__dirname, 'worker.js');
export const cataloguePage = () => join(__dirname, '../docs/catalogue.md');

/** The catalogue, checked and compiled by the build. */
export function builtInSignatures(): Signature[] {
  return JSON.parse(readFileSync(join(__dirname, 'catalogue.json'), 'utf8')) as Signature[];
}
