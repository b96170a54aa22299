area: Authentication and RBAC
signatures:
  - id: rbac-forbidden
    role: cause
    title: '{user} may not {verb} {resource}'
    pattern:
      - 'User "?(?<user>[^"\s]+)"? cannot (?<verb>\w+) (?:resource |path |all )?"?(?<resource>[\w./*-]+)'
      - 'Forbidden \(user=(?<user>[^,]+), verb=(?<verb>\w+), resource=(?<resource>\w+)'
    unless: 'User "?system:(?:anonymous|node:)'
    subject: user
    explanation: >-
      The API server knows who {user} is, and no role bound to it allows {verb} on {resource} in that scope. A
      controller that cannot list a type never syncs its cache, so it may do nothing at all.
    causes:
      - The role lacks the rule, often because code changed and the manifests were not regenerated.
      - The binding names another service account or namespace.
      - A cluster-wide request is made with only a namespaced Role.
      - 'For the controller manager''s own user: --use-service-account-credentials is off, so its controllers lack their roles.'
      - The role or its binding is being applied at this moment.
    next: >-
      Run `kubectl auth can-i {verb} {resource} --as {user}`, and compare the role with the group and scope in the
      message.
    look:
      - '**/*audit*.log'
    source: https://github.com/kubernetes-sigs/cluster-api/issues/1600
    samples:
      match:
        - 'E0304 09:15:02.000417       1 reflector.go:158] Failed to watch *v1.Secret: failed to list *v1.Secret: secrets is forbidden: User "system:serviceaccount:demo:default" cannot list resource "secrets" in API group "" at the cluster scope'
        - 'Error: configmaps is forbidden: User "system:serviceaccount:kube-system:default" cannot list configmaps in the namespace "kube-system"'
        - 'error: unable to upgrade connection: Forbidden (user=kube-apiserver, verb=create, resource=nodes, subresource=proxy)'
        - 'clusterroles.rbac.authorization.k8s.io "edit" is forbidden: User "system:kube-controller-manager" cannot update resource "clusterroles" in API group "rbac.authorization.k8s.io" at the cluster scope'
      ignore:
        - 'RBAC: allowed by ClusterRoleBinding "web" of ClusterRole "web" to ServiceAccount "web/demo"'
        - 'pods "web" is forbidden: User "system:node:worker-0" cannot delete resource "pods" in API group ""'

  - id: rbac-not-bootstrapped
    role: noise
    title: A control plane component was refused, as it is until the default roles exist
    pattern:
      - 'User "?(?<user>system:kube-(?:scheduler|controller-manager))"? cannot (?<verb>list|watch|get) (?:resource |path |all )?"?(?<resource>[\w./*-]+)'
      - 'Unable to get configmap/extension-apiserver-authentication in kube-system'
      - 'Continuing without authentication configuration'
      - 'To require authentication configuration lookup to succeed'
    subject: resource
    transient: true
    over: [rbac-forbidden]
    explanation: >-
      The scheduler and controller manager start alongside the API server, which creates their roles and
      fills its authorizer in its first seconds. They retry meanwhile. If this does not stop, a default
      role or a permission is really missing.
    source: https://github.com/kubernetes/minikube/issues/10622
    samples:
      match:
        - 'E0304 09:15:02.000417       1 reflector.go:138] Failed to watch *v1.Node: failed to list *v1.Node: nodes is forbidden: User "system:kube-scheduler" cannot list resource "nodes" in API group "" at the cluster scope'
        - 'W0304 09:15:02.000417       1 requestheader_controller.go:193] Unable to get configmap/extension-apiserver-authentication in kube-system.  Usually fixed by ''kubectl create rolebinding -n kube-system ROLEBINDING_NAME'''
        - 'W0304 09:15:02.000417       1 authentication.go:369] Continuing without authentication configuration. This may treat all requests as anonymous.'
        - 'W0304 09:15:02.000417       1 authentication.go:370] To require authentication configuration lookup to succeed, set --authentication-tolerate-lookup-failure=false'
      ignore:
        - 'nodes is forbidden: User "system:serviceaccount:demo:scheduler" cannot list resource "nodes" in API group "" at the cluster scope'

  - id: anonymous-forbidden
    role: cause
    title: The request reached the API server with no credentials
    pattern: 'User "?system:anonymous"? cannot '
    transient: true
    explanation: >-
      The client sent no token or certificate, so it was treated as anonymous; granting that user a role is not the
      fix. A joining kubelet or a health check does this briefly before it has credentials.
    causes:
      - The kubeconfig has no user for this context.
      - A proxy ends TLS and drops the client certificate.
      - The kubelet's certificate request was never approved.
    next: Check which credentials the client loads, and for a node, look for a pending CSR.
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/endpoints/handlers/responsewriters/errors.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 kubelet_node_status.go:92] "Unable to register node with API server" err="nodes is forbidden: User \"system:anonymous\" cannot create resource \"nodes\" in API group \"\" at the cluster scope"'
      ignore:
        - 'I0304 09:15:02.000417       1 flags.go:64] FLAG: --anonymous-auth="true"'

  - id: node-forbidden
    role: cause
    title: A kubelet was refused a request
    pattern:
      - 'User "?system:node:[^"\s]+"? cannot '
      - 'node "?[\w.-]+"? (?:is not allowed to|cannot) modify node'
      - 'is not allowed to (?:modify|set the following) labels'
    unless: 'no relationship'
    transient: true
    explanation: >-
      A kubelet may touch only its own Node, its Pods and what they use, and may not set reserved labels. Its identity
      is the name in its client certificate.
    causes:
      - The node's name differs from the name in its certificate, as after a hostname or cloud provider change.
      - '--node-labels sets a reserved label.'
      - The API server has only just started.
    next: Compare the user in the message with the kubelet's node name.
    look:
      - '**/kubelet.log'
    source: https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/admission/noderestriction/admission.go
    samples:
      match:
        - 'nodes "worker-0" is forbidden: node "ip-10-0-0-7" is not allowed to modify node "worker-0"'
        - 'nodes "worker-0" is forbidden: is not allowed to modify labels: node-role.kubernetes.io/worker'
        - 'pods "web" is forbidden: User "system:node:worker-0" cannot delete resource "pods" in API group ""'
      ignore:
        - 'I0304 09:15:02.000417       1 kubelet_node_status.go:75] "Successfully registered node" node="worker-0"'
        - 'W0304 09:15:02.000417       1 reflector.go:561] failed to list *v1.ConfigMap: configmaps "kube-root-ca.crt" is forbidden: User "system:node:worker-0" cannot list resource "configmaps" in API group "" in the namespace "demo": no relationship found between node ''worker-0'' and this object'

  - id: node-authorizer-lag
    role: noise
    title: A kubelet asked for an object that none of its Pods is known to use
    pattern:
      - 'no relationship found between node'
      - 'no relationship to this object was found in the node authorizer graph'
    explanation: >-
      A node may read a Secret or ConfigMap only while one of its Pods uses it. The authorizer learns of Pods a moment
      apart from the kubelet, so a request at either end of a Pod's life is denied and then retried or dropped.
    source: https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/auth/authorizer/node/node_authorizer.go
    samples:
      match:
        - 'W0304 09:15:02.000417       1 reflector.go:561] failed to list *v1.ConfigMap: configmaps "kube-root-ca.crt" is forbidden: User "system:node:worker-0" cannot list resource "configmaps" in API group "" in the namespace "demo": no relationship found between node ''worker-0'' and this object'
        - 'I0304 09:15:02.000417       1 node_authorizer.go:224] "NODE DENY" err="node ''worker-0'' cannot get configmap demo/ca, no relationship to this object was found in the node authorizer graph"'
      ignore:
        - 'nodes "worker-0" is forbidden: node "ip-10-0-0-7" is not allowed to modify node "worker-0"'

  - id: rbac-escalation
    role: cause
    title: The caller tried to grant permissions that it does not hold
    pattern:
      - 'attempting to grant RBAC permissions not currently held'
      - 'attempt to grant extra privileges'
    explanation: >-
      RBAC lets you create or bind a role only if you hold everything in it. The right to create roles is not enough,
      and the missing rules follow in the message.
    causes:
      - An operator or installer has a narrower role than the one it creates.
    next: Add the listed rules to the caller's role, or give it the escalate or bind verb.
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/registry/rbac/validation/rule.go
    samples:
      match:
        - 'clusterroles.rbac.authorization.k8s.io "web" is forbidden: user "system:serviceaccount:demo:operator" (groups=["system:authenticated"]) is attempting to grant RBAC permissions not currently held:'
        - 'clusterroles.rbac.authorization.k8s.io "web" is forbidden: attempt to grant extra privileges: [{[get] [] [pods] [] []}]'
      ignore:
        - 'clusterrole.rbac.authorization.k8s.io/web created'

  - id: owner-reference-forbidden
    role: cause
    title: The controller may not set this owner reference
    pattern: 'cannot set (?:blockOwnerDeletion if|an ownerRef on a resource)'
    explanation: >-
      Clusters that enforce owner reference permissions, such as OpenShift, require update on the owner's finalizers
      subresource and delete on the dependent. The same controller works on clusters that do not.
    causes:
      - The controller's role lacks the finalizers subresource of its own kind.
    next: Grant update on the owner's finalizers subresource.
    source: https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/admission/gc/gc_admission.go
    samples:
      match:
        - 'configmaps "web" is forbidden: cannot set blockOwnerDeletion if an ownerReference refers to a resource you can''t set finalizers on: , <nil>'
      ignore:
        - '    blockOwnerDeletion: true'

  - id: api-unauthorized
    role: cause
    title: The API server did not accept the client's credentials
    pattern:
      - 'You must be logged in to the server'
      - 'the server has asked for the client to provide credentials'
      - '(?:[Ff]ailed to (?:list|watch) \*[\w.]+|resource lock \S+|cluster unreachable|API group list|will retry in \S+ error): "?Unauthorized'
      - 'Unable to register node.{0,120}Unauthorized'
    explanation: >-
      This is a 401: the token or certificate was not recognised, so RBAC was never consulted. The client is told
      nothing more, and the reason is in the API server's log.
    causes:
      - The token or client certificate has expired.
      - The credentials belong to an earlier cluster or a deleted service account.
      - The cloud identity is not mapped to a cluster user.
      - 'For a Pod: its token was signed with a key that this API server does not verify with.'
    next: Search the API server's log for "Unable to authenticate the request" at this time.
    look:
      - '**/kube-apiserver*.log'
      - '**/*kube-apiserver*/**/*.log'
    source: https://github.com/kubernetes/kubectl/blob/HEAD/pkg/cmd/util/helpers.go
    samples:
      match:
        - 'error: You must be logged in to the server (Unauthorized)'
        - 'E0304 09:15:02.000417       1 memcache.go:265] couldn''t get current server API group list: the server has asked for the client to provide credentials'
        - 'E0304 09:15:02.000417       1 reflector.go:138] Failed to watch *v1.Pod: failed to list *v1.Pod: Unauthorized'
        - '{"ts":1741079702417.4,"msg":"Unable to register node with API server","node":{"name":"worker-0"},"err":"Unauthorized"}'
      ignore:
        - '[sig-auth] should return Unauthorized for an expired token'

  - id: token-rejected
    role: cause
    title: A client presented a token that is not valid
    pattern:
      - 'invalid bearer token'
      - 'service account token (?:has expired|has been invalidated|is not valid yet)'
      - 'oidc: (?:token is expired|verify token|authenticator not initialized)'
    transient: true
    explanation: >-
      The server could not verify a bearer token, and does not say whose it was. Pods that are being deleted cause a
      few of these, since their tokens die with them; a steady stream is a client that is locked out.
    causes:
      - A client read its projected token once and never reloaded it.
      - The signing key or issuer changed, or differs between API servers.
      - Clocks disagree.
    next: Find the source address of the 401 responses in the audit log.
    look:
      - '**/*audit*.log'
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/authentication/request/bearertoken/bearertoken.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, square/go-jose: error in cryptographic primitive]"'
        - 'token review failed: service account token has expired'
        - 'E0304 09:15:02.000417       1 authentication.go:73] "Unable to authenticate the request" err="oidc: authenticator not initialized"'
      ignore:
        - 'I0304 09:15:02.000417       1 flags.go:64] FLAG: --authentication-token-webhook="true"'

  - id: service-account-missing
    role: cause
    title: Service account {account} could not be found, or has no token
    pattern:
      - 'error looking up service account (?<account>[\w./-]+): '
      - '[Nn]o API token found for service account "?(?<account>[\w.-]+)'
    subject: account
    transient: true
    explanation: >-
      A Pod is admitted only when its service account exists. The default account appears a moment after its
      namespace, created by the controller manager; any other must come from your manifests.
    causes:
      - The Pod was created right after its namespace.
      - serviceAccountName is misspelt or the account was not applied.
      - The controller manager is not running.
    next: Check that {account} exists. If it is a default account, read the controller manager's log.
    look:
      - '**/kube-controller-manager*.log'
      - '**/*kube-controller-manager*/**/*.log'
    source: https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/admission/serviceaccount/admission.go
    samples:
      match:
        - 'Error creating: pods "web-" is forbidden: error looking up service account demo/web: serviceaccount "web" not found'
        - 'Error from server (ServerTimeout): No API token found for service account "default", retry after the token is automatically created and added to the service account'
        - 'unable to create pods: Pod "web-" is forbidden: no API token found for service account default/default, retry after the token is automatically created'
      ignore:
        - 'serviceaccount/web created'

  - id: credential-plugin-failed
    role: cause
    title: The kubeconfig's credential plugin failed
    pattern:
      - 'getting credentials: (?:exec|decoding stdout)'
      - 'exec plugin: invalid apiVersion'
      - 'no Auth Provider found for name'
      - 'auth plugin has been removed'
    explanation: >-
      The kubeconfig gets its token from a helper, such as aws, gke-gcloud-auth-plugin or kubelogin, and
      got none. The request was not sent.
    causes:
      - The helper is not on PATH, or is not logged in.
      - The kubeconfig was written for an older client.
    next: Run the command in the kubeconfig's exec section by hand, or generate the kubeconfig again.
    source: https://github.com/kubernetes/client-go/blob/HEAD/plugin/pkg/client/auth/exec/exec.go
    samples:
      match:
        - 'Unable to connect to the server: getting credentials: exec: executable aws failed with exit code 255'
        - 'error: exec plugin: invalid apiVersion "client.authentication.k8s.io/v1alpha1"'
        - 'error: no Auth Provider found for name "oidc"'
        - 'error: The gcp auth plugin has been removed.'
      ignore:
        - 'Fetching cluster endpoint and auth data.'

  - id: request-forbidden
    role: cause
    title: 'The API server forbade the request: {innermost|see this line}'
    pattern:
      - 'is forbidden: '
      - 'Error from server \(Forbidden\)'
    broad: true
    explanation: >-
      The request was refused by authorization or by an admission plugin. The words after "forbidden"
      say which.
    causes:
      - The caller lacks a role, or the object breaks a policy of the cluster.
    next: Find the request in the audit log, whose annotations record the decision.
    look:
      - '**/*audit*.log'
    source: https://github.com/kubernetes/apimachinery/blob/HEAD/pkg/api/errors/errors.go
    samples:
      match:
        - 'persistentvolumeclaims "data" is forbidden: only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize'
        - 'Error from server (Forbidden): unknown'
      ignore:
        - 'concurrencyPolicy: Forbid'

  - id: watch-forbidden
    role: cause
    title: The client was refused a watch of {resource}
    pattern: 'Failed to watch.{0,200}unknown \(get (?<resource>[\w.-]+)\)'
    subject: resource
    transient: true
    explanation: >-
      "Unknown" is how client-go reports a refusal of a watch whose body it could not decode, most often a 403. The
      list before it succeeded, so the informer works by listing again and again, and sees changes late.
    causes:
      - The role grants get and list on {resource} but not watch.
      - The API server has only just restarted.
    next: Add the watch verb for {resource} to the client's role.
    look:
      - '**/*audit*.log'
    source: https://github.com/kubernetes-sigs/kubebuilder/issues/2629
    samples:
      match:
        - 'E0304 09:15:02.000417       1 reflector.go:138] k8s.io/client-go/tools/cache/reflector.go:167: Failed to watch *v1.Deployment: unknown (get deployments.apps)'
      ignore:
        - 'E0304 09:15:02.000417       1 reflector.go:138] Failed to watch *v1.Deployment: failed to list *v1.Deployment: Unauthorized'

  - id: token-audience-wrong
    role: cause
    title: A token was issued for another audience or issuer
    pattern:
      - 'token audiences \[.{0,200}is invalid for the target audiences|oidc: (?:expected audience|id token issued by a different provider|issuer did not match)|claim "iss" is invalid|invalid issuer \(iss\) claim|No OpenIDConnect provider found in your account|Incorrect token audience'
    over: [token-rejected, aws-credentials-rejected]
    explanation: The token names an audience or issuer that the receiver does not accept.
    causes:
      - '--api-audiences or --service-account-issuer changed, or differs from what the cloud''s identity provider was told.'
    next: Decode the token, and compare aud and iss with the receiver's settings.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/pkg/serviceaccount/jwt.go
    samples:
      match:
        - 'Unable to authenticate the request: [invalid bearer token, token audiences ["a"] is invalid for the target audiences ["b"]]'
      ignore:
        - 'token audiences are valid'

  - id: client-certificate-untrusted
    role: cause
    title: The API server does not trust a client's certificate
    pattern:
      - 'Unable to authenticate the request.{0,60}(?:verifying certificate .{0,200})?x509: certificate signed by unknown authority'
    over: [x509-unknown-authority]
    explanation: >-
      A client presented a certificate that does not chain to --client-ca-file or the front proxy's CA, and gets 401.
    causes:
      - The client holds credentials of an earlier cluster, or the CA was replaced.
    next: Find the client that reports Unauthorized at this time, and renew its certificate.
    source: https://github.com/kubernetes/apiserver/blob/master/pkg/endpoints/filters/authentication.go
    samples:
      match:
        - '"Unable to authenticate the request" err="x509: certificate signed by unknown authority"'
      ignore:
        - 'Unable to authenticate the request: invalid bearer token'

  - id: metrics-scrape-failed
    role: cause
    title: metrics-server cannot read a kubelet's metrics
    pattern:
      - 'Failed to scrape node|unable to fully (?:scrape|collect) metrics|no metrics known for (?:pod|node)|no metrics to serve'
    transient: true
    broad: true
    explanation: >-
      metrics-server asks each kubelet on port 10250. Until it has two samples it is not ready, and `kubectl top` and
      autoscalers have nothing.
    causes:
      - The kubelet's certificate is self-signed or lacks its address, or the node's name does not resolve.
    next: Read the error at the end of the line.
    source: https://github.com/kubernetes-sigs/metrics-server/blob/master/pkg/scraper/scraper.go
    samples:
      match:
        - '"Failed to scrape node" err="request failed" node="node-1"'
      ignore:
        - 'Scraping node'

  - id: rbac-role-missing
    role: cause
    title: A binding refers to the role {role}, which does not exist
    pattern:
      - 'role\.rbac\.authorization\.k8s\.io "(?<role>[^"]+)" not found'
      - 'Reconciler error.{0,400}roles\.rbac\.authorization\.k8s\.io "(?<role>[^"]+)" not found'
    transient: true
    unless: '"system:(?:kube-scheduler|basic-user|discovery|public-info-viewer|volume-scheduler|kube-controller-manager|:?leader-locking)|extension-apiserver-authentication-reader'
    over: [rbac-forbidden]
    subject: role
    explanation: >-
      The account is bound to a role that does not exist, so the binding grants nothing until it does.
    causes:
      - The role's name got a prefix that the binding did not, or its manifest was not applied.
    next: Compare roleRef in the binding with the roles that exist.
    source: https://github.com/kubernetes/kubernetes/blob/master/plugin/pkg/auth/authorizer/rbac/rbac.go
    samples:
      match:
        - 'pods is forbidden: User "system:serviceaccount:shop:web" cannot list resource "pods" in API group "" at the cluster scope: RBAC: clusterrole.rbac.authorization.k8s.io "web" not found'
        - 'ERROR Reconciler error {"name": "web", "error": "roles.rbac.authorization.k8s.io "web-reader" not found"}'
      ignore:
        - 'clusterrole.rbac.authorization.k8s.io/web created'
        - 'nodes "node-a" is forbidden: User "system:anonymous" cannot get resource "nodes" in API group "" at the cluster scope: RBAC: clusterrole.rbac.authorization.k8s.io "system:public-info-viewer" not found'
        - 'configmaps is forbidden: User "heron" cannot list resource "configmaps" in API group "" in the namespace "kube-system": RBAC: role.rbac.authorization.k8s.io "extension-apiserver-authentication-reader" not found'

  - id: delegated-auth-failed
    role: symptom
    title: 'A server could not ask who its caller is, or what it may do'
    pattern:
      - 'Failed to make webhook (?:authenticator|authorizer) request'
    unless: 'context canceled'
    transient: true
    explanation: >-
      The kubelet, aggregated API servers and metrics proxies check each caller with a TokenReview or
      SubjectAccessReview. That call failed, so the caller is turned away whatever its own rights are.
    causes:
      - This server's account is not bound to system:auth-delegator.
      - The API server or the configured webhook cannot be reached.
    next: >-
      Read the end of the error; it is about this server's access, not its caller's.
    source: https://github.com/kubernetes/apiserver/blob/HEAD/plugin/pkg/authenticator/token/webhook/webhook.go
    samples:
      match:
        - 'E0513 18:55:30.809688       1 webhook.go:154] Failed to make webhook authenticator request: the server has no route'
      ignore:
        - 'E0513 18:55:30.809688       1 webhook.go:154] Failed to make webhook authenticator request: context canceled'
