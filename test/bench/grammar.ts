// Times our grammar beside VS Code's built-in one for logs: tsx test/bench/grammar.ts [FILE or FOLDER…]
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fdir } from 'fdir';
import { INITIAL } from 'vscode-textmate';
import { findDesktop, namedBy, provideCodeServer } from '../editor/harness/programs';
import { root } from '../editor/harness/session';
import { loadGrammar } from '../grammar/engine';

/** VS Code does not tokenise lines of this length or more. */
const longestLine = 20_000;
const rounds = 3;

/** The longest lines that VS Code would hand over, made of what makes a pattern work hardest. */
const awkward = [
  'a',
  'a=b ',
  '"',
  '\\"',
  '\x1b[1m ',
  '{"a":',
  'a/',
  'a.',
  '1',
  '09:15:02 ',
  'a.go:1 ',
  'S',
  'err="\\\\',
].flatMap((unit) =>
  ['', '{"ts":1,', 'STEP: ', 'E0304 09:15:02.000417 1 a.go:1] '].map((start) => start.padEnd(longestLine - 1, unit)),
);

function builtInGrammar() {
  const editor = namedBy('PROWLOG_VSCODE') ?? namedBy('PROWLOG_CODE_SERVER') ?? findDesktop() ?? provideCodeServer();
  const [file] = new fdir()
    .withFullPaths()
    .exclude((name) => name === 'node_modules')
    .withMaxDepth(8)
    .filter((path) => path.endsWith('log.tmLanguage.json'))
    .crawl(dirname(dirname(realpathSync(editor))))
    .sync();
  if (!file) throw new Error(`Found no built-in log grammar beside ${editor}.`);
  return file;
}

function readLines(path) {
  const files = statSync(path).isDirectory()
    ? readdirSync(path, { recursive: true, encoding: 'utf8' })
        .filter((name) => /\.(log|txt)$/.test(name))
        .map((name) => join(path, name))
    : [path];
  return files.flatMap((file) => readFileSync(file, 'utf8').split(/\r\n?|\n/)).filter((l) => l.length < longestLine);
}

/** Each line's best time of several, which leaves out compiling the patterns and other programs' turns. */
function time(grammars, lines) {
  const best = grammars.map(() => lines.map(() => Infinity));
  for (let round = 0; round < rounds; round++) {
    grammars.forEach((grammar, which) =>
      lines.forEach((line, index) => {
        const start = performance.now();
        grammar.tokenizeLine2(line, INITIAL);
        best[which][index] = Math.min(best[which][index], performance.now() - start);
      }),
    );
  }
  return best.map((times) => ({
    total: times.reduce((a, b) => a + b, 0),
    worst: times.reduce((a, b) => Math.max(a, b), 0),
  }));
}

export async function benchGrammar(paths: string[]) {
  const grammars = [await loadGrammar(), await loadGrammar(builtInGrammar())];
  const round = (value) => Number(value.toFixed(2));
  const rows = paths.map((path) => {
    const lines = readLines(path);
    const [ours, builtIn] = time(grammars, lines);
    return {
      input: path.slice(-40),
      lines: lines.length,
      'ours, ms': Math.round(ours.total),
      'built-in, ms': Math.round(builtIn.total),
      ratio: round(ours.total / builtIn.total),
      'worst line, ms': round(ours.worst),
    };
  });
  console.table(rows);
  const [{ worst }] = time(grammars.slice(0, 1), awkward);
  console.log(`Worst of ${awkward.length} constructed lines of ${longestLine - 1} characters: ${round(worst)} ms`);
  return worst <= 50 && rows.every((row) => row.ratio <= 1 && row['worst line, ms'] <= 50);
}

if (require.main === module) {
  const paths = process.argv.slice(2);
  void benchGrammar(paths.length > 0 ? paths : [join(root, 'test/fixtures/pivot/run')]).then((met) => {
    if (!met) process.exitCode = 1;
  });
}
