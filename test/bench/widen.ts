// Grows a recorded Cluster API run to the shape of a whole job: many specs, each with a cluster of its own.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fdir } from 'fdir';
import { renamer, testSuffixes } from '../support/scenarios/copy-run';
import { Random } from '../support/scenarios/random';
import { writeFile } from '../support/scenarios/writers/run';

const SPEC_TITLE = 'When testing MachineDeployment';

/** What a shared file holds one of for each spec: Ginkgo's blocks and its summary's lines, JUnit's cases, or a log's records. */
function entriesOf(name: string, text: string): string[] {
  if (name === 'build-log.txt') return text.split(/^(?=-{30}\n| {2}\[FAIL\] |\nRan \d)/m);
  return text.split(name.endsWith('.xml') ? /^(?= *<(?:testcase|\/testsuite)\b)/m : /^(?=\S)/m);
}

/**
 * Writes the run as if each of its specs had run `copies` times in parallel, under other names, UIDs and addresses.
 * A spec's own files are copied. In a shared file, such as a controller's log, the entries that name a spec are.
 */
export function widen(from: string, to: string, copies: number): void {
  const names = new fdir({ pathSeparator: '/' }).withRelativePaths().crawl(from).sync().sort();
  const texts = names.map((name) => readFileSync(join(from, name), 'latin1'));
  const created = texts.flatMap((text) => text.match(/(?<=Creating namespace |cluster with name ")[\w-]+/g) ?? []);
  const namesSpec = new RegExp([SPEC_TITLE, ...new Set(created)].join('|'));
  const suffixes = testSuffixes([], texts);
  const renamers = Array.from({ length: copies }, (_, copy) => {
    const rename = renamer(new Random(copy), suffixes);
    return (text: string) => rename(text).replaceAll(SPEC_TITLE, `$& ${copy}`);
  });
  const repeated = (entry: string) => (namesSpec.test(entry) ? renamers.map((rename) => rename(entry)) : entry);
  const write = (name: string, text: string) => writeFile(join(to, name), Buffer.from(text, 'latin1'));
  names.forEach((name, index) => {
    if (namesSpec.test(name)) for (const rename of renamers) write(rename(name), rename(texts[index]));
    else write(name, entriesOf(name, texts[index]).flatMap(repeated).join(''));
  });
}
