import type { Command } from 'commander';

export const addFetch: (program: Command) => void = () => undefined;
