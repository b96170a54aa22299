// What Problems, the Runs view, the picture and `scan` list. Levels come from the ranking, so no two views disagree.
import { isOfPassedTests } from '../evidence/contrast';
import { courseOf, isOngoing, windowFor } from '../evidence/course';
import { courseInWords } from '../evidence/course-words';
import { firstTimeOf, lastTimeOf, type Episode } from '../evidence/episode';
import { episodesOf } from '../evidence/episodes';
import { quoteAt, recordToShow } from '../evidence/quote';
import { isError } from '../formats/headers/header';
import { append, type Group } from '../group';
import { hull, type Interval } from '../run/clock/instant';
import { outcomeOf } from '../run/failures';
import { perRun, perRunInTurns, type Run } from '../run/run';
import { byPlace, type Place, type RunFile } from '../run/run-file';
import type { Quote } from '../scan/quote';
import type { Complaint } from '../scan/tallies';
import { fill, type Signature } from '../signatures/signature';
import { flatMapping } from '../turns';
import { LEVELS, standingsOf, type Level } from './standing';

export type { Level } from './standing';

/** The records of one file that say one thing. Copies in other files are not counted, or listed again. */
export interface Sighting extends Place, Quote {
  readonly source: RunFile;
  readonly subject: string | undefined;
  readonly count: number;
  /** From the first record to the last. */
  readonly period: Interval | undefined;
  readonly isEstimated: boolean;
  /** One for each object that they are about. The first is the one that is quoted. */
  readonly episodes: Group<Episode>;
}

export interface Finding extends Sighting, Assessment {
  readonly signature: Signature;
  readonly title: string;
}

const complaintOf = ({ stretches }: Episode) => stretches[0].complaint;

const byComplaintOf = perRunInTurns(function* (run) {
  const byComplaint = new Map<Complaint, Group<Episode>>();
  for (const episode of yield* episodesOf.work(run)) {
    append(byComplaint, complaintOf(episode), episode);
    yield;
  }
  return [...byComplaint.values()];
});

function sightingOf(run: Run, episodes: Group<Episode>, signature: Signature | undefined, period?: Interval): Sighting {
  const shown = recordToShow(run, episodes[0], period);
  const { source, complaint } = shown.stretch;
  const { range, sentence, words, severity, captures } = quoteAt(run, shown, signature);
  return {
    file: source.name,
    line: range.line,
    source,
    episodes,
    range,
    sentence,
    words,
    severity,
    captures,
    subject: complaint.subject,
    count: episodes.reduce((sum, { count }) => sum + count, 0),
    period: hull(episodes.flatMap((episode) => [firstTimeOf(episode) ?? [], lastTimeOf(episode) ?? []].flat())),
    isEstimated: shown.at?.estimate !== undefined,
  };
}

/** Why an episode is not among any failure's suspects. */
function excuseFor(run: Run, episode: Episode): string {
  if (outcomeOf(run).verdict === 'passed') return 'Not the problem: the run passed.';
  if (isOfPassedTests(episode)) return 'Probably not the problem: it belongs to a test that passed.';
  const standing = standingsOf(run).get(episode);
  if (standing?.excuse !== undefined) return standing.excuse;
  const window = windowFor(run, episode);
  const course = courseOf(run, episode, window);
  if (isOngoing(course) || course.is === 'open') return 'It is not among the suspects.';
  return `Probably not the problem. ${courseInWords(episode, course, window)}.`;
}

/** What every view says of an episode. */
export interface Assessment {
  readonly signature: Signature | undefined;
  readonly level: Level;
  /** Why a cause or symptom is only `info`, as a sentence. */
  readonly excuse: string | undefined;
}

export function assessmentOf(run: Run, episode: Episode): Assessment {
  const { signature, level } = standingsOf(run).get(episode) ?? { signature: episode.signature, level: 'info' };
  const needsExcuse = level === 'info' && signature !== undefined && signature.role !== 'noise';
  return { signature, level, excuse: needsExcuse ? excuseFor(run, episode) : undefined };
}

/** Noise included. Worst first, then in order of file and line. */
export const findingsOf = perRunInTurns(function* (run) {
  const standings = yield* standingsOf.work(run);
  const weightOf = (episode: Episode) =>
    LEVELS.indexOf(standings.get(episode)?.level ?? 'info') - Number(standings.has(episode)) / 2;
  const findings = yield* flatMapping(yield* byComplaintOf.work(run), (episodes): Finding[] => {
    const ordered = episodes.toSorted((a, b) => weightOf(a) - weightOf(b)) as Group<Episode>;
    const { signature, level, excuse } = assessmentOf(run, ordered[0]);
    if (!signature) return [];
    const sighting = sightingOf(run, ordered, signature, standings.get(ordered[0])?.period);
    return [Object.assign(sighting, { signature, title: fill(signature.title, sighting.captures), level, excuse })];
  });
  const weight = ({ level, signature }: Finding) => LEVELS.indexOf(level) + Number(signature.role === 'noise');
  return findings.sort((a, b) => weight(a) - weight(b) || byPlace(a, b));
});

/** The errors, warnings and like remarks that no signature knows. */
export const unknownSightingsOf = perRunInTurns(function* (run) {
  return yield* flatMapping(yield* byComplaintOf.work(run), (episodes) =>
    episodes[0].signature ? [] : [sightingOf(run, episodes, undefined)],
  );
});

/** The errors among those, most frequent first. */
export const unknownErrorsOf = perRunInTurns(function* (run) {
  const errors = (yield* unknownSightingsOf.work(run)).filter(({ severity }) => isError(severity));
  return errors.sort((a, b) => b.count - a.count || byPlace(a, b));
});

const findingsByComplaintOf = perRun(
  (run) => new Map(findingsOf(run).map((finding) => [complaintOf(finding.episodes[0]), finding])),
);

export const findingOf = (run: Run, episode: Episode) => findingsByComplaintOf(run).get(complaintOf(episode));
