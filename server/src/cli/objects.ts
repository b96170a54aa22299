import type { Command } from 'commander';
import {
  conditionInWords,
  count,
  groupBy,
  instantFields,
  isError,
  objectsOf,
  oneLine,
  portraitOf,
  remarksAbout,
  repeatsInWords,
  selectObjects,
  shortTime,
  stateOf,
  titleOf,
  unhealthyObjectsOf,
  UserError,
  type KubeObject,
  type Remark,
  type Run,
} from '../facade';
import { runCommand, withRun, type CommonOptions } from './context';
import { placeText, print, printJson, skippedLines, styled, terminalWidth, wrapped } from './output';

const USUAL_LISTED = 40;
const USUAL_RELATIVES = 8;
const USUAL_REMARKS = 10;

interface ObjectsOptions extends CommonOptions {
  readonly unhealthy?: boolean;
  readonly all?: boolean;
}

export function addObjects(program: Command): void {
  runCommand(
    program,
    'objects <run> [name]',
    "list the dumped objects, or show one's state, owners and latest mentions",
  )
    .option('--unhealthy', 'only the objects that were unhealthy when they were dumped')
    .option('--all', 'list every object and mention, with nothing cut')
    .action((location: string, name: string | undefined, options: ObjectsOptions) =>
      withRun(location, options, async (run) => {
        const { objects: selected, isNamed } = selectObjects(run, name);
        const objects = selected.filter((object) => !options.unhealthy || !stateOf(run, object).healthy);
        const isStory = isNamed && objects.length > 0;
        const { remarks } = isStory && name ? await remarksAbout(run, name) : { remarks: [] };
        if (options.json) {
          printJson(toJson(run, objects, isStory ? remarks : undefined));
          return;
        }
        if (name !== undefined && selected.length === 0) throw new UserError(nothingCalled(run, name));
        const lines = isStory ? storyLines(run, objects, remarks, options) : listLines(run, objects, name, options);
        print([...lines, ...skippedLines(run)]);
      }),
    );
}

const NO_DUMPS = 'This run holds no dumps of objects.';

const nothingCalled = (run: Run, name: string) =>
  `${objectsOf(run).all.length === 0 ? NO_DUMPS : `No dumped object has "${oneLine(name)}" as its kind or in its name.`} ` +
  '`prowlog timeline RUN --object NAME` shows what the logs say of a name.';

function objectJson(run: Run, object: KubeObject) {
  const { kind, cluster, namespace, name } = object;
  const { healthy, reason, file, line } = stateOf(run, object);
  return {
    kind,
    cluster: cluster ?? null,
    namespace: namespace ?? null,
    name,
    healthy,
    reason: reason ?? null,
    file,
    line,
  };
}

function toJson(run: Run, objects: readonly KubeObject[], remarks: readonly Remark[] | undefined) {
  if (!remarks) return { objects: objects.map((object) => objectJson(run, object)), skipped: run.skipped };
  const detailed = objects.map((object) => {
    const { conditions, owners, needs } = portraitOf(run, object);
    return {
      ...objectJson(run, object),
      conditions: conditions.map(({ type, status, healthy, reason, message, line, at }) => ({
        ...{ type, status, healthy, reason: reason ?? null, message: message ?? null, line },
        ...instantFields(at),
      })),
      owners: owners.map((owner) => objectJson(run, owner)),
      needs: needs.map((other) => objectJson(run, other)),
    };
  });
  const mentions = remarks.map(({ file, line, text, count, at }) => ({
    file,
    line,
    text,
    count,
    ...instantFields(at),
  }));
  return { objects: detailed, mentions, skipped: run.skipped };
}

function stateLine(run: Run, object: KubeObject): string {
  const { healthy, reason = 'unhealthy' } = stateOf(run, object);
  return `${oneLine(titleOf(object))}  ${healthy ? styled('green', 'healthy') : styled('red', oneLine(reason))}`;
}

function limited<T>(
  items: readonly T[],
  most: number,
  { all }: ObjectsOptions,
  linesOf: (item: T) => string[],
): string[] {
  const shown = all ? items : items.slice(0, most);
  const rest = items.length - shown.length;
  return [...shown.flatMap(linesOf), ...(rest > 0 ? [styled('dim', `  and ${rest} more: add --all`)] : [])];
}

const titled = (title: string, lines: readonly string[]) =>
  lines.length > 0 ? ['', styled('bold', title), ...lines] : [];

/** For each unhealthy object, how many of the unhealthy owners above it are in its own cluster. A Node's Machine is not. */
function depthsOf(run: Run): Map<KubeObject, number> {
  const above: KubeObject[] = [];
  return new Map(
    unhealthyObjectsOf(run).map(({ object, depth }) => {
      above.splice(depth, Infinity, object);
      return [object, above.filter(({ cluster }) => cluster === object.cluster).length - 1];
    }),
  );
}

/** Each cluster's objects. Of a whole run, the healthy ones are only counted. */
function listLines(
  run: Run,
  objects: readonly KubeObject[],
  name: string | undefined,
  options: ObjectsOptions,
): string[] {
  if (objectsOf(run).all.length === 0) return [NO_DUMPS];
  if (objects.length === 0) return [`Every ${name === undefined ? '' : 'such '}object that was dumped is healthy.`];
  const depths = depthsOf(run);
  const unhealthy = objects.filter((object) => depths.has(object)).length;
  const clusters = [...groupBy(objects, ({ cluster }) => cluster)].flatMap(([cluster, own]) => {
    const isListed = (object: KubeObject) => depths.has(object) || name !== undefined || options.all === true;
    const counted = [
      ...groupBy(
        own.filter((object) => !isListed(object)),
        ({ kind }) => kind,
      ),
    ];
    const rows = limited(own.filter(isListed), USUAL_LISTED, options, (object) => {
      const indent = '  '.repeat(1 + (name === undefined ? (depths.get(object) ?? 0) : 0));
      return [
        indent + stateLine(run, object),
        ...(depths.has(object) ? [`${indent}  ${placeText(stateOf(run, object))}`] : []),
      ];
    });
    const healthy = counted.map(([kind, alike]) => `${alike.length} ${kind}`).join(', ');
    return titled(cluster === undefined ? 'Objects' : `Cluster ${oneLine(cluster)}`, [
      ...rows,
      ...(healthy ? wrapped(`Healthy: ${healthy}`, 2) : []),
    ]);
  });
  const total = options.unhealthy
    ? count(unhealthy, 'unhealthy object')
    : `${count(objects.length, 'object')}, ${unhealthy} unhealthy`;
  return [styled('bold', total), ...clusters];
}

function portraitLines(run: Run, object: KubeObject, options: ObjectsOptions): string[] {
  const { conditions, owners, needs } = portraitOf(run, object);
  const bad = conditions.filter(({ healthy }) => !healthy);
  const good = conditions.filter(({ healthy }) => healthy).map(({ type, status }) => `${type}=${status}`);
  const related = (label: string, others: readonly KubeObject[]) =>
    limited(others, USUAL_RELATIVES, options, (other) => [`  ${label} ${stateLine(run, other)}`]);
  return [
    `${styled('bold', oneLine(titleOf(object)))}${object.cluster ? `, in cluster ${oneLine(object.cluster)}` : ''}: ${bad.length > 0 ? styled('red', 'unhealthy') : styled('green', 'healthy')}`,
    `  ${placeText(stateOf(run, object))}`,
    ...bad.flatMap((condition) => [
      `  ${styled('red', oneLine(conditionInWords(condition)))}${condition.at ? `, since ${shortTime(condition.at.time)} UTC` : ''}`,
      ...wrapped(oneLine(condition.message ?? '', options.all ? Infinity : 3 * terminalWidth()), 4),
    ]),
    ...(good.length > 0 ? wrapped(`As they should be: ${good.join(', ')}`, 2) : []),
    ...related('Owned by', owners),
    ...related('Needs', needs),
  ];
}

/** A Machine, its infrastructure and its Node often share one name, and so their mentions. */
function storyLines(
  run: Run,
  objects: readonly KubeObject[],
  remarks: readonly Remark[],
  options: ObjectsOptions,
): string[] {
  const remarkLines = (remark: Remark) => [
    `  ${repeatsInWords(remark)}  ${placeText(remark)}`,
    `    ${styled(isError(remark.severity) ? 'red' : [], oneLine(remark.text, options.all ? Infinity : 2 * terminalWidth()))}`,
  ];
  return [
    ...limited(objects, USUAL_RELATIVES, options, (object) => ['', ...portraitLines(run, object, options)]).slice(1),
    ...(remarks.length > 0
      ? titled('Mentions, the latest first', limited(remarks, USUAL_REMARKS, options, remarkLines))
      : ['', 'No log with times names it.']),
  ];
}
