apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2024-12-11T21:42:29Z"
  name: capa-webhook-service
  namespace: capa-system
  resourceVersion: "6518"
  uid: e8733ba3-2095-4f2c-8890-3b6108917256
spec:
  clusterIP: 10.106.95.21
  ports:
  - port: 443
    targetPort: webhook-server
  selector:
    control-plane: capa-controller-manager
