import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { cli, cliJson } from '../support/cli';
import { folderOf, recorded, SAMPLE } from '../support/open';

const RUN = recorded('webhook-down');
const LOGS = 'artifacts/clusters/bootstrap/logs/kube-system';
const ERROR = 'E0304 09:00:00.000000       1 a.go:1] write /var/lib/a: no space left on device\n';
const has = (value, keys) =>
  assert.deepEqual(
    keys.split(' ').filter((key) => !(key in value)),
    [],
  );

describe('the command line', () => {
  it('scans, noise included', async () => {
    const { findings, unknown, skipped } = await cliJson(['scan', RUN]);
    has(findings[0], 'signature role severity title explanation next file line count');
    const webhook = findings.find(({ file }) => file.endsWith('kube-controller-manager.log'));
    assert.deepEqual(
      [webhook.signature, webhook.severity, webhook.line, webhook.count],
      ['webhook-refused', 'error', 528, 13],
    );
    assert.ok(findings.some(({ role }) => role === 'noise'));
    assert.deepEqual([unknown, skipped], [[], []]);
  });

  it('names a lone file by its name', async () => {
    const { findings } = await cliJson(['scan', join(RUN, LOGS, 'kube-apiserver/kube-apiserver.log')]);
    assert.equal(findings[0].file, 'kube-apiserver.log');
  });

  it('gives the nearest record of each other log', async () => {
    const { time, estimated, matches } = await cliJson(['at', RUN, 'build-log.txt:10']);
    assert.deepEqual([time, estimated], ['2027-01-02T01:57:45.042Z', false]);
    const covers = Object.fromEntries(matches.map(({ file, covers }) => [file.split('/').at(-1), covers]));
    assert.deepEqual([Object.keys(covers).length, covers['kube-apiserver.log'], covers['etcd.log']], [5, true, false]);
  });

  it('gives an estimate its bounds', async () => {
    const { time, estimated, earliest, latest } = await cliJson([
      'at',
      SAMPLE,
      'artifacts/clusters/bootstrap/logs/self-hosted-o30cqg/clusterctl-move.log:22',
    ]);
    assert.ok(estimated && earliest <= time && time <= latest && earliest < latest);
  });

  it('says why, for programs, for people and as an issue report', async () => {
    const { verdict, failures, flakes } = await cliJson(['why', RUN]);
    assert.deepEqual([verdict, failures.length, flakes], ['failed', 1, []]);
    has(failures[0], 'test message detail step blocking file line group looksLike suspects stuck');
    has(failures[0].suspects[0], 'file line text words signature confidence reasons');
    assert.match((await cli(['why', RUN])).stdout, /(?:cause|lead): Webhook inject\.sidecar\.example\.com refuses/);
    assert.match((await cli(['why', RUN, '--markdown'])).stdout, /### Which jobs are[^]*failed calling webhook/);
  });

  it('keeps `at` to 60 lines, and says what it left out', async () => {
    const logs = Array.from({ length: 40 }, (_, index) => [`${index}.log`, ERROR.replace('/a', `/a${index}`)]);
    const folder = folderOf({ ...Object.fromEntries(logs), 'bare.log': 'No time is\nwritten here\n' });
    const { stdout } = await cli(['at', folder, '0.log:1']);
    assert.ok(stdout.split('\n').length <= 60, stdout);
    assert.match(stdout, /24 more logs[^]*1 log could not be placed in time: bare\.log/);
    assert.equal((await cli(['at', folder, '0.log:1', '--all'])).stdout.match(/^\d+\.log:1/gm).length, 39);
  });

  it('narrows `why` to the tests that --test names', async () => {
    const failed = (name, said) => `=== RUN   ${name}\n    a_test.go:9: ${said}\n--- FAIL: ${name} (0.00s)\n`;
    const folder = folderOf({ 'build-log.txt': failed('TestWeb', 'no route') + failed('TestDb', 'table is locked') });
    const { failures } = await cliJson(['why', folder, '--test', 'db']);
    assert.deepEqual(
      failures.map(({ test }) => test),
      ['TestDb'],
    );
    const { stdout } = await cli(['why', folder, '--test', 'db']);
    assert.match(stdout, /table is locked[^]*a_test\.go:9/);
    assert.doesNotMatch(stdout, /TestWeb/);
  });

  it('explains the sample that ships, in 40 lines with the cause in the first 10', async () => {
    const sample = join(__dirname, '../../sample/run');
    const lines = (await cli(['why', sample])).stdout.trimEnd().split('\n');
    assert.ok(lines.length <= 40, lines.join('\n'));
    assert.match(lines.slice(0, 10).join(' '), /capd-manager/);
    const { matches } = await cliJson(['at', sample, 'build-log.txt:117']);
    assert.ok(matches.some(({ file, covers }) => covers && file.endsWith('clusterctl-move.log')));
  });

  it("holds a run's suspects under a failure with no test", async () => {
    const { verdict, failures } = await cliJson(['why', folderOf({ 'kubelet.log': ERROR })]);
    assert.deepEqual(
      [verdict, failures.map(({ test, suspects }) => [test, suspects[0].file])],
      ['unknown', [[null, 'kubelet.log']]],
    );
  });

  it('tells a test that the job cut off from one that failed', async () => {
    const log = [
      '=== RUN   TestSlow',
      '{"component":"entrypoint","level":"error","msg":"Process did not finish before 2h0m0s timeout"}',
    ];
    const { failures } = await cliJson(['why', folderOf({ 'build-log.txt': log.join('\n') })]);
    assert.deepEqual(
      failures.map(({ test, during, message }) => [test, during, message]),
      [[null, 'TestSlow', 'The job timed out after 2h0m0s']],
    );
  });

  it('gives the same answer on worker threads, and leaves no temporary file', async () => {
    const filler = 'I0304 09:00:00.000000       1 a.go:1] Nothing to report here\n'.repeat(450_000);
    const temporary = folderOf();
    const { findings } = await cliJson(['scan', folderOf({ 'big.log': filler + ERROR, 'a.gz': gzipSync(ERROR) })], {
      TMPDIR: temporary,
    });
    assert.deepEqual(
      findings.map(({ file, line }) => `${file}:${line}`),
      ['a.gz:1', 'big.log:450001'],
    );
    assert.deepEqual(readdirSync(temporary), []);
  });

  it('prints no control sequence from a log or a file name', async () => {
    const folder = folderOf({
      'a\x1b]0;x\x07.log': 'E0304 09:00:00.000000 1 a.go:1] odd \x1b]52;c;eA==\x07 \u009b2J error\n',
      'b.log': ERROR,
      'build-log.txt': '--- FAIL: TestA (0.00s)\n    a_test.go:9: odd \x07 \u009b2J error\nFAIL\n',
    });
    for (const args of [
      ['scan', folder],
      ['why', folder],
      ['why', folder, '--all'],
      ['why', folder, '--json'],
      ['at', folder, 'b.log:1'],
      ['timeline', folder],
    ]) {
      const { stdout } = await cli(args);
      assert.match(stdout, /odd/, args.join(' '));
      assert.doesNotMatch(stdout, /[\x00-\x08\x0b-\x1f\x7f-\x9f]/, args.join(' '));
    }
  });

  const MISTAKES = [
    [['scan', join(RUN, 'missing')], /missing: it does not exist/],
    [['at', RUN, 'build-log.txt'], /is not FILE:LINE/],
    [['at', RUN, 'nope.log:1'], /has no file nope\.log/],
    [['at', RUN, 'build-log.txt:999'], /has no line 999: it has 31/],
    [['scan', RUN, '--zone', 'Mars'], /not a time zone/],
    [['why', RUN, '--skew', 'nope.log=3'], /no file of the run matches nope\.log/],
    [['why', RUN, '--test', 'nope'], /no failure or flake has "nope" in its name/],
    [['patterns', RUN, '--json', '--markdown'], /cannot be used with/],
    [['frobnicate'], /unknown command/],
  ];
  for (const [args, message] of MISTAKES) {
    it(`exits non-zero with the cause: ${message.source}`, async () => {
      const { code, stdout, stderr } = await cli(args);
      assert.deepEqual([code, stdout], [1, '']);
      assert.match(stderr, message);
    });
  }
});
