apiVersion: v1
kind: Node
metadata:
  creationTimestamp: "2024-12-11T21:41:23Z"
  labels:
    kubernetes.io/hostname: ip-10-0-215-155.us-west-2.compute.internal
    kubernetes.io/os: linux
  name: ip-10-0-215-155.us-west-2.compute.internal
  resourceVersion: "5132"
  uid: 8a47dd18-1b03-49b8-a8d9-c76a7dbd5fb2
spec:
  providerID: aws:///us-west-2a/i-0d1709b02ec946072
  unschedulable: true
status:
  addresses:
  - address: 10.0.215.155
    type: InternalIP
  conditions:
  - lastTransitionTime: "2024-12-11T21:41:23Z"
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastTransitionTime: "2024-12-11T21:41:23Z"
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastTransitionTime: "2024-12-11T21:41:23Z"
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastTransitionTime: "2024-12-11T21:41:39Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
  images:
  - names:
    - docker.io/calico/node@sha256:a06c29bc01d9cfbc64d92f432e4abcf04230dba8646f85b4e4981fc85f9b8ab8
    - docker.io/calico/node:v3.24.1
    sizeBytes: 56657173
  - names:
    - gcr.io/k8s-staging-cluster-api/capa-manager@sha256:0cfcabfc7de093128dd78e1bcbdf6a52a27dad3e6d15bab4a8b6236ec2accaa1
    - gcr.io/k8s-staging-cluster-api/capa-manager:e2e
    sizeBytes: 34199970
  - names:
    - public.ecr.aws/x7k2p9q4/capa/update@sha256:fe1478c72c4cc6f4f9f592813ca4238555c07a627f83ae8159b1c80eea7b8555
    - public.ecr.aws/x7k2p9q4/capa/update:e2e
    sizeBytes: 40244560
  - names:
    - registry.k8s.io/kube-proxy@sha256:6fc4b415c961ab8b9bce9a51376424e571e529e28557242c533211d20c567862
    - registry.k8s.io/kube-proxy:v1.29.8
    sizeBytes: 43600145
  - names:
    - registry.k8s.io/pause@sha256:ac1c26c229c8085324f40289fd8e9f34eef976c00db66a94e52554bffea2d937
    - registry.k8s.io/pause:3.9
    sizeBytes: 321520
  nodeInfo:
    architecture: amd64
    kubeletVersion: v1.29.8
    operatingSystem: linux
