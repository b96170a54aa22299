area: Controllers and client-go
signatures:
  - id: leader-election-lost
    role: symptom
    tags: [ends-program]
    title: The process lost its leader lease and exits
    pattern:
      - '[Ll]eader ?election lost'
      - '[Ff]ailed to renew lease'
    unless: '[Ff]ailed to renew lease.*context canceled'
    explanation: >-
      A leader must renew its Lease every few seconds, and exits on purpose when it cannot, so that two
      never act at once. Its controllers stop until it is restarted or another replica takes over. The
      fault is in what delayed the renewal.
    causes:
      - The API server or etcd was slow or down for longer than the renew deadline, 10 seconds by default.
      - This process was starved of CPU or cut off from the network.
    next: Read the API server's and etcd's logs for the 15 seconds before this line.
    look:
      - '**/kube-apiserver*.log'
      - '**/*kube-apiserver*/**/*.log'
      - '**/etcd*.log'
      - '**/*etcd*/**/*.log'
    source: https://github.com/intelligent-machine-learning/dlrover/issues/1310
    samples:
      match:
        - 'E0304 09:15:02.000417       1 controllermanager.go:343] "leaderelection lost"'
        - '2025-03-04T09:15:02Z	ERROR	setup	problem running manager	{"error": "leader election lost"}'
        - 'I0304 09:15:02.000417       1 leaderelection.go:283] failed to renew lease demo/4c1e77b0.example.com: timed out waiting for the condition'
        - '{"ts":1798855122033.2932,"caller":"app/server.go:319","msg":"Leaderelection lost"}'
      ignore:
        - 'I0304 09:15:02.000417       1 leaderelection.go:253] successfully acquired lease demo/4c1e77b0.example.com'
        - 'I0304 08:21:15.886874       1 leaderelection.go:299] "Failed to renew lease" lock="capi-system/controller-leader-election-capi" err="context canceled"'

  - id: lease-request-failed
    role: symptom
    tags: [apiserver-unanswered]
    title: A request for the leader lease {lease|of this process} failed
    pattern:
      - 'error retrieving resource lock (?<lease>[\w./-]+): '
      - '[Ee]rror retrieving (?:lease|resource) lock"'
      - 'Failed to update (?:lock|lease)(?: optimi\w+)?[:,"]'
    unless: 'Operation cannot be fulfilled|context canceled|cannot get resource'
    subject: lease
    transient: true
    over: [apiserver-slow]
    explanation: >-
      Leader election calls the API server every couple of seconds, so it is often the first to notice
      an outage, and it fails while a cluster starts. One failure is tolerated; a leader that fails
      until its renew deadline exits.
    causes:
      - The API server is restarting, or is waiting on etcd.
      - The process's credentials are refused.
    next: Read the API server's and etcd's logs at this time.
    look:
      - '**/kube-apiserver*.log'
      - '**/*kube-apiserver*/**/*.log'
      - '**/etcd*.log'
      - '**/*etcd*/**/*.log'
    source: https://github.com/kubernetes/client-go/blob/HEAD/tools/leaderelection/leaderelection.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 leaderelection.go:448] error retrieving resource lock kube-system/kube-scheduler: Get "https://10.0.0.2:6443/apis/coordination.k8s.io/v1/namespaces/kube-system/leases/kube-scheduler?timeout=5s": context deadline exceeded'
        - 'E0304 09:15:02.000417       1 leaderelection.go:452] "Error retrieving lease lock" err="context deadline exceeded" lock="demo/widget-lock"'
        - 'E0304 09:15:02.000417       1 leaderelection.go:429] Failed to update lock optimitically: rpc error: code = DeadlineExceeded desc = context deadline exceeded, falling back to slow path'
      ignore:
        - 'I0304 09:15:02.000417       1 leaderelection.go:243] attempting to acquire leader lease demo/widget-lock...'
        - 'E0304 08:21:15.819239       1 leaderelection.go:452] "Error retrieving lease lock" err="client rate limiter Wait returned an error: context canceled" lock="capi-system/controller-leader-election-capi"'
        - 'E0304 08:05:18.504639       1 leaderelection.go:448] error retrieving resource lock kube-system/kube-controller-manager: leases.coordination.k8s.io "kube-controller-manager" is forbidden: User "system:kube-controller-manager" cannot get resource "leases" in API group "coordination.k8s.io" in the namespace "kube-system"'
        - 'E0304 09:15:02.000417       1 leaderelection.go:429] Failed to update lock optimistically: Operation cannot be fulfilled on leases.coordination.k8s.io "heron": the object has been modified; please apply your changes to the latest version and try again, falling back to slow path'

  - id: leader-election-routine
    role: noise
    title: Leader election is running normally
    pattern:
      - '[Aa]ttempting to acquire leader lease'
      - 'lock is held by \S+ and has not yet expired'
      - '[Ee]rror initially creating (?:leader election record|lease lock).*already exists'
      - '\] failed to acquire lease [\w-]+/[\w.-]+$'
    explanation: >-
      Replicas compete for one Lease, and all but the holder wait. After a restart the new process also waits for the
      old lease to expire, which takes about 15 seconds.
    source: https://github.com/kubewarden/adm-controller/issues/74
    samples:
      match:
        - 'I0304 09:15:02.000417       1 leaderelection.go:243] attempting to acquire leader lease demo/widget-lock...'
        - 'I0304 09:15:02.000417       1 leaderelection.go:352] lock is held by manager-0_3f2a and has not yet expired'
        - 'E0304 09:15:02.000417       1 leaderelection.go:336] error initially creating leader election record: leases.coordination.k8s.io "widget-lock" already exists'
        - 'I0409 13:49:22.700867    2156 leaderelection.go:252] failed to acquire lease kube-system/kube-controller-manager'
      ignore:
        - 'F0304 09:15:02.000417       1 server.go:199] leaderelection lost'

  - id: cache-sync-failed
    role: symptom
    title: A controller gave up waiting for its caches
    pattern:
      - '[Ff]ailed to wait for (?:\S+ )?caches to sync'
      - 'timed out waiting for cache(?:s| to be synced)'
      - '[Uu]nable to sync caches'
      - 'failed waiting for \S+ Informer to sync'
    explanation: >-
      A controller starts only after it has listed every type that it watches. A list had not succeeded
      when the wait ended, and this line does not say why; under controller-runtime the manager exits
      after two minutes of it.
    causes:
      - The service account may not list or watch one of the types.
      - A CRD is missing, or its conversion webhook is down.
      - The process was told to stop while it was still starting.
    next: Look above for "Failed to watch" or "failed to list", which name the type and the error.
    source: https://github.com/kubernetes-sigs/controller-runtime/blob/HEAD/pkg/internal/source/kind.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 main.go:233] "problem running manager" err="failed to wait for widget caches to sync: timed out waiting for cache to be synced for Kind *v1.Widget"'
        - 'E0304 09:15:02.000417       1 shared_informer.go:316] unable to sync caches for garbage collector'
        - 'E0304 09:15:02.000417       1 controller.go:329] "Reconciler error" err="Timeout: failed waiting for *v1.Secret Informer to sync"'
      ignore:
        - 'I0304 09:15:02.000417       1 shared_informer.go:313] Waiting for caches to sync for garbage collector'

  - id: watch-failed
    role: symptom
    title: An informer cannot list or watch {type|its type}
    pattern:
      - '[Ff]ailed to (?:watch|list) (?<type>\*[\w.]+)'
      - '"Failed to watch" '
      - 'Failed to watch [\w./]+, Resource=(?<type>\w+)'
    unless: 'context canceled'
    broad: true
    transient: true
    explanation: >-
      The informer that keeps this type cached could not refresh it, and retries with backoff. Until it succeeds, its
      controller sees stale data or none.
    causes:
      - The API server is unavailable, or rejects the request.
    next: Read the end of the line for the error, and see whether it stops.
    look:
      - '**/kube-apiserver*.log'
      - '**/*kube-apiserver*/**/*.log'
    source: https://github.com/kubernetes/client-go/blob/HEAD/tools/cache/reflector.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 reflector.go:147] Failed to watch *v1.Pod: failed to list *v1.Pod: unexpected response'
        - 'E0304 09:15:02.000417       1 reflector.go:200] "Failed to watch" err="unknown" type="*v1.Pod"'
        - 'reflector.go:243: Failed to watch example.com/v1, Resource=widgets: unknown'
      ignore:
        - 'I0304 09:15:02.000417       1 reflector.go:359] Caches populated for *v1.Pod from k8s.io/client-go/informers/factory.go:160'
        - 'E0304 09:15:02.000417       1 reflector.go:200] "Failed to watch" err="Get \"https://172.18.0.3:6443/api/v1/nodes?watch=true\": context canceled" type="*v1.Node"'

  - id: watch-restarted
    role: noise
    title: A watch ended, and clients then start a new one
    pattern:
      - 'too old resource version'
      - 'The resourceVersion for the provided watch is too old'
      - 'required revision has been compacted'
      - 'very short watch'
      - 'watch (?:of \S+ )?ended with(?: error"?|:).*(?:unable to decode an event from the watch stream|context canceled|unexpected end of JSON input|unexpected EOF)'
      - '[Uu]nexpected EOF during watch stream event decoding'
      - '[Uu]nable to decode an event from the watch stream'
      - 'The watchlist request ended with an error, falling back'
      - 'retrywatcher\.go.*context canceled'
    unless: '\[FAILED\]|FAIL: '
    explanation: >-
      Watches are not meant to last: they end when history is compacted, a connection drops or the server lacks a
      feature. The client lists again and misses no state. If the API server is really down, that list fails with its
      own error.
    source: https://github.com/kubernetes/kubernetes/issues/55230
    samples:
      match:
        - 'W0304 09:15:02.000417       1 reflector.go:334] watch of *v1.Widget ended with: too old resource version: 48211 (48930)'
        - 'W0304 09:15:02.000417       1 reflector.go:289] watch of *v1.Widget ended with: The resourceVersion for the provided watch is too old.'
        - 'W0304 09:15:02.000417       1 watcher.go:331] watch chan error: etcdserver: mvcc: required revision has been compacted'
        - 'W0304 09:15:02.000417       1 reflector.go:326] watch of *v1.Node ended with: very short watch: Unexpected watch close - watch lasted less than a second and no items received'
        - 'W0304 09:15:02.000417       1 reflector.go:462] watch of *v1.Node ended with: an error on the server ("unable to decode an event from the watch stream: http2: client connection lost") has prevented the request from succeeding'
        - 'I0304 09:15:02.000417       1 streamwatcher.go:114] Unexpected EOF during watch stream event decoding: unexpected EOF'
        - 'E0304 09:15:02.000417       1 streamwatcher.go:109] Unable to decode an event from the watch stream: http2: response body closed'
        - 'E0304 09:15:02.000417       1 reflector.go:422] "The watchlist request ended with an error, falling back to the standard LIST/WATCH semantics because making progress is better than deadlocking" err="a watch stream was requested by the client but the required storage feature RequestWatchProgress is disabled"'
        - 'E0304 09:15:02.000417       1 retrywatcher.go:160] "Watch failed" err="context canceled"'
        - 'E0304 09:15:02.000417       1 reflector.go:106] watch of *api.Pod ended with error: unexpected end of JSON input'
      ignore:
        - 'E0304 09:15:02.000417       1 reflector.go:147] Failed to watch *v1.Pod: failed to list *v1.Pod: Unauthorized'
        - '[FAILED] failed to watch the Pod: too old resource version: 1021 (2210)'
        - 'Mar  4 09:15:02.417: FAIL: failed to watch the Pod: too old resource version: 1021 (2210)'

  - id: update-conflict
    role: noise
    title: Two writers raced, and this one lost
    pattern:
      - 'the object has been modified; please apply'
      - 'Precondition failed: UID in precondition'
    unless: '\[FAIL|FAIL: |Error from server|UPGRADE FAILED|error execution phase|Timed out after|Expected success|StatusError|[Uu]nexpected error|^(?:Message|msg|s): "|^(?:[Ff]ailed to .{0,200})?Operation cannot be'
    explanation: >-
      The object changed between this client's read and its write, so the API server refused the stale update. That is
      how Kubernetes avoids lost writes; controllers read again and retry.
    source: https://github.com/siddhi-io/siddhi-operator/issues/60
    samples:
      match:
        - 'E0304 09:15:02.000417       1 controller.go:329] "Reconciler error" err="Operation cannot be fulfilled on deployments.apps \"web\": the object has been modified; please apply your changes to the latest version and try again"'
        - 'E0304 09:15:02.000417       1 controller.go:329] "Reconciler error" err="Operation cannot be fulfilled on widgets.example.com \"a\": StorageError: invalid object, Code: 4, AdditionalErrorMsg: Precondition failed: UID in precondition: 1b3441b7, UID in object meta: "'
      ignore:
        - 'Error from server (Conflict): Operation cannot be fulfilled on deployments.apps "web": the object has been modified; please apply your changes to the latest version and try again'
        - 'Message: "Operation cannot be fulfilled on certificates.cert-manager.io "test-secret-template-zpbwh": the object has been modified; please apply your changes to the latest version and try again",'
        - '[FAILED] failed to update the Deployment: Operation cannot be fulfilled on deployments.apps "web": the object has been modified; please apply your changes to the latest version and try again'
        - 'Mar  4 09:15:02.417: FAIL: Operation cannot be fulfilled on pods "web": the object has been modified; please apply your changes to the latest version and try again'
        - 'Error: UPGRADE FAILED: Operation cannot be fulfilled on resourcequotas "heron": the object has been modified; please apply your changes to the latest version and try again'
        - 'error execution phase upload-config: unable to update ConfigMap: Operation cannot be fulfilled on configmaps "kubeadm-config": the object has been modified; please apply your changes to the latest version and try again'
        - 'Timed out after 10.001s.&#xA;Operation cannot be fulfilled on machines.cluster.x-k8s.io "heron": the object has been modified; please apply your changes to the latest version and try again'
        - 'Expected success, but got an error:&#xA;    Operation cannot be fulfilled on pods "web": the object has been modified; please apply your changes to the latest version and try again'
        - '<*errors.StatusError | 0xc000a1b2c0>: Operation cannot be fulfilled on pods "web": the object has been modified; please apply your changes to the latest version and try again'
        - '    scale_test.go:88: unexpected error: Operation cannot be fulfilled on pods "web": the object has been modified; please apply your changes to the latest version and try again'
        - '    Operation cannot be fulfilled on pods "web": the object has been modified; please apply your changes to the latest version and try again'

  - id: update-conflict-not-retried
    role: cause
    title: A test or tool lost an update race
    pattern:
      - '(?:\[FAIL|FAIL: |Error from server|UPGRADE FAILED|error execution phase|Timed out after|Expected success|StatusError|[Uu]nexpected error|^(?:Message|msg|s): ").*the object has been modified'
      - '^(?:[Ff]ailed to .{0,200})?Operation cannot be fulfilled on .*the object has been modified'
    explanation: >-
      Something else, usually a controller writing status, changed the object between this read and write. Controllers
      retry such conflicts; a test or script that does not becomes a flake.
    causes:
      - The code does a get and an update with no retry.
      - A manifest was saved with its resourceVersion.
    next: Use a patch, or wrap the read and the write in RetryOnConflict or Eventually.
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/registry/generic/registry/store.go
    samples:
      match:
        - 'Error from server (Conflict): Operation cannot be fulfilled on deployments.apps "web": the object has been modified; please apply your changes to the latest version and try again'
        - '    Operation cannot be fulfilled on pods "web": the object has been modified; please apply your changes to the latest version and try again'
      ignore:
        - 'I0304 09:15:02.000417       1 deployment_controller.go:512] "Error syncing deployment" err="Operation cannot be fulfilled on deployments.apps \"web\": the object has been modified; please apply your changes to the latest version and try again"'

  - id: client-throttled
    role: noise
    title: The client is pacing its own requests
    pattern:
      - 'due to client-side throttling'
      - 'Throttling request took'
      - 'Waited before sending request'
    explanation: >-
      client-go delayed a request to stay within its own QPS setting, as it often does during discovery
      on a cluster with many CRDs. The delay is the client's own.
    source: https://github.com/kubernetes/client-go/blob/v0.31.1/rest/request.go
    samples:
      match:
        - 'I0304 09:15:02.000417       1 request.go:697] Waited for 1.04s due to client-side throttling, not priority and fairness, request: GET:https://10.96.0.1:443/apis/apps/v1?timeout=32s'
        - 'I0304 09:15:02.000417       1 request.go:621] Throttling request took 1.04s, request: GET:https://10.96.0.1:443/apis/apps/v1?timeout=32s'
        - 'I0304 09:15:02.000417       1 request.go:752] "Waited before sending request" delay="1.04s" reason="client-side throttling, not priority and fairness" verb="GET"'
      ignore:
        - 'client rate limiter Wait returned an error: context deadline exceeded'

  - id: rate-limiter-deadline
    role: symptom
    transient: true
    title: The caller's deadline left no time to send the request
    pattern:
      - 'client rate limiter Wait returned an error: (?:context deadline exceeded|rate: Wait)'
      - 'rate: Wait\(n=\d+\) would exceed context deadline'
    explanation: >-
      The rate limiter is only the first code to notice an expired context. This is usually the last
      attempt of a poll or a retry that had been failing for another reason, and seldom real throttling.
    causes:
      - The awaited condition never came true, or the cluster was unreachable throughout.
      - Less often, many goroutines share a client with a low QPS.
    next: Find what was being polled and what earlier attempts returned.
    source: https://github.com/kubernetes/client-go/blob/HEAD/rest/request.go
    samples:
      match:
        - 'failed to wait for the deployment: client rate limiter Wait returned an error: context deadline exceeded'
        - 'Error: UPGRADE FAILED: rate: Wait(n=1) would exceed context deadline'
      ignore:
        - 'I0304 09:15:02.000417       1 request.go:697] Waited for 1.04s due to client-side throttling, not priority and fairness'

  - id: scheme-missing-type
    role: cause
    title: The client's scheme does not know this type
    pattern:
      - 'no kind is registered for the type'
      - 'no kind "?\w+"? is registered for version'
    explanation: >-
      A Go client can encode only the types that were added to its scheme. This fails inside the process, whatever
      CRDs the cluster has.
    causes:
      - AddToScheme was not called for this API group.
      - A configuration file has an apiVersion that this binary does not support.
    next: Register the type where the scheme is built, or correct the file's apiVersion.
    source: https://github.com/kubernetes/apimachinery/blob/HEAD/pkg/runtime/error.go
    samples:
      match:
        - 'unable to create controller: no kind is registered for the type v1.Widget in scheme "pkg/runtime/scheme.go:100"'
        - 'error: no kind "Widget" is registered for version "example.com/v1" in scheme "pkg/scheme/scheme.go:28"'
      ignore:
        - 'I0304 09:15:02.000417       1 scheme.go:12] Registered kind Widget'

  - id: owner-reference-invalid
    role: cause
    title: An owner reference is not allowed
    pattern:
      - 'cross-namespace owner references are disallowed'
      - 'cluster-scoped resource must not have a namespace-scoped owner'
      - 'is already owned by another \w+ controller'
      - 'Warning\s+OwnerRefInvalidNamespace'
    explanation: >-
      An owner must be cluster-scoped or in its dependent's namespace, and an object has only one controlling owner.
      The garbage collector deletes a dependent whose owner it cannot find in the same namespace.
    causes:
      - The dependent's namespace was not set before the reference.
      - Two objects generate a dependent with the same name.
    next: Compare the namespaces and owners of the two objects. Across namespaces, use labels and a finalizer.
    source: https://github.com/kubernetes-sigs/controller-runtime/blob/HEAD/pkg/controller/controllerutil/controllerutil.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 controller.go:329] "Reconciler error" err="cross-namespace owner references are disallowed, owner''s namespace demo, obj''s namespace other"'
        - 'cluster-scoped resource must not have a namespace-scoped owner, owner''s namespace demo'
        - 'Object demo/web is already owned by another Widget controller a'
        - '  Warning  OwnerRefInvalidNamespace  2m  garbage-collector-controller  ownerRef [v1/ConfigMap, namespace: demo, name: a] does not exist in namespace "demo"'
      ignore:
        - '  ownerReferences:'

  - id: controller-name-reused
    role: cause
    title: A controller or metric name is registered twice in one process
    pattern:
      - 'controller with name \S+ already exists'
      - 'duplicate metrics collector registration attempted'
    explanation: >-
      Controller and metric names are registered once per process. Tests that start a second manager hit this, since
      controller-runtime 0.19 for controller names.
    causes:
      - A test sets up the same controller for each case.
      - Two controllers for one kind both use the default name.
    next: Give each a name with Named, or set SkipNameValidation in tests. Register metrics once.
    source: https://github.com/kubernetes-sigs/controller-runtime/blob/HEAD/pkg/controller/name.go
    samples:
      match:
        - 'unable to create controller: controller with name widget already exists. Controller names must be unique to avoid multiple controllers reporting to the same metric'
        - 'failed to set up metrics: duplicate metrics collector registration attempted'
      ignore:
        - 'I0304 09:15:02.000417       1 controller.go:186] "Starting Controller" controller="widget"'

  - id: rollout-stalled
    role: symptom
    tags: [announces-failure]
    title: A Deployment's rollout has stopped making progress
    pattern:
      - 'exceeded its progress deadline'
      - 'has timed out progressing'
      - '[Rr]eason"?[:=] ?"?ProgressDeadlineExceeded'
    explanation: >-
      No new Pod became available within progressDeadlineSeconds, ten minutes by default. The controller only reports
      this and keeps trying.
    causes:
      - The new Pods cannot be scheduled, pull their image or pass their probes.
      - They are never created, because of a quota or webhook.
    next: Read the newest ReplicaSet's conditions, then the state of its Pods.
    look:
      - '**/ReplicaSet/*.yaml'
      - '**/pod-describe.txt'
      - '**/Pod/*.yaml'
    source: https://github.com/kubernetes/kubectl/blob/HEAD/pkg/polymorphichelpers/rollout_status.go
    samples:
      match:
        - 'error: deployment "web" exceeded its progress deadline'
        - '    message: ReplicaSet "web-5c66bd8766" has timed out progressing.'
        - '    reason: ProgressDeadlineExceeded'
      ignore:
        - '  progressDeadlineSeconds: 600'

  - id: job-failed
    role: symptom
    tags: [announces-failure]
    title: A Job has failed for good
    pattern:
      - 'Job has reached the specified backoff limit'
      - '[Jj]ob (?:\S+ )?failed: (?:BackoffLimitExceeded|DeadlineExceeded)'
      - 'Job was active longer than specified deadline'
    explanation: >-
      The Job used up its retries or its time and will start no more Pods. Why they failed is only in their logs, and
      the Pods may already be deleted.
    causes:
      - Its command exits with an error, or its Pod never started.
    next: Read the log of the Job's last Pod.
    look:
      - '**/pod-describe.txt'
      - '**/Pod/*.yaml'
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/job/job_controller.go
    samples:
      match:
        - '  Warning  BackoffLimitExceeded  2m  job-controller  Job has reached the specified backoff limit'
        - 'Error: INSTALLATION FAILED: failed pre-install: job failed: BackoffLimitExceeded'
        - '  Warning  DeadlineExceeded  2m  job-controller  Job was active longer than specified deadline'
      ignore:
        - '  backoffLimit: 6'

  - id: pod-create-failed
    role: symptom
    title: A workload controller cannot create its Pods
    pattern:
      - 'Warning\s+FailedCreate\s'
      - 'reason: FailedCreate$'
    broad: true
    transient: true
    explanation: >-
      The API server rejected the Pod, so there is none to describe, and the error is recorded only on its ReplicaSet,
      Job or other owner.
    causes:
      - A quota, webhook or security policy refuses it, or its service account is missing.
    next: Read the message of this event or condition.
    look:
      - '**/ReplicaSet/*.yaml'
      - '**/kube-controller-manager*.log'
      - '**/*kube-controller-manager*/**/*.log'
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/controller_utils.go
    samples:
      match:
        - '  Warning  FailedCreate  21s  replicaset-controller  Error creating: unknown'
        - '    reason: FailedCreate'
      ignore:
        - '  Normal  SuccessfulCreate  21s  replicaset-controller  Created pod: web-x7k2p'

  - id: namespace-deletion-stuck
    role: symptom
    title: A namespace has not finished deleting
    pattern:
      - 'Some content in the namespace has finalizers remaining'
      - 'unexpected items still remain in namespace'
      - 'Discovery failed for some groups'
    transient: true
    explanation: >-
      A namespace goes only when every object in it has gone and every API group can be listed. Something in it is
      waiting for a controller to remove a finalizer, or an API is down.
    causes:
      - An operator was uninstalled before its objects were deleted.
      - An aggregated API is unavailable.
    next: Read the namespace's status conditions, which name the resources and finalizers.
    look:
      - '**/kube-controller-manager*.log'
      - '**/*kube-controller-manager*/**/*.log'
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/namespace/deletion/status_condition_utils.go
    samples:
      match:
        - '    message: ''Some content in the namespace has finalizers remaining: example.com/cleanup in 1 resource instances'''
        - 'E0304 09:15:02.000417       1 namespace_controller.go:159] deletion of namespace demo failed: unexpected items still remain in namespace: demo for gvr: /v1, Resource=pods'
        - '    message: ''Discovery failed for some groups, 1 failing'''
      ignore:
        - '    message: All content-preserving finalizers finished'

  - id: autoscaler-no-metrics
    role: cause
    title: Resource metrics are not available
    pattern:
      - 'Warning\s+(?:FailedGetResourceMetric|FailedComputeMetricsReplicas)'
      - 'failed to get (?:cpu|memory) (?:resource )?(?:utilization|metric value)'
      - 'Metrics API not available'
      - 'no metrics returned from (?:resource metrics API|heapster)'
      - 'metrics not available yet|Metrics not available for pod|unable to fetch metrics from (?:resource|custom|external) metrics API|missing request for (?:cpu|memory)'
    transient: true
    explanation: >-
      Autoscalers and `kubectl top` read the metrics API, and got nothing that they can use. New Pods
      have no samples for about a minute; until there are some, the autoscaler leaves the replica count
      alone.
    causes:
      - metrics-server is missing or cannot scrape the kubelets.
      - A container has no request, so a percentage cannot be computed.
    next: Try `kubectl top pods`, then read the log of metrics-server.
    look:
      - '**/*metrics-server*/**/*.log'
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/podautoscaler/metrics/client.go
    samples:
      match:
        - '  Warning  FailedGetResourceMetric  2m  horizontal-pod-autoscaler  failed to get cpu utilization: missing request for cpu'
        - 'error: Metrics API not available'
        - 'unable to get metrics for resource cpu: no metrics returned from resource metrics API'
        - 'error: metrics not available yet'
      ignore:
        - '  Normal  SuccessfulRescale  2m  horizontal-pod-autoscaler  New size: 4; reason: cpu resource utilization (percentage of request) above target'

  - id: cluster-operator-unhealthy
    role: symptom
    over: [dns-no-such-host]
    title: OpenShift cluster operator {operator|status} is degraded or unavailable
    pattern:
      - '[Cc]luster operator (?<operator>[\w-]+) (?:Degraded is True|Available is False|is (?:degraded|not available))'
      - 'clusteroperator/(?<operator>[\w-]+) (?:is degraded|is not available|changed: Degraded changed from False to True)'
      - '[Cc]luster operators [\w, -]+ are (?:not available|degraded)'
      - 'Some cluster operators are still updating'
    subject: operator
    transient: true
    explanation: >-
      Cluster operators report on the components that they manage, and depend on one another. Authentication, console,
      ingress and monitoring usually fail together when there are no working worker nodes.
    causes:
      - Worker machines did not join.
      - A lower layer, such as etcd, networking or the API server, is unhealthy.
    next: Read the conditions of all cluster operators, and start with the lowest layer that went wrong first.
    look:
      - '**/clusteroperators.json'
      - '**/oc_cmds/clusteroperators'
      - '**/oc_cmds/nodes'
    source: https://github.com/openshift/library-go/blob/HEAD/pkg/operator/status/status_controller.go
    samples:
      match:
        - 'level=error msg=Cluster operator ingress Degraded is True with IngressDegraded: The "default" ingress controller reports Degraded=True'
        - 'Status for clusteroperator/etcd changed: Degraded changed from False to True ("EtcdMembersDegraded: 2 of 3 members are available")'
        - 'Cluster operator authentication Degraded is True with SyncError: dial tcp: lookup oauth.apps.example.com on 172.30.0.10:53: no such host'
        - 'level=error msg=failed to initialize the cluster: Cluster operators authentication, console, ingress are not available'
        - 'level=fatal msg=failed to initialize the cluster: Some cluster operators are still updating: authentication, console'
      ignore:
        - 'Status for clusteroperator/etcd changed: Degraded changed from True to False'

  - id: insights-not-entitled
    role: noise
    title: The Insights operator has no entitlement certificates
    pattern: 'Cluster operator insights (?:SCAAvailable|ClusterTransferAvailable) is (?:False|Unknown)'
    explanation: >-
      OpenShift's installer lists every operator's unusual conditions when it fails. These two are about the
      cluster's subscription, and do not make the operator unavailable or degraded.
    source: https://github.com/openshift/insights-operator/blob/master/pkg/controller/status/conditions.go
    samples:
      match:
        - 'level=info msg=Cluster operator insights SCAAvailable is False with NotFound: Failed to pull SCA certs'
        - 'level=info msg=Cluster operator insights ClusterTransferAvailable is False with NoClusterTransfer: no available cluster transfer'
      ignore:
        - 'level=error msg=Cluster operator insights Available is False with UploadFailed: Unable to report'

  - id: reconcile-failed
    role: symptom
    title: A reconcile failed
    pattern: 'Reconciler error'
    unless: 'context canceled'
    broad: true
    transient: true
    explanation: >-
      controller-runtime logs this for every error that a reconciler returns, and queues the object
      again with backoff unless the error is terminal. It matters when the same error for the same
      object goes on to the end of the log.
    causes:
      - Something that the object depends on is not ready yet, or a call that the controller makes keeps failing.
    next: Read the last clause of the error, and follow the object's name through this log.
    source: https://github.com/kubernetes-sigs/controller-runtime/blob/HEAD/pkg/internal/controller/controller.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 controller.go:329] "Reconciler error" err="widget has no owner yet" controller="widget" name="a"'
      ignore:
        - 'I0304 09:15:02.000417       1 controller.go:220] "Starting workers" controller="widget" worker count=1'
        - 'E0304 09:15:02.000417       1 controller.go:495] "Reconciler error" err="failed to patch ClusterResourceSetBinding heron/heron: client rate limiter Wait returned an error: context canceled"'

  - id: manager-failed
    role: symptom
    tags: [ends-program]
    title: The controller process failed to start or stopped
    pattern:
      - 'problem running manager'
      - 'unable to (?:start manager|create controller)'
      - '"Error starting controller"'
    broad: true
    explanation: >-
      The process exits after this line, taking all of its controllers and webhooks with it. Expect a restart, and
      refused webhook calls elsewhere.
    causes:
      - The API server could not be reached, or a CRD, permission or certificate is missing.
    next: Read the error on this line and the first errors above it.
    source: https://github.com/kubernetes-sigs/controller-runtime/blob/main/examples/crd/main.go
    samples:
      match:
        - '2025-03-04T09:15:02Z	ERROR	setup	problem running manager	{"error": "informer stopped"}'
        - '2025-03-04T09:15:02Z	ERROR	setup	unable to create controller	{"controller": "Widget"}'
        - 'E0304 09:15:02.000417       1 controllermanager.go:820] "Error starting controller" err="failed to discover resources" controller="resourcequota-controller"'
      ignore:
        - '2025-03-04T09:15:02Z	INFO	setup	starting manager'

  - id: logger-not-set
    role: noise
    title: controller-runtime has no logger
    pattern: 'log\.SetLogger\(\.\.\.\) was never called'
    explanation: >-
      The program used controller-runtime without giving it a logger, so that library's messages are
      dropped. The stack trace only shows where this was noticed: it is not a crash.
    source: https://github.com/kubernetes-sigs/cluster-api-provider-openstack/issues/1698
    samples:
      match:
        - '[controller-runtime] log.SetLogger(...) was never called; logs will not be displayed.'
      ignore:
        - 'panic: runtime error: invalid memory address or nil pointer dereference'

  - id: controller-cache-lag
    role: noise
    title: A controller's cache was a moment behind
    pattern:
      - 'Failed to update statusUpdateNeeded field in actual state of world'
      - 'EndpointSlice informer cache is out of date'
      - 'Error syncing endpoint slices for service.*(?:not found|StorageError)'
      - 'Failed to update (?:Endpoint Slices|endpoint) .*the object has been modified'
      - '(?:replica_set|deployment_controller|stateful_set|daemon_controller)\.go:\d+\].*(?:replicasets|deployments|statefulsets|daemonsets)\.apps "[^"]+" not found'
      - 'read version: \d+ is not as new as written version'
      - 'garbagecollector\.go:\d+\] "?error syncing item.*" not found'
      - 'Missing timestamp for Node'
      - 'Failed to set statusUpdateNeeded to needed|Could not update node status\. Failed to find node'
      - 'Failed to update node PodCIDR.{0,400}may specify no more than one CIDR for each IP family'
      - 'garbagecollector\.go:\d+\] "?error syncing item.{0,300}unable to get REST mapping'
    explanation: >-
      This is what a controller logs when it acts on an object or type that has just been created,
      changed or deleted, before its own cache has caught up. The next sync normally sees the right
      state.
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/volume/attachdetach/cache/actual_state_of_world.go
    samples:
      match:
        - 'I0304 09:15:02.000417       1 actual_state_of_world.go:541] "Failed to update statusUpdateNeeded field in actual state of world" err="Failed to set statusUpdateNeeded to needed true, because nodeName=\"worker-0\" does not exist"'
        - 'I0304 09:15:02.000417       1 endpointslice_controller.go:344] "Error syncing endpoint slices for service, retrying" key="demo/web" err="EndpointSlice informer cache is out of date"'
        - 'W0304 09:15:02.000417       1 endpointslice_controller.go:284] Error syncing endpoint slices for service "demo/web", retrying. Error: node "worker-0" not found'
        - '  Warning  FailedToUpdateEndpoint  2m  endpoint-controller  Failed to update endpoint demo/web: Operation cannot be fulfilled on endpoints "web": the object has been modified'
        - 'E0304 09:15:02.000417       1 replica_set.go:587] sync "demo/web-5c66b" failed with replicasets.apps "web-5c66b" not found'
        - 'E0304 09:15:02.000417       1 replica_set.go:640] sync "demo/web-5c66b" failed with read version: 812 is not as new as written version: 815 for group resource replicasets.apps'
        - 'E0304 09:15:02.000417       1 garbagecollector.go:309] error syncing item &garbagecollector.node{}: pods "web-0" not found'
        - 'W0304 09:15:02.000417       1 node_lifecycle_controller.go:1013] Missing timestamp for Node worker-0. Assuming now as a timestamp.'
        - 'I0302 21:51:11.715415       6 node_status_updater.go:74] Could not update node status. Failed to find node "worker-0" in NodeInformer cache. <nil>'
        - 'E0304 09:15:02.000417     318 range_allocator.go:433] "Failed to update node PodCIDR after multiple attempts" err="failed to patch node CIDR: Node \"node-a\" is invalid: [spec.podCIDRs: Invalid value: [\"192.168.3.0/24\",\"192.168.2.0/24\"]: may specify no more than one CIDR for each IP family]"'
        - 'E0304 09:15:02.000417     318 garbagecollector.go:358] "error syncing item" err="unable to get REST mapping for addons.cluster.x-k8s.io/v1beta2/ClusterResourceSet." logger="garbage-collector-controller"'
      ignore:
        - 'E0304 09:15:02.000417       1 replica_set.go:587] sync "demo/web-5c66b" failed with pods "web-5c66b-" is forbidden: exceeded quota: small'

  - id: controller-disabled
    role: noise
    title: An optional controller or feature is not started
    pattern:
      - 'Failed to start service controller.*no cloud provider provided'
      - 'no cloud provider (?:provided|specified)\. Will not configure cloud provider routes'
      - '[Ff]ailed to start cloud node lifecycle controller.*no cloud provider'
      - 'Warning: (?:controller is disabled|skipping controller)'
      - 'Unsuccessful parsing of (?:cluster|service) CIDR : '
      - 'ServiceController should not be run without a cloudprovider|detected a cluster without a ClusterID\. +A ClusterID will be required|Did not receive an external client interface\. Grabbing metrics|Grabbing metrics from \w+ is disabled'
    explanation: >-
      The component skips a controller or a feature that is switched off, or that needs a cloud provider
      or setting that this cluster does not have. That does not stop the others.
    source: https://github.com/kubernetes/kubernetes/blob/master/cmd/kube-controller-manager/app/controllermanager.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 core.go:105] "Failed to start service controller" err="WARNING: no cloud provider provided, services of type LoadBalancer will fail"'
        - 'W0304 09:15:02.000417       1 core.go:232] configure-cloud-routes is set, but no cloud provider specified. Will not configure cloud provider routes.'
        - 'E0304 09:15:02.000417       1 core.go:213] "Failed to start cloud node lifecycle controller" err="no cloud provider provided"'
        - 'I0304 09:15:02.000417       1 controllermanager.go:733] "Warning: controller is disabled" controller="selinux-warning-controller"'
        - 'W0304 09:15:02.000417       1 controllermanager.go:449] Unsuccessful parsing of cluster CIDR : invalid CIDR address: '
        - 'Failed to start service controller: ServiceController should not be run without a cloudprovider.'
      ignore:
        - 'F0304 09:15:02.000417       1 controllermanager.go:233] error building controller context: cloud provider could not be initialized'

  - id: client-config-fallback
    role: noise
    title: The client is choosing its configuration
    pattern:
      - 'Neither --kubeconfig nor --master was specified'
      - 'Kubernetes configuration file is (?:group|world)-readable'
      - 'failed to read in-cluster kubeconfig for delegated auth|No (?:authentication|authorization)-kubeconfig provided|Authorization is disabled|Authentication is disabled|error creating inClusterConfig, falling back to default config'
    explanation: >-
      A remark made while the program loads its flags and kubeconfig. It stops nothing. Inside a Pod,
      using the service account is the normal choice.
    source: https://github.com/kubernetes/client-go/blob/HEAD/tools/clientcmd/client_config.go
    samples:
      match:
        - 'W0304 09:15:02.000417       1 client_config.go:659] Neither --kubeconfig nor --master was specified.  Using the inClusterConfig.  This might not work.'
        - 'WARNING: Kubernetes configuration file is group-readable. This is insecure. Location: /home/ci/.kube/config'
        - 'W0513 14:16:06.203477 1 authentication.go:387] failed to read in-cluster kubeconfig for delegated authentication: open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory'
      ignore:
        - 'error: invalid configuration: no configuration has been provided'

  - id: event-dropped
    role: noise
    title: An event was not recorded
    pattern:
      - 'Server rejected event.*(?:not found|already exists)'
      - 'Could not construct reference(?: to|, will not report event)'
    explanation: >-
      Events are best effort. This one concerned an object or namespace that was gone or could not be
      referred to, which does not affect the work that it describes.
    source: https://github.com/kubernetes/client-go/blob/HEAD/tools/events/event_broadcaster.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 event.go:359] "Server rejected event (will not retry!)" err="namespaces \"demo\" not found"'
        - 'E0304 09:15:02.000417       1 event.go:334] Could not construct reference to: ''&v1.Widget{}'' due to: ''selfLink was empty, can''t make reference''. Will not report event'
      ignore:
        - 'E0304 09:15:02.000417       1 event.go:368] "Unable to write event (may retry after sleeping)" err="dial tcp 10.0.0.2:6443: connect: connection refused"'

  - id: manager-stopping
    role: noise
    title: The manager is shutting down
    pattern:
      - 'error received after stop sequence was engaged'
      - 'Stopping and waiting for (?:non leader election runnables|leader election runnables|caches|webhooks)'
    explanation: >-
      The manager was told to stop, or had failed, and its parts are winding down. Any real error is
      above the first of these lines.
    source: https://github.com/kubernetes-sigs/controller-runtime/blob/HEAD/pkg/manager/internal.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 internal.go:499] "error received after stop sequence was engaged" err="leader election lost"'
        - 'I0304 09:15:02.000417       1 internal.go:538] "Stopping and waiting for non leader election runnables"'
      ignore:
        - 'E0304 09:15:02.000417       1 main.go:233] "problem running manager" err="leader election lost"'

  - id: cache-cannot-serve
    role: cause
    title: The manager's cache cannot serve this read
    pattern:
      - 'the cache is not started, can not read objects'
      - 'because of unknown namespace for the cache'
      - '[Ii]ndex with name field:\S+ does not exist'
    explanation: >-
      controller-runtime's default client reads from a cache and not from the API server. The cache holds only the
      configured namespaces and indexes, and nothing before the manager starts.
    causes:
      - The client is used during set-up, or for a namespace that is not watched.
      - A field selector has no matching IndexField call.
    next: Use the manager's APIReader for this read, or add the namespace or index to the cache.
    source: https://github.com/kubernetes-sigs/controller-runtime/blob/HEAD/pkg/cache/informer_cache.go
    samples:
      match:
        - 'failed to read the settings: the cache is not started, can not read objects'
        - 'E0304 09:15:02.000417       1 controller.go:329] "Reconciler error" err="unable to get: other/web because of unknown namespace for the cache"'
        - 'E0304 09:15:02.000417       1 controller.go:329] "Reconciler error" err="Index with name field:spec.nodeName does not exist"'
      ignore:
        - 'I0304 09:15:02.000417       1 shared_informer.go:320] Caches are synced for widget'

  - id: cronjob-missed-starts
    role: cause
    title: A CronJob has missed too many start times
    pattern: '[Tt]oo many missed start time'
    explanation: >-
      The controller counts the runs that were due since the last one, and objects above a hundred. Older versions
      then never start the CronJob again.
    causes:
      - The CronJob was suspended or the cluster was down for long.
      - The clock jumped.
    next: Set startingDeadlineSeconds, which limits how far back runs are counted.
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/cronjob/utils.go
    samples:
      match:
        - '  Warning  TooManyMissedTimes  2m  cronjob-controller  too many missed start times. Set or decrease .spec.startingDeadlineSeconds or check clock skew'
      ignore:
        - '  startingDeadlineSeconds: 200'

  - id: olm-resolution-failed
    role: cause
    title: OLM cannot choose a version of the operator
    pattern: 'constraints not satisfiable: '
    explanation: >-
      Operator Lifecycle Manager solves all Subscriptions in a namespace together, so one that cannot be met blocks
      the rest. The message lists the facts that contradict each other.
    causes:
      - The package or channel is not in the catalogue, or the catalogue's Pod is not ready.
      - A ClusterServiceVersion from an earlier install has no Subscription.
    next: Compare the Subscription with `oc get packagemanifests`, and delete any orphaned ClusterServiceVersion.
    source: https://github.com/redhat-developer/web-terminal-operator/issues/124
    samples:
      match:
        - 'Message: constraints not satisfiable: no operators found in package widget in the catalog referenced by subscription widget, subscription widget exists'
      ignore:
        - 'clusterserviceversion.operators.coreos.com/widget.v1.2.0 condition met'

  - id: openshift-machines-missing
    role: symptom
    title: OpenShift's Machine API does not have its minimum of machines
    pattern:
      - 'minimum worker replica count \(\d+\) not yet met|No ready control plane machines found'
    transient: true
    explanation: >-
      The operator waits for Machines to become running nodes. This is normal during an installation; if
      it lasts, the machines have not joined.
    causes:
      - The cloud did not create the instances, or they could not fetch their Ignition configuration or have their certificates approved.
    next: Read the status of the Machines, and the machine controller's log.
    source: https://github.com/openshift/machine-api-operator/blob/main/pkg/operator/sync.go
    samples:
      match:
        - 'Cluster is initializing and minimum worker Machine requirements are not met: minimum worker replica count (2) not yet met'
      ignore:
        - 'minimum worker replica count is 2'

  - id: watched-type-removed
    role: noise
    title: A controller still watches a type that was removed
    pattern:
      - '[Ff]ailed to (?:list|watch) \*v1\.PartialObjectMetadata:[ |]+the server could not find the requested resource|resource_quota_monitor\.go.*the server could not find the requested resource'
      - 'dynamicinformer/informer\.go:\d+: Failed to list \*unstructured\.Unstructured: the server could not find the requested resource'
    explanation: >-
      The garbage collector and the quota controller watch every type. When a CRD is deleted their watch fails until
      the next discovery, about 30 seconds later, drops it.
    source: https://github.com/rook/rook/issues/4156
    samples:
      match:
        - 'reflector.go:167: failed to list *v1.PartialObjectMetadata: the server could not find the requested resource'
        - 'E1023 14:15:34.803231       1 reflector.go:125] k8s.io/client-go/dynamic/dynamicinformer/informer.go:90: Failed to list *unstructured.Unstructured: the server could not find the requested resource'
      ignore:
        - 'failed to list *v1.Widget: the server could not find the requested resource'

  - id: self-link-removed
    role: cause
    title: The program relies on selfLink, which the API server no longer sets
    pattern:
      - 'selfLink was empty, can''t make reference'
    unless: 'Could not construct reference(?: to|, will not report event)'
    explanation: >-
      Kubernetes stopped filling metadata.selfLink in 1.20. Programs built with an old client-go fail to make
      references; old provisioners then leave claims pending.
    causes:
      - The program is too old for this cluster.
    next: Upgrade it.
    source: https://github.com/kubernetes/client-go/blob/v0.15.12/tools/reference/ref.go
    samples:
      match:
        - 'provision "shop/data" class "nfs": unexpected error getting claim reference: selfLink was empty, can''t make reference'
      ignore:
        - 'selfLink: /api/v1/pods'
        - 'E0304 09:15:02.000417       1 event.go:334] Could not construct reference to: ''&v1.Widget{}'' due to: ''selfLink was empty, can''t make reference''. Will not report event'

  - id: controller-manager-no-apiserver
    role: symptom
    tags: [apiserver-unanswered]
    title: The controller manager found the API server not healthy
    pattern:
      - 'failed to wait for apiserver being healthy|failed to get apiserver /healthz status|error starting controllers: failed to (?:discover resources|get supported resources)'
    explanation: >-
      At start it waits about ten seconds for the API server to be healthy and to list its resources,
      and exits if that does not happen in time.
    causes:
      - The API server is still starting or has lost etcd, or an aggregated API is down.
    next: Read the API server's log at this time.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/cmd/kube-controller-manager/app/controllermanager.go
    samples:
      match:
        - 'error building controller context: failed to wait for apiserver being healthy: timed out waiting for the condition'
      ignore:
        - 'apiserver is healthy'

  - id: garbage-collector-stalled
    role: symptom
    title: The garbage collector or the quota controller cannot sync
    pattern:
      - 'timed out waiting for dependency graph builder sync|timed out waiting for quota monitor sync'
    transient: true
    explanation: >-
      Each lists every type in the cluster when the set of types changes. One type that cannot be listed
      holds that up, which delays cascading deletion or quota counting.
    causes:
      - A CRD's conversion webhook or an aggregated API is down, or a CRD was just deleted.
    next: Look just above for the type that fails to list.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/pkg/controller/garbagecollector/garbagecollector.go
    samples:
      match:
        - 'garbagecollector.go:224] timed out waiting for dependency graph builder sync during GC sync (attempt 12)'
      ignore:
        - 'synced garbage collector'

  - id: watched-version-not-served
    role: cause
    title: The cluster does not serve {type}, which this program watches
    pattern:
      - '[Ff]ailed to list (?<type>\*v\d\w*\.\w+): the server could not find the requested resource'
    transient: true
    unless: 'PartialObjectMetadata'
    subject: type
    over: [custom-resource-path-missing]
    explanation: The program's cache for this type cannot fill while that lasts, so what depends on it waits.
    causes:
      - 'The program is too old or too new for the cluster: beta API versions are removed over time.'
      - The type's CRD is not installed, or was deleted.
    next: Compare the version in the type's name with `kubectl api-versions`.
    source: https://github.com/kubernetes/client-go/blob/master/tools/cache/reflector.go
    samples:
      match:
        - 'Failed to watch *v1beta1.Ingress: failed to list *v1beta1.Ingress: the server could not find the requested resource'
      ignore:
        - 'failed to list *v1.Ingress: connection refused'
        - 'reflector.go:167: failed to list *v1.PartialObjectMetadata: the server could not find the requested resource'

  - id: replica-set-name-taken
    role: cause
    title: 'A Deployment''s new ReplicaSet exists already'
    pattern:
      - 'error creating replica set \S+ replicasets(?:\.\w+)? "[^"]+" already exists'
    transient: true
    explanation: >-
      The ReplicaSet's name is a hash of the Pod template. One with that name exists and the controller does not take
      it for this template's, so the rollout never counts as finished.
    causes:
      - Two templates hash alike, or something changes the ReplicaSet's template after it is made.
    next: >-
      Compare the template of the existing ReplicaSet with the Deployment's.
    source: https://github.com/kubernetes/kubernetes/issues/29735
    samples:
      match:
        - 'Error syncing deployment default/web: error creating replica set web: replicasets "web-900752437" already exists'
      ignore:
        - 'Scaled up replica set web-900752437 to 1'
