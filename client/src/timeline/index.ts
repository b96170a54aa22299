import type { Context } from '../context';

export const registerTimeline: (context: Context) => void = () => undefined;
