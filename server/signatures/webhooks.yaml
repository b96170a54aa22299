area: Admission webhooks
signatures:
  - id: webhook-refused
    role: cause
    tags: [call-failed]
    title: Webhook {webhook} refuses connections
    pattern: 'failed calling (?:admission )?webhook "?(?<webhook>[\w.-]+)"?:.*[Cc]onnection refused'
    unless: 'failing open'
    subject: webhook
    explanation: >-
      The API server must ask {webhook} before it stores the object, and nothing is listening at the
      webhook's address. A Service with no ready Pod refuses connections in this way, so look at the Pod
      that serves the webhook and not at the request.
    causes:
      - The webhook's Pod is still starting, is crash-looping, or cannot pull its image.
      - Its node was drained or replaced, and the Pod has not come up elsewhere.
      - The Service's targetPort is not the port that the server listens on.
    next: Check the conditions, restart count and log of the Pod that serves the webhook at this time.
    look:
      - '**/Pod/*webhook*.yaml'
      - '**/Pod/*controller-manager*.yaml'
      - '**/*webhook*/pod-describe.txt'
      - '**/manager.log'
    source: https://github.com/cert-manager/cert-manager/issues/4453
    samples:
      match:
        - 'Error from server (InternalError): error when creating "issuer.yaml": Internal error occurred: failed calling webhook "webhook.cert-manager.io": failed to call webhook: Post "https://cert-manager-webhook.cert-manager.svc:443/mutate?timeout=10s": dial tcp 10.96.4.7:443: connect: connection refused'
        - 'E0304 09:15:02.000417       1 replica_set.go:587] "Unhandled Error" err="sync \"demo/web-5557f\" failed with Internal error occurred: failed calling webhook \"inject.example.com\": failed to call webhook: Post \"https://127.0.0.1:9443/mutate?timeout=10s\": dial tcp 127.0.0.1:9443: connect: connection refused"'
      ignore:
        - 'admission webhook "a.example.com" denied the request: replicas must be odd'
        - 'W0304 09:15:02.000417       1 dispatcher.go:210] Failed calling webhook, failing open inject.example.com: failed calling webhook "inject.example.com": failed to call webhook: Post "https://inject.mesh.svc:443/inject?timeout=10s": dial tcp 10.96.1.9:443: connect: connection refused'

  - id: webhook-no-endpoints
    role: cause
    tags: [call-failed]
    title: Webhook {webhook} has no ready Pod behind Service {service}
    pattern: 'failed calling (?:admission )?webhook "?(?<webhook>[\w.-]+)"?:.*no endpoints available for service "?(?<service>[\w.:-]+)'
    unless: 'failing open'
    subject: webhook
    explanation: >-
      The API server looked up the Service {service} to call the webhook and found no ready address. Every request
      that the webhook covers is rejected until one of its Pods is ready, which can include the Pods needed to repair
      it.
    causes:
      - The objects were applied before the webhook's Deployment became available.
      - The webhook's Pod is pending, crashing or failing its readiness probe.
      - The Service's selector matches no Pod.
    next: Find the Pods that {service} selects and read why they are not ready.
    look:
      - '**/Pod/*webhook*.yaml'
      - '**/Pod/*controller-manager*.yaml'
      - '**/*webhook*/pod-describe.txt'
      - '**/events.log'
      - '**/events.json'
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/util/proxy/proxy.go
    samples:
      match:
        - 'Internal error occurred: failed calling webhook "validate.nginx.ingress.kubernetes.io": failed to call webhook: Post "https://ingress-admission.edge.svc:443/networking/v1/ingresses?timeout=10s": no endpoints available for service "ingress-admission"'
      ignore:
        - 'I0304 09:15:02.000417       1 proxier.go:1010] "Adding new service port" portName="edge/ingress-admission:https"'
        - 'W0304 09:15:02.000417       1 dispatcher.go:210] Failed calling webhook, failing open a.example.com: failed calling webhook "a.example.com": failed to call webhook: Post "https://a.heron.svc:443/mutate": no endpoints available for service "a"'

  - id: webhook-service-missing
    role: cause
    title: Webhook {webhook} points at a Service that does not exist
    pattern: 'failed calling (?:admission )?webhook "?(?<webhook>[\w.-]+)"?:.*service "?(?<service>[\w.-]+)"? not found'
    unless: 'failing open'
    subject: webhook
    explanation: >-
      A webhook configuration names the Service {service}, which is not there. Such configurations are cluster-scoped,
      so they survive the deletion of their component's namespace and go on blocking requests.
    causes:
      - The component was uninstalled and its webhook configuration was left behind.
      - The configuration was applied before the Service, or names the wrong namespace.
    next: List the validating and mutating webhook configurations, and delete or correct the one that holds {webhook}.
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/util/webhook/error.go
    samples:
      match:
        - 'Internal error occurred: failed calling webhook "vwidget.example.com": failed to call webhook: Post "https://widget-webhook.widget-system.svc:443/validate?timeout=10s": service "widget-webhook" not found'
      ignore:
        - 'Error from server (NotFound): services "widget-webhook" not found'
        - 'W0304 09:15:02.000417       1 dispatcher.go:210] Failed calling webhook, failing open a.example.com: failed calling webhook "a.example.com": failed to call webhook: Post "https://a.heron.svc:443/mutate": service "a" not found'

  - id: webhook-timeout
    role: cause
    tags: [call-failed]
    title: Webhook {webhook} did not answer in time
    pattern: 'failed calling (?:admission )?webhook "?(?<webhook>[\w.-]+)"?:.*(?:deadline exceeded|i/o timeout|Client\.Timeout exceeded|handshake timeout|request canceled|connection timed out)[^"]*'
    unless: 'failing open'
    subject: webhook
    explanation: >-
      The API server called {webhook} and had no reply within the webhook's timeout. Silence, unlike a refusal,
      usually means that packets from the control plane are dropped on the way to the Pod, or that the Pod is too busy
      to answer.
    causes:
      - A firewall, security group or NetworkPolicy blocks the control plane from the webhook's port.
      - The Pod network is broken between the API server's node and the Pod.
      - The webhook is starved of CPU, or is itself waiting on a slow API server.
    next: >-
      See whether the request reached the webhook's log. If it did not, check the network path; if other calls timed
      out too, check etcd.
    look:
      - '**/Pod/*webhook*.yaml'
      - '**/Pod/*controller-manager*.yaml'
      - '**/*webhook*/pod-describe.txt'
      - '**/kube-apiserver*.log'
      - '**/*kube-apiserver*/**/*.log'
      - '**/etcd*.log'
      - '**/*etcd*/**/*.log'
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/util/webhook/error.go
    samples:
      match:
        - 'Internal error occurred: failed calling webhook "webhook.cert-manager.io": failed to call webhook: Post "https://cert-manager-webhook.cert-manager.svc:443/mutate?timeout=10s": context deadline exceeded'
        - 'Internal error occurred: failed calling admission webhook "pilot.example.com": Post https://galley.mesh.svc:443/admit: net/http: request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)'
      ignore:
        - 'I0304 09:15:02.000417       1 webhook.go:191] "Registering webhook" path="/mutate" timeout="10s"'
        - 'W0304 09:15:02.000417       1 dispatcher.go:210] Failed calling webhook, failing open a.example.com: failed calling webhook "a.example.com": failed to call webhook: Post "https://a.heron.svc:443/mutate": context deadline exceeded'

  - id: webhook-unreachable
    role: cause
    tags: [call-failed]
    title: The API server has no route to webhook {webhook}
    pattern: 'failed calling (?:admission )?webhook "?(?<webhook>[\w.-]+)"?:.*(?:no route to host|No agent available|No SSH tunnels currently open|network is unreachable|Address is not allowed|operation not permitted|Bad Gateway|Service Unavailable)'
    unless: 'failing open'
    subject: webhook
    over: [kubelet-unreachable]
    explanation: >-
      The call to {webhook} was turned away by the network or by a proxy on its way to the webhook. The
      API server runs outside the Pod network, so it can fail to reach a Pod that other Pods reach.
    causes:
      - The Service still lists the address of a Pod that is gone.
      - The CNI plugin or a host firewall rejects traffic from the control plane.
      - HTTPS_PROXY is set on the API server and NO_PROXY lacks .svc.
    next: Compare the address in the error with the webhook Pod's, then check the CNI agent on both nodes.
    look:
      - '**/Pod/*webhook*.yaml'
      - '**/Pod/*controller-manager*.yaml'
      - '**/*webhook*/pod-describe.txt'
      - '**/kube-proxy*.log'
      - '**/*kube-proxy*/**/*.log'
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/util/webhook/error.go
    samples:
      match:
        - 'Internal error occurred: failed calling webhook "pool.example.com": failed to call webhook: Post "https://webhook.lb.svc:443/validate?timeout=10s": dial tcp 10.96.8.3:443: connect: no route to host'
        - 'failed calling webhook "a.example.com": failed to call webhook: Post "https://a.shop.svc:443/mutate?timeout=10s": No agent available'
      ignore:
        - 'dial tcp 10.96.8.3:443: connect: no route to host'
        - 'W0304 09:15:02.000417       1 dispatcher.go:210] Failed calling webhook, failing open a.example.com: failed calling webhook "a.example.com": failed to call webhook: Post "https://a.heron.svc:443/mutate": dial tcp 10.96.0.7:443: connect: no route to host'

  - id: webhook-certificate
    role: cause
    title: The API server rejects the certificate of webhook {webhook}
    pattern: 'failed calling (?:admission )?webhook "?(?<webhook>[\w.-]+)"?:.*(?<problem>x509: [^"]+|unable to load root certificates)'
    unless: 'failing open'
    subject: webhook
    over: [x509-unknown-authority, x509-expired, x509-wrong-name, tls-bad-certificate]
    explanation: >-
      The API server could not verify the webhook's serving certificate against the caBundle in the
      webhook configuration: {problem}. The two are written separately and disagree for a while after an
      install or a rotation.
    causes:
      - The CA injector has not yet written the caBundle, or a re-apply overwrote it.
      - The Pod still serves an old or expired certificate.
      - The certificate does not name the webhook's Service.
    next: Compare the caBundle of {webhook} with the CA in the webhook's Secret, and read the CA injector's log.
    look:
      - '**/cert-manager*/**/*.log'
      - '**/Pod/*webhook*.yaml'
      - '**/Pod/*controller-manager*.yaml'
      - '**/*webhook*/pod-describe.txt'
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/util/webhook/error.go
    samples:
      match:
        - 'Internal error occurred: failed calling webhook "webhook.cert-manager.io": failed to call webhook: Post "https://cert-manager-webhook.cert-manager.svc:443/validate?timeout=30s": tls: failed to verify certificate: x509: certificate signed by unknown authority'
      ignore:
        - 'Unable to connect to the server: x509: certificate signed by unknown authority'
        - 'W0304 09:15:02.000417       1 dispatcher.go:210] Failed calling webhook, failing open a.example.com: failed calling webhook "a.example.com": failed to call webhook: Post "https://a.heron.svc:443/mutate": x509: certificate signed by unknown authority'

  - id: webhook-connection-dropped
    role: cause
    tags: [call-failed]
    title: Webhook {webhook} closed the connection without answering
    pattern: 'failed calling (?:admission )?webhook "?(?<webhook>[\w.-]+)"?:.*(?:\bEOF\b|connection reset by peer|INTERNAL_ERROR|client connection lost|broken pipe)'
    unless: 'failing open'
    subject: webhook
    explanation: >-
      The API server's connection to {webhook} ended before a reply. A Go server does this when its
      handler panics, and any server does when it is stopped mid-request.
    causes:
      - The handler panicked on this object.
      - The webhook's Pod was restarted or killed.
      - A sidecar or proxy in front of the webhook cut the connection.
    next: Look for a panic or a restart in the webhook's log at the same second.
    look:
      - '**/manager.log'
      - '**/Pod/*webhook*.yaml'
      - '**/Pod/*controller-manager*.yaml'
      - '**/*webhook*/pod-describe.txt'
    source: https://github.com/cert-manager/cert-manager/issues/2850
    samples:
      match:
        - 'Internal error occurred: failed calling webhook "vwidget.example.com": Post https://widget-webhook.widget-system.svc:443/validate?timeout=30s: EOF'
      ignore:
        - 'E0304 09:15:02.000417       1 server.go:12] failed to read body: unexpected EOF'
        - 'W0304 09:15:02.000417       1 dispatcher.go:210] Failed calling webhook, failing open a.example.com: failed calling webhook "a.example.com": failed to call webhook: Post "https://a.heron.svc:443/mutate": EOF'

  - id: webhook-bad-response
    role: cause
    title: Webhook {webhook} answered, but not with a valid admission response
    pattern:
      - 'failed calling (?:admission )?webhook "?(?<webhook>[\w.-]+)"?:.*(?:could not find the requested resource|invalid webhook response|expected (?:webhook )?response|json parse error|HTTP response to HTTPS client)'
      - 'failed calling (?:admission )?webhook "?(?<webhook>[\w.-]+)"?:.*(?:0-length response|couldn''t get version/kind|webhook response was absent|an error on the server|the server responded with the status code|does not allow this method|unknown format|the server rejected our request)'
    unless: 'failing open'
    subject: webhook
    explanation: >-
      Something answered at the webhook's address, but not with an AdmissionReview. Often the
      configuration and the running server disagree about the path, the port or the review version.
    causes:
      - The manifests and the image are from different versions.
      - The handler for this path was never registered with the manager.
      - The server answered with an empty body or an error page, as when its handler panics or is shutting down.
    next: Compare the path in the configuration of {webhook} with the paths that the server registers at start-up.
    look:
      - '**/manager.log'
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/admission/plugin/webhook/mutating/dispatcher.go
    samples:
      match:
        - 'Internal error occurred: failed calling webhook "mwidget.example.com": failed to call webhook: the server could not find the requested resource'
        - 'failed calling webhook "a.example.com": 0-length response with status code: 200 and content type: '
      ignore:
        - 'Error from server (NotFound): the server could not find the requested resource'
        - 'W0304 09:15:02.000417       1 dispatcher.go:210] Failed calling webhook, failing open a.example.com: failed calling webhook "a.example.com": failed to call webhook: the server could not find the requested resource'

  - id: webhook-denied
    role: cause
    title: Webhook {webhook} denied the request
    pattern: 'admission webhook "?(?<webhook>[\w.-]+)"? denied the request'
    subject: webhook
    over: [object-invalid, field-immutable]
    explanation: >-
      {webhook} examined the object and rejected it, for the reason that follows the colon. The same
      request is rejected until the object, or what the webhook checks it against, changes.
    causes:
      - The object breaks a rule that the webhook enforces, such as a required or immutable field.
      - The manifest was written for another version of the component.
    next: Correct the field that the message names, or find the rule in the webhook's validation code or policy.
    source: https://github.com/openshift-kni/oran-o2ims/pull/443
    samples:
      match:
        - 'Error from server (Forbidden): error when creating "widget.yaml": admission webhook "vwidget.example.com" denied the request: Widget.example.com "a" is invalid: spec.size: Invalid value: 3: field is immutable'
      ignore:
        - 'I0304 09:15:02.000417       1 webhook.go:158] "Registering a validating webhook" GVK="example.com/v1, Kind=Widget"'

  - id: conversion-webhook-failed
    role: cause
    tags: [call-failed]
    title: The conversion webhook for {kind} failed
    pattern: 'conversion webhook for (?<version>\S+), Kind=(?<kind>\w+) (?:failed|returned)'
    subject: kind
    over: [x509-unknown-authority, x509-expired, x509-wrong-name, service-no-endpoints]
    explanation: >-
      Objects of kind {kind} are stored in one API version and were asked for in another, and the
      webhook that converts them did not deliver. Reads fail as well as writes, which can also stall
      garbage collection and namespace deletion.
    causes:
      - The controller that serves the conversion is not running or not ready.
      - The CRD's caBundle or Service reference is stale after an upgrade or uninstall.
    next: The end of the line says how the call failed. Check the Pod behind spec.conversion.webhook in the CRD.
    look:
      - '**/Pod/*webhook*.yaml'
      - '**/Pod/*controller-manager*.yaml'
      - '**/*webhook*/pod-describe.txt'
      - '**/manager.log'
    source: https://github.com/kubernetes/apiextensions-apiserver/blob/HEAD/pkg/apiserver/conversion/webhook_converter.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 cacher.go:476] cacher (widgets.example.com): unexpected ListAndWatch error: failed to list example.com/v1alpha1, Kind=Widget: conversion webhook for example.com/v1beta1, Kind=Widget failed: Post "https://widget-webhook.widget-system.svc:443/convert?timeout=30s": dial tcp 10.96.1.9:443: connect: connection refused; reinitializing...'
      ignore:
        - 'I0304 09:15:02.000417       1 webhook.go:204] "Conversion webhook enabled" GVK="example.com/v1, Kind=Widget"'

  - id: webhook-serving-cert-missing
    role: cause
    tags: [ends-program]
    title: The webhook server has no serving certificate
    pattern: 'serving-certs[/\\]tls\.(?:crt|key): (?:no such file or directory|The system cannot find)'
    explanation: >-
      The manager registers webhooks, so it needs a certificate and key on disk before it can start.
      Without them the process exits.
    causes:
      - The certificate's Secret is not mounted, because the cert-manager parts of the manifests are not enabled.
      - The manager is run outside a cluster with webhooks turned on.
    next: Check the Deployment's volume for the webhook Secret, and that the Certificate that fills it is Ready.
    look:
      - '**/Pod/*webhook*.yaml'
      - '**/Pod/*controller-manager*.yaml'
      - '**/*webhook*/pod-describe.txt'
      - '**/cert-manager*/**/*.log'
    source: https://github.com/kubernetes-sigs/controller-runtime/blob/HEAD/pkg/metrics/server/server.go
    samples:
      match:
        - '2025-03-04T09:15:02Z	ERROR	setup	problem running manager	{"error": "open /tmp/k8s-webhook-server/serving-certs/tls.crt: no such file or directory"}'
      ignore:
        - 'I0304 09:15:02.000417       1 certwatcher.go:161] "Updated current TLS certificate" cert="/tmp/k8s-webhook-server/serving-certs/tls.crt"'

  - id: webhook-call-failed
    role: cause
    tags: [call-failed]
    title: 'The call to webhook {webhook} failed: {innermost|see this line}'
    pattern: 'failed calling (?:admission )?webhook "?(?<webhook>[\w.-]+)'
    unless: 'failing open'
    subject: webhook
    broad: true
    over: [connection-refused, deadline-exceeded, api-internal-error]
    explanation: >-
      The API server could not get a verdict from {webhook}, and the webhook's failure policy turns that
      into a rejection.
    causes:
      - The webhook's Pod is unhealthy, or the control plane cannot reach it.
    next: Read the last clause of the error, then check the Pod behind the webhook's Service.
    look:
      - '**/Pod/*webhook*.yaml'
      - '**/Pod/*controller-manager*.yaml'
      - '**/*webhook*/pod-describe.txt'
      - '**/kube-apiserver*.log'
      - '**/*kube-apiserver*/**/*.log'
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/util/webhook/error.go
    samples:
      match:
        - 'Internal error occurred: failed calling webhook "mwidget.example.com": failed to call webhook: Post "https://widget-webhook.widget-system.svc:443/mutate?timeout=10s": tunnel closed'
      ignore:
        - 'I0304 09:15:02.000417       1 server.go:183] "Starting webhook server"'
        - 'W0304 09:15:02.000417       1 dispatcher.go:210] Failed calling webhook, failing open inject.example.com: failed calling webhook "inject.example.com": failed to call webhook: Post "https://inject.mesh.svc:443/inject?timeout=10s": dial tcp 10.96.1.9:443: connect: connection refused'

  - id: webhook-failing-open
    role: noise
    title: Webhook {webhook} failed and was skipped
    pattern: 'Failed calling webhook, failing open (?<webhook>[\w.-]+)'
    subject: webhook
    explanation: >-
      The failure policy of {webhook} is Ignore, so its failure does not stop the request. This matters
      only if something relied on the webhook's change, such as an injected sidecar.
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/admission/plugin/webhook/mutating/dispatcher.go
    samples:
      match:
        - 'W0304 09:15:02.000417       1 dispatcher.go:210] Failed calling webhook, failing open inject.example.com: failed calling webhook "inject.example.com": failed to call webhook: Post "https://inject.mesh.svc:443/inject?timeout=10s": dial tcp 10.96.1.9:443: connect: connection refused'
      ignore:
        - 'W0304 09:15:02.000417       1 dispatcher.go:225] Failed calling webhook, failing closed inject.example.com: failed calling webhook "inject.example.com": EOF'

  - id: webhook-patch-invalid
    role: cause
    title: A JSON patch does not fit the object
    pattern:
      - 'jsonpatch \w+ operation does not apply|(?:add|replace|remove) operation does not apply: doc is missing'
    explanation: >-
      A JSON patch refers to a path that the object does not have. The patch is that of a mutating
      webhook, or of kubectl, Kustomize or a ClusterClass.
    causes:
      - The patch adds to a map or list that is absent, or was written for another version of the object.
    next: Compare the path in the message with the object.
    source: https://github.com/evanphx/json-patch/blob/master/patch.go
    samples:
      match:
        - 'Internal error occurred: jsonpatch add operation does not apply: doc is missing path: "/metadata/annotations/a"'
      ignore:
        - 'patch applied'

  - id: webhook-aggregated-unready
    role: cause
    tags: [call-failed]
    title: Webhook {webhook} is not ready to serve
    pattern:
      - 'failed calling (?:admission )?webhook "?(?<webhook>[\w.-]+)"?:.*(?:currently unable to handle|not yet ready to handle)'
    explanation: >-
      The call was answered with 503: the webhook's server, or the aggregated API through which it is reached, is not
      up yet.
    causes:
      - The objects were applied before the webhook was ready, or it is restarting.
    next: Wait for the webhook's Deployment and APIService to be available before using them.
    source: https://github.com/kubernetes/apiserver/blob/master/pkg/admission/plugin/webhook/validating/dispatcher.go
    samples:
      match:
        - 'Internal error occurred: failed calling admission webhook "a.example.com": the server is currently unable to handle the request'
      ignore:
        - 'failed calling webhook "a.example.com": EOF'
