import type { Feature } from '../context';

export const serveWhy: Feature = () => ({});
