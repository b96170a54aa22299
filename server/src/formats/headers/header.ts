import type { Stamp } from '../stamp';

export const SEVERITIES = ['debug', 'info', 'warning', 'error', 'fatal'] as const;
export type Severity = (typeof SEVERITIES)[number];

export type Format = 'klog' | 'json' | 'logfmt' | 'text' | 'ginkgo' | 'stack' | 'plain';

/** What the start of one line says. One object is filled again for every line. */
export class Header {
  /** `plain` where the line has no header of its own, whatever wraps it. */
  format: Format = 'plain';
  severity: Severity = 'info';
  stamp: Stamp | undefined = undefined;
  /** A second reading of the same moment, by a clock that is not UTC, which shows the file's zone or boot time. */
  localStamp: Stamp | undefined = undefined;
  /** Where the line begins once wrappers are removed, before its indentation. */
  contentStart = 0;
  indent = 0;
  messageStart = 0;
  /** The runtime split a long line here; the stream's next line holds the rest. */
  partial = false;
  /** GitLab marks the later piece of a split line instead. */
  resumes = false;
  /** The collector's stream, such as `stderr`, and where the piece of it on this line begins. */
  stream: string | undefined = undefined;
  pieceStart = 0;
  /** Who wrote the line, in a log that mixes several writers: `web-0 nginx` for stern, `db-1` for Compose. */
  writer: string | undefined = undefined;
  /** What last turned a wrapped yearless stamp into UTC. It nearly always serves the next line too. */
  yearShift = 0;
}

/** One way for a line to begin. Offsets are into a chunk that holds many lines. */
export interface HeaderFormat {
  /** The characters that such a line can begin with. */
  readonly opensWith: string;
  /** Fills `header` and returns where the header ends, or returns -1 and leaves it alone. */
  read(text: string, at: number, lineEnd: number, header: Header): number;
}

export const DIGITS = '0123456789';
export const MONTH_INITIALS = 'JFMASOND';

/** One pattern for any of the sources, which matches only where it is tried. */
export const sticky = (...sources: string[]) => new RegExp(sources.join('|'), 'my');

/** Where a sticky pattern's match at `at` ends, or -1. */
export function endOfMatch(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

export const LEVEL_WORD = 'TRACE|DEBUG?|INFO|NOTICE|WARN(?:ING)?|ERRO?R?|CRIT(?:ICAL)?|FATAL?|D?PANIC';

/** The severity of a level word, or of klog's single letter, in either case. */
export function severityAt(text: string, at: number): Severity {
  switch (text.charCodeAt(at) | 0x20) {
    case 0x77: // w
      return 'warning';
    case 0x65: // e
      return 'error';
    case 0x66: // f
    case 0x63: // c
    case 0x70: // p
      return 'fatal';
    case 0x64: // d
      return (text.charCodeAt(at + 1) | 0x20) === 0x70 ? 'error' : 'debug';
    case 0x74: // t
      return 'debug';
    default:
      return 'info';
  }
}

export const isProblem = (severity: Severity) => severity !== 'info' && severity !== 'debug';
export const isError = (severity: Severity) => severity === 'error' || severity === 'fatal';
