import fc from 'fast-check';
import { properties } from '../fuzz/parsers';

describe('mangled input', () => {
  for (const name of ['runs', 'urls', 'signatures']) {
    it(`breaks no reader of ${name}, and keeps every range inside its document`, async () =>
      fc.assert((await properties())[name], { seed: 9, numRuns: 60 }));
  }
});
