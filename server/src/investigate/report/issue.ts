// An issue report: the failing-test or flake template of the run's project, filled in.
import type { Account } from '../../protocol/answer';
import type { IssueKind } from '../../protocol/report';
import { minuteInWords } from '../../run/clock/instant';
import { UserError } from '../../run/errors';
import type { Failure } from '../../run/failures';
import type { Run } from '../../run/run';
import type { Place } from '../../run/run-file';
import { count, oneLine } from '../../words';
import { kindsOf, nameOfFailure } from '../answer/kinds';
import { historyUrlOf } from '../history/address';
import type { Diagnosis, Why } from '../why/types';
import { causeParagraphs, failureParagraphs, linkedStatement } from './evidence';
import { testgridUrlOf } from './links';
import { bullets, inlineCode, plainText, webLink } from './markdown';
import { maskedAccountOf, maskedFailure, passageOf } from './masked-account';
import { pinnedParagraphs } from './pins';
import { isKnownToTriage, isPresubmit } from './project';
import { Quoter } from './quoter';
import { templateOf, type Part, type Template } from './templates';
import { triageUrlOf } from './triage';

interface ReportOptions {
  /** An index in `why.diagnoses`. By default the report covers every failure. */
  readonly failure?: number | undefined;
  readonly kind?: IssueKind | undefined;
  readonly pins?: readonly Place[] | undefined;
  /** On by default. */
  readonly maskSecrets?: boolean | undefined;
}

/** The first failure of a kind, and how many it stands for. A flake, which passed in the end, has no account. */
interface Told {
  readonly failure: Failure;
  readonly alike: number;
  readonly account?: Account;
}

/** What the sections are written from. */
interface Subject {
  readonly run: Run;
  readonly quoter: Quoter;
  readonly failures: readonly Failure[];
  readonly told: readonly Told[];
  readonly kinds: number;
}

// An issue holds 65,536 characters, and its title 256.
const MOST_TESTS = 20;
const MOST_KINDS = 3;
const MOST_SUSPECTS = 3;
const LONGEST_TITLE = 200;
const LONGEST_BARE_NAME = 60;

/** One run shows a flake only where the test passed when it was tried again. */
export const issueKindOf = ({ diagnoses, flakes }: Why): IssueKind =>
  diagnoses.length === 0 && flakes.length > 0 ? 'flake' : 'failing-test';

/** Markdown whose first line, after `# `, is the issue's title. */
export function issueReportOf(run: Run, why: Why, options: ReportOptions = {}): string {
  const subject = subjectOf(new Quoter(run, options.maskSecrets ?? true), why, options.failure);
  const { quoter, failures } = subject;
  const testgrid = quoter.url(testgridUrlOf(run));
  const template = templateOf(run, options.kind ?? issueKindOf(why), testgrid !== undefined);
  const parts: Record<Part, () => string[]> = {
    jobs: () => [run.job.name ? inlineCode(quoter.text(run.job.name)) : 'The artifacts do not name the job.'],
    run: () => [thisRun(subject)],
    tests: () => [tests(subject)],
    since: () => since(subject),
    testgrid: () => [testgrid ? webLink('Testgrid', testgrid) : ''],
    reason: () => reason(subject, why),
    more: () => [...pinnedParagraphs(quoter, options.pins ?? []), remarks(subject, why)],
    labels: () => [failures.length > 0 ? commands(subject, template) : ''],
  };
  const sections = template.sections.flatMap(([heading, ...names]) => {
    const body = names.flatMap((name) => parts[name]()).filter(Boolean);
    return heading === '' ? body : [heading, ...(body.length > 0 ? body : ['_No response_'])];
  });
  return `${[`# ${titleOf(subject, template)}`, ...sections].join('\n\n')}\n`;
}

function subjectOf(quoter: Quoter, why: Why, chosen: number | undefined): Subject {
  const { run } = quoter;
  const about = (kinds: Why['groups']): Subject => ({
    ...{ run, quoter, kinds: kinds.length },
    failures: kinds.flat().map(({ failure }) => failure),
    told: kinds.slice(0, MOST_KINDS).map(([first, ...rest]) => ({
      failure: first.failure,
      alike: rest.length,
      account: maskedAccountOf(quoter, why, first, MOST_SUSPECTS),
    })),
  });
  if (chosen !== undefined) {
    const diagnosis: Diagnosis | undefined = why.diagnoses[chosen];
    if (!diagnosis) throw new UserError('That failure is no longer in the run.');
    return about([[diagnosis]]);
  }
  if (why.diagnoses.length > 0) return about(kindsOf(why));
  const told = why.flakes.slice(0, MOST_KINDS).map((failure) => ({ failure, alike: 0 }));
  return { run, quoter, failures: why.flakes, told, kinds: why.flakes.length };
}

/** The first failure's name, with its message where the name is too short to tell much. GitHub honours code marks in a title. */
function titleOf({ run, quoter, failures, told: [first] }: Subject, { tag }: Template): string {
  const job = run.job.name && quoter.text(run.job.name);
  if (!first) return job ? `No failure in ${inlineCode(job, LONGEST_TITLE)}` : 'No failure in this run';
  const failure = maskedFailure(quoter, first.failure);
  const fullName = failure.test || failure.step ? nameOfFailure(failure) : (job ?? '');
  const name = fullName.length > LONGEST_TITLE ? fullName.replace(/(?!\[sig-)\[[^\]]*\]/g, ' ') : fullName;
  const said = (failure.isWholeRun ? first.account?.cause?.title : undefined) ?? failure.message;
  const message = oneLine(said, LONGEST_TITLE - LONGEST_BARE_NAME);
  const parts = [
    name && inlineCode(name, LONGEST_TITLE),
    fullName.length <= LONGEST_BARE_NAME &&
      (quoter.isWritten(said, passageOf(failure)) ? inlineCode : plainText)(message),
  ];
  return `${tag} ${parts.filter(Boolean).join(': ')}${failures.length > 1 ? ` (and ${failures.length - 1} more)` : ''}`;
}

function thisRun({ run, quoter }: Subject): string {
  const { buildId, url, checkouts } = run.job;
  const tested = checkouts.flatMap(({ repo, commit, pull }) => {
    const code = inlineCode(quoter.text(`${repo}@${commit?.slice(0, 12) ?? ''}`));
    return commit ? [`Tested ${code}${pull ? ` (pull request ${pull})` : ''}`] : [];
  });
  const address = quoter.url(url);
  const link = (buildId ?? address) && webLink(`Run ${plainText(quoter.text(buildId ?? 'page'))}`, address);
  return bullets([...(link ? [link] : []), ...tested]);
}

function tests({ quoter, failures }: Subject): string {
  const names = [...new Set(failures.flatMap(({ test }) => (test?.name ? [test.name] : [])))];
  const shown = names.slice(0, MOST_TESTS).map((name) => inlineCode(quoter.text(name), 600));
  if (names.length > shown.length) shown.push(`and ${names.length - shown.length} more`);
  return bullets(shown) || (failures.some(({ test }) => test) ? '' : 'No test reported a failure.');
}

function since({ run, quoter, failures, told }: Subject): string[] {
  const time = failures[0]?.at?.time ?? run.job.started;
  const history = quoter.url(historyUrlOf(run));
  const searches = (isKnownToTriage(run) ? told : []).flatMap(({ failure }) => {
    const { test, detail } = maskedFailure(quoter, failure);
    const query = {
      // Triage reads only what tests report, word for word.
      message: test
        ? detail
            .split('\n')
            .filter((line) => quoter.isWritten(line, passageOf(failure)))
            .join('\n')
        : '',
      test: test?.name,
      names: test?.names ?? [],
      job: run.job.name && quoter.text(run.job.name),
      isPresubmit: isPresubmit(run),
    };
    return triageUrlOf(query) ?? [];
  });
  const links = [...new Set(searches)].map((url, index, all) =>
    webLink(`Search k8s-triage${all.length > 1 ? ` (${index + 1})` : ''}`, url),
  );
  return [
    time === undefined ? '' : `This run is from ${minuteInWords(time)}.`,
    bullets([...links, ...(history?.startsWith('http') ? [webLink("The job's history", history)] : [])]),
  ];
}

function reason({ quoter, told, kinds }: Subject, { verdict }: Why): string[] {
  if (told.length === 0) return [verdict === 'passed' ? 'This run passed.' : 'No failure was found in this run.'];
  const shown = told.flatMap(({ failure, alike, account }) => [
    kinds > 1 || alike > 0
      ? `#### ${inlineCode(quoter.text(nameOfFailure(failure)))}${alike > 0 ? `, and ${alike} more like it` : ''}`
      : '',
    ...failureParagraphs(quoter, failure),
    ...(account ? causeParagraphs(quoter, account, failure) : ['The test passed when it was tried again.']),
  ]);
  const others = kinds - told.length;
  return [
    ...shown,
    others > 0 ? `Not shown: ${count(others, 'other kind of failure', 'other kinds of failure')}.` : '',
  ];
}

function remarks({ run, quoter, told }: Subject, { notes }: Why): string {
  const accounts = told.flatMap(({ account }) => account ?? []);
  const unread = run.skipped.length + run.pending.files;
  const sentences = [
    ...notes.map((note) => quoter.text(note)),
    ...accounts.flatMap(({ missing }) => missing.map((what) => `Missing evidence: ${what}`)),
    ...(unread > 0 ? [`Not read for this report: ${count(unread, 'file')} of the run.`] : []),
  ];
  const facts = accounts.flatMap((account) => account.facts.map((fact) => linkedStatement(quoter, fact)));
  return bullets([...new Set([...facts, ...sentences.map((text) => plainText(text))])]);
}

function commands({ failures }: Subject, template: Template): string {
  const named = template.sigs.filter((sig) => failures.some(({ test }) => test?.name.includes(`[sig-${sig}]`)));
  return [...named.map((sig) => `/sig ${sig}`), ...template.labels].join('\n');
}
