// ginkgo-log.txt holds the build log's lines with a time put before each, so the two copies differ in time.
import { posix } from 'node:path';
import type { LogReader, LogRecord } from '../../run/log-reader';
import { perRunInTurns } from '../../run/run';
import { append } from '../../group';
import type { Work } from '../../turns';

/** Lines of `file` that are left out as long as `shownIn` is part of the timeline. */
interface Echo {
  readonly file: string;
  readonly shownIn: string;
  readonly lines: ReadonlySet<number>;
}

export const echoesOf = perRunInTurns(function* (run) {
  const echoes: Echo[] = [];
  for (const ginkgo of run.logs.filter(({ file }) => posix.basename(file.name) === 'ginkgo-log.txt')) {
    const folders = [posix.dirname(ginkgo.file.name), posix.join(ginkgo.file.name, '../..'), '.'];
    const build = folders.map((folder) => run.readerOf(posix.join(folder, 'build-log.txt'))).find(Boolean);
    if (build?.span) echoes.push(...(yield* echoesBetween(build, ginkgo)));
  }
  return echoes;
});

const STEP_TIME = / (?:@ )?\d\d\/\d\d\/\d\d [\d:.]+$/;
const wordsOf = ({ text }: LogRecord) => text.trim().replace(STEP_TIME, '').replace(/\s+/g, ' ');
const hasOwnTime = ({ instant }: LogRecord) => instant !== undefined && instant.of === undefined;

/** Of each pair the one with a time of its own stays, and the build log's if that does not decide it. */
function* echoesBetween(build: LogReader, ginkgo: LogReader): Work<Echo[]> {
  const unpaired = new Map<string, { line: number; isTimed: boolean }[]>();
  for (const record of ginkgo.records()) {
    append(unpaired, wordsOf(record), { line: record.line, isTimed: hasOwnTime(record) });
    yield;
  }
  for (const twins of unpaired.values()) twins.reverse();
  const [inBuild, inGinkgo] = [new Set<number>(), new Set<number>()];
  for (const record of build.records()) {
    const twin = unpaired.get(wordsOf(record))?.pop();
    if (twin?.isTimed && !hasOwnTime(record)) inBuild.add(record.line);
    else if (twin) inGinkgo.add(twin.line);
    yield;
  }
  return [
    { file: build.file.name, shownIn: ginkgo.file.name, lines: inBuild },
    { file: ginkgo.file.name, shownIn: build.file.name, lines: inGinkgo },
  ];
}
