import type { Context } from '../context';

export const registerWhy: (context: Context) => void = () => undefined;
