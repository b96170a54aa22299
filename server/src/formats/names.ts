const NAME = /(?<![\w.-])[a-z0-9]+(?:-[a-z0-9]+)+(?:\.[a-z0-9-]+)*|(?<![\w.-])(?:\d{1,3}\.){3}\d{1,3}/g;
const NOT_A_NAME = /^[\da-f]{8}-[\da-f]{4}-|^\d+-\d+|\.(?:go|k8s\.io|x-k8s\.io)$/;
const LONGEST_TEXT = 4096;

/** The words of a text that may name an object: hyphenated lower-case names, and addresses. */
export function namesIn(text: string): string[] {
  // Kubelet joins a Pod to its namespace with an underscore.
  const words = text.slice(0, LONGEST_TEXT).replaceAll('_', ' ').match(NAME) ?? [];
  return [...new Set(words)].filter((word) => !NOT_A_NAME.test(word));
}

// `ns/name` as klog prints an object, and a namespace in a field of its own.
const NAMESPACED =
  /(?<=[\s"'=])[a-z\d-]+\/[a-z\d](?:[a-z\d.-]*[a-z\d])?(?![\w/-])|(?<=\b[Nn]amespace"?[=: ]")[a-z\d-]+(?=")/g;
const EVENT_SUFFIX = /\.[\da-f]{16}$/;

/** The same, with what tells namesakes apart: `web/ss-0` for an object in a namespace, and `web/` for the namespace. */
export function mentionsIn(text: string): string[] {
  const placed = text.slice(0, LONGEST_TEXT).match(NAMESPACED) ?? [];
  const words = [...namesIn(text), ...placed.map((word) => (word.includes('/') ? word : `${word}/`))];
  // An Event's name is its object's and a time.
  return [...new Set(words.map((word) => word.replace(EVENT_SUFFIX, '')))];
}

/** A name and the shorter ones that it may have been generated from, longest first: `a-b-c`, `a-b`. */
export function stemsOf(name: string): string[] {
  const stems = [name];
  for (let end = name.length - 1; end > 0; end--) {
    if (name[end] === '-' || name[end] === '.') stems.push(name.slice(0, end));
  }
  return stems;
}

/** Whether a name ends as generated ones do, so that it belongs to one test or cluster. */
export function looksGenerated(name: string): boolean {
  return /-(?:(?=[a-z]*\d)[a-z0-9]{3,10}|[b-df-hj-np-tv-xz]{5}|(?!system|public|server|master|worker|config|secret|driver|policy)[a-z]{6})$/.test(
    name,
  );
}
