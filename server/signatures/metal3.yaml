area: Metal3
signatures:
  - id: metal3-bmc-unreachable
    role: cause
    title: Ironic cannot control a host through its BMC
    pattern:
      - 'Failed to (get power state for node|change power state to)'
      - 'IPMI call failed: '
      - 'Redfish connection failed for node'
      - 'Unable to establish IPMI v2 / RMCP\+ session'
      - 'errorType: (provisioned )?(registration|power management) error'
      - 'IPMI +Error while attempting|failed to connect to redfish endpoint|Redfish exception occurred|/redfish/v1/\S+ returned code [45]\d\d'
    explanation: >-
      Ironic registers a host and switches its power through the BMC, and such a call failed. Without
      that the host can be neither inspected nor provisioned.
    causes:
      - The BMC's address, credentials or certificate are wrong, or it cannot be reached from Ironic.
      - In CI, the virtual BMC (vbmc or sushy-tools) is not running.
    next: Try the same address and credentials with ipmitool or curl from where Ironic runs.
    look: ['**/BareMetalHost/*.yaml', '**/*ironic*/**/*.log']
    source: https://github.com/metal3-io/metal3-dev-env/issues/449
    samples:
      match:
        - '  errorMessage: ''Failed to get power state for node 861ada16. Error: timed out after 60 seconds'''
        - 'Error: IPMI call failed: power status.'
        - 'Redfish connection failed for node 861ada16: Unable to connect to https://192.168.111.1:8000/redfish/v1/'
        - 'Error: Unable to establish IPMI v2 / RMCP+ session'
        - '  errorType: registration error'
        - 'ERROR ironic.drivers.modules.ipmitool [req-1323] IPMI Error while attempting "ipmitool -I lanplus -H 192.168.111.1 chassis bootdev pxe" for node 46de.'
        - 'failed to create BMC client: failed to connect to redfish endpoint: 400: Bad Request'
      ignore:
        - '  errorMessage: ""'

  - id: metal3-host-misdefined
    role: cause
    title: A BareMetalHost's definition is incomplete or clashes with another
    pattern:
      - 'BMC CredentialsName secret doesn''t exist'
      - 'Missing BMC connection details? '''
      - 'Unknown BMC type '''
      - 'MAC address \S+ conflicts with existing node'
    explanation: >-
      The operator checks the host's BMC address, credentials and boot MAC before it registers it
      with Ironic, and stopped there.
    causes:
      - The Secret is missing from the host's namespace, or was not moved with it.
      - The address has an unknown scheme, or another host has the same MAC.
    next: Compare spec.bmc and bootMACAddress with the Secret and with the other hosts.
    look: ['**/BareMetalHost/*.yaml']
    source: https://github.com/metal3-io/baremetal-operator/blob/main/internal/controller/metal3.io/errors.go
    samples:
      match:
        - '  errorMessage: BMC CredentialsName secret doesn''t exist The BMC secret metal3/node-0-bmc does not exist'
        - '  errorMessage: Missing BMC connection detail ''username'' in credentials'
        - '  errorMessage: Unknown BMC type ''demo'' for address demo://192.168.111.1'
        - '  errorMessage: MAC address 00:5c:52:31:3a:9c conflicts with existing node metal3~node-1'
      ignore:
        - '    credentialsName: node-0-bmc'

  - id: metal3-agent-silent
    role: symptom
    title: A host's agent did not report back to Ironic
    pattern:
      - '[Tt]imeout reached while (inspecting|cleaning) the node'
      - 'Timeout reached while waiting for callback for node'
      - 'Introspection timeout'
    explanation: >-
      Ironic powered the host on to boot its agent ramdisk, and heard nothing back in time. The fault is
      usually in network booting or in the way back to Ironic.
    causes:
      - DHCP or PXE does not reach the host, or the boot MAC or boot mode is wrong.
      - The ramdisk cannot reach Ironic, or does not trust its certificate.
    next: Read the host's serial console, then dnsmasq's log for its MAC.
    look: ['**/*serial0.log', '**/*ironic*/**/*.log']
    source: https://github.com/metal3-io/baremetal-operator/issues/1472
    samples:
      match:
        - '  errorMessage: timeout reached while inspecting the node'
        - '  errorMessage: Timeout reached while waiting for callback for node 861ada16'
        - '  errorMessage: Introspection timeout'
      ignore:
        - '{"level":"info","logger":"baremetalhost","msg":"inspecting hardware"}'

  - id: metal3-provisioning-failed
    role: cause
    title: Ironic could not deploy or clean a host
    pattern:
      - 'Image provisioning failed: '
      - 'Cleaning failed: '
      - 'No suitable device was found for deployment'
      - 'errorType: provisioning error'
      - '(?:Deploy|Clean) step \S+ failed|Agent returned error for (?:deploy|clean) step|Failed to prepare to deploy|Failed to (?:deploy instance|install a bootloader)|Installing GRUB2 boot loader to device \S+ failed'
      - 'Node \S+ failed (?:deploy|clean) step|moved to provision state \W{1,3}(?:deploy|clean) failed|cannot go from state \W(?:deploy|clean) failed'
    explanation: >-
      A deploy or cleaning step failed; the text after the colon is from Ironic or its agent on the
      host.
    causes:
      - The image's URL cannot be fetched, or its checksum differs.
      - rootDeviceHints match no disk; the default is /dev/sda, which virtio and NVMe hosts lack.
    next: >-
      Compare the host's image and rootDeviceHints with its inspected storage, then read the
      ramdisk's log.
    look: ['**/BareMetalHost/*.yaml', '**/*ironic*/**/*.log']
    source: https://github.com/metal3-io/baremetal-operator/blob/main/pkg/provisioner/ironic/ironic.go
    samples:
      match:
        - '  errorMessage: ''Image provisioning failed: Deploy step deploy.write_image failed on node 861ada16.'''
        - '  errorMessage: ''Cleaning failed: Agent returned error for clean step erase_devices_metadata'''
        - 'No suitable device was found for deployment using these hints {''name'': ''s== /dev/sda''}'
        - '  errorType: provisioning error'
        - 'Deploy step deploy.write_image failed on node 861a'
        - 'ERROR ironic.conductor.utils Node a2a01673 failed deploy step {''priority'': 100}. Error: Agent driver requires agent_url in driver_internal_info'
        - 'ERROR ironic.conductor.task_manager Node a2a01673 moved to provision state "deploy failed" from state "deploying"; target provision state is "active"'
        - 'ironic_node_v1.wren-0: cannot go from state ''deploy failed'' to state ''manageable'''
      ignore:
        - '    state: provisioning'

  - id: metal3-ironic-unavailable
    role: symptom
    tags: [call-failed]
    title: The Bare Metal Operator cannot reach Ironic
    pattern:
      - 'error caught while checking endpoint'
      - 'provisioner is not ready'
    transient: true
    explanation: >-
      The operator does nothing to any host until Ironic's API answers, and says so only at info
      level. That is expected while Ironic starts or is moved in a pivot.
    causes:
      - Ironic's Pod is not ready, or its address is not assigned on the provisioning network.
      - The endpoint, certificate or password that the operator has is out of date.
    next: Check the containers of Ironic's Pod, and request the endpoint from the operator's node.
    look: ['**/*ironic*/**/*.log']
    source: https://github.com/metal3-io/baremetal-operator/blob/main/pkg/provisioner/ironic/factory.go
    samples:
      match:
        - '{"level":"info","logger":"provisioner.ironic","msg":"error caught while checking endpoint, will retry","endpoint":"https://172.22.0.2:6385/v1/","error":"EOF"}'
        - '{"level":"info","logger":"controllers.BareMetalHost","msg":"provisioner is not ready","RequeueAfter:":30}'
      ignore:
        - '{"level":"info","logger":"provisioner.ironic","msg":"supported microversion range"}'

  - id: metal3-no-free-host
    role: cause
    title: No BareMetalHost is free for a machine
    pattern:
      - '[Nn]o available host found'
      - 'No available BareMetalHost found'
    transient: true
    explanation: >-
      A Metal3Machine takes a host that is available, has no consumer and matches its selector. It
      waits until there is one, which is normal while hosts are inspected or cleaned.
    causes:
      - Every host is in use; a rolling upgrade needs a spare unless maxSurge is 0.
      - The hosts are in error, or the hostSelector matches none.
    next: List the hosts with their state, consumer and labels.
    look: ['**/BareMetalHost/*.yaml', '**/capm3-controller-manager*/**/manager.log']
    source: https://github.com/metal3-io/cluster-api-provider-metal3/blob/main/baremetal/metal3machine_manager.go
    samples:
      match:
        - 'I0304 09:15:02.000417       1 metal3machine_manager.go:310] "No available host found. Requeuing."'
        - 'I0304 09:15:02.000417       1 metal3machine_manager.go:310] "No available BareMetalHost found for Metal3Machine, requeuing"'
      ignore:
        - 'I0304 09:15:02.000417       1 metal3machine_manager.go:320] "Associating machine with host" host="node-0"'

  - id: metal3-image-unusable
    role: cause
    title: Ironic cannot fetch or verify a host's image
    pattern: 'Validation of image href \S+ failed|Failed to download image \S+, reason|[Ii]mage failed to verify against checksum|Error verifying image checksum|Error downloading image: Download of image'
    over: [metal3-provisioning-failed]
    explanation: >-
      The image URL must be reachable from Ironic and from the host's agent, and match its checksum.
    causes:
      - The image server is not on the provisioning network, or the URL or checksum is stale.
    next: Fetch the URL and its checksum from the provisioning network.
    source: https://github.com/openstack/ironic/blob/master/ironic/common/exception.py
    samples:
      match:
        - 'Image provisioning failed: Validation of image href http://172.22.0.1/images/a.qcow2 failed, reason: Got HTTP code 404'
      ignore:
        - 'image download complete'

  - id: metal3-node-locked
    role: cause
    title: Ironic could not carry out a step on the host
    pattern:
      - 'is locked by host \S+ please retry|can not be performed on node \S+ while it is in state|can not be updated while a state transition is in progress|Failed to (?:set|change) (?:the )?boot (?:device|mode)|Inserting virtual media into|No suitable virtual media device found'
    transient: true
    explanation: >-
      Ironic does one thing with a host at a time, through its BMC. The host is locked by another step, or the BMC
      refused to set the boot device or media.
    causes:
      - An earlier step is still running or is stuck, or the BMC's firmware lacks the feature.
    next: Read Ironic's log for this node's UUID.
    source: https://github.com/openstack/ironic/blob/master/ironic/common/exception.py
    samples:
      match:
        - 'Node 861a is locked by host ironic-0, please retry after the current operation is completed.'
      ignore:
        - 'Node 861a moved to provision state "active"'

  - id: metal3-inspection-failed
    role: cause
    title: Ironic could not inspect a host
    pattern:
      - 'Failed to inspect hardware\. Reason|unable to start inspection|Failed to start inspection'
      - 'Could not find node [0-9a-f-]{36} in cache|Could not find a node for attributes'
      - 'moved to provision state "inspect failed"|Could not contact ironic-inspector'
      - 'errorType: inspection error'
    explanation: Inspection failed in Ironic or its inspector.
    causes:
      - The inspector service is unreachable or misconfigured, or the host has no port or boot interface.
      - The host's agent did not boot or report back.
    next: Read the reason that follows, and Ironic's log.
    source: https://github.com/openstack/ironic/blob/master/ironic/common/exception.py
    samples:
      match:
        - 'Failed to inspect hardware. Reason: unable to start inspection: Version requested but version discovery document was not found'
        - 'Node 7f3a moved to provision state "inspect failed" from state "inspecting"'
        - '    errorType: inspection error'
        - 'Returning error to client: Could not find node d45ce2e2-2c99-45e7-a32d-8efd9b4cb301 in cache'
      ignore:
        - 'Inspection finished'

  - id: metal3-host-not-linked
    role: symptom
    title: A Metal3Machine has no link to its host or node
    pattern: 'host not found for machine|[Ff]ailed to associate the (?:BaremetalHost to the Metal3Machine|Metal3Machine to a Bare[Mm]etalHost)|Failed to get a BaremetalHost for the Metal3Machine|SettingProviderIDOnNodeFailed'
    transient: true
    explanation: >-
      The provider ties a Metal3Machine to a BareMetalHost by annotation and consumerRef, and then
      to a Node by its metal3.io/uuid label. One of these steps failed; old releases make even a
      passing failure final.
    causes:
      - The host was deleted or moved, or updating it failed on a conflict or the operator's webhook.
      - The Node has not joined, or lacks the metal3.io/uuid label.
    next: >-
      Compare the Metal3Machine's host annotation with the host's consumerRef and the Node's labels.
    look: ['**/capm3-controller-manager*/**/manager.log']
    source: https://github.com/metal3-io/cluster-api-provider-metal3/issues/682
    samples:
      match:
        - '"msg"="Reconciler error" "error"="failed to update BaremetalHost: host not found for machine heron-9vh7m"'
        - 'reason: SettingProviderIDOnNodeFailed'
      ignore:
        - '"msg"="Associating machine" "machine"="heron-9vh7m"'
