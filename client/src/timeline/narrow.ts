import * as vscode from 'vscode';
import type { Narrowing, TimelineSettings } from '../../../server/src/protocol';
import { inert, runOf, type Context, type Target } from '../context';
import type { OpenTimeline } from './documents';
import { askTime } from './go-to-time';

type Change = Partial<Narrowing> | undefined;

const SEVERITIES = [
  { label: 'Everything', severity: '' },
  { label: 'All but debug', severity: 'info' },
  { label: 'Warnings and errors', severity: 'warning' },
  { label: 'Errors', severity: 'error' },
] as const;

export function registerNarrowing(context: Context, open: OpenTimeline): void {
  const { server } = context;
  context.commands({
    async narrowTimeline(target: Target) {
      const { uri = '' } = runOf(target);
      const settings = await server.request('prowlog/timelineSettings', { uri });
      const way = await vscode.window.showQuickPick(waysToNarrow(context, uri, settings), { title: 'Narrow timeline' });
      const change = await way?.ask();
      if (change) await open(await server.request('prowlog/narrow', { uri, change }), { replacing: uri });
    },
  });
}

function waysToNarrow(context: Context, uri: string, settings: TimelineSettings) {
  const { severity, files, text, withoutRelatives } = settings.narrowing;
  const way = (label: string, now: string, ask: () => Change | Promise<Change>) => ({
    label,
    description: inert(now),
    ask,
  });
  const relatives = way(`$(type-hierarchy) ${withoutRelatives ? 'Include' : 'Leave out'} its relatives`, '', () => ({
    withoutRelatives: !withoutRelatives,
  }));
  const clear = way('$(clear-all) Clear severity, files and text', '', () => ({ severity: '', files: [], text: '' }));
  return [
    way('$(clock) Window', settings.window, () => askWindow(context, uri, settings)),
    way('$(warning) Severity', SEVERITIES.find((each) => each.severity === severity)?.label ?? '', askSeverity),
    way('$(files) Files', files.length > 0 ? `${files.length} of ${settings.logs.length}` : 'All', () =>
      askFiles(settings),
    ),
    way('$(search) Text', text || 'Any', () => askText(text)),
    ...(settings.object === undefined ? [] : [relatives]),
    ...(severity || text || files.length > 0 ? [clear] : []),
  ];
}

async function askWindow(context: Context, uri: string, { windows, narrowing }: TimelineSettings): Promise<Change> {
  const choices = windows.map(({ label, from, to }) => ({ label: inert(label), window: { from, to } }));
  const other = { label: 'From… to…', window: undefined };
  const picked = await vscode.window.showQuickPick([...choices, other], { title: 'Window' });
  if (picked !== other) return picked?.window;
  const ask = (title: string, value: string) => askTime(context, { uri }, { title, value, mayBeEmpty: true });
  const from = await ask('From (empty for the start of the run)', narrowing.from);
  const to = from === undefined ? undefined : await ask('To (empty for the end of the run)', narrowing.to);
  return from === undefined || to === undefined ? undefined : { from, to };
}

async function askSeverity(): Promise<Change> {
  const picked = await vscode.window.showQuickPick(SEVERITIES, { title: 'Severity' });
  return picked && { severity: picked.severity };
}

async function askFiles({ logs, narrowing }: TimelineSettings): Promise<Change> {
  const items = logs.map(({ file, tag }) => ({
    label: inert(tag),
    description: inert(file),
    picked: narrowing.files.includes(file),
    file,
  }));
  const options = {
    title: 'Files',
    placeHolder: 'None means all',
    canPickMany: true,
    matchOnDescription: true,
  } as const;
  const picked = await vscode.window.showQuickPick(items, options);
  return picked && { files: picked.length === logs.length ? [] : picked.map(({ file }) => file) };
}

async function askText(value: string): Promise<Change> {
  const prompt = 'Only records that hold this text, ignoring case. Empty for all.';
  const text = await vscode.window.showInputBox({ title: 'Text', prompt, value });
  return text === undefined ? undefined : { text };
}
