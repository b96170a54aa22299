area: Cluster API and clusterctl
signatures:
  - id: capi-waiting
    role: noise
    title: A controller is waiting for an earlier step
    pattern:
      - '(Bootstrap|Infrastructure) provider for Machine(Pool)? \S+ in namespace \S+ is not ready, requeuing'
      - 'Waiting for (bootstrap|infrastructure) provider to (generate data secret|create machine infrastructure|report|set )'
      - '(Infrastructure provider|Cluster infrastructure|Bootstrap provider) is not ready( yet|, requeuing|, waiting)'
      - 'Waiting for the (control plane to be initialized|Bootstrap provider controller to set bootstrap data)'
      - 'Bootstrap data secret reference is not yet available'
      - 'A control plane is already being initialized'
      - '(Machine|Cluster) Controller has not yet set OwnerRef'
      - 'doesn''t have a valid ProviderID yet'
      - 'Unable to retrieve Node status, missing NodeRef'
      - 'reconciler failed to (?:Create|Update|Delete) machine: requeue in'
      - 'Cluster still has descendants|Cannot reconcile Machine''s Node, no valid ProviderID yet|Waiting for \w+ Controller to set OwnerRef|Cluster does not yet have a ControlPlaneEndpoint|Machine is missing cluster label or cluster does not exist|Skipping deletion of Kubernetes Node associated with Machine as it is not allowed'
      - 'Refreshing token until the infrastructure has a chance to consume it|Waiting for the topology to be generated'
    unless: '\[(FAILED|TIMEDOUT|PANICKED|INTERRUPTED)\]'
    explanation: >-
      Cluster API builds a cluster in order (infrastructure, bootstrap data, machine, Node) and deletes
      it in order. Each controller says this until the step before its own is done, in every healthy
      run. If it never stops, the reason is in the log of the provider being waited for.
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/core/reconcilers/machinepool/machinepool_controller_phases.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 machine_controller.go:232] controllers/Machine "msg"="Reconciliation for Machine asked to requeue" "error"="Bootstrap provider for Machine \"heron-md-0-x1\" in namespace \"heron\" is not ready, requeuing: requeue in 30s"'
        - 'I0304 09:15:02.000417       1 machine_controller_phases.go:306] "Waiting for infrastructure provider to create machine infrastructure and report status.ready" Machine="heron/heron-md-0-x1"'
        - 'I0304 09:15:02.000417       1 awsmachine_controller.go:480] "Cluster infrastructure is not ready yet"'
        - 'I0304 09:15:02.000417       1 dockermachine_controller.go:240] "Waiting for the control plane to be initialized"'
        - 'I0304 09:15:02.000417       1 awsmachine_controller.go:487] "Bootstrap data secret reference is not yet available"'
        - 'I0304 09:15:02.000417       1 kubeadmconfig_controller.go:390] "A control plane is already being initialized, requeuing until control plane is ready"'
        - 'I0304 09:15:02.000417       1 awsmachine_controller.go:170] "Machine Controller has not yet set OwnerRef"'
        - 'I0304 09:15:02.000417       1 machine_controller_noderef.go:53] controllers/Machine "msg"="Machine doesn''t have a valid ProviderID yet"'
        - 'I0304 09:15:02.000417       1 machineset_controller.go:630] controllers/MachineSet "msg"="Unable to retrieve Node status, missing NodeRef"'
        - 'worker-a-8hj4x: reconciler failed to Create machine: requeue in: 20s'
        - '"msg"="Cluster still has descendants - need to requeue" "cluster"="web"'
        - 'I0304 09:15:02.000417 1 kubeadmconfig_controller.go:380] "Refreshing token until the infrastructure has a chance to consume it"'
      ignore:
        - 'Timed out waiting for the control plane to be ready'
        - 'Waiting for the control plane to be initialized&#xA;[FAILED] Timed out after 600.001s.'

  - id: capi-routine-races
    role: noise
    title: Two controllers crossed paths
    pattern:
      - 'cluster is locked already'
      - 'expecting one machine for node \S+, got:? \[\]'
      - '[Ff]ailed to patch \w+"? "?err(or)?"?="\w+\.(infrastructure|controlplane|bootstrap)\.cluster\.x-k8s\.io "[\w.-]+" not found"'
      - 'Could not find node from noderef, it may have already been deleted'
      - 'was modified by a different process and this caused a merge'
      - 'Reconciler error"?.{0,12}"\w+\.(?:infrastructure|controlplane|bootstrap)\.cluster\.x-k8s\.io "[\w.-]+" not found"'
      - '"Reconciler error" err="[a-z]+\.cluster\.x-k8s\.io "[\w.-]+" not found"'
    explanation: >-
      Controllers work side by side on cached data. One finds that another holds the connection to the
      cluster or has just changed a condition, that a Node has no Machine yet, or that the object it
      just finalized is gone. The next reconcile normally settles it.
    source: https://github.com/kubernetes-sigs/cluster-api/blob/6941e8c66f3de69adfb1f19893afc0f3cf4571e6/controllers/remote/cluster_cache_tracker.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 controller.go:329] "Reconciler error" err="failed to create cluster accessor: failed to get lock for cluster: cluster is locked already" controller="machine"'
        - 'E0304 09:15:02.000417       1 machinehealthcheck_controller.go:387] controllers/MachineHealthCheck "msg"="Unable to retrieve machine from node" "error"="expecting one machine for node heron-md-0-x1, got: []"'
        - 'E0304 09:15:02.000417       1 dockermachine_controller.go:130] controllers/DockerMachine "msg"="failed to patch DockerMachine" "error"="dockermachines.infrastructure.cluster.x-k8s.io \"heron-md-0-x1\" not found"'
        - 'E0304 09:15:02.000417       1 machine_controller.go:590] "Could not find node from noderef, it may have already been deleted" err="nodes \"heron-md-0-x1\" not found"'
        - 'E0304 09:15:02.000417       1 controller.go:248] "Reconciler error" err="error patching conditions: The condition \"Ready\" was modified by a different process and this caused a merge/AddCondition conflict"'
        - '"msg"="Reconciler error" "error"="dockermachines.infrastructure.cluster.x-k8s.io \"web-0\" not found"'
        - 'E0311 18:18:37.033105       1 controller.go:329] "Reconciler error" err="machines.cluster.x-k8s.io \"heron-hkbtj\" not found" controller="machine"'
      ignore:
        - 'expecting one machine for node heron-md-0-x1, got [heron-a heron-b]'

  - id: capi-workload-unreachable
    role: symptom
    tags: [apiserver-unanswered]
    title: The management cluster cannot reach a workload cluster
    pattern:
      - 'connection to the workload cluster (is down|not established yet)'
      - 'failed to create (cluster accessor|client for (workload c|C)luster)'
      - 'error creating (client and cache|client|dynamic rest mapper) for remote cluster'
      - 'Could not connect to workload cluster to fetch'
      - 'error creating HTTP client and mapper: cluster is not reachable'
      - 'Remote connection probe failed'
    transient: true
    over: [apiserver-connection-lost, apiserver-refused, apiserver-unreachable]
    explanation: >-
      Controllers talk to each workload cluster through its control plane endpoint. This is expected
      until the first API server is up, and again during deletion. While it lasts, no Machine can
      get its Node and no health check can run.
    causes:
      - '`kubeadm init` has not finished on the first machine, or failed.'
      - The load balancer has no healthy backend, or a firewall blocks the management cluster.
    next: >-
      If it goes on to the end of the log, read the first control plane machine's cloud-init output.
    look: ['**/cloud-init-output.log', '**/cloud-final.log', '**/boot.log', '**/serial*.log', '**/resources/**/?*Cluster/*.yaml']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/controllers/clustercache/cluster_cache.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 controller.go:316] "Reconciler error" err="error getting client: connection to the workload cluster is down" controller="machine"'
        - 'E0304 09:15:02.000417       1 controller.go:258] controller-runtime/controller "msg"="Reconciler error" "error"="failed to create remote cluster client: failed to create client for workload cluster heron/heron: Get https://10.0.0.4:6443/api?timeout=30s: EOF"'
        - 'E0304 09:15:02.000417       1 controller.go:329] "Reconciler error" err="error creating dynamic rest mapper for remote cluster \"heron/heron\": context deadline exceeded"'
        - 'I0304 09:15:02.000417       1 controller.go:212] "Could not connect to workload cluster to fetch status" KubeadmControlPlane="heron/heron-cp"'
        - 'E0304 09:15:02.000417       1 cluster_accessor.go:262] "Connect failed" err="error creating HTTP client and mapper: cluster is not reachable: Get \"https://10.0.0.4:6443/?timeout=5s\": EOF"'
        - '    message: Remote connection probe failed, probe last succeeded at 2025-03-04T09:15:02Z'
      ignore:
        - 'I0304 09:15:02.000417       1 cluster_accessor.go:271] "Connected" Cluster="heron/heron"'

  - id: capi-kubeconfig-not-written
    role: symptom
    title: A workload cluster has no kubeconfig Secret
    pattern:
      - 'failed to retrieve kubeconfig secret for Cluster .{1,300}not found'
      - 'error getting kubeconfig secret: Secret \S+ not found'
      - 'secrets "[\w.-]+-kubeconfig" not found'
      - '^Message: "Secret "[\w.-]+-kubeconfig" not found'
    transient: true
    over: [capi-workload-unreachable]
    explanation: >-
      The control plane provider writes this Secret once the cluster has an endpoint and a
      certificate authority, so it is normal for it to be missing in the first minutes.
    causes:
      - The infrastructure cluster never became ready.
      - The cluster is being deleted, or the name or namespace is wrong.
    next: If it never appears, read the conditions of the infrastructure cluster.
    look: ['**/resources/**/?*Cluster/*.yaml', '**/capi-kubeadm-control-plane-controller-manager*/**/manager.log']
    source: https://github.com/kubernetes/kubernetes/issues/124146
    samples:
      match:
        - 'E0304 09:15:02.000417       1 controller.go:258] controller-runtime/controller "msg"="Reconciler error" "error"="failed to retrieve kubeconfig secret for Cluster heron/heron: Secret \"heron-kubeconfig\" not found"'
        - 'E0304 09:15:02.000417       1 cluster_accessor.go:262] "Connect failed" err="error creating REST config: error getting kubeconfig secret: Secret \"heron-kubeconfig\" not found"'
        - '    secrets "heron-kubeconfig" not found'
        - 'Message: "Secret \"heron-kubeconfig\" not found",'
      ignore:
        - 'secret/heron-kubeconfig created'

  - id: capi-machine-has-no-node
    role: symptom
    title: A Machine has no Node with its provider ID
    pattern:
      - 'no matching Node for Machine'
      - 'cannot assign NodeRef to Machine .{1,200} no matching Node'
      - 'cannot find node with matching ProviderID'
      - 'Waiting for a [Nn]ode with (matching ProviderID|spec\.providerID \S+) to exist'
      - 'Cannot assign NodeRefs to MachinePool, no matching Nodes'
      - 'reason: NodeProvisioning\b'
      - 'failed to join the cluster in \d'
    transient: true
    explanation: >-
      The provider reports a machine, and Cluster API looks for a Node with the same spec.providerID. A
      minute or two of this is the machine booting.
    causes:
      - '`kubeadm join` failed, so there is no Node.'
      - The Node exists with no provider ID, because the cloud controller manager is not running.
    next: >-
      Check whether the Node exists. If it does not, read the machine's cloud-init output; if it
      does, the cloud controller manager's Pod.
    look: ['**/Node/*.yaml', '**/node-describe.txt', '**/cloud-init-output.log', '**/cloud-final.log', '**/boot.log', '**/serial*.log']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/core/reconcilers/machine/machine_controller_noderef.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 controller.go:329] "Reconciler error" err="no matching Node for Machine \"heron-md-0-x1\" in namespace \"heron\""'
        - 'E0304 09:15:02.000417       1 machine_controller.go:232] controllers/Machine "msg"="Reconciliation for Machine asked to requeue" "error"="cannot assign NodeRef to Machine \"heron-md-0-x1\" in namespace \"heron\", no matching Node: requeue in 10s"'
        - 'E0304 09:15:02.000417       1 machine_controller_noderef.go:85] controllers/Machine "msg"="Failed to assign NodeRef" "error"="cannot find node with matching ProviderID"'
        - '    message: Waiting for a Node with spec.providerID aws:///eu-west-1a/i-0a1b2c3d to exist'
        - 'I0304 09:15:02.000417       1 machinepool_controller_noderef.go:90] "Cannot assign NodeRefs to MachinePool, no matching Nodes"'
        - '    reason: NodeProvisioning'
        - 'Machine heron-76dbq failed to join the cluster in 20m0s minutes.'
      ignore:
        - 'I0304 09:15:02.000417       1 machine_controller_noderef.go:95] "Infrastructure provider reporting spec.providerID, Kubernetes node is now available"'

  - id: capi-condition-waiting
    role: symptom
    title: 'An object waits for another: {reason}'
    pattern:
      - 'reason: (?<reason>WaitingFor(ControlPlaneAvailable|ControlPlaneInitialized|ControlPlane|BootstrapData|ClusterInfrastructure|Infrastructure|DataSecret|KubeadmInit|NodeRef))\b'
      - 'False +(?:Info|Warning) +(?<reason>WaitingFor\w+)'
    subject: reason
    transient: true
    explanation: >-
      This condition says that the object waits for another. That is a link in the chain and not the
      fault: workers wait for the control plane, which waits for the cluster's infrastructure.
    causes:
      - The object that it waits for is stuck, or was too slow.
    next: >-
      Follow the chain from Cluster to control plane to Machine to infrastructure machine, as far as
      a condition whose reason is not a wait.
    look: ['**/Cluster/*.yaml', '**/KubeadmControlPlane/*.yaml', '**/resources/**/?*Machine/*.yaml']
    source: https://github.com/kubernetes-sigs/cluster-api/issues/11209
    samples:
      match:
        - '    reason: WaitingForControlPlaneAvailable'
        - 'Machine/web-0 False Info WaitingForBootstrapData 3m21s 1 of 2 completed'
      ignore:
        - '    reason: WaitingForFirstConsumer'

  - id: capi-condition-failed
    role: symptom
    title: A provider reports {reason}
    pattern:
      - 'reason: (?<reason>InstanceProvisionFailed|InstanceCreateFailed|VMProvisionFailed|PoweringOnFailed|AssociateBMHFailed)\b'
      - 'reason: (?<reason>\w*(ReconciliationFailed|GenerationFailed|CloningFailed))\b'
      - '(?:Warning|Error) +(?<reason>\w*(?:ReconciliationFailed|ProvisionFailed|GenerationFailed|CloningFailed)) +\d'
    subject: reason
    explanation: >-
      The controller tried this step and got an error, which it keeps in the condition's message. Parent
      objects copy the reason, so the lowest object that shows it is the one that failed.
    causes:
      - The cloud refused the request, or something that the spec refers to does not exist.
    next: >-
      Read the message of this condition, then search the provider's log for the object's name
      around lastTransitionTime.
    look: ['**/manager.log']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/main/api/v1beta2/conditions_consts.go
    samples:
      match:
        - '    reason: VpcReconciliationFailed'
        - '    reason: InstanceProvisionFailed'
        - 'Cluster/quickstart False Warning VpcReconciliationFailed 3m21s 0 of 7 completed'
      ignore:
        - '    reason: InstanceProvisionStarted'

  - id: capi-terminal-failure
    role: symptom
    title: A machine is marked as failed for good
    pattern:
      - 'Error state detected, skipping reconciliation'
      - 'Not reconciling machine in failed state'
      - 'failureReason: (CreateError|UpdateError|InvalidConfiguration|InsufficientResources|JoinClusterTimeoutError)'
      - 'Failure detected from referenced resource'
    explanation: >-
      An earlier error set failureReason or failureMessage on the object. Providers treat that as
      final and stop touching it, so it stays broken even after the cause has been put right.
    causes:
      - The instance failed to start or was deleted, or the spec was invalid.
    next: Read status.failureMessage on the infrastructure machine. Once the cause is mended, the Machine has to be replaced.
    look: ['**/resources/**/?*Machine/*.yaml', '**/Machine/*.yaml']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-openstack/issues/1192
    samples:
      match:
        - 'I0304 09:15:02.000417       1 awsmachine_controller.go:466] "Error state detected, skipping reconciliation" AWSMachine="heron/heron-cp-x1"'
        - 'I0304 09:15:02.000417       1 openstackmachine_controller.go:320] "Not reconciling machine in failed state. See openStackMachine.status.failureReason, openStackMachine.status.failureMessage, or previously logged error for details"'
        - '  failureReason: UpdateError'
        - '  failureMessage: ''Failure detected from referenced resource infrastructure.cluster.x-k8s.io/v1beta1, Kind=AzureMachine with name "heron-cp-x1"'''
      ignore:
        - '  failureDomain: eu-west-1a'

  - id: capi-backing-object-deleted
    role: cause
    title: Something behind a Machine was deleted from under it
    pattern:
      - 'has been deleted after (being (ready|provisioned|initialized)|provisioning was completed)'
      - 'has been deleted while the (Machine|cluster) still exists'
    explanation: >-
      Cluster API removes infrastructure objects and Nodes itself, in order, when their owner is
      deleted. This one vanished first, and will not be recreated.
    causes:
      - The namespace or manifest was deleted as a whole, in place of the Cluster alone.
      - A GitOps tool pruned it, or the cloud controller removed the Node of a lost VM.
    next: Find the delete request in the audit log, then delete the Machine to have it replaced.
    look: ['**/Machine/*.yaml', '**/capi-controller-manager*/**/manager.log']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/core/reconcilers/machine/machine_controller_phases.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 machine_controller_phases.go:260] "Machine infrastructure reference has been deleted after being ready, setting failure state"'
        - '    message: Node heron-md-0-x1 has been deleted while the Machine still exists'
      ignore:
        - 'I0304 09:15:02.000417       1 cluster_cache.go:420] "Cluster has been deleted, disconnecting"'

  - id: capi-contract-label-missing
    role: cause
    title: A provider's CRD does not declare a Cluster API contract
    pattern:
      - 'cannot find any versions matching contract( versions?)? '
      - 'cannot find any contract version matching version'
    explanation: >-
      Core controllers choose the API version of a provider's objects from a label on the CRD, such
      as cluster.x-k8s.io/v1beta1. This CRD has none that this release accepts.
    causes:
      - The provider is too old or too new for the core controllers.
      - The CRD was applied without the labels that kustomize adds.
    next: Compare the CRD's labels with the contract named in the message.
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/internal/contract/version.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 controller.go:329] "Reconciler error" err="cannot find any versions matching contract \"cluster.x-k8s.io/v1beta1\" for GVK infrastructure.cluster.x-k8s.io/v1alpha4, Kind=DemoCluster"'
        - 'E0304 09:15:02.000417       1 controller.go:329] "Reconciler error" err="cannot find any contract version matching version v1alpha1 for CRD democlusters.infrastructure.cluster.x-k8s.io"'
      ignore:
        - 'Checking contract versions'

  - id: capi-topology-failed
    role: symptom
    transient: true
    title: 'A Cluster could not be reconciled with its ClusterClass: {innermost|see this line}'
    pattern:
      - 'error reconciling the Cluster topology'
      - 'error computing the desired state of the Cluster topology'
      - 'failed to retrieve ClusterClass'
    broad: true
    explanation: >-
      The topology controller renders the class's templates with the Cluster's variables and
      patches, and applies the result. Until that succeeds no change to the Cluster takes effect.
    causes:
      - A patch names a path or variable that does not exist.
      - The class or a template is missing, or a webhook rejects the rendered object.
      - A provider's webhook is restarting, as during a move or an upgrade.
    next: Read the end of this error, and the Cluster's TopologyReconciled condition.
    look: ['**/Cluster/*.yaml', '**/ClusterClass/*.yaml']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/core/reconcilers/topology/cluster/cluster_controller.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 controller.go:329] "Reconciler error" err="error reconciling the Cluster topology: failed to create KubeadmControlPlane" controller="topology/cluster"'
        - '    message: ''error computing the desired state of the Cluster topology: failed to apply patches: failed to generate patches for patch "imageRepository"'''
        - 'E0304 09:15:02.000417       1 controller.go:329] "Reconciler error" err="failed to retrieve ClusterClass heron/quick-start"'
      ignore:
        - 'I0304 09:15:02.000417       1 reconcile_state.go:60] "Reconciling state for topology owned objects"'

  - id: capi-extension-failed
    role: symptom
    tags: [call-failed]
    title: The call to runtime extension {extension} failed
    pattern: 'failed to (discover extension|call extension handler) "?(?<extension>[\w.-]+)"?:'
    subject: extension
    transient: true
    explanation: >-
      Cluster API calls this HTTPS service for patches and lifecycle hooks, and holds the cluster's
      creation, upgrade or deletion until it succeeds. A few errors are normal while its Pod starts.
    causes:
      - The extension's Pod is not ready, or its CA was not injected.
      - The handler returned a failure.
    next: Read the ExtensionConfig's Discovered condition and the extension's own log.
    look: ['**/ExtensionConfig/*.yaml', '**/*extension*/**/manager.log']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/internal/runtime/client/client.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 controller.go:329] "Reconciler error" err="failed to call extension handler \"generate-patches.demo\": got failure response"'
      ignore:
        - 'I0304 09:15:02.000417       1 client.go:120] "Performing discovery for ExtensionConfig"'

  - id: capi-drain-blocked
    role: symptom
    title: A Machine's deletion waits for its Node to empty
    pattern:
      - 'Drain not completed yet'
      - 'Drain failed, retry in \d'
      - 'reason: (DrainingFailed|WaitingForVolumeDetach)\b'
      - 'Waiting for [Nn]ode volumes to be detached'
      - 'deletionTimestamp set, but still not removed from the Node'
    transient: true
    explanation: >-
      Before it deletes a machine, Cluster API evicts the Node's Pods and waits for its volumes to
      detach. By default that has no time limit, and a rollout or deletion waits with it.
    causes:
      - A PodDisruptionBudget allows no eviction.
      - A Pod cannot terminate, or the CSI controller was itself evicted.
    next: The Machine's Deleting or DrainingSucceeded condition names the Pods that remain.
    look: ['**/Machine/*.yaml', '**/capi-controller-manager*/**/manager.log']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/core/reconcilers/machine/drain/drain.go
    samples:
      match:
        - 'I0304 09:15:02.000417       1 machine_controller.go:880] "Drain not completed yet, requeuing in 20s" Machine="heron/heron-md-0-x1"'
        - 'E0304 09:15:02.000417       1 machine_controller.go:641] "Drain failed, retry in 20s" err="global timeout reached: 20s"'
        - '    reason: DrainingFailed'
        - 'I0304 09:15:02.000417       1 machine_controller.go:410] "Waiting for node volumes to be detached" Node="heron-md-0-x1"'
        - '* Pod shop/web: deletionTimestamp set, but still not removed from the Node'
      ignore:
        - 'I0304 09:15:02.000417       1 machine_controller.go:870] "Drain completed"'

  - id: capi-machine-unhealthy
    role: symptom
    title: A MachineHealthCheck found a machine unhealthy
    pattern:
      - '(Target|Machine) has failed health check'
      - 'Node failed to report startup in \d'
      - 'Condition \w+ on [Nn]ode is reporting status \w+ (?:with reason \S+ )?for more than|Machine \S+ has been marked as unhealthy|MachineMarkedUnhealthy'
    explanation: >-
      The machine had no Node within nodeStartupTimeout, or its Node stayed in a bad condition for too
      long. If remediation is allowed it is replaced, and its logs go with it. Remediation tests cause
      this on purpose.
    causes:
      - Bootstrap failed, or takes longer than the timeout, so that each replacement is deleted in turn.
      - The kubelet stopped reporting.
    next: Read the reason on this line, then the machine's cloud-init output or kubelet log.
    look: ['**/cloud-init-output.log', '**/cloud-final.log', '**/boot.log', '**/serial*.log', '**/kubelet.log']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/core/reconcilers/machinehealthcheck/machinehealthcheck_controller.go
    samples:
      match:
        - 'I0304 09:15:02.000417       1 machinehealthcheck_controller.go:435] "Target has failed health check, marking for remediation" reason="UnhealthyNode"'
        - '    message: Node failed to report startup in 10m0s'
        - 'Condition Ready on node is reporting status Unknown for more than 5m0s'
      ignore:
        - 'I0304 09:15:02.000417       1 machinehealthcheck_targets.go:290] "Health checking"'

  - id: capi-remediation-refused
    role: symptom
    title: An unhealthy machine may not be replaced
    pattern:
      - 'Remediation is not allowed, the number of not started or unhealthy machines'
      - '(KCP|KubeadmControlPlane) can''t remediate'
    explanation: >-
      A safety rule has stopped automatic repair: too many machines are unhealthy at once, or
      removing this one would cost etcd its quorum. The cluster stays as it is until the count
      improves.
    causes:
      - One shared fault, such as the network plugin, affects many machines.
      - The control plane has a single replica, or the retries are used up.
    next: Find out why the machines are unhealthy from their HealthCheckSucceeded conditions.
    look: ['**/Machine/*.yaml', '**/KubeadmControlPlane/*.yaml']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/core/reconcilers/machinehealthcheck/machinehealthcheck_controller.go
    samples:
      match:
        - '    message: ''Remediation is not allowed, the number of not started or unhealthy machines exceeds maxUnhealthy (total: 3, unhealthy: 2, maxUnhealthy: 40%)'''
        - '    message: KCP can''t remediate this machine because this could result in etcd loosing quorum'
      ignore:
        - '    type: RemediationAllowed'

  - id: kcp-preflight-blocked
    role: symptom
    title: Scaling or rollout is on hold until the control plane is healthy
    pattern:
      - '[Ww]aiting for control plane to pass (preflight checks|(control plane|etcd) health check)'
      - 'on hold because .{1,300}preflight check'
    transient: true
    explanation: >-
      Machines are added or removed only while every control plane machine has a Node, healthy static
      Pods and a healthy etcd member. Each new machine causes a short hold; a long one means that a
      machine has not got there.
    causes:
      - The newest machine did not finish joining.
      - A static Pod is crashing, or etcd has a member with no Machine.
    next: >-
      The failures listed on this line name the machine and the condition; read that machine's logs.
    look: ['**/KubeadmControlPlane/*.yaml', '**/Machine/*.yaml', '**/cloud-init-output.log', '**/cloud-final.log', '**/boot.log', '**/serial*.log']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/controlplane/kubeadm/reconcilers/kubeadmcontrolplane/preflight.go
    samples:
      match:
        - 'I0304 09:15:02.000417       1 scale.go:212] "Waiting for control plane to pass preflight checks" failures="[Machine heron-cp-x1 does not have a corresponding Node yet (Machine.status.nodeRef not set)]"'
        - 'I0304 09:15:02.000417       1 machineset_preflight.go:140] "Performing \"Scale up\" on hold because KubeadmControlPlane heron/heron-cp is upgrading (\"ControlPlaneIsStable\" preflight failed). The operation will continue after the preflight check(s) pass"'
      ignore:
        - '[preflight] Running pre-flight checks'

  - id: kcp-etcd-unreachable
    role: symptom
    tags: [etcd-unanswered]
    title: A controller or tool cannot reach etcd's members
    pattern:
      - 'could not establish a connection to (any etcd node|the etcd leader|etcd members hosted on)'
      - '[Ff]ailed to connect to the etcd [Pp]od on the \S+ [Nn]ode'
      - 'unable to create etcd client'
      - 'failed to create etcd client|failed to get etcd (?:status|members) for workload cluster|[Ff]ailed to get (?:current )?etcd members|failed to list etcd members using etcd client'
      - 'etcd endpoint port is not open'
    transient: true
    explanation: >-
      Cluster API's control plane controller reaches etcd by port-forwarding through the workload API
      server and the kubelet, so for it a fault in any of the three looks like this. It is routine while
      a member starts or leaves.
    causes:
      - The etcd Pod is not running on that node.
      - The API server cannot reach the kubelet, or the etcd certificates do not match.
    next: Check the etcd Pod on that node. If its log is healthy, look at the kubelet.
    look: ['**/etcd*.log', '**/etcd*/**/*.log', '**/kubelet.log']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/controlplane/kubeadm/pkg/etcd_client_generator.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 controller.go:329] "Reconciler error" err="failed to move leadership: could not establish a connection to the etcd leader"'
        - '    message: ''Failed to connect to the etcd pod on the heron-cp-x1 node'''
        - 'E0304 09:15:02.000417       1 controller.go:329] "Reconciler error" err="unable to create etcd client: context deadline exceeded"'
        - 'failed to get etcd status for workload cluster shop/web: failed to create etcd client: context deadline exceeded'
        - 'Reconciler error {"name": "heron-etcd", "error": "etcd endpoint port is not open"}'
      ignore:
        - 'I0304 09:15:02.000417       1 controller.go:573] "Etcd members without nodes removed from the cluster"'

  - id: kcp-etcd-members-differ
    role: cause
    title: etcd's members do not match the control plane Machines
    pattern:
      - '[Ee]tcd member \S+ does not have a corresponding [Mm]achine'
      - 'Missing etcd member'
      - 'Etcd doesn''t have an etcd member for Node'
      - 'list of etcd members does not match the list of Machines'
      - 'leader has no node reference'
    transient: true
    explanation: >-
      Each control plane Machine must have exactly one etcd member, named after its Node. They differ
      briefly during a join or a removal; while they do, the controller neither scales nor upgrades.
    causes:
      - A join added a member and then failed.
      - A Machine or Node was removed without its member, or their names differ.
    next: Compare `etcdctl member list` with the Machines' nodeRefs.
    look: ['**/KubeadmControlPlane/*.yaml', '**/etcd*.log', '**/etcd*/**/*.log']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/controlplane/kubeadm/pkg/workload_cluster_conditions.go
    samples:
      match:
        - '    message: etcd member heron-cp-x1 does not have a corresponding machine'
        - '    message: Missing etcd member'
        - '    message: Etcd doesn''t have an etcd member for Node heron-cp-x1'
        - '    message: The list of etcd members does not match the list of Machines and Nodes'
        - 'E0304 09:15:02.000417       1 scale.go:120]  "msg"="Failed to move leadership to candidate machine" "error"="leader has no node reference"'
      ignore:
        - '    type: EtcdMemberHealthy'

  - id: capd-container-failed
    role: cause
    title: The Docker provider could not start a machine's container
    pattern:
      - 'failed to create worker DockerMachine'
      - 'reason: ContainerProvisioningFailed'
    explanation: >-
      Each machine is a privileged container running systemd; the message says "worker" for control
      plane machines too. The container could not be created, or had not booted when the provider
      checked. The provider tries again.
    causes:
      - The host is overloaded by parallel tests, or out of inotify instances.
      - 'Exit status 125 is Docker refusing to run it: a host port or name is taken, or the node image is missing.'
    next: >-
      Read the Docker daemon's log at this time, and see whether a later attempt for the same
      machine succeeded.
    look: ['**/docker.log', '**/capd-controller-manager*/**/manager.log']
    source: https://github.com/kubernetes-sigs/cluster-api/issues/11209
    samples:
      match:
        - 'I0304 09:15:02.000417 1 dockermachine_controller.go:220] controllers/DockerMachine/DockerMachine-controller "msg"="failed to create worker DockerMachine: timed out waiting for the condition, cleaning up so we can re-provision from a clean state" "cluster"="heron"'
        - '    reason: ContainerProvisioningFailed'
      ignore:
        - '    type: ContainerProvisioned'

  - id: capd-machine-booting
    role: noise
    transient: true
    title: A Docker machine has not finished booting yet
    pattern: 'multi-user target not reached yet'
    explanation: >-
      The Docker provider starts a machine's container and polls until systemd in it has booted, logging
      each miss as an error. Healthy machines do this for their first seconds. It is a fault only if it
      goes on for the same machine.
    look: ['**/docker.log', '**/capd-controller-manager*/**/manager.log']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/test/infrastructure/docker/internal/docker/machine.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 controller.go:495] "Reconciler error" err="failed to create worker DockerMachine: waiting for multi-user target after container creation: multi-user target not reached yet" controller="dockermachine"'
      ignore:
        - 'E0304 09:15:02.000417       1 controller.go:495] "Reconciler error" err="failed to create worker DockerMachine: error creating container: port is already allocated"'

  - id: capd-bootstrap-failed
    role: symptom
    title: A machine's bootstrap commands failed
    pattern:
      - 'failed to exec DockerMachine bootstrap'
      - 'failed to run cloud config'
      - 'reason: BootstrapFailed\b'
      - '"capd@docker\$ [^"]{0,300}" "error"="[^"]{0,100}exit status \d'
    explanation: >-
      The machine started, and one of its bootstrap commands, usually `kubeadm init` or `kubeadm join`,
      failed or did not finish in time. A second attempt on the same machine tends to fail on files left
      by the first.
    causes:
      - The kubelet did not start, or the API server could not be reached.
      - A preKubeadmCommand failed.
    next: >-
      Find the first attempt's output, under "Failed running command" in the Docker provider's log
      or in cloud-init's output.
    look: ['**/capd-controller-manager*/**/manager.log', '**/cloud-init-output.log', '**/cloud-final.log', '**/boot.log', '**/serial*.log', '**/kubelet.log']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/6941e8c66f3de69adfb1f19893afc0f3cf4571e6/test/infrastructure/docker/internal/controllers/dockermachine_controller.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 controller.go:329] "Reconciler error" err="failed to exec DockerMachine bootstrap: error creating container exec"'
        - 'E0304 09:15:02.000417       1 controller.go:329] "Reconciler error" err="failed to run cloud config: stdout:  stderr: : exit status 1"'
        - '    reason: BootstrapFailed'
        - 'machine.go:145] "msg"="capd@docker$ mkdir -p /etc/kubernetes/pki" "error"="failed to create directory: exit status 1"'
        - 'machine.go:145] "msg"="capd@docker$ mkdir -p /etc/kubernetes/pki\n" "error"="failed to create directory: exit status 1"'
      ignore:
        - '    type: BootstrapExecSucceeded'

  - id: capd-load-balancer-failed
    role: cause
    title: The Docker provider could not set up or update its load balancer
    pattern:
      - 'failed to update DockerCluster\.loadbalancer configuration'
      - 'reason: LoadBalancerProvisioningFailed'
      - 'failed to get ip for the load balancer'
      - 'load balancer (IP cannot be empty|container does not exist)'
    explanation: >-
      Every Docker cluster has an HAProxy container as its API endpoint. If that is missing, stopped
      or restarting, the provider cannot register control plane machines with it and the cluster
      cannot be reached.
    causes:
      - The host port picked for it was taken, or its image could not be pulled.
      - HAProxy crashes on start, for example under a huge open-file limit.
    next: >-
      Read the log of the container named after the cluster with the suffix -lb, and the Docker
      daemon's log.
    look: ['**/*-lb.log', '**/docker.log', '**/capd-controller-manager*/**/manager.log']
    source: https://github.com/kubernetes-sigs/cluster-api/issues/6459
    samples:
      match:
        - 'E0304 09:15:02.000417       1 controller.go:317] "Reconciler error" err="failed to update DockerCluster.loadbalancer configuration: failed to create directory /usr/local/etc/haproxy"'
        - '    reason: LoadBalancerProvisioningFailed'
        - 'E0304 09:15:02.000417       1 controller.go:317] "Reconciler error" err="failed to get ip for the load balancer"'
        - 'E0304 09:15:02.000417       1 controller.go:317] "Reconciler error" err="load balancer IP cannot be empty: container heron-lb does not have an associated IP address"'
      ignore:
        - 'I0304 09:15:02.000417       1 loadbalancer.go:140] "Updating load balancer configuration"'

  - id: capd-provider-id-pending
    role: symptom
    title: The Docker provider could not set a Node's provider ID
    pattern:
      - 'failed to patch the Kubernetes node with the machine providerID'
      - 'failed update providerID'
    transient: true
    explanation: >-
      With no cloud controller manager, the Docker provider patches each Node itself. The first
      tries often come before the kubelet has registered it.
    causes:
      - The kubelet never registered, or the API server is not answering.
    next: If it does not stop, read that machine's kubelet log.
    look: ['**/kubelet.log']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/6941e8c66f3de69adfb1f19893afc0f3cf4571e6/test/infrastructure/docker/internal/controllers/dockermachine_controller.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 dockermachine_controller.go:330] "failed to patch the Kubernetes node with the machine providerID"'
        - 'E0304 09:15:02.000417       1 controller.go:317] "Reconciler error" err="failed update providerID: exit status 1"'
      ignore:
        - 'I0304 09:15:02.000417       1 machine.go:337] "Setting Kubernetes node providerID"'

  - id: clusterctl-variables-missing
    role: cause
    tags: [test]
    title: clusterctl has no value for {variables}
    pattern: 'value for variables \[(?<variables>[^\]]+)\] is not set'
    subject: variables
    explanation: >-
      The template or provider manifest uses these variables and gives them no default, so nothing
      was generated or applied.
    causes:
      - The template gained a variable that the job or e2e configuration does not set.
      - It is set in the shell but not exported.
    next: Set {variables} in the environment, or under `variables` in the e2e configuration.
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/cmd/clusterctl/client/yamlprocessor/simple_processor.go
    samples:
      match:
        - 'Error: value for variables [AWS_REGION, AWS_SSH_KEY_NAME] is not set. Please set the value using os environment variables or the clusterctl config file'
      ignore:
        - 'Required Variables:'

  - id: clusterctl-release-unavailable
    role: cause
    title: clusterctl could not get a provider's release
    pattern:
      - 'failed to read "?[\w.-]+"? from (provider''s repository|the repository for provider)'
      - 'release not found for version'
      - 'failed to (get GitHub release|download files from GitHub release|find releases tagged with a valid)'
      - 'can''t find release ''|failed to get (?:available versions for the|file \S+ with version)|unable to get files? (?:\S+ )?for version|failed to get repository client for the'
    explanation: >-
      clusterctl looks a provider up by name, picks a version from its Git tags and downloads that
      release's files. One of these steps failed.
    causes:
      - The tag exists but the release, or its files, are not published yet.
      - The name, version or flavor is wrong, or a local repository lacks the file.
      - GitHub or the Go proxy could not be reached.
    next: Check that the release has the named file, and pin a version instead of taking the latest.
    look: ['**/clusterctl-init.log']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/cmd/clusterctl/client/repository/repository_github.go
    samples:
      match:
        - 'Error: failed to get provider components for the "aws" provider: failed to read "infrastructure-components.yaml" from provider''s repository "infrastructure-aws"'
        - 'Error: release not found for version v2.9.0, please retry later or set "GOPROXY=off" to get the current stable release'
        - 'Error: failed to get latest release: failed to find releases tagged with a valid semantic version number'
        - 'Error: failed to get repository client for the CoreProvider with name cluster-api: error creating the GitHub repository client'
      ignore:
        - 'Fetching File="metadata.yaml" Provider="cluster-api" Type="CoreProvider" Version="v1.8.1"'

  - id: clusterctl-version-mismatch
    role: cause
    title: clusterctl and the providers' versions do not fit together
    pattern:
      - 'does not match any release series'
      - '(this|current) version of clusterctl (could be used only with|is only compatible with|could only upgrade)'
      - '(can|could) lead to a non functioning management cluster'
      - 'provider \S+ (in the target cluster is older than|not found in the target cluster)'
      - 'provider can''t skip more than \d+ versions'
      - 'unable to perform upgrade: the target version for the provider|unable to complete that upgrade|implements the \w+ contract version, while|supports the \w+ API Version of Cluster API \(contract\), while'
    explanation: >-
      clusterctl maps each provider version to an API contract through metadata.yaml, and refuses a mix
      that could not work together.
    causes:
      - A new minor version was not added to metadata.yaml.
      - The clusterctl binary is older or newer than the management cluster.
      - The provider is already installed, or differs between the two clusters of a move.
    next: >-
      Compare `clusterctl version` and `kubectl get providers -A` with the releaseSeries in the
      provider's metadata.yaml.
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/cmd/clusterctl/client/cluster/installer.go
    samples:
      match:
        - 'Error: invalid provider metadata: version v1.9.99 for the provider capd-system/infrastructure-docker does not match any release series'
        - 'Error: this version of clusterctl could be used only with "v1beta1" management clusters, "v1alpha3" detected'
        - 'Error: installing provider "infrastructure-aws" can lead to a non functioning management cluster: there is already an instance of the "infrastructure-aws" provider installed in the "capa-system" namespace'
        - 'Error: failed to check providers in target cluster: provider infrastructure-aws not found in the target cluster'
        - 'Error: upgrade for cluster-api provider can''t skip more than 3 versions'
        - 'Error: unable to perform upgrade: the target version for the provider capi-system/cluster-api implements the v1beta2 contract version'
      ignore:
        - 'Installing Provider="cluster-api" Version="v1.8.1" TargetNamespace="capi-system"'

  - id: clusterctl-move-too-early
    role: cause
    title: clusterctl will not move a cluster that is still provisioning
    pattern: 'cannot start the move operation while'
    explanation: >-
      A move copies objects without their status, which is safe only when every Cluster is initialized
      and every Machine has a Node. clusterctl checks this before it moves anything.
    causes:
      - A machine is still joining, or is stuck.
      - A rollout or remediation began just before the move.
    next: Look at the object that the message names, and move once it has a Node.
    look: ['**/Machine/*.yaml']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/cmd/clusterctl/client/cluster/mover.go
    samples:
      match:
        - 'Error: failed to get object graph: failed to check for provisioned infrastructure: cannot start the move operation while "cluster.x-k8s.io/v1beta1, Kind=Machine" heron/heron-md-0-x1 is still provisioning the node'
      ignore:
        - 'Performing move...'

  - id: clusterctl-move-step-failed
    role: symptom
    title: clusterctl move could not change an object
    pattern:
      - 'error adding delete-for-move annotation'
      - 'error removing finalizers from "'
      - 'error setting Cluster\.Spec\.Paused='
    broad: true
    explanation: >-
      A move pauses the cluster, creates its objects in the target and deletes them from the source.
      Each write goes through the providers' webhooks. A move that stops here can leave the cluster
      paused, perhaps with objects on both sides.
    causes:
      - A provider's Pod is down, so that its webhook does not answer.
      - An API server stopped answering.
    next: >-
      Read the end of this error, then check the provider Pods of the cluster that was being written
      to.
    look: ['**/clusterctl-move.log', '**/Pod/*controller-manager*.yaml']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/cmd/clusterctl/client/cluster/mover.go
    samples:
      match:
        - 'Retrying with backoff cause="error adding delete-for-move annotation from \"infrastructure.cluster.x-k8s.io/v1beta2, Kind=AWSMachine\" heron/heron-md-0-x1"'
        - 'Retrying with backoff cause="error removing finalizers from \"cluster.x-k8s.io/v1beta1, Kind=Machine\" heron/heron-md-0-x1"'
        - 'Error: error setting Cluster.Spec.Paused=true'
      ignore:
        - 'Deleting AWSMachine="heron-md-0-x1" Namespace="heron"'

  - id: clusterctl-gave-up
    role: symptom
    title: clusterctl gave up after {attempts} attempts
    pattern: 'action failed after (?<attempts>\d+) attempts'
    broad: true
    explanation: >-
      clusterctl retries each API call with growing pauses, for a minute or a few in all. Only the
      last attempt's error is shown here.
    causes:
      - A webhook or the API server was unavailable for the whole time.
      - The call was refused each time, for the reason at the end of the line.
    next: >-
      Read the "Retrying with backoff" lines in clusterctl's log to see whether the error was always
      the same.
    look: ['**/clusterctl-*.log']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/cmd/clusterctl/client/cluster/client.go
    samples:
      match:
        - 'Error: action failed after 10 attempts: failed to connect to the management cluster'
      ignore:
        - 'Waiting for cert-manager to be available...'

  - id: capi-reference-missing
    role: cause
    title: A referenced {kind} does not exist
    pattern:
      - 'failed to retrieve (?<kind>[A-Z]\w+) (external object )?\S+ \w+\.[\w.]*cluster\.x-k8s\.io \S+ not found'
      - 'could not find \S+ Kind=(?<kind>\w+) \S+ for (Cluster|Machine(Pool)?) \S+ in namespace'
    subject: kind
    transient: true
    explanation: >-
      A Cluster, control plane or Machine points at this object by name, and waits until it exists.
      Manifests are applied one object at a time, so a brief gap is normal.
    causes:
      - The name or namespace in the reference is wrong.
      - An old template was deleted while a MachineSet still used it, or the object was rejected when applied.
    next: Compare the reference with the {kind} objects in that namespace.
    look: ['**/{kind}/*.yaml']
    source: https://github.com/kubernetes-sigs/cluster-api/blob/v1.5.0/controllers/external/util.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 controller.go:329] "Reconciler error" err="failed to retrieve AWSMachineTemplate external object \"heron\"/\"heron-md-0\": AWSMachineTemplate.infrastructure.cluster.x-k8s.io \"heron-md-0\" not found"'
        - 'E0304 09:15:02.000417       1 cluster_controller.go:211] controllers/Cluster "msg"="Reconciliation for Cluster asked to requeue" "error"="could not find controlplane.cluster.x-k8s.io/v1alpha3, Kind=KubeadmControlPlane \"heron-cp\" for Cluster \"heron\" in namespace \"heron\", requeuing: requeue in 30s"'
      ignore:
        - 'I0304 09:15:02.000417       1 tracker.go:54] "Adding watch on external object \"infrastructure.cluster.x-k8s.io/v1beta2, Kind=AWSMachine\""'

  - id: clusterctl-components-invalid
    role: cause
    title: A provider's components or template file is not what clusterctl expects
    pattern:
      - 'There should be no more than one resource with Kind Namespace|target namespace can''t be defaulted|failed to (?:detect default target namespace|set the TargetNamespace on the components|fix ClusterRoleBinding names)|error decoding "?metadata\.yaml|invalid provider metadata: (?:unexpected|metadata)'
    explanation: >-
      clusterctl reads the components file and metadata.yaml of a release and rewrites their namespaces. It needs
      exactly one Namespace object and well-formed metadata.
    causes:
      - The release's files were built wrongly, or are for another version of clusterctl.
    next: Open the provider's components file, and compare it with the provider contract.
    source: https://github.com/kubernetes-sigs/cluster-api/blob/HEAD/cmd/clusterctl/client/repository/components.go
    samples:
      match:
        - 'Error: failed to get provider components for the "cluster-api:v0.3.8" provider: failed to detect default target namespace: Invalid manifest. There should be no more than one resource with Kind Namespace in the provider components yaml'
      ignore:
        - 'Installing Provider="cluster-api" TargetNamespace="capi-system"'

  - id: clusterctl-arguments-missing
    role: cause
    title: clusterctl lacks an argument, or cannot use one
    pattern:
      - 'could only upgrade to \w+ contract, requested\s*$|[Ee]ither the --contract flag or at least one of|please specify a target cluster using the --to-kubeconfig|failed to identify the default (?:infrastructure provider|version for the provider)|invalid provider name "|invalid provider url: |invalid url: a Git\w+ repository url'
      - 'invalid (?:KubernetesVersion|ControlPlaneMachineCount)\. Please|Unable to identify version for the provider|failed to identify the (?:current namespace|namespace for the)|invalid path: path (?:should be in the form|\S+ must)|Failed to get value for variable'
    over: [clusterctl-version-mismatch]
    explanation: >-
      The command's contract, provider, version, path or target is missing or malformed, and the
      management cluster gives no default for it.
    causes:
      - A flag or variable is empty, or `clusterctl init` has not been run on this cluster.
    next: 'Check the command line: an upgrade needs --contract or a provider with its version.'
    source: https://github.com/kubernetes-sigs/cluster-api/blob/HEAD/cmd/clusterctl/client/cluster/upgrader.go
    samples:
      match:
        - 'Error: current version of clusterctl could only upgrade to v1beta1 contract, requested'
        - 'Error: invalid KubernetesVersion. Please use a semantic version number'
      ignore:
        - 'Checking new release availability...'

  - id: clusterctl-not-initialised
    role: cause
    title: clusterctl cannot confirm that this is a management cluster of its contract
    pattern:
      - 'failed to check Cluster API version|invalid management cluster: there should (?:a|be one) core provider'
    over: [object-not-found]
    explanation: >-
      clusterctl looks at the installed CRDs and its inventory of providers before it acts, and they are
      absent, could not be read, or are not as it needs them.
    causes:
      - The kubeconfig points at another cluster, or `clusterctl init` has not run there or ran twice.
    next: Check the kubeconfig's context, and `kubectl get providers -A`.
    source: https://github.com/kubernetes-sigs/cluster-api/blob/HEAD/cmd/clusterctl/client/cluster/inventory.go
    samples:
      match:
        - 'Error: failed to check Cluster API version: customresourcedefinitions.apiextensions.k8s.io "clusters.cluster.x-k8s.io" not found'
      ignore:
        - 'Fetching providers'

  - id: capi-feature-gate-off
    role: cause
    title: The request needs a feature whose gate is off
    pattern:
      - 'can be set only if the \w+ feature flag is enabled|feature flag is (?:not enabled|disabled)|feature gate (?:\S+ )?(?:is not enabled|is disabled|must be enabled)'
    unless: '[Ss]kipping|^I\d{4} '
    over: [webhook-denied, object-invalid]
    explanation: >-
      A feature behind a gate, such as Cluster API's ClusterClass, machine pools or Ignition, is refused
      unless the component was started with that gate on.
    causes:
      - The variable, such as CLUSTER_TOPOLOGY or EXP_MACHINE_POOL, was not set when the providers were installed.
    next: Check --feature-gates on the controller's Deployment.
    source: https://github.com/kubernetes-sigs/cluster-api/blob/HEAD/bootstrap/kubeadm/webhooks/admission/kubeadmconfig.go
    samples:
      match:
        - 'admission webhook "validation.cluster.cluster.x-k8s.io" denied the request: spec: Forbidden: can be set only if the ClusterTopology feature flag is enabled'
      ignore:
        - 'feature gates: {map[MachinePool:true]}'
        - 'I0304 08:05:10.151770     135 kubelet.go:964] "Not starting PodCertificateRequest manager because we are in static kubelet mode or the PodCertificateProjection feature gate is disabled"'
        - '{"level":"info","msg":"Skipping the machine pool controller, since the MachinePool feature gate is disabled"}'

  - id: capi-bootstrap-data-missing
    role: cause
    title: A machine's bootstrap data is not available
    pattern:
      - 'linked Machine''s bootstrap\.dataSecretName is nil|failed to retrieve bootstrap data secret|error retrieving bootstrap data: secret value key is missing'
    transient: true
    explanation: >-
      The infrastructure provider needs the Secret that the bootstrap provider writes, and it is
      missing, empty or could not be read.
    causes:
      - The bootstrap provider has not run or has failed, or the Secret was not moved with the cluster.
    next: Read the conditions of the machine's KubeadmConfig.
    source: https://github.com/kubernetes-sigs/cluster-api-provider-gcp/blob/HEAD/cloud/scope/machine.go
    samples:
      match:
        - 'failed to retrieve bootstrap data secret for AWSMachine shop/web-0: Secret "web-0" not found'
      ignore:
        - 'bootstrap data secret for KubeadmConfig already exists, updating'

  - id: capi-certificates-missing
    role: cause
    title: A CA Secret is missing or unusable
    pattern: 'secrets? "[\w.-]+-(?:ca|etcd|sa|proxy|apiserver-etcd-client)" not found|Secret "[\w.-]+-(?:ca|etcd|sa|proxy|apiserver-etcd-client)" not found|unable to lookup (?:or create )?cluster certificates|failed to get secret; etcd CA bundle|missing (?:crt|key) data|certificate not found in config'
    transient: true
    unless: 'MountVolume|Couldn''t get secret'
    explanation: >-
      A Secret that holds a CA is absent or incomplete. Under Cluster API, control plane machines,
      kubeconfigs and the etcd client are all made from such Secrets, named after the cluster.
    causes:
      - The control plane has not been initialised yet.
      - The Secrets were not moved or restored with the cluster, or lack its label.
    next: List the Secrets in the cluster's namespace.
    source: https://github.com/kubernetes-sigs/cluster-api/blob/HEAD/controlplane/kubeadm/pkg/cluster.go
    samples:
      match:
        - 'failed to get secret; etcd CA bundle shop/web-etcd: Secret "web-etcd" not found'
      ignore:
        - 'secret "web-ca" created'
        - 'MountVolume.SetUp failed for volume "ca" : secret "heron-ca" not found'
        - 'E0304 09:15:02.000417       1 secret.go:194] Couldn''t get secret heron/heron-ca: secret "heron-ca" not found'

  - id: capi-e2e-variable-missing
    role: cause
    title: The e2e framework was given a missing or invalid input
    pattern: '(?:Invalid argument|Invalid test suite argument)\. \S+ (?:can''t be|should be|must be|is required)|Missing \S+ variable in the config|[Ff]ailed to (?:read|convert) the e2e test config file'
    explanation: >-
      The framework checks its inputs before it does anything. This is a fault in the job or its configuration file,
      or an earlier step that should have produced the value failed.
    causes:
      - A variable is set neither in the e2e configuration nor in the environment.
    next: Compare the job's environment with the configuration file that -e2e.config names.
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/test/framework/clusterctl/clusterctl_helpers.go
    samples:
      match:
        - '[FAILED] Invalid argument. input.ClusterProxy can''t be nil when calling ApplyClusterTemplateAndWait'
      ignore:
        - 'Loading the e2e test configuration'

  - id: capi-e2e-ownership-wrong
    role: symptom
    tags: [announces-failure]
    title: Objects' owner references or finalizers are not what the test asserts
    pattern: 'unexpected ownerReferences for|Finalizers are not (?:rebuilt )?as expected|unexpected finalizers for'
    explanation: >-
      After the cluster is up, the test checks each object's owner references and finalizers against a
      fixed expectation, also after removing them to see that they come back.
    causes:
      - A controller did not restore or update them in time, or a new object is missing from the expectation.
    next: Read the object that the message names in the resource dump.
    source: https://github.com/kubernetes-sigs/cluster-api/blob/HEAD/test/framework/ownerreference_helpers.go
    samples:
      match:
        - 'Unexpected error: unexpected ownerReferences for Secret, shop/web-ca'
        - 'Finalizers are not rebuilt as expected'
        - '[FAILED] Finalizers are not rebuilt as expected'
      ignore:
        - 'Checking that owner references are updated to the correct API version'

  - id: capi-e2e-not-ready
    role: symptom
    tags: [announces-failure]
    title: The Cluster or its Machines did not become ready in time
    pattern: 'The (?:Available|Ready) condition on (?:the )?(?:Cluster|Machine) \S* ?should be set to true|Failed to verify (?:Cluster Available|Machines Ready) condition|Failed to wait for Machines Ready condition for Cluster'
    explanation: >-
      The test waits for the Cluster's Available condition and each Machine's Ready condition. These sum
      up the conditions beneath them, whose messages say what is missing.
    causes:
      - A Node is not ready, often because its network plugin or kube-proxy does not run.
      - A control plane component is unhealthy, or a Machine is still being created or deleted.
    next: Read the message of that condition in the dumped Cluster or Machine, and follow it to the object that it names.
    source: https://github.com/kubernetes-sigs/cluster-api/blob/HEAD/test/framework/ownerreference_helpers.go
    samples:
      match:
        - '[FAILED] Failed to verify Cluster Available condition for heron/heron-k4d8w'
      ignore:
        - 'Checking that owner references are updated to the correct API version'

  - id: clusterctl-provider-unknown
    role: cause
    title: clusterctl does not know the provider {provider}
    pattern:
      - 'failed to get configuration for the \w* ?with name (?<provider>[\w-]+)'
    explanation: >-
      clusterctl has a built-in list of providers, and reads others from its configuration file. This one, whether
      named on the command line or found in the cluster, is in neither.
    causes:
      - The provider needs an entry in clusterctl.yaml or a newer clusterctl, or its name or type is misspelt.
    next: Run `clusterctl config repositories`.
    source: https://github.com/kubernetes-sigs/cluster-api/blob/HEAD/cmd/clusterctl/client/config/providers_client.go
    samples:
      match:
        - 'Error: failed to get configuration for the  with name in-cluster. Please check the provider name and/or add configuration for new providers using the .clusterctl config file'
        - 'Error: failed to get configuration for the InfrastructureProvider with name foo. Please check the provider name'
      ignore:
        - 'Fetching providers'

  - id: capi-contract-field-missing
    role: cause
    title: A provider's object lacks a field that Cluster API reads
    pattern:
      - 'failed to (?:retrieve|get) (?:[Ss]tatus|[Ss]pec)\.[\w.]+ from |retrieved empty (?:Spec\.ProviderID|dataSecretName|providerID)|failed to (?:determine if|retrieve data from) (?:\w+ provider|infrastructure).{0,200}field not found'
    transient: true
    explanation: >-
      Core controllers read fixed fields, such as providerID, ready and the endpoint, from providers'
      objects. This one is absent, empty or could not be read.
    causes:
      - The provider has not set it yet, or implements another version of the contract.
    next: Read that object in the resource dump, and compare the providers' versions.
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/core/reconcilers/machinepool/machinepool_controller_phases.go
    samples:
      match:
        - 'failed to retrieve Status.APIEndpoints from infrastructure provider for Cluster "web" in namespace "shop": field not found'
      ignore:
        - 'retrieved providerID from infrastructure provider'

  - id: capi-cluster-class-invalid
    role: cause
    title: A ClusterClass, or one of its patches or variables, does not work
    pattern: 'failed to (?:apply|generate|calculate value for) (?:JSON )?patch(?:es)?\b.{0,200}(?:ClusterClass|template|variable)|ClusterClass is not successfully reconciled|can''t be defaulted\. ClusterClass|required variable (?:with name )?\S+ must be|failed to lookup Machine\w+ class|failed to calculate value: '
    explanation: >-
      A Cluster's objects are made by applying the class's patches, with the Cluster's variables, to its
      templates. That failed, so the Cluster's objects stay as they were.
    causes:
      - A variable is missing or undefined, a patch's path is not in the template, or the class is not there or not reconciled yet.
    next: Read the Cluster's TopologyReconciled condition and the ClusterClass's conditions.
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/core/reconcilers/topology/cluster/patches/inline/json_patch_generator.go
    samples:
      match:
        - 'error reconciling the Cluster topology: failed to apply patches: failed to generate patches for patch "image": failed to calculate value for template: failed to render template'
      ignore:
        - 'Reconciling topology'

  - id: kcp-quorum-at-risk
    role: symptom
    title: etcd's members could not be changed, or not safely
    pattern:
      - 'can lead to etcd quorum loss|cannot remove the last etcd member|failed to (?:move etcd leadership|remove etcd member)|unable to forward etcd leadership|Failed to (?:move leadership to candidate|remove etcd member for machine)|cluster has fewer than 2 control plane nodes'
    transient: true
    unless: 'leader has no node reference'
    explanation: >-
      Adding or removing a member is safe only while enough others are healthy. The caller found that
      they are not, or its change of the membership or the leader failed.
    causes:
      - Another member is down or was never started.
    next: Read the EtcdMemberHealthy condition of each control plane Machine.
    source: https://github.com/kubernetes-sigs/cluster-api/blob/HEAD/controlplane/kubeadm/reconcilers/kubeadmcontrolplane/kubeadmcontrolplane_controller.go
    samples:
      match:
        - 'Failed to remove etcd member for machine: cluster has fewer than 2 control plane nodes; removing an etcd member is not supported'
      ignore:
        - 'etcd member removed'
        - 'E0304 09:15:02.000417       1 scale.go:120]  "msg"="Failed to move leadership to candidate machine" "error"="leader has no node reference"'

  - id: capi-version-change-refused
    role: cause
    title: Cluster API refuses this change of Kubernetes version
    pattern:
      - 'cannot update Kubernetes version from|version cannot be (?:decreased|increased) from|does not conform to (?:the )?[Kk]ubernetes version skew policy|do not conform to (?:kubeadm|the kubernetes) version skew|version cannot be changed: '
    over: [webhook-denied, object-invalid]
    explanation: >-
      Versions go up one minor at a time, the control plane first, and not while an earlier upgrade is under way.
    causes:
      - The test or template skips a minor version, goes back, or puts workers ahead of the control plane.
    next: Compare the from and to versions in the job's variables.
    source: https://github.com/kubernetes-sigs/cluster-api/blob/HEAD/controlplane/kubeadm/webhooks/admission/kubeadmcontrolplane.go
    samples:
      match:
        - 'admission webhook "validation.kubeadmcontrolplane.controlplane.cluster.x-k8s.io" denied the request: spec.version: Forbidden: cannot update Kubernetes version from v1.28.0 to v1.30.0'
      ignore:
        - 'Upgrading Kubernetes version from v1.28.0 to v1.29.0'

  - id: clusterctl-move-blocked
    role: cause
    title: clusterctl will not move, delete or upgrade while objects are in this state
    pattern:
      - 'cannot start operation while the following Cluster\w* are paused|resource is not ready to move|found existing objects for provider CRDs|because the new CRD does not contain the storage version'
    explanation: >-
      clusterctl checks first, and stopped: objects are paused, ask to block the move, or still use the
      provider or version that would be removed.
    causes:
      - An earlier move was interrupted and left the Clusters paused, or a provider has not finished pausing.
    next: Look at the objects that the message lists.
    source: https://github.com/kubernetes-sigs/cluster-api/blob/HEAD/cmd/clusterctl/client/cluster/mover.go
    samples:
      match:
        - 'Error: cannot start operation while the following Clusters are paused: shop/web'
      ignore:
        - 'Moving Cluster API objects Clusters=1'

  - id: clusterctl-provider-not-ready
    role: symptom
    title: cert-manager or a provider could not be installed
    pattern:
      - 'failed to (?:wait for|install) cert-manager|error (?:waiting for|creating) .{0,40}cert-manager|failed to create cert-manager component|failed to (?:create|update|patch) provider object|Deployment still has \d+ replicas'
      - 'failed to (?:update|get) cert-manager (?:component|object)|failed get cert manager components'
    broad: true
    over: [clusterctl-gave-up]
    explanation: >-
      clusterctl applies cert-manager and then each provider's manifests, and retries for some minutes.
      An object could not be read or written, or did not become ready in time.
    causes:
      - cert-manager's Pods cannot be scheduled or pull their images, or its webhook is unreachable.
    next: Read the error at the end of the line, and describe the Pods in the cert-manager namespace.
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/cmd/clusterctl/client/cluster/components.go
    samples:
      match:
        - 'Error: action failed after 10 attempts: failed to create provider object cert-manager.io/v1, Kind=Issuer, capi-system/selfsigned: invalid argument'
        - 'Error: failed get cert manager components: failed to list api resources'
      ignore:
        - 'Waiting for cert-manager to be available...'

  - id: capi-identity-unusable
    role: cause
    title: The cluster's cloud identity is missing or may not be used here
    pattern:
      - 'Namespace is not permitted to use \w+|list of allowed namespaces doesn''t include current cluster namespace|not allowed to use specifified identity|failed to retrieve AzureClusterIdentity external object|failed to get credentials from [Ii]dentity|(?:AWSCluster\w+Identity|AzureClusterIdentity|VSphereClusterIdentity)\.infrastructure\.cluster\.x-k8s\.io "[^"]+" not found|Unable to fetch ClientSecret'
    over: [capi-reference-missing, csi-driver-misconfigured]
    explanation: >-
      The provider takes its credentials from the identity that the infrastructure cluster refers to. It
      or its Secret is absent, or does not list this namespace, so the provider cannot call the cloud.
    causes:
      - allowedNamespaces is not set, or the identity's Secret was not created or moved.
    next: Read the identity object and the identityRef.
    source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/main/pkg/cloud/scope/session.go
    samples:
      match:
        - 'failed to create scope: AzureClusterIdentity list of allowed namespaces doesn''t include current cluster namespace'
      ignore:
        - 'Using identity web'

  - id: capi-infrastructure-not-created
    role: symptom
    title: 'The provider could not create or reconcile {kind}: {innermost|see this line}'
    pattern:
      - '[Ff]ailed to (?:create|reconcile) (?<kind>(?:AWS|Azure|GCP|OpenStack|VSphere|Docker|Metal3)[A-Z]\w+)'
    broad: true
    transient: true
    explanation: >-
      The infrastructure provider's attempt to make the cloud's resources match this object failed. The
      last clause is the cloud's or the provider's own reason.
    causes:
      - The spec names something that the cloud does not have or allow.
      - Something that the object needs is not ready yet.
    next: Read the last clause, and this object's conditions.
    source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/main/controllers/awsmachine_controller.go
    samples:
      match:
        - 'failed to create AWSMachine instance: invalid argument'
      ignore:
        - 'Reconciling AWSMachine'

  - id: clusterctl-components-unusable
    role: symptom
    title: 'clusterctl could not prepare the components of provider {provider}: {innermost|see this line}'
    pattern:
      - 'failed to get provider components for the "(?<provider>[^"]+)" provider'
    broad: true
    explanation: >-
      clusterctl downloads a provider's manifest, fills in its variables and sets its namespace before it applies
      anything. One of these steps failed.
    causes:
      - The release, a variable or the manifest itself is not as clusterctl expects.
    next: Read the last clause, and rerun with `-v 5`.
    source: https://github.com/kubernetes-sigs/cluster-api/blob/HEAD/cmd/clusterctl/client/init.go
    samples:
      match:
        - 'Error: failed to get provider components for the "aws" provider: invalid argument'
      ignore:
        - 'Fetching providers'

  - id: capi-bootstrap-token-lost
    role: cause
    title: 'A Machine''s join token is gone from the workload cluster'
    pattern:
      - 'failed to (?:refresh|get) bootstrap token.{0,80}not found'
    transient: true
    explanation: >-
      The bootstrap provider puts a token that lives 15 minutes in the workload cluster and extends it until the node
      has joined. The Secret has expired and been removed, so the token in the machine's user data no longer works.
    causes:
      - The provider was down or paused, or could not reach the cluster, for longer than the token lives.
    next: >-
      Delete the Machine so that it gets new bootstrap data, and find why its node was slow to join.
    look: ['**/capi-kubeadm-bootstrap*/**/manager.log']
    source: https://github.com/vmware-tanzu/tanzu-framework/issues/604
    samples:
      match:
        - '"Reconciler error" "error"="failed to refresh bootstrap token: secrets "bootstrap-token-x4d17z" not found"'
      ignore:
        - '"Refreshing token until the infrastructure has a chance to consume it"'

  - id: kcp-node-unmarked
    role: symptom
    title: 'Control plane node {node} lacks kubeadm''s label or taint'
    pattern:
      - 'Node (?<node>[\w.-]+) does not have the node-role\.kubernetes\.io/control-plane'
    transient: true
    explanation: >-
      kubeadm labels and taints the node as the last step of a control plane join. The node has
      registered without them, so the join is still running or stopped partway, even if cloud-init
      reports success.
    causes:
      - The etcd member could not be added or promoted in time.
    next: >-
      Read the end of kubeadm's output on that machine.
    look: ['**/cloud-init-output.log']
    source: https://github.com/kubernetes-sigs/cluster-api/issues/13768
    samples:
      match:
        - '* NodeKubeadmLabelsAndTaintsSet: Node heron-vm7sl does not have the node-role.kubernetes.io/control-plane label'
      ignore:
        - '[mark-control-plane] Marking the node heron-vm7sl as control-plane by adding the labels'

  - id: clusterctl-move-discovery-failed
    role: symptom
    title: 'clusterctl move could not list what to move: {innermost|see this line}'
    pattern:
      - 'failed to get object graph'
    broad: true
    explanation: >-
      Before it pauses anything, clusterctl reads every object of the providers' kinds and checks that
      all Machines are provisioned. It stopped there.
    causes:
      - A Machine has no node yet, or an object refers to one that does not exist.
      - A conversion webhook is down, so a kind cannot be listed.
    next: >-
      Run clusterctl describe cluster on the source, and repeat the move with -v 5.
    source: https://github.com/kubernetes-sigs/cluster-api/blob/main/cmd/clusterctl/client/cluster/mover.go
    samples:
      match:
        - 'Error: failed to get object graph: failed to check for provisioned infrastructure'
      ignore:
        - 'Discovering Cluster API objects'

  - id: capi-owner-cluster-missing
    role: cause
    title: An object's Cluster, {cluster}, does not exist
    pattern:
      - 'failed to get [Cc]luster "?(?<cluster>[\w./-]+)"? for .{1,200}Cluster\.cluster\.x-k8s\.io "[^"]+" not found'
    transient: true
    explanation: >-
      The controller reads the owning Cluster before it does anything, even deletion. Without it the
      object cannot be reconciled and keeps its finalizer.
    causes:
      - The Cluster was deleted before its children, or has not been applied yet.
      - spec.clusterName is misspelt.
    next: Compare spec.clusterName with the Clusters in the namespace, and see when this one was deleted.
    source: https://github.com/kubernetes-sigs/cluster-api/issues/4296
    samples:
      match:
        - '"Reconciler error" "error"="failed to get cluster "heron" for machinepool "heron-mp-0" in namespace "default": Cluster.cluster.x-k8s.io "heron" not found"'
      ignore:
        - '"Cluster still has descendants - need to requeue"'

  - id: capd-preload-failed
    role: cause
    title: 'The Docker provider could not copy images into a machine'
    pattern:
      - 'failed to pre-load images into the DockerMachine'
    explanation: >-
      Images under preLoadImages are saved from the host's Docker and imported in the node before kubeadm runs. They
      are not pulled, and the machine is not bootstrapped until this works.
    causes:
      - An image is not on the host.
    next: >-
      Pull or build the listed images on the host first.
    source: https://github.com/ykakarap/kubecon-na-22-capi-lab/pull/34
    samples:
      match:
        - '"Reconciler error" err="failed to pre-load images into the DockerMachine: failed to save image"'
      ignore:
        - 'preLoadImages: []'

  - id: clusterctl-move-copy-failed
    role: symptom
    title: 'clusterctl move failed while copying objects to the target'
    pattern:
      - 'error patching the managed fields'
    explanation: >-
      After creating each object in the target cluster, clusterctl restores its field owners. That write
      failed. A move that stops here is half done, and leaves the source cluster paused.
    causes:
      - The target's API server or a provider's webhook there was not answering.
    next: >-
      Read the end of the error, then check the providers' Pods in the target cluster before moving again.
    source: https://github.com/kubernetes-sigs/cluster-api/issues/8316
    samples:
      match:
        - 'action failed after 10 attempts: error patching the managed fields: error patching managed fields "addons.cluster.x-k8s.io/v1beta1, Kind=ClusterResourceSet"'
      ignore:
        - 'Creating objects in the target cluster'
