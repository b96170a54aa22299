import assert from 'node:assert/strict';
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateRawSync, gzipSync } from 'node:zlib';
import { create as createTar } from 'tar';
import { explain, findingsOf, findRuns, neighboursAt, Prowlog, whyOf } from '../../../server/src/facade';
import { folderOf, open, prowlog, recorded, SAMPLE, signatures } from '../../support/open';

/** All that a user would compare. */
function answersOf(run, rename = (name) => name) {
  return {
    findings: findingsOf(run).map(({ file, line, level, signature, count, period }) => [
      rename(file),
      line,
      level,
      signature.id,
      count,
      period,
    ]),
    suspects: whyOf(run).diagnoses.map(({ failure, suspects }) => [
      failure.test?.name,
      failure.window,
      suspects.map(({ key, line }) => [key, line]),
    ]),
    skipped: run.skipped,
  };
}

async function filesOf(folder) {
  return Object.fromEntries((await open(folder)).files.map(({ name, path }) => [name, readFileSync(path, 'utf8')]));
}

function zipOf(files) {
  const [local, central] = [[], []];
  let offset = 0;
  for (const [path, text] of Object.entries(files)) {
    const [name, bytes] = [Buffer.from(path), Buffer.from(text)];
    const packed = deflateRawSync(bytes);
    const shared = Buffer.alloc(26);
    shared.writeUInt16LE(20, 0);
    shared.writeUInt16LE(8, 4);
    [crc32(bytes), packed.length, bytes.length].forEach((value, index) => shared.writeUInt32LE(value, 10 + 4 * index));
    shared.writeUInt16LE(name.length, 22);
    const place = Buffer.alloc(14);
    place.writeUInt32LE(offset, 10);
    local.push(Buffer.from('PK\x03\x04'), shared, name, packed);
    central.push(Buffer.from('PK\x01\x02\x14\x00'), shared, place, name);
    offset += 30 + name.length + packed.length;
  }
  const end = Buffer.alloc(18);
  for (const at of [4, 6]) end.writeUInt16LE(Object.keys(files).length, at);
  end.writeUInt32LE(Buffer.concat(central).length, 8);
  end.writeUInt32LE(offset, 12);
  return Buffer.concat([...local, ...central, Buffer.from('PK\x05\x06'), end]);
}

function tarOf(folder, entries, gzip = false) {
  const file = join(folderOf(), 'run.bin');
  createTar({ file, cwd: folder, gzip, sync: true }, entries);
  return file;
}

const FORMS = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'a lone CR': (text) => text.replaceAll('\n', '\r'),
  'a byte-order mark': (text) => `\ufeff${text}`,
  'UTF-16 LE': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'UTF-16 BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'UTF-16 with no mark': (text) => Buffer.from(text.replaceAll('\n', '\r\n'), 'utf16le'),
  'gzip under its old name': (text) => gzipSync(text),
  'no final line break': (text) => text.trimEnd(),
};
const LOG_FORMS = {
  colours: (text) => text.replace(/^.+$/gm, '\x1b[38;5;9m$&\x1b[0m'),
  NULs: (text) => '\0'.repeat(5000) + text.replace('\n', '\n\0\0\0'),
  'invalid bytes': (text) =>
    Buffer.concat([
      Buffer.from(text.replace(/\n[^]*/, ' ')),
      Buffer.from([0xff, 0xfe, 0xc3]),
      Buffer.from(text.replace(/.*/, '')),
    ]),
  indentation: (text) => text.replace(/^(?=.)/gm, '    '),
};
const ERROR = 'E0304 09:00:00.000000       1 a.go:1] write /var/lib/a: no space left on device\n';

describe('a run as people really have it', () => {
  for (const folder of [SAMPLE, recorded('etcd-stall')]) {
    for (const [name, form] of Object.entries({ ...FORMS, ...LOG_FORMS })) {
      it(`gives the same answers with ${name}: ${folder.split(/[\\/]/).at(-1)}`, async () => {
        const files = await filesOf(folder);
        const applies = (file) => name in FORMS || /\.log$|build-log/.test(file);
        const changed = Object.entries(files).map(([file, text]) => [file, applies(file) ? form(text) : text]);
        assert.deepEqual(answersOf(await open(Object.fromEntries(changed))), answersOf(await open(files)));
      });
    }
  }

  it('gives the same answers from a tar, a gzipped tar and a zip, with or without a top folder', async () => {
    const files = await filesOf(recorded('webhook-down'));
    const expected = answersOf(await open(files));
    const wrapped = Object.fromEntries(Object.entries(files).map(([name, text]) => [`a/b/${name}`, text]));
    const archives = [
      tarOf(recorded(''), ['webhook-down']),
      tarOf(recorded('webhook-down'), ['.'], true),
      ...[files, wrapped].map((each) => join(folderOf({ 'run.zip': zipOf(each) }), 'run.zip')),
    ];
    for (const archive of archives) assert.deepEqual(answersOf(await open(archive)), expected);
  });

  it('reads an archive inside a run, and odd names', async () => {
    const inner = readFileSync(tarOf(folderOf({ 'pods/0.log': ERROR }), ['pods'], true));
    const run = await open({
      'pod-logs.tar': inner,
      'a b#c%20é/kubelet': ERROR,
      'kubelet.log.20240304-090000.gz': gzipSync(ERROR),
    });
    assert.deepEqual(
      findingsOf(run).map(({ file }) => file),
      ['a b#c%20é/kubelet', 'kubelet.log.20240304-090000.gz', 'pod-logs.tar/pods/0.log'],
    );
  });

  it('writes no member of an archive under the name that it chose', async () => {
    const run = await open({ 'a.zip': zipOf({ '../../out.log': ERROR, '/etc/abs.log': ERROR }) });
    assert.deepEqual(
      run.files.map(({ name }) => name),
      ['a.zip/etc/abs.log', 'a.zip/out.log'],
    );
    for (const { path } of run.files) assert.match(path.slice(prowlog.engine.scratch.length), /^.[\da-f-]{36}.\d$/);
  });

  it('lists a link in an archive only if what it leads to is not read', async () => {
    const folder = folderOf({ 'pods/0.log': ERROR, 'app/version': '1' });
    symlinkSync('../pods/0.log', join(folder, 'app/web.log'));
    symlinkSync('../pods/1.log', join(folder, 'app/gone.log'));
    const run = await open(tarOf(folder, ['app', 'pods']));
    assert.deepEqual(run.skipped, [{ file: 'app/gone.log', reason: 'a link or device in an archive' }]);
  });

  it('reads what there is of a cut-off gzip file or tar archive', async () => {
    const log = ERROR + Array.from({ length: 20_000 }, (_, index) => `line ${(index * 7919) % 10_007}\n`).join('');
    const tar = tarOf(folderOf({ 'a.log': ERROR, 'b.log': log }), ['a.log', 'b.log']);
    truncateSync(tar, 60_000);
    const run = await open({ 'c.gz': gzipSync(log).subarray(0, 9000), 't.tar': readFileSync(tar) });
    assert.deepEqual(
      findingsOf(run).map(({ file }) => file),
      ['c.gz', 't.tar/a.log', 't.tar/b.log'],
    );
    assert.deepEqual(
      run.skipped.map(({ file }) => file),
      ['c.gz', 't.tar'],
    );
  });

  it('says that a tar archive is cut off between two members', async () => {
    const tar = tarOf(folderOf({ 'a.log': ERROR, 'b.log': ERROR }), ['a.log', 'b.log']);
    truncateSync(tar, readFileSync(tar).indexOf('b.log') + 100);
    assert.match((await open(tar)).skipped[0].reason, /cut off/);
  });

  it('takes from an archive what unpacking it would give', async () => {
    const folder = folderOf({ 'a.log': ERROR, '.git/packed': ERROR });
    const run = await open(tarOf(folder, ['a.log', '.git', 'a.log']));
    assert.deepEqual(
      run.files.map(({ name }) => name),
      ['a.log'],
    );
  });

  it('reads the rest of a zip with a member that cannot be unpacked', async () => {
    const zip = zipOf({ 'a.log': ERROR, 'b.log': ERROR });
    const BZIP2 = 12;
    zip.writeUInt16LE(BZIP2, zip.indexOf('PK\x01\x02') + 10);
    const run = await open({ 'r.zip': zip });
    assert.deepEqual(
      [findingsOf(run), run.skipped].map((each) => each.map(({ file }) => file)),
      [['r.zip/b.log'], ['r.zip/a.log']],
    );
  });

  it('reads a serial log that begins with line noise', async () => {
    const run = await open({ 'serial.log': `${'\x01\x0f\x00\x1c'.repeat(200)}\n${ERROR.repeat(5)}` });
    assert.deepEqual(
      findingsOf(run).map(({ line, count }) => [line, count]),
      [[2, 5]],
    );
  });

  it('marks the words far into a long line, whatever is around them', async () => {
    const line = ERROR.replace('write', `${'\\'.repeat(500_000)} ${'no '.repeat(500_000)}write`);
    const [{ range }] = findingsOf(await open({ 'a.log': line }));
    assert.match(line.slice(range.column, range.endColumn), /^.{0,30}no space left on device$/);
  });

  it('is not upset by a folder under the name of a record', async () => {
    const folder = folderOf({ 'a.log': ERROR });
    mkdirSync(join(folder, '.prowlog/run.json'), { recursive: true });
    assert.equal(findingsOf(await open(folder)).length, 1);
  });

  it('finds errors in broken XML, YAML and JSON', async () => {
    const text = 'write /var/lib/a: no space left on device';
    const run = await open({
      'junit.xml': `<testsuite><testcase name="a"><failure>${text}`,
      'a.yaml': `apiVersion: v1\nkind: Pod\nstatus:\n  message: "${text}\n: [`,
      'a.json': `{\n "kind": "Pod",\n "message": "${text}`,
    });
    assert.deepEqual(
      findingsOf(run)
        .map(({ file }) => file)
        .sort(),
      ['a.json', 'a.yaml', 'junit.xml'],
    );
  });
});

describe('what cannot be read', () => {
  const reasons = (run) => Object.fromEntries(run.skipped.map(({ file, reason }) => [file, reason]));
  const binary = Buffer.from(Array.from({ length: 4096 }, (_, index) => (index * 31) % 256));

  it('is listed with its reason, and the rest still works', async () => {
    const folder = folderOf({
      'good.log': ERROR,
      'core.bin': binary,
      'bad.gz': Buffer.concat([gzipSync(ERROR).subarray(0, 12), binary]),
    });
    symlinkSync(join(folderOf({ secret: ERROR }), 'secret'), join(folder, 'out.log'));
    symlinkSync('loop', join(folder, 'loop'));
    symlinkSync('.', join(folder, 'self'));
    symlinkSync('gone', join(folder, 'dangling'));
    const run = await open(folder);
    assert.deepEqual(
      findingsOf(run).map(({ file }) => file),
      ['good.log'],
    );
    const expected = {
      'core.bin': /^binary/,
      'bad.gz': /^damaged gzip/,
      'out.log': /leads out of the run/,
      loop: /loop/,
      self: /link to a folder/,
      dangling: /link to nothing/,
    };
    assert.deepEqual(Object.keys(reasons(run)).sort(), Object.keys(expected).sort());
    for (const [file, reason] of Object.entries(expected)) assert.match(reasons(run)[file], reason);
  });

  it('includes what is past a limit', async () => {
    const nested = [1, 2, 3, 4].reduce((content) => zipOf({ 'in.zip': content }), zipOf({ 'a.log': ERROR }));
    const run = await open({
      'good.log': ERROR,
      'bomb.gz': gzipSync(Buffer.alloc(80_000_000, 'a')),
      'onion.gz': [1, 2, 3, 4].reduce((content) => gzipSync(content), Buffer.from(ERROR)),
      'deep.zip': nested,
      'long.log': Buffer.concat([Buffer.from(ERROR + ERROR), Buffer.alloc(70_000_000, 'a')]),
    });
    assert.deepEqual(
      findingsOf(run).map(({ file }) => file),
      ['good.log', 'long.log'],
    );
    assert.match(
      Object.values(reasons(run)).join('\n'),
      /more than 500 times its size\n.*archive inside 3 others\n.*longer than 64 MiB.*\n.*more than 3 times over/,
    );
  });

  it('includes bombs that are each small, in an archive, and none takes room afterwards', async () => {
    const own = new Prowlog({ signatures });
    const bomb = gzipSync(Buffer.alloc(30_000_000, 1));
    const zip = zipOf(Object.fromEntries(['a', 'b', 'c', 'd'].map((name) => [name, bomb])));
    try {
      const run = await own.open(folderOf({ 'good.log': ERROR, 'r.zip': zip }));
      assert.equal(run.skipped.filter(({ reason }) => reason.includes('500 times')).length, 2);
      const left = readdirSync(own.engine.scratch, { recursive: true, withFileTypes: true });
      assert.deepEqual(
        left.filter((entry) => entry.isFile()),
        [],
      );
    } finally {
      await own.dispose();
    }
  });

  it('is an error, and not "no findings", where it is all there is', async () => {
    await assert.rejects(prowlog.open(folderOf({ 'core.bin': binary })), /nothing could be read \(core.bin: binary/);
    await assert.rejects(prowlog.open(folderOf()), /holds no files/);
    await assert.rejects(prowlog.open(''), /empty string/);
    await assert.rejects(prowlog.open(join(folderOf(), 'missing')), /missing: it does not exist/);
  });
});

describe('a run that changes', () => {
  it('is followed as files grow, come and go', async () => {
    const folder = folderOf({ 'a.log': ERROR, 'b.log': ERROR });
    const scanner = prowlog.scanner(folder);
    const counts = async () => {
      await scanner.refresh();
      return findingsOf(await scanner.done()).map(({ file, count }) => `${file} ${count}`);
    };
    assert.deepEqual(await counts(), ['a.log 1', 'b.log 1']);
    appendFileSync(join(folder, 'a.log'), ERROR);
    rmSync(join(folder, 'b.log'));
    writeFileSync(join(folder, 'c.log'), ERROR);
    assert.deepEqual(await counts(), ['a.log 2', 'c.log 1']);
  });

  it('gives no record of a file that was replaced or removed after its scan, and all of one that grew', async () => {
    const folder = folderOf({ 'grown.log': ERROR, 'replaced.log': ERROR, 'removed.log': ERROR });
    const run = await open(folder);
    appendFileSync(join(folder, 'grown.log'), ERROR);
    writeFileSync(join(folder, 'replaced.log'), ERROR.replace('write', 'close').repeat(2));
    rmSync(join(folder, 'removed.log'));
    const { record } = explain(run, { file: 'grown.log', line: 1 });
    assert.deepEqual(
      neighboursAt(run, record.instant).map(({ record }) => record.file),
      ['grown.log'],
    );
    assert.deepEqual(prowlog.lostFilesOf(run), ['removed.log', 'replaced.log']);
  });

  it('frees the unpacked copies of files that go, and of a run that is closed while it is read', async () => {
    const own = new Prowlog({ signatures });
    const copies = () =>
      readdirSync(own.engine.scratch, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
        .length;
    const folder = folderOf({ 'a.gz': gzipSync(ERROR), 'b.gz': gzipSync(ERROR) });
    const scanner = own.scanner(folder);
    try {
      await scanner.refresh().then(() => scanner.done());
      rmSync(join(folder, 'a.gz'));
      await scanner.refresh();
      assert.equal(copies(), 1);
      writeFileSync(join(folder, 'c.zip'), zipOf({ 'c.log': ERROR }));
      await scanner.refresh();
      scanner.close();
      await scanner.done();
      assert.equal(copies(), 0);
    } finally {
      await own.dispose();
    }
  });
});

describe('the runs of a workspace', () => {
  const runsIn = async (files) => {
    const folder = folderOf(files);
    return (await findRuns(folder)).map((run) => run.slice(folder.length).replaceAll('\\', '/'));
  };

  it('are its outermost marked folders', async () => {
    assert.deepEqual(await runsIn({ 'a/started.json': '{}', 'a/step/build-log.txt': '', 'b/c/build-log.txt': '' }), [
      '/a',
      '/b/c',
    ]);
    const folder = folderOf();
    cpSync(SAMPLE, folder, { recursive: true });
    assert.deepEqual(await findRuns(folder), [folder]);
  });

  it('include an export of kind that lies beside those', async () => {
    const files = { 'a/started.json': '{}', 'b/kind-version.txt': '', 'b/node/kubelet.log': ERROR };
    assert.deepEqual(await runsIn(files), ['/a', '/b']);
  });

  it('are the folder itself if it holds our logs, and none if it does not', async () => {
    assert.deepEqual(await runsIn({ 'x/any.txt': ERROR }), ['']);
    assert.deepEqual(await runsIn({ 'notes.txt': 'error: buy milk', 'app.log': '2024-03-04 09:00:00 ERROR oops' }), []);
  });

  it("are a checkout's artifact folders, and never its source", async () => {
    assert.deepEqual(
      await runsIn({ 'go.mod': '', 'testdata/a.log': ERROR, '_artifacts/a.log': ERROR, 'artifacts/a.go': '' }),
      ['/_artifacts'],
    );
  });
});
