export type FetchRequests = unknown;
