area: Prow and job scripts
signatures:
  - id: prow-job-timeout
    role: symptom
    tags: [announces-failure]
    title: The job or its step was stopped after {duration|its time limit}
    pattern:
      - 'Process did not finish before (?<duration>\S+) timeout'
      - 'Pod running timeout'
      - 'Build timed out \(after (?<duration>\d+ minutes)\)'
      - '(?:Abort|Interrupt) after (?<duration>\S+) timeout during'
      - 'kubetest --timeout triggered'
    explanation: >-
      The job reached its time limit and was interrupted, then killed after a grace period. Errors after
      this line can come from the interruption, and the JUnit report may be missing.
    causes:
      - One step hung.
      - Failing tests each sat out a long wait, or the job has grown too long.
    next: >-
      Find the last output before this line and the longest silence, and compare the steps'
      durations with a passing run.
    look: ['**/prowjob.json']
    source: https://github.com/kubernetes-sigs/prow/blob/main/pkg/entrypoint/run.go
    samples:
      match:
        - '{"component":"entrypoint","level":"error","msg":"Process did not finish before 2h0m0s timeout","severity":"error"}'
        - '    "description": "Pod running timeout.",'
        - 'Build timed out (after 120 minutes). Marking the build as failed.'
        - 'process.go:199: Interrupt after 3h0m0s timeout during ./hack/ginkgo-e2e.sh. Will terminate in another 15m'
        - 'kubetest --timeout triggered'
      ignore:
        - '    "timeout": "2h0m0s",'

  - id: prow-job-interrupted
    role: symptom
    title: The job was stopped from outside
    pattern:
      - 'Entrypoint received interrupt: '
      - 'Process (did not exit|gracefully exited) before \S+ grace period'
      - 'Received an interrupt: \w+'
    explanation: >-
      The job got a signal. Prow's wrapper passes one on, and kills the job if it has not gone by the
      end of the grace period. Tests that fail from here on may only have been cut short, and clean-up
      may not have run.
    causes:
      - A newer push aborted this run, or its time limit had passed.
      - The build cluster drained or preempted the node.
    next: Read the state and description in prowjob.json, and the Pod's events.
    look: ['**/prowjob.json', '**/podinfo.json']
    source: https://github.com/kubernetes-sigs/prow/blob/main/pkg/entrypoint/run.go
    samples:
      match:
        - '{"component":"entrypoint","level":"error","msg":"Entrypoint received interrupt: terminated","severity":"error"}'
        - '{"component":"entrypoint","level":"error","msg":"Process did not exit before 15s grace period","severity":"error"}'
        - '{"component":"sidecar","level":"error","msg":"Received an interrupt: terminated"}'
      ignore:
        - '    "grace_period": "15s",'

  - id: prow-pod-never-ran
    role: cause
    tags: [infrastructure]
    title: The job's Pod did not start
    pattern:
      - 'Pod (scheduling|pending) timeout'
      - 'Pod can not be created: '
      - 'There are no nodes that your pod can schedule to'
    explanation: >-
      No code under test ran. "Scheduling" means that no node of the build cluster had room;
      "pending" that the Pod had a node but its containers could not start.
    causes:
      - The build cluster is full, or no node is as large as the job's requests.
      - The job's image, or a Secret or volume that it mounts, does not exist in that cluster.
    next: Read the Pod's events and conditions in podinfo.json.
    look: ['**/podinfo.json', '**/prowjob.json']
    source: https://github.com/kubernetes-sigs/prow/blob/main/pkg/plank/reconciler.go
    samples:
      match:
        - 'Job execution failed: Pod pending timeout.'
        - 'Job execution failed: Pod can not be created: create pod test-pods/5c1e77b0 in cluster default'
        - 'There are no nodes that your pod can schedule to - check your requests, tolerations, and node selectors'
      ignore:
        - '  pod_pending_timeout: 15m'

  - id: prow-pod-lost
    role: cause
    title: The build cluster took the job's Pod away
    pattern:
      - 'Pod got deleted unexpectedly'
      - 'Job pod was (evicted|OOM killed) by the cluster'
      - 'Job pod reached max revivals'
    explanation: >-
      The Pod ended before the job did, so the log stops in mid-flow or is missing, and there is no
      verdict on the change.
    causes:
      - Its node was scaled down, upgraded or preempted.
      - The job used more memory or disk than it requested.
    next: Read the Pod's status and events in podinfo.json. Retry, unless it ran out of memory.
    look: ['**/podinfo.json']
    source: https://github.com/kubernetes-sigs/prow/blob/main/pkg/plank/reconciler.go
    samples:
      match:
        - 'Job execution failed: Pod got deleted unexpectedly'
        - '    "description": "Job pod was OOM killed by the cluster.",'
        - '    "description": "Job pod reached max revivals (3) after being stopped unexpectedly (evicted)",'
      ignore:
        - '    "description": "Job succeeded.",'

  - id: prow-merge-conflict
    role: cause
    title: Git could not merge the branches
    pattern:
      - 'Automatic merge failed; fix conflicts'
      - 'CONFLICT \((content|modify/delete|add/add|rename/\w+)\): '
      - 'refusing to merge unrelated histories'
    explanation: >-
      Prow tests the result of merging the pull request into the current base, and runs no test if Git
      cannot make that merge. A merge or rebase in the job's own script fails in the same words.
    causes:
      - The base branch changed the same lines.
      - In a batch, two pull requests conflict with each other.
    next: Rebase the pull request; the CONFLICT lines name the files.
    look: ['**/clone-log.txt', '**/clone-records.json']
    source: https://github.com/openshift-psap/topsail/pull/268
    samples:
      match:
        - 'Automatic merge failed; fix conflicts and then commit the result.'
        - 'CONFLICT (content): Merge conflict in go.mod'
        - 'fatal: refusing to merge unrelated histories'
      ignore:
        - 'Merge made by the ''ort'' strategy.'

  - id: prow-clone-failed
    role: symptom
    title: Prow could not check out the code
    pattern:
      - 'could not read clone log'
      - 'cloning the appropriate refs failed'
      - '\d+ clone records failed'
    explanation: >-
      The clonerefs init container failed or left no record, and without the code the job cannot start.
    causes:
      - A merge conflict, or a branch that does not exist.
      - GitHub could not be reached, or clonerefs was killed.
    next: >-
      Read the last command in clone-log.txt. If there is none, read clonerefs's state in
      podinfo.json.
    look: ['**/clone-log.txt', '**/podinfo.json']
    source: https://github.com/kubernetes-sigs/prow/blob/main/pkg/initupload/run.go
    samples:
      match:
        - '{"component":"initupload","error":"could not read clone log: open /logs/clone.json: no such file or directory","level":"fatal","msg":"Failed to initialize job"}'
        - '{"component":"initupload","error":"cloning the appropriate refs failed","level":"fatal","msg":"Failed to initialize job"}'
        - '{"component":"clonerefs","error":"1 clone records failed","level":"fatal"}'
      ignore:
        - '{"component":"clonerefs","level":"info","msg":"Cloning refs"}'

  - id: prow-command-not-started
    role: cause
    tags: [test]
    title: The job's command could not be started
    pattern: 'could not start the process: '
    explanation: >-
      Prow's wrapper ran, but the command in the job's definition is not in the image or the
      checkout, or is not executable.
    causes:
      - The script was moved, or does not exist on this branch.
      - The job's image or working directory changed.
    next: Compare command and extra_refs in prowjob.json with the repository at that branch.
    look: ['**/prowjob.json']
    source: https://github.com/kubernetes-sigs/prow/blob/main/pkg/entrypoint/run.go
    samples:
      match:
        - 'could not start the process: fork/exec ./hack/ci-e2e.sh: no such file or directory'
      ignore:
        - 'Starting the process'

  - id: prow-upload-failed
    role: symptom
    tags: [infrastructure]
    title: Prow could not upload the job's artifacts
    pattern: 'failed to upload to (GCS|blob storage)'
    explanation: >-
      Logs or results did not reach the bucket, so the run may look unfinished or lack files
      whatever its tests did.
    causes:
      - The job's service account may not write to the bucket.
      - The storage service failed for a moment.
    next: Read the end of this error, and check the job's storage credentials.
    look: ['**/prowjob.json', '**/podinfo.json']
    source: https://github.com/kubernetes-sigs/prow/blob/main/pkg/gcsupload/run.go
    samples:
      match:
        - '{"component":"sidecar","error":"failed to upload to GCS: failed to upload to blob storage: encountered errors during upload","level":"error"}'
      ignore:
        - '{"component":"sidecar","level":"info","msg":"Finished upload to blob storage"}'

  - id: boskos-no-resource
    role: cause
    tags: [infrastructure]
    title: The job could not lease a project or account from Boskos
    pattern:
      - 'boskos failed to acquire \w+'
      - 'failed to get (a \S+ )?(project )?from boskos'
      - 'failed to acquire lease.{0,80}resources not found'
      - 'Failed to acquire resource, current capacity: 0 free'
      - '"msg": ?"No available resource"'
    explanation: >-
      Jobs borrow a cloud project or quota slice from a shared pool, and this one got none. "Resources
      not found" means that none was free.
    causes:
      - Too many jobs ran at once.
      - The janitor is stuck, so that returned projects stay dirty.
      - Boskos is down, or the job's build cluster has no pool of this type.
    next: Check the pool's free, busy and dirty counts on the Boskos dashboard, then retry.
    source: https://github.com/kubernetes/kubernetes/issues/90735
    samples:
      match:
        - '2025/03/04 09:15:02 main.go:312: Something went wrong: failed to prepare test environment: --provider=gce boskos failed to acquire project: resources not found'
        - 'Error: init failed to get project from boskos: failed to get a "gce-project" from boskos: resources not found'
        - '  * could not run steps: step e2e-gcp failed: failed to acquire lease: resources not found'
        - 'ERRO[2025-03-04T09:15:02Z] error: Failed to acquire resource, current capacity: 0 free, 70 leased'
        - '{"error":"Resource gpu-project not exist","level":"error","msg":"No available resource"}'
      ignore:
        - '2025/03/04 09:15:02 main.go:737: provider gke, will acquire project type gke-project from boskos'

  - id: prow-routine
    role: noise
    title: The job harness reports an ordinary step
    pattern:
      - '--gcp-project is missing, trying to fetch a project from boskos'
      - 'No GCP project provided, acquiring from Boskos'
      - 'Waiting for \d+ ready nodes\. \d+ ready nodes, \d+ registered\. Retrying'
      - 'This may time out if there was some uncaught error during start up'
      - 'No custom metadata found and prow metadata already exists'
      - 'Waiting for docker to be ready, sleeping for'
      - 'Stopping Docker: docker.{0,120}refused to die'
    explanation: >-
      The harness is leasing a project, waiting for Docker or a new cluster, or tidying up. It
      prints this in passing runs too, and reports separately if the step fails.
    source: https://github.com/tektoncd/plumbing/issues/534
    samples:
      match:
        - '2025/03/04 09:15:02 main.go:725: --gcp-project is missing, trying to fetch a project from boskos.'
        - 'I0304 09:15:02.000417    7731 common.go:60] No GCP project provided, acquiring from Boskos'
        - 'Waiting for 4 ready nodes. 0 ready nodes, 1 registered. Retrying.'
        - '  This may time out if there was some uncaught error during start up.'
        - '2025/03/04 09:15:02 No custom metadata found and prow metadata already exists. Not updating the metadata.'
        - 'Waiting for docker to be ready, sleeping for 1 seconds.'
        - 'Stopping Docker: dockerProgram process in pidfile ''/var/run/docker-ssd.pid'', 1 process(es), refused to die.'
      ignore:
        - 'Detected 0 ready nodes, found 4 nodes out of expected 4. Your cluster may not be working.'

  - id: harness-cluster-not-up
    role: symptom
    tags: [announces-failure]
    title: The test cluster did not come up
    pattern:
      - 'Cluster failed to initialize within \d+ seconds'
      - 'Detected \d+ ready nodes, found \d+ nodes out of expected \d+'
      - '[Vv]alidation failed: wait time exceeded during validation'
      - 'Bootstrap failed to complete'
      - 'Failed (waiting for Kubernetes API|to wait for bootstrapping to complete)'
      - 'failed to initialize the cluster: '
      - 'Validation returned one or more failed components|error during \S*e2e-up\.sh|Something went wrong: (?:error )?starting e2e cluster|Cluster validation failed|error during \S*kube-up\.sh'
      - 'Master not detected\. Is the cluster up\?|Error running up: exit status'
    explanation: >-
      The step that creates the cluster failed: machines could not be made, the API server did not
      answer, or nodes or core components did not become ready in time.
    causes:
      - A start-up script, the kubelet or a control plane component fails on a flag or a download.
      - Nodes cannot reach the control plane, or the network plugin does not start.
    next: >-
      Start with the control plane machine's serial and kubelet logs; if the API server was up, go
      to the node or operator that is named as not ready.
    look: ['**/serial*.log', '**/kubelet.log', '**/kube-apiserver*.log', '**/kube-apiserver*/**/*.log']
    source: https://github.com/kubernetes/kubernetes/issues/31273
    samples:
      match:
        - '..........Cluster failed to initialize within 300 seconds.'
        - 'Detected 3 ready nodes, found 3 nodes out of expected 4. Your cluster may not be fully functional.'
        - 'Error: validation failed: wait time exceeded during validation'
        - 'level=error msg=Bootstrap failed to complete: timed out waiting for the condition'
        - 'level=error msg=Failed to wait for bootstrapping to complete. This error usually happens when there is a problem with control plane hosts'
        - 'level=fatal msg=failed to initialize the cluster: Working towards 4.18.0: 97% complete'
        - 'Validation returned one or more failed components. Cluster is probably broken.'
        - 'Master not detected. Is the cluster up?'
      ignore:
        - 'Waiting up to 300 seconds for cluster initialization.'

  - id: harness-step-failed
    role: symptom
    tags: [announces-failure]
    title: The job's harness reports that {step|a step} failed
    pattern:
      - 'Something went wrong: (encountered \d+ errors|error starting|starting e2e|failed to)'
      - 'could not run steps: (step (?<step>\S+) failed)?'
      - 'wrapped process failed: '
      - 'subprocess\.CalledProcessError: Command'
      - '!!! (\[[\d: ]+\] )?Error in \S+:\d+'
      - 'failed to run (?:ginkgo|clusterloader2|node|exec) tester: |error during \S+.{0,400}: (?:exit status \d+|signal: \w+)'
      - 'failed to execute wrapped command: '
      - 'Error: failed executing the workflow'
    subject: step
    broad: true
    unless: 'error during container init'
    explanation: >-
      kubetest, ci-operator and Prow each repeat, on their way out, that something they ran exited
      non-zero. A Python traceback here is the wrapper's own. None of them knows the reason.
    causes:
      - A test failed, or an earlier step such as building or creating the cluster.
    next: >-
      Go up to the first error in the step's own output; under ci-operator each step has its own
      build-log.txt.
    look: ['**/junit*.xml', '**/build-log.txt']
    source: https://github.com/operator-framework/operator-lifecycle-manager/pull/2043
    samples:
      match:
        - '2025/03/04 09:15:02 main.go:312: Something went wrong: encountered 1 errors: [error during ./hack/ginkgo-e2e.sh: exit status 1]'
        - '  * could not run steps: step e2e-aws failed: "e2e-aws" test steps failed'
        - '{"component":"entrypoint","error":"wrapped process failed: exit status 2","level":"error","msg":"Error executing test process"}'
        - 'subprocess.CalledProcessError: Command ''(''kubetest'', ''--up'')'' returned non-zero exit status 1.'
        - '!!! Error in ./hack/test-integration.sh:57'
        - 'F0312 10:14:07.120455 4321 ginkgo.go:215] failed to run ginkgo tester: exit status 1'
        - 'error: failed to execute wrapped command: exit status 1'
        - 'Error: failed executing the workflow'
      ignore:
        - '2025/03/04 09:15:02 process.go:155: Step ''./hack/ginkgo-e2e.sh'' finished in 21m4s'
        - 'error during container init: error running hook #0: error running hook: exit status 1'

  - id: ci-operator-build-failed
    role: symptom
    tags: [announces-failure]
    title: ci-operator could not build the image {image}
    pattern: 'the build (?<image>\S+) failed after \S+ with reason (?<reason>\w+)'
    subject: image
    explanation: >-
      Images are built in the CI cluster before the tests that use them, and this build ended with
      {reason}. DockerBuildFailed points at the Dockerfile or the code; most other reasons at the build
      cluster.
    causes:
      - A command in the Dockerfile failed.
      - A base image could not be pulled, or the build's Pod was evicted.
    next: Read the build's log, which is printed above this line.
    source: https://github.com/openshift/ci-operator/issues/314
    samples:
      match:
        - 'error: could not run steps: could not wait for build: the build src failed after 2m4s with reason DockerBuildFailed: Dockerfile build strategy has failed.'
      ignore:
        - 'INFO[2025-03-04T09:15:02Z] Build src succeeded after 2m4s'

  - id: make-target-failed
    role: symptom
    tags: [announces-failure]
    title: make stopped at target {target}
    pattern:
      - 'make(\[\d+\])?: \*\*\* \[(\S+:\d+: )?(?<target>[^\]]+)\] Error \d+'
      - 'recipe for target ''(?<target>[^'']+)'' failed'
    unless: '\(ignored\)'
    broad: true
    explanation: >-
      A command of this target exited non-zero, and each enclosing make repeats the news. The number
      is its exit status: 127 is a missing command, 137 a kill, usually for memory.
    causes:
      - The command's own error is in the lines above.
    next: Read upwards from the first of these lines.
    source: https://github.com/kubernetes-sigs/kind/blob/main/site/content/docs/user/known-issues.md
    samples:
      match:
        - 'make: *** [Makefile:212: test-e2e] Error 1'
        - 'Makefile:92: recipe for target ''all'' failed'
      ignore:
        - 'make: [Makefile:40: clean] Error 1 (ignored)'
        - 'make: *** [Makefile:88: clean] Error 1 (ignored)'

  - id: make-target-missing
    role: cause
    title: make has no target {target}
    pattern: 'No rule to make target [`''](?<target>[^'']+)'''
    subject: target
    explanation: The Makefile defines no such target and no such file exists.
    causes:
      - The job also runs on a branch that lacks the target.
      - make was run in another folder, or a prerequisite file was moved.
    next: Compare the job's command with the Makefile on the branch under test.
    look: ['**/prowjob.json']
    source: https://github.com/openshift/origin/issues/13194
    samples:
      match:
        - 'make: *** No rule to make target ''test-e2e''.  Stop.'
      ignore:
        - 'make: Nothing to be done for ''all''.'

  - id: script-command-missing
    role: cause
    title: The script calls {command}, which does not exist
    pattern:
      - '(line \d+|bash|/bin/sh|make(\[\d+\])?): (?<command>\S+): [Cc]ommand not found'
      - '\bsh: (\d+: )?(?<command>[\w.-]+): not found'
      - 'make(\[\d+\])?: (?<command>[\w./-]+): No such file or directory'
      - '(Error: |cgo: .{0,40}|[Ff]ailed.{0,200})exec: "(?<command>[\w.-]+)": executable file not found in'
      - '(?:bash|/bin/sh): (?:line \d+: |\d+: )?\S*/bin/(?<command>[\w.-]+): No such file or directory'
      - '/usr/bin/env: [''‘]?(?<command>[\w.-]+)[''’]?: No such file or directory'
    unless: 'OCI runtime|"(etcd|kube-apiserver)"'
    subject: command
    explanation: >-
      No program on PATH, and no shell function, has this name. Under `set -e` that ends a script, with
      status 127.
    causes:
      - The image does not have the tool, or its folder is not on PATH.
      - A function is used before the file that defines it was sourced, often by an exit trap after an earlier failure.
    next: >-
      Check for an earlier error, then for where {command} should have been installed or defined.
    look: ['**/prowjob.json']
    source: https://github.com/kubernetes/kubernetes/issues/135033
    samples:
      match:
        - './hack/ci-e2e.sh: line 106: kustomize: command not found'
        - '/bin/sh: 1: jq: not found'
        - 'make[1]: protoc: No such file or directory'
        - 'cgo: C compiler "gcc" not found: exec: "gcc": executable file not found in $PATH'
        - 'bash: /home/prow/go/src/web/bin/controller-gen: No such file or directory'
        - '/usr/bin/env: ''python'': No such file or directory'
      ignore:
        - '+ echo ''kind: command not found, installing'''
        - 'OCI runtime exec failed: exec failed: unable to start container process: exec: "ls": executable file not found in $PATH: unknown'
        - '    failed to start the controlplane. retried 5 times: exec: "etcd": executable file not found in $PATH'

  - id: script-variable-unset
    role: cause
    tags: [test]
    title: The script needs {variable}, which is not set
    pattern:
      - '(?<variable>[\w@*\[\]]+): unbound variable'
      - 'line \d+: (?<variable>\w+): (parameter (null or )?not set|Environment variable empty or not defined)'
    subject: variable
    explanation: The script runs under `set -u`, or checks this variable itself, and found it unset.
    causes:
      - The job lacks the preset or env entry that provides it.
      - An exit trap ran before the variable was assigned, because of an earlier failure.
    next: Look for {variable} in the job's environment in prowjob.json.
    look: ['**/prowjob.json']
    source: https://github.com/kubernetes/test-infra/pull/19323
    samples:
      match:
        - './hack/ci-e2e.sh: line 41: GCP_PROJECT: unbound variable'
        - './scripts/ci-e2e.sh: line 38: AZURE_SUBSCRIPTION_ID: Environment variable empty or not defined.'
      ignore:
        - '+ set -o nounset'

  - id: script-cannot-run
    role: cause
    title: The script cannot open or run {path|a file}
    pattern:
      - '\S: line \d+: (cd: )?(?<path>[./][^\s:]+): (No such file or directory|Permission denied|cannot execute|Is a directory)'
      - 'line \d+: syntax error near unexpected token'
    subject: path
    explanation: >-
      The shell itself failed on a file: it is absent, not executable, built for another architecture,
      not a script at all, or has a syntax error.
    causes:
      - An earlier build or download did not produce it, or saved an error page in its place.
      - It was moved, or committed without its executable bit.
    next: Open the script at the line given, and find the step that should have made the file.
    source: https://github.com/kubernetes-sigs/cluster-api/issues/4338
    samples:
      match:
        - './hack/ci-e2e.sh: line 52: ./bin/kind: No such file or directory'
        - './hack/ci.sh: line 40: syntax error near unexpected token `fi'''
      ignore:
        - 'rm: cannot remove ''/tmp/heron'': No such file or directory'

  - id: download-not-found
    role: cause
    title: A file that the job downloads is not there
    pattern:
      - 'ERROR 40[34]: (Not Found|Forbidden)'
      - 'failed to download .{1,300}(returned|status|code):? 40[34]'
      - 'No URLs matched: gs://'
      - '\(gcloud\.storage\.\w+\) The following URLs matched no objects'
      - 'BucketNotFoundException: 404|CommandException: (?:No URLs matched|One or more URLs matched no objects)|curl: \(22\) The requested URL returned error: 40[34]|<Code>NoSuchKey</Code>|storage: (?:object|bucket) doesn''t exist|unable to read URL "[^"]+", server reported 404'
    explanation: >-
      The server answered, and has nothing at this URL that the job may read. Storage buckets say
      403 for a missing object too.
    causes:
      - A version marker names a build that was never uploaded, or has expired.
      - The file moved to another host or bucket, or a variable in the URL was empty.
    next: Open the URL, and check the job that is meant to publish it.
    source: https://github.com/kubernetes/kubernetes/issues/124132
    samples:
      match:
        - '2025-03-04 09:15:02 ERROR 404: Not Found.'
        - 'init failed to download kops from url: https://artifacts.example.com/markers/latest-ci.txt returned 404'
        - 'CommandException: No URLs matched: gs://acme-release/ci/v1.33.0-alpha.1/kubernetes.tar.gz'
        - 'ERROR: (gcloud.storage.cp) The following URLs matched no objects or files:'
        - 'curl: (22) The requested URL returned error: 404'
      ignore:
        - '+ curl --fail --retry 3 -o kubectl https://artifacts.example.com/kubectl'

  - id: download-interrupted
    role: cause
    title: A download failed on the way
    pattern:
      - 'curl: \((18|35|56|92)\) \w'
      - 'Unable to establish SSL connection'
    transient: true
    explanation: >-
      curl or wget reached the server, and the connection broke during the handshake or the
      transfer. With retries, or in a loop that waits for a service, a later attempt may have
      worked.
    causes:
      - A passing fault of the server, or of the job's network.
      - A proxy or firewall cuts the connection.
    next: See whether a retry follows, and whether other jobs failed on the same host at this time.
    source: https://github.com/kubernetes/test-infra/issues/19386
    samples:
      match:
        - 'curl: (56) OpenSSL SSL_read: error:0A000126, errno 0'
        - 'Unable to establish SSL connection.'
      ignore:
        - '+ curl --retry 5 --connect-timeout 28 https://artifacts.example.com/kubectl'

  - id: download-corrupt
    role: cause
    title: A file is not the archive or content that was expected
    pattern:
      - 'gzip: stdin: (not in gzip format|unexpected end of file)'
      - 'computed checksums? did NOT match'
      - 'tar: Unexpected EOF in archive'
      - 'End-of-central-directory signature not found'
      - 'tar: This does not look like a tar archive|gzip: invalid header|zip: not a valid zip file|line 1: (?:syntax error near unexpected token `(?:newline|<)|Not: command not found|404:: command not found)|[Cc]hecksum (?:mismatch|verification failed) for|failed to create gzip reader|corrupted, with sha\d+ \S+ doesn''t match expected'
    over: [script-cannot-run, script-command-missing]
    explanation: >-
      The file is there, but its content does not unpack, run or verify. That is typical of a download
      that seemed to succeed.
    causes:
      - curl ran without --fail or --location, and saved an error or redirect page.
      - The transfer was cut short, or the version was bumped without its checksum.
    next: Fetch the URL by hand and look at the size and first bytes.
    source: https://github.com/kubernetes/test-infra/issues/990
    samples:
      match:
        - 'gzip: stdin: not in gzip format'
        - 'sha256sum: WARNING: 1 computed checksum did NOT match'
        - 'tar: Unexpected EOF in archive'
        - '  End-of-central-directory signature not found.  Either this file is not'
        - './kubectl: line 1: syntax error near unexpected token `<'''
      ignore:
        - 'kubectl: OK'
        - 'tar: Error is not recoverable: exiting now'

  - id: github-rate-limited
    role: cause
    tags: [infrastructure]
    title: GitHub's API rate limit is used up
    pattern:
      - 'API rate limit (of \d+ still )?exceeded'
      - 'rate limit for github api has been reached'
      - 'You have exceeded a secondary rate limit'
    explanation: >-
      Without a token GitHub allows 60 requests an hour for each address, and all jobs behind one
      NAT share them. Scripts that ask for the latest release then get an empty version.
    causes:
      - The job has no GITHUB_TOKEN, or shares one with many others.
    next: Give the job a token, or pin versions so that it need not ask.
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/cmd/clusterctl/client/repository/repository_github.go
    samples:
      match:
        - 'GET https://api.github.com/repos/acme/demo/releases: 403 API rate limit exceeded for 203.0.113.7.'
        - 'Error: failed to get repository versions: rate limit for github api has been reached. Please wait one hour or get a personal API token and assign it to the GITHUB_TOKEN environment variable'
        - '403 You have exceeded a secondary rate limit. Please wait a few minutes before you try again.'
      ignore:
        - 'X-RateLimit-Remaining: 4990'

  - id: packages-unavailable
    role: cause
    title: The package manager cannot get a package or its index
    pattern:
      - 'E: (Unable to locate package|Failed to fetch|Version ''\S+'' for ''\S+'' was not found|Package ''\S+'' has no installation candidate)'
      - 'The repository ''[^'']+'' (does not have a Release file|no longer has a Release file|is not signed)'
      - 'The following signatures (couldn''t be verified|were invalid)'
      - 'Failed to download metadata for repo'
      - 'Cannot find a valid baseurl for repo'
      - 'Error: Unable to find a match: '
      - 'ERROR: (unable to select packages|unsatisfiable constraints)'
      - 'NO_PUBKEY [0-9A-F]+|repomd\.xml (?:GPG )?signature (?:could not be verified|verification error)|No package \S+ available\.|Cannot retrieve repository metadata|E: Unable to correct problems, you have held broken|nothing provides \S+ needed by|GPG check FAILED|Hash Sum mismatch|Could not retrieve mirrorlist|No match for argument: |Release file for \S+ is expired'
    explanation: >-
      Installing packages at run time depends on a mirror that changes without notice, so this can
      break a job that nobody touched.
    causes:
      - The distribution or repository reached its end of life, or its signing key changed.
      - The pinned version was superseded, or the index was not updated first.
      - The mirror was unreachable or in mid-sync.
      - The packages that were asked for conflict.
    next: >-
      Check the named repository URL by hand. Retry if it works; otherwise update the base image or
      the pin.
    source: https://github.com/Debian/apt/blob/main/apt-pkg/acquire-item.cc
    samples:
      match:
        - 'E: Unable to locate package kubeadm'
        - 'E: The repository ''https://apt.example.com kubernetes-xenial Release'' does not have a Release file.'
        - 'W: GPG error: https://apt.example.com stable InRelease: The following signatures couldn''t be verified because the public key is not available: NO_PUBKEY 5C1E77B0AAAA0000'
        - 'Error: Failed to download metadata for repo ''appstream'': Cannot prepare internal mirrorlist: No URLs in mirrorlist'
        - 'Cannot find a valid baseurl for repo: base/7/x86_64'
        - 'Error: Unable to find a match: kubelet-1.30.2'
        - 'ERROR: unable to select packages:'
        - 'No package kubelet-1.30 available.'
      ignore:
        - 'Reading package lists... Done'

  - id: packages-locked
    role: cause
    title: Another process holds the package manager's lock
    pattern:
      - 'E: Could not get lock /var/(lib|cache)/(dpkg|apt)'
      - 'Unable to acquire the dpkg frontend lock'
    explanation: >-
      Only one apt or dpkg can run at a time. On a fresh VM, automatic updates start at boot and
      race with the set-up script.
    causes:
      - unattended-upgrades or cloud-init is still installing.
    next: Pass `-o DPkg::Lock::Timeout=300`, or turn automatic updates off in the image.
    source: https://github.com/Debian/apt/blob/main/apt-pkg/deb/debsystem.cc
    samples:
      match:
        - 'E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 1733 (unattended-upgr)'
        - 'E: Unable to acquire the dpkg frontend lock (/var/lib/dpkg/lock-frontend), is another process using it?'
      ignore:
        - 'Waiting for cache lock: Could not get lock /var/lib/dpkg/lock-frontend.'

  - id: script-chatter
    role: noise
    title: A tool in the job script prints a usual warning
    pattern:
      - 'debconf: (unable to initialize frontend|delaying package configuration|falling back to frontend)'
      - 'apt does not have a stable CLI interface'
      - 'Warning: apt-key (is deprecated|output should not be parsed)'
      - 'Running pip as the ''root'' user can result in broken permissions'
      - 'Warning: Permanently added .{1,120} to the list of known hosts'
      - 'Your password will be stored unencrypted in'
      - 'invoke-rc\.d: (policy-rc\.d denied execution|could not determine current runlevel)'
      - '\] Error \d+ \(ignored\)'
      - 'warning: setlocale: |tput: No value for \$TERM|Pseudo-terminal will not be allocated|mesg: ttyname failed|cannot set terminal process group|stdin: is not a tty|dpkg-preconfigure: unable to re-open stdin|update-alternatives: warning: skip creation|failed to configure registry cache importer|You are in ''detached HEAD'' state'
      - 'bootstrap\.py is deprecated!|Fetch GitHub commit ID from kodata failed'
    unless: 'Permission denied|exit(ed with)? (status|code):? [1-9]|[Cc]onnection (refused|timed out|closed|reset)'
    explanation: >-
      Package managers, ssh, Git and Docker say such things when they run as root, without a terminal or
      in a fresh container, and make says when it was told to ignore an error. None of these fails a
      command.
    source: https://github.com/kubernetes/kubernetes/issues/20916
    samples:
      match:
        - 'debconf: delaying package configuration, since apt-utils is not installed'
        - 'WARNING: apt does not have a stable CLI interface. Use with caution in scripts.'
        - 'Warning: apt-key is deprecated. Manage keyring files in trusted.gpg.d instead (see apt-key(8)).'
        - 'WARNING: Running pip as the ''root'' user can result in broken permissions and conflicting behaviour with the system package manager.'
        - 'Warning: Permanently added ''203.0.113.7'' (ECDSA) to the list of known hosts.'
        - 'WARNING! Your password will be stored unencrypted in /root/.docker/config.json.'
        - 'invoke-rc.d: policy-rc.d denied execution of start.'
        - 'make: [Makefile:40: clean] Error 1 (ignored)'
        - 'bash: warning: setlocale: LC_ALL: cannot change locale (en_US.UTF-8): No such file or directory'
        - 'W0527 00:00:59.933] bootstrap.py is deprecated!'
      ignore:
        - 'E: Unable to locate package kubeadm'
        - 'err="exit status 255, output: Warning: Permanently added ''203.0.113.7'' (ECDSA) to the list of known hosts."'
        - 'stderr: "Warning: Permanently added ''10.0.0.4'' (ED25519) to the list of known hosts.\r\ncapi@10.0.0.4: Permission denied (publickey)."'
        - 'stderr: "Warning: Permanently added ''10.0.0.4'' (ED25519) to the list of known hosts.\r\nConnection closed by 10.0.0.4 port 22"'

  - id: git-ref-missing
    role: cause
    title: Git cannot find the branch, tag or commit
    pattern:
      - 'fatal: [Cc]ouldn''t find remote ref'
      - 'Remote branch \S+ not found in upstream'
      - 'upload-pack: not our ref'
      - 'fatal: reference is not a tree'
      - 'pathspec ''\S+'' did not match any file\(s\) known to git'
    explanation: The repository has no such ref, or path.
    causes:
      - The branch was renamed or deleted, or the release branch has not been cut yet.
      - A force push replaced the commit after the job was triggered.
    next: Check with `git ls-remote`, then correct the job's refs or trigger it again.
    look: ['**/prowjob.json']
    source: https://github.com/kubernetes/test-infra/issues/15225
    samples:
      match:
        - 'fatal: couldn''t find remote ref master'
        - 'fatal: Remote branch release-1.35 not found in upstream origin'
        - 'fatal: remote error: upload-pack: not our ref 6435c6df2a382b4e8278af486fb646e84089af80'
        - 'fatal: reference is not a tree: 6435c6df2a382b4e8278af486fb646e84089af80'
        - 'error: pathspec ''release-1.35'' did not match any file(s) known to git'
      ignore:
        - ' * branch            main       -> FETCH_HEAD'

  - id: git-fetch-failed
    role: cause
    title: Git could not fetch from the remote
    pattern:
      - 'fatal: unable to access ''http'
      - 'fatal: ([Tt]he remote end hung up unexpectedly|early EOF|Could not read from remote repository|could not read Username for|Authentication failed for)'
      - 'error: RPC failed; '
    explanation: >-
      The transfer failed or was refused. A request for a user name means that the repository is
      private or does not exist.
    causes:
      - A passing fault of the Git host, or of the job's network or DNS.
      - The job has no credentials for this repository, or its name is wrong.
    next: Retry, and check the host's status if many jobs failed at once.
    look: ['**/clone-log.txt']
    source: https://github.com/kubernetes/test-infra/issues/15225
    samples:
      match:
        - 'fatal: unable to access ''https://git.example.com/acme/demo.git/'': Empty reply from server'
        - 'fatal: could not read Username for ''https://git.example.com'': terminal prompts disabled'
        - 'error: RPC failed; curl 56 GnuTLS recv error (-9): A TLS packet with unexpected length was received.'
      ignore:
        - 'Cloning into ''demo''...'

  - id: git-dubious-ownership
    role: cause
    title: Git distrusts a checkout that another user owns
    pattern:
      - 'detected dubious ownership in repository'
      - 'error obtaining VCS status: exit status 128'
    explanation: >-
      Git refuses to work in a repository owned by a different user, and Go's version stamping fails
      with it. A checkout mounted into a container is the usual case.
    causes:
      - The build container runs as another user than the one who cloned.
    next: Add the folder to safe.directory, or build with -buildvcs=false.
    source: https://github.com/git/git/blob/master/setup.c
    samples:
      match:
        - 'fatal: detected dubious ownership in repository at ''/workspace'''
        - 'error obtaining VCS status: exit status 128'
      ignore:
        - '+ git config --global --add safe.directory /workspace'

  - id: image-build-step-failed
    role: symptom
    title: A step of an image build failed
    pattern:
      - 'failed to solve(:| with frontend) '
      - 'The command ''.{1,400}'' returned a non-zero code: \d+'
      - '[Ee]rror:? building at STEP'
      - 'COPY failed: '
    broad: true
    explanation: >-
      The builder stopped at one instruction of the Dockerfile. It repeats the command and its exit
      code here; the command's output is above, under the step's number.
    causes:
      - A RUN command failed, or a file to COPY is not in the build context.
      - The base image could not be resolved.
    next: Read the output of the step marked ERROR.
    source: https://github.com/moby/moby/blob/master/daemon/builder/dockerfile/dispatchers.go
    samples:
      match:
        - 'ERROR: failed to solve: process "/bin/sh -c go build -o manager ." did not complete successfully: exit code: 1'
        - 'The command ''/bin/sh -c go mod download'' returned a non-zero code: 1'
        - 'Error: building at STEP "RUN make build": while running runtime: exit status 2'
        - 'COPY failed: file not found in build context or excluded by .dockerignore: stat bin/manager: file does not exist'
      ignore:
        - '#12 DONE 41.3s'

  - id: generated-files-stale
    role: cause
    tags: [product]
    title: Generated or formatted files are out of date
    pattern:
      - '(generated files|go module files|[\w/.-]+) (is|are) out of date[.,:] ?([Pp]lease run|run make)'
      - 'Generated \w+ (need to be updated|are out of date)'
      - 'Please run:? [''`]?(\./)?hack/update-[\w-]+\.sh'
      - 'Your vendored results are different'
      - 'Boilerplate header is wrong for'
      - 'boilerplate line \d+ does not match'
    unless: '\becho\b'
    explanation: >-
      A verify job checks generated files, vendored code, formatting and licence headers, often by
      producing them again. What is committed is not what it expects.
    causes:
      - Types or dependencies changed without regenerating.
      - The author's tools are of another version, or the base branch has moved.
    next: Rebase, run the command that the message names, and commit the difference.
    source: https://github.com/kubernetes/kubernetes/blob/master/hack/verify-vendor.sh
    samples:
      match:
        - 'generated files are out of date, run make generate'
        - 'Generated files need to be updated'
        - 'Please run hack/update-codegen.sh'
        - 'Your vendored results are different:'
        - 'Boilerplate header is wrong for: pkg/cache/cache.go'
        - 'error validating "controllers/lock.go": boilerplate line 2 does not match'
      ignore:
        - 'Generated files are up to date'
        - '+ echo ''generated files are out of date, run make generate'''

  - id: prow-docker-not-started
    role: cause
    tags: [infrastructure]
    title: Docker did not start in the job's Pod
    pattern: 'Reached maximum attempts, not waiting any longer'
    explanation: >-
      The job's runner starts Docker-in-Docker, waits a few seconds, and then carries on without it.
      Unless the daemon was only slow, later docker and kind commands fail for this reason.
    causes:
      - The container is not privileged.
      - The job's image or the node's kernel changed, and the daemon exits on start.
    next: >-
      Read docker.log if the job saved it, and compare the job's image with that of the last passing
      run.
    look: ['**/docker.log', '**/prowjob.json']
    source: https://github.com/kubernetes/test-infra/blob/master/images/bootstrap/runner.sh
    samples:
      match:
        - 'Reached maximum attempts, not waiting any longer...'
      ignore:
        - 'Done setting up docker in docker.'

  - id: ssh-key-rejected
    role: cause
    title: A machine rejected the job's SSH key
    pattern:
      - 'Permission denied \(publickey'
      - 'ssh: unable to authenticate, attempted methods'
    transient: true
    explanation: >-
      The SSH server answered, but it does not accept this key for this user. A new VM does that until
      its keys have been installed.
    causes:
      - The user name is wrong for the image.
      - The job's key is not mounted, or cloud-init did not install it.
    next: >-
      If it lasts, compare the user and key with what the machine's console log says was installed.
    look: ['**/cloud-init-output.log', '**/cloud-final.log', '**/boot.log', '**/serial*.log']
    source: https://github.com/kubernetes/kubernetes/issues/39597
    samples:
      match:
        - 'prow@203.0.113.7: Permission denied (publickey).'
        - 'ssh: handshake failed: ssh: unable to authenticate, attempted methods [none publickey], no supported methods remain'
      ignore:
        - 'Accepted publickey for prow from 203.0.113.7 port 51442 ssh2'

  - id: boskos-unreachable
    role: cause
    tags: [infrastructure]
    title: The job could not reach Boskos
    pattern:
      - '(?:Post|Get) "?http://boskos\S* .{0,120}(?:i/o timeout|connection refused|no such host|EOF|connection reset|no route to host)|boskos failed to acquire \w+: status 5\d\d'
    over: [boskos-no-resource, dns-no-such-host]
    explanation: >-
      Boskos lends cloud projects to jobs, and the service itself did not answer. The pool may well have
      free projects.
    causes:
      - Boskos is down or crash-looping, or the job runs in a build cluster that has none.
    next: See whether every job on this build cluster fails in the same way, and tell its on-call.
    source: https://github.com/kubernetes-sigs/boskos/blob/master/client/client.go
    samples:
      match:
        - 'boskos failed to acquire project: Post http://boskos.test-pods.svc.cluster.local./acquire?type=project: dial tcp 10.0.0.1:80: i/o timeout'
      ignore:
        - 'boskos failed to acquire project: resources not found'

  - id: boskos-lease-lost
    role: cause
    tags: [infrastructure]
    title: The job's Boskos lease could not be kept or returned
    pattern:
      - '[Ff]ailed to (?:update|release) .{0,40}[Bb]oskos|\[Boskos\] (?:Update of \S+ failed|Fail To Release)|owner mismatch request by|status 401 Unauthorized, status code 401 updating'
    explanation: >-
      A job must send heartbeats for the project that it holds. After a gap the reaper takes the project back, and the
      janitor deletes what is in it, even under a running test.
    causes:
      - Boskos was unreachable for a while, or the heartbeat process died.
    next: Compare this time with the moment at which cloud resources began to vanish.
    source: https://github.com/kubernetes-sigs/boskos/blob/master/ranch/ranch.go
    samples:
      match:
        - '[Boskos] Update of k8s-project-12 failed with status 401 Unauthorized'
      ignore:
        - 'Sending heartbeat to Boskos'

  - id: log-dump-failed
    role: symptom
    title: Collecting a node's logs failed or hung
    pattern:
      - 'error dumping node \S+|could not dump node|Logexporter didn''t succeed on node|Failed to dump (?:cluster )?logs'
      - 'tar --hard-dereference -C /var/log/ .{0,120}failed with error'
    transient: true
    over: [ssh-connection-failed]
    explanation: >-
      After the tests the harness copies logs from each machine over SSH. That failed or stalled, which
      can lose that node's logs or run the job into its time limit.
    causes:
      - The node is gone, frozen or unreachable, or the SSH connection hung.
    next: See how long the dump took, and whether that node had already stopped reporting.
    source: https://github.com/kubernetes/test-infra/blob/HEAD/kubetest/dump.go
    samples:
      match:
        - 'W0515 21:59:50.073979 51511 dumper.go:258] error dumping node nodes-k23h: error executing command "sudo cat ''/var/log/kern.log''": wait: remote command exited without exit status or exit signal'
        - 'ERROR: [command "docker exec --privileged heron-worker sh -c ''tar --hard-dereference -C /var/log/ -chf - .''" failed with error: exit status 1]'
      ignore:
        - 'Dumping node nodes-k23h'

  - id: ssh-connection-failed
    role: cause
    title: An SSH connection to {host|a machine} failed or was cut
    pattern:
      - 'ssh: connect to host (?<host>\S+) port \d+: |(?:kex|ssh)_exchange_identification: |ssh: handshake failed: (?:EOF|read tcp)|Connection timed out during banner exchange|client_loop: send disconnect|Host key verification failed|REMOTE HOST IDENTIFICATION HAS CHANGED'
      - 'remote command exited without exit status or exit signal'
    transient: true
    unless: 'sshd\[\d+\]'
    explanation: >-
      The connection failed before any login, was cut, or met an unknown host key. This is routine while
      a machine boots.
    causes:
      - The machine is down, rebooting or overloaded, or a firewall blocks port 22.
      - A new machine has the address of an old one, whose host key is remembered.
    next: Read the machine's console log.
    source: https://github.com/openssh/openssh-portable/blob/master/sshconnect.c
    samples:
      match:
        - 'ssh: connect to host 203.0.113.5 port 22: Connection timed out'
        - 'wait: remote command exited without exit status or exit signal'
      ignore:
        - 'Connection to 203.0.113.5 closed.'
        - 'sshd[812]: error: kex_exchange_identification: Connection closed by remote host'

  - id: prow-config-invalid
    role: cause
    tags: [test]
    title: Prow rejects its configuration or a job's definition
    pattern:
      - '[Ee]rror loading [Pp]row config|invalid (?:presubmit|postsubmit|periodic) job |duplicated (?:presubmit|postsubmit|periodic) jobs?|unknown cluster alias|no build client found for cluster'
      - 'will be extracted to \S+ which clone ref \d+'
      - 'clone ref config \d+ \(for \S+\) will be extracted'
    explanation: >-
      The job's YAML or the Prow configuration failed validation, so the component did not load it or the job could
      not be scheduled.
    causes:
      - A job is defined twice, has an invalid field, or names a build cluster that does not exist.
    next: Run checkconfig on the change.
    source: https://github.com/kubernetes-sigs/prow/blob/main/pkg/config/config.go
    samples:
      match:
        - '{"component":"checkconfig","error":"invalid presubmit job pull-web: agent must be one of","level":"fatal"}'
        - '{"component":"clonerefs","level":"fatal","msg":"Invalid options: clone ref config 1 (for acme/web) will be extracted to /go/src/web, which clone ref 0 (for acme/web) is also using"}'
        - 'clone ref config 1 (for acme/web) will be extracted'
      ignore:
        - 'Loading Prow config'

  - id: release-artifacts-missing
    role: cause
    title: The Kubernetes build that the job wants is not there
    pattern:
      - 'Cannot find kubernetes-\S+\.tar\.gz|[Ff]ailed to acquire k8s binaries|[Uu]nable to fetch (?:file\. URL|release information)|It looks as if you don''t have a compiled kubectl|Version doesn''t match regexp|could not find (?:kubernetes|Kubernetes) source|failed to find (?:\S+ )?in release tar'
      - 'get-kube\.sh failed: error during \S+ exit status 22'
    unless: 'falling back'
    explanation: >-
      CI jobs download a build named by a version marker such as ci/latest.txt, or use one that an
      earlier step made. The marker or its files are missing, malformed or could not be fetched.
    causes:
      - The build job failed or has not finished uploading, or old builds were deleted from the bucket.
    next: Fetch the marker by hand, and list the folder that it points to.
    source: https://github.com/kubernetes/test-infra/blob/HEAD/kubetest/main.go
    samples:
      match:
        - '!!! Cannot find kubernetes-server-linux-amd64.tar.gz'
        - 'R=v1.33.0-alpha.0.79+58596b2bf5eb0d get-kube.sh failed: error during /workspace/get-kube.sh: exit status 22'
      ignore:
        - 'Found kubernetes-server-linux-amd64.tar.gz'
        - 'W0304 09:15:02.000417       1 version.go:104] falling back to the local client version: unable to fetch file. URL: "https://dl.k8s.io/release/stable-1.txt", status: 404 Not Found'

  - id: script-variable-required
    role: cause
    title: A program lacks a setting that it requires
    pattern:
      - '(?:[Ee]rror|ERROR|FATAL|[Ff]atal)\W.{0,60}(?:environment variable|env var(?:iable)?) \S+ (?:is not set|is required|must be set|is empty|not set)|line \d+: \w+: .{0,60}(?:must be set|is not set|is required)|[Ee]nvironment variable \S+ must be (?:set|defined)'
    explanation: The script or program checks for a variable, and its environment lacks it.
    causes:
      - A preset or Secret is missing from the job's definition, or the variable was renamed.
    next: Compare the job's environment in prowjob.json with what the script needs.
    source: https://www.gnu.org/software/bash/manual/html_node/Shell-Parameter-Expansion.html
    samples:
      match:
        - './hack/ci.sh: line 12: REGISTRY: must be set'
      ignore:
        - 'REGISTRY is set to example.com'

  - id: python-module-missing
    role: cause
    title: A Python script lacks a module or package
    pattern:
      - 'ModuleNotFoundError: No module named|ImportError: (?:No module named|cannot import name)|No matching distribution found for|error: externally-managed-environment'
    explanation: >-
      The interpreter in this image does not have the module, or pip cannot or may not install it.
    causes:
      - The image's Python was upgraded, or an unpinned dependency published a new release.
    next: Pin the dependency, or install it in a virtual environment.
    source: https://github.com/python/cpython/blob/main/Lib/importlib/_bootstrap.py
    samples:
      match:
        - 'ModuleNotFoundError: No module named ''yaml'''
      ignore:
        - 'Successfully installed PyYAML-6.0'

  - id: python-exception
    role: symptom
    title: A Python program printed an exception
    pattern:
      - 'Traceback \(most recent call last\)'
    broad: true
    explanation: >-
      The stack follows, innermost call last, and the line after it names the exception.
    causes:
      - The script met input or an environment that it does not handle.
    next: Read the first unindented line below.
    source: https://github.com/python/cpython/blob/main/Lib/traceback.py
    samples:
      match:
        - 'Traceback (most recent call last):'
      ignore:
        - 'printing traceback'

  - id: image-build-run-failed
    role: symptom
    tags: [announces-failure]
    title: 'A RUN step of the Dockerfile failed: {command|see this line}'
    pattern:
      - 'executor failed running \[(?:/bin/(?:ba)?sh -c )?(?<command>[^\]]{1,80})|process "(?:/bin/(?:ba)?sh -c )?.{1,400}did not complete successfully'
      - 'The command ''/bin/(?:ba)?sh -c (?<command>.{1,80}).{0,400}'' returned a non-zero code: \d+'
    explanation: >-
      The command exited non-zero inside the build, so this build made no image. BuildKit repeats only
      the command here; its output is in the numbered lines above.
    causes:
      - A download, package installation or compilation in that step failed.
    next: Search upwards for this step's number, and read its last lines.
    source: https://github.com/moby/buildkit/blob/master/solver/llbsolver/ops/exec.go
    samples:
      match:
        - 'ERROR: failed to solve: executor failed running [/bin/sh -c go install example.com/tool@v1]: exit code: 1'
        - 'The command ''/bin/sh -c wget -q https://example.com/tool.tgz'' returned a non-zero code: 8'
      ignore:
        - '#8 [builder 3/5] RUN go install example.com/tool@v1'

  - id: image-build-file-missing
    role: cause
    title: The image build cannot find a file that it should copy
    pattern:
      - 'failed to (?:compute|calculate) (?:cache key|checksum of ref).{0,300}not found|COPY failed: (?:stat|file not found|no source files)|failed to read dockerfile|unable to prepare context: '
    over: [image-not-found, image-build-step-failed]
    explanation: >-
      COPY and ADD see only the build context, less what .dockerignore excludes. The path is not in it.
    causes:
      - The binary was not built first, or was built for another platform's folder.
      - The build runs from the wrong directory.
    next: Check the context directory and .dockerignore.
    source: https://github.com/moby/buildkit/blob/HEAD/frontend/dockerui/config.go
    samples:
      match:
        - 'ERROR: failed to solve: failed to compute cache key: "/bin/web": not found'
      ignore:
        - 'transferring context: 2B done'

  - id: image-builder-unsuitable
    role: cause
    title: The Docker builder cannot read or do what the build asks
    pattern:
      - '[Mm]ulti(?:ple platforms feature|-platform build) is (?:currently )?not supported for|docker exporter does not currently support exporting manifest lists|the --\w+ option requires BuildKit|''buildx'' is not a docker command|BuildKit is enabled but the buildx component is missing|is a manifest list|dockerfile parse error'
      - '(?:error|ERROR): no builder "[^"]+" found'
    explanation: >-
      The Dockerfile or its flags need BuildKit, a buildx builder or a syntax that this Docker does not have.
    causes:
      - The job's image has an old Docker, or no `docker buildx create` was run.
      - A new buildx attaches provenance, which turns each image into a manifest list.
      - The Dockerfile has a syntax error.
    next: Compare the Docker and buildx versions with the last passing run.
    source: https://github.com/docker/buildx/blob/master/build/opt.go
    samples:
      match:
        - 'ERROR: Multi-platform build is not supported for the docker driver.'
        - 'Step #1: error: no builder "multiarch" found'
      ignore:
        - '#1 building with "default" instance using docker driver'

  - id: verify-script-failed
    role: symptom
    tags: [announces-failure]
    title: A verification script objects to the change
    pattern:
      - 'FAILED +verify-[\w-]+\.(?:sh|py)|Errors from (?:shellcheck|staticcheck|golint|golangci-lint)|Please review the above warnings|Found \d+ (?:misspell|spelling)|^FAILED TESTS$'
      - 'Godeps Verify failed|Vendor Verify failed'
    explanation: This is a static check of the source, not a test of behaviour.
    causes:
      - The change breaks a lint, format or generated-code rule.
      - A tool that the check needs could not be installed or run.
    next: Run the same script locally; most have an update script beside them.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/hack/verify-golangci-lint.sh
    samples:
      match:
        - 'FAILED   verify-gofmt.sh	12s'
        - 'Vendor Verify failed.'
      ignore:
        - 'SUCCESS  verify-gofmt.sh	12s'

  - id: prow-pod-not-created
    role: cause
    title: Prow could not create or follow the job's Pod
    pattern:
      - 'Job cannot be started: |Pod was in succeeded phase but some containers didn''t finish'
    explanation: >-
      This is the verdict of Prow's controller, not of the tests. With "already exists" it tried to create the Pod
      twice, and the first may have run and passed.
    causes:
      - The controller's cache was stale, or the build cluster rejected the Pod's spec.
    next: Read the rest of the description and the build log, then rerun the job.
    source: https://github.com/kubernetes-sigs/prow/blob/main/pkg/plank/reconciler.go
    samples:
      match:
        - '  description: ''Job cannot be started: pods "546cb4f9" already exists'''
      ignore:
        - 'description: Job triggered.'

  - id: github-credentials-rejected
    role: cause
    title: GitHub rejected the token
    pattern:
      - '401 Bad credentials|"message": ?"Bad credentials"|Resource not accessible by (?:integration|personal access token)|Support for password authentication was removed|remote: (?:Invalid username or (?:password|token)|Permission to \S+ denied to|Repository not found)'
    over: [git-fetch-failed]
    explanation: >-
      The token is expired, revoked or malformed, or lacks the scope for this repository. GitHub gives
      the same answer for a repository that does not exist.
    causes:
      - The Secret is stale or has a trailing newline, or the job runs from a fork with a read-only token.
    next: Check the token and its scopes.
    source: https://docs.github.com/en/rest/using-the-rest-api/troubleshooting-the-rest-api
    samples:
      match:
        - 'failed to get repo: GET https://api.github.com/repos/shop/web: 401 Bad credentials []'
      ignore:
        - 'GET https://api.github.com/repos/shop/web: 200'

  - id: cloud-build-failed
    role: symptom
    tags: [announces-failure]
    title: A Cloud Build run failed or timed out
    pattern:
      - 'build \S+ completed with status "(?:FAILURE|TIMEOUT|INTERNAL_ERROR|EXPIRED)"|build step \d+ "[^"]+" failed: step exited with non-zero'
    explanation: >-
      Image-pushing jobs run their steps in Google Cloud Build, with the time limit of cloudbuild.yaml. A step failed
      or the limit passed.
    causes:
      - The step's command failed, or building for several platforms takes longer than the timeout.
    next: 'Read the lines that begin with "Step #" above.'
    source: https://github.com/kubernetes/release/pull/2001
    samples:
      match:
        - 'ERROR: (gcloud.builds.submit) build 4f2a completed with status "TIMEOUT"'
      ignore:
        - 'build 4f2a completed with status "SUCCESS"'

  - id: git-checkout-unsuitable
    role: cause
    title: The checkout is not what a Git command expects
    pattern:
      - 'fatal: not a git repository|fatal: No (?:names found, cannot describe|tags can describe)|fatal: (?:ambiguous argument|bad (?:revision|object)|[Nn]ot a valid (?:object|commit) name)|would be overwritten by (?:merge|checkout)|index\.lock'': File exists|Please tell me who you are'
    transient: true
    explanation: >-
      The script needs history, tags, a clean tree or an identity that this clone does not have. Version
      stamping often prints this without failing.
    causes:
      - The clone is shallow or has no tags, or the source was copied without .git.
    next: Check the job's clone depth and working directory.
    source: https://github.com/git/git/blob/master/setup.c
    samples:
      match:
        - 'fatal: not a git repository (or any of the parent directories): .git'
      ignore:
        - 'Initialized empty Git repository'

  - id: runner-lost
    role: cause
    title: The CI runner stopped or cancelled the job
    pattern:
      - 'The runner has received a shutdown signal|lost communication with the server|has exceeded the maximum execution time of|No output has been received in the last|Too long with no output \(exceeded|The job exceeded the maximum (?:time limit|log length)|Agent went offline during the build'
    explanation: >-
      The CI system ended the job for its time limit or silence, or lost the machine. Whatever was
      running was cut short.
    causes:
      - A step hung, or the runner ran out of memory or was preempted.
    next: Read the last lines before this one.
    source: https://github.com/actions/runner/blob/main/src/Runner.Worker/JobRunner.cs
    samples:
      match:
        - '##[error]The runner has received a shutdown signal. This can happen when the runner service is stopped'
      ignore:
        - 'Runner name: ''ci-1'''

  - id: ci-operator-release-unavailable
    role: cause
    tags: [infrastructure]
    title: ci-operator could not import a release or an image
    pattern: 'failed to (?:resolve|import) release |unable to import \S+ release image|could not resolve base image|could not resolve (?:inputs|source imagestream)|failed to wait for importing imagestreamtags'
    explanation: >-
      The job's inputs come from a release controller and a registry, before any test step runs. One was
      missing or too slow.
    causes:
      - The release stream has no accepted payload, the tag was pruned, or the build cluster is short of capacity.
    next: Rerun the job, and check the release's page.
    source: https://github.com/openshift/ci-tools/blob/main/pkg/steps/release/import_release.go
    samples:
      match:
        - 'could not run steps: step [release:latest] failed: unable to import latest release image: timed out waiting for the condition'
      ignore:
        - 'Importing release image latest.'

  - id: ci-operator-pod-pending
    role: cause
    tags: [announces-failure]
    title: A step's Pod did not start in time
    pattern: 'pod pending for more than'
    explanation: >-
      ci-operator runs each build and step as a Pod, and gives up on one that stays Pending. The lines
      that follow list its containers' states and its events.
    causes:
      - The build cluster had no room for the Pod.
      - An image could not be pulled, or a Secret or volume could not be mounted.
    next: Read the events and container states that follow this line.
    source: https://github.com/openshift/ci-tools/blob/main/pkg/util/pods.go
    samples:
      match:
        - 'step e2e-aws failed: pod pending for more than 1h0m0s: containers have not started in 1h0m0.1s: test'
      ignore:
        - 'Importing release image latest.'

  - id: package-install-failed
    role: symptom
    title: A package manager failed while installing
    pattern:
      - 'Sub-process /usr/bin/dpkg returned an error code|dpkg: error processing |npm (?:ERR!|error) code \w+|error: subprocess-exited-with-error'
    broad: true
    explanation: >-
      The package manager, or an installation script or build that it ran, failed. Its own error is next
      to this line.
    causes:
      - A service cannot start in this environment, or a dependency does not fit.
    next: Read the first error above.
    source: https://github.com/Debian/apt/blob/main/apt-pkg/deb/dpkgpm.cc
    samples:
      match:
        - 'E: Sub-process /usr/bin/dpkg returned an error code (1)'
      ignore:
        - 'Setting up curl (8.5.0)'

  - id: openshift-install-config-invalid
    role: cause
    title: The OpenShift installer rejects its configuration
    pattern:
      - 'invalid "?install-config\.yaml"? file|failed to create install config|failed to generate asset "Platform (?:Credentials|Permissions|Provisioning) Check'
    explanation: >-
      The installer validates the file, the credentials and the account's resources before it creates anything.
    causes:
      - A field is wrong for this platform or version, or a zone, domain or permission that it names is missing.
    next: Read the field and reason at the end of the line.
    source: https://github.com/openshift/installer/blob/main/pkg/asset/installconfig/installconfig.go
    samples:
      match:
        - 'level=fatal msg=failed to load asset "Install Config": invalid "install-config.yaml" file: platform: Invalid value'
      ignore:
        - 'Consuming Install Config from target directory'

  - id: boskos-janitor-failed
    role: cause
    title: 'The janitor could not clean {project}'
    pattern:
      - 'failed to clean up project (?<project>[\w-]+), error info'
    explanation: >-
      A project that cannot be emptied stays dirty and is not leased again. If the reason holds for all projects the
      pool drains, and unrelated jobs fail to acquire one.
    causes:
      - An API that the janitor lists is disabled in the project, or it lacks a permission.
      - A resource is still in use by another that the janitor does not know.
    next: >-
      Read the gcloud errors quoted after this.
    source: https://github.com/kubernetes-sigs/boskos/blob/master/cmd/janitor/janitor.go
    samples:
      match:
        - '{"error":"exit status 1","level":"info","msg":"failed to clean up project heron-050, error info: exit status 1"}'
      ignore:
        - '{"level":"info","msg":"successfully cleaned up resource heron-050"}'

  - id: script-wrong-shell
    role: cause
    tags: [test]
    title: 'A bash script is being run by a plainer shell'
    pattern:
      - 'set: Illegal option -o pipefail|: \d+: (?:Bad substitution|\[\[: not found|source: not found|Syntax error: "\(" unexpected)'
    explanation: >-
      On Debian and Ubuntu /bin/sh is dash, which lacks pipefail, arrays, [[ and source. The script works where sh is
      bash, so it often breaks only in CI.
    causes:
      - 'The script starts with #!/bin/sh, or make or a Dockerfile runs it with the default shell.'
    next: >-
      Name bash in the first line, or set SHELL in the Makefile.
    source: https://github.com/kubernetes/ingress-gce/pull/1915
    samples:
      match:
        - 'hack/verify-all.sh: 19: set: Illegal option -o pipefail'
      ignore:
        - '+ set -o pipefail'

  - id: cloud-build-images-missing
    role: cause
    title: 'Cloud Build did not find the images that it should push'
    pattern:
      - 'failed to find one or more images after execution of build steps'
    explanation: >-
      Every step succeeded, but the names under images in cloudbuild.yaml are not in the builder's Docker store
      afterwards.
    causes:
      - The steps tag the images differently, or buildx pushes them without loading them.
    next: >-
      Compare the listed names with the tags that the steps made.
    source: https://github.com/kubernetes/release/pull/2001
    samples:
      match:
        - 'ERROR: failed to find one or more images after execution of build steps: ["gcr.io/heron/web:v1"]'
      ignore:
        - 'Finished Step #1 - "test"'

  - id: ci-operator-step-pod-failed
    role: symptom
    tags: [announces-failure]
    title: 'The Pod of step {step} failed'
    pattern:
      - 'the pod \S+/(?<step>[\w-]+) failed after \S+ \(failed containers: '
    subject: step
    explanation: >-
      ci-operator runs each step as a Pod, and one of its containers exited with an error. The step's name tells
      installation, tests and gathering apart, and its own log holds the reason.
    causes:
      - A command in the step's script failed.
    next: >-
      Open the build log in that step's folder of the artifacts.
    look: ['**/build-log.txt']
    source: https://github.com/openshift/ci-tools/blob/main/pkg/util/pods.go
    samples:
      match:
        - '"e2e" pod "e2e-install" failed: the pod ci-op-fgk6f8g9/e2e-install failed after 6m29s (failed containers: test): ContainerFailed one or more containers exited'
      ignore:
        - 'Step e2e-install succeeded after 6m29s.'
