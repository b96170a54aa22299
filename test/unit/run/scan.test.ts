import assert from 'node:assert/strict';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { readCatalogue } from '../../../scripts/read-catalogue';
import { findingsOf, unknownErrorsOf } from '../../../server/src/facade';
import { Chunk } from '../../../server/src/formats/chunk';
import { gistOf, sentenceOf, textToMatch } from '../../../server/src/formats/gist';
import { mentionsIn } from '../../../server/src/formats/names';
import { visitRecords } from '../../../server/src/formats/records';
import { templateOf } from '../../../server/src/formats/template';
import { scanSource } from '../../../server/src/scan/scan-source';
import { hitAt } from '../../../server/src/scan/tallies';
import { shareStrings } from '../../../server/src/run/shared-strings';
import { scanOnTwoThreads } from '../../../server/src/run/two-thread-scan';
import { atOnce } from '../../../server/src/turns';
import { folderOf, open, prowlog, recorded, SAMPLE } from '../../support/open';

const { matcher } = prowlog.engine;
const samples = readCatalogue().flatMap(({ definition }) => [
  ...definition.samples.match,
  ...definition.samples.ignore,
]);

/** Each matching record's signature, template and names, from trying every signature on it and remembering nothing. */
function exhaustive(bytes, name) {
  const byLine = {};
  visitRecords(new Chunk(bytes, 1), (record) => {
    const text = textToMatch(record);
    const signature = matcher.matchUnfiltered(text, name)[0]?.rule.id;
    if (!signature) return;
    const template = templateOf(sentenceOf(gistOf(record.format, record.message)));
    const names = mentionsIn(record.writer === undefined ? text : `${record.writer} ${text}`);
    byLine[record.line] = { signature, template, names };
  });
  return byLine;
}

function filtered(bytes, name, blockBytes?) {
  const byLine = {};
  const { complaints, hits } = scanSource({ bytes }, name, matcher, { blockBytes });
  for (const { signature, tallies } of complaints.filter((each) => each.signature)) {
    for (const { template, names, start, end } of tallies)
      for (let at = start; at < end; at++) byLine[hitAt(hits, at).line] = { signature, template, names };
  }
  return byLine;
}

const DISGUISES = [
  (text) => text,
  (text) => `2024-03-04T09:15:02.0004Z stderr F ${text}`,
  (text) => `Mar 04 09:15:02 n1 kubelet[7]: E0304 09:15:02.000417       7 a.go:1] "Failed" err=${JSON.stringify(text)}`,
  (text) => JSON.stringify({ level: 'error', ts: 1709543702.5, msg: 'failed', error: JSON.stringify(text) }),
  (text) => text.replace(/ (\w)/g, ' \x1b[1m$1\x1b[0m'),
  (text) => `  message: ${text.replace(/(.{15,}?) (?=\S)/g, '$1\n    ')}`,
  (text) => `<failure message="${text.replaceAll('&', '&amp;').replaceAll('"', '&#34;').replaceAll('\n', '&#xA;')}">`,
  (text) => `2024-03-04T09:15:02Z stdout P ${text.slice(0, 25)}\n2024-03-04T09:15:02Z stdout F ${text.slice(25)}`,
];

describe('the scan', () => {
  it('finds exactly what trying every signature on every record finds, in real logs', async () => {
    for (const { name, path } of [...(await open(SAMPLE)).files, ...(await open(recorded('etcd-stall'))).files]) {
      const bytes = readFileSync(path);
      assert.deepEqual(filtered(bytes, name), exhaustive(bytes, name), name);
    }
  });

  it('does so for every sample of the catalogue', () => {
    const bytes = Buffer.from(samples.join('\n'));
    const expected = exhaustive(bytes, 'a.log');
    assert.ok(new Set(Object.values(expected).map(({ signature }) => signature)).size > 300);
    assert.deepEqual(filtered(bytes, 'a.log'), expected);
  });

  it('does so through wrappers, escapes, colours and folds, wherever blocks end', () => {
    const line = fc
      .tuple(fc.constantFrom(...samples), fc.constantFrom(...DISGUISES))
      .map(([text, disguise]) => disguise(text));
    const property = fc.property(
      fc.array(line, { minLength: 10, maxLength: 30 }),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.integer({ min: 64, max: 4000 }),
      (lines, end, size) => {
        const bytes = Buffer.from(lines.join('\n').replaceAll('\n', end));
        assert.deepEqual(filtered(bytes, 'a.log', size), exhaustive(bytes, 'a.log'));
      },
    );
    fc.assert(property, { seed: 2, numRuns: 150 });
  });

  it('does so for retries that differ only in what it remembers them without, or in a little more', () => {
    const line = fc.tuple(
      fc.constantFrom('E0304 09:15:02.000417       7', 'W0305 10:00:00.1 8', 'I0304 09:15:03.000001\t9'),
      fc.constantFrom('a.go:1]', 'k8s.io/client-go/a.go:1]'),
      fc.constantFrom('"Failed" err="no space left on device"', 'no space left on device in ns/web-0'),
      fc.constantFrom(' reconcileID="', ' pod="web-', ' reconcileID="a-'),
      fc.oneof(fc.uuid({ version: 4 }), fc.constantFrom('', 'aaaaaaaa-aaaa-aaaa-aaaa-aaaaaaaaaaaa', 'web-1')),
    );
    const property = fc.property(fc.array(line, { minLength: 20, maxLength: 40 }), (lines) => {
      const bytes = Buffer.from(
        lines.map(([time, at, said, key, id]) => `${time} ${at} ${said}${key}${id}"\n`).join(''),
      );
      const expected = exhaustive(bytes, 'a.log');
      assert.equal(Object.keys(expected).length, lines.length);
      assert.deepEqual(filtered(bytes, 'a.log'), expected);
    });
    fc.assert(property, { seed: 5, numRuns: 20 });
  });

  it('names the objects that a plain reading of every word would', () => {
    const name = /(?<![\w.-])[a-z\d]+(?:-[a-z\d]+)+(?:\.[a-z\d-]+)*|(?<![\w.-])(?:\d{1,3}\.){3}\d{1,3}/g;
    const placed =
      /(?<=[\s"'=])[a-z\d-]+\/[a-z\d](?:[a-z\d.-]*[a-z\d])?(?![\w/-])|(?<=\b[Nn]amespace"?[=: ]")[a-z\d-]+(?=")/g;
    const piece = fc.constantFrom(...'aaAb7--../_ "=', 'web', '10.0.0.1', ' namespace="', 'Namespace":"');
    const property = fc.property(fc.array(piece, { size: 'large' }), (pieces) => {
      const text = pieces.join('');
      const names = (text.replaceAll('_', ' ').match(name) ?? []).filter((word) => !/^\d+-\d/.test(word));
      const places = (text.match(placed) ?? []).map((word) => (word.includes('/') ? word : `${word}/`));
      assert.deepEqual(mentionsIn(text), [...new Set([...names, ...places])]);
    });
    fc.assert(property, { seed: 4, numRuns: 2000 });
  });

  it('gives the same on two threads as on one', async () => {
    const { executor, scratch } = prowlog.engine;
    for (const { name, path } of (await open(SAMPLE)).files) {
      const request = { name, path, blockBytes: 2000 };
      assert.deepEqual(
        [await scanOnTwoThreads(executor, request, scratch)],
        await executor.run('scanFiles', [request], scratch),
      );
    }
  });

  it('does so for a file that grows between the two', async () => {
    const { executor, scratch } = prowlog.engine;
    const path = join(folderOf({ 'build-log.txt': '=== RUN   TestA\n' }), 'build-log.txt');
    const growing = {
      run(task, ...input) {
        if (task === 'readStructure') appendFileSync(path, '--- FAIL: TestA (0.10s)\nFAIL\n');
        return executor.run(task, ...input);
      },
    };
    const request = { name: 'build-log.txt', path };
    assert.deepEqual(
      [await scanOnTwoThreads(growing, request, scratch)],
      await executor.run('scanFiles', [request], scratch),
    );
  });

  it('loses nothing when its results share their strings', () => {
    const scan = scanSource({ bytes: Buffer.from(samples.join('\n')) }, 'a.log', matcher);
    const [copy, known] = [structuredClone(scan), new Map()];
    atOnce(shareStrings(copy, known));
    assert.deepEqual(copy, scan);
    assert.ok(known.has(scan.complaints[0].tallies[0].template));
  });

  it('keeps every range inside its document', () => {
    const line = fc.tuple(
      fc.constantFrom(...samples),
      fc.constantFrom(...DISGUISES),
      fc.nat(400),
      fc.string({ unit: 'binary' }),
    );
    const property = fc.property(fc.array(line, { maxLength: 20 }), (parts) => {
      const bytes = Buffer.from(
        parts.map(([text, disguise, cut, junk]) => junk + disguise(text).slice(0, cut + 40)).join('\n'),
      );
      const lines = bytes.toString().split(/\r\n?|\n/);
      for (const { range } of scanSource({ bytes }, 'a.log', matcher, { blockBytes: 500 }).complaints) {
        assert.ok(range.line <= range.endLine && range.endLine <= lines.length);
        assert.ok(range.column <= lines[range.line - 1].length && range.endColumn <= lines[range.endLine - 1].length);
      }
    });
    fc.assert(property, { seed: 3, numRuns: 200 });
  });
});

const klog = (time, text, severity = 'E') => `${severity}0304 ${time}.000000       1 a.go:1] ${text}\n`;
const refused = (hook = 'a.example.com') =>
  `"Sync failed" err="failed calling webhook \\"${hook}\\": failed to call webhook: dial tcp 10.0.0.1:443: connect: connection refused"`;
const at = (times, text) => times.map((time) => klog(time, text)).join('');
const levels = async (files) => findingsOf(await open(files)).map(({ level, signature }) => `${level} ${signature.id}`);

describe('findings', () => {
  it('are one for each subject, on the matching words, with their count', async () => {
    const log = at(['09:00:00', '09:00:01', '09:00:02'], refused()) + klog('09:00:03', refused('b.example.com'));
    const findings = findingsOf(await open({ 'm.log': log }));
    assert.deepEqual(
      findings.map(({ line, subject, count }) => [line, subject, count]),
      [
        [1, 'a.example.com', 3],
        [4, 'b.example.com', 1],
      ],
    );
    const { column, endColumn } = findings[0].range;
    assert.match(log.slice(column, endColumn), /^(failed )?calling webhook .* refused$/);
  });

  it('keep each of many subjects apart', async () => {
    const log = Array.from({ length: 700 }, (_, index) => klog('09:00:00', refused(`h${index}.example.com`))).join('');
    const findings = findingsOf(await open({ 'm.log': log }));
    assert.deepEqual([findings.length, findings.at(-1).subject, findings.at(-1).count], [700, 'h699.example.com', 1]);
  });

  it('begin on the line that matches, in a record of several', async () => {
    const log = klog('09:00:00', '"Failed" err=<') + '\tfirst line\n\twrite /var/lib/a: no space left on device\n >\n';
    assert.deepEqual(
      findingsOf(await open({ 'm.log': log })).map(({ line }) => line),
      [3],
    );
  });

  const storm = at(['09:00:00', '09:00:01', '09:00:03'], refused());

  it('are errors while they last, and information once the log has gone on without them', async () => {
    assert.deepEqual(await levels({ 'm.log': storm }), ['error webhook-refused']);
    assert.deepEqual(await levels({ 'm.log': storm + klog('09:10:00', 'Synced', 'I') }), ['info webhook-refused']);
  });

  it('are information in a run that passed', async () => {
    assert.deepEqual(await levels({ 'm.log': storm, 'finished.json': '{"passed":true}' }), ['info webhook-refused']);
  });

  it('leave errors that no signature knows to be listed by template', async () => {
    const log =
      klog('09:00:00', 'frobnicator 17 jammed in web-x7k2p') + klog('09:00:01', 'frobnicator 4 jammed in web-9qz5d');
    const unknown = unknownErrorsOf(await open({ 'm.log': log + klog('09:00:02', 'all is well', 'I') }));
    assert.deepEqual(
      unknown.map(({ sentence, count }) => [sentence, count]),
      [['frobnicator 17 jammed in web-x7k2p', 2]],
    );
  });
});
