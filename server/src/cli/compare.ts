import { Option, type Command } from 'commander';
import {
  compareRuns,
  comparisonPage,
  findPassingRun,
  findPatterns,
  isoTime,
  patternsPage,
  patternsReport,
  USUAL_RUN_COUNT,
  type Comparison,
  type Difference,
  type Patterns,
  type RunLabel,
} from '../facade';
import { refuseIdleSkew, runCommand, withProwlog, type CommonOptions } from './context';
import { layoutFor, MOST_LISTED, parseRunCount, showingProgress } from './many-runs';
import { print, printJson, printPage } from './output';

type Options = CommonOptions & { readonly all?: boolean };

export function addCompare(program: Command): void {
  runCommand(
    program,
    'compare <red> [green]',
    'show what differs from a passing run: by default, the nearest earlier one in Prow',
  )
    .option('--all', `list every difference, and not only the first ${MOST_LISTED} of each kind`)
    .action(compare);
  runCommand(
    program,
    'patterns <run...>',
    'group failures over runs, folders of runs, and job-history or Testgrid URLs',
  )
    .option('-n, --runs <count>', "how many of each job's latest runs to read", parseRunCount, USUAL_RUN_COUNT)
    .option('--all', `list everything, and not only the first ${MOST_LISTED} of each list`)
    .addOption(new Option('--markdown', 'print an issue report, with secrets masked').conflicts('json'))
    .action(patterns);
}

function compare(redLocation: string, greenLocation: string | undefined, options: Options): Promise<void> {
  return withProwlog({ ...options, willCompare: true }, async (prowlog) => {
    const opening = prowlog.open(redLocation, 'useful');
    const openGreen = async () => {
      const { location, notes } =
        greenLocation === undefined
          ? await findPassingRun(await opening, prowlog.options.source)
          : { location: greenLocation, notes: [] };
      return { green: await prowlog.open(location, 'useful'), notes };
    };
    const [red, { green, notes }] = await Promise.all([opening, openGreen()]);
    refuseIdleSkew([red.clock.idleSkews, green.clock.idleSkews]);
    const comparison = await compareRuns(red, green, { notes });
    if (options.json) printJson(comparisonJson(comparison));
    else printPage(comparisonPage(comparison, layoutFor(options)));
  });
}

function comparisonJson({ red, green, notes, changes, onlyInRed, onlyInGreen, slowerSteps, skipped }: Comparison) {
  const messageJson = ({ file, line, text, count, otherCount, kind, signature, alsoIn }: Difference) => ({
    file,
    line,
    text,
    count,
    otherCount,
    kind,
    signature: signature ?? null,
    alsoIn,
  });
  return {
    red: red.name,
    green: green.name,
    changes: changes.map(({ what, red, green, link }) => ({ what, red, green, link: link ?? null })),
    onlyInRed: onlyInRed.map(messageJson),
    onlyInGreen: onlyInGreen.map(messageJson),
    slowerSteps: slowerSteps.map(({ test, step, file, line, red, green }) => ({
      test,
      step: step ?? null,
      file,
      line,
      redSeconds: red / 1000,
      greenSeconds: green / 1000,
    })),
    notes,
    skipped,
  };
}

function patterns(locations: string[], options: Options & { runs: number; markdown?: boolean }): Promise<void> {
  return withProwlog(options, async (prowlog) => {
    const found = await showingProgress((progress) =>
      findPatterns(prowlog, locations, { ...progress, limit: options.runs }),
    );
    refuseIdleSkew(found.digests.flatMap(({ idleSkews }) => (idleSkews ? [idleSkews] : [])));
    if (options.json) printJson(patternsJson(found));
    else if (options.markdown) print([patternsReport(found).trimEnd()]);
    else printPage(patternsPage(found, layoutFor(options)));
  });
}

function patternsJson({ patterns, jobs, notes, skipped }: Patterns) {
  const runJson = ({ name, url, started }: RunLabel) => ({
    name,
    url: url ?? null,
    started: started === undefined ? null : isoTime(started),
  });
  return {
    patterns: patterns.map(
      ({ summary, runs, last, runsSince, unreadSince, byJob, tests, alongside, example: { message, suspect } }) => ({
        summary,
        runs: runs.map(({ name }) => name),
        message: message.text,
        suspect: suspect
          ? {
              file: suspect.file,
              line: suspect.line,
              text: suspect.text,
              signature: suspect.signature ?? null,
              confidence: suspect.confidence,
            }
          : null,
        tests,
        alongside,
        jobs: byJob.map(({ job, count }) => ({ job: job ?? null, count })),
        first: runJson(runs[0]),
        last: runJson(last),
        runsSince,
        unreadSince,
      }),
    ),
    jobs: jobs.map(({ job, runs, passed, failed, failingSince }) => ({
      job: job ?? null,
      passed,
      failed,
      failingSince: failingSince ? runJson(failingSince) : null,
      runs: runs.map((run) => ({ ...runJson(run), result: run.result })),
    })),
    notes,
    skipped,
  };
}
