// Kubernetes' "Flaking Test" issue template, filled in.
import { UserError } from '../../run/errors';
import { minuteInWords } from '../../run/clock/instant';
import type { Failure } from '../../run/failures';
import type { Run } from '../../run/run';
import type { Place } from '../../run/run-file';
import { count } from '../../words';
import { historyUrlOf } from '../history/address';
import type { Diagnosis, Why } from '../why/types';
import { failureParagraphs, linkedFact, pinnedParagraphs, suspectsParagraphs } from './evidence';
import { testgridUrlOf } from './links';
import { bullets, inlineCode, plainText, webLink } from './markdown';
import { Quoter } from './quoter';
import { triageUrlOf } from './triage';

interface ReportOptions {
  /** An index in `why.diagnoses`. By default the report covers every failure. */
  readonly failure?: number | undefined;
  readonly pins?: readonly Place[] | undefined;
  /** On by default. */
  readonly maskSecrets?: boolean | undefined;
}

/** What the sections are written from. A flake that passed in the end has no diagnosis. */
interface Subject {
  readonly run: Run;
  readonly quoter: Quoter;
  readonly failures: readonly Failure[];
  readonly leading: readonly { readonly failure: Failure; readonly diagnosis?: Diagnosis }[];
}

// An issue holds 65,536 characters.
const MOST_TESTS = 20;
const MOST_CAUSES = 3;

// A test's name chooses among these, and so can give Prow no other command.
const SIGS = `api-machinery apps architecture auth autoscaling cli cloud-provider cluster-lifecycle etcd instrumentation
  multicluster network node release scalability scheduling security storage testing windows`.split(/\s+/);

export function issueReportOf(run: Run, why: Why, options: ReportOptions = {}): string {
  const subject = subjectOf(run, why, options);
  const sections = {
    'Which jobs are flaking?': jobs(subject),
    'Which tests are flaking?': tests(subject),
    'Since when has it been flaking?': since(subject),
    'Testgrid link': [webLink('Testgrid', testgridUrlOf(run)).replace(/^Testgrid$/, '')],
    'Reason for failure (if possible)': reason(subject),
    'Anything else we need to know?': [
      ...pinnedParagraphs(run, subject.quoter, options.pins ?? []),
      remarks(subject, why),
    ],
    'Relevant SIG(s)': [commands(subject)],
  };
  const written = Object.entries(sections).map(
    ([heading, paragraphs]) => `### ${heading}\n\n${paragraphs.filter(Boolean).join('\n\n') || '_No response_'}\n`,
  );
  return written.join('\n');
}

function subjectOf(run: Run, { diagnoses, groups, flakes }: Why, options: ReportOptions): Subject {
  const quoter = new Quoter(run, options.maskSecrets ?? true);
  const about = (diagnosis: Diagnosis) => ({ failure: diagnosis.failure, diagnosis });
  if (options.failure !== undefined) {
    const chosen = diagnoses[options.failure];
    if (!chosen) throw new UserError('That failure is no longer in the run.');
    return { run, quoter, failures: [chosen.failure], leading: [about(chosen)] };
  }
  if (diagnoses.length === 0) return { run, quoter, failures: flakes, leading: flakes.map((failure) => ({ failure })) };
  return {
    run,
    quoter,
    failures: diagnoses.map(({ failure }) => failure),
    leading: groups.map(([first]) => about(first)),
  };
}

function jobs({ run, quoter }: Subject): string[] {
  const { name, buildId, url, checkouts } = run.job;
  const code = (text: string) => inlineCode(quoter.text(text));
  const tested = checkouts.flatMap(({ repo, commit, pull }) =>
    commit ? [`Tested ${code(`${repo}@${commit.slice(0, 12)}`)}${pull ? ` (pull request ${pull})` : ''}`] : [],
  );
  const thisRun = (buildId ?? url) && webLink(`Run ${plainText(buildId ?? 'page')}`, url);
  return [name ? code(name) : '', bullets([...(thisRun ? [thisRun] : []), ...tested])];
}

function tests({ quoter, failures }: Subject): string[] {
  const names = [...new Set(failures.flatMap(({ test }) => (test?.name ? [test.name] : [])))];
  const shown = names.slice(0, MOST_TESTS).map((name) => inlineCode(quoter.text(name), 600));
  if (names.length > shown.length) shown.push(`and ${names.length - shown.length} more`);
  return [bullets(shown) || (failures.some(({ test }) => test) ? '' : 'No test reported a failure.')];
}

function since({ run, quoter, failures, leading }: Subject): string[] {
  const time = failures[0]?.at?.time ?? run.job.started;
  const history = historyUrlOf(run);
  const searches = leading.slice(0, MOST_CAUSES).flatMap(({ failure }) => {
    const { test, detail } = failure;
    const query = {
      // Triage reads only what tests report.
      message: test ? quoter.text(detail, failure) : '',
      test: test && quoter.text(test.name),
      names: test?.names ?? [],
      job: run.job.name,
      isPresubmit: run.job.checkouts.some(({ pull }) => pull !== undefined),
    };
    return triageUrlOf(query) ?? [];
  });
  const links = [...new Set(searches)].map((url, index, all) =>
    webLink(`The same failure in k8s-triage${all.length > 1 ? ` (${index + 1})` : ''}`, url),
  );
  return [
    time === undefined ? '' : `This run is from ${minuteInWords(time)}.`,
    bullets([...links, ...(history?.startsWith('http') ? [webLink("The job's history", history)] : [])]),
  ];
}

function reason({ run, quoter, leading }: Subject): string[] {
  if (leading.length === 0) return ['This run passed.'];
  const shown = leading
    .slice(0, MOST_CAUSES)
    .flatMap(({ failure, diagnosis }) => [
      leading.length > 1 ? `#### ${inlineCode(quoter.text(failure.test?.name ?? 'The job'))}` : '',
      ...failureParagraphs(quoter, failure),
      ...(diagnosis ? suspectsParagraphs(run, quoter, diagnosis) : ['The test passed when it was tried again.']),
    ]);
  const others = leading.length - MOST_CAUSES;
  return others > 0
    ? [...shown, `Not shown: ${count(others, 'other kind of failure', 'other kinds of failure')}.`]
    : shown;
}

function remarks({ run, quoter, leading }: Subject, { notes }: Why): string {
  const diagnoses = leading.slice(0, MOST_CAUSES).flatMap(({ diagnosis }) => diagnosis ?? []);
  const facts = diagnoses.flatMap(({ facts, suspects }) =>
    facts.filter((fact) => !suspects[0]?.chain.some(({ text }) => text === fact.text)),
  );
  const unread = run.skipped.length + run.pending.files;
  const sentences = [
    ...notes,
    ...diagnoses.flatMap(({ missing }) => missing.map((what) => `Missing evidence: ${what}`)),
    ...(unread > 0 ? [`Not read for this report: ${count(unread, 'file')} of the run.`] : []),
  ];
  const items = [
    ...facts.map((fact) => linkedFact(quoter, fact)),
    ...sentences.map((text) => plainText(quoter.text(text))),
  ];
  return bullets([...new Set(items)]);
}

function commands({ failures }: Subject): string {
  const sigs = SIGS.filter((sig) => failures.some(({ test }) => test?.name.includes(`[sig-${sig}]`)));
  return [...sigs.map((sig) => `/sig ${sig}`), '/kind flake'].join('\n');
}
