import type { Context } from '../context';

export const registerSlices: (context: Context) => void = () => undefined;
