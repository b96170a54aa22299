apiVersion: v1
kind: Node
metadata:
  creationTimestamp: "2024-12-11T21:50:08Z"
  labels:
    kubernetes.io/hostname: ip-10-0-129-154.us-west-2.compute.internal
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: ""
  name: ip-10-0-129-154.us-west-2.compute.internal
  resourceVersion: "4362"
  uid: 25c8ca8b-2f1f-445f-97cf-c3378b05c13b
spec:
  providerID: aws:///us-west-2a/i-0871e3245cefa7f77
status:
  addresses:
  - address: 10.0.129.154
    type: InternalIP
  conditions:
  - lastTransitionTime: "2024-12-11T21:50:08Z"
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastTransitionTime: "2024-12-11T21:50:08Z"
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastTransitionTime: "2024-12-11T21:50:08Z"
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastTransitionTime: "2024-12-11T21:50:24Z"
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
    - registry.k8s.io/kube-proxy@sha256:b15b0c001181ea34aa89ad4380968fe6c3d64a2bcb062b7896c38b1691522689
    - registry.k8s.io/kube-proxy:v1.29.9
    sizeBytes: 76104779
  - names:
    - registry.k8s.io/kube-apiserver@sha256:a9a04e063d5e98b9a625f68bc3c42a396f4c76af48c994c7c335c25147b52807
    - registry.k8s.io/kube-apiserver:v1.29.9
    sizeBytes: 59753788
  - names:
    - registry.k8s.io/kube-controller-manager@sha256:06542e98758f76bb997cfdea8593ae4a47f5a8d790ff6ed733ebc542959592c6
    - registry.k8s.io/kube-controller-manager:v1.29.9
    sizeBytes: 24032274
  - names:
    - registry.k8s.io/kube-scheduler@sha256:0ad33a0311459c5f3c483db7af87c45c4e51e9312fa7ad1e98c5608195fafa10
    - registry.k8s.io/kube-scheduler:v1.29.9
    sizeBytes: 37258759
  - names:
    - registry.k8s.io/pause@sha256:ac1c26c229c8085324f40289fd8e9f34eef976c00db66a94e52554bffea2d937
    - registry.k8s.io/pause:3.9
    sizeBytes: 321520
  nodeInfo:
    architecture: amd64
    kubeletVersion: v1.29.9
    operatingSystem: linux
