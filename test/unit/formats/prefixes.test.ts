import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { gistOf, sentenceOf, textToMatch } from '../../../server/src/formats/gist';
import { withoutInvisibles } from '../../../server/src/formats/invisible';
import { outlineOf } from '../../../server/src/formats/outline';
import { open, SAMPLE } from '../../support/open';

const STARTED = `{"timestamp":${Date.UTC(2024, 2, 4, 9) / 1000}}`;
const AT = Date.UTC(2024, 2, 4, 9, 15, 2);
const KLOG = 'E0304 09:15:02.000417       1 sync.go:88] x';

const runOf = (lines) => open({ 'started.json': STARTED, 'a.log': `${lines.join('\n')}\n` });
const recordsOf = async (lines) => [...(await runOf(lines)).readerOf('a.log').records()];
const shapeOf = ({ line, format, severity, text, message }) => ({ line, format, severity, text, message });

const ENTRIES = [
  [KLOG],
  [`${KLOG} out=<`, '\tone', '\t', ' > pod="a"'],
  ['{"level":"error","ts":"2024-03-04T09:15:02.1Z","msg":"x"}'],
  ['2024-03-04T09:15:02.1Z\tERROR\tx'],
  ['time="2024-03-04T09:15:02.1Z" level=warning msg="x"'],
  ['panic: boom', '', 'goroutine 1 [running]:', 'main.f(0x1)', '\t/a.go:9 +0x1d'],
  ['error: no such flag'],
  ['ERROR: Job failed'],
  ['exec /manager: exec format error'],
  ['  STEP: x @ 03/04/24 09:15:02.5', '    INFO: y'],
  ['[ERROR] x'],
  ['##[error]Process completed with exit code 1.'],
];

const PREFIXES = {
  stern: 'web-5d8f7c9b6-t4k2z manager ',
  'stern, for a static Pod': 'etcd-kind-control-plane etcd ',
  'stern --all-namespaces': 'default web-0 nginx ',
  'stern in colour': '\x1b[96mweb-0\x1b[0m \x1b[36mnginx\x1b[0m ',
  'stern --timestamps': 'web-0 nginx 2024-03-04T18:15:02.900000000+09:00 ',
  'stern --timestamps=short': 'web-0 nginx 03-04 09:15:02 ',
  Compose: 'api-server-1  | ',
  'Compose 1': 'api_1   | ',
  'Compose --timestamps': 'db  | 2024-03-04T09:15:02.900000000Z ',
  'kubectl logs --timestamps': '2024-03-04T09:15:02.900000000Z ',
  'GitHub Actions': '2024-03-04T09:15:02.9000000Z ',
  'gh run view --log': 'E2E (1.33, ipv4)\tRun make test\t2024-03-04T09:15:02.9000000Z ',
  'gh, at the start of a step': 'e2e\tUNKNOWN STEP\t\ufeff2024-03-04T09:15:02.9000000Z ',
  GitLab: '2024-03-04T09:15:02.900000Z 01O ',
  "GitLab's standard error": '2024-03-04T09:15:02.900000Z 01E \x1b[0K',
  'a Jenkins Pipeline': '09:15:02  ',
  'a Jenkins freestyle job': '09:15:02 ',
  "Jenkins' elapsed time": '00:00:02.417 ',
  "Jenkins' raw log": '[2024-03-04T09:15:02.900Z] \x1b[8mha:////4Ab9+a8W==\x1b[0m',
  'journal short-full': 'Mon 2024-03-04 09:15:02 UTC n1 kubelet[7]: ',
  'journal short-unix': '1709543702.900000 n1 kubelet[7]: ',
  'journal short-monotonic': '[   12.345678] n1 kubelet[7]: ',
};

describe('a prefix on every line', () => {
  for (const [name, prefix] of Object.entries(PREFIXES)) {
    it(`changes no record: ${name}`, () =>
      fc.assert(
        fc.asyncProperty(fc.shuffledSubarray(ENTRIES, { minLength: ENTRIES.length }), async (entries) => {
          const lines = entries.flat();
          const [plain, prefixed] = [await recordsOf(lines), await recordsOf(lines.map((line) => prefix + line))];
          assert.deepEqual(prefixed.map(shapeOf), plain.map(shapeOf));
          for (const [index, { format, instant }] of plain.entries())
            if (format === 'klog') assert.ok(Math.abs(prefixed[index].instant.time - instant.time) < 0.002);
        }),
        { seed: 13, numRuns: 4 },
      ));
  }

  it('changes no test result', async () => {
    const lines = readFileSync(`${SAMPLE}/build-log.txt`, 'utf8').trimEnd().split('\n');
    const resultsOf = async (prefix) =>
      (await runOf(lines.map((line) => prefix + line)))
        .file('a.log')
        .scan.structure.report.specs.map(({ name, status, failures }) => [name, status, failures[0]?.message]);
    const plain = await resultsOf('');
    for (const [name, prefix] of Object.entries(PREFIXES)) assert.deepEqual(await resultsOf(prefix), plain, name);
  });

  it("changes no spec in an open document's outline", () => {
    const log = readFileSync(`${SAMPLE}/build-log.txt`, 'utf8');
    const linesOf = (symbols) =>
      symbols.flatMap(({ kind, line, children = [] }) => [...(kind === 'spec' ? [line] : []), ...linesOf(children)]);
    const specsBehind = (prefix) => linesOf(outlineOf({ bytes: Buffer.from(log.replace(/^/gm, prefix)) }).symbols);
    assert.ok(specsBehind('').length > 0);
    assert.deepEqual(specsBehind(PREFIXES['gh run view --log']), specsBehind(''));
  });

  it('is still known in a later block, where no line proves it', async () => {
    const run = await runOf([`web-0 nginx ${KLOG}`, ...Array(5000).fill('web-0 nginx plain words')]);
    assert.ok(run.readerOf('a.log').blockCount > 2);
    assert.equal(run.readerOf('a.log').recordAt(5000).text, 'plain words');
  });

  it("keeps apart the lines of stern's containers, and says who wrote each", async () => {
    const records = await recordsOf(['+ a-0 › app', '+ b-0 › app', `a-0 app ${KLOG}`, 'b-0 app \tindented']);
    const seen = records.map(({ writer, message }) => [writer, message]);
    assert.deepEqual(seen.slice(2), [
      ['a-0 app', 'x'],
      ['b-0 app', 'indented'],
    ]);
  });

  it('is read among other output where a header follows, and nowhere else', async () => {
    const prose = [
      'web-5d8f7c9b6-t4k2z is not ready',
      'last-seen at 2024-03-04T09:15:02Z',
      'node-1  | Ready',
      'Done',
      'Done',
      'Done',
      'Done',
      'Done',
    ];
    const records = await recordsOf([...prose, `ns web-0 nginx ${KLOG}`, `db-1  | ${KLOG}`]);
    assert.deepEqual(
      records.map(({ text }) => text),
      [...prose, KLOG, KLOG],
    );
  });

  it('is not seen in prose or a table', async () => {
    for (const lines of [
      ['waiting for pods', 'waiting for pods', 'waiting for nodes'],
      ['name  | ready | age', 'web   | 1/1   | 3m', 'web   | 0/1   | 2m'],
      ['ok  \tk8s.io/a\t0.1s', 'ok  \tk8s.io/b\t0.2s'],
    ])
      assert.deepEqual(
        (await recordsOf(lines)).map(({ text }) => text),
        lines,
      );
  });

  it("joins a line that GitLab split, but not a section's mark", async () => {
    const lines = ['01O error: a ', '01O+long line', '00O section_start:1:step', '00O+Title', '01O+rest'];
    const records = await recordsOf(lines.map((line) => `2024-03-04T09:15:02.900000Z ${line}`));
    assert.deepEqual(
      records.map(({ text }) => text),
      ['error: a long line', 'section_start:1:step', 'Title', 'rest'],
    );
  });
});

describe('a line inside JSON', () => {
  const journal = (MESSAGE, PRIORITY = '6') => JSON.stringify({ __REALTIME_TIMESTAMP: `${AT}900`, PRIORITY, MESSAGE });
  const WRAPPERS = {
    'stern --output json': (message) =>
      JSON.stringify({ message, nodeName: 'n1', namespace: 'a', podName: 'web-0', containerName: 'app' }),
    'stern --output extjson': (line) =>
      `{"pod": "web-0", "container": "app", "message": ${line.startsWith('{') ? line : JSON.stringify(line)}}`,
    'the journal': journal,
    "the journal's bytes": (line) => journal([...Buffer.from(`\x1b[31m${line}\x1b[0m`)]),
  };
  const said = ({ format, severity, message }) => [severity, sentenceOf(gistOf(format, message))];
  for (const [name, wrap] of Object.entries(WRAPPERS)) {
    it(`says the same in ${name}`, async () => {
      const lines = [`${KLOG} "é" err="y"`, ENTRIES[2][0], ENTRIES[4][0], 'panic: boom', 'plain'];
      const [plain, wrapped] = [await recordsOf(lines), await recordsOf(lines.map((line) => wrap(line)))];
      assert.deepEqual(wrapped.map(said), plain.map(said));
      assert.equal(textToMatch(wrapped[3]), 'panic: boom');
      for (const index of [0, 1, 2])
        assert.ok(Math.abs(wrapped[index].instant.time - plain[index].instant.time) < 0.002);
    });
  }

  it("takes the journal's priority, unless it has a level of its own", async () => {
    const lines = [journal('x', '2'), journal('x', '4'), journal('x', '7'), journal(`I${KLOG.slice(1)}`, '3')];
    assert.deepEqual(
      (await recordsOf(lines)).map(({ severity }) => severity),
      ['error', 'warning', 'debug', 'info'],
    );
  });
});

describe('a time', () => {
  const cases = {
    'of short-full with an offset': 'Mon 2024-03-04 12:15:02 +03 n1 systemd[1]: x',
    'of short-unix': '1709543702.000000 n1 systemd[1]: x',
    "of stern's short form": 'web-0 nginx 03-04 09:15:02 x',
    'of Jenkins': '09:15:02  x',
    'of a dumped event':
      'I0304 09:20:00.000000 7 dump.go:53] At 2024-03-04 09:15:02 +0000 UTC - event for a: {kubelet n1} Failed: x',
    'of an event that an older framework dumped':
      'Mar  4 09:20:00.000: INFO: At 2024-03-04 01:15:02 -0800 PST - event for a: {kubelet n1} Failed: x',
    'of the dump, for an event that has none':
      'Mar  4 09:15:02.000: INFO: At 0001-01-01 00:00:00 +0000 UTC - event for a: { } Scheduled: x',
  };
  for (const [name, line] of Object.entries(cases))
    it(`is that ${name}`, async () => assert.deepEqual((await recordsOf([line]))[0].instant, { time: AT }));

  it("is not taken from Jenkins' elapsed time", async () =>
    assert.equal((await recordsOf(['00:00:01.250 x']))[0].instant, undefined));
});

describe('colour codes that lost their ESC', () => {
  const coloured = '\x1b[38;5;9m\x1b[1m[FAILED] \x1b[0m\x1b[0K\x1b[36;1mseed \x1b[1m17\x1b[0;m [\x1b[32mINFO\x1b[0m]';
  for (const standIn of ['', 'ESC', '␛', '←', '#033', '\\033'])
    it(`go with "${standIn}" in its place`, async () =>
      assert.equal((await recordsOf([coloured.replaceAll('\x1b', standIn)]))[0].text, '[FAILED] seed 17 [INFO]'));

  it('are not seen in durations', () => {
    const text = 'rate(x[5m]) y[30m:1m] [1m30s] [1m, 5m]';
    assert.equal(withoutInvisibles(`${text}[0m`), text);
    assert.equal(withoutInvisibles('[5m later'), '[5m later');
  });
});
