import type { Context } from '../context';

export const registerFetch: (context: Context) => void = () => undefined;
