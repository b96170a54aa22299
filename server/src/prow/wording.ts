// Fetching in words, the same in the editor and on the command line.
import prettyBytes from 'pretty-bytes';
import { pullOf, type RunSummary } from './run-summary';
import type { Progress } from './types';

const MINUTE = 60_000;

export function ageInWords(time: number, now: number): string {
  const minutes = Math.max(0, Math.round((now - time) / MINUTE));
  const format = new Intl.RelativeTimeFormat('en');
  if (minutes === 0) return 'just now';
  if (minutes < 90) return format.format(-minutes, 'minute');
  const hours = Math.round(minutes / 60);
  return hours < 48 ? format.format(-hours, 'hour') : format.format(-Math.round(hours / 24), 'day');
}

/** `failed`, `3 hours ago`, `took 1 h 12 min`, `PR 123`: as many as are known. */
export function factsOfRun({ run, result, startedAt, durationMs }: RunSummary, now: number): string[] {
  const minutes = Math.round((durationMs ?? 0) / MINUTE);
  const took = minutes >= 60 ? `${Math.floor(minutes / 60)} h ${minutes % 60} min` : `${minutes || '<1'} min`;
  const pull = pullOf(run);
  return [
    result,
    ...(startedAt === undefined ? [] : [ageInWords(startedAt, now)]),
    ...(durationMs === undefined ? [] : [`took ${took}`]),
    ...(pull ? [`PR ${pull}`] : []),
  ];
}

export function progressInWords({ files, totalFiles, bytes, totalBytes, listed }: Progress): string {
  const more = listed ? '' : '+';
  return `${files} of ${totalFiles}${more} files, ${prettyBytes(bytes)} of ${prettyBytes(totalBytes)}${more}`;
}
