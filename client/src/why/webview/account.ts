// One failure: what failed, why, and what to do next.
import { HEADINGS, type Account, type Hop, type Lead, type Statement } from '../../../../server/src/protocol';
import { html } from '../../webview/dom';
import { fold, link, list, opener, prose, quotation, tag, testName, unbroken, type Child, type Hands } from './parts';

export const section = (title: string, ...children: Child[]) => html('section', {}, html('h3', {}, title), ...children);

/** What the first screen holds, as far as the next step. */
export function accountParts(hands: Hands, account: Account): Child[] {
  const { isSure, chain, stuck } = account;
  return [
    failurePart(hands, account),
    causePart(hands, account),
    chain.length > 0 ? section(isSure ? HEADINGS.chain : HEADINGS.chainToLead, chainPart(hands, chain)) : '',
    !isSure && stuck.length > 0 ? section(HEADINGS.stuck, statements(hands, stuck)) : '',
  ];
}

function failurePart(hands: Hands, account: Account): HTMLElement {
  const { name, message, markedMessage, lastStep, source, circumstances } = account;
  const where = [
    ...(source ? [link(hands, { ...source, words: message })] : []),
    ...circumstances.map((text) => html('span', {}, text)),
  ];
  return html(
    'section',
    { class: 'failure' },
    html('h2', { title: name }, ...testName(name)),
    html('p', { class: 'message', title: message }, source ? quotation(markedMessage) : message),
    lastStep ? html('p', { class: 'step' }, 'Last step: ', opener(hands, lastStep.source, 'plain', lastStep.text)) : '',
    html('p', { class: 'facts' }, ...where),
  );
}

function causePart(hands: Hands, account: Account): HTMLElement {
  const { isSure, certainty, tags, sentence, cause, message, markedMessage } = account;
  return html(
    'section',
    { class: `cause ${isSure ? 'sure' : 'unsure'}` },
    html('h3', {}, html('span', { class: 'certainty' }, certainty), ...tags.map((text) => tag(text))),
    html('p', { class: 'sentence' }, ...unbroken(sentence)),
    cause ? evidence(hands, cause, markedMessage.words || message) : '',
  );
}

/** The quote opens its line too, unless the click selected some of it. With no quote, `unquoted` is what the line says. */
function evidence(hands: Hands, lead: Lead, unquoted: string): HTMLElement {
  const { quote } = lead;
  const source = { ...lead.source, words: quote ? quote.words || undefined : unquoted };
  const opens = link(hands, source);
  const block = quote ? html('blockquote', {}, quotation(quote)) : undefined;
  block?.addEventListener('click', () => {
    if (getSelection()?.isCollapsed) hands.send({ kind: 'open', source, keepsFocus: false });
  });
  return html('div', { class: 'evidence' }, block ?? '', opens);
}

function chainPart(hands: Hands, chain: readonly Hop[]): HTMLElement {
  const steps = chain.map(({ text, gist, source }) => {
    const label = html('span', { class: 'label' }, source.label);
    const step = opener(hands, source, 'hop', label, html('span', { class: 'says' }, ...breakable(gist)));
    step.title = `${text}\n${step.title}`;
    return html('li', {}, step);
  });
  return html('ol', { class: 'chain' }, ...steps);
}

/** A statement that begins with its object's name has that name as its link. */
function statements(hands: Hands, said: readonly Statement[]): HTMLElement {
  const partsOf = ({ text, source }: Statement) =>
    text.startsWith(source.label)
      ? [opener(hands, source, 'link', source.label), text.slice(source.label.length)]
      : [html('p', {}, text), link(hands, source)];
  return list('rows', said.map(partsOf));
}

/** `BootstrapExecSucceeded=False` is too long for a link of the chain, so it may break between its later words. */
const breakable = (text: string) =>
  text.split(/(?<==)|(?<=\w{12}[a-z])(?=[A-Z][a-z]{3})/).flatMap((part) => [part, html('wbr')]);

function reasonParts(hands: Hands, { explanation, reasons, alsoIn }: Lead): Child[] {
  const places = alsoIn.map((source) => link(hands, source));
  return [
    explanation ? html('p', {}, ...prose(explanation)) : '',
    list('bullets', reasons.map(prose)),
    places.length > 0 ? html('p', { class: 'facts' }, html('span', {}, HEADINGS.alsoIn), ...places) : '',
  ];
}

/** The parts of an account that fold away. */
export function accountFolds(hands: Hands, account: Account): Child[] {
  const { cause, isSure, stuck, others, facts, detail, missing } = account;
  const weaker = (lead: Lead) => [
    html('p', { class: 'title' }, lead.title, ' ', tag(lead.confidence)),
    evidence(hands, lead, lead.title),
    ...reasonParts(hands, lead),
  ];
  return [
    cause ? fold(hands, HEADINGS.reasons, 1, () => reasonParts(hands, cause), false) : '',
    fold(hands, HEADINGS.stuck, isSure ? stuck.length : 0, () => [statements(hands, stuck)]),
    fold(hands, HEADINGS.others, others.length, () => [list('rows leads', others.map(weaker))]),
    fold(hands, HEADINGS.facts, facts.length, () => [statements(hands, facts)]),
    fold(hands, HEADINGS.detail, detail.length, () => [html('pre', { class: 'quoted' }, detail.join('\n'))], false),
    fold(hands, HEADINGS.missing, missing.length, () => [list('bullets', missing.map(prose))]),
  ];
}
