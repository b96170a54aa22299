// Lines that say that something failed, and nothing of why.

const ANNOUNCEMENTS = [
  // Prow and ci-operator.
  /^Some steps failed:/,
  /^Step .* failed after \S+$/,
  /^Reporting job state '/,
  /^error: failed to execute wrapped command: exit status \d+$/,
  /"msg":"Error executing test process"|^Error executing test process/,
  /^Container \S+ exited with code \d+, reason Error$/,
  // GitHub Actions, Jenkins and GitLab.
  /^(?:##\[error\]|Error: )Process completed with exit code \d+/,
  /^Finished: (?:FAILURE|UNSTABLE)$/,
  /^ERROR: Job failed: (?:command terminated with )?exit (?:code|status) \d+$/,
  // Ginkgo and go test.
  /^Summarizing \d+ Failures?:/,
  /^\[(?:FAIL|Fail|PANICKED!|Panic!)\] /,
  /^(?:FAIL! --|Test Suite Failed$)/,
  /^(?:--- FAIL|=== FAIL): /,
  /^FAIL(?:$|\s+\S+\s+[\d.]+s$)/,
  /^g?make(?:\[\d+\])?: \*\*\* \[.*\] Error \d+/,
];

/** `message` is a record's text after its header. True for `Some steps failed:` and `make: *** [e2e] Error 1`. */
export const onlyAnnouncesFailure = (message: string) => ANNOUNCEMENTS.some((each) => each.test(message.trim()));
