import { setImmediate as nextTurn } from 'node:timers/promises';
import { DiagnosticSeverity, type Diagnostic, type Range } from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import {
  append,
  findingsOf,
  groupBy,
  inTurns,
  oneLine,
  outcomeOf,
  remembered,
  tallyOf,
  whyOf,
  type Failure,
  type Finding,
  type Place,
  type Run,
  type Suspect,
  type TextRange,
  type Work,
} from '../facade';
import type { Context, Feature } from './context';
import { linksInSlices } from './slices/overlap';
import { relatedInformationOf } from './why/related';

const SEVERITY = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
};
const WHOLE_LINE = 1000;

export const serveDiagnostics: Feature = (context) => {
  const { connection, workspace, documents } = context;
  const published = new Map<string, string>();
  let isDue = false;
  let publishing = Promise.resolve();
  function* publish(): Work {
    isDue = false;
    const byUri = yield* collect(context);
    for (const uri of published.keys()) if (!byUri.has(uri)) byUri.set(uri, []);
    // File by file, worst first: an editor keeps only so many.
    for (const [uri, diagnostics] of byUri) {
      const digest = JSON.stringify(diagnostics);
      if (published.get(uri) !== digest) void connection.sendDiagnostics({ uri, diagnostics });
      if (diagnostics.length > 0 || documents.get(uri)) published.set(uri, digest);
      else published.delete(uri);
      yield;
    }
  }
  const schedule = () => {
    if (!isDue)
      publishing = publishing
        .then(() => nextTurn())
        .then(() => inTurns(publish()))
        .catch(context.channel.report);
    isDue = true;
  };
  context.whenInitialized(() => {
    workspace.on('change', schedule);
    documents.onDidOpen(schedule);
    documents.onDidClose(schedule);
    schedule();
  });
  return {};
};

/** Editors encode a URI in different ways, and only on Linux does its case tell files apart. */
function spellingOf(uri: string): string {
  const spelling = URI.parse(uri).toString();
  return process.platform === 'linux' ? spelling : spelling.toLowerCase();
}

/** The active run's errors and warnings, and everything but noise in open documents. */
function* collect(context: Context): Work<Map<string, Diagnostic[]>> {
  const { workspace, documents } = context;
  const byUri = new Map<string, Diagnostic[]>();
  const open = new Map(documents.all().map(({ uri }) => [spellingOf(uri), uri]));
  for (const followed of workspace.all) {
    const run = followed.current;
    const ownDocuments = [...open.values()].filter((uri) => workspace.knownOwnerOf(uri) === followed);
    if (!run || (followed !== workspace.active && ownDocuments.length === 0)) continue;
    const inSlices = linksInSlices(run, ownDocuments);
    const asOpened = (file: string) => open.get(spellingOf(workspace.uriOf(run, run.file(file))));
    const opened = new Map<string, string | undefined>();
    if (run.pending.files === 0) yield* whyOf.work(run, context.baselineOf(run));
    const add = (file: string, range: TextRange, isProblem: boolean, make: () => Omit<Diagnostic, 'range'>) => {
      // A large file is sent to its slice, unless the user has opened it all the same.
      const whole = remembered(opened, file, asOpened);
      // Where runs are nested, an open document has the findings of the innermost alone.
      if (whole && !ownDocuments.includes(whole) && workspace.knownOwnerOf(whole)?.current) return;
      const links = inSlices({ file, line: range.line });
      if (whole) links.push({ uri: whole, line: range.line - 1 });
      if (links.length === 0 && isProblem && followed === workspace.active)
        links.push(workspace.link(run, { file, line: range.line }));
      for (const { uri, line } of links) {
        const diagnostic = { ...make(), source: 'prowlog', range: toRange(range, line - range.line) };
        append(byUri, uri, diagnostic);
      }
    };
    const findings = findingsOf(run).filter(({ signature }) => signature.role !== 'noise');
    for (const finding of findings) {
      add(finding.file, finding.range, finding.level !== 'info', () => ofFinding(context, run, finding));
      yield;
    }
    const marked = groupBy(
      findings.filter(({ level }) => level !== 'info'),
      ({ file }) => file,
    );
    const isMarked = (file: string, from: number, to: number) =>
      marked.get(file)?.some(({ line }) => from <= line && line <= to);
    for (const failure of outcomeOf(run).failures.filter((each) => !each.isWholeRun)) {
      if (!isMarked(failure.file, failure.firstLine, failure.endLine))
        add(failure.file, wholeLine(failure), true, () => ofFailure(context, run, failure));
      yield;
    }
    for (const suspect of unknownCausesOf(run)) {
      add(suspect.file, wholeLine(suspect), true, () => ofSuspect(context, run, suspect));
      yield;
    }
    // An empty list tells the editor that the document has been read.
    for (const uri of ownDocuments)
      if (!byUri.has(uri) && !uri.startsWith('prowlog:') && run.file(workspace.nameOf(followed, uri)))
        byUri.set(uri, []);
  }
  return byUri;
}

const wholeLine = ({ line }: Place): TextRange => ({ line, column: 0, endLine: line, endColumn: WHOLE_LINE });

/** The first suspects that are no findings, such as a finalizer, each once. The ranking needs the whole run. */
function unknownCausesOf(run: Run): Suspect[] {
  const first = (run.pending.files > 0 ? [] : whyOf(run).diagnoses).flatMap(({ failure, suspects: [suspect] }) => {
    const isOwnMessage = !failure.isWholeRun && suspect?.file === failure.file && suspect.line === failure.line;
    return suspect && !suspect.signature && !isOwnMessage ? suspect : [];
  });
  return [...groupBy(first, ({ file, line }) => `${line} ${file}`).values()].map(([suspect]) => suspect);
}

function ofSuspect(context: Context, run: Run, suspect: Suspect): Omit<Diagnostic, 'range'> {
  return {
    severity: suspect.confidence === 'likely' ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    message: oneLine(suspect.title, 300),
    ...relatedInformationOf(context, run, suspect),
  };
}

function toRange({ line, column, endLine, endColumn }: TextRange, shift: number): Range {
  return { start: { line: line + shift, character: column }, end: { line: endLine + shift, character: endColumn } };
}

function ofFinding(context: Context, run: Run, finding: Finding): Omit<Diagnostic, 'range'> {
  const { signature, title, level, count, period } = finding;
  const href = context.entryOf(run, finding);
  return {
    severity: SEVERITY[level],
    code: signature.id,
    ...(href !== undefined && { codeDescription: { href } }),
    message: count === 1 && !period ? oneLine(title, 300) : `${oneLine(title, 300)} (${tallyOf(finding)})`,
    ...relatedInformationOf(context, run, finding),
  };
}

/** A failed test whose message no signature knows is still a problem. */
function ofFailure(context: Context, run: Run, failure: Failure): Omit<Diagnostic, 'range'> {
  return {
    severity: DiagnosticSeverity.Warning,
    message: oneLine(`${failure.test ? 'Test failed: ' : ''}${failure.message}`, 300),
    ...relatedInformationOf(context, run, failure),
  };
}
