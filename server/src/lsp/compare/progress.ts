import { ProgressType, type Connection } from 'vscode-languageserver/node';
import type { ReadOptions } from '../../facade';
import type { ReadProgress } from '../../protocol';

/** Reports how many runs have been read, if the client gave a token for that. */
export function readOptionsOf(connection: Connection, token: string | undefined, signal: AbortSignal): ReadOptions {
  const onProgress = (done: number, total: number) => {
    if (token !== undefined) void connection.sendProgress(new ProgressType<ReadProgress>(), token, { done, total });
  };
  return { onProgress, signal };
}
