import type { Feature } from '../context';

export const serveTimeline: Feature = () => ({});
