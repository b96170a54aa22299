// Calls the tools, for `prowlog mcp` and for the editor. It opens their runs, and knows what the user has let it download.
import { resolve } from 'node:path';
import { isUrl, maskSecrets, oneLine, UserError, type Baseline, type Prowlog, type Run } from '../facade';
import { OpenRuns } from './open-runs';
import { pageOf } from './reply';
import type { Host, Needs } from './tool';
import { TOOLS } from './tools/index';

/** What the program that serves the tools provides. */
export interface Setting {
  /** The editor makes a new one when the signatures change. */
  prowlog(): Prowlog;
  /** What a relative path starts from. */
  folder(): string;
  /** A run that is open already, and need not be read again. */
  known?(root: string): Promise<Run> | undefined;
  baselineOf?(run: Run): Baseline | undefined;
}

export interface ToolCall {
  readonly name: string;
  readonly input: unknown;
  readonly signal?: AbortSignal | undefined;
}

export interface ToolResult {
  readonly text: string;
  readonly isError: boolean;
}

export class Toolbox {
  readonly tools = TOOLS;
  private runs: OpenRuns | undefined;
  /** The folders of the URLs that were fetched. */
  private readonly fetched = new Map<string, string>();
  private readonly allowed = new Set<string>();

  constructor(private readonly setting: Setting) {}

  /** What the user must agree to before a call, as a question. Absent if it downloads nothing that was not agreed to. */
  async questionFor(call: ToolCall): Promise<string | undefined> {
    // A call that cannot work is told why when it is made.
    const downloads = await this.downloadsOf(call).catch(() => []);
    return downloads.length > 0
      ? `Let Prowlog download ${downloads.map((each) => oneLine(each, 400)).join(', and ')}?`
      : undefined;
  }

  /** `isConfirmed` tells that the user said yes to the call's question. */
  async call(call: ToolCall, isConfirmed: boolean): Promise<ToolResult> {
    try {
      const downloads = await this.downloadsOf(call);
      if (downloads.length > 0 && !isConfirmed) {
        throw new UserError(
          'This needs a download that the user has not confirmed. They can run `prowlog fetch URL`, and give you the folder.',
        );
      }
      for (const download of downloads) this.allowed.add(download);
      const prepared = prepare(call);
      return { text: await pageOf(await prepared.answer(this.hostFor(call)), prepared.offset), isError: false };
    } catch (error) {
      call.signal?.throwIfAborted();
      return {
        text: oneLine(maskSecrets(error instanceof Error ? error.message : String(error)), 3000),
        isError: true,
      };
    }
  }

  private async downloadsOf(call: ToolCall): Promise<string[]> {
    const { runs = [], earlierRunsOf }: Needs = prepare(call).needs;
    // A run on disk may name any address as its own, so the question shows that address.
    const job =
      earlierRunsOf === undefined || isUrl(earlierRunsOf) ? earlierRunsOf : (await this.open(earlierRunsOf)).job.url;
    const downloads = [
      ...runs.filter((run) => isUrl(run) && !this.fetched.has(run)).map((url) => `the run ${url}`),
      ...(job === undefined ? [] : [`other runs of the job of ${job}`]),
    ];
    return downloads.filter((download) => !this.allowed.has(download));
  }

  private hostFor({ signal }: ToolCall): Host {
    return {
      prowlog: this.setting.prowlog(),
      open: (location) => this.open(location, signal),
      baselineOf: (run) => this.setting.baselineOf?.(run),
      signal,
    };
  }

  private async open(location: string, signal?: AbortSignal): Promise<Run> {
    if (location.trim() === '') throw new UserError('Give a run: a folder, a file, an archive or a Prow URL.');
    const prowlog = this.setting.prowlog();
    const { source } = prowlog.options;
    if (source && isUrl(location) && !this.fetched.has(location)) {
      this.fetched.set(location, await source.fetch(location, 'useful', signal));
    }
    const root = resolve(this.setting.folder(), this.fetched.get(location) ?? location);
    if (this.runs?.prowlog !== prowlog) this.runs = new OpenRuns(prowlog);
    return this.setting.known?.(root) ?? this.runs.open(root);
  }
}

function prepare({ name, input }: ToolCall) {
  const tool = TOOLS.find((each) => each.name === name);
  if (!tool) throw new UserError(`There is no tool called ${name}.`);
  return tool.prepare(input);
}
