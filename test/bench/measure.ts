import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { namedBy, onPath, provide } from '../editor/harness/programs';

/** A line of the report. `met` is absent where there is no target, or no peer to judge it by. */
export interface Row {
  what: string;
  ours: string;
  against?: string;
  ratio?: string;
  target?: string;
  met?: boolean;
}

export type Benchmark = (runs: number) => Promise<Row[]>;

export interface Usage {
  ms: number;
  /** These two are NaN without GNU time. */
  cpuMs: number;
  megabytes: number;
}

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? NaN;
export const median = (values: number[]) => percentile(values, 0.5);

export const duration = (ms: number) =>
  ms < 1000 ? `${ms.toFixed(ms < 10 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(2)} s`;
export const inWords = ({ ms, cpuMs, megabytes }: Usage) =>
  Number.isNaN(megabytes) ? duration(ms) : `${duration(ms)} (CPU ${duration(cpuMs)}, ${megabytes.toFixed(0)} MB)`;

export const within = (what: string, ms: number, limit: number): Row => ({
  what,
  ours: duration(ms),
  target: `≤ ${duration(limit)}`,
  met: ms <= limit,
});

export async function timed(act: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await act();
  return performance.now() - began;
}

const gnuTime = [onPath('gtime'), onPath('time')].find((path) => path && spawnSync(path, ['--version']).status === 0);

/** Runs a program to its end in a new home folder, so that it finds nothing cached. */
function usageOf(command: string[]): Usage {
  const home = mkdtempSync(join(tmpdir(), 'prowlog-bench-'));
  const report = join(home, 'usage');
  const [program, ...args] = gnuTime ? [gnuTime, '-f', '%M %U %S', '-o', report, ...command] : command;
  const env = { ...process.env, HOME: home, TMPDIR: home, XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home };
  try {
    const began = performance.now();
    const { status, stderr } = spawnSync(program, args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
    const ms = performance.now() - began;
    if (status !== 0) throw new Error(`${command.join(' ')} failed: ${String(stderr).slice(0, 500)}`);
    const [kibibytes, user, system] = gnuTime ? readFileSync(report, 'utf8').split(' ').map(Number) : [NaN, NaN, NaN];
    return { ms, cpuMs: (user + system) * 1000, megabytes: (kibibytes * 1024) / 1e6 };
  } finally {
    rmSync(home, { recursive: true });
  }
}

/** The medians of each command. They take turns, so that a busy spell falls on all alike. */
export function sideBySide(runs: number, ...commands: string[][]): Usage[] {
  const rounds = Array.from({ length: runs }, () => commands.map(usageOf));
  return commands.map((_, which) => {
    const of = (key: keyof Usage) => median(rounds.map((round) => round[which][key]));
    return { ms: of('ms'), cpuMs: of('cpuMs'), megabytes: of('megabytes') };
  });
}

const PEER_VERSIONS = { lnav: '0.13', rclone: '1.73' };

export function peer(name: keyof typeof PEER_VERSIONS): string {
  const variable = name.toUpperCase();
  const found = namedBy(variable) ?? provide(name, PEER_VERSIONS[name]);
  if (!found)
    throw new Error(`Put ${name} ${PEER_VERSIONS[name]} on PATH, name it in ${variable}, or install micromamba.`);
  return found;
}

export const lnavLoading = (folder: string) => [peer('lnav'), '-n', '-q', '-r', '-c', ':goto 0', folder];

/** conda-forge's lnav reports a commit in place of its version, so the package's record is asked first. */
export function lnavVersion(): string {
  const records = join(dirname(realpathSync(peer('lnav'))), '../conda-meta');
  const record = existsSync(records) ? readdirSync(records).find((name) => name.startsWith('lnav-')) : undefined;
  return record?.split('-', 2).join(' ') ?? String(spawnSync(peer('lnav'), ['-V']).stdout).trim();
}
