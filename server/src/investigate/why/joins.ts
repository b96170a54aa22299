// What reading two dumps together shows, and what should have been collected and was not.
import { isObject, lastLoggedOf, programsOf } from '../../evidence/programs';
import { MINUTE } from '../../formats/stamp';
import { duration, relativeTo } from '../../run/clock/instant';
import { whereaboutsOf } from '../../run/layout';
import { graphOf } from '../../run/objects/graph';
import { objectsOf, titleOf, type KubeObject } from '../../run/objects/object-index';
import { conditionsOf, isUnhealthy } from '../../run/objects/state';
import { perRun, type Run } from '../../run/run';
import { count } from '../../words';
import type { Ranking } from './ranking';
import { isTroubled } from './trail';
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

export function factsOf({ scope, trail }: Ranking): ChainLink[] {
  const { run, window } = scope;
  const objects = [...new Set([...trail.stuck, ...trail.all])].map(({ party }) => party).filter(isObject);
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

// Numbers and pictures tell of no event.
const HOLDS_NO_EVENTS = /metrics|\.(?:png|jpe?g|svg|html|prof|pprof)$/i;

export function missingOf({ scope, trail }: Ranking): string[] {
  const { run, window, failure } = scope;
  const collected = collectedOf(run);
  // Logs are filed under the Machine, its infrastructure machine or its Node.
  const hasLogs = (object: KubeObject) =>
    [object, ...object.dump.links].some(({ kind, name }) => /Machine$|^Node$/.test(kind) && collected.has(name));
  const troubled = trail.all
    .filter(isTroubled)
    .map(({ party }) => party)
    .filter(isObject);
  const machines = trail.all
    .map(({ party }) => party)
    .filter(isObject)
    .filter((object) => object.kind === 'Machine' && !hasLogs(object));
  // A container that never started has written nothing.
  const hasRun = ({ dump }: KubeObject) => dump.phase !== 'Pending';
  const pods = troubled.filter((object) => object.kind === 'Pod' && hasRun(object) && !collected.has(object.name));
  const latest = lastLoggedOf(run);
  const unfetched = run.unfetched.filter(({ file }) => !HOLDS_NO_EVENTS.test(file)).length;
  const listed = (objects: readonly KubeObject[], say: (name: string) => string) => [
    ...objects.slice(0, MOST).map(({ name }) => say(name)),
    ...(objects.length > MOST ? [`The same goes for ${objects.length - MOST} more`] : []),
  ];
  return [
    ...listed(machines, (name) => `No logs were collected for machine ${name}`),
    ...listed(pods, (name) => `No log was collected for Pod ${name}`),
    ...(failure.test && programsOf(run).all.length === 0 && run.pending.files + run.unfetched.length === 0
      ? ['The run holds no logs of the cluster, only what the tests printed']
      : []),
    ...(window && Number.isFinite(latest) && latest < window.from
      ? [`Every log of the cluster ends at least ${duration(window.from - latest)} before the failed step`]
      : []),
    ...(unfetched > 0
      ? [
          `${count(unfetched, 'file')} of the run ${unfetched === 1 ? 'was' : 'were'} not fetched, and may hold the cause`,
        ]
      : []),
  ];
}
