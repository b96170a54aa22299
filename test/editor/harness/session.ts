import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import type { Page } from 'playwright-core';
import { z } from 'zod';

export const root = resolve(__dirname, '../../..');

/** Each stock theme's label, and the class that it gives the workbench. */
export const themes = {
  dark: ['Dark Modern', 'dark_modern'],
  light: ['Light Modern', 'light_modern'],
  'hc-dark': ['Dark High Contrast', 'hc_black'],
  'hc-light': ['Light High Contrast', 'hc_light'],
  'dark-2026': ['Dark 2026', '2026-dark'],
  'light-2026': ['Light 2026', '2026-light'],
} as const;
export type Theme = keyof typeof themes;

export const editorOptions = z.strictObject({
  /** A folder to copy and open, relative to the checkout; `empty` for an empty folder; `none` for no folder. */
  workspace: z.string().default('test/fixtures/pivot/run'),
  /** Open the folder itself, not a copy. */
  inPlace: z.boolean().default(false),
  theme: z.enum(Object.keys(themes) as Theme[]).default('dark'),
  restricted: z.boolean().default(false),
  /** Install the packaged extension instead of loading the checkout. */
  vsix: z.boolean().default(false),
  /** Run the suite outside the editor, where it opens a window itself and can outlive a reload of it. */
  outside: z.boolean().default(false),
  settings: z.record(z.string(), z.unknown()).default({}),
});
export type EditorOptions = z.infer<typeof editorOptions>;

/** One window's private folders. Nothing in it is shared, so any number of windows can run at once. */
export interface Session {
  home: string;
  /** Also the browser's profile, so its DevToolsActivePort file leads to the workbench page in either editor. */
  userData: string;
  profileArgs: string[];
  env: Record<string, string>;
  folder: string | undefined;
  extension: string;
  restricted: boolean;
}

export interface Window {
  page: Page;
  close: () => Promise<void>;
}

export interface Editor {
  install(session: Session, vsix: string): void;
  open(session: Session): Promise<Window>;
  /** Runs a module in the extension host, and rejects if that fails. */
  runTests(session: Session, testsPath: string): Promise<void>;
}

const quietSettings = {
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.reduceMotion': 'on',
  'window.autoDetectColorScheme': false,
  'window.autoDetectHighContrast': false,
  'window.menuStyle': 'custom',
  'window.dialogStyle': 'custom',
  'files.simpleDialog.enable': true,
  'chat.disableAIFeatures': true,
  // It would open at a moment that no suite can foresee.
  'prowlog.why.openOnStart': false,
  'git.enabled': false,
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'json.schemaDownload.enable': false,
  'security.workspace.trust.startupPrompt': 'never',
};

function writeJson(folder: string, name: string, value: unknown): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), JSON.stringify(value));
}

function prepareFolder(home: string, { workspace, inPlace }: EditorOptions): string | undefined {
  if (workspace === 'none') return undefined;
  const source = resolve(root, workspace);
  const copy = join(home, 'workspace', basename(source));
  if (workspace === 'empty') mkdirSync(copy, { recursive: true });
  else if (!existsSync(source)) throw new Error(`The workspace ${source} does not exist.`);
  else if (inPlace) return source;
  else cpSync(source, copy, { recursive: true });
  return copy;
}

/** VS Code runs tests only for an extension under development, so an installed VSIX needs one beside it. */
function standInExtension(home: string): string {
  const folder = join(home, 'stand-in');
  writeJson(folder, 'package.json', {
    name: 'stand-in',
    publisher: 'test',
    version: '0.0.0',
    engines: { vscode: '*' },
  });
  return folder;
}

export function createSession(options: EditorOptions): Session {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'prowlog-editor-')));
  process.once('exit', () => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  const userData = join(home, 'data');
  writeJson(join(userData, 'User'), 'settings.json', { ...quietSettings, ...options.settings });
  return {
    home,
    userData,
    profileArgs: [`--user-data-dir=${userData}`, `--extensions-dir=${join(home, 'extensions')}`],
    env: { XDG_CACHE_HOME: join(home, 'cache'), XDG_DATA_HOME: join(home, 'share') },
    folder: prepareFolder(home, options),
    extension: options.vsix ? standInExtension(home) : root,
    restricted: options.restricted,
  };
}
