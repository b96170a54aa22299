// The answer to "Why did this fail?", already in words, so that the page and the terminal say the same.
// Every string that is shown is printable, and on one line.

/** A 1-based line of the run. */
export interface Source {
  readonly file: string;
  readonly line: number;
  /** Short enough for a link: `kubelet · xmgc2`, `Pod web-0`. */
  readonly label: string;
}

/** Something said, and the line that shows it. */
export interface Statement {
  readonly text: string;
  readonly source: Source;
}

/** A link of the chain from a failure to its cause. */
export interface Hop extends Statement {
  /** The text with long names shortened, and without that of its object, which the source's label gives. */
  readonly gist: string;
}

/** A log's text, in three parts. `words` tell most, and may be empty. */
export interface Quote {
  readonly before: string;
  readonly words: string;
  readonly after: string;
}

/** A suspect, as it is shown. */
export interface Lead {
  readonly confidence: 'likely' | 'possible';
  readonly title: string;
  /** Absent where the title or the failure's message already is the line. */
  readonly quote: Quote | undefined;
  readonly source: Source;
  readonly explanation: string | undefined;
  readonly next: string | undefined;
  readonly reasons: readonly string[];
  readonly alsoIn: readonly Source[];
}

/** A row of a list of failures. */
export interface FailedTest {
  readonly name: string;
  readonly message: string;
  readonly source: Source;
}

/** Failures with one cause or, where no cause is known, one message. */
export interface Kind {
  readonly isSure: boolean;
  /** `Likely` or `Not sure`. */
  readonly certainty: string;
  /** The likely cause, or else the failures' message. */
  readonly summary: string;
  /** `looks like infrastructure`, `not blocking`. */
  readonly tags: readonly string[];
  /** `index` is a failure's place among all of the run's. */
  readonly failures: readonly [FailedTest & { index: number }, ...(FailedTest & { index: number })[]];
}

/** What is said of a run as a whole. */
export interface Answer {
  /** Its job, pull request and date. */
  readonly run: string;
  readonly verdict: 'passed' | 'failed' | 'unknown';
  /** `failed`, or `55 failed, of 3 kinds`. */
  readonly headline: string;
  /** Why the answer may still change. Absent once all is read. */
  readonly partial: string | undefined;
  /** Those that block come first, and of them the odd ones out. */
  readonly kinds: readonly Kind[];
  readonly flakes: readonly FailedTest[];
  readonly notes: readonly string[];
  /** Says which logs could not be placed in time, if any. */
  readonly untimed: string | undefined;
  readonly unread: readonly { readonly file: string; readonly reason: string }[];
}

/** What is said of one failure, in the order in which it is said. */
export interface Account {
  readonly index: number;
  readonly name: string;
  /** The test's name as its report has it, where a test failed. */
  readonly test: string | undefined;
  /** The line that decided the failure. */
  readonly message: string;
  /** The same, with telling words where the message is itself the cause's line. */
  readonly markedMessage: Quote;
  readonly lastStep: Statement | undefined;
  /** Absent where no line reports the failure. */
  readonly source: Source | undefined;
  /** Its line of code, its step and its time, where they are known. */
  readonly circumstances: readonly string[];
  readonly isSure: boolean;
  /** `Likely cause`, or `Not sure of the cause`. */
  readonly certainty: string;
  readonly tags: readonly string[];
  readonly sentence: string;
  /** The suspect that `sentence` names. */
  readonly cause: Lead | undefined;
  /** What leads from the failure to the cause. Empty where nothing lies between them. */
  readonly chain: readonly Hop[];
  readonly stuck: readonly Statement[];
  readonly others: readonly Lead[];
  readonly facts: readonly Statement[];
  /** The text around the message, where that says more. */
  readonly detail: readonly string[];
  readonly missing: readonly string[];
}

/** The headings of an answer's parts. */
export const HEADINGS = {
  chain: 'From the failure to the cause',
  chainToLead: 'From the failure to this lead',
  stuck: 'What is stuck',
  next: 'What to do next',
  reasons: 'Why this is suspected',
  alsoIn: 'Also shows in',
  others: 'Weaker suspects',
  facts: 'Also known',
  detail: 'The failure in full',
  alike: 'Failed in the same way',
  missing: 'Missing evidence',
  flakes: 'Flakes, which passed when tried again',
  unread: 'Not read, or not in full',
} as const;
