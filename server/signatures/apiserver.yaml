area: API server
signatures:
  - id: apiserver-refused
    role: cause
    title: The API server at {server} refuses connections
    pattern:
      - 'https://(?<server>[^/\s"]+)/(?:apis/|api/v1/|apis?\?|apis?"|version\b|openapi/)\S* dial tcp \S+ (?:connect: |getsockopt: )?connection refused'
      - 'dial tcp (?<server>\S+:6443): (?:connect: |getsockopt: )?connection refused'
      - 'The connection to the server (?<server>\S+) was refused'
      - 'Unable to connect to the server: dial tcp (?<server>\S+): connectex: No connection could be made'
    unless: '(?:localhost|127\.0\.0\.1|\[::1\]):8080|calling webhook|conversion webhook|failing or missing response|error dialing backend|/proxy/|Unable to register node'
    subject: server
    transient: true
    explanation: >-
      The host answered, but no API server is listening on {server}. Components log this while the control plane
      starts or restarts; if it lasts, everything else that fails is a consequence.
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

  - id: apiserver-unreachable
    role: cause
    title: The API server at {server} cannot be reached
    pattern:
      - 'https://(?<server>[^/\s"]+)/(?:apis/|api/v1/|apis?\?|apis?"|version\b|openapi/)\S* dial tcp \S+ (?:i/o timeout|connect: no route to host|connect: network is unreachable|connect: connection timed out)'
      - 'dial tcp (?<server>\S+:6443): (?:i/o timeout|connect: no route to host|connect: network is unreachable|connect: connection timed out)'
      - 'Unable to connect to the server: dial tcp (?<server>\S+): (?:i/o timeout|connect: no route|connect: network is|connect: connection timed)'
    unless: 'calling webhook|conversion webhook|failing or missing response|error dialing backend'
    subject: server
    transient: true
    explanation: >-
      Packets to {server} get no answer at all. From a Pod using the kubernetes Service address, that points at
      kube-proxy or the CNI plugin on its node; from outside, at the machine, load balancer or firewall.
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
      ignore:
        - 'Get "https://registry.example.com/v2/": dial tcp 203.0.113.9:443: i/o timeout'

  - id: apiserver-connection-lost
    role: cause
    title: The connection to the API server broke mid-request
    pattern:
      - 'https://[^/\s"]+/(?:apis/|api/v1/|apis?\?|version\b)\S* (?:unexpected EOF|EOF\b|read tcp \S+ read: connection reset by peer|http2: client connection lost|http2: server sent GOAWAY)'
      - 'Unable to connect to the server: (?:unexpected )?EOF'
    unless: 'calling webhook|conversion webhook|failing or missing response|ended with|error execution phase'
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

  - id: apiserver-slow
    role: symptom
    title: The API server did not answer in time
    pattern:
      - 'the server was unable to return a response in the time allotted'
      - 'Timeout: request did not complete within'
      - 'https://[^/\s"]+/(?:apis/|api/v1/|apis?\?|version\b)\S* (?:context deadline exceeded|net/http: request canceled)'
      - 'Unable to connect to the server: (?:context deadline exceeded|net/http: request canceled)'
    unless: 'calling webhook|conversion webhook|failing or missing response|^Trace\[|Error updating node status|ensure (?:node )?lease exists|Failed to update (?:node )?lease"'
    explanation: >-
      The request ran out of time, and a write may still have gone through. The API server is rarely slow by itself:
      it waits for etcd, for admission webhooks and for aggregated APIs.
    causes:
      - etcd is stalling or has no quorum.
      - A webhook or aggregated API hangs.
      - The control plane is overloaded or cut off from this client.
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

  - id: apiserver-handler-timeout
    role: symptom
    title: The API server abandoned a request that outlasted its deadline
    pattern:
      - 'http: Handler timeout'
      - '[Pp]ost-timeout activity'
      - '[Tt]imeout or abort while handling'
      - 'not an metav1\.Status: .*context deadline exceeded'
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
      ignore:
        - 'E0304 09:15:02.000417       1 wrap.go:53] "Timeout or abort while handling" method="GET" URI="/api/v1/pods?watch=true"'

  - id: apiserver-overloaded
    role: cause
    title: The API server is shedding load
    pattern:
      - 'the server has received too many requests and has asked us to try again later'
      - 'Too many requests, please try again later'
    explanation: >-
      The API server answered 429 and the client ran out of retries. Priority and fairness does this when a class of
      requests fills its queue, and so does a watch cache that is still being built.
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
    title: 'A health check of the server is failing: {check|start-up is not complete}'
    pattern:
      - '\[-\](?<check>[\w/-]+) failed: (?:reason withheld|not finished)'
      - 'not yet ready to handle request'
      - 'request has been made before all known HTTP paths have been installed'
      - 'apiserver is shutting down'
    transient: true
    explanation: >-
      The server is running and reports itself unready. Post-start hooks fail like this for the first seconds of every
      start; a check that keeps failing gets the Pod restarted.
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
    title: An aggregated API is registered but not answering
    pattern:
      - 'failing or missing response from https?://'
      - 'unable to retrieve the complete list of server APIs'
      - 'couldn''t get resource list for \S+ (?:the server is currently unable|received empty response|stale GroupVersion)'
      - 'stale GroupVersion discovery'
      - 'loading OpenAPI spec for "?[\w.-]+"? failed'
      - 'failed to discover some groups'
      - 'the server is currently unable to handle the request \(\w+ [\w.]+\.metrics\.k8s\.io'
      - 'False \((?:FailedDiscoveryCheck|MissingEndpoints|ServiceNotFound)\)'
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
      ignore:
        - 'v1beta1.metrics.k8s.io   kube-system/metrics-server   True   4m'

  - id: kind-not-served
    role: cause
    title: The cluster does not serve {kind}
    pattern:
      - 'no matches for kind "?(?<kind>\w+)"? in (?:version|group)'
      - 'the server doesn''t have a resource type "?(?<kind>[\w.-]+)'
      - 'no matches for [\w./-]*, (?:Resource|Kind)=(?<kind>\w*)'
      - 'failed to find API group "?(?<kind>[\w.-]+)'
    subject: kind
    explanation: >-
      Discovery does not list {kind} in the requested group and version, so the client never sent its request. Either
      a CRD is missing or the manifest uses an API version that this cluster has dropped or not yet gained.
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
      ignore:
        - 'customresourcedefinition.apiextensions.k8s.io/widgets.example.com condition met'

  - id: resource-not-served
    role: cause
    title: The API server has no such resource path
    pattern: 'the server could not find the requested resource'
    broad: true
    over: [object-not-found, watch-failed]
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
      ignore:
        - 'Error from server (NotFound): pods "web" not found'

  - id: exec-target-gone
    role: symptom
    title: The container to exec into or read from is not running
    pattern:
      - 'cannot exec into a container in a completed pod'
      - 'pod [\w.-]+ does not have a host assigned'
    explanation: >-
      The request was aimed at a container that has not started or has already exited. The reason is in the Pod's
      status and not in this error.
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

  - id: secret-decrypt-failed
    role: cause
    title: The API server cannot decrypt stored objects
    pattern:
      - 'unable to transform key "?/'
      - 'no matching (?:prefix found|key was found for the provided)'
    explanation: >-
      Objects in etcd were encrypted with a key or provider that this API server does not have. One unreadable object
      fails every list of its resource.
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
    title: The API server could not serve the request
    pattern:
      - 'Internal error occurred: '
      - 'an error on the server \(.*\) has prevented the request from succeeding'
      - 'the server is currently unable to handle the request'
    broad: true
    explanation: >-
      The response was a 5xx, so the request was not at fault. It came from the API server, from something that it
      called, or from a proxy in front of it.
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
      ignore:
        - 'I0304 09:15:02.000417       1 httplog.go:134] "HTTP" verb="GET" URI="/readyz" resp=500'

  - id: object-not-found
    role: symptom
    title: A {resource} object that was expected does not exist
    pattern:
      - '\(NotFound\): (?:error when [^:]+: )?(?<resource>[\w.-]+) "(?<name>[^"]+)" not found'
      - '(?:[Ff]ailed to|[Uu]nable to|[Cc]ould not|[Ee]rror)\b.{0,160}: (?<resource>[\w.-]+) "(?<name>[^"]+)" not found'
    unless: '^I\d{4} |"level":"(?:info|debug)"|INFO: |"kind":"Event"'
    subject: resource
    broad: true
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
      ignore:
        - 'I0304 09:15:02.000417       1 widget_controller.go:61] "Widget not found, ignoring" name="a"'

  - id: object-already-exists
    role: cause
    title: A {resource} object named {name} already exists
    pattern:
      - '\(AlreadyExists\): .{0,200}?(?<resource>[\w.-]+) "(?<name>[^"]+)" already exists'
      - '(?:[Ff]ailed to|[Uu]nable to|[Cc]ould not|[Ee]rror)\b.{0,160}: (?<resource>[\w.-]+) "(?<name>[^"]+)" already exists'
    unless: '^I\d{4} |"level":"(?:info|debug)"|"kind":"Event"'
    subject: resource
    broad: true
    explanation: >-
      A create was refused because the name is taken. A controller with a stale cache gets over this on its next pass;
      a test or script does not.
    causes:
      - An earlier run or retry left the object behind, or it is still being deleted.
      - Parallel tests share a name.
    next: Compare the creation time of {name} with the start of the test.
    source: https://github.com/kubernetes/apimachinery/blob/HEAD/pkg/api/errors/errors.go
    samples:
      match:
        - 'Error from server (AlreadyExists): namespaces "demo" already exists'
        - 'failed to create the role: clusterroles.rbac.authorization.k8s.io "web" already exists'
      ignore:
        - 'namespace/demo unchanged'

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
      The other end closed a watch, exec session or request that was still open. This happens whenever a client exits
      or cancels, and no stored data is affected.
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
    unless: '^[EF]\d{4} '
    explanation: >-
      The setting is accepted or ignored and the component starts as usual. It may become an error in a later release.
    source: https://github.com/etcd-io/etcd/blob/HEAD/pkg/featuregate/feature_gate.go
    samples:
      match:
        - 'W0304 09:15:02.000417       1 feature_gate.go:246] Setting GA feature gate Topology=true. It will be removed in a future release.'
        - 'W0304 09:15:02.000417       1 feature_gate.go:330] unrecognized feature gate: PlatformOperators'
        - 'Flag --insecure-port has been deprecated, This flag will be removed in a future version.'
      ignore:
        - 'Error: invalid argument "Topology=true" for "--feature-gates" flag: unrecognized feature gate: Topology'
