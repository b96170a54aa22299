// The custom requests and notifications, as plain types for both ends. Each feature declares its own.
import type { AgentRequests } from './protocol/agent';
import type { CompareClientRequests, CompareNotifications, CompareRequests } from './protocol/compare';
import type { CoreNotifications, CoreRequests } from './protocol/core';
import type { FetchRequests } from './protocol/fetch';
import type { HistoryRequests } from './protocol/history';
import type { ReportRequests } from './protocol/report';
import type { SignatureRequests } from './protocol/signatures';
import type { SliceRequests } from './protocol/slices';
import type { TimelineRequests } from './protocol/timeline';
import type { WhyRequests } from './protocol/why';

export * from './protocol/agent';
export * from './protocol/answer';
export * from './protocol/compare';
export * from './protocol/core';
export * from './protocol/fetch';
export * from './protocol/history';
export * from './protocol/report';
export * from './protocol/signatures';
export * from './protocol/slices';
export * from './protocol/timeline';
export * from './protocol/why';
export * from './run-name';

/** From the client to the server, by method. */
export type Requests = CoreRequests &
  TimelineRequests &
  WhyRequests &
  FetchRequests &
  ReportRequests &
  AgentRequests &
  SignatureRequests &
  CompareRequests &
  HistoryRequests &
  SliceRequests;

/** From the server to the client, which alone downloads. */
export type ClientRequests = CompareClientRequests;

/** From the server to the client. */
export type Notifications = CoreNotifications & CompareNotifications;
