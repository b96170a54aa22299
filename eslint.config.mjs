import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import globals from 'globals';
import ts from 'typescript-eslint';

const editorApi = { regex: '^(vscode|vscode-languageclient(/.*)?)$', message: 'Only client/ imports the editor API.' };
const serverLibrary = { regex: '^vscode-languageserver', message: 'Only lsp/ knows the protocol library.' };
const above = (...layers) => ({
  regex: `^(\\.\\./)+(${layers.join('|')})(/|$)`,
  message: 'Imports point one way: see docs/architecture.md.',
});
const forbid = (files, ...patterns) => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const layer = (name, ...forbidden) =>
  forbid(
    `server/src/${name}/**`,
    editorApi,
    serverLibrary,
    above('lsp', 'cli', 'mcp', 'agent', 'facade', ...forbidden),
  );

export default defineConfig(
  { ignores: ['dist', '.cache', '.vscode-test'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['client/**/*.ts', 'server/**/*.ts', 'scripts/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.js', '.json'] })],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  { files: ['test/**/*.ts'], extends: [ts.configs.recommended], languageOptions: { globals: globals.mocha } },
  // Logs are full of control characters, and patterns must name them.
  { rules: { 'no-control-regex': 'off', eqeqeq: 'error' } },
  forbid('server/src/*.ts', editorApi, serverLibrary),
  layer('formats', 'signatures', 'scan', 'run', 'evidence', 'investigate', 'prow', 'protocol'),
  layer('secrets', 'formats', 'signatures', 'scan', 'run', 'evidence', 'investigate', 'prow', 'protocol'),
  layer('signatures', 'scan', 'run', 'evidence', 'investigate', 'prow', 'protocol'),
  layer('scan', 'run', 'evidence', 'investigate', 'prow', 'protocol'),
  layer('run', 'evidence', 'investigate', 'prow', 'protocol'),
  layer('evidence', 'investigate', 'prow', 'protocol'),
  layer('investigate', 'prow'),
  layer('prow', 'formats', 'signatures', 'scan', 'run', 'evidence', 'investigate', 'protocol'),
  forbid(
    'server/src/lsp/**',
    editorApi,
    above('cli', 'formats', 'signatures', 'scan', 'run', 'evidence', 'investigate', 'prow'),
  ),
  forbid(
    'server/src/cli/**',
    editorApi,
    serverLibrary,
    above('formats', 'signatures', 'scan', 'run', 'evidence', 'investigate'),
  ),
  forbid(
    'server/src/{agent,mcp}/**',
    editorApi,
    serverLibrary,
    above('lsp', 'cli', 'formats', 'secrets', 'signatures', 'scan', 'run', 'evidence', 'investigate', 'prow'),
  ),
  forbid('client/**', serverLibrary, {
    regex: '/server/src/(?!protocol$|prow/|formats/recognise$)',
    message: 'From the server, the client imports only protocol, prow/ and formats/recognise.',
  }),
);
