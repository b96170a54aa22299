// Episodes by what they concern, so that a failure costs what concerns it and not the whole run.
import { append } from '../group';
import type { Interval } from '../run/clock/instant';
import { perRunInTurns } from '../run/run';
import type { Test } from '../run/tests';
import { firstTimeOf, lastTimeOf, type Episode } from './episode';
import { episodesOf } from './episodes';
import { partiesOf, type Party } from './programs';

/** Noise that is always harmless. `transient` noise is not: it is a fault if it goes on after start-up. */
const isHarmless = ({ signature }: Episode) => signature?.role === 'noise' && !signature.transient;

/**
 * Makes a function that finds the episodes which overlap a period. One with no times overlaps every period. The first
 * and last times are copied into two arrays, which are far quicker to search than the episodes.
 */
function finderOf(episodes: readonly Episode[]): (period: Interval) => Episode[] {
  const firsts = Float64Array.from(episodes, (episode) => firstTimeOf(episode) ?? -Infinity);
  const lasts = Float64Array.from(episodes, (episode) => lastTimeOf(episode) ?? Infinity);
  return ({ from, to }) => episodes.filter((_, at) => (lasts[at] ?? NaN) >= from && (firsts[at] ?? NaN) <= to);
}

export const episodeIndexOf = perRunInTurns(function* (run) {
  const about = new Map<Party, Episode[]>();
  const writtenBy = new Map<Party, Episode[]>();
  const ofTest = new Map<Test, Episode[]>();
  const ofKind = new Map<string, Episode[]>();
  const ofNoTest: Episode[] = [];
  for (const episode of yield* episodesOf.work(run)) {
    if (isHarmless(episode)) continue;
    for (const party of episode.about) append(about, party, episode);
    for (const party of episode.program ? partiesOf(episode.program) : []) append(writtenBy, party, episode);
    for (const test of episode.tests) append(ofTest, test, episode);
    if (episode.tests.length === 0) ofNoTest.push(episode);
    append(ofKind, episode.kind, episode);
    yield;
  }
  return {
    about: (party: Party): readonly Episode[] => about.get(party) ?? [],
    writtenBy: (party: Party): readonly Episode[] => writtenBy.get(party) ?? [],
    ofTest: (test: Test): readonly Episode[] => ofTest.get(test) ?? [],
    ofKind: (kind: string): readonly Episode[] => ofKind.get(kind) ?? [],
    ofNoTestDuring: finderOf(ofNoTest),
  };
});
