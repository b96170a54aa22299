import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadSignatureFile, type Entry } from '../server/src/signatures/load';

const FOLDER = join(__dirname, '../server/signatures');

/** Every built-in signature, with its samples. Throws on any mistake. */
export function readCatalogue(): Entry[] {
  const files = readdirSync(FOLDER)
    .filter((name) => name.endsWith('.yaml'))
    .sort()
    .map((name) => ({ name, ...loadSignatureFile(readFileSync(join(FOLDER, name), 'utf8'), 'built-in') }));
  const mistakes = files.flatMap(({ name, mistakes }) =>
    mistakes.map(({ at, message }) => `${name}: ${[at].flat().join('.')}: ${message}`),
  );
  if (mistakes.length > 0) throw new Error(`The catalogue has mistakes:\n${mistakes.join('\n')}`);
  return files.flatMap(({ entries }) => entries);
}
