apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    Cluster.topology.controlPlane.annotation: Cluster.topology.controlPlane.annotationValue
    Cluster.topology.controlPlane.annotation.node.cluster.x-k8s.io: Cluster.topology.controlPlane.nodeAnnotationValue
    ClusterClass.controlPlane.annotation: ClusterClass.controlPlane.annotationValue
    ControlPlaneTemplate.machineTemplate.annotation: ControlPlaneTemplate.machineTemplate.annotationValue
    pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ""
  creationTimestamp: "2027-01-02T07:42:27Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2027-01-02T07:46:39Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 2
  labels:
    Cluster.topology.controlPlane.label: Cluster.topology.controlPlane.labelValue
    Cluster.topology.controlPlane.label.node.cluster.x-k8s.io: Cluster.topology.controlPlane.nodeLabelValue
    ClusterClass.controlPlane.label: ClusterClass.controlPlane.labelValue
    ControlPlaneTemplate.machineTemplate.label: ControlPlaneTemplate.machineTemplate.labelValue
    cluster.x-k8s.io/cluster-name: self-hosted-hj887b
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: self-hosted-hj887b-lgk8x
    topology.cluster.x-k8s.io/owned: ""
  name: self-hosted-hj887b-lgk8x-nj287
  namespace: self-hosted-1i0hsh
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: self-hosted-hj887b-lgk8x
    uid: 65d7a987-bf28-4524-90fd-65f1ccad7ce3
  resourceVersion: "2269"
  uid: b4ce9060-08c8-4909-bddd-8a60a78c72dd
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: self-hosted-hj887b-lgk8x-nj287
    dataSecretName: self-hosted-hj887b-lgk8x-nj287
  clusterName: self-hosted-hj887b
  deletion:
    nodeDeletionTimeoutSeconds: 0
    nodeDrainTimeoutSeconds: 1
    nodeVolumeDetachTimeoutSeconds: 300
  failureDomain: fd1
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DockerMachine
    name: self-hosted-hj887b-lgk8x-nj287
  providerID: docker:////self-hosted-hj887b-lgk8x-nj287
  readinessGates:
  - conditionType: NodeKubeadmLabelsAndTaintsSet
  - conditionType: APIServerPodHealthy
  - conditionType: ControllerManagerPodHealthy
  - conditionType: SchedulerPodHealthy
  - conditionType: EtcdPodHealthy
  - conditionType: EtcdMemberHealthy
  version: v1.33.4
status:
  addresses:
  - address: self-hosted-hj887b-lgk8x-nj287
    type: Hostname
  - address: 172.18.0.4
    type: InternalIP
  - address: 172.18.0.4
    type: ExternalIP
  certificatesExpiryDate: "2028-01-02T07:40:13Z"
  conditions:
  - lastTransitionTime: "2027-01-02T07:47:06Z"
    message: ""
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: Available
  - lastTransitionTime: "2027-01-02T07:47:06Z"
    message: '* Deleting: Machine deletion in progress, stage: WaitingForPreTerminateHook'
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2027-01-02T07:45:45Z"
    message: |-
      * Version v1.33.4, v1.34.3 required
      * DockerMachine is not up-to-date
    observedGeneration: 1
    reason: NotUpToDate
    status: "False"
    type: UpToDate
  - lastTransitionTime: "2027-01-02T07:42:36Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2027-01-02T07:42:37Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2027-01-02T07:42:39Z"
    message: ""
    observedGeneration: 2
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2027-01-02T07:41:20Z"
    message: ""
    observedGeneration: 2
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2027-01-02T07:42:39Z"
    message: ""
    observedGeneration: 1
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2027-01-02T07:42:39Z"
    message: ""
    observedGeneration: 1
    reason: Running
    status: "True"
    type: EtcdPodHealthy
  - lastTransitionTime: "2027-01-02T07:42:39Z"
    message: ""
    observedGeneration: 1
    reason: Healthy
    status: "True"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2027-01-02T07:42:39Z"
    message: ""
    observedGeneration: 1
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2027-01-02T07:42:39Z"
    message: ""
    observedGeneration: 1
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2027-01-02T07:42:39Z"
    message: ""
    observedGeneration: 1
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2027-01-02T07:42:56Z"
    message: ""
    observedGeneration: 1
    reason: HealthCheckSucceeded
    status: "True"
    type: HealthCheckSucceeded
  - lastTransitionTime: "2027-01-02T07:42:38Z"
    message: ""
    observedGeneration: 2
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2027-01-02T07:42:37Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T07:47:06Z"
    message: 'Waiting for pre-terminate hooks to succeed (hooks: pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup)'
    observedGeneration: 2
    reason: WaitingForPreTerminateHook
    status: "True"
    type: Deleting
  deletion:
    nodeDrainStartTime: "2027-01-02T07:46:39Z"
    waitForNodeVolumeDetachStartTime: "2027-01-02T07:47:06Z"
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T07:46:39Z"
        message: Draining the node before deletion
        reason: Draining
        severity: Info
        status: "False"
        type: Ready
      - lastTransitionTime: "2027-01-02T07:42:39Z"
        status: "True"
        type: APIServerPodHealthy
      - lastTransitionTime: "2027-01-02T07:42:38Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2027-01-02T07:42:39Z"
        status: "True"
        type: ControllerManagerPodHealthy
      - lastTransitionTime: "2027-01-02T07:46:39Z"
        message: Draining the node before deletion
        reason: Draining
        severity: Info
        status: "False"
        type: DrainingSucceeded
      - lastTransitionTime: "2027-01-02T07:42:39Z"
        status: "True"
        type: EtcdMemberHealthy
      - lastTransitionTime: "2027-01-02T07:42:39Z"
        status: "True"
        type: EtcdPodHealthy
      - lastTransitionTime: "2027-01-02T07:42:56Z"
        status: "True"
        type: HealthCheckSucceeded
      - lastTransitionTime: "2027-01-02T07:42:37Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2027-01-02T07:42:38Z"
        status: "True"
        type: NodeHealthy
      - lastTransitionTime: "2027-01-02T07:47:06Z"
        status: "True"
        type: PreDrainDeleteHookSucceeded
      - lastTransitionTime: "2027-01-02T07:47:06Z"
        reason: WaitingExternalHook
        severity: Info
        status: "False"
        type: PreTerminateDeleteHookSucceeded
      - lastTransitionTime: "2027-01-02T07:42:39Z"
        status: "True"
        type: SchedulerPodHealthy
      - lastTransitionTime: "2027-01-02T07:47:06Z"
        status: "True"
        type: VolumeDetachSucceeded
  failureDomain: fd1
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2027-01-02T07:47:06Z"
  nodeInfo:
    architecture: amd64
    bootID: 2a6b88eb-6169-4c99-9ff6-bdb1c47fdef3
    containerRuntimeVersion: containerd://1.7.24
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4
    machineID: dd7b5194304b47fc8f83add5e999f7b2
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: dd7b5194304b47fc8f83add5e999f7b2
  nodeRef:
    name: self-hosted-hj887b-lgk8x-nj287
  observedGeneration: 2
  phase: Deleting
