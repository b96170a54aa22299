// What ties a piece of evidence to a failure: the test's output, its objects, and work that was left undone.
import { namesIn } from '../../formats/names';
import type { Evidence, TimedHit } from '../../run/findings';
import { whereaboutsOf } from '../../run/layout';
import type { Run } from '../../run/run';
import { objectsOf, titleOf, type KubeObject } from '../objects/index';
import { reason, type Reason } from './candidate';
import type { Scope } from './scope';

const LINES_BEFORE_END = 60;

interface Printed {
  readonly hit: TimedHit;
  /** In the failure's message, and not just in its test's output. */
  readonly isMessage: boolean;
}

export function printedBy({ failure }: Scope, { source, hits }: Evidence): Printed | undefined {
  const within = (ranges: readonly { line: number; endLine: number }[]) =>
    hits.find(({ line }) => ranges.some((range) => range.line <= line && line <= range.endLine));
  const specs = failure.test?.prints.filter(({ file }) => file === source).map(({ spec }) => spec) ?? [];
  const inMessage = within(specs.flatMap(({ failures }) => failures.slice(0, 1)));
  if (inMessage) return { hit: inMessage, isMessage: true };
  // With no test to go by, the last lines before the job failed stand for its output.
  const lastLines = !failure.test && failure.file === source.name && failure.line > 1;
  const hit = within(lastLines ? [{ line: failure.line - LINES_BEFORE_END, endLine: Infinity }] : specs);
  return hit && { hit, isMessage: false };
}

export function objectsIn(run: Run, evidence: Evidence, names: readonly string[]): KubeObject[] {
  const index = objectsOf(run);
  const { pod, cluster } = whereaboutsOf(evidence.file);
  const named = [...names, ...namesIn(evidence.group.subject ?? ''), evidence.group.subject ?? '', pod ?? ''].flatMap(
    (name) => {
      const found = index.namedBy(name);
      // Static Pods and add-ons have the same names in every cluster.
      const near = found.filter((object) => object.cluster === cluster);
      return near.length > 0 ? near : found;
    },
  );
  const dumped = index.at(evidence);
  return [...new Set(dumped ? [dumped, ...named] : named)];
}

export function relationOf(
  scope: Scope,
  { file, signature }: Evidence,
  names: readonly string[],
  objects: readonly KubeObject[],
  printed: Printed | undefined,
): Reason[] {
  if (printed?.isMessage) return [reason('inFailureMessage', "It is in the failure's own message")];
  const reasons = printed
    ? [
        reason(
          'inTestOutput',
          scope.failure.test ? 'The failed test printed it' : 'It was printed just before the job failed',
        ),
      ]
    : [];
  const ties = tiesOf(scope, file, printed ? [] : names, objects);
  const owed = ties.length === 0 && signature?.role !== 'symptom' ? scope.owedBy(file) : undefined;
  return [...reasons, ...(owed ? [reason('owesWork', `Its program had work to do: ${owed.words}`)] : ties)];
}

/** How a file, and the names and objects in a line of it, are tied to the failure. */
export function tiesOf(scope: Scope, file: string, names: readonly string[], objects: readonly KubeObject[]): Reason[] {
  const name = scope.nameAmong([...names, ...objects.slice(0, 1).map((object) => object.name)]);
  const folder = scope.folderOf(file);
  // Every line of a controller names its Cluster, which is unhealthy whatever went wrong.
  const [unhealthy] = scope.unhealthyAmong(objects.filter(({ kind }) => kind !== 'Cluster'));
  const isNear = name !== undefined || folder !== undefined || scope.failure.test === undefined;
  const reasons: (Reason | false)[] = [
    name !== undefined && reason('namesItsObject', `It is about ${name}, one of the test's objects`),
    name === undefined &&
      folder !== undefined &&
      reason('inItsCluster', `It was logged in ${folder}, which the test used`),
    unhealthy !== undefined && reason('objectUnhealthy', `${titleOf(unhealthy)} was unhealthy at the end`),
    unhealthy !== undefined &&
      isNear &&
      scope.awaited.has(unhealthy) &&
      reason('objectAwaited', 'The failed step was waiting on that object'),
  ];
  return reasons.filter((each) => each !== false);
}
