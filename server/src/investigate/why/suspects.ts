import { groupBy } from '../../group';
import { whereaboutsOf } from '../../run/layout';
import { byPlace } from '../../run/run-file';
import { count, oneLine } from '../../words';
import { headlineOf } from '../wording';
import { isUnhealthy, objectsOf, titleOf, type KubeObject } from '../objects/index';
import { graphOf, pathIn, reach } from '../objects/relatives';
import { conditionInWords, unhealthyConditionsOf } from '../objects/unhealthy';
import { POINTS, reason, scoreOf, type Candidate, type Reason } from './candidate';
import { conditionCandidates, undoneCandidates } from './conditions';
import { evidenceCandidates, messageCandidates } from './evidence';
import { factsAbout } from './joins';
import type { Scope } from './scope';
import { silenceCandidates } from './silence';
import type { Baseline, ChainLink, Suspect } from './types';

const MOST_SUSPECTS = 10;
const MOST_FOLLOWED = 5;
const MOST_FILES_COUNTED = 3;

/** The candidates that are one cause, with the best of them speaking for all. */
interface Ranked {
  readonly best: Candidate;
  readonly others: readonly Candidate[];
  readonly objects: readonly KubeObject[];
  readonly reasons: Reason[];
  /** The suspect that this one explains, and the objects that join them. */
  explains?: { readonly ranked: Ranked; readonly via: readonly KubeObject[] };
}

export function suspectsOf(
  scope: Scope,
  baseline: Baseline | undefined,
): { suspects: Suspect[]; objects: KubeObject[] } {
  const candidates = [
    ...evidenceCandidates(scope, baseline),
    ...messageCandidates(scope),
    ...silenceCandidates(scope),
    ...conditionCandidates(scope),
    ...undoneCandidates(scope),
  ];
  const byKey = groupBy(candidates, ({ key }) => key);
  const ranked = inOrder([...byKey.values()].flatMap((alike) => merge(scope, alike) ?? []));
  for (const outer of ranked.slice(0, MOST_FOLLOWED)) followInwards(scope, outer, ranked);
  if (ranked[0]) creditSameMachine(ranked[0].best, ranked.slice(1));
  putCauseBeforeSymptom(inOrder(ranked));
  const leading = inOrder(ranked)
    .filter(({ reasons }) => scoreOf(reasons) > 0)
    .slice(0, MOST_SUSPECTS);
  return {
    suspects: leading.map((each) => suspectOf(scope, each)),
    objects: leading.slice(0, 3).flatMap(({ objects }) => objects),
  };
}

/** Of equals, the earlier is the likelier cause. */
function inOrder(ranked: readonly Ranked[]): Ranked[] {
  return ranked.toSorted((a, b) => scoreOf(b.reasons) - scoreOf(a.reasons) || byTime(a.best, b.best));
}

const byTime = (a: Candidate, b: Candidate) => (a.at && b.at ? a.at.time - b.at.time : 0) || byPlace(a, b);

function merge({ run }: Scope, alike: Candidate[]): Ranked | undefined {
  // A dump, a report or an audit log repeats what a component said, and is harder to read.
  const isCopy = ({ file }: Candidate) =>
    Number(run.file(file)?.scan.structure.isDocument === true || file.includes('audit'));
  const [best, ...rest] = alike.sort(
    (a, b) => scoreOf(b.reasons) - scoreOf(a.reasons) || isCopy(a) - isCopy(b) || byTime(a, b),
  );
  if (!best) return undefined;
  const others = rest.filter(({ isAside }) => isAside === best.isAside);
  const files = new Set([best, ...others].map(({ file }) => file)).size - 1;
  // Only those that count for much by themselves add weight: start-up noise is in every file.
  const strong =
    new Set(
      [best, ...others]
        .filter(({ reasons }) => scoreOf(reasons) >= scoreOf(best.reasons) * 0.7)
        .map(({ file }) => file),
    ).size - 1;
  const spread = {
    points: POINTS.perOtherFile * Math.max(0, Math.min(strong, MOST_FILES_COUNTED)),
    words: `It shows in ${count(files, 'other file')}`,
  };
  const objects = [...new Set([best, ...others].flatMap((candidate) => candidate.objects))];
  return { best, others, objects, reasons: files > 0 ? [...best.reasons, spread] : [...best.reasons] };
}

const has = ({ reasons }: Candidate, ...names: Reason['name'][]) => reasons.some(({ name }) => names.includes(name));

function lift(inner: Ranked, outer: Ranked, why: string): void {
  const points = Math.max(1, scoreOf(outer.reasons) - scoreOf(inner.reasons) + 1);
  inner.reasons.push({ points, words: `It explains "${oneLine(outer.best.title, 120)}": ${why}` });
}

/** A symptom names more of the test's objects than its cause does, and must not lead for that alone. */
function putCauseBeforeSymptom([leading, ...others]: readonly Ranked[]): void {
  if (!leading || !has(leading.best, 'symptom')) return;
  const cause = others.find(
    ({ best }) =>
      has(best, 'cause') &&
      has(best, 'isNew') &&
      !has(best, 'recoveredInWindow', 'otherTest', 'alsoInPassedTest', 'alsoInBaseline') &&
      (best.file === leading.best.file || has(best, 'namesItsObject')),
  );
  if (cause) lift(cause, leading, 'that is only a symptom, and came with it');
}

/** A machine's set-up can fail once, quietly, and break something much later. */
function creditSameMachine(leading: Candidate, others: readonly Ranked[]): void {
  const { machine } = whereaboutsOf(leading.file);
  if (machine === undefined || !leading.at) return;
  for (const { best, reasons } of others) {
    const isOneOff = has(best, 'cause') && !has(best, 'inWindow', 'recoveredBefore');
    if (isOneOff && !best.isAside && whereaboutsOf(best.file).machine === machine) {
      reasons.push(reason('sameMachine', 'It happened earlier on the machine where the leading evidence is'));
    }
  }
}

/** A call that fails because the Pod behind its Service is down is explained by whatever ails that Pod. */
function followInwards(scope: Scope, outer: Ranked, ranked: readonly Ranked[]): void {
  if (outer.best.isAside) return;
  for (const via of backendsOf(scope, outer)) {
    const inner = ranked.find(
      (each) => each !== outer && !each.best.isAside && each.objects.some((object) => object === via.at(-1)),
    );
    if (!inner || inner.explains || outer.explains?.ranked === inner) continue;
    inner.explains = { ranked: outer, via };
    lift(inner, outer, 'that call needs this Pod');
  }
}

/** The ways from what a suspect calls to an unhealthy Pod. Where Services were not dumped, the namespace joins them. */
function backendsOf({ run }: Scope, { best, others, objects }: Ranked): KubeObject[][] {
  const called = objects.filter(({ kind }) => /^(?:Service|APIService|\w+WebhookConfiguration)$/.test(kind));
  const reached = reach(called, graphOf(run).needs, ({ relation }) => relation === 'service' || relation === 'selects');
  const isDown = (object: KubeObject) => object.kind === 'Pod' && isUnhealthy(object);
  const pathTo = (object: KubeObject) => pathIn(reached, object);
  if ([...reached.keys()].some(({ kind }) => kind === 'Pod')) return [...reached.keys()].filter(isDown).map(pathTo);
  return [best, ...others].slice(0, MOST_FOLLOWED).flatMap(({ names, file }) => {
    const namespaces = names
      .flatMap((name) => /^[^.]+\.([^.]+)\.svc\b/.exec(name)?.[1] ?? [])
      .filter((name) => name !== 'kube-system' && name !== 'default');
    const { cluster } = whereaboutsOf(file);
    const isBehind = (pod: KubeObject) =>
      isDown(pod) && namespaces.includes(pod.namespace ?? '') && (cluster === undefined || pod.cluster === cluster);
    return namespaces.length > 0
      ? objectsOf(run)
          .all.filter(isBehind)
          .map((pod) => [pod])
      : [];
  });
}

function suspectOf(scope: Scope, ranked: Ranked): Suspect {
  const { file, line, key, identity = key, title, signature, explanation, next, at, text } = ranked.best;
  return {
    ...{ file, line, key: identity, title, signature, explanation, next, at, text: text() },
    words: undefined,
    confidence: 'possible',
    score: scoreOf(ranked.reasons),
    reasons: ranked.reasons.toSorted((a, b) => b.points - a.points).map(({ words }) => words),
    chain: chainOf(scope, ranked),
    alsoIn: ranked.others.map((other) => ({ file: other.file, line: other.line })),
  };
}

function chainOf(scope: Scope, ranked: Ranked): ChainLink[] {
  const { run, failure } = scope;
  const linkOfObject = (object: KubeObject): ChainLink => {
    const conditions = unhealthyConditionsOf(run, object);
    const condition = conditions.findLast((each) => each.reason) ?? conditions[0];
    return {
      file: object.file,
      line: condition?.line ?? object.line,
      text: titleOf(object) + (condition ? ` has ${conditionInWords(condition)}` : ''),
    };
  };
  const linksTo = ({ best, objects, explains }: Ranked): ChainLink[] => {
    const paths = scope
      .unhealthyAmong(objects.filter(({ kind }) => kind !== 'Cluster'))
      .map((object) => scope.pathTo(object));
    const path =
      explains?.via ??
      paths.filter(([top]) => top && scope.awaited.has(top)).sort((a, b) => b.length - a.length)[0] ??
      paths[0] ??
      [];
    const owed = scope.owedBy(best.file);
    const undone = owed ? [{ file: owed.file, line: owed.line, text: owed.words }] : [];
    const before = explains ? linksTo(explains.ranked) : [];
    const shown = path.filter((object) => explains !== undefined || isUnhealthy(object));
    return [...before, ...shown.map(linkOfObject), ...undone, { file: best.file, line: best.line, text: best.title }];
  };
  const links = linksTo(ranked).filter(({ text }, index, all) => text !== all[index + 1]?.text);
  const facts = ranked.objects.flatMap((object) => factsAbout(run, object)).slice(0, 1);
  if (ranked.best.isAside || links.length + facts.length < 2) return [];
  const start = failure.isWholeRun ? [] : [{ file: failure.file, line: failure.line, text: headlineOf(failure) }];
  return [...start, ...links, ...facts];
}
