import { setMaxListeners } from 'node:events';
import pLimit from 'p-limit';
import pRetry from 'p-retry';
import { ProwError, systemCode } from './errors';

export interface HttpOptions {
  fetch: typeof fetch;
  /** How long a request may go without a byte. */
  stallMs: number;
  retries: number;
  /** The wait before the first retry. It doubles each time. */
  retryDelayMs: number;
}

export interface Reply {
  status: number;
  headers: Headers;
  /** After HTTP decoding. */
  body: AsyncIterable<Uint8Array>;
}

/** Above one fetch's share, so that a click is not queued behind a background download. */
const MAX_REQUESTS = 100;
const TRANSIENT_STATUSES = new Set([408, 429, 500, 502, 503, 504]);

export function statusError(url: string, status: number): ProwError {
  const transient = TRANSIENT_STATUSES.has(status);
  const wayOn = transient ? 'Try again in a moment.' : 'Check the URL and your proxy settings.';
  return new ProwError('server', `${new URL(url).host} answered with HTTP ${status}. ${wayOn}`, transient);
}

function networkError(url: string, cause: string): ProwError {
  const message = `The connection to ${new URL(url).host} failed (${cause}). Check your network and proxy settings, then try again.`;
  return new ProwError('network', message, true);
}

function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return 'unknown cause';
  return error.cause ? causeOf(error.cause) : error.message || (systemCode(error) ?? error.name);
}

export async function readBody(body: Reply['body'], maxBytes: number): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > maxBytes) throw new ProwError('too-large', `The reply is longer than the ${maxBytes} bytes expected.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** GET requests with a limit on how many run at once, a stall time-out and retries. */
export class Http {
  private readonly limit = pLimit(MAX_REQUESTS);

  constructor(private readonly options: HttpOptions) {}

  /** Repeats `attempt`, with back-off, while it fails with a transient error. */
  retry<T>(attempt: () => Promise<T>, signal: AbortSignal): Promise<T> {
    // Every request of a fetch or a history listens to the same signal.
    setMaxListeners(0, signal);
    return pRetry(attempt, {
      retries: this.options.retries,
      minTimeout: this.options.retryDelayMs,
      randomize: true,
      shouldRetry: ({ error }) => error instanceof ProwError && error.transient,
      signal,
    });
  }

  /** One attempt. The connection is given up when `read` returns. */
  get<T>(url: string, headers: HeadersInit, signal: AbortSignal, read: (reply: Reply) => Promise<T>): Promise<T> {
    return this.limit(async () => {
      signal.throwIfAborted();
      const { fetch, stallMs } = this.options;
      const request = new AbortController();
      const abort = () => request.abort();
      const stall = setTimeout(abort, stallMs);
      signal.addEventListener('abort', abort);
      const fail = (error: unknown): never => {
        signal.throwIfAborted();
        throw networkError(url, request.signal.aborted ? `no data for ${stallMs / 1000} s` : causeOf(error));
      };
      const state = { drained: false };
      async function* watch(body: Response['body']): Reply['body'] {
        try {
          for await (const chunk of body ?? []) {
            stall.refresh();
            yield chunk;
          }
          state.drained = true;
        } catch (error) {
          fail(error);
        }
      }
      try {
        // A redirect is never followed: it could carry the token to another host.
        const response = await fetch(url, { headers, signal: request.signal, redirect: 'manual' }).catch(fail);
        return await read({ status: response.status, headers: response.headers, body: watch(response.body) });
      } finally {
        clearTimeout(stall);
        signal.removeEventListener('abort', abort);
        if (!state.drained) abort();
      }
    });
  }
}
