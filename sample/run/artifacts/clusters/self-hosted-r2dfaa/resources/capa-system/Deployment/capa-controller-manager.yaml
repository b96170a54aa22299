apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2024-12-11T21:42:29Z"
  name: capa-controller-manager
  namespace: capa-system
  resourceVersion: "2033"
  uid: e65ec817-8753-4f06-a31c-a55be2f06873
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
  conditions:
  - lastTransitionTime: "2024-12-11T21:53:55Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  replicas: 1
  unavailableReplicas: 1
