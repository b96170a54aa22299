apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: KubeadmControlPlane
metadata:
  creationTimestamp: "2024-12-11T21:43:02Z"
  labels:
    cluster.x-k8s.io/cluster-name: self-hosted-r2dfaa
  name: self-hosted-r2dfaa-control-plane
  namespace: self-hosted-o30cqg
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta1
    controller: true
    kind: Cluster
    name: self-hosted-r2dfaa
    uid: 49e59100-090a-468a-ba2a-cb6f1e374f58
  resourceVersion: "1958"
  uid: 28a255d0-247d-470a-a451-210fe684b9c6
spec:
  replicas: 1
  version: v1.29.9
status:
  conditions:
  - lastTransitionTime: "2024-12-11T21:43:02Z"
    status: "True"
    type: Ready
  - lastTransitionTime: "2024-12-11T21:43:02Z"
    status: "True"
    type: Available
  initialized: true
