export * from '../patterns/index';
export { baselineFrom, isAlsoInPassing } from './baseline';
export { compareRuns } from './compare';
export { comparisonPage } from './comparison-page';
export { lineOfNormalised, normalisedText } from './normalised';
export { findPassingRun } from './passing-run';
export { counterpartOf } from './roles';
export type * from './types';
