apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  creationTimestamp: "2024-12-11T21:48:05Z"
  labels:
    cluster.x-k8s.io/cluster-name: self-hosted-r2dfaa
  name: self-hosted-r2dfaa-control-plane-xmgc2
  namespace: self-hosted-o30cqg
  ownerReferences:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
    controller: true
    kind: KubeadmControlPlane
    name: self-hosted-r2dfaa-control-plane
    uid: 28a255d0-247d-470a-a451-210fe684b9c6
  resourceVersion: "7906"
  uid: c084fcb2-2b3a-49df-a564-8ce1b4ac7bb7
spec:
  bootstrap:
    configRef:
      apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
      kind: KubeadmConfig
      name: self-hosted-r2dfaa-control-plane-xmgc2
      namespace: self-hosted-o30cqg
    dataSecretName: self-hosted-r2dfaa-control-plane-xmgc2
  clusterName: self-hosted-r2dfaa
  infrastructureRef:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: self-hosted-r2dfaa-control-plane-xmgc2
    namespace: self-hosted-o30cqg
  providerID: aws:///us-west-2a/i-0871e3245cefa7f77
  version: v1.29.9
status:
  conditions:
  - lastTransitionTime: "2024-12-11T21:49:30Z"
    status: "True"
    type: Ready
  - lastTransitionTime: "2024-12-11T21:49:30Z"
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2024-12-11T21:50:10Z"
    status: "True"
    type: NodeHealthy
  nodeRef:
    apiVersion: v1
    kind: Node
    name: ip-10-0-129-154.us-west-2.compute.internal
  phase: Running
