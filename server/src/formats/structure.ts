// What a file holds besides its records: test results, objects, and times that lie outside log headers.
import type { Chunk } from './chunk';
import type { RecordCursor } from './records';
import type { Stamp } from './stamp';

/** Both ends are 1-based and included. */
export interface LineRange {
  readonly line: number;
  readonly endLine: number;
}

/** Lines that have no time of their own and take this one: a failure's body, a condition, an event. */
export interface TimedSpan extends LineRange {
  readonly stamp: Stamp;
  /** Completes "the time of …", as in "its condition's last transition". */
  readonly of: string;
  /** How much later than `stamp` the true time may be, as for an age rounded to minutes. Absent where exact. */
  readonly slack?: number;
}

/** An `observer` runs beside the other steps and only watches. `clean-up` includes gathering, and later checks. */
export type Phase = 'set-up' | 'test' | 'clean-up' | 'observer';

export interface Step {
  readonly text: string;
  readonly line: number;
  readonly stamp: Stamp | undefined;
}

/** For `unpackSteps`. A large report has too many steps to keep, and to copy from a worker, as an object each. */
export interface PackedSteps {
  readonly texts: string;
  readonly lines: readonly number[];
  readonly stamps: readonly (Stamp | undefined)[];
}

/** The range is that of the printed message. */
export interface TestFailure extends LineRange {
  /** The one line that decided it. */
  readonly message: string;
  readonly decisiveLine: number;
  /** What went wrong, in a few lines, without Gomega's dump or the stack. */
  readonly detail: string;
  /** When it was reported: for a wait, when the wait ended. */
  readonly stamp: Stamp | undefined;
  /** `It`, `BeforeEach`, `AfterEach` and so on. */
  readonly node: string | undefined;
  /** `file.go:123`. */
  readonly location: string | undefined;
  /** From "Timed out after …", in milliseconds. */
  readonly waited: number | undefined;
  /** The output only marks the failure, so `message` is ours. Another report of the run may have the real one. */
  readonly isUnprinted?: boolean;
}

/** A test, or a suite's set-up or tear-down. The range covers all its output. Skipped tests are left out. */
export interface Spec extends LineRange {
  /** Without the `[It]` marker. Empty where quiet output does not name it. */
  readonly name: string;
  /** `flaked`: it failed and then passed. `unfinished`: the output ends inside it. */
  readonly status: 'passed' | 'failed' | 'flaked' | 'unfinished';
  readonly start: Stamp | undefined;
  readonly end: Stamp | undefined;
  readonly steps: PackedSteps;
  /** In order of happening. A failed spec has at least one. */
  readonly failures: readonly TestFailure[];
  /** Namespaces, clusters and other object names in its steps, messages and failures, most telling first. */
  readonly names: readonly string[];
  /** Where its other attempts are printed, if apart from this range. Their steps and failures are included. */
  readonly repeats?: readonly LineRange[];
  /** It is run for information, and its failure does not fail the job. */
  readonly isInforming?: boolean;
  /** For a failed case of a harness's report: why it ended, and the steps that its error names. */
  readonly asStep?: { readonly ending: StepEnding | undefined; readonly names: readonly string[] };
}

/** The last word of a report, a harness or a script on its own result. */
export interface ReportedVerdict {
  readonly passed: boolean;
  readonly line: number;
  readonly text: string;
}

/** Why a step ended, by its output. The range begins at the decisive line. */
export interface StepEnding extends LineRange {
  /** `stopped`: from outside, as by a time limit. `vague`: an error that names no cause. `last-lines`: no error at all. */
  readonly kind: 'stopped' | 'crash' | 'error' | 'vague' | 'last-lines';
  readonly message: string;
  readonly detail: string;
  /** For a panic, its first frame in the program. */
  readonly location: string | undefined;
  /** It ends with a test runner's word that tests failed. */
  readonly blamesTests: boolean;
}

/** A step as its harness's log tells of it. The range runs from its first mention to its result. */
export interface HarnessStep extends LineRange {
  /** Empty in an excerpt that does not show its start. */
  readonly name: string;
  /** Absent where the harness does not say. */
  readonly phase: Phase | undefined;
  readonly result: 'passed' | 'failed' | 'unfinished';
  /** False where the harness says that its failure does not count, or only follows from another's. */
  readonly isBlocking: boolean;
  readonly start: Stamp | undefined;
  readonly end: Stamp | undefined;
  /** Its own output first, and then what the harness says of it at the end. */
  readonly output: readonly LineRange[];
}

/** What runs a job's steps. */
export interface Harness {
  readonly kind: 'ci-operator' | 'actions' | 'jenkins' | 'gitlab' | 'kubetest';
  readonly steps: readonly HarnessStep[];
  readonly verdict: ReportedVerdict | undefined;
  /** The log shows the job's start and not its end. */
  readonly isCutOff: boolean;
}

export interface TestReport {
  readonly kind: 'ginkgo' | 'go-test' | 'junit' | 'ginkgo-json';
  readonly specs: readonly Spec[];
  /** The report's own last word, where it has one. */
  readonly verdict: ReportedVerdict | undefined;
  /** The first line of a suite that the log does not see to its end. */
  readonly unendedSuite?: number | undefined;
  /** A UTC time near the report's first stamp, such as Ginkgo's default seed, which shows the writer's zone. */
  readonly startedAt: number | undefined;
  /** It lists no test, not even a skipped one. */
  readonly isEmpty?: boolean;
  /** Its cases are a job's steps (kubetest, ci-operator): a failed one may only restate that tests failed. */
  readonly isHarness?: boolean;
}

export interface ObjectRef {
  readonly kind: string;
  readonly name: string;
  readonly namespace?: string | undefined;
}

export interface Condition {
  readonly type: string;
  readonly status: string;
  readonly healthy: boolean;
  readonly reason: string | undefined;
  readonly message: string | undefined;
  readonly severity: string | undefined;
  readonly since: Stamp | undefined;
  readonly line: number;
  readonly endLine: number;
  /** The line of its message, or else of its reason. */
  readonly textLine: number;
  /** It is kept only for clients of an older API version. */
  readonly isDeprecated?: boolean | undefined;
  /** `hold`: someone asked that the object wait, as with a pause. `container`: the state of one of its containers. */
  readonly nature?: 'hold' | 'container' | undefined;
}

/** Work that a dump shows no program has taken up, such as a Pod that no scheduler has looked at. */
export interface UnclaimedWork {
  /** The program whose work it is. Absent where it is a custom resource's controller. */
  readonly program: string | undefined;
  /** Completes a sentence that begins with the object's name. */
  readonly words: string;
  readonly line: number;
}

export type Relation =
  'owner' | 'infrastructure' | 'bootstrap' | 'control-plane' | 'cluster' | 'node' | 'service' | 'volume';

/** One Kubernetes object, from YAML, JSON or describe output. */
export interface Dump extends ObjectRef, LineRange {
  readonly uid: string | undefined;
  readonly created: Stamp | undefined;
  readonly deleted: Stamp | undefined;
  readonly phase: string | undefined;
  /** Its conditions and, in the same shape, its containers' states, its failure message and its finalizers. */
  readonly conditions: readonly Condition[];
  /** Where it reports on itself. The rest is what someone asked for, and tells of no event. */
  readonly statusLines: LineRange | undefined;
  readonly unclaimed: UnclaimedWork | undefined;
  readonly links: readonly (ObjectRef & { readonly relation: Relation })[];
  readonly labels: Readonly<Record<string, string>>;
  /** A Service's Pod selector. */
  readonly selector: Readonly<Record<string, string>> | undefined;
  /** The images that a Pod or workload runs, or that a Node lists; with digests where given. */
  readonly images: readonly string[];
  /** Other words by which logs name it: addresses, a provider id, a configuration's webhook names. */
  readonly aliases: readonly string[];
  /** Its Kubernetes or kubelet version. */
  readonly version: string | undefined;
  /** For an Event, its object. What happened is its one condition, unhealthy for a warning. */
  readonly about?: ObjectRef | undefined;
  /** The events that describe output lists under it, in the shape of conditions. */
  readonly events?: readonly Condition[];
}

/** Plain data: it crosses from a worker. */
export interface Structure {
  readonly report?: TestReport | undefined;
  readonly harness?: Harness | undefined;
  /** How the script that printed the log last ended: `make: ***`, or a traced exit status. */
  readonly exit?: ReportedVerdict | undefined;
  readonly dumps?: readonly Dump[];
  /** A file of objects or results, not a log: a line outside every span has no time. */
  readonly isDocument?: boolean;
  readonly spans?: readonly TimedSpan[];
  /** Lines that tell of nothing that happened there: quoted source code, a closing summary, a reprinted tail. In order. */
  readonly nonEvents?: readonly LineRange[];
  /** When describe output was captured, which its ages count back from. */
  readonly captured?: { readonly earliest: Stamp; readonly latest: Stamp } | undefined;
  /** Why the structure could not be read whole, such as broken XML. */
  readonly problem?: string | undefined;
}

/** Sees one file once, in order, beside the signature scan. */
export interface StructureReader {
  record?(record: RecordCursor): void;
  /** The next block of the file, as it is on disk. It ends at a line break, and is valid only during the call. */
  block?(bytes: Buffer): void;
  finish(): Structure;
}

/** Chooses a reader by the file's opening. */
export type StructureReaderFactory = (opening: Chunk) => StructureReader;
