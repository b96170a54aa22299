export type SliceRequests = unknown;
