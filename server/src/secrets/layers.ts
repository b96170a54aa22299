// A secret may be printed inside a quoted string, inside XML, inside a URL. Each layer of escaping is taken off in
// turn, so that the finders need to know only plain syntax.

export interface Layer {
  readonly text: string;
  /** The offset in the original text of an offset in this one. */
  readonly originalOffset: (offset: number) => number;
}

const MOST_LAYERS = 8;
const NAMED: Record<string, string> = { n: '\n', r: '\r', t: '\t', quot: '"', apos: "'", amp: '&', lt: '<', gt: '>' };
const BACKSLASHED = /\\(?:u00[\da-f]{2}|[nrt"'\\/])|"/g;
const ENTITY = /&(?:#x[\da-fA-F]{1,2}|#\d{1,3}|quot|apos|amp|[lg]t);/g;
const PERCENT = /%[0-7][\dA-Fa-f]/g;
const LINE = /.+/g;

/** The kind of escape that was applied last. `\&#34;` is a quoted string inside XML, and `\"` cannot be. */
function outermostEscape(line: string): RegExp {
  if (/\\"|\\u0026/.test(line)) return BACKSLASHED;
  if (line.search(ENTITY) >= 0) return ENTITY;
  return /\\[nrtu'\\/]/.test(line) ? BACKSLASHED : PERCENT;
}

function characterOf(escape: string): string {
  const hexadecimal = /^(?:\\u|&#x|%)(\w+)/.exec(escape)?.[1];
  if (hexadecimal) return String.fromCharCode(parseInt(hexadecimal, 16));
  if (escape.startsWith('&#')) return String.fromCharCode(parseInt(escape.slice(2), 10));
  const name = escape.slice(1).replace(';', '');
  return NAMED[name] ?? name;
}

function unescaped({ text, originalOffset }: Layer): Layer | undefined {
  const offsets = new Uint32Array(text.length + 1);
  let [read, written] = [0, 0];
  const copyTo = (end: number) => {
    while (read < end) offsets[written++] = originalOffset(read++);
  };
  const plain = text.replace(LINE, (line, lineStart: number) => {
    // The quotes around an escaped string become line ends: `a="b: 1\nc: 2" d=3` holds the lines `b: 1` and `c: 2`.
    const quote = /\\[n"]/.test(line) ? '\n' : '"';
    return line.replace(outermostEscape(line), (escape, at: number) => {
      copyTo(lineStart + at + 1);
      read += escape.length - 1;
      return escape === '"' ? quote : characterOf(escape);
    });
  });
  copyTo(text.length + 1);
  return plain.length < text.length ? { text: plain, originalOffset: (offset) => offsets[offset] ?? 0 } : undefined;
}

/** The text itself, then what it says with one more layer of escaping taken off each time. */
export function* layersOf(text: string): Iterable<Layer> {
  let layer: Layer | undefined = { text, originalOffset: (offset) => offset };
  for (let depth = 0; layer && depth < MOST_LAYERS; depth++, layer = unescaped(layer)) yield layer;
}
