export type CompareRequests = unknown;
export type CompareClientRequests = unknown;
