import { existsSync, readFileSync } from 'node:fs';
import { cataloguePage } from '../../bundle';
import type { Context } from '../context';
import { uriOf, type SignatureFiles } from './files';

/** A built-in signature's entry is in the catalogue page that ships with the server; a team's own is its definition. */
export function entryFinder(files: SignatureFiles): Context['entryOf'] {
  let headings: Map<string, number> | undefined;
  return (_run, { signature: { id, custom } }) => {
    if (!custom) return targetOf(cataloguePage(), (headings ??= readHeadings()).get(id));
    const own = [...files.loaded].flatMap(([path, { signatures }]) => signatures.map((each) => ({ path, ...each })));
    const entry = own.findLast(({ signature }) => signature.id === id);
    return entry && targetOf(entry.path, entry.line);
  };
}

const targetOf = (path: string, line: number | undefined) =>
  line === undefined ? undefined : `${uriOf(path)}#L${line}`;

function readHeadings(): Map<string, number> {
  const lines = existsSync(cataloguePage()) ? readFileSync(cataloguePage(), 'utf8').split(/\r?\n/) : [];
  return new Map(lines.flatMap((line, index) => (line.startsWith('### ') ? [[line.slice(4), index + 1]] : [])));
}
