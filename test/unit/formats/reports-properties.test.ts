import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { outlineOf } from '../../../server/src/formats/outline';
import { read, repositoryFile } from '../../support/structure';

const CLUSTER = 'test/fixtures/pivot/run/artifacts/clusters/self-hosted-r2dfaa';
const texts = [
  ...readdirSync(join(__dirname, '../../fixtures/reports')).map((name) => `test/fixtures/reports/${name}`),
  'test/fixtures/pivot/run/build-log.txt',
  'test/fixtures/pivot/run/prowjob.json',
  `${CLUSTER}/resources/capa-system/Pod/capa-controller-manager-c94fb6c58c-8cld5.yaml`,
  `${CLUSTER}/capa-system/capa-controller-manager-c94fb6c58c-8cld5/pod-describe.txt`,
].map(repositoryFile);
const anyText = fc.constantFrom(...texts);
const OPTIONS = { seed: 7, numRuns: 300 };

function assertInside(value, first, last) {
  if (typeof value !== 'object' || value === null) return;
  if ('line' in value) {
    const { line, endLine = line } = value;
    assert.ok(
      first <= line && line <= endLine && endLine <= last,
      `${JSON.stringify(value).slice(0, 200)} in ${first}-${last}`,
    );
  }
  for (const child of Object.values(value)) assertInside(child, first, last);
  if ('children' in value) assertInside(value.children, value.line, value.endLine);
}

function assertSound(text) {
  const structure = read(text);
  const lineCount = text.replace(/\n$/, '').split('\n').length;
  assertInside(structure, 1, lineCount);
  assertInside(outlineOf({ bytes: Buffer.from(text) }), 1, lineCount);
  for (const spec of structure.report?.specs ?? []) assert.ok(spec.status !== 'failed' || spec.failures[0].message);
}

describe('any report or dump', () => {
  it('is read wherever it is cut off', () => {
    fc.assert(
      fc.property(anyText, fc.nat(), (text, at) => assertSound(text.slice(0, at % text.length))),
      OPTIONS,
    );
  });

  it('is read with a part missing or with another file in it', () => {
    const spliced = (text, other, at, from) =>
      assertSound(text.slice(0, at % text.length) + other.slice(from % other.length));
    fc.assert(fc.property(anyText, anyText, fc.nat(), fc.nat(), spliced), OPTIONS);
  });

  it('gives the same result at any block size', () => {
    const same = (text, size) => assert.deepEqual(read(text, size), read(text));
    fc.assert(fc.property(anyText, fc.integer({ min: 512, max: 8192 }), same), { ...OPTIONS, numRuns: 100 });
  });
});
