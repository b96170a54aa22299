import { Timeline } from '../../../server/src/facade';

const DAY = Date.UTC(2024, 2, 4);
export const JOB = { 'started.json': JSON.stringify({ timestamp: DAY / 1000 + 9 * 3600 }) };

/** A klog line, at so many milliseconds after nine o'clock. */
export const klog = (ms: number, text: string, level = 'I') =>
  `${level}0304 ${new Date(9 * 3_600_000 + ms).toISOString().slice(11, 23)}000       1 a.go:1] ${text}`;
export const at = (ms: number) => DAY + 9 * 3_600_000 + ms;
export const lines = (...all: string[]) => `${all.join('\n')}\n`;

export async function entriesOf(run, query = {}, direction: 1 | -1 = 1) {
  const entries = [];
  for await (const batch of new Timeline(run, query).read(direction)) entries.push(...batch);
  return entries;
}

export const placesOf = (entries) => entries.map(({ file, line }) => `${file}:${line}`);
