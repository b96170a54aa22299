area: cloud-init
signatures:
  - id: cloud-init-script-failed
    role: symptom
    title: A command in the machine's bootstrap script failed
    pattern:
      - 'Failed to run module scripts[-_]user'
      - 'Running module scripts[-_]user .{0,200}failed'
      - 'Runparts: \d+ failures'
      - 'Failed running /var/lib/cloud/instance/scripts/\S+'
      - 'Failed to start .{0,30}(Execute cloud user/final scripts|Cloud-init: Final Stage)'
    explanation: >-
      The user data's commands run as one script, which exited non-zero. Under Cluster API that
      script is the preKubeadmCommands, kubeadm, and the postKubeadmCommands. This line comes at the
      end and carries none of their output.
    causes:
      - '`kubeadm init` or `kubeadm join` failed.'
      - A download or package installation before it failed.
    next: Read cloud-init-output.log upwards from this line to the first error.
    look: ['**/cloud-init-output.log', '**/cloud-final.log', '**/boot.log', '**/serial*.log', '**/kubelet.log']
    source: https://github.com/kubernetes-sigs/cluster-api/issues/11427
    samples:
      match:
        - '2025-03-04 09:15:02,000 - cc_scripts_user.py[WARNING]: Failed to run module scripts-user (scripts in /var/lib/cloud/instance/scripts)'
        - '2025-03-04 09:15:02,000 - util.py[WARNING]: Running module scripts_user (<module ''cloudinit.config.cc_scripts_user''>) failed'
        - 'RuntimeError: Runparts: 1 failures (runcmd) in 1 attempted commands'
        - '2025-03-04 09:15:02,000 - util.py[WARNING]: Failed running /var/lib/cloud/instance/scripts/runcmd [1]'
        - '[FAILED] Failed to start Execute cloud user/final scripts.'
      ignore:
        - '2025-03-04 09:15:02,000 - modules.py[DEBUG]: Running module scripts-user (<module ''cloudinit.config.cc_scripts_user''>) with frequency once-per-instance'

  - id: cloud-init-module-failed
    role: symptom
    title: cloud-init's {module} step failed
    pattern:
      - 'Running module (?<module>[\w-]+) \(.{0,200}\) failed'
      - '\[(WARNING|ERROR)\]: failed stage (?<module>[\w-]+)'
    subject: module
    broad: true
    explanation: >-
      A failure in cloud-init does not stop the boot, so the machine can look healthy without what
      {module} should have set up.
    causes:
      - That part of the user data is invalid, or names a user, disk or package that does not exist.
    next: Read the traceback that follows this line in cloud-init.log.
    look: ['**/cloud-init.log']
    source: https://github.com/canonical/cloud-init/blob/main/cloudinit/config/modules.py
    samples:
      match:
        - '2025-03-04 09:15:02,000 - util.py[WARNING]: Running module write-files (<module ''cloudinit.config.cc_write_files''>) failed'
        - '2025-03-04 09:15:02,000 - util.py[WARNING]: failed stage init'
      ignore:
        - '2025-03-04 09:15:02,000 - modules.py[DEBUG]: Running module ntp (<module ''cloudinit.config.cc_ntp''>) with frequency once-per-instance'

  - id: cloud-init-no-datasource
    role: cause
    title: cloud-init could not fetch the machine's user data
    pattern:
      - 'No instance datasource found!'
      - 'Did not find any data source, searched classes'
      - 'no datasource found! Likely bad'
      - 'Giving up on (OpenStack )?md from'
      - 'No active metadata service found'
      - '\[WARNING\]: Used fallback datasource'
    unless: 'searched classes: \(\)'
    explanation: >-
      cloud-init could not use the metadata service or config drive that it tried. Unless another source
      answers, the machine boots without its user data: no SSH keys and no bootstrap commands.
    causes:
      - Its network has no DHCP or no route to the metadata service.
      - The image does not list this platform's datasource, or no config drive is attached.
    next: >-
      Check the "ci-info" network table earlier in the console log, and the image's datasource_list.
    look: ['**/console.log', '**/cloud-init-output.log', '**/cloud-final.log', '**/boot.log', '**/serial*.log']
    source: https://github.com/canonical/cloud-init/blob/main/cloudinit/cmd/main.py
    samples:
      match:
        - '2025-03-04 09:15:02,000 - util.py[WARNING]: No instance datasource found! Likely bad things to come!'
        - 'cloudinit.sources.DataSourceNotFoundException: Did not find any data source, searched classes: (DataSourceOpenStack)'
        - 'Can not apply stage final, no datasource found! Likely bad things to come!'
        - '2025-03-04 09:15:02,000 - DataSourceEc2.py[CRITICAL]: Giving up on md from [''http://metadata.example/2009-04-04/meta-data/instance-id''] after 120 seconds'
        - '2025-03-04 09:15:02,000 - util.py[WARNING]: No active metadata service found'
        - '2025-03-04 09:15:02,000 - cc_final_message.py[WARNING]: Used fallback datasource'
      ignore:
        - '2025-03-04 09:15:02,000 - main.py[DEBUG]: No local datasource found'
        - '2025-03-04 09:15:02,417 - main.py[DEBUG]: Did not find any data source, searched classes: ()'

  - id: cloud-init-user-data-invalid
    role: cause
    title: cloud-init could not parse the user data
    pattern:
      - 'Failed loading yaml blob'
      - 'Failed at merging in cloud config part from'
      - 'Unhandled non-multipart \(\S+\) userdata'
      - 'Failed to shellify'
    explanation: >-
      cloud-init drops a part that it cannot read and boots on, so none of that part's files are
      written and none of its commands run.
    causes:
      - A quote, colon or indent in a file or command broke the YAML.
      - 'The data is Ignition, or is encoded twice, or lacks its #cloud-config line.'
    next: Decode the bootstrap Secret and check it with `cloud-init schema --config-file`.
    look: ['**/cloud-init.log', '**/KubeadmConfig/*.yaml']
    source: https://github.com/canonical/cloud-init/blob/main/cloudinit/handlers/cloud_config.py
    samples:
      match:
        - '2025-03-04 09:15:02,000 - util.py[WARNING]: Failed loading yaml blob. Invalid format at line 41 column 5'
        - '2025-03-04 09:15:02,000 - util.py[WARNING]: Failed at merging in cloud config part from part-001'
        - '2025-03-04 09:15:02,000 - __init__.py[WARNING]: Unhandled non-multipart (text/x-not-multipart) userdata: ''b''I2Nsb3VkLWNvbmZpZw''...'''
        - '2025-03-04 09:15:02,000 - util.py[WARNING]: Failed to shellify [''a'', {''b'': ''c''}] into file /var/lib/cloud/instances/i-1/scripts/runcmd'
      ignore:
        - '2025-03-04 09:15:02,000 - util.py[DEBUG]: Attempting to load yaml from string of length 512 with allowed root types (<class ''dict''>,)'

  - id: cloud-init-advice
    role: noise
    title: cloud-init comments on the user data
    pattern:
      - 'Invalid cloud-config provided'
      - 'cloud-config failed schema validation'
      - 'no authorized (SSH|ssh) keys fingerprints found for user'
      - '\[DEPRECATED\]: '
    explanation: >-
      The schema check only warns: cloud-init still runs every module with the data as given. A
      deprecated key, or a user without SSH keys, does not stop a machine from joining.
    source: https://github.com/canonical/cloud-init/blob/main/cloudinit/config/schema.py
    samples:
      match:
        - '2025-03-04 09:15:02,000 - schema.py[WARNING]: Invalid cloud-config provided: Please run ''sudo cloud-init schema --system'' to see the schema errors.'
        - '2025-03-04 09:15:02,000 - schema.py[WARNING]: cloud-config failed schema validation! You may run ''sudo cloud-init schema --system'' to check the details.'
        - 'ci-info: no authorized SSH keys fingerprints found for user ubuntu.'
        - '2025-03-04 09:15:02,000 - lifecycle.py[DEPRECATED]: ''user'' of type string is deprecated in 22.2 and scheduled to be removed in 27.2.'
      ignore:
        - '2025-03-04 09:15:02,000 - util.py[WARNING]: Failed loading yaml blob'

  - id: cloud-init-stage-crashed
    role: cause
    title: cloud-init's {stage} stage crashed
    pattern:
      - 'failed (?:run of )?stage (?<stage>init-local|init|modules-config|modules-final)\b'
    explanation: >-
      An exception ended this whole stage, not just one module, so what it had still to fetch or run was
      left undone. The Python traceback follows.
    causes:
      - State under /var/lib/cloud was left in the image, such as a directory where the `instance` link belongs.
      - The data source or network configuration is unusable.
    next: Read the last line of the traceback; clean images with `cloud-init clean`.
    source: https://github.com/canonical/cloud-init/blob/main/cloudinit/cmd/main.py
    samples:
      match:
        - '2020-09-03 16:16:08,197 - util.py[WARNING]: failed stage init'
      ignore:
        - 'finish: init-network: SUCCESS'
