// The names of the objects that a test used, by which errors in other logs are tied to it.
import { hasGeneratedPart, looksGenerated } from '../generated-names';
import type { Spec, TestFailure } from '../structure';
import { REPORT_LIMITS } from './limits';

// Words are taken with what joins them to a path, image, address or flag, so that those are seen whole and left out.
const IS_IN_WORD = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/[\w./:@%+~-]/.test(String.fromCharCode(code))),
);
// A name is quoted, or has a hyphen or a namespace.
const SIGN_OF_NAME = /[-/"'][a-z0-9]/g;
const OBJECT_NAME = /^[a-z0-9](?:[a-z0-9.-]{1,251})[a-z0-9]$/;
const NOT_A_NAME =
  /^v?\d+(?:\.|$|[a-zµ]{1,2}$|(?:alpha|beta)\d)|^[\d-]+$|^\d+[hm][\d.hms]+$|-v?\d+\.\d|\.(?:go|ya?ml|json|log|txt|sh|crt|key|conf|xml|tar|gz|sock|io|com|org|dev)$|^(?:utf|sha|x86|iso)-/;
const NAMESPACE_CUE = /(?:\b[Nn]amespace(?: is|:)?|--namespace|\s-n) ["']?$/;
const NAME_CUE = /\b(?:name|named|[Cc]luster|[Pp]od|[Nn]ode|[Mm]achine|[Dd]eployment|[Ss]ervice)(?::| is)? ["']?$/;
// A quoted word that names the test or a setting, not an object.
const NOT_AN_OBJECT = /^["'] (?:test spec|template|flavou?r)/;
const SHARED =
  /^(?:default|kube-(?:public|node-lease|root-ca\.crt)|cert-manager|openshift(?:-[a-z-]+)?|[a-z0-9-]+-system)$/;
const KIND_PREFIX =
  /^(?:pods?|nodes?|deployments?|services?|secrets?|configmaps?|namespaces?|jobs?|daemonsets?|statefulsets?)$/;

const isName = (word: string) => OBJECT_NAME.test(word) && !NOT_A_NAME.test(word);

/** 0: named as a namespace or in `namespace/name`; 1: looks generated; 2: only quoted or introduced as a name. */
type Rank = 0 | 1 | 2;
type NameVisitor = (name: string, rank: Rank) => void;

function visitPair(token: string, visit: NameVisitor): void {
  const [namespace = '', name = '', more] = token.split('/');
  if (more !== undefined || !isName(name) || !isName(namespace) || namespace.includes('.')) return;
  if (KIND_PREFIX.test(namespace)) {
    visit(name, 1);
    return;
  }
  // Not "and/or" or "linux/amd64".
  if (!SHARED.test(namespace) && !hasGeneratedPart(namespace) && !(namespace.includes('-') && name.includes('-'))) {
    if (!hasGeneratedPart(name)) return;
  }
  visit(namespace, 0);
  visit(name, SHARED.test(namespace) ? 2 : 0);
}

function visitWord(word: string, before: string, after: string, visit: NameVisitor): void {
  const isQuoted = /["']$/.test(before) && /^\\?["']/.test(after);
  const isCompound = word.includes('-');
  if ((!isQuoted && !isCompound) || NOT_AN_OBJECT.test(after)) return;
  if (NAMESPACE_CUE.test(before) || /^["'] namespace/.test(after)) {
    if (isQuoted || hasGeneratedPart(word) || looksGenerated(word) || SHARED.test(word) || after.trim() === '')
      visit(word, 0);
  } else if (hasGeneratedPart(word)) visit(word, 1);
  else if (isQuoted && (isCompound || NAME_CUE.test(before))) visit(word, 2);
}

/** `seen` holds the words that need no second look. */
function visitNames(text: string, seen: Set<string>, visit: NameVisitor): void {
  for (SIGN_OF_NAME.lastIndex = 0; SIGN_OF_NAME.test(text);) {
    let start = SIGN_OF_NAME.lastIndex - 1;
    let end = start;
    while (IS_IN_WORD[text.charCodeAt(start - 1)] === 1) start--;
    while (IS_IN_WORD[text.charCodeAt(end)] === 1) end++;
    SIGN_OF_NAME.lastIndex = end;
    while (text[end - 1] === '.' || text[end - 1] === ':') end--;
    if (text[start] === '/') continue;
    const word = text.slice(start, end);
    if (seen.has(word)) continue;
    if (word.includes('/')) {
      seen.add(word);
      visitPair(word, visit);
    } else if (isName(word))
      visitWord(word, text.slice(Math.max(0, start - 16), start), text.slice(end, end + 12), visit);
  }
}

const OWNER_CUE = /amespace|luster/;
/** Enough for a passed test's namespace, cluster and Node. */
const PASSED_NAMES = 8;
const MOST_UNREAD = 1000;

export class Names {
  private readonly seen = new Set<string>();
  private readonly ranks = new Map<string, number>();
  // How closely a text is read depends on the test's result, which mostly comes last.
  private readonly unread: string[] = [];

  /** A message about a shared namespace lists what the cluster runs, not what the test made. */
  addMessage(text: string): void {
    if (!text.includes('-system')) this.addStep(text);
  }

  addStep(text: string): void {
    if (this.unread.push(text) >= MOST_UNREAD) this.read(Infinity);
  }

  /** Once there are `enough` names, only a text that speaks of a namespace or cluster can add one. */
  private read(enough: number): void {
    const visit: NameVisitor = (name, rank) => {
      if (rank === 0) this.seen.add(name);
      // Namespaces that every test shares say nothing about this one.
      if (!SHARED.test(name)) this.add(name, rank);
    };
    for (const text of this.unread.splice(0)) {
      if (this.ranks.size < enough || OWNER_CUE.test(text)) visitNames(text, this.seen, visit);
    }
  }

  private add(name: string, rank: number): void {
    const known = this.ranks.get(name);
    if (known === undefined ? rank <= 0 || this.ranks.size < 2 * REPORT_LIMITS.names : rank < known) {
      this.ranks.set(name, rank);
    }
  }

  /** A passed test's names only claim log lines for it, and its namespaces and clusters do that for what is in them. */
  list(status: Spec['status'], failures: readonly TestFailure[]): string[] {
    this.read(status === 'passed' ? PASSED_NAMES : Infinity);
    for (const { detail, isUnprinted } of failures) {
      if (!isUnprinted) visitNames(detail, new Set(), (name) => this.add(name, -1));
    }
    const ranked = [...this.ranks].sort((a, b) => a[1] - b[1]);
    return ranked.slice(0, REPORT_LIMITS.names).map(([name]) => name);
  }
}
