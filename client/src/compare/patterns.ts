import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import type { PatternsPage } from '../../../server/src/protocol';
import { inert, runOf, uriOfTab, type Context, type Target } from '../context';
import { askForFolders, askForUrls, choose, type Choice } from './choices';
import { readingRuns } from './progress';

/** Patterns belong to no one run, so their documents are not the server's views. */
const SCHEME = 'prowlog-patterns';
const TITLE = 'Find failure patterns in…';

/** The latest pages are stored, so that a reload shows them again with no request. */
const STORED = 'patternPages';
const MOST_STORED = 5;

interface Found {
  readonly page: PatternsPage;
  readonly locations: readonly string[];
}

const uriOf = (id: string) => vscode.Uri.from({ scheme: SCHEME, path: '/Failure patterns', query: id });

function idOfTab(tab: vscode.Tab): string | undefined {
  const uri = uriOfTab(tab);
  return uri?.scheme === SCHEME ? uri.query : undefined;
}

const settings = () => vscode.workspace.getConfiguration('prowlog');
const runCount = () => settings().get('patterns.runs', 20);

export function registerPatterns(context: Context): void {
  const { server } = context;
  const state = context.extension.workspaceState;
  const results = new Map(state.get<[string, Found][]>(STORED, []));
  const changed = new vscode.EventEmitter<vscode.Uri>();
  const show = (id: string, found: Found) => {
    results.delete(id);
    results.set(id, found);
    void state.update(STORED, [...results].slice(-MOST_STORED));
    changed.fire(uriOf(id));
  };
  const find = async (id: string, locations: readonly string[]) => {
    const params = { id, locations, limit: runCount(), maskSecrets: settings().get('report.maskSecrets', true) };
    const page = await readingRuns(context, 'Finding failure patterns', (progressToken, token) =>
      server.request('prowlog/patterns', { ...params, progressToken }, token),
    );
    show(id, { page, locations });
  };
  context.pages.add({
    selector: { scheme: SCHEME },
    marksOf: ({ query }) => results.get(query)?.page.marks ?? [],
    actionsOf: ({ query }) =>
      results.has(query)
        ? [
            { title: 'Copy as issue report', command: 'prowlog.copyPatterns', arguments: [query] },
            { title: 'Read again', command: 'prowlog.refreshPatterns', arguments: [query] },
          ]
        : [],
  });
  context.keep(
    changed,
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      onDidChange: changed.event,
      provideTextDocumentContent: ({ query }) =>
        results.get(query)?.page.text ?? 'Run "Find failure patterns" again.\n',
    }),
    vscode.workspace.onDidOpenTextDocument((document) => {
      if (document.uri.scheme === SCHEME && document.languageId !== 'prowlog')
        void vscode.languages.setTextDocumentLanguage(document, 'prowlog');
    }),
    vscode.window.tabGroups.onDidChangeTabs(({ closed }) => {
      const open = vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.map(idOfTab));
      for (const id of closed.map(idOfTab)) {
        if (id !== undefined && !open.includes(id) && server.isRunning)
          server.request('prowlog/forgetPatterns', { id }).catch(context.report);
      }
    }),
    server.on('prowlog/patternsChanged', ({ id, page }) =>
      show(id, { page, locations: results.get(id)?.locations ?? [] }),
    ),
  );
  context.commands({
    async findPatterns(target: Target, given?: unknown) {
      const locations = isLocations(given) ? given : await chooseRuns(context, target);
      if (!locations) return;
      const id = randomUUID();
      await find(id, locations);
      await vscode.window.showTextDocument(uriOf(id), { preview: false });
    },
    refreshPatterns: (id: string) => find(id, results.get(id)?.locations ?? []),
    async copyPatterns(id: string) {
      await vscode.env.clipboard.writeText(results.get(id)?.page.report ?? '');
      void vscode.window.showInformationMessage('The report is on the clipboard. Read it before you post it.');
    },
  });
}

const isLocations = (given: unknown): given is string[] =>
  Array.isArray(given) && given.every((each) => typeof each === 'string');

async function chooseRuns({ server }: Context, target: Target): Promise<string[] | undefined> {
  const open = server.runs.filter(({ uri }) => uri.startsWith('file:')).map(({ uri }) => vscode.Uri.parse(uri).fsPath);
  const hasActive = server.runs.some(({ isActive }) => isActive);
  const { historyUrl, job = '' } = hasActive ? await server.request('prowlog/origin', runOf(target)) : {};
  const latest = `the last ${runCount()} runs`;
  const choices: (Choice<string[]> | false)[] = [
    historyUrl !== undefined && {
      label: "$(history) This run's job",
      description: inert(`${latest} of ${job}`),
      choose: () => [historyUrl],
    },
    open.length > 1 && { label: '$(beaker) The open runs', description: `${open.length} runs`, choose: () => open },
    {
      label: '$(link) Jobs or runs in Prow…',
      description: `${latest} of each job`,
      choose: () => askForUrls(TITLE, 'Job-history, Testgrid or run URLs, with spaces between them'),
    },
    { label: '$(folder-opened) A folder of runs…', choose: () => askForFolders(TITLE, true) },
  ];
  return choose(
    TITLE,
    choices.filter((choice) => choice !== false),
  );
}
