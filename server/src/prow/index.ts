// To recognise URLs without loading all this, import './url'.
export { timeOfBuildId } from '../build-id';
export { historyUrl, jobOf, nativeUrl, pageUrl, type RunAddress } from './address';
export { isSameFolder, type CachedRun, type FetchedRun } from './cache';
export { optionsFromEnvironment, Prow, requireProwUrl, type ProwOptions } from './client';
export { ProwError } from './errors';
export { pullOf, summariseCopy, type RunSummary } from './run-summary';
export { addressOf, readManifest } from './manifest';
export { essentialsOnly, exactly, preferring, resultsOnly, usefulFirst, wholeRun } from './plan';
export type * from './types';
export * from './url';
export * from './wording';
