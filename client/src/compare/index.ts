import type { Context } from '../context';

export const registerCompare: (context: Context) => void = () => undefined;
