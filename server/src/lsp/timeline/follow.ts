import { MessageType, ShowMessageNotification, type Location, type Position } from 'vscode-languageserver/node';
import { count, followableObjects, mentionsOf, nameOfDumpAt, objectsCalled, oneLine, type Run } from '../../facade';
import type { Followable } from '../../protocol';
import { signalOf } from '../channel';
import type { Context } from '../context';
import { wordAt } from '../hover';
import { pageUri } from './address';

const MOST_REFERENCES = 2000;
const REACH = 300;
const IMAGE = /(?:[a-z\d-]+\.)+[a-z]+(?::\d+)?(?:\/[\w.-]+)+(?::\w(?:[\w.-]*\w)?|@sha256:[\da-f]+)/g;
const LOOKS_LIKE_A_NAME = /^(?!\d+-\d+-\d+$)[a-z\d.]+-|^\d+(?:\.\d+){3}$/;

export function serveFollow(context: Context): void {
  const { channel, connection, workspace } = context;
  channel.handle('prowlog/follow', async ({ uri, line, character = 0, name }) => {
    const run = await workspace.require({ uri }).complete();
    const isAtCursor = name === undefined && uri !== undefined && line !== undefined;
    const object = isAtCursor ? await subjectAt(context, run, uri, { line, character }) : name?.trim();
    return object ? pageUri(run.root, { object }) : choicesOf(run);
  });
  connection.onReferences(async ({ textDocument: { uri }, position }, token): Promise<Location[] | null> => {
    const run = await workspace.ownerOf(uri)?.complete();
    const name = run && nameAt(context, run, uri, position)?.name;
    if (!run || name === undefined) return null;
    const found = await mentionsOf(run, name, MOST_REFERENCES, signalOf(token)).catch((error: unknown) => {
      if (!token.isCancellationRequested) throw error;
    });
    if (found?.leftOut) {
      const most = count(MOST_REFERENCES, 'mention');
      const shown =
        found.leftOut === 'relatives'
          ? `With its relatives there are over ${most}, so only its own are listed.`
          : `Only the first ${most} are listed.`;
      const message = `${shown} "Follow this object" shows them all.`;
      void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Info, message });
    }
    return (found?.mentions ?? []).map(({ column, length, ...place }) => {
      const { uri, line } = workspace.link(run, place);
      return { uri, range: { start: { line, character: column }, end: { line, character: column + length } } };
    });
  });
}

/** The image, object or likely name at a position. It is certain if it is an image or has a dump. */
function nameAt({ documents }: Context, run: Run, uri: string, { line, character }: Position) {
  const document = documents.get(uri);
  const from = Math.max(0, character - REACH);
  const text = document?.getText({ start: { line, character: from }, end: { line, character: character + REACH } });
  const image = [...(text ?? '').matchAll(IMAGE)].find(
    ({ 0: found, index }) => from + index <= character && character <= from + index + found.length,
  );
  const word = wordAt(document, { line, character })?.word;
  if (image && !/\.go:\d+$/.test(image[0])) return { name: image[0], isCertain: true };
  if (word === undefined) return undefined;
  const isCertain = objectsCalled(run, word).length > 0;
  return isCertain || LOOKS_LIKE_A_NAME.test(word) ? { name: word, isCertain } : undefined;
}

async function subjectAt(context: Context, run: Run, uri: string, position: Position): Promise<string | undefined> {
  const at = await context.workspace.locate({ uri, line: position.line });
  const named = nameAt(context, run, uri, position);
  return named?.isCertain ? named.name : ((at && nameOfDumpAt(run, at)) ?? named?.name);
}

function choicesOf(run: Run): Followable[] {
  return followableObjects(run).map(({ name, kind, namespace, cluster, isUnhealthy }) => ({
    name,
    description: oneLine([kind, namespace, cluster].filter(Boolean).join(' · ')),
    isUnhealthy,
  }));
}
