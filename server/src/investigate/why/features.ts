// The whole of the ranking's arithmetic: a lead's score is the sum of its features' weights, and nothing else.

/** docs/ranking.md explains each, and `npm run eval` shows what each contributes. */
export const WEIGHTS = {
  // What it is. A lead has one of these.
  hold: 34,
  knownCause: 30,
  absentProgram: 30,
  silence: 22,
  broadCause: 18,
  unknownError: 18,
  lastLine: 16,
  unclaimedWork: 12,
  symptom: 10,
  statedReason: 12,
  warning: 8,
  bareCondition: 0,
  // The same, for a failure's own message that no signature knows as a cause.
  ownError: 56,
  unansweredCall: 44,
  assertion: 38,
  ownSymptom: 20,
  namedWait: 17,
  expiredWait: 1,

  // How it is tied to the failure. A lead has the strongest that applies.
  ownMessage: 70,
  stuckObject: 30,
  inFailureText: 30,
  justAbove: 30,
  endedProgram: 50,
  awaitedName: 22,
  onTheWay: 18,
  testName: 14,
  itsManager: 14,
  behindCall: 12,
  sameMachine: 12,
  printed: 10,
  itsCluster: 6,
  namesake: -30,

  // How it went.
  wholeChain: 4,
  exited: 14,
  blocks: 24,
  ongoing: 24,
  heldUp: 20,
  inWindow: 8,
  stoppedUntimed: 4,
  isNew: 4,
  justBefore: 10,
  olderThanTest: -8,
  background: -12,
  stoppedButStuck: -6,
  movedOn: -10,
  wasHealthy: -12,
  briefAndRoutine: -12,
  recovered: -30,
  afterwards: -70,

  // How it compares with what is healthy.
  onlyHere: 8,
  seenElsewhere: -4,
  lastsOnlyHere: -16,
  onMostMachines: -12,
  alsoHealthy: -30,
  inPassedStep: -20,
  alsoInBaseline: -30,

  // Where it lies on the way from the failure to its cause.
  explainsCall: 14,
  hasDeeperCause: -30,
  notAwaited: -40,
} as const;

export type FeatureName = keyof typeof WEIGHTS;
export type Weights = Readonly<Record<FeatureName, number>>;

/** One consideration for or against a lead. Its sentence is put together only for the few that are shown. */
export interface Feature {
  readonly name: FeatureName;
  readonly words: () => string;
}

export const feature = (name: FeatureName, words: string | (() => string)): Feature => ({
  name,
  words: typeof words === 'string' ? () => words : words,
});

export const hasAny = (features: readonly Feature[], ...names: FeatureName[]) =>
  features.some(({ name }) => names.includes(name));

/** Leaves out the features that did not apply. */
export const applying = (...features: (Feature | false | undefined)[]) =>
  features.filter((each) => each !== false && each !== undefined);
