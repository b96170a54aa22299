export type WhyRequests = unknown;
