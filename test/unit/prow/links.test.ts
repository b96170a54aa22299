import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { artifactUrlOf } from '../../../server/src/facade';
import { toEditorLine } from '../../../server/src/prow/links';
import { open } from '../../support/open';
import { RUN, useBucket } from './harness';

describe('links to artifacts', () => {
  const world = useBucket();

  it("gives the public URL, and Prow's line link for a build log", async () => {
    const { url, bucket, prefix } = world.bucket.putRun({ ...RUN, 'build-log.txt': 'a\rb\rc\nd\r\ne\n', 'x%23 y': '' });
    const { folder } = await world.fetch(`gs://${bucket}/${prefix}`);
    const run = await open(folder);
    const base = `https://storage.googleapis.com/${bucket}/${prefix}`;
    assert.equal(artifactUrlOf(run, 'x%23 y', { line: 1 }), `${base}/x%2523%20y`);
    assert.equal(artifactUrlOf(run, 'build-log.txt'), `${base}/build-log.txt`);
    assert.equal(artifactUrlOf(run, 'build-log.txt', { line: 2, endLine: 3 }), `${url}#1:build-log.txt%3A1`);
    assert.equal(artifactUrlOf(run, 'build-log.txt', { line: 4, endLine: 5 }), `${url}#1:build-log.txt%3A2-3`);
  });

  it('converts lines both ways, also where a read ends between CR and LF', async () => {
    const path = join(world.temporary, 'build-log.txt');
    writeFileSync(join(world.temporary, 'prowjob.json'), '{"status":{"url":"https://prow.test/view/gs/b/logs/j/1"}}');
    const pieces = fc.array(fc.constantFrom('\r', '\n', '\r\n', 'é'), { maxLength: 8 });
    const property = fc.asyncProperty(
      fc.constantFrom(0, 65_535, 131_071),
      pieces,
      pieces,
      async (padding, head, tail) => {
        const before = 'x'.repeat(padding) + head.join('');
        writeFileSync(path, `${before}HERE${tail.join('')}`);
        const editorLine = (text: string) => text.split(/\r\n|\r|\n/).length;
        const prowLine = before.split('\n').length;
        const link = artifactUrlOf(await open(world.temporary), 'build-log.txt', { line: editorLine(before) });
        assert.equal(link, `https://prow.test/view/gs/b/logs/j/1#1:build-log.txt%3A${prowLine}`);
        assert.equal(await toEditorLine(path, prowLine), editorLine(before.slice(0, before.lastIndexOf('\n') + 1)));
      },
    );
    await fc.assert(property, { seed: 1 });
  });
});
