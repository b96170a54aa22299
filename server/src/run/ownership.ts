import { looksGenerated } from '../formats/generated-names';
import { namesIn, stemsOf } from '../formats/names';
import { append, remembered } from '../group';
import { perRun } from './run';
import type { RunFile } from './run-file';
import { phaseOfTest, testsOf, type Test } from './tests';

/** Tells which test a line belongs to: the one that printed it, or whose namespace or cluster it names. */
class Ownership {
  private readonly byName = new Map<string, Test | undefined>();
  private readonly ranges = new Map<RunFile, { line: number; endLine: number; test: Test }[]>();
  /** For each line of a file, one more than the index of the range that holds it. */
  private readonly rangeByLine = new Map<RunFile, Int32Array>();
  private readonly byFile = new Map<RunFile, Test[]>();
  private readonly byWord = new Map<string, Test[]>();

  constructor(tests: readonly Test[]) {
    for (const test of tests) {
      // What a suite's set-up or a step of the harness makes, such as a management cluster, serves every test.
      const isShared = test.isStep || phaseOfTest(test) !== 'test';
      // A name that two tests use, such as a node's, belongs to neither.
      for (const name of isShared ? [] : test.names.filter(looksGenerated))
        this.byName.set(name, this.byName.has(name) ? undefined : test);
      for (const { file, spec } of test.prints) {
        for (const { line, endLine } of [spec, ...(spec.repeats ?? [])])
          append(this.ranges, file, { line, endLine, test });
      }
    }
  }

  printerOf(file: RunFile, line: number): Test | undefined {
    const ranges = this.ranges.get(file);
    if (!ranges) return undefined;
    let byLine = this.rangeByLine.get(file);
    if (!byLine) {
      this.rangeByLine.set(file, (byLine = new Int32Array(file.scan.lineCount + 1)));
      // The shortest is filled in last, so that a subtest keeps its lines.
      ranges.sort((a, b) => b.endLine - b.line - (a.endLine - a.line));
      for (const [index, range] of ranges.entries()) byLine.fill(index + 1, range.line, range.endLine + 1);
    }
    return ranges[(byLine[line] ?? 0) - 1]?.test;
  }

  /**
   * The tests that alone use one of these names, or a name that it was generated from, as `web-x7k2p` is from `web`.
   */
  testsNamed(names: readonly string[]): Test[] {
    if (this.byName.size === 0) return [];
    const tests = new Set<Test>();
    for (const name of names) for (const test of remembered(this.byWord, name, this.testsOfWord)) tests.add(test);
    return [...tests];
  }

  private readonly testsOfWord = (word: string) => stemsOf(word).flatMap((stem) => this.byName.get(stem) ?? []);

  /** Empty where nothing ties the line to a test. A log in a test's own cluster is that test's, whatever it names. */
  ownersOf(file: RunFile, { line, names }: { readonly line: number; readonly names: readonly string[] }): Test[] {
    const printer = this.printerOf(file, line);
    if (printer) return [printer];
    let filedUnder = this.byFile.get(file);
    if (!filedUnder) this.byFile.set(file, (filedUnder = this.testsNamed(namesIn(file.name))));
    return [...new Set([...filedUnder, ...this.testsNamed(names)])];
  }
}

export const ownershipOf = perRun((run) => new Ownership(testsOf(run)));
