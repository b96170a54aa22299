area: Memory, disk and other limits
signatures:
  - id: oom-container
    role: cause
    tags: [container-ended]
    title: A container was killed for lack of memory
    pattern:
      - '(?:[Rr]eason"?: *"?|Init:|\d/\d +|[Tt]erminated[ :(-]+|was |got |with |status: )OOMKilled|"OOMKilled": ?true'
      - 'container init was OOM-killed|TaskOOM event'
    unless: 'should '
    over: [container-exit-137]
    explanation: >-
      The kernel's OOM killer ended a process in this container, nearly always because the container
      reached its memory limit. The process gets no warning, so its log just stops.
    causes:
      - The limit is too low for this load, or the program leaks.
      - Files in a memory-backed emptyDir count against the limit.
      - The whole node ran out, and this container was chosen.
      - The limit is so low that the runtime was killed, as when 128m stands for 128Mi.
    next: >-
      Compare the container's limit with the kernel's OOM report, which says whether the cgroup or
      the node was full.
    look: ['**/kern.log', '**/dmesg', '**/serial*.log', '**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/opencontainers/runc/blob/HEAD/libcontainer/process_linux.go
    samples:
      match:
        - '      Reason:       OOMKilled'
        - 'web-0   0/1   OOMKilled   3   9m'
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Error: failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: container init was OOM-killed (memory limit too low?): unknown'
      ignore:
        - '            "OOMKilled": false,'
        - 'OOMKiller for a container that exceeds its limit should be terminated with OOMKilled as its reason'

  - id: oom-cgroup
    role: cause
    tags: [container-ended]
    title: Process {process|in a container} was killed at its cgroup's memory limit
    pattern:
      - 'Memory cgroup out of memory: Kill(?:ed)? process \d+ \((?<process>[^)]+)\)'
      - 'oom-kill:constraint=CONSTRAINT_MEMCG(?:.*,task=(?<process>[^,]+))?'
    subject: process
    explanation: >-
      A container, Pod or slice used all the memory it is allowed; the machine itself may have had
      plenty. If the victim was not the container's main process, the Pod may show no restart.
    causes:
      - The limit is too low, or the process leaks.
      - A test provokes this on purpose.
    next: >-
      Find the Pod's UID in the cgroup path of this report, and compare its limit with anon-rss.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml', '**/kubelet*.log']
    source: https://github.com/awslabs/amazon-eks-ami/pull/419
    samples:
      match:
        - '[  912.120455] Memory cgroup out of memory: Killed process 4412 (manager) total-vm:1840212kB, anon-rss:130112kB, file-rss:30208kB'
        - '[  912.120401] oom-kill:constraint=CONSTRAINT_MEMCG,nodemask=(null),oom_memcg=/kubepods/burstable/pod4c1e,task=manager,pid=4412,uid=65532'
      ignore:
        - 'I0312 10:14:07.120455    1423 oom_linux.go:170] attempting to set "/proc/self/oom_score_adj" to "-999"'

  - id: oom-node
    role: cause
    tags: [container-ended]
    title: The machine ran out of memory and killed {process|a process}
    pattern:
      - 'Out of memory: Kill(?:ed)? process \d+ \((?<process>[^)]+)\)'
      - 'System OOM encountered(?:, victim process: (?<process>[^,]+))?|oom-kill:constraint=CONSTRAINT_NONE'
    subject: process
    explanation: >-
      All of the machine's memory was in use, and the kernel chose a victim by size and priority,
      not by blame. The node usually stalls for a while first, so timeouts come before this line.
    causes:
      - Pods without limits use far more than they request.
      - The machine is too small, or reserves nothing for the system.
    next: Read the process table in the kernel's report for the largest users.
    look: ['**/kern.log', '**/dmesg', '**/serial*.log', '**/Node/*.yaml', '**/node-describe.txt']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/oom/oom_watcher_linux.go
    samples:
      match:
        - '[  912.120455] Out of memory: Killed process 2210 (kube-apiserver) total-vm:4840212kB, anon-rss:3130112kB, file-rss:0kB'
        - '  Warning  SystemOOM  2m (x4 over 5m)  kubelet  System OOM encountered, victim process: java, pid: 4412'
      ignore:
        - '[  912.120455] Memory cgroup out of memory: Killed process 4412 (manager) total-vm:1840212kB'

  - id: oom-killer-ran
    role: cause
    tags: [container-ended]
    title: Memory ran out, and the kernel's OOM killer ran
    pattern: 'invoked oom-killer|Killed process \d+ \(.*\) total-vm|has been killed by the OOM killer|Warning +OOMKilling'
    broad: true
    explanation: >-
      A memory request could not be met, in a cgroup or on the whole machine. The process that
      invoked the killer only asked last, and need not be the victim or the culprit.
    causes:
      - A container reached its limit, or the node is overcommitted.
    next: Read on to the "Killed process" line of the same report.
    look: ['**/kern.log', '**/dmesg', '**/serial*.log']
    source: https://github.com/kubernetes/kubernetes/issues/56891
    samples:
      match:
        - '[  912.120301] manager invoked oom-killer: gfp_mask=0xcc0(GFP_KERNEL), order=0, oom_score_adj=999'
      ignore:
        - 'I0312 10:14:07.120455    1423 server.go:141] "Failed to ApplyOOMScoreAdj"'

  - id: process-killed
    role: symptom
    tags: [container-ended]
    title: A command was killed from outside
    pattern:
      - 'line \d+: +\d+ Killed  +\S'
      - 'make(?:\[\d+\])?: \*\*\* \[[^\]]+\] (?:Killed|Error 137)|^signal: killed|: signal: killed"?$'
    unless: '(?:compile|link|vet): signal|netplugin'
    explanation: >-
      A child process got SIGKILL. In a CI job that is often the OOM killer at the Pod's memory limit; a
      Go program also sends it to a command whose context has ended.
    causes:
      - The job used more memory than its limit.
      - A timeout or a clean-up script killed the process.
    next: >-
      Compare the job's memory limit with what this command needs, and look for OOMKilled in the
      job's Pod.
    look: ['podinfo.json', '**/kern.log', '**/dmesg', '**/serial*.log']
    source: https://github.com/bookingcom/carbonapi/issues/376
    samples:
      match:
        - './hack/test.sh: line 41:  1234 Killed                  go test ./...'
        - 'make: *** [test] Killed'
      ignore:
        - './hack/test.sh: line 41: Killed: command not found'
        - 'netplugin failed with no error message: signal: killed'
        - 'k8s.io/api/core/v1: /usr/local/go/pkg/tool/linux_amd64/compile: signal: killed'

  - id: memory-allocation-failed
    role: cause
    title: The system refused a request for memory
    pattern:
      - '[Cc]annot allocate memory|fatal error: (?:runtime: )?out of memory|runtime: out of memory|java\.lang\.OutOfMemoryError|JavaScript heap out of memory|page allocation failure|virtual memory exhausted'
      - 'TCP: out of memory -- consider tuning|SLUB: Unable to allocate memory on node|std::bad_alloc|allocation failure: \d+ bytes|failed to reserve page summary memory'
    explanation: >-
      The program asked for memory and was told no, rather than being killed. The Pod's or machine's
      memory, the program's own heap limit, or a kernel pool was used up.
    causes:
      - Parallel compilers, linkers or tests need more than the job has.
      - When creating a cgroup on an old kernel, leaked kernel memory accounting.
    next: >-
      Compare the job's or container's memory limit with what runs at once, and lower the
      parallelism or raise the limit.
    look: ['**/kern.log', '**/dmesg', '**/serial*.log', 'podinfo.json']
    source: https://github.com/knative/test-infra/issues/1287
    samples:
      match:
        - 'fork/exec /usr/bin/kubectl: cannot allocate memory'
        - 'kernel: SLUB: Unable to allocate memory on node -1, gfp=0x2080020'
      ignore:
        - 'I0312 10:14:07.120455    1423 policy_none.go:151] "Memory manager allocated memory"'

  - id: evicted-for-memory
    role: cause
    title: The node is short of memory and evicts Pods
    pattern:
      - 'The node was low on resource: \[?memory|[Aa]ttempting to reclaim(?: |"? resourceName="?)memory|must evict pod\(s\) to reclaim(?: |"? resourceName="?)memory|NodeHasInsufficientMemory|KubeletHasInsufficientMemory|node had condition: \[MemoryPressure'
      - 'node has conditions: \[MemoryPressure'
    explanation: >-
      Free memory fell below the kubelet's eviction threshold. It ends first the Pods that use most
      above their request, so the one evicted need not be the one that grew.
    causes:
      - Pods request much less than they use.
      - The node is too small for the test.
    next: >-
      Compare the usage in the eviction message with the Pod's request, and see what else ran on the
      node.
    look: ['**/kubelet*.log', '**/Node/*.yaml', '**/node-describe.txt']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/eviction/helpers.go
    samples:
      match:
        - 'Message:        The node was low on resource: memory. Container web was using 912Mi, which exceeds its request of 0.'
        - 'Failed to admit pod web_shop(1) - node has conditions: [MemoryPressure]'
      ignore:
        - '  Normal   NodeHasSufficientMemory  2m (x4 over 5m)  kubelet  Node wren-1 status is now: NodeHasSufficientMemory'

  - id: evicted-for-disk
    role: cause
    title: The node is short of disk and evicts Pods
    pattern: 'The node was low on resource: \[?(?:ephemeral-storage|nodefs|imagefs|inodes|DiskPressure)|[Aa]ttempting to reclaim(?: |"? resourceName="?)(?:ephemeral-storage|nodefs|imagefs|inodes)|must evict pod\(s\) to reclaim(?: |"? resourceName="?)(?:ephemeral-storage|nodefs|imagefs|inodes)|NodeHasDiskPressure|KubeletHasDiskPressure|node (?:had|has) conditions?: \[DiskPressure'
    explanation: >-
      Free space or inodes fell below the kubelet's threshold, by default 10% to 15%. It deletes
      unused images, including preloaded ones, then evicts Pods and admits no new ones.
    causes:
      - Images, logs or emptyDir volumes filled the disk.
      - A kind node shares a host disk that is nearly full.
    next: >-
      Check the disk's size and what filled it; the usage quoted for the Pod may be only a small
      part.
    look: ['**/kubelet*.log', '**/Node/*.yaml', '**/node-describe.txt']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/eviction/helpers.go
    samples:
      match:
        - 'Message:        The node was low on resource: ephemeral-storage. Container web was using 51208Ki, which exceeds its request of 0.'
        - 'W0312 10:14:07.120455    1423 eviction_manager.go:197] "Eviction manager: attempting to reclaim" resourceName="ephemeral-storage"'
      ignore:
        - '  Normal   NodeHasNoDiskPressure  2m (x4 over 5m)  kubelet  Node wren-1 status is now: NodeHasNoDiskPressure'

  - id: evicted-for-own-storage
    role: cause
    title: A Pod wrote more than its ephemeral storage limit
    pattern: 'ephemeral local storage usage exceeds the total limit|exceeded its local ephemeral storage limit|Usage of EmptyDir volume \S+ exceeds the limit'
    explanation: >-
      The kubelet evicts a Pod that passes its own limit, however much room the node has. Logs, the
      writable layer and emptyDir volumes all count.
    causes:
      - A cache, build output or log grew past the limit.
    next: Raise the limit in the message, or move the data to a volume.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/eviction/helpers.go
    samples:
      match:
        - '  Warning  Evicted  2m (x4 over 5m)  kubelet  Pod ephemeral local storage usage exceeds the total limit of containers 1Gi.'
      ignore:
        - '      ephemeral-storage: 1Gi'

  - id: image-gc-cannot-free
    role: cause
    title: The kubelet could not free disk space by deleting images
    pattern: '[Ff]ailed to garbage collect required amount of images|FreeDiskSpaceFailed|ImageGCFailed|Image garbage collection failed multiple times'
    transient: true
    explanation: >-
      The kubelet deletes unused images when disk use passes its high mark, 85% by default. It could not
      free enough, or could not measure the disk.
    causes:
      - Something other than images fills the disk, such as the host under a kind node.
    next: Check what uses the file system that holds the runtime's directory.
    look: ['**/kubelet*.log', '**/Node/*.yaml', '**/node-describe.txt']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/images/image_gc_manager.go
    samples:
      match:
        - '  Warning  FreeDiskSpaceFailed  2m (x4 over 5m)  kubelet  failed to garbage collect required amount of images. Wanted to free 4120455168 bytes, but freed 0 bytes'
      ignore:
        - 'I0312 10:14:07.120455    1423 image_gc_manager.go:166] "Removing image to free bytes" size=4120455'

  - id: disk-full
    role: cause
    title: A disk is full
    pattern:
      - '[Nn]o space left on device|[Dd]isk quota exceeded|There is not enough space on the disk|You don''t have enough free space in'
      - 'Thin Pool has \d+ free (?:meta)?data blocks which is less than|database or disk is full|ENOSPC: no space'
    unless: 'inotify|[Ff]ailed to (?:add )?watch|(?:add|adding|create|creating) (?:\w+ )?watch|session key|/sys/fs/cgroup'
    explanation: >-
      A write failed because its file system has no free blocks or inodes. The writer is often not
      what filled it, and on a shared CI node another job may have.
    causes:
      - Images, build caches or logs grew too large.
      - The path is on a small tmpfs or volume.
    next: Check df and df -i for the path in the message.
    look: ['**/kubelet*.log', '**/Node/*.yaml', '**/node-describe.txt']
    source: https://github.com/kubernetes/minikube/blob/HEAD/pkg/drivers/kic/oci/errors.go
    samples:
      match:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  failed to pull and unpack image "registry.example.com/acme/web:v1.4.2": write /var/lib/containerd/io.containerd.content.v1.content/ingest/3f9a/data: no space left on device'
        - 'tar: bin/kubelet: Cannot write: No space left on device'
        - 'Error response from daemon: devmapper: Thin Pool has 100 free data blocks which is less than minimum required 163840 free data blocks'
      ignore:
        - 'inotify_add_watch /sys/fs/cgroup/memory/kubepods: no space left on device'
        - 'Error: error creating watcher: no space left on device'
        - 'failed to watch file "/var/log/pods/heron_web-0_4c1e/web/0.log": no space left on device'
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Error: failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: unable to join session keyring: unable to create session key: disk quota exceeded: unknown'
        - 'Error: inotify_add_watch /var/log/pods: no space left on device'
        - 'Failed to create the Pod''s cgroup: mkdir /sys/fs/cgroup/memory/kubepods/pod1: no space left on device'

  - id: inotify-watches-exhausted
    role: cause
    title: The host has run out of inotify watches
    pattern: '(?:inotify_add_watch|[Ff]ailed to (?:add )?watch|Failed to add .* inotify watch|(?:add|adding|create|creating) (?:\w+ )?watch).*[Nn]o space left on device|inotify watch limit reached|System limit for number of file watchers reached'
    explanation: >-
      The disk is not full: the kernel uses the same error when a user has too many file watches.
      The limit is per user on the host, so all containers and kind nodes there share it.
    causes:
      - fs.inotify.max_user_watches is at a low default, with several nodes or jobs on one host.
    next: Raise fs.inotify.max_user_watches on the host, for example to 524288.
    look: ['**/kubelet*.log', '**/journal.log', '**/systemd.log']
    source: https://github.com/kubernetes-sigs/kind/issues/2399
    samples:
      match:
        - 'failed to watch file "/var/log/pods/heron_web-0_4c1e/web/0.log": no space left on device'
      ignore:
        - 'write /var/log/pods/heron_web-0_4c1e/web/0.log: no space left on device'

  - id: inotify-instances-exhausted
    role: cause
    title: The host has run out of inotify instances
    pattern:
      - '(?:inotify_init1?|inotify object|fsnotify|[Ww]atcher|directory watch|manager object|failed complete).*[Tt]oo many open files'
      - 'failed to create inotify: No file descriptors available|Failed to (?:create|allocate) inotify\S* .{0,30}Too many open files|user limit \(\d+\) on the number of inotify instances'
    over: [open-files-exhausted]
    explanation: >-
      This is rarely about file descriptors. Each program that watches files takes an inotify
      instance, and the default of 128 per user is shared by every container on the host.
    causes:
      - Several kind or CAPD nodes run on a host with the default limit.
    next: Raise fs.inotify.max_user_instances on the host, for example to 8192.
    look: ['**/journal.log', '**/systemd.log', '**/kubelet*.log']
    source: https://github.com/kubernetes-sigs/cluster-api/issues/6324
    samples:
      match:
        - 'Failed to create control group inotify object: Too many open files'
        - 'failed to create fsnotify watcher: too many open files'
        - 'dnsmasq: failed to create inotify: No file descriptors available'
      ignore:
        - 'accept tcp [::]:8443: accept4: too many open files'

  - id: open-files-exhausted
    role: cause
    title: A process has too many open files
    pattern: '[Tt]oo many open files'
    explanation: >-
      The process reached its limit of descriptors, which sockets count against too. If it happens
      right at start-up on a kind host, the limit is more likely that of inotify instances.
    causes:
      - Connections or files leak.
      - The nofile limit is low for this load.
    next: >-
      Compare the process's open descriptors with ulimit -n, and check
      fs.inotify.max_user_instances.
    look: ['**/journal.log', '**/systemd.log']
    source: https://github.com/kubernetes/kubernetes/issues/67004
    samples:
      match:
        - 'http: Accept error: accept tcp [::]:8443: accept4: too many open files; retrying in 1s'
      ignore:
        - 'Max open files            1048576              1048576              files'

  - id: pids-exhausted
    role: cause
    title: A process or thread could not be created
    pattern: 'fork(?:/exec \S+|: retry)?: [Rr]esource temporarily unavailable|failed to create new OS thread|pthread_create failed|fork rejected by pids controller|unable to create (?:new )?native thread|The node was low on resource: pids|HasInsufficientPID'
    explanation: >-
      The kernel refused a new task, or the node is close to that, usually for a PID limit: the Pod's,
      the service's, the user's or the machine's. Threads count as well as processes.
    causes:
      - Processes or threads leak, or zombies pile up under an init that does not reap.
      - With "Operation not permitted", an old seccomp profile blocks clone3 instead.
    next: >-
      Compare pids.current with pids.max in the cgroup, and find which process owns the tasks.
    look: ['**/kern.log', '**/dmesg', '**/serial*.log', '**/kubelet*.log']
    source: https://github.com/kubernetes/kubernetes/issues/79466
    samples:
      match:
        - 'runtime: failed to create new OS thread (have 12 already; errno=11)'
        - 'fork/exec /usr/sbin/iptables: resource temporarily unavailable'
      ignore:
        - 'read tcp 10.0.0.4:41208: resource temporarily unavailable'

  - id: kernel-table-full
    role: cause
    title: A kernel table shared by all containers is full
    pattern: '(?:create|join) session key(?:ring)?: disk quota exceeded|neighbou?r table overflow|mkdir /sys/fs/cgroup/\S+ no space left on device'
    over: [disk-full]
    explanation: >-
      The host reached a fixed limit on keyrings, neighbour (ARP) entries or cgroups. Where the
      message speaks of disk or space, no disk is involved.
    causes:
      - The host runs more containers than its defaults allow for, or dead cgroups leak.
    next: >-
      Raise kernel.keys.maxkeys or net.ipv4.neigh.default.gc_thresh3, or check the count in
      /proc/cgroups.
    look: ['**/kern.log', '**/dmesg', '**/serial*.log']
    source: https://github.com/opencontainers/runc/blob/HEAD/libcontainer/setns_init_linux.go
    samples:
      match:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Error: failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: unable to join session keyring: unable to create session key: disk quota exceeded: unknown'
      ignore:
        - 'write /home/heron/out.log: disk quota exceeded'

  - id: host-file-table-full
    role: cause
    title: The whole machine has run out of file handles
    pattern:
      - '[Tt]oo many open files in system|file-max limit \d+ reached'
    over: [open-files-exhausted, inotify-instances-exhausted]
    explanation: >-
      The kernel's table of open files, fs.file-max, is full, so no process on the host can open a file or socket,
      whatever its own limit.
    causes:
      - One process leaks descriptors, or the limit is low for this many containers.
    next: Read /proc/sys/fs/file-nr, and find the process with the most entries under /proc/PID/fd.
    source: https://github.com/kubernetes/kubernetes/issues/26246
    samples:
      match:
        - 'Cannot start container f0a2: [8] System error: too many open files in system'
      ignore:
        - 'accept4: too many open files; retrying'

  - id: eviction-cannot-help
    role: cause
    title: The node is under pressure, and the kubelet found no Pod to evict
    pattern:
      - 'eviction thresholds have been met, but no pods are active to evict|[Ee]viction manager: (?:unable to evict any pods from the node|cannot evict a critical (?:static )?pod)'
    explanation: >-
      Free disk or memory is below the eviction threshold, and the Pods that the kubelet tried are
      critical ones, which it never evicts. The node is tainted while that lasts.
    causes:
      - Something other than Pods fills the disk, such as a host shared with other jobs.
    next: Check free space on the file systems under /var/lib/kubelet and the runtime.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/pkg/kubelet/eviction/eviction_manager.go
    samples:
      match:
        - 'eviction manager: eviction thresholds have been met, but no pods are active to evict'
      ignore:
        - 'eviction manager: no resources are starved'

  - id: socket-buffer-exhausted
    role: cause
    title: The kernel had no buffer space for a socket
    pattern: '[Nn]o buffer space available'
    transient: true
    explanation: >-
      Despite the wording, the node rarely lacks memory. On a netlink socket, events came faster
      than they were read and some were dropped; on a send or connect, a fixed kernel table is full.
    causes:
      - Many interfaces or routes changed at once, and the reader is slow or short of CPU.
      - The neighbour table is full, or net.core.rmem_max or optmem_max is too low.
    next: See which call failed, and look in the kernel log for a neighbour table overflow.
    source: https://github.com/projectcalico/calico/issues/8665
    samples:
      match:
        - '2025-03-04 09:15:02.713 [WARNING][54] felix/netlink_real.go 60: Netlink reported an error. error=Receive failed: no buffer space available'
      ignore:
        - 'no space left on device'
