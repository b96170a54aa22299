import assert from 'node:assert/strict';
import { fenced, inlineCode, plainText, webLink } from '../../../server/src/facade';

const shown = (text: string) => text.replaceAll('\u2060', '·');

describe('log text in Markdown', () => {
  it('cannot end its fence', () => {
    assert.equal(
      fenced('a\n`````\n![x](https://a.test/x.png)'),
      '``````text\na\n`````\n![x](https://a.test/x.png)\n``````',
    );
  });

  it("cannot give Prow a command, and leaves a stack's paths to be copied", () => {
    assert.equal(
      shown(fenced('/kind/bug\r  /assign @me\n\t/home/prow/a.go:1')),
      '```text\n·/kind/bug\n  ·/assign @me\n\t/home/prow/a.go:1\n```',
    );
    assert.equal(shown(plainText('\n/lgtm')), '·/lgtm');
  });

  it('cannot end inline code', () => assert.equal(inlineCode('`a`\n\n# b'), '`` `a` # b ``'));

  it('mentions nobody and links nothing', () => {
    assert.equal(
      shown(plainText('@org/team #12 GH-3 <img src=x> [a](https://b.test) www.c.test :tada: &#64;x')),
      '@·org/team \\#·12 GH-·3 \\<img src=x\\> \\[a\\](https:·//b.test) www·.c.test :·tada: \\&\\#·64;x',
    );
  });

  it('links only to the web, and cannot end the link', () => {
    assert.equal(webLink('a', 'https://b.test/c) ![d](e'), '[a](https://b.test/c%29%20!%5Bd%5D%28e)');
    assert.equal(webLink('a', 'command:workbench.action.quit'), 'a');
  });
});
