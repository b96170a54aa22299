// Where a run's files are on the web.
import { posix } from 'node:path';
import { textAt } from '../../formats/json-value';
import { ARCHIVE_ENDING } from '../../formats/packing';
import { readRange } from '../../formats/source';
import { LineCounter } from '../../line-numbers';
import type { Run } from '../../run/run';
import type { RunFile } from '../../run/run-file';
import { percentEncoded } from './markdown';

/** Lines as the editor numbers them, from 1. */
interface Lines {
  readonly line: number;
  readonly endLine?: number | undefined;
}

const RUN_PAGE = /^(?<deck>https?:\/\/[^/]+)\/view\/(?:gc?s|(?<s3>s3))\/(?<path>[^?#]+?)\/?$/;
const ARCHIVE_MEMBER = new RegExp(`(?<=${ARCHIVE_ENDING})/.*`, 's');

/** The Prow site that shows a run, and its `BUCKET/PREFIX`. A run that was copied by hand has them in prowjob.json. */
const pageOf = (run: Run) => RUN_PAGE.exec(run.job.url ?? '')?.groups ?? {};

/** Also escapes what would end a link in Markdown, or be taken for punctuation after one. */
function encodeName(name: string): string {
  const encoded = encodeURIComponent(name).replace(/[()'!*]|[._~]$/g, percentEncoded);
  // Browsers resolve dot segments, so such a name stays one segment.
  return /(^|\/)\.\.?(\/|$)/.test(name) ? encoded : encoded.replaceAll('%2F', '/');
}

function prowLineOf({ source, scan }: RunFile, editorLine: number): number {
  const lines = new LineCounter();
  scan.blocks.some(({ offset, length }) => lines.readUpTo('editor', editorLine, readRange(source, offset, length)));
  return lines.prow;
}

/** The name, below the run's prefix, of the object that is a file or holds it. */
function objectNameOf(run: Run, name: string): string {
  const stored = run.file(name)?.isText === false ? name.replace(ARCHIVE_MEMBER, '') : name;
  const top = posix.dirname(run.job.metadata['prowjob.json']?.file ?? '.');
  const { origin } = run.job;
  return origin ? (textAt(origin.renamed, stored) ?? stored) : posix.relative(`/${top}`, `/${stored}`);
}

/** Each Prow chooses the logs that its page shows. Kubernetes' shows every build log, OpenShift's only the top one. */
const isShownInProw = (deck: string, object: string) =>
  object === 'build-log.txt' || (deck === 'https://prow.k8s.io' && object.endsWith('build-log.txt'));

/** A file's public URL or, given lines of a build log, the link to them in Prow. Absent if the bucket is unknown. */
export function artifactUrlOf(run: Run, name: string, lines?: Lines): string | undefined {
  const { deck, s3, path } = pageOf(run);
  const [file, object] = [run.file(name), objectNameOf(run, name)];
  if (deck && path && file && lines && isShownInProw(deck, object)) {
    const range = new Set([lines.line, lines.endLine ?? lines.line].map((line) => prowLineOf(file, line)));
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Prow reads the fragment with unescape().
    return `${deck}/view/${s3 ?? 'gs'}/${path}#1:${escape(`${object}:${[...range].join('-')}`)}`;
  }
  // A page's URL does not say which server holds a bucket in S3.
  const base = run.job.origin?.artifactBase ?? (s3 ? undefined : path && `https://storage.googleapis.com/${path}`);
  return base && `${base}/${encodeName(object)}`;
}

/** From the annotations that put a job on Testgrid. */
export function testgridUrlOf({ job }: Run): string | undefined {
  const annotation = (name: string) => textAt(job.metadata['prowjob.json']?.value, 'metadata', 'annotations', name);
  const dashboard = annotation('testgrid-dashboards')?.split(',')[0]?.trim();
  const tab = annotation('testgrid-tab-name') ?? job.name;
  if (!dashboard || !tab) return undefined;
  return `https://testgrid.k8s.io/${encodeURIComponent(dashboard)}#${encodeURIComponent(tab)}`;
}
