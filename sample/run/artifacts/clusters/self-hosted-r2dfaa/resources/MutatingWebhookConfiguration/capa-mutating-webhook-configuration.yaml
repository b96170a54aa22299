apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  creationTimestamp: "2024-12-11T21:42:29Z"
  name: capa-mutating-webhook-configuration
  resourceVersion: "3636"
  uid: f2d7b1ea-af43-49a4-9bf3-8cea6e24b648
webhooks:
- clientConfig:
    service:
      name: capa-webhook-service
      namespace: capa-system
      path: /mutate-infrastructure-cluster-x-k8s-io-v1beta2-awsmachine
      port: 443
  failurePolicy: Fail
  name: mutation.awsmachine.infrastructure.cluster.x-k8s.io
  rules:
  - apiGroups:
    - infrastructure.cluster.x-k8s.io
    operations:
    - CREATE
    - UPDATE
    resources:
    - awsmachines
