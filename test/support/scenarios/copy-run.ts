import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { NAME_ALPHABET, Random } from './random';
import { retime } from './retime';
import { writeFile } from './writers/run';

interface CopyOptions {
  /** Whole seconds; may be negative. */
  shiftSeconds?: number;
  seed?: number;
}

/** Last parts of names that have a random suffix's shape by accident. */
const WORDS = new Set(
  'system public hosted worker master server config docker calico canary secret policy create delete update https'.split(
    ' ',
  ),
);

const START = '(?<![0-9a-zA-Z])';
const END = '(?![0-9a-zA-Z])';
const UID = '[0-9a-f]{8}(?:[-_][0-9a-f]{4}){3}[-_][0-9a-f]{12}';
const CONTAINER_ID = `(?<!sha256:)${START}[0-9a-f]{64}${END}`;
const INSTANCE_ID = `(?<=\\bi-0)[0-9a-f]{16}${END}`;
const ADDRESS = String.raw`(?:(?<![\w.-])|(?<=\bip-))(?:10[.-]\d{1,3}|172[.-](?:1[6-9]|2\d|3[01])|192[.-]168)(?:[.-]\d{1,3}){2}(?!\w|\.\d)`;
const BUILD_ID = `${START}[12]\\d{18}${END}`;
const SUFFIX = `(?<=[0-9a-z]-)[0-9a-z]{5,10}${END}`;
const RENAMEABLE = new RegExp(`(${UID}|${CONTAINER_ID}|${INSTANCE_ID})|(${ADDRESS})|(${BUILD_ID})|${SUFFIX}`, 'g');
const GENERATED = new RegExp(`^(?:[${NAME_ALPHABET}]{5}|[${NAME_ALPHABET}]{8,10})$`);

/** A test's own suffix can be any six letters or digits, so only those that end a cluster's, namespace's or object's name count. */
export function testSuffixes(paths: string[], texts: string[]): Set<string> {
  const inPaths = paths.flatMap((path) => [...path.matchAll(/-([0-9a-z]{6})(?=\/|\.yaml$|-control-plane\/)/g)]);
  const inTexts = texts.flatMap((text) => [
    ...text.matchAll(/(?:Creating namespace |cluster with name ")[\w-]+-([0-9a-z]{6})(?![\w-])/g),
  ]);
  return new Set([...inPaths, ...inTexts].map((match) => match[1] as string));
}

/** Gives every random name, UID and private address another, the same one each time. */
export function renamer(random: Random, suffixes: Set<string>, shiftSeconds = 0): (text: string) => string {
  const names = new Map<string, string>();
  const once = (old: string, make: () => string) => names.get(old) ?? (names.set(old, make()).get(old) as string);
  const hostShift = random.int(1, 252);
  const buildShift = (BigInt(shiftSeconds * 1000) << 22n) + BigInt(random.int(1, 4000));

  const identifier = (old: string) => {
    const digits = once(old.replaceAll('_', '-'), () =>
      old.replace(/[0-9a-f]/g, () => random.hex(1)).replaceAll('_', '-'),
    );
    return old.includes('_') ? digits.replaceAll('-', '_') : digits;
  };
  // Networks and gateways (.0 and .1) are configuration; hosts are not.
  const address = (old: string) =>
    old.replace(/\d+$/, (host) => (Number(host) < 2 ? host : String(((Number(host) - 2 + hostShift) % 254) + 2)));
  const suffix = (old: string) => {
    if (WORDS.has(old)) return old;
    if (suffixes.has(old)) return once(old, random.testSuffix);
    if (!GENERATED.test(old)) return old;
    return once(old, () => (old.length === 5 ? random.suffix() : random.hash().slice(0, old.length)));
  };
  return (text) =>
    text
      .replace(RENAMEABLE, (old, isId, isAddress, isBuild) => {
        if (isId) return identifier(old);
        if (isAddress) return address(old);
        return isBuild ? String(BigInt(old) + buildShift) : suffix(old);
      })
      .replace(/(?<=pod-template-hash(?:: "?|=))\w+/g, suffix);
}

/** When the run began, which dates the times that lack a year. */
function startOf(folder: string, texts: string[]): number {
  const started = join(folder, 'started.json');
  if (existsSync(started)) return JSON.parse(readFileSync(started, 'utf8')).timestamp * 1000;
  const dated = texts.map((text) => /2\d{3}-\d\d-\d\dT/.exec(text)?.[0]).find(Boolean);
  return Date.parse(`${dated ?? '2025-07-01T'}12:00:00Z`);
}

/**
 * Copies a run as if its job had run again: other random names, UIDs, private addresses and build ID, at another time.
 * Image digests and commits stay, and binary files are copied as they are. Returns the function that renames a path or text.
 */
export function copyRun(from: string, to: string, { shiftSeconds = 0, seed = 1 }: CopyOptions = {}) {
  if (!Number.isInteger(shiftSeconds)) throw new Error(`shiftSeconds must be whole, not ${shiftSeconds}`);
  const paths = readdirSync(from, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(from, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
  // latin1 keeps every byte, whatever the encoding.
  const texts = paths.map((path) => readFileSync(join(from, path), 'latin1'));
  // The offset keeps a copy's names apart from those of a scenario with the same seed.
  const rename = renamer(new Random(seed + 0x40000000), testSuffixes(paths, texts), shiftSeconds);
  const start = startOf(from, texts);
  paths.forEach((path, index) => {
    const text = texts[index] as string;
    const copy = text.includes('\0') ? text : retime(rename(text), start, (second) => second + shiftSeconds * 1000);
    writeFile(join(to, rename(path)), Buffer.from(copy, 'latin1'));
  });
  return rename;
}
