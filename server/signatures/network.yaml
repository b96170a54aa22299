area: Pod and Service networking
signatures:
  - id: cni-not-initialized
    role: cause
    title: The node has no CNI configuration
    pattern: 'cni plugin not initialized|cni config uninitialized|[Nn]o CNI configuration file in|no network config found in|[Nn]o (?:valid )?networks found in /|NetworkPluginNotReady|network plugin is not ready'
    transient: true
    explanation: >-
      The runtime has found no network configuration, so the node is NotReady and only host-network Pods
      start. Every new node says this until its CNI Pod writes the file; it is a fault only if that
      never happens.
    causes:
      - No CNI was installed, or the step that applies it failed.
      - The CNI's Pod on this node cannot pull its image, crashes or is not scheduled.
    next: >-
      If it lasts to the end of the log, look at the CNI DaemonSet's Pod on this node and at its
      init containers.
    look: ['**/*calico-node*/**/*.log', '**/*cilium*/**/*.log', '**/*kindnet*/**/*.log', '**/*flannel*/**/*.log', '**/cni.log', '**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/containerd/containerd/blob/HEAD/vendor/github.com/containerd/go-cni/errors.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 kubelet.go:279] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"'
        - 'W0312 10:14:07.120455    1423 cni.go:174] Unable to update cni config: no networks found in /etc/cni/net.d'
      ignore:
        - 'I0312 10:14:07.120455    1423 kubelet.go:240] "Container runtime status" status="Runtime Conditions: RuntimeReady=true reason: message:, NetworkReady=true reason: message:"'

  - id: cni-binary-missing
    role: cause
    title: The CNI plugin {plugin} is not installed on the node
    pattern: 'failed to find plugin "?(?<plugin>[\w.-]+)"? in path'
    subject: plugin
    explanation: >-
      The network configuration calls for an executable that is not in the runtime's CNI directory, so
      no Pod that needs it gets a network.
    causes:
      - The node image lacks the reference plugins.
      - The installer wrote to a different directory than the runtime reads.
      - A removed CNI left its configuration behind.
    next: Compare the files in /etc/cni/net.d with the directory named in the message.
    look: ['**/*calico-node*/**/*.log', '**/*cilium*/**/*.log', '**/*kindnet*/**/*.log', '**/*flannel*/**/*.log', '**/cni.log', '**/containerd.log', '**/crio*.log']
    source: https://github.com/containerd/containerd/blob/HEAD/vendor/github.com/containernetworking/cni/pkg/invoke/find.go
    samples:
      match:
        - 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "3f9a1c07be52": plugin type="bridge" failed (add): failed to find plugin "bridge" in path [/opt/cni/bin]'
      ignore:
        - 'time="2025-03-12T10:14:07.120455113Z" level=info msg="loading plugin \"io.containerd.grpc.v1.cri\"..."'

  - id: cni-config-invalid
    role: cause
    title: The CNI configuration does not fit the installed plugins
    pattern:
      - 'incompatible CNI versions|unsupported CNI result version|plugin \S+ does not support config version|failed to load CNI config (?:list )?file|[Ee]rror (?:loading|validating) CNI config'
      - 'must be called as chained plugin|ARGS: (?:invalid key|unknown args)|IPAM config missing ''ipam'' key|no IP ranges specified|error parsing configuration list: |IPAM plugin returned missing IP config'
    explanation: >-
      The file in /etc/cni/net.d cannot be parsed, or declares a cniVersion that a plugin does not
      speak. Setting up or tearing down Pods fails until it changes.
    causes:
      - The runtime or CNI was upgraded without the plugin binaries.
      - The file is truncated or lacks cniVersion.
      - A chained plugin such as portmap is listed first or alone, or the ipam section is incomplete.
    next: Compare cniVersion in the first file of /etc/cni/net.d with what the plugin reports.
    look: ['**/containerd.log', '**/crio*.log', '**/*calico-node*/**/*.log', '**/*cilium*/**/*.log', '**/*kindnet*/**/*.log', '**/*flannel*/**/*.log', '**/cni.log']
    source: https://github.com/containerd/containerd/blob/HEAD/vendor/github.com/containernetworking/cni/pkg/skel/skel.go
    samples:
      match:
        - 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "3f9a1c07be52": plugin type="bridge" failed (add): incompatible CNI versions; config is "1.0.0", plugin supports ["0.1.0" "0.2.0" "0.3.0" "0.3.1" "0.4.0"]'
        - 'error adding container to network "cbr0": must be called as chained plugin'
      ignore:
        - '  "cniVersion": "0.3.1",'

  - id: cni-addresses-exhausted
    role: cause
    title: No Pod address is left for this node
    pattern:
      - 'no IP addresses available in (?:range set|network)|No available addresses|not enough IPs available|[Nn]o more free affine blocks|Assigned 0 out of \d+ requested IPv[46] addresses|unable to allocate IP via local cilium agent|all pod CIDR ranges are exhausted'
      - 'no available ip for pod|NoAvailableAddress'
    explanation: >-
      The address manager could not give the Pod an address from the node's range. If the node runs
      far fewer Pods than the range holds, addresses of dead Pods were never released.
    causes:
      - Failed sandboxes or a runtime restart leaked reservations.
      - The node's range or the pool is too small for the number of Pods.
    next: >-
      Compare the number of Pods on the node with its reservations (for host-local, the files in
      /var/lib/cni/networks), and look for earlier teardown failures.
    look: ['**/containerd.log', '**/crio*.log', '**/*calico-node*/**/*.log', '**/*cilium*/**/*.log', '**/*kindnet*/**/*.log', '**/*flannel*/**/*.log', '**/cni.log']
    source: https://github.com/containernetworking/plugins/blob/HEAD/plugins/ipam/host-local/backend/allocator/allocator.go
    samples:
      match:
        - 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "3f9a1c07be52": failed to allocate for range 0: no IP addresses available in range set: 10.244.1.1-10.244.1.254'
        - 'networkPlugin cni failed to set up pod "web_heron" network: request ip return 500 no available ip for pod heron/web'
      ignore:
        - 'I0312 10:14:07.120455    1423 ipam.go:159] Auto-assigned 1 out of 1 IPv4s: [192.168.4.7/26]'

  - id: cni-aws-no-address
    role: cause
    title: The AWS VPC CNI has no address ready for a Pod
    pattern: 'failed to assign an IP address to container|no available IP(?:/Prefix)? addresses'
    explanation: >-
      Pods take VPC addresses from a pool that aws-node keeps warm, and it gave none. After a burst of
      Pods it refills within seconds; if it does not, EC2 is refusing more.
    causes:
      - Pods started faster than addresses were attached.
      - The subnet is full, or the instance type is at its interface limit.
      - aws-node lacks EC2 permissions.
    next: Read ipamd.log on the node for the EC2 error, and check the subnet's free addresses.
    look: ['**/ipamd.log', '**/*aws-node*/**/*.log']
    source: https://github.com/aws/amazon-vpc-cni-k8s/blob/HEAD/cmd/routed-eni-cni-plugin/cni.go
    samples:
      match:
        - 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "3f9a1c07be52": plugin type="aws-cni" name="aws-cni" failed (add): add cmd: failed to assign an IP address to container'
      ignore:
        - '{"level":"info","msg":"AssignPodIPv4Address: Assign IP 10.0.1.7 to sandbox"}'

  - id: cni-agent-down
    role: cause
    tags: [call-failed]
    title: The CNI plugin cannot reach its agent on the node
    pattern:
      - 'unable to connect to Cilium (?:daemon|agent)|Is the agent running\?'
      - 'stat /var/lib/calico/nodename: no such file'
      - '/run/flannel/subnet\.env: no such file'
      - '(?:add|del) cmd: [Ee]rror received from (?:Add|Del)Network gRPC call|dial tcp 127\.0\.0\.1:6784: '
      - 'still waiting for readinessindicatorfile|failed to send CNI request'
      - 'flannel[/\\]subnet\.env: The system cannot find|calico[/\\]nodename: The system cannot find'
      - '(?:failed \((?:add|delete)\)|cni failed to (?:set up|teardown) pod).{0,300}dial (?:tcp (?:127\.0\.0\.1|\[::1\]):(?:[1-57-9]\d{3,4}|6[0-35-9]\d{2,3})|unix \S+): connect: (?:connection refused|no such file)'
    transient: true
    explanation: >-
      The plugin that the runtime calls depends on a per-node Pod (cilium, calico-node,
      kube-flannel, aws-node or the like), through a socket or a file that this Pod writes. That Pod
      is not running yet, or no longer.
    causes:
      - The agent is starting, restarting or crash-looping.
      - The CNI was uninstalled and its file in /etc/cni/net.d still comes first.
    next: Read the state and log of the CNI's Pod on this node.
    look: ['**/*calico-node*/**/*.log', '**/*cilium*/**/*.log', '**/*kindnet*/**/*.log', '**/*flannel*/**/*.log', '**/cni.log', '**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/projectcalico/calico/blob/HEAD/cni-plugin/pkg/plugin/plugin.go
    samples:
      match:
        - 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "3f9a1c07be52": plugin type="cilium-cni" failed (add): unable to connect to Cilium daemon: failed to create cilium agent client after 30.000000 seconds timeout'
        - 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "3f9a1c07be52": plugin type="calico" failed (add): stat /var/lib/calico/nodename: no such file or directory: check that the calico/node container is running and has mounted /var/lib/calico/'
        - 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "3f9a1c07be52": plugin type="flannel" failed (add): loadFlannelSubnetEnv failed: open /run/flannel/subnet.env: no such file or directory'
        - 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "3f9a1c07be52": add cmd: Error received from AddNetwork gRPC call: rpc error: code = Unavailable'
        - 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "3f9a1c07be52": Multus: [heron/web-0]: have you checked that your default network is ready? still waiting for readinessindicatorfile @ /var/run/multus/cni/net.d/10-ovn-kubernetes.conf'
        - 'network: open /run/flannel/subnet.env: The system cannot find the path specified.'
        - 'networkPlugin cni failed to teardown pod "web_heron" network: rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing dial tcp 127.0.0.1:51111: connect: connection refused"'
      ignore:
        - 'I0312 10:14:07.120455    1423 main.go:155] Wrote subnet file to /run/flannel/subnet.env'

  - id: cni-bridge-conflict
    role: cause
    title: The CNI bridge cannot be given its address
    pattern: 'already has an IP address different from|failed to set bridge addr'
    explanation: >-
      The bridge plugin could not give the node's bridge its gateway address. A different address is
      left over from an earlier Pod range; "file exists" means that two Pods set up the bridge at
      once, and a retry works.
    causes:
      - The node was reset or rejoined and got a new Pod CIDR.
      - Two CNI configurations use the same bridge.
    next: >-
      Compare the address on cni0 with the Node's podCIDR, and delete the bridge if they differ.
    look: ['**/containerd.log', '**/crio*.log', '**/Node/*.yaml', '**/node-describe.txt']
    source: https://github.com/containernetworking/plugins/blob/HEAD/plugins/main/bridge/bridge.go
    samples:
      match:
        - 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "3f9a1c07be52": failed to set bridge addr: "cni0" already has an IP address different from 10.244.1.1/24'
      ignore:
        - '[   41.201133] cni0: port 1(veth3f2a9c1d) entered forwarding state'

  - id: cni-leftover-interface
    role: cause
    title: A Pod's interface or route already exists
    pattern:
      - 'container veth name (?:\S+ )?(?:provided \S+ |peer provided \S+ )?already exists|failed to (?:add route|rename link|make veth pair).*file exists|route .*already exists for an interface other than|duplicate allocation is not allowed'
      - 'RTNETLINK answers: File exists'
    explanation: >-
      The plugin met a link, route or reservation from an earlier attempt, or from another Pod that had
      the same address. Look for the first failure, or a teardown that was skipped.
    causes:
      - An earlier set-up timed out halfway.
      - Two CNIs are active, or address state was lost while Pods ran.
    next: Find the first network error for this Pod in the runtime's log.
    look: ['**/containerd.log', '**/crio*.log', '**/*calico-node*/**/*.log', '**/*cilium*/**/*.log', '**/*kindnet*/**/*.log', '**/*flannel*/**/*.log', '**/cni.log']
    source: https://github.com/containernetworking/plugins/blob/HEAD/pkg/ip/link_linux.go
    samples:
      match:
        - 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "3f9a1c07be52": plugin type="ptp" failed (add): container veth name provided (eth0) already exists'
        - 'level=warning msg="RTNETLINK answers: File exists"'
      ignore:
        - '[   41.201133] eth0: renamed from veth3f2a9c1d'

  - id: cni-pod-cidr-missing
    role: cause
    transient: true
    title: The node has no Pod range that the CNI can use
    pattern: 'pod cidr not assigned|required IPv[46] PodCIDR not available|subnet \S+ specified in the flannel net config doesn''t contain|CIDRNotAvailable|there are no remaining CIDRs left to allocate'
    explanation: >-
      This CNI takes each node's range from spec.podCIDR, which the controller manager hands out
      from the cluster's Pod network. Here it is unset or lies outside the network that the CNI was
      given.
    causes:
      - The cluster was created without a Pod network CIDR.
      - The CNI manifest and the cluster name different ranges.
      - The range has fewer subnets than there are nodes.
    next: >-
      Compare the Node's podCIDR, the controller manager's --cluster-cidr and the CNI's own setting.
    look: ['**/Node/*.yaml', '**/node-describe.txt', '**/*kube-controller-manager*']
    source: https://github.com/flannel-io/flannel/blob/HEAD/pkg/subnet/kube/kube.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 main.go:198] Error registering network: failed to acquire lease: node "wren-1" pod cidr not assigned'
      ignore:
        - 'I0312 10:14:07.120455    1423 kubelet_network.go:187] "Updating Pod CIDR" originalPodCIDR="" newPodCIDR="10.244.1.0/24"'

  - id: calico-datastore-unreachable
    role: cause
    title: Calico cannot read the cluster's state
    pattern: 'error getting ClusterInformation|Hit error connecting to datastore'
    explanation: >-
      Calico calls the API server for every Pod that it sets up or removes, using a kubeconfig that
      calico-node writes to the node. That call failed, so Pods can hang in ContainerCreating or
      Terminating.
    causes:
      - With a timeout, kube-proxy has not programmed the kubernetes Service on this node.
      - The token in that kubeconfig has expired, or the API server is down.
    next: 'Read the error at the end of the line: for a timeout check kube-proxy on the node, and for Unauthorized restart calico-node there.'
    look: ['**/*calico-node*/**/*.log', '**/*cilium*/**/*.log', '**/*kindnet*/**/*.log', '**/*flannel*/**/*.log', '**/cni.log', '**/*kube-proxy*/**/*.log', '**/kube-proxy.log']
    source: https://github.com/projectcalico/calico/blob/HEAD/cni-plugin/pkg/plugin/plugin.go
    samples:
      match:
        - 'plugin type="calico" failed (add): error getting ClusterInformation: resource does not exist: ClusterInformation(default)'
        - 'plugin type="calico" failed (add): error getting ClusterInformation: resource does not exist: ClusterInformation(default)'
      ignore:
        - '2025-03-12 10:14:07.120 [INFO][9] startup/startup.go 485: Datastore connection verified'

  - id: calico-node-not-ready
    role: cause
    title: calico-node is not ready
    pattern: 'calico/node is not ready|BGP not established with|[Ff]elix is not (?:ready|live)'
    transient: true
    over: [probe-readiness-failed]
    explanation: >-
      calico-node is ready once Felix has programmed the node and BIRD has a session with its peers.
      Until then Pods here may not reach Pods on other nodes.
    causes:
      - A peer is still starting or is gone.
      - TCP port 179 is blocked, or address detection chose the wrong interface.
    next: >-
      Check whether the peer addresses in the message are the nodes' real ones, and whether those
      nodes are up.
    look: ['**/*calico-node*/**/*.log', '**/*cilium*/**/*.log', '**/*kindnet*/**/*.log', '**/*flannel*/**/*.log', '**/cni.log']
    source: https://github.com/projectcalico/calico/blob/HEAD/node/pkg/health/health.go
    samples:
      match:
        - '  Warning  Unhealthy  2m (x4 over 5m)  kubelet  Readiness probe failed: calico/node is not ready: BIRD is not ready: BGP not established with 10.0.0.5'
      ignore:
        - '2025-03-12 10:14:07.120 [INFO][201] confd/health.go 180: Number of node(s) with BGP peering established = 2'

  - id: cilium-endpoint-failed
    role: cause
    title: The Cilium agent did not create a Pod's endpoint
    pattern: 'putEndpointId(?:TooManyRequests|Failed|Invalid)|Cilium API client timeout exceeded|[Uu]nable to create endpoint: '
    explanation: >-
      The agent must build an identity and BPF programs for each new Pod, and it refused or took too
      long. A 429 is the agent's own limit on parallel requests, not the API server's.
    causes:
      - Many Pods started at once on a node that is short of CPU.
      - Endpoint regeneration is stuck or failing in the agent.
    next: Read the cilium-agent log on this node for rate-limit and regeneration messages.
    look: ['**/*calico-node*/**/*.log', '**/*cilium*/**/*.log', '**/*kindnet*/**/*.log', '**/*flannel*/**/*.log', '**/cni.log']
    source: https://github.com/cilium/cilium/issues/29315
    samples:
      match:
        - 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "3f9a1c07be52": plugin type="cilium-cni" failed (add): unable to create endpoint: [PUT /endpoint/{id}][429] putEndpointIdTooManyRequests'
      ignore:
        - 'level=info msg="Successful endpoint creation" subsys=daemon'

  - id: ovn-pod-not-wired
    role: cause
    title: OVN did not finish a Pod's port in time
    pattern: 'timed out waiting for (?:OVS port binding|OVS flows|annotations|pod flows)|failed to get pod annotation'
    explanation: >-
      The CNI waits for ovnkube to annotate the Pod with its address, and for ovn-controller to
      install its flows. One of them did not in time.
    causes:
      - ovnkube or ovn-controller is restarting or overloaded.
      - The Pod was deleted during set-up.
    next: >-
      For annotations read the ovnkube controller's log; for port binding read ovn-controller's on
      this node.
    look: ['**/*ovnkube*/**/*.log', '**/*ovnkube*.log']
    source: https://github.com/ovn-org/ovn-kubernetes/blob/HEAD/go-controller/pkg/cni/cni.go
    samples:
      match:
        - 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "3f9a1c07be52": failed to configure pod interface: timed out waiting for OVS port binding (ovn-installed) for 0a:58:0a:80:02:11 [10.128.2.17/23]'
      ignore:
        - 'I0312 10:14:07.120455    1423 pods.go:150] [heron/web-0] addLogicalPort took 2.1ms'

  - id: cni-netns-gone
    role: cause
    title: The sandbox was gone before its network was set up
    pattern: '(?:failed to Statfs|failed to open netns|unknown FS magic on) "?(?:/proc/\d+|/(?:var/)?run/netns)|cannot join network of a non running container|nsenter: cannot open /proc/\d+/ns/net'
    unless: 'failed to destroy network|failed to teardown|failed to read pod IP|Error deleting network'
    explanation: >-
      The plugin was given a network namespace that no longer exists or that it cannot see. Usually the
      pause container has died first.
    causes:
      - The sandbox was killed for memory, or the Pod was deleted while it started.
      - The CNI's agent mounts /var/run/netns without mount propagation.
    next: Check the Pod's memory limit and the kernel log, and whether the Pod was being deleted.
    look: ['**/kern.log', '**/dmesg', '**/serial*.log', '**/containerd.log', '**/crio*.log']
    source: https://github.com/antrea-io/antrea/issues/831
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 cni.go:196] Error adding network: failed to Statfs "/proc/93986/ns/net": no such file or directory'
      ignore:
        - 'time="2025-03-12T10:14:07.120455113Z" level=error msg="failed to destroy network for sandbox \"3f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d846\": failed to Statfs /var/run/netns/cni-68ab3331: no such file or directory"'
        - 'networkPlugin cni failed to teardown pod "web_heron" network: failed to Statfs "/proc/4123/ns/net": no such file or directory'
        - 'failed to read pod IP from plugin/docker: unexpected command output nsenter: cannot open /proc/4123/ns/net: No such file or directory'
        - 'E0304 09:15:02.000417 1 cni.go:312] Error deleting network: failed to Statfs "/proc/4411/ns/net": no such file or directory'

  - id: cni-routes-failed
    role: cause
    title: The CNI's agent cannot set up routes between nodes
    pattern: 'Failed to reconcile routes|Maximum retries reconciling node routes|failed to add vxlanRoute|Error registering network: |Failed to find any valid interface to use|Unable to auto-detect an IPv[46] address|is already using the IPv[46] address'
    unless: 'pod cidr not assigned|flannel net config'
    explanation: >-
      The agent has to choose the node's interface and install a route or tunnel to every other node's
      Pods. That failed here. Without them Pods reach only their own node, which often shows first as
      DNS timeouts.
    causes:
      - The node has no default route, or the wrong interface or address was detected.
      - A node's address or Pod range changed, or overlaps another network.
      - The kernel lacks VXLAN.
    next: Compare the node's addresses and routes with the Nodes' InternalIP and podCIDR.
    look: ['**/*calico-node*/**/*.log', '**/*cilium*/**/*.log', '**/*kindnet*/**/*.log', '**/*flannel*/**/*.log', '**/cni.log', '**/Node/*.yaml', '**/node-describe.txt']
    source: https://github.com/flannel-io/flannel/blob/HEAD/main.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 vxlan_network.go:192] failed to add vxlanRoute (10.244.0.0/24 -> 10.244.0.0): invalid argument'
      ignore:
        - 'I0312 10:14:07.120455    1423 main.go:162] Using interface with name eth0 and address 10.0.0.4'
        - 'E0304 09:15:02.000417       1 main.go:359] Error registering network: failed to acquire lease: subnet "10.244.0.0/16" specified in the flannel net config doesn''t contain "192.168.0.0/24" PodCIDR of the "node-a" node'
        - 'E0312 10:14:07.120455    1423 main.go:198] Error registering network: failed to acquire lease: node "wren-1" pod cidr not assigned'

  - id: cni-bpf-load-failed
    role: cause
    title: The kernel rejected an eBPF program
    pattern: 'loading eBPF collection into the kernel|load bpf program failed|Failed to load BPF program|Failed to compile XDP program|BPF program is too large'
    explanation: >-
      The kernel's verifier checks each program as it is loaded, and its limits vary by version.
      "Permission denied" here is usually the verifier's refusal, not a missing privilege.
    causes:
      - This kernel is too old for the enabled features, or stricter than the one tested.
      - The agent lacks the capabilities or locked memory for BPF.
    next: >-
      Read the verifier's output in the agent's log, and compare the kernel with the CNI's
      requirements.
    look: ['**/*calico-node*/**/*.log', '**/*cilium*/**/*.log', '**/*kindnet*/**/*.log', '**/*flannel*/**/*.log', '**/cni.log', '**/kern.log', '**/dmesg', '**/serial*.log']
    source: https://github.com/cilium/cilium/issues/18680
    samples:
      match:
        - 'level=warning msg="libbpf: load bpf program failed: Permission denied" subsys=datapath-loader'
      ignore:
        - 'level=info msg="Mounted BPF filesystem at /sys/fs/bpf" subsys=bpf'

  - id: cni-setup-failed
    role: cause
    transient: true
    title: 'The CNI plugin failed to set up a Pod''s network: {innermost|see this line}'
    pattern: 'plugin type="?[\w-]+"?(?: name=\S+)? failed \(add\)|failed to setup network for sandbox|[Nn]etworkPlugin \w+ failed to set up pod|failed to create pod network sandbox|Error adding network: |error adding (?:container|pod \S+) to (?:CNI )?network'
    broad: true
    over: [grpc-error, deadline-exceeded]
    explanation: >-
      The runtime created the sandbox, and the network plugin returned an error, so none of the
      Pod's containers can start. The text after the plugin's name is the plugin's own.
    causes:
      - The CNI's agent on this node is unhealthy or misconfigured.
      - The CNI is still starting on a new node.
    next: Read the log of the CNI's Pod on this node at the same second.
    look: ['**/*calico-node*/**/*.log', '**/*cilium*/**/*.log', '**/*kindnet*/**/*.log', '**/*flannel*/**/*.log', '**/cni.log', '**/containerd.log', '**/crio*.log']
    source: https://github.com/containerd/containerd/blob/HEAD/internal/cri/server/sandbox_run.go
    samples:
      match:
        - 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "3f9a1c07be52": plugin type="ptp" failed (add): netplugin failed with no error message'
        - 'failed to setup network for sandbox "797a": plugin type="bridge" failed (add): invalid argument'
      ignore:
        - 'time="2025-03-12T10:14:07.120455113Z" level=info msg="TearDown network for sandbox \"3f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d846\" successfully"'

  - id: cni-teardown-failed
    role: symptom
    title: The CNI plugin failed to remove a Pod's network
    pattern: 'failed to destroy network for (?:pod )?sandbox|[Nn]etworkPlugin \w+ failed to teardown pod'
    broad: true
    over: [grpc-error]
    explanation: >-
      A sandbox cannot be removed until the plugin has released its network, so the Pod stays
      Terminating, and drains and namespace deletion wait for it.
    causes:
      - The CNI's agent or credentials were removed before the Pods that use them.
    next: Read the plugin's reason at the end of the line, and check the CNI's Pod on this node.
    look: ['**/*calico-node*/**/*.log', '**/*cilium*/**/*.log', '**/*kindnet*/**/*.log', '**/*flannel*/**/*.log', '**/cni.log', '**/containerd.log', '**/crio*.log']
    source: https://github.com/containerd/containerd/blob/HEAD/internal/cri/server/sandbox_stop.go
    samples:
      match:
        - 'time="2025-03-12T10:14:07.120455113Z" level=error msg="StopPodSandbox for \"3f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d846\" failed" error="failed to destroy network for sandbox \"3f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d846\": plugin type="calico" failed (delete): exit status 2"'
      ignore:
        - 'time="2025-03-12T10:14:07.120455113Z" level=info msg="TearDown network for sandbox \"3f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d846\" successfully"'

  - id: node-route-missing
    role: cause
    title: The cloud has no route to the node's Pods
    pattern: 'NoRouteCreated|Could not create route \S+ \S+ for node'
    unless: 'cleared kubelet-set'
    transient: true
    explanation: >-
      With cloud routing, a controller adds one route per node to the VPC, and the node counts as
      NetworkUnavailable and takes no Pods until it exists.
    causes:
      - The cloud controller manager is not running, or lacks permission or route quota.
      - The cluster uses an overlay CNI, and cloud routes were left switched on.
    next: Read the route controller's lines in the cloud controller manager's log.
    look: ['**/*cloud-controller-manager*/**/*.log', '**/*kube-controller-manager*/**/*.log', '**/kube-controller-manager.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/kubelet_node_status.go
    samples:
      match:
        - '  NetworkUnavailable   True   Wed, 12 Mar 2025 10:14:07 +0000   NoRouteCreated   Node created without a route'
      ignore:
        - '  NetworkUnavailable   False   Wed, 12 Mar 2025 10:14:07 +0000   RouteCreated   RouteController created a route'
        - 'message: ovn-kube cleared kubelet-set NoRouteCreated'

  - id: address-unavailable
    role: cause
    title: The machine does not have the address that a socket needs
    pattern: '(?:bind:|connect:|\(99:) [Cc]annot assign requested address|[Aa]ddress family not supported by protocol'
    unless: '# errno\.'
    explanation: >-
      For bind, the address is on no interface here. For connect, there is no usable source: the IP
      family is not configured, or the ephemeral ports are used up.
    causes:
      - IPv6 is off in this container or kernel, and localhost resolved to ::1.
      - The configuration holds an address that the machine no longer has.
      - A client opens connections faster than they expire.
    next: Compare the address in the message with ip addr in the same network namespace.
    source: https://github.com/kubernetes/kubernetes/issues/80078
    samples:
      match:
        - 'listen tcp [::1]:0: bind: cannot assign requested address'
      ignore:
        - 'listen tcp [::]:8080: bind: address already in use'
        - 'except socket.error as err: # errno.EAFNOSUPPORT is "socket.error: [Errno 97] Address family not supported by protocol"'

  - id: port-in-use
    role: cause
    title: Port {port|to listen on} is already taken
    pattern:
      - ':(?<port>\d+): bind: (?:address already in use|Only one usage of each socket address)'
      - ':(?<port>\d+) failed: port is already allocated'
      - '[Aa]ddress already in use|EADDRINUSE'
    subject: port
    explanation: >-
      Another process holds this port in the same network namespace. Host-network Pods and published
      container ports share the machine's ports.
    causes:
      - An earlier instance is still running or shutting down.
      - Parallel tests chose the same port, or a free port was taken between choosing and binding it.
    next: >-
      Find the holder with ss -ltnp, or look for a second start of the same program just before this
      line.
    look: ['**/journal.log', '**/systemd.log']
    source: https://github.com/kubernetes/kubernetes/issues/25246
    samples:
      match:
        - 'F0312 10:14:07.120455    1423 server.go:167] listen tcp 0.0.0.0:10250: bind: address already in use'
        - 'docker: Error response from daemon: driver failed programming external connectivity on endpoint heron-lb: Bind for 0.0.0.0:6443 failed: port is already allocated.'
        - 'OSError: [Errno 98] Address already in use'
      ignore:
        - 'I0312 10:14:07.120455    1423 server.go:162] "Starting to listen" address="0.0.0.0" port=10250'

  - id: service-port-allocated
    role: cause
    title: A Service asks for a port or address that is taken
    pattern: 'provided (?:port|IP) is already allocated|failed to allocate a (?:serviceIP|nodePort): range is full'
    explanation: >-
      Node ports and cluster IPs are unique across all namespaces, and the API server has none to
      give for this request.
    causes:
      - The manifest fixes a value that another Service has, or was given at random.
      - Earlier tests leaked Services.
    next: List Services in all namespaces to find the holder, or let the API server choose.
    look: ['**/Service/*.yaml']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/test/e2e/framework/service/jig.go
    samples:
      match:
        - 'The Service "web" is invalid: spec.ports[0].nodePort: Invalid value: 30080: provided port is already allocated'
      ignore:
        - '    nodePort: 30080'

  - id: conntrack-table-full
    role: cause
    title: The kernel's connection-tracking table is full
    pattern: 'conntrack: table full, dropping packet'
    explanation: >-
      The kernel drops the first packet of new connections while existing ones go on. It shows up
      elsewhere as scattered timeouts and DNS failures on this node.
    causes:
      - A load test or a client without keep-alive opens very many connections.
      - nf_conntrack_max is low for the machine.
    next: >-
      Match the time with timeouts on this node, and compare nf_conntrack_count with
      nf_conntrack_max.
    look: ['**/kern.log', '**/dmesg', '**/serial*.log', '**/*kube-proxy*/**/*.log', '**/kube-proxy.log']
    source: https://github.com/kubernetes/kubernetes/issues/18604
    samples:
      match:
        - '[ 8214.417702] nf_conntrack: table full, dropping packet'
      ignore:
        - 'I0312 10:14:07.120455    1423 conntrack.go:164] "Setting nf_conntrack_max" nfConntrackMax=131072'

  - id: conntrack-sysctl-denied
    role: cause
    title: kube-proxy may not set the conntrack limit
    pattern: '/nf_conntrack(?:_max|/parameters/hashsize): (?:permission denied|read-only file system|operation not supported)'
    explanation: >-
      Since Linux 5.12.2 the limit can be written only from the host's network namespace. kube-proxy
      inside a container node exits on that error, and then no Service works there.
    causes:
      - An old kind, k3d or minikube runs on a newer kernel.
    next: Upgrade the tool, or set conntrack.maxPerCore to 0 in kube-proxy's configuration.
    look: ['**/*kube-proxy*/**/*.log', '**/kube-proxy.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/cmd/kube-proxy/app/conntrack.go
    samples:
      match:
        - 'F0312 10:14:07.120455    1423 server.go:177] open /proc/sys/net/netfilter/nf_conntrack_max: permission denied'
      ignore:
        - 'I0312 10:14:07.120455    1423 conntrack.go:169] Set sysctl ''net/netfilter/nf_conntrack_max'' to 131072'

  - id: iptables-kernel-support
    role: cause
    title: The kernel lacks a netfilter feature that iptables needs
    pattern:
      - 'can''t initialize ip6?tables table|Couldn''t load (?:match|target) |Extension \w+ revision \d+ not supported|Could not fetch rule set generation id|failed to create NAT chain DOCKER|Failed to initialize nft: |is incompatible, use ''nft'' tool'
      - 'bridge-nf-call-ip6?tables: [Nn]o such file or directory'
      - '(?:RULE_(?:INSERT|APPEND)|CHAIN_ADD|TABLE_ADD) failed \((?:Invalid argument|No such file or directory|Operation not supported)|ip6?tables(?:-legacy|-nft)?-save command failed|Failed to check br_netfilter'
      - 'ip6?tables is not available on this host'
    unless: 'canary'
    explanation: >-
      A table, match or bridge hook is not available to this process, so Service or Pod rules cannot
      be installed. Containers use the host's kernel and usually cannot load its modules.
    causes:
      - The module (ip_tables, br_netfilter, an xt_ match) is not loaded on the host.
      - The image uses legacy iptables on an nftables-only host, or the reverse.
      - The container lacks NET_ADMIN.
    next: >-
      Compare iptables --version in the container and on the host, and load the module on the host.
    look: ['**/*kube-proxy*/**/*.log', '**/kube-proxy.log', '**/kern.log', '**/dmesg', '**/serial*.log']
    source: https://github.com/kubernetes/kubernetes/issues/108877
    samples:
      match:
        - 'iptables v1.8.7 (legacy): can''t initialize iptables table `filter'': Table does not exist (do you need to insmod?)'
        - 'E0312 10:14:07.120455    1423 main.go:217] Failed to check br_netfilter: stat /proc/sys/net/bridge/bridge-nf-call-iptables: no such file or directory'
        - 'unable to create chain CNI-HOSTPORT-SETMARK: exit status 4: iptables v1.8.1 (nf_tables):  RULE_INSERT failed (Invalid argument): rule in chain POSTROUTING'
        - '2025-03-04 09:15:02.702 [PANIC][2072] felix/table.go 771: iptables-legacy-save command failed after retries ipVersion=0x4 table="filter"'
        - '"Error running ProxyServer" err="iptables is not available on this host"'
      ignore:
        - 'net.bridge.bridge-nf-call-iptables = 1'
        - 'W0304 09:15:02.000417       1 iptables.go:564] Could not set up iptables canary mangle/KUBE-KUBELET-CANARY: error creating chain: ip6tables v1.8.7 (legacy): can''t initialize ip6tables table `mangle'': Table does not exist'

  - id: iptables-lock-held
    role: cause
    title: Another process holds the iptables lock
    pattern: 'holding the xtables lock|failed to acquire (?:new|old) iptables lock'
    transient: true
    explanation: >-
      Legacy iptables allows one writer at a time. kube-proxy, the CNI and the runtime compete for
      it, and a caller that does not wait fails.
    causes:
      - A large rule set makes each update slow.
      - A caller omits the -w flag.
    next: >-
      See whether the same operation succeeded on retry, and how long kube-proxy's syncs take.
    look: ['**/*kube-proxy*/**/*.log', '**/kube-proxy.log']
    source: https://github.com/moby/moby/blob/HEAD/daemon/libnetwork/iptables/iptables.go
    samples:
      match:
        - 'Another app is currently holding the xtables lock. Perhaps you want to use the -w option?'
      ignore:
        - '      - mountPath: /run/xtables.lock'

  - id: proxy-sync-failed
    role: cause
    title: Firewall or Service rules could not be written on this node
    pattern: 'Failed to execute iptables-restore|ip6?tables-restore: line \d+ failed|nftables sync failed|Failed to ensure chain (?:exists|jumps)|No chain/target/match by that name'
    unless: 'level=(?:debug|info)'
    broad: true
    explanation: >-
      An iptables or nftables change failed. kube-proxy applies its rules as one batch, so a single
      rejected rule leaves the node with its old ones, and new Services and endpoints are unreachable
      from it.
    causes:
      - The kernel lacks a module, or the iptables version does not suit it.
      - Something else flushed the chains.
    next: Read the iptables output in this record for the line or chain that was rejected.
    look: ['**/*kube-proxy*/**/*.log', '**/kube-proxy.log', '**/kern.log', '**/dmesg', '**/serial*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/proxy/ipvs/proxier.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 proxier.go:203] "Failed to execute iptables-restore" err="exit status 1: iptables-restore: line 7 failed"'
        - '"nftables sync failed" err="exit status 1"'
      ignore:
        - 'I0312 10:14:07.120455    1423 proxier.go:176] "Reloading service iptables data" numServices=4 numEndpoints=7'
        - 'time="2025-03-04T09:15:02Z" level=debug msg="iptables --wait -t nat -D PREROUTING -j DOCKER: iptables: No chain/target/match by that name."'

  - id: service-unreachable
    role: symptom
    tags: [call-failed, announces-failure]
    title: A test could not connect through a Service
    pattern: '[Ss]ervice is not reachable (?:within \S+ timeout )?on (?:following )?endpoint'
    explanation: >-
      The test kept connecting from a client Pod and did not get through in time. Name lookup,
      kube-proxy's rules, the Pod network and the backend all lie on that path.
    causes:
      - kube-proxy on the client's node is behind or failing.
      - Traffic between nodes is dropped.
      - The backends were not ready.
    next: >-
      Read the attempts above: a refusal suggests no endpoints, a timeout dropped packets, and a
      lookup error DNS.
    look: ['**/*kube-proxy*/**/*.log', '**/kube-proxy.log', '**/*calico-node*/**/*.log', '**/*cilium*/**/*.log', '**/*kindnet*/**/*.log', '**/*flannel*/**/*.log', '**/cni.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/test/e2e/framework/service/jig.go
    samples:
      match:
        - '  [FAILED] service is not reachable within 2m0s timeout on endpoint web:80 over TCP protocol'
      ignore:
        - 'Connection to web 80 port [tcp/http] succeeded!'

  - id: port-forward-broken
    role: symptom
    transient: true
    title: A port-forward lost its target
    pattern:
      - 'an error occurred forwarding \d+|error forwarding port \d+ to pod|lost connection to pod'
      - 'Failed to read from kubectl port-forward stdout'
    unless: 'broken pipe|connection reset by peer'
    explanation: >-
      The tunnel could not reach the Pod's port, or broke. A forward is tied to one Pod and does not
      follow a restart.
    causes:
      - Nothing listens on that port on the Pod's loopback address yet.
      - The Pod was restarted or deleted.
    next: Check the Pod's restarts and the address that its server binds.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/cri/streaming/portforward/websocket.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 portforward.go:281] an error occurred forwarding 41207 -> 8080: error forwarding port 8080 to pod 3f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d846, uid : exit status 1'
        - 'FAIL: Failed to read from kubectl port-forward stdout: EOF'
      ignore:
        - 'Forwarding from 127.0.0.1:41207 -> 8080'
        - 'E0304 09:15:02.000417       1 portforward.go:409] an error occurred forwarding 41234 -> 2379: error forwarding port 2379 to pod 42e0, uid : writeto tcp4 127.0.0.1:5432->127.0.0.1:2379: write: broken pipe'
        - 'E0304 09:15:02.000417       1 portforward.go:409] an error occurred forwarding 41234 -> 5432: error forwarding port 5432 to pod 42e0, uid : read tcp4 127.0.0.1:4321->127.0.0.1:5432: read: connection reset by peer'

  - id: proxy-startup-defaults
    role: noise
    title: A network agent chooses a default at start-up
    pattern:
      - '[Uu]nknown proxy mode,? (?:"" ?,? ?)?assuming iptables|proxy-mode="" unknown, assuming iptables|Could not connect to D-Bus system bus|nodePortAddresses is unset|but no (?:IPv6 )?cluster CIDR (?:defined|for family)|clusterCIDR not specified, unable to distinguish|No iptables support for (?:IP )?family|IPVS scheduler not specified|Can''t determine this node''s IP, assuming|invalid nodeIP, initializing kube-proxy'
      - 'You can ignore this message when kube-proxy is running inside container'
      - 'BPF filesystem is not mounted|Failed to load kernel module \S+ with modprobe|Failed to read file /lib/modules/\S+ with error|[Uu]sing iptables Proxier|Setting route_localnet=1|Kube-proxy configuration may be incomplete or incorrect'
      - 'sysfs is not writable|Failed to retrieve node info: nodes? \S+ not found|missing br-netfilter module or unset sysctl|Missing br-netfilter module or unset sysctl|can''t set sysctl net/ipv4/vs/conn_reuse_mode'
      - 'Ignore the error if "?\w+"? is built-in in the kernel'
    explanation: >-
      A network agent reports an unset option, a default that it chose or an optional feature that it
      lacks. None of these stops it, and healthy clusters log them on every start.
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/cmd/kube-proxy/app/server_others.go
    samples:
      match:
        - 'W0312 10:14:07.120455    1423 server_others.go:166] Unknown proxy mode "", assuming iptables proxy'
        - 'E0312 10:14:07.120455    1423 server.go:260] "Kube-proxy configuration may be incomplete or incorrect" err="nodePortAddresses is unset; NodePort connections will be accepted on all local IPs."'
        - 'W0312 10:14:07.120455    1423 proxier.go:265] Failed to load kernel module ip_vs with modprobe. You can ignore this message when kube-proxy is running inside container without mounting /lib/modules'
        - 'time="2024-11-25T11:22:22Z" level=warning msg="BPF filesystem is not mounted. This will lead to network disruption when Cilium pods" subsys=bpf'
        - 'conntrack.go:127] sysfs is not writable: {Device:sysfs Path:/sys Type:sysfs}'
        - 'Ignore the error if "br_netfilter" is built-in in the kernel'
      ignore:
        - 'E0312 10:14:07.120455    1423 proxier.go:170] "Failed to execute iptables-restore" err="exit status 1"'

  - id: proxy-other-mode-cleanup
    role: noise
    title: Rules of an unused proxy mode could not be touched
    pattern:
      - 'Error cleaning up nftables rules|Error removing (?:userspace|pure-iptables proxy) rule|Error flushing userspace chain|Could not set up iptables canary'
      - 'Unable to flush Cilium ip6?tables chain'
      - 'Failed to unbind service addr fe80:'
    explanation: >-
      At start-up kube-proxy clears what other modes may have left, and it and the kubelet plant a
      marker chain for each IP family. Where the kernel lacks that mode or family this fails with no
      effect; the mode in use reports its own errors.
    source: https://github.com/kubernetes-sigs/kubespray/issues/1088
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 proxier.go:260] "Error cleaning up nftables rules" err="could not run nftables command: /dev/stdin:1:1-24: Error: Could not process rule: Operation not supported"'
        - '"Unable to flush Cilium iptables chain" error="exit status 1"'
        - 'E0304 09:15:02.905626       1 proxier.go:1622] Failed to unbind service addr fe80::1c5d from dummy interface kube-ipvs0: error unbind address'
      ignore:
        - 'E0312 10:14:07.120455    1423 proxier.go:156] "nftables sync failed" err="exit status 1"'

  - id: port-forward-ipv4-only
    role: noise
    title: A port-forward could not also listen on IPv6
    pattern: 'Unable to create listener: Error listen tcp6 \[::1\]:\d+: bind: cannot assign requested address'
    explanation: >-
      A forward listens on both loopback addresses and needs only one. This machine has no IPv6, so
      it goes on with 127.0.0.1.
    source: https://github.com/helm/helm/issues/2658
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 portforward.go:213] Unable to create listener: Error listen tcp6 [::1]:42721: bind: cannot assign requested address'
      ignore:
        - 'E0312 10:14:07.120455    1423 portforward.go:208] Unable to create listener: Error listen tcp4 127.0.0.1:42721: bind: address already in use'

  - id: cni-already-released
    role: noise
    title: The network of a Pod was already gone
    pattern:
      - 'Asked to release address but it doesn''t exist|WorkloadEndpoint does not exist in the datastore|CNI_CONTAINERID does not match WorkloadEndpoint|CNI failed to retrieve network namespace path|cannot find network namespace for the terminated container|Couldn''t find network status for \S+ through plugin'
      - 'Error deleting network: failed to Statfs|cni failed on the status hook for pod'
    explanation: >-
      Teardown is called more than once for a sandbox, and status is read while it comes and goes.
      Finding nothing there is the expected outcome.
    source: https://github.com/projectcalico/calico/blob/HEAD/cni-plugin/pkg/ipamplugin/ipam_plugin.go
    samples:
      match:
        - '2025-03-12 10:14:07.120 [WARNING][4411] ipam_plugin.go 432: Asked to release address but it doesn''t exist. Ignoring ContainerID="3f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d846"'
        - 'E0304 09:15:02.000417 1 cni.go:312] Error deleting network: failed to Statfs "/proc/4411/ns/net": no such file or directory'
      ignore:
        - 'failed to destroy network for sandbox "3f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d846": plugin type="calico" failed (delete): exit status 2'

  - id: link-state-change
    role: noise
    title: A virtual network link came or went
    pattern:
      - '\((?:veth|cali|lxc)\w+\) entered (?:disabled|blocking) state|ADDRCONF\(NETDEV_UP\): \S+ link is not ready|Could not generate persistent MAC address for|Failed to associated timeout policy .ovs_test_tp'
      - 'Failed to get link config: No such device|Unknown interface index \d+ seen even after reload|link_config: autonegotiation is unset'
    explanation: >-
      The kernel and udev report each container's interface as it is added and removed. Open vSwitch
      probes the kernel's features in the same loud way.
    source: https://github.com/p0lyn0mial/multi-operator-manager/blob/50cd1a747cdc70686dd7e12ca2b802d632e52963/must-gather/nodes/ci-op-2fcpj5j6-f6035-2lklf-master-0/dmesg
    samples:
      match:
        - '[   41.201133] cni0: port 1(veth3f2a9c1d) entered disabled state'
        - 'systemd-udevd[412]: veth1: Failed to get link config: No such device'
      ignore:
        - '[   41.201133] unregister_netdevice: waiting for eth0 to become free. Usage count = 1'

  - id: metallb-no-address
    role: cause
    title: MetalLB has no address to give to a Service
    pattern: 'Failed to allocate IP for "|no available IPs.{0,80}IP allocation failed|is not allowed in config|can''t change sharing key for'
    explanation: >-
      A LoadBalancer Service stays pending until MetalLB's controller assigns it an address from a pool.
    causes:
      - No IPAddressPool exists or all its addresses are in use.
      - The Service asks for an address outside the pools, or one that another Service holds.
    next: List the IPAddressPools and the other LoadBalancer Services.
    source: https://github.com/metallb/metallb/blob/main/controller/service.go
    samples:
      match:
        - 'Warning AllocationFailed 2s metallb-controller Failed to allocate IP for "shop/web": no available IPs'
      ignore:
        - 'Normal IPAllocated 2s metallb-controller Assigned IP ["172.18.0.200"]'

  - id: metallb-speaker-isolated
    role: cause
    title: A MetalLB speaker or other cluster member cannot reach its peers
    pattern: '"msg":"failed to connect to peer"|memberlist: (?:Failed to join|Suspect \S+ has failed|failed to receive: No installed keys)|"msg":"partial join"|BGP session down'
    transient: true
    explanation: >-
      MetalLB's speakers announce Service addresses over BGP, or agree on port 7946 who answers ARP,
      with a library that Alertmanager and Loki use too. Without that link a Service's address is
      assigned but unreachable.
    causes:
      - A firewall blocks port 179 or 7946, or the peer's address, ASN or key is wrong.
    next: Check the BGPPeer objects and the router's side of the session.
    source: https://github.com/metallb/metallb/blob/main/internal/bgp/native/native.go
    samples:
      match:
        - '{"level":"error","msg":"failed to connect to peer","op":"connect","peer":"10.0.0.1:179"}'
      ignore:
        - '{"level":"info","msg":"BGP session established"}'

  - id: network-attachment-missing
    role: cause
    title: A network or interface that is needed does not exist
    pattern:
      - 'cannot find a network-attachment-definition|network-attachment-definitions?\.k8s\.cni\.cncf\.io \S+ not found|failed to lookup master "|Link not found'
      - 'GetCNIConfigFromFile: [Nn]o networks? |no network available in the name'
    unless: '(?:[Dd]elet|[Rr]emov|[Cc]lean)[^:]{0,100}(?::[^:]{0,60})?(?:: |=")Link not found|Failed to query VXLAN device'
    over: [cni-not-initialized]
    explanation: >-
      A Pod's annotation names a NetworkAttachmentDefinition, and that names a host interface; a CNI
      agent also looks up devices of its own. One of these is absent on this node or in this namespace.
    causes:
      - The definition is in another namespace, or the interface has another name on this node.
      - A definition without an inline configuration needs a file in Multus's directory on each node.
    next: Compare the Pod's networks annotation with the definitions and the node's links.
    source: https://github.com/k8snetworkplumbingwg/multus-cni/blob/HEAD/pkg/k8sclient/k8sclient.go
    samples:
      match:
        - 'Multus: [shop/web]: error loading k8s delegates k8s args: cannot find a network-attachment-definition (fast) in namespace (shop)'
        - 'Multus: failed getting the delegate: GetCNIConfig: err in GetCNIConfigFromFile: No networks found in /etc/cni/multus/net.d'
        - 'error adding container to network "macvlan-conf": Link not found, failed to clean up sandbox container "e1a7"'
      ignore:
        - 'Add eth0 [10.244.0.5/24] from kindnet'
        - 'Failed to delete the interface cali3f2a: Link not found'
        - '2025-03-04 09:15:02.011 [WARNING][51] int_dataplane.go 354: Failed to query VXLAN device error=Link not found'

  - id: ingress-backend-missing
    role: symptom
    tags: [call-failed]
    title: A proxy cannot reach a backend
    pattern:
      - 'does not have any active Endpoint|no healthy upstream|no live upstreams while connecting|while connecting to upstream|Error obtaining Endpoints for Service|has no server available!'
    transient: true
    explanation: >-
      The proxy is running, but a server behind it is not ready or not reachable, so clients can get 502
      or 503. For kind's and CAPD's load balancer those servers are the API servers.
    causes:
      - The Pods behind the Service are not ready, or its selector or port is wrong.
    next: Check the endpoints of the Service, then its Pods.
    source: https://github.com/kubernetes/ingress-nginx/blob/HEAD/internal/ingress/controller/controller.go
    samples:
      match:
        - 'W0312 10:14:07.120455 7 controller.go:1112] Service "shop/web" does not have any active Endpoint.'
      ignore:
        - 'Backend successfully reloaded'

  - id: ingress-config-rejected
    role: cause
    title: NGINX rejects its generated configuration
    pattern:
      - 'nginx: \[emerg\] |Unexpected failure reloading the backend|nginx: configuration file \S+ test failed'
    broad: true
    explanation: >-
      NGINX tests a configuration before it uses it, and keeps the old one or exits. One bad Ingress blocks changes to
      all.
    causes:
      - An annotation or snippet holds an invalid directive, or an upstream name does not resolve.
    next: Read the directive and line after [emerg].
    source: https://github.com/kubernetes/ingress-nginx/blob/HEAD/internal/ingress/controller/controller.go
    samples:
      match:
        - 'nginx: [emerg] unknown directive "foo" in /tmp/nginx-cfg123:412'
      ignore:
        - 'nginx: configuration file /etc/nginx/nginx.conf test is successful'

  - id: iptables-restore-rejected
    role: cause
    title: A batch of iptables rules was rejected
    pattern:
      - 'ip6?tables-restore(?: v[\d.]+(?: \(\w+\))?)?: (?:line \d+ failed|line \d+: \w+ failed|invalid|unknown option|Set \S+ doesn''t exist|host/network \S+ not found)'
      - 'iptables-restore: exit status \d+ \(Bad argument'
    explanation: >-
      kube-proxy and CNI agents load all their rules at once. One line was refused, so none was applied, and Services
      on this node keep their old rules or have none.
    causes:
      - A kernel module is missing, or the host and the container use different iptables backends or versions.
      - A rule holds an address of the other IP family, or a chain is still in use.
    next: Find that line in the rules, which kube-proxy logs at a higher verbosity.
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/proxy/iptables/proxier.go
    samples:
      match:
        - 'Failed to execute iptables-restore: exit status 1 (iptables-restore: line 70 failed'
        - 'Failed to execute iptables-restore: exit status 2 (Bad argument `KUBE-SVC-A'''
      ignore:
        - 'running iptables-restore'

  - id: ovs-database-unreachable
    role: cause
    title: Open vSwitch or OVN's database is slow or not answering
    pattern:
      - 'database connection failed \(|failed to connect to (?:unix|ssl|tcp):\S*(?:ovn|ovs|openvswitch|:664|:964)|br-int is not a bridge or a socket|Unreasonably long \d+ms poll interval|no response to inactivity probe after|error in transact with ops|ovs-(?:vsctl|ofctl).{0,200}signal: alarm clock'
    transient: true
    explanation: >-
      Pod ports and flows are programmed through these databases. While one is down or stalled, new Pods get no
      network.
    causes:
      - ovsdb-server or ovs-vswitchd is restarting, has lost its Raft leader, or is starved of CPU.
    next: Read the logs of the OVS and OVN database containers.
    source: https://github.com/openvswitch/ovs/blob/main/utilities/ovs-vsctl.c
    samples:
      match:
        - 'ovs-vsctl: unix:/var/run/openvswitch/db.sock: database connection failed (No such file or directory)'
      ignore:
        - 'ovs-vsctl: connected'

  - id: ipv6-disabled
    role: cause
    title: IPv6 is disabled where it is needed
    pattern:
      - 'Cannot read IPv6 setup for bridge|/proc/sys/net/ipv6/\S+ no such file or directory|failed to add IP addr \S+ .{0,100}permission denied|Failed to Setup IP tables: .{0,100}ip6tables'
    unless: '^I\d{4} |level=(?:info|debug)'
    over: [runtime-limit-refused]
    explanation: >-
      An IPv6 address or rule was refused, because the kernel or this network namespace has IPv6 switched off.
    causes:
      - net.ipv6.conf.all.disable_ipv6 is 1, or the kernel was booted with ipv6.disable=1.
    next: Enable IPv6 on the host, or make the cluster IPv4-only.
    source: https://github.com/moby/moby/blob/master/daemon/libnetwork/drivers/bridge/setup_ipv6_linux.go
    samples:
      match:
        - 'Error response from daemon: Cannot read IPv6 setup for bridge br-1: open /proc/sys/net/ipv6/conf/br-1/disable_ipv6: no such file or directory'
      ignore:
        - 'IPv6 is enabled'
        - 'I0304 09:15:02.000417       1 sysctl.go:59] open /proc/sys/net/ipv6/conf/all/forwarding: no such file or directory'
        - 'time="2025-03-04T09:15:02Z" level=info msg="failed to read ipv6 net.ipv6.conf.<bridge>.accept_ra" error="open /proc/sys/net/ipv6/conf/docker0/accept_ra: no such file or directory"'

  - id: ipvs-unavailable
    role: cause
    title: IPVS or IP sets do not work on this node
    pattern:
      - 'can''t use the IPVS proxier|IPVS proxier will not be used because|can''t determine whether to use ipvs proxy|Failed to make sure ip set|error (?:creating|listing all) ip ?sets?|Kernel and userspace incompatible'
      - 'Failed to (?:add|get) (?:IPVS|ipvs) service|could not get IPVS services'
    explanation: >-
      IPVS mode needs kernel modules and an ipset that suits the kernel. Old versions fall back to iptables; new ones
      exit.
    causes:
      - The ip_vs modules, or the one for the chosen scheduler, are not loaded.
      - The image's ipset is newer than the kernel supports.
    next: Check `lsmod` on the node, and the proxy mode.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/cmd/kube-proxy/app/server_linux.go
    samples:
      match:
        - 'can''t use the IPVS proxier: IPVS proxier will not be used because the following required kernel modules are not loaded: [ip_vs]'
        - 'E0304 09:15:02.145840       1 proxier.go:2016] "Failed to add IPVS service" err="no such file or directory" svcName="heron/web"'
      ignore:
        - 'Using ipvs Proxier'

  - id: cidr-overlap
    role: cause
    title: An address range is malformed, overlaps another or lies outside its parent
    pattern:
      - 'is out the range of cluster cidr|failed to mark cidr\S* .{0,80}as occupied|overlaps with (?:the )?(?:service|cluster|existing|subnet|pod)|invalid CIDR address'
    explanation: >-
      Pod, Service, node and cloud ranges have to be well-formed and disjoint, and each node's range must lie inside
      the cluster's.
    causes:
      - The cluster's range was changed after nodes had theirs, or a variable is empty.
    next: Compare the ranges in the cluster's configuration with the nodes' podCIDR.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/pkg/controller/nodeipam/ipam/cidrset/cidr_set.go
    samples:
      match:
        - 'failed to mark cidr[10.1.0.0/24] at idx [0] as occupied for node: node-1: cidr 10.1.0.0/24 is out the range of cluster cidr 10.244.0.0/16'
      ignore:
        - 'Set node PodCIDR to 10.244.0.0/24'

  - id: cni-plugin-crashed
    role: cause
    title: A CNI plugin died or printed no usable result
    pattern:
      - 'netplugin failed(?: with no error message| but error parsing its diagnostic message|: ")|decoding version from network config|failed to unmarshal raw result'
      - '(?:failed to setup network for sandbox "?\w+"?|failed \(add\)): unexpected end of JSON input|Calico CNI panicked during'
    explanation: >-
      The runtime runs the plugin as a program and reads JSON from it. It exited without that, so it crashed or was
      killed before it could say why.
    causes:
      - The binary is truncated or is for another architecture, or was killed for memory or by a timeout.
    next: Run the plugin by hand on the node, and look for a segfault or OOM kill in the kernel log.
    source: https://github.com/containernetworking/cni/blob/main/pkg/invoke/raw_exec.go
    samples:
      match:
        - 'networkPlugin cni failed to set up pod "web-0_shop" network: netplugin failed with no error message'
        - 'failed to setup network for sandbox "678f": unexpected end of JSON input'
      ignore:
        - 'netplugin started'

  - id: cni-address-in-use
    role: cause
    title: The address that was asked for is already reserved
    pattern:
      - 'requested IP address:? ?\S* is (?:already in use|not available)|[Aa]ddress \S+ (?:is )?already (?:allocated|assigned|in use by)|failed to reserve IP|IP address reservation failed|could not allocate IP in range'
    explanation: >-
      The address manager has a record that gives this address, or all of its range, to something else.
    causes:
      - An earlier Pod with the address was not cleaned up, as after a node crash.
    next: Find the stale reservation in the IPAM's store, and release it.
    source: https://github.com/containernetworking/plugins/blob/main/plugins/ipam/host-local/backend/allocator/allocator.go
    samples:
      match:
        - 'failed to setup network for sandbox "797a": static IP allocation failed, requested IP address:2001:db8::113 is already in use'
      ignore:
        - 'requested IP address 10.0.0.5'

  - id: cni-credentials-rejected
    role: cause
    title: The CNI plugin's credentials for the API server no longer work
    pattern:
      - '(?:failed \((?:add|delete)\)|failed to (?:set up|teardown) pod).{0,400}(?:connection is unauthorized|: Unauthorized)'
    over: [calico-datastore-unreachable, api-unauthorized]
    explanation: >-
      The plugin calls the API server with a token in a kubeconfig under /etc/cni/net.d, which its agent wrote. That
      token has expired or belongs to a deleted account.
    causes:
      - The agent does not refresh the token, or the CNI was reinstalled or removed and left its files.
    next: Restart the CNI's Pod on this node, which writes the file again.
    source: https://github.com/projectcalico/calico/blob/master/libcalico-go/lib/errors/errors.go
    samples:
      match:
        - 'plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized'
      ignore:
        - 'plugin type="calico" failed (add): timeout'

  - id: cni-link-unsupported
    role: cause
    title: The kernel refused to create a network device or route
    pattern:
      - '(?:failed to (?:make veth pair|create (?:bridge|macvlan|ipvlan|vxlan)|add (?:the )?(?:default )?route|set link|move veth)|[Ee]rror (?:adding host side routes|creating veth pair|adding route)|[Ff]ailed to (?:add|create) (?:tunnel device|VXLAN device)).{0,200}(?:operation not supported|no such device|invalid argument|network is (?:down|unreachable)|numerical result out of range|not permitted)|RTNETLINK answers: (?:Operation not supported|No such|Invalid|Permission)|Could not process rule: '
      - '(?:creating dummy interface|Error registering network): operation not supported|Error: Unknown device type|Specified qdisc (?:kind is unknown|not found)'
      - 'bird: Netlink: Network is (?:down|unreachable)'
    over: [cni-routes-failed]
    explanation: A program asked the kernel over netlink for a device, route or rule, and was refused.
    causes:
      - A module such as vxlan, veth or nf_tables is missing, the MTU or gateway is invalid, or the parent interface is down.
    next: Check the node's kernel modules and links.
    source: https://github.com/containernetworking/plugins/blob/main/pkg/ip/link_linux.go
    samples:
      match:
        - 'plugin type="bridge" failed (add): failed to create bridge "cni0": could not add "cni0": operation not supported'
        - 'FATA: 2025/03/04 09:15:02.801519 creating dummy interface: operation not supported'
        - 'E0304 09:15:02.840180 1 main.go:280] Error registering network: operation not supported'
        - 'bird: Netlink: Network is down'
      ignore:
        - 'output:RTNETLINK answers: Operation not permitted'
        - 'created bridge cni0'

  - id: calico-typha-unreachable
    role: cause
    tags: [call-failed]
    title: A network agent cannot get what it needs from its control plane
    pattern:
      - 'Failed to connect to [Tt]ypha|Didn''t find any ready Typha instances|Typha discovery enabled but discovery failed|Unable to contact k8s api-server|Failed to create SubnetManager|Timed out waiting for pre-existing resources|Unable to find all Cilium CRDs necessary'
    transient: true
    broad: true
    explanation: >-
      The agent on the node needs the API server, Typha or its operator before it can set up any networking, and
      cannot rely on the Pod network to get there.
    causes:
      - The kubernetes Service address does not work from the node yet, or a firewall blocks the port.
      - The API server refuses the agent, or the CNI's operator has not installed its CRDs.
    next: Read the error at the end of the line, and check kube-proxy on this node.
    source: https://github.com/flannel-io/flannel/blob/master/main.go
    samples:
      match:
        - 'E0312 10:14:07.120455 1 main.go:224] Failed to create SubnetManager: error retrieving pod spec'
      ignore:
        - 'Created subnet manager'

  - id: probe-client-timed-out
    role: symptom
    tags: [call-failed]
    title: A command-line client could not connect to its target
    pattern:
      - 'wget: download timed out|nc: connect to \S+ port \d+ \((?:tcp|udp)\) (?:timed out|failed)|wget: can''t connect to remote host|curl: \(28\) (?:Connection timed out|Failed to connect to)'
    transient: true
    broad: true
    over: [network-timeout]
    explanation: >-
      The command's packets were dropped or refused, or the answer did not come in time. Tests repeat
      such probes until the Service is programmed.
    causes:
      - The Service has no ready endpoints yet, kube-proxy has not written its rules, or a policy or the overlay drops the traffic.
    next: Check the Service's endpoints, and kube-proxy's log on the client's node.
    source: https://github.com/mirror/busybox/blob/master/networking/wget.c
    samples:
      match:
        - 'wget: download timed out'
      ignore:
        - 'wget: download complete'

  - id: privileged-port-denied
    role: cause
    title: The process may not listen on port {port}
    pattern:
      - 'listen (?:tcp|udp)[46]? \S*:(?<port>\d{1,3}): bind: permission denied'
    explanation: >-
      Ports below 1024 need root or the NET_BIND_SERVICE capability, unless the runtime lowers
      ip_unprivileged_port_start.
    causes:
      - The image now runs as a non-root user, or the capability was dropped.
    next: Add the capability, or use a higher port.
    source: https://github.com/golang/go/blob/master/src/net/sock_posix.go
    samples:
      match:
        - 'Listen: listen tcp :53: bind: permission denied'
      ignore:
        - 'listen tcp :53: bind: address already in use'

  - id: calico-dataplane-failed
    role: cause
    tags: [ends-program]
    title: Calico's Felix gave up programming the node's kernel
    pattern: 'Failed to program (?:ip|nf)tables, giving up after retries|Failed to wipe the XDP state after|Failed to update IP sets after multiple retries'
    explanation: >-
      Felix retries a rule, IP set or XDP change several times and then panics on purpose, so it
      restarts, and calico-node is not ready meanwhile. The warnings just before hold the tool's own
      error.
    causes:
      - The kernel lacks a module, or does not suit the iptables, ipset or iproute2 in this Calico image.
      - Felix uses the legacy iptables backend while the host uses nftables, or the reverse.
    next: Read the stderr in the warnings above this line, and check FELIX_IPTABLESBACKEND.
    look: ['**/calico-node*/**/*.log']
    source: https://github.com/projectcalico/felix/issues/1375
    samples:
      match:
        - '2025-03-04 09:15:02.244 [PANIC][1274] table.go 695: Failed to program iptables, giving up after retries error=exit status 2 ipVersion=0x4 table="filter"'
      ignore:
        - '2025-03-04 09:15:02.244 [WARNING][1274] table.go 690: Failed to program iptables, will retry'

  - id: calico-config-invalid
    role: cause
    title: calico-node cannot use one of its settings
    pattern: 'Invalid \(required\) config value|Failed to parse config parameter \w+; value'
    unless: 'Replacing invalid value with default'
    explanation: >-
      Felix reads settings from FELIX_ variables, its file and FelixConfiguration. A bad optional value
      falls back to the default; a bad required one stops Felix.
    causes:
      - The value is misspelled, is not known to this Calico version, or names a file that the image lacks.
    next: Find the named parameter in the calico-node DaemonSet or the Installation resource.
    source: https://github.com/projectcalico/vpp-dataplane/issues/651
    samples:
      match:
        - '2025-03-04 09:15:02.431 [ERROR][18] config_params.go 636: Invalid (required) config value. error=Failed to parse config parameter DataplaneDriver; value "/usr/local/bin/proxy": missing file'
      ignore:
        - '2025-03-04 09:15:02.431 [INFO][18] config_params.go 600: Parsed value for DataplaneDriver'
        - '[WARNING][61] felix/config_params.go 612: Replacing invalid value with default default=false error=Failed to parse config parameter BPFEnabled; value "maybe": invalid boolean'

  - id: cilium-agent-start-failed
    role: symptom
    tags: [ends-program]
    title: The Cilium agent exited while setting up the node's datapath
    pattern: 'Error while (?:creating|initializing) daemon|error while initializing daemon|[Dd]aemon creation failed'
    explanation: >-
      The agent checks its options against the kernel, finds devices and loads BPF programs before
      it serves the CNI plugin. It stopped there, so no new pod on this node gets a network.
    causes:
      - The kernel lacks a feature that the configuration needs, or two options conflict.
      - Routes, devices or BPF maps were left by an earlier agent.
      - 'With "context canceled": the startup probe or a memory limit ended the agent first.'
    next: Read the end of this error, and the level=warning lines just before it.
    look: ['**/cilium*/**/*.log']
    source: https://github.com/cilium/cilium/issues/21470
    samples:
      match:
        - 'level=fatal msg="Error while creating daemon" error="error while initializing daemon: failed while reinitializing datapath: exit status 2" subsys=daemon'
      ignore:
        - 'level=info msg="Initializing daemon" subsys=daemon'

  - id: cni-aws-ipamd-not-started
    role: symptom
    title: The AWS VPC CNI's address daemon has not started
    pattern: 'Retrying waiting for IPAM-D|Timed out waiting for IPAM daemon to start|timeout: failed to connect service "?:50051'
    transient: true
    explanation: >-
      aws-node writes the CNI configuration only once ipamd answers, and ipamd first needs the API
      server and the EC2 API. Until then the node stays NotReady. Its errors go to a file on the
      node, not to this log.
    causes:
      - The node's role lacks the CNI policy, or EC2 or STS cannot be reached.
      - kube-proxy is not running, so the API server's Service address does not work.
    next: Read /var/log/aws-routed-eni/ipamd.log on the node.
    look: ['**/ipamd.log']
    source: https://github.com/aws/amazon-vpc-cni-k8s/issues/2073
    samples:
      match:
        - '{"level":"info","ts":"2025-03-04T09:15:02.670Z","caller":"entrypoint.sh","msg":"Retrying waiting for IPAM-D"}'
      ignore:
        - '{"level":"info","caller":"entrypoint.sh","msg":"Checking for IPAM connectivity ... "}'

  - id: cni-pod-gone
    role: symptom
    title: The CNI plugin was asked to network a Pod that the API server does not have
    pattern: '(?:failed \(add\)|failed to setup network for sandbox|cni failed to set up pod).{0,300}(?:pods "?[\w.-]+"? not found|pod deleted before sandbox)'
    transient: true
    explanation: >-
      Most plugins read the Pod object for its annotations. If the pod was deleted while its sandbox
      was being made, this is only the end of that race.
    causes:
      - The pod was deleted, or replaced by one of the same name, during start-up.
      - The plugin's kubeconfig points at another cluster, or the sandbox was made with crictl.
    next: >-
      Check whether the pod was being deleted at this time; if not, check the kubeconfig in
      /etc/cni/net.d.
    source: https://github.com/containerd/cri/issues/520
    samples:
      match:
        - 'failed to setup network for sandbox "3ad7": pods "web" not found'
      ignore:
        - 'Error from server (NotFound): pods "web" not found'

  - id: calico-housekeeping
    role: noise
    title: Calico tried a tidy-up or an optional step that does not apply
    pattern: 'Failed to query VXLAN device error=Link not found|Failed to delete neighbor FDB entry|Failed to connect to syslog error='
    explanation: >-
      Felix looks for a VXLAN device to remove, prunes neighbour entries that it did not add, and
      tries syslog, which its container lacks. Pod traffic depends on none of these.
    source: https://github.com/projectcalico/felix/issues/2027
    samples:
      match:
        - '2025-03-04 09:15:02.011 [WARNING][51] int_dataplane.go 354: Failed to query VXLAN device error=Link not found'
      ignore:
        - '2025-03-04 09:15:02.011 [WARNING][51] vxlan_mgr.go 354: Failed to configure VXLAN tunnel device'

  - id: sriov-function-unusable
    role: cause
    title: The pod's SR-IOV virtual function is missing or cannot be set up
    pattern: 'SRIOV-CNI failed to (?:load netconf|configure VF)'
    explanation: >-
      The device plugin allots a virtual function, Multus passes its PCI address on, and the SR-IOV
      plugin configures it. The plugin got no address, or one that it cannot use.
    causes:
      - The NetworkAttachmentDefinition lacks the resourceName annotation, or the pod does not request that resource.
      - The device is not a virtual function of a visible network card, or its driver rejects the VLAN or MAC setting.
    next: >-
      Compare the attachment's resourceName with the pod's resources and the node's allocatable
      devices.
    source: https://github.com/k8snetworkplumbingwg/sriov-network-device-plugin/issues/258
    samples:
      match:
        - 'error adding container to network "sriov-net": SRIOV-CNI failed to load netconf: LoadConf(): VF pci addr is required'
      ignore:
        - 'Add net1 [] from heron/sriov-net'

  - id: cni-azure-store-locked
    role: cause
    title: Azure CNI could not lock its state file
    pattern: 'Failed to initialize key-value store of network plugin.{0,12}(?:timed out locking store|Store is locked)'
    transient: true
    over: [cni-setup-failed]
    explanation: >-
      Calls of the plugin on one node take turns through a lock file. This call gave up waiting, so
      the Pod has no network until the kubelet tries again.
    causes:
      - Many Pods started on the node at once.
      - An earlier call hung or was killed, and left the lock behind.
    next: >-
      If it outlasts the burst of Pods, look in azure-vnet.log for the call that took the lock and
      never finished.
    look: ['**/azure-vnet*.log']
    source: https://github.com/Azure/azure-container-networking/issues/176
    samples:
      match:
        - 'plugin type="azure-vnet" failed (add): Failed to initialize key-value store of network plugin: timed out locking store'
        - 'Failed to initialize key-value store of network plugin, err:Store is locked.'
      ignore:
        - '[cni] Plugin azure-vnet started.'

  - id: cni-azure-no-address
    role: cause
    title: Azure CNI got no address from the node's CNS agent
    pattern: 'Failed to get IP address from CNS'
    transient: true
    over: [cni-setup-failed]
    explanation: >-
      The plugin asks the azure-cns Pod on the node for each Pod's address, and this request failed.
      The text that follows says whether the agent was unreachable or had none to give.
    causes:
      - The agent is restarting or not yet running on this node.
      - The node's pool of addresses is empty, and the subnet has no more to add.
    next: >-
      Read the log of azure-cns on this node, and compare the requested and assigned addresses in
      its NodeNetworkConfig.
    look: ['**/*azure-cns*/**/*.log']
    source: https://github.com/Azure/AKS/issues/4342
    samples:
      match:
        - 'plugin type="azure-vnet" failed (add): IPAM Invoker Add failed with error: Failed to get IP address from CNS with error'
      ignore:
        - 'Received IP address 10.224.0.12 from CNS'

  - id: cni-secondary-link-refused
    role: cause
    title: The kernel refused a Pod's macvlan or other extra interface
    pattern:
      - 'error adding container to network \S+: (?:address already in use|device or resource busy)'
      - 'failed to create (?:macvlan|ipvlan): (?:cannot assign requested address|address already in use|device or resource busy)'
    over: [cni-setup-failed]
    explanation: >-
      The plugin could not create the interface or bring it up on the node's parent device. Here
      "address" usually means the MAC address and "busy" the parent, not a port or a file.
    causes:
      - The requested MAC address is taken on this parent, or is a multicast one.
      - The parent already belongs to a bridge or bond, or carries links of the other kind.
    next: >-
      Compare master and mac in the NetworkAttachmentDefinition and the Pod's annotation with ip -d
      link on the node.
    source: https://github.com/k8snetworkplumbingwg/multus-cni/issues/715
    samples:
      match:
        - 'error adding container to network "macvlan-conf": device or resource busy'
        - 'plugin type="macvlan" failed (add): failed to create macvlan: cannot assign requested address'
        - 'error adding container to network "macvlan-conf": address already in use'
      ignore:
        - 'error adding container to network "cbr0": must be called as chained plugin'
