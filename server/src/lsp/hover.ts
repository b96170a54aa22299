import { basename } from 'node:path';
import { MarkupKind, type HoverParams, type Position } from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import {
  distanceToFailure,
  explain,
  fill,
  instantInWords,
  labelOf,
  tallyOf,
  type Captures,
  type Explanation,
  type Run,
  type Signature,
} from '../facade';
import { UNMUTE_COMMAND } from '../protocol';
import type { Context, Feature } from './context';
import { code, escaped, linkTo } from './markdown';

const ROLE = { cause: 'Cause', symptom: 'Symptom', noise: 'Harmless' };
const MOST_CONTEXT = 3;

export const serveHover: Feature = (context) => {
  const { connection, workspace, documents } = context;
  const hover = async ({ textDocument: { uri }, position }: HoverParams) => {
    const at = await workspace.locate({ uri, line: position.line });
    const explanation = at && explain(at.run, at);
    if (!explanation) return null;
    const word = wordAt(documents.get(uri), position)?.word;
    const sections = [
      [headingOf(context, at.run, explanation), timeOf(explanation)].filter(Boolean).join('  \n'),
      ...context.hoverSections.map((section) => section(at, word)),
      meaningOf(context, at.run, explanation),
      chainOf(explanation),
    ];
    const value = sections.filter(Boolean).join('\n\n---\n\n');
    return value === '' ? null : { contents: { kind: MarkupKind.Markdown, value } };
  };
  connection.onHover((params) =>
    hover(params).catch(async (error: unknown) => {
      // Another file that it draws on may have been replaced or removed a moment ago.
      const followed = workspace.ownerOf(params.textDocument.uri);
      if (!followed?.current || workspace.prowlog.lostFilesOf(followed.current).length === 0) throw error;
      await followed.refresh();
      await followed.complete();
      return hover(params);
    }),
  );
  return { hoverProvider: true };
};

/** The object name or address at a position. */
export function wordAt(document: TextDocument | undefined, { line, character }: Position) {
  const from = Math.max(0, character - 300);
  const text = document?.getText({ start: { line, character: from }, end: { line, character: character + 300 } }) ?? '';
  const found = [...text.matchAll(/[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?/g)].find(
    ({ 0: word, index }) => from + index <= character && character <= from + index + word.length,
  );
  return found && { word: found[0], start: from + found.index };
}

/** A signature's words. What it puts in backticks, and captured log text, is set as code. */
function prose(template: string, captures: Captures): string {
  const spans: string[] = [];
  const setAside = (text: string) => `\ue000${spans.push(text) - 1}\ue001`;
  const quoted = template.replace(/`([^`]+)`/g, (_, inner: string) => setAside(fill(inner, captures)));
  return escaped(fill(quoted, captures, setAside)).replace(/\ue000(\d+)\ue001/g, (_, index: string) =>
    code(spans[Number(index)] ?? ''),
  );
}

function roleOf({ settings }: Context, { id, role, isMuted }: Signature): string {
  if (!isMuted) return ROLE[role];
  const unmute = `[Unmute](command:${UNMUTE_COMMAND}?${encodeURIComponent(JSON.stringify([id]))})`;
  return settings.isExtension ? `Muted in your settings · ${unmute}` : 'Muted in your settings';
}

function headingOf(
  context: Context,
  run: Run,
  { record, matches: [lead], finding, excuse }: Explanation,
): string | undefined {
  if (!lead) return undefined;
  const { rule, captures } = lead;
  const href = context.entryOf(run, { signature: rule });
  const tally =
    finding &&
    finding.count > 1 &&
    `${tallyOf(finding)} in ${finding.file === record.file ? 'this file' : escaped(labelOf(finding.file))}`;
  return [
    `**${prose(rule.title, captures)}**`,
    [roleOf(context, rule), tally, href ? `[${rule.id}](${href})` : code(rule.id)].filter(Boolean).join(' · '),
    excuse && `*${escaped(excuse)}*`,
  ]
    .filter(Boolean)
    .join('  \n');
}

function meaningOf(context: Context, run: Run, { matches, next }: Explanation): string | undefined {
  const [lead, ...others] = matches;
  if (!lead) return undefined;
  const { rule, captures } = lead;
  const links = next.map((place) => {
    const label = run.file(place.file)?.scan.structure.isDocument ? basename(place.file) : labelOf(place.file);
    return linkTo(label, context.workspace.link(run, place));
  });
  const also = others.filter((other) => !other.rule.broad).slice(0, MOST_CONTEXT);
  return [
    prose(rule.explanation, captures),
    rule.causes.length > 0 &&
      `**Likely causes**\n${rule.causes.map((cause) => `- ${prose(cause, captures)}`).join('\n')}`,
    rule.next && `**Next:** ${prose(rule.next, captures)}${links.length > 0 ? `  \nOpen ${links.join(', ')}` : ''}`,
    also.length > 0 && `Also on this line: ${also.map((other) => prose(other.rule.title, other.captures)).join('; ')}.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function chainOf({ chain }: Explanation): string | undefined {
  const links = chain.map(
    (link, index) => `${index + 1}. ${code(link, 400)}${index === chain.length - 1 ? ' **← innermost**' : ''}`,
  );
  return links.length > 0 ? `**Error chain**\n${links.join('\n')}` : undefined;
}

function timeOf({ record: { instant }, failure }: Explanation): string | undefined {
  if (!instant) return undefined;
  const basis = [
    instant.of && `This line has no time of its own, and takes that of ${escaped(instant.of)}.`,
    instant.estimate && `Estimated from ${escaped(instant.estimate.from)}.`,
  ];
  const when = [instantInWords(instant), failure && distanceToFailure(instant, failure)].filter(Boolean).join(' · ');
  return [when, basis.some(Boolean) && `*${basis.filter(Boolean).join(' ')}*`].filter(Boolean).join('  \n');
}
