/** Past one of these a reader keeps what it has. No declared XML entity is ever expanded. See docs/limits.md. */
export const REPORT_LIMITS = {
  xmlBytes: 500 * 2 ** 20,
  xmlDepth: 200,
  xmlErrors: 1000,
  /** Of a failure's printed body, read for its message and names. */
  bodyLines: 5000,
  /** Of a Go test's log entries. Past it, those in the middle are dropped. */
  entries: 2000,
  messageLines: 12,
  messageLineLength: 1000,
  names: 32,
} as const;
