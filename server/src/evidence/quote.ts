// Picks the record by which an episode is shown, and reads it.
import { textToMatch } from '../formats/gist';
import type { Instant, Interval } from '../run/clock/instant';
import type { Run } from '../run/run';
import type { Place } from '../run/run-file';
import { quoteOf, type Quote } from '../scan/quote';
import { hitAt } from '../scan/tallies';
import type { Signature } from '../signatures/signature';
import { CLOCK_TOLERANCE } from './course';
import type { Episode, Stretch } from './episode';
import { timeOfHit } from './stretches';

export interface ShownRecord extends Place {
  readonly stretch: Stretch;
  readonly at: Instant | undefined;
}

/** Its first record in the period, or else its very first. */
export function recordToShow(run: Run, { stretches }: Episode, period: Interval | undefined): ShownRecord {
  const shown = (stretch: Stretch, index: number) => {
    const hit = hitAt(stretch.source.scan.hits, index);
    return { file: stretch.source.name, line: hit.line, stretch, at: run.reader(stretch.source).instantOfHit(hit) };
  };
  for (const stretch of period ? stretches : []) {
    for (let index = stretch.start; period && index < stretch.end; index++) {
      const time = timeOfHit(run, stretch.source, index) ?? NaN;
      if (time >= period.from && time <= period.to + CLOCK_TOLERANCE) return shown(stretch, index);
    }
  }
  return shown(stretches[0], stretches[0].start);
}

/** The scan quotes the first record of each complaint. Any other is read again. */
export function quoteAt(
  run: Run,
  { stretch: { source, complaint }, line }: ShownRecord,
  signature: Signature | undefined,
): Quote {
  const isFirst = line === hitAt(source.scan.hits, complaint.tallies[0]?.start ?? 0).line;
  const reader = run.reader(source);
  const record = isFirst && complaint.signature === signature?.id ? undefined : reader.recordAt(line);
  if (!record) return complaint;
  const text = textToMatch(record);
  const match = signature && run.engine.matcher.match(text, source.name).find(({ rule }) => rule === signature);
  return quoteOf(record, reader.rawLines(record.line, record.lineCount), text, match);
}
