import { CancellationTokenSource, ErrorCodes, ResponseError, type Connection } from 'vscode-languageserver/node';
import { UserError, type RunSource } from '../../facade';
import type { ClientRequests } from '../../protocol';

/** The client downloads, since it alone has the editor's proxy and certificate settings. */
export function clientRunSource(connection: Connection): RunSource {
  async function ask<M extends keyof ClientRequests>(
    method: M,
    params: ClientRequests[M]['params'],
    signal?: AbortSignal,
  ) {
    signal?.throwIfAborted();
    const cancellation = new CancellationTokenSource();
    const cancel = () => cancellation.cancel();
    signal?.addEventListener('abort', cancel);
    try {
      return await connection.sendRequest<ClientRequests[M]['result']>(method, params, cancellation.token);
    } catch (error) {
      signal?.throwIfAborted();
      if (!(error instanceof ResponseError)) throw error;
      const isUnsupported = error.code === ErrorCodes.MethodNotFound;
      throw new UserError(
        isUnsupported ? 'This editor cannot fetch runs. Use `prowlog fetch`, and give the folder.' : error.message,
      );
    } finally {
      signal?.removeEventListener('abort', cancel);
    }
  }
  return {
    fetch: (url, wanted, signal) => ask('prowlog/source/fetch', { url, wanted }, signal),
    list: (url, limit, signal) => ask('prowlog/source/list', { url, limit }, signal),
    listBefore: (url, limit, signal) => ask('prowlog/source/listBefore', { url, limit }, signal),
  };
}
