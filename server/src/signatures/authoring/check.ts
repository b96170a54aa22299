import { readFile, stat } from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Tree, type TreeValue } from '../../formats/dumps/tree';
import { loadSignatureFile, type Entry, type KeyPath, type Mistake } from '../load';
import { Matcher } from '../matcher';
import { cleanedRecords } from '../samples';
import type { Signature } from '../signature';

/** Lines are 1-based. */
export interface PlacedMistake {
  readonly message: string;
  readonly line: number;
}

export interface OwnSignature {
  readonly signature: Signature;
  readonly line: number;
}

export interface CheckedFile {
  readonly signatures: readonly OwnSignature[];
  readonly mistakes: readonly PlacedMistake[];
}

const MOST_BYTES = 1_000_000;

const refused = (message: string): CheckedFile => ({ signatures: [], mistakes: [{ message, line: 1 }] });
const tooLarge = () => refused('A signature file can hold 1 MB at most.');

export async function readSignatureFile(path: string): Promise<CheckedFile> {
  try {
    const stats = await stat(path);
    if (!stats.isFile()) return refused('This is not a file.');
    return stats.size > MOST_BYTES ? tooLarge() : checkSignatureFile(legacyHookDecode(await readFile(path)));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return refused(code === 'ENOENT' ? 'There is no such file.' : message);
  }
}

/** A signature whose sample fails is reported, and still works. */
export function checkSignatureFile(text: string): CheckedFile {
  if (text.length > MOST_BYTES) return tooLarge();
  const yaml = text.replace(/\r\n?/g, '\n');
  const { entries, mistakes } = loadSignatureFile(yaml, 'custom');
  let root: TreeValue | undefined;
  const lineAt = (at: Mistake['at']) =>
    typeof at === 'number' ? at : lineOf((root ??= new Tree(yaml, 1).roots[0]), at);
  return {
    signatures: entries.map(({ signature, at }) => ({ signature, line: lineAt(at) })),
    mistakes: [...mistakes, ...entries.flatMap(failingSamples)]
      .map(({ message, at }) => ({ message, line: lineAt(at) }))
      .sort((a, b) => a.line - b.line),
  };
}

/** The line of the deepest value on the path that exists and is not empty. */
function lineOf(value: TreeValue | undefined, [key, ...rest]: KeyPath): number {
  if (!value || key === undefined) return value?.line ?? 1;
  const child = typeof key === 'number' ? value.items[key] : value.get(String(key));
  return child ? Math.max(value.line, lineOf(child, rest)) : value.line;
}

function failingSamples({ signature, definition: { samples }, at }: Entry): Mistake[] {
  if (!samples) return [];
  // A sample has no path, so it is tried as if `files` allowed it.
  const matcher = new Matcher([{ ...signature, files: undefined }]);
  const failing = (kind: 'match' | 'ignore', message: string) =>
    (samples[kind] ?? []).flatMap((sample, index) => {
      const isMatched = cleanedRecords(sample).some((text) => matcher.match(text, '').length > 0);
      return isMatched === (kind === 'match') ? [] : [{ message, at: [...at, 'samples', kind, index] }];
    });
  return [
    ...failing('match', `${signature.id} does not match this sample.`),
    ...failing('ignore', `${signature.id} matches this sample, which it should ignore.`),
  ];
}
