// Windows refuses to replace, move or remove a file that another program has open, such as an editor or a virus scanner.
import pRetry from 'p-retry';
import { systemCode } from './errors';

export const isInUse = (error: unknown) => systemCode(error) === 'EPERM' || systemCode(error) === 'EBUSY';

/** Repeats an action for about a second and a half while a file is in use. A scanner soon lets go. */
export function whenFree<T>(action: () => T | Promise<T>): Promise<T> {
  return pRetry(action, { retries: 6, minTimeout: 25, shouldRetry: ({ error }) => isInUse(error) });
}
