import { basisOf, type Basis, type Stamp } from '../../formats/stamp';
import type { RunFile } from '../run-file';
import type { FileClock } from './file-clock';
import { hull, type Interval } from './instant';

/** Stamps of one basis that include the file's earliest and latest, without reading it. */
export function stampsOf({ scan }: RunFile, basis: Basis): Stamp[] {
  const stamps: Stamp[] = [];
  const add = (stamp: Stamp | undefined) => stamp !== undefined && basisOf(stamp) === basis && stamps.push(stamp);
  for (const { earliest, latest } of scan.ranges) {
    add(earliest);
    add(latest);
  }
  for (const { stamp } of scan.structure.spans ?? []) add(stamp);
  for (const { start, end } of scan.structure.report?.specs ?? []) {
    add(start);
    add(end);
  }
  return stamps;
}

/** From the first to the last of the file's times that were written without a zone. */
export function spanOf(file: RunFile, clock: FileClock): Interval | undefined {
  const stamps = (['local', 'yearless', 'timeOfDay'] as const).flatMap((basis) => stampsOf(file, basis));
  return hull(stamps.flatMap((stamp) => clock.timeOf(stamp) ?? []));
}

/** The same for its tests alone, since a build log also quotes other machines' logs. */
export function testSpanOf(file: RunFile, clock: FileClock): Interval | undefined {
  const stamps = (file.scan.structure.report?.specs ?? []).flatMap(({ start, end }) => [start, end]);
  const times = stamps.flatMap((stamp) =>
    stamp === undefined || basisOf(stamp) === 'utc' ? [] : (clock.timeOf(stamp) ?? []),
  );
  return hull(times) ?? spanOf(file, clock);
}
