area: vSphere
signatures:
  - id: vsphere-login-failed
    role: cause
    title: vCenter rejected the user name or password
    pattern: 'Cannot complete login due to an incorrect user name or password'
    explanation: >-
      vCenter was reached and refused the login. The provider, the cloud controller manager and the
      CSI driver each have their own copy of the credentials, so one can fail while the others work.
    causes:
      - The password changed, or the account is locked after repeated failures.
      - A special character was mangled by quoting, or the name lacks its domain.
    next: Try this component's Secret with `govc about`.
    source: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/issues/1473
    samples:
      match:
        - 'E0304 09:15:02.000417       1 connection.go:63] Failed to create govmomi client. err: ServerFaultCode: Cannot complete login due to an incorrect user name or password.'
      ignore:
        - '"Created and cached vSphere client session"'

  - id: vsphere-session-expired
    role: cause
    title: The vCenter session is no longer valid
    pattern:
      - 'The session is not authenticated'
      - 'ServerFaultCode: NotAuthenticated'
    transient: true
    explanation: >-
      vCenter drops sessions that sit idle, and all of them when it restarts. A client should log in
      again, so one such error is routine.
    causes:
      - Keep-alive is off, or the client keeps using a dead session.
    next: If it repeats, restart the component and check vCenter's session count.
    source: https://github.com/vmware/govmomi/blob/main/session/manager.go
    samples:
      match:
        - 'err="ServerFaultCode: The session is not authenticated."'
        - 'err="ServerFaultCode: NotAuthenticated"'
      ignore:
        - '"Found active cached vSphere client session"'

  - id: vsphere-permission-denied
    role: cause
    title: The vCenter account lacks a privilege
    pattern:
      - 'Permission to perform this operation was denied'
      - 'ServerFaultCode: NoPermission'
    explanation: >-
      The login worked, but the account's role does not cover this operation on one of the objects
      involved. A clone needs rights on the template, folder, resource pool, datastore and network.
    causes:
      - The role is missing on one object, or is not propagated to its children.
    next: >-
      Find the NoPermission fault in vCenter's vpxd log: it names the object and the privilege.
    source: https://github.com/kubermatic/machine-controller/issues/1599
    samples:
      match:
        - 'err="error trigging clone op for machine heron/heron-cp-x1: ServerFaultCode: Permission to perform this operation was denied."'
        - 'err="ServerFaultCode: NoPermission"'
      ignore:
        - 'open /etc/hosts: permission denied'

  - id: vsphere-template-missing
    role: cause
    title: vCenter has no VM template {template}
    pattern: 'unable to find template by name "?(?<template>[^"\s]+)'
    subject: template
    explanation: >-
      Machines are cloned from a template that must be imported beforehand, usually one for each
      Kubernetes version. None of this name is visible in the datacenter.
    causes:
      - The OVA for this version was not imported, or has another name.
      - The account cannot see the folder that holds it.
    next: Run `govc find / -type m -name {template}` as the same user.
    look: ['**/VSphereVM/*.yaml']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/blob/main/pkg/services/govmomi/template/template.go
    samples:
      match:
        - '    message: ''unable to find template by name "ubuntu-2204-kube-v1.29.3": vm ''''ubuntu-2204-kube-v1.29.3'''' not found'''
      ignore:
        - '    template: ubuntu-2204-kube-v1.29.3'

  - id: vsphere-inventory-lookup
    role: cause
    title: A vSphere inventory path does not lead to exactly one object
    pattern:
      - 'resolves to multiple (instances, please specify|[a-z ]{2,20}s\b)'
      - 'unable to find (datacenter|resource pool|datastore|network|folder) "'
      - 'unable to get (folder|resource pool|datastore \S+|default datastore) for "'
      - '\b(?:datastore|datacenter|resource pool) ''[^'']{0,200}'' not found|folder ''/[^'']{0,200}'' not found|: host ''[^'']{0,200}'' not found'
    explanation: >-
      The spec names a datacenter, pool, datastore, folder or network, and vCenter found none or
      several. An empty name works only where there is just one to choose from.
    causes:
      - The field is empty or a bare name, and vCenter has several such objects.
      - The path is misspelt, or the account cannot see the object.
    next: Find the object with `govc find`, and put its full path in the spec.
    look: ['**/VSphereVM/*.yaml', '**/VSphereCluster/*.yaml']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/blob/main/pkg/services/govmomi/vcenter/clone.go
    samples:
      match:
        - '"error"="unable to find datacenter \"\": default datacenter resolves to multiple instances, please specify"'
        - 'err="error getting network specs: unable to find network \"VM Network\": network ''VM Network'' not found"'
        - 'err="unable to get resource pool for \"heron/heron-cp-x1\": resource pool ''ci'' not found"'
        - 'Failed to attach volume "data" on node "wren-4" with: datastore '''' not found'
      ignore:
        - '    resourcePool: /dc0/host/cluster0/Resources/ci'

  - id: vsphere-no-capacity
    role: cause
    title: vSphere has no room for the VM
    pattern:
      - 'Insufficient disk space on datastore'
      - 'The host does not have sufficient (memory|CPU) resources to satisfy the reservation'
      - 'Insufficient resources to satisfy (configured failover level|vSphere HA)'
      - 'available in the parent resource pool is insufficient'
    explanation: >-
      The clone or power-on was refused because a datastore, host or resource pool is full, or
      because what remains is held back for failover.
    causes:
      - VMs of earlier runs were not deleted.
      - The VM's disk or reservation is larger than what is free.
    next: Check free space with `govc datastore.info` and `govc pool.info`, and look for old VMs.
    source: https://github.com/Terraform-VMWare-Modules/terraform-vsphere-vm/issues/130
    samples:
      match:
        - '    message: Insufficient disk space on datastore ''ds0''.'
        - '    message: The host does not have sufficient memory resources to satisfy the reservation.'
        - '    message: Insufficient resources to satisfy configured failover level for vSphere HA.'
        - '    message: The amount of CPU resource available in the parent resource pool is insufficient for the operation.'
      ignore:
        - '0/3 nodes are available: 3 Insufficient memory.'

  - id: vsphere-waiting-for-address
    role: symptom
    title: A VM has no IP address yet
    pattern:
      - 'reason: (WaitingForIPAllocation|WaitingForNetworkAddresses|WaitingForStaticIPAllocation|WaitingForIPAddress)\b'
      - 'waiting for IP address claims to be bound'
    transient: true
    explanation: >-
      The provider waits for an address from IPAM, or for VMware Tools in the guest to report one.
      That takes a minute or two; until then the machine is not provisioned.
    causes:
      - The network has no DHCP, or its leases or the IP pool are used up.
      - The guest did not boot, or has no VMware Tools.
    next: Check the IPAddressClaims, then the VM's console.
    look: ['**/VSphereVM/*.yaml', '**/IPAddressClaim/*.yaml']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/blob/main/pkg/services/govmomi/ipam/error.go
    samples:
      match:
        - '    reason: WaitingForIPAllocation'
        - 'err="waiting for IP address claims to be bound"'
      ignore:
        - '    type: IPAddressClaimed'

  - id: vsphere-node-not-matched
    role: cause
    title: No vSphere VM matches a Node
    pattern:
      - 'No VM found\b'
      - 'unable to find suitable IP address for node'
    transient: true
    explanation: >-
      The cloud controller manager and the CSI driver look each Node's VM up by UUID or name. Until
      that yields a VM with an address, the Node gets no provider ID and keeps its uninitialized
      taint.
    causes:
      - The VM is in a datacenter that the configuration does not list, or was deleted.
      - VMware Tools has not reported the guest's name or address yet.
    next: >-
      Compare the Node's system UUID with `govc vm.info`, and check the datacenters in vsphere.conf.
    look: ['**/Node/*.yaml', '**/node-describe.txt']
    source: https://github.com/kubernetes/cloud-provider-vsphere/blob/master/pkg/common/vclib/custom_errors.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 nodemanager.go:160] Error finding VM heron-md-0-x1: No VM found'
        - 'E0304 09:15:02.000417       1 node_controller.go:229] error syncing ''heron-md-0-x1'': unable to find suitable IP address for node'
      ignore:
        - 'Found node heron-md-0-x1 as vm=VirtualMachine:vm-42'

  - id: vsphere-fault
    role: cause
    title: 'vCenter answered with a fault: {innermost|see this line}'
    pattern:
      - 'ServerFaultCode: \S'
      - 'Task found: Task failed"'
      - 'task failed: task is in state error'
    broad: true
    explanation: >-
      vCenter refused the call, or the task that it started failed. The text is vCenter's own.
    causes:
      - The VM's spec is invalid for this host, or an object was deleted in the meantime.
    next: Open the task in vCenter, or run `govc tasks`, for the full error stack.
    look: ['**/capv-controller-manager*/**/manager.log']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/blob/main/pkg/services/govmomi/util.go
    samples:
      match:
        - 'err="ServerFaultCode: The object ''vim.VirtualMachine:vm-42'' has already been deleted or has not been completely created"'
        - 'I0304 09:15:02.000417       1 util.go:140] "Task found: Task failed" taskRef="task-42"'
        - 'err="task failed: task is in state error"'
      ignore:
        - 'I0304 09:15:02.000417       1 util.go:130] "Task found: Task is still running"'

  - id: vsphere-object-gone
    role: cause
    title: vCenter no longer has the object that was asked for
    pattern:
      - 'has already been deleted or has not been completely created|ManagedObjectNotFound|not found in QueryVolume|The object or item referred to could not be found|[Vv]irtual machine wasn''t found|unable to find (?:vm|VM) by'
      - 'Failed to retrieve datastore for vol|vim\.fault\.(?:NotFound|FileNotFound)'
    explanation: >-
      The caller holds a reference to a VM, disk or volume that vCenter does not know. Operations on it, such as
      detaching or deleting, fail until the reference is dropped.
    causes:
      - It was deleted or re-registered in vCenter, or the reference was empty or came from another vCenter.
      - The disk was moved to another datastore or deleted outside Kubernetes.
    next: Look the object up in vCenter, and compare its id with the one in the message.
    source: https://github.com/vmware/govmomi/blob/HEAD/simulator/property_collector.go
    samples:
      match:
        - 'RetrieveOne failed: ServerFaultCode: The object ''vim.VirtualMachine:'' has already been deleted or has not been completely created'
        - 'failed to detach: rpc error: code = Internal desc = volumeID "ce02b2b4" not found in QueryVolume'
        - 'failed to attach disk: "c9a7" with node: "423a" err ServerFaultCode: CNS: Failed to retrieve datastore for vol c9a7.'
      ignore:
        - 'volumeID "ce02b2b4" found in cache'

  - id: vsphere-spec-rejected
    role: cause
    title: vCenter rejects the VM's specification or state
    pattern:
      - 'A specified parameter was not correct|Invalid configuration for device|The operation is not allowed in the current state|The attempted operation cannot be performed in the current state|can''t resize template disk down|Invalid operation for device|The operation is not supported on the object'
      - 'vmodl\.fault\.(?:NotSupported|InvalidArgument)|vim\.fault\.(?:InvalidState|InvalidDeviceSpec|DuplicateName)'
    explanation: >-
      The clone or reconfigure request does not fit the template, the host or the VM's power state. The text names the
      parameter or device.
    causes:
      - A disk is smaller than the template's, a network or device does not exist on the host, or a VM of this name is left over.
    next: Compare the machine's spec with the template, and read the failed task in vCenter.
    source: https://github.com/vmware/govmomi/blob/main/vim25/types/types.go
    samples:
      match:
        - 'ServerFaultCode: A specified parameter was not correct: spec.pool'
        - 'CNS: Failed to attach disk when calling AttachDisk - Fault cause: vmodl.fault.NotSupported'
      ignore:
        - 'cloning machine from template'

  - id: vsphere-no-shared-datastore
    role: cause
    title: No datastore is reachable from all nodes, or fits the storage policy
    pattern:
      - '[Nn]o shared datastores found|failed to get shared datastores|No compatible datastores? found'
    explanation: >-
      The vSphere CSI driver creates a volume only on a datastore that every node VM's host can see and that the
      policy allows.
    causes:
      - A node is on a host without the shared datastore, or is not registered with the driver.
    next: Check each node's provider ID and its host's datastores.
    source: https://github.com/kubernetes-sigs/vsphere-csi-driver/blob/HEAD/pkg/common/cns-lib/vsphere/hostsystem.go
    samples:
      match:
        - 'rpc error: code = Internal desc = failed to get shared datastores in kubernetes cluster'
      ignore:
        - 'shared datastores: [ds-1]'

  - id: vsphere-thumbprint-mismatch
    role: cause
    title: vCenter's certificate does not have the configured thumbprint
    pattern:
      - 'thumbprint does not match'
    explanation: >-
      The client pins vCenter's certificate by its SHA fingerprint instead of trusting a CA.
    causes:
      - The certificate was renewed, or the thumbprint is another host's.
    next: Get the present one with `govc about.cert -thumbprint`.
    source: https://github.com/vmware/govmomi/blob/main/vim25/soap/client.go
    samples:
      match:
        - 'Post "https://vcenter.example.com/sdk": host "vcenter.example.com:443" thumbprint does not match "AB:CD"'
      ignore:
        - 'thumbprint matches'

  - id: vsphere-storage-fault
    role: cause
    title: vCenter could not work on the virtual disk or its datastore
    pattern: 'VSLM task failed|CNS: Failed to create disk|Unable to access file \[|Unable to access the virtual machine configuration|Database temporarily unavailable or has network problems'
    explanation: >-
      The request was accepted and failed between vCenter, the ESXi host and the datastore. The
      client sees only this summary; the task in vCenter has the reason.
    causes:
      - The datastore is full, unreachable from the host, or its vSAN cluster is unhealthy.
      - The file is locked by another host, or the disk catalogue no longer matches the datastore.
    next: >-
      Open the failed task under Tasks and Events in vCenter, and check the datastore's health.
    source: https://github.com/kubernetes-sigs/vsphere-csi-driver/issues/2169
    samples:
      match:
        - 'failed to create cns volume pvc-ff0e. fault: "CNS: Failed to create disk.:Fault cause: vmodl.fault.SystemError"'
      ignore:
        - 'CreateVolume: Volume created successfully'

  - id: vsphere-task-failed
    role: symptom
    title: A vCenter task for this VM failed
    pattern: '[Rr]eason"?: +"?(?:TaskFailure|CloningFailed|PoweringOnFailed)\b'
    explanation: >-
      The provider starts cloning, reconfiguring and powering on as vCenter tasks and only watches
      them. The VM stays unprovisioned, and the condition often lacks the task's error.
    causes:
      - No host can give the VM its CPUs or memory, or the datastore is full.
      - The template, folder or network is wrong, or a VM of this name exists.
    next: Read the condition's message, then this VM's failed task in vCenter.
    look: ['**/capv-controller-manager*/**/manager.log']
    source: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/issues/1920
    samples:
      match:
        - 'reason: TaskFailure'
      ignore:
        - 'reason: Cloning'
