import * as vscode from 'vscode';
import { parseProwUrl } from '../../../server/src/prow/url';

/** Opens a run that a page lists, by its Prow URL or its folder. Resolves with the folder once all is on disk. */
export async function openRunAt(location: string): Promise<string | undefined> {
  if (parseProwUrl(location)) return vscode.commands.executeCommand('prowlog.fetchJob', location);
  await vscode.commands.executeCommand('prowlog.openFolder', vscode.Uri.file(location));
  return location;
}
