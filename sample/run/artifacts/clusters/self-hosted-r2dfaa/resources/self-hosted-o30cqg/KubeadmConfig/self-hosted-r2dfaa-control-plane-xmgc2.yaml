apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
kind: KubeadmConfig
metadata:
  creationTimestamp: "2024-12-11T21:48:05Z"
  name: self-hosted-r2dfaa-control-plane-xmgc2
  namespace: self-hosted-o30cqg
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta1
    controller: true
    kind: Machine
    name: self-hosted-r2dfaa-control-plane-xmgc2
    uid: c084fcb2-2b3a-49df-a564-8ce1b4ac7bb7
  resourceVersion: "1028"
  uid: 1ab06e1c-d42d-49a3-8daf-7b3097de7416
spec:
  preKubeadmCommands:
  - mkdir -p /opt/cluster-api
  - ctr -n k8s.io images pull "public.ecr.aws/x7k2p9q4/capa/update:e2e"
  - ctr -n k8s.io images tag "public.ecr.aws/x7k2p9q4/capa/update:e2e" gcr.io/k8s-staging-cluster-api/capa-manager:e2e
status:
  conditions:
  - lastTransitionTime: "2024-12-11T21:48:06Z"
    status: "True"
    type: Ready
  ready: true
