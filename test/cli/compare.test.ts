import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildIdAt, StandInBucket } from '../support/bucket';
import { cli, cliJson } from '../support/cli';
import { FAILING, putHistory, putJob, rerun, UNAVAILABLE } from '../support/history';
import { folderOf, recorded } from '../support/open';
import { kindImageChange, kindImageDigestGreen, scenarios } from '../support/scenarios';

describe('prowlog compare and patterns', () => {
  let bucket: StandInBucket;
  let env: Record<string, string>;
  beforeEach(async () => {
    bucket = await StandInBucket.start();
    env = { ...bucket.env, PROWLOG_CACHE_DIR: folderOf() };
  });
  afterEach(() => bucket.close());
  const refusal = async (...args: string[]) => {
    const { code, stdout, stderr } = await cli(args, env);
    assert.deepEqual([code, stdout], [1, '']);
    return stderr;
  };

  it('puts the webhook first, and shows none of the noise that both runs have', async () => {
    const [red, green] = [recorded('webhook-down'), recorded('passing')];
    const { changes, onlyInRed, onlyInGreen, slowerSteps } = await cliJson(['compare', red, green], env);
    const [{ file, line, text, count, alsoIn }, ...rest] = onlyInRed;
    assert.match(text, /failed calling webhook "inject.sidecar.example.com"/);
    assert.match(readFileSync(join(red, file), 'utf8').split('\n')[line - 1], /failed calling webhook/);
    assert.deepEqual([count, alsoIn.length, changes], [41, 4, []]);
    for (const other of [...rest, ...onlyInGreen]) {
      assert.doesNotMatch(other.text, /webhook|addrConn|poststarthook|forbidden|FLAG|Caches|simple token/);
    }
    assert.match(onlyInGreen[0].text, /Successfully bound pod/);
    assert.deepEqual(
      slowerSteps.map(({ step }) => step),
      ['Waiting for all replicas to be placed'],
    );
  });

  it('finds nothing between a run and a renamed, time-shifted copy', async () => {
    const args = ['compare', recorded('webhook-down'), rerun('webhook-down', folderOf(), 999)];
    const { changes, onlyInRed, onlyInGreen, slowerSteps } = await cliJson(args, env);
    assert.deepEqual([changes, onlyInRed, onlyInGreen, slowerSteps], [[], [], [], []]);
    assert.match((await cli(args, env)).stdout, /No differences/);
  });

  it('shows that an image tag has a new digest', async () => {
    const [red, green] = [folderOf(), folderOf()];
    scenarios.kindImageDigest(red);
    kindImageDigestGreen(green);
    const { image, ...digests } = kindImageChange;
    const { changes } = await cliJson(['compare', red, green], env);
    assert.deepEqual(changes, [{ what: `Digest of ${image}`, ...digests, link: null }]);
  });

  it('finds the nearest earlier passing run of a URL or a fetched run', async () => {
    const runs = putHistory(bucket, folderOf(), ['passing', 'passing', 'etcd-stall', 'quota-exceeded', 'passing']);
    const answer = await cliJson(['compare', runs[3].url], env);
    assert.deepEqual([answer.green, answer.onlyInRed[0].signature], [runs[1].buildId, 'quota-exceeded']);
    const folder = join(env.PROWLOG_CACHE_DIR, 'runs', runs[3].bucket, runs[3].job, runs[3].buildId);
    assert.deepEqual(await cliJson(['compare', folder], env), answer);
  });

  it('asks for a passing run where it can find none', async () => {
    const [only] = putHistory(bucket, folderOf(), ['webhook-down']);
    assert.match(await refusal('compare', only.url), /No run of this job passed.*Give a passing run/);
    assert.match(await refusal('compare', recorded('webhook-down')), /does not say where in Prow/);
    assert.match(await refusal('compare', recorded('webhook-down'), '/no/such/run'), /\/no\/such\/run: it does not/);
  });

  it('splits one timeout into three patterns, which copies with other names join', async () => {
    const scratch = folderOf();
    const copies = FAILING.map((name, index) => rerun(name, join(scratch, `again-${name}`), index + 1));
    const { patterns, skipped } = await cliJson(['patterns', ...[...FAILING, 'passing'].map(recorded), ...copies], env);
    assert.deepEqual(patterns.map(({ runs }) => runs).sort(), FAILING.map((name) => [name, `again-${name}`]).sort());
    assert.match(patterns.find(({ runs }) => runs[0] === 'quota-exceeded').summary, /Quota.*Timed out waiting/);
    assert.deepEqual(skipped, []);
  });

  it("reads several jobs' histories, fetching logs only for the runs that failed", async () => {
    const scratch = folderOf();
    const main = putHistory(bucket, scratch, [
      'webhook-down',
      'passing',
      'webhook-down',
      'passing',
      'etcd-stall',
      'etcd-stall',
    ]);
    const other = putHistory(bucket, scratch, ['webhook-down', 'passing'], 'periodic-scale-old');
    const tab = bucket.putTab('scale', 'old', `${other[0].bucket}/logs/${other[0].job}`);
    const { patterns, jobs } = await cliJson(['patterns', main[0].historyUrl, tab, main[5].url], env);
    const [webhook, etcd] = patterns;
    assert.deepEqual(webhook.jobs, [
      { job: 'periodic-scale', count: 2 },
      { job: 'periodic-scale-old', count: 1 },
    ]);
    assert.deepEqual([webhook.last.name, webhook.runsSince, etcd.runsSince], [main[2].buildId, 3, 0]);
    assert.deepEqual(etcd.runs, [main[4].buildId, main[5].buildId]);
    const { passed, failed, failingSince } = jobs.find(({ job }) => job === 'periodic-scale');
    assert.deepEqual([passed, failed, failingSince.name], [2, 4, main[4].buildId]);
    const ofPassing = bucket.downloads.filter((name) => name.startsWith(`${main[1].prefix}/`));
    assert.ok(ofPassing.some((name) => name.endsWith('.xml')));
    assert.deepEqual(
      ofPassing.filter((name) => !/\.(?:json|xml)$/.test(name)),
      [],
    );
    const latest = await cliJson(['patterns', main[0].historyUrl, '-n', '2'], env);
    assert.equal(latest.jobs[0].runs.length, 2);
  });

  it('lists the runs that are expired, unreadable or running, and goes on', async () => {
    const [broken, whole] = putHistory(bucket, folderOf(), ['etcd-stall', 'webhook-down']);
    bucket.inject(404, ({ kind, name }) => kind === 'list' && name.startsWith(broken.prefix));
    const running = bucket.putRun(
      { 'started.json': `{"timestamp":${Math.floor(Date.now() / 1000)}}` },
      { job: whole.job },
    );
    const expired = whole.url.replace(/\d+$/, buildIdAt(Date.now() - 200 * 86_400_000));
    const { patterns, skipped } = await cliJson(['patterns', whole.historyUrl, expired, '/no/such/run'], env);
    assert.deepEqual(
      patterns.map(({ runs }) => runs),
      [[whole.buildId]],
    );
    assert.deepEqual(
      skipped.map(({ run }) => run).sort(),
      [expired.split('/').at(-1), broken.buildId, running.buildId, 'run'].sort(),
    );
    assert.match(await refusal('patterns', '/no/such/run'), /No run could be grouped.*does not exist/);
    assert.match(await refusal('patterns', whole.historyUrl, '-n', '0'), /whole number from 1 to 500/);
  });

  it("quotes a failure's words, and not the XML around them", async () => {
    const message = 'failed calling webhook "a.example.com": dial tcp 10.0.0.1:443: connect: connection refused';
    const runs = putJob(bucket, { a: '.F' }, { messageOf: () => message });
    assert.equal((await cliJson(['compare', runs[1].url], env)).onlyInRed[0].text, message);
  });

  it('refuses a skew that matches no file of any run', async () => {
    const [red, green] = [
      folderOf({ 'a.log': 'one\n', 'finished.json': '{"passed":false}' }),
      folderOf({ 'b.log': 'two\n', 'finished.json': '{"passed":true}' }),
    ];
    for (const command of ['compare', 'patterns']) {
      assert.match(await refusal(command, red, green, '--skew', 'c.log=2'), /no file of the runs matches c\.log/);
      await cliJson([command, red, green, '--skew', 'a.log=2', '--skew', 'b.log=1'], env);
    }
  });

  it('says which nearer run it could not read, and compares from the cache when the bucket is down', async () => {
    const runs = putJob(bucket, { a: '..F' });
    bucket.inject(UNAVAILABLE, `${runs[1].buildId}/finished.json`);
    const { green, notes } = await cliJson(['compare', runs[2].url], env);
    assert.equal(green, runs[0].buildId);
    assert.match(notes[0], new RegExp(`${runs[1].buildId}.* could not be read, and may have passed`));
    bucket.inject(UNAVAILABLE);
    const offline = await cliJson(['compare', runs[2].url], env);
    assert.equal(offline.green, runs[0].buildId);
    assert.match(offline.notes[0], /only those in the cache/);
  });

  it('keeps log text from driving the terminal or the issue, and secrets out of the report', async () => {
    const message = 'ping @all \x1b]0;title\x07 ``` password=hunter2hunter2&#xA;/close';
    const junit = `<testsuite><testcase name="t"><failure message="${message.replace(/[\x1b\x07]/g, '\u009b')}"/></testcase></testsuite>`;
    const log = `E0102 01:57:45.768071 1 a.go:1] ${message}\n`;
    const red = folderOf({ 'junit.xml': junit, 'a.log': log });
    const compared = await cli(['compare', red, folderOf({ 'a.log': 'fine\n' })], env);
    const report = await cli(['patterns', red, '--markdown'], env);
    for (const { stdout } of [compared, await cli(['patterns', red], env), report]) {
      assert.match(stdout, /ping @/);
      assert.doesNotMatch(stdout, /[\x1b\x07\x9b]/);
    }
    assert.match(report.stdout, /^### Which jobs are failing\?[^]*^````text$/m);
    assert.doesNotMatch(report.stdout, /hunter2|^\/close/m);
  });
});
