area: Tests and test frameworks
signatures:
  - id: gomega-timed-out
    role: symptom
    tags: [announces-failure]
    title: A wait in the test expired after {duration}
    pattern: 'Timed out after (?<duration>\d+\.\d{3}s)\.'
    broad: true
    explanation: >-
      An Eventually polled for {duration} and its condition did not hold in that time. The line is
      stamped when the wait ended, so whatever went wrong can be {duration} older, and is usually in
      another program's log.
    causes:
      - The object that the test waited for is stuck.
      - It was only slow, and became ready just after the deadline.
    next: >-
      Take the object's name from the lines below, then find its first False condition and compare
      that condition's lastTransitionTime with this deadline.
    look: ['**/Pod/*.yaml', '**/pod-describe.txt', '**/manager.log']
    source: https://github.com/onsi/gomega/blob/master/internal/async_assertion.go
    samples:
      match:
        - '  [FAILED] Timed out after 1200.001s.'
      ignore:
        - 'STEP: Checking that the request is timed out after 30s'

  - id: gomega-stopped-holding
    role: symptom
    tags: [announces-failure]
    title: Something that had to stay true changed after {duration}
    pattern: 'Failed after (?<duration>\d+\.\d{3}s)\.'
    broad: true
    explanation: >-
      A Consistently block watches for a state to remain unchanged, and it changed {duration} in. Unlike
      an expired wait, this line's time is within one poll of the change.
    causes:
      - A controller was still working when the test assumed that it had settled.
      - An API call inside the block failed once, which is enough to fail it.
    next: >-
      Read the value printed below, then see which controller wrote to that object in the same
      second.
    look: ['**/manager.log']
    source: https://github.com/onsi/gomega/blob/master/internal/async_assertion.go
    samples:
      match:
        - '  [FAILED] Failed after 12.408s.'
      ignore:
        - 'Job failed after 3 attempts'

  - id: gomega-unexpected-error
    role: symptom
    tags: [announces-failure]
    title: A call in the test returned an error
    pattern:
      - 'Unexpected error:\s*($|<)'
      - 'Expected success, but got an error:'
      - 'Expected error:\s*($|<)'
    broad: true
    explanation: >-
      The test made a call that it expected to succeed. Gomega prints the error's text in the next
      lines and then the same error again as a Go struct, which can be skipped.
    causes:
      - The last clause of the error below names what really failed.
    next: Read the first line of text after the error's type, from its end backwards.
    source: https://github.com/onsi/gomega/blob/master/matchers/have_occurred_matcher.go
    samples:
      match:
        - '  [FAILED] Unexpected error:'
        - '  Expected success, but got an error:'
        - '  Expected error:'
      ignore:
        - 'Unexpected error listing nodes, will retry'

  - id: ginkgo-spec-failed
    role: symptom
    tags: [announces-failure]
    title: A spec failed here
    pattern:
      - '\[FAILED\] [^\s\[]'
      - ':\d\d\.\d{3}: FAIL: \S'
      - 'Failure (?:in Spec (?:Setup|Teardown) \(\w+\) )?\[\d+\.\d+ seconds\]'
      - '^\[Fail\] .{1,300}\[(?:It|BeforeEach|AfterEach)\] '
    unless: '\[FAILED\] (in \[|Failed to (start|mount|listen on) )'
    broad: true
    explanation: >-
      This begins Ginkgo's account of the first assertion that failed in the spec. It tells what the
      test saw, which is seldom what broke. Later failures of the same spec, in clean-up for
      instance, are left out.
    causes:
      - The cluster did not do what the spec expected.
      - The spec assumes an order or a timing that is not guaranteed.
    next: >-
      Note the last STEP above, the namespace and the time of the failure, then read the cluster's
      logs up to that time.
    look: ['**/junit*.xml']
    source: https://github.com/onsi/ginkgo/blob/master/reporters/default_reporter.go
    samples:
      match:
        - '  [FAILED] create snapshot failed'
        - 'Mar  4 09:15:02.000: FAIL: Failed to observe pod deletion'
        - '• Failure [300.120 seconds]'
        - '[Fail] [sig-cli] Kubectl client Kubectl logs [It] should be able to retrieve and filter logs'
      ignore:
        - '• [FAILED] [29.050 seconds]'
        - '  [FAILED] in [It] - /src/test/e2e/scale.go:88 @ 03/04/25 09:15:02.5'
        - '[FAILED] Failed to start Execute cloud user/final scripts.'

  - id: ginkgo-node-timeout
    role: symptom
    tags: [announces-failure]
    title: Ginkgo stopped a spec at its {scope} timeout
    pattern: 'A (?<scope>spec|node) timeout occurred'
    subject: scope
    explanation: >-
      The spec was given a time limit of its own and was still running when that passed. No
      assertion need have failed: it was blocked in a call or a wait.
    causes:
      - A wait inside the spec is longer than the spec's limit.
      - A call to the cluster hung.
    next: >-
      In the progress report below, the "Spec Goroutine" stack shows the line on which it was
      blocked.
    source: https://github.com/onsi/ginkgo/blob/master/internal/suite.go
    samples:
      match:
        - '  [TIMEDOUT] A spec timeout occurred'
      ignore:
        - '  This is the Progress Report generated when the node timeout occurred:'

  - id: ginkgo-suite-timeout
    role: cause
    title: The whole suite ran out of time
    pattern:
      - 'A suite timeout occurred'
      - 'Suite Timeout Elapsed'
      - 'Suite did not run because the timeout elapsed'
      - 'Interrupted by Timeout'
    explanation: >-
      Ginkgo's --timeout, one hour unless set, covers all specs together. The spec that is blamed
      only happened to be running at that moment, and may be healthy.
    causes:
      - Earlier specs were slow, or sat out long waits before failing.
      - The suite has outgrown its limit, or lost its parallelism.
    next: Compare the specs' durations with those of a passing run before raising --timeout.
    look: ['**/junit*.xml']
    source: https://github.com/onsi/ginkgo/blob/master/internal/suite.go
    samples:
      match:
        - '  [TIMEDOUT] A suite timeout occurred'
        - 'FAIL! - Suite Timeout Elapsed -- 41 Passed | 1 Failed | 0 Pending | 12 Skipped'
        - '  e2e ./test/e2e [Suite did not run because the timeout elapsed]'
        - 'Interrupted by Timeout'
      ignore:
        - '+ ginkgo --timeout=4h --nodes=3 ./test/e2e'

  - id: ginkgo-interrupted
    role: symptom
    tags: [announces-failure]
    title: The suite was interrupted from outside
    pattern:
      - 'Interrupted by User'
      - '\[INTERRUPTED\] Interrupted by Other Ginkgo Process'
    explanation: >-
      The spec did not fail by itself. "By User" means that Ginkgo received a signal, which in CI is
      the job being stopped. "By Other Ginkgo Process" means that a parallel spec failed under
      --fail-fast.
    causes:
      - The job reached its time limit, or a new push aborted it.
      - Another spec failed first.
    next: Look for a spec marked FAILED, or for Prow's own timeout message at about the same time.
    look: ['**/build-log.txt']
    source: https://github.com/onsi/ginkgo/blob/master/internal/interrupt_handler/interrupt_handler.go
    samples:
      match:
        - '  [INTERRUPTED] Interrupted by User'
        - '  [INTERRUPTED] Interrupted by Other Ginkgo Process'
      ignore:
        - 'STEP: Checking that the watch is not interrupted by a restart'

  - id: ginkgo-spec-panicked
    role: symptom
    title: A spec panicked
    pattern: 'Test Panicked'
    broad: true
    explanation: >-
      The test's own process panicked, and Ginkgo caught it. The panic's value is printed a few
      lines down.
    causes:
      - Clean-up used a variable that a failed set-up never filled in.
      - An assertion failed in a goroutine that lacks `defer GinkgoRecover()`.
    next: >-
      Check for an earlier failure in the same spec, then read the first frame of the stack that is
      in the test's code.
    source: https://github.com/onsi/ginkgo/blob/master/internal/failer.go
    samples:
      match:
        - '  [PANICKED] Test Panicked'
        - 'Your Test Panicked'
      ignore:
        - 'Ran 12 of 12 Specs in 3.2 seconds'

  - id: ginkgo-process-lost
    role: symptom
    tags: [announces-failure]
    title: A parallel Ginkgo process did not report, or its shared set-up failed
    pattern:
      - 'Ginkgo timed out waiting for all parallel (procs|nodes) to report'
      - '(Process|Node) #?1 disappeared before'
      - 'SynchronizedBeforeSuite failed on Ginkgo parallel process #1'
      - 'BeforeSuite on Node 1 failed'
    explanation: >-
      Parallel workers report to one coordinator, and all depend on the set-up that the first of them
      runs. One of them exited or failed that set-up, so several such failures can be copies of one.
    causes:
      - The shared set-up failed, for example while creating the cluster.
      - A worker was killed for memory, or called os.Exit or log.Fatal.
    next: Find the output of process 1, or the "Output from proc" sections, and read its last lines.
    look: ['**/build-log.txt']
    source: https://github.com/onsi/ginkgo/blob/master/ginkgo/internal/run.go
    samples:
      match:
        - 'Ginkgo timed out waiting for all parallel procs to report back'
        - '  Process #1 disappeared before SynchronizedBeforeSuite could report back'
        - '  SynchronizedBeforeSuite failed on Ginkgo parallel process #1'
        - '  BeforeSuite on Node 1 failed'
      ignore:
        - 'Running in parallel across 5 processes'

  - id: ginkgo-focus-or-pending
    role: cause
    tags: [test]
    title: Focused or pending specs fail the suite
    pattern:
      - 'Detected Programmatic Focus - setting exit status'
      - 'Detected pending specs and --fail-on-pending is set'
      - 'Detected no specs ran and --fail-on-empty is set'
    explanation: >-
      No assertion failed. Ginkgo fails the run on purpose when specs were left out, so that a
      partial run cannot pass for a full one.
    causes:
      - An FIt, FDescribe or PIt was committed.
      - The focus or label filter selects nothing.
    next: Run `ginkgo unfocus`, and check the "Will run N of M specs" line against what you expect.
    source: https://github.com/onsi/ginkgo/blob/master/ginkgo/run/run_command.go
    samples:
      match:
        - 'Detected Programmatic Focus - setting exit status to 197'
        - 'FAIL! - Detected pending specs and --fail-on-pending is set -- 3 Passed | 0 Failed | 1 Pending | 0 Skipped'
        - 'FAIL! - Detected no specs ran and --fail-on-empty is set -- 0 Passed | 0 Failed | 0 Pending | 9 Skipped'
      ignore:
        - '+ ginkgo --fail-on-pending ./...'

  - id: ginkgo-progress-report
    role: noise
    title: A progress report from a slow spec
    pattern:
      - 'Automatically polling progress:'
      - 'Progress Report for Ginkgo Process #\d+'
      - '\[SLOW TEST:[\d.]+ seconds\]'
    unless: '\[(FAILED|TIMEDOUT|PANICKED|INTERRUPTED)\]'
    explanation: >-
      Ginkgo reports on a spec that runs for longer than a threshold. The stacks and repeated log lines
      in such a report look like a crash, but a report is no failure.
    source: https://github.com/onsi/ginkgo/blob/master/internal/suite.go
    samples:
      match:
        - '  Automatically polling progress:'
        - 'Progress Report for Ginkgo Process #3'
        - '• [SLOW TEST:64.210 seconds]'
      ignore:
        - '• Failure [64.210 seconds]'
        - 'Automatically polling progress:&#xA;  Cluster creation (Spec Runtime: 10m0.1s)&#xA;[FAILED] Timed out after 900.001s.'

  - id: ginkgo-advice
    role: noise
    title: Ginkgo gives advice on its own version or API
    pattern:
      - 'Ginkgo detected a version mismatch between the Ginkgo CLI'
      - 'You''re using deprecated Ginkgo functionality'
      - 'Ginkgo 2\.0 is (coming soon|under active development)'
    explanation: >-
      This does not stop Ginkgo. A different CLI version matters only if an unknown flag is reported
      next.
    source: https://github.com/onsi/ginkgo/blob/master/ginkgo/internal/verify_version.go
    samples:
      match:
        - 'Ginkgo detected a version mismatch between the Ginkgo CLI and the version of Ginkgo imported by your packages:'
        - 'You''re using deprecated Ginkgo functionality:'
        - 'Ginkgo 2.0 is coming soon!'
      ignore:
        - 'Ginkgo detected configuration issues:'

  - id: test-skipped
    role: noise
    title: A test skipped itself
    pattern:
      - 'Only supported for (providers|node OS distro|master OS distro|node OS arch) \['
      - 'Driver \S+ doesn''t support .{1,80} -- skipping'
      - '(===|---) SKIP: \S'
    explanation: >-
      The test does not apply to this provider, driver or environment. A skip counts as neither a
      pass nor a failure.
    source: https://github.com/kubernetes/kubernetes/blob/master/test/e2e/framework/skipper/skipper.go
    samples:
      match:
        - '  Mar  4 09:15:02.000: INFO: Only supported for providers [gce gke] (not skeleton)'
        - '  Mar  4 09:15:02.000: INFO: Driver local doesn''t support DynamicPV -- skipping'
        - '--- SKIP: TestVolumes (0.00s)'
      ignore:
        - 'Only supported for providers that implement the interface'

  - id: e2e-polling
    role: noise
    title: The test is polling
    pattern:
      - 'Waiting up to \d\S* for (all \(but \d+\) nodes to be ready|pod "?[\w.-]+"? (in namespace \S+ )?to be)'
      - 'Pod "?[\w.-]+"?: Phase="?\w+"?, Reason="", readiness=(true|false)\. Elapsed'
      - 'The status of Pod \S+ is \w+.{0,20}, waiting for it to be Running'
      - 'found but phase is \w+ instead of \w+'
      - 'Node \S+ is running (0 daemon pod, expected 1|more than one daemon pod)'
      - 'DaemonSet pods can''t tolerate node \S+ with taints'
      - 'Failed to post progress update to http'
    unless: '\[FAILED\]|FAIL: |[Ee]rror'
    explanation: >-
      The framework logs every round of a wait, also in tests that pass. If the wait expires, a
      separate failure says so.
    source: https://github.com/kubernetes/kubernetes/blob/master/test/e2e/framework/pv/pv.go
    samples:
      match:
        - 'Mar  4 09:15:02.000: INFO: Waiting up to 5m0s for pod "pod-7f3a" in namespace "emptydir-4127" to be "Succeeded or Failed"'
        - 'Mar  4 09:15:02.000: INFO: Pod "pod-7f3a": Phase="Pending", Reason="", readiness=false. Elapsed: 2.01s'
        - 'Mar  4 09:15:02.000: INFO: The status of Pod web-0 is Pending, waiting for it to be Running (with Ready = true)'
        - 'Mar  4 09:15:02.000: INFO: PersistentVolumeClaim pvc-x2k9d found but phase is Pending instead of Bound.'
        - 'Mar  4 09:15:02.000: INFO: Node wren-1 is running 0 daemon pod, expected 1'
        - 'Mar  4 09:15:02.000: INFO: DaemonSet pods can''t tolerate node wren-cp with taints [{Key:node-role.kubernetes.io/control-plane Value: Effect:NoSchedule}], skip checking this node'
        - 'Failed to post progress update to http://localhost:8099/progress: Post "http://localhost:8099/progress": dial tcp [::1]:8099: connect: connection refused'
      ignore:
        - 'Mar  4 09:15:02.000: INFO: Pod "pod-7f3a": Phase="Failed", Reason="Evicted", readiness=false. Elapsed: 2.01s'
        - 'Waiting up to 5m0s for pod "web" in namespace "heron" to be "running"&#xA;[FAILED] Timed out after 300.001s.'
        - 'Waiting up to 5m0s for pod "web" in namespace "heron" to be "running"&#xA;Mar  4 09:20:02.417: FAIL: the Pod did not start'
        - 'Mar  4 09:15:02.417: INFO: The status of Pod web is Pending, waiting for it to be Running (with Ready = true), last error: ImagePullBackOff'

  - id: e2e-dns-probe-pending
    role: symptom
    tags: [announces-failure]
    title: A DNS test has no answer yet for some names
    pattern:
      - 'Unable to read (wheezy|jessie|agnhost|glibc|musl)_\S+ from pod'
      - 'Lookups using \S+ failed for: \['
    transient: true
    explanation: >-
      The probe Pod writes a file for each name that resolves, and the test polls for those files. A
      few rounds of this are normal; it is a fault only if "DNS probes … succeeded" never follows.
    causes:
      - CoreDNS cannot be reached from the probe's node.
      - The API server cannot proxy to the Pod, in which case every name is missing.
    next: See whether all names fail or only some, then read CoreDNS's log.
    look: ['**/coredns*/**/*.log', '**/kube-proxy*.log', '**/kube-proxy*/**/*.log']
    source: https://github.com/kubernetes/kubernetes/blob/master/test/e2e/network/dns_common.go
    samples:
      match:
        - 'Mar  4 09:15:02.000: INFO: Unable to read jessie_udp@dns-test-service from pod dns-8213/dns-test-5c1e: the server could not find the requested resource (get pods dns-test-5c1e)'
        - 'Mar  4 09:15:02.000: INFO: Lookups using dns-8213/dns-test-5c1e failed for: [wheezy_udp@dns-test-service jessie_tcp@dns-test-service]'
      ignore:
        - 'Mar  4 09:15:02.000: INFO: DNS probes using dns-8213/dns-test-5c1e succeeded'

  - id: e2e-system-pods-not-ready
    role: symptom
    tags: [announces-failure]
    title: The cluster's Pods were not all ready in time
    pattern:
      - 'Error waiting for all pods to be running and ready'
      - 'pods in namespace "?[\w-]+"? are NOT in RUNNING and READY state'
      - 'Not all pods in namespace ''[\w-]+'' running and ready'
      - 'Timed out after \S+ waiting for stable cluster'
    explanation: >-
      Before the suite starts, and before some tests, the framework waits for the cluster's own Pods to
      be scheduled and ready. Some were not, so look at those Pods and not at the test.
    causes:
      - Nodes are NotReady, often for lack of a network plugin.
      - An add-on cannot be scheduled, cannot pull its image or keeps crashing.
    next: >-
      Read the table of Pods that follows. Pods with no node point at scheduling; otherwise open the
      kubelet log of their node.
    look: ['**/Pod/*.yaml', '**/pod-describe.txt', '**/kubelet.log']
    source: https://github.com/kubernetes/kubernetes/blob/master/test/e2e/e2e.go
    samples:
      match:
        - 'Mar  4 09:15:02.000: Error waiting for all pods to be running and ready: 1 / 22 pods in namespace kube-system are NOT in RUNNING and READY state in 10m0s'
        - '    3 / 28 pods in namespace "kube-system" are NOT in RUNNING and READY state in 10m0s'
        - '    Not all pods in namespace ''kube-system'' running and ready within 10m0s'
        - '  Mar  4 09:15:02.000: Timed out after 10m0s waiting for stable cluster.'
      ignore:
        - 'Mar  4 09:15:02.000: INFO: 28 / 28 pods in namespace ''kube-system'' are running and ready (0 seconds elapsed)'

  - id: e2e-nodes-not-ready
    role: symptom
    tags: [announces-failure]
    title: The test found nodes that are not ready
    pattern:
      - 'All nodes should be ready after test'
      - 'Not ready nodes: \S'
      - 'there are currently no ready, schedulable nodes in the cluster'
      - 'timeout waiting \S+ for (?:number of ready nodes|node instance group size) to be|Error waiting for all nodes to be schedulable|Node \S+ didn''t reach desired Ready condition status|[Nn]odes? (?:\S+ )?(?:did not become|failed to become) ready'
      - 'at least one node failed to reboot in the time given'
    explanation: >-
      The framework checks nodes around each test. Once a node is down, every test that ends afterwards
      fails this check, so start with the first of them.
    causes:
      - A kubelet or container runtime stopped, or the machine rebooted.
      - Every node has a taint that the suite was not told to accept.
    next: >-
      Take the time of the first such failure and read that node's kubelet and kernel logs just
      before it.
    look: ['**/kubelet.log', '**/kern.log', '**/journal.log', '**/Node/*.yaml', '**/node-describe.txt']
    source: https://github.com/kubernetes/kubernetes/blob/master/test/e2e/framework/node/helper.go
    samples:
      match:
        - 'Mar  4 09:15:02.000: All nodes should be ready after test, Not ready nodes: ", wren-2"'
        - '    Not ready nodes: ", wren-2"'
        - '    there are currently no ready, schedulable nodes in the cluster'
        - 'timeout waiting 20m0s for number of ready nodes to be 4'
        - 'FAIL: Test failed; at least one node failed to reboot in the time given.'
      ignore:
        - 'Mar  4 09:15:02.000: INFO: Waiting up to 30m0s for all (but 0) nodes to be schedulable'

  - id: e2e-cluster-too-small
    role: cause
    title: The cluster is too small for this test
    pattern:
      - 'Conformance requires at least two nodes'
      - 'needs a cluster with at least \d+ nodes'
      - 'We need at least two pods to be created but'
    explanation: >-
      The test spreads Pods over two or more schedulable nodes with room to spare, and fails instead
      of skipping when it cannot. Tainted control plane nodes do not count.
    causes:
      - The cluster has a single worker.
      - Other workers never joined, are cordoned or are already full.
    next: Count the Ready, untainted nodes, and add a worker if there are fewer than two.
    look: ['**/Node/*.yaml', '**/node-describe.txt']
    source: https://github.com/kubernetes/kubernetes/blob/master/test/e2e/architecture/conformance.go
    samples:
      match:
        - '  [FAILED] Conformance requires at least two nodes'
        - '  [FAILED] Conformance test suite needs a cluster with at least 2 nodes.'
        - '  Mar  4 09:15:02.000: We need at least two pods to be created but all nodes are already heavily utilized, so preemption tests cannot be run'
      ignore:
        - '  [SKIPPED] Requires at least 2 nodes (not 1)'

  - id: e2e-pod-wait-expired
    role: symptom
    tags: [announces-failure]
    title: A test's Pods did not reach the expected state
    pattern:
      - 'Gave up after waiting \S+ for pod'
      - 'expected pod "?[\w.-]+"? success: '
      - '[Ee]xpected [Pp]od to be (in <v1\.PodPhase>|[^,]{1,60}, got instead)'
      - '[Oo]nly \d+ pods started out of \d+'
      - 'error waiting for deployment "?[\w.-]+"? status to match expectation'
      - '[Ff]ailed waiting for pods to (enter|be) running'
      - 'pod "?[\w.-]+"? failed with status: '
      - 'pod ran to completion'
      - '[Tt]imed out while waiting for pod'
      - 'Timed out after \d+ seconds waiting for \S+ pods to reach valid state'
      - 'gave up waiting for pod ''[\w.-]+'' to be'
    explanation: >-
      The test created Pods and waited, usually five minutes, for them to run or finish. The
      framework knows only their last status; the reason is in their events.
    causes:
      - They were never scheduled, or a sandbox, volume or image was not ready.
      - A container ran and exited with an error.
    next: >-
      Read the events that the framework dumps for the namespace, then the kubelet log of the Pod's
      node.
    look: ['**/kubelet.log', '**/Pod/*.yaml', '**/pod-describe.txt']
    source: https://github.com/kubernetes/kubernetes/blob/master/test/e2e/framework/pod/wait.go
    samples:
      match:
        - '    Gave up after waiting 5m0s for pod "pod-7f3a" to be "success or failure"'
        - '    expected pod "pod-7f3a" success: pod "pod-7f3a" failed with status: {Phase:Failed}'
        - '  expected pod to be running and ready, got instead:'
        - '    Only 257 pods started out of 300'
        - '    error waiting for deployment "web" status to match expectation: deployment status: v1.DeploymentStatus{Replicas:1, ReadyReplicas:0}'
        - '  Mar  4 09:15:02.000: Failed waiting for pods to enter running: timed out waiting for the condition'
        - '    pod "pod-7f3a" failed with status: {Phase:Failed Reason: Message:}'
        - '    pod ran to completion'
        - '    timed out while waiting for pod pods-4127/web-0 to be running'
        - 'FAIL: Timed out after 300 seconds waiting for name=update-demo pods to reach valid state'
        - 'gave up waiting for pod ''web-1'' to be ''success or failure'' after 5m0s'
      ignore:
        - 'STEP: Waiting for the pod to be running and ready'

  - id: e2e-service-unreachable
    role: symptom
    tags: [call-failed, announces-failure]
    title: Traffic to {endpoint|a Service or Pod} did not arrive as the test expected
    pattern:
      - 'did not find expected responses\.\.\.'
      - 'Failed to find expected endpoints'
      - '\d+ out of \d+ connections failed'
      - 'Could not reach (HTTP|UDP) service through (?<endpoint>\S+)'
      - 'Affinity (should hold but didn''t|shouldn''t hold but did)'
      - 'Frontend service did not start serving content|Cannot added new entry in \d+ seconds|Entry to guestbook wasn''t correctly added|Failed to connect to backend \d'
      - 'Did not get expected responses within the timeout period|received unexpected responses\.\.\.'
    subject: endpoint
    explanation: >-
      Requests to the test's servers got no reply, or not from the expected backends. If the servers
      were running, the fault is in the data path between client and server.
    causes:
      - kube-proxy had not programmed the Service on the client's node.
      - Traffic between nodes is dropped by the network plugin or a firewall.
      - The Service's name did not resolve.
      - A server Pod was not ready, or restarted.
    next: >-
      See in the attempts above whether lookups failed, or connections were refused or timed out,
      then read kube-proxy's log on the client's node.
    look: ['**/kube-proxy*.log', '**/kube-proxy*/**/*.log']
    source: https://github.com/kubernetes/kubernetes/blob/master/test/e2e/framework/service/jig.go
    samples:
      match:
        - '  Mar  4 09:15:02.000: FAIL: failed dialing endpoint, did not find expected responses... '
        - '  Mar  4 09:15:02.000: Failed to find expected endpoints:'
        - '  [FAILED] failed, 1 out of 2 connections failed'
        - '  Mar  4 09:15:02.000: Could not reach HTTP service through 203.0.113.7:80 after 2m0s: timed out waiting for the condition'
        - '  [FAILED] Affinity should hold but didn''t.'
        - 'FAIL: Frontend service did not start serving content in 600 seconds.'
        - 'Apr  3 09:25:09.001: Did not get expected responses within the timeout period of 120.00 seconds.'
      ignore:
        - 'INFO: Found all 1 expected endpoints: [netserver-0]'

  - id: e2e-namespace-not-deleted
    role: symptom
    tags: [announces-failure]
    title: A test's namespace could not be deleted
    pattern:
      - 'Couldn''t delete ns: "?[\w-]+'
      - 'namespace \S+ was not deleted with limit'
    explanation: >-
      This is the test's clean-up, which can fail though the test passed. A namespace goes only when
      everything in it has gone and every API group can be listed.
    causes:
      - A Pod or volume in it is stuck terminating.
      - An aggregated API, such as metrics, is unavailable.
    next: Search the controller manager's log for the namespace to see what remained.
    look: ['**/kube-controller-manager*.log', '**/kube-controller-manager*/**/*.log']
    source: https://github.com/kubernetes/kubernetes/blob/master/test/e2e/framework/framework.go
    samples:
      match:
        - 'Mar  4 09:15:02.000: Couldn''t delete ns: "pods-4127": timed out waiting for the condition'
        - '    namespace pods-4127 was not deleted with limit: timed out waiting for the condition, pods remaining: 1'
      ignore:
        - 'STEP: Destroying namespace "pods-4127" for this suite.'

  - id: e2e-claim-not-bound
    role: symptom
    tags: [announces-failure]
    title: A test's volume did not reach phase {phase}
    pattern:
      - 'PersistentVolumeClaims? \S+ not (all )?in phase (?<phase>\w+) within'
      - 'PersistentVolume \S+ not in phase (?<phase>\w+) within'
      - 'PVC? "[^"]+" did not become (?<phase>Bound)'
    explanation: >-
      The test waited for storage to be provisioned, bound or released, and it was not. The test
      sees only the phase; the provisioner knows why.
    causes:
      - The CSI driver is not running, or its backend refused the request.
      - There is no default StorageClass.
    next: Read the claim's events, then the log of the csi-provisioner container.
    look: ['**/*csi-provisioner*.log', '**/kube-controller-manager*.log', '**/kube-controller-manager*/**/*.log']
    source: https://github.com/kubernetes/kubernetes/blob/master/test/e2e/framework/pv/pv.go
    samples:
      match:
        - '    PersistentVolumeClaims [pvc-x2k9d] not all in phase Bound within 5m0s'
        - '    PersistentVolume local-7hd2k not in phase Available within 3m0s'
        - 'PVC "data-x7k2p" did not become Bound: context deadline exceeded'
      ignore:
        - 'INFO: PersistentVolumeClaim pvc-x2k9d found and phase=Bound (2.1s)'

  - id: e2e-resource-usage
    role: symptom
    title: A system daemon used more {resource} than the test allows
    pattern: '(?<resource>Memory|CPU) usage exceeding limits'
    subject: resource
    explanation: >-
      The test samples the kubelet and the runtime under a fixed load and compares them with limits
      written in the test.
    causes:
      - A change made the daemon more expensive, or it leaks.
      - The limits were set for another image or machine type.
    next: >-
      Compare the figures below with those of the last passing runs, to tell a step from a drift.
    source: https://github.com/kubernetes/kubernetes/blob/master/test/e2e/node/kubelet_perf.go
    samples:
      match:
        - 'Mar  4 09:15:02.000: Memory usage exceeding limits:'
      ignore:
        - 'STEP: Start monitoring resource usage'

  - id: e2e-ssh-unavailable
    role: cause
    title: The test cannot open SSH to a node
    pattern:
      - 'error getting SSH client to \S+'
      - 'error getting signer for provider'
    over: [ssh-connection-failed]
    explanation: >-
      Some tests run commands on nodes over SSH, with a key and user taken from KUBE_SSH_KEY_PATH and
      KUBE_SSH_USER. This connection could not be made.
    causes:
      - The key is missing from the job, or the node does not accept it.
      - The node is down, or port 22 is closed to the job.
    next: >-
      If other nodes answer, read this node's serial log; otherwise check the job's SSH settings.
    look: ['**/cloud-init-output.log', '**/cloud-final.log', '**/boot.log', '**/serial*.log']
    source: https://github.com/kubernetes/kubernetes/blob/master/test/e2e/framework/ssh/ssh.go
    samples:
      match:
        - '    error getting SSH client to prow@203.0.113.7:22: ssh: handshake failed: EOF'
        - '    error getting signer for provider skeleton: ''error reading SSH key /root/.ssh/id_rsa'''
      ignore:
        - 'INFO: Getting external IP address for wren-1'

  - id: e2e-kubectl-failed
    role: symptom
    tags: [announces-failure]
    title: A kubectl command in the test failed
    pattern:
      - '[Ee]rror running (&\{)?\S*/kubectl'
      - 'timed out waiting for command (&\{)?\S*/kubectl'
    unless: 'Service reachability failing'
    broad: true
    explanation: >-
      The test shelled out to kubectl, which exited non-zero or hung. For `kubectl exec` the exit
      code is that of the command in the Pod. Tests that probe in a loop log this for each attempt.
    causes:
      - The stderr printed below gives the reason.
    next: Read the lines after "stderr:".
    source: https://github.com/kubernetes/kubernetes/blob/master/test/e2e/framework/kubectl/builder.go
    samples:
      match:
        - '    error running /usr/local/bin/kubectl --kubeconfig=/tmp/config --namespace=kubectl-4127 create -f -:'
        - '    timed out waiting for command /usr/local/bin/kubectl --namespace=kubectl-4127 attach web-0:'
      ignore:
        - 'INFO: Running ''/usr/local/bin/kubectl --namespace=kubectl-4127 create -f -'''
        - 'I0304 09:15:02.000417 24 util.go:592] Service reachability failing with error: error running /usr/local/bin/kubectl --namespace=services-4121 exec execpod -- /bin/sh -x -c nc -v -t -w 2 web 80:'

  - id: capi-e2e-no-control-plane
    role: symptom
    tags: [announces-failure]
    title: The first control plane machine did not come up in time
    pattern:
      - 'No Control Plane machines came into existence'
      - 'KubeadmControlPlane object \S+ was not initialized in time'
      - 'KubeadmControlPlane is not yet initialized'
      - 'cluster control plane is still being initialized|timed out waiting for cluster creation to complete'
      - 'test/framework\.(?:WaitForOneKubeadmControlPlaneMachineToExist|DiscoveryAndWaitForControlPlaneInitialized)\(0x'
    explanation: >-
      The test waits for one control plane Machine to have a Node. Despite the wording a Machine may
      exist: anything from the cluster's network to `kubeadm init` can have stopped it.
    causes:
      - The infrastructure cluster or the first VM could not be created.
      - The VM booted but `kubeadm init` failed.
      - The API server cannot be reached through its load balancer.
    next: >-
      If no Machine was dumped, read the infrastructure cluster's conditions. If it has a provider
      ID, read its cloud-init output.
    look: ['**/resources/**/?*Cluster/*.yaml', '**/Machine/*.yaml', '**/cloud-init-output.log', '**/cloud-final.log', '**/boot.log', '**/serial*.log']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/test/framework/controlplane_helpers.go
    samples:
      match:
        - '  No Control Plane machines came into existence. '
        - '  KubeadmControlPlane object heron-x1/heron-control-plane was not initialized in time'
        - '  KubeadmControlPlane is not yet initialized'
        - 'error waiting for cluster to be provisioned: timed out waiting for cluster creation to complete: cluster control plane is still being initialized: ScalingUp'
        - 'sigs.k8s.io/cluster-api/test/framework.WaitForOneKubeadmControlPlaneMachineToExist(0x2dc5c80, 0xc000052148)'
      ignore:
        - 'INFO: Waiting for the first control plane machine managed by heron-x1/heron-control-plane to be provisioned'

  - id: capi-e2e-control-plane-incomplete
    role: symptom
    tags: [announces-failure]
    title: The control plane did not reach its full, ready size
    pattern:
      - 'Timed out waiting for \d+ control plane machines to exist'
      - 'Timed out waiting for \d+ replicas to exist for control-plane'
      - 'test/framework\.(?:WaitForKubeadmControlPlaneMachinesToExist|WaitForControlPlaneToBeReady)\(0x'
    explanation: >-
      Control plane machines join one at a time, each only when all before it are healthy. So one
      bad machine holds back the rest; the number printed below is how many made it.
    causes:
      - '`kubeadm join` failed on the newest machine, often at the etcd step.'
      - A health check on an earlier machine blocks scaling.
    next: >-
      Read the KubeadmControlPlane's conditions, then the cloud-init output of the newest control
      plane machine.
    look: ['**/KubeadmControlPlane/*.yaml', '**/cloud-init-output.log', '**/cloud-final.log', '**/boot.log', '**/serial*.log', '**/capi-kubeadm-control-plane-controller-manager*/**/manager.log']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/test/framework/controlplane_helpers.go
    samples:
      match:
        - '  Timed out waiting for 3 control plane machines to exist'
        - '  Timed out waiting for 3 replicas to exist for control-plane heron-x1/heron-control-plane'
        - 'sigs.k8s.io/cluster-api/test/framework.WaitForControlPlaneToBeReady(0x2dc5c80, 0xc000052148)'
      ignore:
        - 'STEP: Waiting for all control plane nodes to exist'

  - id: capi-e2e-cluster-not-provisioned
    role: symptom
    tags: [announces-failure]
    title: Cluster {cluster|under test} was not provisioned in time
    pattern:
      - 'Timed out waiting for Cluster (?<cluster>\S+) to provision'
      - 'test/framework\.WaitForClusterToProvision\(0x'
    subject: cluster
    explanation: >-
      The Cluster did not reach the Provisioned phase, which needs its network, load balancer and
      endpoint. With most providers that comes before any machine.
    causes:
      - 'The cloud refused a request: quota, credentials or permissions.'
      - The infrastructure provider is not running, or the ClusterClass could not be applied.
    next: >-
      Find the first False condition of the infrastructure cluster, then search that provider's log
      for the cluster's name.
    look: ['**/resources/**/?*Cluster/*.yaml', '**/manager.log']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/test/framework/cluster_helpers.go
    samples:
      match:
        - '  Timed out waiting for Cluster heron-x1/heron to provision'
        - 'sigs.k8s.io/cluster-api/test/framework.WaitForClusterToProvision(0x2dc5c80, 0xc000052148)'
      ignore:
        - 'INFO: Waiting for the cluster infrastructure to be provisioned'

  - id: capi-e2e-machines-missing
    role: symptom
    tags: [announces-failure]
    title: Not all of the cluster's machines became nodes in time
    pattern:
      - 'Timed out waiting for all Machines to exist'
      - 'Timed out waiting for \d+ nodes to (be created for MachineDeployment|exist|be ready)'
      - 'Timed out waiting for \d+ ready replicas for MachinePool'
      - 'Timed out waiting for all MachinePool replicas to be ready'
      - 'Timed out waiting for Machine Deployment \S+ to have \d+ replicas'
      - 'Timed out waiting for all machines to be exist|Failed to wait for workers to reach version'
      - 'test/framework\.WaitFor(?:MachineDeploymentNodesToExist|MachinePoolNodesToExist)\(0x'
    explanation: >-
      The test counts Machines that have a Node, and the count stayed short. Workers wait for the
      control plane, so a slow control plane can use up their time too.
    causes:
      - A VM or container could not be created.
      - '`kubeadm join` failed on it.'
      - The Node joined but has no provider ID, because the cloud controller manager is not running.
    next: >-
      Find the Machine with no nodeRef. Without a provider ID, read the infrastructure provider's
      log; with one, the machine's cloud-init output.
    look: ['**/Machine/*.yaml', '**/resources/**/?*Machine/*.yaml', '**/cloud-init-output.log', '**/cloud-final.log', '**/boot.log', '**/serial*.log']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/test/framework/machinedeployment_helpers.go
    samples:
      match:
        - '  Timed out waiting for all Machines to exist'
        - '  Timed out waiting for 2 nodes to be created for MachineDeployment heron-x1/heron-md-0'
        - '  Timed out waiting for 2 ready replicas for MachinePool heron-x1/heron-mp-0'
        - '  Timed out waiting for all MachinePool replicas to be ready'
        - '  Timed out waiting for Machine Deployment heron-x1/heron-md-0 to have 3 replicas'
        - 'Timed out waiting for all machines to be exist'
        - 'sigs.k8s.io/cluster-api/test/framework.WaitForMachineDeploymentNodesToExist(0x211d800, 0xc0000440d8)'
      ignore:
        - 'STEP: Waiting for the workload nodes to exist'

  - id: capi-e2e-rollout-incomplete
    role: symptom
    tags: [announces-failure]
    title: An upgrade did not replace all machines in time
    pattern:
      - 'Timed out waiting for all (MachineDeployment \S+ Machines|MachinePool \S+ instances|control-plane machines in Cluster \S+) to be upgraded'
      - 'Timed (out )?waiting for all control plane replicas to be updated'
      - 'old (Machines|nodes|version instances) remain'
      - 'etcdImageTagCondition: expected \d+ pods'
      - 'Failed to wait for ControlPlane to reach version'
      - 'test/framework\.WaitFor(?:DNSUpgrade|KubeProxyUpgrade|ControlPlaneMachinesToBeUpgraded|MachineDeploymentMachinesToBeUpgraded)\(0x'
    explanation: >-
      A rollout adds a new machine, waits for it to be healthy, then drains and deletes an old one. When
      the wait ended, old Machines, Nodes or their Pods were still there, or new ones were missing.
    causes:
      - The new machine never became a ready Node.
      - The old one is stuck draining, or its Node was not deleted.
      - In a self-hosted cluster, the rollout moved the controllers to a node where they cannot start.
    next: >-
      List the Machines by version and phase: a new one in Provisioning, or an old one in Deleting,
      is the blocker. If neither exists, check the controllers' own Pods.
    look: ['**/Machine/*.yaml', '**/KubeadmControlPlane/*.yaml', '**/Pod/*controller-manager*.yaml']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/test/framework/machine_helpers.go
    samples:
      match:
        - '  Timed out waiting for all MachineDeployment heron-x1/heron-md-0 Machines to be upgraded to kubernetes version v1.30.2'
        - '  Timed waiting for all control plane replicas to be updated'
        - '      old Machines remain'
        - '      etcdImageTagCondition: expected 3 pods, got 4'
        - 'Failed to wait for ControlPlane to reach version v1.30.0 and Nodes to become healthy'
        - 'sigs.k8s.io/cluster-api/test/framework.WaitForDNSUpgrade(0x211d800, 0xc0000440d8)'
      ignore:
        - 'INFO: Waiting for control-plane machines to have the upgraded kubernetes version'

  - id: capi-e2e-deletion-timed-out
    role: symptom
    tags: [announces-failure]
    title: The cluster or its machines were not deleted in time
    pattern:
      - 'waiting for cluster deletion timed out'
      - 'Timed out waiting for Machine Deployment deletion'
      - 'test/framework\.WaitForClusterDeleted\(0x'
    explanation: >-
      Deletion runs in order, workers, then control plane, then infrastructure, and each object keeps a
      finalizer until its part is done. One of them had not finished when the wait ended.
    causes:
      - A node cannot be drained.
      - The cloud refuses to delete a network that something else still uses.
      - A finalizer's controller is down or paused, or a hook holds the deletion.
    next: >-
      In the dump taken after the timeout, find the objects that have a deletionTimestamp and read
      the log of the controller that owns their finalizer.
    look: ['**/clusters-afterDeletionTimedOut/**/*.yaml', '**/manager.log']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/test/framework/cluster_helpers.go
    samples:
      match:
        - '  waiting for cluster deletion timed out:'
        - '  Timed out waiting for Machine Deployment deletion'
        - 'sigs.k8s.io/cluster-api/test/framework.WaitForClusterDeleted(0x2dc5c80, 0xc000052148)'
      ignore:
        - 'INFO: Waiting for the Cluster heron-x1/heron to be deleted'

  - id: capi-e2e-deployment-unavailable
    role: symptom
    tags: [announces-failure]
    title: Deployment {deployment} did not become available in time
    pattern:
      - 'Deployment (?<deployment>\S+) failed to get status\.Available = True condition'
      - 'deployment "?(?<deployment>[\w.-]+)"? is not ready after \d'
    subject: deployment
    explanation: >-
      Too few of the Deployment's Pods were ready when the wait ended. Logs are collected only from
      containers that ran, so a missing log can mean that none started.
    causes:
      - The image was not loaded into the cluster, or has another tag.
      - The container crashes on a bad flag or missing credentials.
      - The Pod cannot be scheduled.
    next: Open the Pod's dump and read its containerStatuses.
    look: ['**/Pod/*.yaml', '**/pod-describe.txt', '**/manager.log']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/test/framework/deployment_helpers.go
    samples:
      match:
        - '  Deployment capa-system/capa-controller-manager failed to get status.Available = True condition'
        - 'Error: deployment "capz-controller-manager" is not ready after 5m0s: context deadline exceeded'
      ignore:
        - 'STEP: Waiting for deployment capa-system/capa-controller-manager to be available'

  - id: capi-e2e-objects-keep-changing
    role: symptom
    tags: [announces-failure]
    title: Objects kept changing when the cluster should have been at rest
    pattern:
      - '[Rr]esource ?[Vv]ersions (didn''t stay|never became) stable'
      - 'Machines should remain the same after the upgrade'
      - 'Expected list of machines is not stable'
    explanation: >-
      The test checks that a settled cluster is left alone. Something went on writing to its
      objects, or replaced Machines, which for users would mean endless reconciles or an unasked
      rollout.
    causes:
      - Two controllers, or a controller and a defaulting webhook, undo each other's change.
      - A late status update arrived after the test took its baseline.
    next: Read the diff below for the object and field, and its managedFields for who wrote it.
    look: ['**/manager.log']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/test/framework/resourceversion_helpers.go
    samples:
      match:
        - '  resourceVersions didn''t stay stable'
        - '  Machines should remain the same after the upgrade'
        - 'Expected list of machines is not stable: got [web-1], expected [web-0]'
        - 'Resource versions didn''t stay stable'
      ignore:
        - 'STEP: Checking that resourceVersions are stable'

  - id: capi-e2e-kubeconfig-missing
    role: symptom
    tags: [announces-failure]
    title: The test could not get the kubeconfig of cluster {cluster}
    pattern: 'Failed to get (?<cluster>[\w-]+/[\w.-]+)-kubeconfig'
    subject: cluster
    explanation: >-
      The control plane provider writes this Secret once the cluster has an endpoint. Without it
      nothing can reach the workload cluster, and the log collector gives up as well.
    causes:
      - The cluster's infrastructure never became ready.
      - The cluster was never created, or was already deleted.
      - The management cluster did not answer.
    next: Look further up for the first failure, then at the infrastructure cluster's conditions.
    look: ['**/resources/**/?*Cluster/*.yaml', '**/build-log.txt']
    source: https://github.com/kubernetes/kubernetes/issues/124146
    samples:
      match:
        - 'Failed to get default/heron-conf-kubeconfig'
      ignore:
        - 'INFO: Wrote default/heron-conf-kubeconfig'

  - id: capi-e2e-step-failed
    role: symptom
    tags: [announces-failure]
    title: The test framework failed to {step}
    pattern: 'Failed to (?<step>apply the cluster template|run clusterctl (move|init|upgrade|config cluster)|run Kubernetes conformance|load images to the bootstrap cluster|create kind cluster)'
    subject: step
    broad: true
    explanation: >-
      This is the framework's label for the step. The error that the tool returned follows it, and
      conformance failures are reported in the nested suite's own output.
    causes:
      - The last clause of the error below names the reason.
    next: Read the error below, then the tool's own log.
    look: ['**/clusterctl-*.log', '**/kubetest/**/*.xml']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/test/framework/clusterctl/client.go
    samples:
      match:
        - '  [FAILED] Failed to run clusterctl move'
      ignore:
        - 'INFO: Applying the cluster template yaml to the cluster'

  - id: capi-e2e-log-collection
    role: noise
    title: Some logs could not be collected
    pattern:
      - 'Failed to get logs for ([Mm]achine(Pool)?|the cluster node) \S+'
      - 'Failed to get infrastructure logs for Cluster'
      - 'Error starting logs stream for pod'
      - 'Got error while (streaming logs for pod|writing activity logs|iterating over activity logs)'
      - 'CollectInfrastructureLogs not implemented'
    unless: '\[(FAILED|TIMEDOUT|PANICKED|INTERRUPTED)\]'
    explanation: >-
      Logs are gathered on a best-effort basis, and errors in doing so never fail a test; passing runs
      print them too. These logs can be missing from the artifacts.
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/test/framework/cluster_proxy.go
    samples:
      match:
        - 'Failed to get logs for Machine heron-md-0-p9x2z, Cluster heron-x1/heron: dialing from control plane to target node: ssh: rejected: connect failed (Connection refused)'
        - 'Failed to get infrastructure logs for Cluster heron-x1/heron: load balancer container does not exist'
        - 'INFO: Error starting logs stream for pod kube-system/calico-node-x2k9d, container calico-node: container "calico-node" in pod "calico-node-x2k9d" is waiting to start: PodInitializing'
        - 'Mar  4 09:15:02.000: INFO: Got error while streaming logs for pod kube-system/coredns-5d78c, container coredns: context canceled'
        - 'CollectInfrastructureLogs not implemented'
      ignore:
        - 'Failed to get the expected list of machines: got [heron-cp-1]'
        - 'Error starting logs stream for pod capi-system/capi-controller-manager-586d, container manager: context canceled&#xA;[FAILED] Failed to run clusterctl move'

  - id: capi-e2e-optional-image
    role: noise
    title: An optional image was not preloaded
    pattern: '\[WARNING\] Unable to load image \S+ into the kind cluster'
    unless: '\[(FAILED|TIMEDOUT|PANICKED|INTERRUPTED)\]'
    explanation: >-
      The e2e configuration marks this image tryLoad, so this does not fail the test, and a node pulls
      the image when it needs it. It matters only if a Pod later fails to pull this same image.
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/test/framework/bootstrap/kind_util.go
    samples:
      match:
        - 'INFO: [WARNING] Unable to load image "registry.example.com/cert-manager-webhook:v1.15.1" into the kind cluster "capi-test": error saving image: reference does not exist'
      ignore:
        - 'Failed to load image "example.com/manager:e2e" into the kind cluster "capi-test"'
        - 'INFO: [WARNING] Unable to load image "heron/app:1" into the kind cluster "test": exit status 1&#xA;[FAILED] Timed out after 300.001s.'

  - id: envtest-binaries-missing
    role: cause
    title: envtest cannot find its etcd and kube-apiserver binaries
    pattern:
      - '(fork/exec|stat) \S*(kubebuilder/bin|bin/k8s/\S+|testbin/bin)/(etcd|kube-apiserver):? no such file or directory'
      - 'exec: "?(etcd|kube-apiserver)"?: executable file not found'
      - 'failed to find envtest binaries for version'
      - 'unable to fetch (checksum|metadata|hash) for (requested version|kubebuilder-tools)'
      - 'unable to list versions to find latest one'
      - 'cannot find etcd, cannot run integration tests'
    explanation: >-
      These tests start a real control plane from binaries on disk, in KUBEBUILDER_ASSETS or else a
      default folder. They are not there, or could not be downloaded.
    causes:
      - The tests were run with plain `go test`, not through the make target.
      - setup-envtest failed earlier; old releases download from a bucket that has been shut down.
    next: >-
      Check that `setup-envtest use -p path` prints a folder, and export that as KUBEBUILDER_ASSETS.
    look: ['**/build-log.txt']
    source: https://github.com/kubernetes-sigs/controller-runtime/blob/main/pkg/envtest/server.go
    samples:
      match:
        - '    unable to start control plane itself: failed to start the controlplane. retried 5 times: fork/exec /usr/local/kubebuilder/bin/etcd: no such file or directory'
        - '    failed to start the controlplane. retried 5 times: exec: "etcd": executable file not found in $PATH'
        - '    failed to find envtest binaries for version v1.39.0'
        - 'unable to fetch checksum for requested version: unable fetch metadata for kubebuilder-tools-1.28.0-linux-amd64.tar.gz -- got status "403 Forbidden" from GCS'
        - 'unable to list versions to find latest one: unable list versions -- got status "401 Unauthorized" from GCS'
        - 'F0304 09:15:02.000417    7731 etcd.go:170] cannot run integration tests: unable to start etcd: cannot find etcd, cannot run integration tests'
      ignore:
        - 'KUBEBUILDER_ASSETS=/usr/local/kubebuilder/bin go test ./...'

  - id: envtest-process-timeout
    role: cause
    title: envtest's {process} did not {action} in time
    pattern: 'timeout waiting for process (?<process>\S+) to (?<action>start|stop)'
    subject: process
    explanation: >-
      envtest runs {process} as a local process and gives it 20 seconds by default. The process's
      own output is hidden, so a crash on start looks the same as slowness.
    causes:
      - Too many test packages start control planes at once for the job's CPU.
      - The binary rejects a flag, or was built for another platform.
      - 'When stopping: a manager still holds watches, because its context was not cancelled first.'
    next: Rerun with KUBEBUILDER_ATTACH_CONTROL_PLANE_OUTPUT=true to see what it prints.
    source: https://github.com/kubernetes-sigs/controller-runtime/blob/main/pkg/internal/testing/process/process.go
    samples:
      match:
        - '    failed to start the controlplane. retried 5 times: timeout waiting for process kube-apiserver to start'
      ignore:
        - 'waiting for process etcd to start'

  - id: envtest-crds-not-installed
    role: symptom
    title: envtest could not install the CRDs
    pattern: 'unable to install CRDs onto control plane'
    broad: true
    explanation: >-
      The test control plane started, but the definitions in CRDDirectoryPaths could not be read,
      were rejected or were not served in time.
    causes:
      - The path is wrong for the package's folder, or the manifests were not generated.
      - A schema or CEL rule is invalid for this Kubernetes version.
    next: Read the end of this error, then regenerate the manifests.
    source: https://github.com/kubernetes-sigs/controller-runtime/blob/main/pkg/envtest/server.go
    samples:
      match:
        - '    unable to install CRDs onto control plane: unable to read CRD files: stat ../../config/crd/bases'
      ignore:
        - 'DEBUG controller-runtime.test-env installing CRDs'

  - id: go-test-failed
    role: symptom
    tags: [announces-failure]
    title: Test {test} failed
    pattern: '(---|===) FAIL: (\S+ )?(?<test>(Test|Example|Fuzz|Benchmark)[^\s/]*)'
    unless: 'FAIL: TestE2E \('
    subject: test
    broad: true
    explanation: >-
      This is go test's verdict on {test}; a parent test fails whenever one of its subtests does.
      The reason is in the lines that carry a file name and line number, above this one with -v and
      below it without.
    causes:
      - An assertion failed, or the race detector fired while the test ran.
    next: >-
      Read the innermost failed subtest's output. To check for a flake, run `go test -run {test}
      -race -count=100`.
    source: https://github.com/golang/go/blob/master/src/testing/testing.go
    samples:
      match:
        - '--- FAIL: TestReconcile/scales_down (0.31s)'
        - '--- FAIL: TestWeb (0.01s)'
      ignore:
        - '--- PASS: TestReconcile/reports_FAIL (0.31s)'
        - '--- FAIL: TestE2E (5815.57s)'

  - id: go-test-timeout
    role: symptom
    tags: [announces-failure, ends-program]
    title: The test binary was stopped after {duration}
    pattern:
      - 'panic: test timed out after (?<duration>\S+)'
      - 'Test killed( with quit)?: ran too long \((?<duration>[^)]+)\)'
    explanation: >-
      go test limits each package as a whole, to 10 minutes unless -timeout says otherwise. The
      panic is deliberate, to print every goroutine; the first stack is only the alarm's.
    causes:
      - A test is deadlocked, or waits for something with no deadline.
      - The package is too slow on this machine, often under -race.
    next: >-
      Read the "running tests" list below, then find that test's goroutine and how many minutes it
      has been blocked.
    source: https://github.com/golang/go/blob/master/src/testing/testing.go
    samples:
      match:
        - 'panic: test timed out after 10m0s'
        - '*** Test killed with quit: ran too long (11m0s).'
      ignore:
        - '+ go test -timeout 10m0s ./...'

  - id: go-test-assertion
    role: symptom
    tags: [announces-failure]
    title: A testify assertion failed
    pattern: 'Error:\s+(Not equal:|Received unexpected error:|Should be (true|false)|Condition never satisfied|An error is expected but got nil|Expected nil, but got)'
    broad: true
    explanation: >-
      The test compared a result with what it expected, or polled until its deadline. The Error
      Trace line above gives the assertion's place; values or the error follow below.
    causes:
      - The code's behaviour changed.
      - The test reads a result before the work that produces it has finished.
    next: Open the first Error Trace location and compare the expected and actual values.
    source: https://github.com/stretchr/testify/blob/master/assert/assertions.go
    samples:
      match:
        - '        	Error:      	Condition never satisfied'
      ignore:
        - 'Error: unknown shorthand'

  - id: go-test-leaked-goroutines
    role: cause
    title: Goroutines outlived their test
    pattern:
      - 'found unexpected goroutines'
      - 'Log in goroutine after \S+ has completed'
      - 'Fail in goroutine after \S+ has completed'
      - '[Uu]nexpected goroutines running after all test|Too many goroutines running after all test|[Tt]est appears to have leaked'
    explanation: >-
      Something that a test started was still running after the test returned. The test that gets
      the blame may be a later one.
    causes:
      - A context was not cancelled, or a server or informer not stopped.
      - It was told to stop, but the test did not wait for it.
    next: >-
      The "created by" line of each stack shows who started it; stop it and wait for it in
      t.Cleanup.
    source: https://github.com/golang/go/blob/master/src/testing/testing.go
    samples:
      match:
        - 'goleak: Errors on successful test run: found unexpected goroutines:'
        - 'panic: Log in goroutine after TestWatch has completed: closing'
        - 'panic: Fail in goroutine after TestWatch has completed'
        - 'Unexpected goroutines running after all test(s).'
      ignore:
        - 'checking for unexpected goroutines'

  - id: e2e-service-probe-retry
    role: symptom
    tags: [call-failed, announces-failure]
    title: A test's probe of a Service failed
    pattern: 'Service reachability failing with error'
    transient: true
    explanation: >-
      The test calls the Service from a Pod until it answers. A new Service needs a few seconds to
      be programmed on each node, so passing tests log this too.
    causes:
      - 'If it goes on for two minutes: kube-proxy, the network plugin or DNS on the client''s node.'
    next: Read the stderr below to see whether the lookup or the connection failed.
    look: ['**/kube-proxy*.log', '**/kube-proxy*/**/*.log']
    source: https://github.com/kubernetes/kubernetes/blob/master/test/e2e/framework/service/jig.go
    samples:
      match:
        - 'I0304 09:15:02.000417 24 util.go:592] Service reachability failing with error: error running /usr/local/bin/kubectl --namespace=services-4121 exec execpod -- /bin/sh -x -c nc -v -t -w 2 web 80:'
      ignore:
        - 'I0304 09:15:02.000417 24 jig.go:120] Service reachability confirmed'

  - id: e2e-output-differs
    role: symptom
    tags: [announces-failure]
    title: A test Pod's log lacks what the test expected
    pattern: 'expected .{1,300} in container output'
    explanation: >-
      The test searched a Pod's log for this text. Either the container saw something else, or its log
      came back incomplete.
    causes:
      - The file, mode or variable in the container really differs.
      - 'If the output below is empty or cut: the runtime lost the log of a container that exited at once.'
    next: >-
      Compare the actual output below with the expected text; if it is empty, read the runtime's log
      for that container.
    look: ['**/containerd.log', '**/kubelet.log']
    source: https://github.com/kubernetes/kubernetes/blob/master/test/e2e/framework/pod/output/output.go
    samples:
      match:
        - '    expected "perms of file \"/test-volume\": -rwxrwxrwx" in container output: Expected'
      ignore:
        - 'STEP: Checking the container output'

  - id: test-server-not-ready
    role: symptom
    tags: [announces-failure]
    title: A server that the test starts did not become healthy
    pattern:
      - 'failed to wait for /healthz to return ok'
      - 'Timed out waiting for .{1,60} to answer at http'
    explanation: >-
      Integration tests start their own API server and etcd, and give them a fixed time. The server did
      not answer within it.
    causes:
      - The CI node is overloaded, and start-up was too slow.
      - 'The server exited: its port was taken, or a start-up hook failed.'
    next: >-
      Read the server's output above for a fatal error. If there is none, compare the job's duration
      with a passing run's.
    source: https://github.com/kubernetes/kubernetes/blob/master/cmd/kube-apiserver/app/testing/testserver.go
    samples:
      match:
        - '    testserver.go:263: failed to launch server: failed to wait for /healthz to return ok: timed out waiting for the condition'
        - '!!! [0304 09:15:02] Timed out waiting for apiserver:  to answer at http://127.0.0.1:8080/healthz; tried 25 waiting 0.5 between each'
      ignore:
        - '    testserver.go:199: Waiting for /healthz to be ok...'

  - id: ginkgo-suite-failed
    role: symptom
    tags: [announces-failure]
    title: The suite failed, with {failed|an unstated number of} failed specs
    pattern:
      - '\d+ Passed \| (?<failed>[1-9]\d*) Failed \| '
      - 'Test Suite Failed|There were failures detected in the following suites'
    broad: true
    transient: true
    explanation: >-
      This is Ginkgo's closing tally. It names no cause: each failed spec has its own report further up, and the list
      under "Summarizing" names them.
    causes:
      - One or more specs failed, or a BeforeSuite did, in which case none ran.
    next: Go to the first [FAILED] above, since later failures often follow from it.
    source: https://github.com/onsi/ginkgo/blob/master/ginkgo/internal/utils.go
    samples:
      match:
        - 'FAIL! -- 180 Passed | 2 Failed | 0 Pending | 66 Skipped'
        - 'Test Suite Failed'
      ignore:
        - 'SUCCESS! -- 182 Passed | 0 Failed | 0 Pending | 66 Skipped'

  - id: gomega-matcher-error
    role: symptom
    tags: [announces-failure]
    title: A Gomega matcher got a value of the wrong kind
    pattern:
      - 'The matcher passed to (?:Eventually|Consistently) returned the following error|Refusing to compare <nil> to <nil>|Expected an error, got nil|Expected an error-type\. +Got|matcher (?:expects|requires) an? \w|Expected a boolean\. +Got|Expected an error to have occurred\. +Got'
    explanation: >-
      The value had the wrong form for the matcher. Most often the test expected an error, such as NotFound for
      something that should be gone or a rejection of bad input, and the call succeeded instead.
    causes:
      - The object that should have been deleted or rejected still exists.
      - The test hands the matcher the wrong type.
    next: Open the test at the reported line, and see which call was meant to fail.
    source: https://github.com/onsi/gomega/blob/master/internal/async_assertion.go
    samples:
      match:
        - 'The matcher passed to Eventually returned the following error:'
        - 'Expected an error to have occurred.  Got:'
      ignore:
        - 'Expected an update to the status'

  - id: gomega-polled-function-failed
    role: symptom
    tags: [announces-failure]
    title: An assertion inside a polled function failed
    pattern:
      - 'The function passed to (?:Eventually|Consistently) (?:failed at|returned the following error|never returned)|Assertion in callback at'
    broad: true
    explanation: >-
      Eventually calls the function until its time runs out, and Consistently until it first fails. Only the last
      attempt's error is shown, in the lines below.
    causes:
      - The object that the test waited for did not reach, or did not keep, the expected state.
    next: Read the error below, then follow the object that it names.
    source: https://github.com/onsi/gomega/blob/master/internal/async_assertion.go
    samples:
      match:
        - 'The function passed to Eventually failed at /src/test/e2e/web.go:31 with:'
      ignore:
        - 'Eventually the function passed'

  - id: gomega-value-differs
    role: symptom
    tags: [announces-failure]
    title: 'An assertion failed: the value was expected {relation}'
    pattern:
      - '^(?<relation>(?:not )?to (?:be true|be false|be empty|be equivalent to|be identical to|be comparable to|be zero-valued|contain substring|contain element matching|contain elements|consist of|have length \d+|have key(?: with value)?|have prefix|have suffix|match fields|match error|match regular expression|match JSON of))(?::|$| failed| In \[)'
      - '^(?<relation>(?:not )?to equal)$'
      - 'Expected <[\w.*\[\]]+(?: \| [^>]{1,40})?>: .{0,200} (?<relation>to (?:equal|be true|be false|be nil|be empty|contain substring|have length|be [<>=]+))'
    broad: true
    explanation: >-
      Gomega prints the actual value first, after "Expected", and the wanted one after this line. Under "Timed out",
      it is the last value that polling saw. The values say what differed, not why.
    causes:
      - The system had not reached the expected state, or the test's expectation is out of date.
    next: Read the step before the failure and the test's source line, to learn what the value stands for.
    source: https://github.com/onsi/gomega/blob/master/format/format.go
    samples:
      match:
        - |
          Expected
              <bool>: false
          to be true
        - |
          Expected
              <int>: 2
          to equal
              <int>: 3
        - 'Expected <int>: 2 to equal <int>: 3'
      ignore:
        - 'Waiting for the condition to be true for all nodes'

  - id: ginkgo-misused
    role: cause
    tags: [test]
    title: The test code uses Ginkgo wrongly
    pattern:
      - 'Ginkgo detected an issue with your spec structure|Ginkgo detected a panic while constructing the spec tree|You are trying to make an assertion, but haven''t registered|Ginkgo does not support rerunning suites|flag redefined: ginkgo|Ginkgo detected configuration issues|you should call\s+defer GinkgoRecover'
    explanation: >-
      Ginkgo builds its tree of specs before it runs any. An assertion or node in the wrong place, two Ginkgo versions
      in one binary, or a failure in a goroutine without GinkgoRecover stops the whole suite.
    causes:
      - An assertion stands in a Describe body, or in a goroutine.
      - Both Ginkgo v1 and v2 are linked in.
    next: Open the file and line that the message gives.
    source: https://github.com/onsi/ginkgo/blob/HEAD/types/errors.go
    samples:
      match:
        - 'Ginkgo detected an issue with your spec structure'
      ignore:
        - 'Ginkgo ran 1 suite in 2m3s'

  - id: test-diff-reported
    role: symptom
    tags: [announces-failure]
    title: A test's result differs from what it wants
    pattern:
      - '\(-want,? ?\+got\)|\(-got,? ?\+want\)|\(-expected,? ?\+(?:actual|got)\)'
    broad: true
    explanation: >-
      The test compares two values and prints only where they differ, marked with - and + as the heading says.
    causes:
      - The code's behaviour changed and the expectation did not, or the result depends on order or time.
    next: Read the marked lines below.
    source: https://github.com/google/go-cmp/blob/master/cmp/compare.go
    samples:
      match:
        - 'web_test.go:52: Unexpected status (-want,+got):'
      ignore:
        - 'we want what we got'

  - id: e2e-pod-did-not-start
    role: symptom
    tags: [announces-failure]
    title: A test's Pod did not start in time
    pattern:
      - '(?:starting|failed to (?:create|start|run)|[Ee]rror (?:creating|starting)|[Ww]aiting for|wait for) (?:[\w-]+ )?[Pp]ods?\b.{0,200}timed out waiting for the condition|timed out waiting for the condition on pods/|error while waiting for pod \S+ to be|[Tt]imeout while waiting for pods with labels?|failed to wait for pods responding|[Pp]od \S+ is not Running|pods? (?:\S+ )?did not (?:start|become ready|reach)'
      - '^starting pod \S+ in namespace \S+$'
      - 'pods? never started running'
    unless: 'daemon pod|pods to (?:enter|be) running|to disappear|to be deleted'
    explanation: >-
      The test created a Pod and waited, usually five minutes, for it to run or be ready. The reason is in the Pod's
      events, not here.
    causes:
      - The image pull was slow or failed.
      - The Pod was not scheduled, or its network or volumes were not set up.
    next: Read the events that the framework dumps for the namespace after the failure.
    source: https://github.com/kubernetes/kubernetes/blob/master/test/utils/runners.go
    samples:
      match:
        - 'error: timed out waiting for the condition on pods/web-0'
        - 'starting pod test-grpc-5388 in namespace container-probe-5666'
        - 'F0214 00:24:10.780696     700 integration.go:297] FAILED: pods never started running timed out waiting for the condition'
      ignore:
        - 'Started pod test-grpc in namespace container-probe-5666'
        - 'waiting for pod "web" to disappear: timed out waiting for the condition'
        - 'waiting for pod "web" to be deleted: timed out waiting for the condition'
        - 'FAIL: error waiting for daemon pod to start: timed out waiting for the condition'
        - '  Mar  4 09:15:02.000: Failed waiting for pods to enter running: timed out waiting for the condition'

  - id: kubectl-wait-expired
    role: symptom
    tags: [announces-failure]
    title: '{object} did not reach the awaited condition in time'
    pattern:
      - 'timed out waiting for the condition on (?<object>[\w.]+/[\w.-]+)'
    unless: 'on pods/'
    subject: object
    explanation: >-
      `kubectl wait` ran out of time. It does not say which condition was missing or why.
    causes:
      - The object's Pods or controller are not ready, or the timeout is too short for this machine.
    next: Describe {object}, and read its conditions and events.
    source: https://github.com/kubernetes/kubectl/blob/master/pkg/cmd/wait/wait.go
    samples:
      match:
        - 'error: timed out waiting for the condition on deployments/web'
      ignore:
        - 'deployment.apps/web condition met'
        - 'error: timed out waiting for the condition on pods/web-0'

  - id: e2e-restart-count
    role: symptom
    title: A container restarted more or less often than the test expects
    pattern:
      - 'expected number of restarts: \d+, found restarts|[Rr]estart count of pod \S+ changed from|should not have restarted|unexpected (?:container )?restart'
    explanation: >-
      The test counts a container's restarts to learn whether probes and crashes were handled as specified.
    causes:
      - The node was too slow for the probes' timing, or the container was killed by something else.
    next: Read the Pod's events for probe failures and kills.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/test/e2e/common/node/container_probe.go
    samples:
      match:
        - 'FAIL: pod container-probe-1/liveness - expected number of restarts: 1, found restarts: 0'
      ignore:
        - 'Initial restart count of pod liveness is 0'

  - id: e2e-latency-exceeded
    role: symptom
    title: A performance measurement is over its threshold
    pattern:
      - 'there should be no high-latency requests|[Tt]oo high (?:latency|pod startup)|WARNING Top latency metric|Tail \(99 percentile\) latency should be less than|Median latency should be less than|actual throughput [\d.]+ lower than threshold|resource constraints: \d+ constraints violated'
      - '% completed requests, want at least \d'
    explanation: API calls, Pod start-up or resource use went past the limit that the scalability test sets.
    causes:
      - A change made a component slower, or the control plane's machine was overloaded.
    next: Find the verb and resource with the worst latency, and compare it with the last passing run.
    source: https://github.com/kubernetes/perf-tests/blob/HEAD/clusterloader2/pkg/measurement/common/slos/api_responsiveness_prometheus.go
    samples:
      match:
        - '[measurement call APIResponsiveness error: top latency metric: there should be no high-latency requests, but: [got: LIST pods]]'
        - 'Nov 23 03:35:35.833: client "highqps": got 83.0% completed requests, want at least 95%'
      ignore:
        - 'Top latency metric: {Resource:pods Verb:LIST}'

  - id: e2e-watch-event-missing
    role: symptom
    tags: [announces-failure]
    title: The test did not see an event or state that it watched for
    pattern:
      - '[Ff]ailed to (?:see|observe|locate) (?:\w+ ){0,4}(?:event|notification|deletion|creation|status|condition)|Timed out waiting for expected watch notification|[Tt]imeout while waiting for pod creation|watch closed before UntilWithoutRetry timeout|Failed to observe pod'
    explanation: >-
      The test changed an object and then watched for the result. The event did not come before the deadline, or the
      watch ended first.
    causes:
      - The controller or kubelet that should act was slow.
      - The watch was cut by an API server restart.
    next: Follow the object's name through the controller manager's and the kubelet's logs.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/test/e2e/apimachinery/watch.go
    samples:
      match:
        - 'FAIL: failed to see MODIFIED event: timed out waiting for the condition'
      ignore:
        - 'Observed event: ADDED'

  - id: e2e-network-policy-mismatch
    role: symptom
    title: Connectivity between test Pods differs from what the policy should give
    pattern:
      - 'Had \d+ wrong results in reachability matrix|should (?:not )?be able to connect to service \S+ but|reachability: correct:\d+, incorrect:[1-9]'
    explanation: >-
      The test probes every pair of Pods and compares the result with the NetworkPolicies in force.
    causes:
      - The network plugin does not enforce this kind of policy, or had not applied it yet.
    next: Compare the expected and observed matrices that are printed above.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/test/e2e/network/netpol/test_helper.go
    samples:
      match:
        - 'FAIL: Had 4 wrong results in reachability matrix'
      ignore:
        - 'reachability: correct:81, incorrect:0, result=true'

  - id: e2e-load-balancer-pending
    role: symptom
    tags: [announces-failure]
    title: A Service got no load balancer in time
    pattern:
      - '[Tt]imed out waiting for service \S+ to have a load balancer|[Tt]imeout waiting for service \S+ to have a load balancer|Ingress failed to acquire an IP address|[Ff]ailed to wait for (?:ingress|loadbalancer)'
    explanation: >-
      The Service's or Ingress's status had no address from the controller that provides load balancers
      when the wait ended.
    causes:
      - The cloud refused to create it, for quota or permissions, or no such controller runs.
    next: Read the Service's events and the cloud controller manager's log.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/test/e2e/framework/service/jig.go
    samples:
      match:
        - 'FAIL: timed out waiting for service "web" to have a load balancer'
      ignore:
        - 'Waiting up to 15m0s for service "web" to have a LoadBalancer'

  - id: e2e-deletion-wait-expired
    role: symptom
    tags: [announces-failure]
    title: Something that the test deleted did not go away in time
    pattern:
      - 'pod "?[\w.-]+"? was not deleted|still exists within \d|to disappear: timed out|to be deleted: timed out|wait for pod \S+ to disappear|[Tt]imed out waiting for .{1,100} to be (?:deleted|removed|gone|terminated)|[Ff]ailed to wait for .{1,80}to (?:be deleted|disappear)'
      - 'Waiting for terminating namespaces to be deleted timed out|error while waiting for pods gone|expected pod to not be found|error waiting volume attachment \S+ to terminate'
    explanation: >-
      The deletion was accepted, but the object remained until the test gave up.
    causes:
      - A finalizer was not removed, or the kubelet could not stop the Pod or unmount its volumes.
    next: Look at the object's finalizers, and at the log of the controller or kubelet that owns them.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/test/e2e/framework/pv/pv.go
    samples:
      match:
        - 'FAIL: PersistentVolume pvc-1234 still exists within 5m0s'
        - 'expected pod to not be found: Timed out after 300.001s.'
      ignore:
        - 'Pod web no longer exists'

  - id: e2e-daemonset-not-ready
    role: symptom
    tags: [announces-failure]
    title: A DaemonSet's Pods did not run on every node in time
    pattern:
      - 'error waiting for daemon pods? to|Waiting for all daemonsets to be ready failed|[Dd]aemon[Ss]et \S+ (?:is not ready|did not become ready|failed to become ready)'
    explanation: >-
      The test waits until each eligible node has a ready Pod of the DaemonSet, and at least one did not.
    causes:
      - One node is not ready, tainted, or cannot pull the image.
    next: Find the node that the polling lines above keep naming.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/test/e2e/apps/daemon_set.go
    samples:
      match:
        - 'FAIL: error waiting for daemon pod to start: timed out waiting for the condition'
      ignore:
        - 'Number of nodes with available pods: 3'

  - id: mock-call-unexpected
    role: symptom
    title: A mock was not called as the test expects
    pattern:
      - 'Unexpected call to \*|missing call\(s\) to|aborting test due to missing call|mock: (?:I don''t know what to return|Unexpected Method Call)'
      - 'error waiting for expected CSI calls|Unexpected CSI call \d+: expected'
    explanation: >-
      The code under test made a call that the mock had no expectation for, or left one out.
    causes:
      - The code's calls or their arguments changed, and the test's expectations did not.
    next: Compare the Got and Want lines below.
    source: https://github.com/uber-go/mock/blob/main/gomock/controller.go
    samples:
      match:
        - 'controller.go:269: missing call(s) to *mocks.MockEC2API.DescribeVpcs(is anything)'
        - 'error waiting for expected CSI calls: Unexpected CSI call 4: expected NodeUnpublishVolume (0), got NodeStageVolume (0)'
      ignore:
        - 'calling mock server'

  - id: test-framework-setup-failed
    role: symptom
    tags: [announces-failure]
    title: The suite failed before or after its specs, in {node|its set-up or teardown}
    pattern:
      - '\[(?:FAIL|FAILED|PANICKED!?)\] (?:TOP-LEVEL )?\[(?<node>(?:Synchronized)?(?:Before|After)Suite)\]|\[(?:(?:Synchronized)?(?:Before|After)Suite)\] \[FAILED\]|A BeforeSuite node failed so all tests were skipped'
    broad: true
    explanation: >-
      Suite-level code creates and removes the cluster or test environment. When set-up fails no spec
      runs, so such a failure says nothing about the specs themselves.
    causes:
      - The cluster, its images or its providers could not be set up or torn down.
    next: Read the error in this node's own report.
    source: https://github.com/onsi/ginkgo/blob/master/reporters/default_reporter.go
    samples:
      match:
        - '  [FAIL] [SynchronizedBeforeSuite] '
      ignore:
        - '[SynchronizedBeforeSuite] PASSED [12.001 seconds]'

  - id: go-subtest-failed
    role: symptom
    tags: [announces-failure]
    title: Subtest {subtest} of {test} failed
    pattern:
      - '--- FAIL: (?<test>Test[^\s/]*)/(?<subtest>\S+)'
    subject: test
    explanation: >-
      This case of a Go test failed. The indented lines with a file name and line number hold the
      check's message. If it passes on a rerun, it depends on timing or on state that other tests share.
    causes:
      - The code's result differs from what this case expects.
    next: Read the indented message, then run `go test -run '{test}/{subtest}' -count 20`.
    source: https://github.com/golang/go/blob/master/src/testing/testing.go
    samples:
      match:
        - '    --- FAIL: TestMetrics/single_error (0.00s)'
      ignore:
        - '    --- PASS: TestMetrics/single_error (0.00s)'

  - id: gomega-pod-phase-differs
    role: symptom
    tags: [announces-failure]
    title: A Pod's phase was not the one that the test expects
    pattern:
      - '^<(?:v1|api|core)\.PodPhase>: (?:Pending|Running|Failed|Succeeded|Unknown)'
    explanation: >-
      The assertion compares Pod phases: the first one printed is what the Pod had, the second what the test wanted.
      After "Timed out", the Pod had not got there when the wait ended.
    causes:
      - The Pod was slow to start or to end, or the wait is too short for the kubelet to report it.
    next: Read the Pod's events and its node's kubelet log.
    source: https://github.com/onsi/gomega/blob/master/format/format.go
    samples:
      match:
        - |
          Expected
              <v1.PodPhase>: Running
          to equal
      ignore:
        - 'Phase="Running"'

  - id: e2e-image-prepull-failed
    role: symptom
    tags: [announces-failure]
    title: The suite could not pre-pull its images on every node
    pattern:
      - 'error waiting for image to be pulled'
    explanation: >-
      Before any spec runs, the suite pulls its test images on all nodes with a DaemonSet. One did not finish in time.
    causes:
      - The image has no build for a node's platform, or the registry or node is slow. Windows images are large.
    next: Read the events of the img-pull Pods, and that node's runtime log.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/test/e2e/e2e.go
    samples:
      match:
        - '[FAILED] error waiting for image to be pulled: context deadline exceeded'
      ignore:
        - 'Pre-pulling images so that they are cached for the tests.'

  - id: gomega-function-returned-error
    role: symptom
    tags: [announces-failure]
    title: The function that the test polled kept returning an error
    pattern:
      - 'Unexpected non-nil/non-zero (?:extra )?argument at index'
    broad: true
    explanation: >-
      Gomega treats any extra return value that is not nil as a failed attempt. The last attempt's error follows.
    causes:
      - What the test waited for did not happen before the deadline.
    next: Read the error below.
    source: https://github.com/onsi/gomega/blob/master/internal/assertion.go
    samples:
      match:
        - 'Error: Unexpected non-nil/non-zero extra argument at index 1:'
      ignore:
        - 'argument at index 1'

  - id: e2e-exec-failed
    role: symptom
    tags: [announces-failure]
    title: A command run in a test's Pod exited with code {code}
    pattern:
      - 'command terminated with exit code (?<code>[1-9]\d*)'
    broad: true
    transient: true
    explanation: >-
      The command was started in the container, and failed. For curl, 6 is DNS, 7 a refusal and 28 a
      timeout; 126 and 127 mean that it cannot be run, and 137 that it was killed. Tests often retry
      such commands.
    causes:
      - What the command probes, usually a Service or a file, is not there yet.
    next: Read the command and its stderr just above.
    source: https://github.com/kubernetes/client-go/blob/master/tools/remotecommand/v4.go
    samples:
      match:
        - 'command terminated with exit code 28'
      ignore:
        - 'command terminated with exit code 0'

  - id: e2e-replicas-not-reached
    role: symptom
    tags: [announces-failure]
    title: A workload did not reach the number of replicas that the test awaits
    pattern:
      - '[Tt]imeout waiting \S+ for \d+ replicas|[Ff]ailed waiting for stateful set status|Failed waiting for state update|Failed to scale statefulset to|error while waiting for pods to become inactive|never had desired number of replicas|[Ff]ailed to ensure job completion|failed to ensure active pods ==|Number of reported pods for \S+ changed|\d+ containers failed which is more than allowed'
      - 'Failed waiting for statefulset status|Gave up waiting \S+ for \d+ pods to come up|failed to wait for pods running|waiting for replication controller \S+ pods to be running|failed waiting for Deployment|error waiting for deployment \S+ .{0,60}revision and image'
      - '[Tt]oo many pods scheduled, expected \d|expected a new replica set for deployment|failed waiting for PDB to be ready|timeout waiting for PDB'
    explanation: >-
      The test scaled or created a workload and waited for its Pods. Too few, or too many, were there at the deadline.
    causes:
      - Pods were stuck scheduling, pulling or mounting, or the autoscaler had no metrics.
    next: Read the namespace's events, which the framework dumps after the failure.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/test/e2e/framework/statefulset/wait.go
    samples:
      match:
        - 'FAIL: timeout waiting 15m0s for 3 replicas'
        - 'FAIL: Failed waiting for statefulset status.replicas updated to 0: timed out waiting for the condition'
        - 'expected a new replica set for deployment "web", found none'
      ignore:
        - 'waiting for 3 replicas (current: 2)'

  - id: e2e-kubelet-not-restarted
    role: symptom
    tags: [announces-failure]
    title: A node test's kubelet did not reach the state that the test set up
    pattern:
      - 'kubelet should be (?:started|stopped|in healthy state|running)|Failed to (?:restart|stop) kubelet|e2e service readiness check timeout|failed to start (?:node services|kubelet): |server "?\w+"? start-command failed'
    explanation: >-
      Node tests stop, reconfigure and restart the kubelet. It did not stop, or did not come back
      healthy, which can fail later specs too.
    causes:
      - The kubelet rejects the configuration that the test wrote, or the runtime is down.
    next: Read the kubelet's log for this machine.
    source: https://github.com/kubernetes/kubernetes/blob/master/test/e2e_node/util.go
    samples:
      match:
        - '[FAILED] kubelet should be started'
      ignore:
        - 'Restarting the kubelet'

  - id: sonobuoy-failed
    role: symptom
    tags: [announces-failure]
    title: Sonobuoy did not get a plugin's results
    pattern:
      - 'timeout waiting for results|Plugin timeout while waiting for results|error attempting to run sonobuoy|Can''t schedule pod: |No pod was scheduled on node'
      - 'Timeout waiting for plugin \w|error running plugins: time|Pod entered a fatal terminal status'
    explanation: >-
      The aggregator waits for each plugin's Pod to post its results, and one did not run or did not
      finish in time.
    causes:
      - The plugin's Pod cannot be scheduled or pull its image, or the tests outlast --timeout.
    next: Describe the Pods in the sonobuoy namespace.
    source: https://github.com/vmware-tanzu/sonobuoy/issues/1129
    samples:
      match:
        - 'error attempting to run sonobuoy: waiting for run to finish: timed out waiting for the condition'
        - 'level=error msg="error running plugins: timeout occurred when waiting for plugin results"'
      ignore:
        - 'Sonobuoy has completed.'

  - id: testify-values-differ
    role: symptom
    tags: [announces-failure]
    title: A testify assertion found other values than it expects
    pattern:
      - '^--- Expected$|Error: +\t?Not equal: |Error:\s+"[^"]*" does not contain|Error:\s+(?:Should NOT be empty|Should be empty|Expected value not to be nil|Error message not equal|Target error should be in err chain|Should not be:)'
    explanation: >-
      The test compared a result with a fixed expectation. In the diff, lines with - are what it expected and lines
      with + what it got.
    causes:
      - The code's output changed, or depends on order, time or output from something else in the process.
    next: Read the diff, and the Error Trace line above it for the assertion's place.
    source: https://github.com/stretchr/testify/blob/master/assert/assertions.go
    samples:
      match:
        - '        	            	--- Expected'
      ignore:
        - '--- PASS: TestExpected'

  - id: e2e-endpoints-differ
    role: symptom
    tags: [announces-failure]
    title: A Service's endpoints are not those that the test expects
    pattern:
      - 'no subset of available IP address found for the endpoint|[Ff]ailed to validate endpoints for service|[Tt]imed out waiting for service \S+ in namespace \S+ to expose endpoints|service verification failed for: |EndpointSlice resource not (?:created|deleted)'
      - 'FAILED: unexpected endpoints: '
    explanation: >-
      The test waits for the Service to list, or to answer from, exactly its ready Pods.
    causes:
      - A Pod did not become ready, or the endpoints controller or kube-proxy lagged.
    next: Check the Pods' readiness, then the controller manager's and kube-proxy's logs.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/test/e2e/framework/service/jig.go
    samples:
      match:
        - 'FAIL: no subset of available IP address found for the endpoint web within timeout 2m0s'
        - 'F0509 18:45:18.441385   11397 integration.go:848] FAILED: unexpected endpoints: timed out waiting for the condition'
      ignore:
        - 'successfully validated that service web in namespace shop exposes endpoints'

  - id: e2e-service-account-late
    role: symptom
    tags: [announces-failure]
    title: A test's namespace did not get its default service account
    pattern:
      - 'wait for service account "?\w+"? in namespace'
    explanation: >-
      Before each spec the framework creates a namespace and waits for the controller manager to fill
      it. A failure here comes before the spec's own code.
    causes:
      - The controller manager is down or has lost its lease, or the API server is unreachable.
    next: Read the controller manager's log at this time.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/test/e2e/framework/util.go
    samples:
      match:
        - '[FAILED] wait for service account "default" in namespace "web-1234": timed out waiting for the condition'
      ignore:
        - 'Waiting for a default service account to be provisioned in namespace'

  - id: e2e-metrics-missing
    role: symptom
    title: A test did not get the metrics that it expects
    pattern:
      - 'error waiting for (?:kube-controller-manager|kube-scheduler|volume-snapshot-controller)(?: pod)? to (?:be ready|expose metrics)|[Ff]ailed to grab metrics|Error getting c-m metrics'
    explanation: >-
      The test reads a component's /metrics through the API server's proxy, and the component's Pod was not reachable
      that way.
    causes:
      - The control plane is hidden from the cluster, or the component listens on localhost only or has restarted.
    next: Check that component's Pod and bind address.
    source: https://github.com/kubernetes/kubernetes/blob/master/test/e2e/framework/metrics/metrics_grabber.go
    samples:
      match:
        - 'error waiting for kube-controller-manager to expose metrics: timed out waiting for the condition'
      ignore:
        - 'Gathering metrics'

  - id: kuttl-step-failed
    role: symptom
    tags: [announces-failure]
    title: A declarative test's step failed, or its objects did not match
    pattern:
      - 'case\.go:\d+: failed in step |: value mismatch, expected: |key is missing from map|no resources matched of kind'
    explanation: >-
      KUTTL polls until the cluster's objects contain what the step's assert file lists. This field or
      object differed, or the step's command failed.
    causes:
      - The controller did not get that far, or the expected file is out of date.
    next: Read the diff above, and the controller's log.
    source: https://github.com/kudobuilder/kuttl/blob/main/internal/step/step.go
    samples:
      match:
        - '    case.go:364: failed in step 1-install'
      ignore:
        - 'test step completed 1-install'

  - id: e2e-extension-not-served
    role: symptom
    tags: [announces-failure]
    title: A test's webhook, aggregated API or CRD did not come into effect in time
    pattern:
      - 'waiting for webhook configuration to be ready|gave up waiting for apiservice \S+ to come up|failed to wait for definition \S+ (?:not )?to be served'
    explanation: >-
      The test registered an extension and polled until the API server used it. That did not happen in
      time.
    causes:
      - The API server cannot reach Pods over the cluster's network, or the extension's Pod was not ready.
      - With several API servers, one had not caught up.
    next: Read the API server's log for failed calls to the extension.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/test/e2e/apimachinery/webhook.go
    samples:
      match:
        - 'FAIL: waiting for webhook configuration to be ready: timed out waiting for the condition'
      ignore:
        - 'INFO: Waiting for webhook configuration to be ready...'

  - id: shell-test-failed
    role: symptom
    tags: [announces-failure]
    title: A check in a shell test failed, at {place}
    pattern:
      - '!!! (?:\[[\d: ]+\] )?Error in (?<place>\S*(?:test-cmd|test/cmd/[\w-]+)\.sh:\d+)'
      - '!!! \[[\d: ]+\] +\d+: \S*/shell2junit/sh2ju\.sh:\d+ (?<place>run_\w+)'
    explanation: >-
      Kubernetes' command-line tests run kubectl against a local API server and compare its output. The
      command at this line failed, and the error trap printed the call stack.
    causes:
      - kubectl's output or the objects in the namespace differ from what the test expects.
    next: Read the FAIL! block just above, with its Expected and Got lines.
    source: https://github.com/kubernetes/kubernetes/blob/master/hack/lib/test.sh
    samples:
      match:
        - '!!! Error in ./hack/test-cmd.sh:50'
        - '!!! [1201 19:51:27]  1: /go/src/k8s.io/kubernetes/third_party/forked/shell2junit/sh2ju.sh:51 run_namespace_tests(...)'
      ignore:
        - '!!! Error in ./hack/ginkgo-e2e.sh:92'

  - id: capi-e2e-helper-failed
    role: symptom
    tags: [announces-failure]
    title: 'A Cluster API test failed in the framework''s {helper} helpers'
    pattern:
      - 'In \[\w+\] at: \S*/framework/(?<helper>controlplane|cluster|machinedeployment|machinepool|machine|deployment|node|machinehealthcheck|clusterresourceset)_helpers\.go'
    broad: true
    explanation: >-
      The failed assertion is in shared code that waits for objects of this kind, not in the spec. Most
      often they did not reach the state asked for, and their conditions say why.
    causes:
      - A machine did not boot or join, or a controller was not running.
    next: >-
      Read the conditions of the dumped objects of that kind, then their controller's log.
    look: ['**/Machine/*.yaml', '**/KubeadmControlPlane/*.yaml']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/test/framework/controlplane_helpers.go
    samples:
      match:
        - 'In [It] at: /home/prow/go/pkg/mod/sigs.k8s.io/cluster-api/test@v1.3.0/framework/controlplane_helpers.go:146'
      ignore:
        - 'In [It] at: /home/prow/go/src/example.com/shop/test/e2e/web_test.go:40'

  - id: e2e-pod-state-unexpected
    role: symptom
    title: 'A Pod did not end in the state that the test requires'
    pattern:
      - 'pod succeeded unexpectedly|pod was expected to be pending, but it is in the state|to be in phase Pending, but got phase|to be terminated with reason "[^"]*", got reason|is not Unschedulable: |should be shutdown, reason: '
    explanation: >-
      The test set up a Pod that should be held back, evicted or killed in a particular way, and it met
      another fate.
    causes:
      - The limit, taint or feature that the test relies on is not in force on this cluster.
      - Something else removed the Pod first.
    next: >-
      Read the Pod's status and events, and the kubelet's log for that Pod.
    look: ['**/kubelet.log']
    source: https://github.com/kubernetes/kubernetes/blob/master/test/e2e/framework/pod/wait.go
    samples:
      match:
        - 'pod was expected to be pending, but it is in the state: Running'
      ignore:
        - 'Pod "web-0": Phase="Pending", Reason="", readiness=false. Elapsed: 2s'

  - id: load-test-objects-late
    role: symptom
    tags: [announces-failure]
    title: 'ClusterLoader gave up waiting for its workload'
    pattern:
      - 'error: \d+ objects timed out: |timeout while waiting for \d+ pods to be running in namespace'
    explanation: >-
      The load test created these objects and their Pods were not all running within its limit. One stuck Pod among
      thousands is enough.
    causes:
      - A node broke during the run.
      - The scheduler or controller manager fell behind the rate of the test.
    next: >-
      Find the Pods of the objects named here that are not running, and see whether they share a node.
    source: https://github.com/kubernetes/perf-tests/blob/master/clusterloader2/pkg/measurement/common/wait_for_controlled_pods.go
    samples:
      match:
        - '[measurement call WaitForControlledPodsRunning - WaitForRunningJobs error: 1 objects timed out: Jobs: test-11/big-job-0]'
      ignore:
        - 'WaitForControlledPodsRunning: running 12, deleted 0, timeout: 0, failed: 0'

  - id: load-test-monitoring-down
    role: symptom
    tags: [announces-failure]
    title: 'ClusterLoader could not start its Prometheus'
    pattern:
      - 'Error while setting up prometheus stack'
    explanation: >-
      Before any load, ClusterLoader deploys Prometheus and waits until every scrape target is up. One
      unreachable target stops the run, before any measurement.
    causes:
      - A node never became ready, so its kube-proxy target stays down.
      - The Prometheus manifests no longer apply to this version, or its disk could not be made.
    next: >-
      Look above for "targets are ready", which names a target that is not.
    source: https://github.com/kubernetes/perf-tests/blob/master/clusterloader2/cmd/clusterloader.go
    samples:
      match:
        - 'F0515 15:51:08.325125   82020 clusterloader.go:233] Error while setting up prometheus stack: timed out waiting for the condition'
      ignore:
        - 'I0515 15:41:08.325125   82020 prometheus.go:180] Setting up prometheus stack'

  - id: load-test-measurement-failed
    role: symptom
    title: 'The ClusterLoader measurement {measurement} failed'
    pattern:
      - 'measurement call (?<measurement>\w+) - \w* ?error: '
    broad: true
    explanation: >-
      A measurement either broke its threshold or could not collect its data. Other measurements can
      fail for the same reason.
    causes:
      - A performance regression, or a node or Prometheus that went away during the run.
    next: >-
      Open the measurement's JSON summary among the artifacts and compare it with a passing run.
    source: https://github.com/kubernetes/perf-tests/blob/master/clusterloader2/pkg/measurement/measurement_executor.go
    samples:
      match:
        - '[measurement call TestMetrics - TestMetrics error: [action gather failed for SystemPodMetrics measurement]]'
      ignore:
        - 'Step "[step: 01] starting measurements" ended'

  - id: e2e-framework-not-set-up
    role: cause
    tags: [test]
    title: 'The e2e framework was used outside a running spec'
    pattern:
      - 'The framework ClientSet must not be nil at this point'
    explanation: >-
      The framework makes its client and namespace before each spec and drops them after it. This code ran when there
      were none.
    causes:
      - A clean-up ran twice or after the framework's own, as happens when a suite is interrupted.
    next: >-
      Look above for an interrupt or an earlier failure, and register clean-ups with DeferCleanup.
    source: https://github.com/kubernetes/kubernetes/issues/93042
    samples:
      match:
        - 'Jul 13 16:20:01.123: The framework ClientSet must not be nil at this point'
      ignore:
        - 'STEP: Creating a kubernetes client'

  - id: e2e-forwarded-data-differs
    role: symptom
    title: 'Data sent through a port-forward did not all arrive'
    pattern:
      - 'Expected "[^"]*" from server, got "'
    explanation: >-
      The test wrote known bytes through kubectl port-forward and read back something else, usually a
      shorter piece.
    causes:
      - The container runtime or a proxy on the way closes both directions when one side finishes.
    next: >-
      Compare the lengths, and read the runtime's log for the port-forward at this time.
    source: https://github.com/kubernetes/kubernetes/blob/master/test/e2e/kubectl/portforward.go
    samples:
      match:
        - 'Jun 11 01:50:39.821: Expected "xxxxxxxx" from server, got "xxxx"'
      ignore:
        - 'STEP: Reading data from the local port'

  - id: capi-e2e-hook-not-called
    role: symptom
    tags: [announces-failure]
    title: 'The test saw no call of the lifecycle hook {hook}'
    pattern:
      - 'hook (?<hook>\w+) call not recorded in configMap'
    explanation: >-
      The test extension notes each hook call in a ConfigMap, and the test reads it to follow the cluster's progress.
      The note was not there in time.
    causes:
      - The topology controller has not reached that stage, or cannot reach the extension.
      - The extension was called and failed to update the ConfigMap.
    next: >-
      Search the test extension's log for the hook's name.
    look: ['**/test-extension*/**/manager.log']
    source: https://github.com/kubernetes-sigs/cluster-api/issues/8486
    samples:
      match:
        - 'hook BeforeClusterUpgrade call not recorded in configMap heron/heron-test-extension-hookresponses'
      ignore:
        - 'INFO: Blocking with BeforeClusterUpgrade hook'

  - id: envtest-start-failed
    role: symptom
    tags: [announces-failure]
    title: 'envtest could not start etcd and the API server'
    pattern:
      - 'failed to start the controlplane\. retried \d+ times"?$'
    explanation: >-
      envtest runs both as child processes of the test and hides their output. Every attempt to start
      them failed.
    causes:
      - The job has too little CPU or memory for the packages that start one each at the same time.
      - The binaries are missing or reject a flag.
    next: >-
      Set KUBEBUILDER_ATTACH_CONTROL_PLANE_OUTPUT=true to see their logs.
    source: https://github.com/kyma-project/test-infra/issues/645
    samples:
      match:
        - '2025/02/21 08:04:53 failed to start the controlplane. retried 5 times'
      ignore:
        - 'DEBUG controller-runtime.test-env starting control plane'
