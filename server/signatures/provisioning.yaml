area: Ignition, Terraform, kops and image builds
signatures:
  - id: ignition-config-unreachable
    role: cause
    title: Ignition cannot fetch the machine's configuration
    pattern: 'ignition\[\d+\]: GET (?:error: |result: (?:Internal Server Error|Not Found|Forbidden|Service Unavailable))|ignition\[\d+\]: failed to (?:fetch|acquire) config: |:22623/config/\w+"?: (?:dial tcp|EOF|x509)'
    transient: true
    explanation: >-
      Ignition runs in the initramfs and retries until it gets its configuration, so the machine starts
      no kubelet meanwhile.
    causes:
      - The machine config server or bucket is not up, or DNS, a route or a load balancer on the way is missing.
    next: Try the URL in the message from the same network, and read the serving side's log.
    source: https://github.com/coreos/ignition/blob/main/internal/resource/http.go
    samples:
      match:
        - 'ignition[712]: GET error: Get "https://api-int.example.com:22623/config/worker": dial tcp 10.0.0.5:22623: i/o timeout'
      ignore:
        - 'ignition[712]: GET result: OK'

  - id: ignition-config-invalid
    role: cause
    title: Ignition rejects the machine's configuration
    pattern: '(?:fetch|acquire|parse) config: unsupported config version|invalid config version \(couldn''t parse\)|not a config \(found coreos-cloudconfig|not a config \(empty\)'
    explanation: >-
      The configuration is empty or in a form that this Ignition cannot read. Each release reads only
      certain spec versions: 2.x and 3.x are not interchangeable, and cloud-config is neither.
    causes:
      - The bootstrap format or spec version does not suit the image.
    next: Compare `ignition.version` in the user data with what the image supports.
    source: https://github.com/coreos/ignition/blob/main/config/shared/errors/errors.go
    samples:
      match:
        - 'ignition[640]: failed to fetch config: unsupported config version'
      ignore:
        - 'ignition[640]: parsing config with SHA512: 1f2e'

  - id: ignition-stage-failed
    role: symptom
    title: Ignition failed, which stops the boot
    pattern:
      - 'Ignition failed: |Failed to start (?:\S+ - )?Ignition \(|Ignition has failed\. Please ensure your config is valid'
    explanation: >-
      The configuration could not be fetched, or a disk, file, user or unit in it could not be created.
      Ignition does all or nothing, so the boot stops.
    causes:
      - A file already exists without overwrite, a remote file cannot be fetched, or a device is absent.
    next: Read the lines marked CRITICAL or [failed] above, in the serial console.
    source: https://github.com/coreos/ignition/blob/main/internal/main.go
    samples:
      match:
        - 'ignition[801]: Ignition failed: failed to create files: error creating /sysroot/etc/hosts'
      ignore:
        - 'ignition[801]: Ignition finished successfully'

  - id: terraform-state-locked
    role: cause
    title: Terraform could not lock its state
    pattern:
      - 'Error (?:acquiring the state lock|locking state)'
    explanation: >-
      Only one operation may hold a state. The lock information below says who took it and when.
    causes:
      - Another job is running, or one was killed and left its lock.
      - The backend that holds the lock is unreachable or refuses the job.
    next: Wait for the holder, or release the lock with `terraform force-unlock` once it is surely gone.
    source: https://github.com/hashicorp/terraform/blob/HEAD/internal/command/clistate/state.go
    samples:
      match:
        - 'Error: Error acquiring the state lock'
      ignore:
        - 'Acquiring state lock. This may take a few moments...'

  - id: terraform-provider-unavailable
    role: cause
    title: Terraform cannot install or start a provider or module
    pattern: 'Error: Failed to (?:query available provider packages|install provider|load plugin schemas|download module|instantiate provider)|Inconsistent dependency lock file|Incompatible provider version|Unsupported Terraform Core version|Error: Plugin did not respond'
    explanation: Terraform stopped while it resolved, downloaded or ran its plugins.
    causes:
      - The registry was unreachable, or no release fits the version constraints, lock file and platform.
    next: Read the lines below for the provider's name, and run `terraform init -upgrade`.
    source: https://github.com/hashicorp/terraform/blob/HEAD/internal/command/init.go
    samples:
      match:
        - 'Error: Failed to query available provider packages'
      ignore:
        - 'Terraform has been successfully initialized!'

  - id: terraform-config-invalid
    role: cause
    title: The Terraform configuration is invalid
    pattern:
      - 'Error: (?:Unsupported (?:argument|attribute|block type)|Missing required argument|Invalid (?:index|reference|count argument|for_each argument|function argument|value for)|Reference to undeclared|No value for required variable)'
    explanation: Terraform checked the configuration against its providers' schemas and found a mistake.
    causes:
      - A provider or module upgrade renamed or removed a field, or a variable is not set.
    next: Open the file and line that are printed below.
    source: https://github.com/hashicorp/terraform/blob/main/internal/terraform/evaluate_valid.go
    samples:
      match:
        - 'Error: Unsupported argument'
      ignore:
        - 'Success! The configuration is valid.'

  - id: terraform-apply-failed
    role: symptom
    title: Terraform could not create or wait for a resource
    pattern:
      - 'timeout while waiting for state to become ''|Provider produced inconsistent (?:result|final plan)|failed to apply (?:using )?Terraform|Error applying plan:|Error: (?:remote|local)-exec provisioner error'
    broad: true
    explanation: >-
      The cloud or a provisioner failed while the plan was carried out. What was created so far remains.
    causes:
      - The cloud refused the resource or was too slow with it.
    next: Read the provider's error, and the resource address beside it.
    source: https://github.com/hashicorp/terraform/blob/main/internal/terraform/node_resource_abstract_instance.go
    samples:
      match:
        - 'level=fatal msg="failed to fetch Cluster: failed to create cluster: failed to apply Terraform: failed to complete the change"'
      ignore:
        - 'Apply complete! Resources: 12 added'

  - id: kops-not-validating
    role: symptom
    title: kops finds the cluster not yet healthy
    pattern:
      - 'has not yet joined cluster|cluster not yet healthy|InstanceGroup \S+ did not have enough nodes|system-(?:cluster|node)-critical pod \S+ is (?:pending|not ready)|has not updated the Kubernetes cluster''s API DNS entry|is missing kube-(?:apiserver|controller-manager|scheduler) pod|[Cc]luster did not validate within'
    transient: true
    explanation: >-
      `kops validate cluster` lists each machine that is not a ready node and each critical Pod that is not running.
      That is normal for the first minutes; the last list before it gives up shows what was stuck.
    causes:
      - nodeup failed on the machine, or the network plugin or DNS controller did not start.
    next: Read the kops-configuration and kubelet logs of the machine that it names.
    source: https://github.com/kubernetes/kops/blob/HEAD/pkg/validation/validate_cluster.go
    samples:
      match:
        - 'Machine i-0a1b2c3d machine "i-0a1b2c3d" has not yet joined cluster'
      ignore:
        - 'Your cluster e2e.example.com is ready'

  - id: kops-task-stuck
    role: symptom
    title: kops gave up on a task
    pattern:
      - 'deadline exceeded executing task|error running tasks: |not making progress deleting resources; giving up'
    broad: true
    explanation: >-
      kops retries each cloud or node task until a deadline. One kept failing; "Example error" is its last answer.
    causes:
      - The cloud refuses the resource, or something that it depends on is missing or still in use.
    next: Read the error at the end of the line.
    source: https://github.com/kubernetes/kops/blob/HEAD/upup/pkg/fi/executor.go
    samples:
      match:
        - 'error running tasks: deadline exceeded executing task LaunchTemplate/nodes. Example error: invalid argument'
      ignore:
        - 'Tasks: 80 done / 95 total; 15 can run'

  - id: packer-machine-unreachable
    role: symptom
    title: A new machine could not be logged in to
    pattern:
      - 'Timeout waiting for (?:SSH|WinRM|IP)|Script disconnected unexpectedly'
    explanation: The VM was created, but did not offer a login before the timeout, or dropped the session.
    causes:
      - The unattended installation stalled, or the VM has no address or is behind a firewall.
    next: Look at the VM's console.
    source: https://github.com/hashicorp/packer-plugin-sdk/blob/main/communicator/step_connect_ssh.go
    samples:
      match:
        - '==> qemu: Timeout waiting for SSH.'
      ignore:
        - '==> qemu: Waiting for SSH to become available...'

  - id: packer-build-failed
    role: symptom
    tags: [announces-failure]
    title: A Packer build failed
    pattern:
      - 'Some builds didn''t complete successfully and had errors|Builds finished but no artifacts were created|Error executing Ansible: Non-zero exit status|Script exited with non-zero exit status'
    broad: true
    explanation: A builder or provisioner failed. By default Packer then removes the temporary machine.
    causes:
      - An Ansible task, script or validation inside the machine failed.
    next: Search upwards for the first "fatal:" or error from the provisioner.
    source: https://github.com/hashicorp/packer/blob/main/command/build.go
    samples:
      match:
        - '==> Some builds didn''t complete successfully and had errors:'
      ignore:
        - '==> Builds finished. The artifacts of successful builds are:'

  - id: ansible-host-unreachable
    role: cause
    title: Ansible cannot connect to a host
    pattern:
      - '\]: UNREACHABLE! => |Failed to connect to the host via ssh'
    broad: true
    explanation: >-
      SSH or WinRM failed, so this task did not run on the host. The msg field holds the client's own
      error.
    causes:
      - The machine is still booting or rebooting, or its address or key is wrong.
    next: Read msg, and the machine's console.
    source: https://github.com/ansible/ansible/blob/devel/lib/ansible/plugins/callback/default.py
    samples:
      match:
        - 'fatal: [node-1]: UNREACHABLE! => {"changed": false, "unreachable": true}'
      ignore:
        - 'node-1 : ok=12 changed=3 unreachable=0 failed=0'

  - id: ansible-task-failed
    role: symptom
    title: An Ansible task failed on {host}
    pattern:
      - 'fatal: \[(?<host>[^\]]+)\]: FAILED! => '
    broad: true
    explanation: >-
      The task named in the TASK line above failed. Unless "...ignoring" follows, the play stops for this host.
    causes:
      - 'The command or module failed: msg and stderr in this line say how.'
    next: Read msg and stderr.
    source: https://github.com/ansible/ansible/blob/devel/lib/ansible/plugins/callback/default.py
    samples:
      match:
        - 'fatal: [node-1]: FAILED! => {"changed": false, "msg": "invalid argument"}'
      ignore:
        - 'ok: [node-1]'

  - id: ansible-retrying
    role: noise
    title: Ansible is polling a task
    pattern:
      - 'FAILED - RETRYING: '
    explanation: >-
      A task with `until` prints this for each attempt that has not met its condition. It has failed only if a
      "fatal:" line follows.
    source: https://github.com/ansible/ansible/blob/devel/lib/ansible/plugins/callback/default.py
    samples:
      match:
        - 'FAILED - RETRYING: [node-1]: Wait for the API server (59 retries left).'
      ignore:
        - 'TASK [Wait for the API server]'
