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
    cluster.x-k8s.io/cloned-from-name: self-hosted-hj887b-khhpr
  creationTimestamp: "2027-01-02T07:45:45Z"
  finalizers:
  - dockermachine.infrastructure.cluster.x-k8s.io
  generation: 2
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
  name: self-hosted-hj887b-lgk8x-q7glt
  namespace: self-hosted-1i0hsh
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Machine
    name: self-hosted-hj887b-lgk8x-q7glt
    uid: b81cfda1-a52f-4218-8c1b-1e1af048e8f8
  resourceVersion: "1978"
  uid: 9bf381af-aba1-4857-99f5-b59374da15be
spec:
  bootstrapped: true
  customImage: kindest/node:v1.34.3
  extraMounts:
  - containerPath: /var/run/docker.sock
    hostPath: /var/run/docker.sock
  preLoadImages:
  - gcr.io/k8s-staging-cluster-api/cluster-api-controller-amd64:dev
  - gcr.io/k8s-staging-cluster-api/kubeadm-bootstrap-controller-amd64:dev
  - gcr.io/k8s-staging-cluster-api/kubeadm-control-plane-controller-amd64:dev
  - gcr.io/k8s-staging-cluster-api/capd-manager-amd64:dev
  providerID: docker:////self-hosted-hj887b-lgk8x-q7glt
status:
  addresses:
  - address: self-hosted-hj887b-lgk8x-q7glt
    type: Hostname
  - address: 172.18.0.5
    type: InternalIP
  - address: 172.18.0.5
    type: ExternalIP
  conditions:
  - lastTransitionTime: "2027-01-02T07:46:32Z"
    message: ""
    observedGeneration: 2
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T07:46:32Z"
    message: ""
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: BootstrapExecSucceeded
  - lastTransitionTime: "2027-01-02T07:45:54Z"
    message: ""
    observedGeneration: 2
    reason: Provisioned
    status: "True"
    type: ContainerProvisioned
  - lastTransitionTime: "2027-01-02T07:45:48Z"
    message: ""
    observedGeneration: 2
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T07:46:32Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T07:46:32Z"
        status: "True"
        type: BootstrapExecSucceeded
      - lastTransitionTime: "2027-01-02T07:45:54Z"
        status: "True"
        type: ContainerProvisioned
  failureDomain: fd2
  initialization:
    provisioned: true
  loadBalancerConfigured: true
