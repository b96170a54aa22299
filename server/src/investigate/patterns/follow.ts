import type { Run } from '../../run/run';
import { digestOf } from './digest';
import { patternsAmong } from './group';
import type { Patterns } from './types';

/** The patterns again, after files of one of their runs have come or changed. The other runs are not read again. */
export function withRunAsItIsNow({ digests, notes }: Patterns, run: Run): Patterns {
  return patternsAmong(
    digests.map((digest) => (digest.root === run.root ? digestOf(run, digest.location) : digest)),
    notes,
  );
}
