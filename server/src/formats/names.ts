// These patterns open with a name's first punctuation mark and capture its start by looking back from there. That is
// four times faster than trying every word. An underscore ends a name, since kubelet joins a Pod to its namespace with one.
const HYPHENATED = String.raw`-(?<=(?<![A-Za-z\d.-])([a-z\d]+)-)[a-z\d]+(?:-[a-z\d]+)*(?:\.[a-z\d-]+)*`;
const ADDRESS = String.raw`\.(?<=(?<![A-Za-z\d.-])(\d{1,3})\.)\d{1,3}\.\d{1,3}\.\d{1,3}`;
const NAME = new RegExp(`${HYPHENATED}|${ADDRESS}`, 'g');
// `ns/name` as klog prints an object, and a namespace in a field of its own.
const NAMESPACED =
  /\/(?<=[\s"'=]([a-z\d-]+)\/)[a-z\d](?:[a-z\d.-]*[a-z\d])?(?![\w/-])|"(?<=\b[Nn]amespace"?[=: ]")([a-z\d-]+)(?=")/g;
const NOT_A_NAME = /^[\da-f]{8}-[\da-f]{4}-|^\d+-\d+|\.(?:go|k8s\.io|x-k8s\.io)$/;
const EVENT_SUFFIX = /\.[\da-f]{16}$/;
const LONGEST_TEXT = 4096;

/** A controller prints its object after the error, and an error that quotes a command's output can be very long. */
const bothEndsOf = (text: string) =>
  text.length <= LONGEST_TEXT ? text : `${text.slice(0, LONGEST_TEXT / 2 - 1)} ${text.slice(-LONGEST_TEXT / 2)}`;

/** The words of a text that may name an object: hyphenated lower-case names, and addresses. */
export function namesIn(text: string): string[] {
  const ends = bothEndsOf(text);
  const names: string[] = [];
  for (let found; (found = NAME.exec(ends));) {
    const start = found[1] ?? found[2] ?? '';
    const name = ends.slice(found.index - start.length, NAME.lastIndex);
    if (!names.includes(name) && !NOT_A_NAME.test(name)) names.push(name);
  }
  return names;
}

/** The same, with what tells namesakes apart: `web/ss-0` for an object in a namespace, and `web/` for the namespace. */
export function mentionsIn(text: string): string[] {
  const ends = bothEndsOf(text);
  const words = namesIn(ends);
  for (let found; (found = NAMESPACED.exec(ends));)
    words.push(found[1] === undefined ? `${found[2] ?? ''}/` : found[1] + found[0]);
  const mentions: string[] = [];
  for (const word of words) {
    // An Event's name is its object's and a time.
    const mention = word.includes('.') ? word.replace(EVENT_SUFFIX, '') : word;
    if (!mentions.includes(mention)) mentions.push(mention);
  }
  return mentions;
}

/** A name and the shorter ones that it may have been generated from, longest first: `a-b-c`, `a-b`. */
export function stemsOf(name: string): string[] {
  const stems = [name];
  for (let end = name.length - 1; end > 0; end--) {
    if (name[end] === '-' || name[end] === '.') stems.push(name.slice(0, end));
  }
  return stems;
}
