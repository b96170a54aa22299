// To recognise URLs without loading all this, import './url'.
export { jobOf, pageUrl, timeOfBuildId, type JobAddress, type RunAddress } from './address';
export type { CachedRun, FetchedRun } from './cache';
export { optionsFromEnvironment, Prow, requireProwUrl, type ProwOptions } from './client';
export { ProwError, type ProwErrorCode } from './errors';
export type { RunResult, RunSummary } from './history';
export { addressOf, readManifest, type Manifest } from './manifest';
export { DEFAULT_BUDGET_BYTES, essentialsOnly, exactly, PAST_BUDGET, resultsOnly, usefulFirst, wholeRun } from './plan';
export type { Plan, RunFile } from './plan';
export type * from './types';
export * from './url';
export * from './wording';
