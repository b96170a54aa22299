// Candidates from what the scan found: findings, and the errors that no signature knows.
import { errorChainOf } from '../../formats/error-chain';
import { gistOf, sentenceOf } from '../../formats/gist';
import { isError } from '../../formats/headers/header';
import { templateOf } from '../../formats/template';
import { hull } from '../../run/clock/instant';
import { evidenceOf, findingsOf, isOfPassedTest, type Evidence, type TimedHit } from '../../run/findings';
import { ownershipOf } from '../../run/ownership';
import { perRun, type Run } from '../../run/run';
import type { Test } from '../../run/tests';
import { fill } from '../../signatures/signature';
import { oneLine } from '../../words';
import { reason, type Candidate, type Reason } from './candidate';
import type { Scope } from './scope';
import { objectsIn, printedBy, relationOf } from './ties';
import { isAfterFailure, timingOf } from './timing';
import type { Baseline } from './types';

/** What does not depend on the failure is worked out once for all of them. */
interface Prepared {
  readonly evidence: Evidence;
  readonly key: string;
  /** Of each hit. */
  readonly owners: readonly (readonly Test[])[];
  readonly isOfPassed: boolean;
}

const FAILURE_MARK = /^(?:--- FAIL|\[FAILED\]|FAIL\b)/;

const preparedOf = perRun((run): Prepared[] =>
  evidenceOf(run)
    .filter(({ signature, source }) => (signature ? signature.role !== 'noise' : !source.scan.structure.isDocument))
    .map((evidence) => ({
      evidence,
      key: keyOf(evidence),
      owners: evidence.hits.map((hit) => ownershipOf(run).ownersOf(evidence.source, hit)),
      isOfPassed: isOfPassedTest(run, evidence),
    })),
);

const isBroadSymptom = ({ signature }: Evidence) => signature?.broad === true && signature.role === 'symptom';
const isTestOutput = ({ source }: Evidence) =>
  source.scan.structure.report !== undefined || source.name.endsWith('build-log.txt');

/** A component's "Reconciler error" and the like, around an error that no signature knows. */
const isWrapper = (evidence: Evidence) =>
  isBroadSymptom(evidence) &&
  isError(evidence.group.severity) &&
  !isTestOutput(evidence) &&
  evidence.group.sentence.includes(': ');

/** A specific signature is one cause wherever it shows. Otherwise the innermost error tells causes apart. */
function keyOf(evidence: Evidence): string {
  const { signature, group } = evidence;
  if (signature && (!signature.broad || (signature.role === 'symptom' && !isWrapper(evidence)))) return signature.id;
  const chain = errorChainOf({ message: group.sentence, error: undefined });
  // "EOF" or "connection refused" alone does not say what failed.
  const innermost = chain.slice((chain.at(-1)?.length ?? 0) < 30 ? -2 : -1).join(': ');
  return `${isWrapper(evidence) ? '' : (signature?.id ?? '')} ${templateOf(innermost)}`;
}

/** The causes that also show in a test that passed, and so need not make one fail. */
const harmlessKeysOf = perRun(
  (run) =>
    new Set(
      preparedOf(run)
        .filter(({ owners }) =>
          owners.some((tests) => tests.length > 0 && tests.every(({ status }) => status === 'passed')),
        )
        .map(({ key, evidence }) => `${key} ${templateOf(evidence.group.subject ?? '')}`),
    ),
);

export function evidenceCandidates(scope: Scope, baseline: Baseline | undefined): Candidate[] {
  const { run, failure } = scope;
  return preparedOf(run).flatMap(({ evidence: whole, key, owners, isOfPassed }) => {
    const isOurs = (tests: readonly Test[]) =>
      tests.length === 0 ||
      (failure.test ? tests.includes(failure.test) : tests.some(({ status }) => status !== 'passed'));
    const ours = whole.hits.filter((_, index) => isOurs(owners[index] ?? []));
    const evidence = ours.length === 0 || ours.length === whole.hits.length ? whole : narrowed(whole, ours);
    const printed = printedBy(scope, evidence);
    // Another test's output is no evidence at all, where its cluster's log might be.
    if (ours.length === 0 && whole.source.scan.structure.report) return [];
    // A report holds a test's whole output on one line, with no time to tell the failure from the clean-up.
    const { report, isDocument } = whole.source.scan.structure;
    if (report && isDocument && failure.file !== whole.file) return [];
    // Between the tests' outputs lies the chatter of those that were skipped.
    if (report && failure.test && !printed && !whole.signature && !isError(whole.group.severity)) return [];
    const isRestatement = printed?.isMessage
      ? whole.signature?.role !== 'cause'
      : isTestOutput(whole) && (isBroadSymptom(whole) || FAILURE_MARK.test(whole.group.sentence));
    if (isRestatement) return [];
    const hit = printed?.hit ?? evidence.hits[0];
    const names = [...new Set(evidence.hits.flatMap((each) => each.names))];
    const objects = objectsIn(run, evidence, names);
    const isAside = ours.length === 0 || (!printed?.isMessage && isAfterFailure(scope, evidence));
    const timing = printed?.isMessage || ours.length === 0 ? [] : timingOf(scope, evidence);
    // What has stopped is not why an object is still unhealthy.
    const hasStopped = timing.some(({ name }) => name === 'recoveredBefore' || name === 'recoveredInWindow');
    const relation =
      ours.length === 0
        ? [reason('otherTest', `It belongs to another test${nameOfOther(owners)}`)]
        : relationOf(scope, evidence, names, objects, printed).filter(
            ({ name }) => !hasStopped || (name !== 'objectUnhealthy' && name !== 'objectAwaited'),
          );
    const reasons = [roleOf(evidence), ...relation, ...timing];
    if (ours.length > 0 && relation.length === 0 && isOfPassed) {
      reasons.push(reason('otherTest', 'Another log shows that it belongs to a test that passed'));
    } else if (ours.length > 0 && harmlessKeysOf(run).has(`${key} ${templateOf(evidence.group.subject ?? '')}`)) {
      reasons.push(reason('alsoInPassedTest', 'It also shows in a test that passed'));
    }
    if (baseline?.has(whole)) reasons.push(reason('alsoInBaseline', 'It also happens in the passing run'));
    return [
      {
        ...describe(run, evidence, hit),
        key: whole.signature && !isWrapper(whole) ? whole.signature.id : key,
        identity: key,
        reasons,
        names,
        objects,
        isAside,
      },
    ];
  });
}

function narrowed(evidence: Evidence, hits: readonly TimedHit[]): Evidence {
  const count = Math.max(hits.length, Math.round((evidence.group.count * hits.length) / evidence.hits.length));
  return {
    ...evidence,
    hits,
    group: { ...evidence.group, count },
    period: hull(hits.flatMap(({ instant }) => instant?.time ?? [])),
  };
}

function nameOfOther(owners: Prepared['owners']): string {
  const [test] = owners.flat();
  return test ? `, which ${test.status === 'unfinished' ? 'did not finish' : test.status}` : '';
}

function roleOf(evidence: Evidence): Reason {
  const { signature, group } = evidence;
  if (signature?.role === 'cause') {
    // What is routine at start-up, such as a refused connection, goes on only because of something else.
    if (signature.broad ?? signature.transient) return reason('broadCause', 'It is an error of a known kind');
    return reason('cause', 'It is a known cause of failures');
  }
  if (signature && !isWrapper(evidence)) return reason('symptom', 'It is a known symptom of something else');
  if (group.severity === 'fatal') return reason('crash', 'It is a fatal error that no signature knows');
  if (isError(group.severity)) return reason('unknownError', 'It is an error that no signature knows');
  return reason(
    'troubleAsInfo',
    group.severity === 'warning'
      ? 'It is a warning that no signature knows'
      : 'It reads as an error, though it is not logged as one',
  );
}

function describe(run: Run, evidence: Evidence, hit: TimedHit | undefined) {
  const { file, group, signature } = evidence;
  const line = hit && hit !== evidence.hits[0] ? hit.line : Math.max(evidence.line, hit?.line ?? 0);
  const known = isWrapper(evidence) ? undefined : signature;
  return {
    file,
    line,
    signature,
    at: hit?.instant,
    text: () => {
      const record = line === evidence.line ? undefined : run.readerOf(file)?.recordAt(line);
      return record && record.message.length < 4096
        ? sentenceOf(gistOf(record.format, record.message))
        : group.sentence;
    },
    title: known ? fill(known.title, group.captures) : oneLine(group.sentence, 140),
    explanation: known && fill(known.explanation, group.captures),
    next: signature?.next ? fill(signature.next, group.captures) : undefined,
  };
}

const ONLY_A_WAIT = /timed out|timeout|deadline exceeded|^Failed in \[/i;

/** The failure's own words. An assertion may be the whole story; an expired wait never is. */
export function messageCandidates({ run, failure }: Scope): Candidate[] {
  if (failure.isWholeRun) return [];
  const { file, line, endLine, message, at } = failure;
  const findings = findingsOf(run).filter(
    (each) => each.file === file && each.hits.some((hit) => line <= hit.line && hit.line <= endLine),
  );
  if (findings.some(({ signature }) => signature.role === 'cause')) return [];
  const known = findings.find(({ signature }) => !signature.broad) ?? findings[0];
  const isWait = failure.test !== undefined && ONLY_A_WAIT.test(message);
  const own = isWait
    ? reason('wait', 'It reports the failure, and does not say why')
    : reason('assertion', 'It is what the failure itself says');
  const told = known
    ? describe(run, known, undefined)
    : { signature: undefined, explanation: undefined, next: undefined };
  const title = known && !known.signature.broad ? known.title : oneLine(message, 140);
  const key = `message ${templateOf(message)}`;
  return [
    {
      ...told,
      file,
      line,
      at,
      key,
      title,
      text: () => message,
      reasons: [own],
      names: [],
      objects: [],
      isAside: false,
    },
  ];
}
