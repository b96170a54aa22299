apiVersion: apps/v1
kind: ReplicaSet
metadata:
  creationTimestamp: "2024-12-11T21:42:29Z"
  labels:
    control-plane: capa-controller-manager
    pod-template-hash: c94fb6c58c
  name: capa-controller-manager-c94fb6c58c
  namespace: capa-system
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: Deployment
    name: capa-controller-manager
    uid: e65ec817-8753-4f06-a31c-a55be2f06873
  resourceVersion: "5121"
  uid: f9053a58-1f6e-473d-88a6-1e61084503a7
spec:
  replicas: 1
  selector:
    matchLabels:
      control-plane: capa-controller-manager
  template:
    metadata:
      labels:
        control-plane: capa-controller-manager
    spec:
      containers:
      - image: gcr.io/k8s-staging-cluster-api/capa-manager:e2e
        name: manager
status:
  replicas: 1
