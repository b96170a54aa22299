// From the names in a record to what the record is about.
import { looksGenerated } from '../formats/generated-names';
import { nearest, objectsOf, type KubeObject } from '../run/objects/object-index';
import type { Run } from '../run/run';
import { isObject, nameOf, programsOf, type Party } from './programs';

export interface Subjects {
  /** Every dumped object that it names. */
  readonly objects: readonly KubeObject[];
  /** The most specific of the objects and Pods that it names: the Machine, and not its MachineSet or Cluster. */
  readonly about: readonly Party[];
  /** Differs for the same complaint about `web-0` and about `web-1`, even if neither Pod was dumped or has a log. */
  readonly aboutKey: string;
}

interface Mention {
  readonly name: string;
  readonly namespace: string | undefined;
}

/** A name that is written with its namespace is not also taken without it. */
function parse(words: readonly string[]): { mentions: Mention[]; namespaces: Set<string> } {
  const placed = words.filter((word) => word.includes('/')).map((word) => word.split('/'));
  const bare = words.filter((word) => !word.includes('/') && !placed.some((pair) => pair.includes(word)));
  return {
    mentions: [
      ...placed.flatMap(([namespace, name]) => (name ? { name, namespace } : [])),
      ...bare.map((name) => ({ name, namespace: undefined })),
    ],
    namespaces: new Set([...placed.flatMap(([namespace]) => namespace ?? []), ...bare]),
  };
}

function partiesNamed(run: Run, { name, namespace }: Mention, namespaces: ReadonlySet<string>): readonly Party[] {
  const objects = objectsOf(run).namedBy(name);
  const namesakes: readonly Party[] = objects.length > 0 ? objects : programsOf(run).inPod(name);
  const inNamespace = namesakes.filter(
    (party) =>
      party.namespace === undefined || (namespace ? party.namespace === namespace : namespaces.has(party.namespace)),
  );
  // In `pod/web-0` the first word is a kind, and in `linux/amd64` neither is a name.
  const isUnplaced = name.includes('-') && (namespace === undefined || /^(?:pod|node|deployment)s?$/.test(namespace));
  return inNamespace.length === 0 && (isUnplaced || /^[\d.]+$/.test(name)) ? namesakes : inNamespace;
}

const holdsOthers = (party: Party) => isObject(party) && /^(?:Cluster|Namespace)$/.test(party.kind);

/** `words` are as `mentionsIn` gives them, and `cluster` is where they were written. */
export function subjectsOf(run: Run, words: readonly string[], cluster: string | undefined): Subjects {
  const { mentions, namespaces } = parse(words);
  const named = mentions.flatMap((mention) => {
    const parties = nearest(partiesNamed(run, mention, namespaces), cluster);
    const name = parties[0] ? nameOf(parties[0]) : mention.name;
    const isName =
      parties.length > 0 || looksGenerated(name) || (mention.namespace !== undefined && name.includes('-'));
    return isName ? [{ name, namespace: mention.namespace, parties }] : [];
  });
  // A generated name begins with its owner's, and a static Pod's ends with its Node's.
  const innermost = named.filter(({ name }) =>
    named.every((other) => !other.name.startsWith(`${name}-`) && !other.name.endsWith(`-${name}`)),
  );
  const parties = [...new Set(innermost.flatMap((each) => each.parties))];
  const keys = [
    ...innermost.map(({ namespace, name }) => `${namespace ?? ''}/${name}`),
    ...words.filter((word) => word.endsWith('/')),
  ];
  return {
    objects: named.flatMap((each) => each.parties.filter(isObject)),
    about: parties.every(holdsOthers) ? parties : parties.filter((party) => !holdsOthers(party)),
    aboutKey: keys.sort().join(' '),
  };
}
