apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineSet
metadata:
  creationTimestamp: "2024-12-11T21:43:02Z"
  labels:
    cluster.x-k8s.io/cluster-name: self-hosted-r2dfaa
  name: self-hosted-r2dfaa-md-0-222bc
  namespace: self-hosted-o30cqg
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta1
    controller: true
    kind: MachineDeployment
    name: self-hosted-r2dfaa-md-0
    uid: 5267a76f-5183-468a-ac83-2a441076e35f
  resourceVersion: "2053"
  uid: eac45bb3-c692-45f0-9f84-4cb59354beaf
spec:
  clusterName: self-hosted-r2dfaa
  replicas: 0
  template:
    spec:
      version: v1.29.8
status:
  conditions:
  - lastTransitionTime: "2024-12-11T21:43:02Z"
    status: "True"
    type: Ready
  - lastTransitionTime: "2024-12-11T21:43:02Z"
    status: "True"
    type: MachinesReady
  readyReplicas: 0
  replicas: 1
