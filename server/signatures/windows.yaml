area: Windows nodes
signatures:
  - id: windows-os-mismatch
    role: cause
    title: The image was built for another Windows version
    pattern: 'container operating system does not match the host operating system|based image is incompatible with a [\d.]+ host'
    over: [windows-container-failed]
    explanation: >-
      A process-isolated container shares the host's kernel, so its base image must suit the host's
      build: ltsc2019 for Server 2019, ltsc2022 for Server 2022.
    causes:
      - The image, or the pause image, has no variant for this build.
      - Its manifest list lacks os.version, so the first Windows entry was taken.
    next: >-
      Compare the node's node.kubernetes.io/windows-build label with os.version in the image's
      manifest.
    look: ['**/Node/*.yaml', '**/node-describe.txt', '**/containerd.log', '**/crio*.log']
    source: https://github.com/moby/moby/blob/HEAD/daemon/internal/distribution/pull_v2_windows.go
    samples:
      match:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Error: hcs::CreateComputeSystem web: The container operating system does not match the host operating system.'
      ignore:
        - '  OS Image:  Windows Server 2022 Datacenter'

  - id: windows-network-failed
    role: cause
    title: The Windows Host Networking Service refused a request
    pattern:
      - 'hcn\w+ failed in Win32|hnsCall [Ff]ailed in Win32|HNS failed with error'
      - 'The requested operation for attach namespace failed'
      - 'error while AddHnsEndpoint'
    explanation: >-
      Pod endpoints and Service load balancers on Windows are objects in HNS, and a call to it
      failed. "Not found" and "already exists" mean that its state and the caller's have drifted
      apart.
    causes:
      - The CNI has not created its network yet, or lost it in a reboot or an HNS restart.
      - Endpoints or ports of old Pods were left behind.
      - The Pod's network namespace could not be attached to its container.
    next: >-
      Read the node's CNI log and HNS state dumps, and compare the Windows patch level with a
      passing run.
    look: ['**/cni.log', '**/hns*.log', '**/network*.log']
    source: https://github.com/kubernetes/kubernetes/issues/100962
    samples:
      match:
        - 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "3f9a1c07be52": hcnCreateNetwork failed in Win32: A network with this name already exists. (0x803b0010)'
        - 'hcsshim::CreateComputeSystem web: The requested operation for attach namespace failed.'
        - 'plugin type="flannel" name="vxlan0" failed (add): error while AddHnsEndpoint(07e1_vxlan0,6FFC,07e1): failed to find HNSEndpoint 07e1_vxlan0: Endpoint 07e1_vxlan0 not found'
      ignore:
        - 'I0312 10:14:07.120455    1423 proxier.go:163] "Hns Endpoint resource" endpointInfo="10.244.1.7"'

  - id: windows-network-missing
    role: cause
    title: kube-proxy is waiting for the node's HNS network
    pattern: 'Unable to find H(?:NS|ns) [Nn]etwork|Network name "?\w+"? not found|source-vip flag not set'
    transient: true
    explanation: >-
      On Windows the CNI creates the network, and in overlay mode the source address, that
      kube-proxy needs. kube-proxy waits or exits until they exist.
    causes:
      - The CNI's Pod on this node is not up.
      - kube-proxy is given a different network name.
    next: Check the Windows CNI Pod on this node, and kube-proxy's network name.
    look: ['**/*calico-node*/**/*.log', '**/*cilium*/**/*.log', '**/*kindnet*/**/*.log', '**/*flannel*/**/*.log', '**/cni.log', '**/hns*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/proxy/winkernel/proxier.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 proxier.go:222] "Unable to find HNS Network specified, please check network name and CNI deployment" hnsNetworkName="Calico"'
        - 'F0304 09:15:02.251322    2656 proxier.go:477] Unable to find Hns Network speficied by cbr0. Please check environment variable KUBE_NETWORK'
      ignore:
        - 'I0312 10:14:07.120455    1423 proxier.go:158] "Hns Network loaded" hnsNetworkInfo="Calico"'

  - id: windows-container-failed
    role: cause
    title: 'The Windows Host Compute Service failed on a container: {innermost|see this line}'
    pattern: '(?:hcsshim::|hcs::System|hcs::Create|hcs::Process).*(?:failed|error|timeout|cannot|denied|not )|encountered an error during (?:hcs|Create|Start|Shutdown)'
    broad: true
    over: [file-missing]
    explanation: >-
      HCS is what runc is on Linux. The operation after "::" says which step failed, and the
      sentence after it is Windows's own error.
    causes:
      - The command or a mounted path does not exist in the container.
      - The node is overloaded, or a scanner holds the layer's files.
    next: Read containerd's log and the Hyper-V compute events of this node at the same time.
    look: ['**/containerd.log', '**/crio*.log', '**/hyperv-operation.log']
    source: https://github.com/microsoft/hcsshim/blob/HEAD/errors.go
    samples:
      match:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Error: failed to start containerd task "web": hcs::System::CreateProcess web: The system cannot find the file specified.: unknown'
        - 'hcs::System::Start web: context deadline exceeded, timeout waiting for notification'
      ignore:
        - 'go: downloading github.com/Microsoft/hcsshim v0.12.3'

  - id: windows-file-in-use
    role: cause
    title: A file is held open by another process
    pattern: 'The process cannot access the file because (?:it is being used by another process|another process has locked)'
    explanation: >-
      Windows does not let an open file be deleted, renamed or replaced as Linux does. Clean-up that
      is safe elsewhere fails here if any handle is still open.
    causes:
      - The code did not close the file first, or a child process is still exiting.
      - A virus scanner opened it.
    next: Find who opens the path in the message, and close it or retry before removing it.
    source: https://github.com/containerd/containerd/issues/11044
    samples:
      match:
        - '    suite.go:122: Cleanup failed: remove C:\ci\heron\data.tmp: The process cannot access the file because it is being used by another process.'
      ignore:
        - 'remove C:\ci\heron\data.tmp: The system cannot find the file specified.'

  - id: windows-user-invalid
    role: cause
    title: Windows cannot log on as the given user
    pattern: 'The user name or password is incorrect|No mapping between account names and security IDs|trust relationship between this workstation and the primary domain failed'
    explanation: >-
      The account that a container should run as, or that a share is mounted with, has another password
      or is not known in the image, on the host or in the domain.
    causes:
      - The image or Pod names a Linux user such as 65532, or a wrong runAsUserName.
      - The gMSA credential spec does not work on this node.
    next: Compare the image's USER and the Pod's windowsOptions with the accounts that exist.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml', '**/containerd.log', '**/crio*.log']
    source: https://github.com/moby/moby/issues/28585
    samples:
      match:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Error: failed to start containerd task "web": hcs::System::CreateProcess web: The user name or password is incorrect.: unknown'
      ignore:
        - '      runAsUserName: ContainerUser'

  - id: windows-exit-status
    role: symptom
    title: A Windows process ended with a system status code
    pattern: '(?:Exit Code: +|exitCode"?: ?|exit status |exit code )(?:-107374\d{4}|32212\d{5}|0x[cC]0000\w{3})'
    explanation: >-
      The number is an NTSTATUS. -1073741510 (0xC000013A) is a console close or shutdown,
      -1073741515 (0xC0000135) a missing DLL, and -1073741819 (0xC0000005) an access violation.
    causes:
      - The container was stopped from outside.
      - The binary needs a DLL that Nano Server lacks.
    next: Convert the code to hexadecimal and look it up, then read the container's previous log.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/microsoft/SDN/issues/298
    samples:
      match:
        - '      Exit Code:    -1073741510'
      ignore:
        - '      Exit Code:    1'

  - id: windows-linux-only-feature
    role: noise
    title: A Linux-only step is skipped on Windows
    pattern:
      - 'kubelet needs to run as uid .0.\. It is being run as -1|Watching source file is unsupported in this build|Could not get process start time, could not read /proc|Error checking iptables version.*not found in %PATH%|No cgroup driver is set in Docker|unable to list values under registry key .*CredentialSpecs|ResolvConfPath is empty'
      - 'Unable to get cpu perf counter data.{0,100}800007d6'
    explanation: >-
      Code shared with Linux looks for /proc, user ids, iptables or cgroups, which Windows does not
      have. Healthy Windows nodes log this on every start.
    source: https://github.com/pjh/gcp-filestore-csi-driver/blob/9457c871057325cd8a4b5682d877b62d5ca31dbd/kubelet.log
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 server.go:167] kubelet needs to run as uid `0`. It is being run as -1'
        - 'E0304 09:15:02.928699    4216 perfcounter_nodestats.go:171] Unable to get cpu perf counter data; err: unable to collect data from counter. Error code is 800007d6'
      ignore:
        - 'E0312 10:14:07.120455    1423 server.go:169] kubelet needs to run as uid `0`. It is being run as 1000'

  - id: windows-service-failed
    role: cause
    title: A Windows command or service is missing or does not start
    pattern:
      - 'is not recognized as the name of a cmdlet|is not recognized as an internal or external command|Cannot find any service with service name|Failed to start service ''|Cannot start service \S+ on computer|The specified service does not exist as an installed service|Unexpected status SERVICE_\w+ in response to START'
    explanation: >-
      The script calls a command or service that is not installed, not on PATH, or stops as it starts.
    causes:
      - An earlier installation step failed, or the image lacks it.
    next: Read the cloudbase-init log above, and the service's own log.
    source: https://learn.microsoft.com/powershell/module/microsoft.powershell.management/start-service
    samples:
      match:
        - 'kubeadm : The term ''kubeadm'' is not recognized as the name of a cmdlet, function, script file, or operable program.'
      ignore:
        - 'Service ''kubelet'' started'

  - id: windows-layer-failed
    role: cause
    title: Windows could not import or prepare an image layer
    pattern:
      - 'hcsshim::(?:ImportLayer|PrepareLayer|ActivateLayer|ProcessBaseLayer|ProcessUtilityVMImage|CreateScratchLayer|DestroyLayer|ExpandScratchSize).{0,20}failed in Win32'
    unless: 'being used by another process|not enough space on the disk'
    explanation: >-
      Layers are virtual disks managed by a filter driver, and the call to it failed. The Win32 text after it says
      how.
    causes:
      - An antivirus scanner holds the files, the disk is slow or full, or the image is for a newer Windows.
    next: Exclude containerd's folders from Defender, and check the disk.
    source: https://github.com/microsoft/hcsshim/blob/main/internal/wclayer/preparelayer.go
    samples:
      match:
        - 'failed to create containerd task: hcsshim::PrepareLayer failed in Win32: The device is not ready. (0x15)'
      ignore:
        - 'hcsshim::PrepareLayer succeeded'
        - 'hcsshim::ActivateLayer failed in Win32: The process cannot access the file because it is being used by another process. (0x20)'
        - 'hcsshim::ImportLayer failed in Win32: There is not enough space on the disk. (0x70)'

  - id: windows-container-path-invalid
    role: cause
    title: Windows cannot use a path or value in this container's definition
    pattern: 'CreateComputeSystem.{0,200}(?:The directory name is invalid|The system cannot find the path specified|The parameter is incorrect)'
    explanation: >-
      The Host Compute Service refused to create the container before any process ran. It does not
      say which path or value it means; mounts are the usual one.
    causes:
      - A mount's source is missing or is a single file, as /etc/hosts and the termination log are.
      - The node lacks Windows updates that this containerd needs.
    next: Check the pod's mounts and working directory, and the node's Windows patch level.
    look: ['**/containerd.log']
    source: https://github.com/containerd/containerd/issues/10347
    samples:
      match:
        - 'failed to create containerd task: failed to create shim task: hcs::CreateComputeSystem web: The directory name is invalid.: unknown'
      ignore:
        - 'level=debug msg="hcs::CreateComputeSystem" cid=web'
