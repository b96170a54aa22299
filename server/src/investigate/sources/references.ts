import { posix } from 'node:path';

/** A `file.go:123` in a text. `start` and `end` are UTF-16 offsets. */
interface GoReference {
  readonly start: number;
  readonly end: number;
  readonly path: string;
  readonly line: number;
  /** Whether a column follows, as the compiler and linters print. */
  readonly isCompiler: boolean;
}

// The literal comes first, so that the search is fast; a klog header's `file.go:123]` has no folder to go by.
const REFERENCE = /\.go:(\d{1,7})(?![\d\]])(:\d)?(?<=([\w.@!+~/-]{1,500}\.go):\d+(?::\d)?)/g;
// The end of a colour code or of an escape, which runs into the path after it.
const GLUED = /(?<=\[[\d;]{0,20})\d{0,3}m|(?<=\\)[nt]/y;

/** A bare `file.go:123` takes its folder from a stack in the same text, if just one has that file. */
export function goReferencesIn(text: string): GoReference[] {
  const found = [...text.matchAll(REFERENCE)].map(({ 1: line = '', 2: column, 3: written = '', index }) => {
    const pathEnd = index + '.go'.length;
    const glued = new RegExp(GLUED);
    glued.lastIndex = pathEnd - written.length;
    const path = written.slice(glued.exec(text)?.[0].length ?? 0);
    return {
      start: pathEnd - path.length,
      end: pathEnd + 1 + line.length,
      path,
      line: Number(line),
      isCompiler: !!column,
    };
  });
  const byName = new Map<string, string | undefined>();
  for (const path of new Set(found.map((reference) => reference.path))) {
    const name = posix.basename(path);
    if (name !== path) byName.set(name, byName.has(name) ? undefined : path);
  }
  return found.flatMap((reference) => {
    const path = reference.path.includes('/') ? reference.path : byName.get(reference.path);
    return path === undefined ? [] : [{ ...reference, path }];
  });
}
