// To recognise URLs without loading all this, import './url'.
export { historyUrl, jobOf, nativeUrl, pageUrl, type RunAddress } from './address';
export type { CachedRun, FetchedRun } from './cache';
export { optionsFromEnvironment, Prow, requireProwUrl, type ProwOptions } from './client';
export { ProwError } from './errors';
export type { RunSummary } from './run-summary';
export { addressOf, readManifest } from './manifest';
export { essentialsOnly, exactly, PAST_BUDGET, resultsOnly, usefulFirst, wholeRun } from './plan';
export type * from './types';
export * from './url';
export * from './wording';
