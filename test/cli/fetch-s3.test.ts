import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { CompleteMultipartUploadCommand, CreateMultipartUploadCommand, UploadPartCommand } from '@aws-sdk/client-s3';
import { readManifest, requireProwUrl, usefulFirst } from '../../server/src/prow';
import { buildIdAt, readTree } from '../support/bucket';
import { KEYS, PRIVATE, PUBLIC, S3Server } from '../support/bucket-s3';
import { cli, cliJson } from '../support/cli';
import { SAMPLE } from '../support/open';
import { rejectsWith, RUN, runUrl, textsOf, useBucket } from '../unit/prow/harness';

const HOUR = 3_600_000;
const SIGNED = { AWS_ACCESS_KEY_ID: KEYS.accessKeyId, AWS_SECRET_ACCESS_KEY: KEYS.secretAccessKey };

describe('runs in S3, on a real server', () => {
  const world = useBucket();
  let s3: S3Server;
  const env = (more = {}) => ({
    ...world.bucket.env,
    PROWLOG_CACHE_DIR: join(world.temporary, 'cache'),
    AWS_ENDPOINT_URL_S3: s3.origin,
    ...more,
  });
  const options = (more = {}) => ({ s3: { endpoint: s3.origin, keys: async () => KEYS }, ...more });
  /** A `fetch` whose replies for objects with this name are changed on their way. */
  const tampering = (name, change) => async (url, init) => {
    const reply = await fetch(url, init);
    return url.includes(`/${name}?`) ? change(reply, init) : reply;
  };

  before(async function () {
    this.timeout(600_000);
    s3 = await S3Server.start();
  });
  after(() => s3?.close());

  it('has a server that listens on loopback only', function () {
    assert.deepEqual([...new Set(s3.listeningAddresses() ?? this.skip())], ['0100007F']);
  });

  it('fetches a run whole, under any names, and again only what changed', async () => {
    const files = { ...RUN, 'artifacts/a b+c&d=é%20?.log': 'odd', 'artifacts/0012': '007', 'artifacts/empty': '' };
    const url = await s3.putRun(PUBLIC, 'logs/whole/1', files);
    const { code, stdout, stderr } = await cli(['fetch', url], env());
    assert.deepEqual([code, stderr], [0, '']);
    const folder = stdout.trim();
    const { provider, renamed, artifactBase } = readManifest(folder);
    const named = Object.entries(textsOf(folder)).map(([file, text]) => [renamed[file] ?? file, text]);
    assert.deepEqual(Object.fromEntries(named), files);
    assert.deepEqual([provider, artifactBase], ['s3', `${s3.origin}/${PUBLIC}/logs/whole/1`]);
    await s3.put(PUBLIC, 'logs/whole/1/build-log.txt', RUN['build-log.txt'].toUpperCase());
    const again = await cliJson(['fetch', `s3://${PUBLIC}/logs/whole/1`], env());
    assert.deepEqual([again.folder, again.downloaded, readManifest(folder).url], [folder, 1, url]);
    assert.deepEqual(world.bucket.requests, []);
  });

  it('answers why as it does for the folder, and links to the S3 page', async () => {
    const url = await s3.putRun(PUBLIC, 'logs/sample/2', readTree(SAMPLE));
    const standard = env({ AWS_ENDPOINT_URL_S3: '', AWS_ENDPOINT_URL: `${s3.origin}/` });
    const [fetched, local] = await Promise.all([cliJson(['why', url], standard), cliJson(['why', SAMPLE])]);
    const places = ({ failures }) => failures.map(({ test, suspects }) => [test, suspects[0]?.file, suspects[0]?.line]);
    assert.deepEqual([fetched.verdict, places(fetched)], ['failed', places(local)]);
    const { stdout } = await cli(['why', url, '--markdown'], standard);
    assert.ok(stdout.includes(`${url}#1:build-log.txt`), stdout);
    assert.doesNotMatch(stdout, /\/gs\/|storage\.googleapis\.com\/public-logs/);
  });

  it('keeps a run apart from the one of the same name in Google Cloud Storage', async () => {
    const inGcs = world.bucket.putRun({ ...RUN, 'build-log.txt': 'GCS' }, { bucket: PUBLIC, buildId: '3' });
    const inS3 = await s3.putRun(PUBLIC, inGcs.prefix, RUN);
    const [a, b] = [await world.fetch(inGcs.url), await world.fetch(inS3, {}, options())];
    assert.deepEqual([textsOf(a.folder)['build-log.txt'], textsOf(b.folder)], ['GCS', RUN]);
    await rejectsWith(world.fetch(inS3, { folder: a.folder }, options()), 'folder', /holds another run/);
  });

  it("lists a job's history in pages, through links, and fetches from it", async () => {
    const ids = [1, 2, 200, 2000].map((hours) => buildIdAt(Date.now() - hours * HOUR));
    for (const [pull, id] of ids.entries()) {
      const prefix = `pr-logs/pull/org_repo/${pull + 1}/unit/${id}`;
      await s3.putRun(PUBLIC, prefix, RUN);
      await s3.put(PUBLIC, `pr-logs/directory/unit/${id}.txt`, `s3://${PUBLIC}/${prefix}`);
    }
    const history = `https://prow.example/job-history/s3/${PUBLIC}/pr-logs/directory/unit`;
    const { runs } = await cliJson(['fetch', history], env());
    assert.deepEqual(
      runs.map(({ buildId, result }) => [buildId, result]),
      ids.map((id) => [id, 'failed']),
    );
    assert.deepEqual(textsOf((await cliJson(['fetch', runs[1].url], env())).folder), RUN);
    const twoAtATime = (url, init) => fetch(url.includes('list-type') ? `${url}&max-keys=2` : url, init);
    const prow = world.prow(options({ fetch: twoAtATime }));
    const { runs: older } = await prow.listRuns({ ...requireProwUrl(history), before: ids[0] }, { limit: 2 });
    assert.deepEqual(
      older.map(({ run }) => run.buildId),
      ids.slice(1, 3),
    );
    assert.deepEqual(textsOf((await prow.fetch(older[1]).done).folder), RUN);
  });

  it('unpacks gzip, and counts it unpacked towards the budget', async () => {
    const text = 'line\n'.repeat(20_000);
    const url = await s3.putRun(PUBLIC, 'logs/packed/4', { 'finished.json': '{}', 'artifacts/c': gzipSync(text) });
    for (const name of ['a.log', 'b.log'])
      await s3.put(PUBLIC, `logs/packed/4/artifacts/${name}`, gzipSync(text), { ContentEncoding: 'gzip' });
    const { folder, manifest } = await world.fetch(url, { plan: usefulFirst(), budgetBytes: 250_000 }, options());
    assert.deepEqual(
      manifest.unfetched.map(({ reason }) => reason),
      ['past the size budget'],
    );
    await world.prow(options()).fetchMore(folder).done;
    assert.deepEqual(Object.values(textsOf(folder)).sort(), [text, text, text, '{}']);
  });

  it('continues an object that was uploaded in parts where it broke off', async () => {
    const url = await s3.putRun(PUBLIC, 'logs/parts/5', RUN);
    const [object, bytes] = [{ Bucket: PUBLIC, Key: 'logs/parts/5/large' }, randomBytes(6 << 20)];
    const { UploadId } = await s3.client.send(new CreateMultipartUploadCommand(object));
    const Parts = [];
    for (const Body of [bytes.subarray(0, 5 << 20), bytes.subarray(5 << 20)]) {
      const PartNumber = Parts.length + 1;
      const { ETag } = await s3.client.send(new UploadPartCommand({ ...object, UploadId, PartNumber, Body }));
      Parts.push({ PartNumber, ETag });
    }
    await s3.client.send(new CompleteMultipartUploadCommand({ ...object, UploadId, MultipartUpload: { Parts } }));
    const ranges = [];
    async function* breakOff(reply) {
      yield (await reply.bytes()).subarray(0, 1 << 20);
      throw new Error('reset');
    }
    const cutOnce = tampering('large', (reply, { headers }) =>
      ranges.push(headers.range) > 1 ? reply : new Response(ReadableStream.from(breakOff(reply)), reply),
    );
    const { folder } = await world.fetch(url, {}, options({ fetch: cutOnce }));
    assert.deepEqual(ranges, [undefined, 'bytes=1048576-']);
    assert.ok(readFileSync(join(folder, 'large')).equals(bytes));
  });

  it('lands no file that fails its checksum, and waits out a SlowDown', async () => {
    const url = await s3.putRun(PUBLIC, 'logs/faults/6', RUN);
    const altered = tampering('manager.log', (reply) => new Response('MANAGER\n', reply));
    assert.match((await world.fetch(url, {}, options({ fetch: altered }))).warnings[0], /manager\.log.*checksum/);
    let refusals = 12;
    const slowDown = () => new Response('<Error><Code>SlowDown</Code></Error>', { status: 503 });
    const throttled = tampering('manager.log', (reply) => (refusals-- > 0 ? slowDown() : reply));
    assert.deepEqual(textsOf((await world.fetch(url, {}, options({ fetch: throttled }))).folder), RUN);
  });

  it('signs only for a bucket that has refused, and follows no redirect with a signature', async () => {
    const [open, closed] = await Promise.all([PUBLIC, PRIVATE].map((bucket) => s3.putRun(bucket, 'logs/keys/7', RUN)));
    const signed = [];
    const spy = (url, init) => (init.headers.authorization && signed.push([url, init.redirect]), fetch(url, init));
    const prow = world.prow(options({ fetch: spy }));
    for (const url of [closed, open]) assert.deepEqual(textsOf((await prow.fetch(runUrl(url)).done).folder), RUN);
    const seen = signed.map(([url, redirect]) => `${new URL(url).pathname.split('/')[1]} ${redirect}`);
    assert.deepEqual([...new Set(seen)], [`${PRIVATE} manual`]);
  });

  it('takes keys from the variables or a profile, and says when they are refused', async () => {
    const url = await s3.putRun(PRIVATE, 'logs/profile/8', RUN);
    const fetchInto = (name, more) => cli(['fetch', url, '--out', join(world.temporary, name)], env(more));
    const file = join(world.temporary, 'credentials');
    writeFileSync(file, `[ci]\naws_access_key_id=${KEYS.accessKeyId}\naws_secret_access_key=${KEYS.secretAccessKey}\n`);
    const [byVariables, byProfile, wrong] = await Promise.all([
      fetchInto('a', SIGNED),
      fetchInto('b', { AWS_SHARED_CREDENTIALS_FILE: file, AWS_PROFILE: 'ci' }),
      fetchInto('c', { ...SIGNED, AWS_SECRET_ACCESS_KEY: 'wrong' }),
    ]);
    assert.deepEqual([byVariables.code, byVariables.stderr, byProfile.code, byProfile.stderr], [0, '', 0, '']);
    assert.match(wrong.stderr, /AWS keys were refused .* \(SignatureDoesNotMatch\)/);
  });

  it("does not ask a container's credential service, as AWS's own chain would", async () => {
    const url = await s3.putRun(PRIVATE, 'logs/chain/9', RUN);
    const { stderr } = await cli(['fetch', url], env({ AWS_CONTAINER_CREDENTIALS_FULL_URI: world.bucket.origin }));
    assert.match(stderr, /private-logs on 127\.0\.0\.1:\d+ is private.*AWS_ACCESS_KEY_ID/);
    assert.deepEqual(world.bucket.requests, []);
  });

  it('explains a missing endpoint, bucket or run, and uses a copy without the endpoint', async () => {
    const url = await s3.putRun(PUBLIC, 'logs/errors/10', RUN);
    const at = (endpoint) => world.fetch(url, {}, { s3: { endpoint } });
    await rejectsWith(at(undefined), 'endpoint', /AWS_ENDPOINT_URL_S3.*prowlog\.fetch\.s3Endpoint/);
    await rejectsWith(at('example.com'), 'endpoint', /not an HTTP address/);
    world.bucket.inject({ status: 301 });
    await rejectsWith(at(world.bucket.origin), 'endpoint', /is elsewhere.*endpoint of its region/);
    world.bucket.reset();
    world.bucket.inject('html');
    await rejectsWith(at(world.bucket.origin), 'server', /did not answer with a list of objects/);
    await rejectsWith(world.fetch('s3://no-such/logs/a/1', {}, options()), 'not-found', /no bucket named no-such/);
    await rejectsWith(world.fetch(`${url}1`, {}, options()), 'not-found', /Nothing is stored at s3:\/\/public-logs/);
    await at(s3.origin);
    assert.match((await at(undefined)).warnings[0], /^Using the copy.*stored in S3/);
  });
});
