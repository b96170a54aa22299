export { fenced, inlineCode, plainText, webLink } from './markdown';
export { maskSecrets } from './mask';
