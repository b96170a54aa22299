import { loadAll, YAMLException } from 'js-yaml';
import en from 'zod/v4/locales/en.js';
import * as z from 'zod/mini';
import { compileSearch } from './expression';
import { INNERMOST } from './innermost';
import { checkExpression, forBacktracking, patternOf } from './pattern';
import { definitionSchema, fileSchema, type Definition } from './schema';
import { PLACEHOLDER, type Signature } from './signature';

export type KeyPath = readonly PropertyKey[];

/** A mistake in a signature file, at a key or, where the YAML itself is broken, at a 1-based line. */
export interface Mistake {
  readonly message: string;
  readonly at: KeyPath | number;
}

export interface Entry {
  readonly signature: Signature;
  readonly definition: Definition;
  readonly at: KeyPath;
}

interface SignatureFile {
  readonly entries: Entry[];
  readonly mistakes: Mistake[];
}

const MOST_ALIASES = 100;

/** A faulty signature is left out and reported, and the others work. */
export function loadSignatureFile(yaml: string, origin: 'built-in' | 'custom'): SignatureFile {
  const file: SignatureFile = { entries: [], mistakes: [] };
  let document: unknown;
  try {
    const documents = loadAll(yaml, { maxAliases: MOST_ALIASES });
    if (documents.length > 1) return { entries: [], mistakes: [{ message: 'Write one YAML document only.', at: 1 }] };
    document = documents[0] ?? { signatures: null };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    return { entries: [], mistakes: [{ message: error.reason, at: (error.mark?.line ?? 0) + 1 }] };
  }
  const outline = validated(fileSchema(z.unknown()), document, [], file.mistakes);
  outline?.signatures?.forEach((written, index) => {
    const at = ['signatures', index];
    const definition = validated(definitionSchema, written, at, file.mistakes);
    if (!definition) return;
    const mistakes: Mistake[] = [];
    const report: Report = (message, ...keys) => mistakes.push({ message, at: [...at, ...keys] });
    const signature = compile(definition, outline.area ?? 'Custom', origin === 'custom', report);
    if (file.entries.some((entry) => entry.signature.id === definition.id)) {
      report(`The id "${definition.id}" is already used.`, 'id');
    }
    if (mistakes.length === 0) file.entries.push({ signature, definition, at });
    file.mistakes.push(...mistakes);
  });
  return file;
}

function validated<T>(schema: z.ZodMiniType<T>, value: unknown, at: KeyPath, mistakes: Mistake[]): T | undefined {
  const result = schema.safeParse(value, { error: en().localeError });
  for (const issue of result.error?.issues ?? []) {
    const path = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
    mistakes.push({ message: [...issue.path.slice(-1), issue.message].join(': '), at: [...at, ...path] });
  }
  return result.data;
}

type Report = (message: string, ...keys: KeyPath) => void;

function compile(definition: Definition, area: string, custom: boolean, report: Report): Signature {
  const { pattern, causes = [], next = '', look = [] } = definition;
  const attempt = <T>(make: () => T, ...keys: KeyPath): T[] => {
    try {
      return [make()];
    } catch (error) {
      report(error instanceof Error ? error.message : String(error), ...keys);
      return [];
    }
  };
  // The linear engine needs no bounds on repeats, and would only grow by them.
  const checked = (source: string) => {
    const expression = checkExpression(source);
    if (custom) compileSearch(source, { custom });
    return custom ? expression : forBacktracking(expression);
  };
  const withAnchors = (source: string) => {
    const expression = checked(source);
    return { captures: expression.captures, pattern: patternOf(expression) };
  };
  const sources = [pattern].flat();
  const compiled = sources.flatMap((source, index) => attempt(() => withAnchors(source), 'pattern', index));
  const condition = (key: 'unless' | 'files') => {
    const source = definition[key];
    return source === undefined ? undefined : attempt(() => checked(source).source, key)[0];
  };
  if (compiled.length === sources.length) checkNames(definition, compiled, report);
  const { id, role, title, explanation, ignoreCase, subject, broad, transient, tags, over, source } = definition;
  return {
    ...{ id, role, area, title, explanation, causes, next, look, source },
    ...{ ignoreCase, subject, broad, transient, tags, over, custom: custom || undefined },
    patterns: compiled.map((each) => each.pattern),
    unless: condition('unless'),
    files: condition('files'),
  };
}

function checkNames(
  definition: Definition,
  patterns: readonly { captures: readonly string[] }[],
  report: Report,
): void {
  const capturing = (name: string) => patterns.filter(({ captures }) => captures.includes(name)).length;
  if (definition.subject !== undefined && capturing(definition.subject) === 0) {
    report(`No pattern captures the subject "${definition.subject}".`, 'subject');
  }
  for (const key of ['title', 'explanation', 'causes', 'next', 'look'] as const) {
    for (const [, name = '', otherwise] of [definition[key]].flat().join('\n').matchAll(PLACEHOLDER)) {
      if (name === INNERMOST && definition.broad && otherwise !== undefined) continue;
      if (capturing(name) === 0) report(`No pattern captures "${name}".`, key);
      // A glob with a missing name is simply left out.
      else if (capturing(name) < patterns.length && otherwise === undefined && key !== 'look') {
        report(`Not every pattern captures "${name}": write {${name}|other words}.`, key);
      }
    }
  }
}
