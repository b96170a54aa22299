// A history in words, for the editor's page and the terminal.
import { groupBy, type Group } from '../../group';
import type { HistoryPage, HistoryRun, Story, StoryCause, TestResult } from '../../protocol/history';
import { runName } from '../../run-name';
import { count, oneLine } from '../../words';
import type { Change } from '../compare/types';
import type { RemoteRun } from '../run-source';
import { runsToDiagnose } from './causes';
import type { History, TestHistory } from './types';
import { doubtsOf, otherPullsInWords, RESULT_LABELS, summaryOf, TREND_LABELS } from './wording';

function runOf({ url, job, buildId, pull, startedAt }: RemoteRun): HistoryRun {
  return { url, buildId: oneLine(buildId), name: runName({ job, pull, started: startedAt, fallback: buildId }).short };
}

export function historyPageOf(history: History): HistoryPage {
  const { jobName, url, subject, job, tests, notes, skipped } = history;
  const runs = job.entries.map(({ run }) => runOf(run));
  // In a mass failure, most tests tell the same story.
  const alike = groupBy(tests, (test) => JSON.stringify(cellsOf(test).map(({ result, cause }) => [result, cause])));
  const shown = new Set([job, ...tests].flatMap(({ entries }) => entries.map(({ result }) => result)));
  const isDiagnosed = [job, ...tests].some(({ causes }) => causes);
  const undiagnosed = isDiagnosed ? 0 : runsToDiagnose(history).length;
  const since = runName({ job: jobName, started: job.entries[0]?.run.startedAt, fallback: '' }).short;
  const extent = !subject
    ? `The latest ${runs.length === 1 ? 'run' : count(runs.length, 'run')}`
    : runs.length === 1
      ? `${runOf(subject).name}, with no run before it`
      : `${runOf(subject).name} and the ${runs.length === 2 ? 'run' : count(runs.length - 1, 'run')} before it`;
  return {
    title: oneLine(jobName),
    extent: since === '' || runs.length === 1 ? extent : `${extent}, since ${since} UTC`,
    url: url !== undefined && /^https:\/\/\S+$/.test(url) ? url : undefined,
    notes: notes.map((note) => oneLine(note, 600)),
    runs,
    isOfRun: subject !== undefined,
    job: storyOf([job], subject),
    tests: [...alike.values()].map((group) => storyOf(group, subject)),
    runsToDiagnose: undiagnosed > 1 ? undiagnosed : 0,
    legend: (Object.keys(RESULT_LABELS) as TestResult[])
      .filter((result) => shown.has(result))
      .map((result) => ({ result, label: RESULT_LABELS[result] })),
    skipped: skipped.map(({ run, reason }) => oneLine(`${run}: ${reason}`, 600)),
  };
}

const letterOf = (index: number) => String.fromCharCode('A'.charCodeAt(0) + index);

function cellsOf({ entries, causes = [] }: TestHistory): Story['cells'] {
  return entries.map(({ run, result, problem }) => {
    const cause = causes.findIndex(({ runs }) => runs.some(({ name }) => name === run.buildId));
    return {
      result,
      hint: oneLine(problem === undefined ? RESULT_LABELS[result] : `${RESULT_LABELS[result]}: ${problem}`, 400),
      cause: cause < 0 || result !== 'failed' ? undefined : letterOf(cause),
    };
  });
}

function storyOf(group: Group<TestHistory>, subject: RemoteRun | undefined): Story {
  const [first] = group;
  const { trend, message, streak, lastPassed, changes, searches } = first;
  return {
    subjects: group.map(({ test, searches: { byTest, byMessage } }) => ({
      name: oneLine(test ?? 'The job as a whole', 400),
      searches: [
        ...(byTest === undefined ? [] : [{ label: test === undefined ? 'the job' : 'the test', url: byTest }]),
        ...(byMessage === undefined ? [] : [{ label: 'the message', url: byMessage }]),
      ],
    })),
    message: message ? oneLine(message, 400) : undefined,
    trend,
    label: TREND_LABELS[trend],
    sentences: [summaryOf(first), otherPullsInWords(first)].filter((sentence) => sentence !== undefined),
    doubts: doubtsOf(first),
    cells: cellsOf(first),
    lastPassed: lastPassed && runOf(lastPassed.run),
    failingSince: streak[0] && runOf(streak[0].run),
    changes: changes?.map(changeOf) ?? [],
    noChanges: noChangesOf(first),
    tracker: searches.where,
    causes: causesOf(first, subject),
    aboutCauses: aboutCauses(first),
  };
}

/** That nothing changed is said only of what the metadata names. */
function noChangesOf({ lastPassed, streak: [first], changes }: TestHistory): string | undefined {
  if (!lastPassed || !first || changes?.length) return undefined;
  if (!changes) return 'Their metadata could not be read.';
  return lastPassed.commit === undefined || first.commit === undefined
    ? 'Their metadata does not name both commits, and shows no other change.'
    : 'Both tested the same commit, and their metadata shows no other image or setting.';
}

function changeOf({ what, red, green, link }: Change): Story['changes'][number] {
  // Twelve digits tell commits and digests apart.
  const brief = (value: string) => oneLine(value.replace(/\b([\da-f]{12})[\da-f]{28,52}\b/g, '$1')) || 'not set';
  return { what: oneLine(what), from: brief(green), to: brief(red), link };
}

function causesOf({ causes }: TestHistory, subject: RemoteRun | undefined): StoryCause[] | undefined {
  return causes?.map(({ summary, runs, runsWithCause, example: { message, suspect } }, index) => {
    const { root, file, line } = runsWithCause > 0 && suspect ? suspect : message;
    const hasSubject = runs.some(({ name }) => name === subject?.buildId);
    const withSubject = runs.length === 1 ? 'Only this run' : `This run and ${count(runs.length - 1, 'other')}`;
    return {
      letter: letterOf(index),
      extent: hasSubject ? withSubject : count(runs.length, 'run'),
      summary: oneLine(
        runsWithCause === runs.length
          ? summary
          : `${summary} (${runsWithCause === 0 ? 'cause not sure' : `a cause was found in ${runsWithCause}`})`,
        450,
      ),
      place: { root, file, line },
    };
  });
}

function aboutCauses(history: TestHistory): string | undefined {
  const { causes, entries } = history;
  if (!causes) return undefined;
  const read = cellsOf(history).filter(({ cause }) => cause !== undefined).length;
  const unread = entries.filter(({ result }) => result === 'failed').length - read;
  const isExplained = causes.every(
    ({ runs, runsWithCause, example }) => runsWithCause === runs.length && example.suspect?.confidence === 'likely',
  );
  const told =
    causes.length > 1
      ? `${count(read, 'failure')}, of ${causes.length} kinds.`
      : read > 1 && `The ${read} failures have the same ${isExplained ? 'cause' : 'message'}.`;
  const rest = unread > 0 && `The logs of ${count(unread, read > 0 ? 'other failure' : 'failure')} were not read.`;
  return [told, rest].filter(Boolean).join(' ') || undefined;
}
