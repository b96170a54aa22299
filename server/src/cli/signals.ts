import { constants } from 'node:os';

const SIGNALS = ['SIGHUP', 'SIGINT', 'SIGTERM'] as const;
const exit = (signal: NodeJS.Signals) => process.exit(128 + constants.signals[signal]);

/** Exiting, unlike being killed, removes the temporary files. */
export function exitOnSignals(): void {
  for (const signal of SIGNALS) process.on(signal, exit);
}

/** A handler must wait for the work in hand, so with nothing to remove, Ctrl-C is quicker without one. */
export function dieOnSignals(): void {
  for (const signal of SIGNALS) process.off(signal, exit);
}
