import { exec } from 'node:child_process';
import { homedir } from 'node:os';
import { promisify } from 'node:util';

/** Gives an OAuth access token, or undefined if the user has none. */
export type TokenProvider = (signal: AbortSignal) => Promise<string | undefined>;

/** The token of the account that `gcloud` is signed in to. */
export const gcloudToken: TokenProvider = async (signal) => {
  try {
    // Windows needs a shell for gcloud.cmd and looks in the working folder first, so that must not be a run's.
    const options = { signal, cwd: homedir(), timeout: 30_000, windowsHide: true };
    const { stdout } = await promisify(exec)('gcloud auth print-access-token --quiet', options);
    return stdout.trim();
  } catch {
    signal.throwIfAborted();
    return undefined;
  }
};

/** A token just asked for is not asked for again: a refusal of it is final. */
const FRESH_MS = 10_000;

/** Holds a token, in memory only, for the buckets that have refused a request without one. */
export class Credentials {
  private readonly privateBuckets = new Set<string>();
  private latest: { token: Promise<string | undefined>; askedAt: number; signal: AbortSignal } | undefined;

  constructor(
    private readonly provider: TokenProvider,
    private readonly now: () => number,
  ) {}

  async tokenFor(bucket: string): Promise<string | undefined> {
    return this.privateBuckets.has(bucket) ? this.latest?.token : undefined;
  }

  /** After a refusal: a token worth trying, if there is one. Requests refused together share one question. */
  async renew(bucket: string, refused: string | undefined, signal: AbortSignal): Promise<string | undefined> {
    if (!this.latest || this.latest.signal.aborted || this.now() - this.latest.askedAt > FRESH_MS) {
      this.latest = { token: this.ask(signal), askedAt: this.now(), signal };
    }
    this.privateBuckets.add(bucket);
    const token = await this.latest.token;
    signal.throwIfAborted();
    return token === refused ? undefined : token;
  }

  private async ask(signal: AbortSignal): Promise<string | undefined> {
    const token = await this.provider(signal).catch(() => undefined);
    // Anything else is no header value, and the error that says so would quote it.
    return token && /^[!-~]+$/.test(token) ? token : undefined;
  }
}
