import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { INITIAL, type IGrammar } from 'vscode-textmate';
import { grammar as source } from '../../scripts/grammar/grammar';
import { scope } from '../../scripts/grammar/rules';
import { cases } from './cases';
import { grammarFile, loadGrammar } from './engine';

const marker = /«(\w+)\|(.*?)»/g;
const unmarked = (marked) => marked.replace(marker, '$2');
const kinds = new Map(Object.entries(scope).map(([kind, names]) => [names.split(' ')[0], kind]));
kinds.set(scope.info, 'plain').delete(scope.strong);

describe('the grammar', () => {
  let grammar: IGrammar;
  before(async () => {
    grammar = await loadGrammar();
  });

  /** For each character, the kind of its innermost scope that has a colour. */
  function kindsOf(line) {
    const { tokens } = grammar.tokenizeLine(line, INITIAL);
    return Array.from({ length: line.length }, (_, index) => {
      const { scopes } = tokens.find((token) => index < token.endIndex);
      return kinds.get(scopes.findLast((name) => kinds.has(name))) ?? 'plain';
    });
  }

  function check(marked) {
    const found = kindsOf(unmarked(marked));
    const actual = marked.replace(marker, (_, _kind, text, at) => {
      const start = unmarked(marked.slice(0, at)).length;
      return `«${[...new Set(found.slice(start, start + text.length))].join('+')}|${text}»`;
    });
    assert.equal(actual, marked);
  }

  for (const [format, lines] of Object.entries(cases)) {
    describe(format, () => {
      for (const line of lines) it(JSON.stringify(unmarked(line)), () => check(line));
    });
  }

  const lines = Object.values(cases).flat().map(unmarked);
  const leavesNoState = (line) => assert.equal(grammar.tokenizeLine(line, INITIAL).ruleStack.depth, 1, line);

  it('carries nothing over from a line, wherever it is cut off', () => {
    for (const line of lines) for (let end = 0; end <= line.length; end++) leavesNoState(line.slice(0, end));
  });

  it('carries nothing over from lines that are spliced and garbled', () => {
    const piece = fc.oneof(
      fc.tuple(fc.constantFrom(...lines), fc.nat(60), fc.nat(120)).map(([line, from, to]) => line.slice(from, to)),
      fc.constantFrom(...lines),
      fc.constantFrom('"', '\\', '\x1b', '\x1b[', '\x1b[0m', '\0', '\t', ' ', '│', '😀'),
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 5 }), (pieces) => leavesNoState(pieces.join(''))),
      { seed: 1, numRuns: 3000 },
    );
  });

  it('colours a record the same behind any wrapper', () => {
    const wrappers = ['2024-03-04T09:15:02.0004Z stderr F ', 'Mar 04 09:15:02 n1 kubelet[7]: ', '~09:15:02.000 n1  │ '];
    for (const wrapper of wrappers) {
      for (const line of lines)
        assert.deepEqual(kindsOf(wrapper + line).slice(wrapper.length), kindsOf(line), wrapper + line);
    }
  });

  it('is what `npm run grammar` makes', () => {
    assert.deepEqual(JSON.parse(readFileSync(grammarFile, 'utf8')), source);
  });
});
