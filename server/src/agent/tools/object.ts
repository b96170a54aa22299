import {
  conditionInWords,
  count,
  MOST_RECORDS_READ,
  objectsOf,
  portraitOf,
  remarksAbout,
  selectObjects,
  shortTime,
  stateOf,
  titleOf,
  unhealthyConditionsOf,
  unhealthyObjectsOf,
  type KubeObject,
} from '../../facade';
import { Citer } from '../cite';
import { section, unreadNote } from '../reply';
import { defineTool, optionalText } from '../tool';

const MOST_CONDITIONS = 5;
const MOST_NEEDED = 8;
const MOST_LOGS = 4;
const MOST_ROWS = 18;

export const object = defineTool({
  name: 'object',
  title: "A Kubernetes object's state and story",
  description:
    'With a name: the state in which that object was dumped, its owners, what it needs, and what the logs and events ' +
    'said of it, the latest first. With a kind or a part of a name: a list. With neither: every unhealthy object, under its owner.',
  input: { name: optionalText('A name such as web-0 or Pod/shop/web-0, a kind such as Machine, or a part of a name.') },
  async answer({ run: location, name }, host) {
    const run = await host.open(location);
    const citer = new Citer(run);
    const total = objectsOf(run).all.length;
    if (name === undefined) {
      const unhealthy = unhealthyObjectsOf(run);
      const rows = unhealthy.map((each) => () => listRow(citer, each.object, '  '.repeat(each.depth)));
      return {
        rows: [`${unhealthy.length} of ${count(total, 'dumped object')} are unhealthy.`, ...rows],
        notes: [unreadNote(run)],
      };
    }
    const { objects, isNamed } = selectObjects(run, name);
    if (objects.length > 0 && !isNamed) {
      const rows = objects.map((each) => () => listRow(citer, each, ''));
      return {
        rows: [`${count(objects.length, 'object')}, the unhealthy first.`, ...rows],
        notes: ['Give a whole name for its story.'],
      };
    }
    const { remarks, hasEarlier } = await remarksAbout(run, name, host.signal);
    // A name that no dump has may be a guess at a secret, which must not be confirmed.
    const shown = isNamed
      ? remarks
      : remarks.filter((remark) => citer.lines(remark, name).some((line) => line.includes(name)));
    const ownName = name.split('/').at(-1) ?? name;
    const logs = run.logs
      .map(({ file }) => file)
      .filter((file) => file.name.split(/[/_]/).slice(0, -1).includes(ownName));
    const remarkRows = shown.map((remark) => () => citer.remark(remark));
    return {
      rows: [
        ...(isNamed
          ? objects.map((each) => () => portraitRow(citer, each))
          : [`None of the ${count(total, 'dumped object')} has that name.`]),
        ...section(
          `Logs that are filed under that name${logs.length > MOST_LOGS ? ` (${MOST_LOGS} of ${logs.length})` : ''}`,
          logs.slice(0, MOST_LOGS).map((file) => `- ${citer.file(file)}`),
        ),
        ...section('Mentions in UTC, the latest first, each at its last repeat', remarkRows),
      ],
      mostRows: MOST_ROWS,
      notes: [
        hasEarlier &&
          `Only the last ${MOST_RECORDS_READ} records that name it were read. For earlier ones, use search.`,
        unreadNote(run),
      ],
    };
  },
});

function stateInWords(citer: Citer, object: KubeObject): string {
  const state = stateOf(citer.run, object);
  return `${citer.words(titleOf(object))}: ${state.healthy ? 'healthy' : citer.words(state.reason ?? 'unhealthy', state)}`;
}

function listRow(citer: Citer, object: KubeObject, indent: string): string {
  const state = stateOf(citer.run, object);
  const message = unhealthyConditionsOf(citer.run, object)[0]?.message;
  return `${indent}- ${stateInWords(citer, object)}${message ? `: ${citer.words(message, state, 200)}` : ''}\n${indent}  ${citer.place(state)}`;
}

function portraitRow(citer: Citer, object: KubeObject): string {
  const { conditions, owners, needs } = portraitOf(citer.run, object);
  const bad = conditions.filter(({ healthy }) => !healthy);
  const told = bad.slice(0, MOST_CONDITIONS).map((condition) => {
    const { at, message, textLine: line } = condition;
    const place = { file: object.file, line };
    const since = at ? `, since ${shortTime(at.time)}` : '';
    return `  line ${line}: ${citer.words(conditionInWords(condition), place)}${since}${message ? `: ${citer.words(message, place)}` : ''}`;
  });
  const rest = bad.slice(MOST_CONDITIONS).map(({ type, status }) => [type, status].filter(Boolean).join('='));
  const needed = needs.toSorted(
    (a, b) => Number(stateOf(citer.run, a).healthy) - Number(stateOf(citer.run, b).healthy),
  );
  return [
    `\n${citer.words(titleOf(object))}${object.cluster ? `, in cluster ${citer.words(object.cluster)}` : ''}: ${bad.length > 0 ? 'unhealthy' : 'healthy'}`,
    `  ${citer.place(object)}`,
    ...told,
    ...(rest.length > 0 ? [`  Also: ${citer.words(rest.join(', '))}`] : []),
    ...owners.map((owner) => `  Owned by ${stateInWords(citer, owner)}`),
    ...needed.slice(0, MOST_NEEDED).map((other) => `  Needs ${stateInWords(citer, other)}`),
    ...(needed.length > MOST_NEEDED ? [`  and needs ${needed.length - MOST_NEEDED} more`] : []),
  ].join('\n');
}
