export * from '../patterns/index';
export { baselineFrom, isAlsoInPassing } from './baseline';
export { compareRuns, findPassingRun } from './compare';
export { comparisonPage } from './comparison-page';
export { lineOfNormalised, normalisedText } from './normalised';
export { counterpartOf } from './roles';
export type * from './types';
