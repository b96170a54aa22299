/** Past one of these a reader keeps what it has, and says so. docs/limits.md lists them for users. */
export const DUMP_LIMITS = {
  documentBytes: 128 * 2 ** 20,
  values: 3_000_000,
  depth: 100,
  /** How many values all of a file's aliases may stand for. */
  aliasedValues: 1_000_000,
  brokenDocuments: 100,
  messageLength: 2000,
} as const;
