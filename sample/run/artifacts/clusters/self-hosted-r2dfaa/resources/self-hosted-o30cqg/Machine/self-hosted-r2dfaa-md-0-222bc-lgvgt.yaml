apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  creationTimestamp: "2024-12-11T21:43:02Z"
  deletionTimestamp: "2024-12-11T21:53:54Z"
  labels:
    cluster.x-k8s.io/cluster-name: self-hosted-r2dfaa
  name: self-hosted-r2dfaa-md-0-222bc-lgvgt
  namespace: self-hosted-o30cqg
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta1
    controller: true
    kind: MachineSet
    name: self-hosted-r2dfaa-md-0-222bc
    uid: eac45bb3-c692-45f0-9f84-4cb59354beaf
  resourceVersion: "6661"
  uid: e512b40b-6fb0-4445-90e1-fce57a42697a
spec:
  bootstrap:
    configRef:
      apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
      kind: KubeadmConfig
      name: self-hosted-r2dfaa-md-0-222bc-lgvgt
      namespace: self-hosted-o30cqg
    dataSecretName: self-hosted-r2dfaa-md-0-222bc-lgvgt
  clusterName: self-hosted-r2dfaa
  infrastructureRef:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSMachine
    name: self-hosted-r2dfaa-md-0-222bc-lgvgt
    namespace: self-hosted-o30cqg
  providerID: aws:///us-west-2a/i-0d1709b02ec946072
  version: v1.29.8
status:
  conditions:
  - lastTransitionTime: "2024-12-11T21:43:03Z"
    status: "True"
    type: Ready
  - lastTransitionTime: "2024-12-11T21:43:03Z"
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2024-12-11T21:53:54Z"
    reason: Deleting
    severity: Info
    status: "False"
    type: NodeHealthy
  nodeRef:
    apiVersion: v1
    kind: Node
    name: ip-10-0-215-155.us-west-2.compute.internal
  phase: Deleting
