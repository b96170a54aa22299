// The answer is drawn from diagnoses that are written here, so that these tests hold however suspects are ranked.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { accountOf, answerOf, briefAnswer, fullAnswer, narrowedTo, outcomeOf } from '../../server/src/facade';
import { abridged, quoteOf, shortened } from '../../server/src/investigate/answer/quote';
import { NOT_FETCHED_YET } from '../../server/src/prow/plan';
import { fileWith, open, SAMPLE } from '../support/open';

const textOf = (page) => page.map((line) => line.map(({ text }) => text).join(''));
const flat = (page) => textOf(page).join(' ').replace(/\s+/g, ' ');

describe('the answer', () => {
  let run, pod, kubelet;
  before(async () => {
    run = await open(SAMPLE);
    pod = { file: fileWith(run, 'Pod/capa'), line: 55 };
    kubelet = { file: fileWith(run, 'xmgc2/kubelet.log'), line: 12 };
  });

  const suspect = (more = {}) => ({
    ...kubelet,
    ...{ title: 'The disk is full', text: 'write /a: no space left on device', words: 'no space left' },
    ...{ confidence: 'likely', next: 'Free some space.', reasons: ['It lasted'], chain: [], alsoIn: [] },
    ...more,
  });
  const diagnosis = (name, more = {}, ofFailure = {}) => {
    const [real] = outcomeOf(run).failures;
    const failure = { ...real, test: { ...real.test, name }, message: `${name} went wrong`, ...ofFailure };
    return { failure, suspects: [], stuck: [], facts: [], missing: [], ...more };
  };
  const kind = (name, size, more = {}, ofFailure = {}) =>
    Array.from({ length: size }, (_, index) => diagnosis(`${name} ${index}`, more, ofFailure));
  const whyWith = (groups, more = {}) => ({
    ...{ verdict: 'failed', notes: [], flakes: [], groups, diagnoses: groups.flat() },
    ...more,
  });
  const orderOf = (...groups) => answerOf(run, whyWith(groups)).kinds.map(({ failures }) => failures[0].name);

  it('lists the odd ones out first, and what does not block last', () => {
    const idle = kind('idle', 1, {}, { isBlocking: false });
    assert.deepEqual(orderOf(idle, kind('crowd', 50), kind('odd', 1), kind('pair', 2)), [
      'odd 0',
      'pair 0',
      'crowd 0',
      'idle 0',
    ]);
  });

  it('keeps the most telling kind first where none is odd', () => {
    assert.deepEqual(orderOf(kind('pair', 2), kind('lone', 1)), ['pair 0', 'lone 0']);
    const lone = Array.from({ length: 30 }, (_, index) => kind(`lone${index}`, 1));
    assert.equal(orderOf(kind('crowd', 25), ...lone)[0], 'crowd 0');
  });

  it('sums up a mass failure, with a line for each kind and flakes as a count', () => {
    const why = whyWith(
      [
        kind('crowd', 52, { suspects: [suspect()], looksLike: 'infrastructure' }),
        kind('odd', 1, { suspects: [suspect({ confidence: 'possible' })] }),
        kind('idle', 2, {}, { isBlocking: false }),
      ],
      { flakes: kind('flaky', 12).map(({ failure }) => failure) },
    );
    const lines = textOf(briefAnswer(run, why, 110));
    assert.match(lines[0], /: 55 failed, of 3 kinds; 12 flakes$/);
    assert.deepEqual(
      lines.filter((line) => line.includes('× ')),
      [
        '1. 1× Not sure: odd 0 went wrong',
        '2. 52× Likely (looks like infrastructure): The disk is full',
        '3. 2× Not sure (not blocking): idle 0 went wrong',
      ],
    );
    assert.doesNotMatch(lines.join('\n'), /flaky|crowd 51/);
    assert.match(flat(fullAnswer(run, why, 110)), /crowd 51.*flaky 11/);
  });

  it('says plainly that it is not sure, and lists what is stuck', () => {
    const stuck = [{ ...pod, kind: 'Pod', name: 'web-0', reason: 'Unschedulable' }];
    const said = (suspects) => flat(briefAnswer(run, whyWith([kind('a', 1, { suspects, stuck })]), 110));
    assert.match(said([]), /Not sure of the cause\. Nothing .* What is stuck - Pod web-0: Unschedulable artifacts/);
    assert.match(said([suspect({ confidence: 'possible' })]), /Not sure .* best lead: The disk is full .* is stuck/);
    assert.doesNotMatch(said([suspect()]), /Not sure/);
  });

  it('leaves the failure out of its own chain, and an object’s name to the label', () => {
    const [{ file, line }] = outcomeOf(run).failures;
    const [start, end] = [
      { file, line, text: 'It timed out' },
      { ...kubelet, text: 'Image registry.example.com/staging/web:v1 is missing' },
    ];
    const between = { ...pod, text: 'Pod capa-system/capa-controller-manager-c94fb6c58c-8cld5 has Ready=False' };
    const chainOf = (...chain) =>
      accountOf(run, whyWith([kind('a', 1, { suspects: [suspect({ chain })] })]), 0).chain.map(
        ({ source, gist }) => `${source.label}: ${gist}`,
      );
    assert.deepEqual(chainOf(start, between, end), [
      'Pod capa-controller-manager-c94fb6c58c-8cld5: Ready=False',
      'kubelet · xmgc2: Image …/web:v1 is missing',
    ]);
    assert.deepEqual(chainOf(start, end), []);
  });

  it('lets a long line speak for itself, and marks a message that is the cause', () => {
    const text = `the widget ${'is very '.repeat(30)}jammed`;
    const long = suspect({ title: 'the widget is … very jammed', text, words: 'jammed' });
    const told = (ofFailure) => accountOf(run, whyWith([kind('a', 1, { suspects: [long] }, ofFailure)]), 0);
    const [other, own] = [told({}), told({ message: text })];
    assert.deepEqual([other.sentence, other.cause.quote.words], ['This line of kubelet · xmgc2', 'jammed']);
    assert.deepEqual(
      [own.sentence, own.cause.quote, own.markedMessage.words],
      ['What the failure itself says', undefined, 'jammed'],
    );
  });

  it('narrows to the tests that a text names', () => {
    const { groups, diagnoses } = narrowedTo(whyWith([kind('Web', 3), kind('db', 2)]), 'web 1');
    assert.deepEqual([groups, diagnoses.map(({ failure }) => failure.test.name)], [[diagnoses], ['Web 1']]);
  });

  it('keeps to its lines whatever the failures hold, with a lone cause in the first ten', () => {
    const upTo = (max) => fc.integer({ min: 0, max });
    const prose = (length) => 'some words and a-long/name_0123456789 '.repeat(60).slice(0, length + 1);
    const shape = fc.record({ length: upTo(2000), items: upTo(12), size: upTo(5), isSure: fc.boolean() });
    const kindOf = ({ length, items, size, isSure }, index) => {
      const text = prose(length);
      const some = (item) => Array.from({ length: items }, () => item);
      const said = { ...pod, text, kind: 'Pod', name: 'a', reason: text };
      const confidence = isSure ? 'likely' : 'possible';
      const suspects = some(suspect({ title: text, text: `x ${text}`, next: text, chain: some(said), confidence }));
      const more = { suspects, stuck: some(said), facts: some(said), missing: some(text) };
      return kind(`${index} ${text}`, size + 1, more, { message: text, lastStep: said });
    };
    const kinds = fc.oneof(...[1, 4, 90].map((maxLength) => fc.array(shape, { minLength: 1, maxLength, size: 'max' })));
    const property = fc.property(kinds, upTo(6), fc.integer({ min: 60, max: 110 }), (shapes, notes, width) => {
      const why = whyWith(shapes.map(kindOf), { notes: Array(notes).fill(prose(300)) });
      const lines = textOf(briefAnswer(run, why, width));
      assert.ok(lines.length <= (shapes.length === 1 ? 40 : 80), lines.join('\n'));
      if (shapes.length === 1) assert.match(lines.slice(0, 8).join('\n'), /^(Likely cause|Not sure)/m);
    });
    fc.assert(property, { seed: 14, numRuns: 60 });
  });

  it('is partial while a fetch has files to bring, but not for those that it left out', async () => {
    const partialWith = async (reason) => {
      const record = { format: 1, unfetched: [{ file: 'a.log', size: 1, reason }] };
      const fetched = await open({ 'build-log.txt': 'PASS\n', '.prowlog/run.json': JSON.stringify(record) });
      return answerOf(fetched, whyWith([])).partial;
    };
    assert.equal(await partialWith(NOT_FETCHED_YET), 'Partial answer: 1 file not fetched yet.');
    assert.equal(await partialWith('too large'), undefined);
  });
});

describe('a quote', () => {
  it('loses the end of a digest first, and then whole words from its middle', () => {
    const text = `the binary does not exist in image a@sha256:${'0f'.repeat(32)}`;
    assert.equal(abridged(text, 60), 'the binary does not exist in image a@sha256:0f0f0f0f0f0f…');
    assert.equal(
      abridged('failed to read the file: no such file or directory', 36),
      'failed to read the … or directory',
    );
    const property = fc.property(fc.lorem({ maxCount: 60 }), fc.integer({ min: 20, max: 200 }), (prose, longest) => {
      assert.ok(abridged(prose, longest).length <= longest);
    });
    fc.assert(property, { seed: 14 });
  });

  it('is cut to its length around its telling words', () => {
    const text = fc.stringMatching(/^[a-z]{0,300}$/, { size: 'max' });
    const property = fc.property(text, text, fc.integer({ min: 20, max: 400 }), (head, tail, longest) => {
      const { before, words, after } = shortened(quoteOf(`${head}NO SPACE${tail}`, 'NO SPACE'), longest);
      assert.equal(words, 'NO SPACE');
      assert.equal((before + words + after).length, Math.min(longest, head.length + tail.length + 8));
      assert.ok(head.endsWith(before.replace('…', '')) && tail.startsWith(after.replace('…', '')));
    });
    fc.assert(property, { seed: 14 });
  });
});
