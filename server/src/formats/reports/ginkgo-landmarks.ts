// The lines that give Ginkgo's text output its shape. Sticky patterns see a line's bytes, not its characters.
import { sticky } from '../headers/header';
import { RESULT } from './ginkgo-block';
import { BODY_OPENING } from './ginkgo-body';
import { SUMMARY_ENTRY } from './ginkgo-suite';

export const SEPARATOR = /-{30} *$/my;
export const SUITE_START = /Running Suite: |\[\d+\] [^\n]{1,200} - \d+(?:\/\d+)? specs /y;
export const SUITE_TITLE = /^(?:Running Suite:|\[\d+\]) (.*?)(?: - .*)?$/;
export const SEED = /^(?:Random Seed: |\[)(\d+)/;
const PREAMBLE = /={4,} *$|Random Seed: |Will run \d|Running in parallel across |Parallel test node /my;
export const SUMMARY = /Summarizing \d+ Failures?:/y;
const LONE_ENTRY = /\[(?:FAIL|Fail|PANICKED!|Panic!)\] [^\n]*\[(?:It|\w*(?:Before|After)\w+)\]/y;
export const TOTALS = /Ran \d+ of \d+ Specs in /y;
export const VERDICT = /(?:SUCCESS|FAIL)! --? |Test Suite (?:Failed|Passed) *$/my;
export const SUCCINCT_PASS = /(?:[^\n]{0,2000} )?SUCCESS! [\d.]+[\xc2a-z]/y;
export const PASS_MARK = /\xe2\x80\xa2/y;
export const PASS_AFTER_SKIPS = /[SP]+\xe2\x80\xa2/y;
export const RESULT_LINE = sticky(RESULT);
export const ENTRY = sticky(SUMMARY_ENTRY);
export const LANDMARK = sticky(
  ...[SEPARATOR, SUITE_START, PREAMBLE, SUMMARY, LONE_ENTRY, TOTALS, VERDICT, PASS_MARK].map((each) => each.source),
  RESULT,
);
export const SPEC_OPENING = sticky(BODY_OPENING.source, 'Timeline >>');
/** The lines with no header that can begin Ginkgo's output. */
export const GINKGO_OPENING = `${LANDMARK.source}|${SPEC_OPENING.source}`;
