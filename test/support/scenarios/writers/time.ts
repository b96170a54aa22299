// Instants are UTC epoch milliseconds, with microseconds in the fraction.

export const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

const iso = (instant: number) => new Date(Math.floor(instant)).toISOString();
const micros = (instant: number) => String(Math.floor((instant % 1000) * 1000)).padStart(6, '0');

export const date = (instant: number) => iso(instant).slice(0, 10);
export const clock = (instant: number) => iso(instant).slice(11, 19);
export const preciseClock = (instant: number) => `${clock(instant)}.${micros(instant)}`;
export const monthDay = (instant: number) => date(instant).slice(5).replace('-', '');
export const rfc3339 = (instant: number) => `${date(instant)}T${clock(instant)}Z`;
export const rfc3339Nano = (instant: number) =>
  `${date(instant)}T${preciseClock(instant)}${micros(instant * 7).slice(3)}Z`;
export const rfc1123 = (instant: number) => new Date(instant).toUTCString().replace('GMT', '+0000');
export const syslogDate = (instant: number) => `${MONTHS[new Date(instant).getUTCMonth()]} ${date(instant).slice(8)}`;
export const ginkgoDate = (instant: number) => date(instant).replace(/^..(..)-(..)-(..)$/, '$2/$3/$1');

/** Ginkgo drops trailing zeros, and the dot with them. */
export const ginkgoTime = (instant: number) =>
  `${ginkgoDate(instant)} ${clock(instant)}${iso(instant)
    .slice(19, 23)
    .replace(/\.?0*$/, '')}`;

/** An age as kubectl prints it, for ages under three hours. */
export function age(seconds: number): string {
  const [minutes, rest] = [Math.floor(seconds / 60), Math.floor(seconds % 60)];
  if (seconds < 120) return `${Math.floor(seconds)}s`;
  return minutes < 10 && rest > 0 ? `${minutes}m${rest}s` : `${minutes}m`;
}
