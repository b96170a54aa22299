area: Scheduling and eviction
signatures:
  - id: schedule-insufficient-resource
    role: cause
    title: No eligible node has enough free {resource}
    pattern: '(?:nodes (?:are )?available|FailedScheduling|following predicates|fit failure|triggered scale-up|trigger scale-up).*?Insufficient (?<resource>[\w./-]*\w)'
    unless: 'Insufficient pods'
    subject: resource
    transient: true
    over: [schedule-taint, schedule-node-selector, schedule-pod-affinity, schedule-cordoned]
    explanation: >-
      The scheduler adds up requests, not usage, and on the nodes that the Pod could otherwise use too little
      {resource} is unclaimed. An idle node can be full in this sense.
    causes:
      - The Pod requests more than any node has left, or other tests hold the capacity.
      - For a device such as a GPU, the plugin that advertises it is not running.
    next: Compare the Pod's requests with "Allocated resources" in the nodes' descriptions.
    look:
      - '**/Node/*.yaml'
      - '**/node-describe.txt'
      - '**/pod-describe.txt'
      - '**/Pod/*.yaml'
    source: https://github.com/kubernetes/test-infra/issues/20063
    samples:
      match:
        - '  Warning  FailedScheduling  2m  default-scheduler  0/3 nodes are available: 2 Insufficient cpu, 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }.'
      ignore:
        - '  MemoryPressure   False   KubeletHasSufficientMemory   kubelet has sufficient memory available'
        - '0/3 nodes are available: 3 Insufficient pods.'

  - id: schedule-too-many-pods
    role: cause
    title: The eligible nodes have reached their Pod limit
    pattern: 'nodes are available: .*(?:Too many pods|Insufficient pods)'
    transient: true
    over: [schedule-taint, schedule-node-selector, schedule-pod-affinity, schedule-cordoned]
    explanation: >-
      Each node takes a fixed number of Pods whatever their size: 110 by default, and far fewer on small cloud
      instances, where it follows from the number of IP addresses.
    causes:
      - The nodes are too few or too small for the add-ons and the test together.
      - Earlier tests leaked Pods.
    next: Compare each node's allocatable pods with the number running on it.
    look:
      - '**/Node/*.yaml'
      - '**/node-describe.txt'
    source: https://github.com/rancher/turtles/issues/1021
    samples:
      match:
        - '0/1 nodes are available: 1 Too many pods. preemption: 0/1 nodes are available: 1 No preemption victims found for incoming pod.'
      ignore:
        - '0/1 nodes are available: 1 Insufficient cpu.'

  - id: schedule-taint
    role: cause
    title: The Pod does not tolerate some nodes' taints
    pattern:
      - 'node\(s\) had (?:untolerated taint|taints? )'
      - 'PodToleratesNodeTaints \(\d'
    unless: 'taint \{node\.(?:kubernetes\.io/(?:not-ready|unreachable|network-unavailable|\w+-pressure)|cloudprovider)'
    transient: true
    explanation: >-
      A taint keeps away every Pod without a matching toleration, and no untainted node fits. If the only taint is the
      control plane's, the real question is why there is no worker.
    causes:
      - No worker has joined, or a single-node cluster kept its control plane taint.
      - The Pod is meant for a dedicated pool and lacks the toleration.
    next: Compare the nodes' taints with the Pod's tolerations, and count the nodes.
    look:
      - '**/Node/*.yaml'
      - '**/node-describe.txt'
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/framework/plugins/tainttoleration/taint_toleration.go
    samples:
      match:
        - '0/1 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }.'
        - '0/1 nodes are available: 1 node(s) had taints that the pod didn''t tolerate.'
        - 'No nodes are available that match all of the predicates: PodToleratesNodeTaints (1).'
      ignore:
        - 'Taints: node-role.kubernetes.io/control-plane:NoSchedule'
        - '0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }.'

  - id: schedule-nodes-not-ready
    role: symptom
    title: The Pod waits for a node to become usable
    pattern:
      - 'node\(s\) had (?:untolerated )?taint \{node\.(?:kubernetes\.io/(?:not-ready|unreachable|network-unavailable|\w+-pressure)|cloudprovider)'
      - 'node\(s\) (?:were not ready|had (?:disk|memory) pressure)'
      - 'no nodes available to schedule pods'
      - 'no nodes are registered to the cluster'
    transient: true
    explanation: >-
      There are no nodes, or they carry a taint that Kubernetes sets on nodes that are new or unwell. Every cluster
      passes through this as it starts; the Pod is not at fault, and a toleration is not the fix.
    causes:
      - 'not-ready: the CNI plugin is not installed or the kubelet is down.'
      - 'uninitialized: the cloud controller manager is not running.'
      - 'A pressure taint: the node is short of disk or memory.'
    next: Read the nodes' conditions, then the kubelet's log.
    look:
      - '**/Node/*.yaml'
      - '**/node-describe.txt'
      - '**/kubelet.log'
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/scheduler.go
    samples:
      match:
        - '0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }.'
        - '0/2 nodes are available: 2 node(s) were not ready.'
        - '  Warning  FailedScheduling  2m  default-scheduler  no nodes available to schedule pods'
        - 'I0304 09:15:02.000417       1 schedule_one.go:1050] "Unable to schedule pod; no nodes are registered to the cluster; waiting" pod="kube-system/coredns-5d78c"'
      ignore:
        - 'Tolerations: node.kubernetes.io/not-ready:NoExecute op=Exists for 300s'

  - id: schedule-node-selector
    role: cause
    title: No usable node has the labels that the Pod asks for
    pattern:
      - 'node\(s\) didn''{1,2}t match (?:Pod''{1,2}s node affinity|node selector)'
      - 'MatchNodeSelector \(\d'
    transient: true
    over: [schedule-taint]
    explanation: >-
      The Pod's nodeSelector or required node affinity rules these nodes out. Any node that does match was rejected
      for another reason in the same message.
    causes:
      - The label is misspelt or was never applied.
      - The pool with that OS, architecture or zone has no nodes.
    next: Compare the Pod's selector and affinity with the nodes' labels.
    look:
      - '**/Node/*.yaml'
      - '**/node-describe.txt'
      - '**/pod-describe.txt'
      - '**/Pod/*.yaml'
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/framework/plugins/nodeaffinity/node_affinity.go
    samples:
      match:
        - "    message: '0/2 nodes are available: 2 node(s) didn''t match Pod''s node affinity/selector.'"
        - '0/3 nodes are available: 2 node(s) didn''t match Pod''s node affinity/selector, 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }.'
        - 'No nodes are available that match all of the predicates: MatchNodeSelector (3).'
      ignore:
        - 'Node-Selectors: kubernetes.io/os=linux'

  - id: schedule-pod-affinity
    role: cause
    title: Affinity or spread rules leave no node for the Pod
    pattern: 'node\(s\) didn''{1,2}t (?:match pod (?:anti-)?affinity|satisfy existing pods anti-affinity|match pod topology spread)'
    transient: true
    over: [schedule-taint, schedule-node-selector]
    explanation: >-
      The Pod must be placed apart from or beside certain others, and no node allows that. A rolling update meets this
      when every node already has a replica, until an old one is removed.
    causes:
      - There are more replicas than nodes or zones.
      - The nodes lack the topology label that the rule uses.
    next: Count the replicas against the topology domains, and check the rollout's maxUnavailable.
    look:
      - '**/pod-describe.txt'
      - '**/Pod/*.yaml'
      - '**/Node/*.yaml'
      - '**/node-describe.txt'
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/framework/plugins/interpodaffinity/filtering.go
    samples:
      match:
        - '0/6 nodes are available: 3 node(s) didn''t match Pod''s node affinity/selector, 3 node(s) didn''t match pod anti-affinity rules.'
      ignore:
        - '      podAntiAffinity:'

  - id: schedule-host-port
    role: cause
    title: The Pod's host port is taken on every eligible node
    pattern: 'didn''{1,2}t have free ports for the requested pod ports'
    transient: true
    over: [schedule-taint, schedule-node-selector]
    explanation: >-
      Only one Pod per node can claim a host port, and with hostNetwork every container port counts as one. The
      scheduler goes by Pod specs, not by open sockets.
    causes:
      - A rolling update starts the new Pod before the old one releases the port.
      - Another DaemonSet or ingress controller claims it.
    next: Find the Pod that declares the same port on those nodes.
    look:
      - '**/pod-describe.txt'
      - '**/Pod/*.yaml'
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/framework/plugins/nodeports/node_ports.go
    samples:
      match:
        - '0/3 nodes are available: 1 node(s) didn''t have free ports for the requested pod ports, 2 node(s) didn''t match Pod''s node affinity/selector.'
      ignore:
        - '    Host Port:  0/TCP'

  - id: schedule-unbound-claim
    role: symptom
    title: The Pod waits for a volume claim to be bound
    pattern:
      - 'pod has unbound (?:immediate )?PersistentVolumeClaims|PersistentVolumeClaim is not bound'
      - 'didn''{1,2}t find available persistent volumes to bind'
      - '(?:nodes are available:|FailedScheduling).*persistentvolumeclaim "?[\w.-]+"? (?:not found|is being deleted)'
      - 'running (?:PreBind|prebind) plugin "?VolumeBinding'
      - 'SchedulerPredicates failed due to persistentvolumeclaims? \S+ not found'
    transient: true
    explanation: >-
      The Pod cannot be placed until its claims have volumes. A few seconds of this is normal while one is
      provisioned; the reason for a longer wait is recorded on the claim.
    causes:
      - There is no default StorageClass, or its provisioner is failing.
      - No existing volume matches, or the claim was never created.
    next: Read the claim's events and the provisioner's log.
    look:
      - '**/PersistentVolumeClaim/*.yaml'
      - '**/csi-provisioner.log'
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/framework/plugins/volumebinding/volume_binding.go
    samples:
      match:
        - '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.'
        - '0/3 nodes are available: 3 node(s) didn''t find available persistent volumes to bind.'
        - '0/3 nodes are available: persistentvolumeclaim "data" not found.'
        - 'running PreBind plugin "VolumeBinding": binding volumes: context deadline exceeded'
        - 'SchedulerPredicates failed due to persistentvolumeclaims "data" not found, which is unexpected.'
      ignore:
        - '  Normal  WaitForFirstConsumer  2s  persistentvolume-controller  waiting for first consumer to be created before binding'

  - id: schedule-volume-placement
    role: cause
    title: The Pod's volume cannot be used on any eligible node
    pattern:
      - 'had volume node affinity conflict'
      - 'didn''{1,2}t match PersistentVolume''{1,2}s node affinity'
      - 'node\(s\) (?:had no available volume zone|exceed max volume count|did not have enough free storage)'
    over: [schedule-taint, schedule-node-selector]
    explanation: >-
      A volume is tied to a zone or node, and each node takes only so many. These nodes cannot reach or
      hold this one.
    causes:
      - The volume was bound in a zone with no suitable node, as Immediate binding allows.
      - The node of a local volume is gone, or the nodes are at their attachment limit.
    next: Compare the PersistentVolume's nodeAffinity with the nodes' topology labels.
    look:
      - '**/PersistentVolume/*.yaml'
      - '**/Node/*.yaml'
      - '**/node-describe.txt'
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/framework/plugins/volumebinding/binder.go
    samples:
      match:
        - '0/3 nodes are available: 3 node(s) had volume node affinity conflict.'
        - '0/3 nodes are available: 3 node(s) didn''t match PersistentVolume''s node affinity.'
        - '0/3 nodes are available: 3 node(s) exceed max volume count.'
      ignore:
        - 'volumeBindingMode: WaitForFirstConsumer'

  - id: schedule-cordoned
    role: cause
    title: Nodes that the Pod might use are cordoned
    pattern: 'node\(s\) were unschedulable'
    transient: true
    over: [schedule-taint]
    explanation: >-
      These nodes are marked unschedulable, as a drain does first. That is expected during an upgrade, provided that
      they are uncordoned or replaced.
    causes:
      - A drain is stuck, or a test left a node cordoned.
    next: Find the nodes with SchedulingDisabled and what is draining them.
    look:
      - '**/Node/*.yaml'
      - '**/node-describe.txt'
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/framework/plugins/nodeunschedulable/node_unschedulable.go
    samples:
      match:
        - '0/2 nodes are available: 2 node(s) were unschedulable.'
      ignore:
        - 'Unschedulable:      false'

  - id: pod-unschedulable
    role: symptom
    title: The scheduler found no node for the Pod
    pattern:
      - '\b0/\d+ nodes are available'
      - 'Warning\s+FailedScheduling'
      - 'pod didn''{1,2}t trigger scale-up'
      - 'failed to fit in any node|No nodes are available that match all of the'
    broad: true
    transient: true
    explanation: >-
      Every node failed some filter, and the message counts the nodes by the first reason that ruled each out. The Pod
      stays Pending and is tried again when the cluster changes.
    causes:
      - The Pod's constraints, claims or requests fit none of the nodes.
    next: Find the reason given for the nodes where you expected the Pod to run.
    look:
      - '**/pod-describe.txt'
      - '**/Pod/*.yaml'
      - '**/Node/*.yaml'
      - '**/node-describe.txt'
      - '**/kube-scheduler*.log'
      - '**/*kube-scheduler*/**/*.log'
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/framework/types.go
    samples:
      match:
        - '0/3 nodes are available: 3 cannot allocate all claims.'
        - '  Warning  FailedScheduling  2m  default-scheduler  Binding rejected'
        - '  Normal  NotTriggerScaleUp  2m  cluster-autoscaler  pod didn''t trigger scale-up: 1 max node group size reached'
        - 'pod (web) failed to fit in any node'
      ignore:
        - '  Normal  Scheduled  2m  default-scheduler  Successfully assigned demo/web-0 to worker-0'

  - id: eviction-blocked-by-budget
    role: cause
    title: A PodDisruptionBudget blocks the eviction
    pattern:
      - '[Cc]annot evict pod as it would violate the pod''s disruption budget'
      - 'This pod has more than one PodDisruptionBudget'
    transient: true
    explanation: >-
      A drain evicts Pods only while their budget allows a disruption. It retries until the budget
      allows one, by default without a time limit.
    causes:
      - The budget's minAvailable equals the number of replicas.
      - Other replicas are unready, or the replacement has no node to go to.
      - More than one budget selects the Pod, which forbids any eviction.
    next: Run `kubectl get pdb -A`, and see why the budget with no allowed disruptions lacks healthy Pods.
    look:
      - '**/PodDisruptionBudget/*.yaml'
    source: https://github.com/k3d-io/k3d/pull/1414
    samples:
      match:
        - 'error when evicting pods/"web-0" -n "demo" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'
        - 'error when evicting pods/"web-0" -n "demo": This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.'
      ignore:
        - 'evicting pod demo/web-0'

  - id: drain-failed
    role: cause
    title: The node could not be drained
    pattern:
      - 'cannot delete (?:DaemonSet-managed Pods|Pods with local storage|Pods (?:not managed by|that declare no controller))'
      - '[Dd]rain did not complete within \d'
      - 'error when (?:waiting for|evicting) pod.*global timeout reached'
    explanation: >-
      A drain stops at Pods whose loss it was not told to accept, or that do not terminate in time. It
      does not uncordon the node.
    causes:
      - It needs --ignore-daemonsets, --delete-emptydir-data or --force.
      - A Pod is held by a finalizer, a disruption budget or a dead kubelet.
    next: Look at the Pods that the message lists.
    look:
      - '**/pod-describe.txt'
      - '**/Pod/*.yaml'
    source: https://github.com/kubernetes/kubectl/blob/HEAD/pkg/drain/drain.go
    samples:
      match:
        - 'error: cannot delete DaemonSet-managed Pods (use --ignore-daemonsets to ignore): kube-system/kube-proxy-x7k2p'
        - 'error: Drain did not complete within 5m0s'
        - 'error when waiting for pod "web-0" terminating: global timeout reached: 20s'
      ignore:
        - 'Warning: ignoring DaemonSet-managed Pods: kube-system/kube-proxy-x7k2p'

  - id: pod-preempted
    role: cause
    tags: [container-ended]
    title: The Pod was preempted by one of higher priority
    pattern:
      - 'Preempted by (?:pod |a pod )?\S* ?on node'
      - 'reason: PreemptionByScheduler'
      - 'Preempted in order to admit critical pod'
    explanation: The scheduler or the kubelet ended this Pod to make room for a more important one.
    causes:
      - The cluster is full, and this Pod has a low priority class.
    next: Find the preempting Pod in the scheduler's log, then add capacity or raise this Pod's priority.
    look:
      - '**/kube-scheduler*.log'
      - '**/*kube-scheduler*/**/*.log'
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/framework/preemption/executor.go
    samples:
      match:
        - '  Normal  Preempted  2m  default-scheduler  Preempted by pod 1b3441b7-bf16-4b4c-8acb-034dc5a33eef on node worker-0'
        - '    reason: PreemptionByScheduler'
        - 'Warning Preempting 2m kubelet Preempted in order to admit critical pod'
      ignore:
        - 'preemption: 0/1 nodes are available: 1 No preemption victims found for incoming pod.'

  - id: scheduler-race
    role: noise
    title: The scheduler acted on a Pod that had already moved on
    pattern:
      - 'is already assigned to node'
      - 'skip schedule deleting pod'
      - 'Pod doesn''t exist in informer cache'
    explanation: >-
      The Pod was bound or deleted while the scheduler's cache still showed it as pending. The duplicate attempt is
      dropped.
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/registry/core/pod/storage/storage.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 framework.go:1305] "Plugin Failed" err="Operation cannot be fulfilled on pods/binding \"web-0\": pod web-0 is already assigned to node \"worker-0\"" plugin="DefaultBinder"'
        - '  Warning  FailedScheduling  2m  default-scheduler  skip schedule deleting pod: demo/web-0'
        - 'I0304 09:15:02.000417       1 schedule_one.go:1067] "Pod doesn''t exist in informer cache" pod="demo/web-0" err="pod \"web-0\" not found"'
      ignore:
        - 'I0304 09:15:02.000417       1 schedule_one.go:1055] "Unable to schedule pod; no fit; waiting" pod="demo/web-0"'

  - id: schedule-rejected-by-extension
    role: cause
    title: 'A scheduler extension or device plugin rules out the nodes: {reason}'
    pattern:
      - 'nodes are available: \d+ (?<reason>(?:node unregistered|cannot allocate all claims|pod group|NodeUnfitPod|NodeInsufficientDevice|CardInsufficient)[^.,]{0,60})'
      - '(?<reason>pod group is not ready|tasks in gang unschedulable|cannot allocate all claims|resourceclaim \S+ not found)'
    transient: true
    explanation: >-
      This reason is not one of the scheduler's own resource or affinity checks. It comes from an extender, a gang
      scheduler or dynamic resource allocation, which found no node with the devices or room that the Pod needs.
    causes:
      - The device plugin or driver has not registered the nodes' devices, or too few are free.
    next: Read the log of that extender or driver, and what the nodes advertise.
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/framework/plugins/dynamicresources/dynamicresources.go
    samples:
      match:
        - '0/4 nodes are available: 3 node unregistered. preemption: 0/4 nodes are available: 4 No preemption victims found for incoming pod.'
        - '2/2 tasks in gang unschedulable: pod group is not ready'
      ignore:
        - 'Successfully assigned shop/web to node-1'

  - id: autoscaler-cannot-grow
    role: cause
    title: The cluster autoscaler cannot add a node
    pattern: 'max node group size reached|in backoff after failed scale-up|Scale-up timed out for node group|Failed to (?:scale up: |increase node group size)|max cluster (?:cpu|memory)\S* limit reached|could not launch node|all requested instance types were unavailable'
    over: [pod-unschedulable]
    explanation: >-
      A Pod is waiting for room, and the node group that would fit it is at its limit or failed to deliver a node.
    causes:
      - The group's maximum is too low, or the cloud has no quota or capacity.
    next: Read the autoscaler's status ConfigMap and the cloud's activity log.
    source: https://github.com/kubernetes/autoscaler/blob/master/cluster-autoscaler/FAQ.md
    samples:
      match:
        - 'pod didn''t trigger scale-up: 1 max node group size reached'
      ignore:
        - 'pod triggered scale-up'

  - id: pod-evicted-by-taint
    role: symptom
    transient: true
    title: A Pod is being removed from a node that is tainted or gone
    pattern:
      - 'TaintManagerEviction.{0,80}Marking for deletion|NoExecuteTaintManager is deleting [Pp]od|DeletionByTaintManager|Taint manager: deleting due to NoExecute taint|PodGC is force deleting Pod|PodGC: node no longer exists'
    explanation: >-
      A node had a NoExecute taint for longer than the Pod tolerates, five minutes by default, or no
      longer exists, as after every scale-down. The garbage collector also removes finished Pods in this
      way.
    causes:
      - The node stopped reporting or was deleted.
    next: Find when and why the node stopped being ready.
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/tainteviction/taint_eviction.go
    samples:
      match:
        - 'Normal TaintManagerEviction 2m taint-controller Marking for deletion Pod shop/web'
      ignore:
        - 'Normal TaintManagerEviction 2m taint-controller Cancelling deletion of Pod shop/web'

  - id: scheduler-bind-failed
    role: cause
    title: The scheduler chose a node but could not bind the Pod
    pattern:
      - 'Binding rejected: |running (?:Bind|Reserve|Permit|PreBind) plugin "'
    transient: true
    unless: 'VolumeBinding|is already assigned to node|not found|is being deleted'
    broad: true
    explanation: >-
      After filtering, plugins reserve resources and the scheduler writes the binding. That step failed, and the Pod
      goes back into the queue.
    causes:
      - The API server or a webhook refused the write, or a plugin timed out.
    next: Read the error at the end of the line.
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/framework/runtime/framework.go
    samples:
      match:
        - 'Binding rejected: running Bind plugin "DefaultBinder": invalid argument'
      ignore:
        - 'Attempting to bind pod to node'
        - 'E0304 09:15:02.000417       1 framework.go:1274] running Bind plugin "DefaultBinder": Operation cannot be fulfilled on pods/binding "web": pod web is already assigned to node "node-a"'
        - 'E0304 09:15:02.000417       1 framework.go:1274] running Bind plugin "DefaultBinder": pods "web" not found'
        - 'E0304 09:15:02.000417       1 framework.go:1274] running Bind plugin "DefaultBinder": Operation cannot be fulfilled on pods/binding "web": pod web is being deleted, cannot be assigned to a host'
        - 'running PreBind plugin "VolumeBinding": binding volumes: context deadline exceeded'

  - id: scheduler-config-invalid
    role: cause
    tags: [ends-program]
    title: 'The scheduler cannot start with this configuration'
    pattern:
      - 'initializing profiles: |couldn''t create scheduler: |initializing plugin "\w+": |only one queue sort plugin|at least one bind plugin is needed'
    explanation: >-
      kube-scheduler builds every profile's plugins before it schedules anything, and exits if one
      cannot be built. While no scheduler runs, new Pods stay Pending without an event.
    causes:
      - The profile names a plugin that this binary was not built with, or that this version has dropped.
      - A plugin's arguments are wrong.
    next: >-
      Compare the KubeSchedulerConfiguration with the scheduler's image and version.
    look: ['**/kube-scheduler*.log']
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/scheduler/scheduler.go
    samples:
      match:
        - 'couldn''t create scheduler: initializing profiles: creating profile for scheduler name default-scheduler: PreFilterPlugin "Coscheduling" does not exist'
      ignore:
        - 'I0612 12:30:02.495421       1 server.go:154] "Starting Kubernetes Scheduler" version="v1.33.0"'
