import { withoutVariables } from '../formats/template';
import type { Failure } from './failure';

/** A host, an API group or a webhook, such as `validate-policy.example.io`, whose parts only look generated. */
const DOTTED_NAME = /(?<![\w.-])((?:[a-z]+(?:-[a-z]+)*\.){2,}[a-z]+)(?![\w-])/;
/** Each test makes a namespace of its own, so its stem tells tests apart and not causes. */
const GENERATED_NAMESPACE =
  /(?<![\w*-])[\w*-]*-\*[\w*-]*(?=\/[a-z])|(?<=(?:amespace(?:s\/|[=:]? ?"?)|-n |ns\/))[\w*-]*-(?:\*|<n>|\d+)[\w*-]*/g;
const TEMPORARY_PATH = /\/tmp\/[\w.*<>-]+/g;
/** Counts and sizes vary. A status or an exit code tells causes apart. */
const NUMBER = /(?<![\w.:-]|(?:code|status|error|returned|HTTP\S{0,4})\W{1,3})\d+(?:\.\d+)?(?!\w|\.\d)/gi;
const STATUS = /^[45]\d\d$/;

/** Six letters after a hyphen may be generated, but hardly if they can be pronounced: `image-pruner`. */
const WORD = /-(?![a-z]*(?:[jqxz]|[^aeiouy\W]{4}))(?=(?:[a-z]*?[aeiouy]){2})[a-z]{6}\b/g;

// Keeps real words such as `-pruner` from being taken for generated suffixes: they are capitalised while the variables
// are removed, and then put back in lower case.
const withoutVariablesButWords = (text: string) =>
  withoutVariables(text.replace(WORD, (word) => word.slice(0, 2).toUpperCase() + word.slice(2))).replace(
    /-[A-Z][a-z]{5}\b/g,
    (word) => word.toLowerCase(),
  );

/** Equal for two failures, of one run or of two, whose decisive lines differ only in ids, times, counts and addresses. */
export function sameFailureKey({ message }: Pick<Failure, 'message'>): string {
  return message
    .split(DOTTED_NAME)
    .map((part, index) => (index % 2 === 1 ? part : withoutVariablesButWords(part)))
    .join('')
    .replace(GENERATED_NAMESPACE, '<namespace>')
    .replace(TEMPORARY_PATH, '/tmp/*')
    .replace(NUMBER, (number) => (STATUS.test(number) ? number : '<n>'))
    .replace(/\s+/g, ' ')
    .trim();
}
