import type { Feature } from './context';

export const serveOutline: Feature = () => ({});
