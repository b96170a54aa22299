import * as vscode from 'vscode';
import type { Followable } from '../../../server/src/protocol';
import { chosenIn, inert, orderedPick, type Context, type Target } from '../context';
import type { OpenTimeline } from './documents';
import { whereInvoked, whileReading } from './editors';

export function registerFollow(context: Context, open: OpenTimeline): void {
  context.commands({
    /** A second argument names the object. */
    async followObject(target: Target, given?: unknown) {
      const [at, editor] = [whereInvoked(target), vscode.window.activeTextEditor];
      const follow = (name: string | undefined, where = at) =>
        whileReading(() => context.server.request('prowlog/follow', { ...where, name }));
      const selected = at.line === undefined ? undefined : editor?.document.getText(editor.selection).trim();
      const name = typeof given === 'string' ? given : selected && /^\S{1,300}$/.test(selected) ? selected : undefined;
      let answer = await follow(name);
      if (typeof answer !== 'string') answer = await follow(await pickName(answer), { uri: at.uri });
      if (typeof answer === 'string') await open(answer);
    },
  });
}

/** One of the run's objects, or whatever is typed. */
async function pickName(objects: readonly Followable[]): Promise<string> {
  const pick = orderedPick<vscode.QuickPickItem & { name: string }>();
  const items = objects.map(({ name, description, isUnhealthy }) => ({
    label: `$(${isUnhealthy ? 'warning' : 'symbol-object'}) ${inert(name)}`,
    description: inert(description),
    name,
  }));
  Object.assign(pick, { title: 'Follow an object', placeholder: 'Choose one, or type any name or image', items });
  pick.matchOnDescription = true;
  pick.onDidChangeValue((value) => {
    const name = value.trim();
    const typed = { label: inert(name), description: 'as typed', name, alwaysShow: true };
    pick.items = name === '' || items.some((item) => item.name === name) ? items : [...items, typed];
  });
  return (await chosenIn(pick)).name;
}
