import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { needsSlice, pageAt, pageOf, pageText, searchStep } from '../../server/src/facade';
import { open } from '../support/open';

const klog = (number, words = 'Synced') =>
  `I0304 09:15:02.000417       1 sync.go:12] "${words}" number=${number} padding="${'x'.repeat(150)}"`;
const linesOf = (count, line: (number) => string = klog) =>
  Array.from({ length: count }, (_, index) => line(index + 1));

async function opened(content: string | Buffer, name = 'a.log') {
  const run = await open({ [name]: content });
  return { run, file: run.file(name) };
}

describe('slices', () => {
  it('are for files that an editor shows badly', async () => {
    const needs = async (content, name?) => needsSlice((await opened(content, name)).file);
    assert.equal(await needs(linesOf(1000).join('\n')), false);
    assert.equal(await needs(linesOf(50_000).join('\n')), true);
    assert.equal(await needs('a\n'.repeat(300_001)), true);
    assert.equal(await needs(gzipSync(klog(1)), 'a.log.gz'), true);
  });

  for (const [name, end] of Object.entries({ LF: '\n', CRLF: '\r\n', CR: '\r' })) {
    it(`show every line under its own number, with ${name}`, async () => {
      const lines = linesOf(12_500);
      const { run, file } = await opened(lines.join(end) + end);
      const pages = Array.from({ length: pageAt(file, 0).pages }, (_, number) => pageAt(file, number));
      assert.equal(pages.length, 3);
      for (const page of pages)
        assert.equal(
          pageText(run, file, page),
          lines
            .slice(page.firstLine - 1)
            .slice(0, page.lineCount)
            .join('\n'),
        );
      for (let line = 1; line <= lines.length; line++) {
        const { firstLine, lineCount } = pageOf(file, line);
        assert.ok(firstLine <= Math.max(1, line - 200), `${line} has lines above it`);
        assert.ok(firstLine + lineCount > Math.min(lines.length, line + 200), `${line} has lines below it`);
      }
    });
  }

  it('stay few enough lines to be coloured, however short the lines', async () => {
    const { file } = await opened('a\n'.repeat(1_000_000));
    for (let page = 0; page < pageAt(file, 0).pages; page++) assert.ok(pageAt(file, page).lineCount < 300_000);
  });

  it('take a page or line beyond the file as the nearest, and have one page for an empty file', async () => {
    const { file } = await opened(linesOf(12_500).join('\n'));
    const pages = [pageAt(file, -1), pageOf(file, 0), pageAt(file, 99), pageOf(file, 1e9)];
    assert.deepEqual(
      pages.map(({ page }) => page),
      [0, 0, 2, 2],
    );
    const empty = await opened(gzipSync(''), 'a.log.gz');
    assert.deepEqual(pageAt(empty.file, 0), { page: 0, pages: 1, firstLine: 1, lineCount: 0 });
  });

  it('say where they cut a line', async () => {
    const { run, file } = await opened(`${'x'.repeat(3e6)}\nnext`);
    assert.match(pageText(run, file, pageAt(file, 0)), /^x{100000} … \(line cut here\)\nnext$/);
  });
});

describe('searching a whole file', () => {
  async function search({ run, file }, text, most = 1000) {
    const hits = [];
    for (let from = 1; from !== null;) {
      const step = await searchStep(run, file, { text, from, most });
      assert.ok(step.hits.length <= most);
      hits.push(...step.hits);
      from = step.next;
    }
    return hits;
  }
  const numbersOf = (hits) => hits.map(({ line }) => line);

  it('finds the lines that hold a text, each once, whatever the size of a step', async () => {
    const word = fc.constantFrom('a', 'B', 'pod', 'Pod-1.2', '[x]', '\\', '@', '`', 'é', 'É', '界', 'Connection ');
    const text = (most) => fc.array(word, { minLength: 1, maxLength: most }).map((words) => words.join(''));
    const fold = (each) => each.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
    const property = fc.asyncProperty(
      fc.array(text(8), { minLength: 20, maxLength: 40 }),
      text(2),
      fc.integer({ min: 1, max: 5 }),
      async (lines, wanted, most) => {
        const expected = lines.flatMap((line, index) => (fold(line).includes(fold(wanted)) ? [index + 1] : []));
        assert.deepEqual(numbersOf(await search(await opened(lines.join('\n')), wanted, most)), expected);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('reaches the end of a file that takes several steps', async () => {
    const lines = linesOf(700_000, (number) => klog(number, number % 100_000 === 0 ? 'Needle found' : 'Synced'));
    const large = await opened(lines.join('\n'));
    assert.notEqual((await searchStep(large.run, large.file, { text: 'needle found', from: 1, most: 9 })).next, null);
    assert.deepEqual(
      numbersOf(await search(large, 'needle found')),
      linesOf(7, (number) => number * 100_000),
    );
  });

  it('sees through colour codes, and quotes printable text around the match', async () => {
    const text = `first\r\n\x1b[1mSTEP:\x1b[0m Waiting\x07\r\n${'é'.repeat(99)} step: waiting ${'界'.repeat(99)}`;
    const [coloured, long] = await search(await opened(text), 'STEP: wait');
    assert.deepEqual(coloured, { line: 2, excerpt: 'STEP: Waiting\ufffd' });
    assert.match(long.excerpt, /^…é+ step: waiting 界+…$/);
    assert.deepEqual(numbersOf(await search(await opened(text), 'STEP:\x1b[0m Wait')), [2, 3]);
  });

  it('stops when it is cancelled', async () => {
    const { run, file } = await opened(klog(1));
    await assert.rejects(searchStep(run, file, { text: 'Synced', from: 1, most: 9 }, AbortSignal.abort()), /abort/);
  });
});
