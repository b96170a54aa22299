import type { Context } from '../context';
import { registerComparison } from './comparison';
import { Pages } from './pages';
import { registerPatterns } from './patterns';
import { serveSource } from './source';

export function registerCompare(context: Context): void {
  const pages = new Pages(context);
  serveSource(context);
  registerComparison(context, pages);
  registerPatterns(context, pages);
}
