// Links that answer "has someone filed it?". They are only built here: the user's browser asks.
import { templateOf } from '../../formats/template';
import type { Run } from '../../run/run';
import { literally } from '../../words';
import { maskSecrets } from '../../secrets/mask';
import { isBare } from '../patterns/bare';
import { isOpenShiftJob, projectOf } from '../report/project';
import type { IssueSearches } from './types';

// GitHub refuses a query of more than 256 characters.
const LONGEST_PHRASES = 200;
const MOST_PHRASES = 3;
const SHORTEST_PHRASE = 4;
// Tags and masks, what `templateOf` put for a variable, and what would end a quoted phrase.
const BETWEEN_PHRASES = /\[[^\]]*\]|<[^>]*>|(?<![a-z\d])_(?![a-z\d])|["`\\]|[^ -~]/i;

/** The longest stretches that another report of the same thing would hold word for word, in their order. */
function phrasesOf(text: string): string[] {
  const all = text
    .split(BETWEEN_PHRASES)
    .map((part) => part.replace(/^\W+|\W+$/g, ''))
    .filter((part) => part.length >= SHORTEST_PHRASE && /[a-z]{3}/i.test(part));
  const kept = new Map<string, string>();
  let room = LONGEST_PHRASES;
  for (const phrase of all.toSorted((a, b) => b.length - a.length).slice(0, MOST_PHRASES)) {
    // The end of a test's name, or of a chain of errors, is what is particular to it.
    const fitting = phrase.length <= room ? phrase : phrase.slice(phrase.length - room).replace(/^\S*\s*/, '');
    if (fitting.length >= SHORTEST_PHRASE) kept.set(phrase, fitting);
    room -= fitting.length;
  }
  return [...new Set(all)].flatMap((phrase) => kept.get(phrase) ?? []);
}

/** Where a project keeps its issues. */
export interface Tracker {
  readonly where: string;
  urlOf(phrases: readonly string[]): string;
}

export function trackerOf(run: Run | undefined): Tracker {
  // OpenShift keeps its bugs in Jira, which its CI search covers.
  if (run && isOpenShiftJob(run)) {
    return {
      where: "OpenShift's bugs",
      urlOf: (phrases) =>
        `https://search.dptools.openshift.org/?search=${encodeURIComponent(phrases.map(literally).join('.*'))}&type=bug%2Bjunit&maxAge=336h`,
    };
  }
  const repo = /^\w[\w.-]*\/\w[\w.-]*$/.exec((run && projectOf(run)) ?? '')?.[0];
  const queryOf = (phrases: readonly string[]) =>
    encodeURIComponent(['is:issue is:open', ...phrases.map((phrase) => `"${phrase}"`)].join(' '));
  return repo === undefined
    ? { where: 'all of GitHub', urlOf: (phrases) => `https://github.com/search?type=issues&q=${queryOf(phrases)}` }
    : { where: repo, urlOf: (phrases) => `https://github.com/${repo}/issues?q=${queryOf(phrases)}` };
}

/** Secrets are masked first, whatever the settings say, since a click sends the words to another site. */
export function issueSearchesFor(tracker: Tracker, name: string, message: string | undefined): IssueSearches {
  const search = (text: string) => {
    const phrases = phrasesOf(text);
    return phrases.length > 0 ? tracker.urlOf(phrases) : undefined;
  };
  return {
    where: tracker.where,
    byTest: search(maskSecrets(name)),
    byMessage: message === undefined || isBare(message) ? undefined : search(templateOf(maskSecrets(message))),
  };
}
