area: Containers and runtimes
signatures:
  - id: container-crash-loop
    role: symptom
    tags: [container-ended]
    title: Container {container|in a Pod} keeps exiting
    pattern:
      - '[Bb]ack-off \S+ restarting failed container=(?<container>[\w-]+)'
      - 'Back-off restarting failed container(?: (?<container>[\w-]+) in pod)?'
      - '(?:[Rr]eason"?: *"?|Init:|\d/\d +|Waiting - |with |is in )CrashLoopBackOff'
    subject: container
    unless: '^"?reason"?: "?\w+"?,?$'
    explanation: >-
      The container starts and then ends, and the kubelet waits longer before each restart, up to five
      minutes. The reason is in the container's last output or, if it could not start, in its last
      state.
    causes:
      - The program exits on bad configuration or a dependency that it cannot reach.
      - It is killed for memory or by its liveness probe.
      - Its command simply finishes, in a Pod that restarts it.
    next: >-
      Read the end of the previous log of {container|the container}, and the exit code under its
      last state.
    look: ['**/{container}/*.log', '**/{container}.log', '**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/kuberuntime/kuberuntime_manager.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 pod_workers.go:312] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with CrashLoopBackOff: \"back-off 2m40s restarting failed container=web pod=web-0_heron(4c1e0f52)\"" pod="heron/web-0"'
        - '  Warning  BackOff  2m (x4 over 5m)  kubelet  Back-off restarting failed container web in pod web-0_heron(4c1e0f52)'
        - 'web-0   0/1   CrashLoopBackOff   6 (2m ago)   9m'
        - '      Reason:       CrashLoopBackOff'
      ignore:
        - 'I0312 10:14:07.120455    1423 flags.go:167] FLAG: --feature-gates="KubeletCrashLoopBackOffMax=true"'
        - '        reason: CrashLoopBackOff'

  - id: container-exit-137
    role: symptom
    tags: [container-ended]
    title: A process was killed with SIGKILL (exit code 137)
    pattern: '(?:Exit Code: +|exitCode"?: ?|ExitCode"?: ?|exit code:? |exit status |exited with (?:code |status )?|Exited \()137\b'
    unless: 'OOMKilled"?(?:[^:"]|: ?true|$)'
    explanation: >-
      137 is 128 plus signal 9, so the process did not choose to exit. The code alone does not prove
      a lack of memory: the kubelet also sends this signal when a container outlasts its grace
      period.
    causes:
      - The OOM killer chose it.
      - It ignored SIGTERM after a failed liveness probe, an eviction or a deletion.
    next: >-
      Look for an OOM line in the node's kernel log, and for a Killing event, at the time the
      container finished.
    look: ['**/kern.log', '**/dmesg', '**/serial*.log', '**/kubelet*.log']
    source: https://github.com/kubernetes/kubernetes/pull/1962
    samples:
      match:
        - '      Exit Code:    137'
        - 'command terminated with exit code 137'
      ignore:
        - '      Exit Code:    0'
        - 'Last State:     Terminated Reason:       OOMKilled Exit Code:    137 Started:      Thu, 27 Feb 2025 07:36:21 +0100 Finished:     Thu, 27 Feb 2025 07:36:22 +0100'

  - id: container-exit-nonzero
    role: symptom
    tags: [container-ended]
    title: A container exited with code {code|other than 0}
    pattern:
      - '(?:Exit Code: +|exitCode"?: ?)(?<code>[1-9]\d{0,2})\b'
      - '\d/\d +Init:Error +\d'
    broad: true
    explanation: >-
      The container's main process ended with a failure status. 1 and 2 are the program's own, 126
      and 127 mean that the command could not be run or found, 139 is a segmentation fault and 143 a
      SIGTERM. Under a last state it describes an earlier run.
    causes:
      - The program hit an error, which its log should show.
      - With 255 and reason Unknown, the node or runtime restarted under it.
    next: Read the end of that container's log, or of its previous log if it has restarted.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/microsoft/SDN/issues/298
    samples:
      match:
        - '      Exit Code:    1'
        - '        exitCode: 2'
        - 'web-0   0/1   Init:Error   2   3m'
      ignore:
        - '        exitCode: 0'

  - id: container-command-missing
    role: cause
    title: The command {command|that it should run} is not in the container
    pattern:
      - '(?:starting container process caused|unable to start container process|OCI runtime \w+ failed).*exec: "?(?<command>[^\s"]+)"?: (?:executable file not found|stat \S+ no such file)'
      - 'executable file `(?<command>[^`]+)` not found in'
      - 'Container command (?:\S+ )?not found or does not exist|CreateProcess.{0,200}The system cannot find the file specified'
    subject: command
    explanation: >-
      The runtime built the container and could not find the program to run in it. Minimal images
      have no shell or common tools, so for an exec or a probe this says nothing about the
      container's health.
    causes:
      - The command does not match this version of the image, or a volume hides it.
      - A command and its arguments were given as one string.
    next: Compare the Pod's command or probe with the image's entrypoint and contents.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/aws/eks-pod-identity-agent/issues/75
    samples:
      match:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Error: failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: exec: "/manager": stat /manager: no such file or directory: unknown'
        - 'OCI runtime exec failed: exec failed: unable to start container process: exec: "ls": executable file not found in $PATH: unknown'
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Error: container create failed: executable file `web` not found in $PATH: No such file or directory'
        - 'level=error msg="Handler for POST /containers/8a76/start returned error: Container command not found or does not exist."'
        - 'ctr: hcsshim::System::CreateProcess web: The system cannot find the file specified.'
      ignore:
        - 'exec: "kustomize": executable file not found in $PATH'

  - id: container-exec-format
    role: cause
    title: A file cannot be executed on this machine
    pattern: '[Ee]xec format error'
    unless: 'could not insert'
    explanation: >-
      The kernel does not recognise the file as a program for this machine. An image can carry the
      right platform label and still hold a binary for another.
    causes:
      - An arm64 binary runs on amd64 or the reverse, or QEMU is not registered for a cross-build.
      - 'A script has no #! line, or a download saved an error page.'
    next: Run file on the binary, and check GOARCH and --platform in the step that built it.
    look: ['build-log.txt', '**/Node/*.yaml', '**/node-describe.txt']
    source: https://github.com/flannel-io/flannel/issues/2069
    samples:
      match:
        - 'exec /manager: exec format error'
      ignore:
        - 'modprobe: ERROR: could not insert ''ip_tables'': Exec format error'

  - id: container-loader-missing
    role: cause
    title: A binary's loader or libraries are missing
    pattern:
      - 'exec user process caused:? "?no such file or directory|(?:^|message: .?)exec /\S+: no such file or directory|error while loading shared libraries|version .GLIBC_[\d.]+. not found'
    explanation: >-
      The program is there, but something that it needs in order to start is not: the dynamic
      loader, a library, or the interpreter on its first line.
    causes:
      - A binary built with cgo runs in a static, Alpine or older image.
      - A script has Windows line endings or names a shell that is absent.
    next: Check the binary with ldd in the final image, or build it with CGO_ENABLED=0.
    look: ['build-log.txt']
    source: https://github.com/red-hat-storage/odf-operator/pull/33
    samples:
      match:
        - 'standard_init_linux.go:228: exec user process caused: no such file or directory'
        - 'exec /manager: no such file or directory'
        - 'message: ''exec /manager: no such file or directory'''
      ignore:
        - 'open /etc/heron/config.yaml: no such file or directory'

  - id: container-command-denied
    role: cause
    title: The container's user may not run its command
    pattern: '(?:starting container process caused|unable to start container process).*(?:exec: \S+|chdir to cwd .*) permission denied|exec user process caused:? "?(?:permission denied|operation not permitted)|^exec /\S+: (?:permission denied|operation not permitted)'
    explanation: The kernel refused to execute it, or to enter the working directory, as the container's user.
    causes:
      - The execute bit was lost in the build, or runAsUser differs from the owner.
      - The binary has file capabilities that the Pod drops.
    next: Compare the file's mode in the image with the Pod's securityContext.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/ThreeDotsLabs/wild-workouts-go-ddd-example/issues/60
    samples:
      match:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Error: failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: exec: "/entrypoint.sh": permission denied: unknown'
      ignore:
        - 'open /var/log/heron.log: permission denied'

  - id: container-unknown-flag
    role: cause
    tags: [ends-program]
    title: The program does not know the flag {flag}
    pattern:
      - 'flag provided but not defined: (?<flag>-[\w.-]+)'
      - 'unknown flag: (?<flag>--[\w.-]+)'
    subject: flag
    explanation: >-
      The program rejects its command line and exits before doing anything; the usage text that follows
      is not the error.
    causes:
      - The flag was removed in this version, or the binary is older than its arguments.
      - The flag is misspelt, or is meant for another program.
    next: Find where {flag} is set, and compare it with the version of the binary that ran.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml', 'build-log.txt']
    source: https://github.com/vllm-project/aibrix/issues/668
    samples:
      match:
        - 'flag provided but not defined: -enable-sidecar'
        - 'E0312 10:14:07.120455    1423 run.go:193] "command failed" err="failed to parse kubelet flag: unknown flag: --network-plugin"'
      ignore:
        - 'Flag --cgroup-driver has been deprecated'

  - id: container-config-source-missing
    role: cause
    title: A Secret, ConfigMap or key that is referred to does not exist
    pattern:
      - 'couldn''t find key \S+ in (?:Secret|ConfigMap)|Error: (?:secret|configmap) "?[\w.-]+"? not found|CreateContainerConfigError.*(?:secret|configmap) "?[\w.-]+"? not found'
      - '^"?message"?: ["'']?(?:secret|configmap) "[\w.-]+" not found'
      - 'GenerateRunContainerOptions: (?:secret|configmap)s? "[\w.-]+" not found'
    explanation: >-
      Where this is a container's state, the kubelet resolves env and envFrom just before it creates the
      container, and retries until the reference can be met.
    causes:
      - The object is created by a later or failed step, or is in another namespace.
      - The key was renamed.
    next: Compare the container's env references with the objects in the Pod's namespace.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/kubelet_pods.go
    samples:
      match:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Error: secret "heron-credentials" not found'
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Error: couldn''t find key password in Secret heron/db'
        - '        message: secret "web" not found'
        - 'with RunContainerError: "GenerateRunContainerOptions: secrets \"web\" not found"'
      ignore:
        - 'Error from server (NotFound): secrets "heron-kubeconfig" not found'

  - id: container-must-not-be-root
    role: cause
    title: The Pod demands a non-root user that the image does not provide
    pattern: 'container has runAsNonRoot and image|runAsUser breaks non-root policy'
    explanation: >-
      With runAsNonRoot the kubelet must see a numeric user other than 0 before it starts the
      container. A user name does not count, since it cannot be checked.
    causes:
      - The image has no USER, or names it rather than giving its number.
    next: Set a numeric runAsUser, or a numeric USER in the image.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/kuberuntime/security_context_others.go
    samples:
      match:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Error: container has runAsNonRoot and image will run as root (pod: "web-0_heron", container: web)'
      ignore:
        - '    runAsNonRoot: true'

  - id: container-mount-failed
    role: cause
    title: The runtime could not mount something into a container
    pattern:
      - 'error mounting "?\S+ to rootfs|rootfs_linux\.go:\d+: mounting|is not a shared (?:or slave )?mount|bind source path does not exist|error while creating mount source path'
      - 'failed to generate spec: failed to mkdir|mounting .{0,20}proc.{0,20} to rootfs|Are you trying to mount a directory onto a file|is mounted on \S+ but it is not a shared|invalid mount config for type|Mounts denied: '
      - 'failed to generate spec: failed to (?:resolve symlink|stat) "'
    explanation: Preparing a mount's source on the host, or binding it into the container's root, failed.
    causes:
      - A file is mounted over a directory or the reverse, as when a subPath names a missing key.
      - The target lies inside a read-only mount.
      - Mount propagation is asked of a host mount that is not shared.
      - A host path cannot be created because the host's file system is read-only there.
      - The mount's source is a link or share that the runtime cannot follow.
    next: >-
      Check the source and the target in the message: whether each exists, and whether it is a file
      or a directory.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/opencontainers/runc/blob/HEAD/libcontainer/rootfs_linux.go
    samples:
      match:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Error: failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: error mounting "/var/lib/kubelet/pods/4c1e/volume-subpaths/config/web/0" to rootfs at "/etc/web.conf": not a directory: unknown'
        - 'failed to generate container "4f" spec: failed to generate spec: failed to mkdir "/etc/a": mkdir /etc/a: read-only file system'
        - 'failed to generate container "44be" spec: failed to generate spec: failed to resolve symlink "": The system cannot find the file specified.'
      ignore:
        - 'I0312 10:14:07.120455    1423 operation_generator.go:173] MountVolume.SetUp succeeded for volume "config"'

  - id: container-security-profile
    role: cause
    title: A seccomp, AppArmor or sysctl setting cannot be applied
    pattern:
      - 'cannot load seccomp profile|error loading seccomp filter|apparmor profile not found|apparmor failed to apply profile|Cannot enforce AppArmor|forbidden sysctl: |SysctlForbidden'
      - 'write /proc/(?:thread-)?self/attr/(?:keycreate|exec|apparmor/exec): |unable to apply apparmor profile|unable to init seccomp|seccomp is not (?:enabled|supported)'
    explanation: >-
      The container asks for a security setting that this node does not have or allow, so it cannot
      start there.
    causes:
      - The profile was not installed on the node, or the sysctl is not in the kubelet's allow list.
      - The kernel or libseccomp is too old for the runtime.
      - The SELinux label is not in the node's policy, as when container-selinux is missing.
    next: Compare the Pod's securityContext with what the node provides.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml', '**/containerd.log', '**/crio*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/dockershim/helpers_linux.go
    samples:
      match:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Error: failed to create containerd container: cannot load seccomp profile "/var/lib/kubelet/seccomp/web.json": no such file or directory'
        - 'container init caused: failed to set /proc/self/attr/keycreate on procfs: write /proc/self/attr/keycreate: invalid argument: unknown'
      ignore:
        - '    seccompProfile:'

  - id: container-gpu-unavailable
    role: cause
    title: The NVIDIA driver is not usable on this node
    pattern: 'nvidia-container-cli: (?:initialization|requirement|mount|device) error|Failed to initialize NVML|could not select device driver "?\w*"? with capabilities: \[\[gpu'
    explanation: >-
      GPU containers get the host's driver libraries through a runtime hook, and the hook or the
      driver is missing or does not match.
    causes:
      - The driver installer has not finished or failed for this kernel.
      - The driver was upgraded without a reboot, or is older than the image's CUDA needs.
    next: Run nvidia-smi on the node, and read the driver installer's log.
    look: ['**/kern.log', '**/dmesg', '**/serial*.log', '**/containerd.log', '**/crio*.log']
    source: https://github.com/moby/moby/blob/HEAD/daemon/errors.go
    samples:
      match:
        - 'docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].'
      ignore:
        - '  nvidia.com/gpu:  1'

  - id: pod-deadline-exceeded
    role: symptom
    title: A Pod ran past its activeDeadlineSeconds
    pattern: 'Pod was active on the node longer than the specified deadline'
    explanation: >-
      The kubelet killed the Pod when its own time limit ran out. The clock includes image pulls and
      init containers.
    causes:
      - The work hung or was slow, or the Pod was slow to start.
    next: Compare the Pod's start with its containers' start, and read the end of their logs.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/active_deadline.go
    samples:
      match:
        - 'Message:        Pod was active on the node longer than the specified deadline'
      ignore:
        - '  activeDeadlineSeconds: 600'

  - id: container-hook-failed
    role: cause
    title: A container's {hook|lifecycle} hook failed
    pattern: 'Failed(?<hook>PostStart|PreStop)Hook|lifecycle hook \(.*\) for Container .* failed|PostStartHookError|[Pp]reStop hook (?:for container \S+ )?failed'
    transient: true
    explanation: >-
      The command or request in the Pod's lifecycle section returned an error. A failed postStart
      hook kills the container; a failed preStop hook only skips its clean-up.
    causes:
      - The hook needs a shell or tool that the image lacks.
      - It ran before the server was listening, or after it had exited.
    next: Find the hook's output in the kubelet log; it is not in the container's log.
    look: ['**/kubelet*.log', '**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/lifecycle/handlers.go
    samples:
      match:
        - '  Warning  FailedPostStartHook  2m (x4 over 5m)  kubelet  PostStartHook failed'
      ignore:
        - '[+]poststarthook/start-informers ok'

  - id: container-name-reserved
    role: symptom
    title: An earlier attempt still holds the container's name
    pattern:
      - 'failed to reserve (?:sandbox|container) name|error reserving (?:ctr|pod) name'
      - 'container with id exists: '
      - 'container with the specified identifier already exists'
    explanation: >-
      The runtime already has a container under this name. Usually the kubelet timed out on a create
      call and retried while the runtime was still working on the first one, and the name is freed when
      that call ends.
    causes:
      - The node's disk is saturated.
      - A CNI call hangs, or a large volume is being relabelled.
      - A container of an earlier attempt was not cleaned up.
    next: Go back to the first deadline error for this Pod, and check disk load on the node then.
    look: ['**/containerd.log', '**/crio*.log', '**/kubelet*.log']
    source: https://github.com/containerd/containerd/blob/HEAD/internal/cri/server/container_create.go
    samples:
      match:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Error: failed to reserve container name "web_web-0_heron_4c1e0f52_0": name "web_web-0_heron_4c1e0f52_0" is reserved for "3f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d846"'
        - 'OCI runtime create failed: container with id exists: 4f2a'
        - 'ctr: hcsshim::CreateComputeSystem web: A virtual machine or container with the specified identifier already exists.'
      ignore:
        - 'time="2025-03-12T10:14:07.120455113Z" level=info msg="CreateContainer within sandbox \"3f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d846\" returns container id"'

  - id: runc-init-died
    role: cause
    title: The container's first process died while it was being set up
    pattern:
      - 'getting the final child''s pid from pipe caused|can''t get final child''s PID from pipe|read init-p: connection reset by peer|container process is already dead|cannot start a (?:stopped process|container that has stopped)'
      - 'running exec setns process for init caused|reading pid from init pipe: EOF|error reading container \(probably exited\) json message|after failing with: write child: broken pipe|no status provided on response|write init-p: broken pipe'
    explanation: >-
      runc starts a helper that enters the namespaces and then becomes the container. The helper
      vanished before reporting back, so this attempt did not run the program and left no log.
    causes:
      - The memory limit is too small even for runc, often from writing m for Mi.
      - The node ran out of PIDs, namespaces or kernel memory.
      - The Pod was deleted at that moment.
    next: Check the Pod's memory limit, and the kernel log for an OOM kill of runc.
    look: ['**/kern.log', '**/dmesg', '**/serial*.log', '**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/opencontainers/runc/blob/HEAD/libcontainer/process_linux.go
    samples:
      match:
        - 'OCI runtime create failed: container_linux.go:345: starting container process caused "process_linux.go:303: getting the final child''s pid from pipe caused \"EOF\"": unknown'
        - 'starting container process caused "process_linux.go:245: running exec setns process for init caused \"exit status 29\""'
        - 'rpc error: code = Unknown desc = failed to wait exit status 1 after failing with: write child: broken pipe'
      ignore:
        - 'time="2025-03-12T10:14:07.120455113Z" level=info msg="StartContainer for \"3f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d846\" returns successfully"'

  - id: cgroup-path-missing
    role: cause
    title: The container's cgroup is not where the runtime expects it
    pattern:
      - 'error adding pid \d+ to cgroups|/cgroup\.(?:procs|controllers|subtree_control): no such file or directory'
      - 'failed to load cgroup \S+|(?:failed to create|failed to start|OCI runtime).{0,300}cgroups?: cgroup deleted|open /sys/fs/cgroup/\S+/(?:cpu\.(?:shares|max|weight|cfs_quota_us)|memory\.(?:max|limit_in_bytes)|cpuset\.\w+|pids\.max): no such file'
      - '(?:unable to ensure pod container exists|failed to create container for \[kubepods).{0,400}no such file or directory|error mounting "cgroup" to rootfs'
      - 'openat2 /sys/fs/cgroup/\S+/(?:cpu\.(?:max|weight)|memory\.max|pids\.max|cpuset\.\w+): no such file'
    unless: 'Failed to process watch event|Error while processing event|level=(?:info|debug|warning)|[Ss]tats|cgroup config for procHooks'
    over: [container-mount-failed]
    explanation: >-
      The runtime or the kubelet could not use a container's cgroup, usually because its directory or a
      controller's file is missing. When it hits every exec in a kind or CAPD node, the node's view of
      the host's cgroups does not suit its runc.
    causes:
      - The node image changed, and now needs a private cgroup namespace on this cgroup v1 host.
      - If it happened once, the container was exiting at that moment.
      - The parent kubepods cgroup was removed, or stale cgroup mounts have leaked on the node.
    next: >-
      Compare the node image's digest with the last passing run, and check the host's cgroup
      version.
    look: ['**/containerd.log', '**/crio*.log', '**/docker.log', '**/docker-info.txt']
    source: https://github.com/opencontainers/runc/blob/HEAD/libcontainer/process_linux.go
    samples:
      match:
        - 'OCI runtime exec failed: exec failed: unable to start container process: error adding pid 11410 to cgroups: failed to write 11410: openat2 /sys/fs/cgroup/unified/kubepods.slice/cri-containerd-3f9a.scope/cgroup.procs: no such file or directory: unknown'
        - 'failed to create task for sandbox "0d72": failed to load cgroup /kubepods/besteffort/pod1: cgroups: cgroup deleted: unknown'
        - 'unable to ensure pod container exists: failed to create container for [kubepods burstable pod1] : mkdir /sys/fs/cgroup/devices/kubepods.slice/pod1.slice: no such file or directory'
        - 'E0304 09:15:02.148026  733385 cgroup_manager_linux.go:476] cgroup manager.Set failed: openat2 /sys/fs/cgroup/kubepods.slice/cpu.weight: no such file or directory'
      ignore:
        - 'I0312 10:14:07.120455    1423 container_manager_linux.go:206] "Container manager verified user specified cgroup-root exists" cgroupRoot=[]'
        - 'E0304 09:15:02.000417       1 manager.go:1123] Failed to process watch event {EventType:0 Name:/kubepods/pod1}: open /sys/fs/cgroup/kubepods/pod1/cpu.max: no such file or directory'
        - 'time="2025-03-04T09:15:02Z" level=warning msg="failed to load cgroup /kubepods/pod1" error="cgroups: cgroup deleted"'
        - 'E0304 09:15:02.000417       1 helpers.go:137] Failed to update stats for container "/kubepods/pod1": open /sys/fs/cgroup/kubepods/pod1/memory.max: no such file or directory'
        - 'error setting cgroup config for procHooks process: openat2 /sys/fs/cgroup/kubepods/pod1/cpu.weight: no such file or directory'
        - 'W0304 09:15:02.000417       1 watcher.go:93] Error while processing event ("/sys/fs/cgroup/kubepods/pod1": 0x40000100 == IN_CREATE|IN_ISDIR): open /sys/fs/cgroup/kubepods/pod1/cgroup.procs: no such file or directory'

  - id: cgroup-driver-mismatch
    role: cause
    title: The kubelet and the runtime use different cgroup drivers
    pattern: 'is different from docker cgroup driver|expected cgroupsPath to be of format|cgroup-parent for systemd cgroup should be a valid slice|cri-o configured with (?:systemd|cgroupfs) cgroup manager, but'
    explanation: >-
      One side names cgroups as systemd slices and the other as plain paths, so the kubelet exits or no
      sandbox can be created. kubeadm has defaulted to systemd since 1.22.
    causes:
      - The runtime's configuration was left at its default or overwritten.
    next: >-
      Make the kubelet's cgroupDriver agree with containerd's SystemdCgroup or Docker's
      native.cgroupdriver.
    look: ['**/kubelet*.log', '**/containerd.log', '**/crio*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/dockershim/docker_service.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 server.go:271] "Failed to run kubelet" err="failed to run Kubelet: misconfiguration: kubelet cgroup driver: \"systemd\" is different from docker cgroup driver: \"cgroupfs\""'
      ignore:
        - 'cgroupDriver: systemd'

  - id: cgroup-setup-failed
    role: cause
    title: The runtime could not apply a container's cgroup settings
    pattern:
      - 'unable to apply cgroup configuration|applying cgroup configuration for process caused|(?:error )?setting cgroup config for procHooks process|cannot enter cgroupv2 |cgroups: cgroup mountpoint does not exist|cannot find cgroup mount destination'
      - 'unable to ensure pod container exists|failed to ensure that the pod: \S+ cgroups exist and are correctly applied'
      - 'mkdir /sys/fs/cgroup/\S+: (?:permission denied|read-only file system)'
    explanation: >-
      Creating the cgroup or writing a limit into it failed; the file named in the message tells
      which controller.
    causes:
      - The controller is not delegated to this nested or rootless runtime.
      - The limit is invalid or above that of the parent.
      - systemd did not answer in time.
    next: >-
      Check the host's cgroup version and enabled controllers against what the runtime expects.
    look: ['**/containerd.log', '**/crio*.log', '**/journal.log', '**/systemd.log']
    source: https://github.com/opencontainers/runc/blob/HEAD/libcontainer/process_linux.go
    samples:
      match:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Error: failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: error setting cgroup config for procHooks process: failed to write "100": write /sys/fs/cgroup/cpu/kubepods/web/cpu.cfs_quota_us: invalid argument: unknown'
        - 'Warning FailedCreatePodContainer 2m kubelet unable to ensure pod container exists: invalid argument'
        - 'E0501 19:43:36.072816       7 kubelet.go:1466] "Failed to start ContainerManager" err="mkdir /sys/fs/cgroup/cpuset/kubepods: permission denied"'
      ignore:
        - 'I0312 10:14:07.120455    1423 server.go:195] "--cgroups-per-qos enabled, but --cgroup-root was not specified.  defaulting to /"'

  - id: runtime-shim-mismatch
    role: cause
    title: containerd's shim or runc is missing or does not fit
    pattern:
      - 'unsupported shim version|binary not installed "?containerd-shim|runtime "?[\w.]+"? binary not installed|exec: "?runc"?: executable file not found|runc: (?:symbol lookup error|undefined symbol)'
      - 'exec: "?(?:containerd-shim[\w.-]*|docker-runc|docker-containerd[\w-]*|crun|conmon|nvidia-container-runtime)"?: executable file not found|fork/exec \S+/(?:containerd-shim[\w.-]*|runc|docker-runc): no such file'
    over: [script-command-missing, container-command-missing]
    explanation: >-
      containerd starts each container through separate binaries, and the one on disk is missing or
      from another release. Running containers go on while no new one starts.
    causes:
      - Packages were upgraded without restarting containerd.
      - A second installation comes first on the PATH.
    next: >-
      Compare the versions of the running containerd, its shim and runc, and restart containerd.
    look: ['**/containerd.log', '**/crio*.log']
    source: https://github.com/containerd/containerd/blob/HEAD/core/runtime/v2/shim.go
    samples:
      match:
        - 'failed to create task for container: failed to start shim: start failed: unsupported shim version (3): not implemented'
        - 'Error: failed to create containerd task: failed to start shim: exec: "containerd-shim": executable file not found in $PATH: unknown'
      ignore:
        - 'time="2025-03-12T10:14:07.120455113Z" level=info msg="loading plugin \"io.containerd.runtime.v2.shim\"..."'

  - id: runtime-handler-missing
    role: cause
    title: The node has no runtime for the Pod's RuntimeClass
    pattern:
      - 'no runtime for "?[\w.-]+"? is configured|failed to find runtime handler|RuntimeHandler "?[\w.-]+"? not supported'
      - '[Uu]nknown (?:or invalid )?runtime (?:specified|name:) '
    explanation: >-
      A RuntimeClass only names a handler; each node's runtime must define it, and this one does
      not.
    causes:
      - The installer (gVisor, Kata, NVIDIA) has not configured this node.
      - The class has no node selector.
    next: Look for the handler in the runtime's configuration on the Pod's node.
    look: ['**/containerd.log', '**/crio*.log', '**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/containerd/containerd/blob/HEAD/internal/cri/config/config.go
    samples:
      match:
        - '  Warning  FailedCreatePodSandBox  2m (x4 over 5m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to get sandbox runtime: no runtime for "nvidia" is configured'
        - 'Error response from daemon: Unknown runtime specified nvidia'
      ignore:
        - '  runtimeClassName: nvidia'

  - id: runtime-cri-unavailable
    role: cause
    title: The runtime does not serve the CRI version asked of it
    pattern: 'unknown service runtime\.v1(?:alpha2)?\.(?:Runtime|Image)Service|CRI v1 (?:runtime|image) API is not implemented'
    explanation: >-
      The socket answers, so the daemon is up, but its Kubernetes interface is off or of another
      version. Kubernetes 1.26 and later need containerd 1.6 or newer.
    causes:
      - config.toml has cri under disabled_plugins, as Docker's package ships it.
      - The CRI plugin failed to load because of a configuration error.
    next: >-
      Look for "failed to load plugin" at the start of the containerd log, and check its version.
    look: ['**/containerd.log', '**/crio*.log']
    source: https://github.com/kubernetes/minikube/blob/HEAD/pkg/minikube/cruntime/containerd.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 run.go:265] "command failed" err="failed to run Kubelet: validate service connection: rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService"'
      ignore:
        - 'I0312 10:14:07.120455    1423 remote_runtime.go:151] "Validated CRI v1 runtime API"'

  - id: runtime-socket-down
    role: cause
    tags: [call-failed]
    transient: true
    title: The container runtime is not answering on its socket
    pattern:
      - '(?:containerd\.sock|crio\.sock|cri-dockerd\.sock|dockershim\.sock):? (?:connect: )?(?:connection refused|no such file or directory|timeout)|Container runtime sanity check failed|container runtime is (?:down|not running)'
      - 'failed to run Kubelet.{0,200}(?:get remote runtime typed version failed|unable to determine runtime API version|validate (?:CRI v1 runtime API|service connection)).{0,200}(?:code = Unavailable|DeadlineExceeded)|make sure you are running as root and the endpoint has been started|failed to dial "?/run/\S*containerd\.sock|server is not initialized yet'
    unless: 'sanity check failed.*deadline exceeded|container factory failed|Failed to get the info of the filesystem|level=warning.*Reconnecting'
    explanation: >-
      Nothing answers at the runtime's socket, as is normal for a moment while a machine boots. Running
      containers may live on, but while it lasts none can be started, stopped or inspected, and the node
      is NotReady.
    causes:
      - The runtime is restarting, or exits on a bad configuration.
      - The client is set to the socket of a runtime that is not installed.
    next: >-
      Read the runtime's own log at this time, and compare the socket path with the kubelet's
      endpoint.
    look: ['**/containerd.log', '**/crio*.log', '**/journal.log', '**/systemd.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/runtime.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 log.go:321] "Status from runtime service failed" err="rpc error: code = Unavailable desc = connection error: desc = \"transport: Error while dialing: dial unix /run/containerd/containerd.sock: connect: connection refused\""'
        - 'failed to run Kubelet: unable to determine runtime API version: rpc error: code = Unavailable desc = connection error'
      ignore:
        - 'time="2025-03-12T10:14:07.120455113Z" level=info msg="serving..." address=/run/containerd/containerd.sock'
        - 'E0304 09:15:02.000417       1 kubelet.go:2855] "Container runtime sanity check failed" err="rpc error: code = DeadlineExceeded desc = context deadline exceeded"'
        - 'W0304 09:15:02.000417       1 fs.go:588] Failed to get the info of the filesystem with mountpoint: dial unix /var/run/crio/crio.sock: connect: no such file or directory'
        - 'time="2025-03-04T09:15:02Z" level=warning msg="grpc: addrConn.createTransport failed to connect. Err: dial unix /run/containerd/containerd.sock: connect: connection refused. Reconnecting..."'
        - 'I0312 10:14:07.120455    1423 factory.go:285] Registration of the crio container factory failed: Get "http://%2Fvar%2Frun%2Fcrio%2Fcrio.sock/info": dial unix /var/run/crio/crio.sock: connect: no such file or directory'

  - id: runtime-call-timeout
    role: cause
    tags: [call-failed]
    title: The container runtime did not answer in time
    pattern:
      - '(?:Unable to retrieve pods|Container runtime sanity check failed|Failed to inspect image|from (?:runtime|image) service failed|Failed to stop sandbox|[Ff]ailed to (?:stop|kill) container|KillContainerError|KillPodSandboxError|Failed (?:to )?create pod sandbox|CreatePodSandbox for pod|failed to create (?:containerd|shim) task).*(?:context deadline exceeded|operation timeout)'
      - 'Kubelet may be retrying requests that are timing out in CRI-O|operation timeout: context deadline exceeded'
    unless: 'ExecSync|PullImage|pull (?:and unpack )?image|network for |pod network|[Nn]etworkPlugin'
    explanation: >-
      The kubelet allows two to four minutes for a call to the runtime, which was busy or stuck for
      longer. If many calls time out together the node soon reports an unhealthy PLEG.
    causes:
      - The disk or CPU is saturated, often by many Pods starting or stopping at once.
      - A shim, a mount or a process in uninterruptible sleep hangs.
    next: >-
      See whether one container or all are affected, then read the runtime's and the kernel's log
      from two minutes earlier.
    look: ['**/containerd.log', '**/crio*.log', '**/kern.log', '**/dmesg', '**/serial*.log']
    source: https://github.com/kubernetes/kubernetes/issues/51919
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 kuberuntime_gc.go:280] Failed to stop sandbox "3f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d846" before removing: rpc error: code = 4 desc = context deadline exceeded'
        - 'Kubelet may be retrying requests that are timing out in CRI-O due to system load'
      ignore:
        - 'E0312 10:14:07.120455    1423 log.go:226] "ExecSync cmd from runtime service failed" err="rpc error: code = DeadlineExceeded desc = context deadline exceeded"'
        - 'E0304 09:15:02.000417       1 log.go:32] "PullImage from image service failed" err="rpc error: code = DeadlineExceeded desc = context deadline exceeded" image="heron/app:1"'
        - 'Failed to create pod sandbox: failed to get sandbox image "registry.k8s.io/pause:3.10": failed to pull image "registry.k8s.io/pause:3.10": context deadline exceeded'
        - 'Failed to create pod sandbox: failed to setup network for sandbox "3f2a": plugin type="calico" failed (add): context deadline exceeded'
        - 'Failed to create pod sandbox: failed to create pod network sandbox k8s_web_heron_c091_0(3f2a): context deadline exceeded'
        - 'Failed to stop sandbox {"docker" "3f2a"}: NetworkPlugin cni failed to teardown pod "web_heron": context deadline exceeded'

  - id: runtime-snapshotter-unusable
    role: cause
    title: The runtime's storage driver does not work on this file system
    pattern: 'error initializing graphdriver|failed to mount overlay: |failed to mount rootfs component|error creating overlay mount to|snapshotter cannot be enabled for|not supported as upperdir'
    unless: 'skip (?:loading )?plugin'
    explanation: >-
      Container root file systems are overlay mounts, and the kernel refused one here. Overlay
      cannot be stacked on another overlay, nor on some other file systems.
    causes:
      - A nested runtime keeps its data directory on the outer container's root instead of a volume.
      - The host uses ZFS or the like, or layer directories were deleted.
    next: Check which file system holds /var/lib/docker or /var/lib/containerd.
    look: ['**/docker.log', '**/docker-info.txt', '**/containerd.log', '**/crio*.log', '**/kern.log', '**/dmesg', '**/serial*.log']
    source: https://github.com/moby/moby/blob/HEAD/daemon/internal/layer/layer_store.go
    samples:
      match:
        - 'failed to start daemon: error initializing graphdriver: driver not supported'
      ignore:
        - 'time="2025-03-12T10:14:07.120455113Z" level=info msg="[graphdriver] using prior storage driver: overlay2"'
        - 'time="2025-03-04T09:15:02Z" level=info msg="skip loading plugin \"io.containerd.snapshotter.v1.overlayfs\"..." error="failed to mount overlay: invalid argument"'

  - id: runtime-shim-lost
    role: cause
    title: containerd lost its connection to a container's shim
    pattern: 'ttrpc: closed'
    unless: 'collecting metrics|level=(?:warning|info|debug)'
    over: [runtime-start-failed]
    explanation: >-
      Each Pod has a shim process that containerd talks to, and it went away in the middle of a
      call.
    causes:
      - The shim crashed or was killed for memory.
      - The container was being deleted at the same moment.
    next: >-
      Look just before this for a panic of the shim in containerd's log, or an OOM kill in the
      kernel's.
    look: ['**/containerd.log', '**/crio*.log', '**/kern.log', '**/dmesg', '**/serial*.log']
    source: https://github.com/containerd/containerd/issues/11505
    samples:
      match:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Error: failed to create containerd task: failed to create shim task: ttrpc: closed: unknown'
      ignore:
        - 'time="2025-03-12T10:14:07.120455113Z" level=error msg="collecting metrics for 3f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d846" error="ttrpc: closed: unknown"'
        - 'time="2025-03-04T09:15:02Z" level=warning msg="failed to shutdown shim task" error="ttrpc: closed"'

  - id: runtime-config-invalid
    role: cause
    title: The container runtime cannot start with its configuration
    pattern: 'failed to load TOML|failed to load plugin.*invalid (?:plugin|cri image) config|unable to configure the Docker daemon with file|failed to start daemon: '
    unless: 'graphdriver|iptables'
    explanation: >-
      The daemon exits at start-up, or goes on without its Kubernetes plugin. Whatever needs containers
      on this machine then fails with a socket or "unknown service" error.
    causes:
      - A patch to config.toml or daemon.json is malformed, or uses a key that this version has dropped.
      - The host lacks something that the configuration asks for; the end of the line says what.
    next: Read the key or line in the message, and find the step that wrote the file.
    look: ['**/containerd.log', '**/crio*.log', '**/docker.log', '**/docker-info.txt', '**/cloud-init-output.log']
    source: https://github.com/containerd/containerd/blob/HEAD/cmd/containerd/server/config/config.go
    samples:
      match:
        - 'time="2025-03-12T10:14:07.120455113Z" level=warning msg="failed to load plugin io.containerd.grpc.v1.cri" error="invalid plugin config: `mirrors` cannot be set when `config_path` is provided"'
      ignore:
        - 'time="2025-03-12T10:14:07.120455113Z" level=info msg="loading plugin \"io.containerd.grpc.v1.cri\"..."'
        - 'failed to start daemon: Error initializing network controller: failed to create NAT chain DOCKER: iptables failed: iptables -t nat -N DOCKER: can''t initialize iptables table `nat'': Table does not exist'
        - 'failed to start daemon: error initializing graphdriver: driver not supported'

  - id: container-user-unknown
    role: cause
    title: The container cannot run as its user
    pattern:
      - 'no matching entries in (?:passwd|group) file|mount callback failed on \S+ no users found|unable to find user \S+ no matching'
      - 'unable to setup user: |cannot set(?:uid|gid) to unmapped|cannot set uid to unmapped user'
    explanation: >-
      A user or group given by name must be in the image's own /etc/passwd or /etc/group, and a numeric
      one must lie in the range that the runtime can map. This one does not.
    causes:
      - The base image changed, or the final build stage did not copy the passwd file.
      - The runtime is rootless or uses a user namespace, and the id is outside its range.
    next: Give USER or runAsUser as a number.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/containerd/containerd/blob/HEAD/vendor/github.com/moby/sys/user/user.go
    samples:
      match:
        - 'docker: Error response from daemon: unable to find user heron: no matching entries in passwd file.'
        - 'OCI runtime create failed: unable to setup user: setgroups: invalid argument'
      ignore:
        - '    runAsUser: 65532'

  - id: container-services-not-read
    role: symptom
    title: The kubelet has not yet listed Services
    pattern: 'services have not yet been read at least once'
    transient: true
    over: [container-not-created]
    explanation: >-
      The kubelet writes Service addresses into each container's environment, and will not create
      one until it has the list. After a kubelet start this clears by itself in seconds.
    causes:
      - The API server is not reachable from the node yet.
    next: Act only if it lasts; then read the list errors in this kubelet's log.
    look: ['**/kubelet*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/kubelet_pods.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 pod_workers.go:321] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with CreateContainerConfigError: \"services have not yet been read at least once, cannot construct envvars\"" pod="heron/web-0"'
      ignore:
        - 'I0312 10:14:07.120455    1423 reflector.go:148] Caches populated for *v1.Service'

  - id: runtime-start-failed
    role: cause
    title: 'The low-level runtime could not start a container process: {innermost|see this line}'
    pattern: 'oci runtime error: |failed to generate (?:container \S+ )?spec|OCI runtime (?:create|start|exec) failed|failed to create (?:containerd|shim) task|container create failed: |failed to start shim'
    broad: true
    over: [grpc-error, docker-daemon-error, permission-denied, file-missing]
    explanation: >-
      The runtime, its shim or runc failed while setting up the process, so this attempt did not run the
      program. The last clause before "unknown" is the reason.
    causes:
      - A mount, device, user or security setting of the container does not work on this node.
    next: Read the whole error in the runtime's log, and compare it with the container's spec.
    look: ['**/containerd.log', '**/crio*.log', '**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/containerd/containerd/blob/HEAD/core/runtime/v2/shim_load.go
    samples:
      match:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Error: failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: unable to setup user: invalid argument: unknown'
        - 'OCI runtime create failed: invalid argument'
      ignore:
        - 'time="2025-03-12T10:14:07.120455113Z" level=info msg="StartContainer for \"3f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d846\" returns successfully"'

  - id: runtime-call-failed
    role: symptom
    transient: true
    title: The container runtime returned an error to the kubelet
    pattern: 'from runtime service failed|[Ee]viction manager: failed to get summary stats'
    unless: 'ExecSync|RunPodSandbox'
    broad: true
    over: [grpc-error]
    explanation: >-
      The name at the start is the call that the kubelet made, and the error is the runtime's own.
      The kubelet retries, so a single failure around a container's start or removal rarely matters.
    causes:
      - The container changed state during the call.
      - The runtime is restarting, or its state on disk is damaged.
    next: If it repeats, search the runtime's log for the same container id.
    look: ['**/containerd.log', '**/crio*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/cri/remote/remote_runtime.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 log.go:256] "RemoveContainer from runtime service failed" err="rpc error: code = Unknown desc = failed to delete container web: identifier is not a container"'
      ignore:
        - 'I0312 10:14:07.120455    1423 remote_runtime.go:202] "Connecting to runtime service" endpoint="unix:///run/containerd/containerd.sock"'
        - 'E0920 10:51:12.478072   15310 remote_runtime.go:96] RunPodSandbox from runtime service failed: rpc error: code = Unknown desc = failed to setup network for sandbox "c77878a65b31bd69fcceca319f2f297d2ad45b1bcae7c34b9e3994adf80558e1": failed to set bridge addr: could not add IP address to "cni0": file exists'
        - 'E0312 10:14:07.120455    1423 log.go:226] "ExecSync cmd from runtime service failed" err="rpc error: code = DeadlineExceeded desc = context deadline exceeded"'

  - id: container-not-created
    role: symptom
    title: A container could not be created or started
    pattern: 'CreateContainerConfigError|CreateContainerError|RunContainerError|ContainerCannotRun|[Rr]eason"?: +"?StartError'
    unless: 'to be "container \d+ failed|satisfied condition|^"?reason"?: "?\w+"?,?$'
    broad: true
    explanation: >-
      The kubelet failed before the program ran, so this attempt left no container log. A config error
      concerns the Pod's references and user; the others come from the runtime.
    causes:
      - A Secret or ConfigMap is missing, or the command or a mount is wrong.
    next: Read the message beside this reason in the Pod's status, or its Failed event.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml', '**/kubelet*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/kuberuntime/kuberuntime_container.go
    samples:
      match:
        - 'web-0   0/1   CreateContainerConfigError   0   3m'
      ignore:
        - 'web-0   0/1   ContainerCreating   0   3s'
        - 'Mar  4 09:15:02.417: INFO: Pod "var-expansion-a29e" satisfied condition "container 0 failed with reason CreateContainerConfigError"'
        - '        reason: CreateContainerConfigError'
        - 'Mar  4 09:15:02.417: INFO: Waiting up to 2m0s for pod "var-expansion-a29e" in namespace "heron" to be "container 0 failed with reason CreateContainerConfigError"'

  - id: container-will-not-stop
    role: symptom
    title: A container could not be stopped
    pattern: 'FailedKillPod|error killing pod: |tried to kill container, but did not receive an exit event|KillContainerError'
    broad: true
    over: [docker-daemon-error]
    unless: '[Nn]o such container'
    explanation: >-
      The runtime did not confirm that the container ended, so its Pod stays Terminating and holds
      its volumes.
    causes:
      - A process is stuck in the kernel on a dead mount or disk.
      - The shim hangs.
    next: Look for blocked tasks in the kernel log, and for this container in the runtime's log.
    look: ['**/containerd.log', '**/crio*.log', '**/kern.log', '**/dmesg', '**/serial*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/kubelet.go
    samples:
      match:
        - 'Error response from daemon: cannot stop container: heron-worker: tried to kill container, but did not receive an exit event'
        - 'Warning FailedKillPod 2m kubelet error killing pod: invalid argument'
      ignore:
        - '  Normal   Killing  2m (x4 over 5m)  kubelet  Stopping container web'
        - 'Failed killing the pod "web": failed to "KillContainer" for "POD" with KillContainerError: "no such container: \"6f47\""'

  - id: sandbox-create-failed
    role: symptom
    transient: true
    title: 'A Pod''s sandbox could not be created: {innermost|see this line}'
    pattern: 'FailedCreatePodSandBox|Failed (?:to )?create pod sandbox|CreatePodSandboxError|CreatePodSandbox for pod .*failed|RunPodSandbox from runtime service failed|Failed to create sandbox for pod'
    broad: true
    over: [grpc-error]
    explanation: >-
      The sandbox holds the Pod's namespaces and network, and comes before any container. The
      kubelet retries, so one such event for a Pod that then ran is of no concern.
    causes:
      - The CNI plugin failed.
      - The pause image could not be pulled or started.
    next: Read the runtime's log on that node for the RunPodSandbox error.
    look: ['**/containerd.log', '**/crio*.log', '**/*calico-node*/**/*.log', '**/*cilium*/**/*.log', '**/*kindnet*/**/*.log', '**/*flannel*/**/*.log', '**/cni.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/events/event.go
    samples:
      match:
        - '  Warning  FailedCreatePodSandBox  2m (x4 over 5m)  kubelet  Failed create pod sandbox.'
      ignore:
        - 'time="2025-03-12T10:14:07.120455113Z" level=info msg="RunPodSandbox for &PodSandboxMetadata{Name:web-0,} returns sandbox id"'

  - id: sandbox-changed
    role: symptom
    title: A Pod's sandbox died and is being replaced
    pattern: 'Pod sandbox changed, it will be killed and re-created'
    transient: true
    explanation: >-
      The pause container stopped or lost its address, so all of the Pod's containers restart. Once
      is normal after a node or runtime restart.
    causes:
      - Network set-up keeps failing.
      - The kubelet and containerd disagree on the cgroup driver, and systemd removes the Pod's cgroup.
    next: If it repeats, read the runtime's log for why the sandbox stopped.
    look: ['**/containerd.log', '**/crio*.log', '**/kubelet*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/kuberuntime/kuberuntime_manager.go
    samples:
      match:
        - '  Normal   SandboxChanged  2m (x4 over 5m)  kubelet  Pod sandbox changed, it will be killed and re-created.'
      ignore:
        - 'I0312 10:14:07.120455    1423 util.go:187] "No sandbox for pod can be found. Need to start a new one" pod="heron/web-0"'

  - id: pod-sync-failed
    role: symptom
    title: The kubelet could not bring a Pod to its wanted state
    pattern: 'Error syncing pod'
    broad: true
    explanation: >-
      This wraps whatever went wrong in one round of starting or stopping a Pod, and is repeated on
      each retry.
    causes:
      - 'The step named in the error failed: a volume, the sandbox, an image or a container.'
    next: Find the first error for the same Pod in this log.
    look: ['**/kubelet*.log', '**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/pod_workers.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 pod_workers.go:251] "Error syncing pod, skipping" err="failed to ensure that the pod: 4c1e0f52 cgroups exist and are correctly applied" pod="heron/web-0"'
        - '"Error syncing pod, skipping" err="invalid argument" pod="shop/web"'
      ignore:
        - 'I0312 10:14:07.120455    1423 kubelet.go:162] "SyncLoop ADD" source="api" pods=["heron/web-0"]'

  - id: probe-restart
    role: cause
    tags: [container-ended]
    title: Container {container|in a Pod} is being restarted for failing its probe
    pattern:
      - 'Container (?<container>[\w-]+) failed (?:liveness|startup) probe'
      - 'Container failed liveness probe|container "?(?<container>[\w-]+)"? is unhealthy, it will be killed'
    subject: container
    explanation: >-
      The kubelet killed the container after several failed checks in a row. Its own log shows only a
      shutdown or just ends, and whatever it serves is away until it is back.
    causes:
      - It starts more slowly than the probe allows, especially on a busy node.
      - It hangs, or its health check depends on something that is down.
      - The probe's port or path is wrong.
    next: >-
      Read the "Probe failed" lines just before for the kind of failure, then the container's
      previous log.
    look: ['**/kubelet*.log', '**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/kubernetes-sigs/kueue/issues/7844
    samples:
      match:
        - 'I0312 10:14:07.120455    1423 kuberuntime_manager.go:268] "Message for Container of pod" containerName="web" pod="heron/web-0" containerMessage="Container web failed liveness probe, will be restarted"'
        - '  Normal   Killing  2m (x4 over 5m)  kubelet  Killing container with id docker://web:Container failed liveness probe.. Container will be killed and recreated.'
      ignore:
        - '    Liveness:   http-get http://:8081/healthz delay=15s timeout=1s period=20s #success=1 #failure=3'

  - id: probe-liveness-failed
    role: symptom
    title: A liveness probe failed
    pattern: 'Liveness probe (?:for "[^"]+" )?(?:failed|errored|status=failure)|Probe failed"? probeType="?Liveness'
    transient: true
    explanation: >-
      One failure does nothing; several in a row, three by default, get the container killed. A
      refusal means that nothing listens, a timeout that it is too slow, and a 500 that it calls
      itself unhealthy.
    causes:
      - The process is starved of CPU, and the default timeout is one second.
      - It is still starting, or is stuck.
    next: Check whether a restart followed, and what the container logged at this time.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml', '**/kubelet*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/prober/prober.go
    samples:
      match:
        - '  Warning  Unhealthy  2m (x4 over 5m)  kubelet  Liveness probe failed: Get "http://10.244.1.7:8081/healthz": context deadline exceeded (Client.Timeout exceeded while awaiting headers)'
      ignore:
        - 'I0312 10:14:07.120455    1423 kubelet.go:184] "SyncLoop (probe)" probe="liveness" status="healthy" pod="heron/web-0"'

  - id: probe-readiness-failed
    role: symptom
    title: A readiness or start-up probe failed
    pattern: '(?:Readiness|Startup) probe (?:for "[^"]+" )?(?:failed|errored|status=failure)|Probe failed"? probeType="?(?:Readiness|Startup)'
    transient: true
    explanation: >-
      The Pod is kept out of its Services until the probe passes. Nearly every Pod fails a few while
      it starts or stops; it matters when the failures go on.
    causes:
      - The program is waiting for something that it depends on.
      - The probe's port or path is wrong, or the node cannot reach the Pod.
    next: If the Pod never became ready, read its log at the time of the last failure.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/prober/prober.go
    samples:
      match:
        - '  Warning  Unhealthy  2m (x4 over 5m)  kubelet  Readiness probe failed: Get "http://10.244.1.7:8081/readyz": dial tcp 10.244.1.7:8081: connect: connection refused'
        - 'I0312 10:14:07.120455    1423 prober.go:255] "Probe failed" probeType="Startup" pod="heron/web-0" containerName="web" probeResult="failure" output="HTTP probe failed with statuscode: 500"'
      ignore:
        - '    Readiness:  http-get http://:8081/readyz delay=5s timeout=1s period=10s #success=1 #failure=3'

  - id: container-not-running
    role: symptom
    title: A command was sent to a container that is not running
    pattern: 'unable to upgrade connection: (?:container not found|pod does not exist)|cannot exec in a stopped (?:state|container)|container is in CONTAINER_EXITED state|is waiting to start: (?:ContainerCreating|PodInitializing)'
    unless: 'from runtime service failed|[Pp]robe'
    explanation: >-
      An exec, attach or log request found the Pod but no live container in it. The container has
      not started yet, or has exited.
    causes:
      - The caller did not wait for the Pod to be ready.
      - The container crashed or is held up by an init container.
    next: Read the Pod's container statuses and events at this time.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/kubelet_pods.go
    samples:
      match:
        - 'error: unable to upgrade connection: container not found ("web")'
        - 'Error from server (BadRequest): container "web" in pod "web-0" is waiting to start: ContainerCreating'
      ignore:
        - 'Defaulted container "web" out of: web, sidecar'
        - 'E0304 09:15:02.000417       1 log.go:32] "ExecSync cmd from runtime service failed" err="failed to exec in container: container is in CONTAINER_EXITED state"'
        - 'Readiness probe errored: rpc error: code = Unknown desc = failed to exec in container: container is in CONTAINER_EXITED state'

  - id: container-status-lost
    role: symptom
    tags: [container-ended]
    title: The kubelet lost track of a container
    pattern: 'ContainerStatusUnknown|The container could not be located when the pod was'
    explanation: >-
      The container was gone from the runtime before the kubelet read how it ended. The exit code
      137 shown with this is a placeholder, not a sign of an OOM kill.
    causes:
      - The Pod was evicted or deleted, or the node restarted.
    next: Read the Pod's own status.reason and message, and the node's events.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml', '**/kubelet*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/kubelet_pods.go
    samples:
      match:
        - 'web-0   0/1   ContainerStatusUnknown   1   14m'
      ignore:
        - '  containerStatuses:'

  - id: docker-daemon-down
    role: cause
    title: The Docker daemon is not reachable
    pattern:
      - '[Cc]annot connect to the Docker daemon|failed to connect to the docker API at|docker\.sock: connect: (?:connection refused|no such file)'
      - 'cannot connect to Docker endpoint|error during connect: .{0,200}docker_engine'
    unless: 'container factory failed'
    explanation: >-
      The client got no answer from a daemon at its socket. In Prow the daemon runs inside the job's own
      Pod, and is started only when the job asks for Docker-in-Docker.
    causes:
      - The job lacks the dind preset or privileged mode, or bypasses the runner script.
      - The daemon failed to start, or was killed later.
    next: Read the top of the build log for the daemon's start, then the daemon's own log.
    look: ['**/docker.log', '**/docker-info.txt', 'build-log.txt']
    source: https://github.com/moby/moby/blob/HEAD/client/errors.go
    samples:
      match:
        - 'Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?'
        - 'E0304 09:15:02.367135     639 generic.go:164] GenericPLEG: Unable to retrieve pods: cannot connect to Docker endpoint'
      ignore:
        - 'Docker in Docker enabled, initializing...'
        - 'I0304 09:15:02.000417       1 factory.go:219] Registration of the docker container factory failed: failed to validate Docker info: Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?'

  - id: docker-socket-denied
    role: cause
    title: This user may not use the Docker socket
    pattern: 'permission denied while trying to connect to the [Dd]ocker (?:daemon|API)|docker\.sock: connect: permission denied'
    explanation: The daemon's socket exists, but only root and its group may open it.
    causes:
      - The user is not in the docker group, or a container has the socket mounted under another group id.
    next: Compare the socket's group with the output of id.
    look: ['build-log.txt']
    source: https://github.com/moby/moby/blob/HEAD/client/request.go
    samples:
      match:
        - 'Got permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock'
      ignore:
        - 'Server Version: 27.3.1'

  - id: docker-api-version
    role: cause
    title: The Docker client and daemon share no API version
    pattern: 'client version [\d.]+ is too (?:old|new)|client is newer than server'
    explanation: >-
      The client uses a fixed API version that this daemon does not accept. It appears when the
      daemon in the CI image is upgraded under an old tool.
    causes:
      - A tool embeds an old Docker library, or DOCKER_API_VERSION is set.
    next: Upgrade the tool, or unset DOCKER_API_VERSION.
    look: ['**/docker.log', '**/docker-info.txt']
    source: https://github.com/moby/moby/blob/HEAD/daemon/server/middleware/version.go
    samples:
      match:
        - 'Error response from daemon: client version 1.41 is too old. Minimum supported API version is 1.44, please upgrade your client to a newer version'
      ignore:
        - ' API version:       1.47 (minimum version 1.24)'

  - id: docker-name-in-use
    role: cause
    title: A container named {name} already exists
    pattern: '[Tt]he container name "?/?(?<name>[\w.-]+)"? is already in use'
    subject: name
    explanation: >-
      Docker keeps a name until the container is removed, even if it never started. On a retry this
      error hides the one that made the first attempt fail.
    causes:
      - An earlier attempt or run left the container behind.
    next: Find the first attempt to create {name}, and read its error.
    look: ['**/docker.log', '**/docker-info.txt']
    source: https://github.com/moby/moby/blob/HEAD/daemon/errors.go
    samples:
      match:
        - 'docker: Error response from daemon: Conflict. The container name "/heron-lb" is already in use by container "3f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d846".'
      ignore:
        - 'Creating container heron-lb'

  - id: docker-container-stopped
    role: symptom
    tags: [container-ended]
    title: A Docker container is stopped or restarting
    pattern: 'Error response from daemon: [Cc]ontainer \w+ is (?:not running|restarting)'
    explanation: >-
      The command needed a running container, and this one's main process had exited. For a kind or
      CAPD node that process is systemd; for a load balancer, the proxy.
    causes:
      - Its entrypoint failed on the host's cgroups, or on inotify or open-file limits.
      - It was killed for memory.
    next: >-
      Read the container's own output with docker logs, and its exit code with docker inspect.
    look: ['**/serial.log', '**/inspect.json', '**/docker.log', '**/docker-info.txt']
    source: https://github.com/moby/moby/blob/HEAD/daemon/errors.go
    samples:
      match:
        - 'Command Output: Error response from daemon: Container 3f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d846 is not running'
        - 'error creating container exec: Error response from daemon: Container 3f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d846 is restarting, wait until the container is running'
      ignore:
        - 'Container heron-lb is running'

  - id: docker-network-unavailable
    role: cause
    title: A Docker network collides with another
    pattern:
      - 'could not find an available, non-overlapping IPv[46] address pool|Pool overlaps with other one on this address space|all predefined address pools have been fully subnetted|network \S+ is ambiguous'
      - 'Error response from daemon: network with name \S+ already exists'
    explanation: >-
      The wanted subnet or name collides with a network or route that already exists on this host, or no
      free subnet is left.
    causes:
      - Earlier runs left networks behind, or two runs created the same one at once.
      - A VPN's routes cover Docker's pools.
    next: List the networks with docker network ls, and remove those that are left over.
    look: ['**/docker.log', '**/docker-info.txt']
    source: https://github.com/moby/moby/blob/HEAD/daemon/libnetwork/ipamapi/contract.go
    samples:
      match:
        - 'Error response from daemon: Pool overlaps with other one on this address space'
        - 'Error response from daemon: network with name kind already exists'
      ignore:
        - 'Creating network "heron_default" with the default driver'

  - id: docker-network-missing
    role: cause
    title: Docker has no such network
    pattern: 'Error response from daemon: (?:failed to set up container networking: )?network \S+ not found'
    explanation: The command, or the container's saved settings, names a network that this daemon does not have.
    causes:
      - The step that creates it failed or has not run, or a clean-up removed it.
      - The name is misspelt, or the command talks to another daemon.
    next: List the networks with `docker network ls`, and find the step that should have created this one.
    look: ['**/docker.log', '**/docker-info.txt']
    source: https://github.com/moby/moby/blob/HEAD/daemon/libnetwork/ipamapi/contract.go
    samples:
      match:
        - 'Error response from daemon: network kind not found'
      ignore:
        - 'Creating network "heron_default" with the default driver'

  - id: docker-firewall-failed
    role: cause
    title: Docker could not write a network's firewall rules
    pattern: 'driver failed programming external connectivity on endpoint.{0,200}(?:iptables failed|No chain/target)|Error response from daemon: [Ff]ailed to Setup IP tables'
    explanation: >-
      Docker publishes ports and isolates networks with iptables rules in chains of its own. Adding one
      failed; the tool's error follows.
    causes:
      - A firewall reload flushed Docker's chains.
      - The kernel lacks a module, or the iptables backend does not suit the host.
    next: Read the iptables error at the end of the line. If a chain is missing, restart the daemon.
    look: ['**/docker.log', '**/docker-info.txt']
    source: https://github.com/moby/moby/blob/HEAD/daemon/libnetwork/ipamapi/contract.go
    samples:
      match:
        - 'docker: Error response from daemon: driver failed programming external connectivity on endpoint web (3f2a): iptables failed: iptables --wait -t nat -A DOCKER -p tcp --dport 80 -j DNAT: iptables: No chain/target/match by that name.'
      ignore:
        - 'Creating network "heron_default" with the default driver'

  - id: docker-daemon-error
    role: cause
    title: 'The Docker daemon refused a request: {innermost|see this line}'
    pattern: 'Error response from daemon: '
    unless: 'No such container'
    broad: true
    explanation: >-
      The client reached the daemon, and the text after this prefix is the daemon's reason or one
      that it passes on from a registry or runc.
    causes:
      - The request names something that is missing or in use, or an option that this host cannot meet.
    next: Read the daemon's log at the same time.
    look: ['**/docker.log', '**/docker-info.txt']
    source: https://github.com/moby/moby/blob/HEAD/client/request.go
    samples:
      match:
        - 'docker: Error response from daemon: network heron not found.'
        - 'Error response from daemon: invalid restart policy ''unknown'''
      ignore:
        - 'Error response from daemon: No such container: heron-lb'

  - id: runtime-shim-exit
    role: noise
    title: containerd cleans up after a container that ended
    pattern: 'shim disconnected|cleaning up dead shim|cleanup warnings time=|shim reaped|msg="ignoring event"'
    unless: 'level=error'
    explanation: >-
      Each container has a shim process that exits with it, and containerd logs the clean-up, partly
      as warnings. It is the same for a clean exit and for a crash.
    source: https://github.com/containerd/containerd/pull/11815
    samples:
      match:
        - 'time="2025-03-12T10:14:07.120455113Z" level=info msg="shim disconnected" id=3f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d846'
        - 'time="2025-03-12T10:14:07.120455113Z" level=warning msg="cleaning up after shim disconnected" id=3f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d846 namespace=k8s.io'
      ignore:
        - 'time="2025-03-12T10:14:07.120455113Z" level=error msg="failed to clean up after shim disconnected" error="exit status 1"'

  - id: runtime-plugin-skipped
    role: noise
    title: The runtime skips a plugin that it does not need
    pattern:
      - 'skip loading plugin|could not use snapshotter \w+ in metadata plugin|devmapper not configured|failed to initialize a tracing processor|failed to retrieve runc version: unknown output format|No cni config template is specified|Unable to locate plugin: |Not using native diff for overlay2|Your kernel does not support (?:swap|cgroup|CPU)|No swap limit support'
      - 'failed to load cni during init, please check CRI plugin status|failed to reload cni configuration after receiving fs change event.*no network config found'
      - 'failed to mount overlay: no such device.{0,10}storage-driver=|AUFS was not found in /proc/filesystems|Running modprobe (?:bridge|nf_nat|xt_conntrack)|Could not load necessary modules for|failed to enable controllers \(|Unable to ensure the docker processes run in the desired containers|Could not mount /sys/kernel/security|mount: /sys/kernel/security: permission denied|AppArmor detection and --privileged mode might break|ip: can''t find device ''|Failed to find module ''autofs4'''
    explanation: >-
      At start-up the runtime tries every snapshotter and optional feature, and reports those that this
      host lacks. It also looks for a CNI configuration before any has been installed, and watches for
      one.
    source: https://github.com/containerd/containerd/blob/HEAD/cmd/containerd/server/server.go
    samples:
      match:
        - '{"error":"devmapper not configured","level":"warning","msg":"could not use snapshotter devmapper in metadata plugin"}'
        - 'time="2025-03-12T10:14:07.120455113Z" level=error msg="failed to load cni during init, please check CRI plugin status before setting up network for pods" error="cni config load failed: no network config found in /etc/cni/net.d: cni plugin not initialized"'
        - 'time="2020-01-01T00:00:00Z" level=error msg="AUFS was not found in /proc/filesystems" storage-driver=aufs'
      ignore:
        - 'time="2025-03-12T10:14:07.120455113Z" level=warning msg="failed to load plugin io.containerd.grpc.v1.cri" error="invalid plugin config"'

  - id: container-already-gone
    role: noise
    title: The container was already removed
    pattern:
      - '(?:ContainerStatus|RemoveContainer|DeleteContainer returned error|ExecSync cmd|Probe errored|StopContainer|KillContainer).*(?:code = NotFound|No such container|an error occurred when try to find container)'
      - 'Failed to get podSandbox status for container event.*not found|Manager\.EventChan.*no such file or directory|cannot register an exec PID: container is stopping|collecting metrics for \w+"? error="?(?:ttrpc: closed|cgroups: cgroup deleted)|not found in pod''s containers|Failed to issue the request to remove container|container is already in removing state|removal of container \w+ is already in progress|Container to stop \S+ must be in running or unknown state'
      - '(?:KillContainerError|Failed killing the pod|Handler for (?:GET|POST|DELETE) /\S*containers/).*[Nn]o such container'
      - 'Kill container failed.*code = NotFound|failed to remove pod init container.*(?:not found|no such id|NotFound)|RemoveContainer.*no such id'
      - '(?:StopPodSandbox|PodSandboxStatus|RemovePodSandbox).{0,200}(?:code = NotFound|when try to find sandbox)|Readiness probe errored.{0,200}CONTAINER_EXITED'
      - 'Failed to delete container \w+: no such container|returned error: Container \w+ is already stopped|reconcileState: failed to (?:add|update) container.{0,300}is not running'
    explanation: >-
      Several of the kubelet's loops look at a container while it is being removed, and the slower
      ones find nothing. This comes with ordinary Pod deletion and restarts.
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/pod_container_deletor.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 remote_runtime.go:331] "ContainerStatus from runtime service failed" err="rpc error: code = NotFound desc = an error occurred when try to find container \"3f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d846\": not found"'
        - 'I0312 10:14:07.120455    1423 pod_container_deletor.go:248] "Container not found in pod''s containers" containerID="3f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d846"'
        - 'Failed killing the pod "web": failed to "KillContainer" for "POD" with KillContainerError: "no such container: \"6f47\""'
        - '"Kill container failed" err="rpc error: code = NotFound desc = an error occurred when try to find container \"a4f8\": not found"'
        - '"StopPodSandbox from runtime service failed" err="rpc error: code = NotFound desc = an error occurred when try to find sandbox: not found"'
        - 'level=error msg="Handler for POST /v1.26/containers/636f/stop returned error: Container 636f is already stopped"'
      ignore:
        - 'E0312 10:14:07.120455    1423 remote_runtime.go:240] "ContainerStatus from runtime service failed" err="rpc error: code = DeadlineExceeded desc = context deadline exceeded"'

  - id: runtime-stream-closed
    role: noise
    title: A container's stream closed when its reader left
    pattern:
      - '[Ee]rror (?:proxying data from (?:client to backend|backend to client)|copying from (?:local connection to remote stream|remote stream to local connection)).*(?:broken pipe|connection reset by peer|use of closed network connection)'
      - 'copy shim log.*file already closed|is not running \(state="?CONTAINER_EXITED|exits with exit code 0 and error'
      - 'reading from a closed fifo|attach failed with error: .{0,100}broken pipe|Error on socket receive: .{0,100}use of closed network connection|copy stream failed.{0,40}closed pipe|http: proxy error: context canceled|error closing listener: .{0,80}use of closed network connection|attach: stdout: write unix .{0,80}broken pipe'
      - 'Error proxying data from backend to client: websocket: close sent|ttrpc: received message on inactive stream'
    explanation: >-
      An exec, log, port-forward or shim stream ended from one side while the other was still copying.
      That is how these streams normally end.
    source: https://github.com/kubernetes/kubernetes/pull/62416
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 upgradeaware.go:228] Error proxying data from client to backend: readfrom tcp 127.0.0.1:41208->127.0.0.1:36011: write: broken pipe'
        - 'time="2025-03-12T10:14:07.120455113Z" level=error msg="copy shim log" error="read /proc/self/fd/14: file already closed"'
        - 'level=error msg="stream copy error: reading from a closed fifo"'
        - 'E0304 09:15:02.000417     318 upgradeaware.go:441] Error proxying data from backend to client: websocket: close sent'
        - 'time="2025-03-04T09:15:02Z" level=error msg="ttrpc: received message on inactive stream" stream=3'
      ignore:
        - 'E0312 10:14:07.120455    1423 portforward.go:140] lost connection to pod'

  - id: sandbox-first-start
    role: noise
    title: The kubelet starts a sandbox for a new Pod
    pattern: 'No (?:ready )?sandbox for pod (?:\S+ )?can be found\. Need to start a new one'
    explanation: A Pod that has just arrived has no sandbox yet. This is the first step of starting it.
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/kuberuntime/kuberuntime_manager.go
    samples:
      match:
        - 'I0312 10:14:07.120455    1423 util.go:187] "No sandbox for pod can be found. Need to start a new one" pod="heron/web-0"'
      ignore:
        - 'E0312 10:14:07.120455    1423 kuberuntime_sandbox.go:178] "Failed to create sandbox for pod" pod="heron/web-0"'

  - id: runtime-user-namespace-failed
    role: cause
    title: The runtime cannot create namespaces or ID mappings here
    pattern:
      - 'failed to unshare remaining namespaces|newuidmap: write to uid_map failed|cannot set up namespace using|potentially insufficient UIDs or GIDs|doesn''t support idmap mounts|failed to set MOUNT_ATTR_IDMAP|user namespaces are not enabled|RuntimeClass handler \S+ does not support user namespaces|cannot clone: (?:Operation not permitted|Invalid argument)'
    explanation: >-
      The container needs kernel namespaces or user ID mappings that this host, or the container around it, does not
      allow.
    causes:
      - The kernel, file system or runtime is too old for user namespaces, or subuid ranges are missing.
      - The outer container is not privileged.
    next: Check the kernel version, /etc/subuid and user.max_user_namespaces.
    source: https://github.com/opencontainers/runc/blob/main/libcontainer/nsenter/nsexec.c
    samples:
      match:
        - 'nsexec[4321]: failed to unshare remaining namespaces: Operation not permitted'
      ignore:
        - 'created user namespace'

  - id: runtime-limit-refused
    role: cause
    title: A limit, capability or sysctl could not be set
    pattern:
      - 'error setting rlimits?|setrlimit \S+ [Oo]peration not permitted|unable to apply (?:caps|bounding set)|unknown capability "|(?:write|open) /proc/self/oom_score_adj: permission denied|failed to update /proc/self/oom_score_adj|(?:write|open) (?:sysctl \S+|/proc/sys/\S+ (?:no such file|invalid argument|permission denied|read-only))'
    unless: 'nf_conntrack|bridge-nf-call'
    explanation: >-
      The container or program asks for more than this process may grant, or for a setting that this
      kernel does not have.
    causes:
      - The runtime is itself in a container or rootless, or the kernel is older than the setting.
    next: Compare the Pod's securityContext and the runtime's defaults with what the host allows.
    source: https://github.com/opencontainers/runc/blob/main/libcontainer/init_linux.go
    samples:
      match:
        - 'runc create failed: unable to start container process: error setting rlimits for ready process: error setting rlimit type 7: operation not permitted'
      ignore:
        - 'setting rlimit nofile'
        - 'open /proc/sys/net/bridge/bridge-nf-call-iptables: no such file or directory'
        - 'F0312 10:14:07.120455    1423 server.go:177] open /proc/sys/net/netfilter/nf_conntrack_max: permission denied'

  - id: container-memory-limit-too-low
    role: cause
    title: The container's memory limit is too low for it to start
    pattern:
      - 'memory limit \d+ too low|Minimum memory limit allowed is|unable to set memory limit to \d+ \(current usage'
    over: [cgroup-setup-failed, runc-init-died]
    explanation: >-
      The runtime needs a few megabytes inside the container's cgroup before the program even runs.
    causes:
      - 'The limit has the wrong unit: 128m is a fraction of a byte, and 128Mi was meant.'
    next: Check resources.limits.memory.
    source: https://github.com/opencontainers/runc/blob/main/libcontainer/process_linux.go
    samples:
      match:
        - 'Error response from daemon: Minimum memory limit allowed is 6MB'
      ignore:
        - 'memory limit is 128Mi'

  - id: container-no-command
    role: cause
    title: A program has no command to run, or unusable arguments
    pattern: 'no command specified|[Aa]rgument list too long|invalid environment variable'
    explanation: >-
      The image has no entry point and the Pod gives none, or the arguments or environment are malformed
      or more than the kernel accepts.
    causes:
      - The manifest was written for another image or version.
      - Very many Services in the namespace each add environment variables.
    next: Compare the Pod's command and args with the image's entry point.
    source: https://github.com/containerd/containerd/blob/main/internal/cri/opts/spec_opts.go
    samples:
      match:
        - 'Error: failed to generate container "4f2a" spec: no command specified'
      ignore:
        - 'command specified: /web'

  - id: runtime-state-corrupt
    role: cause
    title: The runtime's own records are damaged or out of step
    pattern:
      - 'failed to recover state: |failed to load (?:sandbox|container) .{0,100}(?:unexpected end of JSON|invalid character)|snapshot "?\S+ already exists|failed to rename: rename /var/lib/containerd|error reading image \S+ as image|readlink /var/lib/\S+/overlay2?/l\S* (?:invalid argument|no such file)'
      - 'failed to build map of initial containers from runtime|no PodsandBox found with Id'
    over: [container-name-reserved]
    explanation: >-
      The runtime keeps containers, snapshots and layers in a database and in folders, and the two no
      longer agree. Restarting seldom repairs them.
    causes:
      - The node lost power or ran out of disk, or files were deleted under a running daemon.
    next: Replace the node, or stop the runtime and clear its state directory.
    source: https://github.com/containerd/containerd/blob/HEAD/internal/cri/server/service.go
    samples:
      match:
        - 'level=fatal msg="Failed to run CRI service" error="failed to recover state: failed to reserve sandbox name"'
        - '"Failed to start ContainerManager" err="failed to build map of initial containers from runtime: no PodsandBox found with Id ''4f''"'
      ignore:
        - 'Start recovering state'

  - id: probe-exec-timed-out
    role: symptom
    title: An exec probe or command did not finish in time
    pattern:
      - 'ExecSync .{0,300}timeout \S+ exceeded|command "?.{1,200} timed out after \d|probe failed: command .{1,200}timed out'
    transient: true
    over: [runtime-call-timeout]
    explanation: >-
      The command was ended when its time ran out. For a probe that is one second by default, and the
      probe counts as failed.
    causes:
      - The node or the container is short of CPU, or the command is slow.
    next: Raise timeoutSeconds, or look for throttling of this container.
    source: https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/cri-client/pkg/remote_runtime.go
    samples:
      match:
        - '"ExecSync cmd from runtime service failed" err="rpc error: code = DeadlineExceeded desc = failed to exec in container: timeout 1s exceeded: context deadline exceeded"'
      ignore:
        - 'ExecSync returns with exit code 0'

  - id: container-log-unreadable
    role: symptom
    title: A container's log cannot be read or rotated
    pattern: 'unable to retrieve container logs for|failed to try resolving symlinks in path|previous terminated container \S+ in pod \S+ not found|configured logging driver does not support reading|[Ff]ailed to (?:rotate|reopen) (?:container )?log|unsupported log format: "'
    transient: true
    explanation: >-
      The kubelet serves logs from files under /var/log/pods. This container's file is gone or is not in the form that
      it expects.
    causes:
      - The container was garbage-collected or never ran, or the runtime logs elsewhere.
    next: Check whether the Pod was replaced, and the runtime's log settings.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/pkg/kubelet/kuberuntime/kuberuntime_container.go
    samples:
      match:
        - 'unable to retrieve container logs for containerd://4f2a'
      ignore:
        - 'retrieving container logs'

  - id: runtime-shim-unreachable
    role: cause
    title: containerd could not start or reach a shim
    pattern:
      - 'shim error: |failed to (?:dial|connect to) shim|failed to start shim: (?:start failed|fork)|failed to start io pipe copy'
    broad: true
    over: [runtime-start-failed]
    explanation: >-
      Each Pod's shim is a separate process that containerd starts and dials on a socket. It failed or did not answer.
    causes:
      - The node is out of processes or memory, or the shim does not fit this containerd.
    next: Read containerd's log at this time.
    source: https://github.com/containerd/containerd/blob/HEAD/core/runtime/v2/task_manager.go
    samples:
      match:
        - 'failed to create containerd task: failed to start shim: start failed: exit status 2'
      ignore:
        - 'loading shim'

  - id: container-remove-failed
    role: cause
    title: The runtime cannot remove a container's file system or network namespace
    pattern:
      - 'failed to remove root filesystem|[Uu]nable to remove filesystem for|failed to (?:unmount|remove) (?:container )?rootfs|failed to remove network namespace for sandbox|unlinkat /(?:var/)?run/netns/\S+ device or resource busy'
    transient: true
    explanation: >-
      The container has stopped, but one of its mounts could not be removed, usually because it is still
      held. Its Pod stays Terminating meanwhile.
    causes:
      - The mount leaked into another process's namespace, as on old kernels without fs.may_detach_mounts, or an antivirus holds the files.
    next: Search /proc/*/mountinfo for the container's id.
    source: https://github.com/moby/moby/blob/master/daemon/delete.go
    samples:
      match:
        - 'Error response from daemon: driver "overlay" failed to remove root filesystem for 4f2a: remove /var/lib/docker/overlay/1/merged: device or resource busy'
      ignore:
        - 'removed root filesystem'

  - id: container-kill-failed
    role: cause
    title: A container's process does not die when it is killed
    pattern:
      - 'tried to kill container, but did not receive an exit event|an error occurs during waiting for container \S+ to be killed|unable to signal init: permission denied|container init still running|Container failed to exit within \S+ (?:seconds )?of (?:kill|SIGKILL)'
    over: [runtime-call-timeout]
    explanation: >-
      The runtime sent SIGKILL and did not see the process end, or was not allowed to send it. A Pod
      stays Terminating meanwhile.
    causes:
      - The process is stuck in the kernel on a dead mount or device.
      - 'With "permission denied": an AppArmor profile blocks signals from runc.'
    next: Look for processes in state D, and for AppArmor denials, in the kernel log.
    source: https://github.com/moby/moby/blob/HEAD/daemon/kill.go
    samples:
      match:
        - 'Error response from daemon: cannot stop container: 4f2a: tried to kill container, but did not receive an exit event'
      ignore:
        - 'Killing container with a grace period'

  - id: container-exit-signal
    role: symptom
    tags: [container-ended]
    title: A process was ended by a signal (exit code {code})
    pattern:
      - '(?:Exit Code: +|exitCode"?: ?|exited with code |exit status )(?<code>139|134|132)\b'
    explanation: >-
      The code is 128 plus the signal: 139 is a segmentation fault, 134 an abort and 132 an illegal instruction. The
      program crashed in native code, and may have logged nothing.
    causes:
      - The binary does not suit this CPU, kernel or C library, or has a bug.
    next: Look for a segfault or trap in the node's kernel log.
    source: https://www.gnu.org/software/bash/manual/html_node/Exit-Status.html
    samples:
      match:
        - '      Exit Code:    139'
      ignore:
        - '      Exit Code:    0'

  - id: pod-stuck-starting
    role: symptom
    title: A Pod is stuck before its containers run
    pattern:
      - '\d/\d +ContainerCreating +\d+ +(?:[5-9]m|\d\dm|\d+h|\d+d)'
    transient: true
    explanation: >-
      The Pod is minutes old and has a node, but no sandbox, volumes or images yet. The listing gives no
      reason; its events do.
    causes:
      - The network plugin fails, a volume does not mount, or a pull is slow.
    next: Describe the Pod.
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet_pods.go
    samples:
      match:
        - 'coredns-5d78c9869d-abcde   0/1   ContainerCreating   0   12m'
      ignore:
        - 'coredns-5d78c9869d-abcde   0/1   ContainerCreating   0   3s'

  - id: runc-failed-to-run
    role: cause
    title: runc itself crashed or could not be run
    pattern:
      - 'unable to retrieve OCI runtime error|runc did not terminate suc+essfully'
    explanation: >-
      runc failed without a usable error of its own. Exit status 127 means a missing shared library or
      symbol, usually libseccomp.
    causes:
      - runc or libseccomp is too old for the other, or runc was killed.
    next: Run `runc --version` on the node.
    source: https://github.com/containerd/containerd/blob/main/cmd/containerd-shim-runc-v2/process/init.go
    samples:
      match:
        - 'OCI runtime create failed: unable to retrieve OCI runtime error (open /run/containerd/log.json: no such file or directory): runc did not terminate successfully: exit status 127'
      ignore:
        - 'runc terminated'

  - id: container-device-missing
    role: cause
    title: A device file is missing or not allowed
    pattern:
      - 'error gathering device information while adding|failed to generate spec: (?:lstat|stat) /dev/|open /dev/(?:pts/\d+|kvm|fuse|net/tun|kmsg|ptmx): (?:operation not permitted|no such file|permission denied)|unresolvable CDI devices|error creating device nodes'
    unless: '^[IW]\d{4} '
    explanation: >-
      The runtime or program needs a file under /dev that this host does not have, or that the container's device
      rules forbid.
    causes:
      - Its kernel module is not loaded, or the node is itself a container without that device.
      - systemd was reloaded and dropped the container's device rules, a bug of some runc versions.
    next: Check the device on the node, and the runc version.
    source: https://github.com/moby/moby/blob/master/daemon/pkg/oci/devices_linux.go
    samples:
      match:
        - 'failed to run Kubelet: open /dev/kmsg: no such file or directory'
      ignore:
        - 'opened /dev/kmsg'
        - 'W0304 09:15:02.000417       1 manager.go:306] Could not configure a source for OOM detection, disabling OOM events: open /dev/kmsg: operation not permitted'

  - id: runtime-hook-failed
    role: cause
    title: An OCI hook failed while the container was created
    pattern:
      - 'error running (?:\w+ )?hook #\d|running prestart hook \d+ caused|error executing hook `'
    unless: 'nvidia-container-cli'
    explanation: >-
      Hooks are programs that the runtime runs around a container's start, most often for GPUs or networking. One
      exited non-zero; its stderr follows.
    causes:
      - The hook's program or driver is missing or does not fit the runtime.
    next: Read the stderr at the end of the line.
    source: https://github.com/opencontainers/runc/blob/main/libcontainer/configs/config.go
    samples:
      match:
        - 'error during container init: error running hook #0: error running hook: exit status 1'
      ignore:
        - 'running hook finished'
        - 'error running hook #0: error running hook: exit status 1, stdout: , stderr: nvidia-container-cli: initialization error: nvml error: driver not loaded'

  - id: sandbox-not-running
    role: symptom
    title: The Pod's sandbox died before its container could start
    pattern:
      - 'failed to get sandbox container task|sandbox container "?\w+"? is not running|no running task found: task|can''t join IPC of container|namespace path: lstat /proc/\d+/ns/'
    transient: true
    unless: 'level=(?:info|debug|warning)|[Ss]tats'
    over: [container-log-unreadable]
    explanation: >-
      A container joins the namespaces of its Pod's pause process, and that process is gone.
    causes:
      - The Pod was being deleted, or the pause process was killed for memory or by a cgroup driver mismatch.
    next: Look for the sandbox's exit in the runtime's log just before.
    source: https://github.com/containerd/containerd/blob/main/internal/cri/server/container_create.go
    samples:
      match:
        - 'Error: failed to get sandbox container task: no running task found: task 4f2a not found: not found'
      ignore:
        - 'sandbox container started'
        - 'time="2025-03-04T09:15:02Z" level=warning msg="failed to get sandbox container task" error="no running task found: task 3f2a not found"'
        - 'E0304 09:15:02.000417       1 cri_stats_provider.go:669] "Unable to get stats" err="failed to get sandbox container task: no running task found: task 3f2a not found"'

  - id: exec-failed-in-runtime
    role: symptom
    title: The runtime could not run a command in the container
    pattern:
      - 'error executing command in container|failed to exec in container'
    broad: true
    over: [api-internal-error]
    transient: true
    explanation: >-
      The request reached the node, and the runtime could not start the process. The end of the line says why.
    causes:
      - The container has just exited, or lacks the program.
    next: Check the container's state at this time.
    source: https://github.com/containerd/containerd/blob/HEAD/internal/cri/server/streaming.go
    samples:
      match:
        - 'Internal error occurred: error executing command in container: invalid argument'
      ignore:
        - 'executing command in container'

  - id: docker-lost-containerd
    role: cause
    tags: [call-failed]
    title: Docker lost its connection to containerd
    pattern:
      - 'Error response from daemon: .{0,200}(?:grpc: the connection is unavailable|transport is closing|containerd: container did not start before the specified timeout|all SubConns are in TransientFailure)|containerd did not exit successfully|containerd health check returned error'
      - 'timeout waiting for containerd to start'
    explanation: >-
      dockerd hands every container operation to containerd, which has died, hung or been restarted.
    causes:
      - containerd was killed for memory, or upgraded under a running dockerd.
    next: Read the journal of both services, and restart Docker.
    source: https://github.com/moby/moby/blob/HEAD/daemon/internal/containerd/server/supervisor/remote_daemon.go
    samples:
      match:
        - 'Error response from daemon: grpc: the connection is unavailable'
        - 'failed to start containerd: timeout waiting for containerd to start'
      ignore:
        - 'containerd successfully booted'

  - id: container-volume-not-ready
    role: symptom
    title: A container's volume is not among those that the kubelet has mounted
    pattern:
      - 'cannot find volume "[^"]+" to mount into container'
    transient: true
    explanation: >-
      The kubelet went to start the container while this volume was not mounted, or had just been unmounted.
    causes:
      - The Pod is being deleted, or the kubelet has just restarted and is rebuilding its volume state.
    next: Follow the Pod's name through the kubelet's log.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/pkg/kubelet/kubelet_pods.go
    samples:
      match:
        - 'Error: cannot find volume "data" to mount into container "web"'
      ignore:
        - 'found volume "data"'

  - id: runtime-went-away
    role: cause
    tags: [call-failed]
    title: The container runtime dropped the kubelet's call half-way
    pattern: '(?:from (?:runtime|image) service failed|Container termination failed with gracePeriod|KillContainerError|KillPodSandboxError).{0,100}code = Unavailable desc = (?:error reading from server|transport is closing)'
    transient: true
    explanation: >-
      The kubelet talks to the runtime over a local socket, so a lost connection is no network fault:
      containerd or CRI-O closed it, most likely by stopping.
    causes:
      - The runtime crashed or was killed for memory.
      - An installer or upgrade restarted it.
    next: Read the runtime's journal at this second for a panic, or for systemd stopping it.
    look: ['**/containerd.log', '**/crio*.log']
    source: https://github.com/kubernetes/kubernetes/issues/115252
    samples:
      match:
        - '"Container termination failed with gracePeriod" err="rpc error: code = Unavailable desc = error reading from server: EOF" pod="heron/web"'
      ignore:
        - 'rpc error: code = Unavailable desc = error reading from server: EOF'

  - id: runtime-vm-sandbox-failed
    role: cause
    title: The virtual machine behind a Kata sandbox did not come up
    pattern: 'Failed to check if grpc server is working|timed out connecting to (?:hybrid )?vsock'
    explanation: >-
      This runtime class boots a small VM for each pod and talks to an agent inside it. The
      hypervisor did not start, or the agent never answered.
    causes:
      - The node has no /dev/kvm or vhost-vsock, as without nested virtualisation.
      - The guest kernel or image does not suit this runtime version, or the VM has too little memory.
    next: >-
      Run kata-runtime check on the node, and read the hypervisor's lines in containerd's log.
    look: ['**/containerd.log']
    source: https://github.com/kata-containers/runtime/issues/2340
    samples:
      match:
        - 'failed to create containerd task: Failed to check if grpc server is working: rpc error: code = Unavailable desc = transport is closing: unknown'
      ignore:
        - 'level=info msg="VM started" source=virtcontainers'
