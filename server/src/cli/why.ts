import type { Command } from 'commander';

export const addWhy: (program: Command) => void = () => undefined;
