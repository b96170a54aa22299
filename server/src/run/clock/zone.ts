// Times without a zone are UTC unless the run shows otherwise. These are the ways in which it can.
import { HOUR, MINUTE, SECOND, zoneExplaining } from '../../formats/stamp';
import type { RunFile } from '../run-file';
import type { FileClock } from './file-clock';
import { overlap, type Interval } from './instant';
import { spanOf } from './stamps';

const SLACK = 2 * MINUTE;
const SEED_TOLERANCE = 20 * SECOND;
const COLLECTION_TOLERANCE = 7 * MINUTE;
// Whole hours first, since most zones are.
const ZONES = [HOUR, HOUR / 2, HOUR / 4].map((step) =>
  Array.from({ length: (26 * HOUR) / step + 1 }, (_, index) => index * step - 12 * HOUR),
);

const shifted = ({ from, to }: Interval, zone: number): Interval => ({ from: from - zone, to: to - zone });
const liesIn = (span: Interval, { from, to }: Interval) => span.from >= from - SLACK && span.to <= to + SLACK;

/** The zone of the machine that ran the tests, whose output must lie within the job. */
export function testZoneOf(
  reports: readonly { file: RunFile; span: Interval | undefined }[],
  period: Interval | undefined,
  isJobKnown: boolean,
): number {
  const zones = reports.flatMap(({ file, span }) => {
    if (!span) return [];
    if (isJobKnown && period && liesIn(span, period)) return [0];
    const zone = file.scan.hints.zone ?? zoneOfSeed(file, span);
    return zone ?? (period && (isJobKnown ? zoneThatFits(span, period) : zoneOfEnding(span, period))) ?? [];
  });
  return zones.includes(0) ? 0 : (zones[0] ?? 0);
}

function zoneOfSeed({ scan }: RunFile, span: Interval): number | undefined {
  const startedAt = scan.structure.report?.startedAt;
  return startedAt === undefined ? undefined : zoneExplaining(span.from - startedAt, SEED_TOLERANCE);
}

/** Tests end shortly before their job does, which settles it where several zones would fit. */
function zoneThatFits(span: Interval, period: Interval): number | undefined {
  return ZONES.map((zones) => zones.find((zone) => liesIn(shifted(span, zone), period))).find(
    (zone) => zone !== undefined,
  );
}

/** With no metadata: logs are collected as the tests end, so both must end together. */
function zoneOfEnding(span: Interval, period: Interval): number | undefined {
  if (span.to >= period.from - SLACK && span.to <= period.to + COLLECTION_TOLERANCE) return undefined;
  return zoneExplaining(span.to - period.to, COLLECTION_TOLERANCE);
}

/** A laptop's own programs write its zone, and its containers UTC. Whichever fits the run better is taken. */
export function inferZone(
  file: RunFile,
  uncorrected: FileClock,
  testZone: number,
  period: Interval | undefined,
): number {
  if (testZone === 0 || file.scan.structure.report) return testZone;
  const span = spanOf(file, uncorrected);
  if (!span || !period) return 0;
  const gain = overlap(shifted(span, testZone), period) - overlap(span, period);
  return gain > 0 || (gain === 0 && /clusterctl|ginkgo/.test(file.name)) ? testZone : 0;
}
