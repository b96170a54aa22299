import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import fs, { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mock } from 'node:test';
import { gzipSync } from 'node:zlib';
import { optionsFromEnvironment, readManifest } from '../../../server/src/prow';
import { buildIdAt, readTree } from '../../support/bucket';
import { rejectsWith, RUN, runUrl, textsOf, useBucket } from './harness';

const LARGE = randomBytes(2 << 20);
const FAULTS = [408, 429, 500, 503, 'reset', 'hang', 'cut', 'stall', 'short', 'corrupt', 'html'] as const;
const many = (count) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`artifacts/${n}.log`, 'text']));
const partials = (folder) => readdirSync(join(folder, '.prowlog/partial'));

describe('fetching through faults', () => {
  const world = useBucket();

  for (const fault of FAULTS) {
    it(`retries after ${fault}`, async () => {
      const { url, bucket, prefix } = world.bucket.putRun(RUN);
      const encoded = LARGE.toString('hex', 0, 50_000);
      world.bucket.put(bucket, `${prefix}/encoded.log`, encoded, { gzipEncoded: true });
      world.bucket.inject(fault, 'build-log.txt', 1);
      world.bucket.inject(fault, 'encoded.log', 1);
      // A listing has no checksum.
      if (fault !== 'corrupt') world.bucket.inject(fault, ({ kind }) => kind === 'list', 1);
      const stallMs = fault === 'hang' || fault === 'stall' ? 300 : undefined;
      const { folder } = await world.fetch(url, {}, { stallMs });
      assert.deepEqual(textsOf(folder), { ...RUN, 'encoded.log': encoded });
    });
  }

  it('never lands a file that keeps failing its check, and fetches the rest', async () => {
    const { url } = world.bucket.putRun(RUN);
    world.bucket.inject('corrupt', 'manager.log');
    const { folder, complete, warnings, manifest } = await world.fetch(url);
    assert.deepEqual([complete, Object.keys(textsOf(folder)).length, partials(folder)], [false, 8, []]);
    assert.match(warnings[0], /Could not fetch .*manager\.log.*checksum/);
    assert.match(manifest.unfetched[0].reason, /^download failed: .*checksum/);
    world.bucket.reset();
    assert.equal((await world.fetch(url)).downloaded, 1);
  });

  it('checks the size of an object without a checksum', async () => {
    const { url, bucket, prefix } = world.bucket.putRun(RUN);
    world.bucket.put(bucket, `${prefix}/composed`, 'text', { composite: true });
    world.bucket.inject('short', 'composed', 1);
    assert.equal(textsOf((await world.fetch(url)).folder).composed, 'text');
  });

  it('continues a large file where it broke off, also in a later fetch', async () => {
    const { url } = world.bucket.putRun({ ...RUN, large: LARGE });
    world.bucket.inject('stall', 'large', 1);
    assert.equal((await world.fetch(url, {}, { retries: 0, stallMs: 1000 })).complete, false);
    const { folder } = await world.fetch(url);
    assert.equal(world.bucket.requests.findLast(({ kind }) => kind === 'media').headers.range, 'bytes=1048576-');
    assert.ok(readFileSync(join(folder, 'large')).equals(LARGE));
    assert.deepEqual(partials(folder), []);
  });

  for (const size of [LARGE.length, 10]) {
    it(`starts over if ${size} other bytes replace the object between two parts`, async () => {
      const { url, bucket, prefix } = world.bucket.putRun({ ...RUN, large: LARGE });
      const replacement = randomBytes(size);
      world.bucket.inject('stall', 'large', 1);
      const replacing = (input, init) => {
        if (init.headers.range) world.bucket.put(bucket, `${prefix}/large`, replacement);
        return fetch(input, init);
      };
      const { folder, manifest } = await world.fetch(url, {}, { fetch: replacing, stallMs: 1000 });
      assert.ok(readFileSync(join(folder, 'large')).equals(replacement));
      assert.deepEqual(manifest.unfetched, []);
    });
  }

  it('unpacks gzip by header and by content, and keeps what is damaged or named as gzip', async () => {
    const packed = gzipSync('text');
    const kept = { cut: packed.subarray(0, 14), 'a.tgz': packed, one: Buffer.of(0x1f), empty: Buffer.of() };
    const { url, bucket, prefix } = world.bucket.putRun({ 'build-log.txt': packed, ...kept });
    world.bucket.put(bucket, `${prefix}/encoded`, 'text', { gzipEncoded: true });
    world.bucket.put(bucket, `${prefix}/twice`, packed, { gzipEncoded: true });
    const text = Buffer.from('text');
    const transcoded = (input, init) => fetch(input, { ...init, headers: { 'accept-encoding': 'identity' } });
    for (const [name, how] of Object.entries({ inflated: fetch, transcoded })) {
      const { folder } = await world.fetch(url, { folder: join(world.temporary, name) }, { fetch: how });
      assert.deepEqual(readTree(folder), { 'build-log.txt': text, encoded: text, twice: text, ...kept });
    }
  });

  it('refuses gzip that unpacks past the limit', async () => {
    const zeros = Buffer.alloc(5e6);
    const { url, bucket, prefix } = world.bucket.putRun({ ...RUN, bomb: gzipSync(zeros) });
    world.bucket.put(bucket, `${prefix}/encoded`, zeros, { gzipEncoded: true });
    const { folder, manifest } = await world.fetch(url, {}, { maxDecodedBytes: 1e6 });
    assert.deepEqual([textsOf(folder), partials(folder), manifest.unfetched.length], [RUN, [], 2]);
    for (const { reason } of manifest.unfetched) assert.match(reason, /unpacks to more than 1 MB/);
  });

  it('gives up early when the network goes away', async () => {
    const { url } = world.bucket.putRun({ ...RUN, ...many(1000) });
    world.bucket.inject('reset', '.log');
    await rejectsWith(world.fetch(url, {}, { retries: 1 }), 'network', /Check your network/);
    assert.ok(world.bucket.downloads.length < 500);
  });

  it('stops at a full disk, and loses nothing', async () => {
    const { url } = world.bucket.putRun({ ...RUN, 'artifacts/large': LARGE });
    const folder = join(world.temporary, 'run');
    const write = fs.writeFileSync;
    const full = mock.method(fs, 'writeFileSync', (file, data, options) => {
      if (typeof data === 'string' || data.length < 1000) return write(file, data, options);
      throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC', syscall: 'write' });
    });
    await rejectsWith(world.fetch(url, { folder }), 'disk', /is full\. Free some space/).finally(() =>
      full.mock.restore(),
    );
    assert.ok(readManifest(folder).unfetched.some(({ file }) => file === 'artifacts/large'));
    assert.deepEqual([textsOf(folder)['build-log.txt'], partials(folder)], [RUN['build-log.txt'], []]);
    assert.equal((await world.fetch(url, { folder })).complete, true);
  });

  it('explains a folder that cannot be written', async () => {
    const folder = join(world.temporary, 'a-file');
    writeFileSync(folder, '');
    await rejectsWith(world.fetch(world.bucket.putRun(RUN).url, { folder }), 'disk', /Cannot write to .*a-file/);
  });
});

describe('a run that cannot be fetched', () => {
  const world = useBucket();

  it('is explained, and leaves no folder', async () => {
    const running = world.bucket.putRun({ 'started.json': '{}' });
    const old = 'gs://kubernetes-jenkins/logs/e2e/1866955108403646464';
    const later = { now: () => Date.parse('2025-12-12') };
    await rejectsWith(world.fetch(running.url), 'running', /still running.*Follow it at https:/);
    await rejectsWith(world.fetch(old, {}, later), 'expired', /2024-12-11, 365 days ago.*after 90 days/);
    await rejectsWith(world.fetch(old.replace('logs/', 'pr-logs/directory/')), 'expired', /has expired/);
    await rejectsWith(world.fetch(running.url.replace('e2e', 'typo')), 'not-found', /Check the job's name/);
    await rejectsWith(world.fetch('gs://no-such/logs/e2e/1'), 'not-found', /no bucket named no-such/);
    world.bucket.inject(302);
    await rejectsWith(world.fetch(running.url), 'server', /HTTP 302/);
    await world.bucket.close();
    await rejectsWith(world.fetch(running.url), 'network', /127\.0\.0\.1.*ECONNREFUSED/);
    assert.deepEqual(readdirSync(world.temporary), []);
  });

  it('is not called expired if its ID has lost or gained a digit', async () => {
    const { url, buildId } = world.bucket.putRun(RUN, { pull: 1 });
    for (const whole of [url, url.replace('pull/example_repo/1', 'directory')])
      await rejectsWith(world.fetch(whole.slice(0, -1)), 'not-found', RegExp(`18 digits.*Did you mean ${buildId}`));
    await rejectsWith(world.fetch(url.replace(buildId, buildId.slice(1))), 'not-found', /18 digits.*Copy the URL/);
    await rejectsWith(world.fetch(`${url}0`), 'not-found', /20 digits/);
  });

  it("is called expired only with doubt where the bucket's rule is not known", async () => {
    const { url } = world.bucket.putRun(RUN, { bucket: 'other' });
    await rejectsWith(world.fetch(url.replace(/\d+$/, buildIdAt(1.7e12))), 'expired', /If the URL is right/);
  });

  it('is fetched with a warning if it was lost long ago', async () => {
    const { url } = world.bucket.putRun({ 'started.json': '{}' }, { buildId: buildIdAt(Date.now() - 5e8) });
    assert.match((await world.fetch(url)).warnings[0], /no finished\.json/);
  });
});

describe('private buckets', () => {
  const world = useBucket();

  function privateRun(files = RUN) {
    world.bucket.tokens.set('private', 'SECRET');
    return world.bucket.putRun(files, { bucket: 'private' });
  }

  it('asks for a token once, after a refusal, and neither stores it nor sends it elsewhere', async () => {
    const token = mock.fn(async () => 'SECRET');
    const prow = world.prow({ token });
    const open = world.bucket.putRun(RUN);
    await prow.fetch(runUrl(open.url)).done;
    assert.equal(token.mock.callCount(), 0);
    const { folder } = await prow.fetch(runUrl(privateRun().url)).done;
    assert.deepEqual([token.mock.callCount(), textsOf(folder)], [1, RUN]);
    for (const content of Object.values(readTree(join(folder, '.prowlog')))) assert.ok(!content.includes('SECRET'));
    world.bucket.putTab('d', 't', `${open.bucket}/logs/${open.job}`);
    await prow.listRuns({ kind: 'testgrid', origin: world.bucket.origin, dashboard: 'd', tab: 't' });
    const signed = world.bucket.requests.filter(({ headers }) => headers.authorization);
    assert.deepEqual(new Set(signed.map(({ bucket }) => bucket)), new Set(['private']));
  });

  it('renews a token that expires on the way', async () => {
    const { url } = privateRun({ ...RUN, ...many(200) });
    let now = Date.now();
    const token = mock.fn(async () => world.bucket.tokens.get('private'));
    const onFile = ({ file }) => {
      if (file !== 'artifacts/1.log') return;
      world.bucket.tokens.set('private', 'NEXT');
      now += 3_600_000;
    };
    const { complete } = await world.fetch(url, { onFile }, { token, now: () => now });
    assert.deepEqual([complete, token.mock.callCount()], [true, 2]);
  });

  it('explains a missing, a malformed and a refused token', async () => {
    const withToken = (token) => world.fetch(privateRun().url, {}, { token: async () => token });
    await rejectsWith(withToken(undefined), 'denied', /private, or its name is wrong.*gcloud auth login/);
    await rejectsWith(withToken('two\nlines'), 'denied', /private, or its name is wrong/);
    await rejectsWith(withToken('WRONG'), 'denied', /account may not read the bucket private/);
  });

  it('asks for no token for a bucket that was renamed and closed', async () => {
    world.bucket.tokens.set('kubernetes-jenkins', 'SECRET');
    world.bucket.putRun(RUN);
    const token = mock.fn(async () => 'SECRET');
    await rejectsWith(world.fetch('gs://kubernetes-jenkins/logs/e2e/1', {}, { token }), 'not-found', /ci-logs/);
    assert.equal(token.mock.callCount(), 0);
  });

  it('takes the token from gcloud', async function () {
    if (process.platform === 'win32') this.skip();
    const script = '#!/bin/sh\n[ "$1 $2" = "auth print-access-token" ] && echo SECRET\n';
    const { token } = optionsFromEnvironment({});
    const { PATH } = process.env;
    process.env.PATH = world.temporary;
    try {
      assert.equal(await token(new AbortController().signal), undefined);
      writeFileSync(join(world.temporary, 'gcloud'), script, { mode: 0o755 });
      assert.equal(await token(new AbortController().signal), 'SECRET');
    } finally {
      process.env.PATH = PATH;
    }
  });
});

describe('STORAGE_EMULATOR_HOST', () => {
  const world = useBucket();

  it('is read in each convention', async () => {
    const { url } = world.bucket.putRun(RUN);
    const { origin } = world.bucket;
    for (const host of [origin, `${origin}/`, `${origin}/storage/v1`, `${origin}/storage/v1/`, new URL(origin).host]) {
      const { endpoint } = optionsFromEnvironment({ STORAGE_EMULATOR_HOST: host });
      assert.equal(endpoint, host);
      assert.deepEqual((await world.fetch(url, {}, { endpoint })).warnings, []);
    }
    assert.throws(() => world.prow({ endpoint: 'not a host' }), /not an HTTP address/);
  });
});
