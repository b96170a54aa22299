import { appendFileSync, closeSync, fstatSync, openSync, readSync } from 'node:fs';
import * as z from 'zod/mini';
import { parseJson } from './json';
import { LocalNames } from './names';

const copySchema = z.object({ version: z.string(), size: z.number(), mtimeMs: z.number() });
const objectSchema = z.object({ name: z.string(), size: z.number(), version: z.string() });

const eventSchema = z.union([
  z.object({ landed: z.string(), copy: copySchema }),
  z.object({ lost: z.string() }),
  z.object({ overflowed: z.string(), budget: z.number() }),
  z.object({ found: z.array(objectSchema) }),
  z.object({ listed: z.literal(true) }),
]);

type LedgerEvent = z.infer<typeof eventSchema>;

/** An object of the run, named below its prefix, with its local path and the copy there. */
export interface Entry extends z.infer<typeof objectSchema> {
  file: string;
  copy?: z.infer<typeof copySchema> | undefined;
  /** A budget that this version, once unpacked, did not fit. */
  overflowed?: number | undefined;
}

export const isOnDisk = (entry: Entry): boolean => entry.copy?.version === entry.version;

/**
 * What is known of a run's objects, as a file that is only appended to. Processes that fetch the same run replay
 * the same lines, so they agree on local names without a lock, and a kill costs at most the line being written.
 */
export class Ledger {
  readonly entries = new Map<string, Entry>();
  /** Whether a listing has finished since the last new object was found. */
  listed = false;
  private readonly names = new LocalNames();
  private readonly descriptor: number;
  /** How much of the file has been read. */
  offset = 0;

  constructor(path: string) {
    this.descriptor = openSync(path, 'a+');
    this.catchUp();
  }

  append(event: LedgerEvent): void {
    // The first line break ends whatever a full disk or a kill left unfinished.
    appendFileSync(this.descriptor, `\n${JSON.stringify(event)}\n`);
    this.catchUp();
  }

  /** Reads what any process has appended, and says whether there was something. */
  catchUp(): boolean {
    const unread = Buffer.allocUnsafe(Math.max(0, fstatSync(this.descriptor).size - this.offset));
    if (unread.length === 0) return false;
    const read = unread.subarray(0, readSync(this.descriptor, unread, 0, unread.length, this.offset));
    const wholeLines = read.lastIndexOf('\n') + 1;
    this.offset += wholeLines;
    for (const line of read.toString('utf8', 0, wholeLines).split('\n')) {
      const event = line && parseJson(eventSchema, line);
      if (event) this.apply(event);
    }
    return wholeLines > 0;
  }

  close(): void {
    closeSync(this.descriptor);
  }

  private apply(event: LedgerEvent): void {
    if ('listed' in event) {
      this.listed = true;
    } else if ('found' in event) {
      const files = this.names.assign(event.found.map(({ name }) => name));
      for (const [index, object] of event.found.entries()) {
        const known = this.entries.get(object.name);
        if (!known) this.listed = false;
        this.entries.set(
          object.name,
          Object.assign(known ?? { file: files[index] ?? '' }, object, { overflowed: undefined }),
        );
      }
    } else if ('overflowed' in event) {
      const entry = this.entries.get(event.overflowed);
      if (entry) entry.overflowed = event.budget;
    } else {
      const entry = this.entries.get('lost' in event ? event.lost : event.landed);
      if (entry) entry.copy = 'copy' in event ? event.copy : undefined;
    }
  }
}
