export type SignatureRequests = unknown;
