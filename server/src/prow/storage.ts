import type { BucketAddress } from './address';
import { readBody, type Http } from './http';
import type { ContentReader, ListQuery, Page, Store } from './stores/store';

const MAX_TEXT_BYTES = 1 << 20;

export interface Stores {
  gcs: Store;
  /** The same, never asking for a token. */
  anonymousGcs: Store;
  s3: Store;
}

/** Reads any bucket through the store that holds it, with retries and paging. */
export class Storage {
  constructor(
    readonly http: Http,
    private readonly stores: Stores,
  ) {}

  /** The same storage, never asking gcloud for a token. */
  anonymous(): Storage {
    return new Storage(this.http, { ...this.stores, gcs: this.stores.anonymousGcs });
  }

  async *list(at: BucketAddress, query: ListQuery, signal: AbortSignal): AsyncGenerator<Page, void> {
    let pageToken: string | undefined;
    do {
      const page = await this.http.retry(() => this.storeOf(at).page(at.bucket, query, pageToken, signal), signal);
      yield page;
      pageToken = page.nextPageToken;
    } while (pageToken);
  }

  /** Every page of a listing as one. */
  async listAll(at: BucketAddress, query: ListQuery, signal: AbortSignal): Promise<Page> {
    const all: Page = { items: [], prefixes: [] };
    for await (const { items, prefixes } of this.list(at, query, signal)) {
      all.items.push(...items);
      all.prefixes.push(...prefixes);
    }
    return all;
  }

  /** A small object's text, or undefined if there is no such object. */
  readText(at: BucketAddress, name: string, signal: AbortSignal): Promise<string | undefined> {
    const read: ContentReader<string | undefined> = async (content) =>
      content && (await readBody(content.body, MAX_TEXT_BYTES));
    return this.http.retry(() => this.open(at, name, 0, signal, read), signal);
  }

  /** One attempt at an object's bytes, from `offset` on if the store heeds that. */
  open<T>(at: BucketAddress, name: string, offset: number, signal: AbortSignal, read: ContentReader<T>): Promise<T> {
    return this.storeOf(at).open(at.bucket, name, offset, signal, read);
  }

  publicUrl(at: BucketAddress): string {
    return this.storeOf(at).publicUrl(at.bucket);
  }

  private storeOf({ provider }: BucketAddress): Store {
    return this.stores[provider ?? 'gcs'];
  }
}
