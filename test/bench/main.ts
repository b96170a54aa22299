// npm run bench [-- NAME…] [--runs N]
import { readFileSync } from 'node:fs';
import { cpus, loadavg, totalmem, type } from 'node:os';
import { join } from 'node:path';
import { Argument, InvalidArgumentError, program } from 'commander';
import { run } from '../editor/harness/programs';
import { root } from '../editor/harness/session';
import { COMMANDS } from './commands';
import { features } from './features';
import { input, INPUTS } from './inputs';
import { duration, lnavVersion, peer, within, type Benchmark, type Row, type Usage } from './measure';
import { opening } from './opening';
import { following, latencies } from './protocol';

const BENCHMARKS: Record<string, Benchmark> = {
  ...COMMANDS,
  opening: opening('wide run of 20 copies', 'wide20'),
  crowded: opening('20,000 files with 60 failures', 'crowded'),
  latency: latencies('1 GB', 'large'),
  'latency-wide': latencies('wide run of 20 copies', 'wide20'),
  'features-small': features('one failed spec', 'wide1', 'passing1'),
  'features-wide': features('wide run of 20 copies', 'wide20', 'passing20'),
  follow: following,
  async editor() {
    const [log, report] = [join(input('longLog'), 'kubelet.log'), join(INPUTS, 'host-delay.json')];
    const suite = ['--import', 'tsx', 'test/editor/harness/main.ts', join(__dirname, 'host-delay.ts')];
    run(process.execPath, suite, { PROWLOG_BENCH_LOG: log, PROWLOG_BENCH_REPORT: report });
    const longest: Record<string, Usage> = JSON.parse(readFileSync(report, 'utf8'));
    return Object.entries(longest).map(([step, { ms, cpuMs }]) => ({
      ...within(`extension host blocked, 500 MB log: ${step}`, ms, 50),
      against: `CPU ${duration(cpuMs)}`,
    }));
  },
  async patterns(runs) {
    const { benchmarkPatterns, PATTERNS_TARGET_MS } = await import('./patterns');
    return [within('patterns, 50 runs', (await benchmarkPatterns(runs)).fiftyRunsMs, PATTERNS_TARGET_MS)];
  },
  async history(runs) {
    const { benchmarkHistory, HISTORY_TARGET_MS } = await import('./history');
    return [within('history, 50 runs', (await benchmarkHistory(runs)).fiftyRunsMs, HISTORY_TARGET_MS)];
  },
  async grammar() {
    const { benchGrammar } = await import('./grammar');
    const met = await benchGrammar([join(root, 'test/fixtures/pivot/run'), join(root, 'test/fixtures/recorded')]);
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
