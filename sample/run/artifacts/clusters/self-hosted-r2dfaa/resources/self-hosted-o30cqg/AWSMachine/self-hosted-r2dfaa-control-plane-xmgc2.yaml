apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  creationTimestamp: "2024-12-11T21:48:05Z"
  labels:
    cluster.x-k8s.io/cluster-name: self-hosted-r2dfaa
  name: self-hosted-r2dfaa-control-plane-xmgc2
  namespace: self-hosted-o30cqg
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta1
    controller: true
    kind: Machine
    name: self-hosted-r2dfaa-control-plane-xmgc2
    uid: c084fcb2-2b3a-49df-a564-8ce1b4ac7bb7
  resourceVersion: "3420"
  uid: a3338cb0-f9c0-41bb-a553-671089fde908
spec:
  providerID: aws:///us-west-2a/i-0871e3245cefa7f77
status:
  addresses:
  - address: 10.0.129.154
    type: InternalIP
  conditions:
  - lastTransitionTime: "2024-12-11T21:49:30Z"
    status: "True"
    type: Ready
  - lastTransitionTime: "2024-12-11T21:49:30Z"
    status: "True"
    type: InstanceReady
  ready: true
