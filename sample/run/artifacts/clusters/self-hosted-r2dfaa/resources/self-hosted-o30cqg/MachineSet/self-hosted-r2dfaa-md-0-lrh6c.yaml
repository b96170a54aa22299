apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineSet
metadata:
  creationTimestamp: "2024-12-11T21:52:09Z"
  labels:
    cluster.x-k8s.io/cluster-name: self-hosted-r2dfaa
  name: self-hosted-r2dfaa-md-0-lrh6c
  namespace: self-hosted-o30cqg
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta1
    controller: true
    kind: MachineDeployment
    name: self-hosted-r2dfaa-md-0
    uid: 5267a76f-5183-468a-ac83-2a441076e35f
  resourceVersion: "8975"
  uid: 0f15f60a-436f-4bdc-a79a-2c4937ce45ea
spec:
  clusterName: self-hosted-r2dfaa
  replicas: 1
  template:
    spec:
      version: v1.29.9
status:
  conditions:
  - lastTransitionTime: "2024-12-11T21:53:37Z"
    status: "True"
    type: Ready
  - lastTransitionTime: "2024-12-11T21:53:37Z"
    status: "True"
    type: MachinesReady
  readyReplicas: 1
  replicas: 1
