import { existsSync } from 'node:fs';
import { build } from 'esbuild';

const entries = { extension: 'client/src/extension.ts', cli: 'server/src/cli/main.ts' };

void build({
  entryPoints: Object.fromEntries(Object.entries(entries).filter(([, file]) => existsSync(file))),
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  external: ['vscode'],
});
