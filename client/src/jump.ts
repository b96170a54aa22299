import * as vscode from 'vscode';
import type { JumpList, JumpTarget } from '../../server/src/protocol';
import { chosenIn, columnBeside, cursorOf, inert, orderedPick, show, type Context } from './context';
import { isReadable } from './slices/slice';

export function registerJump(context: Context): void {
  context.commands({
    async jumpToTime() {
      const editor = vscode.window.activeTextEditor;
      if (!editor) throw new Error('Put the cursor on a line of a log first.');
      const cursor = cursorOf(editor);
      const first = await context.server.request('prowlog/jump', { ...cursor, isBrief: true });
      const whole = first.hasMore ? context.server.request('prowlog/jump', cursor) : undefined;
      await pickTarget(context, first, editor, whole);
    },
  });
}

/** Lets the user choose a log, and opens it beside `origin`. Go Back returns, as after any change of editor. */
export async function pickTarget(
  { server }: Context,
  { time, targets }: JumpList,
  origin: vscode.TextEditor | undefined,
  whole?: Promise<JumpList>,
): Promise<void> {
  if (targets.length === 0) {
    void vscode.window.showInformationMessage('This run has no other log with times.');
    return;
  }
  const pick = Object.assign(orderedPick<ReturnType<typeof itemOf>>(), {
    title: `Jump to ${time} in…`,
    placeholder: 'The most related logs come first. Type to filter.',
    items: targets.map(itemOf),
    busy: whole !== undefined,
  });
  const chosen = chosenIn(pick);
  // The rows that are shown stay as they are, so that none moves from under the user's choice.
  const filled = whole?.then((list) => {
    const [shown, { activeItems }] = [new Set(targets.map(({ file }) => file)), pick];
    pick.items = [...pick.items, ...list.targets.filter(({ file }) => !shown.has(file)).map(itemOf)];
    if (activeItems.length > 0 && pick.value === '') pick.activeItems = activeItems;
    pick.busy = false;
    return chosen;
  });
  const { link } = await Promise.race([chosen, filled ?? chosen]).finally(() => pick.dispose());
  // Who reads one log in the readable view wants the next one in it too.
  const target = origin && isReadable(origin.document.uri) ? await server.request('prowlog/readable', link) : link;
  await show(target, { viewColumn: columnBeside(origin), preview: false });
  // A new column makes the lines of the old one wrap further, which can push the cursor off the screen.
  origin?.revealRange(origin.selection, vscode.TextEditorRevealType.InCenter);
}

function itemOf({ label, distance, text, covers, estimated, link }: JumpTarget) {
  const icon = !covers ? 'circle-slash' : estimated ? 'question' : 'clock';
  return { label: `$(${icon}) ${inert(label)}`, description: distance, detail: inert(text), link };
}
