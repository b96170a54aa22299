import type { CodeLens, Command } from 'vscode-languageserver/node';
import { count, groupBy, inTurns, oneLine, whyOf, type Diagnosis, type Run } from '../../facade';
import type { Context } from '../context';
import { viewAddressOf } from '../views';

const CERTAINTY = { likely: 'Likely cause', possible: 'Possible cause' };

/** Above each failure: the way to its causes. */
export function serveLenses(context: Context): void {
  const { connection, workspace, documents } = context;
  const toCause = (run: Run, { failure, suspects: [suspect] }: Diagnosis): Command[] => {
    if (!suspect || run.pending.files > 0 || (suspect.file === failure.file && suspect.line === failure.line))
      return [];
    // In a lens, `$(name)` is an icon.
    const title = `${CERTAINTY[suspect.confidence]}: ${oneLine(suspect.title, 110).replaceAll('$(', '$\u2060(')}`;
    return [{ title, command: 'prowlog.reveal', arguments: [workspace.link(run, suspect), 'beside'] }];
  };

  connection.onCodeLens(async ({ textDocument: { uri } }) => {
    const kind = viewAddressOf(uri)?.kind ?? 'slice';
    const top = kind === 'slice' ? await workspace.locate({ uri, line: 0 }) : undefined;
    if (!top) return [];
    const { run, file } = top;
    const { report, harness, exit } = run.file(file)?.scan.structure ?? {};
    if (!report && !harness && !exit && !file.endsWith('build-log.txt')) return [];
    const lineCount = documents.get(uri)?.lineCount ?? Infinity;
    const { diagnoses } = await inTurns(whyOf.work(run, context.baselineOf(run)));
    const shown = diagnoses.flatMap((diagnosis, index) => {
      const { failure } = diagnosis;
      const printed = failure.test?.prints.find((print) => print.file.name === file)?.spec.failures[0];
      const line = ((failure.file === file ? failure.firstLine : printed?.line) ?? -Infinity) - top.line;
      return line < 0 || line >= lineCount || (failure.isWholeRun && !failure.at) ? [] : [{ diagnosis, index, line }];
    });
    // A JUnit file may hold all its failures on one line.
    return [...groupBy(shown, ({ line }) => line)].flatMap(([line, [{ diagnosis, index }, ...rest]]): CodeLens[] => {
      const why = (title: string, ...keys: string[]) => ({
        title,
        command: 'prowlog.why',
        arguments: [{ path: [uri, ...keys] }],
      });
      const commands =
        rest.length > 0
          ? [why(`Why did these ${count(rest.length + 1, 'test')} fail?`)]
          : [why('Why did this fail?', `failure ${index}`), ...toCause(run, diagnosis)];
      const start = { line, character: 0 };
      return commands.map((command) => ({ range: { start, end: start }, command }));
    });
  });
  context.whenInitialized(() => {
    if (!context.capabilities.workspace?.codeLens?.refreshSupport) return;
    workspace.on('change', () => {
      if (workspace.active?.current?.pending.files === 0)
        connection.sendRequest('workspace/codeLens/refresh').catch(context.channel.report);
    });
  });
}
