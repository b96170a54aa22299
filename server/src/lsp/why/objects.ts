import {
  conditionInWords,
  factsAbout,
  instantInWords,
  objectsOf,
  titleOf,
  unhealthyConditionsOf,
  whereaboutsOf,
  type KubeObject,
} from '../../facade';
import type { Context } from '../context';
import { wordAt } from '../hover';
import { code, escaped, linkTo } from '../markdown';
import type { Located } from '../workspace';

const MOST_OBJECTS = 3;
const MOST_CONDITIONS = 5;

/** The objects that a word names, those of this file's cluster and the unhealthy first. */
function objectsAt({ run, file }: Located, word: string | undefined): KubeObject[] {
  const { cluster } = whereaboutsOf(file);
  const rank = (object: KubeObject) =>
    2 * Number(object.cluster === cluster) + Number(unhealthyConditionsOf(run, object).length > 0);
  return word === undefined
    ? []
    : objectsOf(run)
        .namedBy(word)
        .toSorted((a, b) => rank(b) - rank(a));
}

/** A name in a log leads to its dump, and shows its health on hover. */
export function serveObjects({ connection, workspace, documents, hoverSections }: Context): void {
  connection.onDefinition(async ({ textDocument: { uri }, position }) => {
    const at = await workspace.locate({ uri, line: position.line });
    if (!at) return null;
    return objectsAt(at, wordAt(documents.get(uri), position)?.word).map((object) => {
      const link = workspace.link(at.run, object);
      const start = { line: link.line, character: 0 };
      return { uri: link.uri, range: { start, end: start } };
    });
  });

  hoverSections.push((at, word) => {
    const { run } = at;
    const describe = (object: KubeObject) => {
      const conditions = unhealthyConditionsOf(run, object);
      const state = [
        object.dump.phase && escaped(object.dump.phase),
        conditions.length === 0 && object.dump.conditions.length > 0 && 'healthy',
      ];
      return [
        [linkTo(titleOf(object), workspace.link(run, object)), ...state].filter(Boolean).join(' · '),
        ...conditions.slice(0, MOST_CONDITIONS).map((condition) => {
          const since = condition.at && `since ${instantInWords(condition.at)}`;
          return `- ${[code(conditionInWords(condition)), condition.message && escaped(condition.message, 200), since].filter(Boolean).join(' · ')}`;
        }),
        ...factsAbout(run, object).map((fact) => `- ${linkTo(fact.text, workspace.link(run, fact))}`),
      ].join('\n');
    };
    return objectsAt(at, word).slice(0, MOST_OBJECTS).map(describe).join('\n\n');
  });
}
