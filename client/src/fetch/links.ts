// Links that lead to a fetch. Anyone can write one, so each asks first.
import * as vscode from 'vscode';
import { findProwUrls, requireProwUrl } from '../../../server/src/prow/index';
import type { Context } from '../context';
import { selectedLines } from '../report/selection';
import { nameOfAddress } from './run-names';

const MOST_LINKS = 5000;
// Most URLs in a log are an API server's, and parsing each would be slow.
const PROMISING = /(?:gs|s3):\/\/|\/(?:view|job-history|gcs|s3|builds?)\/|storage\.|testgrid\.|console\.cloud/;

export function registerLinks(context: Context): void {
  context.commands({ followLink: askToFetch, copyLink: () => copyLink(context) });
  context.keep(
    vscode.languages.registerDocumentLinkProvider({ language: 'prowlog' }, { provideDocumentLinks }),
    vscode.window.registerUriHandler({ handleUri: (uri) => handleUri(uri).catch(context.report) }),
  );
}

/** The editor has decoded the query once, so all that follows `url=` is the URL. */
async function handleUri({ path, query, fragment }: vscode.Uri): Promise<void> {
  const url = path === '/fetch' ? /(?:^|&)url=(.+)/s.exec(query)?.[1] : undefined;
  if (url === undefined) throw new Error('A link to Prowlog looks like vscode://prowlog.prowlog/fetch?url=URL.');
  await askToFetch(fragment ? `${url}#${fragment}` : url);
}

async function askToFetch(text: string): Promise<void> {
  const url = requireProwUrl(text);
  const [question, detail] =
    url.kind === 'run'
      ? [`Fetch ${nameOfAddress(url.run).full}?`, `It is run ${url.run.buildId} in the bucket ${url.run.bucket}.`]
      : url.kind === 'job'
        ? [`List the runs of ${url.job.job}?`, `They are in the bucket ${url.job.bucket}.`]
        : ['List the runs of a Testgrid tab?', `This asks ${url.origin}.`];
  const fetch = {
    label: url.kind === 'run' ? '$(cloud-download) Fetch' : '$(history) List runs',
    command: 'prowlog.fetchJob',
  };
  const browse = { label: '$(link-external) Open in browser', command: 'vscode.open' };
  const choices = /^https?:\/\/\S+$/i.test(text) ? [fetch, browse] : [fetch];
  const answer = await vscode.window.showQuickPick(choices, {
    title: question,
    placeHolder: detail,
    ignoreFocusOut: true,
  });
  if (answer) await vscode.commands.executeCommand(answer.command, text);
}

function provideDocumentLinks(document: vscode.TextDocument): vscode.DocumentLink[] {
  const links: vscode.DocumentLink[] = [];
  for (let line = 0; line < document.lineCount && links.length < MOST_LINKS; line++) {
    const { text } = document.lineAt(line);
    for (const { start, end } of PROMISING.test(text) ? findProwUrls(text) : []) {
      // The log chooses only the argument. The editor decodes the query once more than it encodes it.
      const query = encodeURIComponent(JSON.stringify([text.slice(start, end)]));
      const target = vscode.Uri.from({ scheme: 'command', path: 'prowlog.followLink', query });
      const link = new vscode.DocumentLink(new vscode.Range(line, start, line, end), target);
      link.tooltip = 'Fetch with Prowlog';
      links.push(link);
    }
  }
  return links;
}

async function copyLink({ server }: Context): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  if (!editor) throw new Error('Open a file of a run first.');
  const url = await server.request('prowlog/artifactLink', selectedLines(editor));
  await vscode.env.clipboard.writeText(url);
  vscode.window.setStatusBarMessage('$(check) Copied the artifact link', 4000);
}
