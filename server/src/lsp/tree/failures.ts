import {
  conditionInWords,
  count,
  headlineOf,
  kindsOf,
  oneLine,
  shortLabelOf,
  titleOf,
  unhealthyObjectsOf,
  windowInWords,
  type ChainLink,
  type Diagnosis,
  type Run,
  type Suspect,
  type Why,
} from '../../facade';
import { shortName, testLabelOf, titleLabelOf } from './labels';
import { paged, type Node } from './node';

const USUAL_SUSPECTS = 3;

const linkNode =
  (icon: string) =>
  (link: ChainLink, index: number): Node => ({
    key: `${icon} ${index}`,
    label: oneLine(link.text),
    tooltip: oneLine(link.text, 600),
    icon: [icon],
    place: link,
  });

function suspectNode(run: Run, suspect: Suspect, index: number): Node {
  const { key, title, file, text, explanation, reasons, chain, alsoIn } = suspect;
  const { label, about } = titleLabelOf(title);
  const groups: (Node | false)[] = [
    chain.length > 0 && {
      key: 'chain',
      label: 'From the failure to this',
      icon: ['type-hierarchy-sub'],
      isExpanded: true,
      children: () => chain.map(linkNode('arrow-small-right')),
    },
    {
      key: 'reasons',
      label: 'Why it ranks here',
      icon: ['law'],
      children: () => reasons.map((reason) => ({ key: reason, label: oneLine(reason), tooltip: oneLine(reason, 600) })),
    },
    alsoIn.length > 0 && {
      key: 'also',
      label: `Also in ${count(alsoIn.length, 'place')}`,
      icon: ['files'],
      children: () =>
        paged(alsoIn, (place) => ({
          key: `${place.file}:${place.line}`,
          label: shortLabelOf(run, place.file),
          tooltip: oneLine(place.file, 400),
          place,
        })),
    },
  ];
  return {
    key: `suspect ${key}`,
    label: `${index + 1}. ${label}`,
    description: [about, shortLabelOf(run, file)].filter(Boolean).join(' · '),
    tooltip: [
      oneLine(title, 400),
      oneLine(text, 500),
      explanation && oneLine(explanation, 800),
      oneLine(`${reasons.join('. ')}.`, 800),
    ]
      .filter(Boolean)
      .join('\n\n'),
    icon: index === 0 ? ['target', 'problemsErrorIcon.foreground'] : ['target'],
    place: suspect,
    words: suspect.words,
    children: () => groups.filter((group) => group !== false),
  };
}

function failureNode(run: Run, why: Why, diagnosis: Diagnosis, alike: readonly Diagnosis[]): Node {
  const { failure, suspects, facts, missing } = diagnosis;
  const named = failure.test?.name ? failure.test.name : failure.step?.name;
  const name = named ?? headlineOf(failure);
  const { label, description } = failure.test ? testLabelOf(name) : { label: oneLine(name), description: '' };
  const rest = suspects.slice(USUAL_SUSPECTS);
  const children = (): (Node | false)[] => [
    named !== undefined && {
      key: 'message',
      label: headlineOf(failure),
      tooltip: oneLine(failure.message, 800),
      icon: ['quote'],
      place: failure,
      words: headlineOf(failure),
    },
    ...suspects.slice(0, USUAL_SUSPECTS).map((suspect, index) => suspectNode(run, suspect, index)),
    rest.length > 0 && {
      key: 'weaker',
      label: count(rest.length, 'weaker suspect'),
      icon: ['ellipsis'],
      children: () => rest.map((suspect, index) => suspectNode(run, suspect, USUAL_SUSPECTS + index)),
    },
    ...facts.map(linkNode('lightbulb')),
    ...missing.map((text): Node => ({
      key: text,
      label: oneLine(text),
      tooltip: oneLine(text, 600),
      icon: ['eye-closed'],
    })),
    alike.length > 0 && {
      key: 'alike',
      label: `${count(alike.length, 'more test')} failed in the same way`,
      icon: ['copy'],
      children: () => paged(alike, (other) => failureNode(run, why, other, [])),
    },
  ];
  const isGuess = failure.isWholeRun && why.verdict === 'unknown';
  return {
    key: `failure ${why.diagnoses.indexOf(diagnosis)}`,
    kind: 'failure',
    label: isGuess ? 'Suspects in the run as a whole' : alike.length > 0 ? `${alike.length + 1} × ${label}` : label,
    description,
    tooltip: [oneLine(name, 600), oneLine(failure.message, 800), windowInWords(failure)].filter(Boolean).join('\n\n'),
    icon: isGuess ? ['search-fuzzy'] : ['close', 'testing.iconFailed'],
    place: failure,
    words: headlineOf(failure),
    isExpanded: diagnosis === kindsOf(why)[0]?.[0],
    children: () => children().filter((child) => child !== false),
  };
}

export function failureNodes(run: Run, why: Why): Node[] {
  const telling = kindsOf(why).filter(
    ([{ failure, suspects }]) => !failure.isWholeRun || suspects.length > 0 || why.verdict === 'failed',
  );
  const nodes = paged(telling, ([first, ...alike]) => failureNode(run, why, first, alike));
  const flakes = () =>
    paged(why.flakes, (flake, index) => ({
      key: String(index),
      label: testLabelOf(flake.test?.name ?? '').label,
      tooltip: oneLine(flake.test?.name ?? '', 600),
      description: headlineOf(flake),
      place: flake,
    }));
  const flaky: Node = {
    key: 'flakes',
    label: 'Flakes, which passed when tried again',
    description: String(why.flakes.length),
    icon: ['debug-restart'],
    children: flakes,
  };
  return why.flakes.length > 0 ? [...nodes, flaky] : nodes;
}

export function unhealthyNodes(run: Run): Node[] {
  const objects = unhealthyObjectsOf(run);
  const rows = () =>
    paged(objects, ({ object, depth, conditions }, index) => ({
      key: String(index),
      label: '\u2002'.repeat(depth) + oneLine(`${object.kind} ${shortName(object.name)}`),
      description: oneLine(conditions.map(conditionInWords).join(', ')),
      tooltip: [titleOf(object), ...conditions.map((each) => `${conditionInWords(each)} ${each.message ?? ''}`)]
        .map((line) => oneLine(line, 400))
        .join('\n'),
      place: { file: object.file, line: conditions[0]?.line ?? object.line },
    }));
  return objects.length > 0
    ? [
        {
          key: 'unhealthy',
          label: 'Unhealthy objects',
          description: String(objects.length),
          icon: ['pulse'],
          children: rows,
        },
      ]
    : [];
}
