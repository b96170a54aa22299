// `kubectl describe`. Built-in kinds have layouts of their own; any other prints its fields as they are.
import { withoutInvisibles } from '../invisible';
import type { Dump, Structure, TimedSpan } from '../structure';
import { parseTime } from '../times';
import { capturedOf, eventsOf, eventSpans, spanning } from './describe-events';
import { describedObjects, OBJECT_START, type Field } from './describe-fields';
import { conditionOf, judged } from './health';
import { linksOf, refTo, type Link } from './links';
import { aliasesOf, inNestingOrder } from './objects';
import { conditionSpans, containerState, statusConditions, type PlacedCondition } from './status';
import { distinctTexts, firstText } from './value';

// Built-in kinds do not say what they are. The first field that is present decides.
const KIND_BY_FIELD = Object.entries({
  'System Info': 'Node',
  Roles: 'Node',
  StrategyType: 'Deployment',
  'Desired Number of Nodes Scheduled': 'DaemonSet',
  'Update Strategy': 'StatefulSet',
  Schedule: 'CronJob',
  Parallelism: 'Job',
  'Pods Status': 'ReplicaSet',
  Containers: 'Pod',
  'QoS Class': 'Pod',
  Node: 'Pod',
  'Session Affinity': 'Service',
  'Reclaim Policy': 'PersistentVolume',
  Volume: 'PersistentVolumeClaim',
  Subsets: 'Endpoints',
});
const TABLE_TIME = String.raw`\w{3}, \d\d \w{3} \d{4} [\d:]{8} [+-]\d{4}`;
const CONDITION_ROW = new RegExp(
  String.raw`^(\S+) +(True|False|Unknown)(?: +${TABLE_TIME} +(${TABLE_TIME}))?(?: +(\S+))?(?: +(.*))?$`,
);
const WRAPPER_LINES = 20;

export function isDescribeOutput(opening: string): boolean {
  if (!opening.slice(0, 16384).includes('Name:')) return false;
  const lines = opening.split('\n', WRAPPER_LINES).join('\n');
  return OBJECT_START.test(lines) && !/Running Suite: |STEP: |=== RUN /.test(opening);
}

function pairsOf(field: Field): Record<string, string> {
  const pairs = (field.text ?? '').split(/[\n,]/).filter((pair) => pair.includes('='));
  return Object.fromEntries(pairs.map((pair) => [pair.slice(0, pair.indexOf('=')), pair.slice(pair.indexOf('=') + 1)]));
}

function tableConditions(object: Field, phase: string | undefined): PlacedCondition[] {
  return object.get('Conditions').rows.flatMap(({ text, line }) => {
    const [, type, status = '', since = '', reason, message] = CONDITION_ROW.exec(text) ?? [];
    if (type === undefined) return [];
    const condition = conditionOf({ type, status, reason, message, since: parseTime(since), line }, phase);
    return [{ condition, range: { line, endLine: line }, of: "its condition's last transition" }];
  });
}

function containersOf(object: Field): [string, Field][] {
  const pods = [object, object.get('Pod Template')];
  return pods.flatMap((pod) =>
    ['Init Containers', 'Containers', 'Ephemeral Containers'].flatMap((key) => pod.get(key).entries),
  );
}

function conditionsOf(object: Field, phase: string | undefined): PlacedCondition[] {
  const states = containersOf(object).flatMap(([name, container]) =>
    ['State', 'Last State'].flatMap((key) =>
      containerState(
        { name, ready: container.get('Ready') },
        container.get(key).text ?? '',
        key !== 'State',
        container.get(key),
      ),
    ),
  );
  const [reason, message] = [object.get('Reason'), object.get('Message').text];
  const failure = judged(
    {
      type: 'Failure',
      status: 'True',
      reason: reason.text,
      message,
      line: reason.line,
      endLine: Math.max(reason.line, object.get('Message').range.endLine),
    },
    false,
  );
  const failures =
    phase === 'Failed' && reason.isPresent ? [{ condition: failure, range: reason.range, of: 'the failure' }] : [];
  return [...tableConditions(object, phase), ...statusConditions(object.get('Status'), phase), ...states, ...failures];
}

function builtInLinks(object: Field, namespace: string | undefined): Link[] {
  const [ownerKind = '', owner] = object.get('Controlled By').text?.split('/') ?? [];
  const node = object.get('Node').text?.split('/')[0];
  return [
    ...(owner ? [{ ...refTo(ownerKind, owner, namespace), relation: 'owner' as const }] : []),
    ...(node ? [{ ...refTo('Node', node, undefined), relation: 'node' as const }] : []),
  ];
}

function builtInAliases(object: Field): string[] {
  const addresses = [object.get('IP'), ...object.get('Addresses').children, object.get('ProviderID')];
  // A Pod on the host's network has its Node's address.
  return distinctTexts(addresses).filter(
    (alias) => alias !== 'None' && alias !== object.get('Node').text?.split('/')[1],
  );
}

function timeSpans(field: Field): TimedSpan[] {
  const { stamp, line, label } = field;
  // A container that never ran started in 1970.
  const own = !stamp ? [] : [{ line, endLine: line, stamp, of: `its ${label}` }];
  return /^(?:Managed Fields|Data)$/.test(label) ? [] : [...own, ...field.children.flatMap(timeSpans)];
}

function dumpOf(object: Field, placed: readonly PlacedCondition[], phase: string | undefined): Dump {
  const [metadata, spec] = [object.get('Metadata'), object.get('Spec')];
  const kind = object.get('Kind').text ?? KIND_BY_FIELD.find(([key]) => object.get(key).isPresent)?.[1] ?? '';
  const [namespace, labels] = [object.get('Namespace').text, pairsOf(object.get('Labels'))];
  const images = containersOf(object).flatMap(([, container]) => [container.get('Image'), container.get('Image ID')]);
  return {
    kind,
    name: object.get('Name').text ?? '',
    namespace,
    ...object.range,
    uid: metadata.get('uid').text,
    created: object.get('CreationTimestamp').stamp ?? metadata.get('creationTimestamp').stamp,
    deleted: metadata.get('deletionTimestamp').stamp,
    phase,
    conditions: placed.map((each) => each.condition),
    statusLines: object.get('Status').isPresent ? object.get('Status').range : undefined,
    unclaimed: undefined,
    links: [...builtInLinks(object, namespace), ...linksOf(object, namespace, labels)],
    labels,
    selector: kind === 'Service' && object.get('Selector').text ? pairsOf(object.get('Selector')) : undefined,
    images: distinctTexts(images).flatMap((image) =>
      /^(?:\w+:\/\/)?sha256:/.test(image) ? [] : image.replace(/^[\w-]+:\/\//, ''),
    ),
    aliases: [...builtInAliases(object), ...aliasesOf(object, spec, object.get('Status'))],
    version: firstText(
      object.get('System Info', 'Kubelet Version'),
      spec.get('version'),
      spec.get('topology', 'version'),
    ),
  };
}

export function readDescribeOutput(text: string): Structure {
  const read = describedObjects(withoutInvisibles(text)).map((object) => {
    const phase = firstText(object.get('Status', 'Phase'), object.get('Status'))?.split(/\s/)[0];
    const [placed, events] = [conditionsOf(object, phase), eventsOf(object)];
    const isReady = placed.some(({ condition }) => condition.type === 'Ready' && condition.healthy);
    return {
      dump: { ...dumpOf(object, placed, phase), events: events.map((event) => event.condition) },
      spans: [...conditionSpans(placed), ...timeSpans(object), ...eventSpans(events)],
      captured: capturedOf(object, events, isReady),
    };
  });
  return {
    dumps: read.map(({ dump }) => dump),
    isDocument: true,
    spans: inNestingOrder(read.flatMap(({ spans }) => spans)),
    captured: spanning(read.flatMap(({ captured }) => captured ?? [])),
  };
}
