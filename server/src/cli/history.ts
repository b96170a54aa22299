import type { Command } from 'commander';
import { historyJson, historyOf, historyPageOf, historyText, USUAL_HISTORY_LENGTH, withCauses } from '../facade';
import { withProwlog } from './context';
import { layoutFor, MOST_LISTED, parseRunCount, showingProgress } from './many-runs';
import { printJson, printPage } from './output';
import { addSignatureOptions, type SignatureOptions } from './signatures';

type Options = SignatureOptions & {
  readonly json?: boolean;
  readonly all?: boolean;
  readonly test?: string;
  readonly runs: number;
  readonly causes?: boolean;
};

export function addHistory(program: Command): void {
  const command = program
    .command('history <url>')
    .description("show whether a run's or a job's failed tests are new, flaky or broken, and what changed")
    .option('--test <text>', 'only the tests whose names hold this text')
    .option('-n, --runs <count>', 'how many runs to read', parseRunCount, USUAL_HISTORY_LENGTH)
    .option('--causes', 'also fetch the logs of the latest failed runs, and tell which had the same cause')
    .option('--all', `list everything, and not only the first ${MOST_LISTED} of each list`)
    .option('--json', 'print one JSON value');
  addSignatureOptions(command).action(history);
}

function history(location: string, options: Options): Promise<void> {
  return withProwlog(options, async (prowlog) => {
    const found = await showingProgress(async (progress) => {
      const results = await historyOf(prowlog, location, { ...progress, test: options.test, limit: options.runs });
      return options.causes ? withCauses(prowlog, results, progress) : results;
    });
    if (options.json) printJson(historyJson(found));
    else printPage(historyText(historyPageOf(found), layoutFor(options)));
  });
}
