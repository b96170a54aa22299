import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { RegExpParser } from '@eslint-community/regexpp';
import { readCatalogue } from '../../scripts/read-catalogue';
import { generatedFiles } from '../../scripts/write-catalogue';
import { Matcher } from '../../server/src/signatures/matcher';
import { cleanedRecords } from '../../server/src/signatures/samples';

const entries = readCatalogue();
const ids = entries.map(({ signature }) => signature.id);
// A sample has no path, so it is tried as if `files` allowed it.
const matcher = new Matcher(entries.map(({ signature }) => ({ ...signature, files: undefined })));
const needsFile = new Set(entries.filter(({ signature }) => signature.files).map(({ signature }) => signature.id));

const time = '2024-03-04T09:15:02.000417000Z';
const WRAPPERS = {
  "Docker's JSON": (line) => JSON.stringify({ log: `${line}\n`, stream: 'stderr', time }),
  'go test -json': (line) => JSON.stringify({ Time: time, Action: 'output', Package: 'a/b', Output: `${line}\n` }),
  'a CRI prefix': (line) => `${time} stderr F ${line}`,
  'kubectl logs --timestamps': (line) => `${time} ${line}`,
  'the journal': (line) => `Mar 04 09:15:02 node-a app[12]: ${line}`,
};

function matchesIn(sample, id) {
  return cleanedRecords(sample).map((text) =>
    matcher.match(text, '').filter(({ rule }) => rule.id === id || !needsFile.has(rule.id)),
  );
}

describe('the catalogue', () => {
  it('has no id twice', () => {
    const repeated = ids.filter((id, index) => ids.indexOf(id) !== index);
    assert.deepEqual(repeated, []);
  });

  it('has a current page and schema', async () => {
    for (const [path, text] of await generatedFiles(entries)) {
      assert.ok(readFileSync(path, 'utf8') === text, `${path} is stale: run npm run catalogue`);
    }
  });

  it('finds through its anchors all that its patterns match', () => {
    const samples = entries.flatMap(({ definition: { samples } }) => [...samples.match, ...samples.ignore]);
    for (const text of samples.flatMap(cleanedRecords)) {
      assert.deepEqual(matcher.match(text, ''), matcher.matchUnfiltered(text, ''), text);
    }
  });

  for (const [name, wrap] of Object.entries(WRAPPERS)) {
    it(`gives each sample the same lead inside ${name}`, () => {
      const leadsOf = (sample) => cleanedRecords(sample).flatMap((text) => matcher.match(text, '')[0]?.rule.id ?? []);
      const lines = entries
        .flatMap(({ definition }) => definition.samples.match)
        .filter((each) => !each.includes('\n'));
      for (const line of lines) assert.deepEqual(leadsOf(wrap(line)), leadsOf(line), line);
    });
  }

  it('settles every overlap by rule, not by the order of its files', () => {
    const reversed = new Matcher(entries.map(({ signature }) => ({ ...signature, files: undefined })).reverse());
    const ties = entries.flatMap(({ definition: { samples } }) =>
      samples.match.flatMap(cleanedRecords).flatMap((text) => {
        const [first, second] = [matcher, reversed].map((each) => each.match(text, '')[0]?.rule.id);
        return first === second ? [] : [`${first} or ${second}: ${text}`];
      }),
    );
    assert.deepEqual(ties, []);
  });

  it('shows by a near miss why each alternative of an `unless` is needed', () => {
    const needless = entries.flatMap(({ signature, definition: { unless, samples } }) => {
      if (unless === undefined) return [];
      const alternatives = new RegExpParser().parsePattern(unless).alternatives.map(({ raw }) => raw);
      const nearMisses = samples.ignore.flatMap(cleanedRecords);
      const isNeeded = (alternative) => {
        const others = alternatives.filter((each) => each !== alternative).join('|') || undefined;
        const without = new Matcher([{ ...signature, files: undefined, unless: others }]);
        return nearMisses.some((text) => without.matchUnfiltered(text, '').length > 0);
      };
      return alternatives.filter((each) => !isNeeded(each)).map((each) => `${signature.id}: ${each}`);
    });
    assert.deepEqual(needless, []);
  });

  for (const { signature, definition } of entries) {
    const { id } = signature;

    it(`${id} is complete, leads its samples and ignores its near misses`, () => {
      const { match = [], ignore = [] } = definition.samples ?? {};
      assert.ok(match.length > 0 && ignore.length > 0, 'needs samples of both kinds');
      assert.match(signature.source ?? '', /^https:\/\//);
      if (signature.role !== 'noise') assert.ok(signature.causes.length > 0 && signature.next, 'needs causes and next');
      for (const other of signature.over ?? []) assert.ok(ids.includes(other), `"over" names no signature: ${other}`);
      const leadsOf = (sample) => matchesIn(sample, id).map(([lead]) => lead?.rule.id ?? 'nothing');
      assert.ok(
        match.some((sample) => leadsOf(sample).includes(id)),
        `leads none of its samples: ${match.map(leadsOf)}`,
      );
      // A fallback may give way to a specific signature.
      const isItsOwn = ({ rule }, place, [lead]) => rule.id === id && (place === 0 || (rule.broad && !lead.rule.broad));
      for (const sample of match) {
        assert.ok(
          matchesIn(sample, id).some((matches) => matches.some(isItsOwn)),
          `led by ${leadsOf(sample)}: ${sample}`,
        );
      }
      for (const sample of ignore) {
        const matched = matchesIn(sample, id).flat();
        assert.ok(!matched.some(({ rule }) => rule.id === id), `must not match: ${sample}`);
      }
      for (const pattern of signature.patterns) {
        const alone = new Matcher([{ ...signature, files: undefined, patterns: [pattern] }]);
        const isCovered = match.flatMap(cleanedRecords).some((text) => alone.matchUnfiltered(text, '').length > 0);
        assert.ok(isCovered, `no sample for ${pattern.source}`);
      }
    });
  }
});
