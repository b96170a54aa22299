apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  creationTimestamp: "2024-12-11T21:52:09Z"
  labels:
    cluster.x-k8s.io/cluster-name: self-hosted-r2dfaa
  name: self-hosted-r2dfaa-md-0-lrh6c-4lpdw
  namespace: self-hosted-o30cqg
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta1
    controller: true
    kind: MachineSet
    name: self-hosted-r2dfaa-md-0-lrh6c
    uid: 0f15f60a-436f-4bdc-a79a-2c4937ce45ea
  resourceVersion: "6470"
  uid: 8490d35c-9240-4089-876a-572aace95278
spec:
  bootstrap:
    configRef:
      apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
      kind: KubeadmConfig
      name: self-hosted-r2dfaa-md-0-lrh6c-4lpdw
      namespace: self-hosted-o30cqg
    dataSecretName: self-hosted-r2dfaa-md-0-lrh6c-4lpdw
  clusterName: self-hosted-r2dfaa
  infrastructureRef:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: self-hosted-r2dfaa-md-0-lrh6c-4lpdw
    namespace: self-hosted-o30cqg
  providerID: aws:///us-west-2a/i-0ccfea2046cc85794
  version: v1.29.9
status:
  conditions:
  - lastTransitionTime: "2024-12-11T21:52:57Z"
    status: "True"
    type: Ready
  - lastTransitionTime: "2024-12-11T21:52:57Z"
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2024-12-11T21:53:37Z"
    status: "True"
    type: NodeHealthy
  nodeRef:
    apiVersion: v1
    kind: Node
    name: ip-10-0-178-44.us-west-2.compute.internal
  phase: Running
