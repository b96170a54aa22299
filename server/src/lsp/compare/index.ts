import type { Feature } from '../context';

export const serveCompare: Feature = () => ({});
