area: Google Cloud
signatures:
  - id: gcp-quota-exceeded
    role: cause
    tags: [infrastructure]
    title: 'A Google Cloud quota is used up: {quota|see this line}'
    pattern:
      - 'Quota ''(?<quota>[A-Z0-9_]+)'' exceeded'
      - '[Ii]nsufficient (regional|project) quota to satisfy request(: resource "?(?<quota>\w+))?'
    subject: quota
    explanation: >-
      The project has reached its limit for this resource, in the region or globally. Projects in a
      shared pool can differ, so the job may fail only with some of them.
    causes:
      - The project's previous user left resources behind.
      - The job asks for more or bigger machines than the project is sized for.
    next: >-
      Note the project's name, and compare usage with limits in `gcloud compute regions describe`.
    source: https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
    samples:
      match:
        - ' - Quota ''CPUS'' exceeded.  Limit: 24.0 in region us-central1.'
        - 'ERROR: (gcloud.container.clusters.create) ResponseError: code=403, message=Insufficient regional quota to satisfy request: resource "IN_USE_ADDRESSES": request requires ''9.0'' and is short ''1.0''.'
        - '(1) insufficient regional quota to satisfy request: resource "CPUS": request requires ''12.0'' and is short ''4.0''.'
      ignore:
        - 'Checking quota ''CPUS'' in us-central1'

  - id: gcp-zone-exhausted
    role: cause
    tags: [infrastructure]
    title: The Google Cloud zone has run out of machines
    pattern:
      - 'ZONE_RESOURCE_POOL_EXHAUSTED'
      - 'does not have enough resources available to fulfill the request'
      - '\bGCE_STOCKOUT\b'
    explanation: >-
      This is Google's own stock of the machine, GPU or disk type, and has nothing to do with the
      project's quota. Other jobs that ask for the same in this zone meet it too.
    causes:
      - Demand is high for this type in this zone.
    next: Retry later, or move the job to another zone or machine family.
    source: https://github.com/kubernetes/test-infra/issues/11001
    samples:
      match:
        - 'code: ZONE_RESOURCE_POOL_EXHAUSTED_WITH_DETAILS'
        - ' - The zone ''projects/acme-e2e-022/zones/us-central1-f'' does not have enough resources available to fulfill the request.  Try a different zone, or try again later.'
        - 'Current errors: [GCE_STOCKOUT]: Instance ''gke-heron-pool-599g'' creation failed'
      ignore:
        - 'Zone: us-central1-f'

  - id: gcp-permission-denied
    role: cause
    title: Google Cloud denies the permission {permission|that this call needs}
    pattern:
      - 'does not have (?<permission>[a-z]+\.[a-zA-Z]+\.[a-zA-Z]+) access to'
      - 'Required ''(?<permission>[a-z]+\.[\w.]+)'' permission'
      - 'Permission [''"](?<permission>[a-z]+\.[a-zA-Z]+\.[a-zA-Z]+)[''"] denied on resource'
      - 'AccessDeniedException: 403'
      - '\(gcloud\.[\w.-]+\) PERMISSION_DENIED'
      - '[Rr]equest had insufficient authentication scopes'
      - 'Caller does not have permission ''(?<permission>[\w.]+)'''
      - 'You do not appear to have access to project'
    subject: permission
    explanation: >-
      The caller has no IAM role or token scope with this permission on the bucket, project or resource.
      Google gives the same answer when the resource does not exist.
    causes:
      - The job runs as another service account than intended, or anonymously, often after a move between build clusters.
      - The role was never granted, or the name is wrong.
    next: Take the account from the message, and look for it in the resource's IAM policy.
    look: ['**/prowjob.json']
    source: https://github.com/kubernetes/k8s.io/issues/1544
    samples:
      match:
        - 'ResumableUploadAbortException: 403 builder@acme.iam.gserviceaccount.com does not have storage.objects.create access to acme-artifacts/tool.'
        - 'googleapi: Error 403: Required ''compute.networks.get'' permission for ''projects/acme/global/networks/default'', forbidden'
        - 'Permission ''iam.serviceAccounts.getAccessToken'' denied on resource (or it may not exist).'
        - 'AccessDeniedException: 403 Insufficient Permission'
        - 'ERROR: (gcloud.builds.submit) PERMISSION_DENIED: The caller does not have permission'
        - 'googleapi: Error 403: Request had insufficient authentication scopes.'
        - 'denied: Token exchange failed for project ''acme''. Caller does not have permission ''storage.buckets.get''.'
        - 'WARNING: You do not appear to have access to project [acme] or it does not exist.'
      ignore:
        - 'Updated IAM policy for project [acme].'

  - id: gcp-credentials-invalid
    role: cause
    title: Google Cloud credentials are missing or no longer valid
    pattern:
      - 'could not find default credentials'
      - 'You do not currently have an active account selected'
      - 'There was a problem refreshing your current auth tokens'
      - 'invalid_grant.{1,40}Invalid JWT'
      - 'Request had invalid authentication credentials'
    explanation: >-
      The program could not get an access token, or its token was refused, so its calls to Google Cloud
      fail.
    causes:
      - GOOGLE_APPLICATION_CREDENTIALS is unset, or Workload Identity is not bound to the Pod's service account.
      - The key was deleted or has expired.
    next: Check the job's service account and mounted secrets, and `gcloud auth list` inside it.
    look: ['**/prowjob.json']
    source: https://github.com/golang/oauth2/blob/master/google/default.go
    samples:
      match:
        - 'err="failed to create gcp compute client: google: could not find default credentials."'
        - 'ERROR: (gcloud.compute.instances.list) You do not currently have an active account selected.'
        - 'ERROR: (gcloud.auth.activate-service-account) There was a problem refreshing your current auth tokens'
        - 'Response: {"error":"invalid_grant","error_description":"Invalid JWT Signature."}'
        - 'googleapi: Error 401: Request had invalid authentication credentials.'
      ignore:
        - 'Activated service account credentials for: [builder@acme.iam.gserviceaccount.com]'

  - id: gcp-api-disabled
    role: cause
    title: The Google Cloud project is not set up for this service
    pattern:
      - 'has not been used in project \S+ before or it is disabled'
      - 'The billing account for the owning project is disabled'
      - 'should enable service:[\w.]+googleapis\.com|\baccessNotConfigured\b|is not fully initialized with the default service accounts'
    explanation: >-
      Each API must be switched on in each project, and needs active billing. The caller's
      permissions do not come into it.
    causes:
      - The project is new to the pool, or the job has begun to use another service.
    next: >-
      Run `gcloud services enable` for the API that the message names, and check the project's
      billing.
    source: https://github.com/kubernetes/test-infra/issues/16532
    samples:
      match:
        - 'googleapi: Error 403: Compute Engine API has not been used in project 100200300400 before or it is disabled.'
        - 'ERROR: The billing account for the owning project is disabled in state closed'
        - 'ERROR: (gcloud.container.clusters.create) ResponseError: code=400, message=Failed precondition: Consumer 1 should enable service:container.googleapis.com before generating a service account.'
      ignore:
        - 'Enabling service [compute.googleapis.com] on project [acme]...'

  - id: gcp-throttled
    role: cause
    tags: [infrastructure]
    title: Google Cloud is limiting the project's request rate
    pattern:
      - '\b(rateLimitExceeded|userRateLimitExceeded|servingLimitExceeded|RATE_LIMIT_EXCEEDED)\b'
      - 'Quota exceeded for quota (metric|group) '''
      - '(Error 403:|-) (Rate|Serving) Limit Exceeded'
    transient: true
    explanation: >-
      This quota counts calls per minute and refills by itself. Callers that retry only slow down.
    causes:
      - A large cluster is being created or deleted, or a controller is polling in a loop.
    next: If it lasts, see in the project's API metrics which method is called most.
    source: https://github.com/kubernetes/kubernetes/issues/67348
    samples:
      match:
        - 'googleapi: Error 403: Quota exceeded, rateLimitExceeded'
        - 'googleapi: Error 429: Quota exceeded for quota metric ''Read requests'' and limit ''Read requests per minute'''
        - 'googleapi: Error 403: Rate Limit Exceeded'
      ignore:
        - 'Using rate limit of 20 QPS'

  - id: gcp-image-missing
    role: cause
    title: The Compute Engine image {image|that was asked for} does not exist
    pattern:
      - 'The resource ''projects/[\w-]+/(global/images|zones/[\w-]+/imageFamilyViews)/(?<image>[\w/-]+)'' (was not found|is obsolete)'
      - 'The referenced image resource cannot be found'
    unless: '\.delete\)'
    subject: image
    explanation: >-
      No VM can be created from it. Public images and families are withdrawn when they reach their
      end of life, which breaks a job without any change to it.
    causes:
      - The pinned image or family was retired.
      - The step that builds the image failed, or used another project.
    next: List what exists with `gcloud compute images list --project PROJECT`, and update the job.
    source: https://github.com/kubernetes-sigs/cluster-api-provider-openstack/issues/1109
    samples:
      match:
        - ' - The resource ''projects/ubuntu-os-cloud/global/images/family/ubuntu-2004-lts'' was not found'
        - 'googleapi: Error 400: Invalid value for field ''resource.disks[0].initializeParams.sourceImage''. The referenced image resource cannot be found., invalid'
      ignore:
        - ' - The resource ''projects/acme/global/firewalls/heron-http'' was not found'
        - 'ERROR: (gcloud.compute.images.delete) Could not fetch resource: - The resource ''projects/heron/global/images/node-1'' was not found'

  - id: gcp-resource-conflict
    role: cause
    title: A Google Cloud resource is still in use, or already there
    pattern:
      - 'resource ''[^'']+'' is already being used by '''
      - 'The resource ''projects/[^'']+'' already exists'
      - 'googleapi: Error 409: .{0,300}lready|ResponseError: code=409, message=Already exists'
    transient: true
    explanation: >-
      Compute Engine deletes nothing that another resource refers to, and names are unique in a project.
      Teardown meets this briefly; when it lasts, something has probably leaked.
    causes:
      - A firewall rule, route or load balancer made by the cluster outlived it.
      - The project's previous user did not clean up.
    next: Look up the resource named last in the message, and when it was created.
    source: https://github.com/kubernetes/kubernetes/issues/52347
    samples:
      match:
        - ' - The network resource ''projects/acme/global/networks/heron'' is already being used by ''projects/acme/global/firewalls/k8s-fw-a1b2'''
        - ' - The resource ''projects/acme/zones/us-central1-b/disks/heron-master-pd'' already exists'
        - 'ERROR: (gcloud.container.clusters.create) ResponseError: code=409, message=Already exists: projects/heron/zones/us-west2-a/clusters/heron.'
      ignore:
        - 'Created [https://www.googleapis.com/compute/v1/projects/acme/global/networks/heron].'

  - id: gcp-service-trouble
    role: cause
    tags: [infrastructure]
    title: Google Cloud did not complete an operation
    pattern:
      - 'Did not (create|delete) the following resources within \d+s'
      - 'Internal error\. Please try again or contact Google Support'
      - 'googleapi: Error 50[0-4]'
      - 'ResponseError: code=50[0-4], message='
    explanation: >-
      Google's side failed the request or did not finish it in time. It may still complete later and
      leave a resource behind.
    causes:
      - An incident in that zone or service.
    next: >-
      Check whether other jobs in the zone failed at the same time, and Google Cloud's status
      history; then retry.
    source: https://github.com/kubernetes/kubernetes/issues/58942
    samples:
      match:
        - ' - Did not create the following resources within 1800s: https://www.googleapis.com/compute/v1/projects/acme/zones/europe-west4-b/instances/heron-master.'
        - ' - Internal error. Please try again or contact Google Support. (Code: ''5C1E77B0'')'
        - 'googleapi: Error 503: The service is currently unavailable., backendError'
        - 'ERROR: (gcloud.beta.container.clusters.create) ResponseError: code=500, message=Internal error encountered.'
      ignore:
        - 'googleapi: Error 404: Not Found, notFound'

  - id: gcp-ssh-failed
    role: symptom
    title: gcloud could not reach a VM over SSH
    pattern:
      - '\(gcloud\.compute\.(ssh|scp)\) \[\S+\] exited with return code \[255\]'
      - 'Could not SSH into the instance'
    explanation: >-
      Code 255 is ssh's own failure to connect or log in, and not that of the remote command. While
      logs are being dumped, it means that this machine's logs will be missing.
    causes:
      - The VM is still booting, has crashed or was deleted.
      - The key has not reached it, or no firewall rule opens port 22.
    next: Read the VM's serial log.
    look: ['**/serial*.log']
    source: https://github.com/kelseyhightower/kubernetes-the-hard-way/issues/718
    samples:
      match:
        - 'ERROR: (gcloud.compute.ssh) [/usr/bin/ssh] exited with return code [255].'
        - 'ERROR: (gcloud.compute.ssh) Could not SSH into the instance.  It is possible that your SSH key has not propagated to the instance yet.'
      ignore:
        - 'ERROR: (gcloud.compute.scp) [/usr/bin/scp] exited with return code [1].'

  - id: gcp-log-dump
    role: noise
    title: The log dump asked for a file that this machine does not have
    pattern:
      - 'scp: /var/log/\S+: No such file or directory'
      - '\(gcloud\.compute\.(scp|copy-files)\) \[\S+\] exited with return code \[1\]'
      - 'Specify --start=\d+ in the next get-serial-port-output invocation'
    explanation: >-
      The dump copies one fixed list of logs from every machine, and most have only some of them.
      Passing runs print the same lines; they stand out only because they come last.
    source: https://github.com/kubernetes/kubernetes/issues/75608
    samples:
      match:
        - '/usr/bin/scp: /var/log/fluentd.log*: No such file or directory'
        - 'ERROR: (gcloud.compute.scp) [/usr/bin/scp] exited with return code [1].'
        - 'Specify --start=39923 in the next get-serial-port-output invocation to get only the new output starting from here.'
      ignore:
        - 'ERROR: (gcloud.compute.scp) [/usr/bin/scp] exited with return code [255].'

  - id: gcp-routine
    role: noise
    title: gcloud gives advice, or finds no such firewall rule
    pattern:
      - 'You have selected a disk size of under \[\d+ ?GB\]'
      - 'The following filter keys were not present in any resource'
      - 'Waiting for group to become stable'
      - 'The resource ''projects/[\w-]+/global/firewalls/[\w-]+'' was not found'
    explanation: >-
      Cluster scripts print these in every run: they use small disks, poll instance groups, and try
      to delete firewall rules that may never have been made.
    source: https://github.com/kubernetes/kubernetes/issues/57134
    samples:
      match:
        - 'WARNING: You have selected a disk size of under [200GB]. This may result in poor I/O performance.'
        - 'WARNING: The following filter keys were not present in any resource : name, zone'
        - 'Waiting for group to become stable, current operations: creating: 3'
        - ' - The resource ''projects/acme/global/firewalls/heron-minion-http-alt'' was not found'
      ignore:
        - ' - The resource ''projects/acme/global/images/heron-node'' was not found'

  - id: gcp-api-error
    role: symptom
    title: 'A call to Google Cloud failed: {call}'
    pattern:
      - 'googleapi: Error (?<call>4\d\d)'
      - 'ERROR: \((?<call>gcloud\.[\w.-]+)\)'
    unless: '\.(delete|describe)\) (Could not fetch resource|Some requests did not succeed|HTTPError 404)|docker-helper\) timed out'
    subject: call
    broad: true
    explanation: >-
      Google Cloud turned the request down, or the gcloud command failed. gcloud prints the reason after
      the command's name, or on the next line after a dash.
    causes:
      - A value is invalid, such as a retired version or machine type.
      - The resource does not exist, which is harmless if the script was only checking.
    next: Read the reason, and see whether the script stopped here or went on.
    source: https://github.com/kubernetes/kubernetes/issues/58942
    samples:
      match:
        - 'err="googleapi: Error 400: Invalid value for field ''resource.machineType'', invalid"'
        - 'ERROR: (gcloud.compute.instances.create) Could not fetch resource:'
      ignore:
        - 'ERROR: (gcloud.compute.firewall-rules.delete) Could not fetch resource:'
        - 'ERROR: (gcloud.auth.docker-helper) timed out'

  - id: gcp-resources-leaked
    role: symptom
    title: The run left cloud resources behind
    pattern:
      - 'Error: \d+ leaked resources'
      - 'Google Cloud Platform resources leaked while running tests'
    unless: '\becho\b'
    explanation: >-
      kubetest lists the project's resources before and after the run, and fails if the second list
      is longer, even when every test passed. The lines that begin with "+" are what remained.
    causes:
      - A test did not delete its disk or load balancer, or teardown missed something.
      - Another job used the same project at the same time.
    next: Search the build log for a leaked name to find the test that made it.
    look: ['**/gcp-resources-diff.txt']
    source: https://github.com/kubernetes/kubernetes/issues/129953
    samples:
      match:
        - '2025/03/04 09:15:02 main.go:326: Something went wrong: encountered 1 errors: [Error: 2 leaked resources'
        - '!!! FAIL: Google Cloud Platform resources leaked while running tests!'
      ignore:
        - '+ kubetest --up --down --check-leaked-resources'
        - '+ echo ''!!! FAIL: Google Cloud Platform resources leaked while running tests!'''

  - id: gcloud-network-trouble
    role: cause
    tags: [infrastructure]
    title: gcloud could not reach Google's servers
    pattern:
      - 'This may be due to network connectivity issues|\(gcloud\.auth\.docker-helper\) timed out|gcloud crashed \((?:ConnectionError|SSLError|ServerNotFoundError|TransportError|ReadTimeout|MetadataServerException)|Failed to retrieve http://metadata\.google\.internal'
      - 'gcloud crashed \(\w+\): \[Errno 1(?:04|10|11)\]'
    explanation: >-
      The call, or the token request before it, got no answer. Nothing is known to be wrong with the command or its
      permissions.
    causes:
      - The build cluster's network or metadata server had a short outage.
    next: Rerun the job, and see whether other jobs on the same build cluster failed at this time.
    source: https://github.com/kubernetes/kubernetes/issues/23544
    samples:
      match:
        - 'ERROR: (gcloud.auth.docker-helper) timed out'
        - 'ERROR: gcloud crashed (error): [Errno 111] Connection refused'
      ignore:
        - 'gcloud credential helpers already registered correctly.'

  - id: gke-nodes-unhealthy
    role: symptom
    tags: [announces-failure]
    title: GKE created the cluster, but its nodes or control plane did not become healthy
    pattern:
      - 'All cluster resources were brought up, but|Timed out waiting for cluster initialization|Not all instances running in IGM'
    explanation: >-
      The machines were requested, and GKE then gave up waiting for them to register and report ready.
    causes:
      - The kubelet or the runtime fails on this node image or version.
      - The nodes cannot reach the control plane, or their service account lacks permissions.
    next: Read a node's serial console and kubelet log.
    source: https://cloud.google.com/kubernetes-engine/docs/troubleshooting/node-registration
    samples:
      match:
        - 'statusMessage: u''All cluster resources were brought up, but the cluster API is reporting 3 nodes out of 3 are unhealthy.'''
      ignore:
        - 'Created cluster web with 3 healthy nodes'

  - id: gke-version-unsupported
    role: cause
    title: GKE does not offer this version, or is busy with the cluster
    pattern:
      - '(?:Master|Node) version \S+ is unsupported|No valid versions with the prefix|[Cc]luster is currently being created, deleted, updated or repaired|is running incompatible operation'
    explanation: >-
      GKE accepts only the versions that it currently lists for the zone and channel, and one operation on a cluster
      at a time.
    causes:
      - A pinned version was retired, or an earlier operation is still running.
    next: Run `gcloud container get-server-config`, and list the cluster's operations.
    source: https://cloud.google.com/kubernetes-engine/versioning
    samples:
      match:
        - 'ERROR: (gcloud.container.clusters.create) ResponseError: code=400, message=Master version "1.14.1" is unsupported.'
      ignore:
        - 'Master version is 1.30.2'

  - id: gcp-resource-missing
    role: cause
    title: Google Cloud has no {resource}
    pattern:
      - 'The resource ''projects/[\w-]+/(?:global/|zones/[\w-]+/|regions/[\w-]+/)(?<resource>(?:networks|subnetworks|instances|disks|instanceGroups|instanceGroupManagers|instanceTemplates|machineTypes|backendServices|addresses|routers|forwardingRules|targetPools|networkEndpointGroups|httpHealthChecks|healthChecks)/[\w.-]+)'' was not found'
      - 'Service account "?(?<resource>\S+gserviceaccount\.com)"? does not exist'
    transient: true
    explanation: >-
      The request names a resource that does not exist in this project and zone. Clean-up scripts meet this routinely.
    causes:
      - Its creation failed earlier, or a janitor or a preemption removed it.
      - The zone or project is not the one in which it was created.
    next: Search the log for the step that should have created it.
    source: https://github.com/kubernetes/kubernetes/issues/25673
    samples:
      match:
        - 'googleapi: Error 404: The resource ''projects/shop/zones/us-central1-b/instances/web-0'' was not found, notFound'
        - 'ERROR: (gcloud.container.clusters.create) ResponseError: code=400, message=Service account "1883-compute@developer.gserviceaccount.com" does not exist.'
      ignore:
        - 'Created [https://www.googleapis.com/compute/v1/projects/shop/zones/us-central1-b/instances/web-0].'

  - id: gcp-iap-tunnel-failed
    role: cause
    title: An IAP tunnel to a VM could not be opened
    pattern:
      - 'Error while connecting \[40\d\d: '
    over: [gcp-ssh-failed]
    explanation: >-
      gcloud reaches VMs without a public address through Identity-Aware Proxy. Code 4033 means that the account is
      not authorized to use the tunnel; 4003 that the proxy cannot reach the VM's port; 4047 that the VM does not
      exist.
    causes:
      - The account lacks roles/iap.tunnelResourceAccessor.
      - No firewall rule admits 35.235.240.0/20, or sshd is not up yet.
    next: Check the account's roles and the network's firewall rules.
    source: https://cloud.google.com/iap/docs/faq
    samples:
      match:
        - 'ERROR: (gcloud.compute.start-iap-tunnel) Error while connecting [4033: ''not authorized''].'
      ignore:
        - 'Testing if tunnel connection works.'

  - id: gcp-request-invalid
    role: cause
    title: Google Cloud or gcloud rejects the value of {field|a field}
    pattern:
      - 'Invalid value for field ''(?<field>[^'']+)''|Constraint constraints/\S+ violated|\(gcloud\.[\w.-]+\) (?:unrecognized arguments|argument \S+|Invalid choice|INVALID_ARGUMENT|The required property)'
      - 'googleapi: Error 400: |ResponseError: code=400, message='
    explanation: >-
      The request or the command line is wrong for this project, zone or gcloud version, and fails in the same way
      each time.
    causes:
      - A name is too long, a machine type or range is not available here, or an organisation policy forbids it.
      - A variable in the script is empty, or a flag was removed.
    next: Correct the value that the message names.
    source: https://github.com/openshift/cluster-api-provider-gcp/pull/14
    samples:
      match:
        - 'googleapi: Error 400: Invalid value for field ''resource.name'': ''Web_0''. Must be a match of regex'
        - 'ERROR: (gcloud.container.clusters.create) ResponseError: code=400, message=Network "default" has no route to the default internet gateway.'
      ignore:
        - 'value for field accepted'

  - id: gcp-resource-not-ready
    role: cause
    title: A Compute Engine resource is busy with another operation
    pattern:
      - 'The resource ''projects/[^'']+'' is not ready|\bresourceNotReady\b'
    transient: true
    over: [gcp-resource-conflict]
    explanation: >-
      Compute Engine refuses to use a network, subnet or other resource while it is being created or changed. The
      state passes by itself.
    causes:
      - Another step or job is changing it at the same moment, or it was only just created.
    next: Retry, and list the project's running operations.
    source: https://github.com/cilium/cilium/issues/17063
    samples:
      match:
        - ' - The resource ''projects/shop/regions/us-west2/subnetworks/default'' is not ready'
      ignore:
        - 'The resource ''projects/shop/global/networks/web'' already exists'

  - id: gcp-subnet-full
    role: cause
    title: A Google Cloud subnet has no free addresses
    pattern: '\bIP_SPACE_EXHAUSTED'
    over: [gcp-api-error]
    explanation: >-
      A new instance needs an address in the subnet and, in a VPC-native cluster, a whole block of
      the Pod range. One of the two is used up, so the instance is not created.
    causes:
      - The Pod range is too small for this many nodes, each of which takes a /24 by default.
      - Leftover instances or other clusters share the subnet.
    next: Widen the range that the message names, or lower the number of Pods per node.
    source: https://github.com/cloudpilot-ai/karpenter-provider-gcp/issues/176
    samples:
      match:
        - 'IP_SPACE_EXHAUSTED_WITH_DETAILS'
      ignore:
        - 'Created subnetwork heron with range 10.0.0.0/24'
