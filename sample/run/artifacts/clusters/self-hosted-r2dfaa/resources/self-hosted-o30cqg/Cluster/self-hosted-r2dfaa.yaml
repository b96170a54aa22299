apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  creationTimestamp: "2024-12-11T21:42:59Z"
  labels:
    cluster.x-k8s.io/cluster-name: self-hosted-r2dfaa
  name: self-hosted-r2dfaa
  namespace: self-hosted-o30cqg
  resourceVersion: "4508"
  uid: 49e59100-090a-468a-ba2a-cb6f1e374f58
spec:
  controlPlaneEndpoint:
    host: 10.0.0.242
    port: 6443
  controlPlaneRef:
    apiVersion: controlplane.cluster.x-k8s.io/v1beta1
    kind: KubeadmControlPlane
    name: self-hosted-r2dfaa-control-plane
    namespace: self-hosted-o30cqg
  infrastructureRef:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    name: self-hosted-r2dfaa
    namespace: self-hosted-o30cqg
status:
  conditions:
  - lastTransitionTime: "2024-12-11T21:43:02Z"
    status: "True"
    type: Ready
  - lastTransitionTime: "2024-12-11T21:43:02Z"
    status: "True"
    type: ControlPlaneReady
  phase: Provisioned
