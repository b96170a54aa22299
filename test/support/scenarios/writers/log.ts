import { clock, monthDay, preciseClock, rfc3339Nano, syslogDate } from './time';

type Severity = 'I' | 'W' | 'E' | 'F';
export type Fields = Record<string, unknown>;
/** What a collector puts around each line. */
export type Wrapper = (instant: number, text: string) => string;

export const bare: Wrapper = (_, text) => text;
export const cri: Wrapper = (instant, text) => `${rfc3339Nano(instant + 0.11)} stderr F ${text}`;

export function journal(host: string, unit: string, output: 'short' | 'short-precise'): Wrapper {
  const time = output === 'short' ? clock : preciseClock;
  return (instant, text) => `${syslogDate(instant + 0.07)} ${time(instant + 0.07)} ${host} ${unit}: ${text}`;
}

export const quote = (value: unknown) => JSON.stringify(value);

export const pairs = (fields: Fields, key = (name: string) => name) =>
  Object.entries(fields)
    .map(([name, value]) => ` ${key(name)}=${quote(value)}`)
    .join('');

/** One log file. Times are seconds since the run began; entries may be added in any order. */
export class Log {
  /** Later entries never reach the file: it was collected, or its writer died. */
  until = Infinity;
  header = '';
  lineEnd = '\n';
  private readonly entries: { at: number; instant: number; text: string }[] = [];

  constructor(
    readonly path: string,
    private readonly instant: (at: number) => number,
    private readonly wrapper: Wrapper,
    private readonly pid: number,
  ) {}

  line(at: number, text: string | ((instant: number) => string), wrapper = this.wrapper): void {
    const instant = this.instant(at);
    const lines = (typeof text === 'string' ? text : text(instant)).split('\n');
    this.entries.push({ at, instant, text: lines.map((line) => wrapper(instant, line)).join(this.lineEnd) });
  }

  /** klog's header and free text. */
  printf(severity: Severity, at: number, source: string, text: string): void {
    const pid = String(this.pid).padStart(7);
    this.line(at, (instant) => `${severity}${monthDay(instant)} ${preciseClock(instant)} ${pid} ${source}] ${text}`);
  }

  info(at: number, source: string, message: string, fields: Fields = {}): void {
    this.printf('I', at, source, quote(message) + pairs(fields));
  }

  error(at: number, source: string, message: string, err: string, fields: Fields = {}): void {
    this.printf('E', at, source, quote(message) + pairs({ err, ...fields }));
  }

  logrus(at: number, level: string, msg: string, fields: Fields = {}): void {
    this.line(at, (instant) => `time="${rfc3339Nano(instant)}" level=${level}${pairs({ msg, ...fields })}`);
  }

  render(): string {
    const kept = this.entries.filter(({ at }) => at < this.until).sort((a, b) => a.instant - b.instant);
    return this.header + kept.map(({ text }) => text + this.lineEnd).join('');
  }
}
