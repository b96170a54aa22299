// Chooses the run to compare with.
import { UserError } from '../../run/errors';
import type { Run } from '../../run/run';
import { count } from '../../words';
import { locationOf, type RemoteRun, type RunSource } from '../run-source';

export interface PassingRun {
  /** A URL or a folder. */
  readonly location: string;
  /** Why it may not be the nearest run that passed, as sentences. */
  readonly notes: readonly string[];
}

/** Most jobs passed lately; the second look is for one that has been red for long. */
const SEARCH_STEPS = [20, 280];
const MOST_NAMED = 3;
const WAY_ON = 'Give a passing run to compare it with.';

/** The nearest earlier run of the same job that is known to have passed. */
export async function findPassingRun(
  red: Run,
  source: RunSource | undefined,
  signal?: AbortSignal,
): Promise<PassingRun> {
  const { url } = red.job;
  if (url === undefined || !source) {
    throw new UserError(`${red.name} does not say where in Prow it came from. ${WAY_ON}`);
  }
  const passedOver: RemoteRun[] = [];
  const warnings = new Set<string>();
  for (const limit of SEARCH_STEPS) {
    const { runs, warning } = await source.listBefore(passedOver.at(-1)?.url ?? url, limit, signal);
    if (warning !== undefined) warnings.add(warning);
    for (const run of runs) {
      // A copy without logs would make every line of the red run look new.
      if (run.result === 'passed' && run.copy?.hasLogs !== false) {
        return { location: locationOf(run), notes: [...warnings, ...doubtsAbout(passedOver, 'nearer run')] };
      }
      passedOver.push(run);
    }
    if (runs.length < limit) break;
  }
  const doubts = [...warnings, ...doubtsAbout(passedOver, 'run')];
  const verdict =
    doubts.length > 0
      ? `No passing run before ${red.name} could be read.`
      : passedOver.length > 0
        ? `No run of this job passed among the ${passedOver.length} before ${red.name}.`
        : `No run of this job passed before ${red.name}: the bucket holds no earlier run.`;
  throw new UserError([verdict, ...doubts, WAY_ON].join(' '));
}

function doubtsAbout(passedOver: readonly RemoteRun[], noun: string): string[] {
  const named = (runs: readonly RemoteRun[]) => {
    const ids = runs.slice(0, MOST_NAMED).map(({ buildId }) => buildId);
    return `${count(runs.length, noun)} (${[...ids, ...(runs.length > MOST_NAMED ? ['…'] : [])].join(', ')})`;
  };
  const unread = passedOver.filter(({ isUnread }) => isUnread);
  const withoutLogs = passedOver.filter(({ result }) => result === 'passed');
  return [
    ...(unread[0] ? [`${named(unread)} could not be read, and may have passed. ${unread[0].problem ?? ''}`] : []),
    ...(withoutLogs[0] ? [`The cache lacks the logs of ${named(withoutLogs)} that passed.`] : []),
  ];
}
