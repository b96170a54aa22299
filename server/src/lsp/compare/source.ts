import type { Connection } from 'vscode-languageserver/node';
import type { RunSource } from '../../facade';

export const clientRunSource: (connection: Connection) => RunSource | undefined = () => undefined;
