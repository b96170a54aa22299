// Where a failure's trail begins.
import { isObject, nameOf, programsOf, type Party } from '../../evidence/programs';
import { subjectsOf } from '../../evidence/subjects';
import { looksGenerated, workloadOf } from '../../formats/generated-names';
import { append } from '../../group';
import { graphOf } from '../../run/objects/graph';
import { objectsOf } from '../../run/objects/object-index';
import { isDown } from '../../run/objects/state';
import { perRun, type Run } from '../../run/run';
import type { Scope } from './scope';
import type { Trouble } from './trouble';

const byStemOf = perRun((run) => {
  const byStem = new Map<string, Party[]>();
  const pods = programsOf(run).all.filter(({ pod, objects }) => pod !== undefined && objects.length === 0);
  for (const party of [...objectsOf(run).all, ...pods]) {
    const owner = workloadOf(nameOf(party));
    const isPod = !isObject(party) || party.kind === 'Pod';
    for (const word of [party.namespace, isPod ? owner : undefined])
      if (word !== undefined) append(byStem, word, party);
  }
  return byStem;
});

/** What lies in a namespace of this name, and the Pods of a workload of this name. */
const filedUnder = (run: Run, name: string): readonly Party[] => byStemOf(run).get(name) ?? [];

/** The objects and Pods that words name, and the Pods of a workload that was not dumped itself. */
export function partiesNamed(run: Run, words: readonly string[]): Party[] {
  const { objects, about } = subjectsOf(run, words, undefined);
  return [...objects, ...about, ...words.flatMap((word) => filedUnder(run, word.split('/')[1] ?? ''))];
}

/** What the failure names, then what its test uses. A step or a suite's set-up may be about anything that is down. */
export function startsOf(
  { run, test, failure }: Scope,
  named: ReadonlySet<Party>,
  troubleOf: (party: Party) => Trouble,
): Party[] {
  const names = test?.names ?? [];
  const used = [...partiesNamed(run, names), ...names.filter(looksGenerated).flatMap((name) => filedUnder(run, name))];
  const anyDown = () => [
    ...objectsOf(run).all.filter(isDown),
    ...programsOf(run).all.filter((program) => program.objects.length === 0 && troubleOf(program).exit),
  ];
  const others = test && (failure.step?.phase ?? 'test') === 'test' ? used : [...used, ...anyDown()];
  const all = new Set([...named, ...others]);
  // The trail starts at the Deployment and not also at its Pods, so that the chain shows every step down to them.
  const isTop = (party: Party) =>
    !isObject(party) ||
    !graphOf(run)
      .neededBy.get(party)
      ?.some(({ object }) => all.has(object) && object.kind !== 'Pod');
  return [...named, ...others.filter(isTop)];
}
