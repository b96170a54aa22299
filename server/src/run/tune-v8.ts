import { setFlagsFromString } from 'node:v8';

/** Suits V8 to a scan, which lasts seconds and keeps little of what it makes. It holds for the whole process. */
export function tuneV8(): void {
  // A document's parse events all outlive one collection, from which V8 would conclude that later ones last for good.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // Each new kind of log makes every worker compile the scan's loop again, with all that was inlined into it.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=150');
  // By default the heap may grow to four times what is alive before it is collected.
  setFlagsFromString('--heap-growing-percent=40');
}
