import assert from 'node:assert/strict';
import { join } from 'node:path';
import { combineSignatures, findingsOf, Prowlog, unknownErrorsOf } from '../../server/src/facade';
import { appendSignature, checkSignatureFile, completionsAt } from '../../server/src/signatures/authoring/index';
import { Matcher } from '../../server/src/signatures/matcher';
import { cleanedRecords } from '../../server/src/signatures/samples';
import { cli, cliJson } from '../support/cli';
import { folderOf, open, signatures } from '../support/open';
import { JAMMED, JAMMED_LOG, REFUSED_LOG } from './signatures-examples';

describe("a team's signature file", () => {
  for (const [what, from, to, line, message] of [
    ['a wrong role', 'role: cause', 'role: fatal', 3, /role/],
    ['an unknown key', 'explanation:', 'colour: red\n    explanation:', 6, /colour/],
    ['a broken expression', '\\S+)', '\\S+', 5, /Unterminated group/],
    ['a name that nothing captures', '{name}', '{other}', 4, /No pattern captures "other"/],
    ['a failing sample', '- widget w1 is jammed', '- widget w1 is fine', 9, /does not match/],
    ['an unknown tag', 'explanation:', 'tags: [fatal]\n    explanation:', 6, /ends-program/],
    ['two tags that lay blame', 'explanation:', 'tags: [product, test]\n    explanation:', 6, /at most one/],
    ['broken YAML', 'role: cause', 'role: a: b', 3, /./],
  ] as const) {
    it(`places ${what}, with any line ends`, () => {
      for (const lineEnd of ['\n', '\r\n']) {
        const { mistakes } = checkSignatureFile(JAMMED.replace(from, to).replaceAll('\n', lineEnd));
        assert.deepEqual(
          mistakes.map((each) => each.line),
          [line],
        );
        assert.match(mistakes[0].message, message);
      }
    });
  }

  it('keeps the signatures beside a faulty one, and may be empty', () => {
    assert.equal(checkSignatureFile(`${JAMMED}  - id: half\n`).signatures.length, 1);
    for (const text of ['', '# soon\n', 'signatures:\n']) assert.deepEqual(checkSignatureFile(text).mistakes, []);
  });

  it('gives a signature its tags', () => {
    const { signatures } = checkSignatureFile(`${JAMMED}    tags: [ends-program, product]\n`);
    assert.deepEqual(signatures[0].signature.tags, ['ends-program', 'product']);
  });

  it('completes keys and values by where the cursor is', () => {
    const labels = (text) => completionsAt(text).map(({ label }) => label);
    assert.deepEqual(labels(''), ['format', 'area', 'signatures']);
    assert.ok(labels(`${JAMMED}    unl`).includes('unless'));
    assert.ok(labels('signatures:\n- ').includes('id'));
    assert.deepEqual(labels(`${JAMMED}      `), ['match', 'ignore']);
    assert.deepEqual(labels('signatures:\n  - role: '), ['cause', 'symptom', 'noise']);
    assert.ok(labels('signatures:\n  - tags: [product, end').includes('ends-program'));
    assert.deepEqual(labels(`${JAMMED}    next: Look at `), []);
  });
});

describe('making a signature from a line', () => {
  const line = (name, port) =>
    `E0102 03:04:05.000000 1 a.go:1] "Sync (fast) gave up" err="gadget \\"${name}\\" at 10.0.0.1:${port} is bent" key="${name}"`;
  async function appended(yaml, text = line('one', 80)) {
    const insertion = appendSignature(yaml, (await open({ 'a.log': text })).readerOf('a.log').recordAt(1), []);
    return typeof insertion === 'string'
      ? insertion
      : yaml.slice(0, insertion.start) + insertion.text + yaml.slice(insertion.end);
  }

  it('holds no secret, and matches the line whatever its secret is', async () => {
    const refused = (password) => `E0102 03:04:05.000000 1 a.go:1] login with password=${password} was turned down`;
    const yaml = await appended('', refused('swordfish'));
    assert.doesNotMatch(yaml, /swordfish/);
    const matcher = new Matcher(checkSignatureFile(yaml).signatures.map(({ signature }) => signature));
    for (const each of ['swordfish', 'marlin'])
      assert.equal(matcher.match(cleanedRecords(refused(each))[0], '').length, 1);
  });

  it('matches the same message about other things, and no other message', async () => {
    const matcher = new Matcher(checkSignatureFile(await appended('')).signatures.map(({ signature }) => signature));
    const matches = (text) => matcher.match(cleanedRecords(text)[0], '').length;
    assert.equal(matches(line('two', 443)), 1);
    assert.equal(matches(line('two', 443).replace('bent', 'lost')), 0);
  });

  for (const [what, yaml] of Object.entries({
    'no last line end': JAMMED.trimEnd(),
    'CRLF and a comment': `# ours\n${JAMMED}`.replaceAll('\n', '\r\n'),
    'an unindented list': JAMMED.replace(/^ {2}/gm, ''),
    'a key after the list': `${JAMMED}area: Ours\n`,
    'an empty list': 'signatures: []\n',
  })) {
    it(`adds twice to a file with ${what}`, async () => {
      const before = checkSignatureFile(yaml).signatures.map(({ signature }) => signature);
      const after = checkSignatureFile(await appended(await appended(yaml)));
      assert.deepEqual(after.mistakes, []);
      assert.deepEqual(
        after.signatures.slice(0, -2).map(({ signature }) => signature),
        before,
      );
    });
  }

  it('says why it cannot', async () => {
    assert.match(await appended('signatures: [\n'), /must be valid YAML/);
    assert.match(await appended('', '12 34 ok'), /too few fixed words/);
  });
});

describe('muting', () => {
  async function shown(text, ...muted) {
    const run = await new Prowlog({ signatures: combineSignatures(signatures, muted) }).open(
      folderOf({ 'a.log': text }),
    );
    assert.deepEqual(unknownErrorsOf(run), []);
    return findingsOf(run).flatMap(({ signature: { id, role } }) => (role === 'noise' ? [] : [id]));
  }

  it('leaves neither a fallback nor an unknown error', async () => {
    assert.deepEqual(await shown(REFUSED_LOG), ['webhook-refused']);
    assert.deepEqual(await shown(REFUSED_LOG, 'webhook-refused'), []);
    const wrapped =
      'E0102 03:04:05.000000 1 a.go:1] "Reconciler error" err="dial tcp 10.0.0.1:81: connect: connection refused"';
    assert.deepEqual(await shown(wrapped, 'connection-refused'), []);
  });

  it('does not silence the cause that a muted symptom wraps', async () => {
    const text = 'Back-off pulling image "a.io/web:1": failed to resolve reference "a.io/web:1": a.io/web:1: not found';
    assert.deepEqual(await shown(text, 'image-pull-backoff'), ['image-not-found']);
  });
});

describe('signatures on the command line', () => {
  const folder = folderOf({
    'run/a.log': JAMMED_LOG + REFUSED_LOG,
    'ours.yaml': JAMMED,
    'utf16.yaml': Buffer.from(`\ufeff${JAMMED}`, 'utf16le'),
    'replacing.yaml': JAMMED.replace('widget-jammed', 'webhook-refused'),
    'broken.yaml': JAMMED.replace('cause', 'fatal'),
    'config/prowlog/prowlog-signatures.yaml': JAMMED,
  });
  const scan = ['scan', join(folder, 'run')];
  const file = (name) => ['--signatures', join(folder, name)];
  const errors = async (args, env = {}) =>
    (await cliJson([...scan, ...args], env)).findings
      .filter(({ severity }) => severity === 'error')
      .map(({ title }) => title);

  it('adds, replaces and mutes', async () => {
    for (const name of ['ours.yaml', 'utf16.yaml']) {
      assert.deepEqual(await errors([...file(name), '--mute', 'webhook-refused']), ['Widget w7 is jammed']);
    }
    assert.ok(!(await errors(file('replacing.yaml'))).some((title) => /refuses/.test(title)));
  });

  (process.platform === 'linux' ? it : it.skip)("reads the user's file", async () => {
    assert.ok((await errors([], { XDG_CONFIG_HOME: join(folder, 'config') })).includes('Widget w7 is jammed'));
  });

  it("does not read a run's own file", async () => {
    const { findings } = await cliJson(['scan', folderOf({ 'a.log': JAMMED_LOG, 'prowlog-signatures.yaml': JAMMED })]);
    assert.deepEqual(findings, []);
  });

  it('names a mistake, a missing file and an unknown id', async () => {
    for (const [args, message] of [
      [file('broken.yaml'), /broken\.yaml:3: role/],
      [file('gone.yaml'), /gone\.yaml:1: There is no such file/],
      [['--mute', 'nope'], /no signature has the id "nope"/],
    ] as const) {
      const { code, stderr } = await cli([...scan, ...args]);
      assert.equal(code, 1);
      assert.match(stderr, message);
    }
  });
});
