area: Volumes and storage
signatures:
  - id: volume-multi-attach
    role: cause
    title: Volume {volume|of this Pod} is still attached to another node
    pattern:
      - 'Multi-Attach error for volume "?(?<volume>[\w.-]+)'
      - 'Volume is already (?:exclusively attached to one node|used by pod\(s\))'
    subject: volume
    explanation: >-
      The volume can be attached to one node at a time, and the old node has not let go. If that
      node died, Kubernetes waits six minutes before it forces the detach.
    causes:
      - A rolling update started the new Pod before the old one stopped.
      - The old node is gone or cannot unmount.
    next: >-
      Find the VolumeAttachment of {volume|the volume}, and check the Pod and kubelet on the node that it
      names.
    look: ['**/*kube-controller-manager*/**/*.log', '**/kube-controller-manager.log', '**/*csi*/**/*.log']
    source: https://github.com/red-hat-storage/ocs-ci/issues/1149
    samples:
      match:
        - '  Warning  FailedAttachVolume  2m (x4 over 5m)  kubelet  Multi-Attach error for volume "pvc-7c2d41e9-5b0a-4f63-8e17-d94a6b3c20f5" Volume is already exclusively attached to one node and can''t be attached to another'
        - 'Volume is already exclusively attached to one node and can''t be attached to another'
      ignore:
        - '  Normal   SuccessfulAttachVolume  2m (x4 over 5m)  kubelet  AttachVolume.Attach succeeded for volume "pvc-7c2d41e9-5b0a-4f63-8e17-d94a6b3c20f5"'

  - id: volume-source-missing
    role: cause
    title: A Pod mounts {kind} {name}, which does not exist
    pattern: '(?:MountVolume\.SetUp failed for volume|Couldn''t get (?:secret|configMap)|Error preparing data for projected volume) .*(?<kind>secret|configmap)s? "?(?<name>[\w.-]+)"? not found'
    transient: true
    subject: name
    explanation: >-
      The Pod stays in ContainerCreating until the object appears in its namespace. A short wait is
      usual for certificates that another controller issues.
    causes:
      - Whatever creates it, often cert-manager or a set-up job, has not run or has failed.
      - The name or namespace is wrong, or the namespace is being deleted.
    next: Find what should create {name}, and check whether the Pod started later.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml', '**/*cert-manager*/**/*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/volume/secret/secret.go
    samples:
      match:
        - '  Warning  FailedMount  2m (x4 over 5m)  kubelet  MountVolume.SetUp failed for volume "cert" : secret "heron-webhook-cert" not found'
      ignore:
        - 'I0312 10:14:07.120455    1423 operation_generator.go:171] MountVolume.SetUp succeeded for volume "cert"'

  - id: volume-key-missing
    role: cause
    title: A volume asks for a key that its Secret or ConfigMap lacks
    pattern: 'references non-existent (?:secret|config) key'
    explanation: >-
      The object exists, but the volume's items list names a key that is not in it, and the volume
      is not optional.
    causes:
      - The key was renamed, or its producer has not filled it in yet.
    next: Compare the volume's items with the object's data.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/volume/secret/secret.go
    samples:
      match:
        - '  Warning  FailedMount  2m (x4 over 5m)  kubelet  MountVolume.SetUp failed for volume "cert" : references non-existent secret key: ca.crt'
      ignore:
        - '        - key: ca.crt'

  - id: volume-cache-not-synced
    role: symptom
    title: The kubelet has not yet read a Secret or ConfigMap for a volume
    pattern: 'failed to sync (?:secret|configmap) cache|object "?[\w.-]+"?/"?[\w.-]+"? not registered|couldn''t propagate object cache'
    transient: true
    explanation: >-
      The kubelet opens a watch for each object that a Pod uses, and the mount came before that watch
      was ready or after it was closed. It retries, and this says nothing of whether the object exists.
    causes:
      - The kubelet has just started, or the Pod is being deleted.
      - The API server is slow or unreachable from the node.
    next: Act only if the same Pod keeps failing; then look for API errors in this kubelet's log.
    look: ['**/kubelet*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/util/manager/watch_based_manager.go
    samples:
      match:
        - '  Warning  FailedMount  2m (x4 over 5m)  kubelet  MountVolume.SetUp failed for volume "kube-api-access-x7k2p" : failed to sync configmap cache: timed out waiting for the condition'
        - 'E0312 10:14:07.120455    1423 projected.go:211] Couldn''t get configMap heron/kube-root-ca.crt: object "heron"/"kube-root-ca.crt" not registered'
      ignore:
        - 'I0312 10:14:07.120455    1423 reflector.go:189] Caches populated for *v1.ConfigMap from object-"heron"/"kube-root-ca.crt"'

  - id: volume-host-path-wrong
    role: cause
    title: Host path {path} is missing or of the wrong type
    pattern:
      - 'hostPath type check failed: (?<path>\S+) is not a'
      - 'MountVolume\.NewMounter initialization failed for volume .*path "?(?<path>[^\s"]+)"? does not exist'
    subject: path
    explanation: >-
      The volume declares what must be at this path on the node, and the kubelet found nothing or
      something else. In kind the node is a container, so the path must exist inside it.
    causes:
      - The manifest assumes another runtime or distribution.
      - What creates the path has not run on this node.
    next: Check {path} on the node, or use an OrCreate type.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/volume/hostpath/host_path.go
    samples:
      match:
        - '  Warning  FailedMount  2m (x4 over 5m)  kubelet  MountVolume.SetUp failed for volume "sock" : hostPath type check failed: /var/run/docker.sock is not a socket file'
        - '  Warning  FailedMount  2m (x4 over 5m)  kubelet  MountVolume.NewMounter initialization failed for volume "local-1" : path "/mnt/disks/ssd1" does not exist'
      ignore:
        - '    HostPathType:  DirectoryOrCreate'

  - id: volume-subpath-failed
    role: cause
    title: A subPath mount could not be prepared
    pattern: 'failed to (?:prepare subPath|create subPath directory) for volumeMount'
    explanation: >-
      The volume is mounted, but the kubelet could not create or bind the path inside it. The
      detailed reason is kept out of the event and is only in the kubelet's log.
    causes:
      - The volume is read-only or its mount is stale.
      - The ConfigMap or Secret changed under a restarting container.
    next: Read the kubelet log on the Pod's node just before this message.
    look: ['**/kubelet*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/kubelet_pods.go
    samples:
      match:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Error: failed to prepare subPath for volumeMount "data" of container "web"'
      ignore:
        - '      subPath: config.yaml'

  - id: csi-driver-not-registered
    role: cause
    title: CSI driver {driver|of this volume} is not registered on the node
    pattern:
      - 'driver name (?<driver>\S+) not found in the list of registered CSI drivers'
      - 'CSINode \S+ does not contain driver (?<driver>[\w.-]+)'
      - 'node "?[\w.-]+"? has no NodeID annotation|cannot find NodeID for driver "?(?<driver>[\w.-]+)'
    transient: true
    subject: driver
    explanation: >-
      The driver's node Pod has to announce itself to the kubelet before its volumes can be
      attached, mounted or unmounted there. It does so some seconds after it starts.
    causes:
      - The node Pod is not running here, or was removed before the Pods that use it.
      - Its registration path does not match the kubelet's root directory.
    next: Check the driver's DaemonSet Pod on this node, and its node-driver-registrar log.
    look: ['**/*csi*/**/*.log', '**/kubelet*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/volume/csi/csi_client.go
    samples:
      match:
        - '  Warning  FailedMount  2m (x4 over 5m)  kubelet  MountVolume.MountDevice failed for volume "pvc-7c2d41e9-5b0a-4f63-8e17-d94a6b3c20f5" : kubernetes.io/csi: attacher.MountDevice failed to create newCsiDriverClient: driver name disk.csi.example.com not found in the list of registered CSI drivers'
        - '  Warning  FailedAttachVolume  2m (x4 over 5m)  kubelet  AttachVolume.Attach failed for volume "pvc-7c2d41e9-5b0a-4f63-8e17-d94a6b3c20f5" : CSINode wren-1 does not contain driver disk.csi.example.com'
        - 'attacher.Attach attempted to wait for attachment to be ready, but failed with: node "node-1" has no NodeID annotation'
      ignore:
        - 'I0312 10:14:07.120455    1423 csi_plugin.go:187] kubernetes.io/csi: Register new plugin with name: disk.csi.example.com'

  - id: csi-socket-down
    role: symptom
    tags: [call-failed]
    title: A CSI driver's socket does not answer
    pattern: 'Still connecting to unix:|"Still connecting" address|Lost connection to (?:CSI driver|unix:)|csi\.sock: connect: (?:connection refused|no such file)'
    transient: true
    explanation: >-
      Sidecars and the kubelet talk to the driver through a socket that the driver's own container
      creates. They only report that it is not there.
    causes:
      - The driver container is starting, or crashes on its configuration or credentials.
    next: Read the log of the driver's container in the same Pod, not the sidecar's.
    look: ['**/*csi*/**/*.log']
    source: https://github.com/kubernetes-csi/external-provisioner/blob/HEAD/vendor/github.com/kubernetes-csi/csi-lib-utils/connection/connection.go
    samples:
      match:
        - 'W0312 10:14:07.120455    1423 connection.go:157] Still connecting to unix:///csi/csi.sock'
      ignore:
        - 'I0312 10:14:07.120455    1423 connection.go:151] Connecting to unix:///csi/csi.sock'

  - id: csi-operation-pending
    role: symptom
    title: The CSI driver is still busy with the same volume
    pattern: '[Aa]n operation with the given [Vv]olume(?: ID|=| key)? ?\S* (?:already exists|is already in progress)'
    transient: true
    over: [csi-call-wrong-state]
    explanation: >-
      The caller timed out and retried while the driver was still working on the first request, and
      drivers refuse to run two at once. The first call is the one that is stuck.
    causes:
      - The storage backend is slow or unreachable, or a mount or format hangs.
    next: >-
      Find the first request for this volume in the driver's log, and see whether it returned.
    look: ['**/*csi*/**/*.log']
    source: https://github.com/ceph/ceph-csi/issues/1062
    samples:
      match:
        - '  Warning  FailedMount  2m (x4 over 5m)  kubelet  MountVolume.MountDevice failed for volume "pvc-7c2d41e9-5b0a-4f63-8e17-d94a6b3c20f5" : rpc error: code = Aborted desc = an operation with the given Volume ID 0001-0009-heron already exists'
      ignore:
        - 'I0312 10:14:07.120455    1423 operation_generator.go:213] MountVolume.MountDevice succeeded for volume "pvc-7c2d41e9-5b0a-4f63-8e17-d94a6b3c20f5"'

  - id: storage-class-missing
    role: cause
    title: A claim has no StorageClass to provision from
    pattern: 'storageclass\.storage\.k8s\.io "?[\w.-]+"? not found|no persistent volumes available for this claim and no storage class is set'
    explanation: >-
      The claim names a class that does not exist, or names none in a cluster without a default. Until a
      class or a matching volume appears it stays Pending, and so does every Pod that uses it.
    causes:
      - The storage add-on was not installed.
      - The manifest was written for another platform's class names.
    next: Compare the claim's storageClassName with kubectl get storageclass.
    look: ['**/PersistentVolumeClaim/*.yaml']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/controller/volume/persistentvolume/pv_controller.go
    samples:
      match:
        - '  Warning  ProvisioningFailed  12s (x5 over 1m)  persistentvolume-controller  storageclass.storage.k8s.io "fast" not found'
      ignore:
        - 'storageclass.storage.k8s.io/standard created'

  - id: volume-awaits-provisioner
    role: symptom
    title: A claim is waiting for its external provisioner
    pattern: '[Ww]aiting for a volume to be created,? either by (?:the )?external provisioner'
    transient: true
    explanation: >-
      Kubernetes has handed the claim to a CSI controller and repeats this until a volume appears.
      If no Provisioning event follows, no controller is listening under that name.
    causes:
      - The driver is not installed, or its controller Pod is not running.
    next: Check the driver's controller Pod and its csi-provisioner log.
    look: ['**/*csi*/**/*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/controller/volume/persistentvolume/pv_controller.go
    samples:
      match:
        - '  Normal  ExternalProvisioning  4s (x26 over 6m)  persistentvolume-controller  waiting for a volume to be created, either by external provisioner "disk.csi.example.com" or manually created by system administrator'
      ignore:
        - '  Normal  ProvisioningSucceeded  4s  disk.csi.example.com  Successfully provisioned volume pvc-7c2d41e9-5b0a-4f63-8e17-d94a6b3c20f5'

  - id: volume-provision-failed
    role: cause
    title: 'No volume could be provisioned from class {class}: {innermost|see this line}'
    pattern: '[Ff]ailed to provision volume with StorageClass "?(?<class>[\w.-]+)'
    broad: true
    over: [grpc-error, deadline-exceeded]
    subject: class
    explanation: >-
      The provisioner took the claim and failed to create its volume, so the claim stays Pending.
      The end of the message comes from the driver or the storage backend.
    causes:
      - The driver lacks credentials, quota or capacity.
      - The class's parameters, or the requested size, mode or zone, are not supported.
    next: Read the CreateVolume call in the driver's controller log.
    look: ['**/*csi*/**/*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/controller/volume/persistentvolume/pv_controller.go
    samples:
      match:
        - '  Warning  ProvisioningFailed  9s  disk.csi.example.com  failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = pool is offline'
      ignore:
        - '  Normal  ProvisioningSucceeded  4s  disk.csi.example.com  Successfully provisioned volume pvc-7c2d41e9-5b0a-4f63-8e17-d94a6b3c20f5'

  - id: volume-attach-limit
    role: cause
    title: The machine cannot take another disk
    pattern: 'maximum number of data disks allowed to be attached|MaximumDataDisksExceeded|maximum allowed number of disk devices|AttachmentLimitExceeded'
    explanation: >-
      Each machine type has a fixed number of disk slots. The scheduler counts the ones that it knows
      of, so reaching the cloud's limit usually means that the two counts differ.
    causes:
      - Disks were attached outside Kubernetes, or are still detaching.
      - The driver reports too high a limit.
    next: Compare the disks on the machine with the allocatable count in its CSINode.
    look: ['**/*csi*/**/*.log']
    source: https://github.com/kubernetes-sigs/azuredisk-csi-driver/pull/2883
    samples:
      match:
        - '  Warning  FailedAttachVolume  2m (x4 over 5m)  kubelet  AttachVolume.Attach failed for volume "pvc-7c2d41e9-5b0a-4f63-8e17-d94a6b3c20f5" : The maximum number of data disks allowed to be attached to a VM of this size is 4.'
      ignore:
        - '  Normal   SuccessfulAttachVolume  2m (x4 over 5m)  kubelet  AttachVolume.Attach succeeded for volume "pvc-7c2d41e9-5b0a-4f63-8e17-d94a6b3c20f5"'

  - id: volume-held-elsewhere
    role: cause
    title: The storage backend says that the disk is in use elsewhere
    pattern:
      - 'rbd image \S+ is still being used|(?:AttachVolume\.Attach|[Ff]ailed to attach|Could not attach).*(?:VolumeInUse|is already being used by|is already attached to|already attached to (?:node|another))'
      - '[Vv]olume \S+ still mounted on node|code = Aborted desc = The volume \S+ is attached'
    explanation: >-
      Kubernetes believes that the volume is free, but the backend still has it attached or locked
      by another machine.
    causes:
      - A node was removed or lost without detaching.
      - Another cluster or a second volume object uses the same disk.
    next: >-
      Ask the backend which machine holds the disk, and detach it once that machine no longer
      writes.
    look: ['**/*csi*/**/*.log', '**/*kube-controller-manager*/**/*.log', '**/kube-controller-manager.log']
    source: https://github.com/ceph/ceph-csi/issues/3604
    samples:
      match:
        - '  Warning  FailedMount  2m (x4 over 5m)  kubelet  MountVolume.MountDevice failed for volume "pvc-7c2d41e9-5b0a-4f63-8e17-d94a6b3c20f5" : rpc error: code = Internal desc = rbd image pool/csi-vol-657f is still being used'
        - 'MountVolume.MountDevice failed for volume "pvc-902f" : rpc error: code = Internal desc = Volume pvc-902f still mounted on node wren-1'
      ignore:
        - '  Normal   SuccessfulAttachVolume  2m (x4 over 5m)  kubelet  AttachVolume.Attach succeeded for volume "pvc-7c2d41e9-5b0a-4f63-8e17-d94a6b3c20f5"'

  - id: volume-resize-failed
    role: cause
    title: A volume could not be expanded
    pattern: 'VolumeResizeFailed|by resizer "?[\w.-]+"? failed|FileSystemResizeFailed|NodeExpandVolume failed|resize of device \S+ failed'
    broad: true
    over: [volume-mount-failed, grpc-error]
    explanation: >-
      Expansion has two steps: the controller grows the disk, then the node grows the file system.
      The claim keeps its old capacity until both have worked.
    causes:
      - The class or driver does not allow expansion, or not while the disk is attached.
      - The backend limits how often or how far a disk may grow.
    next: >-
      Read the claim's conditions to see which step is pending, then the resizer's or the node
      driver's log.
    look: ['**/*csi*/**/*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/events/event.go
    samples:
      match:
        - '  Warning  VolumeResizeFailed  9s  external-resizer disk.csi.example.com  resize volume "pvc-7c2d41e9-5b0a-4f63-8e17-d94a6b3c20f5" by resizer "disk.csi.example.com" failed: disk is attached'
      ignore:
        - '  Normal  FileSystemResizeSuccessful  9s  kubelet  MountVolume.NodeExpandVolume succeeded for volume "pvc-7c2d41e9-5b0a-4f63-8e17-d94a6b3c20f5"'

  - id: volume-snapshot-failed
    role: cause
    title: A volume snapshot could not be taken or used
    pattern: 'Failed to (?:create snapshot content|check and update snapshot)|failed to take snapshot of the volume|error getting (?:snapshot )?handle for (?:snapshot|DataSource Type VolumeSnapshot)'
    unless: 'the object has been modified'
    broad: true
    over: [grpc-error, deadline-exceeded]
    explanation: >-
      The snapshot has not become ready to use, so a claim that restores from it stays Pending.
    causes:
      - The source claim is not bound, or the snapshot class is missing.
      - The backend is still copying, or refused.
    next: Read status.error of the VolumeSnapshot, then the csi-snapshotter log.
    look: ['**/*csi*/**/*.log']
    source: https://github.com/IBM/ibm-spectrum-scale-csi/issues/253
    samples:
      match:
        - '    message: ''Failed to create snapshot content with error failed to get input parameters to create snapshot snap-1'''
      ignore:
        - '  Normal  SnapshotReady  4s  snapshot-controller  Snapshot heron/snap-1 is ready to use.'
        - 'Failed to check and update snapshot content: Operation cannot be fulfilled on volumesnapshotcontents.snapshot.storage.k8s.io "snapcontent-1": the object has been modified; please apply your changes to the latest version and try again'

  - id: volume-token-unavailable
    role: cause
    title: The kubelet cannot get a Pod's service account token
    pattern: '(?:MountVolume\.SetUp failed for volume|Error preparing data for projected volume) .*failed to fetch token'
    unless: 'serviceaccounts "?[\w.-]+"? not found'
    transient: true
    explanation: >-
      The kube-api-access volume holds a token that the kubelet requests from the API server, so no
      new Pod starts on the node while that call fails.
    causes:
      - The API server is unreachable from the node.
      - The Pod has been deleted, so the node may no longer ask.
    next: Read the end of the line, and check whether the Pod still existed.
    look: ['**/kubelet*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/token/token_manager.go
    samples:
      match:
        - '  Warning  FailedMount  2m (x4 over 5m)  kubelet  MountVolume.SetUp failed for volume "kube-api-access-x7k2p" : failed to fetch token: the server was unable to respond'
      ignore:
        - 'I0312 10:14:07.120455    1423 operation_generator.go:188] MountVolume.SetUp succeeded for volume "kube-api-access-x7k2p"'
        - 'MountVolume.SetUp failed for volume "kube-api-access-x7k2p" : failed to fetch token: serviceaccounts "default" not found'

  - id: volume-attach-timeout
    role: cause
    title: Volume {volume} was not attached in time
    pattern:
      - 'AttachVolume\.Attach failed for volume "?(?<volume>[\w.-]+).*(?:timed out waiting for|[Aa]ttachment timeout|DeadlineExceeded)'
      - 'AttachVolume\.Attach failed for volume "?(?<volume>[\w.-]+).*(?:attachdetachment timeout|context deadline exceeded)'
    subject: volume
    explanation: >-
      The controller asked for the disk to be attached to the node, and the driver did not confirm
      it before the deadline.
    causes:
      - The driver's controller or its csi-attacher is not running.
      - The cloud is slow, or the disk is still detaching from another machine.
    next: Read the status of the VolumeAttachment, then the csi-attacher log.
    look: ['**/*csi*/**/*.log', '**/*kube-controller-manager*/**/*.log', '**/kube-controller-manager.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/volume/util/operationexecutor/operation_generator.go
    samples:
      match:
        - '  Warning  FailedAttachVolume  2m (x4 over 5m)  kubelet  AttachVolume.Attach failed for volume "pvc-7c2d41e9-5b0a-4f63-8e17-d94a6b3c20f5" : timed out waiting for external-attacher of disk.csi.example.com CSI driver to attach volume vol-0a1b'
        - 'AttachVolume.Attach failed for volume "data" : attachdetachment timeout for volume data-id'
      ignore:
        - '  Normal   SuccessfulAttachVolume  2m (x4 over 5m)  kubelet  AttachVolume.Attach succeeded for volume "pvc-7c2d41e9-5b0a-4f63-8e17-d94a6b3c20f5"'

  - id: volume-attach-failed
    role: cause
    title: 'Volume {volume|of a Pod} could not be attached or detached: {innermost|see this line}'
    pattern:
      - '(?:AttachVolume\.Attach|DetachVolume\.Detach) failed for volume "?(?<volume>[\w.-]+)'
      - 'kubernetes\.io/csi: attacher\.(?:Attach|Detach) .{0,80}failed|Error processing "csi-[0-9a-f]+": failed to (?:attach|detach)'
    broad: true
    over: [grpc-error, deadline-exceeded]
    subject: volume
    explanation: >-
      This step is done by the driver's controller against the storage or cloud API, before the
      kubelet mounts anything and after it unmounts.
    causes:
      - The disk is in use, deleted or in another zone.
      - The machine is at its disk limit, or the driver lacks permission.
    next: Read the driver's controller log for this volume.
    look: ['**/*csi*/**/*.log', '**/*kube-controller-manager*/**/*.log', '**/kube-controller-manager.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/volume/util/operationexecutor/operation_generator.go
    samples:
      match:
        - '  Warning  FailedAttachVolume  2m (x4 over 5m)  kubelet  AttachVolume.Attach failed for volume "pvc-7c2d41e9-5b0a-4f63-8e17-d94a6b3c20f5" : rpc error: code = Internal desc = disk is locked'
        - 'csi_handler.go:234] Error processing "csi-bd4c": failed to detach: invalid argument'
      ignore:
        - '  Normal   SuccessfulAttachVolume  2m (x4 over 5m)  kubelet  AttachVolume.Attach succeeded for volume "pvc-7c2d41e9-5b0a-4f63-8e17-d94a6b3c20f5"'

  - id: volume-device-missing
    role: cause
    title: The block device of a volume is not on the node
    pattern:
      - 'The file /dev/\S+ does not exist and no size was specified|special device \S+ does not exist|[Ff]ailed to find device path|[Ff]ailed to find disk on lun|Timeout waiting for mount paths to be created'
      - 'VolumeDeviceNotFound|device not found with serial|[Uu]nable to find [Dd]evice path for volume|device path \S+ not found|[Cc]ould not find attached|disk: \S+ not attached to node'
      - 'findDiskByLun\(\d+\) failed within timeout'
    over: [volume-format-failed]
    explanation: >-
      The volume counts as attached, but the path where the driver expects its device does not
      exist.
    causes:
      - udev has not created the link yet, or names it differently on this machine type.
      - The attach did not really finish, or went to another machine.
    next: >-
      Look in the node's kernel log for the new disk, and compare /dev/disk/by-id with the path in
      the message.
    look: ['**/kern.log', '**/dmesg', '**/serial*.log', '**/*csi*/**/*.log']
    source: https://github.com/digitalocean/csi-digitalocean/issues/122
    samples:
      match:
        - 'MountVolume.MountDevice failed for volume "pvc-7c2d41e9-5b0a-4f63-8e17-d94a6b3c20f5" : rpc error: code = Internal desc = formatting disk failed: exit status 1 output: "The file /dev/disk/by-id/scsi-0heron does not exist and no size was specified."'
        - 'MountVolume.MountDevice failed for volume "pvc-bba6" : rpc error: code = Internal desc = VolumeDeviceNotFound'
        - 'Error creating device for volume 0656, err: device not found with serial 6c83 or target'
        - 'azureDisk - findDiskByLun(0) failed within timeout'
      ignore:
        - '[  212.102211] sd 0:0:2:0: [sdb] Attached SCSI disk'

  - id: volume-format-failed
    role: cause
    title: A volume's file system cannot be made, checked or mounted
    pattern:
      - 'wrong fs type, bad option, bad superblock|''fsck'' found errors on device|UNEXPECTED INCONSISTENCY|format of disk \S+ failed|formatting disk failed|unknown filesystem type ''|bad option; for several filesystems'
      - 'not able to format and mount the volume|[Cc]ould not format "?/dev/|is apparently in use by the system; will not make a filesystem'
    explanation: The node could not format, check or mount the device or share as the requested type.
    causes:
      - The mount helper (nfs-common, cifs-utils) or kernel module is missing from the node.
      - fsType or a mount option does not fit what is on the disk.
      - The file system is damaged.
    next: >-
      Read the node's kernel log at this time, which has the real reason, and compare fsType with
      the disk.
    look: ['**/kern.log', '**/dmesg', '**/serial*.log', '**/*csi*/**/*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/staging/src/k8s.io/mount-utils/mount_linux.go
    samples:
      match:
        - 'Output: mount: /var/lib/kubelet/plugins/heron/mount: wrong fs type, bad option, bad superblock on /dev/sdb, missing codepage or helper program, or other error.'
        - 'mounter.SetupAt failed: rpc error: code = Internal desc = not able to format and mount the volume'
      ignore:
        - 'I0312 10:14:07.120455    1423 mount_linux.go:169] Disk successfully formatted (mkfs): ext4 - /dev/sdb'

  - id: volume-share-mount-failed
    role: cause
    title: A network share could not be mounted
    pattern:
      - 'mount\.nfs4?: (?:access denied|Connection (?:timed out|refused)|Failed to resolve|No route to host|mounting \S+ failed|Protocol not supported|requested NFS version|Operation not permitted|an incorrect mount option|rpc\.statd is not running)'
      - 'mount error(?:\(\d+\)|: no mds server is up|: could not resolve address)'
      - 'mount command failed, status: Failure|Failed to resolve "?fs-\w+\.efs\.|NewSmbGlobalMapping failed'
    explanation: >-
      The NFS, SMB or CephFS server refused the mount or did not answer. The mount is made from the
      node, with the node's address and usually its resolver.
    causes:
      - The export does not exist or does not admit this node, or the credentials are wrong.
      - A firewall blocks the port, or the server is addressed by a Service name.
    next: Try the same mount from the node, and check the server's exports.
    look: ['**/kubelet*.log', '**/*csi*/**/*.log']
    source: https://github.com/kubernetes-retired/external-storage/issues/1117
    samples:
      match:
        - 'Output: mount.nfs: access denied by server while mounting 10.0.0.9:/exports/heron'
        - 'Output: mount error(13): Permission denied'
        - 'E0304 09:15:02.409994   11069 driver-call.go:244] mount command failed, status: Failure, reason: Failed to mount 10.244.0.7:/volume returncode=32'
      ignore:
        - 'Mounting arguments: -t nfs 10.0.0.9:/exports/heron /var/lib/kubelet/pods/4c1e/volumes/data'

  - id: volume-mount-stale
    role: cause
    title: A mount has lost what was behind it
    pattern: '[Tt]ransport endpoint is not connected|[Ss]tale (?:NFS )?file handle'
    unless: 'shutdown|getpeername'
    explanation: >-
      The mount point is still there, but its FUSE process has died, or the file or export on its NFS
      server was replaced. Access to it fails until it is opened or mounted anew.
    causes:
      - The CSI node Pod that ran the FUSE process restarted.
      - The share was deleted before it was unmounted.
    next: Check for a restart of the driver or server just before, and recreate the Pod.
    look: ['**/*csi*/**/*.log', '**/kubelet*.log']
    source: https://github.com/rook/rook/issues/4389
    samples:
      match:
        - 'MountVolume.SetUp failed for volume "pvc-7c2d41e9-5b0a-4f63-8e17-d94a6b3c20f5" : stat /var/lib/kubelet/pods/4c1e/volumes/kubernetes.io~csi/data/mount: transport endpoint is not connected'
      ignore:
        - 'nginx: shutdown() failed (107: Transport endpoint is not connected)'
        - 'getpeername failed: Transport endpoint is not connected'

  - id: volume-mount-command-failed
    role: cause
    title: The mount command failed for {volume|a volume}
    pattern:
      - 'for volume "?(?<volume>[\w.-]+).*mount failed: exit status \d+'
      - 'mount failed: exit status \d+'
    unless: '[Uu]nmount failed'
    broad: true
    over: [volume-mount-failed]
    explanation: >-
      The kubelet or driver got as far as running mount on the node. Status 32 is mount's code for
      any failure; the reason follows "Output:" a few lines on.
    causes:
      - The server or device is unavailable, or the type or options are wrong.
    next: Read the Output line of this message, and the node's kernel log.
    look: ['**/kubelet*.log', '**/kern.log', '**/dmesg', '**/serial*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/staging/src/k8s.io/mount-utils/mount_linux.go
    samples:
      match:
        - '  Warning  FailedMount  2m (x4 over 5m)  kubelet  MountVolume.SetUp failed for volume "data" : rpc error: code = Internal desc = mount failed: exit status 32'
        - 'E0312 10:14:07.120455    1423 mount_linux.go:146] mount failed: exit status 32'
      ignore:
        - 'Mounting command: mount'
        - 'E0312 10:14:07.120455    1423 nestedpendingoperations.go:217] Error: UnmountVolume.TearDown failed for volume "data" : unmount failed: exit status 32'

  - id: volume-mount-failed
    role: symptom
    title: 'Volume {volume} could not be mounted: {innermost|see this line}'
    pattern: '(?:MountVolume\.\w+(?: initialization)?|MapVolume\.\w+) failed for volume "?(?<volume>[\w.-]+)'
    broad: true
    over: [grpc-error, deadline-exceeded]
    subject: volume
    explanation: >-
      The Pod stays in ContainerCreating while the kubelet retries, at intervals that grow to two
      minutes. MountDevice is the step done once per node, and SetUp the one done per Pod.
    causes:
      - The volume's driver or backend returned an error, quoted at the end of the line.
      - With a deadline error, the driver hangs on a backend that it cannot reach.
    next: Read the log of the driver's Pod on this node at the same time.
    look: ['**/*csi*/**/*.log', '**/kubelet*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/volume/util/operationexecutor/operation_generator.go
    samples:
      match:
        - '  Warning  FailedMount  2m (x4 over 5m)  kubelet  MountVolume.SetUp failed for volume "pvc-7c2d41e9-5b0a-4f63-8e17-d94a6b3c20f5" : rpc error: code = Internal desc = target is not staged'
      ignore:
        - 'I0312 10:14:07.120455    1423 operation_generator.go:207] MountVolume.SetUp succeeded for volume "pvc-7c2d41e9-5b0a-4f63-8e17-d94a6b3c20f5"'

  - id: volume-wait-expired
    role: symptom
    transient: true
    title: The kubelet's wait for volumes {volumes|to mount} ran out
    pattern:
      - 'unmounted volumes=\[(?<volumes>[^\]]+)\]'
      - 'Unable to (?:attach or )?mount volumes|[Tt]imeout expired waiting for volumes to attach'
    unless: 'context canceled|unmounted volumes=\[\]'
    subject: volumes
    explanation: >-
      The kubelet waits about two minutes for all of a Pod's volumes, reports this, and starts over.
      Only the "unmounted" list matters; the "unattached" list often includes healthy volumes.
    causes:
      - An attach or mount of one of these volumes keeps failing.
      - Changing the ownership of many files for fsGroup takes too long.
    next: Look for a FailedAttachVolume event or a MountVolume error that names the same volume.
    look: ['**/kubelet*.log', '**/*csi*/**/*.log', '**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/kubelet.go
    samples:
      match:
        - '  Warning  FailedMount  2m (x4 over 5m)  kubelet  Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[data kube-api-access-x7k2p]: timed out waiting for the condition'
        - 'E0312 10:14:07.120455    1423 kubelet.go:212] Unable to mount volumes for pod "web-0_heron": timeout expired waiting for volumes to attach/mount'
      ignore:
        - 'I0312 10:14:07.120455    1423 volume_manager.go:185] "All volumes are attached and mounted for pod" pod="heron/web-0"'
        - 'Unable to attach or mount volumes: unmounted volumes=[], unattached volumes=[], failed to process volumes=[data]: error processing PVC heron/data: PVC is being deleted'
        - 'E0312 10:14:07.120455    1423 pod_workers.go:269] "Error syncing pod, skipping" err="unmounted volumes=[config], unattached volumes=[], failed to process volumes=[]: context canceled" pod="heron/web-0"'

  - id: volume-delete-failed
    role: symptom
    title: 'A released volume could not be deleted: {innermost|see this line}'
    pattern: 'VolumeFailedDelete|volume deletion failed'
    broad: true
    over: [grpc-error]
    explanation: >-
      The claim is gone, but the disk behind it remains, and the provisioner retries. Once or twice is
      usual while the disk is still detaching; while it lasts, the disk remains.
    causes:
      - The volume is still attached, or has snapshots.
      - The driver or its credentials were removed first.
    next: Check for a VolumeAttachment that remains, and read the driver's controller log.
    look: ['**/*csi*/**/*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/controller/volume/events/event.go
    samples:
      match:
        - '  Warning  VolumeFailedDelete  9s  disk.csi.example.com  rpc error: code = Internal desc = disk is busy'
      ignore:
        - '  Normal  VolumeDelete  9s  disk.csi.example.com  deleted volume pvc-7c2d41e9-5b0a-4f63-8e17-d94a6b3c20f5'

  - id: volume-unmount-failed
    role: symptom
    title: 'Volume {volume} could not be unmounted: {innermost|see this line}'
    pattern:
      - 'UnmountVolume\.\w+ failed for volume "?(?<volume>[\w./~^-]+)'
      - 'UnmountDevice failed for volume "?(?<volume>[\w./~^-]+)'
    broad: true
    over: [grpc-error]
    subject: volume
    explanation: >-
      Until this succeeds the Pod stays Terminating and the volume cannot move to another node.
    causes:
      - A process still uses the mount.
      - The CSI driver was removed first, or its backend is unreachable.
    next: Read the driver's node log, and look for what holds the mount.
    look: ['**/*csi*/**/*.log', '**/kubelet*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/volume/util/operationexecutor/operation_generator.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 nestedpendingoperations.go:217] Error: UnmountVolume.TearDown failed for volume "data" : unmount failed: exit status 32'
        - 'E0312 10:14:07.120455    1423 nestedpendingoperations.go:240] Error: UnmountDevice failed for volume "pvc-7c2d41e9-5b0a-4f63-8e17-d94a6b3c20f5" : rpc error: code = Internal'
      ignore:
        - 'I0312 10:14:07.120455    1423 operation_generator.go:176] UnmountVolume.TearDown succeeded for volume "data"'

  - id: filesystem-busy
    role: cause
    title: A mount or device is still in use
    pattern: '[Dd]evice or resource busy|target is busy|already mounted or mount point busy'
    unless: 'Failed to trim compat systemd cgroup|dial tcp: lookup|level=(?:debug|info)'
    broad: true
    explanation: >-
      The kernel will not remove or unmount a path that a process has open or that is still a mount
      point, possibly in another container's mount namespace.
    causes:
      - A process has not exited yet.
      - A container that mounts a host directory such as /var/lib picked up the mount and keeps it.
    next: Search /proc/*/mountinfo on the node for the path in the message.
    look: ['**/kubelet*.log', '**/containerd.log', '**/crio*.log']
    source: https://github.com/moby/moby/issues/31195
    samples:
      match:
        - 'ctr: remove /run/containerd/io.containerd.runtime.v2.task/k8s.io/3f9a/rootfs: device or resource busy'
      ignore:
        - 'Mar 12 10:14:07 wren-1 systemd[1]: Failed to trim compat systemd cgroup /kubepods.slice/cri-containerd-3f9a.scope: Device or resource busy'
        - 'Get "https://api.heron.example.com": dial tcp: lookup api.heron.example.com: device or resource busy'
        - 'time="2025-03-04T09:15:02Z" level=debug msg="failed to unmount, retrying" error="device or resource busy"'

  - id: filesystem-io-error
    role: cause
    title: A read or write failed in the storage layer
    pattern: '[Ii]nput/output error'
    unless: '/dev/ptmx|ignoring'
    broad: true
    explanation: >-
      The kernel could not complete the operation on the device or remote file system. The program
      that reports it is only the first to notice.
    causes:
      - The volume was detached or lost its backend while mounted.
      - The disk, or the host disk behind a virtual one, is failing or full.
    next: Read the node's kernel log at the same time for the device.
    look: ['**/kern.log', '**/dmesg', '**/serial*.log', '**/*csi*/**/*.log']
    source: https://github.com/openebs/openebs/issues/3404
    samples:
      match:
        - 'write /var/lib/heron/data.db: input/output error'
      ignore:
        - 'read /dev/ptmx: input/output error'
        - 'Couldn''t move remaining userspace processes, ignoring: Input/output error'

  - id: filesystem-read-only
    role: cause
    title: A write went to a read-only file system
    pattern: '[Rr]ead-only file system'
    unless: '[Ii]gnoring'
    broad: true
    explanation: The path is on a mount that does not take writes, whatever the user's permissions.
    causes:
      - The container has readOnlyRootFilesystem, or the path is a ConfigMap, Secret or read-only host directory.
      - The kernel remounted the disk after I/O errors.
    next: Find the mount that holds the path. If it should be writable, read the kernel log.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml', '**/kern.log', '**/dmesg', '**/serial*.log']
    source: https://github.com/robertdebock/docker-ubuntu-systemd/issues/4
    samples:
      match:
        - 'mkdir /var/cache/heron: read-only file system'
      ignore:
        - '    readOnlyRootFilesystem: true'
        - 'systemd[1]: Failed to bump fs.file-max, ignoring: Read-only file system'

  - id: volume-wait-cancelled
    role: noise
    title: The kubelet called off a wait for a Pod's volumes
    pattern: 'unmounted volumes=\[[^\]]*\], unattached volumes=\[[^\]]*\](?:, failed to process volumes=\[[^\]]*\])?: context canceled'
    explanation: >-
      The wait is called off when the Pod is deleted or replaced while its volumes are still being
      mounted. A wait that ran out says "deadline exceeded" or "timed out".
    source: https://github.com/p0lyn0mial/multi-operator-manager/blob/50cd1a747cdc70686dd7e12ca2b802d632e52963/must-gather/nodes/ci-op-2fcpj5j6-f6035-2lklf-master-0/ci-op-2fcpj5j6-f6035-2lklf-master-0_logs_kubelet.gz
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 pod_workers.go:269] "Error syncing pod, skipping" err="unmounted volumes=[config], unattached volumes=[], failed to process volumes=[]: context canceled" pod="heron/web-0"'
      ignore:
        - 'E0312 10:14:07.120455    1423 pod_workers.go:278] "Error syncing pod, skipping" err="unmounted volumes=[config], unattached volumes=[], failed to process volumes=[]: context deadline exceeded" pod="heron/web-0"'

  - id: volume-not-attached-yet
    role: noise
    title: The kubelet is waiting for a volume to be attached
    pattern: 'has not been added to the list of VolumesInUse|Volume not attached according to node status|[Vv]olume is not yet attached according to node status'
    explanation: >-
      The kubelet and the attach controller hand a volume over through the Node's status, and the
      kubelet polls until both have written it. A real delay is reported as a mount timeout.
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/volume/util/operationexecutor/operation_generator.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 nestedpendingoperations.go:272] Error: Volume has not been added to the list of VolumesInUse in the node''s volume status for volume "pvc-7c2d41e9-5b0a-4f63-8e17-d94a6b3c20f5"'
      ignore:
        - '  Warning  FailedAttachVolume  2m (x4 over 5m)  kubelet  AttachVolume.Attach failed for volume "pvc-7c2d41e9-5b0a-4f63-8e17-d94a6b3c20f5"'

  - id: volume-awaits-consumer
    role: noise
    title: A claim waits for its first Pod
    pattern: 'waiting for first consumer to be created before binding'
    explanation: >-
      The class binds late on purpose, so that the volume is made where the Pod is scheduled. If the
      claim stays Pending, ask why no Pod uses it.
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/controller/volume/persistentvolume/pv_controller.go
    samples:
      match:
        - '  Normal  WaitForFirstConsumer  4s  persistentvolume-controller  waiting for first consumer to be created before binding'
      ignore:
        - '  Warning  ProvisioningFailed  9s  failed to provision volume with StorageClass "fast"'

  - id: volume-housekeeping
    role: noise
    title: Volume housekeeping found nothing to do
    pattern:
      - 'metrics are not supported for MetricsNil Volumes|Failed to clear quota on|Flexvolume plugin directory at \S+ does not exist|Unmount skipped because path does not exist|STAGE_UNSTAGE_VOLUME capability not set|If the volume has a lot of files then setting volume ownership could be slow|is not a mountpoint, deleting|error creating dir to test if tmpfs noswap'
      - 'Error initializing dynamic plugin prober|Error dynamically probing plugins|FlexVolume: driver call failed: executable: \S+ args: \[init\]|Failed to unmarshal output for command: init|Warning: Unmount skipped because|[Ff]ailed to calculate volume metrics'
      - 'Ignore error about Mount failed: exit status 32'
    explanation: >-
      The kubelet tried an optional step, such as usage metrics, a quota or a second unmount, that does
      not apply to this volume or node. Mounting does not depend on it. The warning about fsGroup is
      printed for volumes of any size.
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/volume/metrics_errors.go
    samples:
      match:
        - 'I0312 10:14:07.120455    1423 volume_stat_calculator.go:245] Failed to calculate volume metrics for pod web-0_heron volume logs: metrics are not supported for MetricsNil Volumes'
        - 'W0312 10:14:07.120455    1423 probe.go:223] Flexvolume plugin directory at /usr/libexec/kubernetes/kubelet-plugins/volume/exec/ does not exist. Recreating.'
        - 'plugins.go:517] Error initializing dynamic plugin prober: Error (re-)creating driver directory: mkdir /usr/libexec/kubernetes: read-only file system'
        - 'Ignore error about Mount failed: exit status 32. Kubernetes does this to check whether the volume has been formatted.'
      ignore:
        - '  Warning  FailedMount  2m (x4 over 5m)  kubelet  MountVolume.SetUp failed for volume "data"'

  - id: volume-orphaned-directory
    role: noise
    title: A deleted Pod left a volume directory behind
    pattern: '[Oo]rphaned pod "?[\w-]+"? found, but'
    explanation: >-
      The kubelet will not delete a directory that may still hold data, and says so every two
      seconds. It usually follows a reboot, and does not affect running Pods.
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/kubelet_volumes.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 kubelet_volumes.go:273] orphaned pod "4c1e0f52-7a3b-4d19-9c55-0b6f2e8d7a41" found, but volume paths are still present on disk : There were a total of 1 errors similar to this.'
      ignore:
        - 'I0312 10:14:07.120455    1423 kubelet_volumes.go:159] "Cleaned up orphaned pod volumes dir"'

  - id: volume-gone-in-backend
    role: cause
    title: The storage backend has no such volume
    pattern:
      - 'InvalidVolume\.NotFound|code = NotFound desc = .{0,100}(?:[Vv]olume|[Dd]isk)|[Vv]olume \S+ could not be found|GCE persistent disk not found|Could not find disk '
    unless: 'NodeGetVolumeStats'
    explanation: >-
      The PersistentVolume refers to a disk that the backend does not know, so it cannot be attached, resized or
      detached.
    causes:
      - The disk was deleted outside Kubernetes, or is in another zone, project or account.
    next: Look up the PersistentVolume's volumeHandle in the backend.
    source: https://github.com/container-storage-interface/spec/blob/master/spec.md
    samples:
      match:
        - 'AttachVolume.Attach failed for volume "pvc-1" : rpc error: code = NotFound desc = Volume not found'
      ignore:
        - 'Volume pvc-1 found'
        - 'E0304 09:15:02.000417       1 nodeserver.go:449] NodeGetVolumeStats: rpc error: code = NotFound desc = failed to determine whether the volume at /var/lib/kubelet/pods/c091 is a block device'

  - id: volume-request-unsupported
    role: cause
    title: The driver does not support what the claim or class asks for
    pattern:
      - '[Vv]olume capabilities (?:\S+ )?not supported|[Ii]nvalid parameter key|[Ii]nvalid AccessModes|Only support ReadWriteOnce|does not support block volume|claim Selector is not supported|unsupported access mode|only dynamically provisioned pvc can be resized|no volume plugin matched|multi node access modes are only supported'
      - 'volume mode "?\w+"? not supported by driver'
    explanation: >-
      The access mode, volume mode, parameter or operation is outside what this storage driver offers.
      The same request fails each time.
    causes:
      - The claim asks for ReadWriteMany from a block driver, or the StorageClass was written for another driver.
    next: Compare the claim and its StorageClass with the driver's documentation.
    source: https://github.com/kubernetes-sigs/vsphere-csi-driver/blob/HEAD/pkg/csi/service/common/common_controller_helper.go
    samples:
      match:
        - 'failed to provision volume with StorageClass "gp3": rpc error: code = InvalidArgument desc = Volume capabilities MULTI_NODE_MULTI_WRITER not supported'
        - 'volume mode "Persistent" not supported by driver ebs.csi.aws.com (only supports [])'
      ignore:
        - 'volume capabilities: mount'

  - id: volume-topology-unknown
    role: cause
    title: The provisioner cannot tell where to place the volume
    pattern:
      - 'error generating accessibility requirements|no topology key found on CSINode|no available topology found|InvalidVolume\.ZoneMismatch'
    transient: true
    explanation: >-
      A topology-aware driver learns each node's zone from its node plugin's registration. That is missing, or differs
      from the volume's zone.
    causes:
      - The driver's node Pod is not running on the chosen node.
    next: Read the node's CSINode object and the node plugin's log.
    source: https://github.com/kubernetes-csi/external-provisioner/blob/HEAD/pkg/controller/controller.go
    samples:
      match:
        - 'failed to provision volume with StorageClass "gp3": error generating accessibility requirements: no topology key found on CSINode node-1'
      ignore:
        - 'topology key found'

  - id: volume-still-attached
    role: symptom
    title: A volume cannot be deleted or detached while it is in use
    pattern:
      - 'is still attached to node|is still mounted by other references|Cannot detach volume because it is still mounted|GetDeviceMountRefs check failed|[Vv]olume \S+ is currently attached to'
      - 'volume mapped to a host cannot be deleted|DeleteVolume.{0,200}(?:VolumeInUse|is in use|still in use)'
    transient: true
    over: [csi-call-wrong-state]
    explanation: >-
      Deletion waits for detachment, and detachment for the last unmount. A few of these during teardown are normal.
    causes:
      - A Pod that uses it is stuck terminating, or its node is gone.
    next: List the VolumeAttachments for the volume, and read that node's kubelet log.
    source: https://github.com/kubernetes-sigs/vsphere-csi-driver/blob/HEAD/pkg/csi/service/wcp/controller.go
    samples:
      match:
        - 'persistentvolume pvc-1 is still attached to node node-1'
        - 'DeleteVolume failed: rpc error: code = Internal desc = an internal exception occurred : The volume mapped to a host cannot be deleted.'
      ignore:
        - 'volume pvc-1 is attached to node node-1'

  - id: volume-iscsi-failed
    role: cause
    title: The node cannot log in to an iSCSI, RBD or NVMe target
    pattern:
      - 'iscsiadm: (?:[Cc]ould not|No (?:portals|records|session)|initiator reported error|[Cc]annot|can not connect|Connection to)|iscsi: failed to (?:sendtargets|attach disk)|failed to get any path for iscsi disk|rbd: (?:map failed|sysfs write failed)|failed to find device for nvme'
      - 'iscsi: error adding node record to db'
    explanation: >-
      The volume exists, but the node's initiator or kernel client could not connect to the storage server and get a
      block device.
    causes:
      - The initiator daemon or kernel module is missing, or lacks a feature that the image uses.
      - The target is unreachable or rejects the node.
    next: Read the node's kernel log and the iscsid journal.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/pkg/volume/iscsi/iscsi_util.go
    samples:
      match:
        - 'MountVolume.WaitForAttach failed for volume "data" : failed to get any path for iscsi disk, last err seen:'
        - 'MountVolume.MountDevice failed for volume "data" : rpc error: code = Internal desc = iscsi: error adding node record to db: exit status 127'
      ignore:
        - 'iscsi: attached disk'

  - id: volume-ownership-failed
    role: cause
    title: The kubelet could not set a volume's ownership or labels
    pattern:
      - 'applyFSGroup failed for vol|Lchown failed|Chown failed|lsetxattr.{0,200}(?:operation not supported|permission denied|read-only|invalid argument)|failed to (?:relabel|set file label)|relabel failed'
    explanation: >-
      Before a container starts, its volumes' files get the Pod's fsGroup and SELinux label. The file system refused
      that change.
    causes:
      - The share is exported with root squash or read-only, or does not support extended attributes.
    next: Check the Pod's fsGroup and SELinux options against what the volume supports.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/pkg/volume/csi/csi_mounter.go
    samples:
      match:
        - 'MountVolume.SetUp failed for volume "data" : applyFSGroup failed for vol pvc-1: input/output error'
      ignore:
        - 'Applying fsGroup to volume'

  - id: csi-driver-misconfigured
    role: cause
    title: A driver or controller lacks its configuration or credentials
    pattern:
      - 'controller not configured|error getting secret \S+ in namespace|failed to get (?:cloud config|secret from|credentials? from secret)|failed to fetch monitor list using clusterID|provided secret is empty|missing ID field ''\w+'' in secrets|cloud provider is not initialized'
    explanation: >-
      The program could not get the cloud configuration or Secret with which to reach its backend, so
      the calls that need it fail.
    causes:
      - The Secret that the StorageClass or the driver names is missing, or has other keys.
    next: Read the start of the driver's log, and check its Secrets.
    source: https://github.com/kubernetes-csi/external-provisioner/blob/master/pkg/controller/controller.go
    samples:
      match:
        - 'Failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = controller not configured'
      ignore:
        - 'controller configured'

  - id: volume-backend-full
    role: cause
    title: The storage backend has no room for the volume
    pattern:
      - '(?:[Ff]ailed to provision volume|CreateVolume).{0,300}(?:code = (?:ResourceExhausted|OutOfRange)|no enough space|not enough (?:free )?space|insufficient free space|No space$)'
      - 'volume/snapshot capacity limit exceeded|has insufficient free space|(?:resize volume|failed to take snapshot).{0,200}code = (?:ResourceExhausted|OutOfRange)'
    unless: '[Qq]uota|LimitExceeded|[Rr]ate [Ll]imit'
    explanation: >-
      The driver reports that its pool, volume group or node cannot hold a volume of this size.
    causes:
      - Leaked volumes fill the pool, or the size is outside what the backend offers.
    next: Check the pool's free space and the claim's size.
    source: https://github.com/container-storage-interface/spec/blob/master/spec.md
    samples:
      match:
        - 'failed to provision volume with StorageClass "lvm": rpc error: code = ResourceExhausted desc = no enough space left on VG'
        - 'error resizing volume: volume/snapshot capacity limit exceeded'
      ignore:
        - 'successfully provisioned volume'
        - 'failed to provision volume with StorageClass "standard": rpc error: code = ResourceExhausted desc = CreateVolume failed: googleapi: Error 403: Quota ''SSD_TOTAL_GB'' exceeded.'
        - 'failed to provision volume with StorageClass "gp3": rpc error: code = ResourceExhausted desc = Could not create volume: api error VolumeLimitExceeded: You have exceeded your maximum gp3 storage limit'
        - 'failed to provision volume with StorageClass "standard": rpc error: code = ResourceExhausted desc = CreateVolume failed: googleapi: Error 403: Rate Limit Exceeded'

  - id: volume-provision-timeout
    role: cause
    title: The driver did not create a volume in time
    pattern:
      - '[Ff]ailed to provision volume with StorageClass.{0,200}(?:DeadlineExceeded|context deadline exceeded|create process timeout|timed out)'
    transient: true
    explanation: >-
      The provisioner's call to the driver ran out of time, and will be repeated. The driver may still be working, or
      be unable to reach its backend.
    causes:
      - The backend is slow or unreachable from the controller's Pod, or its credentials hang on a metadata service.
    next: Read the driver container's log in the controller Pod.
    source: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/issues/419
    samples:
      match:
        - 'failed to provision volume with StorageClass "gp3": rpc error: code = DeadlineExceeded desc = context deadline exceeded'
      ignore:
        - 'Successfully provisioned volume pvc-1'

  - id: volume-binding-mismatch
    role: cause
    title: A claim and its volume do not fit together
    pattern:
      - 'Cannot bind to requested volume|already bound to a different claim|Bound claim has lost its PersistentVolume|Two claims are bound to the same volume|volume \S+ has volumeMode \w+, but is specified in|PVC is being deleted|MountVolume\.NodeAffinity check failed'
    explanation: >-
      A PersistentVolume serves one claim, and must agree with it in size, class, access and volume mode, and with the
      Pod's node.
    causes:
      - A released volume still has its old claimRef, or one of those fields differs.
      - The claim or the volume is being deleted, or is gone.
    next: Compare the claim with the PersistentVolume.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/pkg/controller/volume/persistentvolume/pv_controller.go
    samples:
      match:
        - 'Warning VolumeMismatch 2s persistentvolume-controller Cannot bind to requested volume "pv-1": storageClassName does not match'
      ignore:
        - 'volume "pv-1" bound to claim'

  - id: volume-mount-timeout
    role: cause
    title: The driver did not mount volume {volume} in time
    pattern:
      - 'MountVolume\.(?:MountDevice|SetUp|WaitForAttach) failed for volume "?(?<volume>[\w.-]+).*(?:code = DeadlineExceeded|context deadline exceeded|timed out after)'
    transient: true
    unless: 'failed to fetch token'
    subject: volume
    explanation: >-
      The kubelet gives the node plugin two minutes for a call. It may still be formatting, checking or
      mounting, or be waiting for a server that does not answer.
    causes:
      - The storage server is unreachable from the node, or the disk is large or slow.
    next: Read the driver's node Pod log on that node.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/pkg/volume/util/operationexecutor/operation_generator.go
    samples:
      match:
        - 'MountVolume.MountDevice failed for volume "pvc-1" : rpc error: code = DeadlineExceeded desc = context deadline exceeded'
      ignore:
        - 'MountVolume.SetUp succeeded for volume "pvc-1"'
        - 'MountVolume.SetUp failed for volume "kube-api-access-x7k2p" : failed to fetch token: Post "https://10.0.0.1:6443/api/v1/namespaces/heron/serviceaccounts/default/token": context deadline exceeded'

  - id: csi-state-missing
    role: cause
    title: The kubelet's record or mount point of a CSI volume is not as expected
    pattern:
      - 'vol_data\.json.{0,40}no such file|failed to (?:open|load) volume data file|failed to remove (?:mount )?dir .{0,300}directory not empty|[Ss]taging path \S+ for volume \S+ is not a mountpoint'
      - '[Ss]taging path \S+ does not exist|does not appear staged to|mount point does not exist|mount point \S+ does not exist'
    explanation: >-
      The kubelet keeps a small file and a mount point for each volume of a Pod. After a reboot or an
      interrupted unmount they no longer agree, and each retry fails alike.
    causes:
      - The node restarted during a mount or unmount, or data was written under an unmounted path.
      - The staging or target directory is not visible to the driver, as when its kubelet directory or mount propagation is wrong.
    next: Look at the Pod's folder under /var/lib/kubelet/pods, and at what is mounted there.
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/volume/csi/csi_util.go
    samples:
      match:
        - 'UnmountVolume.NewUnmounter failed for volume "data": failed to open volume data file [/var/lib/kubelet/pods/1/volumes/kubernetes.io~csi/pvc-1/vol_data.json]'
        - 'MountVolume.SetUp failed for volume "pvc-1" : rpc error: code = FailedPrecondition desc = Volume ID: "9d9a" does not appear staged to "/var/lib/kubelet/globalmount"'
        - 'Output: mount: /var/lib/kubelet/pods/492c/volumes/kubernetes.io~csi/vault/mount: mount point does not exist.'
      ignore:
        - 'saving volume data file'

  - id: volume-state-in-transition
    role: cause
    title: The volume is not in a state that allows this operation
    pattern:
      - 'volume attachment is being deleted|since volume is in "\w+" state|[Vv]olume \S+ status must be (?:available|in-use)|Invalid volume: |IncorrectState: vol-'
      - 'PersistentVolume "?[\w.-]+"? is marked for deletion|There is no block device frontend for volume|is not ready for workloads|to be attached but was attaching'
    transient: true
    over: [aws-request-invalid]
    explanation: >-
      The backend accepts this operation only on a settled volume. This one is still being created,
      attached, detached or deleted, or is in error.
    causes:
      - A detach from the last node is slow or stuck.
    next: Look at the VolumeAttachment, and at the volume's state in the backend.
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/volume/csi/csi_attacher.go
    samples:
      match:
        - 'AttachVolume.Attach failed for volume "data" : volume attachment is being deleted'
        - 'Error processing "csi-4e0d": failed to attach: PersistentVolume "pvc-cbc9" is marked for deletion'
        - 'MountVolume.SetUp failed for volume "pvc-1" : rpc error: code = InvalidArgument desc = There is no block device frontend for volume pvc-1'
      ignore:
        - 'volume attachment created'

  - id: csi-call-invalid
    role: cause
    title: The CSI driver rejects the request as invalid
    pattern: '(?:failed for volume|[Ff]ailed to provision volume with|by resizer|failed to take snapshot of).{0,300}?code = InvalidArgument'
    unless: 'no block device frontend'
    explanation: >-
      InvalidArgument means that the driver checked the request and found a field missing or
      unsupported. Retries send the same request and fail in the same way; the text after "desc"
      names the field.
    causes:
      - A StorageClass parameter, volume attribute, handle or secret is missing or misspelled.
      - The size, access mode, volume mode or filesystem is not one that this driver offers.
    next: >-
      Compare the named field in the StorageClass, claim or PersistentVolume with the driver's
      documentation.
    look: ['**/*csi*/**/*.log']
    source: https://github.com/container-storage-interface/spec/blob/HEAD/spec.md
    samples:
      match:
        - 'failed to provision volume with StorageClass "fast": rpc error: code = InvalidArgument desc = missing required parameter pool'
      ignore:
        - 'failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = exit status 1'
        - 'MountVolume.SetUp failed for volume "pvc-1" : rpc error: code = InvalidArgument desc = There is no block device frontend for volume pvc-1'

  - id: csi-call-wrong-state
    role: cause
    title: The volume is not in a state that allows this CSI call
    pattern: '(?:failed for volume|[Ff]ailed to provision volume with|by resizer|failed to take snapshot of|DeleteVolume failed|VolumeFailedDelete).{0,300}?code = (?:FailedPrecondition|Aborted)'
    transient: true
    explanation: >-
      The driver understood the request but something must happen first. The call is retried, and
      succeeds once the obstacle after "desc" is gone.
    causes:
      - The volume is still attached or mounted elsewhere, or has snapshots.
      - An earlier call for the same volume is still running, or staging did not finish.
    next: Follow this volume's ID in the driver's log, back to the last call that did not finish.
    look: ['**/*csi*/**/*.log']
    source: https://github.com/kubernetes-sigs/vsphere-csi-driver/issues/2093
    samples:
      match:
        - 'Error syncing PVC: resize volume "pvc-58bb" by resizer "csi.example.com" failed: rpc error: code = FailedPrecondition desc = volume: 9d9a with existing snapshots'
      ignore:
        - 'rpc error: code = FailedPrecondition desc = etcdserver: member not found'

  - id: csi-volume-name-taken
    role: cause
    title: The storage backend has a different volume under this name
    pattern: '(?:failed for volume|[Ff]ailed to provision volume with|failed to take snapshot of).{0,300}?code = AlreadyExists|has already been created with a different size'
    explanation: >-
      Repeating a CSI call is allowed, so AlreadyExists means more: what the backend holds does not
      fit the request in size, source or access mode.
    causes:
      - An earlier attempt was cut short and left a half-made volume.
      - The backend rounds or reports sizes differently from what the driver compares.
    next: >-
      Compare the backend's volume of this name with the claim, and delete it if it is a leftover.
    source: https://github.com/democratic-csi/democratic-csi/issues/389
    samples:
      match:
        - 'failed to provision volume with StorageClass "zfs": rpc error: code = AlreadyExists desc = volume has already been created with a different size, existing size: -'
      ignore:
        - 'rpc error: code = AlreadyExists desc = container exists'

  - id: csi-backend-refuses-driver
    role: cause
    title: The CSI driver cannot get into its storage backend
    pattern:
      - '(?:failed for volume|[Ff]ailed to provision volume with|by resizer|failed to take snapshot of).{0,300}?code = (?:PermissionDenied|Unauthenticated)'
      - 'CSI driver probe failed: .{0,60}code = FailedPrecondition|Failed to communicate with OpenStack BlockStorage API'
    explanation: >-
      Kubernetes reached the driver, and the driver's own call to the storage system was refused or
      failed. Other volumes that use the same credentials are likely to be affected too.
    causes:
      - The driver's secret, cloud identity or endpoint is wrong, expired or lacks a role.
    next: >-
      Read the driver container's log for the backend's answer, and check the secret that it mounts.
    look: ['**/*csi*/**/*.log']
    source: https://github.com/kubernetes/cloud-provider-openstack/issues/2192
    samples:
      match:
        - 'failed to provision volume with StorageClass "fast": rpc error: code = Unauthenticated desc = bad credentials'
        - 'CSI driver probe failed: rpc error: code = FailedPrecondition desc = Failed to communicate with OpenStack BlockStorage API'
      ignore:
        - 'Probing CSI driver for readiness'

  - id: csi-call-timeout
    role: cause
    title: The CSI driver did not finish a resize, snapshot or detach in time
    pattern: '(?:by resizer|failed to take snapshot of|(?:UnmountVolume\.\w+|UnmountDevice|DetachVolume\.Detach|NodeExpandVolume) failed).{0,300}?code = DeadlineExceeded'
    transient: true
    explanation: >-
      The caller stopped waiting, but the driver may still be working, and a retry may find the work
      done. A fault is likely only if it repeats for the same volume.
    causes:
      - The backend is slow or unreachable, or an unmount hangs on a dead server.
      - The sidecar's --timeout is shorter than the operation takes.
    next: Find this volume's call in the driver's log, and see whether it ever returned.
    look: ['**/*csi*/**/*.log']
    source: https://github.com/kubernetes-csi/external-resizer/issues/474
    samples:
      match:
        - 'resize volume "pv-a1eb" by resizer "disk.example.com" failed: rpc error: code = DeadlineExceeded desc = context deadline exceeded'
      ignore:
        - 'External resizer is resizing volume pv-a1eb'

  - id: volume-secret-store-failed
    role: symptom
    title: The Secrets Store driver could not fetch this pod's secrets
    pattern: 'failed to mount secrets store objects for pod|failed to get secretproviderclass|secrets-store-csi-providers/\S+ no such file'
    explanation: >-
      The volume is filled at mount time by a provider that calls the external vault, so the pod
      stays in ContainerCreating until that works.
    causes:
      - The provider is not running on this node, or the SecretProviderClass is not in the pod's namespace.
      - The pod's identity may not read the secret, or the secret does not exist.
    next: Read the end of this error, then the provider pod's log on the same node.
    source: https://github.com/Azure/secrets-store-csi-driver-provider-azure/issues/204
    samples:
      match:
        - 'MountVolume.SetUp failed for volume "secrets" : rpc error: code = Unknown desc = stat /etc/kubernetes/secrets-store-csi-providers/azure/provider-azure: no such file or directory'
      ignore:
        - 'MountVolume.SetUp succeeded for volume "secrets-store"'

  - id: volume-resize-awaits-pod
    role: noise
    title: The volume has grown, and its filesystem follows at the next mount
    pattern: 'Waiting for user to \(re-\)start a pod to finish file system resize|waiting for an external controller to process this PVC'
    explanation: >-
      Expansion has two steps, one in the backend and one on the node. This marks the wait before a
      step; it matters only if the claim's capacity never changes.
    source: https://github.com/democratic-csi/democratic-csi/issues/61
    samples:
      match:
        - 'FileSystemResizePending   True    Waiting for user to (re-)start a pod to finish file system resize of volume on node.'
      ignore:
        - 'Warning VolumeResizeFailed resize volume "pv-1" by resizer "disk.example.com" failed'
