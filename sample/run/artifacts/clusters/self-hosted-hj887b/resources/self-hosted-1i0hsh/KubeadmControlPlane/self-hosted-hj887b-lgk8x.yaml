apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  annotations:
    Cluster.topology.controlPlane.annotation: Cluster.topology.controlPlane.annotationValue
    Cluster.topology.controlPlane.annotation.node.cluster.x-k8s.io: Cluster.topology.controlPlane.nodeAnnotationValue
    ClusterClass.controlPlane.annotation: ClusterClass.controlPlane.annotationValue
    ControlPlaneTemplate.template.annotation: ControlPlaneTemplate.template.annotationValue
    cluster.x-k8s.io/cloned-from-groupkind: KubeadmControlPlaneTemplate.controlplane.cluster.x-k8s.io
    cluster.x-k8s.io/cloned-from-name: quick-start-control-plane
  creationTimestamp: "2027-01-02T07:42:26Z"
  finalizers:
  - kubeadm.controlplane.cluster.x-k8s.io
  generation: 2
  labels:
    Cluster.topology.controlPlane.label: Cluster.topology.controlPlane.labelValue
    Cluster.topology.controlPlane.label.node.cluster.x-k8s.io: Cluster.topology.controlPlane.nodeLabelValue
    ClusterClass.controlPlane.label: ClusterClass.controlPlane.labelValue
    ControlPlaneTemplate.template.label: ControlPlaneTemplate.template.labelValue
    cluster.x-k8s.io/cluster-name: self-hosted-hj887b
    topology.cluster.x-k8s.io/owned: ""
  name: self-hosted-hj887b-lgk8x
  namespace: self-hosted-1i0hsh
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: self-hosted-hj887b
    uid: 316382ce-33d9-4741-96a5-29a31fa68f98
  resourceVersion: "2406"
  uid: 65d7a987-bf28-4524-90fd-65f1ccad7ce3
spec:
  kubeadmConfigSpec:
    clusterConfiguration:
      apiServer:
        certSANs:
        - localhost
        - host.docker.internal
        - '::'
        - ::1
        - 127.0.0.1
        - 0.0.0.0
        extraArgs:
        - name: admission-control-config-file
          value: /etc/kubernetes/kube-apiserver-admission-pss.yaml
        extraVolumes:
        - hostPath: /etc/kubernetes/kube-apiserver-admission-pss.yaml
          mountPath: /etc/kubernetes/kube-apiserver-admission-pss.yaml
          name: admission-pss
          pathType: File
          readOnly: true
    files:
    - content: |
        apiVersion: apiserver.config.k8s.io/v1
        kind: AdmissionConfiguration
        plugins:
        - name: PodSecurity
          configuration:
            apiVersion: pod-security.admission.config.k8s.io/v1
            kind: PodSecurityConfiguration
            defaults:
              enforce: "baseline"
              enforce-version: "latest"
              audit: "baseline"
              audit-version: "latest"
              warn: "baseline"
              warn-version: "latest"
            exemptions:
              usernames: []
              runtimeClasses: []
              namespaces: [kube-system]
      path: /etc/kubernetes/kube-apiserver-admission-pss.yaml
    initConfiguration:
      nodeRegistration:
        kubeletExtraArgs:
        - name: eviction-hard
          value: nodefs.available<0%,nodefs.inodesFree<0%,imagefs.available<0%
        taints: []
    joinConfiguration:
      nodeRegistration:
        kubeletExtraArgs:
        - name: eviction-hard
          value: nodefs.available<0%,nodefs.inodesFree<0%,imagefs.available<0%
        taints: []
  machineTemplate:
    metadata:
      annotations:
        Cluster.topology.controlPlane.annotation: Cluster.topology.controlPlane.annotationValue
        Cluster.topology.controlPlane.annotation.node.cluster.x-k8s.io: Cluster.topology.controlPlane.nodeAnnotationValue
        ClusterClass.controlPlane.annotation: ClusterClass.controlPlane.annotationValue
        ControlPlaneTemplate.machineTemplate.annotation: ControlPlaneTemplate.machineTemplate.annotationValue
      labels:
        Cluster.topology.controlPlane.label: Cluster.topology.controlPlane.labelValue
        Cluster.topology.controlPlane.label.node.cluster.x-k8s.io: Cluster.topology.controlPlane.nodeLabelValue
        ClusterClass.controlPlane.label: ClusterClass.controlPlane.labelValue
        ControlPlaneTemplate.machineTemplate.label: ControlPlaneTemplate.machineTemplate.labelValue
        cluster.x-k8s.io/cluster-name: self-hosted-hj887b
        topology.cluster.x-k8s.io/owned: ""
    spec:
      deletion:
        nodeDeletionTimeoutSeconds: 0
        nodeDrainTimeoutSeconds: 1
        nodeVolumeDetachTimeoutSeconds: 300
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DockerMachineTemplate
        name: self-hosted-hj887b-khhpr
  replicas: 1
  rollout:
    before:
      certificatesExpiryDays: 21
    strategy:
      rollingUpdate:
        maxSurge: 1
      type: RollingUpdate
  version: v1.34.3
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T07:47:47Z"
    message: Failed to get etcd members
    observedGeneration: 2
    reason: InspectionFailed
    status: Unknown
    type: Available
  - lastTransitionTime: "2027-01-02T07:42:37Z"
    message: ""
    observedGeneration: 2
    reason: Available
    status: "True"
    type: CertificatesAvailable
  - lastTransitionTime: "2027-01-02T07:42:37Z"
    message: ""
    observedGeneration: 2
    reason: Initialized
    status: "True"
    type: Initialized
  - lastTransitionTime: "2027-01-02T07:46:38Z"
    message: ""
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: EtcdClusterHealthy
  - lastTransitionTime: "2027-01-02T07:42:39Z"
    message: ""
    observedGeneration: 2
    reason: Healthy
    status: "True"
    type: ControlPlaneComponentsHealthy
  - lastTransitionTime: "2027-01-02T07:45:45Z"
    message: |-
      Rolling out 1 not up-to-date replicas
      * Version v1.33.4, v1.34.3 required
      * DockerMachine is not up-to-date
    observedGeneration: 2
    reason: RollingOut
    status: "True"
    type: RollingOut
  - lastTransitionTime: "2027-01-02T07:42:35Z"
    message: ""
    observedGeneration: 2
    reason: NotRemediating
    status: "False"
    type: Remediating
  - lastTransitionTime: "2027-01-02T07:45:46Z"
    message: Scaling down from 2 to 1 replicas
    observedGeneration: 2
    reason: ScalingDown
    status: "True"
    type: ScalingDown
  - lastTransitionTime: "2027-01-02T07:42:37Z"
    message: ""
    observedGeneration: 2
    reason: NotScalingUp
    status: "False"
    type: ScalingUp
  - lastTransitionTime: "2027-01-02T07:46:39Z"
    message: |-
      * Machine self-hosted-hj887b-lgk8x-nj287:
        * Deleting: Machine deletion in progress, stage: WaitingForPreTerminateHook
    observedGeneration: 2
    reason: NotReady
    status: "False"
    type: MachinesReady
  - lastTransitionTime: "2027-01-02T07:45:45Z"
    message: |-
      * Machine self-hosted-hj887b-lgk8x-nj287:
        * Version v1.33.4, v1.34.3 required
        * DockerMachine is not up-to-date
    observedGeneration: 2
    reason: NotUpToDate
    status: "False"
    type: MachinesUpToDate
  - lastTransitionTime: "2027-01-02T07:42:33Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  - lastTransitionTime: "2027-01-02T07:42:35Z"
    message: ""
    observedGeneration: 2
    reason: NotDeleting
    status: "False"
    type: Deleting
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T07:45:46Z"
        message: Rolling 1 replicas with outdated spec (1 replicas up to date)
        reason: RollingUpdateInProgress
        severity: Warning
        status: "False"
        type: Ready
      - lastTransitionTime: "2027-01-02T07:42:37Z"
        status: "True"
        type: Available
      - lastTransitionTime: "2027-01-02T07:42:37Z"
        status: "True"
        type: CertificatesAvailable
      - lastTransitionTime: "2027-01-02T07:42:39Z"
        status: "True"
        type: ControlPlaneComponentsHealthy
      - lastTransitionTime: "2027-01-02T07:46:39Z"
        status: "True"
        type: EtcdClusterHealthy
      - lastTransitionTime: "2027-01-02T07:42:37Z"
        status: "True"
        type: MachinesCreated
      - lastTransitionTime: "2027-01-02T07:42:39Z"
        status: "True"
        type: MachinesReady
      - lastTransitionTime: "2027-01-02T07:45:46Z"
        message: Rolling 1 replicas with outdated spec (1 replicas up to date)
        reason: RollingUpdateInProgress
        severity: Warning
        status: "False"
        type: MachinesSpecUpToDate
      - lastTransitionTime: "2027-01-02T07:45:46Z"
        message: Scaling down control plane to 1 replicas (actual 2)
        reason: ScalingDown
        severity: Warning
        status: "False"
        type: Resized
      readyReplicas: 0
      unavailableReplicas: 2
      updatedReplicas: 1
  initialization:
    controlPlaneInitialized: true
  observedGeneration: 2
  readyReplicas: 1
  replicas: 2
  selector: cluster.x-k8s.io/cluster-name=self-hosted-hj887b,cluster.x-k8s.io/control-plane
  upToDateReplicas: 1
  version: v1.33.4
