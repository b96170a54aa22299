// A ranking as it is shown: suspects with their reasons and chains, and what is stuck.
import type { Episode } from '../../evidence/episode';
import { isObject, nameOf } from '../../evidence/programs';
import { quoteAt, recordToShow } from '../../evidence/quote';
import { firstLineOf } from '../../evidence/stretches';
import { shortTime } from '../../run/clock/instant';
import { conditionInWords } from '../../run/objects/state';
import type { Place } from '../../run/run-file';
import { oneLine } from '../../words';
import { WEIGHTS } from './features';
import { factsAbout } from './joins';
import { wordingOf, type Presentation, type ScoredLead } from './lead';
import type { Ranking } from './ranking';
import type { Scope } from './scope';
import { isTroubled, pathTo, type Waypoint } from './trail';
import type { ChainLink, Stuck, Suspect } from './types';

const MOST_SUSPECTS = 10;
const MOST_OTHER_PLACES = 20;
const MOST_STUCK = 50;

function linkOfEpisode({ run, shownPeriod }: Scope, episode: Episode): ChainLink {
  const shown = recordToShow(run, episode, shownPeriod);
  const quote = quoteAt(run, shown, episode.signature);
  return { file: shown.file, line: quote.range.line, text: wordingOf(episode.signature, quote).title };
}

/** What shows that a waypoint was in trouble, as words that follow its name. Absent where it was not. */
function troubleShown(
  scope: Scope,
  { party, trouble, silence }: Waypoint,
): (Place & { readonly reason: string; readonly verb: string }) | undefined {
  const {
    conditions: [condition],
    work,
    exit,
  } = trouble;
  if (isObject(party) && condition)
    return { file: party.file, line: condition.textLine, verb: ' has ', reason: conditionInWords(condition) };
  if (isObject(party) && work) return { file: party.file, line: work.line, verb: ' ', reason: work.words };
  if (exit) {
    const { text, ...place } = linkOfEpisode(scope, exit);
    return { ...place, verb: ': ', reason: text };
  }
  return (
    silence && {
      file: silence.log.file.name,
      line: silence.log.nearest(silence.from)?.line ?? 1,
      verb: ' ',
      reason: `logged nothing after ${shortTime(silence.from)}`,
    }
  );
}

function kindOf({ party }: Waypoint): string {
  if (isObject(party)) return party.kind;
  return party.pod !== undefined ? 'Pod' : party.machine !== undefined ? 'Node' : 'Program';
}

function linksOf(scope: Scope, waypoint: Waypoint): ChainLink[] {
  const { call, party } = waypoint;
  const shown = troubleShown(scope, waypoint);
  return [
    ...(call && call !== true ? [linkOfEpisode(scope, call)] : []),
    ...(shown
      ? [
          {
            file: shown.file,
            line: shown.line,
            text: `${kindOf(waypoint)} ${nameOf(party)}${shown.verb}${shown.reason}`.replace(/^Program /, ''),
          },
        ]
      : []),
  ];
}

/** "The DNS server failed" says little until it is known that a Pod needs it to pull its image. */
function titleWithPod({ waypoints: [waypoint] }: ScoredLead, title: string): string {
  if (!waypoint || waypoint.silence || kindOf(waypoint) !== 'Pod' || !isTroubled(waypoint)) return title;
  const name = nameOf(waypoint.party);
  if (title.includes(name)) return title;
  const backOff = waypoint.trouble.conditions.find(({ reason }) => reason?.endsWith('BackOff'))?.reason;
  return `Pod ${name}: ${backOff ? `${backOff}. ` : ''}${title}`;
}

function chainOf(scope: Scope, { waypoints: [waypoint] }: ScoredLead, own: Presentation): ChainLink[] {
  const { run, failure } = scope;
  if (!waypoint) return [];
  const links = pathTo(waypoint).flatMap((each) => linksOf(scope, each));
  // A link at the suspect's own place is kept only if the suspect does not name its object.
  const isItself = ({ file, line, text }: ChainLink) =>
    text === own.title || (file === own.file && line === own.line && own.title.includes(nameOf(waypoint.party)));
  const start = failure.isWholeRun ? [] : [{ file: failure.file, line: failure.line, text: oneLine(failure.message) }];
  const facts = isObject(waypoint.party) ? factsAbout(run, waypoint.party).slice(0, 1) : [];
  const chain = [
    ...start,
    ...links.filter((link) => !isItself(link)),
    { file: own.file, line: own.line, text: own.title },
    ...facts,
  ];
  return chain.length - start.length < 2 ? [] : chain;
}

/** One place in each other file that shows the same, copies aside. */
function otherPlacesOf(others: readonly ScoredLead[], own: Place): Place[] {
  const places = new Map<string, Place>();
  for (const { episode } of others) {
    const [stretch] = episode?.stretches ?? [];
    if (stretch && stretch.source.name !== own.file && !places.has(stretch.source.name))
      places.set(stretch.source.name, { file: stretch.source.name, line: firstLineOf(stretch) });
  }
  return [...places.values()].slice(0, MOST_OTHER_PLACES);
}

export function suspectsOf({ scope, topics, confidence }: Ranking): Suspect[] {
  return topics.slice(0, MOST_SUSPECTS).map(([lead, ...others], index) => {
    const shown = lead.present();
    return {
      ...shown,
      title: titleWithPod(lead, shown.title),
      key: lead.causeKey,
      signature: lead.signature,
      score: lead.score,
      confidence: index === 0 ? confidence : 'possible',
      reasons: lead.features.toSorted((a, b) => WEIGHTS[b.name] - WEIGHTS[a.name]).map(({ words }) => words()),
      chain: chainOf(scope, lead, shown),
      alsoIn: otherPlacesOf(others, shown),
    };
  });
}

/** Those that the first suspect is about come first. */
export function stuckOf({ scope, trail, topics }: Ranking): Stuck[] {
  const isSuspected = (waypoint: Waypoint) => Number(topics[0]?.[0].waypoints.includes(waypoint) === true);
  return trail.stuck
    .toSorted((a, b) => isSuspected(b) - isSuspected(a))
    .slice(0, MOST_STUCK)
    .flatMap((waypoint) => {
      const { party } = waypoint;
      const shown = troubleShown(scope, waypoint);
      if (!shown) return [];
      const { file, line, reason } = shown;
      return {
        kind: kindOf(waypoint),
        cluster: party.cluster,
        namespace: party.namespace,
        name: nameOf(party),
        reason,
        file,
        line,
      };
    });
}
