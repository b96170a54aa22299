import { Option, type Command } from 'commander';
import {
  baselineFrom,
  briefAnswer,
  fullAnswer,
  instantFields,
  isoTime,
  issueReportOf,
  kindsOf,
  narrowedTo,
  oneLine,
  untimedLogsOf,
  UserError,
  whyOf,
  type Failure,
  type Run,
  type Stuck,
  type Suspect,
  type Why,
} from '../facade';
import { ISSUE_KINDS, type IssueKind } from '../protocol';
import { openRun, runCommand, withProwlog, type CommonOptions } from './context';
import { print, printJson, printPage, terminalWidth } from './output';

interface WhyOptions extends CommonOptions {
  readonly all?: boolean;
  readonly test?: string;
  readonly markdown?: boolean;
  readonly kind?: IssueKind;
  readonly baseline?: string;
  readonly mask: boolean;
}

export function addWhy(program: Command): void {
  runCommand(program, 'why <run>', 'show what failed, and the likeliest causes with their evidence')
    .option('--all', 'show every failure and suspect, with nothing cut')
    .option('--test <text>', 'show only the failures whose name holds this text, in full')
    .addOption(
      new Option('--markdown', "print an issue report, after the template of the run's project").conflicts('json'),
    )
    .addOption(
      new Option('--kind <kind>', 'the template of the issue report')
        .choices(ISSUE_KINDS)
        .implies({ markdown: true })
        .conflicts('json'),
    )
    .option('--no-mask', 'leave tokens, keys and passwords in the issue report')
    .option('--baseline <run>', 'rank down what also happens in this passing run')
    .action((location: string, options: WhyOptions) =>
      withProwlog(options, async (prowlog) => {
        const run = await openRun(prowlog, location);
        const green = options.baseline === undefined ? undefined : await prowlog.open(options.baseline, 'useful');
        const whole = whyOf(run, green && baselineFrom(run, green));
        const why = options.test === undefined ? whole : narrowedTo(whole, options.test);
        if (options.json) printJson(toJson(run, why));
        else if (options.test !== undefined && why.diagnoses.length + why.flakes.length === 0)
          throw new UserError(`--test: no failure or flake has "${oneLine(options.test)}" in its name.`);
        else if (options.markdown)
          print([issueReportOf(run, why, { kind: options.kind, maskSecrets: options.mask }).trimEnd()]);
        else printPage((options.all || why !== whole ? fullAnswer : briefAnswer)(run, why, terminalWidth()));
      }),
    );
}

function failureJson(failure: Failure) {
  const { test, message, detail, step, isBlocking, file, line, at, window, lastStep, location } = failure;
  const name = test ? test.name || '(unnamed test)' : null;
  const isCutOff = test?.status === 'unfinished';
  return {
    test: isCutOff ? null : (name ?? step?.name ?? null),
    during: isCutOff ? name : null,
    message,
    detail,
    step: step ?? null,
    blocking: isBlocking,
    file,
    line,
    ...instantFields(at),
    window: window ? { from: isoTime(window.from), to: isoTime(window.to) } : null,
    lastStep: lastStep?.text ?? null,
    location: location ?? null,
    names: test?.names ?? [],
  };
}

function suspectJson(suspect: Suspect) {
  const { file, line, text, words, signature, confidence, reasons, title, at, score, chain, alsoIn } = suspect;
  return {
    ...{ file, line, text, words: words ?? null, signature: signature?.id ?? null },
    ...{ confidence, reasons, title, score, chain, alsoIn },
    ...instantFields(at),
  };
}

function stuckJson({ kind, cluster, namespace, name, reason, file, line }: Stuck) {
  return { kind, cluster: cluster ?? null, namespace: namespace ?? null, name, reason, file, line };
}

function toJson(run: Run, why: Why) {
  const { verdict, notes, diagnoses, flakes } = why;
  const groups = new Map(kindsOf(why).flatMap((group, index) => group.map((diagnosis) => [diagnosis, index])));
  const failures = diagnoses.map((diagnosis) => ({
    ...failureJson(diagnosis.failure),
    group: groups.get(diagnosis),
    looksLike: diagnosis.looksLike ?? null,
    suspects: diagnosis.suspects.map(suspectJson),
    stuck: diagnosis.stuck.map(stuckJson),
    facts: diagnosis.facts,
    missing: diagnosis.missing,
  }));
  return {
    verdict,
    notes,
    failures,
    flakes: flakes.map(failureJson),
    untimed: untimedLogsOf(run),
    skipped: run.skipped,
  };
}
