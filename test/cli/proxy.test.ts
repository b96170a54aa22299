import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { cli } from '../support/cli';
import { RUN, textsOf, useBucket } from '../unit/prow/harness';

describe('the command line behind a proxy', () => {
  const world = useBucket();
  const seen: string[] = [];
  let address = '';
  // It passes plain requests on to the stand-in, and refuses every tunnel.
  const proxy = createServer(({ url, headers }, response) => {
    seen.push(`GET ${new URL(url).origin} ${headers['proxy-authorization'] ?? ''}`.trim());
    const { pathname, search } = new URL(url);
    forward(world.bucket.origin + pathname + search, { headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    ).end();
  }).on('connect', ({ url }, socket) => {
    seen.push(`CONNECT ${url}`);
    socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
  });

  before(async () => {
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    address = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  });
  after(() => void proxy.close().closeAllConnections());

  async function fetchWith(variables: Record<string, string>) {
    seen.length = 0;
    const { url, bucket, prefix } = world.bucket.putRun({ ...RUN, packed: gzipSync('text') });
    world.bucket.put(bucket, `${prefix}/encoded`, 'text', { gzipEncoded: true });
    const env = { ...world.bucket.env, PROWLOG_CACHE_DIR: join(world.temporary, 'cache'), ...variables };
    return { ...(await cli(['fetch', url], env)), routes: [...new Set(seen)] };
  }

  it('fetches through HTTP_PROXY, in either case, with its password or without a scheme', async () => {
    const { stdout, routes } = await fetchWith({ HTTP_PROXY: `http://me:secret@${address}` });
    assert.deepEqual(textsOf(stdout.trim()), { ...RUN, packed: 'text', encoded: 'text' });
    assert.deepEqual(routes, [`GET ${world.bucket.origin} Basic ${btoa('me:secret')}`]);
    assert.equal(seen.length, world.bucket.requests.length);
    assert.deepEqual((await fetchWith({ http_proxy: address })).routes, [`GET ${world.bucket.origin}`]);
  });

  it('goes round it for a host in NO_PROXY', async () => {
    const { code, routes } = await fetchWith({ HTTP_PROXY: address, NO_PROXY: 'other.invalid,127.0.0.1' });
    assert.deepEqual([code, routes], [0, []]);
  });

  it('asks HTTPS_PROXY for a tunnel, and passes on its refusal without the password', async () => {
    const { host } = new URL(world.bucket.origin);
    const variables = { HTTPS_PROXY: `http://me:secret@${address}`, STORAGE_EMULATOR_HOST: `https://${host}` };
    const { stderr, routes } = await fetchWith(variables);
    assert.deepEqual([routes, world.bucket.requests], [[`CONNECT ${host}`], []]);
    assert.match(stderr, /Proxy response \(407\)/);
    assert.doesNotMatch(stderr, /secret/);
  });

  it('names a variable that holds no address', async () => {
    const { code, stderr } = await fetchWith({ HTTPS_PROXY: 'http://me:secret@not a host' });
    assert.deepEqual(
      [code, /^prowlog: HTTPS_PROXY is not the address/.test(stderr), /secret/.test(stderr)],
      [1, true, false],
    );
  });
});
