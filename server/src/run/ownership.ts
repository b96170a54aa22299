import { looksGenerated, namesIn, stemsOf } from '../formats/names';
import { append } from '../group';
import { perRun } from './run';
import type { RunFile } from './run-file';
import type { Hit } from './scan/hits';
import { testsOf, type Test } from './tests';

/** Tells which test a line belongs to: the one that printed it, or whose namespace or cluster it names. */
class Ownership {
  private readonly byName = new Map<string, Test | undefined>();
  private readonly byFile = new Map<RunFile, { line: number; endLine: number; test: Test }[]>();

  constructor(tests: readonly Test[]) {
    for (const test of tests) {
      // A name that two tests use, such as a node's, belongs to neither.
      for (const name of test.names.filter(looksGenerated))
        this.byName.set(name, this.byName.has(name) ? undefined : test);
      for (const { file, spec } of test.prints) {
        for (const { line, endLine } of [spec, ...(spec.repeats ?? [])])
          append(this.byFile, file, { line, endLine, test });
      }
    }
  }

  printerOf(file: RunFile, line: number): Test | undefined {
    return this.byFile.get(file)?.findLast((range) => range.line <= line && line <= range.endLine)?.test;
  }

  /** The tests whose own names are among these, or are the stems of these. */
  testsNamed(names: readonly string[]): Test[] {
    if (this.byName.size === 0) return [];
    return [...new Set(names.flatMap(stemsOf).flatMap((stem) => this.byName.get(stem) ?? []))];
  }

  /** Empty where nothing ties the hit to a test. A log in a test's own cluster is that test's, whatever it names. */
  ownersOf(file: RunFile, hit: Pick<Hit, 'line' | 'names'>): Test[] {
    const printer = this.printerOf(file, hit.line);
    return printer ? [printer] : this.testsNamed([...namesIn(file.name), ...hit.names]);
  }
}

export const ownershipOf = perRun((run) => new Ownership(testsOf(run)));
