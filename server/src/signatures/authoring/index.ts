export { checkSignatureFile, readSignatureFile } from './check';
export { completionsAt } from './complete';
export { appendSignature, NEW_FILE } from './draft';
