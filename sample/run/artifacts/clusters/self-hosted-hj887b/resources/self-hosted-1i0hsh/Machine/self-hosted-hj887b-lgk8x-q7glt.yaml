apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  annotations:
    Cluster.topology.controlPlane.annotation: Cluster.topology.controlPlane.annotationValue
    Cluster.topology.controlPlane.annotation.node.cluster.x-k8s.io: Cluster.topology.controlPlane.nodeAnnotationValue
    ClusterClass.controlPlane.annotation: ClusterClass.controlPlane.annotationValue
    ControlPlaneTemplate.machineTemplate.annotation: ControlPlaneTemplate.machineTemplate.annotationValue
    pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ""
  creationTimestamp: "2027-01-02T07:45:45Z"
  finalizers:
  - machine.cluster.x-k8s.io
  generation: 3
  labels:
    Cluster.topology.controlPlane.label: Cluster.topology.controlPlane.labelValue
    Cluster.topology.controlPlane.label.node.cluster.x-k8s.io: Cluster.topology.controlPlane.nodeLabelValue
    ClusterClass.controlPlane.label: ClusterClass.controlPlane.labelValue
    ControlPlaneTemplate.machineTemplate.label: ControlPlaneTemplate.machineTemplate.labelValue
    cluster.x-k8s.io/cluster-name: self-hosted-hj887b
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: self-hosted-hj887b-lgk8x
    topology.cluster.x-k8s.io/owned: ""
  name: self-hosted-hj887b-lgk8x-q7glt
  namespace: self-hosted-1i0hsh
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: KubeadmControlPlane
    name: self-hosted-hj887b-lgk8x
    uid: 65d7a987-bf28-4524-90fd-65f1ccad7ce3
  resourceVersion: "2263"
  uid: b81cfda1-a52f-4218-8c1b-1e1af048e8f8
spec:
  bootstrap:
    configRef:
      apiGroup: bootstrap.cluster.x-k8s.io
      kind: KubeadmConfig
      name: self-hosted-hj887b-lgk8x-q7glt
    dataSecretName: self-hosted-hj887b-lgk8x-q7glt
  clusterName: self-hosted-hj887b
  deletion:
    nodeDeletionTimeoutSeconds: 0
    nodeDrainTimeoutSeconds: 1
    nodeVolumeDetachTimeoutSeconds: 300
  failureDomain: fd2
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DockerMachine
    name: self-hosted-hj887b-lgk8x-q7glt
  providerID: docker:////self-hosted-hj887b-lgk8x-q7glt
  readinessGates:
  - conditionType: NodeKubeadmLabelsAndTaintsSet
  - conditionType: APIServerPodHealthy
  - conditionType: ControllerManagerPodHealthy
  - conditionType: SchedulerPodHealthy
  - conditionType: EtcdPodHealthy
  - conditionType: EtcdMemberHealthy
  version: v1.34.3
status:
  addresses:
  - address: self-hosted-hj887b-lgk8x-q7glt
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2027-01-02T07:46:39Z"
    message: ""
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T07:46:39Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T07:45:46Z"
    message: ""
    observedGeneration: 3
    reason: UpToDate
    status: "True"
    type: UpToDate
  - lastTransitionTime: "2027-01-02T07:45:49Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: BootstrapConfigReady
  - lastTransitionTime: "2027-01-02T07:46:32Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2027-01-02T07:46:39Z"
    message: ""
    observedGeneration: 3
    reason: NodeHealthy
    status: "True"
    type: NodeHealthy
  - lastTransitionTime: "2027-01-02T07:46:39Z"
    message: ""
    observedGeneration: 3
    reason: NodeReady
    status: "True"
    type: NodeReady
  - lastTransitionTime: "2027-01-02T07:46:38Z"
    message: ""
    observedGeneration: 3
    reason: Set
    status: "True"
    type: NodeKubeadmLabelsAndTaintsSet
  - lastTransitionTime: "2027-01-02T07:46:38Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: EtcdPodHealthy
  - lastTransitionTime: "2027-01-02T07:46:38Z"
    message: ""
    observedGeneration: 3
    reason: Healthy
    status: "True"
    type: EtcdMemberHealthy
  - lastTransitionTime: "2027-01-02T07:46:38Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: APIServerPodHealthy
  - lastTransitionTime: "2027-01-02T07:46:38Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: ControllerManagerPodHealthy
  - lastTransitionTime: "2027-01-02T07:46:38Z"
    message: ""
    observedGeneration: 3
    reason: Running
    status: "True"
    type: SchedulerPodHealthy
  - lastTransitionTime: "2027-01-02T07:47:04Z"
    message: ""
    observedGeneration: 3
    reason: HealthCheckSucceeded
    status: "True"
    type: HealthCheckSucceeded
  - lastTransitionTime: "2027-01-02T07:45:47Z"
    message: ""
    observedGeneration: 3
    reason: NotUpdating
    status: "False"
    type: Updating
  - lastTransitionTime: "2027-01-02T07:45:46Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T07:45:47Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T07:45:50Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T07:46:38Z"
        status: "True"
        type: APIServerPodHealthy
      - lastTransitionTime: "2027-01-02T07:45:51Z"
        status: "True"
        type: BootstrapReady
      - lastTransitionTime: "2027-01-02T07:46:38Z"
        status: "True"
        type: ControllerManagerPodHealthy
      - lastTransitionTime: "2027-01-02T07:46:38Z"
        status: "True"
        type: EtcdMemberHealthy
      - lastTransitionTime: "2027-01-02T07:46:38Z"
        status: "True"
        type: EtcdPodHealthy
      - lastTransitionTime: "2027-01-02T07:47:04Z"
        status: "True"
        type: HealthCheckSucceeded
      - lastTransitionTime: "2027-01-02T07:46:32Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2027-01-02T07:46:39Z"
        status: "True"
        type: NodeHealthy
      - lastTransitionTime: "2027-01-02T07:46:38Z"
        status: "True"
        type: SchedulerPodHealthy
  failureDomain: fd2
  initialization:
    bootstrapDataSecretCreated: true
    infrastructureProvisioned: true
  lastUpdated: "2027-01-02T07:46:33Z"
  nodeInfo:
    architecture: amd64
    bootID: 2a6b88eb-6169-4c99-9ff6-bdb1c47fdef3
    containerRuntimeVersion: containerd://1.7.24
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.34.3
    machineID: e9d45217e9bc4b33bbdb70ef4ffa24f4
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: e9d45217e9bc4b33bbdb70ef4ffa24f4
  nodeRef:
    name: self-hosted-hj887b-lgk8x-q7glt
  observedGeneration: 3
  phase: Running
