import type { CodeLens } from 'vscode-languageserver/node';
import { oneLine, whyOf } from '../../facade';
import type { Context } from '../context';
import { viewAddressOf } from '../views';

/** Above each failure: the way to its causes. */
export function serveLenses(context: Context): void {
  const { connection, workspace, documents } = context;
  connection.onCodeLens(async ({ textDocument: { uri } }) => {
    const kind = viewAddressOf(uri)?.kind ?? 'slice';
    const top = kind === 'slice' ? await workspace.locate({ uri, line: 0 }) : undefined;
    if (!top) return [];
    const { run, file } = top;
    if (!run.file(file)?.scan.structure.report && !file.endsWith('build-log.txt')) return [];
    const lineCount = documents.get(uri)?.lineCount ?? Infinity;
    return whyOf(run, context.baselineOf(run)).diagnoses.flatMap(
      ({ failure, suspects: [suspect] }, index): CodeLens[] => {
        const printed = failure.test?.prints.find((print) => print.file.name === file)?.spec.failures[0];
        const line = ((failure.file === file ? failure.firstLine : printed?.line) ?? -Infinity) - top.line;
        if (line < 0 || line >= lineCount || (failure.isWholeRun && !failure.at)) return [];
        const range = { start: { line, character: 0 }, end: { line, character: 0 } };
        const why = {
          range,
          command: {
            title: 'Why did this fail?',
            command: 'prowlog.why',
            arguments: [{ path: [uri, `failure ${index}`] }],
          },
        };
        if (!suspect || run.pending.files > 0 || (suspect.file === failure.file && suspect.line === failure.line))
          return [why];
        // In a lens, `$(name)` is an icon.
        const title = `First suspect: ${oneLine(suspect.title, 110).replaceAll('$(', '$\u2060(')}`;
        return [
          why,
          { range, command: { title, command: 'prowlog.reveal', arguments: [workspace.link(run, suspect), 'beside'] } },
        ];
      },
    );
  });
  context.whenInitialized(() => {
    if (!context.capabilities.workspace?.codeLens?.refreshSupport) return;
    workspace.on('change', () => {
      if (workspace.active?.current?.pending.files === 0)
        connection.sendRequest('workspace/codeLens/refresh').catch(context.channel.report);
    });
  });
}
