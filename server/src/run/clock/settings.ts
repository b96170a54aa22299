import { HOUR, MINUTE } from '../../formats/stamp';

/** The user's corrections to a run's clock. */
export interface ClockSettings {
  /** The zone of every time written without one: an offset such as `+02:00`, or a name such as `Europe/Berlin`. */
  readonly zone?: string | undefined;
  /** By glob of paths in the run: the seconds to add to those files' times. */
  readonly skew?: Readonly<Record<string, number>> | undefined;
}

/** The offset of a zone at an instant. Throws a `RangeError` that names the zone if there is no such one. */
export function offsetOf(zone: string, at: number): number {
  const written = /^(?:UTC|GMT)?[+-]/.test(zone) ? zone : zoneName(zone, at);
  const [whole, sign, hours = 0, minutes = 0] = /^(?:UTC|GMT)?(?:([+-])(\d\d?)(?::?(\d\d))?)?$/.exec(written) ?? [];
  if (whole === undefined || Number(hours) > 14 || Number(minutes) > 59) throw unknownZone(zone);
  return (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
}

function zoneName(timeZone: string, at: number): string {
  try {
    const parts = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }).formatToParts(at);
    return parts.find(({ type }) => type === 'timeZoneName')?.value ?? '?';
  } catch {
    throw unknownZone(timeZone);
  }
}

const unknownZone = (zone: string) =>
  new RangeError(`"${zone}" is not a time zone. Write an offset such as +02:00, or a name such as Europe/Berlin.`);
