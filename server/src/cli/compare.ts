import type { Command } from 'commander';

export const addCompare: (program: Command) => void = () => undefined;
