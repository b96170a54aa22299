// js-yaml's events take twenty times the room of their text, so a large List is parsed a few items at a time.
import type { Structure, StructureReader } from '../structure';
import { readDocument, wholeTextReader, type Syntax } from './documents';
import { readObjects } from './objects';
import { parseTree, Tree } from './tree';

const PIECE_CHARACTERS = 32 * 1024;
const LONGEST_FRAME = 2000;
// Each ends where the first item begins. It captures the indentation of `items`, and how every item opens.
const HEADS: Readonly<Record<Syntax, RegExp>> = {
  YAML: /^()items:\n(?=( *- ))/m,
  JSON: /^\{\n(?=([ \t]+)")[^]*?(?<=\n)\1"items": \[\n(?=(\1[ \t]+\{\n))/,
};

const linesIn = (text: string) => text.split('\n').length - 1;

/** Smaller Lists that together hold the items of a large one, each between the same first and last lines. */
function* piecesOf(text: string, syntax: Syntax, size: number): Generator<{ text: string; firstLine: number }> {
  const found = text.length > 2 * size ? HEADS[syntax].exec(text.slice(0, LONGEST_FRAME)) : null;
  if (!found) return;
  const [, margin = '', opening = ''] = found;
  const head = text.slice(0, found.index + found[0].length);
  const outdented = new RegExp(String.raw`\n(?=${margin}(?!- )[^\s#])`, 'g');
  outdented.lastIndex = head.length;
  const end = outdented.test(text) ? outdented.lastIndex : text.length;
  if (text.length - end > LONGEST_FRAME) return;
  for (let start = head.length, firstLine = 1; start < end;) {
    const next = text.indexOf(`\n${opening}`, start + size) + 1;
    const items = text.slice(start, next === 0 || next > end - size ? end : next);
    yield { text: head + items + text.slice(end), firstLine };
    start += items.length;
    firstLine += linesIn(items);
  }
}

/** What reading the text whole would give. Absent for all but a large List that is unbroken and has no aliases. */
export function readListInPieces(text: string, syntax: Syntax, size = PIECE_CHARACTERS): Structure | undefined {
  const parts: Structure[] = [];
  for (const piece of piecesOf(text, syntax, size)) {
    const tree = parseTree(piece.text, piece.firstLine);
    if (!(tree instanceof Tree) || tree.hasAliases || tree.roots.length > 1) return undefined;
    parts.push(readObjects(tree.roots));
  }
  if (parts.length === 0) return undefined;
  const [dumps, spans] = [parts.flatMap((part) => part.dumps ?? []), parts.flatMap((part) => part.spans ?? [])];
  return { dumps, isDocument: true, spans, problem: undefined };
}

export const objectsReader = (syntax: Syntax): StructureReader =>
  wholeTextReader(syntax, (text) => readListInPieces(text, syntax) ?? readDocument(text, syntax, readObjects));
