area: Azure
signatures:
  - id: azure-quota-exceeded
    role: cause
    tags: [infrastructure]
    title: 'An Azure quota is used up: {quota|see this line}'
    pattern:
      - 'results in exceeding approved (?<quota>[\w ]{1,60}?) quota'
      - 'Operation results in exceeding quota limits of (?<quota>\w+)'
      - '\b(?<quota>PublicIPCountLimitReached|ResourceGroupQuotaExceeded|RoleAssignmentLimitExceeded|ErrCode_InsufficientVCPUQuota)\b'
      - '(Code="|ERROR CODE: |"code": ?")QuotaExceeded'
      - '(?:ERROR CODE: |Original Error: Code="|Azure Error: )(?<quota>\w+(?:LimitReached|LimitExceeded|QuotaExceeded))\b'
    subject: quota
    explanation: >-
      The subscription may not hold more of this resource. Cores are counted per region twice, in
      total and for each VM family, and a family's limit can be zero.
    causes:
      - Resource groups of earlier runs were not deleted.
      - The job picked a region or VM size in which the subscription has little quota.
    next: >-
      Compare `az vm list-usage --location REGION` with what the cluster needs, and look for old
      resource groups.
    look: ['**/azure-activity-logs/*.log', '**/capz-controller-manager*/**/manager.log']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/main/docs/book/src/self-managed/troubleshooting.md
    samples:
      match:
        - 'Code="OperationNotAllowed" Message="Operation could not be completed as it results in exceeding approved standardDSv3Family Cores quota. Additional details - Location: westus3, Current Limit: 100"'
        - 'Code="OperationNotAllowed" Message="Operation results in exceeding quota limits of Core. Maximum allowed: 10, Current in use: 8, Additional requested: 4."'
        - 'ERROR CODE: PublicIPCountLimitReached'
        - 'ERROR CODE: QuotaExceeded'
        - 'ERROR CODE: VnetCountLimitReached'
      ignore:
        - 'Checking the cores quota in westus3'

  - id: azure-no-capacity
    role: cause
    tags: [infrastructure]
    title: Azure cannot provide this VM size here
    pattern:
      - '\bSkuNotAvailable\b'
      - '\b(Overconstrained)?ZonalAllocationFailed\b'
      - '(Code="|ERROR CODE: |"code": ?")AllocationFailed'
      - 'Overconstrained(Zonal)?AllocationRequest'
      - 'We do not have sufficient capacity for the requested VM size'
      - 'The VM size of \S+ is not allowed in your subscription'
      - 'resource sku with name \S+ and category \S+ not found in location'
    explanation: >-
      The region or zone has run out of this size, or does not offer it to the subscription. More
      quota would not help.
    causes:
      - The job chooses its region at random, and only some have the size.
      - The size is a Spot, GPU or retiring one.
    next: >-
      Check the restrictions in `az vm list-skus --location REGION --all`, then change the size,
      zone or region.
    look: ['**/azure-activity-logs/*.log']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/issues/5004
    samples:
      match:
        - 'Status=409 Code="SkuNotAvailable" Message="The requested size for resource ''heron-cp-x1'' is currently not available in location ''eastus''"'
        - 'ERROR CODE: ZonalAllocationFailed'
        - 'ERROR CODE: AllocationFailed'
        - 'ERROR CODE: OverconstrainedAllocationRequest'
        - 'Allocation failed. We do not have sufficient capacity for the requested VM size in this zone.'
        - '"message": "The VM size of Standard_D2s_v3 is not allowed in your subscription in location ''eastus''."'
        - 'err="failed to get SKU Standard_D2s_v9 in compute api: resource sku with name ''Standard_D2s_v9'' and category ''virtualMachines'' not found in location ''eastus''"'
      ignore:
        - '    publicIPAllocationMethod: Static'

  - id: azure-sign-in-failed
    role: cause
    title: 'Signing in to Azure failed: {code|no token was issued}'
    pattern:
      - '(?<code>AADSTS[1579]\d+):'
      - '(ManagedIdentity|ClientSecret|WorkloadIdentity|DefaultAzure|ClientAssertion)Credential:? (authentication failed|failed to acquire a token)'
      - 'Failed to refresh the Token for request to'
      - '\b(InvalidAuthenticationToken\w*|ExpiredAuthenticationToken)\b'
    subject: code
    explanation: >-
      The program got no valid token for its identity, so none of its Azure calls can work. An
      AADSTS number gives the exact reason.
    causes:
      - '7000215 or 7000222: the client secret is wrong or has expired.'
      - '70021 or 700213: no federated credential matches the service account. 700016: wrong client or tenant.'
      - The managed identity is not assigned to the VM.
    next: >-
      Compare the AzureClusterIdentity, or the job's AZURE_ variables, with the app registration.
    look: ['**/AzureClusterIdentity/*.yaml', '**/capz-controller-manager*/**/manager.log']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/main/docs/book/src/self-managed/troubleshooting.md
    samples:
      match:
        - '"error_description": "AADSTS7000215: Invalid client secret is provided."'
        - 'err="could not list resource skus: ManagedIdentityCredential authentication failed"'
        - 'err="azure.BearerAuthorizer#WithAuthorization: Failed to refresh the Token for request to https://management.azure.com/subscriptions/123: StatusCode=400"'
        - 'ERROR CODE: ExpiredAuthenticationToken'
      ignore:
        - 'Using WorkloadIdentityCredential'

  - id: azure-permission-denied
    role: cause
    title: Azure does not allow {action|this request}
    pattern:
      - 'does not have authorization to perform action ''(?<action>[^'']+)'''
      - '\b(Linked)?AuthorizationFailed\b'
      - '\b(RequestDisallowedByPolicy|AuthorizationPermissionMismatch|MissingSubscriptionRegistration|ReadOnlyDisabledSubscription|KeyBasedAuthenticationNotPermitted)\b'
    subject: action
    explanation: >-
      The identity signed in, but has no role that covers this action at this scope, or the
      subscription's policy or set-up rules it out.
    causes:
      - The role assignment is missing, or was made only minutes ago.
      - Contributor is not enough to assign roles or to read blob data.
      - A policy forbids the resource, or its resource provider is not registered.
    next: Run `az role assignment list --all --assignee ID` for the client named in the message.
    look: ['**/azure-activity-logs/*.log']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/main/docs/book/src/topics/workload-identity.md
    samples:
      match:
        - 'Code="AuthorizationFailed" Message="The client ''5c1e'' with object id ''5c1e'' does not have authorization to perform action ''Microsoft.Resources/subscriptions/resourcegroups/read'' over scope ''/subscriptions/123''"'
        - 'ERROR CODE: AuthorizationFailed'
        - 'ERROR CODE: RequestDisallowedByPolicy'
      ignore:
        - 'Microsoft.Authorization/roleAssignments/write'

  - id: azure-throttled
    role: cause
    tags: [infrastructure]
    title: Azure is throttling the subscription's requests
    pattern:
      - '\b(Subscription|Tenant)RequestsThrottled\b'
      - 'The server rejected the request because too many requests have been received for this subscription'
      - 'azure - (cloud provider|ARM) rate limited'
      - 'azure cloud provider throttled for operation'
      - 'RetryAfter: \w+, HTTPStatusCode: 429|RESPONSE 429: 429 Too Many Requests'
      - 'request limit has been exceeded for \w+'
    transient: true
    explanation: >-
      Azure limits reads and writes per subscription and region, and the cloud provider has a
      limiter of its own. Callers wait and retry, so everything that needs Azure slows down.
    causes:
      - Many clusters share the subscription.
      - A controller polls scale sets too often.
    next: If it lasts, find the busiest caller in the activity log, or spread jobs over regions.
    look: ['**/azure-activity-logs/*.log']
    source: https://github.com/Azure/aks-engine/issues/2295
    samples:
      match:
        - 'Status=429 Code="SubscriptionRequestsThrottled" Message="Number of ''read'' requests for subscription ''123'' exceeded."'
        - '"message": "The server rejected the request because too many requests have been received for this subscription."'
        - 'RawError: azure - cloud provider rate limited(read) for operation:NicGet'
        - 'RawError: azure cloud provider throttled for operation VMSSList with reason "client throttled"'
        - 'failed to ensure load balancer: Retriable: false, RetryAfter: 0s, HTTPStatusCode: 429, RawError: {"Error":{"Details":[{"Code":"GatewayError"}]}}'
        - 'The PutAgentPoolHandler.PUT request limit has been exceeded for agentpool pool1, please retry again in 36 seconds'
      ignore:
        - 'Azure cloudprovider using rate limit config: QPS=6, bucket=20'

  - id: azure-image-missing
    role: cause
    title: Azure has no such VM image
    pattern:
      - '\b(PlatformImageNotFound|GalleryImageNotFound)\b'
      - 'no VM image found for publisher'
      - 'The platform image \S+ is not available'
    explanation: >-
      The image or version that was asked for does not exist, or not in this region. Cluster API's
      reference images are published for each exact Kubernetes version, and removed when old.
    causes:
      - The Kubernetes version is newer than the latest image, or its image was removed.
      - The publisher, offer or gallery is misspelt, or the image is not replicated to this region.
    next: List the image's versions in that region with `az`, and pin one that exists.
    look: ['**/AzureMachine/*.yaml']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/v1.10.0/azure/services/virtualmachineimages/images.go
    samples:
      match:
        - 'ERROR CODE: GalleryImageNotFound'
        - 'err="failed to get default image: no VM image found for publisher \"cncf-upstream\" offer \"capi\" sku \"ubuntu-2204-gen1\" with Kubernetes version \"v1.29.9\""'
        - 'Message="The platform image ''cncf-upstream:capi:k8s-1dot19dot7-ubuntu-1804:latest'' is not available."'
      ignore:
        - 'Using default image for Kubernetes v1.29.9'

  - id: azure-image-terms
    role: cause
    title: Azure does not let this subscription use the Marketplace image
    pattern:
      - 'You have not accepted the legal terms on this subscription'
      - '\b(?:MarketplacePurchaseEligibilityFailed|ResourcePurchaseValidationFailed|VMMarketplaceInvalidInput)\b'
    explanation: >-
      A Marketplace image can be used only after the subscription has accepted its terms, and with its
      plan named in the VM. Azure refused the purchase; the message says which condition is not met.
    causes:
      - The image's terms were not accepted, or its plan is missing from the spec.
      - The subscription's type or policy does not allow Marketplace purchases.
    next: Run `az vm image terms show` for the publisher, offer and plan, and accept the terms if they are open.
    look: ['**/AzureMachine/*.yaml']
    source: https://github.com/vmware-tanzu/community-edition/issues/2574
    samples:
      match:
        - 'Code="ResourcePurchaseValidationFailed" Message="User failed validation to purchase resources. Error message: ''You have not accepted the legal terms on this subscription: ''0000'' for this plan.''"'
        - 'Message="You have not accepted the legal terms on this subscription: ''123'' for this plan."'
      ignore:
        - 'Using default image for Kubernetes v1.29.9'

  - id: azure-bootstrap-extension-failed
    role: symptom
    title: A VM extension failed or timed out
    pattern:
      - '\bVMExtensionProvisioning(Error|Timeout)\b'
      - 'VM has reported a failure when processing extension'
      - 'extension state failed\. This likely means'
    explanation: >-
      An extension that Azure runs in the VM reported failure or did not finish. Cluster API's bootstrap
      extension only waits for a file that is written after kubeadm succeeds, so its failure says that
      bootstrapping failed or was slow, and nothing about why.
    causes:
      - '`kubeadm init` or `join` failed, or a command before it.'
      - The VM cannot reach the API server or a registry.
    next: Read that machine's cloud-init output, or cloudbase-init.log on Windows.
    look: ['**/cloud-init-output.log', '**/cloud-final.log', '**/boot.log', '**/serial*.log', '**/cloudbase-init.log']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/issues/5367
    samples:
      match:
        - '    "code": "VMExtensionProvisioningError",'
        - '    "message": "VM has reported a failure when processing extension ''CAPZ.Linux.Bootstrapping''."'
        - 'err="failed to reconcile AzureMachine service vmextensions: extension state failed. This likely means the Kubernetes node bootstrapping process failed or timed out."'
      ignore:
        - 'STEP: Verifying VM extensions are created on Azure'

  - id: azure-os-provisioning-failed
    role: cause
    title: The VM's operating system did not report ready to Azure
    pattern:
      - '\bOSProvisioning(TimedOut|ClientError|InternalError)\b'
      - 'OS Provisioning for VM \S+ did not finish in the allotted time'
    explanation: >-
      Azure started the VM and waited for its provisioning agent to call back. It did not, or reported a
      failure, so the fault is in the first boot and comes before Kubernetes.
    causes:
      - The image was not generalized, or its agent is broken.
      - The boot hung, or cloud-init could not reach the platform.
    next: Read the VM's serial console in its boot diagnostics.
    look: ['**/boot.log', '**/cloudbase-init.log']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/issues/5038
    samples:
      match:
        - 'ERROR CODE: OSProvisioningClientError'
        - '"message": "OS Provisioning for VM ''heron-md-0-x1'' did not finish in the allotted time."'
      ignore:
        - '    provisioningState: Succeeded'

  - id: azure-vm-deleted
    role: cause
    title: A machine's VM no longer exists
    pattern: 'VM with provider id \S+ has been deleted'
    explanation: >-
      The controller had created this VM and now cannot find it. It marks the machine as failed
      instead of making another.
    causes:
      - A Spot VM was evicted.
      - A janitor or a person deleted the VM or its resource group.
    next: Find the delete operation and its caller in the activity log.
    look: ['**/azure-activity-logs/*.log']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/main/azure/errors.go
    samples:
      match:
        - 'err="failed to reconcile AzureMachine: VM with provider id \"azure:///subscriptions/123/resourceGroups/heron/providers/Microsoft.Compute/virtualMachines/heron-x1\" has been deleted"'
      ignore:
        - '"successfully deleted resource" service="virtualmachine"'

  - id: azure-resource-busy
    role: cause
    title: 'An Azure resource is in use or busy: {code}'
    pattern:
      - '\b(?<code>InUseSubnetCannotBeDeleted|InUseNetworkSecurityGroupCannotBeDeleted|InUseRouteTableCannotBeDeleted|PublicIPAddressCannotBeDeleted|NicReservedForAnotherVm|AnotherOperationInProgress|ResourceGroupBeingDeleted|CanceledAndSupersededDueToAnotherOperation)\b'
      - '\b(?<code>OperationPreempted|RetryableErrorDueToAnotherOperation|ReferencedResourceNotProvisioned|NicInUse|ScopeLocked|ConflictingUserInput|AttachDiskWhileBeingDetached|LoadBalancerInUseByVirtualMachineScaleSet|EtagMismatch|PublicIPAddressInUse)\b'
      - '(?:ERROR CODE: |Original Error: Code="|Azure Error: )(?<code>InUse\w+|VnetInUse|\w*CannotBeDeleted|CannotDelete\w+|Conflict|RetryableError)\b'
      - 'is not allowed on VM \S+ since the VM is (?<code>marked for deletion)'
    subject: code
    transient: true
    explanation: >-
      Azure makes one change at a time to related resources, and deletes nothing that another resource
      refers to. It clears when the other operation ends, or the other resource or lock is gone.
    causes:
      - The resource group is being torn down.
      - A load balancer or network interface made by something else still uses the network.
    next: If it lasts, look at the resource that the message names as the user.
    look: ['**/azure-activity-logs/*.log']
    source: https://github.com/gardener/gardener-extension-provider-azure/blob/master/pkg/apis/azure/helper/error_codes.go
    samples:
      match:
        - 'Code="InUseSubnetCannotBeDeleted" Message="Subnet node-subnet is in use by heron-nic and cannot be deleted."'
        - 'Code="ReferencedResourceNotProvisioned" Message="Cannot proceed with operation because resource is not in Succeeded state."'
        - 'ERROR CODE: CannotDeleteLoadBalancerWithPrivateLinkService'
        - 'Azure Error: OperationNotAllowed Message: Operation ''Update VM'' is not allowed on VM ''wren'' since the VM is marked for deletion'
      ignore:
        - '"deleting resource" service="subnets"'

  - id: azure-call-timed-out
    role: cause
    title: A call to Azure got no answer in time
    pattern:
      - 'StatusCode=0 -- Original Error: context (deadline exceeded|canceled)'
      - 'Future#WaitForCompletion: context has been cancelled'
    transient: true
    explanation: >-
      Status 0 means that no HTTP response came back: the caller's own deadline passed first, or it
      cancelled the call. The operation may have gone ahead in Azure.
    causes:
      - Azure is slow, or is throttling so that the SDK spent the time backing off.
      - The controller's timeout for a call is too short.
    next: See whether a later attempt succeeded, and check the activity log for that resource.
    look: ['**/azure-activity-logs/*.log']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/issues/2976
    samples:
      match:
        - 'err="network.InboundNatRulesClient#CreateOrUpdate: Failure sending request: StatusCode=0 -- Original Error: context deadline exceeded"'
        - 'err="Future#WaitForCompletion: context has been cancelled: StatusCode=200"'
      ignore:
        - 'Failure responding to request: StatusCode=404 -- Original Error: autorest/azure'

  - id: azure-terminal-error
    role: symptom
    title: 'The Azure provider gave up on an object: {reason}'
    pattern:
      - 'reconcile error that cannot be recovered occurred: (?<reason>[^:.\n]{1,120})'
      - 'reconcile error occurred that cannot be recovered\. Object will not be requeued\. The actual error is: (?<reason>[^:.\n"]{1,120})'
    subject: reason
    explanation: >-
      The provider judged that trying again cannot help, marked the object as failed and stopped
      reconciling it. The error is logged once, so it is easy to miss.
    causes:
      - The VM size lacks something that the spec asks for, or its published capabilities could not be read.
      - Azure rejected the spec as invalid.
    next: Read the rest of this line, correct the template and replace the machine.
    look: ['**/AzureMachine/*.yaml']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/main/azure/errors.go
    samples:
      match:
        - 'failed to create virtual machine: reconcile error occurred that cannot be recovered. Object will not be requeued. The actual error is: bad spec'
        - 'err="reconcile error that cannot be recovered occurred: failed to validate the spec. Object will not be requeued"'
      ignore:
        - 'transient reconcile error occurred: operation is not done. Object will be requeued after 15s'

  - id: azure-operation-pending
    role: noise
    title: An Azure operation is still running
    pattern:
      - 'operation type \w+ on Azure resource \S+ is not done'
      - 'extension is still in provisioning state'
    explanation: >-
      Azure creates and deletes resources in the background, and the provider uses an error to say
      that it will look again shortly. Every healthy cluster logs this for each resource.
    source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/main/azure/errors.go
    samples:
      match:
        - '"transient failure to reconcile AzureMachine, retrying" err="operation type PUT on Azure resource heron-rg/heron-cp-x1 is not done. Object will be requeued after 15s"'
        - 'err="extension is still in provisioning state. This likely means that bootstrapping has not yet completed on the VM"'
      ignore:
        - 'err="extension state failed. This likely means the Kubernetes node bootstrapping process failed or timed out."'

  - id: azure-api-error
    role: cause
    title: 'Azure answered with an error: {code}'
    pattern:
      - 'ERROR CODE: (?<code>[A-Z]\w+)'
      - 'Service returned an error\. Status=\S+ Code="?(?<code>\w+)'
      - 'Failure sending request: StatusCode=\d+ -- Original Error: Code="?(?<code>\w+)'
      - 'Retriable: (true|false), RetryAfter: \w+, HTTPStatusCode: (?<code>[45]\d\d)'
    subject: code
    broad: true
    explanation: >-
      Azure Resource Manager turned the request down, or the operation that it started failed; in
      that case the HTTP status can even be 200. The message after the code names the resource and
      the rule.
    causes:
      - The request is invalid, or refers to a resource that does not exist.
      - 'For InternalServerError and its kin: trouble in that Azure region.'
    next: >-
      Read the innermost "details" entry of the response, or the same operation in the activity log.
    look: ['**/azure-activity-logs/*.log']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/issues/5657
    samples:
      match:
        - 'ERROR CODE: InvalidResourceReference'
        - 'err="autorest/azure: Service returned an error. Status=404 Code=\"ResourceGroupNotFound\" Message=\"Resource group ''heron'' could not be found.\""'
        - 'err="Failure sending request: StatusCode=400 -- Original Error: Code=\"InvalidParameter\" Message=\"The value of parameter linuxConfiguration.ssh.publicKeys.keyData is invalid.\""'
        - 'Retriable: false, RetryAfter: 0s, HTTPStatusCode: 400, RawError: bad request'
      ignore:
        - 'RESPONSE 200: 200 OK'

  - id: azure-size-lacks-feature
    role: cause
    title: The Azure VM size does not support what the machine asks for
    pattern:
      - '(?:encryption at host|secure boot|vTPM|confidential \w+) is not supported for VM type|vm size \S+ does not support|[Vv][Mm] size should be bigger or equal to|VM memory should be bigger or equal to|VMSizeIsNotPermittedToEnableAcceleratedNetworking|cannot boot Hypervisor Generation|is not supported for VM size|OS disk of Ephemeral VM with size greater than'
    explanation: >-
      Each size has its own capabilities: encryption at host, ephemeral or premium disks, accelerated networking,
      generation, CPUs. The spec asks for one that this size lacks here, so retrying cannot help.
    causes:
      - The machine type was changed, or a feature was turned on in the template.
    next: Choose a size with that capability (`az vm list-skus`), or turn the feature off.
    source: https://github.com/kubernetes-sigs/cluster-api-provider-azure/blob/HEAD/azure/services/scalesets/scalesets.go
    samples:
      match:
        - 'reconcile error that cannot be recovered occurred: encryption at host is not supported for VM type Standard_E4_v3'
      ignore:
        - 'creating VM with size Standard_D2s_v3'

  - id: azure-resource-exists
    role: cause
    title: An Azure resource of this name is left over or taken
    pattern:
      - 'already exists in resource group|\b(?:StorageAccountAlreadyTaken|DnsRecordInUse|RoleAssignmentExists|InvalidResourceGroupLocation|PrivateIPAddressInUse|PrivateIPAddressIsAllocated|VaultAlreadyExists)\b'
    explanation: >-
      Azure will not create the resource, because its name or address is in use. A VM's OS disk outlives
      the VM, and blocks a new VM of the same name.
    causes:
      - A VM was deleted outside its controller, or an earlier run did not clean up.
      - The name must be unique in the region or in all of Azure.
    next: Delete the leftover resource, or use another name.
    source: https://learn.microsoft.com/azure/azure-resource-manager/troubleshooting/common-deployment-errors
    samples:
      match:
        - 'Disk web-0_OSDisk already exists in resource group shop. Only CreateOption.Attach is supported.'
      ignore:
        - 'successfully created resource group shop'

  - id: azure-resource-missing
    role: cause
    title: Azure has no such resource or resource group
    pattern:
      - '\b(?:ResourceGroupNotFound|ParentResourceNotFound|InvalidResourceReference|SubscriptionNotFound|PrincipalNotFound)\b|under resource group \S+ was not found|(?:Code="|ERROR CODE: )ResourceNotFound'
      - '(?:ERROR CODE: |Original Error: Code="|Azure Error: )(?:[A-Z]\w+)?NotFound\b'
    transient: true
    unless: 'ImageNotFound'
    explanation: >-
      The request names something that does not exist in this subscription. Controllers see this routinely before they
      create a resource and after they delete it.
    causes:
      - It was deleted by a janitor or by hand, or its creation failed earlier.
      - The configuration names the wrong resource group or subscription.
    next: Search the log for the resource's name, to see whether it was ever created.
    source: https://github.com/openshift/installer/issues/2599
    samples:
      match:
        - 'Status=404 Code="ResourceGroupNotFound" Message="Resource group ''shop'' could not be found."'
        - 'ERROR CODE: NotFound'
      ignore:
        - 'resource group shop found'
        - 'ERROR CODE: GalleryImageNotFound'

  - id: azure-request-invalid
    role: cause
    title: 'Azure rejects a value in the request: {code}'
    pattern:
      - '(?:Code="|ERROR CODE: |"code": ?"|\()(?<code>InvalidParameter|InvalidTemplate(?:Deployment)?|PropertyChangeNotAllowed|InvalidRequestFormat|InvalidApiVersionParameter|NoRegisteredProviderFound|LocationNotAvailableForResourceType|AvailabilityZoneNotSupported|AgentPoolK8sVersionNotSupported|K8sVersionNotSupported|NetcfgInvalidSubnet|NetcfgSubnetRangesOverlap|SubnetIsFull|InvalidDomainNameLabel|InvalidResourceName)\b'
      - '(?:ERROR CODE: |Original Error: Code="|Azure Error: )(?<code>Invalid[A-Z]\w+|BadRequest|LinkedInvalidPropertyId)\b'
      - '(?:Code="|ERROR CODE: |"code": ?"|ERROR: \()(?<code>[A-Z]\w+(?:DoNotMatch|NotSupported|MustDisable|CannotBeEnabled|CannotChange)\w*)'
      - 'Changing property ''(?<code>[\w.]+)'' is not allowed'
      - 'ERROR: \((?<code>BadRequest)\) Bad request'
    subject: code
    unless: 'An error occurred \(|InvalidAuthenticationToken|InvalidResourceReference|InvalidResourceGroupLocation'
    explanation: >-
      The request is wrong for this region, API version or resource, and will fail each time. The message after the
      code names the field.
    causes:
      - A name, version, zone or address range in the template is not allowed or no longer offered.
      - The field cannot be changed after creation.
      - 'For InvalidApiVersionParameter: an empty resource group or name, which makes the URL mean another resource type.'
    next: Correct the field that the message names.
    source: https://github.com/openshift/release/pull/58082
    samples:
      match:
        - 'ERROR CODE: PropertyChangeNotAllowed'
        - 'level=error msg=ERROR CODE: BadRequest'
        - '"code": "PublicIPAndLBSkuDoNotMatch",'
        - 'Message=Changing property ''computerName'' is not allowed.'
        - 'ERROR: (BadRequest) Bad request'
      ignore:
        - 'ERROR CODE: Conflict'
        - 'ERROR CODE: InvalidAuthenticationTokenTenant'
        - 'ERROR CODE: InvalidResourceGroupLocation'
        - 'ERROR CODE: InvalidResourceReference'
        - 'An error occurred (InvalidParameter) when calling the Publish operation: Invalid parameter: TopicArn'

  - id: azure-node-bootstrap-exit
    role: symptom
    title: An AKS node's provisioning script failed
    pattern: '\b(?:VMExtensionError_\w+|OutboundConnFailVMExtensionError|K8SAPIServer(?:Conn|DNSLookup)FailVMExtensionError)\b'
    explanation: >-
      The script that joins a node checks outbound access and the API server first, and its exit code names the check:
      50 is outbound access, 51 the API server and 52 its DNS name.
    causes:
      - A firewall, route table or custom DNS blocks the node.
    next: Read /var/log/azure/cluster-provision.log on the node.
    source: https://learn.microsoft.com/troubleshoot/azure/azure-kubernetes/error-codes/error-code-outboundconnfailvmextensionerror
    samples:
      match:
        - 'Code="VMExtensionError_OutboundConnFail"'
      ignore:
        - 'VM extension succeeded'

  - id: azure-internal-error
    role: cause
    tags: [infrastructure]
    title: Azure failed internally
    pattern:
      - '(?:Code="|ERROR CODE: )(?:InternalServerError|InternalExecutionError|InternalOperationError|NetworkingInternalOperationError|GatewayTimeout|ServiceUnavailable|VMStartTimedOut|InternalDiskManagementError)'
      - 'We are unable to serve this request due to an internal error|RetryAfter: \w+, HTTPStatusCode: 50\d'
      - 'AKS encountered an internal error while attempting'
    explanation: Azure reports that its own service failed or timed out on the request.
    causes:
      - A passing fault in the region.
    next: Retry, and check Azure's status for the region.
    source: https://github.com/Azure/AKS/issues/1798
    samples:
      match:
        - 'Code="InternalExecutionError" Message="An internal execution error occurred. Please retry later."'
        - 'Deployment failed. Correlation ID: 5683. We are unable to serve this request due to an internal error, Correlation ID: 96ac'
        - 'AKS encountered an internal error while attempting the requested Updating operation'
      ignore:
        - 'Code="OK"'
