area: Cloud controller managers
signatures:
  - id: cloud-instance-not-found
    role: cause
    title: The cloud has no instance for a Node
    pattern:
      - 'failed to get (instance metadata|provider ID) for node .{1,300}instance not found'
      - 'deleting node since it is no longer present in cloud provider'
      - 'Deleting node \S+ because it does not exist in the cloud provider'
      - 'failed to get (?:\w+ )?instance (?:id|ID) (?:for node|from cloud provider).{0,200}instance not found|Unable to find node \S+ instance not found'
    transient: true
    explanation: >-
      The cloud controller manager looks each Node up by provider ID or name. A new Node that it cannot
      find keeps its uninitialized taint; one that is not ready is deleted. The latter is routine after
      a scale-down.
    causes:
      - The VM was deleted or reclaimed.
      - The Node's name is not the one that the cloud knows, or the VM is in another region or project.
    next: Compare the Node's name and spec.providerID with the instance in the cloud.
    look: ['**/Node/*.yaml', '**/node-describe.txt', '**/*cloud-controller-manager*/**/*.log']
    source: https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/cloud-provider/controllers/nodelifecycle/node_lifecycle_controller.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 node_controller.go:229] error syncing ''wren-1'': failed to get instance metadata for node wren-1: instance not found, requeuing'
        - 'I0304 09:15:02.000417       1 node_lifecycle_controller.go:164] deleting node since it is no longer present in cloud provider: wren-1'
        - '  Normal  DeletingNode  4m2s  cloud-node-lifecycle-controller  Deleting node wren-1 because it does not exist in the cloud provider'
        - 'AttachVolume.Attach failed for volume "pv-disk" : rpc error: code = NotFound desc = failed to get azure instance id for node "wren-0" (instance not found)'
      ignore:
        - 'I0304 09:15:02.000417       1 node_controller.go:484] Successfully initialized node wren-1 with cloud provider'

  - id: cloud-load-balancer-failed
    role: symptom
    title: 'A Service''s cloud load balancer could not be set up: {innermost|see this line}'
    pattern:
      - 'Error (syncing|creating) load balancer'
      - 'failed to ensure load balancer'
      - 'Error updating load balancer with new hosts'
    broad: true
    transient: true
    explanation: >-
      The cloud controller manager tried to create or update the load balancer of a Service, and failed.
      A new Service's address stays pending while it retries.
    causes:
      - A quota or permission is lacking, or an annotation is invalid.
      - Subnets or security groups are not tagged for this cluster, or are tagged twice.
    next: Read the end of this error, which is the cloud's own.
    look: ['**/*cloud-controller-manager*/**/*.log', '**/kube-controller-manager*.log', '**/kube-controller-manager*/**/*.log']
    source: https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/cloud-provider/controllers/service/controller.go
    samples:
      match:
        - '  Warning  SyncLoadBalancerFailed  40s (x5 over 2m)  service-controller  Error syncing load balancer: failed to ensure load balancer: mixed protocol is not supported for LoadBalancer'
        - 'Error syncing load balancer: failed to ensure load balancer: create or update lb heron/web failed'
        - 'reason: ''UpdateLoadBalancerFailed'' Error updating load balancer with new hosts map[wren-1:{}]: Resource not found'
      ignore:
        - '  Normal  EnsuredLoadBalancer  48s  service-controller  Ensured load balancer'

  - id: cloud-provider-not-started
    role: symptom
    tags: [ends-program]
    title: The cloud provider could not be initialized
    pattern:
      - '[Cc]loud provider could not be initialized'
      - 'could not init cloud provider'
    explanation: >-
      The component exits at start. While no cloud controller manager runs, new Nodes get no
      provider ID or addresses and stay tainted, so Pods stay Pending and Machines never find their
      Nodes.
    causes:
      - Its configuration file or credentials are missing or invalid.
      - '--cloud-provider names a built-in provider that this Kubernetes version has removed.'
    next: >-
      Read the end of this error, then compare the component's --cloud-provider and --cloud-config
      with what is mounted.
    look: ['**/Pod/*.yaml', '**/pod-describe.txt']
    source: https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/cloud-provider/plugins.go
    samples:
      match:
        - 'F0304 09:15:02.000417       1 main.go:100] Cloud provider could not be initialized: unknown cloud provider "aws"'
        - 'E0304 09:15:02.000417       1 run.go:74] "command failed" err="could not init cloud provider \"vsphere\": no valid VirtualCenter defined"'
      ignore:
        - 'I0304 09:15:02.000417       1 server.go:120] "Successfully initialized cloud provider" cloudProvider="external"'

  - id: cloud-provider-id-wrong
    role: cause
    title: A Node's provider ID is missing or malformed
    pattern:
      - '[Pp]rovider ?ID (?:is empty|cannot be empty)|ID \S+ didn''t match expected format|error splitting providerID|[Ii]nvalid format for AWS instance|[Ff]ailed to parse provider ?ID'
    unless: '^I\d{4} '
    transient: true
    explanation: >-
      Controllers find a Node's machine by spec.providerID. It is empty, or in another cloud's form.
    causes:
      - The kubelet was not started with --cloud-provider=external, or the cloud controller has not initialised the Node.
    next: Read the Node's providerID and the cloud controller manager's log.
    source: https://github.com/kubernetes/cloud-provider-gcp/blob/master/providers/gce/gce_util.go
    samples:
      match:
        - 'E0312 10:14:07.120455 1 node_controller.go:236] error splitting providerID'
      ignore:
        - 'Setting node provider ID'
        - 'I0304 09:15:02.000417       1 node_controller.go:231] "Waiting for the Node" reason="providerID is empty"'

  - id: cloud-cluster-tag-wrong
    role: cause
    title: The cloud provider cannot tell which resources belong to the cluster
    pattern:
      - 'AWS cloud failed to find ClusterID|no ClusterID [Ff]ound|[Mm]ultiple (?:un)?tagged security groups found for instance|expect exactly one securityGroup tagged with|unable to find route table for AWS cluster|found multiple matching AWS route tables|[Nn]o node tags supplied and also failed to parse'
    explanation: >-
      The provider finds instances, groups and route tables by the kubernetes.io/cluster tag, and needs exactly one of
      each.
    causes:
      - The tag is missing, or is on more than one security group or route table.
    next: Check the tags of the node's instance and security groups.
    source: https://github.com/kubernetes/cloud-provider-aws/blob/master/pkg/providers/v1/tags.go
    samples:
      match:
        - 'failed to ensure load balancer: Multiple tagged security groups found for instance i-0a1b; ensure only the k8s security group is tagged'
      ignore:
        - 'AWS cloud filtering on ClusterID: web'

  - id: cloud-load-balancer-timeout
    role: symptom
    title: The cloud provider gave up creating a Service's load balancer
    pattern:
      - '(?:failed to ensure load balancer|Error (?:syncing|creating) load balancer).{0,200}(?:timed out waiting for the condition|context deadline exceeded)'
    explanation: >-
      A call to the cloud, or a wait for it, ran into the provider's deadline. Any answer that the cloud
      gave before that is in the controller's log.
    causes:
      - The cloud refuses the address, SKU, subnet or rule, or is throttling the calls.
    next: Read the cloud controller manager's log for this Service.
    source: https://github.com/kubernetes/cloud-provider/blob/master/controllers/service/controller.go
    samples:
      match:
        - 'Error creating load balancer (will retry): failed to ensure load balancer for service shop/web: timed out waiting for the condition'
      ignore:
        - 'Ensured load balancer'

  - id: cloud-machine-missing
    role: cause
    title: The provider cannot find the VM that a machine refers to
    pattern: 'cannot find vm with id|(?:instance|server) \S+ (?:could not|cannot) be found|Instance \S+ could not be found'
    transient: true
    explanation: >-
      The machine records a VM's id, and the infrastructure has no such VM.
    causes:
      - Its creation or clone failed after the id was recorded, or it was deleted outside the provider.
    next: Look further up for the error of the create or clone call.
    source: https://github.com/ionos-cloud/cluster-api-provider-proxmox/blob/main/pkg/proxmox/goproxmox/api_client.go
    samples:
      match:
        - '"unable to find vm" err="cannot find vm with id 117: 500 Configuration file does not exist"'
      ignore:
        - 'found vm with id 117'

  - id: cloud-load-balancer-misdefined
    role: cause
    title: The cloud cannot make a load balancer from this Service as written
    pattern:
      - 'failed to ensure load balancer.{0,300}(?:neither \S+ nor \S+ set|[Ee]rror parsing service annotation|(?:invalid|failed to parse) (?:\w+ )?annotation|mixed protocols? (?:is|are) not supported|[Oo]nly TCP LoadBalancer is supported|unsupported load balancer affinity|user supplied IP Address \S+ was not found)'
      - 'invalid ingress frontend configuration'
    explanation: >-
      The cloud controller cannot use one of the Service's or Ingress's settings, so it gets no address
      until that changes.
    causes:
      - An annotation that this provider requires is missing or malformed.
      - The Service asks for a protocol, affinity or fixed address that the provider cannot give.
    next: Compare the Service's annotations and ports with the provider's documentation.
    source: https://github.com/cicdteam/terraform-hcloud-k3s/issues/8
    samples:
      match:
        - 'Error syncing load balancer: failed to ensure load balancer: hcops/LoadBalancerOps.Create: neither load-balancer.hetzner.cloud/location nor load-balancer.hetzner.cloud/network-zone set'
        - 'Error syncing to GCP: error running load balancer syncing routine: loadbalancer web does not exist: invalid ingress frontend configuration, please check your usage of the ''kubernetes.io/ingress.allow-http'' annotation.'
      ignore:
        - 'Normal EnsuringLoadBalancer Ensuring load balancer'

  - id: cloud-load-balancer-pending
    role: symptom
    title: The cloud's load balancer is not ready for this Service yet
    pattern: 'load-balancer is not yet active|there are no available nodes for LoadBalancer|There are no available nodes for LoadBalancer'
    transient: true
    explanation: >-
      The controller reports waiting as an error so that it is called again. It ends once the
      balancer is active and has a node to send traffic to.
    causes:
      - The balancer is still being built.
      - No node is ready, or all carry the exclude-from-external-load-balancers label.
    next: If it lasts, check the balancer's state in the cloud and the nodes' labels.
    source: https://github.com/vultr/vultr-cloud-controller-manager/pull/91
    samples:
      match:
        - 'Error syncing load balancer: failed to ensure load balancer: load-balancer is not yet active - current status: pending'
      ignore:
        - 'Normal EnsuredLoadBalancer Ensured load balancer'

  - id: cloud-controller-routine
    role: noise
    title: The cloud controller skips something that does not apply
    pattern:
      - 'is registered without the cloud taint\. Will not process|LoadBalancerSourceRanges is ignored|skipping AWS shield reconciliation'
      - 'the cloud provider does not support external load balancers'
    explanation: >-
      The node is initialised already, or an optional feature is not available with this account or
      backend. Neither stops the controller.
    source: https://github.com/kubernetes/cloud-provider-openstack/issues/140
    samples:
      match:
        - 'I0304 09:15:02.355658 1 node_controller.go:297] This node wren-1 is registered without the cloud taint. Will not process.'
        - 'E0304 09:15:02.782118       1 core.go:80] Failed to start service controller: the cloud provider does not support external load balancers'
      ignore:
        - 'I0304 09:15:02.355658 1 node_controller.go:401] Initializing node wren-1 with cloud provider'
