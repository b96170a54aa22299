import { sentenceOf, type Gist } from './gist';

const MOST_LINKS = 24;
// Joined to what follows, since alone they say nothing.
const MERE_LABEL =
  /^(?:rpc error|connect|read|write|error|err|x509|tls|http2?|net\/http|transport|etcdserver|desc = )$/i;
// What a runtime appends after the real cause.
const MERE_SUFFIX = /^(?:unknown|not found|exit status \d+|<nil>)$/;
const OPENING = '{[(';
const CLOSING = '}])';

/** The links of a Go error chain, outermost first. A message with no chain gives one link. */
export function errorChainOf(gist: Gist): string[] {
  const links: string[] = [];
  let label = '';
  for (const part of splitOutsideBrackets(sentenceOf(gist).replaceAll(/\s+/g, ' ')).map(withoutLoneQuote)) {
    if (MERE_LABEL.test(part)) label += `${part}: `;
    else if (links.length > 0 && (MERE_SUFFIX.test(part) || links.length >= MOST_LINKS)) {
      links.push(`${links.pop() ?? ''}: ${label}${part}`);
      label = '';
    } else if (part !== '') {
      // gRPC's status wraps the real message without a colon.
      links.push(...(label + part).split(/ desc = (?<=code = \w+ desc = )/));
      label = '';
    }
  }
  return label === '' ? links : [...links, label.slice(0, -2)];
}

function splitOutsideBrackets(text: string): string[] {
  const parts: string[] = [];
  let start = 0;
  for (let at = 0, depth = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (OPENING.includes(character)) depth++;
    else if (CLOSING.includes(character)) depth = Math.max(0, depth - 1);
    else if (depth === 0 && text.startsWith(': ', at)) {
      parts.push(text.slice(start, at));
      start = at + 2;
    }
  }
  return [...parts, text.slice(start)];
}

/** A quoted inner error is split too, which leaves its quotes on different links. */
function withoutLoneQuote(part: string): string {
  const trimmed = part.trim();
  if (trimmed.split('"').length % 2 === 1) return trimmed;
  return trimmed.startsWith('"') ? trimmed.slice(1) : trimmed.replace(/"$/, '');
}
