import type { Chunk } from '../formats/chunk';
import { textToMatch } from '../formats/gist';
import { isProblem } from '../formats/headers/header';
import type { RecordCursor } from '../formats/records';
import type { Stamp } from '../formats/stamp';
import type { Match, Matcher } from '../signatures/matcher';
import type { Rule } from '../signatures/signature';
import { count } from '../words';
import { quoteOf, type Quote } from './quote';
import { HitCollector, type Complaint, type HitColumns, type OpenTally } from './tallies';
import { wordingOf } from './wording';

// For each signature, and for each severity of what no signature knows. These only bound the memory for one file.
const MOST_COMPLAINTS = 20_000;
const MOST_TALLIES = 200_000;
// A field of one of Gomega's dumps, or a heading with nothing after it.
const DUMPED_FIELD = /^error: *(?:<|$)/i;

const TROUBLE_WORDS = [
  ...['failed to', 'failed with', 'failed running', 'unable to', 'could not', ' cannot ', 'timed out'],
  ...['evicting', 'preempting', 'main process exited', 'giving up', 'insufficient '],
  ...['" err="', '" error="', '"error"=', ',"err":'],
];

/** Matches what sounds like an error whatever its level, since a cause may be logged as information. It never leads. */
export const SOUNDS_LIKE_TROUBLE: Rule = {
  id: '',
  role: 'noise',
  broad: true,
  ignoreCase: true,
  patterns: [{ source: TROUBLE_WORDS.join('|'), anchors: TROUBLE_WORDS }],
};

interface OpenComplaint extends Pick<Complaint, 'signature' | 'subject' | 'context'> {
  readonly quote: Quote;
  readonly tallies: Map<string, OpenTally>;
}

/** The complaints of one signature, or of one severity where no signature matches. */
interface Shelf {
  readonly complaints: Map<string | undefined, OpenComplaint>;
  tallies: number;
}

export interface FileComplaints {
  readonly complaints: readonly Complaint[];
  readonly hits: HitColumns;
  /** Says which records were not tallied, in a file that passed a limit. */
  readonly untallied: string | undefined;
}

/** Matches each record of one file, and tallies those that complain. */
export class ComplaintCollector {
  private readonly shelves = new Map<string, Shelf>();
  /** The templates that have a tally. Their numbers keep the tallies' keys short. */
  private readonly templates = new Map<string, { template: string; number: number }>();
  private readonly hits = new HitCollector();
  private anchorHits: number[] = [];
  private nextAnchor = 0;
  private dropped = 0;

  constructor(
    private readonly matcher: Matcher,
    private readonly file: string,
  ) {}

  beginChunk(chunk: Chunk): void {
    this.anchorHits = this.matcher.filter.find(chunk.bytes);
    this.nextAnchor = 0;
  }

  record(record: RecordCursor, stamp: Stamp | undefined): void {
    const { matcher, file, anchorHits, nextAnchor: firstAnchor } = this;
    while (this.nextAnchor < anchorHits.length && (anchorHits[this.nextAnchor] ?? 0) < record.end) this.nextAnchor += 2;
    const shortlist = matcher.shortlistOf(anchorHits, firstAnchor, this.nextAnchor);
    // Ginkgo's own markers repeat the failures that the test report gives.
    const mayBeUnknown = isProblem(record.severity) && record.format !== 'ginkgo';
    // An anchor may straddle the lines of a record, where the chunk's filter cannot see it.
    if (shortlist.candidates.length === 0 && !mayBeUnknown && record.lineCount === 1) return;
    const text = textToMatch(record);
    const matches = matcher.matchAmong(record.lineCount > 1 ? matcher.shortlistIn(text) : shortlist, text, file);
    const lead = matches.find(({ rule }) => rule !== SOUNDS_LIKE_TROUBLE);
    // Test output and shell scripts use such words all the time. A plain line with a time is a service's or a container's.
    const isLogged = record.format === 'plain' ? record.stamp !== undefined : record.format !== 'ginkgo';
    const isTrouble = matches.length > 0 && isLogged;
    if (!lead && ((!mayBeUnknown && !isTrouble) || DUMPED_FIELD.test(text))) return;
    const tally = this.tallyOf(record, text, lead);
    if (tally) this.hits.add(tally, record.line, stamp, record.stamp !== undefined);
    else this.dropped++;
  }

  private tallyOf(record: RecordCursor, text: string, lead: Match | undefined): OpenTally | undefined {
    // No signature's id holds a space.
    const label = lead?.rule.id ?? ` ${record.severity}`;
    let shelf = this.shelves.get(label);
    if (!shelf) this.shelves.set(label, (shelf = { complaints: new Map(), tallies: 0 }));
    const { template, names } = wordingOf(record, text);
    const subject = lead?.rule.subject === undefined ? undefined : lead.captures[lead.rule.subject];
    // A fallback such as "Reconciler error" says little itself, so its records are told apart as unknown ones are.
    const complaintKey = subject ?? (!lead || lead.rule.broad ? template : undefined);
    let complaint = shelf.complaints.get(complaintKey);
    if (!complaint && shelf.complaints.size >= MOST_COMPLAINTS) return undefined;
    if (!complaint) shelf.complaints.set(complaintKey, (complaint = this.newComplaint(record, text, lead)));
    const known = this.templates.get(template) ?? { template, number: this.templates.size };
    const tallyKey = `${known.number}${names}`;
    let tally = complaint.tallies.get(tallyKey);
    if (tally || shelf.tallies++ >= MOST_TALLIES) return tally;
    tally = { template: known.template, names: names.split(' ').slice(1), start: 0, end: 0 };
    complaint.tallies.set(tallyKey, tally);
    this.templates.set(template, known);
    return tally;
  }

  private newComplaint(record: RecordCursor, text: string, lead: Match | undefined): OpenComplaint {
    const quote = quoteOf(record, record.rawLines, text, lead);
    const matched = lead ? this.matcher.match(text, this.file).map(({ rule }) => rule) : [];
    return {
      quote,
      signature: lead?.rule.id,
      subject: lead?.rule.subject === undefined ? undefined : quote.captures[lead.rule.subject],
      context: matched.filter((rule) => rule !== lead?.rule && rule !== SOUNDS_LIKE_TROUBLE).map(({ id }) => id),
      tallies: new Map(),
    };
  }

  finish(): FileComplaints {
    const complaints = [...this.shelves.values()]
      .flatMap((shelf) => [...shelf.complaints.values()])
      .filter(({ tallies }) => tallies.size > 0)
      .map(({ quote, signature, subject, context, tallies }) => ({
        signature,
        subject,
        context,
        tallies: [...tallies.values()],
        ...quote,
      }));
    const hits = this.hits.finish(complaints.flatMap(({ tallies }) => tallies));
    const untallied = `it holds too many different messages, so ${count(this.dropped, 'record')} went uncounted`;
    return {
      complaints: complaints.sort((a, b) => a.range.line - b.range.line),
      hits,
      untallied: this.dropped > 0 ? untallied : undefined,
    };
  }
}
