// npm run bench [-- NAME…] [--runs N]
import { cpus, loadavg, totalmem, type } from 'node:os';
import { join } from 'node:path';
import { Argument, InvalidArgumentError, program } from 'commander';
import { run } from '../editor/harness/programs';
import { root } from '../editor/harness/session';
import { COMMANDS } from './commands';
import { duration, lnavVersion, peer, type Benchmark, type Row } from './measure';

const BENCHMARKS: Record<string, Benchmark> = {
  ...COMMANDS,
  async grammar() {
    const { benchGrammar } = await import('./grammar');
    const met = await benchGrammar([join(root, 'sample/run'), join(root, 'test/fixtures/recorded')]);
    return [{ what: 'grammar', ours: 'see above', target: 'no slower than built-in; no line over 50 ms', met }];
  },
  async fetch(runs) {
    process.env['RCLONE'] = peer('rclone');
    const { benchmarkFetch, fetchTargets } = await import('./fetch');
    const figures = await benchmarkFetch(runs);
    console.table(figures);
    const ours = duration(figures.wholeRunMs);
    return Object.entries(fetchTargets(figures)).map(([target, met], index) => ({
      what: 'fetch, 300 MB',
      ours: [duration(figures.buildLogMs), ours, ours, `${figures.peakMegabytes} MB`][index],
      target,
      met,
    }));
  },
};
const ONLY_BY_NAME = ['huge'];

function lineOf({ what, ours, against = '', ratio = '', target = '', met }: Row): string {
  return `| ${[what, ours, against, ratio, target, met === undefined ? '' : met ? 'met' : 'MISSED'].join(' | ')} |`;
}

async function main(names: string[], { runs }: { runs: number }): Promise<void> {
  run(process.execPath, ['--import', 'tsx', 'scripts/build.ts']);
  const machine = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()}`;
  const setting = `${machine}, load ${loadavg()[0].toFixed(1)}; Node ${process.version}, ${lnavVersion()}; medians of ${runs}`;
  const rows: Row[] = [];
  for (const name of names.length > 0 ? names : Object.keys(BENCHMARKS).filter((n) => !ONLY_BY_NAME.includes(n))) {
    const added = await BENCHMARKS[name](runs).catch((error) => [
      { what: name, ours: `failed: ${error.message.split('\n')[0]}`, met: false },
    ]);
    console.log(added.map(lineOf).join('\n'));
    rows.push(...added);
  }
  const heading = '| What | Prowlog | Against | Ratio | Target | |\n|---|---|---|---|---|---|';
  console.log(`\n${setting}\n\n${heading}\n${rows.map(lineOf).join('\n')}`);
  if (rows.some(({ met }) => met === false)) process.exitCode = 1;
}

function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 up.');
  return Number(text);
}

void program
  .name('npm run bench --')
  .description('Times Prowlog beside its peers. Inputs are kept in $PROWLOG_BENCH_INPUTS, or else .cache/bench.')
  .addArgument(new Argument('[name...]', `all but ${ONLY_BY_NAME} by default`).choices(Object.keys(BENCHMARKS)))
  .option('--runs <n>', 'how often each is timed', wholeNumber, 3)
  .action(main)
  .parseAsync();
