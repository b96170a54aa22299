import { LRUCache } from 'lru-cache';
import type { Prowlog, Run, Scanner } from '../facade';

const MOST_RUNS = 4;

/** An agent asks many questions of one run, so it is read once, and afterwards only what has changed. */
export class OpenRuns {
  private readonly scanners = new LRUCache<string, Scanner>({ max: MOST_RUNS, dispose: (scanner) => scanner.close() });

  constructor(readonly prowlog: Prowlog) {}

  open(root: string): Promise<Run> {
    const scanner = this.scanners.get(root) ?? this.prowlog.scanner(root);
    this.scanners.set(root, scanner);
    // The scan is not cancelled with one call, since others may be waiting for it.
    return this.prowlog.read(scanner, root);
  }
}
