// Lines that say that something failed, and nothing of why.

export const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'));

const TESTS_FAILED = anyOf(
  // Ginkgo.
  /^Summarizing \d+ Failures?:|^\[(?:FAIL|Fail|PANICKED!|Panic!|TIMEDOUT|INTERRUPTED)\] .*\[(?:It|\w*(?:Before|After)\w+)\]/,
  /^FAIL! --|^Test Suite Failed$|^There were failures detected in the following suites|^\S{1,3} \[(?:FAILED|PANICKED|TIMEDOUT)\] \[[\d.]+ seconds\]/,
  // go test, gotestsum, kuttl and Chainsaw.
  /^(?:---|===) FAIL: |^=== Failed$|^FAIL(?:$|\s+\S+\s+\(?[\d.]+s\)?$)|^DONE .* \d+ failures?\b|^✖ {2}\S+/,
  /^Done with failures\.$|^- Failed +tests +[1-9]/,
  // openshift-tests.
  /\b[1-9]\d* (?:blocking )?fail, .*\d+ pass\b|failed due to a \w*Test failure|failed because an invariant was violated|^(?:Failing (?:tests|invariants)|Blocking test failures):$/,
  // pytest, Jest, Mocha, Maven, Cargo, and scripts.
  /^FAIL +\S+\.[cm]?[jt]sx?(?: \(.*\))?$/,
  /^=+ .*\b[1-9]\d* failed\b.* =+$|^=+ FAILURES =+$|^(?:Tests|Test Suites|Test Files):? +[1-9]\d* failed|^[1-9]\d* failing$/,
  /^(?:\[ERROR\] )?Tests run: \d+, Failures: \d+|There (?:are|were) (?:test failures|failing tests)|^test result: FAILED/,
  /\b(?:[Ss]ome|[Oo]ne or more|[1-9]\d*) tests? (?:have )?failed\b|^\W*(?:(?:[Ee]rror|ERROR): )?(?:\w+ ){0,2}[Tt]ests? failed(?:\W*$|, to rerun)/,
);

const SOMETHING_FAILED = anyOf(
  // Prow, its old bootstrap script, kubetest and ci-operator.
  /^(?:error: )?failed to execute wrapped command: |"msg":"Error executing test process"|^Error executing test process/,
  /Process gracefully exited before \S+ grace period|^Command failed$|^FAIL: [\w-]+$|^Build failed$/,
  /^Some steps failed:|^Step .* failed after \S+$|^Reporting job state '|^Build \S+ failed, printing logs:$/,
  /ContainerFailed one or more containers exited$|^Container \S+ exited with code \d+, reason Error$/,
  /^Pod \S+ is running in best-effort mode|^Link to (?:step|job) on registry info site|Dockerfile build strategy has failed\.$/,
  // OpenShift's installer, and the report that its step writes.
  /^Cluster initialization failed because one or more|^The cluster should be accessible for troubleshooting|^The 'wait-for install-complete' subcommand/,
  /^openshift cluster install failed |^Installer exit with code \d+$/,
  // GitHub Actions, Jenkins and GitLab.
  /^(?:##\[error\]|Error: )?Process completed with exit code \d+|^(?:##\[error\])?(?:issues found|\S+ exit with code \d+)$/,
  /^Finished: (?:FAILURE|UNSTABLE|ABORTED)$|^(?:ERROR: |hudson\.AbortException: )?script returned exit code \d+$|^Failed in branch /,
  /^Stage ".*" skipped due to |^Build step '.*' (?:marked build as failure|changed build result)/,
  /^ERROR: Job failed: (?:command terminated with )?exit (?:code|status) \d+$|^Uploading artifacts for failed job$/,
  // Azure Pipelines, CircleCI, Travis and Buildkite.
  /^##\[error\]\w+ exited with code '\d+'|^Exited with code exit status \d+|^The command ".*" exited with \d+\.$|The command exited with status \d+$/,
  // kubeadm and minikube.
  /^To see the stack trace of this error|minikube is exiting due to an error\. If the above/,
  // Build tools.
  /^\* (?:What went wrong:|Try:|Exception is:|Get more help at )|^> Run with --/,
  /^g?make(?:\[\d+\])?: (?:\*\*\* (?:\[.*\] Error \d+|Waiting for unfinished)|Target .* not remade)|recipe for target .* failed$/,
  /^exit status \d+$|^FAIL\s+\S+ \[(?:build|setup) failed\]$|^=== Errors?$|^DONE .* \d+ errors? in |^!!! (?:\[[^\]]*\] )?(?:Call tree:| *\d+: )/,
  /^npm (?:ERR!|error)(?:$| (?:code|errno|path|command|workspace|location|Lifecycle|A complete log|Exit status|Failed at)\b| +\/)/,
  /ELIFECYCLE|^error Command failed with exit code|^Found \d+ errors?\b|^✖ \d+ problems?|^error: aborting due to/,
  /^(?:\[\w+\] |FAILURE: |FAILED: )?(?:BUILD FAIL(?:URE|ED)|Build failed with an exception|Build did NOT complete)/,
  /^\[ERROR\](?:$| (?:-> )?\[Help \d\]| To see the full| Re-run Maven| For more information| After correcting| +mvn )/,
);

const LONGEST = 1000;
const shortened = (message: string) => {
  const text = message.trim();
  return text.length > LONGEST ? text.slice(0, LONGEST / 2) + text.slice(-LONGEST / 2) : text;
};

/** True for a test runner's summary, such as `--- FAIL: TestA` or `Test Suite Failed`. */
export const saysTestsFailed = (message: string) => TESTS_FAILED.test(shortened(message));

/** `message` is a record's text after its header. True for `Some steps failed:` and `make: *** [e2e] Error 1`. */
export const onlyAnnouncesFailure = (message: string) =>
  saysTestsFailed(message) || SOMETHING_FAILED.test(shortened(message));
