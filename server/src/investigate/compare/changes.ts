// What differs in the inputs of two runs.
import type { Dump } from '../../formats/structure';
import type { Run } from '../../run/run';
import { byCodePoint, type Place } from '../../run/run-file';
import { groupBy } from '../../group';
import { commitChanges, configurationChanges, reportedChanges } from './job-changes';
import { writerOf } from './roles';
import type { Templates } from './templates';
import type { Change } from './types';

/** One value that an input had. An input may have several, as in an upgrade. */
interface Sighting extends Place {
  readonly what: string;
  readonly value: string;
  /** A Node lists images that nothing runs, and a log may give an index's digest where a Pod gives a manifest's. */
  readonly source: 'workload' | 'node' | 'log';
}

type Seen = Pick<Sighting, 'what' | 'value'>;

const IMAGE = /^(?:(?:index\.)?docker\.io\/)?(?:library\/)?(.+?)(?::([\w.-]+))?(?:@(sha256:[\da-f]{64}))?$/;
// A tag that is only a time or a build ID is new in every run, and so is the digest behind it.
const RUN_TAG = /^(?:\d{10,19}|\d{4}-?\d\d-?\d\d[T_-][\d-]{4,8}Z?)$/;
const BUILT_BY_THE_RUN = /:(?:dev|e2e|ci|test|local)$/;

/** Images that are named together. A digest without a tag belongs to the tag that follows it, or else precedes it. */
function imagesIn(names: readonly string[]): Seen[] {
  const images = names.map((name) => {
    const [, repository = name, tag, digest] = IMAGE.exec(name) ?? [];
    return { repository, tag, digest };
  });
  return images.flatMap(({ repository, tag: ownTag, digest }, index) => {
    const isTagged = (other: (typeof images)[number]) => other.repository === repository && other.tag !== undefined;
    const tag = ownTag ?? (images.slice(index).find(isTagged) ?? images.findLast(isTagged))?.tag;
    if (RUN_TAG.test(tag ?? '') || /^import-\d/.test(repository)) return [];
    const name = tag === undefined ? repository : `${repository}:${tag}`;
    return [
      ...(digest === undefined ? [] : [{ what: `Digest of ${name}`, value: digest }]),
      ...(ownTag === undefined ? [] : [{ what: `Tag of ${repository}`, value: ownTag }]),
    ];
  });
}

const KUBERNETES_KIND = /^(?:Node|Cluster|Machine\w*|\w*ControlPlane)$/;

function versionIn({ kind, name, version }: Dump): Seen[] {
  if (version === undefined) return [];
  return [{ what: `Version of ${KUBERNETES_KIND.test(kind) ? 'Kubernetes' : `${kind} ${name}`}`, value: version }];
}

function sightingsOf(run: Run, templates: Templates): Sighting[] {
  const inDumps = run.files
    .filter(({ name }) => !name.endsWith('prowjob.json'))
    .flatMap(({ name: file, scan }) =>
      (scan.structure.dumps ?? []).flatMap((dump) => {
        const source = dump.kind === 'Node' ? 'node' : 'workload';
        return [...versionIn(dump), ...imagesIn(dump.images)].map((seen): Sighting => ({
          ...seen,
          file,
          line: dump.line,
          source,
        }));
      }),
    );
  const inLogs = [...templates].flatMap(([{ name: file }, { inputs }]) =>
    inputs.flatMap((input) => {
      const all =
        'images' in input
          ? imagesIn(input.images)
          : [{ what: `Version of ${programOf(input.of, file)}`, value: input.version }];
      return all.map((seen): Sighting => ({ ...seen, file, line: input.line, source: 'log' }));
    }),
  );
  return [...inLogs, ...inDumps];
}

/**
 * Whose version a line gives. In the build log, which many programs write, it is the word before "version", as in `kind
 * version`. In any other log it is the log's writer.
 */
function programOf(named: string, file: string): string {
  const writer = writerOf(file);
  if (writer === 'build log' || /^[A-Z_\d]+$|^Kubernetes$/.test(named)) return named || 'a tool in the build log';
  return named === '' || writer.includes(named.toLowerCase()) ? writer : `${writer} (${named})`;
}

const byInput = (sightings: readonly Sighting[]) => groupBy(sightings, ({ what }) => what);

/**
 * A change needs each run to have a value that the other lacks. If the red run stopped before an upgrade, it has v1.33
 * where the green one has v1.33 and v1.34, and nothing changed.
 */
function changeBetween(what: string, red: readonly Sighting[], green: readonly Sighting[]): Change | undefined {
  const only = (own: readonly Sighting[], other: readonly Sighting[]) => {
    const known = new Set(other.map(({ value }) => value));
    return own.filter(({ value }) => !known.has(value));
  };
  const [now, before] = [only(red, green), only(green, red)];
  if (now.length === 0 || before.length === 0) return undefined;
  const valuesOf = (sightings: Sighting[]) => [...new Set(sightings.map(({ value }) => value))].sort().join(', ');
  const placeOf = ([first]: Sighting[]) => first && { file: first.file, line: first.line };
  return { what, red: valuesOf(now), green: valuesOf(before), inRed: placeOf(now), inGreen: placeOf(before) };
}

function changeOf(what: string, red: readonly Sighting[], green: readonly Sighting[]): Change[] {
  const pairs = (['log', 'workload', 'node'] as const)
    .map((source) => [red, green].map((sightings) => sightings.filter((each) => each.source === source)))
    .filter((sides) => sides.every((side) => side.length > 0));
  const changes = (pairs.length > 0 ? pairs : [[red, green]]).flatMap(
    ([now = [], before = []]) => changeBetween(what, now, before) ?? [],
  );
  return changes.slice(0, 1);
}

/** A tag that points elsewhere is the change that nobody made on purpose, and that nobody looks for. */
function weightOf({ what }: Change): number {
  if (what.startsWith('Digest')) return BUILT_BY_THE_RUN.test(what) ? 5 : 0;
  return ['Version of Kubernetes', 'Version', 'Tag'].findIndex((start) => what.startsWith(start)) + 2;
}

export function changesOf(red: Run, green: Run, inRed: Templates, inGreen: Templates): Change[] {
  const before = byInput(sightingsOf(green, inGreen));
  const seen = [...byInput(sightingsOf(red, inRed))]
    .flatMap(([what, now]) => changeOf(what, now, before.get(what) ?? []))
    .sort((a, b) => weightOf(a) - weightOf(b) || byCodePoint(a.what, b.what));
  const [retagged, rest] = [seen.filter((each) => weightOf(each) === 0), seen.filter((each) => weightOf(each) > 0)];
  return [
    ...retagged,
    ...commitChanges(red.job, green.job),
    ...reportedChanges(red.job, green.job),
    ...rest,
    ...configurationChanges(red.job, green.job),
  ];
}
