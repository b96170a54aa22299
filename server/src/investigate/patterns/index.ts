export { findPatterns, historyUrlOf, USUAL_RUN_COUNT } from './find';
export { patternsPage } from './page';
export { patternsReport } from './report';
export type * from './types';
