import {
  ErrorCodes,
  LSPErrorCodes,
  ResponseError,
  type CancellationToken,
  type Connection,
} from 'vscode-languageserver/node';
import { UserError } from '../facade';
import type { Notifications, Requests } from '../protocol';

type Params<T> = T extends { params: infer P } ? P : never;
type Result<T> = T extends { result: infer R } ? R : never;

/** The custom messages of `protocol.ts`, with their types. */
export class Channel {
  constructor(readonly connection: Connection) {}

  /** A `UserError` reaches the client as its bare message. */
  handle<M extends keyof Requests>(
    method: M,
    answer: (params: Params<Requests[M]>, signal: AbortSignal) => Result<Requests[M]> | Promise<Result<Requests[M]>>,
  ): void {
    this.connection.onRequest(method, async (params: Params<Requests[M]>, token: CancellationToken) => {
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
