// Where in a step's output the command that failed ended. Errors after that come from the clean-up.
import { onlyAnnouncesFailure, saysTestsFailed } from '../reports/announcements';
import { gradeOfLine, isSaid, type OutputLine } from './output-lines';
import { MAKE_FAILED } from './shell';

/** Nothing that is printed after this is the script's own. */
const EXITED =
  /^(?:##\[error\]|Error: )Process completed with exit code|^\+ EXIT_VALUE=[1-9]|^Build step '.*' marked build as failure/;
/** A script's trap begins, or it notes an exit status for later. */
const LEAVING =
  /^\++ (?:local )?(?:[\w:-]{0,40}(?:clean[_-]?up|tear_?down|on[_-]?exit|exit[_-]?(?:handler|trap))\w*$|(?:\w{0,40}exit\w{0,40}|r[cv]|ret\w*|res(?:ult)?|status)=[1-9]\d*$|exit [1-9])/i;
/** A tool that has failed turns to its clean-up, as in `GCE deployer starting DumpClusterLogs()`. */
const CLEANING_UP =
  /^(?:\W*|\w+ deployer starting )(?:(?:Dump|Collect|Gather|Export)(?:ing)? ?[\w ]{0,30}[Ll]ogs\b|Down\(\)|Cleaning up\b|Tearing down\b|Deleting (?:the )?cluster\b)/;
/** The work goes on, so what came before was a clean-up of an earlier job's leftovers. */
const WORKING = /^(?:\W*|\w+ deployer starting )(?:Creating|Building|Installing|Deploying|Running|Starting|Up\(\))/;
const RETRYING = /\bretry(?:ing)?\b|\btrying again\b/i;
const CLEAN_UP_TARGET = /\[.*(?:clean|down|delete|destroy|undeploy|uninstall|gather|collect|dump|logs)/;
/** How many lines apart two lines may be and still belong together. */
const NEAR = 12;
/** A trap runs last, so its start is looked for only this near the end. */
const LAST_LINES = 400;

export interface CommandEnd {
  /** The index of the first line after the command's output. */
  readonly end: number;
  readonly isMake: boolean;
}

export function endOfCommand(all: readonly OutputLine[]): CommandEnd {
  const exited = all.findIndex(({ text }) => EXITED.test(text));
  const lines = exited < 0 ? all : all.slice(0, exited);
  const isFollowedBy = (pattern: RegExp, at: number) =>
    lines.slice(at + 1, at + NEAR / 2).some(({ text }) => pattern.test(text));

  // The script went on after a `make` that failed if it then ran another that is no clean-up.
  let make: number | undefined;
  let hasEnded = true;
  for (const [at, { text }] of lines.entries()) {
    if (!MAKE_FAILED.test(text) || !onlyAnnouncesFailure(text) || isFollowedBy(RETRYING, at)) continue;
    if (make === undefined || (hasEnded && !CLEAN_UP_TARGET.test(text))) make = at;
    // `make[1]:` is an inner one, whose failure the outer ones repeat.
    hasEnded = /^g?make:/.test(text);
    if (isFollowedBy(LEAVING, at)) break;
  }
  const end = make ?? lines.length;

  const isFailure = (line: OutputLine) =>
    isSaid(line) && (gradeOfLine(line) === 'stated' || saysTestsFailed(line.text));
  const lastWork = lines.findLastIndex(({ text }, at) => at < end && WORKING.test(text));
  const leaving = lines.findIndex(
    ({ text }, at) =>
      at < end &&
      at >= end - LAST_LINES &&
      ((make === undefined && LEAVING.test(text)) || (at > lastWork && CLEANING_UP.test(text))) &&
      lines.slice(Math.max(0, at - NEAR), at).some(isFailure) &&
      !isFollowedBy(RETRYING, at),
  );
  return { end: leaving < 0 ? end : leaving, isMake: make !== undefined };
}
