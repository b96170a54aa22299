// Prow's build IDs are snowflakes: their upper bits hold the time at which the run was triggered.
const SNOWFLAKE_EPOCH = 1288834974657;
const TIME_SHIFT = 22n;

/** In epoch milliseconds. Short IDs are counters, and hold no time. */
export function timeOfBuildId(buildId: string | undefined): number | undefined {
  if (buildId === undefined || !/^\d{18,19}$/.test(buildId)) return undefined;
  return Number(BigInt(buildId) >> TIME_SHIFT) + SNOWFLAKE_EPOCH;
}

/** The smallest build ID of a run triggered at this time. */
export function buildIdAt(time: number): string {
  return String(BigInt(Math.max(0, Math.floor(time) - SNOWFLAKE_EPOCH)) << TIME_SHIFT);
}
