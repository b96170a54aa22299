import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { artifactUrlOf } from '../../../server/src/facade';
import { LocalNames, safeSegment } from '../../../server/src/prow/names';
import { open } from '../../support/open';
import { RUN, runUrl, textsOf, useBucket } from './harness';

const ORDINARY = [
  'artifacts/clusters/a/resources/Node/ip-10-0-1-2.us-west-2.compute.internal.yaml',
  'artifacts/with space, 100%23 (é) [x] + 日本.log',
  'artifacts/e\u0301 decomposed',
  'artifacts/kubelet.log.1',
  'artifacts/.hidden.log',
  'artifacts/console.log',
  'artifacts/settings.json',
  'artifacts/constructor',
  `artifacts/${'n'.repeat(255)}`,
];

const OBEYED = [
  ...['.vscode/settings.json', 'a/.VSCode/tasks.json', '.vscode./launch.json', '.git/config', 'a/.git', 'repo/HEAD'],
  ...[
    '.devcontainer/devcontainer.json',
    '.devcontainer.json',
    'x.code-workspace',
    'x.CODE-WORKSPACE ',
    '.editorconfig',
  ],
  ...['.prowlog/run.json', 'PROWLO~1/run.json', 'x.prowlog.yaml', 'a/x.prowlog.yml', 'prowlog-signatures.yaml'],
  ...['.gitignore', '.ignore', '.v\u017Fcode/settings.json', '\u200C.git/config'],
];

const UNSAFE = [
  ...['../up', 'a/../../up', './here', '/root', 'a//b', 'back\\..\\slash', 'C:drive', 'q?*<>|"', 'NUL', 'a/com1.log'],
  ...['dot.', 'space ', 'bell\x07', 'slash/', 'é'.repeat(200), `${'deep/'.repeat(190)}x`, `a${'/'.repeat(900)}b`],
];

const COLLIDING = ['p', 'p/q', 'Case.log', 'case.log', 'Dir/x', 'dir/x', 'é', 'e\u0301', 'Build-Log.txt', 'artifacts'];

function assertSafe(files: string[]) {
  const folded = files.map((file) => file.normalize().toLowerCase());
  assert.equal(new Set(folded).size, files.length);
  for (const file of folded) {
    assert.ok(!folded.some((other) => other.startsWith(`${file}/`)), file);
    assert.ok(Buffer.byteLength(file) < 1000);
    for (const segment of file.split('/')) {
      assert.ok(segment !== '' && Buffer.byteLength(segment) <= 255);
      assert.doesNotMatch(segment, /[<>:"\\|?*\x00-\x1f]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/);
      assert.doesNotMatch(segment, /^\.(vscode|git|gitignore|ignore|prowlog|devcontainer(\.json)?|editorconfig)$/);
      assert.doesNotMatch(segment, /\.code-workspace$|\.prowlog\.ya?ml$|^prowlog-signatures\.yaml$|^prowlo~1$/);
    }
  }
}

describe('names on disk', () => {
  const world = useBucket();

  it('leaves ordinary names as they are', () => assert.deepEqual(new LocalNames().assign(ORDINARY), ORDINARY));

  it('renames the file of a file and folder that share a name', () => {
    const [file, below] = new LocalNames().assign(['p', 'p/q']);
    assert.match(file, /^p~[0-9a-f]{8}$/);
    assert.equal(below, 'p/q');
  });

  it("gives a substitute's name to no other object", () => {
    const names = new LocalNames();
    const [substitute] = names.assign(['a:b.log']);
    assert.match(substitute, /^a_b~[0-9a-f]{8}\.log$/);
    assert.notEqual(names.assign([substitute])[0], substitute);
  });

  it('gives any names, in any batches, safe paths of their own that never change', () => {
    const piece = fc.oneof(
      fc.constantFrom(...OBEYED, ...UNSAFE, ...COLLIDING, '/', '.'),
      fc.string({ unit: 'binary' }),
    );
    const name = fc.array(piece, { minLength: 1, maxLength: 3 }).map((pieces) => pieces.join(''));
    const property = fc.property(fc.uniqueArray(name, { maxLength: 12 }), fc.nat(12), (objects, split) => {
      const names = new LocalNames();
      const files = [...names.assign(objects.slice(0, split)), ...names.assign(objects.slice(split))];
      assertSafe(files);
      assert.deepEqual(names.assign(objects), files);
      for (const segment of files.flatMap((file) => file.split('/'))) assert.equal(safeSegment(segment), segment);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('fetches every such object into the folder, and links each file back to it', async () => {
    const names = [...Object.keys(RUN), ...ORDINARY, ...OBEYED, ...UNSAFE, ...COLLIDING];
    const { url } = world.bucket.putRun(Object.fromEntries(names.map((name) => [name, name])));
    const { folder, manifest } = await world.fetch(url, { folder: join(world.temporary, 'a/b/run') });
    const texts = textsOf(folder);
    assert.deepEqual(Object.values(texts).sort(), names.toSorted());
    assertSafe(Object.keys(texts));
    assert.deepEqual(readdirSync(join(world.temporary, 'a/b')), ['run']);
    const run = await open(folder);
    const renamed = new Map(Object.entries(manifest.renamed));
    for (const name of [...OBEYED, ...UNSAFE]) assert.ok(!(name in texts), name);
    for (const [file, name] of Object.entries(texts)) {
      assert.equal(renamed.get(file) ?? file, name);
      assert.equal(runUrl(artifactUrlOf(run, file)).artifact.name, name.replace(/\/$/, ''));
    }
  });
});
