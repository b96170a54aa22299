// Backslashes are matched only from the first of a run, or a long run would take quadratic time.
const ESCAPE = /\\(?<!\\\\)\\*(?:["'nt]|u00(?:3[ce]|2[267]))|&(?:lt|gt|amp|quot|apos|#3[49]|#x[A9]|#10);/g;
const PLAIN_CHARACTER: Readonly<Record<string, string>> = {
  n: '\n',
  t: '\t',
  u003c: '<',
  u003e: '>',
  u0026: '&',
  u0022: '"',
  u0027: "'",
  '&lt;': '<',
  '&gt;': '>',
  '&amp;': '&',
  '&quot;': '"',
  '&apos;': "'",
  '&#34;': '"',
  '&#39;': "'",
  '&#xA;': '\n',
  '&#10;': '\n',
  '&#x9;': '\t',
};
const ESCAPED_QUOTE = /\\(?<!\\\\)\\*"/g;
const CURLY_QUOTE = /[“”‘’]/;
// YAML marks a fold inside double quotes with a backslash on both sides.
const FOLD = /(?:\\\n[ \t]*\\ |\n[ \t]*)/g;
// Such a value doubles its apostrophes.
const SINGLE_QUOTED_YAML = /^(?:- )?\w+: '[^']/;

/** Undoes Go's, JSON's and XML's escapes, at any depth of quoting. */
export function unescape(text: string): string {
  // Quotes are nearly all of them, and a fixed replacement is several times faster than a callback.
  const unquoted = text.includes('\\') ? text.replace(ESCAPED_QUOTE, '"') : text;
  if (!unquoted.includes('\\') && !unquoted.includes('&')) return unquoted;
  return unquoted.replace(ESCAPE, (escape) => {
    const name = escape.slice(escape.lastIndexOf('\\') + 1);
    return PLAIN_CHARACTER[name] ?? name;
  });
}

/** Keeps every column in place. */
export const blankEscapes = (text: string) => text.replace(ESCAPE, (escape) => ' '.repeat(escape.length));

/** Log text on one line, and unescaped. */
export function clean(text: string): string {
  const unfolded = text.includes('\n') ? text.trimEnd().replace(FOLD, ' ') : text.trimEnd();
  const joined = SINGLE_QUOTED_YAML.test(unfolded) ? unfolded.replaceAll("''", "'") : unfolded;
  // Chat and issue editors curl the quotes of what is pasted into them.
  return unescape(CURLY_QUOTE.test(joined) ? joined.replace(/[“”]/g, '"').replace(/[‘’]/g, "'") : joined);
}
