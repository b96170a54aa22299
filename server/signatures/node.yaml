area: Nodes, the kubelet and the kernel
signatures:
  - id: kubelet-swap-on
    role: cause
    tags: [ends-program]
    title: The kubelet refuses to run with swap on
    pattern: '[Rr]unning with swap on is not supported, please disable swap'
    explanation: >-
      The kubelet exits at once and systemd keeps restarting it, so kubeadm sees only a kubelet that
      never becomes healthy. A node in a container sees the host's swap.
    causes:
      - Swap came back after a reboot.
      - 'A kind or CAPD node''s configuration lacks failSwapOn: false.'
    next: Turn swap off, or set failSwapOn to false in the kubelet configuration.
    look: ['**/kubelet*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/cm/container_manager_linux.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 run.go:251] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap! or set --fail-swap-on flag to false"'
      ignore:
        - '    fail-swap-on: "false"'

  - id: kubelet-config-missing
    role: cause
    tags: [ends-program]
    title: The kubelet has no configuration yet
    pattern:
      - 'failed to load [Kk]ubelet config file.*no such file or directory|(?:bootstrap-kubelet|kubelet)\.conf: no such file or directory|unable to load client CA file.*no such file'
      - 'invalid kubeconfig: stat \S+ no such file|unable to load bootstrap kubeconfig'
    transient: true
    over: [kubeconfig-missing]
    explanation: >-
      The kubelet's service starts at boot and fails every few seconds until kubeadm writes its files.
      If they do not stop, kubeadm has not got that far on this machine.
    causes:
      - kubeadm init or join was not run, or failed in an earlier phase.
      - On an old node, the client certificate expired and the bootstrap file is long gone.
    next: If it does not stop, read the bootstrap output of this machine.
    look: ['**/cloud-init-output.log', '**/journal.log', '**/systemd.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/cmd/kubelet/app/server.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 run.go:272] "command failed" err="failed to load kubelet config file, path: /var/lib/kubelet/config.yaml, error: open /var/lib/kubelet/config.yaml: no such file or directory"'
        - 'error: failed to run Kubelet: invalid kubeconfig: stat /var/lib/kubelet/kubeconfig: no such file or directory'
      ignore:
        - '[kubelet-start] Writing kubelet configuration to file "/var/lib/kubelet/config.yaml"'

  - id: kubelet-config-invalid
    role: cause
    tags: [ends-program]
    title: The kubelet rejects its configuration
    pattern: 'failed to validate kubelet configuration|invalid kubelet configuration|failed to set feature gates from initial flags-based config|--node-labels in the ''kubernetes\.io'' namespace must begin|unknown ''kubernetes\.io'' or ''k8s\.io'' labels specified|failed to load [Kk]ubelet config file.*(?:failed to decode|no kind)'
    unless: '\bW\d{4} '
    explanation: >-
      The kubelet checks its file and flags before it does anything, and exits on the first fault, so
      the node cannot register or stay Ready.
    causes:
      - A feature gate, field or label is not allowed in this Kubernetes version.
    next: >-
      Compare the setting in the message with the kubelet's version, and find the template that sets
      it.
    look: ['**/kubelet*.log', '**/cloud-init-output.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/cmd/kubelet/app/options/options.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 run.go:241] "command failed" err="failed to set feature gates from initial flags-based config: unrecognized feature gate: DynamicKubeletConfig"'
      ignore:
        - 'I0312 10:14:07.120455    1423 server.go:155] "Kubelet version" kubeletVersion="v1.31.2"'
        - 'W0304 09:15:02.000417       1 options.go:251] unknown ''kubernetes.io'' or ''k8s.io'' labels specified with --node-labels: [node-role.kubernetes.io/master]'

  - id: kubelet-cgroups-unusable
    role: cause
    tags: [ends-program]
    title: The kubelet cannot set up its cgroups
    pattern:
      - 'failed to initialize top level QOS containers|Failed to find subsystem mount for required subsystem|has some missing (?:paths|controllers)|system validation failed - Following Cgroup subsystem not mounted|invalid (?:kubelet )?configuration: cgroup[ -]|mountpoint for (?:cpu|cgroup|memory) not found|Unit kubepods\S* already exists|configured to not run on a host using cgroup v1'
      - 'Failed to start cAdvisor.{0,40}inotify_add_watch /sys/fs/cgroup\S+ no such file|failed to find subsystem mount for required subsystem|Failed to find (?:cpuset|memory) cgroup|failed to find (?:cpuset|memory|cpu) cgroup|failed to get (?:cgroup subsystems)|cannot set property TasksAccounting|Cannot set property TasksAccounting|failed to set supported cgroup subsystems for cgroup'
    unless: 'resource-only container'
    explanation: >-
      Before it runs any Pod the kubelet builds the kubepods cgroup tree, and cannot run Pods if the
      host's cgroups do not allow it. A single failure at boot can be a race with systemd that the
      restart cures.
    causes:
      - A controller (pids, cpuset, memory, hugetlb) is not enabled, or not delegated to the node's container.
      - The host's cgroup version is one that this kubelet does not support.
    next: >-
      Compare the controller in the message with /proc/cgroups or cgroup.controllers on the node.
    look: ['**/kubelet*.log', '**/docker.log', '**/docker-info.txt']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/cm/container_manager_linux.go
    samples:
      match:
        - 'F0312 10:14:07.120455    1423 kubelet.go:303] Failed to start ContainerManager failed to initialize top level QOS containers: failed to update top level Burstable QOS cgroup : Failed to find subsystem mount for required subsystem: pids'
        - 'Failed to start cAdvisor inotify_add_watch /sys/fs/cgroup/cpuacct,cpu: no such file or directory'
      ignore:
        - 'I0312 10:14:07.120455    1423 container_manager_linux.go:186] "Creating Container Manager object based on Node Config"'
        - 'W0304 09:15:02.000417       1 server.go:628] Failed to start in resource-only container "/kube-proxy": mountpoint for cgroup not found'

  - id: kubelet-rootfs-unknown
    role: cause
    tags: [ends-program]
    title: The kubelet cannot identify the disk under its directory
    pattern: '(?:Failed to start ContainerManager|Failed to start cAdvisor|failed to run Kubelet).*(?:failed to get rootfs info|could not find device with major)'
    explanation: >-
      The kubelet needs statistics for the file system that holds /var/lib/kubelet, and exits when
      cAdvisor cannot match it to a device.
    causes:
      - The node is a container on btrfs, ZFS or an encrypted volume whose device is not visible inside.
    next: >-
      Check the host's file system, and mount its device into the node or move Docker's data
      directory.
    look: ['**/kubelet*.log', '**/docker.log', '**/docker-info.txt']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/cm/container_manager_windows.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 kubelet.go:304] "Failed to start ContainerManager" err="failed to get rootfs info: failed to get device for dir \"/var/lib/kubelet\": could not find device with major: 0, minor: 40 in cached partitions map"'
      ignore:
        - 'I0312 10:14:07.120455    1423 fs.go:132] Filesystem UUIDs: map[]'

  - id: kubelet-checkpoint-stale
    role: cause
    tags: [ends-program]
    title: The kubelet's saved state does not fit its configuration
    pattern: 'could not restore state from checkpoint|checkpoint is corrupted|please drain this node and delete the'
    explanation: >-
      The CPU and memory managers keep their assignments on disk, and refuse to start from a file
      written under another policy or topology.
    causes:
      - The manager's policy, the reserved resources or the machine's size changed.
    next: Drain the node, delete the state file named in the message, and restart the kubelet.
    look: ['**/kubelet*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/cm/cpumanager/state/state_checkpoint.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 cpu_manager.go:281] "Could not initialize checkpoint manager" err="could not restore state from checkpoint: configured policy \"static\" differs from state checkpoint policy \"none\""'
      ignore:
        - 'I0312 10:14:07.120455    1423 state_mem.go:155] "Initialized new in-memory state store"'

  - id: kubelet-start-failed
    role: cause
    tags: [ends-program]
    title: 'The kubelet exited while starting: {innermost|see this line}'
    pattern: '[Ff]ailed to run [Kk]ubelet|Failed to start ContainerManager|Failed to start cAdvisor'
    broad: true
    over: [permission-denied, file-missing]
    explanation: >-
      The kubelet met a fatal error before it could run Pods. systemd restarts it, so the log
      repeats the same start-up, with the reason at the end of each round.
    causes:
      - A setting of the kubelet does not fit this host or its runtime.
    next: Read the last clause of this line, and check whether a later start got further.
    look: ['**/kubelet*.log', '**/containerd.log', '**/crio*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/kubelet.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 kubelet.go:232] "Failed to start ContainerManager" err="invalid kernel flag: vm/overcommit_memory, expected value: 1, actual value: 0"'
        - 'E0312 10:14:07.120455 1423 run.go:72] "command failed" err="failed to run Kubelet: could not init the node"'
      ignore:
        - 'I0312 10:14:07.120455    1423 server.go:130] "Started kubelet"'

  - id: kubelet-node-unregistered
    role: symptom
    title: The kubelet's Node is not registered yet
    pattern:
      - 'Error getting (?:the current )?node(?: from lister)?"? err="?node \S+ not found|kubelet\.go:\d+\] node \S+ not found'
      - 'error getting node: node \S+ is not in cache|Unable to register node (?:\S+ )?with API server'
      - 'failed to get node info: node \S+ not found|when trying to set owner ref to the node lease|Failed to (?:initialize|publish) CSINode|Failed to contact API server when waiting for CSINode'
      - 'failed to get node info from the cluster.{0,20}node \S+ not found'
    unless: 'x509: |is forbidden|Unauthorized|no such host'
    transient: true
    explanation: >-
      Until it has registered, the kubelet logs this many times a second. On a first control plane
      node that is normal while the API server's own Pod starts.
    causes:
      - The API server is not up, or its load balancer does not lead to it.
      - The kubelet's credentials or node name are rejected.
    next: >-
      Search for "Successfully registered node". If it never comes, read the "Unable to register
      node" error and the API server's log.
    look: ['**/kubelet*.log', '**/*kube-apiserver*/**/*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/kubelet_node_status.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 kubelet.go:166] "Error getting node" err="node \"wren-1\" not found"'
        - 'E0312 10:14:07.120455    1423 kubelet_node_status.go:284] "Unable to register node with API server" err="Post \"https://10.0.0.2:6443/api/v1/nodes\": dial tcp 10.0.0.2:6443: connect: connection refused" node="wren-1"'
        - 'E0312 10:14:07.120455    1423 eviction_manager.go:227] "Eviction manager: failed to get summary stats" err="failed to get node info: node \"wren-1\" not found"'
        - 'E0304 09:15:02.000417     318 kubelet.go:3216] "No need to create a mirror pod, since failed to get node info from the cluster" err="node \"node-a\" not found" node="node-a"'
      ignore:
        - 'I0312 10:14:07.120455    1423 kubelet_node_status.go:170] "Successfully registered node" node="wren-1"'
        - 'E0304 09:15:02.000417       1 kubelet_node_status.go:96] "Unable to register node with API server" err="Post \"https://10.0.0.1:6443/api/v1/nodes\": tls: failed to verify certificate: x509: certificate signed by unknown authority"'
        - 'E0304 09:15:02.000417       1 kubelet_node_status.go:96] "Unable to register node with API server" err="Post \"https://api.heron.example.com:6443/api/v1/nodes\": dial tcp: lookup api.heron.example.com: no such host"'
        - 'E0304 09:15:02.000417       1 kubelet_node_status.go:92] "Unable to register node with API server" err="nodes is forbidden: User \"system:anonymous\" cannot create resource \"nodes\" in API group \"\" at the cluster scope"'
        - '{"ts":1741079702417.4,"msg":"Unable to register node with API server","node":{"name":"worker-0"},"err":"Unauthorized"}'

  - id: kubelet-heartbeat-failed
    role: symptom
    title: The kubelet could not send a heartbeat
    pattern: 'Error updating node status, will retry|update node status exceeds retry count|[Ff]ailed to ensure (?:node )?lease exists, will retry|[Ff]ailed to update node lease|controller\.go:\d+\] "Failed to update lease"|failed \d+ attempts to update (?:node )?lease'
    unless: 'leases/(?:kube-)?apiserver-|namespaces "?kube-system"? not found|x509: |is forbidden|Unauthorized|no such host|the object has been modified'
    transient: true
    explanation: >-
      The kubelet renews a Lease every ten seconds. After 40 to 50 seconds without one the node is
      marked NotReady, and five minutes later its Pods are evicted.
    causes:
      - The API server or its load balancer is down or slow.
      - This node lost its network, or its Node was deleted.
    next: >-
      Check whether other nodes log the same at this time; if so, turn to the API server and etcd.
    look: ['**/*kube-apiserver*/**/*.log', '**/*kube-controller-manager*/**/*.log', '**/kube-controller-manager.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/kubelet_node_status.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 kubelet_node_status.go:292] "Error updating node status, will retry" err="error getting node \"wren-1\": Get \"https://10.0.0.2:6443/api/v1/nodes/wren-1?timeout=10s\": context deadline exceeded"'
      ignore:
        - 'I0312 10:14:07.120455    1423 kubelet_node_status.go:148] "Updating node status"'
        - 'E0304 08:20:03.533623     397 controller.go:145] "Failed to ensure lease exists, will retry" err="leases.coordination.k8s.io "self-hosted-ylw6s6-k926w-65zxg" is forbidden: User "system:anonymous" cannot get resource "leases" in API group "coordination.k8s.io" in the namespace "kube-node-lease"" interval="7s"'
        - 'E0304 09:15:02.000417       1 controller.go:195] "Failed to update lease" err="Put \"https://[::1]:6443/apis/coordination.k8s.io/v1/namespaces/kube-system/leases/apiserver-c7uy\": context deadline exceeded"'
        - 'E0304 09:15:02.000417       1 kubelet_node_status.go:548] "Error updating node status, will retry" err="error getting node \"node-a\": x509: certificate has expired or is not yet valid"'
        - 'E0304 09:15:02.000417       1 kubelet_node_status.go:548] "Error updating node status, will retry" err="error getting node \"node-a\": Unauthorized"'
        - 'E0304 09:15:02.000417       1 kubelet_node_status.go:548] "Error updating node status, will retry" err="error getting node \"node-a\": dial tcp: lookup api.heron.example.com: no such host"'
        - 'E0304 09:15:02.000417       1 controller.go:195] "Failed to update lease" err="Operation cannot be fulfilled on leases.coordination.k8s.io \"node-a\": the object has been modified; please apply your changes to the latest version and try again"'
        - 'E0304 09:15:02.000417       1 controller.go:145] "Failed to ensure lease exists, will retry" err="namespaces \"kube-system\" not found" interval="200ms"'

  - id: node-status-stopped
    role: symptom
    title: A node is not reporting
    pattern:
      - 'Kubelet (?:stopped posting|never posted) node status|NodeStatusUnknown|NodeStatusNeverUpdated'
      - 'which was running pod \S+ is unresponsive'
    explanation: >-
      The controller manager wrote this after it had no heartbeat from the node for a while. Everything
      else in the Node and its Pods is the last known state, not the present one.
    causes:
      - The machine was shut down, preempted or deleted.
      - It froze from lack of memory or disk throughput, or the kubelet died.
      - It lost its path to the API server.
    next: >-
      Read the node's kubelet and kernel logs around lastHeartbeatTime; a log that just ends points
      to the machine.
    look: ['**/kubelet*.log', '**/kern.log', '**/dmesg', '**/serial*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/controller/nodelifecycle/node_lifecycle_controller.go
    samples:
      match:
        - '  Ready   Unknown   Wed, 12 Mar 2025 10:14:07 +0000   Wed, 12 Mar 2025 10:14:52 +0000   NodeStatusUnknown   Kubelet stopped posting node status.'
        - 'NodeLost: Node node-1 which was running pod web is unresponsive'
      ignore:
        - '  Ready   True   Wed, 12 Mar 2025 10:14:07 +0000   KubeletReady   kubelet is posting ready status'

  - id: node-not-ready
    role: symptom
    title: A node is not ready
    pattern: 'status is now: NodeNotReady|NodeNotReady +.*Node is not ready|Node became not ready|KubeletNotReady|Node not becoming ready in time|^\S+ +NotReady(?:,SchedulingDisabled)? +\S+ +\d+[smhd]'
    broad: true
    transient: true
    explanation: >-
      The node takes no new Pods and its Pods leave their Services. Nodes pass through this when
      they join or restart.
    causes:
      - The network plugin is not set up yet.
      - The runtime is down or slow, or heartbeats stopped.
    next: Read the message of the Node's Ready condition, then its kubelet log at that time.
    look: ['**/Node/*.yaml', '**/node-describe.txt', '**/kubelet*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/nodestatus/setters.go
    samples:
      match:
        - '  Normal   NodeNotReady   2m   node-controller   Node wren-1 status is now: NodeNotReady'
        - 'wren-1   NotReady   control-plane   14m   v1.31.2'
      ignore:
        - 'wren-1   Ready   control-plane   14m   v1.31.2'

  - id: kubelet-pleg-unhealthy
    role: cause
    title: The kubelet has not been able to list containers for minutes
    pattern: 'PLEG is not healthy: pleg was last seen active'
    unless: '2562047h'
    explanation: >-
      The kubelet lists all containers every second to notice changes. One pass has now taken over
      three minutes, so it marks the node NotReady and stops syncing Pods. The delay is in the
      runtime.
    causes:
      - The node is overloaded, or has very many containers.
      - One container or sandbox hangs on inspection, behind a stuck mount or CNI call.
    next: >-
      Look three minutes earlier for runtime calls that timed out, and for the container that they
      name.
    look: ['**/containerd.log', '**/crio*.log', '**/kern.log', '**/dmesg', '**/serial*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/pleg/generic.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 kubelet.go:227] "Skipping pod synchronization" err="PLEG is not healthy: pleg was last seen active 3m5.2s ago; threshold is 3m0s"'
      ignore:
        - 'E0312 10:14:07.120455    1423 kubelet.go:201] "Skipping pod synchronization" err="PLEG is not healthy: pleg has yet to be successful"'
        - 'PLEG is not healthy: pleg was last seen active 2562047h47m16.854775807s ago; threshold is 3m0s'

  - id: kubelet-housekeeping-slow
    role: symptom
    title: The kubelet's periodic work is running slowly
    pattern: 'Housekeeping took longer than|(?:du and find|disk usage and inodes count) on following dirs took'
    transient: true
    explanation: >-
      A routine pass that takes milliseconds on an idle node took seconds. It does no harm itself,
      but dates a time when the node was short of CPU or disk throughput.
    causes:
      - Image pulls, builds or other jobs on the same host saturate it.
    next: Compare the time with probe failures and timeouts on this node.
    look: ['**/kubelet*.log']
    source: https://github.com/google/cadvisor/blob/HEAD/lib/container/common/fsHandler.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 kubelet.go:215] "Housekeeping took longer than expected" err="housekeeping took too long" expected="1s" actual="4.1s"'
      ignore:
        - 'I0312 10:14:07.120455    1423 kubelet.go:139] "SyncLoop (housekeeping)"'

  - id: kubelet-unreachable
    role: cause
    tags: [call-failed]
    title: The API server cannot reach a node's kubelet or network
    pattern:
      - 'error dialing backend: |No agent available|:10250/(?:containerLogs|exec|attach|portForward)/.*(?:i/o timeout|connection refused|no route to host|EOF)|no preferred addresses found; known addresses'
      - 'No SSH tunnels currently open'
    unless: 'x509: |tls: '
    explanation: >-
      Logs, exec and port-forward go from the API server to port 10250 on the node, the opposite way
      from other traffic. They can fail while the node looks Ready.
    causes:
      - The node is gone or its kubelet is restarting.
      - A firewall blocks the port, or the Node advertises a wrong address.
      - The konnectivity agents are down.
    next: Check the Node's addresses and whether it still existed at this time.
    look: ['**/Node/*.yaml', '**/node-describe.txt', '**/kubelet*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/util/node/node.go
    samples:
      match:
        - 'Error from server: error dialing backend: dial tcp 10.0.0.5:10250: i/o timeout'
        - 'error dialing backend: No SSH tunnels currently open. Were the targets able to accept an ssh-key for user "gke"?'
      ignore:
        - 'I0312 10:14:07.120455    1423 server.go:162] "Starting to listen" address="0.0.0.0" port=10250'
        - 'Error from server: error dialing backend: x509: cannot validate certificate for 10.0.0.4 because it doesn''t contain any IP SANs'
        - 'Error from server: error dialing backend: remote error: tls: internal error'

  - id: kubelet-serving-cert-pending
    role: cause
    title: The kubelet has no serving certificate
    pattern: 'no serving certificate available for the kubelet'
    transient: true
    explanation: >-
      With serverTLSBootstrap the kubelet asks for its certificate through a CSR, which Kubernetes
      does not approve by itself. Until then logs, exec and metrics fail with a TLS internal error.
    causes:
      - No approver is installed, or it rejects the node's names or addresses.
    next: Look for Pending kubelet-serving requests with kubectl get csr.
    look: ['**/CertificateSigningRequest/*.yaml']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/kubelet.go
    samples:
      match:
        - 'I0312 10:14:07.120455    1423 log.go:205] http: TLS handshake error from 10.0.0.4:49274: no serving certificate available for the kubelet'
      ignore:
        - 'I0312 10:14:07.120455    1423 certificate_manager.go:157] Certificate rotation is enabled'

  - id: kubelet-static-pod-invalid
    role: cause
    title: A static Pod manifest cannot be read
    pattern: 'couldn''t parse as pod|[Cc]ould not process manifest file|Can''t process manifest file'
    unless: 'Unable to process watch event.*missing in ''null'''
    explanation: >-
      The kubelet skips the file, so the component in it never starts, and no Pod or event says why.
    causes:
      - An edit or patch broke the YAML.
      - A file that is not a Pod lies in the manifests directory.
    next: Validate the file named in the message.
    look: ['**/kubelet*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/config/file.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 file.go:277] "Could not process manifest file" err="/etc/kubernetes/manifests/etcd.yaml: couldn''t parse as pod(yaml: line 21: did not find expected key), please check config file"'
      ignore:
        - 'I0312 10:14:07.120455    1423 kubelet.go:171] "Adding static pod path" path="/etc/kubernetes/manifests"'
        - 'E1024 13:52:58.353855    2567 file.go:109] "Unable to process watch event" err="can''t process config file "/etc/kubernetes/manifests/kube-apiserver-pod.yaml": /etc/kubernetes/manifests/kube-apiserver-pod.yaml: couldn''t parse as pod(Object ''Kind'' is missing in ''null''), please check config file"'

  - id: pod-rejected-by-kubelet
    role: cause
    title: The kubelet refused a Pod that was assigned to it
    pattern:
      - 'Node didn''t have enough resource: |UnexpectedAdmissionError|TopologyAffinityError|Predicate \w+ failed|\d/\d +OutOf(?:cpu|memory|pods)|Allocate failed due to'
    over: [schedule-node-selector]
    explanation: >-
      The kubelet checks each Pod again on arrival, and here disagreed with the scheduler. The Pod
      is marked Failed and is not moved; only a controller can replace it.
    causes:
      - Terminating or static Pods still held the resources.
      - After a restart, a device plugin or node label was not back yet.
      - The Pod set nodeName and so skipped the scheduler.
    next: Compare the Pod's requests and selectors with the node at that time.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml', '**/Node/*.yaml', '**/node-describe.txt', '**/kubelet*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/lifecycle/predicate.go
    samples:
      match:
        - '  Warning  OutOfcpu  2m (x4 over 5m)  kubelet  Node didn''t have enough resource: cpu, requested: 500, used: 1850, capacity: 2000'
        - 'Pod was rejected: Predicate NodeAffinity failed: node(s) didn''t match Pod''s node affinity/selector'
      ignore:
        - 'I0312 10:14:07.120455    1423 topology_manager.go:163] "Topology Admit Handler" podName="web-0"'

  - id: node-address-unknown
    role: cause
    title: A node's address cannot be determined
    pattern:
      - 'can''t get ip address of node|failed to validate (?:secondaryN|n)odeIP|not found in the host''s network interfaces|unable to select an IP from default routes|failed to get node address from cloud provider|host IP unknown; known addresses'
      - 'failed to select a host interface|Unable to select an IP\.'
    explanation: >-
      A component could not choose or confirm the machine's address. While a Node has no usable
      InternalIP, logs and exec fail, host-network Pods have no address, and a CNI cannot route to it.
    causes:
      - '--node-ip names an address that the machine does not have.'
      - There is no default route, or the cloud provider has not initialised the node.
    next: Compare the component's address flags, such as --node-ip, and the Node's addresses with the machine's interfaces.
    look: ['**/Node/*.yaml', '**/node-describe.txt', '**/kubelet*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/nodestatus/setters.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 kubelet_node_status.go:277] "Failed to set some node status fields" err="failed to validate nodeIP: node IP: \"10.0.0.4\" not found in the host''s network interfaces" node="wren-1"'
        - 'F0304 09:15:02.174215   24007 server.go:101] Unable to create proxer: failed to select a host interface: Unable to select an IP.'
      ignore:
        - 'I0312 10:14:07.120455    1423 kubelet_node_status.go:193] "Setting node annotation to enable volume controller attach/detach"'

  - id: node-shutdown
    role: cause
    title: The node was shut down or rebooted
    pattern: 'Pod was terminated in response to imminent node shutdown|Pod was rejected as the node is shutting down|Node is shutting, evicting pods|has been rebooted, boot id'
    explanation: >-
      The machine went down, and whatever Pods it had were stopped. Some tests and upgrades do this on
      purpose.
    causes:
      - A spot or preemptible machine was reclaimed.
      - An upgrade, a scale-down or a kernel crash restarted it.
    next: Check the cloud's activity log and the machine's serial console for this time.
    look: ['**/kern.log', '**/dmesg', '**/serial*.log', '**/journal.log', '**/systemd.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/nodeshutdown/nodeshutdown_manager_linux.go
    samples:
      match:
        - 'Message:        Pod was terminated in response to imminent node shutdown.'
      ignore:
        - 'I0312 10:14:07.120455    1423 nodeshutdown_manager_linux.go:165] "Creating node shutdown manager"'

  - id: pod-evicted
    role: symptom
    tags: [container-ended]
    title: A Pod was evicted by its node
    pattern: '[Rr]eason"?: +"?Evicted\b|\d/\d +Evicted\b|[Ee]viction manager: pod (?:\S+ )?is evicted successfully'
    broad: true
    explanation: >-
      The kubelet ended the Pod to protect the node. Unlike a drain, this ignores disruption
      budgets.
    causes:
      - The node ran short of memory, disk or PIDs, or the Pod passed its storage limit.
    next: Read the Pod's status.message, which names the resource.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml', '**/kubelet*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/eviction/eviction_manager.go
    samples:
      match:
        - 'Reason:         Evicted'
        - 'web-6d8b79c5f4-w9zlk   0/1   Evicted   0   14m'
      ignore:
        - 'evictionHard:'

  - id: kernel-panic
    role: cause
    title: The kernel crashed or hit a bug
    pattern:
      - 'Kernel panic - not syncing|BUG: (?:unable to handle (?:kernel|page fault)|kernel NULL pointer dereference)|kernel BUG at |general protection fault(?:: 0000|, probably)'
      - 'divide error: 0000 \[#\d|\[Hardware Error\]: event severity: fatal'
    explanation: >-
      After a panic the machine stops or reboots; after a lesser fault it may limp on with stuck
      processes. Later failures on this node can follow from it.
    causes:
      - A bug in this kernel or one of its modules.
      - At boot, a root disk or init that the image cannot find.
      - Faulty hardware, or a panic that a setting asks for, as on running out of memory.
    next: Read the call trace below, and compare the kernel version with the last passing run.
    look: ['**/kern.log', '**/dmesg', '**/serial*.log']
    source: https://github.com/kubernetes/node-problem-detector/blob/HEAD/config/kernel-monitor-filelog.json
    samples:
      match:
        - '[  812.440192] BUG: unable to handle kernel NULL pointer dereference at 0000000000000010'
        - '[    2.102211] Kernel panic - not syncing: VFS: Unable to mount root fs on unknown-block(0,0)'
        - 'kernel: divide error: 0000 [#1] SMP'
      ignore:
        - '[    0.000000] Command line: BOOT_IMAGE=/vmlinuz panic=-1 console=ttyS0'

  - id: process-crashed
    role: cause
    tags: [container-ended]
    title: A process was ended by a fatal signal
    pattern: 'segfault at [0-9a-f]+ ip|signal: segmentation fault|Segmentation fault|Illegal instruction|CPU does not support x86-64-v\d'
    broad: true
    explanation: >-
      The process touched invalid memory or ran an instruction that this CPU lacks, and the kernel ended
      it at once. Its own log may not mention this. A loader that finds the CPU too old stops the
      program in the same place.
    causes:
      - A bug in native code, or a library that does not fit the binary.
      - The binary needs a newer CPU, or runs under QEMU emulation.
    next: >-
      Check which binary crashed, and whether it does so on every machine or only on one kind.
    look: ['**/kern.log', '**/dmesg', '**/serial*.log', 'build-log.txt']
    source: https://github.com/moby/moby/issues/33177
    samples:
      match:
        - '[  123.412001] manager[1234]: segfault at 0 ip 00000000004a1f20 sp 00007ffd3c1e8a40 error 4 in manager[400000+1a00000]'
      ignore:
        - '[    0.301133] x86/fpu: Supporting XSAVE feature 0x001: ''x87 floating point registers'''

  - id: kernel-cpu-stall
    role: cause
    title: A CPU was stuck in the kernel
    pattern:
      - 'soft lockup - CPU#\d+ stuck|rcu_\w+ (?:self-)?detected (?:expedited )?stall|BUG: workqueue lockup'
      - 'Watchdog detected hard LOCKUP|kthread starved for \d+ jiffies'
    explanation: >-
      A CPU ran no other task for tens of seconds, so everything on the machine may have missed
      heartbeats and deadlines.
    causes:
      - The hypervisor did not run this virtual machine, as on an overcommitted host.
      - A kernel or driver bug spins.
    next: >-
      If the traces differ each time suspect the host; if they repeat, search for the top function.
    look: ['**/kern.log', '**/dmesg', '**/serial*.log']
    source: https://github.com/cloud-hypervisor/cloud-hypervisor/issues/4536
    samples:
      match:
        - '[  764.649502] watchdog: BUG: soft lockup - CPU#0 stuck for 79s! [containerd:812]'
        - 'kernel: NMI watchdog: Watchdog detected hard LOCKUP on cpu 3'
      ignore:
        - '[    0.201133] NMI watchdog: Perf NMI watchdog permanently disabled'

  - id: kernel-task-hung
    role: cause
    title: Task {task} has been blocked in the kernel for minutes
    pattern: 'task (?<task>\S+):\d+ blocked for more than \d+ seconds'
    subject: task
    explanation: >-
      The process is in uninterruptible sleep, nearly always waiting for storage, and cannot even be
      killed. Anything that needs its locks hangs too.
    causes:
      - The disk is throttled or failing, or an NFS server went away.
    next: Read the call trace below for the file system or device, and check the disk's limits.
    look: ['**/kern.log', '**/dmesg', '**/serial*.log']
    source: https://github.com/kubernetes/kubernetes/issues/23342
    samples:
      match:
        - '[  960.120455] INFO: task containerd:812 blocked for more than 120 seconds.'
      ignore:
        - '[    0.301133] "echo 0 > /proc/sys/kernel/hung_task_timeout_secs" disables this message.'

  - id: kernel-disk-error
    role: cause
    title: The kernel reports disk or file system errors
    pattern: 'EXT4-fs error |Buffer I/O error |I/O error, dev \w+|Remounting filesystem read-only|XFS \(\S+\): (?:metadata I/O error|Corruption|.*Shutting down filesystem)'
    unless: 'dev (?:fd0|sr0)'
    explanation: >-
      Reads or writes failed, or the file system found damage, and it may switch itself to read-only.
      Programs then report input/output or read-only errors.
    causes:
      - A volume was detached while mounted, which storage tests do on purpose.
      - The disk or its backend is failing.
    next: Work out whether the device is the node's own disk or a test's volume.
    look: ['**/kern.log', '**/dmesg', '**/serial*.log', '**/*csi*/**/*.log']
    source: https://github.com/kubernetes/node-problem-detector/blob/HEAD/config/kernel-monitor.json
    samples:
      match:
        - '[  412.120455] EXT4-fs error (device sdb): ext4_find_entry:1455: inode #2: comm web: reading directory lblock 0'
      ignore:
        - '[    4.120455] blk_update_request: I/O error, dev fd0, sector 0'

  - id: kernel-netdev-leak
    role: cause
    title: The kernel cannot free a network device
    pattern: 'unregister_netdevice: waiting for \S+ to become free'
    explanation: >-
      Something still holds a reference to an interface of a deleted Pod. While the kernel waits,
      creating and removing network namespaces can block, and with it every Pod start.
    causes:
      - A reference leak in this kernel version.
    next: If it repeats for minutes, reboot the node and move to a newer kernel.
    look: ['**/kern.log', '**/dmesg', '**/serial*.log']
    source: https://github.com/kubernetes/node-problem-detector/blob/HEAD/config/kernel-monitor-counter.json
    samples:
      match:
        - '[ 4120.120455] unregister_netdevice: waiting for lo to become free. Usage count = 1'
      ignore:
        - '[   41.201133] device veth3f2a9c1d left promiscuous mode'

  - id: node-tool-missing
    role: cause
    title: The program {tool} is not installed on the node
    pattern:
      - 'exec: "?(?<tool>conntrack|ip6?tables[\w-]*|ipset|socat|nsenter|ethtool|iscsiadm|apparmor_parser|mkfs\.\w+|crictl)"?: executable file not found in \$PATH'
      - 'unable to do port forwarding: (?<tool>socat|nsenter) not found'
    unless: 'OCI runtime'
    subject: tool
    explanation: >-
      Node components and drivers call this system tool rather than bundling it, so the feature that
      needs it fails while the rest works.
    causes:
      - The node image, or the component's own image, lacks the package.
      - It is installed outside the service's PATH.
    next: Add {tool} to the image in which the failing component runs.
    look: ['**/cloud-init-output.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/dockershim/docker_streaming_others.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 proxier.go:269] Failed to delete stale service IP 10.96.0.10 connections, error: error looking for path of conntrack: exec: "conntrack": executable file not found in $PATH'
        - 'error forwarding port 8080 to pod 3f9a1c07, uid : unable to do port forwarding: socat not found'
      ignore:
        - 'exec: "kustomize": executable file not found in $PATH'
        - 'OCI runtime exec failed: exec failed: unable to start container process: exec: "iptables": executable file not found in $PATH: unknown'

  - id: kernel-module-missing
    role: cause
    title: Kernel module {module} is not available
    pattern: 'modprobe: FATAL: Module (?<module>\S+) not found'
    unless: 'Module (?:configs|aufs|nf_conntrack_ipv4|zfs|btrfs) not found'
    subject: module
    explanation: >-
      There is no such module for the running kernel under /lib/modules. That is harmless if the
      feature is built in, and otherwise what needs it will fail next.
    causes:
      - The container does not mount the host's /lib/modules.
      - The kernel was upgraded without a reboot, or its extra modules are not installed.
    next: Compare uname -r with the directories in /lib/modules on the host.
    look: ['**/kern.log', '**/dmesg', '**/serial*.log']
    source: https://github.com/rancher-archives/rke/issues/642
    samples:
      match:
        - 'modprobe: FATAL: Module br_netfilter not found in directory /lib/modules/6.8.0-1021-gcp'
      ignore:
        - 'modprobe: FATAL: Module configs not found in directory /lib/modules/6.8.0-1021-gcp'

  - id: systemd-unit-cannot-run
    role: cause
    title: systemd cannot run the program of {unit}
    pattern:
      - '(?<unit>[\w@.-]+\.service): (?:[Mm]ain|Control) process exited, code=exited,? status=203/EXEC'
      - '(?<unit>[\w@.-]+\.service): Failed (?:at step EXEC spawning|to locate executable)'
      - 'Failed to (?:re)?start \S+ Unit (?<unit>[\w@.-]+) (?:not found|is masked)'
    subject: unit
    explanation: >-
      The service did not get as far as running, so this attempt left no log of its own: its unit or its
      binary is missing or not executable.
    causes:
      - The step that installs it failed, or put it at another path.
    next: Compare ExecStart with what is on the machine, and read the install step's output.
    look: ['**/cloud-init-output.log', '**/journal.log', '**/systemd.log']
    source: https://github.com/kubernetes/minikube/issues/5690
    samples:
      match:
        - 'Mar 12 10:14:07 wren-1 systemd[1]: kubelet.service: Main process exited, code=exited, status=203/EXEC'
        - 'Mar 12 10:14:07 wren-1 systemd[1]: kubelet.service: Failed at step EXEC spawning /usr/bin/kubelet: No such file or directory'
        - 'Failed to restart crio.service: Unit crio.service not found.'
      ignore:
        - 'Mar 12 10:14:07 wren-1 systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE'

  - id: systemd-unit-exited
    role: symptom
    tags: [container-ended]
    title: The service {unit} exited with a failure
    pattern:
      - '(?<unit>[\w@.-]+)\.service: (?:[Mm]ain process exited, code=(?:exited, status=[1-9]|killed|dumped)|Failed with result)'
      - 'Unit (?<unit>[\w@.-]+)\.service entered failed state'
    unless: 'status=(?:15/TERM|143)'
    transient: true
    subject: unit
    explanation: >-
      systemd records only that the process ended; the reason is in the service's own lines just
      above. The kubelet does this in a loop on every new machine until kubeadm has configured it.
    causes:
      - The service rejects its configuration, or something that it needs is missing.
    next: Read the last lines that {unit} wrote before this one.
    look: ['**/journal.log', '**/systemd.log', '**/{unit}.log']
    source: https://github.com/kubernetes/kubelet/issues/9
    samples:
      match:
        - 'Mar 12 10:14:07 wren-1 systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE'
        - 'Mar 12 10:14:07 wren-1 systemd[1]: Unit kubelet.service entered failed state.'
      ignore:
        - 'Mar 12 10:14:07 wren-1 systemd[1]: kubelet.service: Deactivated successfully.'
        - 'systemd[1]: kubelet.service: Main process exited, code=killed, status=15/TERM'

  - id: systemd-unit-failed
    role: symptom
    title: The service {unit} failed or could not be started
    pattern:
      - 'Job for (?<unit>[\w@.-]+)\.service failed'
      - '(?<unit>[\w@.-]+)\.service: (?:Start request repeated too quickly|[Ss]tart operation timed out)'
      - '(?<unit>[\w@.-]+)\.service:? (?:start-pre |start-post )?(?:start operation timed out|operation timed out|[Ss]tart request repeated too quickly|Failed with result ''timeout''|Watchdog timeout)'
      - '[Ss]tart request repeated too quickly for (?<unit>[\w@.-]+)\.service'
      - '(?:Failed to start|Dependency failed for) (?:\S+\.service - )?(?<unit>[Ee]tcd|[Kk]ubelet|Kubernetes [\w ]+|containerd|Docker Application Container Engine|Container Runtime Interface)'
      - 'A dependency job for (?<unit>[\w@.-]+)\.service failed'
      - 'ExecStart=\S*/(?<unit>kubelet|containerd|dockerd|crio|kube-proxy|etcd)\b.{0,400}\(code=exited, status=[1-9]'
    subject: unit
    over: [systemd-unit-exited]
    explanation: >-
      The service, or one that it needs, failed or timed out, or failed so often that systemd stopped
      trying. This message hides the service's own error.
    causes:
      - A configuration file written just before is invalid.
      - Something that the service depends on is not running.
      - 'After a timeout: it ran but never reported ready, as etcd does not until it has a quorum.'
    next: Read journalctl -u {unit} on that machine for the first failure.
    look: ['**/journal.log', '**/systemd.log', '**/{unit}.log']
    source: https://github.com/clearlinux/cloud-native-setup/issues/127
    samples:
      match:
        - 'Job for docker.service failed because the control process exited with error code.'
        - 'Mar 12 10:14:07 wren-1 systemd[1]: containerd.service: Start request repeated too quickly.'
        - 'systemd[1]: etcd.service start operation timed out. Terminating.'
        - 'systemd[1]: start request repeated too quickly for docker.service'
        - 'systemd[1]: Failed to start Docker Application Container Engine.'
        - 'A dependency job for docker.service failed. See ''journalctl -xe'' for details.'
        - 'Process: 4759 ExecStart=/usr/bin/kubelet (code=exited, status=255)'
      ignore:
        - 'Mar 12 10:14:07 wren-1 systemd[1]: kubelet.service: Scheduled restart job, restart counter is at 2.'

  - id: systemd-cannot-boot
    role: cause
    tags: [ends-program]
    title: systemd cannot start in this container or machine
    pattern: 'Failed to mount (?:cgroup|tmpfs) at /|Failed to mount API filesystems|Failed to create \S*/init\.scope control group|Failed to allocate manager object|You are in emergency mode|Freezing execution'
    unless: 'Too many open files'
    explanation: >-
      The init process could not finish the boot, so no runtime or kubelet starts. From outside it looks
      like a node that exits or never finishes booting.
    causes:
      - The image's systemd does not support the host's cgroup version, or the container is not privileged.
      - On a machine, a disk in fstab is missing or Ignition failed.
    next: Read the lines just above in the console output.
    look: ['**/serial*.log', '**/boot.log', '**/docker.log', '**/docker-info.txt']
    source: https://github.com/kubernetes-sigs/kind/issues/3277
    samples:
      match:
        - 'Failed to create /init.scope control group: Read-only file system'
        - 'Failed to allocate manager object, freezing.'
      ignore:
        - '[  OK  ] Reached target Multi-User System.'
        - 'Failed to allocate manager object: Too many open files'

  - id: kubelet-stats-warming-up
    role: noise
    title: The kubelet has no statistics yet
    pattern:
      - 'invalid capacity 0 on image filesystem|Image garbage collection failed once|unable to find data in memory cache|Image garbage collection failed: unable to find data for container /|failed to get imageFs info: non-existent label'
      - 'Fail to get rootfs information'
    unless: 'failed multiple times|Failed to start ContainerManager'
    explanation: >-
      Disk and container statistics are collected in the background, and the first reader after a start,
      of the kubelet or of a container, comes before the first sample. The next round normally works.
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/images/image_gc_manager.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 kubelet.go:246] "Image garbage collection failed once. Stats initialization may not have completed yet" err="invalid capacity 0 on image filesystem"'
        - '41s   Warning   InvalidDiskCapacity   node/wren-1   invalid capacity 0 on image filesystem'
        - 'container_manager_linux.go:583] [ContainerManager]: Fail to get rootfs information unable to find data for container /'
      ignore:
        - 'E0312 10:14:07.120455    1423 kubelet.go:216] "Image garbage collection failed multiple times in a row" err="invalid capacity 0 on image filesystem"'
        - 'F0304 09:15:02.000417       1 kubelet.go:1380] Failed to start ContainerManager failed to get rootfs info: unable to find data in memory cache'

  - id: kubelet-first-sync
    role: noise
    title: The kubelet waits for its first look at the runtime
    pattern: 'container runtime status check may not have completed yet|pleg has yet to be successful'
    unless: 'NetworkPluginNotReady'
    explanation: >-
      For a moment after it starts, the kubelet has not yet listed containers or asked for the
      runtime's status, and reports both as unhealthy. A real stall says how long ago PLEG was last
      active.
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/runtime.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 kubelet.go:262] "Skipping pod synchronization" err="[container runtime status check may not have completed yet, PLEG is not healthy: pleg has yet to be successful]"'
      ignore:
        - 'E0312 10:14:07.120455    1423 kubelet.go:227] "Skipping pod synchronization" err="PLEG is not healthy: pleg was last seen active 3m5.2s ago; threshold is 3m0s"'
        - 'E0304 09:15:02.000417       1 setters.go:602] "Node became not ready" message="[container runtime status check may not have completed yet, container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady]"'

  - id: kubelet-optional-feature
    role: noise
    title: The kubelet notes an optional feature that is absent
    pattern:
      - 'Registration of the \w+ container factory failed|unable to connect to Rkt api service|cAdvisor is build without cgo|Cannot read vendor id correctly|Failed to get disk map: |Couldn''t collect info from any of the files in|Nodes topology is not available|Could not configure a source for OOM detection|setting OOM scores is unsupported in this build|Failed to read data from checkpoint.*checkpoint is not found|Failed to retrieve checkpoint for \S+ checkpoint is not found'
      - 'RuntimeConfig from runtime service failed.*Unimplemented|CRI implementation should be updated to support RuntimeConfig|Unable to read config path.*path does not exist, ignoring|Hairpin mode set to .*but kubenet is not enabled|(?:CPU|Memory)Accounting not enabled for pid|error opening pid file /run/docker'
      - 'Hairpin setup failed for pod|Could not get instant cpu stats|Failed to get the info of the filesystem with mountpoint|failed to get cgroup stats for "/system\.slice'
      - 'Failed to get system UUID|Cannot read number of (?:physical cores|sockets) correctly|error reading /dev/kmsg|Failed to check if disk space is available for the \w+.{0,120}unable to find data for container'
      - 'exiting analyzeLines\. OOM events will not be reported|Failed to set rlimit on max file handles|failed to check if we have separate container filesystem|Failed to ApplyOOMScoreAdj|Failed to ensure process in container with oom score'
    explanation: >-
      While starting, the kubelet and cAdvisor look for every runtime, directory and kernel feature that
      they could use, and mention those that are missing or that they may not use. They can do without
      them.
    source: https://github.com/google/cadvisor/blob/HEAD/lib/container/factory.go
    samples:
      match:
        - 'I0312 10:14:07.120455    1423 factory.go:285] Registration of the crio container factory failed: Get "http://%2Fvar%2Frun%2Fcrio%2Fcrio.sock/info": dial unix /var/run/crio/crio.sock: connect: no such file or directory'
        - 'E0312 10:14:07.120455    1423 file_linux.go:214] "Unable to read config path" err="path does not exist, ignoring" path="/etc/kubernetes/manifests"'
        - 'manager.go:1875] Hairpin setup failed for pod "web_default": open /sys/devices/virtual/net/cali1/brport/hairpin_mode: no such file or directory'
        - 'info.go:99] Failed to get system UUID: open /etc/machine-id: no such file or directory'
        - 'E0304 09:15:02.000417     318 oomparser.go:149] exiting analyzeLines. OOM events will not be reported.'
        - 'E0304 09:15:02.000417     318 server.go:1258] "Failed to set rlimit on max file handles" err="operation not permitted"'
        - 'E0304 09:15:02.000417     318 eviction_manager.go:267] "eviction manager: failed to check if we have separate container filesystem. Ignoring." err="no imagefs label for configured runtime"'
        - 'I0304 09:15:02.000417     318 server.go:903] "Failed to ApplyOOMScoreAdj" err="write /proc/self/oom_score_adj: permission denied"'
      ignore:
        - 'E0312 10:14:07.120455    1423 run.go:183] "command failed" err="failed to run Kubelet: validate service connection"'

  - id: kubelet-deprecated-flag
    role: noise
    title: A kubelet flag is deprecated but still works
    pattern: 'has been deprecated, This parameter should be set via the config file|--pod-infra-container-image (?:has been deprecated|will not be pruned)|Using \S+ as endpoint is deprecated, please consider|Using this (?:format as )?endpoint is deprecated|using default endpoints: \['
    explanation: >-
      The setting is honoured. The kubelet or crictl only asks for it to be given in a newer way.
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/cmd/kubelet/app/options/options.go
    samples:
      match:
        - 'Flag --cgroup-driver has been deprecated, This parameter should be set via the config file specified by the Kubelet''s --config flag.'
      ignore:
        - 'Error: unknown flag: --network-plugin'

  - id: kubelet-stats-gap
    role: noise
    title: Statistics for one container or path are missing
    pattern:
      - 'Failed to process watch event \{EventType|Failed to create existing container: |Error while processing event \("?/sys/fs/cgroup|Failed to (?:get system container stats|update stats for container)|Failed to create summary reader for|failed to collect filesystem stats|no observation found for eviction signal|Unable to (?:fetch container log stats|fetch pod log stats|get network stats from pid)|Error trying to work out if we can handle'
      - 'PercpuUsage had \d+ cpus|Failed to get RecentStats\(|Partial failure issuing cadvisor|Stat fs failed|Failed to get cpu stats|Unable to get fs usage from thin pool|error while reading "?/proc/\d+/|readString: Failed to read "?/sys/fs/cgroup'
    unless: 'cannot allocate memory|no space left on device|too many open files'
    explanation: >-
      cAdvisor follows cgroups as they appear and vanish, and often looks at one that is already gone or
      not its own. That costs a metrics sample.
    source: https://github.com/google/cadvisor/blob/HEAD/lib/manager/manager.go
    samples:
      match:
        - 'W0312 10:14:07.120455    1423 manager.go:297] Failed to process watch event {EventType:0 Name:/kubepods.slice/crio-3f9a WatchSource:0}: Error finding container 3f9a: Status 404 returned error can''t find the container with id 3f9a'
        - 'helpers.go:468] PercpuUsage had 0 cpus, but the actual number is 2; ignoring extra CPUs'
      ignore:
        - 'W0312 10:14:07.120455    1423 manager.go:252] Failed to process watch event {EventType:0 Name:/kubepods.slice}: inotify_add_watch /sys/fs/cgroup/kubepods.slice: no space left on device'
        - 'W0304 09:15:02.000417       1 watcher.go:93] Error while processing event ("/sys/fs/cgroup/kubepods/pod1": 0x40000100 == IN_CREATE|IN_ISDIR): inotify_add_watch /sys/fs/cgroup/kubepods/pod1: cannot allocate memory'
        - 'W0304 09:15:02.000417       1 watcher.go:93] Error while processing event ("/sys/fs/cgroup/kubepods/pod1": 0x40000100 == IN_CREATE|IN_ISDIR): open /sys/fs/cgroup/kubepods/pod1: too many open files'

  - id: kubelet-pod-bookkeeping
    role: noise
    title: The kubelet tidies its records of a Pod
    pattern:
      - 'RemoveStaleState:? removing|Failed creating a mirror pod.*already exists|Failed to (?:get|update|delete) status for pod.*(?:pods \S+ not found|no relationship found between (?:this )?node)|Unable to process watch event.*missing in ''null'''
      - 'Error on reading termination-log|Path "?/var/lib/kubelet/pods/\S+ does not exist|"Path does not exist" path="/var/lib/kubelet|Cleaned up orphaned pod volumes dir|Pod was deleted and then recreated, skipping status update|Container readiness changed (?:before pod has synced|for unknown container)|Status for pod \S+ is up-to-date|Trying to delete pod|Deleted mirror pod'
    explanation: >-
      The kubelet drops state for a Pod that is gone, finds a mirror Pod already there, or reads a
      manifest while it is being written. The next sync normally puts it right.
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/kubelet.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 cpu_manager.go:194] "RemoveStaleState: removing container" podUID="4c1e0f52" containerName="web"'
        - 'E0312 10:14:07.120455    1423 kubelet.go:220] "Failed creating a mirror pod for" err="pods \"etcd-wren-1\" already exists" pod="kube-system/etcd-wren-1"'
        - 'Error on reading termination-log /var/lib/kubelet/pods/fa43/containers/dns/933d: open /var/lib/kubelet/pods/fa43/containers/dns/933d: no such file or directory'
      ignore:
        - 'E0312 10:14:07.120455    1423 kubelet.go:188] "Failed creating a mirror pod for" err="pods \"etcd-wren-1\" is forbidden"'

  - id: node-condition-healthy
    role: noise
    title: A node condition that reports good health
    pattern: 'KubeletHas(?:SufficientMemory|NoDiskPressure|SufficientPID|SufficientDisk)|NodeHas(?:SufficientMemory|NoDiskPressure|SufficientPID|SufficientDisk)|KernelHasNoDeadlock|FilesystemIsNotReadOnly'
    unless: 'NotReady|Has(?:Disk|Insufficient)|Unknown'
    broad: true
    explanation: >-
      Pressure and problem conditions are False on a healthy node. The kubelet repeats the matching
      events each time it starts.
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/nodestatus/setters.go
    samples:
      match:
        - '  MemoryPressure   False   Wed, 12 Mar 2025 10:14:07 +0000   KubeletHasSufficientMemory   kubelet has sufficient memory available'
      ignore:
        - '  DiskPressure   True   Wed, 12 Mar 2025 10:14:07 +0000   KubeletHasDiskPressure   kubelet has disk pressure'
        - 'Conditions: [{MemoryPressure False KubeletHasSufficientMemory} {Ready False KubeletNotReady}]'
        - 'Conditions: [{MemoryPressure False KubeletHasSufficientMemory} {DiskPressure True KubeletHasDiskPressure}]'
        - 'Conditions: [{KernelDeadlock False KernelHasNoDeadlock} {Ready Unknown NodeStatusUnknown}]'

  - id: kernel-boot-chatter
    role: noise
    title: A routine complaint of the kernel at boot
    pattern:
      - '(?:Unmaintained|Deprecated) [Dd]river is detected|i8042: Warning: Keylock active|fail to add MMCONFIG information|_OSC failed \(AE_|module verification failed: signature|loading out-of-tree module taints kernel|Fast TSC calibration failed|I/O error, dev (?:fd0|sr0)|RAS: Correctable Errors collector initialized|Opts: (?:\w+,)?errors=remount-ro|SMBus base address uninitialized|kauditd_printk_skb: \d+ callbacks suppressed'
      - 'EISA: Cannot allocate resource|Cannot allocate resource for EISA slot|ACPI (?:BIOS )?(?:Error|Warning)\b|Direct firmware load for \S+ failed|regulatory\.db|MDS CPU bug present|L1TF CPU bug present|Speculative Return Stack Overflow: WARNING|cgroup: cgroup: disabling cgroup2 socket matching|overlayfs: (?:unrecognized mount option|upperdir is in-use|workdir is in-use|lowerdir is in-use)|GPT:(?:Primary header thinks|Alternate GPT header not at)|hrtimer: interrupt took|kmem\.limit_in_bytes is deprecated'
    explanation: >-
      The kernel probes for hardware that a virtual machine does not have, and remarks on old or
      unsigned drivers. Healthy machines print the same lines on every boot.
    source: https://github.com/p0lyn0mial/multi-operator-manager/blob/50cd1a747cdc70686dd7e12ca2b802d632e52963/must-gather/nodes/ci-op-2fcpj5j6-f6035-2lklf-master-0/dmesg
    samples:
      match:
        - '[    6.864578] Warning: Unmaintained driver is detected: ip_tables'
        - '[    1.794458] i8042: Warning: Keylock active'
        - '[  +0.004538] platform eisa.0: EISA: Cannot allocate resource for mainboard'
      ignore:
        - '[  412.120455] blk_update_request: I/O error, dev sdb, sector 2048'

  - id: systemd-skipped-step
    role: noise
    title: systemd skips a step that does not apply
    pattern:
      - '(?:was skipped because of|skipped, unmet condition check|Condition check resulted in).|Failed to enqueue SYSTEMD_WANTS=? job, ignoring|Failed to set ''?blkio\.weight|Failed to trim compat systemd cgroup|Failed to reset devices\.list|Couldn''t move remaining userspace processes, ignoring|Failed to create symlink /sys/fs/cgroup/\w+: File exists|Referenced but unset environment variable'
      - 'Failed to set fd limit to \d+: Operation not permitted'
    explanation: >-
      A unit's condition is not met here, or a cgroup setting or limit is not available, as is usual for
      systemd inside a container. Neither stops the boot.
    source: https://github.com/p0lyn0mial/multi-operator-manager/blob/50cd1a747cdc70686dd7e12ca2b802d632e52963/must-gather/nodes/ci-op-2fcpj5j6-f6035-2lklf-master-0/dmesg
    samples:
      match:
        - '[    3.594065] systemd[1]: sys-module-fuse.device: Failed to enqueue SYSTEMD_WANTS= job, ignoring: Unit sys-fs-fuse-connections.mount not found.'
        - 'Mar 12 10:14:07 wren-1 systemd[1]: Condition check resulted in Rebuild Hardware Database being skipped.'
        - 'dbus-daemon[120]: [system] org.freedesktop.DBus.Error.AccessDenied: Failed to set fd limit to 65536: Operation not permitted'
      ignore:
        - 'Mar 12 10:14:07 wren-1 systemd[1]: Failed to start containerd container runtime.'

  - id: apparmor-denied
    role: cause
    title: AppArmor profile {profile|of a process} denied an operation
    pattern:
      - 'apparmor="DENIED"(?:.*profile="(?<profile>[^"]+)")?'
    transient: true
    explanation: >-
      The kernel blocked the operation, and the program sees "permission denied" even as root. Many denials are of
      optional probes; it matters when the process in comm fails at this time.
    causes:
      - The container's or the host's profile does not allow this signal, mount or file.
    next: Compare operation, name and comm with the error of the failing program.
    source: https://github.com/torvalds/linux/blob/master/security/apparmor/audit.c
    samples:
      match:
        - 'audit: type=1400 audit(1710238447.120:91): apparmor="DENIED" operation="signal" profile="cri-containerd.apparmor.d" comm="runc"'
      ignore:
        - 'audit: type=1400 apparmor="STATUS" operation="profile_load"'

  - id: selinux-denied
    role: cause
    title: SELinux denied {access|an access}
    pattern:
      - 'avc:  ?denied  ?\{ (?<access>[\w ]+) \}|SELinux is preventing '
    unless: 'permissive=1'
    explanation: >-
      The policy does not let the process's type (scontext) do this to the target's type (tcontext). The program sees
      "permission denied" whatever the file's mode.
    causes:
      - A host path or volume is not labelled for containers, or container-selinux is missing or old.
    next: Check the target's label with `ls -Z`, and feed the line to audit2why.
    source: https://github.com/torvalds/linux/blob/master/security/selinux/avc.c
    samples:
      match:
        - 'type=AVC msg=audit(1710238447.120:91): avc:  denied  { write } for pid=4321 comm="etcd" scontext=system_u:system_r:container_t:s0 tclass=dir permissive=0'
      ignore:
        - 'type=AVC msg=audit(1710238447.120:91): avc:  denied  { write } for pid=4321 comm="etcd" permissive=1'

  - id: security-module-notice
    role: noise
    title: A security module reports without blocking
    pattern:
      - 'avc: +denied .*permissive=1|apparmor="(?:STATUS|ALLOWED)"|SELinux: +(?:Permission|Class) \S+ (?:in class \S+ )?not defined in policy|SELinux: mount invalid\. +Same superblock'
    explanation: >-
      SELinux in permissive mode and AppArmor in complain mode log what they would deny, and let it happen. Loading a
      profile is logged in the same way.
    source: https://github.com/torvalds/linux/blob/master/security/selinux/avc.c
    samples:
      match:
        - 'type=AVC msg=audit(1710238447.120:91): avc:  denied  { write } for pid=4321 comm="etcd" permissive=1'
      ignore:
        - 'avc:  denied  { write } for pid=4321 permissive=0'

  - id: device-plugin-unavailable
    role: cause
    title: A device plugin's devices are not available
    pattern:
      - 'no healthy devices present|cannot allocate unregistered device|requested number of devices unavailable|failed to dial device plugin|Could not register device plugin|No devices found\. Waiting indefinitely|could not load NVML library|Incompatible (?:platform|strategy) detected|NodePrepareResources failed|[Ff]ailed to prepare dynamic resources'
    transient: true
    over: [pod-rejected-by-kubelet]
    explanation: >-
      Devices such as GPUs are offered by a plugin on the node. It has not registered, finds no hardware, or failed to
      prepare what was allocated.
    causes:
      - The kubelet or node restarted and Pods were admitted before the plugin was back.
      - The driver is not installed, or the runtime is not configured for it.
    next: Read the plugin's log on that node.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/pkg/kubelet/cm/devicemanager/manager.go
    samples:
      match:
        - 'Allocate failed due to no healthy devices present; cannot allocate unhealthy devices example.com/gpu, which is unexpected'
      ignore:
        - 'Registered device plugin for example.com/gpu'

  - id: kubelet-reservation-invalid
    role: cause
    title: The kubelet's reservations, CPU policy or kernel settings do not fit the machine
    pattern:
      - 'invalid Node Allocatable configuration|Failed to enforce (?:System|Kube) Reserved Cgroup Limits|the static policy requires systemreserved|not enough cpus available to satisfy request|SMT Alignment Error|the total amount \S+ of type \S+ is not equal to the value|invalid kernel flag: '
    explanation: >-
      The kubelet checks reserved resources, the CPU and memory manager policies and kernel settings against the
      machine, and refuses to start or to admit the Pod.
    causes:
      - More is reserved than the machine has, or a reserved cgroup does not exist.
      - With protectKernelDefaults, a sysctl differs from what the kubelet wants.
    next: Compare the kubelet's configuration with the machine's size and sysctls.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/pkg/kubelet/cm/node_container_manager_linux.go
    samples:
      match:
        - 'Failed to start ContainerManager invalid Node Allocatable configuration. Resource "memory" has an allocatable of 0'
      ignore:
        - 'Updated Node Allocatable limit across pods'

  - id: clock-out-of-step
    role: cause
    title: Two clocks disagree, or a signature is too old
    pattern:
      - 'Signature (?:expired|not yet current): |RequestTimeTooSkewed|[Tt]oken used before issued|is not valid yet \(invalid for another|System clock wrong by \d{2}|Clock skew detected'
    over: [aws-credentials-rejected]
    explanation: >-
      Tokens, signatures, certificates and package indexes carry times, and are refused when the two clocks differ by
      more than a few minutes.
    causes:
      - Time synchronisation is not running, or the VM was paused.
    next: Compare this machine's time with another's.
    source: https://docs.aws.amazon.com/AmazonS3/latest/API/ErrorResponses.html
    samples:
      match:
        - 'SignatureDoesNotMatch: Signature expired: 20250312T101407Z is now earlier than 20250312T102407Z'
      ignore:
        - 'System clock synchronized: yes'

  - id: systemd-bus-unavailable
    role: cause
    title: systemd does not answer over D-Bus
    pattern:
      - 'Failed to connect to bus: |System has not been booted with systemd|Failed to activate service ''org\.freedesktop\.systemd1''|dbus: connection closed by user|systemd not running on this host|Timeout waiting for systemd to create|maximum number of active connections for UID'
    over: [cgroup-setup-failed]
    explanation: >-
      With the systemd cgroup driver every container needs a call to systemd, as does systemctl. The bus is absent,
      was restarted, or systemd is too busy to answer.
    causes:
      - The command runs in a container without systemd, or before it is up.
      - systemd is overloaded by leaked mounts or units.
    next: Read the journal for systemd's own messages, and count its units.
    source: https://github.com/systemd/systemd/blob/main/src/shared/bus-util.c
    samples:
      match:
        - 'Failed to connect to bus: No such file or directory'
      ignore:
        - 'Connected to bus'

  - id: node-network-not-up
    role: cause
    title: A network interface did not come up, or lost its address
    pattern:
      - 'Timeout occurred while waiting for network connectivity|Failed to start (?:\S+ - )?(?:Wait for Network to be Configured|Network Manager Wait Online|Raise network interfaces)|No DHCPOFFERS received|dhcp4 \(\S+\): request timed out|no default routes? found in|DHCP lease lost'
    explanation: >-
      An interface has no address or default route. If it is the one that the machine depends on, it
      cannot fetch its configuration or reach the cluster.
    causes:
      - No DHCP server answers on this network, or the static configuration names another interface.
    next: Read the machine's console, and cloud-init's table of interfaces.
    source: https://github.com/systemd/systemd/blob/main/src/network/wait-online/wait-online.c
    samples:
      match:
        - 'systemd-networkd-wait-online[612]: Timeout occurred while waiting for network connectivity.'
      ignore:
        - 'Network is Online'

  - id: node-name-mismatch
    role: cause
    title: The kubelet's node name is not the one that its credentials or cloud have
    pattern:
      - 'can only access (?:node lease|CSINode) with the same name as the requesting node|can only create pods with spec\.nodeName set to itself|node "?[\w.-]+"? cannot (?:read|access) \S+ only its own'
    over: [node-forbidden]
    explanation: >-
      A kubelet may act only on the Node named in its certificate, and is now using another name.
    causes:
      - The host name changed, or --hostname-override and the cloud provider disagree on it.
    next: Compare the name in the user with the name of the object.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/plugin/pkg/admission/noderestriction/admission.go
    samples:
      match:
        - 'leases.coordination.k8s.io "web" is forbidden: User "system:node:node-1" cannot get resource "leases": can only access node lease with the same name as the requesting node'
      ignore:
        - 'Successfully registered node'

  - id: node-preempted
    role: cause
    tags: [infrastructure]
    title: The cloud took the machine away
    pattern:
      - 'compute\.instances\.(?:preempted|hostError)|Server\.SpotInstanceTermination|instance-terminated-no-capacity'
    explanation: >-
      Spot and preemptible machines can be reclaimed at a minute's notice, and hosts fail. Everything on the node ends
      at once.
    causes:
      - The job runs on spot capacity.
      - The physical host failed.
    next: Rerun the job, and check the cloud's operations log for this machine.
    source: https://cloud.google.com/compute/docs/instances/spot
    samples:
      match:
        - 'operationType: compute.instances.preempted'
      ignore:
        - 'scheduling: preemptible: false'

  - id: kernel-storage-timeout
    role: cause
    title: A disk or file server stopped answering the kernel
    pattern:
      - 'nfs: server \S+ not responding|QID \d+ timeout, (?:aborting|reset controller)|timing out command, waited|ping timeout of \d+ secs expired|rejecting I/O to offline device'
      - 'waiting for \d+ commands to complete for scsi'
    explanation: >-
      Reads and writes to it block until it comes back, and the processes that wait cannot be killed.
    causes:
      - The server or the network path to it is down, or the cloud disk is throttled or was detached.
    next: Check that server or disk at this time.
    source: https://github.com/kubernetes/kubernetes/issues/85880
    samples:
      match:
        - 'kernel: nfs: server 10.0.0.3 not responding, still trying'
        - 'kernel: megaraid_sas 0000:5a:00.0: [30]waiting for 65 commands to complete for scsi0'
      ignore:
        - 'kernel: nfs: server 10.0.0.3 OK'

  - id: kubelet-kernel-flags-denied
    role: cause
    tags: [ends-program]
    title: The kubelet may not set the kernel flags that it needs
    pattern: 'Failed to start ContainerManager.{0,300}/proc/sys/\S+ (?:permission denied|read-only file system)|Updating kernel flag failed \(Hint'
    over: [runtime-limit-refused]
    explanation: >-
      At start the kubelet writes vm.overcommit_memory, kernel.panic and others, and exits if it
      cannot. They belong to the host's kernel, which an unprivileged container may not change.
    causes:
      - The node is a rootless or unprivileged container (LXC, rootless Docker or Podman).
    next: Turn on the KubeletInUserNamespace feature gate, or run the node privileged.
    source: https://github.com/FootprintAI/Containarium/issues/1452
    samples:
      match:
        - '"Failed to start ContainerManager" err="[open /proc/sys/kernel/panic_on_oops: permission denied, open /proc/sys/vm/overcommit_memory: permission denied]"'
      ignore:
        - '"Updating kernel flag" flag="vm/overcommit_memory" expectedValue=1'

  - id: kubelet-pleg-never-ran
    role: cause
    title: The kubelet has not yet managed to list containers
    pattern: 'pleg was last seen active 2562047h'
    transient: true
    explanation: >-
      That duration is the largest that Go can hold, and means never. It is routine for a moment after the kubelet
      starts; while it lasts the node is NotReady.
    causes:
      - The container runtime hangs when asked for its sandboxes or containers.
    next: Read the runtime's log from the kubelet's start.
    look: ['**/containerd.log', '**/crio.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.13.0/pkg/kubelet/pleg/generic.go
    samples:
      match:
        - 'PLEG is not healthy: pleg was last seen active 2562047h47m16.854775807s ago; threshold is 3m0s'
      ignore:
        - 'PLEG is not healthy: pleg has yet to be successful'
