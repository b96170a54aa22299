area: Validation, quotas and admission
signatures:
  - id: quota-exceeded
    role: cause
    title: ResourceQuota {quota} is used up
    pattern:
      - 'exceeded quota: (?<quota>[\w.-]+), requested: (?<requested>[^\s,]+)'
      - 'exceeded quota: (?<quota>[\w.-]+),?\s*$'
    subject: quota
    explanation: >-
      Admitting the object would take its namespace past the ResourceQuota {quota} ({requested|more}
      requested). A refused Pod is not created, so there is none to describe: its owner stays short of
      replicas until there is room.
    causes:
      - The quota is too small for the workload, counting the extra Pods of a rolling update.
      - Objects left by earlier tests still count against it.
    next: Compare "used" with "limited" in the message, then raise {quota} or lower the requests.
    look:
      - '**/ResourceQuota/{quota}.yaml'
      - '**/ReplicaSet/*.yaml'
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/admission/plugin/resourcequota/controller.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 replica_set.go:587] "Unhandled Error" err="sync \"demo/web-5c66b\" failed with pods \"web-5c66b-k6fm7\" is forbidden: exceeded quota: small, requested: pods=1, used: pods=2, limited: pods=2"'
        - 'pods "web-5c66b-k6fm7" is forbidden: exceeded quota: small,'
      ignore:
        - 'I0304 09:15:02.000417       1 resource_quota_monitor.go:227] "QuotaMonitor created object count evaluator" resource="pods"'

  - id: quota-needs-requests
    role: cause
    title: ResourceQuota {quota} requires requests or limits that the Pod lacks
    pattern: 'failed quota: (?<quota>[\w.-]+): must specify'
    subject: quota
    explanation: >-
      Once a quota covers CPU or memory, every container in the namespace must declare that resource so that it can be
      counted. The quota is not full.
    causes:
      - A container, often an init container or injected sidecar, has no resources set.
    next: Set the resources that the message lists, or add a LimitRange with defaults.
    look:
      - '**/ResourceQuota/{quota}.yaml'
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/admission/plugin/resourcequota/controller.go
    samples:
      match:
        - 'Error creating: pods "web-5c66b-k6fm7" is forbidden: failed quota: compute: must specify limits.cpu for: web; limits.memory for: web'
      ignore:
        - 'pods "web-1" is forbidden: exceeded quota: compute, requested: pods=1, used: pods=2, limited: pods=2'

  - id: limit-range-violated
    role: cause
    title: The object's resources are outside the namespace's LimitRange
    pattern:
      - '(?:maximum|minimum) [\w-]+ usage per (?:Container|Pod|PersistentVolumeClaim) is'
      - 'max limit to request ratio per'
    explanation: >-
      A LimitRange bounds what one container, Pod or claim may ask for in this namespace, whatever capacity the
      cluster has free.
    causes:
      - The manifest's requests or limits were sized for a namespace with other bounds.
    next: Run `kubectl describe limitrange` in the namespace and bring the resources within it.
    source: https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/admission/limitranger/admission.go
    samples:
      match:
        - 'Error creating: pods "web-1" is forbidden: maximum memory usage per Container is 1Gi, but limit is 2Gi'
        - 'Error creating: pods "web-1" is forbidden: cpu max limit to request ratio per Container is 2, but provided ratio is 10.000000'
      ignore:
        - 'Container  memory  64Mi  1Gi  256Mi  512Mi  -'

  - id: pod-security-denied
    role: cause
    title: Pod Security level {level} rejects the Pod
    pattern: 'violates PodSecurity "?(?<level>[\w:.-]+)'
    subject: level
    explanation: >-
      The namespace enforces the {level} Pod Security standard, and the Pod breaks the rules listed after it. A
      Deployment or Job is accepted all the same, and only its Pods are refused.
    causes:
      - The Pod lacks the securityContext that the level requires.
      - It needs host access, and its namespace is not labelled privileged.
    next: Set the listed fields, or change the namespace's pod-security.kubernetes.io/enforce label.
    look:
      - '**/ReplicaSet/*.yaml'
      - '**/events.log'
      - '**/events.json'
    source: https://github.com/kubernetes/pod-security-admission/blob/HEAD/admission/admission.go
    samples:
      match:
        - 'Error creating: pods "agent-x7k2p" is forbidden: violates PodSecurity "baseline:latest": host namespaces (hostNetwork=true), privileged (container "agent" must not set securityContext.privileged=true)'
      ignore:
        - 'Warning: would violate PodSecurity "restricted:latest": allowPrivilegeEscalation != false'

  - id: pod-security-policy-denied
    role: cause
    title: A security policy does not admit the Pod
    pattern:
      - 'PodSecurityPolicy: (?:unable to admit pod|no providers available)'
      - 'unable to validate against any (?:pod security policy|security context constraint)'
      - 'no providers available to validate pod request'
      - 'Forbidden: disallowed by cluster policy|specified privileged container, but is disallowed'
    over: [object-invalid]
    explanation: >-
      The Pod asks for something that no PodSecurityPolicy or SecurityContextConstraint open to its
      service account allows, or for a privileged container in a cluster that allows none. An empty list
      of reasons means that the account may use no policy at all.
    causes:
      - The Pod asks for privileges, host access or a user ID that the policies forbid.
      - Its service account is not bound to the policy meant for it.
      - The API server or kubelet runs without --allow-privileged.
    next: Drop the fields that the message lists, or grant the service account "use" on a policy that allows them.
    look:
      - '**/events.log'
      - '**/events.json'
    source: https://github.com/yahoo/kubectl-flame/issues/59
    samples:
      match:
        - 'Error creating: pods "agent-" is forbidden: PodSecurityPolicy: unable to admit pod: [spec.securityContext.hostPID: Invalid value: true: Host PID is not allowed to be used]'
        - 'Error creating: pods "agent-" is forbidden: unable to validate against any security context constraint: [provider "anyuid": Forbidden: not usable by user or serviceaccount]'
        - 'Error creating: pods "agent-" is forbidden: no providers available to validate pod request'
        - 'spec.containers[0].securityContext.privileged: Forbidden: disallowed by cluster policy'
      ignore:
        - 'podsecuritypolicy.policy/agent created'

  - id: admission-policy-denied
    role: cause
    title: ValidatingAdmissionPolicy {policy} denied the request
    pattern: 'ValidatingAdmissionPolicy ''(?<policy>[^'']+)''.{0,200} denied request'
    subject: policy
    over: [object-invalid]
    explanation: >-
      A CEL rule in the policy {policy} evaluated to false or failed. It runs inside the API server, so there is no
      webhook Pod to check.
    causes:
      - The object breaks the rule, or the policy's binding selects more than was intended.
    next: Read the validations of {policy} and the binding that the message names.
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/admission/plugin/policy/validating/dispatcher.go
    samples:
      match:
        - 'The deployments "web" is invalid: : ValidatingAdmissionPolicy ''max-replicas'' with binding ''max-replicas-demo'' denied request: failed expression: object.spec.replicas <= 5'
      ignore:
        - 'Warning: Validation failed for ValidatingAdmissionPolicy ''max-replicas'' with binding ''demo'': too many'

  - id: object-invalid
    role: cause
    title: The API server rejected the value of {field}
    pattern:
      - 'is invalid: \[?(?<field>[\w.\[\]/<>*-]+): (?:Invalid value|Required value|Unsupported value|Duplicate value|Forbidden|Not found|Too long|Too many)'
      - '(?<field>[\w.\[\]]+) in body (?:should|must|is required)'
      - '^\* (?<field>(?:spec|metadata|status)[\w.\[\]/-]*): (?:Invalid value|Required value|Unsupported value)'
    unless: 'INFO: [\w.]+ "[^"]+" is invalid|: Expected value: '
    subject: field
    explanation: >-
      The object failed validation at {field}, against the built-in rules or its CRD's schema, so this
      write was refused. The same write fails in the same way until the value or the schema changes.
    causes:
      - A template or controller produced an empty, overlong or malformed value.
      - The installed CRD is from another version than the manifest or controller.
    next: Find what writes {field}, and compare the value with the rule that the message states.
    source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/pull/5447
    samples:
      match:
        - 'The Service "web" is invalid: spec.ports[0].nodePort: Invalid value: 80: provided port is not in the valid range. The range of valid ports is 30000-32767'
        - 'spec.replicas in body must be of type integer: "string"'
        - '* spec.template.spec.containers[0].image: Required value'
      ignore:
        - 'token id "zz9x0q" is invalid for this cluster or it has expired'
        - '* status.model: Invalid value: "B": Expected value: "A"'
        - 'Sep  7 06:29:37.248: INFO: PriorityClass.scheduling.k8s.io "p1" is invalid: value: Forbidden: may not be changed in an update.'

  - id: field-immutable
    role: cause
    title: The update changes a field that cannot be changed
    pattern:
      - 'field is immutable'
      - 'updates to statefulset spec for fields other than'
      - 'pod updates may not change fields other than'
      - 'is immutable after creation'
      - 'may not change once set'
      - 'cannot change roleRef'
    over: [object-invalid]
    explanation: >-
      Some fields, such as selectors, a Job's template and a Service's cluster IP, are fixed when the object is
      created. The new manifest differs from the live object in one of them.
    causes:
      - A new chart or manifest version changed labels that feed a selector.
      - An object from an earlier run has the same name.
    next: Compare the field with the live object's. Keep the old value, or delete the object and create it again.
    source: https://github.com/kubernetes/apimachinery/blob/HEAD/pkg/api/validate/immutable.go
    samples:
      match:
        - 'The Deployment "web" is invalid: spec.selector: Invalid value: v1.LabelSelector{MatchLabels:map[string]string{"app":"web"}}: field is immutable'
        - 'The StatefulSet "db" is invalid: spec: Forbidden: updates to statefulset spec for fields other than ''replicas'', ''template'', and ''updateStrategy'' are forbidden'
        - 'The Pod "web" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`'
        - 'The PersistentVolumeClaim "data" is invalid: spec: Forbidden: spec is immutable after creation except resources.requests for bound claims'
        - 'The Service "web" is invalid: spec.clusterIPs[0]: Invalid value: []string{"None"}: may not change once set'
        - 'The RoleBinding "web" is invalid: roleRef: Invalid value: rbac.RoleRef{Kind:"Role", Name:"view"}: cannot change roleRef'
      ignore:
        - '[sig-storage] ConfigMap should be immutable if `immutable` field is set [Conformance]'

  - id: unknown-field
    role: cause
    title: The manifest does not fit the schema of its kind
    pattern:
      - 'strict decoding error: '
      - 'error validating data: \[?(?:ValidationError|found invalid field|apiVersion not set|kind not set|invalid type|unknown object type)'
      - 'field not declared in schema'
      - 'cannot be handled as a \w+: '
    unless: 'Warning: '
    explanation: >-
      The document has a field that this version of the kind does not define, or a value of the wrong type, or lacks a
      required one.
    causes:
      - A field is misspelt or indented under the wrong parent.
      - The manifest is newer than the cluster or the installed CRD; Helm does not upgrade CRDs.
    next: Check the field's path with `kubectl explain`, and apply the matching CRDs first.
    source: https://github.com/kubernetes/apimachinery/blob/HEAD/pkg/runtime/error.go
    samples:
      match:
        - 'Error from server (BadRequest): error when creating "web.yaml": Deployment in version "v1" cannot be handled as a Deployment: strict decoding error: unknown field "spec.replica"'
        - 'error: error validating "web.yaml": error validating data: ValidationError(Deployment.spec): missing required field "selector" in io.k8s.api.apps.v1.DeploymentSpec'
        - 'failed to create typed patch object (demo/a; example.com/v1, Kind=Widget): .spec.colour: field not declared in schema'
        - 'Error from server (BadRequest): ConfigMap in version "v1" cannot be handled as a ConfigMap: json: cannot unmarshal number into Go struct field ConfigMap.data of type string'
      ignore:
        - 'W0304 09:15:02.000417       1 warnings.go:70] unknown field "spec.template.metadata.creationTimestamp"'
        - 'Warning: failed to load config: strict decoding error: unknown field "apiServer.timeout"'

  - id: object-too-large
    role: cause
    title: The object is too large to store
    pattern:
      - 'metadata\.annotations: Too long'
      - 'etcdserver: request is too large'
      - 'Request entity too large: limit is'
      - 'is invalid: (?:data|\[\]): Too long'
    over: [object-invalid]
    explanation: >-
      Annotations are limited to 256 KiB, a ConfigMap or Secret to 1 MiB, and any object to about 1.5 MiB. Client-side
      apply copies the whole object into an annotation, so large CRDs hit the first limit.
    causes:
      - A large CRD was applied without --server-side.
      - A Helm release, status or ConfigMap has grown without bound.
    next: Use `kubectl apply --server-side` for an annotation error. Otherwise split or trim the object.
    source: https://github.com/etcd-io/etcd/blob/HEAD/api/v3rpc/rpctypes/error.go
    samples:
      match:
        - 'The CustomResourceDefinition "widgets.example.com" is invalid: metadata.annotations: Too long: must have at most 262144 bytes'
        - 'Error from server: etcdserver: request is too large'
        - 'Error from server (RequestEntityTooLarge): Request entity too large: limit is 3145728'
        - 'Error: create: failed to create: Secret "sh.helm.release.v1.web.v1" is invalid: data: Too long: must have at most 1048576 bytes'
      ignore:
        - 'The Service "web" is invalid: metadata.name: Invalid value: "Web": a DNS-1035 label must consist of lower case alphanumeric characters'

  - id: apply-conflict
    role: cause
    title: Server-side apply conflicts with another field manager
    pattern: 'Apply failed with \d+ conflicts?'
    explanation: >-
      Another manager owns a field that this apply would change, and the API server will not take it away silently.
      Unlike a resource version conflict, this does not clear on retry.
    causes:
      - The object was earlier written by client-side apply, Helm or a controller.
    next: Drop the listed fields from the manifest, or take them over with --force-conflicts.
    source: https://github.com/kubernetes/apimachinery/blob/HEAD/pkg/util/managedfields/internal/conflict.go
    samples:
      match:
        - 'error: Apply failed with 1 conflict: conflict with "kubectl-client-side-apply" using apps/v1: .spec.replicas'
      ignore:
        - 'deployment.apps/web serverside-applied'

  - id: namespace-terminating
    role: cause
    title: Namespace {namespace} is being deleted and takes no new objects
    pattern: 'unable to create new content in namespace (?<namespace>[\w-]+) because it is being terminated'
    unless: 'Server rejected event|(?:_controller|replica_set|publisher|event|stateful_set|event_broadcaster)\.go'
    subject: namespace
    transient: true
    explanation: >-
      Something tried to create an object in {namespace} after its deletion began. Controllers do this
      harmlessly during teardown; for a test or installer it can mean that the namespace was reused too
      soon or is stuck.
    causes:
      - An earlier test or uninstall deleted the namespace and nobody waited for it to go.
      - A finalizer keeps it in Terminating.
    next: Find who deleted {namespace}, and read its status conditions for what remains.
    look:
      - '**/kube-controller-manager*.log'
      - '**/*kube-controller-manager*/**/*.log'
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/admission/plugin/namespace/lifecycle/admission.go
    samples:
      match:
        - 'Error from server (Forbidden): error when creating "web.yaml": configmaps "web" is forbidden: unable to create new content in namespace demo because it is being terminated'
      ignore:
        - 'I0304 09:15:02.000417       1 namespace_controller.go:187] "Namespace has been deleted" namespace="demo"'
        - 'E0304 09:15:02.000417       1 events.go:190] "Server rejected event (will not retry!)" err="events \"web.17b\" is forbidden: unable to create new content in namespace heron because it is being terminated"'
        - 'E0304 09:15:02.000417       1 tokens_controller.go:261] error synchronizing serviceaccount demo/default: secrets "default-token-x7k2p" is forbidden: unable to create new content in namespace demo because it is being terminated'

  - id: namespace-teardown-race
    role: noise
    title: A controller raced with the deletion of a namespace
    pattern:
      - '(?:_controller|replica_set|publisher|event|stateful_set|event_broadcaster)\.go:\d+\].*because it is being terminated'
      - 'events(?:\.events\.k8s\.io)? "[^"]+" is forbidden: unable to create new content in namespace'
    explanation: >-
      The controller tried to replace an object or record an event while the namespace was being
      emptied. This is routine whenever a namespace is deleted.
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/admission/plugin/namespace/lifecycle/admission.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 tokens_controller.go:261] error synchronizing serviceaccount demo/default: secrets "default-token-x7k2p" is forbidden: unable to create new content in namespace demo because it is being terminated'
        - 'events "web.169c24606de8ddf8" is forbidden: unable to create new content in namespace demo because it is being terminated'
      ignore:
        - 'Error from server (Forbidden): configmaps "web" is forbidden: unable to create new content in namespace demo because it is being terminated'

  - id: admission-class-missing
    role: cause
    transient: true
    title: The Pod names a class that it cannot use
    pattern:
      - 'no PriorityClass with name \S+ was found'
      - 'pod rejected: RuntimeClass \S+ not found'
      - 'insufficient quota to match these scopes'
    explanation: >-
      PriorityClass and RuntimeClass names are resolved when a Pod is created. This one does not exist,
      or is restricted to namespaces with a quota for it, so the Pod is refused. A new API server
      creates the two system priority classes in its first seconds, and refuses the control plane's
      mirror Pods until then.
    causes:
      - The cluster-scoped class was not installed with the workload.
      - A system priority class is used outside kube-system on a cluster that restricts it.
    next: Create the class or its scoped quota, or remove the name from the Pod template.
    source: https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/admission/priority/admission.go
    samples:
      match:
        - 'Error creating: pods "web-1" is forbidden: no PriorityClass with name high was found'
        - 'Error creating: pods "web-1" is forbidden: pod rejected: RuntimeClass "gvisor" not found'
        - 'Error creating: insufficient quota to match these scopes: [{PriorityClass In [system-node-critical system-cluster-critical]}]'
      ignore:
        - 'priorityclass.scheduling.k8s.io/high created'

  - id: api-warning
    role: noise
    title: A warning or notice from the API server or kubectl
    pattern:
      - 'would violate PodSecurity'
      - 'is deprecated in v1\.\d+\+'
      - 'warnings\.go:\d+\] '
      - 'KubeAPIWarningLogger'
      - 'is missing the kubectl\.kubernetes\.io/last-applied-configuration annotation'
      - 'kubectl apply should be used on resource created by either'
      - 'is DEPRECATED and will be removed in a future version|--dry-run is deprecated and can be replaced|This version information is deprecated|Defaulted container "[\w-]+" out of|Unable to use a TTY - input is not a terminal|Immediate deletion does not wait for confirmation|ignoring DaemonSet-managed Pods|If you don''t see a command prompt|version difference between client \(\S+ and server|couldn''t attach to pod/\S+ falling back to streaming logs|''(?:patchesStrategicMerge|patchesJson6902|commonLabels|bases|vars)'' is deprecated'
    explanation: >-
      Warnings travel back with a response and do not change its outcome. They announce a deprecation, a
      dropped field or a policy that is reported but not enforced here. kubectl adds notices of its own,
      about a default that it chose or a fallback that it took.
    source: https://github.com/kubernetes/pod-security-admission/blob/HEAD/admission/admission.go
    samples:
      match:
        - 'Warning: would violate PodSecurity "restricted:latest": allowPrivilegeEscalation != false (container "web" must set securityContext.allowPrivilegeEscalation=false)'
        - 'Warning: policy/v1beta1 PodSecurityPolicy is deprecated in v1.21+, unavailable in v1.25+'
        - 'W0304 09:15:02.000417       1 warnings.go:70] unknown field "spec.template.metadata.creationTimestamp"'
        - '2025-03-04T09:15:02Z	INFO	KubeAPIWarningLogger	metadata.finalizers: "widget": prefer a domain-qualified finalizer name'
        - 'Warning: resource configmaps/web is missing the kubectl.kubernetes.io/last-applied-configuration annotation which is required by kubectl apply.'
        - 'Warning: kubectl apply should be used on resource created by either kubectl create --save-config or kubectl apply'
        - 'kubectl exec [POD] [COMMAND] is DEPRECATED and will be removed in a future version. Use kubectl exec [POD] -- [COMMAND] instead.'
      ignore:
        - 'pods "web" is forbidden: violates PodSecurity "restricted:latest": allowPrivilegeEscalation != false'

  - id: admission-too-slow
    role: cause
    title: Admission did not finish in time
    pattern: 'resource quota evaluat\w+ timed out|failed to complete (?:mutation|validation) in \d|status unknown for quota'
    transient: true
    explanation: >-
      Webhooks and quota checks run inside the request. Together they outlasted its deadline, or the quota controller
      has not yet counted this quota's usage.
    causes:
      - A webhook hangs, or etcd or the controller manager is slow.
    next: Look for slow webhook calls in the API server's log.
    source: https://github.com/kubernetes/apiserver/blob/master/pkg/admission/plugin/resourcequota/controller.go
    samples:
      match:
        - 'Internal error occurred: admission plugin "MutatingAdmissionWebhook" failed to complete mutation in 13s'
      ignore:
        - 'quota evaluation finished'
