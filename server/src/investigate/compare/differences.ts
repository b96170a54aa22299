// Which messages tell two runs apart, and how telling each is.
import { templateOf } from '../../formats/template';
import { overlap } from '../../run/clock/instant';
import { outcomeOf } from '../../run/failures';
import type { Run } from '../../run/run';
import { byPlace } from '../../run/run-file';
import { byKey, isShared, total } from './baseline';
import { groupBy, type Group } from '../../group';
import { flatMapping, type Work } from '../../turns';
import { isFailureReport, isRace, soundsBad, type Message } from './messages';
import { writerOf, writersOf } from './roles';
import { isLog } from './templates';
import type { Difference } from './types';

const WEIGHTS = { cause: 50, symptom: 32, error: 30, warning: 18, info: 0 };
const LEAST_SHARED_ENDING = 50;
// Each line of the API server's trace of a slow request is a record, and they all say one thing.
const TRACE = /^Trace\[/;

type Alike = Group<Message>;

export interface Side {
  readonly run: Run;
  readonly messages: readonly Message[];
  /** The lines of source from which its programs logged. */
  readonly sites: ReadonlySet<string>;
}

interface Scored {
  readonly alike: Alike;
  readonly otherCount: number;
  readonly score: number;
}

/** A component's own log reads better than a dump or an audit event. */
const isCopy = ({ source }: Message) => !isLog(source) || source.name.includes('audit');

/** Of a program whose log the other run lacks, only the problems are news. */
function isComparable({ kind, file }: Message, other: Run): boolean {
  return kind !== 'info' || writersOf(other).has(writerOf(file));
}

function candidatesOf(own: Side, other: Side, scoreOf: (message: Message) => number): Work<Scored[]> {
  const usual = byKey(other.messages);
  return flatMapping(byKey(own.messages), ([key, all]): Scored[] => {
    const otherCount = total(usual.get(key));
    if (isShared(own.run, all, other.run, usual.get(key))) return [];
    const scored = all
      .filter(
        (message) => !message.isChance && isComparable(message, other.run) && !isRace(own.run, message, other.sites),
      )
      .map((message) => ({ message, score: scoreOf(message) }))
      .sort((a, b) => b.score - a.score || byPlace(a.message, b.message));
    const [best] = scored;
    if (!best) return [];
    const rest = all.filter((message) => message !== best.message);
    const spread = Math.min(4, Math.log2(new Set(all.map(({ file }) => file)).size) * 2);
    return [{ alike: [best.message, ...rest], otherCount, score: best.score + spread - (otherCount > 0 ? 6 : 0) }];
  });
}

/** Messages that tell one story are shown once: an error is repeated by each caller, under words of its own. */
function storyOf(message: Message): string {
  const { key, kind, text } = message;
  if (kind === 'cause') return key;
  if (isFailureReport(message)) return 'the failure';
  const template = templateOf(text.slice(-4 * LEAST_SHARED_ENDING));
  const isError = template.length >= LEAST_SHARED_ENDING && (kind !== 'info' || soundsBad(template));
  return TRACE.exec(text)?.[0] ?? (isError ? template.slice(-LEAST_SHARED_ENDING) : key);
}

function folded(run: Run, candidates: readonly Scored[]): Difference[] {
  const byStory = new Map<string, Scored>();
  for (const candidate of candidates.toSorted((a, b) => b.score - a.score || byPlace(a.alike[0], b.alike[0]))) {
    const [best] = candidate.alike;
    const first = byStory.get(storyOf(best));
    if (first) first.alike.push(...candidate.alike);
    else byStory.set(storyOf(best), candidate);
    // An error that ends in the same words as a known cause is listed with that cause.
    const echo = storyOf({ ...best, kind: 'error' });
    if (best.kind === 'cause' && !byStory.has(echo)) byStory.set(echo, first ?? candidate);
  }
  return [...new Set(byStory.values())].map((scored) => differenceOf(run, scored));
}

/** In a report such as JUnit, a line is markup around a failure's message. */
function wordsOf(run: Run, { source, file, line, text }: Message): string {
  if (isLog(source)) return text;
  const { failures, flakes } = outcomeOf(run);
  return [...failures, ...flakes].find((failure) => failure.file === file && failure.line === line)?.message ?? text;
}

function differenceOf(run: Run, { alike, otherCount }: Scored): Difference {
  const [{ file, line, kind, finding }] = alike;
  const others = [...groupBy(alike, (message) => message.file).values()].slice(1);
  return {
    file,
    line,
    text: wordsOf(run, alike[0]),
    kind,
    count: total(alike),
    otherCount,
    signature: finding?.signature.id,
    title: finding?.title,
    note: finding?.excuse,
    alsoIn: others.map(([first]) => ({ file: first.file, line: first.line })),
  };
}

/** `suspicion` is from 0 to 1: how high a message ranks among the suspects of the run's failures. */
export function* newInRed(red: Side, green: Side, suspicion: (message: Message) => number): Work<Difference[]> {
  const windows = outcomeOf(red.run).failures.flatMap(({ window }) => window ?? []);
  const lastEnd = Math.max(...windows.map(({ to }) => to));
  const scoreOf = (message: Message) => {
    const { kind, text, count, period, finding } = message;
    const isDuring = period && windows.some((window) => overlap(period, window) >= 0);
    const isAfter = period && windows.length > 0 && period.from > lastEnd;
    return (
      (kind === 'info' && soundsBad(text) ? WEIGHTS.warning : WEIGHTS[kind]) +
      30 * suspicion(message) +
      (isDuring ? 8 : isAfter ? -12 : 0) -
      (finding?.excuse === undefined ? 0 : 22) +
      Math.min(4, Math.log2(count)) -
      (isFailureReport(message) ? 12 : 0) -
      (isCopy(message) ? 3 : 0)
    );
  };
  return folded(red.run, yield* candidatesOf(red, green, scoreOf));
}

/** What the red run never got to, earliest first. The errors of a run that passed did no harm, and come last. */
export function* missingFromRed(red: Side, green: Side): Work<Difference[]> {
  const hasPassed = outcomeOf(green.run).verdict === 'passed';
  const start = green.run.clock.period?.from ?? 0;
  const scoreOf = (message: Message) => {
    const { kind, period } = message;
    const weight = hasPassed ? -Math.sign(WEIGHTS[kind]) * 2 : WEIGHTS[kind];
    return (weight - Number(isCopy(message))) * 1e10 - (period ? period.from - start : 1e9);
  };
  const isSaidThere = ({ file, source }: Message) => !isLog(source) || writersOf(red.run).has(writerOf(file));
  const messages = yield* flatMapping(green.messages, (message) => (isSaidThere(message) ? [message] : []));
  const missing = yield* candidatesOf({ ...green, messages }, red, scoreOf);
  return folded(
    green.run,
    missing.filter(({ otherCount }) => otherCount === 0),
  ).map((each) => ({ ...each, note: undefined }));
}
