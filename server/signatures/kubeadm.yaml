area: kubeadm
signatures:
  - id: kubeadm-kubelet-unhealthy
    role: symptom
    tags: [announces-failure]
    title: The kubelet did not answer kubeadm's health check
    pattern:
      - 'It seems like the kubelet isn''t running or healthy'
      - 'The kubelet is not healthy after \d'
      - 'The HTTP call equal to ''curl -sSL http://[\w.]+:102(48|55)/healthz\S*'' (failed with|returned) error'
      - 'failed while waiting for the kubelet to start'
    explanation: >-
      kubeadm wrote the kubelet's configuration, restarted it and polled its local health port. No
      answer usually means that the kubelet exits as it starts; only its own log says why.
    causes:
      - A flag or feature gate that this kubelet version no longer has.
      - Swap is on, or the cgroup version or driver does not suit it.
      - The container runtime is not running.
    next: Read the last error before each restart in the kubelet's log.
    look: ['**/kubelet.log', '**/kern.log', '**/journal.log']
    source: https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/util/apiclient/wait.go
    samples:
      match:
        - '[kubelet-check] It seems like the kubelet isn''t running or healthy.'
        - '[kubelet-check] The kubelet is not healthy after 4m0.001s'
        - '[kubelet-check] The HTTP call equal to ''curl -sSL http://localhost:10248/healthz'' failed with error: Get "http://localhost:10248/healthz": dial tcp [::1]:10248: connect: connection refused.'
        - 'error: error execution phase wait-control-plane: failed while waiting for the kubelet to start'
      ignore:
        - '[kubelet-check] The kubelet is healthy after 501.2ms'

  - id: kubeadm-control-plane-timeout
    role: symptom
    tags: [announces-failure]
    title: kubeadm timed out waiting for the kubelet or the control plane
    pattern:
      - 'couldn''t initialize a Kubernetes cluster'
      - 'could not initialize a Kubernetes cluster'
      - '(The API server|kube-apiserver|kube-scheduler|kube-controller-manager) is not healthy after \d'
      - 'failed while waiting for the control plane to start'
      - 'Unfortunately, an error has occurred'
      - '(?:kube-apiserver|kube-scheduler|kube-controller-manager) check failed at https://\S+ (?:client rate limiter Wait returned an error: )?context deadline exceeded'
    explanation: >-
      kubeadm only writes the static Pod manifests; the kubelet has to run them. They gave no healthy
      answer within the wait, four minutes by default. The advice that kubeadm prints next is the same
      whatever the cause.
    causes:
      - The kubelet is down, or cannot pull the images.
      - The API server or etcd crashes, often on a bad flag.
      - controlPlaneEndpoint does not lead to this machine.
    next: >-
      Check in the kubelet's log whether the containers started, then read the API server's and
      etcd's logs.
    look: ['**/kubelet.log', '**/kube-apiserver*.log', '**/kube-apiserver*/**/*.log', '**/etcd*.log', '**/etcd*/**/*.log']
    source: https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/cmd/phases/init/waitcontrolplane.go
    samples:
      match:
        - 'error execution phase wait-control-plane: couldn''t initialize a Kubernetes cluster'
        - 'error execution phase wait-control-plane: could not initialize a Kubernetes cluster'
        - '[api-check] The API server is not healthy after 4m0.000s'
        - 'error: error execution phase wait-control-plane: failed while waiting for the control plane to start'
        - 'Unfortunately, an error has occurred:'
        - 'kube-apiserver check failed at https://192.168.105.74:8443/livez: client rate limiter Wait returned an error: context deadline exceeded'
      ignore:
        - '[api-check] The API server is healthy after 4.502s'

  - id: kubeadm-slow-start
    role: symptom
    tags: [announces-failure]
    title: kubeadm has waited 40 seconds for the kubelet
    pattern: '\[kubelet-check\] Initial timeout of 40s passed'
    transient: true
    explanation: >-
      This is a notice and not the deadline: kubeadm begins to check the kubelet's health and keeps
      waiting. Slow machines print it and then succeed.
    causes:
      - Images are still being pulled, or a static Pod is not starting.
    next: See whether success or an error follows. On an error, read the kubelet's log.
    look: ['**/kubelet.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/cmd/kubeadm/app/util/apiclient/wait.go
    samples:
      match:
        - '[kubelet-check] Initial timeout of 40s passed.'
      ignore:
        - '[kubelet-check] Waiting for a healthy kubelet at http://127.0.0.1:10248/healthz. This can take up to 4m0s'

  - id: kubeadm-token-invalid
    role: cause
    title: The cluster does not know the join token
    pattern:
      - 'token id \S+ is invalid for this cluster'
      - 'could not find a JWS signature in the cluster-info ConfigMap'
      - 'there is no JWS signed token in the cluster-info ConfigMap'
    unless: 'will try again'
    explanation: >-
      The API server answered, but its cluster-info carries no signature for this token. Tokens last
      24 hours by default, and 15 minutes under Cluster API unless refreshed.
    causes:
      - The token expired before the machine booted, or belongs to another cluster.
      - kube-controller-manager, which does the signing, is not running.
    next: >-
      Run `kubeadm token list` on a control plane node. If the token is listed, check the controller
      manager.
    look: ['**/kube-controller-manager*.log', '**/kube-controller-manager*/**/*.log']
    source: https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/discovery/token/token.go
    samples:
      match:
        - '[discovery] Failed to connect to API Server "10.0.0.4:6443": token id "abcdef" is invalid for this cluster or it has expired. Use "kubeadm token create" on the control-plane node to create a new valid token'
        - 'error execution phase preflight: couldn''t validate the identity of the API Server: could not find a JWS signature in the cluster-info ConfigMap for token ID "abcdef"'
        - 'failed to connect: there is no JWS signed token in the cluster-info ConfigMap. This token id is invalid for this cluster, can''t connect'
      ignore:
        - '[discovery] Cluster info signature and contents are valid and TLS certificate validates against pinned roots'
        - 'I0304 09:15:02.000417       1 token.go:191] [discovery] Failed to connect to API Server "10.0.0.1:6443", will try again: token id "zz9x0q" is invalid for this cluster or it has expired'

  - id: kubeadm-discovery-failed
    role: symptom
    title: kubeadm join could not discover the cluster
    pattern:
      - 'couldn''t validate the identity of the API Server'
      - 'cluster CA found in cluster-info [Cc]onfig[Mm]ap is invalid'
    explanation: >-
      A join begins by fetching the cluster-info ConfigMap from the control plane endpoint and checking
      its CA against the pinned hash. That failed. "Couldn't validate the identity" also covers the case
      that nothing answered.
    causes:
      - 'The endpoint cannot be reached from this machine: firewall, DNS or load balancer.'
      - The CA hash is that of an earlier cluster.
    next: >-
      Read the end of this error, then request /healthz on the endpoint from the joining machine.
    look: ['**/cloud-init-output.log', '**/cloud-final.log', '**/boot.log', '**/serial*.log', '**/kube-apiserver*.log', '**/kube-apiserver*/**/*.log']
    source: https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/discovery/discovery.go
    samples:
      match:
        - 'error execution phase preflight: couldn''t validate the identity of the API Server: abort connecting to API servers after timeout of 5m0s'
        - 'cluster CA found in cluster-info ConfigMap is invalid: none of the public keys "sha256:7b9e8089" are pinned'
      ignore:
        - '[discovery] Created cluster-info discovery client, requesting info from "10.0.0.4:6443"'

  - id: kubeadm-discovery-retry
    role: symptom
    title: kubeadm join is retrying discovery
    pattern:
      - 'Failed to request cluster[- ]info, will try again'
      - 'cluster-info ConfigMap does not yet contain a JWS signature'
      - 'Waiting for the cluster-info ConfigMap to receive a JWS signature'
    transient: true
    over: [apiserver-connection-lost, apiserver-refused, apiserver-unreachable]
    explanation: >-
      A joining machine polls until the API server answers and the controller manager has signed its
      token. A few rounds are normal; after five minutes the join fails.
    causes:
      - The control plane endpoint is unreachable, or the token has expired.
    next: If no success follows, check the endpoint from that machine, and `kubeadm token list`.
    look: ['**/kube-apiserver*.log', '**/kube-apiserver*/**/*.log', '**/kube-controller-manager*.log', '**/kube-controller-manager*/**/*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/cmd/kubeadm/app/discovery/token/token.go
    samples:
      match:
        - 'I0304 09:15:02.000417    1204 token.go:217] [discovery] Failed to request cluster-info, will try again: Get "https://10.0.0.4:6443/api/v1/namespaces/kube-public/configmaps/cluster-info?timeout=10s": EOF'
        - 'I0304 09:15:02.000417    1204 token.go:223] [discovery] The cluster-info ConfigMap does not yet contain a JWS signature for token ID "abcdef", will try again'
        - 'I0304 09:15:02.000417    1204 token.go:229] [discovery] Waiting for the cluster-info ConfigMap to receive a JWS signature for token ID "abcdef"'
      ignore:
        - '[discovery] Trying to connect to API Server "10.0.0.4:6443"'

  - id: kubeadm-leftover-state
    role: cause
    title: kubeadm found the remains of an earlier run
    pattern:
      - '\[ERROR (FileAvailable|DirAvailable)-\S+\]'
      - '\[ERROR Port-\d+\]: Port \d+ is in use'
      - 'a Node with name \S+ and status \S+ already exists in the cluster'
      - '^\s*Port \d+ is in use$|/(?:etc/kubernetes/manifests|var/lib/etcd|var/lib/kubelet) is not empty'
    explanation: >-
      kubeadm needs a clean machine, and found files, open ports or a Node that it would create
      itself. If this is a retry, it hides the error of the first attempt.
    causes:
      - '`kubeadm init` or `join` ran here before, and failed or was interrupted.'
      - Another Kubernetes distribution runs here, or two machines share a host name.
    next: Look further up for the first attempt's error. Run `kubeadm reset` before trying again.
    look: ['**/cloud-init-output.log', '**/cloud-final.log', '**/boot.log', '**/serial*.log']
    source: https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/preflight/checks.go
    samples:
      match:
        - '	[ERROR FileAvailable--etc-kubernetes-manifests-kube-apiserver.yaml]: /etc/kubernetes/manifests/kube-apiserver.yaml already exists'
        - '	[ERROR Port-10250]: Port 10250 is in use'
        - 'error execution phase kubelet-start: a Node with name "wren-1" and status "Ready" already exists in the cluster. You must delete the existing Node or change the name of this new joining Node'
        - '        Port 8080 is in use'
      ignore:
        - '	[WARNING Port-10250]: Port 10250 is in use'

  - id: kubeadm-host-unfit
    role: cause
    title: The machine fails kubeadm's {check} check
    pattern:
      - '\[ERROR (?<check>NumCPU|Mem|Swap|SystemVerification|IsPrivilegedUser)\]'
      - '\[ERROR (?<check>(FileContent--proc-|FileExisting-)\S+)\]'
      - '\[ERROR (?<check>KubeletVersion|Hostname|Service-\w+|HTTPProxy\w*|Firewalld|ContainerRuntimeVersion)\]'
      - '(?<check>unsupported (?:docker version|kernel release|graph driver)): '
    subject: check
    unless: 'kubelet version is higher|\[WARNING'
    explanation: >-
      kubeadm checks the machine before it changes anything, and found it lacking something that
      Kubernetes needs. The rest of the line says what.
    causes:
      - Fewer than 2 CPUs or 1700 MB, swap is on, or the user is not root.
      - 'For files under /proc: br_netfilter is not loaded, or IP forwarding is off.'
      - A tool such as conntrack is missing, or the kernel or cgroup set-up is unsupported.
      - A service is not running, or the host name is not a valid node name.
    next: >-
      Correct the machine's image or size. Ignore the check only on a test node that you know to
      work.
    source: https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/preflight/checks.go
    samples:
      match:
        - '	[ERROR FileContent--proc-sys-net-bridge-bridge-nf-call-iptables]: /proc/sys/net/bridge/bridge-nf-call-iptables does not exist'
        - '	[ERROR NumCPU]: the number of available CPUs 1 is less than the required 2'
        - '[ERROR Service-Docker]: docker service is not active, please run ''systemctl start docker.service'''
        - '        unsupported docker version: 17.03.0-ce'
      ignore:
        - '	[WARNING NumCPU]: the number of available CPUs 1 is less than the required 2'
        - '[WARNING SystemVerification]: unsupported docker version: 18.09.0'
        - '	[ERROR KubeletVersion]: the kubelet version is higher than the control plane version. This is not a supported version skew'

  - id: kubeadm-runtime-unavailable
    role: cause
    title: kubeadm cannot talk to the container runtime
    pattern:
      - '\[ERROR CRI\]: '
      - '[Ff]ound multiple CRI (sockets|endpoints)'
    explanation: >-
      kubeadm asks the runtime for its status over the CRI socket before it starts. It got no valid
      answer, or could not tell which socket to use.
    causes:
      - containerd is stopped, or its packaged config.toml disables the cri plugin.
      - The runtime is too old for the v1 CRI API, or criSocket is wrong or unset.
    next: >-
      Run `crictl info` on the machine, and check disabled_plugins in /etc/containerd/config.toml.
    look: ['**/containerd.log']
    source: https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/util/runtime/runtime.go
    samples:
      match:
        - '	[ERROR CRI]: docker is required for container runtime: exec: "docker": not on the path'
        - 'Found multiple CRI endpoints on the host. Please define which one do you wish to use by setting the ''criSocket'' field in the kubeadm configuration file'
      ignore:
        - 'detected and using CRI socket: unix:///var/run/containerd/containerd.sock'

  - id: kubeadm-upgrade-unhealthy
    role: symptom
    title: kubeadm will not upgrade a cluster that is not healthy
    pattern:
      - 'there are NotReady control-planes in the cluster'
      - '\[ERROR (CreateJob|ControlPlaneNodesReady|MasterNodesReady|APIServerHealth)\]'
    explanation: >-
      Before an upgrade kubeadm checks that control plane nodes are Ready and that a small Job can run.
      One of those checks failed.
    causes:
      - The upgrade began before a node was Ready again from the previous step.
      - 'No node can run the Job: all are cordoned, or the pause image cannot be pulled.'
    next: Check the Nodes' conditions at this time, and wait for Ready before upgrading.
    look: ['**/Node/*.yaml', '**/node-describe.txt', '**/kubelet.log']
    source: https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/phases/upgrade/health.go
    samples:
      match:
        - '	[ERROR ControlPlaneNodesReady]: there are NotReady control-planes in the cluster: [heron-control-plane-1]'
        - '	[ERROR CreateJob]: Job "upgrade-health-check-x2k9d" in the namespace "kube-system" did not complete in 15s: no condition of type Complete'
      ignore:
        - '[upgrade] Running cluster health checks'

  - id: kubeadm-preflight-failed
    role: symptom
    title: kubeadm's preflight checks failed
    pattern:
      - '\[preflight\] Some fatal errors occurred'
      - '\[ERROR (ImagePull|ExternalEtcd|Service-|IsDockerSystemdCheck|CoreDNS)\w*\]'
    broad: true
    explanation: >-
      kubeadm checks the machine and pulls the control plane images before it changes anything. Each
      line marked ERROR is a check that stopped it; WARNING lines did not.
    causes:
      - An image could not be pulled, or a service that kubeadm needs is not running.
    next: Read the ERROR lines, each to its end.
    source: https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/preflight/checks.go
    samples:
      match:
        - '[preflight] Some fatal errors occurred:'
        - '	[ERROR Service-Docker]: docker service is not active, please run ''systemctl start docker.service'''
      ignore:
        - '[preflight] Running pre-flight checks'

  - id: kubeadm-version-skew
    role: cause
    title: kubeadm does not support this combination of versions
    pattern:
      - 'this version of kubeadm only supports deploying clusters with'
      - 'Specified version to (up|down)grade to \S+ is (too|at least one minor|higher than|equal to or lower|an unstable)'
      - 'the kubelet version is higher than the control plane version'
      - 'your configuration file uses an old API spec'
    explanation: >-
      Each kubeadm release handles its own minor version and the one before, and only recent
      versions of its configuration format. What it was given lies outside that range.
    causes:
      - The image's kubeadm or kubelet is not the version that the cluster asks for.
      - The upgrade skips a minor version, or the tool that wrote the configuration is too old.
    next: >-
      Compare `kubeadm version` on the machine with kubernetesVersion and apiVersion in its
      configuration.
    source: https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/util/config/common.go
    samples:
      match:
        - 'this version of kubeadm only supports deploying clusters with the control plane version >= 1.29.0. Current version: v1.27.3'
        - '	- Specified version to upgrade to "v1.31.0" is too high; kubeadm can upgrade only 1 minor version at a time'
        - '	[ERROR KubeletVersion]: the kubelet version is higher than the control plane version. This is not a supported version skew'
        - 'your configuration file uses an old API spec: "kubeadm.k8s.io/v1beta2". Please use kubeadm v1.22 instead'
      ignore:
        - '[upgrade/version] You have chosen to change the cluster version to "v1.31.0"'

  - id: kubeadm-node-not-registered
    role: symptom
    title: kubeadm could not find or update the machine's Node
    pattern:
      - 'error uploading crisocket'
      - '[Ee]rror writing [Cc]ri[Ss]ocket information for'
      - 'error execution phase (control-plane-join/)?mark-control-plane: .{0,80}(timed out|not found)'
      - 'failed while waiting for TLS bootstrap'
      - 'error execution phase kubelet-start: timed out waiting'
    explanation: >-
      kubeadm waited for the kubelet to get its certificate and create a Node, in order to label and
      annotate it. No Node of the expected name appeared, or it could not be updated.
    causes:
      - The kubelet is crashing, or cannot reach the API server.
      - 'It registered under another name: nodeRegistration.name and the host name differ.'
    next: Read the kubelet's log for its attempts to register.
    look: ['**/kubelet.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/cmd/kubeadm/app/cmd/phases/join/kubelet.go
    samples:
      match:
        - 'error execution phase kubelet-start: error uploading crisocket: timed out waiting for the condition'
        - 'error execution phase upload-config/kubelet: Error writing Crisocket information for the control-plane node: timed out waiting for the condition'
        - 'error execution phase mark-control-plane: timed out waiting for the condition'
        - 'error: error execution phase kubelet-wait-bootstrap: failed while waiting for TLS bootstrap'
        - 'error execution phase kubelet-start: timed out waiting for the condition'
      ignore:
        - '[kubelet-start] Waiting for the kubelet to perform the TLS Bootstrap...'

  - id: kubeadm-etcd-join-failed
    role: symptom
    title: A joining control plane node could not join etcd
    pattern:
      - 'error execution phase check-etcd: '
      - 'error creating local etcd static pod manifest file'
      - 'timeout waiting for etcd cluster to be available'
    explanation: >-
      A control plane join checks every existing etcd member, adds a new one and waits for it to
      start. If the new member never does, it stays on the list, and can block later joins or cost
      the cluster its quorum.
    causes:
      - A member of a deleted node is still listed.
      - Ports 2379 and 2380 are closed between the nodes, or the wrong address is advertised.
      - Several nodes joined at once.
    next: Compare `etcdctl member list` with the live nodes, and read the new member's log.
    look: ['**/etcd*.log', '**/etcd*/**/*.log']
    source: https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/cmd/phases/join/controlplanejoin.go
    samples:
      match:
        - 'error execution phase check-etcd: etcd cluster is not healthy: context deadline exceeded'
        - 'error execution phase control-plane-join/etcd: error creating local etcd static pod manifest file: timed out waiting for the condition'
        - 'error: timeout waiting for etcd cluster to be available'
      ignore:
        - '[check-etcd] Checking that the etcd cluster is healthy'

  - id: kubeadm-join-prerequisites
    role: cause
    title: kubeadm lacks what it needs to add a control plane node
    pattern:
      - 'cluster that doesn''t have a stable controlPlaneEndpoint address'
      - 'Secret "?kubeadm-certs"? was not found in'
      - 'error downloading certs: error decoding secret data with provided key'
      - 'failure loading (certificate for|key for) [\w -]+: couldn''t load'
      - 'error downloading the secret|secrets "kubeadm-certs" is forbidden.{0,300}kube-system"?'
    over: [rbac-forbidden]
    explanation: >-
      A further control plane node needs a shared endpoint, and the certificates of the first. The
      uploaded copy of those is deleted after two hours.
    causes:
      - The cluster was initialized without controlPlaneEndpoint.
      - The certificates were never uploaded, have expired, or --certificate-key is wrong.
      - The upload did not create the role that lets joining nodes read the Secret.
    next: >-
      Check the kubeadm-config ConfigMap, and run `kubeadm init phase upload-certs --upload-certs`
      for a fresh key.
    source: https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/cmd/phases/join/preflight.go
    samples:
      match:
        - 'unable to add a new control plane instance to a cluster that doesn''t have a stable controlPlaneEndpoint address'
        - 'error execution phase control-plane-prepare/download-certs: error downloading certs: error downloading the secret: Secret "kubeadm-certs" was not found in the "kube-system" Namespace. This Secret might have expired.'
        - 'error execution phase control-plane-prepare/download-certs: error downloading certs: error decoding secret data with provided key: cipher: message authentication failed'
        - 'failure loading certificate for CA: couldn''t load the certificate file /etc/kubernetes/pki/ca.crt'
        - 'error execution phase control-plane-prepare/download-certs: error downloading certs: error downloading the secret'
      ignore:
        - '[upload-certs] Storing the certificates in Secret "kubeadm-certs" in the "kube-system" Namespace'

  - id: kubeadm-upgrade-rolled-back
    role: symptom
    title: kubeadm could not upgrade a static Pod
    pattern:
      - 'couldn''t upgrade control plane\. kubeadm has tried to recover'
      - 'static Pod hash for component \S+ on Node \S+ did not change after'
      - 'fatal error when trying to upgrade the etcd cluster'
    explanation: >-
      kubeadm swaps a manifest and waits, five minutes by default, for the kubelet to run the new Pod.
      That failed, and kubeadm then tries to put the old manifest back.
    causes:
      - The new image cannot be pulled, or the component rejects a removed flag.
      - The kubelet saw no real change in the manifest.
    next: Read the kubelet's log, and the new container's, from the time of the swap.
    look: ['**/kubelet.log', '**/kube-apiserver*.log', '**/kube-apiserver*/**/*.log', '**/etcd*.log', '**/etcd*/**/*.log']
    source: https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/phases/upgrade/staticpods.go
    samples:
      match:
        - '[upgrade/apply] FATAL: couldn''t upgrade control plane. kubeadm has tried to recover everything into the earlier state. Errors faced: timed out waiting for the condition'
        - 'static Pod hash for component etcd on Node wren-1 did not change after 5m0s: timed out waiting for the condition'
        - '[upgrade/apply] FATAL: fatal error when trying to upgrade the etcd cluster, rolled the state back to pre-upgrade state'
      ignore:
        - 'Static pod: kube-apiserver-wren-1 hash: 7b9e8089ab5b3164'

  - id: kubeadm-api-call-failed
    role: symptom
    over: [kubeadm-addon-failed]
    title: A call of kubeadm's broke off in phase {phase}
    pattern:
      - 'error execution phase (?<phase>[\w/-]+): .{1,400}(unexpected EOF|: EOF|connection refused|connection reset by peer|Client\.Timeout exceeded)'
      - 'error execution phase (?<phase>(?:addon|upload-config|upload-certs|bootstrap-token|mark-control-plane)[\w/-]*): .{1,400}(?:i/o timeout|context deadline exceeded|no route to host)'
    unless: '\[ERROR |etcd cluster|identity of the API Server|wait-control-plane'
    subject: phase
    explanation: >-
      A request from kubeadm, usually to the API server, was cut off or went unanswered, and the phase
      gave up. What earlier phases wrote stays on the machine.
    causes:
      - The load balancer sent the request to an API server that was not ready yet.
      - The API server stalled or restarted while etcd's membership changed.
    next: Read the API server's and etcd's logs at this second.
    look: ['**/kube-apiserver*.log', '**/kube-apiserver*/**/*.log', '**/etcd*.log', '**/etcd*/**/*.log']
    source: https://github.com/kubernetes/kubeadm/issues/1353
    samples:
      match:
        - 'error execution phase control-plane-join/update-status: error uploading configuration: unable to create ConfigMap: Post https://10.0.0.4:6443/api/v1/namespaces/kube-system/configmaps?timeout=10s: unexpected EOF'
        - 'error execution phase upload-config/kubeadm: unable to create ConfigMap: context deadline exceeded'
      ignore:
        - 'error execution phase upload-certs: invalid certificate key size'
        - 'error execution phase preflight: [preflight] Some fatal errors occurred: [ERROR ImagePull]: failed to pull image registry.k8s.io/etcd:3.5.16-0: dial tcp 10.0.0.9:443: connect: connection refused'
        - 'error execution phase check-etcd: etcd cluster is not healthy: dial tcp 10.0.0.4:2379: connect: connection refused'
        - 'error execution phase preflight: couldn''t validate the identity of the API Server: Get "https://10.0.0.1:6443/api/v1/namespaces/kube-public/configmaps/cluster-info?timeout=10s": dial tcp 10.0.0.1:6443: connect: connection refused'
        - 'error execution phase wait-control-plane: failed while waiting for the kubelet to start: The HTTP call equal to ''curl -sSL http://127.0.0.1:10248/healthz'' returned error: dial tcp 127.0.0.1:10248: connect: connection refused'

  - id: kubeadm-phase-failed
    role: symptom
    tags: [ends-program]
    title: 'kubeadm failed in phase {phase}: {innermost|see this line}'
    pattern: 'error execution phase (?<phase>[\w/-]+)'
    subject: phase
    broad: true
    explanation: >-
      kubeadm runs a fixed list of phases and stops at the first error. What earlier phases wrote stays
      on the machine.
    causes:
      - The last clause of this error names the reason.
    next: Read the output of phase {phase} above, then the kubelet's log at this time.
    look: ['**/kubelet.log']
    source: https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/cmd/phases/workflow/runner.go
    samples:
      match:
        - 'error execution phase show-join-command: failed to print join command'
      ignore:
        - '[addons] Applied essential addon: CoreDNS'

  - id: kubeadm-preflight-warning
    role: noise
    title: 'A kubeadm preflight warning: {check}'
    pattern: '\[WARNING (?<check>(Service-\w+|SystemVerification|IsDockerSystemdCheck|FileExisting-\w+|FileContent--\S+|Hostname|Swap|Firewalld|HTTPProxy\w*|NumCPU|KubernetesVersion|ContainerRuntimeVersion))\]'
    unless: 'error execution phase|\[ERROR \w|Failed running command|failed to (run cloud config|exec DockerMachine|(init|join) node)'
    subject: check
    explanation: >-
      This check is advisory, or was waived with --ignore-preflight-errors, so it does not stop kubeadm.
      Healthy kind and Cluster API nodes print several of these. Come back to it only if the kubelet
      then fails for the same reason.
    source: https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/preflight/checks.go
    samples:
      match:
        - '	[WARNING SystemVerification]: failed to parse kernel config: unable to load kernel module: "configs", output: "modprobe: FATAL: Module configs not found in directory /lib/modules/5.15.0-1054-gke\n", err: exit status 1'
        - '	[WARNING Service-Kubelet]: kubelet service is not enabled, please run ''systemctl enable kubelet.service'''
      ignore:
        - '	[ERROR Swap]: running with swap on is not supported. Please disable swap'
        - 'E0304 09:15:02.000417       1 machine.go:380] "Failed running command" stderr="\t[WARNING Swap]: swap is enabled\nerror execution phase wait-control-plane: timed out\n"'
        - 'stderr="[WARNING Swap]: swap is enabled\n[ERROR NumCPU]: the number of available CPUs 1 is less than the required 2"'
        - 'err="failed to exec DockerMachine bootstrap: failed to run cloud config: stderr: [WARNING Swap]: swap is enabled: exit status 1"'
        - 'stderr="[WARNING Swap]: swap is enabled\nerror execution phase kubelet-start: timed out"'
        - 'I0304 09:15:02.000417       1 machine.go:428] "Failed running command" controller="dockermachine" stderr="[WARNING Swap]: swap is enabled"'

  - id: kubeadm-advice
    role: noise
    title: kubeadm comments on its configuration
    pattern:
      - 'WARNING: Ignored (YAML|configuration) document with GroupVersionKind'
      - 'your configuration file uses a deprecated API spec'
      - 'detected that the sandbox image \S+ of the container runtime is inconsistent'
      - 'The recommended value for \S+ in \S+ is:'
      - 'remote version is much newer: \S+ falling back to'
      - 'could not fetch a Kubernetes version from the internet'
      - 'could not find officially supported version of etcd for Kubernetes'
      - 'kubeadm cannot validate component configs for API groups'
      - 'Usage of CRI endpoints without URL scheme is deprecated'
      - 'the default kube-apiserver authorization-mode is'
      - 'Cannot validate \S+ config - no validator is available|\[reset\] (?:Unable to fetch the kubeadm-config|No etcd config found|No kubeadm config, using etcd pod spec)|JoinControlPane\.controlPlane settings will be ignored|falling back to the local client version|WARNING: port specified in controlPlaneEndpoint overrides|could not obtain a bind address for the API Server.{0,200}using: 0\.0\.0\.0|error unmarshaling configuration schema\.GroupVersionKind'
    unless: 'error execution phase|\[ERROR \w|Failed running command|failed to (run cloud config|exec DockerMachine|(init|join) node)'
    explanation: >-
      kubeadm notes a default, a fallback or a deprecation, which does not stop it. Successful runs
      print these lines too.
    source: https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/util/config/common.go
    samples:
      match:
        - '[config] WARNING: Ignored YAML document with GroupVersionKind kubeadm.k8s.io/v1beta3, Kind=JoinConfiguration'
        - 'W0304 09:15:02.000417     188 common.go:101] your configuration file uses a deprecated API spec: "kubeadm.k8s.io/v1beta3" (kind: "ClusterConfiguration").'
        - 'W0304 09:15:02.000417     188 checks.go:835] detected that the sandbox image "registry.example.com/pause:3.6" of the container runtime is inconsistent with that used by kubeadm.'
        - 'W0304 09:15:02.000417     188 utils.go:69] The recommended value for "clusterDNS" in "KubeletConfiguration" is: [10.96.0.10]; the provided value is: [169.254.25.10]'
        - 'I0304 09:15:02.000417     188 version.go:256] remote version is much newer: v1.32.2; falling back to: stable-1.29'
        - 'W0304 09:15:02.000417     188 version.go:104] could not fetch a Kubernetes version from the internet: unable to get URL "https://dl.k8s.io/release/stable-1.txt": context deadline exceeded'
        - 'W0304 09:15:02.000417     188 images.go:80] could not find officially supported version of etcd for Kubernetes v1.27.3, falling back to the nearest etcd version (3.5.7-0)'
        - 'W0304 09:15:02.000417     188 configset.go:202] WARNING: kubeadm cannot validate component configs for API groups [kubelet.config.k8s.io kubeproxy.config.k8s.io]'
        - 'W0304 09:15:02.000417     188 initconfiguration.go:120] Usage of CRI endpoints without URL scheme is deprecated and can cause kubelet errors in the future.'
        - 'W0304 09:15:02.000417     188 manifests.go:214] the default kube-apiserver authorization-mode is "Node,RBAC"; using "Node,RBAC"'
        - 'W0111 00:13:01.708910 29892 validation.go:28] Cannot validate kubelet config - no validator is available'
      ignore:
        - 'your configuration file uses an old API spec: "kubeadm.k8s.io/v1beta1".'
        - 'stderr="W0304 09:15:02.000417 79 common.go:101] your configuration file uses a deprecated API spec\nerror execution phase kubelet-start: timed out"'
        - 'stderr="W0304 09:15:02.000417 79 common.go:101] your configuration file uses a deprecated API spec\n[ERROR NumCPU]: the number of available CPUs 1 is less than the required 2"'
        - '"Failed running command" stderr="W0304 09:15:02.000417 79 common.go:101] your configuration file uses a deprecated API spec"'
        - 'err="failed to run cloud config: stderr: W0304 09:15:02.000417 79 common.go:101] your configuration file uses a deprecated API spec: exit status 1"'

  - id: kubeadm-config-invalid
    role: cause
    title: kubeadm rejects its configuration
    pattern:
      - 'unknown configuration schema\.GroupVersionKind|no InitConfiguration or ClusterConfiguration kind was found|can not mix ''--config'' with arguments|invalid configuration for GroupVersionKind|couldn''t use \S+ as "apiserver-advertise-address"|cannot use \S+ as the bind address for the API Server|host ''[^'']*'' must be a valid IP address or a valid RFC-1123|the bootstrap token \S+ was not of the form|experimental API spec: \S+ is not allowed'
      - '(?:pod|service)Subnet: Invalid value: |couldn''t parse subnet|is not a valid feature name\.'
    explanation: kubeadm's file or flags are malformed, or are for another version.
    causes:
      - A template produced an empty or wrong address, endpoint or token, or the API version is not this kubeadm's.
    next: Run `kubeadm config validate` on the file.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/cmd/kubeadm/app/util/config/initconfiguration.go
    samples:
      match:
        - 'can not mix ''--config'' with arguments [pod-network-cidr]'
        - 'podSubnet: Invalid value: "192.168.0.0./16": couldn''t parse subnet'
      ignore:
        - 'loading configuration from "/etc/kubeadm.yaml"'

  - id: kubeadm-certificates-mismatch
    role: cause
    title: Certificates on the machine do not fit kubeadm's configuration
    pattern: 'certificate \S+ is invalid: x509|exists already but has got the wrong (?:CA cert|API Server URL)|is not signed by (?:CA certificate|corresponding CA)|invalid or incomplete external CA|failure loading \S+ certificate: '
    explanation: >-
      kubeadm reuses the files under /etc/kubernetes, and stops when one cannot be loaded, has expired,
      or has another CA, name or address than it would have issued.
    causes:
      - They are left from an earlier init, or were copied from another machine.
    next: Remove the stale files or run `kubeadm reset`, and try again.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/cmd/kubeadm/app/phases/certs/certs.go
    samples:
      match:
        - 'a kubeconfig file "/etc/kubernetes/admin.conf" exists already but has got the wrong CA cert'
      ignore:
        - 'Using existing ca certificate authority'

  - id: kubeadm-cluster-config-unreadable
    role: symptom
    title: kubeadm could not read the cluster's own configuration
    pattern:
      - 'unable to fetch the kubeadm-config ConfigMap|failed to get node registration|failed to getAPIEndpoint|could not retrieve (?:the list of etcd endpoints|API endpoints for node)|doesn''t have kubeadm\.alpha\.kubernetes\.io/cri-socket annotation'
      - '\[upgrade/config\] FATAL|the ConfigMap "kubeadm-config" in the kube-system namespace used for getting'
    broad: true
    explanation: >-
      Join and upgrade read the kubeadm-config and kubelet-config ConfigMaps, and annotations on Nodes and static
      Pods, which init wrote.
    causes:
      - Init did not finish its upload phases, the versions differ, or the API server is unreachable.
    next: Read the error at the end of the line, and those ConfigMaps in kube-system.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/cmd/kubeadm/app/cmd/join.go
    samples:
      match:
        - 'unable to fetch the kubeadm-config ConfigMap: failed to get config map'
        - '[upgrade/config] FATAL: the ConfigMap "kubeadm-config" in the kube-system namespace used for getting configuration information was not found'
      ignore:
        - 'Reading configuration from the cluster'

  - id: coredns-migration-unsupported
    role: cause
    title: The CoreDNS configuration cannot be migrated to this version
    pattern:
      - 'start version ''[^'']*'' not supported|end version ''[^'']*'' not supported|unable to migrate CoreDNS corefile|failed to validate CoreDNS|cannot migrate up to ''|there are unsupported plugins in the CoreDNS Corefile'
    unless: '\[WARNING'
    explanation: >-
      kubeadm and the control plane provider rewrite the Corefile with a library that knows a fixed list of CoreDNS
      versions and plugins.
    causes:
      - The running or wanted CoreDNS is newer than that library.
    next: Use a CoreDNS version that this release supports, or skip its upgrade.
    source: https://github.com/coredns/corefile-migration/blob/master/migration/migrate.go
    samples:
      match:
        - '[ERROR CoreDNSUnsupportedPlugins]: start version ''1.11.9'' not supported'
      ignore:
        - 'migrating CoreDNS Corefile'
        - '[WARNING CoreDNSUnsupportedPlugins]: start version ''1.12.0'' not supported'

  - id: kubeadm-addon-failed
    role: symptom
    over: [kubeadm-phase-failed]
    title: 'kubeadm could not install {addon}'
    pattern:
      - 'error execution phase addon/(?<addon>coredns|kube-proxy): '
    explanation: >-
      This late phase only writes a few objects through the API server. The server rejected one of them
      or stopped answering.
    causes:
      - The Service range is too small for the DNS address, or an object is left from an earlier cluster.
      - The API server or etcd restarted.
    next: >-
      Read the end of the error, then repeat only this phase with kubeadm init phase addon.
    look: ['**/kube-apiserver*.log']
    source: https://github.com/kubernetes/kubeadm/issues/2792
    samples:
      match:
        - 'error execution phase addon/kube-proxy: unable to create daemonset'
      ignore:
        - '[addons] Applied essential addon: kube-proxy'

  - id: kubeadm-certificate-phase-failed
    role: symptom
    title: 'kubeadm could not prepare the node''s credentials, in phase {phase}'
    pattern:
      - 'error execution phase (?<phase>(?:control-plane-prepare/)?(?:certs|kubeconfig)(?:/[\w-]+)?): '
    explanation: >-
      kubeadm reuses the certificates and kubeconfigs that it finds under /etc/kubernetes and creates
      the rest. One of them could not be loaded, checked or written.
    causes:
      - Files from an earlier attempt do not fit this configuration.
      - A CA is there without its key, or the folder cannot be written.
    next: >-
      Read the end of the error for the file. On a machine that was used before, run kubeadm reset first.
    source: https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/cmd/phases/workflow/runner.go
    samples:
      match:
        - 'error execution phase certs/apiserver: couldn''t load CA certificate ca'
      ignore:
        - '[certs] Generating "apiserver" certificate and key'

  - id: kubeadm-first-writes-failed
    role: symptom
    title: 'kubeadm could not write its objects to the new cluster, in phase {phase}'
    pattern:
      - 'error execution phase (?<phase>(?:upload-config|upload-certs|bootstrap-token)(?:/[\w-]+)?): '
    explanation: >-
      These are the first writes to a control plane that has just passed its health check. A failure
      here mostly means that it went down again, is too slow, or refuses kubeadm's user.
    causes:
      - etcd or the API server is being restarted, often because the kubelet and the runtime use different cgroup drivers.
      - controlPlaneEndpoint is a load balancer that does not yet send traffic to this node.
    next: >-
      Look for restarts of etcd and the API server in the kubelet's log.
    look: ['**/kubelet.log', '**/kube-apiserver*.log']
    source: https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/cmd/phases/workflow/runner.go
    samples:
      match:
        - 'error execution phase upload-config/kubeadm: error uploading the kubeadm ClusterConfiguration: unable to create ConfigMap'
      ignore:
        - '[upload-config] Storing the configuration used in ConfigMap "kubeadm-config" in the "kube-system" Namespace'

  - id: kinder-task-timeout
    role: symptom
    tags: [announces-failure]
    title: 'A kinder task ran past its limit of {duration}'
    pattern:
      - 'The task did not complete in less than (?<duration>\S+) as expected'
    explanation: >-
      Each task of a kinder workflow has its own timeout, well inside the job's. This one was stopped, and later tasks
      are skipped except those that collect logs and clean up.
    causes:
      - An e2e test hangs, or kubeadm waits for a component that never becomes healthy.
    next: >-
      Open that task's own log among the artifacts and read its end.
    look: ['**/task-*.txt']
    source: https://github.com/kubernetes/kubernetes/issues/135039
    samples:
      match:
        - 'timeout. The task did not complete in less than 35m0s as expected'
      ignore:
        - 'Ran 10 of 13 tasks in 0.000 seconds'

  - id: kinder-action-failed
    role: symptom
    tags: [announces-failure]
    title: 'kinder''s action {action} failed'
    pattern:
      - 'failed to exec action (?<action>[\w-]+)'
    explanation: >-
      The action runs kubeadm on each node container in turn and then checks the result. A command or a check failed
      on one of them, and the remaining nodes were left alone.
    causes:
      - A change in kubeadm broke this path; these jobs run its newest build.
      - A node's kubelet or control plane did not come up.
    next: >-
      Read the last kubeadm output above; its prompt names the node.
    source: https://github.com/kubernetes/kubernetes/issues/128485
    samples:
      match:
        - 'Error: failed to exec action kubeadm-upgrade: exit status 1'
      ignore:
        - 'kinder do kubeadm-upgrade --name=kinder-upgrade'
