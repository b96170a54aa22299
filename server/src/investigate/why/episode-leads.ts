// Leads from what the scan found: known messages, and the errors that no signature knows.
import { isOfPassedTests } from '../../evidence/contrast';
import { isOngoing, type Course } from '../../evidence/course';
import { firstTimeOf, hasTag, lastTimeOf, type Episode } from '../../evidence/episode';
import { episodeIndexOf } from '../../evidence/episode-index';
import { episodesOf } from '../../evidence/episodes';
import { isFatal, lastWordsOf } from '../../evidence/exits';
import { programsOf } from '../../evidence/programs';
import { quoteAt, recordToShow } from '../../evidence/quote';
import { firstLineOf, hasLineIn } from '../../evidence/stretches';
import { isError } from '../../formats/headers/header';
import { onlyAnnouncesFailure } from '../../formats/reports/announcements';
import { SECOND } from '../../formats/stamp';
import { withoutVariables } from '../../formats/template';
import { countWhile, groupBy } from '../../group';
import { conditionInWords } from '../../run/objects/state';
import { perRun, type Run } from '../../run/run';
import { stepsOf } from '../../run/steps';
import type { Signature } from '../../signatures/signature';
import { contrastFeatures, courseFeatures } from './course-features';
import { applying, feature, type Feature } from './features';
import { wordingOf, type Lead } from './lead';
import { LEAD_IN, type Scope } from './scope';
import { explainsCall, partyInWords, tieOf, waypointsOf } from './ties';
import { isSuspected, type Trail, type Waypoint } from './trail';
import { blockerOf, hasContainerTrouble } from './trouble';
import type { Baseline } from './types';

// How long a controller goes without its lease before it exits.
const LEASE = 15 * SECOND;

/** Noise that is harmless only while it is brief gives way, once it lasts, to the next signature that matched it. */
export function signatureFor(run: Run, { signature, stretches }: Episode, course: Course): Signature | undefined {
  if (signature?.role !== 'noise' || !signature.transient || course.is !== 'lasting') return signature;
  const others = stretches[0].complaint.context.flatMap((id) => run.engine.signatures.get(id) ?? []);
  return others.filter(({ role }) => role !== 'noise').sort((a, b) => Number(a.broad ?? 0) - Number(b.broad ?? 0))[0];
}

function natureOf(signature: Signature | undefined, { stretches, state }: Episode): Feature {
  const { severity, sentence } = stretches[0].complaint;
  if (signature?.role === 'cause') {
    // What is routine at start-up, such as a refused connection, goes on only because of something else.
    return (signature.broad ?? signature.transient)
      ? feature('broadCause', 'It is an error of a known kind')
      : feature('knownCause', 'It is a known cause of failures');
  }
  const isWrapper = signature?.broad === true && sentence.includes(': ') && (isError(severity) || state !== undefined);
  if (signature && !isWrapper) return feature('symptom', 'It is a known symptom of something else');
  if (isError(severity) || isWrapper) return feature('unknownError', 'It is an error that no signature knows');
  return feature(
    'warning',
    severity === 'warning'
      ? 'It is a warning that no signature knows'
      : 'It reads as trouble, though it is not logged as an error',
  );
}

/** The last words of the programs on the trail that exited or fell silent, with the waypoint of each. */
function lastWordsOn({ run }: Scope, trail: Trail): Map<Episode, Waypoint> {
  const ended = trail.all.filter(({ trouble, silence }) => silence?.hasEnded ?? hasContainerTrouble(trouble));
  return new Map(
    ended.flatMap((waypoint) =>
      programsOf(run)
        .ofParty(waypoint.party)
        .filter(({ pod, machine }) => pod !== undefined || machine === undefined || waypoint.owes)
        .flatMap((program) => lastWordsOf(run, program))
        .map((episode) => [episode, waypoint] as const),
    ),
  );
}

const comesNear = ({ times }: Episode, time: number) =>
  (times[countWhile(times, (each) => each < time - LEASE)] ?? Infinity) <= time + LEASE;

const passedOutputOf = perRun((run) =>
  groupBy(
    stepsOf(run)
      .filter(({ test, result }) => !test && result === 'passed')
      .flatMap(({ output }) => output),
    ({ file }) => file,
  ),
);

const isInPassedStep = (run: Run, { stretches }: Episode) =>
  stretches.every((stretch) =>
    passedOutputOf(run)
      .get(stretch.source.name)
      ?.some(
        ({ line, endLine }) =>
          line <= firstLineOf(stretch) &&
          hasLineIn(stretch, line, endLine) &&
          !hasLineIn(stretch, endLine + 1, Number.MAX_SAFE_INTEGER),
      ),
  );

/** Those of the test, of its trail, and of no test if they came in its time. Another test's are no evidence. */
function episodesFor(scope: Scope, trail: Trail, since: number | undefined): Set<Episode> {
  const { run, test, window } = scope;
  if (!test) return new Set(episodesOf(run).filter((episode) => !isOfPassedTests(episode)));
  const index = episodeIndexOf(run);
  const isTimely = (episode: Episode) =>
    (lastTimeOf(episode) ?? Infinity) >= (since ?? -Infinity) &&
    (firstTimeOf(episode) ?? -Infinity) <= (window?.to ?? Infinity) + LEAD_IN;
  const onTrail = trail.all
    .filter(isSuspected)
    .flatMap(({ party }) => [
      ...index.about(party),
      ...index.writtenBy(party).filter(({ tests }) => tests.length === 0),
    ]);
  return new Set([...index.ofTest(test), ...onTrail, ...index.ofNoTest.filter(isTimely)]);
}

/** What only says again that something failed. `ofMessage` is the signature that knows the failure's message. */
function isRestatement(
  scope: Scope,
  episode: Episode,
  signature: Signature | undefined,
  ofMessage: Signature | undefined,
): boolean {
  const { fileKind, stretches } = episode;
  if (onlyAnnouncesFailure(stretches[0].complaint.sentence)) return true;
  if (fileKind !== 'test-output' && fileKind !== 'report') return false;
  if (scope.isInText(episode)) return signature?.role !== 'cause' || signature === ofMessage;
  if (hasTag(signature, 'announces-failure')) return true;
  // Between the tests' outputs lies the chatter of those that were skipped.
  return (
    !scope.hasPrinted(episode) && (fileKind === 'report' || (!signature && !isError(stretches[0].complaint.severity)))
  );
}

export function episodeLeads(
  scope: Scope,
  trail: Trail,
  ofMessage: Signature | undefined,
  baseline: Baseline | undefined,
): Lead[] {
  const { run, start } = scope;
  const lastWords = lastWordsOn(scope, trail);
  // A controller that loses its lease exits, and stays down after what cost it the lease has passed.
  const gaveUp = [...lastWords].filter(([{ signature }]) => signature?.role === 'symptom');
  const since =
    start === undefined
      ? undefined
      : Math.min(start, ...gaveUp.map(([words]) => lastTimeOf(words) ?? Infinity)) - LEAD_IN;
  return [...episodesFor(scope, trail, since)].flatMap((episode): Lead[] => {
    if (episode.signature?.role === 'noise' && !episode.signature.transient) return [];
    const course = scope.courseOf(episode);
    const signature = signatureFor(run, episode, course);
    if (signature?.role === 'noise' || isRestatement(scope, episode, signature, ofMessage)) return [];
    const waypoints = waypointsOf(trail, episode);
    const [waypoint] = waypoints;
    const [words, ended] =
      gaveUp.find(
        ([last]) =>
          signature?.role === 'cause' &&
          !isOngoing(course) &&
          episode.program?.cluster === last.program?.cluster &&
          comesNear(episode, lastTimeOf(last) ?? NaN),
      ) ?? [];
    const lastOf = lastWords.get(episode);
    const blocker =
      episode.state && waypoint && trail.stuck.includes(waypoint) ? blockerOf(waypoint.trouble) : undefined;
    const features = applying(
      natureOf(signature, episode),
      ...(ended && words
        ? [feature('endedProgram', () => `It was going on when ${partyInWords(ended.party)} gave up`)]
        : [
            tieOf(scope, trail, episode, waypoints),
            ...(lastOf && !isOngoing(course)
              ? [feature('ongoing', 'It is the last error in its log')]
              : courseFeatures(scope, episode, course)),
          ]),
      lastOf
        ? feature('exited', () => `It is among the last words of ${partyInWords(lastOf.party)}`)
        : isFatal(run, episode) && feature('exited', 'Its program exits on it'),
      blocker &&
        (blocker.line === episode.state?.condition?.line
          ? feature('blocks', 'It is what the object waits for')
          : feature('hasDeeperCause', `The object waits for something else: ${conditionInWords(blocker)}`)),
      explainsCall(ended ?? waypoint),
      ...contrastFeatures(scope, episode, course, waypoint),
      !scope.hasPrinted(episode) &&
        isInPassedStep(run, episode) &&
        feature('inPassedStep', 'It was printed by a step that passed'),
      baseline?.has(episode) && feature('alsoInBaseline', 'It also happens in the passing run'),
    );
    const isSpecific = signature !== undefined && !signature.broad;
    const topic = isSpecific ? signature.id : episode.kind.slice(episode.kind.indexOf(' '));
    return [
      {
        ...{ topic, signature, episode, features, since: firstTimeOf(episode) },
        causeKey: isSpecific ? `${topic} ${withoutVariables(episode.stretches[0].complaint.subject ?? '')}` : topic,
        waypoints: ended ? [ended] : waypoints,
        callees: trail.calleesOf(episode),
        present: () => {
          const shown = recordToShow(run, episode, scope.shownPeriod);
          const quote = quoteAt(run, shown, signature);
          const { condition } = episode.state ?? {};
          const sentence = condition?.message?.replace(/\s+/g, ' ') ?? quote.sentence;
          return {
            ...wordingOf(signature, { ...quote, sentence }),
            file: shown.file,
            line: quote.range.line,
            at: shown.at,
          };
        },
      },
    ];
  });
}
