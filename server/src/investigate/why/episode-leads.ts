// Leads from what the scan found: known messages, and the errors that no signature knows.
import { healthyPeersOf, isOfPassedTests } from '../../evidence/contrast';
import { isOngoing, type Course } from '../../evidence/course';
import { firstTimeOf, hasTag, type Episode } from '../../evidence/episode';
import { episodeIndexOf } from '../../evidence/episode-index';
import { episodesOf } from '../../evidence/episodes';
import { isFatal } from '../../evidence/exits';
import { isObject, nameOf } from '../../evidence/programs';
import { quoteAt, recordToShow } from '../../evidence/quote';
import { firstLineOf, hasLineIn } from '../../evidence/stretches';
import { isError } from '../../formats/headers/header';
import { onlyAnnouncesFailure } from '../../formats/reports/announcements';
import { withoutVariables } from '../../formats/template';
import { groupBy } from '../../group';
import { graphOf } from '../../run/objects/graph';
import { conditionInWords } from '../../run/objects/state';
import { perRun, type Run } from '../../run/run';
import { stepsOf } from '../../run/steps';
import type { Signature } from '../../signatures/signature';
import { flatMapping, type Work } from '../../turns';
import { contrastFeatures, courseFeatures } from './course-features';
import { Endings } from './endings';
import { applying, feature, type Feature } from './features';
import { wordingOf, type Lead, type Presentation } from './lead';
import { natureOf, signatureFor } from './nature';
import { orderFeature } from './printed-order';
import { LEAD_IN, type Scope } from './scope';
import { explainsCall, partyInWords, tieOf, waypointsOf } from './ties';
import { isSuspected, type Trail, type Waypoint } from './trail';
import { blockerOf } from './trouble';
import type { Baseline } from './types';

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

/**
 * The episodes worth weighing: the test's own, those about its trail, and those of no test that came while it ran.
 * Episodes that belong to another test are left out.
 */
function episodesFor(scope: Scope, trail: Trail, since: number): Set<Episode> {
  const { run, test, window } = scope;
  if (!test) return new Set(episodesOf(run).filter((episode) => !isOfPassedTests(episode)));
  const index = episodeIndexOf(run);
  const timely = index.ofNoTestDuring({ from: since, to: (window?.to ?? Infinity) + LEAD_IN });
  const onTrail = trail.all
    .filter(isSuspected)
    .flatMap(({ party }) => [
      ...index.about(party),
      ...index.writtenBy(party).filter(({ tests }) => tests.length === 0),
    ]);
  const nodes = trail.stuck.flatMap(({ party }) =>
    isObject(party) && party.kind === 'Pod' ? (graphOf(run).needs.get(party) ?? []) : [],
  );
  const onItsNodes = nodes.flatMap(({ object }) => index.writtenBy(object)).filter(({ tests }) => tests.length === 0);
  return new Set([...index.ofTest(test), ...onTrail, ...onItsNodes, ...timely]);
}

/**
 * Whether an episode only repeats that the test failed, as `make: *** Error 1` does. `ofMessage` is the signature that
 * knows the failure's message.
 */
function isRestatement(
  scope: Scope,
  episode: Episode,
  signature: Signature | undefined,
  ofMessage: Signature | undefined,
): boolean {
  const { fileKind, stretches } = episode;
  const { sentence } = stretches[0].complaint;
  if (sentence === '' || onlyAnnouncesFailure(sentence)) return true;
  if (fileKind !== 'test-output' && fileKind !== 'report') return false;
  if (scope.isInText(episode)) return signature?.role !== 'cause' || signature === ofMessage;
  if (hasTag(signature, 'announces-failure')) return true;
  // Between the tests' outputs lies the chatter of those that were skipped.
  return (
    !scope.hasPrinted(episode) && (fileKind === 'report' || (!signature && !isError(stretches[0].complaint.severity)))
  );
}

function timeFeatures(scope: Scope, endings: Endings, episode: Episode, course: Course, isStuck: boolean): Feature[] {
  // Each log of a container that keeps exiting is short, and the one that was collected may begin after the failure.
  const isLast = endings.speakerOf(episode) !== undefined && !isOngoing(course);
  return isLast
    ? [feature('ongoing', 'It is the last error in its log')]
    : courseFeatures(scope, episode, course, isStuck);
}

function exitFeature({ run }: Scope, endings: Endings, episode: Episode): Feature | undefined {
  const speaker = endings.speakerOf(episode);
  if (speaker) return feature('exited', () => `It is among the last words of ${partyInWords(speaker.party)}`);
  // Every kubelet exits until kubeadm has written its configuration.
  const isUsual = healthyPeersOf(run, episode.kind).objects.size > 0;
  return isFatal(run, episode) && !isUsual ? feature('exited', 'Its program exits on it') : undefined;
}

/**
 * If a stuck object has a condition that says what it waits for, that condition gains. Its other conditions and its
 * machine's logs lose, since they only follow from that.
 */
function blockerFeature(trail: Trail, { state, about }: Episode, waypoint: Waypoint | undefined): Feature | undefined {
  const blocker = waypoint && trail.stuck.includes(waypoint) ? blockerOf(waypoint.trouble) : undefined;
  if (!waypoint || !blocker) return undefined;
  if (blocker.line === state?.condition?.line) return feature('blocks', 'It is what the object waits for');
  const isOfController = !state && about.includes(waypoint.party);
  return isOfController
    ? undefined
    : feature('hasDeeperCause', `The object waits for something else: ${conditionInWords(blocker)}`);
}

function presentationOf({ run, shownPeriod }: Scope, episode: Episode, signature: Signature | undefined): Presentation {
  const shown = recordToShow(run, episode, shownPeriod);
  const quote = quoteAt(run, shown, signature);
  const sentence = episode.state?.condition?.message?.replace(/\s+/g, ' ') ?? quote.sentence;
  return { ...wordingOf(signature, { ...quote, sentence }), file: shown.file, line: quote.range.line, at: shown.at };
}

export function episodeLeads(
  scope: Scope,
  trail: Trail,
  ofMessage: Signature | undefined,
  baseline: Baseline | undefined,
): Work<Lead[]> {
  const { run, start = -Infinity } = scope;
  const endings = new Endings(run, trail);
  return flatMapping(episodesFor(scope, trail, Math.min(start - LEAD_IN, endings.since)), (episode): Lead[] => {
    if (episode.signature?.role === 'noise' && !episode.signature.transient) return [];
    const course = scope.courseOf(episode);
    const signature = signatureFor(run, episode, course);
    if (signature?.role === 'noise' || isRestatement(scope, episode, signature, ofMessage)) return [];
    const victims = signature?.role === 'cause' && !isOngoing(course) ? endings.endedDuring(episode) : [];
    const [ended] = victims;
    const waypoints = ended ? victims : waypointsOf(trail, episode, endings.speakerOf(episode));
    const [waypoint] = waypoints;
    const tie = tieOf(scope, trail, episode, waypoints);
    const features = applying(
      natureOf(signature, episode),
      ...(ended
        ? [feature('endedProgram', () => `It was going on when ${partyInWords(ended.party)} gave up`)]
        : [tie, ...timeFeatures(scope, endings, episode, course, tie?.name === 'stuckObject')]),
      orderFeature(scope, episode),
      exitFeature(scope, endings, episode),
      blockerFeature(trail, episode, waypoint),
      explainsCall(waypoint),
      ...contrastFeatures(scope, episode, course, waypoint !== undefined || tie?.name === 'sameMachine'),
      !scope.hasPrinted(episode) &&
        isInPassedStep(run, episode) &&
        feature('inPassedStep', 'It was printed by a step that passed'),
      baseline?.has(episode) && feature('alsoInBaseline', 'It also happens in the passing run'),
    );
    const isSpecific = signature !== undefined && !signature.broad;
    const words = episode.kind.slice(episode.kind.indexOf(' '));
    // Where a broad signature matches several wordings about one troubled object, they make one suspect.
    const topic = isSpecific
      ? signature.id
      : signature?.role === 'cause' && waypoint
        ? `${signature.id} ${nameOf(waypoint.party)}`
        : words;
    const causeKey = isSpecific ? `${topic} ${withoutVariables(episode.stretches[0].complaint.subject ?? '')}` : words;
    const present = () => presentationOf(scope, episode, signature);
    const callees = trail.calleesOf(episode);
    return [
      { topic, causeKey, signature, episode, features, waypoints, callees, since: firstTimeOf(episode), present },
    ];
  });
}
