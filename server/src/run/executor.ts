import { availableParallelism } from 'node:os';
import type { Pool } from 'workerpool';
import type { Rule, Signature } from '../signatures/signature';
import { createTasks, type Tasks } from './tasks';

const MOST_LANES = 8;
// Above what a scan keeps alive, and low enough that garbage does not pile up in every worker.
const YOUNG_HEAP_MB = 8;

export interface WorkerData {
  readonly rules: readonly Rule[];
  readonly givesWay: boolean;
}

export interface ExecutorOptions {
  /** The bundled `worker.ts`. Without it, tasks run on the calling thread. */
  readonly workerFile?: string | undefined;
  /** This many bytes are read on the calling thread before workers start: for a small run they only add delay. */
  readonly inlineBytes?: number | undefined;
  /** Workers give way to the calling thread, which has an editor to answer. */
  readonly isInteractive?: boolean;
  /** Scans also count the messages that a comparison needs, which saves reading each log again. */
  readonly willCompare?: boolean;
}

/** Runs tasks on worker threads. A worker that dies fails its own task and is replaced. */
export class Executor {
  /** How many long tasks to keep going at once. One more worker stands by for what the user is waiting on. */
  readonly lanes = Math.min(MOST_LANES, availableParallelism());
  private readonly inline: Tasks;
  private inlineBytesLeft: number;
  private pool: Promise<Pool> | undefined;
  private isDisposed = false;

  constructor(
    private readonly signatures: readonly Signature[],
    readonly options: ExecutorOptions,
  ) {
    this.inline = createTasks(signatures);
    this.inlineBytesLeft = options.inlineBytes ?? 0;
  }

  /** Says how much reading is about to be asked for, so that a large job goes to workers from its start. */
  expect(bytes: number): void {
    this.inlineBytesLeft -= bytes;
  }

  async run<Name extends keyof Tasks>(
    name: Name,
    ...input: Parameters<Tasks[Name]>
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    type Output = Awaited<ReturnType<Tasks[Name]>>;
    const { workerFile } = this.options;
    // A pool that is given a task after its end starts new workers.
    if (this.isDisposed) throw new Error('Reading has been stopped.');
    if (workerFile === undefined || this.inlineBytesLeft > 0) {
      return (await Reflect.apply(this.inline[name], undefined, input)) as Output;
    }
    const pool = await (this.pool ??= this.startPool(workerFile));
    return (await pool.exec(name, input)) as Output;
  }

  private async startPool(workerFile: string): Promise<Pool> {
    const { pool } = await import('workerpool');
    return pool(workerFile, {
      workerType: 'thread',
      maxWorkers: this.lanes + 1,
      workerThreadOpts: {
        workerData: {
          rules: this.signatures.map(ruleOf),
          givesWay: this.options.isInteractive === true,
        } satisfies WorkerData,
        resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
      },
    });
  }

  /** Ends the workers and their tasks, which frees their memory. A later task starts new ones. */
  async rest(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await (await pool)?.terminate(true);
  }

  async dispose(): Promise<void> {
    this.isDisposed = true;
    await this.rest();
  }
}

function ruleOf({ id, role, patterns, ignoreCase, unless, files, subject, broad, over, custom }: Signature): Rule {
  return { id, role, patterns, ignoreCase, unless, files, subject, broad, over, custom };
}
