area: API server
signatures:
  - id: apiserver-refused
    role: cause
    tags: [apiserver-unanswered]
    title: The API server at {server} refuses connections
    pattern:
      - 'https://(?<server>[^/\s"]+)/(?:apis/|api/v1/|apis?\?|apis?"|version\b|openapi/)\S* dial tcp \S+ (?:connect: |getsockopt: )?connection refused'
      - 'dial tcp (?<server>\S+:6443): (?:connect: |getsockopt: )?connection refused'
      - 'The connection to the server (?<server>\S+) was refused'
      - 'Unable to connect to the server: dial tcp (?<server>\S+): connectex: No connection could be made'
    unless: '(?:localhost|127\.0\.0\.1|\[::1\]):8080|calling webhook|failing or missing response|Unable to register node|:2380/version'
    subject: server
    transient: true
    explanation: >-
      The connection was turned away: no API server is listening on {server}, or the Service or load
      balancer there has no backend. Components log this while the control plane starts or restarts;
      while it lasts, whatever needs the API fails with it.
    causes:
      - kube-apiserver crashed or was killed, often after losing etcd or running out of memory.
      - The kubelet never started its static Pod.
      - The cluster was already deleted, or its load balancer has no healthy backend.
    next: Read the end of the API server's log at this time, then etcd's and the control plane kubelet's.
    look:
      - '**/kube-apiserver*.log'
      - '**/*kube-apiserver*/**/*.log'
      - '**/etcd*.log'
      - '**/*etcd*/**/*.log'
      - '**/kubelet.log'
    source: https://github.com/kubernetes/kubernetes/issues/113531
    samples:
      match:
        - 'failed to list events in namespace "demo": Get "https://203.0.113.9/api/v1/namespaces/demo/events": dial tcp 203.0.113.9:443: connect: connection refused'
        - 'Get "https://10.0.0.2:6443/healthz?timeout=10s": dial tcp 10.0.0.2:6443: connect: connection refused'
        - 'The connection to the server 10.0.0.2:6443 was refused - did you specify the right host or port?'
        - 'Unable to connect to the server: dial tcp 127.0.0.1:6443: connectex: No connection could be made because the target machine actively refused it.'
      ignore:
        - 'Get "http://localhost:10248/healthz": dial tcp [::1]:10248: connect: connection refused'
        - 'E0304 09:15:02.000417       1 available_controller.go:460] v1beta1.metrics.k8s.io failed with: failing or missing response from https://10.0.0.7:4443/apis/metrics.k8s.io/v1beta1: Get "https://10.0.0.7:4443/apis/metrics.k8s.io/v1beta1": dial tcp 10.0.0.7:4443: connect: connection refused'
        - 'failed calling webhook "a.example.com": failed to call webhook: Post "https://a.heron.svc:443/apis/admission.example.com/v1/reviews?timeout=10s": dial tcp 10.96.0.7:443: connect: connection refused'
        - 'The connection to the server localhost:8080 was refused - did you specify the right host or port?'
        - 'E0312 10:14:07.120455    1423 kubelet_node_status.go:284] "Unable to register node with API server" err="Post \"https://10.0.0.2:6443/api/v1/nodes\": dial tcp 10.0.0.2:6443: connect: connection refused" node="wren-1"'
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","msg":"failed to get version","error":"Get \"https://10.0.0.4:2380/version\": dial tcp 10.0.0.4:2380: connect: connection refused"}'

  - id: apiserver-unreachable
    role: cause
    tags: [apiserver-unanswered]
    title: The API server at {server} cannot be reached
    pattern:
      - 'https://(?<server>[^/\s"]+)/(?:apis/|api/v1/|apis?\?|apis?"|version\b|openapi/)\S* dial tcp \S+ (?:i/o timeout|connect: no route to host|connect: network is unreachable|connect: connection timed out)'
      - 'dial tcp (?<server>\S+:6443): (?:i/o timeout|connect: no route to host|connect: network is unreachable|connect: connection timed out)'
      - 'Unable to connect to the server: dial tcp (?<server>\S+): (?:i/o timeout|connect: no route|connect: network is|connect: connection timed)'
      - 'https://(?<server>[^/\s"]+)/(?:apis/|api/v1/|version\b)\S* dial tcp \S+ getsockopt: (?:no route to host|network is unreachable|connection timed out)'
      - 'dial tcp (?<server>(?:10\.96\.0\.1|10\.43\.0\.1|172\.30\.0\.1|10\.233\.0\.1|100\.64\.0\.1):443): (?:i/o timeout|connect: no route to host|connect: network is unreachable)'
    unless: 'calling webhook|failing or missing response|:2380/version'
    subject: server
    transient: true
    explanation: >-
      Packets to {server} get no answer, or have no route. From a Pod using the kubernetes Service
      address, that points at kube-proxy or the CNI plugin on its node; from outside, at the machine,
      load balancer or firewall.
    causes:
      - The control plane machine or its load balancer is down or not yet provisioned.
      - A firewall, security group or NetworkPolicy drops the traffic.
      - kube-proxy or the CNI plugin is not working on the client's node.
    next: >-
      See whether other clients reached the API server at this time. If they did, check this client's node and route.
    look:
      - '**/kube-apiserver*.log'
      - '**/*kube-apiserver*/**/*.log'
      - '**/kube-proxy*.log'
      - '**/*kube-proxy*/**/*.log'
    source: https://github.com/kubernetes/kubectl/blob/HEAD/pkg/cmd/util/helpers.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 reflector.go:158] Failed to watch *v1.Service: failed to list *v1.Service: Get "https://10.96.0.1:443/api/v1/services?limit=500": dial tcp 10.96.0.1:443: i/o timeout'
        - 'Get "https://10.0.0.2:6443/healthz": dial tcp 10.0.0.2:6443: connect: no route to host'
        - 'Unable to connect to the server: dial tcp 203.0.113.9:443: i/o timeout'
        - 'Get https://10.0.0.1:443/api/v1/pods: dial tcp 10.0.0.1:443: getsockopt: no route to host'
        - 'dial tcp 10.96.0.1:443: i/o timeout'
      ignore:
        - 'Get "https://registry.example.com/v2/": dial tcp 203.0.113.9:443: i/o timeout'
        - 'failed calling webhook "a.example.com": failed to call webhook: Post "https://a.heron.svc:443/apis/admission.example.com/v1/reviews?timeout=10s": dial tcp 10.96.0.7:443: i/o timeout'
        - 'v1beta1.metrics.k8s.io failed with: failing or missing response from https://10.0.0.7:4443/apis/metrics.k8s.io/v1beta1: Get "https://10.0.0.7:4443/apis/metrics.k8s.io/v1beta1": dial tcp 10.0.0.7:4443: i/o timeout'
        - '{"level":"warn","msg":"failed to get version","error":"Get \"https://10.0.0.4:2380/version\": dial tcp 10.0.0.4:2380: i/o timeout"}'

  - id: apiserver-connection-lost
    role: cause
    tags: [apiserver-unanswered]
    title: The connection to the API server broke mid-request
    pattern:
      - 'https://[^/\s"]+/(?:apis/|api/v1/|apis?\?|version\b)\S* (?:unexpected EOF|EOF\b|read tcp \S+ read: connection reset by peer|http2: client connection lost|http2: server sent GOAWAY)'
      - 'Unable to connect to the server: (?:unexpected )?EOF'
    unless: 'calling webhook|failing or missing response|error execution phase'
    transient: true
    explanation: >-
      The connection was accepted and then closed with no response. A load balancer with no healthy backend does that,
      as does an API server that stops while serving.
    causes:
      - The API server restarted, or a control plane node was replaced.
      - The load balancer in front of it has no backend yet, or reloaded.
    next: Check whether the API server's log starts or ends near this time, and read the load balancer's log.
    look:
      - '**/kube-apiserver*.log'
      - '**/*kube-apiserver*/**/*.log'
      - '**/*-lb.log'
    source: https://github.com/kubernetes/kubeadm/issues/1353
    samples:
      match:
        - 'failed to create remote cluster client: Get "https://172.18.0.3:6443/api?timeout=30s": EOF'
        - 'Unable to connect to the server: EOF'
      ignore:
        - 'Get "https://registry.example.com/v2/app/manifests/v1": EOF'
        - 'failed calling webhook "a.example.com": failed to call webhook: Post "https://a.heron.svc:443/apis/admission.example.com/v1/reviews?timeout=10s": EOF'
        - 'v1beta1.metrics.k8s.io failed with: failing or missing response from https://10.0.0.7:4443/apis/metrics.k8s.io/v1beta1: Get "https://10.0.0.7:4443/apis/metrics.k8s.io/v1beta1": EOF'
        - 'error execution phase control-plane-join/update-status: error uploading configuration: unable to create ConfigMap: Post https://10.0.0.4:6443/api/v1/namespaces/kube-system/configmaps?timeout=10s: unexpected EOF'

  - id: apiserver-slow
    role: symptom
    transient: true
    tags: [apiserver-unanswered]
    title: The API server did not answer in time
    pattern:
      - 'the server was unable to return a response in the time allotted'
      - 'Timeout: request did not complete within'
      - 'https://[^/\s"]+/(?:apis/|api/v1/|apis?\?|version\b)\S* (?:context deadline exceeded|net/http: request canceled)'
      - 'Unable to connect to the server: (?:context deadline exceeded|net/http: request canceled)'
    unless: 'calling webhook|failing or missing response|^Trace\[|Error updating node status|ensure (?:node )?lease exists|Failed to update (?:node )?lease"'
    explanation: >-
      The request ran out of time, and a write may still have gone through. The API server is rarely slow by itself:
      it waits for etcd, for admission webhooks and for aggregated APIs.
    causes:
      - etcd is stalling or has no quorum.
      - A webhook or aggregated API hangs.
      - The control plane is overloaded or cut off from this client.
      - A new cluster's API server is not up yet.
    next: Find the slow request's Trace in the API server's log, which names the step that took the time.
    look:
      - '**/kube-apiserver*.log'
      - '**/*kube-apiserver*/**/*.log'
      - '**/etcd*.log'
      - '**/*etcd*/**/*.log'
    source: https://github.com/kubernetes/apimachinery/blob/HEAD/pkg/api/errors/errors.go
    samples:
      match:
        - 'Error from server (Timeout): the server was unable to return a response in the time allotted, but may still be processing the request (get nodes)'
        - 'E0304 09:15:02.000417       1 controller.go:337] error patching status: Timeout: request did not complete within requested timeout - context deadline exceeded'
        - 'Failed to update status: Patch "https://10.0.0.2:6443/api/v1/nodes/worker-0/status?timeout=10s": net/http: request canceled (Client.Timeout exceeded while awaiting headers)'
        - 'Unable to connect to the server: context deadline exceeded'
      ignore:
        - 'I0304 09:15:02.000417       1 flags.go:64] FLAG: --request-timeout="1m0s"'
        - 'Trace[170624679]: ---"Write to database call failed" len:439,err:Timeout: request did not complete within requested timeout - context canceled 5000ms (01:58:31.954)'
        - 'E0304 08:19:55.898399     397 controller.go:145] "Failed to ensure lease exists, will retry" err="Get "https://172.18.0.3:6443/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases/self-hosted-ylw6s6-k926w-65zxg?timeout=10s": context deadline exceeded" interval="7s"'
        - 'E1024 13:32:38.534821    2576 controller.go:195] "Failed to update lease" err="Put "https://api-int.heron.example.com:6443/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases/heron-master-0?timeout=10s": context deadline exceeded"'
        - 'failed calling webhook "a.example.com": failed to call webhook: Post "https://a.heron.svc:443/apis/admission.example.com/v1/reviews?timeout=10s": context deadline exceeded'
        - 'E0304 09:15:02.000417       1 available_controller.go:524] v1beta1.metrics.k8s.io failed with: failing or missing response from https://10.96.8.31:443/apis/metrics.k8s.io/v1beta1: Get "https://10.96.8.31:443/apis/metrics.k8s.io/v1beta1": context deadline exceeded'
        - 'E0312 10:14:07.120455    1423 kubelet_node_status.go:292] "Error updating node status, will retry" err="error getting node \"wren-1\": Get \"https://10.0.0.2:6443/api/v1/nodes/wren-1?timeout=10s\": context deadline exceeded"'

  - id: apiserver-handler-timeout
    role: symptom
    title: The API server abandoned a request that outlasted its deadline
    pattern:
      - 'http: Handler timeout'
      - '[Pp]ost-timeout activity'
      - '[Tt]imeout or abort while handling'
      - 'not an metav1\.Status: .*context deadline exceeded'
      - 'killing connection/stream because serving request timed out'
    unless: 'watch=true'
    transient: true
    explanation: >-
      The client's deadline passed, or the client left, while the handler was still working; one such request logs
      several of these lines. A few are normal, and a cluster of them marks a time when the backend stalled.
    causes:
      - etcd was slow or unreachable.
      - A webhook or aggregated API held the request.
    next: Look for etcd client errors and Trace lines in the same seconds.
    look:
      - '**/etcd*.log'
      - '**/*etcd*/**/*.log'
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/server/filters/timeout.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 writers.go:123] "Unhandled Error" err="apiserver was unable to write a JSON response: http: Handler timeout"'
        - 'E0304 09:15:02.000417       1 timeout.go:140] "Post-timeout activity" timeElapsed="2.455µs" method="PUT" path="/apis/coordination.k8s.io/v1/namespaces/kube-system/leases/kube-scheduler"'
        - 'E0304 09:15:02.000417       1 wrap.go:53] "Timeout or abort while handling" method="PUT" URI="/api/v1/nodes/worker-0/status?timeout=10s"'
        - 'E0304 09:15:02.000417       1 status.go:71] apiserver received an error that is not an metav1.Status: context.deadlineExceededError{}: context deadline exceeded'
        - 'E0304 09:15:02.000417       1 wrap.go:32] apiserver panic''d on GET /api/v1/pods: killing connection/stream because serving request timed out and response had been started'
      ignore:
        - 'E0304 09:15:02.000417       1 wrap.go:53] "Timeout or abort while handling" method="GET" URI="/api/v1/pods?watch=true"'

  - id: apiserver-overloaded
    role: cause
    title: The API server is shedding load
    pattern:
      - 'the server has received too many requests and has asked us to try again later'
      - 'Too many requests, please try again later'
    explanation: >-
      The API server answered 429. Priority and fairness does this when a class of requests fills its
      queue, and so does a watch cache that is still being built.
    causes:
      - A client floods the server, or slow etcd calls hold all the seats.
      - The API server has just restarted.
    next: Find the busiest user in the audit log at this time, and check etcd's latency.
    look:
      - '**/*audit*.log'
      - '**/kube-apiserver*.log'
      - '**/*kube-apiserver*/**/*.log'
    source: https://github.com/kubernetes/apimachinery/blob/HEAD/pkg/api/errors/errors.go
    samples:
      match:
        - 'Error from server (TooManyRequests): the server has received too many requests and has asked us to try again later (get pods)'
        - 'failed to list widgets: Too many requests, please try again later.'
      ignore:
        - 'toomanyrequests: You have reached your pull rate limit.'

  - id: apiserver-not-ready
    role: symptom
    title: 'The server reports that it is not ready: {check|see this line}'
    pattern:
      - '\[-\](?<check>[\w/-]+) failed: reason withheld'
      - 'not yet ready to handle request'
      - 'request has been made before all known HTTP paths have been installed'
      - 'apiserver is shutting down'
    transient: true
    explanation: >-
      The server is running and reports itself unready. Post-start hooks fail like this for the first
      seconds of every start; a liveness check that keeps failing gets the Pod restarted.
    causes:
      - The server is still starting, or is shutting down.
      - The dependency that the check names, most often etcd, is unhealthy.
    next: The reason is withheld from the client. Search the server's own log for the name of the check.
    look:
      - '**/kube-apiserver*.log'
      - '**/*kube-apiserver*/**/*.log'
      - '**/etcd*.log'
      - '**/*etcd*/**/*.log'
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/server/healthz/healthz.go
    samples:
      match:
        - '[-]poststarthook/rbac/bootstrap-roles failed: reason withheld'
        - 'Error from server (Forbidden): pods "web" is forbidden: not yet ready to handle request'
        - 'Error from server (ServiceUnavailable): the request has been made before all known HTTP paths have been installed, please try again'
        - 'Error from server: apiserver is shutting down'
      ignore:
        - '[+]poststarthook/rbac/bootstrap-roles ok'

  - id: apiserver-hook-failed
    role: cause
    tags: [ends-program]
    title: The API server exited because start-up hook {hook} failed
    pattern: 'PostStartHook "?(?<hook>[\w/-]+)"? failed'
    subject: hook
    explanation: >-
      After it begins to listen, the API server must finish hooks that write its default objects. {hook} gave up,
      which is fatal, so clients see the server come up and vanish again.
    causes:
      - etcd is too slow or unavailable.
      - A webhook that is down intercepts the objects that the hook writes.
    next: Read the errors in the half minute before this line, and etcd's log.
    look:
      - '**/etcd*.log'
      - '**/*etcd*/**/*.log'
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/server/hooks.go
    samples:
      match:
        - 'F0304 09:15:02.000417       1 hooks.go:203] PostStartHook "rbac/bootstrap-roles" failed: unable to initialize roles: timed out waiting for the condition'
      ignore:
        - 'I0304 09:15:02.000417       1 healthz.go:177] Installing health checkers for (/healthz): "poststarthook/rbac/bootstrap-roles"'

  - id: aggregated-api-unavailable
    role: cause
    tags: [call-failed]
    title: An aggregated API is registered but does not answer
    pattern:
      - 'failing or missing response from https?://'
      - 'unable to retrieve the complete list of server APIs'
      - 'couldn''t get resource list for \S+ (?:the server is currently unable|received empty response|stale GroupVersion)'
      - 'stale GroupVersion discovery'
      - 'loading OpenAPI spec for "?[\w.-]+"? failed'
      - 'failed to discover some groups'
      - 'the server is currently unable to handle the request \(\w+ [\w.]+\.metrics\.k8s\.io'
      - 'False \((?:FailedDiscoveryCheck|MissingEndpoints|ServiceNotFound)\)'
      - '\.k8s\.io failed with: (?:Get|bad status)'
    unless: 'server APIs: \S+ (?:Get|no matches|the server could not find)'
    transient: true
    explanation: >-
      An APIService hands an API group, often metrics.k8s.io, to a Pod, and the API server cannot get an answer from
      it. That is routine while the Pod starts; while it lasts, discovery is incomplete, which can fail Helm and stall
      namespace deletion.
    causes:
      - The Pod behind the APIService is not ready, or was removed without it.
      - The control plane cannot reach the Pod's port.
    next: Run `kubectl get apiservices`, and check the Pod behind each that is not Available.
    look:
      - '**/Pod/*metrics-server*.yaml'
      - '**/kube-apiserver*.log'
      - '**/*kube-apiserver*/**/*.log'
    source: https://github.com/cert-manager/cert-manager/issues/5180
    samples:
      match:
        - 'E0304 09:15:02.000417       1 available_controller.go:524] v1beta1.metrics.k8s.io failed with: failing or missing response from https://10.96.8.31:443/apis/metrics.k8s.io/v1beta1: Get "https://10.96.8.31:443/apis/metrics.k8s.io/v1beta1": context deadline exceeded'
        - 'error: unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: the server is currently unable to handle the request'
        - 'E0304 09:15:02.000417       1 memcache.go:287] couldn''t get resource list for metrics.k8s.io/v1beta1: the server is currently unable to handle the request'
        - 'E0304 09:15:02.000417       1 resource_quota_controller.go:446] metrics.k8s.io/v1beta1: stale GroupVersion discovery: metrics.k8s.io/v1beta1'
        - 'E0304 09:15:02.000417       1 controller.go:113] loading OpenAPI spec for "v1beta1.metrics.k8s.io" failed with: ResponseCode: 503, Body: service unavailable'
        - 'W0304 09:15:02.000417       1 garbagecollector.go:703] failed to discover some groups: map[metrics.k8s.io/v1beta1:the server is currently unable to handle the request]'
        - 'Error from server (ServiceUnavailable): the server is currently unable to handle the request (get nodes.metrics.k8s.io)'
        - 'v1beta1.metrics.k8s.io   kube-system/metrics-server   False (MissingEndpoints)   4m'
        - 'available_controller.go:420] v1beta1.metrics.k8s.io failed with: Get https://10.0.0.1:443: net/http: request canceled while waiting for connection'
      ignore:
        - 'v1beta1.metrics.k8s.io   kube-system/metrics-server   True   4m'
        - 'unable to retrieve the complete list of server APIs: cert-manager.io/v1: no matches for cert-manager.io/v1, Resource='

  - id: kind-not-served
    role: cause
    title: The cluster does not serve {kind|this kind}
    pattern:
      - 'no matches for kind "?(?<kind>\w+)"? in (?:version|group)'
      - 'the server doesn''t have a resource type "?(?<kind>[\w.-]+)'
      - 'no matches for [\w./-]*, (?:Resource|Kind)=(?<kind>\w*)'
      - 'failed to find API group "?(?<kind>[\w.-]+)'
      - 'if kind is a CRD, it should be installed before calling Start|ensure CRDs are installed first'
      - 'unable to get REST mapping for (?:kind: )?(?<kind>[\w./]+)'
    subject: kind
    explanation: >-
      Discovery does not list {kind|this kind} in the requested group and version, so the client cannot
      send its request. Either a CRD is missing or the manifest uses an API version that this cluster
      has dropped or not yet gained.
    causes:
      - The CRD is not installed, or was applied in the same step and is not yet Established.
      - The apiVersion was removed in this Kubernetes release.
    next: Compare the apiVersion with `kubectl api-resources`. Install CRDs first and wait for them.
    source: https://github.com/kubernetes-sigs/cluster-api/issues/4222
    samples:
      match:
        - 'error: resource mapping not found for name: "web" namespace: "" from "web.yaml": no matches for kind "PodSecurityPolicy" in version "policy/v1beta1"'
        - 'error: the server doesn''t have a resource type "widgets"'
        - 'failed to get restmapping: no matches for example.com/v1, Resource=widgets'
        - 'failed to get restmapping: failed to find API group "example.com"'
        - '"if kind is a CRD, it should be installed before calling Start" kind="Widget.example.com"'
        - 'Error syncing item: unable to get REST mapping for kind: Widget, version: example.com/v1'
      ignore:
        - 'customresourcedefinition.apiextensions.k8s.io/widgets.example.com condition met'

  - id: resource-not-served
    role: cause
    title: The API server has no such resource path
    pattern: 'the server could not find the requested resource'
    unless: '\(get pods '
    broad: true
    over: [object-not-found, watch-failed]
    transient: true
    explanation: >-
      This is a 404 for the URL itself and not for one object: the group, version or subresource is not served by this
      cluster.
    causes:
      - A CRD is missing, was deleted, or lacks the status subresource.
      - The client uses an API version that the cluster no longer serves.
    next: Compare the resource that the message names with `kubectl api-resources`.
    source: https://github.com/kubernetes/apimachinery/blob/HEAD/pkg/api/errors/errors.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 reflector.go:138] Failed to watch *v1beta1.Ingress: failed to list *v1beta1.Ingress: the server could not find the requested resource'
        - 'Error from server (NotFound): the server could not find the requested resource'
      ignore:
        - 'Error from server (NotFound): pods "web" not found'
        - 'the server could not find the requested resource (get pods web)'

  - id: exec-target-gone
    role: symptom
    title: The container to exec into or read from is not running
    pattern:
      - 'cannot exec into a container in a completed pod'
      - 'pod [\w.-]+ does not have a host assigned'
    explanation: >-
      The Pod has finished, or has not been given a node. The reason is in the Pod's status and not in
      this error.
    causes:
      - The Pod has finished, or the caller did not wait for the Pod to be ready.
    next: Read the Pod's container states and events at this time.
    look:
      - '**/pod-describe.txt'
      - '**/Pod/*.yaml'
      - '**/kubelet.log'
    source: https://github.com/kubernetes/kubectl/blob/HEAD/pkg/cmd/exec/exec.go
    samples:
      match:
        - 'error: cannot exec into a container in a completed pod; current phase is Failed'
        - 'Error from server (BadRequest): pod web-0 does not have a host assigned'
      ignore:
        - 'Defaulted container "web" out of: web, init (init)'

  - id: service-no-endpoints
    role: cause
    tags: [call-failed]
    title: Service {service} has no ready endpoints
    pattern: 'no endpoints available for service "?(?<service>[\w.:-]+)'
    unless: 'calling (?:admission )?webhook'
    subject: service
    transient: true
    explanation: The API server was asked to proxy to {service} and found no ready Pod behind it.
    causes:
      - Its Pods are pending, starting or failing their readiness probe.
      - The selector or port name matches nothing.
    next: Compare the Service's selector with its Pods, and read their conditions.
    look:
      - '**/pod-describe.txt'
      - '**/Pod/*.yaml'
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/util/proxy/proxy.go
    samples:
      match:
        - 'Error from server (ServiceUnavailable): no endpoints available for service "https:dashboard:"'
      ignore:
        - 'endpoints/dashboard created'
        - 'Internal error occurred: failed calling webhook "validate.nginx.ingress.kubernetes.io": failed to call webhook: Post "https://ingress-admission.edge.svc:443/networking/v1/ingresses?timeout=10s": no endpoints available for service "ingress-admission"'

  - id: secret-decrypt-failed
    role: cause
    title: The API server cannot decrypt stored objects
    pattern:
      - 'unable to transform key "?/'
      - 'no matching (?:prefix found|key was found for the provided)'
    explanation: >-
      The API server could not turn what etcd holds back into an object, usually because it lacks the
      key or provider that encrypted it. One unreadable object fails every list of its resource.
    causes:
      - A key was removed from the encryption configuration before the data was rewritten.
      - Control plane nodes have different configurations, or the KMS plugin is down.
    next: Compare the EncryptionConfiguration on each control plane node and restore the missing key.
    look:
      - '**/kube-apiserver*.log'
      - '**/*kube-apiserver*/**/*.log'
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/server/options/encryptionconfig/config.go
    samples:
      match:
        - 'Internal error occurred: unable to transform key "/registry/secrets/demo/web": invalid padding on input'
        - 'Error from server (InternalError): Internal error occurred: no matching prefix found'
      ignore:
        - 'I0304 09:15:02.000417       1 flags.go:64] FLAG: --encryption-provider-config=""'

  - id: api-internal-error
    role: cause
    title: 'The API server could not serve the request: {innermost|see this line}'
    pattern:
      - 'Internal error occurred: '
      - 'an error on the server \(.*\) has prevented the request from succeeding'
      - 'the server is currently unable to handle the request'
    broad: true
    explanation: >-
      The response reports a failure on the serving side, or is one that the client could not read. It
      came from the API server, from something that it called, or from a proxy in front of it.
    causes:
      - The API server is starting or stopping.
      - etcd, a webhook or an aggregated API failed behind it.
    next: Find the request in the API server's log at this time.
    look:
      - '**/kube-apiserver*.log'
      - '**/*kube-apiserver*/**/*.log'
      - '**/etcd*.log'
      - '**/*etcd*/**/*.log'
    source: https://github.com/kubernetes/apimachinery/blob/HEAD/pkg/api/errors/errors.go
    samples:
      match:
        - 'Error from server (InternalError): Internal error occurred: resource quota evaluation timed out'
        - 'Error from server (InternalError): an error on the server ("") has prevented the request from succeeding'
        - 'Error from server (ServiceUnavailable): the server is currently unable to handle the request'
        - 'Internal error occurred: invalid argument'
      ignore:
        - 'I0304 09:15:02.000417       1 httplog.go:134] "HTTP" verb="GET" URI="/readyz" resp=500'

  - id: object-not-found
    role: symptom
    title: A {resource} object that was expected does not exist
    pattern:
      - '\(NotFound\): (?:error when [^:]+: )?(?<resource>[\w.-]+) "(?<name>[^"]+)" not found'
      - '(?:[Ff]ailed to|[Uu]nable to|[Cc]ould not|[Ee]rror)\b.{0,160}: (?<resource>[\w.-]+) "(?<name>[^"]+)" not found'
      - '^(?:Message: ")?(?<resource>[\w.-]+) "(?<name>[^"]+)" not found(?:",)?\s*$'
    unless: '^I\d{4} |"level":"(?:info|debug)"|INFO: '
    subject: resource
    broad: true
    transient: true
    explanation: >-
      The API server has no {resource} named {name} in the namespace that was asked. Controllers meet this briefly
      around every creation and deletion; in a script it means that an earlier step did not produce the object.
    causes:
      - Whatever creates it failed or has not run yet.
      - It was already deleted, or the namespace or cluster is the wrong one.
    next: Search the run for {name} to see whether it ever existed.
    source: https://github.com/kubernetes/apimachinery/blob/HEAD/pkg/api/errors/errors.go
    samples:
      match:
        - 'Error from server (NotFound): deployments.apps "web" not found'
        - 'failed to get the serving key: secrets "web-tls" not found'
        - '    deployments.apps "web" not found'
      ignore:
        - 'I0304 09:15:02.000417       1 widget_controller.go:61] "Widget not found, ignoring" name="a"'
        - 'I1024 13:00:59.122819    2576 nodeinfomanager.go:401] Failed to publish CSINode: nodes "heron-master-0" not found'
        - 'Aug 23 00:29:16.314: INFO: Expected Issuer vault-issuer-bs7f5 condition Ready=True but it has: [{Ready False 2022-08-23 00:29:14 +0000 UTC VaultError Failed to initialize Vault client: secret "vault-role-7cmd6" not found 1}] (took 3s)'
        - '{"level":"info","msg":"Could not get the owner: secrets \"heron-ca\" not found"}'

  - id: object-already-exists
    role: cause
    title: A {resource} object named {name} already exists
    pattern:
      - '\(AlreadyExists\): .{0,200}?(?<resource>[\w.-]+) "(?<name>[^"]+)" already exists'
      - '(?:[Ff]ailed to|[Uu]nable to|[Cc]ould not|[Ee]rror)\b.{0,160}: (?<resource>[\w.-]+) "(?<name>[^"]+)" already exists'
      - '^(?:Message: ")?(?<resource>[\w.-]+) "(?<name>[^"]+)" already exists(?:",)?\s*$'
    unless: '^I\d{4} |"level":"(?:info|debug)"'
    subject: resource
    broad: true
    transient: true
    explanation: >-
      A create was refused because the name is taken. A controller with a stale cache gets over this on
      its next pass; a test or script does so only if it expects it.
    causes:
      - An earlier run or retry left the object behind, or it is still being deleted.
      - Parallel tests share a name.
    next: Compare the creation time of {name} with the start of the test.
    source: https://github.com/kubernetes/apimachinery/blob/HEAD/pkg/api/errors/errors.go
    samples:
      match:
        - 'Error from server (AlreadyExists): namespaces "demo" already exists'
        - 'failed to create the role: clusterroles.rbac.authorization.k8s.io "web" already exists'
        - '    namespaces "demo" already exists'
      ignore:
        - 'namespace/demo unchanged'
        - 'I0304 09:15:02.000417       1 controller.go:88] Failed to create the lock, will retry: configmaps "heron-lock" already exists'
        - '{"level":"info","msg":"Could not create the lock: configmaps \"heron-lock\" already exists"}'

  - id: apiserver-startup-chatter
    role: noise
    title: The API server is setting itself up
    pattern:
      - 'Skipping API \S+ because it has no resources'
      - 'Found stale data, removed previous endpoints on kubernetes service'
      - 'Unable to remove old endpoints from kubernetes service'
      - 'Resetting endpoints for master service'
      - '(?:Failed to ensure lease exists|while syncing ConfigMap).*namespaces "kube-system" not found'
      - 'no RequestInfo found in the context'
      - 'No CIDR for service cluster IPs specified'
      - 'Use of insecure cipher'
      - 'Using insecure, self-signed certificates'
      - 'Mutation detector is enabled'
      - 'ignoring ServerName for user-provided CA for backwards compatibility|Metric for \w+ already registered'
    explanation: >-
      Servers built on the Kubernetes API machinery print this while they skip disabled API versions, create their
      system objects and register their own address. Healthy starts have it too.
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/server/deleted_kinds.go
    samples:
      match:
        - 'W0304 09:15:02.000417       1 genericapiserver.go:784] Skipping API batch/v1beta1 because it has no resources.'
        - 'E0304 09:15:02.000417       1 controller.go:95] Found stale data, removed previous endpoints on kubernetes service, apiserver didn''t exit successfully previously'
        - 'E0304 09:15:02.000417       1 controller.go:152] Unable to remove old endpoints from kubernetes service: StorageError: key not found, Code: 1, Key: /registry/masterleases/10.0.0.2'
        - 'W0304 09:15:02.000417       1 lease.go:265] Resetting endpoints for master service "kubernetes" to [10.0.0.2]'
        - 'E0304 09:15:02.000417       1 controller.go:145] "Failed to ensure lease exists, will retry" err="namespaces \"kube-system\" not found" interval="200ms"'
        - 'W0304 09:15:02.000417       1 handler_proxy.go:99] no RequestInfo found in the context'
        - 'W0304 09:15:02.000417       1 options.go:373] No CIDR for service cluster IPs specified. Default value which was 10.0.0.0/24 is deprecated and will be removed in future releases.'
        - 'W0304 09:15:02.000417       1 secure_serving.go:69] Use of insecure cipher ''TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256'' detected.'
        - 'W0304 09:15:02.000417       1 cmd.go:254] Using insecure, self-signed certificates'
        - 'W0304 09:15:02.000417       1 mutation_detector.go:53] Mutation detector is enabled, this will result in memory leakage.'
        - 'I0226 12:12:39.774586       1 logs.go:41] warning: ignoring ServerName for user-provided CA for backwards compatibility is deprecated'
      ignore:
        - 'E0304 09:15:02.000417       1 controller.go:145] "Failed to ensure lease exists, will retry" err="etcdserver: request timed out"'

  - id: apiserver-client-left
    role: noise
    title: A client left before its response was complete
    pattern:
      - 'not an metav1\.Status: .*(?:context canceled|client disconnected|http2: stream closed)'
      - 'unable to write a (?:fallback )?JSON response: (?:client disconnected|http2: stream closed)'
      - '[Tt]imeout or abort while handling.*watch=true'
      - 'unable to encode watch object.*(?:client disconnected|stream closed|broken pipe)'
      - 'Error reading backend response: unexpected EOF'
      - 'superfluous response\.WriteHeader call'
    explanation: >-
      The other end closed a watch, exec session or request that was still open. This happens whenever a
      client exits or cancels.
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/endpoints/handlers/responsewriters/status.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 status.go:71] apiserver received an error that is not an metav1.Status: &errors.errorString{s:"context canceled"}: context canceled'
        - 'E0304 09:15:02.000417       1 writers.go:123] apiserver was unable to write a JSON response: client disconnected'
        - 'E0304 09:15:02.000417       1 wrap.go:53] "Timeout or abort while handling" method="GET" URI="/api/v1/pods?watch=true"'
        - 'E0304 09:15:02.000417       1 watch.go:251] unable to encode watch object *v1.WatchEvent: http2: stream closed'
        - 'W0304 09:15:02.000417       1 http.go:392] Error reading backend response: unexpected EOF'
        - 'I0304 09:15:02.000417       1 log.go:245] http: superfluous response.WriteHeader call from k8s.io/apiserver/pkg/server/httplog.(*respLogger).WriteHeader (httplog.go:217)'
      ignore:
        - 'E0304 09:15:02.000417       1 writers.go:123] apiserver was unable to write a JSON response: http: Handler timeout'

  - id: watch-cache-catching-up
    role: noise
    title: The API server's cache was behind or being rebuilt
    pattern:
      - 'Error getting keys.*Too large resource version'
      - 'Terminating all watchers from cacher'
      - 'Forcing \S+ watcher close due to unresponsiveness'
      - 'storage is \(re\)initializing'
    explanation: >-
      The API server serves reads from a cache for each resource, which lags or restarts when a CRD changes or a
      client falls behind. Readers retry and get current data.
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/storage/cacher/cacher.go
    samples:
      match:
        - 'I0304 09:15:02.000417       1 stats.go:143] "Error getting keys" err="Timeout: Too large resource version: 258, current: 1"'
        - 'W0304 09:15:02.000417       1 cacher.go:171] Terminating all watchers from cacher widgets.example.com'
        - 'I0304 09:15:02.000417       1 cache_watcher.go:180] Forcing pods watcher close due to unresponsiveness: key: "/pods"'
        - 'W0304 09:15:02.000417       1 reflector.go:561] failed to list *v1.Widget: storage is (re)initializing'
      ignore:
        - 'E0304 09:15:02.000417       1 cacher.go:476] cacher (secrets): unexpected ListAndWatch error: etcdserver: no leader'

  - id: feature-gate-notice
    role: noise
    title: A notice about a feature gate or flag
    pattern:
      - 'Setting (?:GA|deprecated) feature gate'
      - 'feature_gate\.go:\d+\] unrecognized feature gate'
      - 'Flag --[\w-]+ has been deprecated'
    explanation: >-
      This is a warning that the setting is deprecated, locked or unknown. It does not stop the
      component, but may become an error in a later release.
    source: https://github.com/etcd-io/etcd/blob/HEAD/pkg/featuregate/feature_gate.go
    samples:
      match:
        - 'W0304 09:15:02.000417       1 feature_gate.go:246] Setting GA feature gate Topology=true. It will be removed in a future release.'
        - 'W0304 09:15:02.000417       1 feature_gate.go:330] unrecognized feature gate: PlatformOperators'
        - 'Flag --insecure-port has been deprecated, This flag will be removed in a future version.'
      ignore:
        - 'Error: invalid argument "Topology=true" for "--feature-gates" flag: unrecognized feature gate: Topology'

  - id: apiserver-still-starting
    role: noise
    title: A start-up step of the server has not finished yet
    pattern:
      - '\[-\]poststarthook/[\w/-]+ failed: not finished'
      - '\[-\](?:informer-sync|autoregister-completion) failed: (?:\d+ informers not started yet|missing APIService)'
    unless: '\[-\]etcd'
    explanation: >-
      Readiness is polled from the moment that the server listens, and each poll lists the hooks and caches that are
      still at work. A hook that really fails ends the process with its own message.
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/server/hooks.go
    samples:
      match:
        - '[-]poststarthook/start-apiextensions-controllers failed: not finished'
        - '[-]informer-sync failed: 2 informers not started yet: [*v1.Secret *v1.Namespace]'
      ignore:
        - '[-]etcd failed: reason withheld'
        - 'I0304 09:15:02.000417       1 healthz.go:280] etcd,poststarthook/rbac/bootstrap-roles check failed: readyz\n[-]etcd failed: error getting data from etcd: context deadline exceeded\n[-]poststarthook/rbac/bootstrap-roles failed: not finished'

  - id: crd-being-deleted
    role: cause
    title: The object's CRD is being deleted
    pattern: 'create not allowed while custom resource definition is terminating'
    explanation: >-
      A CRD stays in Terminating until all of its objects are gone, and accepts no new ones meanwhile. Applying it
      again does not cancel the deletion.
    causes:
      - An uninstall removed the controller before it had cleared its objects' finalizers.
      - A test reinstalls the CRD without waiting.
    next: List the remaining objects of this kind and their finalizers.
    source: https://github.com/kubernetes/apiextensions-apiserver/blob/HEAD/pkg/apiserver/customresource_handler.go
    samples:
      match:
        - 'Error from server (MethodNotAllowed): error when creating "widget.yaml": create not allowed while custom resource definition is terminating'
      ignore:
        - 'customresourcedefinition.apiextensions.k8s.io "widgets.example.com" deleted'

  - id: crd-stored-version-dropped
    role: cause
    title: The new CRD drops a version in which objects may be stored
    pattern: 'status\.storedVersions\[\d+\]: Invalid value'
    over: [object-invalid]
    explanation: >-
      A CRD remembers every version that it has ever stored, and cannot lose one while it is on that list, since those
      objects would become unreadable.
    causes:
      - An upgrade skipped the release that migrates stored objects.
      - The CRD is being downgraded.
    next: Rewrite all objects in the current version, then remove the old one from status.storedVersions.
    source: https://github.com/kubernetes/apiextensions-apiserver/blob/HEAD/pkg/apis/apiextensions/validation/validation.go
    samples:
      match:
        - 'The CustomResourceDefinition "widgets.example.com" is invalid: status.storedVersions[0]: Invalid value: "v1alpha1": must appear in spec.versions'
      ignore:
        - '  storedVersions:'

  - id: object-being-deleted
    role: cause
    transient: true
    title: An object of this name is still being deleted
    pattern:
      - 'object is being deleted: \S+ "[^"]+" already exists'
      - 'no new finalizers can be added if the object is being deleted'
      - 'The system is ensuring all content is removed from this namespace'
    over: [object-invalid]
    explanation: >-
      A delete returns at once, but the object keeps its name until its finalizers have run. It can be
      neither recreated nor given a new finalizer in that time, which a controller that races with a
      deletion meets harmlessly.
    causes:
      - The caller did not wait for the deletion to finish.
      - A finalizer's controller is gone or failing.
    next: Wait for the object to disappear, and read its finalizers if it does not.
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/registry/generic/registry/store.go
    samples:
      match:
        - 'Error from server (AlreadyExists): object is being deleted: namespaces "demo" already exists'
        - 'Widget.example.com "a" is invalid: metadata.finalizers: Forbidden: no new finalizers can be added if the object is being deleted, found new finalizers []string{"example.com/cleanup"}'
        - 'Operation cannot be fulfilled on namespaces "shop": The system is ensuring all content is removed from this namespace.'
      ignore:
        - 'namespace "demo" deleted'

  - id: resource-version-unusable
    role: cause
    title: The client asks for a point in history that the server does not have
    pattern:
      - 'Too large resource version'
      - 'The provided continue parameter is too old'
    unless: 'Error getting keys'
    transient: true
    explanation: >-
      A resource version names a revision of etcd. "Too large" means that this API server has not reached it; a
      continue token is too old once its revision has been compacted, after about five minutes.
    causes:
      - etcd was restored or replaced while clients kept running.
      - The client moved to an API server whose cache is behind.
      - A paged list took too long.
    next: Restart the client so that it lists afresh, and check whether etcd was restored.
    look:
      - '**/kube-apiserver*.log'
      - '**/*kube-apiserver*/**/*.log'
      - '**/etcd*.log'
      - '**/*etcd*/**/*.log'
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/storage/errors.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 reflector.go:178] Failed to list *v1.Node: Timeout: Too large resource version: 158, current: 12'
        - 'Error from server (Expired): The provided continue parameter is too old to display a consistent list result.'
      ignore:
        - 'I0304 09:15:02.000417       1 stats.go:143] "Error getting keys" err="Timeout: Too large resource version: 258, current: 1"'

  - id: stream-upgrade-failed
    role: cause
    title: An exec, attach or port-forward stream could not be opened
    pattern:
      - 'unable to upgrade connection'
      - 'Upgrade request required'
      - 'error sending request: Post "?https://\S+/(?:exec|attach|portforward)'
    broad: true
    over: [http-unauthorized]
    explanation: >-
      These commands switch an HTTP connection to WebSocket or SPDY, through the API server and on to
      the kubelet. One hop failed or refused, though ordinary requests may work.
    causes:
      - A proxy in front of the API server drops the Upgrade header.
      - The kubelet does not accept the API server's client certificate.
      - The Pod or container is gone.
    next: Repeat the command with -v=7 to see the status, and try it without the proxy.
    look:
      - '**/kube-apiserver*.log'
      - '**/*kube-apiserver*/**/*.log'
      - '**/kubelet.log'
    source: https://github.com/kubernetes/apimachinery/blob/HEAD/pkg/util/proxy/upgradeaware.go
    samples:
      match:
        - 'error: unable to upgrade connection: Unauthorized'
        - 'Error from server (BadRequest): Upgrade request required'
        - 'error sending request: Post "https://10.0.0.2:6443/api/v1/namespaces/demo/pods/web/exec?command=ls": proxy closed'
      ignore:
        - 'I0304 09:15:02.000417       1 round_trippers.go:473]     Connection: Upgrade'

  - id: request-malformed
    role: cause
    title: The client built a request that the API cannot accept
    pattern:
      - 'does not match the namespace sent on the request'
      - 'an empty namespace may not be set '
      - 'resourceVersion should not be set on objects to be created'
      - 'metadata\.resourceVersion: Invalid value: \S+ must be specified for an update'
      - 'Object ''Kind'' is missing in'
      - 'the body of the request was in an unknown format'
      - 'field label not supported'
      - 'Incorrect version specified in apply patch|the name of the object \(.{0,200}does not match the name on the URL|the API version in the data \(|PatchOptions\.meta\.k8s\.io "" is invalid'
    over: [object-invalid]
    explanation: >-
      The request contradicts itself or the API's rules: the object's name, namespace, kind or
      resourceVersion is missing or out of place, or the patch type or field selector is not offered for
      this kind in this version.
    causes:
      - An object that was read back is reused for a create, or a new one for an update.
      - A strategic merge patch is sent to a custom resource.
      - A manifest has an empty or foreign document in it.
    next: Print the object just before the call, and check the field that the message names.
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/registry/rest/meta.go
    samples:
      match:
        - 'Error from server (BadRequest): the namespace of the provided object does not match the namespace sent on the request'
        - 'failed to create the role: an empty namespace may not be set during creation'
        - 'failed to restore the widget: resourceVersion should not be set on objects to be created'
        - 'widgets.example.com "a" is invalid: metadata.resourceVersion: Invalid value: 0x0: must be specified for an update'
        - 'error: unable to decode "web.yaml": Object ''Kind'' is missing in ''{"replicas":2}'''
        - 'Error from server (UnsupportedMediaType): the body of the request was in an unknown format - accepted media types include: application/json-patch+json'
        - 'Error from server (BadRequest): field label not supported: spec.size'
        - 'Failure 400 Incorrect version specified in apply patch. Specified patch version: , expected: v1'
      ignore:
        - 'widget.example.com/a patched'

  - id: request-rejected
    role: cause
    title: The API server rejected the request
    pattern:
      - 'the server rejected our request'
      - 'the server does not allow this method on the requested resource'
      - 'Error from server \((?:BadRequest|Invalid|MethodNotAllowed|NotAcceptable)\)'
    unless: '\(get pods '
    broad: true
    explanation: >-
      The server answered with a client error (4xx): it understood the request and will not carry it out
      as it stands.
    causes:
      - A JSON patch names a path that the object lacks.
      - The resource does not support this verb or option.
      - The object is not in a state for the request, as with the log of a container that has not started.
    next: Repeat the command with -v=8 to see the request and the full response.
    source: https://github.com/kubernetes/apimachinery/blob/HEAD/pkg/api/errors/errors.go
    samples:
      match:
        - 'The request is invalid: the server rejected our request due to an error in our request'
        - 'error: the server does not allow this method on the requested resource'
        - 'Error from server (BadRequest): previous terminated container "web" in pod "web-0" not found'
      ignore:
        - 'I0304 09:15:02.000417       1 httplog.go:134] "HTTP" verb="PATCH" URI="/api/v1/nodes/worker-0" resp=200'
        - 'Mar  4 09:15:02.417: INFO: Failed to get logs from node "node-a" pod "web" container "app": the server rejected our request for an unknown reason (get pods web)'

  - id: cluster-unreachable
    role: symptom
    title: The client could not talk to the cluster
    pattern:
      - 'Unable to connect to the server'
      - 'couldn''t get current server API group list'
    broad: true
    explanation: >-
      The failure came before any answer from the API server. A bare HTTP status here, such as Forbidden or Service
      Unavailable, is the reply of a proxy.
    causes:
      - The kubeconfig points at a cluster that is gone or not up yet.
      - HTTPS_PROXY is set and NO_PROXY lacks the cluster's address.
    next: Check the server address in the kubeconfig, and the proxy variables.
    look:
      - '**/kube-apiserver*.log'
      - '**/*kube-apiserver*/**/*.log'
    source: https://github.com/kubernetes/kubectl/blob/HEAD/pkg/cmd/util/helpers.go
    samples:
      match:
        - 'Unable to connect to the server: Service Unavailable'
        - 'E0304 09:15:02.000417       1 memcache.go:265] couldn''t get current server API group list: unknown'
      ignore:
        - 'Kubernetes control plane is running at https://127.0.0.1:6443'

  - id: managed-fields-not-updated
    role: noise
    title: Field ownership was not recorded for one write
    pattern: '\[SHOULD NOT HAPPEN\] failed to update managedFields'
    explanation: >-
      Despite its wording, this does not fail the write. The object did not fit its schema closely
      enough to work out who owns which field, so that bookkeeping was skipped.
    source: https://github.com/kubernetes/apimachinery/blob/HEAD/pkg/util/managedfields/internal/fieldmanager.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 fieldmanager.go:155] "[SHOULD NOT HAPPEN] failed to update managedFields" err="failed to convert new object to smd typed: .spec.colour: field not declared in schema"'
      ignore:
        - 'failed to create typed patch object: .spec.colour: field not declared in schema'

  - id: openapi-spec-missing
    role: noise
    title: An aggregated API offers no OpenAPI document or no resources
    pattern:
      - 'loading OpenAPI spec for \S+ failed with: (?:OpenAPI spec does not exist|Error, could not get list of group versions)'
      - 'OpenAPI AggregationController: action for item'
      - 'Got empty response for: (?:external|custom)\.metrics\.k8s\.io|received empty response for: (?:external|custom)\.metrics\.k8s\.io'
    explanation: >-
      The API server collects the schema of each aggregated API and asks again later for any that it lacks. Requests
      to that API are served all the same; only `kubectl explain` and client-side validation go without.
    source: https://github.com/kubevirt/kubevirt/issues/10338
    samples:
      match:
        - 'E0304 09:15:02.000417       1 controller.go:113] loading OpenAPI spec for "v1.subresources.example.com" failed with: Error, could not get list of group versions for APIService'
        - 'I0304 09:15:02.000417       1 controller.go:126] OpenAPI AggregationController: action for item v1.subresources.example.com: Rate Limited Requeue.'
        - 'memcache.go:287] couldn''t get resource list for external.metrics.k8s.io/v1beta1: Got empty response for: external.metrics.k8s.io/v1beta1'
      ignore:
        - 'E0304 09:15:02.000417       1 controller.go:113] loading OpenAPI spec for "v1beta1.metrics.k8s.io" failed with: ResponseCode: 503, Body: service unavailable'

  - id: component-status-obsolete
    role: noise
    title: ComponentStatus probes a port that is no longer served
    pattern: 'Unhealthy\s+Get "?http://127\.0\.0\.1:1025[12]/healthz'
    explanation: >-
      `kubectl get componentstatuses` is deprecated and checks the old insecure ports of the scheduler and controller
      manager. Healthy clusters that turn those ports off show them as Unhealthy.
    source: https://github.com/kubernetes/kubernetes/issues/96101
    samples:
      match:
        - 'scheduler            Unhealthy   Get "http://127.0.0.1:10251/healthz": dial tcp 127.0.0.1:10251: connect: connection refused'
      ignore:
        - 'etcd-0   Unhealthy   Get "https://127.0.0.1:2379/health": dial tcp 127.0.0.1:2379: connect: connection refused'

  - id: request-trace
    role: noise
    title: A request took long enough to be traced
    pattern: 'Trace\[\d+\]: "[^"]+".*\(total time: \d{1,3}(?:\.\d+)?ms\)'
    explanation: >-
      The API server prints the steps of any request that takes over half a second. This one took under
      a second, which is ordinary on a busy CI machine; traces of many seconds are worth reading.
    source: https://github.com/kubernetes-sigs/cluster-api/issues/7034
    samples:
      match:
        - 'I0304 09:15:02.000417       1 trace.go:205] Trace[26080771]: "List" url:/api/v1/pods,client:10.0.0.7 (04-Mar-2025 09:15:01.388) (total time: 612ms):'
      ignore:
        - 'I0304 09:15:02.000417       1 trace.go:205] Trace[26080771]: "Create" url:/api/v1/pods,client:10.0.0.7 (04-Mar-2025 09:14:52.000) (total time: 10001ms):'

  - id: k3s-starting
    role: noise
    title: k3s or RKE2 is waiting for its own parts to start
    pattern:
      - 'Failed to test data store connection|Waiting to retrieve (?:agent|kube-proxy) configuration; server is not ready|Waiting for (?:API server|etcd server|cloud-controller-manager privileges) to become available|Waiting for control-plane node \S+ startup'
    explanation: >-
      The supervisor polls etcd and the API server while they start, and logs each miss at info level. It matters only
      if it never stops.
    source: https://github.com/k3s-io/k3s/blob/master/pkg/cluster/managed.go
    samples:
      match:
        - 'time="2020-09-27T21:57:01Z" level=info msg="Failed to test data store connection: context deadline exceeded"'
      ignore:
        - 'level=info msg="etcd data store connection OK"'

  - id: apiserver-flags-invalid
    role: cause
    tags: [ends-program]
    title: A program rejects its flags or configuration
    pattern:
      - 'is a required flag|are required flags|--[\w-]+ must be specified|invalid argument "[^"]*" for "--[\w-]+" flag|unrecognized feature gate: |cannot set feature gate \w+ to|enable-admission-plugins plugin \S+ is unknown|invalid authentication configuration|error while parsing (?:encryption provider )?(?:configuration )?file|loading audit policy file|specified --service-cluster-ip-range is too large|mask size of cluster CIDR must be|error determining service IP ranges|required flag\(s\) "'
      - 'unknown api groups [\w./,]+|invalid runtime-config'
    unless: 'feature_gate\.go:\d+\] unrecognized|flags-based config'
    explanation: >-
      The program checks its settings as it starts, and exits on one that it cannot use. If it is a
      control plane component, whatever depends on it then times out.
    causes:
      - A flag, feature gate or admission plugin was removed, locked or made mandatory in this version.
      - A template left a value empty, or a file that a flag names is not mounted.
    next: Compare the flags in the manifest with this version's reference.
    source: https://github.com/kubernetes/component-base/blob/master/featuregate/feature_gate.go
    samples:
      match:
        - 'Error: invalid argument "Foo=true" for "--feature-gates" flag: unrecognized feature gate: Foo'
        - 'Error: unknown api groups settings.k8s.io'
      ignore:
        - 'FLAG: --feature-gates="Foo=true"'
        - 'W0304 09:15:02.000417       1 feature_gate.go:330] unrecognized feature gate: PlatformOperators'
        - 'E0312 10:14:07.120455    1423 run.go:241] "command failed" err="failed to set feature gates from initial flags-based config: unrecognized feature gate: DynamicKubeletConfig"'
        - 'E0304 09:15:02.000417       1 run.go:74] "command failed" err="failed to set feature gates from initial flags-based config: unrecognized feature gate: Heron"'

  - id: extension-authentication-unavailable
    role: cause
    title: An extension API server cannot load or apply the cluster's front-proxy settings
    pattern:
      - 'unable to load configmap based request-header-client-ca-file|cluster doesn''t provide requestheader-client-ca-file|x509: subject with cn=\S+ is not in the allowed list'
    transient: true
    explanation: >-
      Servers behind the aggregation layer trust the main API server by a front-proxy certificate, which they learn
      from the extension-apiserver-authentication ConfigMap.
    causes:
      - The API server lacks its --requestheader flags, or the server's account may not read the ConfigMap or reach the API server.
    next: Read that ConfigMap in kube-system, and the role binding for it.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/staging/src/k8s.io/apiserver/pkg/server/options/authentication.go
    samples:
      match:
        - 'Error: unable to load configmap based request-header-client-ca-file: configmaps "extension-apiserver-authentication" not found'
      ignore:
        - 'Starting client-ca::kube-system::extension-apiserver-authentication::requestheader-client-ca-file'

  - id: kms-plugin-unavailable
    role: cause
    tags: [call-failed]
    title: The API server cannot use its KMS plugin
    pattern:
      - '\[-\]kms-provider\S* failed|failed to perform (?:encrypt|decrypt|status) section of the healthz check for KMS|failed to (?:encrypt|decrypt) DEK'
    over: [apiserver-not-ready]
    explanation: >-
      Secrets are encrypted with keys that a plugin on the control plane machine unwraps. Without it they can be
      neither read nor written.
    causes:
      - The plugin is not running, or cannot reach or use its key.
    next: Read the plugin's log.
    source: https://github.com/kubernetes/apiserver/blob/master/pkg/server/options/encryptionconfig/config.go
    samples:
      match:
        - 'Internal error occurred: failed to decrypt DEK, error: rpc error'
      ignore:
        - '[+]kms-providers ok'

  - id: object-undecodable
    role: cause
    title: An object cannot be decoded or converted to the version that was asked for
    pattern:
      - 'request to convert CR (?:from|to) an invalid group/version|no kind "?\w+"? is registered for the internal version|is not suitable for converting to|converting \(\S+\) to \(\S+\): unknown conversion|unable to decode "[^"]+": |proto: (?:wrong wireType|illegal (?:tag|wireType))|failed to convert (?:new|live) object'
    explanation: >-
      The stored or sent bytes are malformed, or belong to a version or schema that this program does
      not have. One such stored object can make every list of its type fail.
    causes:
      - A version was removed from a CRD or from Kubernetes while objects were still stored in it.
      - The client and the server were built from different versions of the type.
    next: Check the CRD's storedVersions, and migrate the objects.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/staging/src/k8s.io/apiextensions-apiserver/pkg/apiserver/conversion/converter.go
    samples:
      match:
        - 'Error from server: request to convert CR from an invalid group/version: example.com/v1alpha1'
      ignore:
        - 'converting object to v1'

  - id: service-ip-inconsistent
    role: cause
    title: A Service's address or port is not as the allocator records it
    pattern:
      - 'is not within the service CIDR|is not allocated; repairing|was assigned to multiple services'
    transient: true
    explanation: >-
      The API server hands out cluster IPs and node ports from the ranges in its flags, and this one is
      outside them, is not recorded, or is held by two Services.
    causes:
      - The Service range or IP family differs from what the manifest or an earlier API server assumed.
    next: Compare --service-cluster-ip-range on every API server with the Service.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/pkg/registry/core/service/ipallocator/controller/repair.go
    samples:
      match:
        - 'the cluster IP 10.0.0.10 for service dns/kube-system is not within the service CIDR 10.96.0.0/12; please recreate'
      ignore:
        - 'allocated clusterIPs'

  - id: object-stuck-on-finalizer
    role: symptom
    title: An object's finalizer could not be removed or added
    pattern:
      - '(?:[Ff]ailed|[Uu]nable) to (?:remove|add) (?:\S+ )?finalizers?'
    transient: true
    broad: true
    explanation: >-
      The controller's write to metadata.finalizers failed. A deleted object stays in Terminating until
      its finalizers have been removed.
    causes:
      - The write is refused by RBAC or a webhook, or conflicts with another.
    next: Read the error at the end of the line.
    source: https://github.com/kubernetes-sigs/controller-runtime/blob/main/pkg/controller/controllerutil/controllerutil.go
    samples:
      match:
        - 'failed to remove finalizer from Widget shop/web'
      ignore:
        - 'removed finalizer'

  - id: object-without-kind
    role: cause
    title: An object or reference has no kind or API version
    pattern:
      - 'no matches for kind "" in version|no matches for /, (?:Kind|Resource)=|Object ''apiVersion'' is missing in|missing or empty apiVersion/kind|groupVersion shouldn''t be empty|unstructured object has no (?:kind|version)'
    over: [kind-not-served]
    explanation: >-
      The client cannot tell which resource to call, because the kind or apiVersion is empty. The cluster is not at
      fault.
    causes:
      - A manifest has an empty or comment-only document, or a download saved something else.
      - Typed objects lose their TypeMeta when they are decoded, and code relied on it.
    next: Look for a document without kind in the manifest, or for where the reference is built.
    source: https://github.com/kubernetes/apimachinery/blob/master/pkg/api/meta/errors.go
    samples:
      match:
        - 'Error: failed to get current provider object: no matches for kind "" in version "v1"'
      ignore:
        - 'no matches for kind "Widget" in version "example.com/v1"'

  - id: patch-not-applicable
    role: cause
    title: A patch cannot be merged into the object
    pattern:
      - 'associative list with keys has an element that omits key field|duplicate entries for key \[|does not contain declared merge key|doesn''t match \$setElementOrder list|failed to create typed (?:patch|live) object|unable to find api field in struct|metadata\.managedFields must be nil'
    unless: 'field not declared in schema'
    explanation: >-
      Apply and strategic merge identify list items by a key, and check values against the schema. The patch or the
      live object has an item without its key or twice, or a value of the wrong type.
    causes:
      - A port lacks its protocol, or an environment variable or port is listed twice.
    next: Correct the path that the message names.
    source: https://github.com/kubernetes-sigs/structured-merge-diff/blob/master/typed/helpers.go
    samples:
      match:
        - 'failed to create typed patch object: .spec.containers[name="web"].env: duplicate entries for key [name="A"]'
      ignore:
        - 'patch applied'
        - 'failed to create typed patch object: .spec.colour: field not declared in schema'

  - id: namespace-missing
    role: cause
    title: Namespace {namespace} does not exist
    pattern:
      - 'namespaces "(?<namespace>[\w-]+)" not found'
    transient: true
    unless: '"kube-system"|^I\d{4} |Server rejected event'
    subject: namespace
    explanation: >-
      Objects can be created only in a namespace that is there. Controllers also meet this briefly after a test's
      namespace is deleted.
    causes:
      - The manifest that creates it comes later or was not applied, or clean-up has already removed it.
    next: Check the order in which the manifests are applied.
    source: https://github.com/kubernetes/apiserver/blob/master/pkg/admission/plugin/namespace/lifecycle/admission.go
    samples:
      match:
        - 'Error from server (NotFound): error when creating "STDIN": namespaces "shop" not found'
      ignore:
        - 'namespace/shop created'
        - 'I0304 09:15:02.000417       1 garbagecollector.go:549] "Skipping an object" err="namespaces \"heron\" not found"'
        - 'E0304 09:15:02.000417       1 controller.go:145] "Failed to ensure lease exists, will retry" err="namespaces \"kube-system\" not found" interval="200ms"'
        - 'E0304 09:15:02.000417       1 event.go:359] "Server rejected event (will not retry!)" err="namespaces \"demo\" not found"'

  - id: client-version-too-far
    role: cause
    title: kubectl cannot get or read this server's schema or API
    pattern:
      - 'SchemaError\(|failed to download openapi: |the server does not support API version|proto: cannot parse invalid wire-format data'
    unless: 'dial tcp|x509|provide credentials|[Tt]imeout'
    explanation: >-
      kubectl downloads the server's OpenAPI document to validate manifests, and could not get or parse it.
    causes:
      - kubectl is several minor versions from the server, or an aggregated API publishes a broken schema.
    next: Compare `kubectl version` on both sides.
    source: https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/cli-runtime/pkg/resource/query_param_verifier.go
    samples:
      match:
        - 'error: SchemaError(io.k8s.api.autoscaling.v2beta1.ExternalMetricStatus): invalid object doesn''t have additional properties'
      ignore:
        - 'downloaded openapi'
        - 'error: error validating "a.yaml": error validating data: failed to download openapi: Get "http://localhost:8080/openapi/v2": dial tcp [::1]:8080: connect: connection refused'
        - 'error: error validating "a.yaml": error validating data: failed to download openapi: Get "https://10.0.0.1:6443/openapi/v2": tls: failed to verify certificate: x509: certificate signed by unknown authority'
        - 'error: error validating "a.yaml": error validating data: failed to download openapi: the server has asked for the client to provide credentials'
        - 'error: error validating "a.yaml": error validating data: failed to download openapi: Get "https://10.0.0.1:6443/openapi/v2?timeout=32s": net/http: TLS handshake timeout'

  - id: apiserver-answers-503
    role: symptom
    title: The API server, or something behind it, answered with an unexplained error
    pattern:
      - 'the server is currently unable to handle the request|Unable to connect to the server: (?:Service Unavailable|Bad Gateway|Gateway Time)|an error on the server \("(?:unknown)?"\) has prevented the request'
    transient: true
    unless: 'calling (?:admission )?webhook|metrics\.k8s\.io|couldn''t get resource list|unable to retrieve the complete list|discover|\(get pods |\((?:get|post) services'
    explanation: >-
      The request got a 5xx with no explanation of its own. For a built-in type the API server is
      starting or stopping, or its load balancer has no backend. For an aggregated API or a proxied
      request, the server behind it is down or cannot be reached.
    causes:
      - The control plane is restarting or has lost etcd.
      - An APIService's Pod is not ready.
      - The request was proxied to a kubelet or Pod that did not answer.
    next: Read the API server's log at this time, and list the APIServices that are not available.
    source: https://github.com/kubernetes/apimachinery/blob/master/pkg/api/errors/errors.go
    samples:
      match:
        - 'Error from server (ServiceUnavailable): the server is currently unable to handle the request'
      ignore:
        - 'the server is ready to handle the request'
        - 'Mar  4 09:15:02.417: INFO: Error getting logs: the server is currently unable to handle the request (get pods web:80)'
        - 'Mar  4 09:15:02.417: INFO: Failed to get response from guestbook: the server is currently unable to handle the request (get services frontend)'
        - 'Internal error occurred: failed calling admission webhook "a.example.com": the server is currently unable to handle the request'
        - 'Error from server (ServiceUnavailable): the server is currently unable to handle the request (get nodes.metrics.k8s.io)'
        - 'E0304 09:15:02.000417       1 memcache.go:287] couldn''t get resource list for metrics.k8s.io/v1beta1: the server is currently unable to handle the request'
        - 'error: unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: the server is currently unable to handle the request'
        - 'W0304 09:15:02.000417       1 garbagecollector.go:703] failed to discover some groups: map[metrics.k8s.io/v1beta1:the server is currently unable to handle the request]'
        - 'E0304 09:15:02.000417       1 memcache.go:287] couldn''t get resource list for packages.operators.coreos.com/v1: the server is currently unable to handle the request'
        - 'error: unable to retrieve the complete list of server APIs: packages.operators.coreos.com/v1: the server is currently unable to handle the request'
        - 'E0304 09:15:02.000417       1 garbagecollector.go:752] failed to discover some groups: map[packages.operators.coreos.com/v1:the server is currently unable to handle the request]'

  - id: custom-resource-path-missing
    role: cause
    title: The API server does not serve {resource}
    pattern:
      - 'the server could not find the requested resource \((?:get|post|put|patch|delete) (?<resource>[a-z]+\.[\w.-]+)'
    transient: true
    subject: resource
    explanation: >-
      The URL for this type, in the version that the client uses, does not exist. The object's own absence would read
      "not found" with its name.
    causes:
      - The CRD is not installed or not yet established, or this API version was removed.
      - The code updates /status, and the CRD has no status subresource.
    next: Check `kubectl api-resources`, and the CRD's versions and subresources.
    source: https://github.com/kubernetes/apimachinery/blob/master/pkg/api/errors/errors.go
    samples:
      match:
        - 'the server could not find the requested resource (post widgets.example.com)'
      ignore:
        - 'the server could not find the requested resource (get pods web)'

  - id: konnectivity-no-agent
    role: cause
    tags: [call-failed]
    title: 'The API server has no tunnel into the cluster'
    pattern:
      - 'Failed to get a backend.{0,20}No agent available|error trying to reach service: No agent available|currently no tunnels available'
      - 'failing or missing response from .{0,300}No agent available'
    over: [kubelet-unreachable, aggregated-api-unavailable]
    transient: true
    explanation: >-
      This control plane reaches nodes, webhooks and aggregated APIs through a tunnel that agents in the cluster open
      towards it. No agent is connected to this replica, so logs, exec and webhooks fail while plain API calls work.
    causes:
      - The konnectivity-agent Pods are not running, or a firewall blocks their port.
      - With several control plane nodes, the agents all connect to the same one.
    next: >-
      Read the konnectivity-agent logs on a node.
    source: https://github.com/k0sproject/k0s/issues/5503
    samples:
      match:
        - 'E0204 09:18:18.117021  230631 server.go:528] "Failed to get a backend" err="No agent available" dialID=37'
        - 'v1beta1.metrics.k8s.io failed with: failing or missing response from https://10.97.1.1:443/apis/metrics.k8s.io/v1beta1: No agent available'
      ignore:
        - 'I1015 11:35:55.013940       1 backend_manager.go:170] pick agentID=f42e as backend'

  - id: service-proxy-failed
    role: symptom
    tags: [call-failed]
    title: 'The API server could not proxy to a Pod or Service: {innermost|see this line}'
    pattern:
      - 'error trying to reach service: '
    broad: true
    transient: true
    explanation: >-
      The request named a proxy path or an aggregated API, so the API server itself dialled the Pod. That hop failed;
      the client's connection to the API server is fine.
    causes:
      - The control plane has no route to Pod addresses, or a firewall blocks the port.
      - The Pod is not listening yet.
    next: >-
      Try the Pod's address from a control plane node.
    source: https://github.com/kubernetes/apimachinery/blob/HEAD/pkg/util/proxy/transport.go
    samples:
      match:
        - 'Error from server (ServiceUnavailable): error trying to reach service: tunnel closed'
      ignore:
        - 'Trying to reach the service from pod web-0'

  - id: generated-name-collision
    role: cause
    title: 'The API server could not find a free generated name'
    pattern:
      - 'operation against \S+ could not be completed at this time, please try again|the server was not able to generate a unique name for the object'
    explanation: >-
      The object has generateName set and the name that came out already exists. Older servers report that as a
      timeout instead of as a conflict.
    causes:
      - The object has both name and generateName, and exists already.
      - Very many objects share the prefix.
    next: >-
      Retry the call, or look for an object with that name.
    source: https://github.com/kubernetes/apimachinery/blob/HEAD/pkg/api/errors/errors.go
    samples:
      match:
        - 'Error from server (ServerTimeout): error when creating "web.yaml": The POST operation against Pod could not be completed at this time, please try again.'
      ignore:
        - 'pod/web-x7k2p created'
