area: OpenStack
signatures:
  - id: openstack-quota-exceeded
    role: cause
    tags: [infrastructure]
    title: 'An OpenStack quota is used up: {quota|see this line}'
    pattern:
      - 'Quota exceeded for resources: \[u?''?(?<quota>\w+)'
      - 'Quota exceeded for (?<quota>(cores|ram|instances)[\w, ]*): Requested'
      - 'exceeded for quota ''(?<quota>\w+)'''
      - 'VolumeSizeExceedsAvailableQuota'
      - 'Maximum number of (?<quota>ports|volumes allowed|floating IPs|security groups|key pairs|snapshots allowed) (?:\(\d+\) )?exceeded'
      - 'Quota has been met for resources: (?<quota>[\w ]+)'
    subject: quota
    explanation: >-
      The project may not hold more of this resource. Nova, Neutron and Cinder each keep their own
      limits, and report them as 403, 409 and 413.
    causes:
      - Earlier runs leaked resources, or a failing reconcile makes a new one each time.
      - A rolling upgrade needs room for one machine more.
    next: Compare `openstack quota show --usage` with a listing of that resource.
    look: ['**/capo-controller-manager*/**/manager.log']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-openstack/issues/2131
    samples:
      match:
        - '{"NeutronError": {"type": "OverQuota", "message": "Quota exceeded for resources: [''network''].", "detail": ""}}'
        - '{"forbidden": {"code": 403, "message": "Quota exceeded for cores: Requested 4, but already used 20 of 20 cores"}}'
        - 'VolumeLimitExceeded: Maximum number of volumes allowed (10) exceeded for quota ''volumes''. (HTTP 413)'
        - '{"overLimit": {"code": 413, "message": "VolumeSizeExceedsAvailableQuota: Requested volume or snapshot exceeds allowed gigabytes quota."}}'
        - '{"forbidden": {"message": "Maximum number of ports exceeded", "code": 403}}'
        - '{"faultstring": "Quota has been met for resources: Load Balancer"}'
      ignore:
        - 'exceeded quota: compute, requested: pods=1, used: pods=2, limited: pods=2'

  - id: openstack-no-host
    role: cause
    tags: [infrastructure]
    title: OpenStack found no hypervisor for the server
    pattern:
      - 'No valid host was found'
      - 'Exhausted all hosts available for retrying build failures'
    explanation: >-
      Nova's scheduler filtered every compute host out, or the build failed on each one that it tried.
      The server is left in ERROR.
    causes:
      - The cloud is full for this flavor or availability zone.
      - A strict anti-affinity group has more members than there are hosts, or compute services are down.
    next: Read nova-scheduler's log for the filter that returned no hosts.
    look: ['**/server.txt']
    source: https://github.com/docker-archive-public/docker.machine/issues/1261
    samples:
      match:
        - '"message": "No valid host was found. There are not enough hosts available."'
        - '"message": "Exceeded maximum number of retries. Exhausted all hosts available for retrying build failures for instance 1451041c."'
      ignore:
        - 'Selected host: compute-3'

  - id: openstack-auth-failed
    role: cause
    title: Authenticating to OpenStack failed
    pattern:
      - 'The request you have made requires authentication'
      - 'providerClient authentication err'
      - 'Unable to re-authenticate: '
      - 'No suitable endpoint could be found in the service catalog'
      - 'Successfully re-authenticated, but got error executing request: Authentication failed|failed to create a network client: Authentication failed'
    unless: 'x509: |dial tcp'
    explanation: >-
      The client got no token from Keystone, or the token's catalog lacks the service in the region
      that it asked for.
    causes:
      - The password or application credential in clouds.yaml is wrong or has expired.
      - The domain, project, region or interface is wrong, or the cloud does not run that service.
    next: Run `openstack catalog list` with the same clouds.yaml.
    source: https://github.com/gophercloud/gophercloud/blob/main/errors.go
    samples:
      match:
        - '{"error":{"code":401,"message":"The request you have made requires authentication.","title":"Unauthorized"}}'
        - 'err="providerClient authentication err: Authentication failed"'
        - 'err="Unable to re-authenticate: Expected HTTP response code [200]: Authentication failed"'
        - 'err="failed to create load balancer service client: No suitable endpoint could be found in the service catalog."'
        - 'failed to get instance ID from cloud provider: Successfully re-authenticated, but got error executing request: Authentication failed, requeuing'
      ignore:
        - '"Using clouds.yaml for authentication"'
        - 'providerClient authentication err: Post "https://keystone.example.com:5000/v3/auth/tokens": tls: failed to verify certificate: x509: certificate signed by unknown authority'
        - 'providerClient authentication err: Post "https://keystone.example.com:5000/v3/auth/tokens": dial tcp 10.0.0.9:5000: i/o timeout'

  - id: openstack-policy-denied
    role: cause
    title: OpenStack's policy forbids this request
    pattern:
      - 'Policy doesn''t allow \S+ to be performed'
      - 'rule:\S+ is disallowed by policy'
      - '\bPolicyNotAuthorized\b'
    explanation: >-
      The user is signed in, but the cloud reserves this operation, or one field of it, for another
      role.
    causes:
      - The spec asks for something that needs an administrator, such as a chosen floating IP.
      - The user lacks a role such as load-balancer_member.
    next: Drop the field that the rule names, or ask the cloud's operator for the role.
    source: https://github.com/kubernetes-sigs/cluster-api-provider-openstack/blob/main/docs/book/src/topics/troubleshooting.md
    samples:
      match:
        - '{"forbidden": {"code": 403, "message": "Policy doesn''t allow os_compute_api:servers:create:forced_host to be performed."}}'
        - '(rule:create_floatingip and rule:create_floatingip:floating_ip_address) is disallowed by policy'
        - '{"NeutronError": {"type": "PolicyNotAuthorized"}}'
      ignore:
        - 'Policy check succeeded for create_floatingip'

  - id: openstack-lookup-failed
    role: cause
    title: An image, flavor or key in the spec matches none, or several, in OpenStack
    pattern:
      - '(no|too many) images were found with the given image filter'
      - 'no flavors were found: name='
      - 'Unable to find (flavor|image) with name'
      - 'Invalid key_name provided'
    explanation: >-
      The provider resolves names to IDs before it creates a server, and needs a single match that
      the project can see. Key pairs belong to a user, not to the project.
    causes:
      - The image was not uploaded, or was uploaded twice.
      - The name is that of another cloud or region.
    next: >-
      Run `openstack image list`, `flavor list` or `keypair list` with the provider's credentials.
    look: ['**/OpenStackMachine/*.yaml']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-openstack/blob/main/pkg/cloud/services/compute/instance.go
    samples:
      match:
        - 'err="no images were found with the given image filter: name=ubuntu-2204-kube-v1.30.2, tags=[]"'
        - 'err="no flavors were found: name=m1.medium"'
        - 'err="error getting flavor id from flavor name m1.medium: Unable to find flavor with name m1.medium"'
        - '{"badRequest": {"code": 400, "message": "Invalid key_name provided."}}'
      ignore:
        - '    flavor: m1.medium'

  - id: openstack-network-unusable
    role: cause
    title: OpenStack's network cannot give the cluster an address
    pattern:
      - 'No more IP addresses available on network'
      - '\b(IpAddressGenerationFailure|ExternalIpAddressExhausted|ExternalGatewayForFloatingIPNotFound)\b'
      - 'found \d+ external networks, which should not happen'
      - 'external network not found'
    explanation: >-
      Ports need a free address in their subnet, and floating IPs need one external network that the
      subnet's router is attached to. One of these is lacking.
    causes:
      - Leaked ports or floating IPs have used up the pool.
      - The cloud has several external networks and the spec names none, or the router has no gateway.
    next: >-
      Check `openstack ip availability show` for the network, and externalNetwork in the
      OpenStackCluster.
    look: ['**/OpenStackCluster/*.yaml']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-openstack/blob/main/pkg/cloud/services/networking/floatingip.go
    samples:
      match:
        - 'No more IP addresses available on network 5c1e77b0.'
        - '{"NeutronError": {"type": "ExternalGatewayForFloatingIPNotFound"}}'
        - 'err="failed to reconcile external network: found 2 external networks, which should not happen"'
        - 'err="floating IP cannot be got or created: external network not found"'
      ignore:
        - '"External network is disabled - proceeding with internal network only"'

  - id: openstack-resource-in-error
    role: symptom
    title: An OpenStack server, volume or load balancer went into ERROR or did not become active
    pattern:
      - '(Machine|Server) instance state is ERROR'
      - '[Ii]nstance (is in ERROR state|state "?ERROR"? is unexpected)'
      - 'volume \S+ is in error state'
      - 'load ?balancer (has gone into ERROR state|.{1,100} is not (ACTIVE|active) after timeout)'
    explanation: >-
      OpenStack accepted the request and failed while carrying it out. A resource in ERROR does not
      recover by itself, and the reason is kept in OpenStack and not in this log.
    causes:
      - No host had room, or a port or volume could not be attached.
      - 'For a load balancer: its amphora VM did not boot.'
    next: Read the fault field of `openstack server show`, or the log of Cinder or Octavia.
    look: ['**/server.txt', '**/console.log']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-openstack/blob/main/controllers/openstackmachine_controller.go
    samples:
      match:
        - 'I0304 09:15:02.000417       1 openstackmachine_controller.go:410] "Machine instance state is ERROR" id="5c1e77b0"'
        - '  failureMessage: instance state "ERROR" is unexpected'
        - 'err="volume 5c1e77b0 is in error state"'
        - 'err="load balancer \"k8s-clusterapi-heron-kubeapi\" with id 5c1e77b0 is not active after timeout: timed out waiting for the condition"'
      ignore:
        - 'I0304 09:15:02.000417       1 openstackmachine_controller.go:400] "Machine instance state is ACTIVE"'

  - id: openstack-still-in-use
    role: cause
    title: An OpenStack resource is in use or busy
    pattern:
      - '\b(SubnetInUse|NetworkInUse|RouterInUse|SecurityGroupInUse|RouterInterfaceInUseByFloatingIP)\b'
      - '[0-9a-f]{12} is immutable and cannot be updated'
      - 'when accessing \[DELETE \S+\], but got 409 instead'
    transient: true
    explanation: >-
      Neutron deletes nothing that still has ports, and Octavia takes one change at a time. Both
      clear by themselves unless something has leaked or is stuck.
    causes:
      - A Service's load balancer, or a port, outlived the cluster.
      - The load balancer is stuck in a PENDING state.
    next: If it lasts, run `openstack port list --network NAME` and look at each port's owner.
    source: https://github.com/kubernetes-sigs/cluster-api-provider-openstack/issues/741
    samples:
      match:
        - '{"NeutronError": {"type": "SecurityGroupInUse", "message": "Security Group 5c1e77b0 in use.", "detail": ""}}'
        - 'err="Expected HTTP response code [202 204] when accessing [DELETE https://cloud.example.com:9696/v2.0/subnets/5c1e77b0], but got 409 instead"'
        - '{"faultcode": "Client", "faultstring": "Load Balancer 5c1e77b0-2c99-45e7-a32d-8efd9b4cb301 is immutable and cannot be updated."}'
      ignore:
        - '"Deleted security group"'
        - 'The Cluster "heron" is invalid: spec.region: Forbidden: this field is immutable and cannot be updated'

  - id: openstack-api-error
    role: cause
    title: OpenStack answered with status {status|4xx}
    pattern:
      - 'Expected HTTP response code \[[\d ]*\] when accessing \[\w+ \S+ but got (?<status>\d+) instead'
      - '(Bad request with|Request forbidden|Resource not found): \[(GET|POST|PUT|DELETE) http'
    subject: status
    broad: true
    explanation: >-
      An OpenStack service turned the request down. The URL tells which: port 8774 is Nova, 9696
      Neutron, 8776 Cinder and 9876 Octavia. The JSON that follows holds its reason.
    causes:
      - The request is invalid for this cloud, or needs an extension that it lacks.
      - 'For a 5xx status: that service is in trouble.'
    next: Read the message in the response, then that service's log at this time.
    source: https://github.com/gophercloud/gophercloud/blob/main/errors.go
    samples:
      match:
        - 'err="Expected HTTP response code [201 202] when accessing [POST https://cloud.example.com:9696/v2.0/ports], but got 500 instead"'
        - 'err="Bad request with: [POST https://cloud.example.com:8774/v2.1/servers], error message: {}"'
      ignore:
        - 'OpenStack Response Code: 200'

  - id: openstack-load-balancer-busy
    role: cause
    title: An Octavia load balancer is still applying a change
    pattern: 'provisioning[_ ]status (?:is |of )?PENDING_(?:UPDATE|CREATE)|Invalid state PENDING_(?:UPDATE|CREATE|DELETE) of|current state is PENDING_(?:UPDATE|CREATE|DELETE)'
    transient: true
    over: [capi-terminal-failure]
    explanation: >-
      Octavia takes one change at a time and is PENDING until it is done. The state normally passes in seconds, but a
      controller that records it as a failure leaves the cluster marked as failed.
    causes:
      - The controller did not wait long enough, or the amphora is stuck.
    next: Check the load balancer's present status, and the cluster's failureMessage.
    source: https://github.com/kubernetes-sigs/cluster-api-provider-openstack/issues/1506
    samples:
      match:
        - 'failed to reconcile load balancer: load balancer "b7a4" is not in expected state ACTIVE, current state is PENDING_UPDATE'
        - 'Invalid state PENDING_DELETE of loadbalancer resource b7a4'
      ignore:
        - 'current state is ACTIVE'

  - id: openstack-request-unsupported
    role: cause
    title: OpenStack rejects a field, value or feature of the request
    pattern: 'Unrecognized attribute\(s\)|Invalid input for (?:field/attribute|\w+\. Reason)|is not supported by the API\. Minimum is|Provider ''\w+'' (?:is not enabled|does not support)|[Tt]he requested availability zone is not available|Availability zone ''[^'']*'' is invalid'
    explanation: >-
      OpenStack clouds differ in version, extensions and drivers. The request uses an attribute, value
      or zone that is malformed or that this cloud lacks.
    causes:
      - An extension or microversion is not enabled, or the client speaks Octavia to an older Neutron LBaaS.
    next: Compare the attribute in the message with `openstack extension list`.
    source: https://github.com/openstack/neutron-lib/blob/master/neutron_lib/api/attributes.py
    samples:
      match:
        - 'Bad request with: [POST https://example.com/v2.0/lbaas/pools], error message: {"NeutronError": {"message": "Unrecognized attribute(s) ''loadbalancer_id''", "type": "HTTPBadRequest"}}'
      ignore:
        - 'attribute recognized'

  - id: openstack-resource-ambiguous
    role: cause
    title: A network, subnet, security group or port is missing or not unique
    pattern:
      - '\b(?:NetworkNotFound|SubnetNotFound|SecurityGroupNotFound|PortNotFound|RouterNotFound|FloatingIPNotFound)\b|Multiple possible networks found|Multiple security_group matches found|no (?:networks|subnets) could be found with the filters|[Ff]ound \d+ (?:networks|subnets|routers|security groups) (?:with|named|matching)|found more than one (?:network|subnet|router|security group)|[Ss]ecurity group \S+ not found'
    explanation: >-
      The spec finds resources by name or filter, and needs exactly one match.
    causes:
      - An earlier run left a resource with the same name, or it was deleted or belongs to another project.
    next: List those resources in the project, and refer to one by id.
    source: https://github.com/kubernetes-sigs/cluster-api-provider-openstack/blob/main/pkg/cloud/services/networking/network.go
    samples:
      match:
        - 'Multiple possible networks found, use a Network ID to be more specific.'
      ignore:
        - 'Reuse existing Network web with id 4f2a'

  - id: openstack-address-taken
    role: cause
    title: An OpenStack address or port is already taken
    pattern:
      - '\b(?:IpAddressAlreadyAllocated|IpAddressInUse|PortInUse|FloatingIPPortAlreadyAssociated|SecurityGroupRuleExists|MacAddressInUse)\b|Port \S+ is still in use'
    over: [cni-address-in-use]
    explanation: >-
      Neutron answers 409 because the fixed address, port or rule belongs to something else.
    causes:
      - A port of a deleted machine was left behind, or two machines ask for one address.
    next: Find the port that holds it with `openstack port list`.
    source: https://github.com/openstack/neutron-lib/blob/master/neutron_lib/exceptions/__init__.py
    samples:
      match:
        - '{"NeutronError": {"type": "IpAddressAlreadyAllocated", "message": "IP address 10.0.0.5 already allocated in subnet 4f2a"}}'
      ignore:
        - 'address allocated'

  - id: openstack-build-aborted
    role: cause
    title: Nova could not build the server
    pattern:
      - 'Build of instance \S+ (?:aborted|was re-scheduled)|Binding failed for port|Flavor''s (?:disk|memory) is too small for requested image|Volume is smaller than the minimum size specified in image|Virtual Interface creation failed'
      - 'Failed to bind port \S+ on host'
    explanation: The server's port, boot volume or image could not be prepared. The words after it say which.
    causes:
      - Cinder was too slow to copy the image, Neutron could not bind the port, or the flavor is smaller than the image needs.
    next: Read the server's fault with `openstack server show`.
    source: https://github.com/openstack/nova/blob/master/nova/exception.py
    samples:
      match:
        - 'Build of instance 4f2a aborted: Failed to allocate the network(s), not rescheduling.'
        - 'ERROR neutron.plugins.ml2.managers [req-a8ff ] Failed to bind port e740 on host wren-1'
      ignore:
        - 'Build of instance 4f2a finished'

  - id: openstack-request-rejected
    role: cause
    title: An OpenStack service rejects a value in the request
    pattern: 'Invalid input for operation: |"faultstring": ?"Validation failure: |"badRequest": ?\{'
    explanation: >-
      The service answered 400 after checking the request against its own state and rules, so a
      retry gets the same answer. Its message names the value.
    causes:
      - A CIDR overlaps an existing subnet, or an address lies outside its subnet.
      - The request names a flavor, network or zone that this cloud lacks, or omits what this release requires.
    next: >-
      Read the message in the JSON body, and find that value in the cluster's or Service's
      definition.
    source: https://github.com/kubermatic/kubermatic/issues/5924
    samples:
      match:
        - 'Bad request with: [POST https://cloud.example.com:9696/v2.0/subnets], error message: {"NeutronError": {"message": "Invalid input for operation: Requested subnet with cidr: 192.168.1.0/24 for network: cdad overlaps with another subnet.", "type": "InvalidInput"}}'
        - 'error message: {"faultcode": "Client", "faultstring": "Validation failure: Pools must be named when creating a fully populated loadbalancer."}'
      ignore:
        - '{"faultcode": "Client", "faultstring": "Not Found"}'

  - id: openstack-not-found
    role: cause
    title: OpenStack answered 404 for something that this step needs
    pattern: '(?:[Ss]erver err|load balancer[^:]{0,200}|Openstack instance): Resource not found|"itemNotFound": ?\{'
    transient: true
    explanation: >-
      Older clients print only "Resource not found", whether an ID is unknown or the whole API path
      is.
    causes:
      - An image, flavor, network or load balancer is gone, or belongs to another project.
      - The cloud lacks this service or extension, as when Octavia is expected and Neutron is asked.
    next: Turn on the client's request logging to see which URL gave the 404.
    source: https://github.com/kubernetes/cloud-provider-openstack/issues/970
    samples:
      match:
        - 'failed to check if load balancer exists for service default/web: Resource not found'
        - 'error creating Openstack instance: Create new server err: Resource not found'
      ignore:
        - 'Resource not found, ignoring'

  - id: openstack-service-trouble
    role: cause
    tags: [infrastructure]
    title: An OpenStack service is down or failing
    pattern: 'unable to handle the request due to a temporary overloading or maintenance|when accessing \[\w+ \S+ but got 50[0-4] instead|Unexpected API Error\. Please report this'
    transient: true
    explanation: >-
      The API's front end answered with a server error. That is a fault on its side, unless the URL is
      not that service's at all.
    causes:
      - The service, its database or its message queue is down or overloaded, as on a devstack that is still starting.
      - A proxy answers in the service's place.
    next: Read that service's own log on the cloud's controller at this time.
    source: https://github.com/kubernetes-sigs/kubespray/issues/3008
    samples:
      match:
        - 'provider.openstack: The service is currently unable to handle the request due to a temporary overloading or maintenance. This is a temporary condition.'
      ignore:
        - 'Expected HTTP response code [200] when accessing [GET https://cloud.example.com/v2.1/servers], but got 404 instead'

  - id: openstack-no-key-manager
    role: noise
    title: The cloud has no key manager, which is optional
    pattern: 'Failed to create an OpenStack Secret client.{0,160}No suitable endpoint could be found'
    over: [openstack-auth-failed]
    explanation: >-
      The cloud controller looks for Barbican at start-up and can do without it. Only load balancers
      that terminate TLS need it.
    source: https://github.com/kubernetes/cloud-provider-openstack/issues/1876
    samples:
      match:
        - 'W0519 06:53:15.737072       1 openstack.go:324] Failed to create an OpenStack Secret client: unable to initialize keymanager client for region RegionOne: No suitable endpoint could be found in the service catalog.'
      ignore:
        - 'failed to create load balancer service client: No suitable endpoint could be found in the service catalog.'
