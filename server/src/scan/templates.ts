import { readBlocks } from '../formats/blocks';
import { clean } from '../formats/clean';
import { gistOf, sentenceOf } from '../formats/gist';
import { isProblem } from '../formats/headers/header';
import { UnreadableError } from '../formats/limits';
import type { RecordCursor } from '../formats/records';
import type { Source } from '../formats/source';
import type { Stamp } from '../formats/stamp';
import { templateOf } from '../formats/template';
import { InputCollector, mayNameInputs, type InputMention } from './input-mentions';
import { Opening } from './opening';

/** The records of one file that say the same thing. */
export interface TemplateCount {
  readonly template: string;
  /** These describe the first record. */
  readonly line: number;
  readonly sentence: string;
  readonly first: Stamp | undefined;
  last: Stamp | undefined;
  count: number;
}

export interface FileTemplates {
  /** Of the records below warning level. The scan has already grouped the others. */
  readonly templates: readonly TemplateCount[];
  readonly inputs: readonly InputMention[];
  /** The lines of source that its records name as their callers: `file.go:123`. */
  readonly sites: readonly string[];
  /** Why some records were not counted. */
  readonly problem: string | undefined;
}

const MOST_TEMPLATES = 10_000;
const MOST_OPENINGS = 50_000;
const LONGEST_SENTENCE = 600;
const ERROR_FIELD = /[ "](?:err|error|[Cc]ause)"?[=:]/;

export const isDataFile = (name: string) => /\.(?:ya?ml|xml)$|metadata\.json$/.test(name);

export const siteOf = (text: string) => /[\w-]+\.go:\d+/.exec(text.slice(0, 200))?.[0];

interface Known {
  readonly check: number;
  readonly counted: TemplateCount | undefined;
  readonly namesInputs: boolean;
  /** Such records differ by their errors, so each is read in full. */
  readonly hasError: boolean;
}

/** Counts every record. Only the first with each opening is decoded and masked; the rest cost one hash. */
export class TemplateCounter {
  private readonly templates = new Map<string, TemplateCount>();
  private readonly inputs = new InputCollector();
  private readonly sites = new Set<string>();
  private isFull = false;
  private readonly known = new Map<number, Known>();
  private readonly opening = new Opening();
  private stamp: Stamp | undefined;

  record(record: RecordCursor): void {
    this.stamp = record.stamp ?? this.stamp;
    const { opening } = this;
    opening.read(record);
    let known = this.known.get(opening.hash);
    if (known?.check !== opening.check) known = this.learn(record);
    if (known.namesInputs) this.inputs.read(clean(record.message), record.line);
    if (isProblem(record.severity)) return;
    const counted = known.hasError ? this.countOf(describe(record).sentence) : known.counted;
    if (!counted) return;
    if (counted.count++ === 0) Object.assign(counted, describe(record), { first: this.stamp });
    counted.last = this.stamp;
  }

  /** `stopped` is why the reading ended early. */
  finish(stopped: string | undefined): FileTemplates {
    const problem = this.isFull
      ? `only its first ${MOST_TEMPLATES} kinds of message below warning level were compared`
      : stopped;
    const templates = [...this.templates.values()].filter(({ count }) => count > 0);
    return { templates, inputs: this.inputs.finish(), sites: [...this.sites], problem };
  }

  private learn(record: RecordCursor): Known {
    const { hash, check, text } = this.opening;
    const { message } = record;
    const [namesInputs, hasError] = [mayNameInputs(message), ERROR_FIELD.test(message)];
    const known = { check, namesInputs, hasError, counted: this.countOf(text) };
    const site = siteOf(record.text);
    if (site !== undefined && this.sites.size < MOST_TEMPLATES) this.sites.add(site);
    if (this.known.size >= MOST_OPENINGS) this.known.clear();
    this.known.set(hash, known);
    return known;
  }

  private countOf(words: string): TemplateCount | undefined {
    // Whether a mask takes its punctuation with it depends on the name, so only the words count.
    const template =
      templateOf(words)
        .match(/[a-z](?:[\w.-]*[a-z\d])?/gi)
        ?.join(' ') ?? '';
    let counted = this.templates.get(template);
    if (counted || !/[a-z]{2}/i.test(template)) return counted;
    this.isFull ||= this.templates.size >= MOST_TEMPLATES;
    if (this.isFull) return undefined;
    counted = { template, line: 0, sentence: '', first: undefined, last: undefined, count: 0 };
    this.templates.set(template, counted);
    return counted;
  }
}

function describe({ line, format, message }: RecordCursor) {
  return { line, sentence: sentenceOf(gistOf(format, message)).slice(0, LONGEST_SENTENCE) };
}

function templatesOf(source: Source): FileTemplates {
  const counter = new TemplateCounter();
  let problem: string | undefined;
  try {
    readBlocks(source, counter);
  } catch (error) {
    if (!(error instanceof UnreadableError) && !(error instanceof Error && 'syscall' in error)) throw error;
    problem = error.message;
  }
  return counter.finish(problem);
}

/** Small files go to a worker in batches. */
export function countTemplates(sources: readonly Source[]): FileTemplates[] {
  return sources.map(templatesOf);
}
