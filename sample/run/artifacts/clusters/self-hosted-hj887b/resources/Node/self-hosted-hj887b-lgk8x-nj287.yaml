apiVersion: v1
kind: Node
metadata:
  annotations:
    Cluster.topology.controlPlane.annotation.node.cluster.x-k8s.io: Cluster.topology.controlPlane.nodeAnnotationValue
    cluster.x-k8s.io/annotations-from-machine: Cluster.topology.controlPlane.annotation.node.cluster.x-k8s.io
    cluster.x-k8s.io/cluster-name: self-hosted-hj887b
    cluster.x-k8s.io/cluster-namespace: self-hosted-1i0hsh
    cluster.x-k8s.io/labels-from-machine: Cluster.topology.controlPlane.label.node.cluster.x-k8s.io
    cluster.x-k8s.io/machine: self-hosted-hj887b-lgk8x-nj287
    cluster.x-k8s.io/owner-kind: KubeadmControlPlane
    cluster.x-k8s.io/owner-name: self-hosted-hj887b-lgk8x
    cluster.x-k8s.io/taints-from-machine: ""
    kubeadm.alpha.kubernetes.io/cri-socket: unix:///var/run/containerd/containerd.sock
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2027-01-02T07:40:44Z"
  labels:
    Cluster.topology.controlPlane.label.node.cluster.x-k8s.io: Cluster.topology.controlPlane.nodeLabelValue
    beta.kubernetes.io/arch: amd64
    beta.kubernetes.io/os: linux
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: self-hosted-hj887b-lgk8x-nj287
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: ""
    node.kubernetes.io/exclude-from-external-load-balancers: ""
  name: self-hosted-hj887b-lgk8x-nj287
  resourceVersion: "2043"
  uid: ad534ba0-addb-44e5-869a-303471223603
spec:
  podCIDR: 192.168.0.0/24
  podCIDRs:
  - 192.168.0.0/24
  providerID: docker:////self-hosted-hj887b-lgk8x-nj287
  taints:
  - effect: NoSchedule
    key: node.kubernetes.io/unschedulable
    timeAdded: "2027-01-02T07:46:39Z"
  unschedulable: true
status:
  addresses:
  - address: 172.18.0.4
    type: InternalIP
  - address: self-hosted-hj887b-lgk8x-nj287
    type: Hostname
  allocatable:
    cpu: "2"
    ephemeral-storage: 264212084Ki
    hugepages-1Gi: "0"
    hugepages-2Mi: "0"
    memory: 24681188Ki
    pods: "110"
  capacity:
    cpu: "2"
    ephemeral-storage: 264212084Ki
    hugepages-1Gi: "0"
    hugepages-2Mi: "0"
    memory: 24681188Ki
    pods: "110"
  conditions:
  - lastHeartbeatTime: "2027-01-02T07:46:20Z"
    lastTransitionTime: "2027-01-02T07:40:42Z"
    message: kubelet has sufficient memory available
    reason: KubeletHasSufficientMemory
    status: "False"
    type: MemoryPressure
  - lastHeartbeatTime: "2027-01-02T07:46:20Z"
    lastTransitionTime: "2027-01-02T07:40:42Z"
    message: kubelet has no disk pressure
    reason: KubeletHasNoDiskPressure
    status: "False"
    type: DiskPressure
  - lastHeartbeatTime: "2027-01-02T07:46:20Z"
    lastTransitionTime: "2027-01-02T07:40:42Z"
    message: kubelet has sufficient PID available
    reason: KubeletHasSufficientPID
    status: "False"
    type: PIDPressure
  - lastHeartbeatTime: "2027-01-02T07:46:20Z"
    lastTransitionTime: "2027-01-02T07:41:20Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
  daemonEndpoints:
    kubeletEndpoint:
      Port: 10250
  images:
  - names:
    - registry.k8s.io/kube-apiserver:v1.33.4
    sizeBytes: 277199078
  - names:
    - registry.k8s.io/kube-controller-manager:v1.33.4
    sizeBytes: 269609189
  - names:
    - registry.k8s.io/kube-proxy:v1.33.4
    sizeBytes: 248023269
  - names:
    - registry.k8s.io/kube-scheduler:v1.33.4
    sizeBytes: 246925541
  - names:
    - registry.k8s.io/etcd:3.5.21-0
    - registry.k8s.io/etcd:3.6.5-0
    sizeBytes: 196395749
  - names:
    - docker.io/kindest/kindnetd:v20250214-acbabc1a
    sizeBytes: 170563397
  - names:
    - gcr.io/k8s-staging-cluster-api/capd-manager-amd64:dev
    sizeBytes: 63771156
  - names:
    - gcr.io/k8s-staging-cluster-api/kubeadm-control-plane-controller-amd64:dev
    sizeBytes: 63726222
  - names:
    - gcr.io/k8s-staging-cluster-api/cluster-api-controller-amd64:dev
    sizeBytes: 62534284
  - names:
    - gcr.io/k8s-staging-cluster-api/kubeadm-bootstrap-controller-amd64:dev
    sizeBytes: 57504396
  - names:
    - registry.k8s.io/coredns/coredns:v1.12.0
    - registry.k8s.io/coredns/coredns:v1.12.1
    sizeBytes: 771603
  - names:
    - registry.k8s.io/pause:3.10
    - registry.k8s.io/pause:3.10.1
    sizeBytes: 766989
  nodeInfo:
    architecture: amd64
    bootID: 2a6b88eb-6169-4c99-9ff6-bdb1c47fdef3
    containerRuntimeVersion: containerd://1.7.24
    kernelVersion: 7.3.0-fc-v793
    kubeProxyVersion: ""
    kubeletVersion: v1.33.4
    machineID: dd7b5194304b47fc8f83add5e999f7b2
    operatingSystem: linux
    osImage: Debian GNU/Linux 12 (bookworm)
    systemUUID: dd7b5194304b47fc8f83add5e999f7b2
