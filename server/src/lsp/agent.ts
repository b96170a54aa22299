// The tools for the editor's agent. They share the runs that the editor has read.
import type { Toolbox } from '../agent/toolbox';
import type { ToolParams } from '../protocol';
import type { Feature } from './context';

export const serveAgent: Feature = (context) => {
  const { channel, workspace } = context;
  let loading: Promise<Toolbox> | undefined;
  const toolbox = () =>
    (loading ??= import('../agent/toolbox').then(
      ({ Toolbox }) =>
        new Toolbox({
          prowlog: () => workspace.prowlog,
          folder: () => context.folders[0] ?? process.cwd(),
          known: (root) => workspace.all.find((run) => run.root === root)?.complete(),
          baselineOf: (run) => context.baselineOf(run),
        }),
    ));
  const callOf = ({ name, input }: ToolParams, signal: AbortSignal) => ({
    name,
    input: { ...input, run: (input as { run?: unknown }).run ?? workspace.active?.root ?? '' },
    signal,
  });
  channel.handle(
    'prowlog/toolQuestion',
    async (params, signal) => (await (await toolbox()).questionFor(callOf(params, signal))) ?? null,
  );
  channel.handle('prowlog/tool', async (params, signal) =>
    (await toolbox()).call(callOf(params, signal), params.isConfirmed),
  );
  return {};
};
