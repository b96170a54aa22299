import { artifactUrlOf, failedClusterGlobs, UserError } from '../../facade';
import type { Feature } from '../context';

/** The server's part in a fetch, which the client carries out. */
export const serveFetch: Feature = (context) => {
  const { channel, workspace } = context;
  channel.handle('prowlog/wanted', async (params) => {
    const followed = workspace.require(params);
    const early = failedClusterGlobs(await followed.withFile('build-log.txt'));
    return early.length > 0 ? early : failedClusterGlobs(await followed.complete());
  });
  channel.handle('prowlog/landed', ({ uri }) => {
    void workspace.all.find((run) => run.uri === uri)?.refresh();
    return null;
  });
  channel.handle('prowlog/place', async ({ uri, file, line }) => {
    const followed = workspace.require({ uri });
    // It has only just landed.
    await (await followed.start()).refresh();
    const run = await followed.withFile(file);
    const lineCount = run.file(file)?.scan.lineCount;
    return lineCount === undefined ? null : workspace.link(run, { file, line: Math.max(1, Math.min(line, lineCount)) });
  });
  channel.handle('prowlog/artifactLink', async ({ uri, line, endLine }) => {
    const [from, to] = [await workspace.locate({ uri, line }), await workspace.locate({ uri, line: endLine })];
    if (!from) throw new UserError('This line is not part of a run.');
    const lines = { line: from.line, endLine: to?.file === from.file && to.line > from.line ? to.line : undefined };
    const url = artifactUrlOf(from.run, from.file, lines);
    if (url) return url;
    throw new UserError(
      'This run was not fetched, and no prowjob.json gives its address. Fetch it by its URL for links.',
    );
  });
  return {};
};
