import type { Chunk } from '../../formats/chunk';
import { gistOf, sentenceOf, textToMatch } from '../../formats/gist';
import { isProblem } from '../../formats/headers/header';
import { locate, wholeLine } from '../../formats/locate';
import { namesIn } from '../../formats/names';
import type { RecordCursor } from '../../formats/records';
import type { Stamp } from '../../formats/stamp';
import { templateOf } from '../../formats/template';
import { withInnermost } from '../../signatures/innermost';
import type { Match, Matcher } from '../../signatures/matcher';
import type { Rule } from '../../signatures/signature';
import { HitSampler, type HitGroup } from './hits';

// Past these, further subjects or templates in a file are counted together.
const MOST_SUBJECTS = 100;
const MOST_TEMPLATES = 500;
const LONGEST_SENTENCE = 1200;
const [BEFORE_MATCH, AFTER_MATCH] = [60, 200];
const LONGEST_CAPTURE = 300;
// A field of one of Gomega's dumps, or a heading with nothing after it.
const DUMPED_FIELD = /^error: *(?:<|$)/i;
const OTHERS = '\0others';

const TROUBLE_WORDS = [
  'failed to',
  'unable to',
  'could not',
  'failed with',
  'timed out',
  '" err="',
  '"error"=',
  ',"err":',
];

/** Matches what sounds like an error whatever its level, since a cause may be logged as information. It never leads. */
export const SOUNDS_LIKE_TROUBLE: Rule = {
  id: '',
  role: 'noise',
  broad: true,
  ignoreCase: true,
  patterns: [{ source: TROUBLE_WORDS.join('|'), anchors: TROUBLE_WORDS }],
};

interface OpenGroup {
  readonly first: Omit<HitGroup, 'count' | 'hits'>;
  readonly sampler: HitSampler;
  /** That of its first record. */
  readonly key: string | undefined;
  isMixed: boolean;
}

/** Matches each record of one file, and groups the hits into findings and unknown errors. */
export class GroupCollector {
  private readonly bySignature = new Map<string, Map<string | undefined, OpenGroup>>();
  private anchorHits: number[] = [];
  private nextHit = 0;
  private readonly templates = new Map<string, string>();

  constructor(
    private readonly matcher: Matcher,
    private readonly file: string,
  ) {}

  beginChunk(chunk: Chunk): void {
    this.anchorHits = this.matcher.filter.find(chunk.bytes);
    this.nextHit = 0;
  }

  record(record: RecordCursor, stamp: Stamp | undefined): void {
    const { matcher, file, anchorHits, nextHit: firstHit } = this;
    while (this.nextHit < anchorHits.length && (anchorHits[this.nextHit] ?? 0) < record.end) this.nextHit += 2;
    const shortlist = matcher.shortlistOf(anchorHits, firstHit, this.nextHit);
    // Ginkgo's own markers repeat the failures that the test report gives.
    const mayBeUnknown = isProblem(record.severity) && record.format !== 'ginkgo';
    // An anchor may straddle the lines of a record, where the chunk's filter cannot see it.
    if (shortlist.candidates.length === 0 && !mayBeUnknown && record.lineCount === 1) return;
    const text = textToMatch(record);
    const matches = matcher.matchAmong(record.lineCount > 1 ? matcher.shortlistIn(text) : shortlist, text, file);
    const lead = matches.find(({ rule }) => rule !== SOUNDS_LIKE_TROUBLE);
    // Test output and shell scripts use such words all the time.
    const isTrouble = matches.length > 0 && record.format !== 'plain' && record.format !== 'ginkgo';
    if (!lead && ((!mayBeUnknown && !isTrouble) || DUMPED_FIELD.test(text))) return;
    this.groupOf(record, text, lead).sampler.add(record.line, stamp, record.stamp !== undefined, () => namesIn(text));
  }

  private groupOf(record: RecordCursor, text: string, lead: Match | undefined): OpenGroup {
    // Unknown records are kept by severity, so that chatter cannot crowd out errors. No id holds a space.
    const kind = lead?.rule.id ?? ` ${record.severity}`;
    const groups = this.bySignature.get(kind) ?? new Map<string | undefined, OpenGroup>();
    if (groups.size === 0) this.bySignature.set(kind, groups);
    const key = this.keyOf(record, lead);
    const isFull = groups.size >= (lead ? MOST_SUBJECTS : MOST_TEMPLATES);
    let group = groups.get(key);
    if (!group && isFull && (group = groups.get(OTHERS))) group.isMixed ||= group.key !== key;
    if (!group) {
      const others = lead
        ? this.matcher.match(text, this.file).filter(({ rule }) => rule !== lead.rule && rule !== SOUNDS_LIKE_TROUBLE)
        : [];
      const first = { ...describe(record, text, lead), context: others.map(({ rule }) => rule.id) };
      groups.set(isFull ? OTHERS : key, (group = { first, sampler: new HitSampler(), key, isMixed: false }));
    }
    return group;
  }

  /** A wrapper such as "Reconciler error" says nothing itself, so the errors in it are told apart as unknown ones are. */
  private keyOf(record: RecordCursor, lead: Match | undefined): string | undefined {
    if (lead?.rule.subject !== undefined) return lead.captures[lead.rule.subject];
    if (lead && !(lead.rule.broad && lead.rule.role === 'symptom')) return undefined;
    const sentence = sentenceOf(gistOf(record.format, record.message));
    let template = this.templates.get(sentence);
    if (template === undefined) {
      if (this.templates.size >= MOST_TEMPLATES) this.templates.clear();
      this.templates.set(sentence, (template = templateOf(sentence)));
    }
    return template;
  }

  finish(): HitGroup[] {
    return [...this.bySignature.values()]
      .flatMap((groups) => [...groups.values()])
      .map(({ first, sampler, isMixed }) => ({
        ...(isMixed ? withOthers(first) : first),
        count: sampler.count,
        hits: sampler.finish(),
      }))
      .sort((a, b) => a.range.line - b.range.line);
  }
}

/** What is counted together must not pass for its first subject or message alone. */
function withOthers(first: OpenGroup['first']): OpenGroup['first'] {
  const { subject, sentence, captures } = first;
  if (subject === undefined) return { ...first, sentence: `${sentence} (and other messages)` };
  const many = `${subject} and others`;
  const named = Object.entries(captures).map(([name, value]) => [name, value === subject ? many : value] as const);
  return { ...first, subject: many, captures: Object.fromEntries(named) };
}

function describe(record: RecordCursor, text: string, lead: Match | undefined): Omit<OpenGroup['first'], 'context'> {
  const rawLines = record.chunk.rawLines(record.line, record.lineCount);
  const words = lead && text.slice(lead.start, lead.end);
  const captures = Object.entries(lead ? withInnermost(lead, text).captures : {}).map(
    ([name, value]) => [name, value?.slice(0, LONGEST_CAPTURE)] as const,
  );
  const gist = sentenceOf(gistOf(record.format, record.message)).slice(0, LONGEST_SENTENCE);
  // The matching words may lie in another field, or far into a long line.
  const isElsewhere = words && !words.split('":"').some((part) => gist.includes(part.slice(-40)));
  const sentence = lead && isElsewhere ? excerptAround(lead, text) : gist;
  return {
    signature: lead?.rule.id,
    subject: lead?.rule.subject === undefined ? undefined : lead.captures[lead.rule.subject]?.slice(0, LONGEST_CAPTURE),
    range: words === undefined ? wholeLine(rawLines[0] ?? '', record.line) : locate(words, rawLines, record.line),
    sentence,
    severity: record.severity,
    captures: Object.fromEntries(captures),
  };
}

function excerptAround({ start, end }: Match, text: string): string {
  const lineStart = text.length > LONGEST_SENTENCE ? text.lastIndexOf('\n', start) + 1 : 0;
  const isFarIn = end + AFTER_MATCH - lineStart > LONGEST_SENTENCE && start - lineStart > BEFORE_MATCH;
  const excerpt = text.slice(isFarIn ? start - BEFORE_MATCH : lineStart, end + AFTER_MATCH);
  return `${isFarIn ? '… ' : ''}${excerpt}`.slice(0, LONGEST_SENTENCE);
}
