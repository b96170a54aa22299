import { LSPErrorCodes, ResponseError, type CancellationToken } from 'vscode-languageclient/node';
import type { ClientRequests } from '../../../server/src/protocol';
import { runSourceOf } from '../../../server/src/prow/run-source';
import { signalOf, type Context } from '../context';
import { budgetBytes, prowOf } from '../fetch/prow';

/** Downloads what the server asks for. */
export function serveSource(context: Context): void {
  const source = () =>
    runSourceOf(
      prowOf(context),
      ({ warnings }) => warnings.forEach((warning) => context.output.warn(warning)),
      budgetBytes(),
    );
  const handle = <M extends keyof ClientRequests>(
    method: M,
    answer: (params: ClientRequests[M]['params'], signal: AbortSignal) => Promise<ClientRequests[M]['result']>,
  ) =>
    context.server.client.onRequest(method, (params: ClientRequests[M]['params'], token: CancellationToken) =>
      answer(params, signalOf(token)).catch(
        (error: unknown) => new ResponseError(LSPErrorCodes.RequestFailed, (error as Error).message),
      ),
    );
  context.keep(
    handle('prowlog/source/fetch', ({ url, wanted }, signal) => source().fetch(url, wanted, signal)),
    handle('prowlog/source/list', ({ url, limit }, signal) => source().list(url, limit, signal)),
    handle('prowlog/source/listBefore', ({ url, limit }, signal) => source().listBefore(url, limit, signal)),
  );
}
