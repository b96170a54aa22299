export { readablePage, type ReadableRow } from './page';
export { sentenceOfRecord, tellingWordsAt } from './telling-words';
