// Kubernetes objects in YAML and JSON. Only named fields are read, so a Secret's data never reaches a result.
import type { Dump, Structure, TimedSpan } from '../structure';
import { holdsOf } from './holds';
import { linksOf, readRef } from './links';
import { conditionSpans, eventConditions, statusConditions } from './status';
import type { TreeValue } from './tree';
import { unclaimedWorkOf } from './unclaimed';
import { distinctTexts, firstText, pluck, type Value } from './value';

const UNTIMED = /^(?:managedFields|data|stringData|binaryData)$/;
// Prow's podinfo.json holds objects with no kind under these keys.
const NESTED_KINDS = { pod: 'Pod', events: 'Event' };

function textsByKey(mapping: TreeValue): Record<string, string> {
  return Object.fromEntries(mapping.entries.map(([key, value]) => [key, value.text ?? '']));
}

function imagesOf(spec: Value, status: Value): string[] {
  const pods = [
    spec,
    spec.get('template', 'spec'),
    spec.get('jobTemplate', 'spec', 'template', 'spec'),
    spec.get('pod_spec'),
  ];
  const wanted = pods.flatMap((pod) => [
    ...pluck(pod.get('initContainers'), 'image'),
    ...pluck(pod.get('containers'), 'image'),
  ]);
  const listed = pluck(status.get('images'), 'names').flatMap((names) => names.items);
  const pulled = distinctTexts(pluck(status.get('containerStatuses'), 'imageID')).filter((id) => id.includes('@'));
  return [
    ...new Set([...distinctTexts([...wanted, ...listed]), ...pulled.map((id) => id.replace(/^[\w-]+:\/\//, ''))]),
  ];
}

export function aliasesOf(object: Value, spec: Value, status: Value): string[] {
  // A Pod on the host's network has its Node's address.
  const podAddresses =
    spec.get('hostNetwork').text === 'true' ? [] : [status.get('podIP'), ...pluck(status.get('podIPs'), 'ip')];
  return distinctTexts([
    ...pluck(status.get('addresses'), 'address'),
    ...podAddresses,
    spec.get('clusterIP'),
    spec.get('providerID'),
    spec.get('instanceID'),
    spec.get('controlPlaneEndpoint', 'host'),
    ...pluck(object.get('webhooks'), 'name'),
  ]).filter((alias) => alias !== 'None');
}

function selectorOf(kind: string, spec: TreeValue): Dump['selector'] {
  const selector = spec.get('selector');
  const isService = kind === 'Service' || (kind === '' && spec.get('ports').isList);
  return isService && selector.isMapping ? textsByKey(selector) : undefined;
}

function readObject(object: TreeValue, name: string, impliedKind: string, spans: TimedSpan[]): Dump {
  const [metadata, spec, status] = [object.get('metadata'), object.get('spec'), object.get('status')];
  const namespace = metadata.get('namespace').text;
  const about = readRef(object.get('involvedObject'), undefined) ?? readRef(object.get('regarding'), undefined);
  const kind = object.get('kind').text ?? (about ? 'Event' : impliedKind);
  const phase = firstText(status.get('phase'), status.get('state'), status.get('instanceState'));
  const placed = kind === 'Event' ? eventConditions(object) : statusConditions(status, phase);
  for (const span of conditionSpans(placed)) spans.push(span);
  object.visitTimes(UNTIMED, (key, stamp, line) => {
    if (key !== 'lastTransitionTime') spans.push({ line, endLine: line, stamp, of: `its ${key.slice(0, 80)}` });
  });
  const labels = textsByKey(metadata.get('labels'));
  const conditions = placed.map((each) => each.condition);
  return {
    kind,
    name,
    namespace,
    ...object.range,
    uid: metadata.get('uid').text,
    created: metadata.get('creationTimestamp').stamp,
    deleted: metadata.get('deletionTimestamp').stamp,
    phase,
    conditions: [...conditions, ...holdsOf(object, kind, conditions)],
    statusLines: status.isMapping ? status.range : undefined,
    unclaimed: unclaimedWorkOf(object, kind, conditions),
    links: linksOf(object, namespace, labels),
    labels,
    selector: selectorOf(kind, spec),
    images: imagesOf(spec, status),
    aliases: aliasesOf(object, spec, status),
    version: firstText(
      status.get('nodeInfo', 'kubeletVersion'),
      spec.get('version'),
      spec.get('topology', 'version'),
      spec.get('template', 'spec', 'version'),
    ),
    ...(about && { about }),
  };
}

/** Outer spans come before those inside them. */
export const inNestingOrder = (spans: TimedSpan[]) => spans.sort((a, b) => a.line - b.line || b.endLine - a.endLine);

export function readObjects(roots: readonly TreeValue[]): Structure {
  const dumps: Dump[] = [];
  const spans: TimedSpan[] = [];
  const visit = (value: TreeValue, impliedKind: string): void => {
    for (const item of value.items) visit(item, impliedKind);
    if (!value.isMapping) return;
    const name = value.get('metadata', 'name').text;
    if (value.get('items').isList)
      visit(value.get('items'), value.get('kind').text?.replace(/List$/, '') ?? impliedKind);
    else if (name !== undefined) dumps.push(readObject(value, name, impliedKind, spans));
    else for (const [key, kind] of Object.entries(NESTED_KINDS)) visit(value.get(key), kind);
  };
  for (const root of roots) visit(root, '');
  // Where minified JSON puts everything on one line, no one time is that line's.
  const isOneLine = dumps.every((dump) => dump.endLine === dumps[0]?.line);
  return { dumps, isDocument: true, spans: isOneLine ? [] : inNestingOrder(spans) };
}

const YAML_LINE = /^(?:[\w"'./-]+:(?: |$)|- |---|#)/;
const OBJECT_KEY = /^(?:- )?(?:apiVersion: \S+|kind: [A-Z]\w+|metadata:|items:(?: \[\])?) *$/;
const YAML_SAMPLE = 4096;

export function isObjectYaml(opening: string): boolean {
  const lines = opening.slice(0, YAML_SAMPLE).split('\n', 60);
  const margin = lines.find((line) => line.trim() !== '')?.search(/\S/) ?? 0;
  const outermost = lines.filter((line) => line.search(/\S/) === margin).map((line) => line.slice(margin));
  const stray = outermost.findIndex((line) => !YAML_LINE.test(line));
  const leading = stray < 0 ? outermost : outermost.slice(0, stray);
  // A log can begin with a line or two that look like YAML. The last line may be cut off.
  const isYaml = stray < 0 || stray >= 3 || stray === outermost.length - 1;
  return isYaml && leading.some((line) => OBJECT_KEY.test(line));
}

export function isObjectJson(opening: string): boolean {
  if (!/^\s*(?:\[\s*)?\{\s*"/.test(opening)) return false;
  const isJsonLines = /^[^\n]*\}[ \t]*\n\s*\S/.test(opening) || opening.includes('"apiVersion":"audit.');
  const isNamed = /"(?:kind|apiVersion|uid|creationTimestamp|resourceVersion|namespace)"\s*:/;
  return !isJsonLines && /"(?:metadata"\s*:\s*\{|items"\s*:\s*\[)/.test(opening) && isNamed.test(opening);
}
