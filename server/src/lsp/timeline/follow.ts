import { MessageType, ShowMessageNotification, type Location, type Position } from 'vscode-languageserver/node';
import {
  count,
  followableObjects,
  fullNameOf,
  mentionsOf,
  objectAt,
  objectsCalled,
  objectsMeantBy,
  oneLine,
  type Run,
} from '../../facade';
import type { Followable } from '../../protocol';
import { signalOf } from '../channel';
import type { Context } from '../context';
import { wordAt } from '../hover';
import { recordAt } from '../workspace';
import { pageUri } from './address';

const MOST_REFERENCES = 2000;
const REACH = 300;
const IMAGE = /(?:[a-z\d-]+\.)+[a-z]+(?::\d+)?(?:\/[\w.-]+)+(?::\w(?:[\w.-]*\w)?|@sha256:[\da-f]+)/g;
const LOOKS_LIKE_A_NAME = /^(?!\d+-\d+-\d+$)[a-z\d.]+-|^\d+(?:\.\d+){3}$/;

export function serveFollow(context: Context): void {
  const { channel, connection, workspace } = context;
  channel.handle('prowlog/follow', async ({ uri, line, character = 0, name }) => {
    const run = await workspace.require({ uri }).complete();
    const at = uri === undefined || line === undefined ? undefined : { uri, position: { line, character } };
    const meant = await subjectAt(context, run, at, name?.trim());
    const [only, ...namesakes] = meant;
    if (only !== undefined && namesakes.length === 0) return pageUri(run.root, { object: only });
    return choicesOf(run).filter((choice) => only === undefined || meant.includes(choice.name));
  });
  connection.onReferences(async ({ textDocument: { uri }, position }, token): Promise<Location[] | null> => {
    const run = await workspace.ownerOf(uri)?.complete();
    const word = run && nameAt(context, run, uri, position)?.name;
    const meant = run && word !== undefined ? await subjectAt(context, run, { uri, position }, word) : [];
    const name = meant.length === 1 ? meant[0] : word;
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

/** What to follow: a given name, or what is at the cursor. There are several where nothing decides between namesakes. */
async function subjectAt(
  context: Context,
  run: Run,
  at: { uri: string; position: Position } | undefined,
  given: string | undefined,
): Promise<string[]> {
  const place = at && (await context.workspace.locate({ uri: at.uri, line: at.position.line }));
  const named = given === undefined && at ? nameAt(context, run, at.uri, at.position) : undefined;
  const dumped = place && objectAt(run, place);
  if (dumped && given === undefined && !named?.isCertain) return [fullNameOf(run, dumped)];
  const word = given ?? named?.name;
  if (!word) return [];
  if (!place) return [word];
  const text = recordAt(place)?.text ?? '';
  const objects = text.includes(word) ? objectsMeantBy(run, word, text, place.file) : objectsCalled(run, word);
  // An address, or a name with its kind, is followed as it was written.
  const isExact = objects.length > 0 && objects.every(({ name }) => name === word);
  return isExact ? [...new Set(objects.map((object) => fullNameOf(run, object)))] : [word];
}

function choicesOf(run: Run): Followable[] {
  return followableObjects(run).map(({ object, isUnhealthy }) => ({
    name: fullNameOf(run, object),
    description: oneLine([object.kind, object.namespace, object.cluster].filter(Boolean).join(' · ')),
    isUnhealthy,
  }));
}
