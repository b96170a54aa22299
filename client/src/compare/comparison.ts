import * as vscode from 'vscode';
import { VIEW_SCHEME, type FilePair, type RunOrigin } from '../../../server/src/protocol';
import { inert, runOf, type Context, type Target } from '../context';
import { askForFolders, askForUrls, choose, type Choice } from './choices';

/** Without a location, the nearest earlier run that passed. */
interface Green {
  readonly location?: string | undefined;
}

export function registerComparison(context: Context): void {
  const { server } = context;
  context.pages.add({
    selector: { scheme: VIEW_SCHEME, pattern: '/comparison/**' },
    marksOf: (uri) => server.request('prowlog/comparisonMarks', { uri: uri.toString() }),
    actionsOf: (uri) => [
      { title: 'Diff a pair of files…', command: 'prowlog.compareFile', arguments: [uri] },
      { title: 'Choose another passing run…', command: 'prowlog.chooseBaseline', arguments: [uri] },
    ],
  });
  const originOf = (target: Target) => server.request('prowlog/origin', runOf(target));
  const compareAndShow = async (red: RunOrigin, green: Green | undefined) => {
    const uri = green && (await compare(context, red, green));
    if (uri) await vscode.window.showTextDocument(vscode.Uri.parse(uri), { preview: false });
  };
  context.commands({
    async compare(target: Target, location?: unknown) {
      const red = await originOf(target);
      await compareAndShow(red, typeof location === 'string' ? { location } : await firstGreen(context, red));
    },
    async chooseBaseline(target: Target) {
      const red = await originOf(target);
      await compareAndShow(red, await chooseGreen(context, red));
    },
    async compareFile(target: Target) {
      const editor = vscode.window.activeTextEditor;
      const { uri } = runOf(target);
      const isComparison = target instanceof vscode.Uri && target.scheme === VIEW_SCHEME;
      const line = isComparison ? undefined : (editor?.selection.active.line ?? 0);
      const red = await originOf(target);
      if (red.baseline === undefined) {
        const green = await firstGreen(context, red);
        if (!green || !(await compare(context, red, green))) return;
      }
      await showDiff(await server.request('prowlog/filePairs', { uri, line }));
    },
    async clearBaseline(target: Target) {
      const hadOne = await server.request('prowlog/clearBaseline', runOf(target));
      vscode.window.setStatusBarMessage(
        hadOne ? 'The passing run is forgotten.' : 'This run has no passing run.',
        5000,
      );
    },
  });
}

/** A run from Prow needs no question, unless the user is comparing it again. */
async function firstGreen(context: Context, red: RunOrigin): Promise<Green | undefined> {
  return red.historyUrl !== undefined && red.baseline === undefined ? {} : chooseGreen(context, red);
}

function chooseGreen({ server }: Context, red: RunOrigin): Promise<Green | undefined> {
  const title = inert(`Compare ${red.name} with…`);
  const first = (locations: string[] | undefined) => locations && { location: locations[0] };
  const nearest = {
    label: '$(history) The nearest earlier run that passed',
    description: inert(red.job ?? ''),
    choose: () => ({}),
  };
  const open = server.runs
    .filter(({ uri }) => uri !== red.uri && uri.startsWith('file:'))
    .map(({ uri, name }): Choice<Green> => {
      const { fsPath: location } = vscode.Uri.parse(uri);
      return {
        label: `$(beaker) ${inert(name)}`,
        description: inert(location),
        choose: () => ({ location }),
      };
    });
  return choose<Green>(title, [
    ...(red.historyUrl === undefined ? [] : [nearest]),
    ...open,
    { label: '$(folder-opened) A folder…', choose: () => askForFolders(title, false).then(first) },
    { label: '$(link) A Prow URL…', choose: () => askForUrls(title, 'The URL of a run that passed').then(first) },
  ]);
}

/** Answers with the comparison's URI. If no passing run is found, the user can choose one. */
async function compare(context: Context, red: RunOrigin, { location }: Green): Promise<string | undefined> {
  const title = inert(`Comparing ${red.name} with ${location === undefined ? 'the nearest earlier' : 'a'} passing run`);
  let isCancelled = () => false;
  try {
    return await vscode.window.withProgress(
      { location: vscode.ProgressLocation.Notification, title, cancellable: true },
      (_, token) => {
        isCancelled = () => token.isCancellationRequested;
        return context.server.request('prowlog/compare', { uri: red.uri, green: location }, token);
      },
    );
  } catch (error) {
    if (location !== undefined || isCancelled()) throw error;
    void vscode.window.showWarningMessage(inert((error as Error).message));
    const green = await chooseGreen(context, { ...red, historyUrl: undefined });
    return green && compare(context, red, green);
  }
}

async function showDiff(pairs: readonly FilePair[]): Promise<void> {
  if (pairs.length === 0) throw new Error('The two runs have no files in common.');
  const choices = pairs.map((pair) => ({
    label: inert(pair.label),
    description: inert(pair.file),
    choose: () => pair,
  }));
  const pair = pairs.length === 1 ? pairs[0] : await choose('Diff with the passing run', choices);
  if (!pair) return;
  // The editor paints what only the left side has red, and what only the right side has green.
  const [red, green] = [pair.red, pair.green].map((uri) => vscode.Uri.parse(uri));
  await vscode.commands.executeCommand('vscode.diff', red, green, inert(`${pair.label} (red ↔ green)`), {
    preview: false,
  });
}
