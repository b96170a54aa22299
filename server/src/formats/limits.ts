const MIB = 2 ** 20;

/** Input past one of these is refused. docs/limits.md lists them for users. */
export const LIMITS = {
  recordBytes: 64 * MIB,
  decodedBytes: 32 * 1024 * MIB,
  /** Applies once `ratioFreeBytes` have been decoded. Real logs stay under 200. */
  decodedRatio: 500,
  ratioFreeBytes: 64 * MIB,
  archiveEntries: 200_000,
  archiveNesting: 3,
} as const;

/** A file that cannot be read as text. Its message is the reason shown to the user. */
export class UnreadableError extends Error {}
