// What reading two dumps together shows, and what should have been collected and was not.
import { MINUTE } from '../../formats/stamp';
import { duration, relativeTo } from '../../run/clock/instant';
import { whereaboutsOf } from '../../run/layout';
import { perRun, type Run } from '../../run/run';
import { count } from '../../words';
import { conditionsOf, isUnhealthy, objectsOf, titleOf, type KubeObject } from '../objects/index';
import { graphOf } from '../objects/relatives';
import type { Scope } from './scope';
import type { ChainLink } from './types';

const MOST = 5;
// The kubelet reports no more images than this.
const MOST_LISTED_IMAGES = 50;
const PULL_FAILURE = /^(?:ImagePullBackOff|ErrImage\w+)$/;

const withoutDefaults = (image: string) =>
  image.replace(/^(?:docker\.io\/)?(?:library\/)?/, '').replace(/:latest$/, '');

/** Facts about a Pod and its Node. */
export function factsAbout(run: Run, pod: KubeObject): ChainLink[] {
  const node =
    pod.kind === 'Pod'
      ? graphOf(run)
          .needs.get(pod)
          ?.find(({ relation }) => relation === 'node')?.object
      : undefined;
  if (!node || !isUnhealthy(pod)) return [];
  const at = (text: string) => ({ file: node.file, line: node.line, text });
  const lists = ({ dump }: KubeObject, image: string) =>
    dump.images.some((listed) => withoutDefaults(listed) === withoutDefaults(image));
  const pulls = pod.dump.conditions.filter(({ reason }) => PULL_FAILURE.test(reason ?? ''));
  const pulled = pod.dump.images.filter((image) => pulls.some(({ message }) => message?.includes(image) ?? true));
  const isListWhole =
    node.dump.images.length > 0 &&
    new Set(node.dump.images.map((image) => image.replace(/[@:][^/]*$/, ''))).size < MOST_LISTED_IMAGES;
  const absent = isListWhole ? pulled.filter((image) => !lists(node, image)) : [];
  const facts = absent.map((image) => {
    const others = objectsOf(run).all.filter(
      (other) => other.kind === 'Node' && other.cluster === node.cluster && lists(other, image),
    ).length;
    return at(
      `Node ${node.name} does not list the image ${image}${others > 0 ? `, though ${count(others, 'other Node')} ${others === 1 ? 'does' : 'do'}` : ''}`,
    );
  });
  return isUnhealthy(node) ? [...facts, at(`${titleOf(pod)} is on Node ${node.name}, which is unhealthy`)] : facts;
}

/** `suspected` are the objects that the leading suspects name. */
export function factsOf(scope: Scope, suspected: readonly KubeObject[]): ChainLink[] {
  const { run, window } = scope;
  const objects = [...new Set([...suspected, ...scope.objects.keys()])];
  const justInTime = (object: KubeObject) =>
    conditionsOf(run, object).flatMap(({ type, status, healthy, at, line }) => {
      if (!window || !at || !healthy || !/^(?:Ready|Available)$/.test(type)) return [];
      // Late in the wait, or just after it: the object was slow, and not stuck.
      const margin = Math.min(2 * MINUTE, (window.to - window.from) / 5);
      const when = relativeTo(at.time - window.to, 'the deadline');
      return Math.abs(at.time - window.to) <= margin
        ? [{ file: object.file, line, text: `${titleOf(object)} turned ${type}=${status} ${when}` }]
        : [];
    });
  const facts = [...objects.flatMap((object) => factsAbout(run, object)), ...objects.flatMap(justInTime)];
  return facts.filter((fact, index) => facts.findIndex(({ text }) => text === fact.text) === index).slice(0, MOST);
}

const collectedOf = perRun((run) => {
  const places = run.files
    .filter(({ size, scan }) => size > 0 && !scan.structure.dumps)
    .map(({ name }) => whereaboutsOf(name));
  // What was collected and only not fetched is told of apart.
  const unfetched = run.job.origin?.unfetched.map(({ file }) => whereaboutsOf(file)) ?? [];
  return new Set([...places, ...unfetched].flatMap(({ machine, pod }) => [machine, pod]));
});

export function missingOf(scope: Scope, suspected: readonly KubeObject[]): string[] {
  const { run, window, failure } = scope;
  const collected = collectedOf(run);
  // Logs are filed under the Machine, its infrastructure machine or its Node.
  const hasLogs = (object: KubeObject) =>
    [object, ...object.dump.links].some(({ kind, name }) => /Machine$|^Node$/.test(kind) && collected.has(name));
  const machines = [...(failure.test ? scope.objects.keys() : suspected)].filter(
    (object) => object.kind === 'Machine' && !hasLogs(object),
  );
  const pods = [...new Set(suspected)].filter(
    (object) => object.kind === 'Pod' && isUnhealthy(object) && !collected.has(object.name),
  );
  const components = run.logs.filter(({ file }) => !file.scan.structure.report && !file.name.endsWith('build-log.txt'));
  const latest = Math.max(...components.map(({ span }) => span?.to ?? -Infinity));
  const unfetched = run.unfetched.length;
  const listed = (objects: readonly KubeObject[], say: (name: string) => string) => [
    ...objects.slice(0, MOST).map(({ name }) => say(name)),
    ...(objects.length > MOST ? [`The same goes for ${objects.length - MOST} more`] : []),
  ];
  return [
    ...listed(machines, (name) => `No logs were collected for machine ${name}`),
    ...listed(pods, (name) => `No log was collected for Pod ${name}`),
    ...(failure.test && components.length === 0 && run.pending.files + unfetched === 0
      ? ['The run holds no logs of the cluster, only what the tests printed']
      : []),
    ...(window && components.length > 0 && latest < window.from
      ? [`Every log of the cluster ends at least ${duration(window.from - latest)} before the failed step`]
      : []),
    ...(unfetched > 0
      ? [
          `${count(unfetched, 'file')} of the run ${unfetched === 1 ? 'was' : 'were'} not fetched, and may hold the cause`,
        ]
      : []),
  ];
}
