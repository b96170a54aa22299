apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DockerMachine
metadata:
  annotations:
    Cluster.topology.controlPlane.annotation: Cluster.topology.controlPlane.annotationValue
    Cluster.topology.controlPlane.annotation.node.cluster.x-k8s.io: Cluster.topology.controlPlane.nodeAnnotationValue
    ClusterClass.controlPlane.annotation: ClusterClass.controlPlane.annotationValue
    ControlPlaneTemplate.machineTemplate.annotation: ControlPlaneTemplate.machineTemplate.annotationValue
    InfraMachineTemplate.controlPlane.template.annotation: InfraMachineTemplate.controlPlane.template.annotationValue
    cluster.x-k8s.io/cloned-from-groupkind: DockerMachineTemplate.infrastructure.cluster.x-k8s.io
    cluster.x-k8s.io/cloned-from-name: self-hosted-hj887b-6x8k7
    dockermachine.infrastructure.cluster.x-k8s.io/weight: "0"
  creationTimestamp: "2027-01-02T07:42:28Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 1
  labels:
    Cluster.topology.controlPlane.label: Cluster.topology.controlPlane.labelValue
    Cluster.topology.controlPlane.label.node.cluster.x-k8s.io: Cluster.topology.controlPlane.nodeLabelValue
    ClusterClass.controlPlane.label: ClusterClass.controlPlane.labelValue
    ControlPlaneTemplate.machineTemplate.label: ControlPlaneTemplate.machineTemplate.labelValue
    InfraMachineTemplate.controlPlane.template.label: InfraMachineTemplate.controlPlane.template.labelValue
    cluster.x-k8s.io/cluster-name: self-hosted-hj887b
    cluster.x-k8s.io/control-plane: ""
    cluster.x-k8s.io/control-plane-name: self-hosted-hj887b-lgk8x
    topology.cluster.x-k8s.io/owned: ""
  name: self-hosted-hj887b-lgk8x-nj287
  namespace: self-hosted-1i0hsh
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: self-hosted-hj887b-lgk8x-nj287
    uid: b4ce9060-08c8-4909-bddd-8a60a78c72dd
  resourceVersion: "2045"
  uid: d6b27b7f-eadb-4af1-88d6-94fbf60379ac
spec:
  bootstrapped: true
  customImage: kindest/node:v1.33.4
  extraMounts:
  - containerPath: /var/run/docker.sock
    hostPath: /var/run/docker.sock
  preLoadImages:
  - gcr.io/k8s-staging-cluster-api/cluster-api-controller-amd64:dev
  - gcr.io/k8s-staging-cluster-api/kubeadm-bootstrap-controller-amd64:dev
  - gcr.io/k8s-staging-cluster-api/kubeadm-control-plane-controller-amd64:dev
  - gcr.io/k8s-staging-cluster-api/capd-manager-amd64:dev
  providerID: docker:////self-hosted-hj887b-lgk8x-nj287
status:
  addresses:
  - address: self-hosted-hj887b-lgk8x-nj287
    type: Hostname
  - address: 172.18.0.4
    type: InternalIP
  - address: 172.18.0.4
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2027-01-02T07:42:37Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T07:42:37Z"
    message: ""
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: BootstrapExecSucceeded
  - lastTransitionTime: "2027-01-02T07:42:37Z"
    message: ""
    observedGeneration: 1
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2027-01-02T07:42:33Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T07:42:37Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T07:42:37Z"
        status: "True"
        type: ContainerProvisioned
  failureDomain: fd1
  initialization:
    provisioned: true
