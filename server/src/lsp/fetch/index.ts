import type { Feature } from '../context';

export const serveFetch: Feature = () => ({});
