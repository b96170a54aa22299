// How generated names look. Kubernetes adds five consonants and digits, as in `web-x7k2p`, and a Deployment's Pods have a
// hash before those. Test frameworks add six of any letter or digit, as in `quick-start-abcxyz`, or count, as in `pods-4127`.

const CONSONANT = '[b-df-hj-np-tv-xz]';
const RANDOM = '[b-df-hj-np-tv-z2-9]';
const HASH = `${RANDOM}{7,10}`;
const WITH_DIGIT = String.raw`(?=[a-z]*\d)[a-z\d]`;
// Words of six letters with which names often end.
const NOT_RANDOM = 'system|public|server|master|worker|config|secret|driver|policy|hosted|docker|calico|status|daemon';

/** What follows a Deployment's name in that of its Pod. */
export const REPLICA_SUFFIX = `-${HASH}-${RANDOM}{5}`;

/** The part after a hyphen that is masked where people read the text. Versions and architectures stay. */
export const RANDOM_PART = String.raw`(?!(?:${NOT_RANDOM})\b|v\d+(?:alpha|beta)|a[mr][dm]64)(?:[a-z\d]{6}|[b-df-hj-np-tv-z\d]{5,10}|${WITH_DIGIT}{5,20})`;

/** How a word that is random throughout begins. */
export const RANDOM_WORD_START = String.raw`tmp\.|${CONSONANT}{8}`;

const SURELY = new RegExp(String.raw`-(?:${CONSONANT}{5}|${WITH_DIGIT}{4,}|\d+)(?:[-.]|$)`);
const PROBABLY = new RegExp(`-(?:${WITH_DIGIT}{3,10}|${CONSONANT}{5}|(?!${NOT_RANDOM})[a-z]{6})$`);
const POSSIBLY = new RegExp(
  String.raw`-(?:${CONSONANT}{5,10}|[a-z]{6})(?![a-zA-Z])|^tmp\.\w{10}$|^${CONSONANT}{8,10}$`,
);
const TRAILING_HASH = new RegExp(`-${HASH}$`);

/** Whether some part of a word is no English, so that the word is a name even where nothing introduces it as one. */
export const hasGeneratedPart = (word: string) => SURELY.test(word);

/** Whether a name ends as generated ones do, so that it belongs to one test or cluster. */
export const looksGenerated = (name: string) => PROBABLY.test(name);

/** Whether a word with no digit may still differ from run to run. Masking one too many costs little. */
export const mayBeGenerated = (word: string) => POSSIBLY.test(word);

/** A Pod's name without the suffixes that its ReplicaSet and Deployment gave it. */
export function workloadOf(pod: string): string {
  return pod.replace(/-[a-z\d]{5}$/, (suffix) => (looksGenerated(suffix) ? '' : suffix)).replace(TRAILING_HASH, '');
}
