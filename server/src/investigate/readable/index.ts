export { readablePage, type ReadableRow } from './page';
export { placeOfWords, sentenceOfRecord, tellingWordsOf } from './telling-words';
