// Reads a whole YAML or JSON file, and as much as can be saved of a broken one.
import { withoutInvisibles } from '../invisible';
import type { Structure, StructureReader } from '../structure';
import { DUMP_LIMITS } from './limits';
import { parseTree, Tree, type TreeValue } from './tree';

export type Syntax = 'YAML' | 'JSON';

const DOCUMENT_START: Readonly<Record<Syntax, RegExp>> = { YAML: /^(?=---(?:\s|$))/m, JSON: /(?<=^\}\n)(?=\{)/m };
const UNPRINTABLE = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]/g;
const JSON_TOKEN = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[{}[\],]/g;
const RETREATS = [0, 1, 4, 16, 64];

/** Takes away a byte-order mark, a Markdown fence and no-break spaces, as bytes or characters, and keeps every line. */
export function withoutPasteMarks(text: string): string {
  const spaced = text.includes('\xa0') ? text.replace(/\xc2?\xa0/g, ' ') : text;
  const opened = spaced.replace(/^(?:\xef\xbb\xbf|\ufeff)/, '');
  return /^\s*```/.test(opened) ? opened.replace(/^```.*/gm, '') : opened;
}

/** Cuts JSON after its last whole value, and closes what is open there. */
function closedJson(text: string): string {
  const closers: string[] = [];
  let end = 0;
  for (const { 0: token, index } of text.matchAll(JSON_TOKEN)) {
    if (token.startsWith('"')) continue;
    if (token === '{' || token === '[') closers.push(token === '{' ? '}' : ']');
    else if (token !== ',') closers.pop();
    end = token === ',' ? index : index + 1;
    if (closers.length === 0) break;
  }
  return text.slice(0, end) + closers.reverse().join('');
}

function withoutLastLines(text: string, count: number): string {
  let end = text.length;
  for (let left = count; left >= 0 && end > 0; left--) end = text.lastIndexOf('\n', end - 1);
  return text.slice(0, Math.max(0, end));
}

/** What precedes the fault. A quoted string that it cuts short can have begun some lines earlier. */
function salvage(text: string, firstLine: number, fault: number, syntax: Syntax): Tree | undefined {
  const before = text.slice(0, fault);
  for (const lines of RETREATS) {
    const kept = syntax === 'JSON' && lines === 0 ? before : withoutLastLines(before, lines);
    const tree = parseTree(syntax === 'JSON' ? closedJson(kept) : kept, firstLine);
    if (tree instanceof Tree) return tree;
  }
  return undefined;
}

function parseApart(text: string, syntax: Syntax): { trees: Tree[]; problem: string | undefined } {
  const trees: Tree[] = [];
  let problem: string | undefined;
  let [line, broken] = [1, 0];
  for (const part of text.split(DOCUMENT_START[syntax])) {
    const parsed = parseTree(part, line);
    const lineCount = part.split('\n').length - 1;
    if (parsed instanceof Tree) trees.push(parsed);
    else {
      const faultLine = line + Math.min(parsed.mark?.line ?? 0, Math.max(0, lineCount - (part.endsWith('\n') ? 1 : 0)));
      // The reason alone: js-yaml's message quotes the text, which may be a Secret's.
      problem ??= `broken ${syntax} at line ${faultLine}: ${parsed.reason.replace(/ ["!].*/, '')}`;
      if (++broken > DUMP_LIMITS.brokenDocuments) break;
      const saved = salvage(part, line, parsed.mark?.position ?? 0, syntax);
      if (saved) trees.push(saved);
    }
    line += lineCount;
  }
  return { trees, problem };
}

/** js-yaml keeps an event for every value, and a dense file can hold millions in few bytes. */
function hasTooManyValues(text: string): boolean {
  if (text.length <= DUMP_LIMITS.values) return false;
  const separator = /[,[{]\n?|\n|[-?] /g;
  let count = 0;
  while (count <= DUMP_LIMITS.values && separator.test(text)) count++;
  return count > DUMP_LIMITS.values;
}

function parseAll(text: string, syntax: Syntax): { trees: Tree[]; problem: string | undefined } {
  const whole = parseTree(text, 1);
  if (whole instanceof Tree) return { trees: [whole], problem: undefined };
  return parseApart(withoutInvisibles(text).replace(UNPRINTABLE, ' '), syntax);
}

/** Collects a file for `read`, or refuses it once it is too large. Its line breaks become line feeds. */
export function wholeTextReader(what: string, read: (text: string) => Structure): StructureReader {
  let text = '';
  let size = 0;
  return {
    block(bytes) {
      size += bytes.length;
      text = size <= DUMP_LIMITS.documentBytes ? text + bytes.toString() : '';
    },
    finish() {
      const refuse = (limit: string) => ({ isDocument: true, problem: `over ${limit} of ${what}` });
      if (size > DUMP_LIMITS.documentBytes) return refuse(`${DUMP_LIMITS.documentBytes / 2 ** 20} MiB`);
      if (hasTooManyValues(text)) return refuse(`${DUMP_LIMITS.values} values`);
      return read(withoutPasteMarks(text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text));
    },
  };
}

type RootReader = (roots: TreeValue[], isWhole: boolean) => Structure;

export function readDocument(text: string, syntax: Syntax, read: RootReader): Structure {
  const { trees, problem } = parseAll(text, syntax);
  const roots = trees.flatMap((tree) => tree.roots);
  return { ...read(roots, problem === undefined), problem: problem ?? trees.find((tree) => tree.problem)?.problem };
}

export const documentReader = (syntax: Syntax, read: RootReader): StructureReader =>
  wholeTextReader(syntax, (text) => readDocument(text, syntax, read));
