const LONGEST = 400;
const WORD = /[\w.:@+%-]*\w/g;
const DIGIT = /\d/;
// Kubernetes makes suffixes from consonants and digits; test frameworks from six of any letter or digit.
const GENERATED = /-(?:[b-df-hj-np-tv-xz]{5,10}|[a-z]{6})(?:-|$)/;
// Words with a digit that are the same in every run.
const STEADY = /^(?:x509|ipv[46]|http2|k8s|e2e|ec2|s3|sha256|v\d(?:(?:alpha|beta)\d)?|[45]\d\d)$/i;

function mask(word: string): string {
  if (!DIGIT.test(word) && !GENERATED.test(word)) return word;
  if (STEADY.test(word)) return word;
  // A Go type or an API group, such as v1.Pod or apps.k8s.io, says what the message is about.
  if (word.includes('.') && word.split('.').every((part) => STEADY.test(part) || /^[a-z]+$/i.test(part))) return word;
  return '_';
}

/** A message with times, numbers, ids, addresses and generated names masked, so that its repeats are equal. */
export function templateOf(sentence: string): string {
  return sentence
    .slice(0, 4 * LONGEST)
    .replace(WORD, mask)
    .replace(/\s+/g, ' ')
    .replace(/_(?:[ ,/]+_)+/g, '_')
    .slice(0, LONGEST);
}
