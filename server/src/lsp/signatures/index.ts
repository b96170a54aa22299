import type { Feature } from '../context';

export const serveSignatures: Feature = () => ({});
