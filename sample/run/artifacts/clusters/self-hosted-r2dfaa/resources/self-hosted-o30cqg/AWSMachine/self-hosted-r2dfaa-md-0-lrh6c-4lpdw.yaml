apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  creationTimestamp: "2024-12-11T21:52:09Z"
  labels:
    cluster.x-k8s.io/cluster-name: self-hosted-r2dfaa
  name: self-hosted-r2dfaa-md-0-lrh6c-4lpdw
  namespace: self-hosted-o30cqg
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta1
    controller: true
    kind: Machine
    name: self-hosted-r2dfaa-md-0-lrh6c-4lpdw
    uid: 8490d35c-9240-4089-876a-572aace95278
  resourceVersion: "4662"
  uid: 41543084-7c1e-45d9-bc72-66b7f69eb486
spec:
  providerID: aws:///us-west-2a/i-0ccfea2046cc85794
status:
  addresses:
  - address: 10.0.178.44
    type: InternalIP
  conditions:
  - lastTransitionTime: "2024-12-11T21:52:57Z"
    status: "True"
    type: Ready
  - lastTransitionTime: "2024-12-11T21:52:57Z"
    status: "True"
    type: InstanceReady
  ready: true
