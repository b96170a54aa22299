import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { readCatalogue } from './read-catalogue';

const root = join(__dirname, '..');
const shared: BuildOptions = {
  absWorkingDir: root,
  outdir: 'dist',
  bundle: true,
  minifyWhitespace: true,
  // Bundling turns constants into variables, which slows the scan's inner loops unless they are inlined.
  minifySyntax: true,
  sourcemap: 'linked',
};
const forNode: BuildOptions = {
  ...shared,
  platform: 'node',
  target: 'node20',
  external: ['vscode', './aws-sdk', './proxy-agent', './mcp-sdk'],
  // So that `import()` of those becomes `require()`, which needs no file extension.
  supported: { 'dynamic-import': false },
  mainFields: ['module', 'main'],
  // Its CommonJS build parses twice as fast once bundled, and this keeps the other out.
  alias: { 'js-yaml': require.resolve('js-yaml') },
};

async function buildAll(): Promise<void> {
  const bundles = Promise.all([
    build({ ...forNode, entryPoints: { cli: 'server/src/cli/main.ts' }, banner: { js: '#!/usr/bin/env node' } }),
    build({ ...forNode, entryPoints: { worker: 'server/src/run/worker.ts', extension: 'client/src/extension.ts' } }),
    build({
      ...forNode,
      external: [],
      // Large libraries that few commands need. Inside the other bundles, they would be parsed at every start.
      entryPoints: {
        'aws-sdk': 'server/src/prow/stores/aws-sdk.ts',
        'proxy-agent': 'server/src/cli/proxy-agent.ts',
        'mcp-sdk': 'server/src/mcp/mcp-sdk.ts',
      },
      // It is about later versions of the SDK, so users can do nothing with it.
      define: { 'process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED': '"true"' },
    }),
    build({
      ...shared,
      entryPoints: {
        picture: 'client/src/timeline/webview/main.ts',
        why: 'client/src/why/webview/main.ts',
        history: 'client/src/history/webview/main.ts',
      },
    }),
  ]);
  mkdirSync(join(root, 'dist'), { recursive: true });
  writeFileSync(join(root, 'dist/catalogue.json'), JSON.stringify(readCatalogue().map(({ signature }) => signature)));
  await bundles;
  chmodSync(join(root, 'dist/cli.js'), 0o755);
}

void buildAll();
