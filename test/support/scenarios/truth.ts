import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Run } from './writers/run';

/** Where the cause shows: the lines of `file` that hold `text`, or with no text the point where the log ends. */
export interface Evidence {
  file: string;
  text?: string;
}

export interface TrueFailure {
  /** The spec's full text, without "[It]"; null where the run has no test report. */
  test: string | null;
  /** Any one of these counts. Lines are 1-based. */
  cause: (Evidence & { lines: number[] })[];
  isCause(suspect: { file: string; line: number; text?: string }): boolean;
}

export interface Truth {
  failures: TrueFailure[];
}

/** Writes a whole run into `folder`. The same seed gives the same bytes. */
export type Scenario = (folder: string, seed?: number) => Truth;

/** A condition or container state spans several lines of a dump, and any of them points at it. */
const DUMP_SLACK = 3;

function locate(folder: string, { file, text }: Evidence): number[] {
  const lines = readFileSync(join(folder, file), 'utf8').trimEnd().split('\n');
  if (text === undefined) return [lines.length];
  const found = lines.flatMap((line, index) => (line.includes(text) ? [index + 1] : []));
  if (found.length === 0) throw new Error(`${file} does not hold "${text}"`);
  return found;
}

/** Writes the run and says where in it each failure's cause is. */
export function finish(run: Run, folder: string, ...failures: [test: string | null, cause: Evidence[]][]): Truth {
  run.write(folder);
  return {
    failures: failures.map(([test, evidence]) => {
      const cause = evidence.map((piece) => ({ ...piece, lines: locate(folder, piece) }));
      const isCause: TrueFailure['isCause'] = (suspect) =>
        cause.some(({ file, text, lines }) => {
          const slack = file.endsWith('.yaml') ? DUMP_SLACK : 0;
          const quoted = text !== undefined && suspect.text?.includes(text) === true;
          return file === suspect.file && (quoted || lines.some((line) => Math.abs(line - suspect.line) <= slack));
        });
      return { test, cause, isCause };
    }),
  };
}
