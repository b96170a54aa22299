import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import { ProgressType } from 'vscode-languageclient/node';
import type { PatternProgress, Requests } from '../../../server/src/protocol';
import { inert, runOf, type Context, type Target } from '../context';
import { askForFolders, askForUrls, choose, type Choice } from './choices';

/** Patterns belong to no one run, so their documents are not the server's views. */
const SCHEME = 'prowlog-patterns';
const TITLE = 'Find failure patterns in…';

type Found = Requests['prowlog/patterns']['result'];

const settings = () => vscode.workspace.getConfiguration('prowlog');
const runCount = () => settings().get('patterns.runs', 20);

export function registerPatterns(context: Context): void {
  const results = new Map<string, Found>();
  context.pages.add({
    selector: { scheme: SCHEME },
    marksOf: ({ query }) => results.get(query)?.marks ?? [],
    actionsOf: ({ query }) =>
      results.has(query)
        ? [{ title: 'Copy as issue report', command: 'prowlog.copyPatterns', arguments: [query] }]
        : [],
  });
  context.keep(
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      provideTextDocumentContent: ({ query }) => results.get(query)?.text ?? 'Run "Find failure patterns" again.\n',
    }),
  );
  context.commands({
    async findPatterns(target: Target, given?: unknown) {
      const locations = isLocations(given) ? given : await chooseRuns(context, target);
      if (!locations) return;
      const id = randomUUID();
      results.set(id, await find(context, locations, id));
      const uri = vscode.Uri.from({ scheme: SCHEME, path: '/Failure patterns', query: id });
      const document = await vscode.workspace.openTextDocument(uri);
      await vscode.window.showTextDocument(await vscode.languages.setTextDocumentLanguage(document, 'prowlog'), {
        preview: false,
      });
    },
    async copyPatterns(id: string) {
      await vscode.env.clipboard.writeText(results.get(id)?.report ?? '');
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

function find({ server }: Context, locations: readonly string[], progressToken: string): Thenable<Found> {
  const options = {
    location: vscode.ProgressLocation.Notification,
    title: 'Finding failure patterns',
    cancellable: true,
  };
  return vscode.window.withProgress(options, async (progress, token) => {
    const reporting = server.client.onProgress(new ProgressType<PatternProgress>(), progressToken, ({ done, total }) =>
      progress.report({ message: `read ${done} of ${total} runs`, increment: done === 0 ? 0 : 100 / total }),
    );
    const params = {
      locations,
      limit: runCount(),
      maskSecrets: settings().get('report.maskSecrets', true),
      progressToken,
    };
    return server.request('prowlog/patterns', params, token).finally(() => void reporting.dispose());
  });
}
