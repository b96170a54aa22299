// Locates a failure: from what it waited for, down through what is in trouble, to what waits on nothing further.
import { isOngoing } from '../../evidence/course';
import { firstTimeOf, type Episode } from '../../evidence/episode';
import { episodeIndexOf } from '../../evidence/episode-index';
import { isObject, nameOf, partiesOf, programsOf, type Party } from '../../evidence/programs';
import { awaitedBy, calleesOf, isFailedCall, isManaged, managersIn, type Call } from './dependencies';
import type { Scope } from './scope';
import { exitedProgramsOf, silenceOf, silenceOfProgram, type Silence } from './silence';
import { partiesNamed, startsOf } from './starts';
import { hasContainerTrouble, isTornDown, isTrouble, troubleOf, type Trouble } from './trouble';

export interface Waypoint {
  readonly party: Party;
  readonly trouble: Trouble;
  /** How it was first reached. */
  readonly from: Waypoint | undefined;
  readonly depth: number;
  readonly next: Waypoint[];
  /** A call to it that got no answer. `true` is the failure's own. */
  call: Episode | true | undefined;
  /** The object whose work it left undone. */
  owes: Waypoint | undefined;
  /** Set where it logged nothing while it was needed. */
  silence: Silence | undefined;
}

export const isTroubled = ({ trouble, silence }: Waypoint) => silence !== undefined || isTrouble(trouble);

/** Whether it is in trouble itself, left a call unanswered, or left another object's work undone. */
export const isSuspected = (waypoint: Waypoint) =>
  isTroubled(waypoint) || (waypoint.call ?? waypoint.owes) !== undefined;

const callIn = ({ signature, stretches, objects, program }: Episode): Call => ({
  signature,
  objects,
  text: stretches[0].complaint.sentence,
  caller: program?.component,
  cluster: program?.cluster,
});

export class Trail {
  private readonly waypoints = new Map<Party, Waypoint>();
  /** Reached, and not yet followed further. */
  private readonly pending: Waypoint[] = [];
  private readonly troubles = new Map<Party, Trouble>();
  private readonly below = new Map<Waypoint, ReadonlySet<Waypoint>>();
  /** Who should have answered the call that the failure's own message tells of. */
  readonly callees: readonly Waypoint[];
  readonly stuck: readonly Waypoint[];
  /** What the failure itself names. */
  private readonly named: ReadonlySet<Party>;

  constructor(
    private readonly scope: Scope,
    ownCall: Call,
  ) {
    const { run, test } = scope;
    this.named = new Set(partiesNamed(run, scope.awaited));
    this.callees = isFailedCall(ownCall.signature) ? this.reachCallees(ownCall, true, undefined) : [];
    this.follow();
    for (const party of startsOf(scope, this.named, this.troubleOf)) {
      this.reach(party, undefined);
      this.follow();
    }
    for (const episode of test ? episodeIndexOf(run).ofTest(test) : []) this.followCall(episode, undefined);
    this.reachEndedPrograms();
    this.reachBrokenManagers();
    this.follow();
    this.stuck = this.all.filter((waypoint) => isTroubled(waypoint) && ![...this.beyond(waypoint)].some(isTroubled));
  }

  get all(): Waypoint[] {
    return [...this.waypoints.values()];
  }

  at(party: Party): Waypoint | undefined {
    return this.waypoints.get(party);
  }

  /** Whether the way to it begins at what the failure names or calls. */
  isAwaited(waypoint: Waypoint): boolean {
    return pathTo(waypoint).some(({ party, call }) => call === true || this.named.has(party));
  }

  /** Those on the trail that should have answered an episode's calls. */
  calleesOf(episode: Episode): Waypoint[] {
    if (!isFailedCall(episode.signature)) return [];
    return calleesOf(this.scope, callIn(episode)).flatMap((party) => this.at(party) ?? []);
  }

  /** All that a waypoint waits on, at any remove. Where two wait on each other, the first reached waits on the other. */
  beyond(start: Waypoint): ReadonlySet<Waypoint> {
    let found = this.below.get(start);
    if (!found) {
      const above = new Set(pathTo(start));
      const seen = new Set([start]);
      for (const waypoint of seen) for (const next of waypoint.next) if (!above.has(next)) seen.add(next);
      seen.delete(start);
      this.below.set(start, (found = seen));
    }
    return found;
  }

  readonly troubleOf = (party: Party): Trouble => {
    let trouble = this.troubles.get(party);
    if (!trouble) this.troubles.set(party, (trouble = troubleOf(this.scope, party)));
    return trouble;
  };

  /** A program that exited on a fatal error, and was not replaced, may have left any work undone. */
  private reachEndedPrograms(): void {
    for (const program of exitedProgramsOf(this.scope.run, this.scope.test)) {
      const silence = silenceOfProgram(this.scope, program);
      if (silence?.hasEnded) for (const party of partiesOf(program)) this.reach(party, undefined).silence ??= silence;
    }
  }

  /** Nothing says which controller manages which object, so any that is down in the object's cluster is of interest. */
  private reachBrokenManagers(): void {
    const managed = this.all.filter((waypoint) => isTroubled(waypoint) && isManaged(waypoint.party));
    for (const cluster of new Set(managed.map(({ party }) => party.cluster))) {
      for (const pod of managersIn(this.scope.run, cluster).filter((each) => !this.at(each))) {
        const { conditions, exit } = this.troubleOf(pod);
        if (conditions.length === 0 && !(exit && isOngoing(this.scope.courseOf(exit)))) continue;
        const waypoint = this.reach(pod, undefined);
        if (!hasContainerTrouble(waypoint.trouble)) waypoint.silence = silenceOf(this.scope, pod, undefined);
      }
    }
  }

  private reach(party: Party, from: Waypoint | undefined, call?: Episode | true): Waypoint {
    let waypoint = this.waypoints.get(party);
    if (!waypoint) {
      const depth = (from?.depth ?? 0) + 1;
      waypoint = {
        party,
        from,
        depth,
        call,
        trouble: this.troubleOf(party),
        next: [],
        owes: undefined,
        silence: undefined,
      };
      this.waypoints.set(party, waypoint);
      this.pending.push(waypoint);
    }
    waypoint.call ??= call;
    if (from && from !== waypoint) from.next.push(waypoint);
    return waypoint;
  }

  private follow(): void {
    const index = episodeIndexOf(this.scope.run);
    for (const waypoint of this.pending) {
      const { party, trouble } = waypoint;
      for (const other of isObject(party) ? awaitedBy(this.scope, party, this.troubleOf) : []) {
        const next = this.reach(other, waypoint);
        const isItsProgram = programsOf(this.scope.run)
          .ofParty(other)
          .some(({ component }) => component === trouble.work?.program);
        if (!isItsProgram) continue;
        next.owes ??= waypoint;
        next.silence ??= silenceOf(this.scope, other, undefined);
      }
      // A Node whose kubelet no longer reports has no condition that says why.
      if (isObject(party) && party.kind === 'Node' && trouble.conditions.some(({ status }) => status === 'Unknown'))
        waypoint.silence ??= silenceOf(this.scope, party, undefined);
      const written = isTroubled(waypoint) || waypoint.call ? index.writtenBy(party) : [];
      for (const episode of [...index.about(party), ...written]) this.followCall(episode, waypoint);
    }
    this.pending.length = 0;
  }

  private followCall(episode: Episode, from: Waypoint | undefined): void {
    if (!isFailedCall(episode.signature)) return;
    // No log of a container that keeps exiting is long enough to show that something lasts.
    const isInLoop = from && hasContainerTrouble(from.trouble) && episode.program?.pod === nameOf(from.party);
    if (isInLoop === true || isOngoing(this.scope.courseOf(episode))) this.reachCallees(callIn(episode), episode, from);
  }

  private reachCallees(call: Call, told: Episode | true, from: Waypoint | undefined): Waypoint[] {
    const callees = calleesOf(this.scope, call)
      .filter((party) => !isTornDown(this.scope, party))
      .map((party) => this.reach(party, from, told));
    // A Pod that was replaced is silent too, and its replacement's trouble says more.
    if (!callees.some(({ trouble }) => isTrouble(trouble)))
      for (const callee of callees)
        callee.silence ??= silenceOf(this.scope, callee.party, told === true ? undefined : firstTimeOf(told));
    return callees;
  }
}

/** From where the trail began, down to this waypoint. */
export function pathTo(waypoint: Waypoint): Waypoint[] {
  return waypoint.from ? [...pathTo(waypoint.from), waypoint] : [waypoint];
}
