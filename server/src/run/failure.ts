import type { Phase } from '../formats/structure';
import type { Instant, Interval } from './clock/instant';
import type { FileRange } from './job-logs';
import type { Place } from './run-file';
import type { Test } from './tests';

/** A failed test or job step. The place is that of its decisive line. */
export interface Failure extends Place {
  /** The first and last lines of the failure's text, which holds the decisive line. */
  readonly firstLine: number;
  readonly endLine: number;
  /** Absent where the job itself failed, or nothing says what did. */
  readonly test: Test | undefined;
  /** The one line that decided it: the assertion, the panic, or a step's last real error. */
  readonly message: string;
  /** The fuller text around the decisive line, in a few lines. */
  readonly detail: string;
  /** The failed test's or step's own output, in every file that holds some. */
  readonly output: readonly FileRange[];
  /** The step of the harness, or the suite's set-up or tear-down, in which it happened. */
  readonly step: { readonly name: string; readonly phase: Phase } | undefined;
  /** False where it did not make the job fail, as for an informing test or a best-effort step. */
  readonly isBlocking: boolean;
  readonly at: Instant | undefined;
  /** When it went wrong: from the earlier of its last step and the start of its wait, to its report. */
  readonly window: Interval | undefined;
  readonly lastStep: (Place & { readonly text: string; readonly at: Instant | undefined }) | undefined;
  /** `file.go:123`. */
  readonly location: string | undefined;
  /** Its test only reports that a step failed, so all else here is that step's. */
  readonly restatesStep?: boolean;
  /** Nothing reported this failure: it stands for the run as a whole. */
  readonly isWholeRun?: boolean;
}

/** A failure of which no more is known than one line. */
export function bareFailure({ file, line }: Place, message: string, at?: Instant): Failure {
  return {
    file,
    line,
    firstLine: line,
    endLine: line,
    message,
    detail: message,
    at,
    window: undefined,
    test: undefined,
    step: undefined,
    lastStep: undefined,
    location: undefined,
    output: [],
    isBlocking: true,
  };
}
