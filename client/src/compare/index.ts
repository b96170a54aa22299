import type { Context } from '../context';
import { registerComparison } from './comparison';
import { registerPatterns } from './patterns';
import { serveSource } from './source';

export function registerCompare(context: Context): void {
  serveSource(context);
  registerComparison(context);
  registerPatterns(context);
}
