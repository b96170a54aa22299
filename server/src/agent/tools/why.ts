import {
  answerOf,
  count,
  kindsOf,
  maskedAccountOf,
  maskedFailure,
  nameOfFailure,
  narrowedTo,
  oneLine,
  passageOf,
  UserError,
  whyOf,
  type Diagnosis,
  type Why,
} from '../../facade';
import { HEADINGS, type Account, type Lead, type Statement } from '../../protocol';
import { Citer } from '../cite';
import { section, unreadNote, type Row } from '../reply';
import { defineTool, optionalCount, optionalText } from '../tool';

const MOST_SUSPECTS = 4;
const MOST_KINDS_FIRST = 5;
const MOST_DETAIL_LINES = 12;

export const why = defineTool({
  name: 'why',
  title: 'Why a CI run failed',
  description:
    'Start here when a Kubernetes CI run (Prow, Ginkgo, go test, JUnit, kind, Cluster API, must-gather) has failed. ' +
    'It reads all the artifacts, and gives the verdict, the failed test, the likeliest cause with how sure that is, ' +
    'the line that shows it, the chain from the failure to it, and what is stuck, each with file:line. ' +
    'A cause that is not "likely" is only a lead: check it with the other tools.',
  input: {
    test: optionalText('Only the failures whose name holds this text.'),
    failure: optionalCount(
      'The number of the failure to explain, from an earlier answer. By default, the most telling.',
    ),
  },
  async answer(input, host) {
    const run = await host.open(input.run);
    const citer = new Citer(run);
    const whole = whyOf(run, host.baselineOf(run));
    const asked = input.test === undefined ? whole : narrowedTo(whole, input.test);
    const kinds = kindsOf(asked);
    const chosen = input.failure === undefined ? kinds[0]?.[0] : whole.diagnoses[input.failure - 1];
    if (!chosen && input.failure !== undefined) {
      throw new UserError(`The run has ${count(whole.diagnoses.length, 'failure')}, numbered from 1.`);
    }
    if (!chosen && input.test !== undefined && asked.flakes.length === 0) {
      throw new UserError('No failure or flake has that text in its name.');
    }
    const {
      run: name,
      headline,
      partial,
      notes,
    } = answerOf(run, { ...whole, notes: whole.notes.map((note) => citer.text(note)) });
    const isOverview = input.failure === undefined && asked.diagnoses.length > 1;
    const kindRows = isOverview ? kinds.map((kind) => () => kindRow(citer, whole, kind)) : [];
    const alike = kinds.find((kind) => chosen && kind.includes(chosen))?.filter((other) => other !== chosen) ?? [];
    const listed = ({ failure }: Pick<Diagnosis, 'failure'>) =>
      `${citer.words(nameOfFailure(failure))} (${citer.place(failure)})`;
    const rows = [
      [`${citer.words(name)}: ${headline}`, partial, ...notes].filter(Boolean).join('\n'),
      ...section('Kinds of failure', kindRows.slice(0, MOST_KINDS_FIRST)),
      ...(chosen ? accountRows(citer, chosen, maskedAccountOf(citer, whole, chosen, MOST_SUSPECTS)) : []),
      ...section('More kinds of failure', kindRows.slice(MOST_KINDS_FIRST)),
      ...section(
        HEADINGS.alike,
        alike.map((other) => () => `- Failure ${whole.diagnoses.indexOf(other) + 1}: ${listed(other)}`),
      ),
      ...section(
        HEADINGS.flakes,
        asked.flakes.map((failure) => () => `- ${listed({ failure })}`),
      ),
    ];
    const weakest = (chosen?.suspects.length ?? 0) - MOST_SUSPECTS;
    return {
      rows,
      notes: [
        weakest > 0 && `Left out: ${count(weakest, 'still weaker suspect')}.`,
        isOverview && 'One failure is explained. For another, give its number as failure.',
        unreadNote(run),
      ],
    };
  },
});

function kindRow(citer: Citer, whole: Why, [first, ...rest]: Why['groups'][number]): string {
  const failure = maskedFailure(citer, first.failure);
  const [cause] = first.suspects;
  const sureness = cause?.confidence === 'likely' ? 'Likely' : 'Not sure; the best lead';
  const summary = [
    oneLine(failure.message, 200),
    cause && `${sureness}: ${citer.words(cause.title, cause, 160)} (${citer.place(cause)})`,
  ];
  const more = rest.length > 0 ? ` and ${rest.length} more` : '';
  const blocking = failure.isBlocking ? '' : ' (not blocking)';
  return `- Failure ${whole.diagnoses.indexOf(first) + 1}${more}${blocking}: ${oneLine(nameOfFailure(failure), 160)}\n  ${summary.filter(Boolean).join('\n  ')}`;
}

/** In the page's order. */
function accountRows(citer: Citer, { failure }: Diagnosis, account: Account): Row[] {
  const { index, name, message, lastStep, source, circumstances, cause, isSure, certainty, tags, sentence } = account;
  const stated = ({ text, source }: Statement) => `- ${oneLine(text, 400)} (${citer.place(source)})`;
  const evidence = ({ quote, source }: Lead) =>
    `${quote ? `  > ${quote.before}${quote.words}${quote.after}\n` : ''}  ${citer.place(source)}`;
  const opening = [
    `\nFailure ${index + 1}: ${name}`,
    `  ${oneLine(message, 800)}`,
    `  ${[...(source ? [citer.place(source)] : []), ...circumstances].join(' · ')}`,
    failure.location && `  Raised at ${citer.words(failure.location)}`,
    lastStep && `  Last step: ${oneLine(lastStep.text)} (${citer.place(lastStep.source)})`,
  ];
  const detail = account.detail.filter((line) => line.trim() !== '');
  const cut = detail.length > MOST_DETAIL_LINES ? [`  and more, from ${citer.place(passageOf(failure))}`] : [];
  return [
    opening.filter((line) => line?.trim()).join('\n'),
    `\n${certainty}${tags.length > 0 ? ` (${tags.join(', ')})` : ''}${isSure ? ':' : '.'} ${sentence}${cause ? `\n${evidence(cause)}` : ''}`,
    ...section(isSure ? HEADINGS.chain : HEADINGS.chainToLead, account.chain.map(stated)),
    ...section(HEADINGS.stuck, account.stuck.map(stated)),
    ...section(HEADINGS.next, cause?.next ? [`  ${cause.next}`] : []),
    ...section(
      HEADINGS.reasons,
      cause
        ? [`  ${[cause.explanation, ...cause.reasons.map((reason) => `${reason}.`)].filter(Boolean).join(' ')}`]
        : [],
    ),
    ...section(
      HEADINGS.missing,
      account.missing.map((text) => `- ${text}`),
    ),
    ...section(
      HEADINGS.others,
      account.others.map((lead) => `- ${lead.confidence}: ${lead.title}\n  ${citer.place(lead.source)}`),
    ),
    ...section(HEADINGS.facts, account.facts.map(stated)),
    ...section(HEADINGS.detail, [
      ...detail.slice(0, MOST_DETAIL_LINES).map((line) => `  ${oneLine(line, 300)}`),
      ...cut,
    ]),
  ];
}
