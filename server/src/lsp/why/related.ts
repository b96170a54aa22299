import type { Diagnostic } from 'vscode-languageserver/node';
import type { Place, Run } from '../../facade';
import type { Workspace } from '../workspace';

export const relatedInformationOf: (
  workspace: Workspace,
  run: Run,
  place: Place,
) => Pick<Diagnostic, 'relatedInformation'> = () => ({});
