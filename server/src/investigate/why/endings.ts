// The programs on a trail that ended: their last words, and what was going on when they gave up.
import { lastTimeOf, type Episode } from '../../evidence/episode';
import { lastWordsOf } from '../../evidence/exits';
import { isOfMachine, programsOf } from '../../evidence/programs';
import { SECOND } from '../../formats/stamp';
import { countWhile } from '../../group';
import type { Run } from '../../run/run';
import type { Trail, Waypoint } from './trail';
import { hasContainerTrouble } from './trouble';

// How long a controller goes without its lease before it exits.
const LEASE = 15 * SECOND;

export class Endings {
  private readonly lastWords = new Map<Episode, Waypoint>();
  /** A controller that loses its lease exits, and stays down after what cost it the lease has passed. */
  private readonly gaveUp: {
    readonly waypoint: Waypoint;
    readonly cluster: string | undefined;
    readonly time: number;
  }[] = [];

  constructor(run: Run, trail: Trail) {
    for (const waypoint of trail.all.filter(
      ({ trouble, silence }) => silence?.hasEnded ?? hasContainerTrouble(trouble),
    )) {
      // A machine's journal goes on after any one of its services has ended.
      const programs = programsOf(run)
        .ofParty(waypoint.party)
        .filter((program) => !isOfMachine(program));
      for (const episode of programs.flatMap((program) => lastWordsOf(run, program))) {
        this.lastWords.set(episode, waypoint);
        const time = lastTimeOf(episode);
        if (episode.signature?.role === 'symptom' && time !== undefined)
          this.gaveUp.push({ waypoint, cluster: episode.program?.cluster, time });
      }
    }
  }

  /** The earliest time that may have to do with an ending. */
  get since(): number {
    return Math.min(...this.gaveUp.map(({ time }) => time - LEASE));
  }

  /** Whose last words an episode is. */
  speakerOf(episode: Episode): Waypoint | undefined {
    return this.lastWords.get(episode);
  }

  /** Who gave up while an episode was going on in its cluster. */
  endedDuring({ times, program }: Episode): Waypoint[] {
    const comesNear = (time: number) =>
      (times[countWhile(times, (each) => each < time - LEASE)] ?? Infinity) <= time + LEASE;
    return this.gaveUp
      .filter(({ cluster, time }) => cluster === program?.cluster && comesNear(time))
      .map(({ waypoint }) => waypoint);
  }
}
