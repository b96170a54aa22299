export type TimelineRequests = unknown;
