import type { Context } from '../context';
import { registerComparison } from './comparison';
import { openRunAt } from './open-run-at';
import { registerPatterns } from './patterns';
import { serveSource } from './source';

export function registerCompare(context: Context): void {
  serveSource(context);
  context.commands({ openRunAt });
  registerComparison(context);
  registerPatterns(context);
}
