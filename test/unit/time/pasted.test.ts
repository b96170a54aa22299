import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { outcomeOf } from '../../../server/src/facade';
import { fileWith, open, SAMPLE } from '../../support/open';

const MANGLINGS: Record<string, (line: string) => string> = {
  indented: (line) => `    ${line}`,
  quoted: (line) => `> ${line}`.trimEnd(),
  'with no-break spaces': (line) => line.replaceAll(' ', '\u00a0'),
  'with collapsed spaces': (line) => line.replace(/(?<=\S) +/g, ' '),
  'with trailing spaces': (line) => `${line}  `,
};

async function readingOf(text: string) {
  const run = await open({ 'started.json': readFileSync(join(SAMPLE, 'started.json')), 'pasted.txt': text });
  const reader = run.readerOf('pasted.txt')!;
  return {
    times: [...reader.records()].filter(({ instant }) => !instant?.of).map(({ line, instant }) => [line, instant]),
    signatures: reader.file.scan.complaints.map(({ signature, tallies }) => [
      signature,
      tallies.map(({ start, end }) => end - start),
    ]),
    failures: outcomeOf(run).failures.map(({ line, at }) => [line, at]),
  };
}

describe('a log pasted from an issue', () => {
  for (const parts of [['build-log.txt'], ['control-plane', 'kubelet.log'], ['bootstrap', 'capi-system']]) {
    for (const [name, mangle] of Object.entries(MANGLINGS)) {
      it(`reads the same ${name}: ${parts.join(' ')}`, async () => {
        const text = readFileSync(join(SAMPLE, fileWith(await open(SAMPLE), ...parts)), 'utf8');
        const clean = await readingOf(text);
        assert.ok(clean.times.length > 20);
        assert.deepEqual(await readingOf(text.trimEnd().split('\n').map(mangle).join('\n')), clean);
      });
    }
  }
});
