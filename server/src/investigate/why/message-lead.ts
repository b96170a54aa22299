// The failure's own words. An assertion or an error may be the whole story; an expired wait never is.
import { hasTag, type Episode, type Stretch } from '../../evidence/episode';
import { episodeIndexOf } from '../../evidence/episode-index';
import { episodesByFileOf } from '../../evidence/episodes';
import { hasLineIn } from '../../evidence/stretches';
import { subjectsOf } from '../../evidence/subjects';
import { errorChainOf } from '../../formats/error-chain';
import { onlyAnnouncesFailure } from '../../formats/reports/announcements';
import { isVague, ranOutOfTime } from '../../formats/reports/error-words';
import { withoutVariables } from '../../formats/template';
import { sameFailureKey } from '../../run/same-failure';
import { withInnermost } from '../../signatures/innermost';
import type { Match } from '../../signatures/matcher';
import type { Signature } from '../../signatures/signature';
import { isFailedCall, type Call } from './dependencies';
import { applying, feature, type Feature } from './features';
import { wordingOf, type Lead } from './lead';
import type { Scope } from './scope';
import type { Trail } from './trail';

/** The signature that knows a failure's message, unless it is muted or calls the message harmless. */
export function matchOfMessage({ run, failure }: Scope): Match<Signature> | undefined {
  const [match] = failure.isWholeRun ? [] : run.engine.matcher.match(failure.message, failure.file);
  return match && match.rule.role !== 'noise' ? withInnermost(match, failure.message) : undefined;
}

export function callInMessage({ run, failure, awaited }: Scope, match: Match<Signature> | undefined): Call {
  return {
    signature: match?.rule,
    text: failure.message,
    objects: subjectsOf(run, awaited, undefined).objects,
    caller: undefined,
    cluster: undefined,
  };
}

/** How Go wraps an error: `failed to create the cluster` or `reading the file`. */
const WRAPS = /^(?:(?:fail(?:ed|ure)|unable|error|cannot|can't|could(?:n't| not))\b|[a-z]+ing\b)\S* \w/i;

/**
 * Whether a message wraps an error down to its root, as in `failed to create the cluster: reading the file: permission
 * denied`. Any text with colons will not do, nor will one that tells of a timeout or an unanswered call, which leaves
 * open why.
 */
const isWholeChain = (links: readonly string[], signature: Signature | undefined) =>
  links.length >= 3 &&
  links.slice(0, -1).filter((link) => WRAPS.test(link)).length >= 2 &&
  !links.some(ranOutOfTime) &&
  !isFailedCall(signature);

function featuresOf({ failure: { message }, test, hasWaited }: Scope, signature: Signature | undefined): Feature[] {
  const isCause = signature?.role === 'cause';
  if (hasTag(signature, 'apiserver-unanswered', 'etcd-unanswered') && !ranOutOfTime(message))
    return [feature('unansweredCall', "It is the failure's own message, and does not say why the call got no answer")];
  if (isCause && !signature.broad) {
    const nature = feature(signature.transient ? 'broadCause' : 'knownCause', 'It is a known cause of failures');
    return [nature, feature('ownMessage', "It is the failure's own message")];
  }
  if (isVague(message) || ranOutOfTime(message)) {
    const isNamed = !isVague(message) && message.includes(': ');
    return [feature(isNamed ? 'namedWait' : 'expiredWait', 'It reports the failure, and does not say why')];
  }
  const isSymptom = signature?.role === 'symptom' && !signature.broad;
  if (hasWaited || isSymptom) return [feature('ownSymptom', 'It says what went wrong, and not why')];
  const links = errorChainOf({ message, error: undefined });
  if (test && !isCause && links.length < 3) return [feature('assertion', 'It is what the failure itself says')];
  return applying(
    feature('ownError', 'It is the error that the failure itself reports'),
    isWholeChain(links, signature) && feature('wholeChain', 'It gives each error down to the innermost'),
  );
}

/** The scan's account of the same line, which Problems lists. */
function episodeOfMessage({ run, test, failure: { file, line } }: Scope, signature: Signature): Episode | undefined {
  const source = run.file(file);
  const episodes = test ? episodeIndexOf(run).ofTest(test) : source && episodesByFileOf(run).get(source);
  const isHere = (stretch: Stretch) => stretch.source === source && hasLineIn(stretch, line, line);
  return episodes?.find((episode) => episode.signature === signature && episode.stretches.some(isHere));
}

export function messageLeads(scope: Scope, trail: Trail, match: Match<Signature> | undefined): Lead[] {
  const { isWholeRun, message, file, line, at } = scope.failure;
  if (isWholeRun || onlyAnnouncesFailure(message)) return [];
  const signature = match?.rule;
  const isSpecific = signature?.role === 'cause' && !signature.broad;
  const topic = isSpecific ? signature.id : `message ${sameFailureKey(scope.failure)}`;
  const quote = {
    sentence: message,
    words: match && message.slice(match.start, match.end),
    captures: match?.captures ?? {},
  };
  const wording = wordingOf(signature, quote);
  return [
    {
      ...{
        topic,
        signature,
        episode: signature && episodeOfMessage(scope, signature),
        waypoints: [],
        callees: trail.callees,
        since: at?.time,
      },
      causeKey: isSpecific ? `${topic} ${withoutVariables(quote.captures[signature.subject ?? ''] ?? '')}` : topic,
      features: featuresOf(scope, signature),
      present: () => ({
        ...wording,
        ...(signature?.broad && { title: wordingOf(undefined, quote).title }),
        file,
        line,
        at,
      }),
    },
  ];
}
