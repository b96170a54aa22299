import { outcomeOf } from '../../run/failures';
import type { Run } from '../../run/run';
import { inTurns, type Work } from '../../turns';
import { count } from '../../words';
import { whyOf } from '../why/diagnose';
import type { Why } from '../why/types';
import { baselineFrom } from './baseline';
import { changesOf } from './changes';
import { missingFromRed, newInRed, type Side } from './differences';
import { problemsOf, remarksOf, unhealthyIn, type Message } from './messages';
import { writersOf } from './roles';
import { slowerStepsOf } from './steps';
import { isLog, templatesOf, type Templates } from './templates';
import type { Comparison } from './types';

const MOST_NAMED = 6;

interface CompareOptions {
  /** What is in doubt about the choice of the passing run. */
  readonly notes?: readonly string[] | undefined;
  readonly signal?: AbortSignal | undefined;
}

export async function compareRuns(
  red: Run,
  green: Run,
  { notes = [], signal }: CompareOptions = {},
): Promise<Comparison> {
  const [inRed, inGreen] = await Promise.all([templatesOf(red, signal), templatesOf(green, signal)]);
  return inTurns(comparing(red, green, inRed, inGreen, notes), signal);
}

function* comparing(
  red: Run,
  green: Run,
  inRed: Templates,
  inGreen: Templates,
  notes: readonly string[],
): Work<Comparison> {
  const [now, before] = [yield* sideOf(red, inRed), yield* sideOf(green, inGreen)];
  const why = yield* whyOf.work(red, baselineFrom(red, green));
  return {
    red,
    green,
    notes: [...notes, ...notesOf(red, green)],
    changes: changesOf(red, green, inRed, inGreen),
    onlyInRed: yield* newInRed(now, before, suspicionIn(why)),
    onlyInGreen: yield* missingFromRed(now, before),
    slowerSteps: slowerStepsOf(red, green),
    skipped: [...skippedOf('red', red, inRed), ...skippedOf('green', green, inGreen)],
  };
}

function* sideOf(run: Run, templates: Templates): Work<Side> {
  const messages = [...(yield* problemsOf.work(run)), ...unhealthyIn(run), ...(yield* remarksOf(run, templates))];
  return { run, messages, sites: new Set([...templates.values()].flatMap(({ sites }) => sites)) };
}

/** 1 for a message that holds a failure's leading suspect, 1/2 for the next, and so on. */
function suspicionIn({ diagnoses }: Why): (message: Message) => number {
  const ranks = new Map<string, number>();
  for (const { suspects } of diagnoses) {
    suspects.forEach(({ file, line }, index) => {
      const key = `${line} ${file}`;
      ranks.set(key, Math.max(ranks.get(key) ?? 0, 1 / (index + 1)));
    });
  }
  return ({ file, line, lines = [line] }) => Math.max(0, ...lines.map((each) => ranks.get(`${each} ${file}`) ?? 0));
}

function skippedOf(side: 'red' | 'green', run: Run, templates: Templates): Comparison['skipped'] {
  const uncounted = [...templates].flatMap(([{ name, scan }, { problem }]) =>
    problem === undefined || problem === scan.stopped ? [] : [{ file: name, reason: problem }],
  );
  return [...run.skipped, ...uncounted].map((each) => ({ run: side, ...each }));
}

function notesOf(red: Run, green: Run): string[] {
  const [job, otherJob] = [red.job.name, green.job.name];
  const notes = [
    outcomeOf(green).verdict === 'failed' && `${green.name} failed too, so a cause that the two share is not shown.`,
    outcomeOf(red).verdict === 'passed' && `${red.name} passed.`,
    job !== undefined &&
      otherJob !== undefined &&
      job !== otherJob &&
      `These are runs of two jobs: ${job} and ${otherJob}.`,
    lackOf(red, green),
    lackOf(green, red),
  ];
  return notes.filter((note) => typeof note === 'string');
}

function lackOf(run: Run, other: Run): string | undefined {
  const lacking = [...writersOf(other)]
    .filter(([writer, files]) => files.some(isLog) && !writersOf(run).has(writer))
    .map(([writer]) => writer);
  if (lacking.length === 0) return undefined;
  const rest = lacking.length > MOST_NAMED ? ` and ${count(lacking.length - MOST_NAMED, 'other')}` : '';
  return `${run.name} lacks logs that ${other.name} has: ${lacking.slice(0, MOST_NAMED).join(', ')}${rest}.`;
}
