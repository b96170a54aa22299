import { setMaxListeners } from 'node:events';
import timers from 'node:timers/promises';
import pLimit from 'p-limit';
import pRetry from 'p-retry';
import { ProwError, systemCode } from './errors';

export interface HttpOptions {
  fetch: typeof fetch;
  /** How long a request may go without a byte. */
  stallMs: number;
  /** Of a request that got no answer, or a damaged one. A server that says it is busy gets more. */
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

const FAILING_STATUSES = new Set([408, 500, 502, 503, 504]);
/** The wait between tries stops growing after this many doublings: at 4.8 s by default. */
const DOUBLINGS = 5;
/** Added to the usual retries: about 15 s in all for a server that fails, and a minute for one that throttles. */
const MORE_RETRIES = { failing: 3, throttling: 13 };
/** A server that asks for a longer wait is not waited for. */
const LONGEST_ASKED_WAIT_MS = 60_000;

/** The server is there, and cannot serve the request just now. */
class BusyError extends ProwError {
  constructor(
    message: string,
    readonly state: keyof typeof MORE_RETRIES,
    readonly askedWaitMs: number,
  ) {
    super('server', message, true);
  }
}

/** `Retry-After` holds seconds or a date. */
function askedWaitMs(headers: Headers | undefined): number {
  const asked = headers?.get('retry-after') ?? '';
  return Math.max(0, (/^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now()) || 0);
}

export function statusError(url: string, status: number, headers?: Headers, throttles = status === 429): ProwError {
  const answer = `${new URL(url).host} answered with HTTP ${status}.`;
  if (!throttles && !FAILING_STATUSES.has(status)) {
    return new ProwError('server', `${answer} Check the URL and your proxy settings.`);
  }
  const waitMs = askedWaitMs(headers);
  const when = waitMs > LONGEST_ASKED_WAIT_MS ? `in ${Math.ceil(waitMs / 60_000)} minutes, as it asks` : 'in a moment';
  return new BusyError(`${answer} Try again ${when}.`, throttles ? 'throttling' : 'failing', waitMs);
}

export function notAListing(url: string): ProwError {
  const message = `${new URL(url).host} did not answer with a list of objects. A proxy or a sign-in page may be in the way.`;
  return new ProwError('server', message, true);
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
    const { retries, retryDelayMs } = this.options;
    let askedInAll = 0;
    return pRetry(attempt, {
      retries: Infinity,
      minTimeout: retryDelayMs,
      maxTimeout: retryDelayMs * 2 ** DOUBLINGS,
      randomize: true,
      async shouldRetry({ error, attemptNumber }) {
        if (!(error instanceof BusyError))
          return error instanceof ProwError && error.transient && attemptNumber <= retries;
        askedInAll += error.askedWaitMs;
        if (attemptNumber > retries + MORE_RETRIES[error.state] || askedInAll > LONGEST_ASKED_WAIT_MS) return false;
        if (error.askedWaitMs > 0) await timers.setTimeout(error.askedWaitMs, undefined, { signal });
        return true;
      },
      signal,
    });
  }

  /**
   * One attempt. The connection is given up when `read` returns.
   * On a redirect to another origin, `fetch` leaves out `Authorization`.
   */
  get<T>(
    url: string,
    headers: Record<string, string>,
    signal: AbortSignal,
    read: (reply: Reply) => Promise<T>,
    redirect: RequestRedirect = 'follow',
  ): Promise<T> {
    return this.limit(async () => {
      signal.throwIfAborted();
      const { fetch, stallMs } = this.options;
      const request = new AbortController();
      const abort = () => request.abort();
      const stall = setTimeout(abort, stallMs);
      signal.addEventListener('abort', abort);
      const fail = (error: unknown): never => {
        signal.throwIfAborted();
        if (error instanceof ProwError) throw error;
        throw networkError(url, request.signal.aborted ? `no data for ${stallMs / 1000} s` : causeOf(error));
      };
      const state = { drained: false };
      async function* watch(body: Response['body']): Reply['body'] {
        const reader = body?.getReader();
        // `fetch` ignores an abort once all has arrived, and a read of what it is still inflating would never end.
        request.signal.addEventListener('abort', () => void reader?.cancel().catch(() => undefined));
        try {
          for (let next = await reader?.read(); next && !next.done; next = await reader?.read()) {
            stall.refresh();
            yield next.value;
          }
          request.signal.throwIfAborted();
          state.drained = true;
        } catch (error) {
          fail(error);
        }
      }
      try {
        const response = await fetch(url, { headers, signal: request.signal, redirect }).catch(fail);
        return await read({ status: response.status, headers: response.headers, body: watch(response.body) });
      } finally {
        clearTimeout(stall);
        signal.removeEventListener('abort', abort);
        if (!state.drained) abort();
      }
    });
  }
}
