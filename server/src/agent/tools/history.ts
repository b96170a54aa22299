import { historyOf, historyPageOf, isUrl, maskSecrets, USUAL_HISTORY_LENGTH, type History } from '../../facade';
import type { Story, TestResult } from '../../protocol';
import { section } from '../reply';
import { defineTool, optionalCount, optionalText } from '../tool';

const MOST_RUNS = 200;
const MOST_NAMES = 3;
const MOST_CHANGES = 5;
const MARKS: Record<TestResult, string> = {
  passed: '.',
  failed: 'F',
  flaked: '~',
  absent: '-',
  aborted: 'A',
  running: 'R',
  unknown: '?',
};

export const history = defineTool({
  name: 'history',
  title: 'Whether a CI failure is new, flaky or broken',
  description:
    "Reads the results of the job's earlier runs in Prow, and tells for each failed test whether it is new, flaky or " +
    'broken, since which run, and which commits came between the last pass and the first failure. ' +
    "The run may also be the URL of a job's history or of a Testgrid tab.",
  input: {
    test: optionalText('Only the tests whose names hold this text.'),
    runs: optionalCount(`How many runs to read. By default ${USUAL_HISTORY_LENGTH}.`, MOST_RUNS),
  },
  needs: ({ run }) => ({ earlierRunsOf: run }),
  async answer({ run, test, runs = USUAL_HISTORY_LENGTH }, host) {
    const asked = isUrl(run) ? run : await host.open(run);
    const found = await historyOf(host.prowlog, asked, { test, limit: Math.max(2, runs), signal: host.signal });
    const { title, extent, notes, job, tests, legend, skipped } = historyPageOf(masked(found));
    const key = `Results are oldest first: ${legend.map(({ result, label }) => `${MARKS[result]} ${label}`).join(', ')}`;
    const rows = [[title, extent, ...notes, key].join('\n'), ...[...tests, job].map(storyRow)].map(maskSecrets);
    return {
      rows: [
        ...rows,
        ...section(
          'Not read, or not in full',
          skipped.map((line) => `- ${maskSecrets(line)}`),
        ),
      ],
    };
  },
});

/** The page shortens these, and half a secret may not be known for one. */
function masked(found: History): History {
  const mask = (each: History['job']): History['job'] => ({
    ...each,
    test: each.test && maskSecrets(each.test),
    message: each.message && maskSecrets(each.message),
  });
  return { ...found, job: mask(found.job), tests: found.tests.map(mask) };
}

function storyRow({
  subjects,
  message,
  label,
  sentences,
  doubts,
  cells,
  lastPassed,
  failingSince,
  changes,
  noChanges,
}: Story): string {
  const more = (rest: number, what: string) => rest > 0 && `  and ${rest} more ${what}`;
  return [
    '',
    ...subjects.slice(0, MOST_NAMES).map(({ name }) => name),
    more(subjects.length - MOST_NAMES, 'with the same results'),
    `  ${cells.map(({ result }) => MARKS[result]).join('')}`,
    `  ${label}. ${[...sentences, ...doubts].join(' ')}`,
    message && `  Message: ${message}`,
    lastPassed && `  Last pass: ${lastPassed.url}`,
    failingSince && `  Failing since: ${failingSince.url}`,
    ...changes
      .slice(0, MOST_CHANGES)
      .map(({ what, from, to, link }) => `  Changed: ${what}=${from} → ${what}=${to}${link ? ` (${link})` : ''}`),
    more(changes.length - MOST_CHANGES, 'changes'),
    noChanges && `  ${noChanges}`,
  ]
    .filter((line) => typeof line === 'string')
    .join('\n');
}
