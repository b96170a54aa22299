import type { Context } from '../context';

export const registerSignatures: (context: Context) => void = () => undefined;
