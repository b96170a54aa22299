apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  creationTimestamp: "2024-12-11T21:43:02Z"
  labels:
    cluster.x-k8s.io/cluster-name: self-hosted-r2dfaa
  name: self-hosted-r2dfaa-md-0
  namespace: self-hosted-o30cqg
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta1
    controller: true
    kind: Cluster
    name: self-hosted-r2dfaa
    uid: 49e59100-090a-468a-ba2a-cb6f1e374f58
  resourceVersion: "2343"
  uid: 5267a76f-5183-468a-ac83-2a441076e35f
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
    type: Available
  readyReplicas: 1
  replicas: 2
