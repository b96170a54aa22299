import type { DocumentLink } from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import { goReferencesIn, LocalCheckouts, oneLine, sourceFileOf, webPageOf, type Run } from '../../facade';
import type { Feature } from '../context';

/** A dump of goroutines has a reference on every other line. The last are kept: failures are at a log's end. */
const MOST_LINKS = 10_000;

type Destination = Pick<DocumentLink, 'target' | 'tooltip'>;
type Reference = ReturnType<typeof goReferencesIn>[number];

/** Makes each `file.go:123` a link to the source that was tested. */
export const serveSourceLinks: Feature = (context) => {
  const { connection, documents, workspace } = context;
  connection.onDocumentLinks(async ({ textDocument: { uri } }) => {
    const [document, followed] = [documents.get(uri), workspace.ownerOf(uri)];
    const references = document && followed ? goReferencesIn(document.getText()).slice(-MOST_LINKS) : [];
    if (!document || !followed || references.length === 0) return [];
    const scanner = await followed.start();
    await Promise.all(['prowjob.json', 'clone-records.json', 'finished.json'].map((name) => scanner.hurry(name)));
    const local = new LocalCheckouts(context.folders);
    return references.flatMap((reference) => {
      const destination = destinationOf(reference, scanner.run, local);
      const range = { start: document.positionAt(reference.start), end: document.positionAt(reference.end) };
      return destination ? [{ range, ...destination }] : [];
    });
  });
  return { documentLinkProvider: {} };
};

function destinationOf(
  { path, line, isCompiler }: Reference,
  run: Run,
  local: LocalCheckouts,
): Destination | undefined {
  const source = sourceFileOf(path, run.job, isCompiler);
  // An editor shows a tooltip as Markdown.
  const ref = source?.ref?.replace(/^([\da-f]{12})[\da-f]{28}$/, '$1').replace(/[^\w./+-]/g, '');
  const file = local.pathOf(path, source);
  if (file !== undefined) {
    const target = URI.file(file).with({ fragment: `L${line}` });
    return { target: target.toString(), tooltip: `Open in your checkout${ref ? `; the job tested ${ref}` : ''}` };
  }
  const version = ref ? `at ${oneLine(ref, 60)}` : 'as it is today; the run does not give the tested version';
  return source && { target: webPageOf(source, line), tooltip: `Open on GitHub ${version}` };
}
