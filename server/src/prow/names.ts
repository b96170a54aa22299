import { createHash } from 'node:crypto';
import filenamify from 'filenamify';

const MAX_SEGMENT_BYTES = 255;
/** Leaves room for the run's folder within macOS's limit of 1,024. */
const MAX_PATH_BYTES = 700;

/** Names that an editor, Git or Prowlog would obey. Tools keep inventing dot names, so all but plain logs count. */
const OBEYED = /^\.(?!.*\.(log|txt)$)|\.code-[a-z]+$|(^|\.)prowlog(-signatures)?\.(ya?ml|json)$|^head$/;
/** On Windows, `PROWLO~1` is another name for `.prowlog`. */
const SHORT_ALIAS = /^[^.]{0,6}~\d{1,6}(\.[^.]{0,3})?$/;

export function digest(text: string, length: number): string {
  return createHash('sha256').update(text).digest('hex').slice(0, length);
}

/** Equal for names that Windows or macOS takes as one. */
export function foldName(name: string): string {
  return name.normalize('NFKD').toLowerCase().toUpperCase().toLowerCase();
}

function isOrdinary(segment: string): boolean {
  const folded = foldName(segment);
  return (
    Buffer.byteLength(segment) <= MAX_SEGMENT_BYTES &&
    filenamify(segment, { maxLength: MAX_SEGMENT_BYTES }) === segment.normalize() &&
    !OBEYED.test(folded) &&
    !SHORT_ALIAS.test(folded)
  );
}

/** `a:b.log` becomes `a_b~1f2e3d4c.log`: still readable, and with its extension. */
function substitute(segment: string, attempt: number): string {
  const extension = /(?<=.)\.[a-z0-9]{1,8}$/i.exec(segment)?.[0] ?? '';
  const stem = segment.slice(0, segment.length - extension.length).replace(/^\./, '_');
  const readable = filenamify(Array.from(stem.normalize()).slice(0, 55).join(''), { replacement: '_' });
  return `${readable}~${digest(`${attempt}/${segment}`, 8)}${extension}`;
}

/** The segment itself if it is safe as a file name everywhere, else a substitute. */
export function safeSegment(segment: string): string {
  return isOrdinary(segment) ? segment : substitute(segment, 0);
}

class Directory {
  private readonly taken = new Set<string>();
  private readonly directories = new Map<string, Directory>();
  private readonly files = new Map<string, string>();

  constructor(readonly path: string) {}

  directory(segment: string): Directory {
    const directory = this.directories.get(segment) ?? new Directory(`${this.claim(segment)}/`);
    this.directories.set(segment, directory);
    return directory;
  }

  file(segment: string): string {
    const file = this.files.get(segment) ?? this.claim(segment);
    this.files.set(segment, file);
    return file;
  }

  private claim(segment: string): string {
    let name = safeSegment(segment);
    for (let attempt = 1; this.taken.has(foldName(name)); attempt++) name = substitute(segment, attempt);
    this.taken.add(foldName(name));
    return this.path + name;
  }
}

/** Prow's own files, which no artifact may displace. */
export const PROW_FILES = ['build-log.txt', 'started.json', 'finished.json', 'prowjob.json', 'podinfo.json'];

/**
 * Gives each object of a run a path of its own inside the run's folder, the same on every system.
 * The paths depend only on the batches and their order, so replaying those gives them again.
 */
export class LocalNames {
  private readonly root = new Directory('');

  constructor() {
    this.root.directory('artifacts');
    for (const file of PROW_FILES) this.root.file(file);
  }

  /** Claims directories first: of `a` and `a/b`, it is the one file that is renamed. */
  assign(names: string[]): string[] {
    return names.map((name) => this.place(name)).map(({ directory, segment }) => directory.file(segment));
  }

  private place(name: string): { directory: Directory; segment: string } {
    const segments = name.split('/');
    const segment = segments.pop() ?? '';
    const directory = segments.reduce((parent, child) => parent.directory(child), this.root);
    if (Buffer.byteLength(directory.path + segment) <= MAX_PATH_BYTES) return { directory, segment };
    return { directory: this.root.directory('long-names').directory(`of-${digest(name, 32)}`), segment };
  }
}
