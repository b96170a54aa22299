const SPEC_NODE = String.raw`It|Measurement|(?:Just|Report)?(?:Before|After)(?:Each|All)|DeferCleanup(?: \((?:Each|All)\))?`;
export const SUITE_NODE = String.raw`(?:Synchronized|Report)?(?:Before|After)Suite|DeferCleanup \(Suite\)`;

const MARKER = new RegExp(String.raw`(?:TOP-LEVEL )?\[(?:TOP-LEVEL )?(${SPEC_NODE})\]|^\[Top Level\]`, 'g');
// Version 1 calls a suite's node `BeforeSuite`, and marks it as well.
const BARE_SUITE_NODE = /^(?:\[\w+Suite\] )?((?:Before|After)Suite)(?: \[\w+Suite\])?$/;
const SUITE_NODE_NAME = new RegExp(String.raw`^\[(${SUITE_NODE})\]`);
const TAG = /\[[^[\]]*\]/g;

const squeeze = (text: string) => text.replace(/\s{2,}|[^\S ]/g, ' ').trim();

/** A spec's name as printed anywhere, without the marker of the node that ran or failed. */
export function specName(printed: string): string {
  return squeeze(printed.replace(MARKER, ' ')).replace(BARE_SUITE_NODE, '[$1]');
}

export const suiteNodeOf = (name: string) => SUITE_NODE_NAME.exec(name)?.[1];

/** The node that a printed name marks as having failed. */
export function markedNode(printed: string): string | undefined {
  return [...printed.matchAll(MARKER)].findLast((match) => match[1])?.[1] ?? suiteNodeOf(specName(printed));
}

/**
 * Equal for one spec in a log, a JUnit file and a JSON report. Each may or may not append the labels, which look like
 * the tags in a name, so specs that differ only in closing tags share a key: prefer an equal name where there is one.
 */
export function specKey(name: string): string {
  // In their logs, kuttl and Chainsaw name each test as a subtest of their own.
  let key = specName(name).replace(/^(?:kuttl\/harness|chainsaw)\//, '');
  const suiteNode = suiteNodeOf(key);
  if (suiteNode !== undefined) return `[${suiteNode.replace('Synchronized', '')}]`;
  while (key.endsWith(']') && key.lastIndexOf('[') > 0) key = key.slice(0, key.lastIndexOf('[')).trimEnd();
  return key;
}

/** `-vv` prints each container's labels after it, in the middle of the name. */
export const withoutTags = (name: string) => squeeze(name.replace(TAG, ' ')) || name;
