import {
  ErrorCodes,
  LSPErrorCodes,
  ResponseError,
  type CancellationToken,
  type Connection,
} from 'vscode-languageserver/node';
import { UserError } from '../facade';
import type { Notifications, Requests } from '../protocol';

/** The custom messages of `protocol.ts`, with their types. */
export class Channel {
  constructor(readonly connection: Connection) {}

  /** A `UserError` reaches the client as its bare message. */
  handle<M extends keyof Requests>(
    method: M,
    answer: (
      params: Requests[M]['params'],
      signal: AbortSignal,
    ) => Requests[M]['result'] | Promise<Requests[M]['result']>,
  ): void {
    this.connection.onRequest(method, async (params: Requests[M]['params'], token: CancellationToken) => {
      try {
        return await answer(params, signalOf(token));
      } catch (error) {
        if (token.isCancellationRequested) return new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled');
        if (error instanceof UserError) return new ResponseError(LSPErrorCodes.RequestFailed, error.message);
        this.report(error);
        return new ResponseError(ErrorCodes.InternalError, (error as Error).message);
      }
    });
  }

  notify<M extends keyof Notifications>(method: M, params: Notifications[M]): void {
    void this.connection.sendNotification(method, params);
  }

  /** For faults that no request is waiting to hear of. */
  readonly report = (error: unknown): void => {
    this.connection.console.error(error instanceof Error ? (error.stack ?? error.message) : String(error));
  };
}

export function signalOf(token: CancellationToken): AbortSignal {
  const controller = new AbortController();
  if (token.isCancellationRequested) controller.abort();
  token.onCancellationRequested(() => controller.abort());
  return controller.signal;
}
