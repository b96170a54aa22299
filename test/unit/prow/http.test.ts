import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { setImmediate as turn } from 'node:timers/promises';
import { Prow, requireProwUrl } from '../../../server/src/prow';
import { Http } from '../../../server/src/prow/http';
import { StandInBucket } from '../../support/bucket';
import { rejectsWith, RUN, textsOf, useBucket } from './harness';

describe('redirects', () => {
  const world = useBucket();

  it('are not provoked: objects come from the download path', async () => {
    await world.fetch(world.bucket.putRun(RUN).url);
    const paths = world.bucket.requests.filter(({ kind }) => kind === 'media').map(({ url }) => url.pathname);
    assert.deepEqual([paths.length, paths.filter((path) => !path.startsWith('/download/'))], [9, []]);
  });

  it('are followed, with the token only within its origin', async () => {
    const mirror = await StandInBucket.start();
    try {
      const run = { bucket: 'private', buildId: '1' };
      const [{ url, prefix }] = [world.bucket.putRun(RUN, run), mirror.putRun(RUN, run)];
      world.bucket.tokens.set('private', 'SECRET');
      const pathOf = (name) => `/download/storage/v1/b/private/o/${encodeURIComponent(`${prefix}/${name}`)}?alt=media`;
      world.bucket.inject({ status: 303, location: mirror.origin + pathOf('build-log.txt') }, 'build-log.txt');
      world.bucket.inject({ status: 307, location: pathOf('started.json') }, 'started.json', 1);
      const { folder } = await world.fetch(url, {}, { token: async () => 'SECRET' });
      assert.deepEqual(textsOf(folder), RUN);
      const tokens = (bucket, name) =>
        bucket.requests.filter((seen) => seen.name.endsWith(name)).map(({ headers }) => headers.authorization);
      assert.deepEqual(tokens(mirror, ''), [undefined]);
      assert.deepEqual(tokens(world.bucket, 'started.json'), ['Bearer SECRET', 'Bearer SECRET']);
    } finally {
      await mirror.close();
    }
  });

  it('end in an error if they go round', async () => {
    world.bucket.inject({ status: 302, location: '/again' });
    await rejectsWith(world.fetch('gs://b/logs/e2e/1', {}, { retries: 0 }), 'network', /redirect count exceeded/);
  });
});

describe('a reply that has arrived and is still being inflated', () => {
  const world = useBucket();

  it('ends when it is cancelled', async () => {
    world.bucket.put('b', 'packed', Buffer.alloc(60e6, 'a log line\n'), { gzipEncoded: true });
    const http = new Http({ fetch, stallMs: 20_000, retries: 0, retryDelayMs: 1 });
    const cancel = new AbortController();
    let received = 0;
    const url = `${world.bucket.origin}/download/storage/v1/b/b/o/packed?alt=media`;
    const reading = http.get(url, {}, cancel.signal, async ({ body }) => {
      for await (const chunk of body) if ((received += chunk.length) > 54e6) setImmediate(() => cancel.abort());
    });
    await assert.rejects(reading, { name: 'AbortError' });
    assert.ok(received < 60e6);
  });
});

describe('a busy server', () => {
  const world = useBucket();

  it('is waited out, for listings and for files', async () => {
    const { url } = world.bucket.putRun(RUN);
    world.bucket.inject(429, ({ kind }) => kind === 'list', 24);
    world.bucket.inject(429, 'build-log.txt', 12);
    world.bucket.inject(503, 'manager.log', 7);
    assert.deepEqual(textsOf((await world.fetch(url)).folder), RUN);
  });

  /** On a clock that jumps: when each request was made, in seconds, until the default retries gave up. */
  async function timesOfRequests(answer: () => Response, message: RegExp) {
    const times: number[] = [];
    mock.timers.enable({ apis: ['setTimeout', 'Date'] });
    try {
      const fetch = async () => (times.push(Date.now() / 1000), answer());
      const options = { endpoint: world.bucket.origin, token: async () => undefined, now: Date.now };
      const prow = new Prow({ ...options, fetch, cacheRoot: world.temporary });
      let hasEnded = false;
      const listing = prow.listRuns(requireProwUrl('gs://b/logs/e2e')).finally(() => (hasEnded = true));
      const checked = assert.rejects(listing, message);
      for (; !hasEnded; await turn()) if (times.length > 0) mock.timers.tick(50);
      await checked;
    } finally {
      mock.timers.reset();
    }
    return times;
  }

  const status =
    (code: number, headers = {}) =>
    () =>
      new Response('', { status: code, headers });
  const assertWithin = (value: number, from: number, to: number) => assert.ok(from <= value && value <= to, `${value}`);

  it('is given a minute if it throttles, and a quarter of one if it fails', async () => {
    assertWithin((await timesOfRequests(status(429), /HTTP 429/)).at(-1), 60, 70);
    assertWithin((await timesOfRequests(status(503), /HTTP 503/)).at(-1), 14, 20);
  });

  it('is not asked again before the time that it names, unless that is far off', async () => {
    const [first, second] = await timesOfRequests(status(429, { 'retry-after': '25' }), /HTTP 429/);
    assertWithin(second - first, 25, 26);
    const inAnHour = new Date(3_600_000).toUTCString();
    assert.equal((await timesOfRequests(status(503, { 'retry-after': inAnHour }), /in 60 minutes/)).length, 1);
  });

  it('is told from no network, which is reported within seconds', async () => {
    const offline = () => assert.fail('no route');
    assertWithin((await timesOfRequests(offline, /connection .* failed/)).at(-1), 2, 5);
  });
});
