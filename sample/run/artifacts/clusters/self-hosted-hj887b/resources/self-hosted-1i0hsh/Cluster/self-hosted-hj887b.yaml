apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  annotations:
    runtime.cluster.x-k8s.io/pending-hooks: AfterClusterUpgrade,AfterControlPlaneUpgrade
    topology.internal.cluster.x-k8s.io/upgrade-step: v1.34.3
  creationTimestamp: "2027-01-02T07:42:15Z"
  finalizers:
  - cluster.cluster.x-k8s.io
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: self-hosted-hj887b
    cni: self-hosted-hj887b-crs-0
    topology.cluster.x-k8s.io/owned: ""
  name: self-hosted-hj887b
  namespace: self-hosted-1i0hsh
  resourceVersion: "2405"
  uid: 316382ce-33d9-4741-96a5-29a31fa68f98
spec:
  clusterNetwork:
    pods:
      cidrBlocks:
      - 192.168.0.0/16
    serviceDomain: cluster.local
    services:
      cidrBlocks:
      - 10.128.0.0/12
  controlPlaneEndpoint:
    host: 172.18.0.3
    port: 6443
  controlPlaneRef:
    apiGroup: controlplane.cluster.x-k8s.io
    kind: KubeadmControlPlane
    name: self-hosted-hj887b-lgk8x
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: DockerCluster
    name: self-hosted-hj887b-cgx5s
  topology:
    classRef:
      name: quick-start
      namespace: self-hosted-1i0hsh
    controlPlane:
      deletion:
        nodeDeletionTimeoutSeconds: 0
        nodeVolumeDetachTimeoutSeconds: 300
      metadata:
        annotations:
          Cluster.topology.controlPlane.annotation: Cluster.topology.controlPlane.annotationValue
          Cluster.topology.controlPlane.annotation.node.cluster.x-k8s.io: Cluster.topology.controlPlane.nodeAnnotationValue
        labels:
          Cluster.topology.controlPlane.label: Cluster.topology.controlPlane.labelValue
          Cluster.topology.controlPlane.label.node.cluster.x-k8s.io: Cluster.topology.controlPlane.nodeLabelValue
      replicas: 1
    variables:
    - name: etcdImageTag
      value: ""
    - name: coreDNSImageTag
      value: ""
    - name: preLoadImages
      value:
      - gcr.io/k8s-staging-cluster-api/cluster-api-controller-amd64:dev
      - gcr.io/k8s-staging-cluster-api/kubeadm-bootstrap-controller-amd64:dev
      - gcr.io/k8s-staging-cluster-api/kubeadm-control-plane-controller-amd64:dev
      - gcr.io/k8s-staging-cluster-api/capd-manager-amd64:dev
    - name: controlPlaneTaint
      value: false
    - name: externalCloudProvider
      value: false
    - name: ipv6Primary
      value: false
    - name: kubeadmControlPlaneMaxSurge
      value: ""
    - name: lbImageRepository
      value: kindest
    version: v1.34.3
status:
  conditions:
  - lastTransitionTime: "2027-01-02T07:47:09Z"
    message: |-
      * ControlPlaneAvailable: Failed to get etcd members
      * TopologyReconciled: error reconciling the Cluster topology: failed to create patch helper for DockerCluster self-hosted-1i0hsh/self-hosted-hj887b-cgx5s: server side apply dry-run failed for modified object: Internal error occurred: failed calling webhook "default.dockercluster.infrastructure.cluster.x-k8s.io": failed to call webhook: Post "https://capd-webhook-service.capd-system.svc:443/mutate-infrastructure-cluster-x-k8s-io-v1beta2-dockercluster?timeout=10s": dial tcp 10.137.0.243:443: connect: connection refused
    observedGeneration: 3
    reason: NotAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2027-01-02T07:42:38Z"
    message: ""
    observedGeneration: 3
    reason: ProbeSucceeded
    status: "True"
    type: RemoteConnectionProbe
  - lastTransitionTime: "2027-01-02T07:42:35Z"
    message: ""
    observedGeneration: 3
    reason: Ready
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2027-01-02T07:42:38Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: ControlPlaneInitialized
  - lastTransitionTime: "2027-01-02T07:47:47Z"
    message: Failed to get etcd members
    observedGeneration: 3
    reason: InspectionFailed
    status: Unknown
    type: ControlPlaneAvailable
  - lastTransitionTime: "2027-01-02T07:42:34Z"
    message: ""
    observedGeneration: 3
    reason: NoWorkers
    status: "True"
    type: WorkersAvailable
  - lastTransitionTime: "2027-01-02T07:45:44Z"
    message: 'error reconciling the Cluster topology: failed to create patch helper
      for DockerCluster self-hosted-1i0hsh/self-hosted-hj887b-cgx5s: server side apply
      dry-run failed for modified object: Internal error occurred: failed calling
      webhook "default.dockercluster.infrastructure.cluster.x-k8s.io": failed to call
      webhook: Post "https://capd-webhook-service.capd-system.svc:443/mutate-infrastructure-cluster-x-k8s-io-v1beta2-dockercluster?timeout=10s":
      dial tcp 10.137.0.243:443: connect: connection refused'
    observedGeneration: 3
    reason: ReconcileFailed
    status: "False"
    type: TopologyReconciled
  - lastTransitionTime: "2027-01-02T07:45:46Z"
    message: |-
      * KubeadmControlPlane self-hosted-hj887b-lgk8x:
        * Rolling out 1 not up-to-date replicas
          * Version v1.33.4, v1.34.3 required
          * DockerMachine is not up-to-date
    observedGeneration: 3
    reason: RollingOut
    status: "True"
    type: RollingOut
  - lastTransitionTime: "2027-01-02T07:42:34Z"
    message: ""
    observedGeneration: 3
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2027-01-02T07:45:47Z"
    message: '* KubeadmControlPlane self-hosted-hj887b-lgk8x: Scaling down from 2
      to 1 replicas'
    observedGeneration: 3
    reason: ScalingDown
    status: "True"
    type: ScalingDown
  - lastTransitionTime: "2027-01-02T07:42:37Z"
    message: ""
    observedGeneration: 3
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2027-01-02T07:47:06Z"
    message: |-
      * Machine self-hosted-hj887b-lgk8x-nj287:
        * Deleting: Machine deletion in progress, stage: WaitingForPreTerminateHook
    observedGeneration: 3
    reason: NotReady
    status: "False"
    type: ControlPlaneMachinesReady
  - lastTransitionTime: "2027-01-02T07:42:34Z"
    message: ""
    observedGeneration: 3
    reason: NoReplicas
    status: "True"
    type: WorkerMachinesReady
  - lastTransitionTime: "2027-01-02T07:45:46Z"
    message: |-
      * Machine self-hosted-hj887b-lgk8x-nj287:
        * Version v1.33.4, v1.34.3 required
        * DockerMachine is not up-to-date
    observedGeneration: 3
    reason: NotUpToDate
    status: "False"
    type: ControlPlaneMachinesUpToDate
  - lastTransitionTime: "2027-01-02T07:42:34Z"
    message: ""
    observedGeneration: 3
    reason: NoReplicas
    status: "True"
    type: WorkerMachinesUpToDate
  - lastTransitionTime: "2027-01-02T07:42:33Z"
    message: ""
    observedGeneration: 3
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T07:42:34Z"
    message: ""
    observedGeneration: 3
    reason: NotDeleting
    status: "False"
    type: Deleting
  controlPlane:
    availableReplicas: 1
    desiredReplicas: 1
    readyReplicas: 1
    replicas: 2
    upToDateReplicas: 1
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T07:42:39Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T07:42:39Z"
        status: "True"
        type: ControlPlaneInitialized
      - lastTransitionTime: "2027-01-02T07:42:39Z"
        status: "True"
        type: ControlPlaneReady
      - lastTransitionTime: "2027-01-02T07:42:35Z"
        reason: Ready
        status: "True"
        type: InfrastructureReady
      - lastTransitionTime: "2027-01-02T07:47:09Z"
        message: 'error reconciling the Cluster topology: failed to create patch helper
          for DockerCluster self-hosted-1i0hsh/self-hosted-hj887b-cgx5s: server side
          apply dry-run failed for modified object: Internal error occurred: failed
          calling webhook "default.dockercluster.infrastructure.cluster.x-k8s.io":
          failed to call webhook: Post "https://capd-webhook-service.capd-system.svc:443/mutate-infrastructure-cluster-x-k8s-io-v1beta2-dockercluster?timeout=10s":
          dial tcp 10.137.0.243:443: connect: connection refused'
        reason: TopologyReconcileFailed
        severity: Error
        status: "False"
        type: TopologyReconciled
  failureDomains:
  - controlPlane: true
    name: fd1
  - controlPlane: true
    name: fd2
  - controlPlane: true
    name: fd3
  - controlPlane: false
    name: fd4
  - controlPlane: false
    name: fd5
  - controlPlane: false
    name: fd6
  - controlPlane: false
    name: fd7
  - controlPlane: false
    name: fd8
  initialization:
    controlPlaneInitialized: true
    infrastructureProvisioned: true
  observedGeneration: 3
  phase: Provisioned
  workers: {}
