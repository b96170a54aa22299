apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2024-12-11T21:53:55Z"
  labels:
    control-plane: capa-controller-manager
    pod-template-hash: c94fb6c58c
  name: capa-controller-manager-c94fb6c58c-8cld5
  namespace: capa-system
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: capa-controller-manager-c94fb6c58c
    uid: f9053a58-1f6e-473d-88a6-1e61084503a7
  resourceVersion: "3520"
  uid: c0b03279-074b-4d4f-91a8-a59f1ab2b571
spec:
  containers:
  - image: gcr.io/k8s-staging-cluster-api/capa-manager:e2e
    imagePullPolicy: IfNotPresent
    name: manager
  nodeName: ip-10-0-129-154.us-west-2.compute.internal
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2024-12-11T21:53:55Z"
    status: "True"
    type: Initialized
  - lastProbeTime: null
    lastTransitionTime: "2024-12-11T21:53:55Z"
    message: 'containers with unready status: [manager]'
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastProbeTime: null
    lastTransitionTime: "2024-12-11T21:53:55Z"
    message: 'containers with unready status: [manager]'
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2024-12-11T21:53:55Z"
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: gcr.io/k8s-staging-cluster-api/capa-manager:e2e
    lastState: {}
    name: manager
    ready: false
    restartCount: 0
    started: false
    state:
      waiting:
        message: Back-off pulling image "gcr.io/k8s-staging-cluster-api/capa-manager:e2e"
        reason: ImagePullBackOff
  hostIP: 10.0.129.154
  phase: Pending
  startTime: "2024-12-11T21:53:55Z"
