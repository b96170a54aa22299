import assert from 'node:assert/strict';
import { join } from 'node:path';
import fc from 'fast-check';
import { LiteralFilter } from '../../server/src/signatures/literal-filter';
import { checkSignatureFile } from '../../server/src/signatures/authoring/check';
import { Matcher } from '../../server/src/signatures/matcher';
import { checkExpression, forBacktracking, patternOf } from '../../server/src/signatures/pattern';
import { explain, findingsOf } from '../../server/src/facade';
import { fileWith, lineWith, open, recorded, signatures } from '../support/open';

const SEEDED = { seed: 5, numRuns: 400 };
const matcher = new Matcher(signatures);
const leadOf = (text) => matcher.match(text, 'manager.log')[0]?.rule.id;

const word = fc.constantFrom('failed to', 'Volume', ' mount ', 'x', '"', ': ', 'no such host', '<nil>', 'é');
const { sequence } = fc.letrec<Record<string, string>>((tie) => ({
  sequence: fc.array(tie('element'), { minLength: 1, maxLength: 4 }).map((parts) => parts.join('')),
  element: fc.oneof(
    { maxDepth: 3, depthSize: 'small' },
    word,
    word,
    fc.constantFrom('.*', '\\d+', '[ab]', '[^"]', 's?'),
    fc
      .tuple(fc.array(tie('sequence'), { minLength: 1, maxLength: 2 }), fc.constantFrom('', '', '?', '+', '*', '{2}'))
      .map(([alternatives, repeat]) => `(?:${alternatives.join('|')})${repeat}`),
  ),
}));

describe('anchors', () => {
  it('occur in whatever the pattern matches, even once it is escaped', () => {
    const withText = sequence.chain((source) =>
      fc.tuple(fc.constant(source), fc.stringMatching(RegExp(`^${source}$`))),
    );
    let anchored = 0;
    const property = fc.property(withText, ([source, text]) => {
      let anchors;
      try {
        ({ anchors } = patternOf(checkExpression(source)));
      } catch {
        return true;
      }
      anchored++;
      return new LiteralFilter(anchors).find(Buffer.from(JSON.stringify(text))).length > 0;
    });
    fc.assert(property, SEEDED);
    assert.ok(anchored > 100, `only ${anchored} patterns had anchors`);
  });

  it('are found by the filter wherever they lie, in any case', () => {
    const literal = fc.stringMatching(/^[a-d :]{7,20}$/);
    const property = fc.property(fc.array(literal, { minLength: 1 }), fc.string(), fc.string(), (all, head, tail) => {
      const hits = new LiteralFilter(all).find(Buffer.from(head + all[0].toUpperCase() + tail));
      return hits.some((offset, at) => at % 2 === 0 && offset === head.length && hits[at + 1] === 0);
    });
    fc.assert(property, SEEDED);
  });
});

describe('the bound on matching', () => {
  for (const source of ['(?:a|a)*b', '(a+)+b', 'a.*b.*c.*d', '(?:a.*){3}b', '\\S+:\\S+:\\S+:x', '\\w+\\d*\\w+\\d+x']) {
    it(`refuses ${source} as a built-in expression`, () => {
      assert.throws(() => forBacktracking(checkExpression(source)), /end in many places/);
    });
  }

  it('does not count a repeat that has only one way to end', () => {
    const { source } = forBacktracking(checkExpression('"[^"]+" \\S+: \\d+ a.*b.*c'));
    assert.equal(source, '"[^"]{1,400}" \\S{1,400}: \\d{1,400} a.{0,400}b.{0,400}c');
  });

  const ownFile = (pattern, unless = 'never') =>
    checkSignatureFile(
      JSON.stringify({ signatures: [{ id: 'a', role: 'cause', title: 'A', explanation: 'A', pattern, unless }] }),
    );

  it("finishes a team's exponential pattern and unless", () => {
    const rules = ownFile('failure (a|a)*(a+)+(b|!)', '(a|aa)+c').signatures.map(({ signature }) => signature);
    assert.equal(new Matcher(rules).match(`failure ${'a'.repeat(7000)}`, '').length, 0);
    assert.equal(new Matcher(rules).match(`failure ${'a'.repeat(7000)}!`, '').length, 1);
  });

  it("refuses a team's expression that is huge", () => {
    assert.match(ownFile('failure a{900}b{900}c{900}').mistakes[0].message, /too large/);
  });
});

describe('the leading signature', () => {
  const warning =
    '[WARNING SystemVerification]: failed to parse kernel config: unable to load kernel module: "configs"';
  const failure = '[ERROR Port-6443]: Port 6443 is in use';

  it('is a failure on another line of a record that also holds noise', () => {
    assert.equal(leadOf(warning), 'kubeadm-preflight-warning');
    for (const joint of ['\n\t', ' ']) {
      assert.equal(leadOf(warning + joint + failure), leadOf(failure));
      assert.equal(leadOf(failure + joint + warning), leadOf(failure));
    }
  });

  it('quotes the innermost error where it is only a fallback', async () => {
    const titleOf = async (text) => findingsOf(await open({ 'a.log': text }))[0].title;
    const error =
      'AttachVolume.Attach failed for volume \\"data\\" : rpc error: code = Internal desc = pool is offline';
    assert.match(
      await titleOf(`E0102 03:04:05.000000 1 a.go:1] "Failed" err="${error}" node="a: b"`),
      /: pool is offline$/,
    );
    assert.match(await titleOf('ERROR: failed to create cluster'), /: see this line$/);
  });

  it('is noise where the failure is part of the same statement', () => {
    const call = 'failed calling webhook "a.example.com": dial tcp 10.0.0.1:443: connect: connection refused';
    assert.equal(leadOf(call), 'webhook-refused');
    assert.equal(leadOf(`Failed calling webhook, failing open a.example.com: ${call}`), 'webhook-failing-open');
  });

  it('is never an error in a passing run, even were its verdict unknown', async () => {
    const findings = findingsOf(await open(join(recorded('passing'), 'artifacts')));
    assert.ok(findings.length > 0);
    assert.deepEqual(
      findings.filter(({ level }) => level === 'error').map(({ title }) => title),
      [],
    );
  });

  it("knows the scheduler's lost lease in a JSON log", async () => {
    const run = await open(recorded('etcd-stall'));
    const file = fileWith(run, 'scheduler');
    const { matches } = explain(run, { file, line: lineWith(run, file, 'Leaderelection lost') });
    assert.equal(matches[0].rule.id, 'leader-election-lost');
  });

  it('gives one finding for a waiting container, not one more for its bare reason', async () => {
    for (const [reason, message] of [
      ['ImagePullBackOff', 'Back-off pulling image "example.com/web:1"'],
      ['ErrImagePull', 'failed to resolve reference "example.com/web:1": example.com/web:1: not found'],
      ['CrashLoopBackOff', 'back-off 5m0s restarting failed container=web pod=web-0_shop(1)'],
      ['CreateContainerConfigError', 'secret "web" not found'],
    ]) {
      const run = await open({ 'web.yaml': `state:\n  waiting:\n    message: '${message}'\n    reason: ${reason}\n` });
      assert.deepEqual(
        findingsOf(run).map(({ line }) => line),
        [3],
        reason,
      );
    }
  });
});
