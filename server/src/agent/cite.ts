// Places in a run, as a tool is given them and as it cites them.
import {
  repeatsInWords,
  type Remark,
  count,
  shortTime,
  oneLine,
  Quoter,
  recordInWords,
  UserError,
  type LogRecord,
  type Place,
  type Run,
  type RunFile,
} from '../facade';

const MOST_CANDIDATES = 8;
export const LONGEST_EXCERPT = 320;

/** Everything that a tool says of a run goes through one of these, which masks it. */
export class Citer extends Quoter {
  constructor(run: Run) {
    super(run, true);
  }

  /** Masked, and then shortened to one line. */
  words(text: string, from?: Place, longest = LONGEST_EXCERPT): string {
    return oneLine(this.text(text, from), longest);
  }

  place({ file, line }: Place): string {
    return `${this.words(file, undefined, 500)}:${line}`;
  }

  /** A file with its length and, for a log, the times that it covers. */
  file(file: RunFile): string {
    const span = file.scan.structure.isDocument ? undefined : this.run.reader(file).span;
    const times = span ? `, ${shortTime(span.from)} to ${shortTime(span.to)}` : '';
    return `${this.words(file.name, undefined, 500)} (${count(file.scan.lineCount, 'line')}${times})`;
  }

  remark(remark: Remark): string {
    const level = remark.severity === 'info' ? '' : ` (${remark.severity})`;
    return `- ${repeatsInWords(remark)}${level}: ${this.words(remark.text, remark)}\n  ${this.place(remark)}`;
  }

  /** A record's message and error, without its header and its constant fields. */
  record(record: LogRecord): string {
    return this.words(recordInWords(record), record);
  }
}

/** The files whose paths hold every word of `parts`, in any case. */
export function filesMatching(run: Run, parts: string): readonly RunFile[] {
  const whole = run.file(parts);
  const words = parts.toLowerCase().split(/[\s*]+/);
  return whole ? [whole] : run.files.filter(({ name }) => words.every((word) => name.toLowerCase().includes(word)));
}

/** A line of one of the run's files. Nothing else can be named, so no path leads out of the run. */
export function readPlace(run: Run, written: string): { file: RunFile; line: number } {
  const [, path = '', line = '1'] = /^(.*?)(?::(\d+)(?:[:-]\d+)?)?$/s.exec(written.trim()) ?? [];
  const file = fileCalled(run, path.replaceAll('\\', '/').replace(/^\.\//, ''));
  if (Number(line) < 1 || Number(line) > Math.max(1, file.scan.lineCount)) {
    throw new UserError(`That file has no line ${line}: it has ${file.scan.lineCount}.`);
  }
  return { file, line: Number(line) };
}

/** Paths are long, so an end of one will do if no other has it. */
function fileCalled(run: Run, name: string): RunFile {
  const exact = run.file(name) ?? run.files.find(({ path, isText }) => isText && path.replaceAll('\\', '/') === name);
  const endingIn = (end: string) => run.files.filter((file) => file.name.endsWith(end));
  const found = exact ? [exact] : endingIn(endingIn(`/${name}`).length > 0 ? `/${name}` : name);
  if (found[0] && found.length === 1) return found[0];
  if (found.length > 1) {
    const names = found.slice(0, MOST_CANDIDATES).map((file) => file.name);
    throw new UserError(`${found.length} files end in that path, among them: ${names.join(', ')}`);
  }
  const reason = run.skipped.find(({ file }) => file === name)?.reason;
  throw new UserError(
    reason ? `That file was not read: ${reason}.` : 'The run has no such file. The files tool lists those that it has.',
  );
}
