import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { readCatalogue } from '../../scripts/read-catalogue';
import { Prowlog, type ClockSettings } from '../../server/src/facade';

export const SAMPLE = join(__dirname, '../fixtures/pivot/run');
export const recorded = (name: string) => join(__dirname, '../fixtures/recorded', name);

export const signatures = readCatalogue().map(({ signature }) => signature);
export const prowlog = new Prowlog({ signatures });

const scratch = mkdtempSync(join(tmpdir(), 'prowlog-test-'));
process.on('exit', () => {
  prowlog.engine.removeScratch();
  rmSync(scratch, { recursive: true, force: true });
});

/** A new folder with these files in it, removed when the tests end. */
export function folderOf(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(scratch, 'run-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Reads a run on this thread: one at a path, or one made of the given files. */
export async function open(run: string | Record<string, string | Uint8Array>, clock: ClockSettings = {}) {
  const scanner = prowlog.scanner(typeof run === 'string' ? run : folderOf(run));
  scanner.setClock(clock);
  await scanner.refresh();
  return scanner.done();
}

/** The 1-based number of the first line of a run's file that holds the text. */
export function lineWith(run, file: string, text: string): number {
  const index = run
    .readerOf(file)
    .rawLines(1, Infinity)
    .findIndex((line) => line.includes(text));
  if (index < 0) throw new Error(`${file} has no line with ${text}`);
  return index + 1;
}

/** The name of the one file whose path holds all the parts. */
export function fileWith(run, ...parts: string[]): string {
  const found = run.files.filter(({ name }) => parts.every((part) => name.includes(part)));
  if (found.length !== 1) throw new Error(`${found.length} files match ${parts.join(', ')}`);
  return found[0].name;
}
