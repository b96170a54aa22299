import { existsSync } from 'node:fs';
import { InvalidArgumentError, type Command } from 'commander';
import { workerFile } from '../bundle';
import { offsetOf, Prowlog, UserError, type ProwlogOptions, type Run } from '../facade';
import { warn } from './output';
import { dieOnSignals } from './signals';
import { addSignatureOptions, signaturesFor, type SignatureOptions } from './signatures';
import { bucketSource } from './source';

export type CommonOptions = SignatureOptions & {
  readonly json?: boolean;
  readonly zone?: string;
  readonly skew?: Record<string, number>;
};

/** About what one thread reads in the time that workers take to start and warm up. */
const INLINE_BYTES = 24_000_000;

/** A command that reads runs, with the options that all such commands share. */
export function runCommand(program: Command, usage: string, description: string): Command {
  const command = program
    .command(usage)
    .description(description)
    .option('--json', 'print one JSON value')
    .option('--zone <zone>', 'the zone of times written without one, such as +02:00 or Europe/Berlin', parseZone)
    .option('--skew <glob=seconds>', 'add seconds to the times of the matching files (can be repeated)', parseSkew);
  return addSignatureOptions(command);
}

function parseZone(zone: string): string {
  try {
    offsetOf(zone, Date.now());
    return zone;
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

function parseSkew(written: string, others: Record<string, number> = {}): Record<string, number> {
  const [, glob, seconds] = /^(.+)=([+-]?\d+(?:\.\d+)?)$/.exec(written) ?? [];
  if (glob === undefined) throw new InvalidArgumentError('Write it as kubelet.log=-2.5.');
  return { ...others, [glob]: Number(seconds) };
}

function standardInput(): AsyncIterable<Uint8Array> {
  if (process.stdin.isTTY)
    warn(`Paste the log, and end it with ${process.platform === 'win32' ? 'Ctrl-Z' : 'Ctrl-D'}.`);
  return process.stdin;
}

export async function withProwlog(
  options: CommonOptions & Pick<ProwlogOptions, 'willCompare'>,
  use: (prowlog: Prowlog) => Promise<void>,
): Promise<void> {
  const prowlog: Prowlog = new Prowlog({
    signatures: await signaturesFor(options),
    clock: { zone: options.zone, skew: options.skew },
    source: bucketSource(() => prowlog),
    standardInput,
    workerFile: workerFile(),
    inlineBytes: INLINE_BYTES,
    willCompare: options.willCompare === true,
  });
  process.on('exit', () => prowlog.engine.removeScratch());
  try {
    await use(prowlog);
  } finally {
    await prowlog.dispose();
  }
}

export async function openRun(prowlog: Prowlog, location: string): Promise<Run> {
  const run = await prowlog.open(location, 'useful');
  if (prowlog.clock?.skew) refuseIdleSkew([run.clock.idleSkews]);
  return run;
}

/** Takes, for each run, the globs that match none of its files. One that matches in no run is a typing mistake. */
export function refuseIdleSkew(idleByRun: readonly (readonly string[])[]): void {
  const idle = idleByRun[0]?.find((glob) => idleByRun.every((globs) => globs.includes(glob)));
  const runs = idleByRun.length > 1 ? 'runs' : 'run';
  if (idle !== undefined) throw new UserError(`--skew: no file of the ${runs} matches ${idle}`);
}

export function withRun(
  location: string,
  options: CommonOptions,
  use: (run: Run) => Promise<void> | void,
): Promise<void> {
  return withProwlog(options, async (prowlog) => {
    const run = await openRun(prowlog, location);
    // Few answers need the workers again, and each holds tens of megabytes.
    await prowlog.engine.executor.rest();
    if (!existsSync(prowlog.engine.scratch)) dieOnSignals();
    await use(run);
    for (const name of prowlog.lostFilesOf(run))
      warn(`${name} was replaced or removed meanwhile, so the answer may lack its records.`);
  });
}
