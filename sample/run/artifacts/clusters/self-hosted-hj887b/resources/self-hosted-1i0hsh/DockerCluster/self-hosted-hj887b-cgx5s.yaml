apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DockerCluster
metadata:
  annotations:
    InfrastructureClusterTemplate.template.annotation: InfrastructureClusterTemplate.template.annotationValue
    cluster.x-k8s.io/cloned-from-groupkind: DockerClusterTemplate.infrastructure.cluster.x-k8s.io
    cluster.x-k8s.io/cloned-from-name: quick-start-cluster
  creationTimestamp: "2027-01-02T07:42:26Z"
  finalizers:
  - dockercluster.infrastructure.cluster.x-k8s.io
  generation: 1
  labels:
    InfrastructureClusterTemplate.template.label: InfrastructureClusterTemplate.template.labelValue
    cluster.x-k8s.io/cluster-name: self-hosted-hj887b
    topology.cluster.x-k8s.io/owned: ""
  name: self-hosted-hj887b-cgx5s
  namespace: self-hosted-1i0hsh
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    blockOwnerDeletion: true
    controller: true
    kind: Cluster
    name: self-hosted-hj887b
    uid: 316382ce-33d9-4741-96a5-29a31fa68f98
  resourceVersion: "1101"
  uid: c7ea98f9-f8a5-4ab5-b956-8706e63b9113
spec:
  controlPlaneEndpoint:
    host: 172.18.0.3
    port: 6443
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
  loadBalancer:
    imageRepository: kindest
status:
  conditions:
  - lastTransitionTime: "2027-01-02T07:42:35Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  - lastTransitionTime: "2027-01-02T07:42:35Z"
    message: ""
    observedGeneration: 1
    reason: Available
    status: "True"
    type: LoadBalancerAvailable
  - lastTransitionTime: "2027-01-02T07:42:33Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T07:42:35Z"
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-02T07:42:35Z"
        status: "True"
        type: LoadBalancerAvailable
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
    provisioned: true
