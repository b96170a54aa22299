// The built command line on Windows' Node: `npm run test:windows`. It is no part of `npm test`, since it needs Wine.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { create } from 'tar';
import { readManifest } from '../../server/src/prow';
import { run } from '../editor/harness/programs';
import { eventually } from '../editor/harness/workbench';
import { readTree } from '../support/bucket';
import { KEYS, PRIVATE, S3Server } from '../support/bucket-s3';
import { CLI, cliJson } from '../support/cli';
import { SAMPLE } from '../support/open';
import { RUN, textsOf, useBucket } from '../unit/prow/harness';
import { fromWindows, prepareWine, startNode, toWindows } from './wine';

const ILLEGAL_NAMES = [
  'CON',
  'nul.txt',
  'a:b.log',
  'dot.',
  'space ',
  'a\\b',
  'q?*<>|"',
  'Case.log',
  'case.log',
  '../up',
];
const ODD_NAMES = ['é 日本 😀.log', "100% [a] #1 & 'b'.log", `${'deep-folder/'.repeat(30)}a.log`];

describe('on Windows', function () {
  this.timeout(600_000);
  const world = useBucket();
  const local = (...names: string[]) => join(world.temporary, ...names);
  const at = (...names: string[]) => toWindows(local(...names));
  const lowerDrive = (path: string) => path.replace('Z:', 'z:');

  function start(args: string[], env = {}, input?: string) {
    const sealed = world.bucket.env;
    // Wine makes Windows' PATH and TEMP of these, and the first folder on PATH holds the stub `gcloud.cmd`.
    const windows = { WINEPATH: toWindows(sealed.PATH.split(':')[0]), WINETEMP: at('temp'), WINETMP: at('temp') };
    mkdirSync(local('temp'), { recursive: true });
    const all = { ...sealed, ...windows, PROWLOG_CACHE_DIR: at('cache'), ...env };
    return startNode([toWindows(CLI), ...args], { env: all, input });
  }

  async function json(args: string[], env = {}, input?: string) {
    const { code, stdout, stderr } = await start([...args, '--json'], env, input).ended;
    assert.deepEqual([code, stderr], [0, '']);
    return JSON.parse(stdout);
  }

  /** Another Windows program, which has a file open until it is killed. */
  async function holdOpen(path: string) {
    const holder = startNode([
      '-e',
      'fs.openSync(process.argv[1]); console.log("open"); setInterval(() => {}, 1e3)',
      path,
    ]);
    await eventually(() => holder.output(), 120_000);
    return holder;
  }

  before(prepareWine);

  describe('fetching', () => {
    it('lands every name, also those that Windows forbids or takes as one', async () => {
      const files = {
        ...RUN,
        ...Object.fromEntries([...ILLEGAL_NAMES, ...ODD_NAMES].map((name) => [`artifacts/${name}`, name])),
      };
      const { url } = world.bucket.putRun(files);
      const folder = fromWindows((await json(['fetch', url, '--out', at('my run é')])).folder);
      const { renamed } = readManifest(folder);
      const byName = Object.entries(textsOf(folder)).map(([file, text]) => [renamed[file] ?? file, text]);
      assert.deepEqual(Object.fromEntries(byName), files);
      assert.equal((await json(['fetch', url, '--out', `${lowerDrive(at('MY RUN É'))}\\`])).downloaded, 0);
      assert.equal(readdirSync(local('cache/elsewhere')).length, 1);
    });

    it('unpacks gzip, and leaves no partial file', async () => {
      const { url, bucket, prefix } = world.bucket.putRun({
        ...RUN,
        hidden: gzipSync('a'),
        cut: gzipSync('b').subarray(0, 12),
      });
      world.bucket.put(bucket, `${prefix}/encoded`, 'c', { gzipEncoded: true });
      const folder = fromWindows((await json(['fetch', url])).folder);
      const { hidden, encoded } = textsOf(folder);
      assert.deepEqual([hidden, encoded, readdirSync(join(folder, '.prowlog/partial'))], ['a', 'c', []]);
    });

    it('goes on when another program has the record or a file open, and mends both later', async () => {
      const { url, bucket, prefix } = world.bucket.putRun(RUN);
      const { folder } = await json(['fetch', url]);
      for (const name of ['build-log.txt', 'new.txt']) world.bucket.put(bucket, `${prefix}/${name}`, 'newer');
      const holders = await Promise.all(
        ['.prowlog\\run.json', 'build-log.txt'].map((name) => holdOpen(`${folder}\\${name}`)),
      );
      const { stderr } = await start(['fetch', url]).ended;
      await Promise.all(holders.map(({ kill }) => kill()));
      assert.match(stderr, /build-log\.txt\. Another program has it open[^]*run\.json open/);
      assert.equal(textsOf(fromWindows(folder))['new.txt'], 'newer');
      assert.equal((await json(['fetch', url])).downloaded, 1);
    });

    it('continues a large file after a kill, and lets two processes share the run', async () => {
      const large = randomBytes(2 << 20);
      const many = Array.from({ length: 200 }, (_, n) => [`artifacts/${n}.log`, String(n)]);
      const { url } = world.bucket.putRun({ ...RUN, large, ...Object.fromEntries(many) });
      world.bucket.inject('stall', 'large');
      world.bucket.inject('hang', '0.log');
      const fetching = start(['fetch', url, '--out', at('run')]);
      const partial = local('run/.prowlog/partial');
      await eventually(
        () => readdirSync(partial).some((name) => statSync(join(partial, name)).size === 1 << 20),
        120_000,
      );
      await fetching.kill();
      world.bucket.reset();
      const both = await Promise.all([1, 2].map(() => json(['fetch', url, '--out', at('run')])));
      assert.ok(both.every(({ complete }) => complete));
      assert.ok(world.bucket.requests.some(({ headers }) => headers.range === 'bytes=1048576-'));
      assert.ok(readFileSync(local('run/large')).equals(large));
      assert.deepEqual([readManifest(local('run')).unfetched, readdirSync(partial)], [[], []]);
    });

    it('takes a token from gcloud.cmd', async () => {
      world.bucket.tokens.set('private', 'SECRET');
      writeFileSync(local('gcloud.cmd'), '@echo SECRET\r\n');
      const { url } = world.bucket.putRun(RUN, { bucket: 'private' });
      assert.match((await start(['fetch', url]).ended).stderr, /is private/);
      assert.equal((await json(['fetch', url], { WINEPATH: at() })).complete, true);
    });

    it('reads S3', async () => {
      const s3 = await S3Server.start();
      try {
        const keys = { AWS_ACCESS_KEY_ID: KEYS.accessKeyId, AWS_SECRET_ACCESS_KEY: KEYS.secretAccessKey };
        const url = await s3.putRun(PRIVATE, 'logs/e2e/1', RUN);
        const { folder } = await json(['fetch', url], { ...keys, AWS_ENDPOINT_URL_S3: s3.origin });
        assert.deepEqual(textsOf(fromWindows(folder)), RUN);
      } finally {
        await s3.close();
      }
    });
  });

  describe('the cache', () => {
    it('is in the local application data', async () => {
      assert.match((await json(['cache'], { PROWLOG_CACHE_DIR: '' })).folder, /^C:.*\\AppData\\Local\\prowlog\\Cache$/);
    });

    it('knows its runs under any spelling of their folder', async () => {
      const { url, job, buildId } = world.bucket.putRun(RUN);
      const folder = at('cache/runs/kubernetes-ci-logs', job, buildId);
      await json(['fetch', url, '--out', lowerDrive(folder)]);
      assert.equal(existsSync(local('cache/elsewhere')), false);
      const { removed } = await json(['cache', 'remove', lowerDrive(folder.toUpperCase())]);
      assert.deepEqual([removed.length, readdirSync(join(fromWindows(folder), '..'))], [1, []]);
    });

    it('removes a run of which a file is open, and that file with the next run', async () => {
      const [a, b] = ['1', '2'].map((buildId) => world.bucket.putRun(RUN, { buildId }).url);
      const [{ folder }] = await Promise.all([json(['fetch', a]), json(['fetch', b])]);
      const holder = await holdOpen(`${folder}\\build-log.txt`);
      await json(['cache', 'remove', '1']).finally(holder.kill);
      assert.equal((await json(['cache', 'remove', '--all'])).removed.length, 1);
      assert.deepEqual(readdirSync(join(fromWindows(folder), '..')), []);
    });
  });

  describe('reading', () => {
    const findings = ({ verdict, failures }) => [
      verdict,
      ...failures.flatMap(({ suspects }) => suspects.map(({ file, line, title }) => `${file}:${line} ${title}`)),
    ];
    const assertAsOnLinux = async (location: string, onLinux: string) =>
      assert.deepEqual(findings(await json(['why', location])), findings(await cliJson(['why', onLinux])));

    it('answers for a URL as Linux does for the folder', () =>
      assertAsOnLinux(world.bucket.putRun(SAMPLE).url, SAMPLE));

    it('takes a folder under any spelling', async () => {
      const name = `é [1] & 100% #2/${'long-folder/'.repeat(25)}run`;
      cpSync(SAMPLE, local(name), { recursive: true });
      const path = at(name);
      for (const spelling of [`${lowerDrive(path)}\\`, path.replaceAll('\\', '/'), `\\\\?\\${path}`])
        await assertAsOnLinux(spelling, SAMPLE);
    });

    it('reads archives, and removes what it unpacked', async () => {
      await create({ gzip: true, file: local('run.tar.gz'), cwd: SAMPLE }, ['.']);
      run('python3', ['-m', 'zipfile', '-c', local('run.zip'), SAMPLE]);
      writeFileSync(local('build-log.txt.gz'), gzipSync(readTree(SAMPLE)['build-log.txt']));
      cpSync(join(SAMPLE, '../../compressed/run.tar.xz'), local('run.tar.xz'));
      for (const name of ['run.tar.gz', 'run.zip', 'build-log.txt.gz', 'run.tar.xz'])
        await assertAsOnLinux(at(name), local(name));
      assert.deepEqual(readdirSync(local('temp')), []);
    });

    it('reads a run that is large enough for worker threads', async () => {
      cpSync(SAMPLE, local('run'), { recursive: true });
      const filler = 'I1211 21:50:00.000000       1 main.go:1] All is well\n'.repeat(500_000);
      writeFileSync(local('run/artifacts/filler.log'), filler);
      await assertAsOnLinux(at('run'), local('run'));
    });

    it('reads standard input', async () => {
      assert.equal((await json(['why', '-'], {}, join(SAMPLE, 'build-log.txt'))).verdict, 'failed');
    });

    it("serves an editor, which writes the drive's letter in lower case", async () => {
      const contents = `
        import { until, withServer } from './lsp';
        withServer(process.argv[2], async ({ open, request, diagnostics, uriOf }) => {
          const { uri, at } = await open('build-log.txt');
          await until(() => diagnostics.get(uri)?.length);
          const hover = await request('textDocument/hover', at('[FAILED] Timed out'));
          const runs = await request('prowlog/runs', null);
          const strays = [...diagnostics.keys()].filter((each) => !each.startsWith(uriOf('')));
          console.log(JSON.stringify({ hovers: hover !== null, runs: runs.length, strays }));
        });`;
      const support = join(__dirname, '../support');
      const define = { __dirname: JSON.stringify(toWindows(support)) };
      const outfile = local('editor.cjs');
      buildSync({ stdin: { contents, resolveDir: support }, outfile, define, bundle: true, platform: 'node' });
      const { stdout, stderr } = await startNode([toWindows(outfile), toWindows(SAMPLE)], { env: world.bucket.env })
        .ended;
      assert.deepEqual([stderr, stdout.trim()], ['', '{"hovers":true,"runs":1,"strays":[]}']);
    });
  });
});
