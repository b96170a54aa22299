import * as vscode from 'vscode';
import { parseProwUrl } from '../../../server/src/prow/url';

/** A row of a quick pick that, once picked, may ask for more. It answers with nothing if the user gives up. */
export interface Choice<T> extends vscode.QuickPickItem {
  readonly choose: () => Thenable<T | undefined> | T;
}

export async function choose<T>(title: string, choices: readonly Choice<T>[]): Promise<T | undefined> {
  return (await vscode.window.showQuickPick(choices, { title, matchOnDescription: true }))?.choose();
}

export async function askForFolders(title: string, canSelectMany: boolean): Promise<string[] | undefined> {
  const options = { title, canSelectMany, canSelectFiles: false, canSelectFolders: true };
  return (await vscode.window.showOpenDialog(options))?.map(({ fsPath }) => fsPath);
}

/** URLs with spaces between them. */
export async function askForUrls(title: string, prompt: string): Promise<string[] | undefined> {
  const urlsIn = (text: string) => text.split(/\s+/).filter((word) => parseProwUrl(word));
  const text = await vscode.window.showInputBox({
    title,
    prompt,
    ignoreFocusOut: true,
    validateInput: (value) => (urlsIn(value).length > 0 ? undefined : 'Paste a URL of Prow, Testgrid or the bucket.'),
  });
  return text === undefined ? undefined : urlsIn(text);
}
