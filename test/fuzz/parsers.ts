// Feeds mangled real logs, reports and dumps to everything that reads a run.
import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import fc from 'fast-check';
import { explain, findingsOf, issueReportOf, neighboursAt, outlineOf, whyOf } from '../../server/src/facade';
import { loadSignatureFile } from '../../server/src/signatures/load';
import { Matcher } from '../../server/src/signatures/matcher';
import { findProwUrls, parseProwUrl } from '../../server/src/prow/url';
import { folderOf, open, SAMPLE } from '../support/open';

const SPLICES = [
  '\n',
  '\r',
  '\0',
  '\x1b[',
  '"',
  '\\',
  '{',
  '}',
  '<',
  '&',
  ': ',
  '  ',
  '\t',
  '99',
  '- ',
  '*a',
  '&a ',
  '\u2028',
  '\ud800',
  'é',
];
const edits = fc.array(
  fc.tuple(fc.double({ min: 0, max: 1, noNaN: true }), fc.nat(200), fc.oneof(fc.constantFrom(...SPLICES), fc.string())),
  { maxLength: 12 },
);

function mangle(text, changes) {
  return changes.reduce((mangled, [where, cut, insert]) => {
    const at = Math.floor(where * mangled.length);
    return mangled.slice(0, at) + insert + mangled.slice(at + (cut % 3 === 0 ? cut : 0));
  }, text);
}

async function checkRun(files) {
  const folder = folderOf(files);
  const run = await open(folder);
  assert.deepEqual(
    run.skipped.filter(({ reason }) => reason.startsWith('could not be read')),
    [],
  );
  const linesOf = (file) =>
    Buffer.from(files[file])
      .toString()
      .split(/\r\n?|\n/);
  const isInside = ({ file, line }) => assert.ok(line >= 1 && line <= linesOf(file).length, `${file}:${line}`);
  for (const finding of findingsOf(run)) {
    isInside(finding);
    assert.ok(finding.range.endColumn <= linesOf(finding.file)[finding.range.endLine - 1].length);
    const { record } = explain(run, finding);
    if (record.instant) neighboursAt(run, record.instant, record).forEach((each) => isInside(each.record));
  }
  const why = whyOf(run);
  for (const { failure, suspects } of why.diagnoses)
    [failure, ...suspects, ...suspects.flatMap(({ chain }) => chain)].forEach(isInside);
  issueReportOf(run, why);
  for (const { name, source } of run.files)
    for (const { endLine } of outlineOf(source).folds) isInside({ file: name, line: endLine });
  rmSync(folder, { recursive: true });
}

/** Properties by name. */
export async function properties() {
  const sample = (await open(SAMPLE)).files.map(({ name, path }) => [name, readFileSync(path, 'utf8')]);
  const url =
    'https://prow.k8s.io/view/gs/bucket/pr-logs/pull/org_repo/1/job/1866955108403646464#1:build-log.txt%3A10-20';
  const pattern = 'failed to (?<verb>pull|push) "[^"]+".*(?:denied){1,3}';
  return {
    runs: fc.asyncProperty(
      fc.array(fc.tuple(fc.constantFrom(...sample), edits), { minLength: 1, maxLength: 10 }),
      (picked) => checkRun(Object.fromEntries(picked.map(([[name, text], changes]) => [name, mangle(text, changes)]))),
    ),
    urls: fc.asyncProperty(edits, async (changes) => {
      const text = mangle(url, changes);
      parseProwUrl(text);
      for (const { start, end } of findProwUrls(text)) assert.ok(start >= 0 && start < end && end <= text.length);
    }),
    signatures: fc.asyncProperty(edits, edits, async (ofPattern, ofFile) => {
      const entry = {
        id: 'a',
        role: 'cause',
        title: 't',
        explanation: 'e',
        pattern: mangle(pattern, ofPattern.slice(0, 3)),
      };
      const { entries } = loadSignatureFile(
        mangle(JSON.stringify({ signatures: [entry] }), ofFile.slice(0, 1)),
        'custom',
      );
      const matcher = new Matcher(entries.map(({ signature }) => signature));
      const text = 'failed to pull "a": '.repeat(200) + 'denied';
      assert.equal(matcher.match(text, 'a.log').length, matcher.matchUnfiltered(text, 'a.log').length);
    }),
  };
}
