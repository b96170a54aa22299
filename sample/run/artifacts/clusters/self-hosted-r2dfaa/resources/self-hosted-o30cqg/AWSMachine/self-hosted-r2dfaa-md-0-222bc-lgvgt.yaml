apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  creationTimestamp: "2024-12-11T21:43:03Z"
  deletionTimestamp: "2024-12-11T21:54:01Z"
  labels:
    cluster.x-k8s.io/cluster-name: self-hosted-r2dfaa
  name: self-hosted-r2dfaa-md-0-222bc-lgvgt
  namespace: self-hosted-o30cqg
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta1
    controller: true
    kind: Machine
    name: self-hosted-r2dfaa-md-0-222bc-lgvgt
    uid: e512b40b-6fb0-4445-90e1-fce57a42697a
  resourceVersion: "2186"
  uid: accfa288-da71-4764-88c1-a50dae3a40de
spec:
  providerID: aws:///us-west-2a/i-0d1709b02ec946072
status:
  addresses:
  - address: 10.0.215.155
    type: InternalIP
  conditions:
  - lastTransitionTime: "2024-12-11T21:43:03Z"
    status: "True"
    type: Ready
  - lastTransitionTime: "2024-12-11T21:43:03Z"
    status: "True"
    type: InstanceReady
  ready: true
