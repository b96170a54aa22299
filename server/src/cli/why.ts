import { Option, type Command } from 'commander';
import {
  baselineFrom,
  instantFields,
  isoTime,
  issueReportOf,
  whyOf,
  whyPage,
  type Failure,
  type Run,
  type Why,
} from '../facade';
import { openRun, runCommand, withProwlog, type CommonOptions } from './context';
import { print, printJson, printPage, skippedLines, terminalWidth } from './output';

const USUAL_SUSPECTS = 3;

interface WhyOptions extends CommonOptions {
  readonly all?: boolean;
  readonly markdown?: boolean;
  readonly baseline?: string;
  readonly mask: boolean;
}

export function addWhy(program: Command): void {
  runCommand(program, 'why <run>', 'show what failed, and the likeliest causes with their evidence')
    .option('--all', `show the weaker suspects too, and not only the first ${USUAL_SUSPECTS}`)
    .addOption(new Option('--markdown', 'print an issue report, after the Kubernetes flake template').conflicts('json'))
    .option('--no-mask', 'leave tokens, keys and passwords in the issue report')
    .option('--baseline <run>', 'rank down what also happens in this passing run')
    .action((location: string, options: WhyOptions) =>
      withProwlog(options, async (prowlog) => {
        const run = await openRun(prowlog, location);
        const green = options.baseline === undefined ? undefined : await prowlog.open(options.baseline, 'useful');
        const why = whyOf(run, green && baselineFrom(run, green));
        if (options.json) printJson(toJson(run, why));
        else if (options.markdown) print([issueReportOf(run, why, { maskSecrets: options.mask }).trimEnd()]);
        else {
          printPage(whyPage(run, why, { width: terminalWidth(), most: options.all ? Infinity : USUAL_SUSPECTS }));
          print(skippedLines(run));
        }
      }),
    );
}

function failureJson({ test, message, file, line, at, window, lastStep, location }: Failure) {
  const name = test ? test.name || '(unnamed test)' : null;
  const isCutOff = test?.status === 'unfinished';
  return {
    test: isCutOff ? null : name,
    during: isCutOff ? name : null,
    message,
    file,
    line,
    ...instantFields(at),
    window: window ? { from: isoTime(window.from), to: isoTime(window.to) } : null,
    lastStep: lastStep?.text ?? null,
    location: location ?? null,
    names: test?.names ?? [],
  };
}

function toJson(run: Run, { verdict, notes, diagnoses, groups, flakes }: Why) {
  const failures = diagnoses.map((diagnosis) => ({
    ...failureJson(diagnosis.failure),
    group: groups.findIndex((group) => group.includes(diagnosis)),
    suspects: diagnosis.suspects.map(({ file, line, text, signature, reasons, title, at, score, chain, alsoIn }) => ({
      ...{ file, line, text, signature: signature?.id ?? null, reasons, title, score, chain, alsoIn },
      ...instantFields(at),
    })),
    facts: diagnosis.facts,
    missing: diagnosis.missing,
  }));
  return { verdict, notes, failures, flakes: flakes.map(failureJson), skipped: run.skipped };
}
