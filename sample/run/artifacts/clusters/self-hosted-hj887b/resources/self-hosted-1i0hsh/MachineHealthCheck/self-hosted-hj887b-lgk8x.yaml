apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata:
  creationTimestamp: "2027-01-02T07:42:26Z"
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: self-hosted-hj887b
    topology.cluster.x-k8s.io/owned: ""
  name: self-hosted-hj887b-lgk8x
  namespace: self-hosted-1i0hsh
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    name: self-hosted-hj887b
    uid: 316382ce-33d9-4741-96a5-29a31fa68f98
  resourceVersion: "1825"
  uid: 43c8c23f-8b9a-4f9a-8644-e0136a6d447d
spec:
  checks:
    nodeStartupTimeoutSeconds: 600
    unhealthyMachineConditions:
    - status: "False"
      timeoutSeconds: 300
      type: e2e.clusterclass.condition
    unhealthyNodeConditions:
    - status: "False"
      timeoutSeconds: 20
      type: e2e.remediation.condition
  clusterName: self-hosted-hj887b
  selector:
    matchLabels:
      cluster.x-k8s.io/control-plane: ""
      topology.cluster.x-k8s.io/owned: ""
status:
  conditions:
  - lastTransitionTime: "2027-01-02T07:42:56Z"
    message: ""
    observedGeneration: 1
    reason: RemediationAllowed
    status: "True"
    type: RemediationAllowed
  - lastTransitionTime: "2027-01-02T07:42:41Z"
    message: ""
    observedGeneration: 1
    reason: NotPaused
    status: "False"
    type: Paused
  currentHealthy: 1
  deprecated:
    v1beta1:
      conditions:
      - lastTransitionTime: "2027-01-02T07:42:56Z"
        status: "True"
        type: RemediationAllowed
  expectedMachines: 2
  observedGeneration: 1
  remediationsAllowed: 1
  targets:
  - self-hosted-hj887b-lgk8x-nj287
  - self-hosted-hj887b-lgk8x-q7glt
