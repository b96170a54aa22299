export { findPatterns, USUAL_RUN_COUNT } from './find';
export { withRunAsItIsNow } from './follow';
export { patternsPage } from './page';
export { patternsReport } from './report';
export type * from './types';
