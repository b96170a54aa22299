import type { Command } from 'commander';
import {
  count,
  instantFields,
  isoTime,
  oneLine,
  whyOf,
  windowInWords,
  type ChainLink,
  type Diagnosis,
  type Failure,
  type Run,
  type Suspect,
  type Why,
} from '../facade';
import { runCommand, withRun, type CommonOptions } from './context';
import { placeText, print, printJson, skippedLines, styled, wrapped } from './output';

const USUAL_SUSPECTS = 3;
const VERDICT_STYLE = { passed: 'green', failed: 'red', unknown: 'yellow' } as const;

interface WhyOptions extends CommonOptions {
  readonly all?: boolean;
  readonly markdown?: boolean;
}

export function addWhy(program: Command): void {
  runCommand(program, 'why <run>', 'show what failed, and the likeliest causes with their evidence')
    .option('--all', `show every suspect, and not only the first ${USUAL_SUSPECTS}`)
    .action((location: string, options: WhyOptions) =>
      withRun(location, options, (run) => {
        const why = whyOf(run);
        if (options.json) printJson(toJson(run, why));
        else print(toText(run, why, options.all ? Infinity : USUAL_SUSPECTS));
      }),
    );
}

function failureJson({ test, message, file, line, at, window, lastStep, location }: Failure) {
  return {
    test: test?.name ? test.name : test ? '(unnamed test)' : null,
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

function toText(run: Run, { verdict, notes, groups, flakes }: Why, mostSuspects: number): string[] {
  const name = oneLine([run.job.name, run.name].filter(Boolean).join(' '));
  const flakeLines = flakes.flatMap((flake) => [
    `  ${oneLine(flake.test?.name ?? '')}`,
    `    ${placeText(flake)}  ${oneLine(flake.message, 100)}`,
  ]);
  return [
    `${styled('bold', name)}: ${styled([VERDICT_STYLE[verdict], 'bold'], verdict === 'unknown' ? 'no verdict' : verdict)}`,
    ...notes.flatMap((note) => wrapped(note, 0)),
    ...groups.flatMap((group) => groupLines(group, mostSuspects)),
    ...(flakes.length > 0
      ? ['', styled('bold', `${count(flakes.length, 'flake')}, which passed when tried again`), ...flakeLines]
      : []),
    ...skippedLines(run),
  ];
}

function groupLines(
  [{ failure, suspects, facts, missing }, ...alike]: Why['groups'][number],
  mostSuspects: number,
): string[] {
  const heading = (text: string, lines: readonly string[]) =>
    lines.length > 0 ? ['', `  ${styled('bold', text)}`, ...lines] : [];
  const shown = suspects.slice(0, mostSuspects);
  const untold = facts.filter((fact) => !shown[0]?.chain.some(({ text }) => text === fact.text));
  const when = windowInWords(failure);
  return [
    '',
    styled(['red', 'bold'], oneLine(failure.test?.name ?? failure.message, 300)),
    ...(failure.test
      ? failure.message
          .split('\n')
          .slice(0, 6)
          .flatMap((line) => wrapped(line, 2))
      : []),
    ...(failure.lastStep ? wrapped(`Last step: ${failure.lastStep.text}`, 2) : []),
    ...(failure.isWholeRun && failure.line === 1 ? [] : [`  ${placeText(failure)}${when ? `  ${when}` : ''}`]),
    ...heading(
      'Failed in the same way',
      alike.map(
        ({ failure: other }: Diagnosis) =>
          `    ${oneLine(other.test?.name ?? other.message, 140)}  ${placeText(other)}`,
      ),
    ),
    ...(shown.length > 0 ? shown.flatMap(suspectLines) : ['', '  Nothing in the run points to a cause.']),
    ...heading(
      'Also known',
      untold.flatMap((fact) => linkLines(fact, '-', 4)),
    ),
    ...heading(
      'Missing evidence',
      missing.map((each) => `    - ${oneLine(each)}`),
    ),
  ];
}

function suspectLines(suspect: Suspect, index: number): string[] {
  const { title, text, explanation, next, reasons, chain } = suspect;
  const isFirst = index === 0;
  return [
    '',
    `  ${styled('bold', `${index + 1}. ${oneLine(title)}`)}`,
    `     ${placeText(suspect)}`,
    ...(oneLine(text, 140) === title && text.length <= 140
      ? []
      : wrapped(oneLine(text, isFirst ? 400 : 200), 5).map((line) => styled('dim', line))),
    ...(isFirst && explanation ? wrapped(explanation, 5) : []),
    ...wrapped(`Why: ${reasons.join('. ')}.`, 5),
    ...(isFirst && next ? wrapped(`Next: ${next}`, 5) : []),
    ...(isFirst && chain.length > 0
      ? ['', '     From the failure to this:', ...chain.flatMap((link, at) => linkLines(link, at === 0 ? ' ' : '→', 5))]
      : []),
  ];
}

function linkLines(link: ChainLink, mark: string, indent: number): string[] {
  return [`${' '.repeat(indent)}${mark} ${oneLine(link.text)}`, `${' '.repeat(indent + 4)}${placeText(link)}`];
}
