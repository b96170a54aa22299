import type { Run } from '../../run/run';
import { count, oneLine } from '../../words';
import { untimedLogsOf } from '../timeline/logs';

const MOST_NAMED = 2;

/** Says which logs an answer about time had to leave out. */
export function untimedNoteOf(run: Run): string | undefined {
  const logs = untimedLogsOf(run);
  if (logs.length === 0) return undefined;
  const named = logs.slice(0, MOST_NAMED).map((name) => oneLine(name.split('/').slice(-2).join('/'), 80));
  const rest = logs.length > MOST_NAMED ? ` and ${logs.length - MOST_NAMED} more` : '';
  return `${count(logs.length, 'log')} could not be placed in time: ${named.join(', ')}${rest}.`;
}
