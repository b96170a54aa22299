area: AWS
signatures:
  - id: aws-quota-exceeded
    role: cause
    tags: [infrastructure]
    title: 'An AWS quota is used up: {code}'
    pattern:
      - '\b(?<code>(Vcpu|Vpc|Address|NatGateway|Instance|InternetGateway|Volume|NetworkInterface|SecurityGroup|RulesPerSecurityGroup|Route|RouteTable|Tag|VpcEndpoint|Resource)LimitExceeded(Exception)?)[:)]'
      - '\b(?<code>TooManyLoadBalancers|TooManyTargetGroups|TooManyBuckets|TooManyHostedZones|MaxSpotInstanceCountExceeded|ServiceQuotaExceededException)[:)]'
      - 'LimitExceeded\)?:? .{0,60}Cannot exceed quota for (?<code>\w+)'
      - '(?<code>MissingQuota)\): '
      - '(?:api error |An error occurred \()(?<code>\w+(?:LimitExceeded|QuotaExceeded|CountExceeded)|TooMany\w+)'
      - 'You''ve reached your quota for maximum (?<code>[\w ]{1,40}) for this account'
    unless: '\(HTTP 413\)|RequestLimitExceeded|TooManyRequests|AttachmentLimitExceeded'
    subject: code
    explanation: >-
      The account has as many of this resource as it may have, counted per region except for IAM and
      S3. Retrying succeeds only when something else is deleted.
    causes:
      - Earlier runs leaked resources, and the janitor has not removed them.
      - Parallel tests together need more than the account's quota.
    next: >-
      List resources of this kind in the account, oldest first, and compare the count with Service
      Quotas.
    look: ['**/capa-controller-manager*/**/manager.log']
    source: https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
    samples:
      match:
        - 'E0304 09:15:02.000417       1 awsmachine_controller.go:521] "unable to create instance" err="failed to run instance: VcpuLimitExceeded: You have requested more vCPU capacity than your current vCPU limit of 32 allows"'
        - 'err="failed to create vpc: operation error EC2: CreateVpc, https response error StatusCode: 400, RequestID: 5c1e, api error VpcLimitExceeded: The maximum number of VPCs has been reached."'
        - 'Error syncing load balancer: failed to ensure load balancer: TooManyLoadBalancers: Exceeded quota of account 111122223333'
        - 'level=error msg="Error: Error creating IAM instance profile heron-profile: LimitExceeded: Cannot exceed quota for InstanceProfilesPerAccount: 1000"'
        - 'level=fatal msg=failed to generate asset "Platform Quota Check": error(MissingQuota): ec2/L-1216C47A is not available in us-east-1'
        - 'api error AddressLimitExceeded: The maximum number of addresses has been reached.'
        - 'AsgInstanceLaunchFailures: You''ve reached your quota for maximum Fleet Requests for this account. Launching EC2 instance failed.'
      ignore:
        - 'RequestLimitExceeded: Request limit exceeded.'
        - 'operation error EC2: RunInstances, https response error StatusCode: 503, RequestID: 1f2e, api error RequestLimitExceeded: Request limit exceeded.'
        - 'An error occurred (TooManyRequestsException) when calling the DescribeCluster operation: Rate exceeded'
        - 'operation error EC2: AttachVolume, https response error StatusCode: 400, RequestID: 1f2e, api error AttachmentLimitExceeded: Too many volumes are attached'
        - 'VolumeLimitExceeded: Maximum number of volumes allowed (10) exceeded for quota ''volumes''. (HTTP 413)'

  - id: aws-no-capacity
    role: cause
    tags: [infrastructure]
    title: AWS has no such instance to give in this zone
    pattern:
      - 'InsufficientInstanceCapacity[:)]'
      - 'We currently do not have sufficient \S+ capacity'
      - 'Your requested instance type \(\S+\) is not supported in your requested Availability Zone'
      - 'There is no Spot capacity available'
      - 'UnfulfillableCapacity[:)]'
      - 'Unsupported: The requested configuration is currently not supported|\bSpotMaxPriceTooLow\b|\bInsufficient(?:Host|ReservedInstance|Volume)Capacity\b|\bReservationCapacityExceeded\b'
    explanation: >-
      This is AWS's own stock and not the account's quota: the zone has run out of what was asked for,
      at least at the price bid, or does not offer it.
    causes:
      - GPU, very large and Spot instances often run short.
      - The zone was picked at random, and lacks this type.
      - The instance type, or a feature such as EFA, is not offered in this region.
    next: Allow several instance types or zones; the message often lists zones that have room.
    source: https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
    samples:
      match:
        - 'err="failed to run instance: InsufficientInstanceCapacity: Insufficient capacity."'
        - 'Launching a new EC2 instance. Status Reason: We currently do not have sufficient g4dn.xlarge capacity in the Availability Zone you requested (us-west-2a).'
        - 'err="failed to run instance: Unsupported: Your requested instance type (t3.large) is not supported in your requested Availability Zone (us-east-1e)."'
        - 'Could not launch Spot Instances. There is no Spot capacity available that matches your request.'
        - 'UnfulfillableCapacity: Unable to fulfill capacity due to your request configuration.'
        - 'api error Unsupported: The requested configuration is currently not supported. Please check the documentation for supported configurations.'
      ignore:
        - 'capacityType: spot'

  - id: aws-credentials-rejected
    role: cause
    title: AWS rejected the credentials
    pattern:
      - 'AWS was not able to validate the provided access credentials'
      - 'The security token included in the request is (invalid|expired)'
      - '\b(InvalidClientTokenId|InvalidAccessKeyId|SignatureDoesNotMatch|ExpiredToken(Exception)?|RequestExpired|UnrecognizedClientException|InvalidIdentityToken)[:)]'
    explanation: >-
      The request was signed, but AWS does not accept the key or token, so permissions were never
      considered.
    causes:
      - The key was deleted or rotated, or a session token expired during the run.
      - The key was created seconds ago, or the region is not enabled for the account.
      - The machine's clock is minutes off.
    next: Run `aws sts get-caller-identity` with the same credentials and region.
    source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/main/pkg/cloud/awserrors/errors.go
    samples:
      match:
        - 'err="failed to describe VPCs: AuthFailure: AWS was not able to validate the provided access credentials"'
        - 'The security token included in the request is expired'
        - 'err="failed to describe VPCs: RequestExpired: Request has expired."'
      ignore:
        - 'export AWS_ACCESS_KEY_ID=REDACTED'

  - id: aws-credentials-missing
    role: cause
    title: No usable AWS credentials were found
    pattern:
      - 'NoCredentialProviders: no valid providers in chain'
      - 'no EC2 IMDS role found'
      - 'Unable to locate credentials'
      - 'failed to refresh cached credentials'
      - 'WebIdentityErr: failed to retrieve credentials|failed to get shared config profile|SharedCredsLoad: |The config profile \(\S+\) could not be found'
    explanation: >-
      The SDK looks in the environment, the shared files, a web identity token and the instance's role.
      It found no credentials or could not renew them, so it could not sign the request.
    causes:
      - The credentials Secret is empty, or the service account has no role.
      - The instance has no profile, or its metadata hop limit of 1 keeps Pods out.
    next: Check which source this program is meant to use, and that it is mounted or set in its Pod.
    look: ['**/Pod/*.yaml', '**/pod-describe.txt']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/main/docs/book/src/topics/troubleshooting.md
    samples:
      match:
        - 'err="failed to describe VPCs: NoCredentialProviders: no valid providers in chain. Deprecated."'
        - 'err="operation error EC2: DescribeInstances, get identity: get credentials: failed to refresh cached credentials, no EC2 IMDS role found"'
        - 'Unable to locate credentials. You can configure credentials by running "aws configure".'
        - 'err="operation error STS: GetCallerIdentity, failed to refresh cached credentials"'
        - 'WebIdentityErr: failed to retrieve credentials'
      ignore:
        - 'Found credentials in environment variables.'

  - id: aws-permission-denied
    role: cause
    title: IAM does not allow {action|this call}
    pattern:
      - 'is not authorized to perform: (?<action>[\w-]+:\w+)'
      - 'UnauthorizedOperation\)?:? .{0,60}You are not authorized to perform this operation'
      - 'Not authorized to perform (?<action>sts:\w+)'
      - 'An error occurred \(AccessDenied(Exception)?\) when calling the (?<action>\w+)'
      - 'AccessDenied(Exception)?: Access Denied'
      - 'with an explicit deny in a service control policy|current credentials insufficient for performing cluster installation'
    subject: action
    unless: 'skipping AWS shield reconciliation'
    explanation: >-
      AWS knows who is calling, and no policy of that identity allows the action, or one denies it
      outright.
    causes:
      - New code makes a call that the policy does not cover yet.
      - A role's trust policy, a permissions boundary or an organisation's policy forbids it.
    next: >-
      Add the action to the role, with `clusterawsadm bootstrap iam` for Cluster API. An encoded
      message opens with `aws sts decode-authorization-message`.
    look: ['**/cloudtrail-events.yaml']
    source: https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
    samples:
      match:
        - 'err="AccessDenied: User: arn:aws:iam::111122223333:user/heron is not authorized to perform: elasticloadbalancing:AddTags on resource"'
        - 'err="failed to run instance: UnauthorizedOperation: You are not authorized to perform this operation. Encoded authorization failure message: 4GIO"'
        - 'WebIdentityErr: failed to retrieve credentials caused by: AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity'
        - 'An error occurred (AccessDenied) when calling the PutObject operation: Access Denied'
        - 'error reading s3://heron-state/config: AccessDenied: Access Denied'
        - 'level=fatal msg=current credentials insufficient for performing cluster installation'
      ignore:
        - 'DryRunOperation: Request would have succeeded, but DryRun flag is set.'
        - '{"level":"error","msg":"unable to determine AWS Shield subscription state, skipping AWS shield reconciliation","error":"AccessDeniedException: User: arn:aws:sts::111122223333:assumed-role/heron/1 is not authorized to perform: shield:GetSubscriptionState"}'

  - id: aws-throttled
    role: cause
    tags: [infrastructure]
    title: AWS is throttling the account's requests
    pattern:
      - 'RequestLimitExceeded[:)]'
      - 'Throttling(Exception)?\)?:? .{0,60}Rate exceeded'
      - '(?:api error |An error occurred \()(?:\w+RateExceeded|Throttling|TooManyRequests|SlowDown|PriorRequestNotComplete)'
    transient: true
    explanation: >-
      API rates are limited per account and region, for all callers together. SDKs back off and
      retry, so a few of these only slow things; a steady stream makes waits expire.
    causes:
      - Many jobs or clusters share the account.
      - A controller is reconciling in a tight loop.
    next: Count the calls by caller in CloudTrail for this period.
    look: ['**/cloudtrail-events.yaml']
    source: https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
    samples:
      match:
        - 'err="failed to describe instances: RequestLimitExceeded: Request limit exceeded."'
        - 'err="failed to describe load balancers: Throttling: Rate exceeded"'
        - 'operation error EC2: ModifyVolume, https response error StatusCode: 400, RequestID: f4a4, api error VolumeModificationRateExceeded: You''ve reached the maximum modification rate per volume limit.'
      ignore:
        - 'Waited for 1.04s due to client-side throttling, not priority and fairness'

  - id: aws-image-missing
    role: cause
    title: No usable AMI was found for the machine
    pattern:
      - 'found no AMIs (with|within) '
      - 'InvalidAMIID\.(NotFound|Unavailable|Malformed)'
      - 'could not find Image for "'
      - 'no EBS returned when looking up ID|no images returned when looking up ID|failed to get root volume from image'
    explanation: >-
      Images are looked up by ID, or by owner, operating system and exact Kubernetes version, and each
      region has its own. This lookup found none that an instance can be launched from.
    causes:
      - No image has been published for this Kubernetes version.
      - The image was deregistered, is private, or is in another region.
      - The AMI exists but has no EBS root volume that this account can see.
    next: >-
      Run `clusterawsadm ami list` or `aws ec2 describe-images` for the region, and choose a version
      that exists.
    look: ['**/AWSMachine/*.yaml']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/main/pkg/cloud/services/ec2/ami.go
    samples:
      match:
        - 'err="failed to create AWSMachine instance: found no AMIs with the name: \"capa-ami-ubuntu-24.04-?1.33.1-*\""'
        - 'err="failed to run instance: InvalidAMIID.NotFound: The image id ''[ami-0a1b2c3d]'' does not exist"'
        - 'Error: could not find Image for "099720109477/ubuntu/images/hvm-ssd/ubuntu-jammy-22.04-amd64-server-20230302"'
        - 'failed to create AWSMachine instance: failed to get root volume from image "ami-0a1b": no EBS returned when looking up ID "ami-0a1b"'
      ignore:
        - '"Found and using an existing AMI" ami-id="ami-0a1b2c3d"'

  - id: aws-prerequisite-missing
    role: cause
    title: A key pair, instance profile or bucket does not exist in AWS
    pattern:
      - 'InvalidKeyPair\.NotFound'
      - 'Invalid IAM Instance Profile (name|ARN)'
      - 'NoSuchBucket[:)]'
    explanation: >-
      The provider does not create SSH key pairs or IAM profiles, nor most buckets; they must be
      there beforehand, and key pairs in the same region.
    causes:
      - The account's bootstrap stack was not created, or a janitor removed it.
      - The name or region is wrong, or the profile is only seconds old.
    next: >-
      Look the named object up in that account and region; `clusterawsadm bootstrap iam
      create-cloudformation-stack` makes the profiles.
    source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/main/test/e2e/shared/aws.go
    samples:
      match:
        - 'err="failed to run instance: InvalidKeyPair.NotFound: The key pair ''default'' does not exist"'
        - 'err="failed to run instance: InvalidParameterValue: Value (nodes.cluster-api-provider-aws.sigs.k8s.io) for parameter iamInstanceProfile.name is invalid. Invalid IAM Instance Profile name"'
        - 'Error: error reading cluster configuration: NoSuchBucket: The specified bucket does not exist'
      ignore:
        - '  sshKeyName: default'

  - id: aws-subnets-unsuitable
    role: cause
    title: The VPC has no suitable subnet
    pattern:
      - 'no nat gateways available in'
      - 'no subnets available (in availability zone|matching criteria)'
      - 'failed to run machine \S+ no subnets available'
      - 'InsufficientFreeAddressesInSubnet'
      - 'InvalidSubnet\.(Conflict|Range)'
      - 'could not find any suitable subnets for creating the ELB'
      - 'unable to (resolve|discover) at least one subnet'
      - 'no public subnets attached to the ELB in the same zone|no (?:public|private) subnets available|ELB cannot be attached to multiple subnets in the same AZ|Subnets specified must be in at least two different AZs|expected at least 1 (?:public|private) subnet but got 0'
      - 'Not enough IP space available in|No public subnet provided for zone'
    explanation: >-
      Each zone in use needs a private subnet with free addresses, and a public one to hold its NAT
      gateway and load balancers. The subnets that were found or asked for do not meet that.
    causes:
      - A zone lacks its public subnet, or its NAT gateway could not be created.
      - The failure domain, filter or role tag matches no subnet.
      - The address range is full, or overlaps another.
    next: >-
      Compare the subnets in the AWSCluster, by zone and isPublic, with what the message asks for.
    look: ['**/AWSCluster/*.yaml', '**/capa-controller-manager*/**/manager.log']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/main/pkg/cloud/services/network/natgateways.go
    samples:
      match:
        - '"msg"="failed to reconcile network" "error"="no nat gateways available in \"eu-west-1b\" for private subnet \"subnet-0a1b2c3d\", current state: map[]"'
        - 'err="failed to create AWSMachine instance: failed to run machine \"heron-cp-x1\", no subnets available in availability zone \"eu-west-1c\""'
        - 'err="failed to run machine \"heron-cp-x1\", no subnets available"'
        - 'err="InsufficientFreeAddressesInSubnet: There are not enough free addresses in subnet ''subnet-0a1b2c3d'' to satisfy the requested number of instances."'
        - 'err="failed to create subnet: InvalidSubnet.Conflict: The CIDR ''10.0.0.0/24'' conflicts with another subnet"'
        - 'Error syncing load balancer: failed to ensure load balancer: could not find any suitable subnets for creating the ELB'
        - 'Failed build model due to unable to resolve at least one subnet'
        - 'failed to register instance with APIServer ELB "heron-apiserver": instance is in availability zone "us-west-1a", no public subnets attached to the ELB in the same zone'
        - 'InvalidSubnet: Not enough IP space available in subnet-1. ELB requires at least 8 free IP addresses in each subnet.'
      ignore:
        - 'network not ready to launch instances yet: failed to run instance, no subnets available'

  - id: aws-still-in-use
    role: cause
    title: AWS will not delete something that is still in use
    pattern:
      - 'DependencyViolation[:)]'
      - 'DeleteConflict: Cannot delete entity'
      - '(?:api error |An error occurred \()(?:Invalid(?:Group|IPAddress|NetworkInterface|Snapshot)\.InUse|ResourceInUse|BucketNotEmpty|HostedZoneNotEmpty|DeleteConflict)[:)]'
      - 'failed to release elastic IP .*[Ss]till associated'
    transient: true
    explanation: >-
      AWS deletes nothing that another resource refers to or that still has content, such as a VPC,
      subnet or security group with a network interface. Interfaces linger for minutes after their
      owner, so this is routine early in a teardown.
    causes:
      - A load balancer made for a Service in the cluster was left behind.
      - The network plugin leaked an interface.
    next: If it lasts, list the network interfaces in that VPC; their descriptions name the owner.
    look: ['**/capa-controller-manager*/**/manager.log']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/issues/4985
    samples:
      match:
        - 'err="failed to delete vpc \"vpc-0a1b2c3d\": DependencyViolation: The vpc ''vpc-0a1b2c3d'' has dependencies and cannot be deleted."'
        - 'Error deleting IAM Role heron-nodes: DeleteConflict: Cannot delete entity, must detach all policies first.'
        - 'api error InvalidNetworkInterface.InUse: Interface eni-1 is currently in use'
        - 'failed to release elastic IP "203.0.113.7" with allocation ID "eipalloc-01": still associated with association ID "eipassoc-02"'
      ignore:
        - '"Deleted VPC" vpc-id="vpc-0a1b2c3d"'

  - id: aws-instance-lost
    role: cause
    title: An EC2 instance stopped or vanished unexpectedly
    pattern:
      - 'EC2 instance state \S+ is unexpected'
      - 'Unexpected EC2 instance termination'
      - 'Client\.InternalError: Client error on launch'
      - 'Client\.InvalidKMSKey\.InvalidState'
    explanation: >-
      The instance was stopped or terminated by something other than its controller, or failed as it was
      launched. Cluster API's provider does not start it again.
    causes:
      - A Spot instance was reclaimed, or a janitor deleted it.
      - If it died within seconds, the KMS key of its volume cannot be used.
    next: Read the instance's StateReason, and search CloudTrail for TerminateInstances.
    look: ['**/cloudtrail-events.yaml', '**/AWSMachine/*.yaml']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/main/controllers/awsmachine_controller.go
    samples:
      match:
        - '  failureMessage: EC2 instance state "terminated" is unexpected'
        - 'I0304 09:15:02.000417       1 awsmachine_controller.go:590] "Unexpected EC2 instance termination" state="terminated"'
        - 'Error waiting for instance (i-0a1b2c3d) to become ready: Client.InternalError: Client error on launch'
        - 'Client.InvalidKMSKey.InvalidState: The KMS key provided is in an incorrect state'
      ignore:
        - 'I0304 09:15:02.000417       1 awsmachine_controller.go:390] "EC2 instance terminated successfully"'

  - id: aws-wait-expired
    role: symptom
    tags: [announces-failure]
    title: An AWS resource did not reach the awaited state
    pattern:
      - 'ResourceNotReady: (failed waiting for successful resource state|exceeded wait attempts)'
      - 'exceeded max wait time for \w+ waiter'
      - 'waiter state transitioned to Failure'
      - 'Instances failed to join the kubernetes cluster'
      - 'Waiter \w+ failed: (?:Waiter encountered a terminal failure state|Max attempts exceeded)|unexpected state ''\w+_FAILED'', wanted target'
    explanation: >-
      AWS accepted the request, but the stack, node group or gateway then failed or took too long.
      The SDK's waiter sees only the state, never the reason.
    causes:
      - A resource in a CloudFormation stack failed, and the stack rolled back.
      - A node group's instances cannot reach the cluster's endpoint.
    next: Read the stack's events, or the resource's health issues, in AWS.
    look: ['**/cloudtrail-events.yaml']
    source: https://github.com/eksctl-io/eksctl/issues/2008
    samples:
      match:
        - 'err="failed to create AWS CloudFormation stack: ResourceNotReady: failed waiting for successful resource state"'
        - 'Error: exceeded max wait time for StackCreateComplete waiter'
        - 'Error: failed to create cluster "heron": waiter state transitioned to Failure'
        - 'NodeCreationFailure: Instances failed to join the kubernetes cluster'
        - 'Waiter NodegroupActive failed: Waiter encountered a terminal failure state: For expression "nodegroup.status" we matched expected path: "CREATE_FAILED"'
      ignore:
        - 'waiting for CloudFormation stack "eksctl-heron-cluster"'

  - id: aws-waiting
    role: noise
    title: The AWS provider is waiting for its own resources
    pattern:
      - 'network not ready to launch instances yet'
      - 'Waiting on API server ELB DNS name'
      - 'Unable to locate EC2 instance by ID or tags'
    explanation: >-
      The network comes before instances, a new load balancer's name takes minutes to resolve, and a
      deleted machine may never have had an instance. The controller checks again or moves on.
    source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/main/controllers/awscluster_controller.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 actuator.go:140] network not ready to launch instances yet: failed to run instance, no subnets available'
        - 'I0304 09:15:02.000417       1 awscluster_controller.go:290] "Waiting on API server ELB DNS name to resolve"'
        - 'I0304 09:15:02.000417       1 awsmachine_controller.go:330] "Unable to locate EC2 instance by ID or tags"'
      ignore:
        - 'err="failed to reconcile network"'

  - id: aws-api-error
    role: cause
    title: 'AWS answered with an error: {code|see the code in this line}'
    pattern:
      - 'https response error StatusCode: [45]\d\d, RequestID: [^,]*, (api error )?(?<code>[\w.]+)'
      - 'An error occurred \((?<code>[\w.]+)\) when calling the \w+ operation'
      - 'status code: [45]\d\d, request id: '
    subject: code
    broad: true
    explanation: >-
      The request reached AWS and was turned down. A 4xx status means that the request or the
      account is at fault, and repeating it will not help; a 5xx is trouble on AWS's side.
    causes:
      - A parameter is invalid, or names a resource that does not exist.
      - 'For NotFound just after a create: AWS is eventually consistent, and the next try will work.'
    next: Look the error code up in that service's API reference, and the request ID in CloudTrail.
    look: ['**/cloudtrail-events.yaml']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/issues/2227
    samples:
      match:
        - 'err="operation error EC2: CreateTags, https response error StatusCode: 400, RequestID: 5c1e77b0, api error InvalidVpcID.NotFound: The vpc ID ''vpc-0a1b2c3d'' does not exist"'
        - 'An error occurred (ValidationError) when calling the DescribeStacks operation: Stack with id heron does not exist'
        - '"error"="failed to describe security groups: InvalidParameterValue: vpc-id\n\tstatus code: 400, request id: dfe92f29"'
        - 'Error creating network Load Balancer: OperationNotPermitted: This AWS account currently does not support creating load balancers. status code: 400, request id: 5c1e'
      ignore:
        - 'https response StatusCode: 200, RequestID: 5c1e77b0'

  - id: aws-secret-user-data-missing
    role: cause
    title: cloud-init did not get the bootstrap data from Secrets Manager
    pattern: 'No such file or directory: ''/etc/secret-userdata\.txt'''
    transient: true
    explanation: >-
      The AWS provider's user data is a stub that downloads the real data to this file and restarts
      cloud-init. One such error on the first pass is expected; if kubeadm never runs afterwards,
      the download or the restart failed.
    causes:
      - cloud-init 23.3 or later treats the missing file as fatal, and the image lacks the workaround.
      - The image has no AWS CLI, or the instance may not read the secret.
    next: >-
      Look for the stub's output in cloud-init-output.log. For a stock image, set
      cloudInit.insecureSkipSecretsManager.
    look: ['**/cloud-init-output.log', '**/cloud-final.log', '**/boot.log', '**/serial*.log']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/issues/5064
    samples:
      match:
        - 'FileNotFoundError: [Errno 2] No such file or directory: ''/etc/secret-userdata.txt'''
      ignore:
        - 'appending data to temporary file /etc/secret-userdata.txt.gz'

  - id: aws-stack-failed
    role: symptom
    title: A CloudFormation stack failed
    pattern:
      - 'The following resource\(s\) failed to (?:create|delete|update)|Stack creation failed|is in ROLLBACK_COMPLETE state|failed to create AWS CloudFormation stack|AWS::\w+::\w+\S* ?:? (?:CREATE|DELETE|UPDATE)_FAILED|waiting for CloudFormation stack \S+ failed'
      - 'unexpected status "?\w+"? while waiting for CloudFormation stack'
    explanation: >-
      A resource of the stack could not be created, updated or deleted. The stack's events hold the
      reason. A rolled-back stack must be deleted before its name is used again.
    causes:
      - A parameter such as a subnet is unsuitable, a quota or permission is missing, or a named IAM resource already exists.
    next: Read the stack's first CREATE_FAILED event.
    source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/HEAD/cmd/clusterawsadm/cloudformation/service/service.go
    samples:
      match:
        - 'Error: Stack creation failed: CREATE_FAILED : The following resource(s) failed to create: [Controlplane].'
        - 'unexpected status "ROLLBACK_IN_PROGRESS" while waiting for CloudFormation stack "eksctl-heron"'
      ignore:
        - 'Stack creation complete'

  - id: aws-resource-missing
    role: cause
    title: 'AWS has no such resource: {code}'
    pattern:
      - '\b(?<code>Invalid(?:InstanceID|VpcID|SubnetID|Group|RouteTableID|InternetGatewayID|AllocationID|NetworkInterfaceID|LaunchTemplateId|Snapshot|Permission)\.NotFound|InvalidLaunchTemplateName\.NotFoundException|LoadBalancerNotFound|TargetGroupNotFound|NatGatewayNotFound|NoSuchHostedZone|NoSuchEntity)[:)]'
      - '(?:api error |An error occurred \()(?<code>[\w.]+NotFound(?:Exception)?)[:)]'
      - '\b(?<code>Invalid\w+\.NotFound): '
      - '(?<code>The (?:subnet|vpc) ID \S+ does not exist|no matching Route53Zone found)'
    transient: true
    subject: code
    unless: 'InvalidAMIID|InvalidKeyPair|InvalidVolume\.|RepositoryNotFound'
    explanation: >-
      The id or name is unknown in this account and region. EC2 is eventually consistent, so this is routine for some
      seconds after a resource is created.
    causes:
      - The resource was deleted by hand or by a janitor, and its id is still recorded.
      - The request goes to another region or account.
    next: Search the log for the id, to see when it was created and deleted.
    source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/blob/HEAD/pkg/cloud/awserrors/errors.go
    samples:
      match:
        - 'InvalidInstanceID.NotFound: The instance ID ''i-0a1b'' does not exist'
        - 'An error occurred (ResourceNotFoundException) when calling the DescribeCluster operation: No cluster found for name: heron.'
        - 'InvalidRoute.NotFound: no route with destination-cidr-block 10.244.1.0/24 in route table rtb-1'
        - 'data.aws_route53_zone.public: no matching Route53Zone found'
      ignore:
        - 'Instance i-0a1b found'
        - 'operation error EC2: AttachVolume, https response error StatusCode: 400, RequestID: 1f2e, api error InvalidVolume.NotFound: The volume ''vol-0a1b'' does not exist.'
        - 'An error occurred (RepositoryNotFoundException) when calling the DescribeImages operation: The repository with name ''heron'' does not exist in the registry'
        - 'err="failed to run instance: InvalidAMIID.NotFound: The image id ''[ami-0a1b2c3d]'' does not exist"'
        - 'err="failed to run instance: InvalidKeyPair.NotFound: The key pair ''default'' does not exist"'

  - id: aws-resource-exists
    role: cause
    title: 'The AWS resource already exists: {code}'
    pattern:
      - '\b(?<code>EntityAlreadyExists|InvalidGroup\.Duplicate|InvalidPermission\.Duplicate|InvalidKeyPair\.Duplicate|RouteAlreadyExists|DuplicateLoadBalancerName|DuplicateTargetGroupName|BucketAlreadyExists|BucketAlreadyOwnedByYou|AlreadyExistsException|ResourceExistsException|Resource\.AlreadyAssociated|ResourceInUseException)[:)]'
      - '(?:api error |An error occurred \()(?<code>[\w.]*(?:AlreadyExists|Duplicate)\w*)[:)]'
      - 'Tried to create resource (?<code>record set).{0,200}but it already exists'
    subject: code
    explanation: >-
      Names are unique within an account, region or, for buckets, all of AWS. The caller tried to create
      or associate something that is there already, or is in use.
    causes:
      - An earlier run or attempt left it behind, or it lacks the tags by which the controller finds it.
    next: Look the resource up, and compare its tags with the cluster's name.
    source: https://docs.aws.amazon.com/AWSEC2/latest/APIReference/errors-overview.html
    samples:
      match:
        - 'InvalidGroup.Duplicate: The security group ''web-node'' already exists for VPC ''vpc-0a1b'''
        - 'api error InvalidLaunchTemplateName.AlreadyExistsException: Launch template name already in use.'
        - 'Tried to create resource record set [name=''api.example.com.'', type=''A''] but it already exists'
      ignore:
        - 'created security group web-node'

  - id: aws-request-invalid
    role: cause
    title: 'AWS rejects a value in the request: {code}'
    pattern:
      - '\b(?<code>InvalidParameterValue|InvalidParameterCombination|InvalidParameterException|InvalidBlockDeviceMapping|InvalidConfigurationRequest|MalformedPolicyDocument|MissingParameter|InvalidUserData\.Malformed|UnsupportedAvailabilityZoneException|OptInRequired|InvalidChangeBatch|IncorrectInstanceState|IncorrectState)[:)]'
      - '(?<code>User data) is limited to 16384 bytes'
      - '(?:api error |An error occurred \()(?<code>Validation(?:Error|Exception)|Invalid(?:Parameter|Input|Request|Argument)\w*|[\w.]+\.Malformed|UnsupportedOperation)[:)]'
      - '\b(?<code>AccessControlListNotSupported|InvalidCidrBlock): '
    unless: 'Invalid IAM Instance Profile|exception\.InvalidParameterValue'
    subject: code
    explanation: >-
      The request does not fit the image, instance type, region or state of the resource. The sentence
      after the code names the parameter.
    causes:
      - The spec combines things that AWS does not allow, such as a root volume smaller than its image or an instance type of another architecture.
    next: Correct the field that the message names.
    source: https://github.com/kubernetes-sigs/cluster-api-provider-aws/issues/2686
    samples:
      match:
        - 'InvalidBlockDeviceMapping: Volume of size 8GB is smaller than snapshot ''snap-0a1b'', expect size >= 20GB'
        - 'User data is limited to 16384 bytes'
        - 'api error ValidationError: Launch template name must be between 3 and 128 characters'
        - 'error creating S3 bucket ACL for heron: AccessControlListNotSupported: The bucket does not allow ACLs'
      ignore:
        - 'parameter value accepted'
        - 'err="failed to run instance: InvalidParameterValue: Value (nodes.cluster-api-provider-aws.sigs.k8s.io) for parameter iamInstanceProfile.name is invalid. Invalid IAM Instance Profile name"'
        - 'ironic.common.exception.InvalidParameterValue: Cannot validate the image information for node 3f2a'

  - id: cloud-metadata-unreachable
    role: cause
    title: A request to the instance metadata service failed
    pattern:
      - 'EC2MetadataError|EC2MetadataRequestError|operation error ec2imds: |[Ff]ailed to get (?:EC2 instance metadata|(?:EC2 )?instance identity document)|http://169\.254\.169\.254/\S* .{0,80}(?:i/o timeout|deadline exceeded|connection refused|no route to host|unreachable|timed out|timeout awaiting)'
      - 'Calling ''http://169\.254\.169\.254/\S+ failed \['
    unless: 'NoCredentialProviders|failed to refresh cached credentials'
    transient: true
    explanation: >-
      Programs learn their region, identity and credentials from a link-local address on the VM. The request failed or
      timed out.
    causes:
      - On AWS, the hop limit is 1, which keeps Pods without host networking out; or only IMDSv2 is allowed.
      - The program is not on that cloud, or a proxy or network policy is in the way.
    next: Check the instance's metadata options, and NO_PROXY.
    source: https://github.com/aws/aws-sdk-go/blob/main/aws/ec2metadata/service.go
    samples:
      match:
        - 'could not get metadata: EC2MetadataError: failed to make EC2Metadata request'
        - 'url_helper.py[WARNING]: Calling ''http://169.254.169.254/2009-04-04/meta-data/instance-id'' failed [50/120s]: request error'
        - 'Get http://169.254.169.254/computeMetadata/v1/project/project-id: net/http: timeout awaiting response headers'
      ignore:
        - 'Retrieving instance data from ec2 metadata'
        - 'NoCredentialProviders: no valid providers in chain caused by: EC2RoleRequestError: no EC2 instance role found caused by: EC2MetadataError: failed to make EC2Metadata request'
        - 'get identity: get credentials: failed to refresh cached credentials, no EC2 IMDS role found, operation error ec2imds: GetMetadata, canceled, context deadline exceeded'
        - 'E0304 09:15:02.000417       1 node_controller.go:229] error syncing ''wren-1'': failed to get instance metadata for node wren-1: instance not found, requeuing'

  - id: aws-endpoint-unreachable
    role: cause
    title: A call to AWS could not be sent
    pattern:
      - 'RequestError: send request failed|Could not connect to the endpoint URL: |request send failed, (?:Post|Get|Put) "https://\S+amazonaws\.com'
    broad: true
    explanation: >-
      The request never got an answer from AWS. The "caused by" part says whether DNS, the connection or TLS failed.
    causes:
      - The Pod or subnet has no route, DNS or endpoint for this service, or the region is empty or misspelt.
    next: Read the URL and the error after "caused by".
    source: https://github.com/kubernetes-sigs/aws-load-balancer-controller/issues/2772
    samples:
      match:
        - 'failed to describe vpc: RequestError: send request failed'
      ignore:
        - 'send request succeeded'

  - id: aws-service-trouble
    role: cause
    tags: [infrastructure]
    title: AWS failed on its own side
    pattern: '(?:api error |An error occurred \()(?:InternalFailure|InternalError|ServiceUnavailable|Unavailable)[:)]|InternalFailure: |failed to stabilize: Internal Failure'
    transient: true
    explanation: The service reports an error on its own side. Most such errors pass on a retry.
    causes:
      - A passing fault or an incident in the region.
      - If it repeats for one request only, that request holds something that the service mishandles.
    next: Look the request ID up in CloudTrail, and check the AWS Health Dashboard for this time.
    source: https://github.com/kubernetes-sigs/aws-load-balancer-controller/issues/3242
    samples:
      match:
        - 'Failed deploy model due to InternalFailure: status code: 500, request id: 5c1e'
      ignore:
        - 'Internal error occurred: failed calling webhook'

  - id: aws-provisioning-step-failed
    role: symptom
    title: 'The AWS provider is stuck at one step: {step}'
    pattern: '\b(?<step>InstanceProvisionFailed|(?:Vpc|Subnets|RouteTable|NatGateways|SecurityGroup)ReconciliationFailed)\b'
    unless: 'False +(?:Warning|Error) +\w+ReconciliationFailed'
    subject: step
    explanation: >-
      The provider builds the VPC, subnets, gateways, routes, security groups and instances in
      order, and the reason names the step at which AWS refused. A summary such as "4 of 8
      completed" drops AWS's own error.
    causes:
      - A quota is used up, often of VPCs, Elastic IPs or NAT gateways.
      - A permission, the AMI, the SSH key or the instance profile is missing.
    next: Read this condition's message on the AWSCluster or AWSMachine, or the provider's log.
    look: ['**/capa-controller-manager*/**/manager.log']
    source: https://github.com/vmware-tanzu/community-edition/issues/2739
    samples:
      match:
        - 'cluster creation failed, reason:''RouteTableReconciliationFailed'', message:''4 of 8 completed'''
      ignore:
        - 'reason: WaitingForClusterInfrastructure'
        - 'Cluster/quickstart False Warning VpcReconciliationFailed 3m21s 0 of 7 completed'

  - id: aws-image-fits-no-instance
    role: cause
    title: No allowed instance type can run the chosen AMIs
    pattern: 'no instance types satisfy requirements of amis'
    explanation: >-
      Karpenter pairs each instance type with an AMI by architecture and accelerator. None of the
      types that the NodeClaim allows has a partner, so nothing is launched.
    causes:
      - The node class selects AMIs of one architecture, and the pool asks for another.
    next: Compare the AMIs in the EC2NodeClass's status with the NodePool's requirements.
    source: https://github.com/aws/karpenter-provider-aws/issues/5706
    samples:
      match:
        - 'launching nodeclaim, creating instance, getting launch template configs, getting launch templates, no instance types satisfy requirements of amis ami-0f58878e44a8ebf11'
      ignore:
        - 'launched nodeclaim'

  - id: aws-target-not-running
    role: cause
    title: An instance cannot join the load balancer until it runs
    pattern: 'InvalidTarget: The following targets are not in a running state'
    transient: true
    explanation: >-
      The provider registers a control plane instance as soon as it exists, and a target group takes only running
      instances. The next attempt succeeds once the instance has left the pending state.
    causes:
      - The instance is still starting, or was stopped or terminated.
    next: Check the instance state in the AWSMachine's status.
    look: ['**/AWSMachine/*.yaml']
    source: https://docs.aws.amazon.com/elasticloadbalancing/latest/APIReference/API_RegisterTargets.html
    samples:
      match:
        - 'InvalidTarget: The following targets are not in a running state and cannot be registered: ''i-01'''
      ignore:
        - 'registered instance i-01 with target group'
