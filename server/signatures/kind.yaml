area: kind
signatures:
  - id: kind-node-did-not-boot
    role: cause
    title: systemd did not finish booting in a node container
    pattern:
      - 'could not find a log line that matches "?Reached target'
      - 'Failed to create control group inotify object'
      - 'Failed to mount cgroup at /sys/fs/cgroup/systemd'
    explanation: >-
      A kind node runs systemd in a container, and kind watches its output for the end of the boot. The
      container exited or stalled first.
    causes:
      - The host has run out of inotify instances, which is common with many nodes.
      - The host's cgroup set-up does not suit this node image.
      - The image is for another architecture.
    next: >-
      Create the cluster with --retain and read the node container's output, serial.log in `kind
      export logs`.
    look: ['**/serial.log', '**/journal.log', '**/docker-info.txt']
    source: https://github.com/kubernetes-sigs/kind/blob/main/pkg/cluster/internal/providers/common/cgroups.go
    samples:
      match:
        - 'ERROR: failed to create cluster: could not find a log line that matches "Reached target .*Multi-User System.*|detected cgroup v1"'
        - 'Failed to mount cgroup at /sys/fs/cgroup/systemd: Operation not permitted'
        - 'Failed to create control group inotify object: Function not implemented'
      ignore:
        - '[  OK  ] Reached target Multi-User System.'

  - id: kind-node-exited
    role: symptom
    title: kind could not run a command in a node container, or read its address
    pattern:
      - 'failed to (generate kubeadm config content|get kubernetes version from node|copy kubeadm config to node)'
      - 'failed to get IPs? for node'
    explanation: >-
      kind started the container and then could not use it. Most often its entrypoint has exited
      already.
    causes:
      - The host's cgroups, inotify limits or storage driver do not suit the node image.
      - The node image was built for a different kind release.
    next: Create the cluster with --retain and read `docker logs` of the node.
    look: ['**/serial.log', '**/journal.log', '**/docker-info.txt']
    source: https://github.com/kubernetes-sigs/kind/blob/main/pkg/cluster/internal/create/actions/config/config.go
    samples:
      match:
        - 'ERROR: failed to create cluster: failed to generate kubeadm config content: failed to get kubernetes version from node: failed to get file: command "docker exec --privileged heron-control-plane cat /kind/version" failed with error: exit status 1'
        - 'ERROR: failed to create cluster: failed to get IP for node: file should only be one line, got 0 lines'
      ignore:
        - ' ✓ Writing configuration 📜'

  - id: kind-kubeadm-failed
    role: symptom
    tags: [announces-failure]
    title: kubeadm {action} failed inside a kind node
    pattern: 'failed to (?<action>init|join) node with kubeadm'
    subject: action
    explanation: >-
      kind ran kubeadm in the node container, and it failed. Exit status 137 means that it or the node
      was killed, often for memory. kind deletes the nodes on failure, and their logs with them, unless
      --retain is given.
    causes:
      - 'The kubelet cannot start on this host: cgroups, inotify limits or the file system.'
      - A config patch or feature gate is not valid for this Kubernetes version.
      - Docker has too little memory or disk.
    next: Read the end of the "Command Output" below, then kubelet.log from `kind export logs`.
    look: ['**/kubelet.log', '**/serial.log', '**/journal.log', '**/docker-info.txt']
    source: https://github.com/kubernetes-sigs/kind/blob/main/pkg/cluster/internal/create/actions/kubeadminit/init.go
    samples:
      match:
        - 'ERROR: failed to create cluster: failed to init node with kubeadm: command "docker exec --privileged heron-control-plane kubeadm init --config=/kind/kubeadm.conf --skip-token-print --v=6" failed with error: exit status 1'
      ignore:
        - 'DEBUG: exec/local.go:72] Running: docker exec --privileged heron-control-plane kubeadm init --ignore-preflight-errors=all'

  - id: kind-api-lost
    role: symptom
    title: A kubectl command failed while kind finished the cluster
    pattern: 'failed to (remove (control plane|master) (taint|load balancer label)|apply overlay network|add default storage class)'
    explanation: >-
      `kubeadm init` had succeeded, and one of the kubectl commands that kind runs next failed. The API
      server stopped answering, or refused the change.
    causes:
      - The host is short of memory, or its disk is too slow for etcd.
      - The kubelet is restarting the control plane containers.
    next: >-
      Read the "Command Output" below, then the API server's and etcd's logs from a cluster made
      with --retain.
    look: ['**/kube-apiserver*.log', '**/kube-apiserver*/**/*.log', '**/etcd*.log', '**/etcd*/**/*.log', '**/kubelet.log']
    source: https://github.com/kubernetes-sigs/kind/blob/main/pkg/cluster/internal/create/actions/installcni/cni.go
    samples:
      match:
        - 'ERROR: failed to create cluster: failed to remove control plane taint: command "docker exec --privileged heron-control-plane kubectl taint nodes --all node-role.kubernetes.io/control-plane-" failed with error: exit status 1'
      ignore:
        - ' ✓ Installing CNI 🔌'

  - id: kind-engine-unusable
    role: cause
    title: kind cannot use the container engine
    pattern:
      - 'failed to list (clusters|nodes): command "?(docker|podman|nerdctl) ps'
      - 'failed to get (?:docker|podman|nerdctl) info: command "'
      - 'failed to detect any supported node provider'
    explanation: >-
      Even listing containers failed, so the fault is in Docker or Podman and not in kind or the
      cluster's configuration.
    causes:
      - The daemon is not running; a Prow job needs the Docker-in-Docker preset and a privileged container.
      - The user may not open the daemon's socket, or the client is not installed.
    next: Run `docker ps` as the same user and read its error.
    look: ['**/docker.log', '**/prowjob.json']
    source: https://github.com/kubernetes-sigs/kind/blob/main/pkg/cluster/internal/providers/docker/provider.go
    samples:
      match:
        - 'ERROR: failed to create cluster: failed to list nodes: command "docker ps -a --filter label=io.x-k8s.kind.cluster=kind --format ''{{.Names}}''" failed with error: exit status 1'
        - 'ERROR: failed to create cluster: failed to get docker info: command "docker info --format ''{{json .}}''" failed with error: exit status 1'
        - 'ERROR: failed to detect any supported node provider'
      ignore:
        - 'enabling experimental podman provider'

  - id: kind-node-not-started
    role: symptom
    title: The container engine could not start a kind node
    pattern:
      - 'failed to create cluster: (docker run error: )?command "?(docker|podman|nerdctl) run .{1,400}'
      - 'failed to ensure (docker|podman|nerdctl) network'
      - 'docker run error: command "|command "(?:docker|podman|nerdctl) run .{0,400}io\.x-k8s\.kind'
    explanation: >-
      kind could not create its network or run the node's container. The engine's own message is under "Command
      Output", just below. Exit status 125 is the engine's own failure, not the node's.
    causes:
      - A mapped host port is taken, or a mount's path does not exist.
      - The engine cannot run privileged containers, or cannot set up IPv6 or iptables.
    next: Read the "Command Output" line.
    look: ['**/docker.log']
    source: https://github.com/kubernetes-sigs/kind/blob/main/pkg/cluster/internal/providers/docker/provider.go
    samples:
      match:
        - 'ERROR: failed to create cluster: command "docker run --name heron-control-plane --privileged kindest/node:v1.30.0" failed with error: exit status 125'
        - 'ERROR: failed to create cluster: failed to ensure docker network: command "docker network create -d=bridge --ipv6 kind" failed with error: exit status 1'
        - 'docker run error: command "docker run --hostname kind-control-plane --privileged" failed with error: exit status 125'
      ignore:
        - ' ✓ Preparing nodes 📦'

  - id: kind-rootless-unsupported
    role: cause
    title: The host is not set up for rootless kind
    pattern:
      - 'running kind with rootless provider requires'
      - 'UserNS: \w+ controller needs to be delegated'
    explanation: >-
      Without root, the nodes can manage cgroups only if the host uses cgroup v2 and systemd
      delegates the controllers to the user.
    causes:
      - The host uses cgroup v1, or the user's service lacks Delegate=yes.
    next: >-
      Follow kind's rootless guide, or start kind under `systemd-run --scope --user -p
      Delegate=yes`.
    look: ['**/docker-info.txt']
    source: https://github.com/kubernetes-sigs/kind/blob/main/pkg/cluster/internal/create/create.go
    samples:
      match:
        - 'ERROR: failed to create cluster: running kind with rootless provider requires setting systemd property "Delegate=yes", see https://kind.sigs.k8s.io/docs/user/rootless/'
        - 'ERROR: UserNS: cpu controller needs to be delegated'
      ignore:
        - 'INFO: running in a user namespace (experimental)'

  - id: kind-cluster-name
    role: cause
    title: kind's idea of which clusters exist differs from the script's
    pattern:
      - 'node\(s\) already exist for a cluster with the name'
      - 'no nodes found for cluster "?\w'
      - 'could not locate any control plane nodes'
    explanation: >-
      kind finds a cluster by a label on its containers, and uses the name "kind" unless told
      otherwise. It was asked to create one that exists, or to use one that does not.
    causes:
      - An earlier run did not delete its cluster.
      - '--name was left out, or creating the cluster failed further up.'
    next: Compare `kind get clusters` with the name used here.
    look: ['**/build-log.txt']
    source: https://github.com/kubernetes-sigs/kind/blob/main/pkg/cluster/internal/create/create.go
    samples:
      match:
        - 'ERROR: failed to create cluster: node(s) already exist for a cluster with the name "kind"'
        - 'ERROR: no nodes found for cluster "kind"'
        - 'ERROR: could not locate any control plane nodes for cluster named ''kind''. Use the --name option to select a different cluster'
      ignore:
        - 'Deleting cluster "kind" ...'

  - id: kind-image-not-loaded
    role: cause
    title: An image could not be loaded into the kind nodes
    pattern:
      - 'image: "?\S+ not present locally'
      - 'failed to load image: command "?(docker|podman) exec'
      - 'failed to detect containerd snapshotter'
      - 'unknown containerd config version'
    explanation: >-
      `kind load` saves an image from the local engine and imports it into each node; it pulls nothing.
      Nodes that did not get it will try to pull it.
    causes:
      - The image was not built, or has another tag.
      - Docker's containerd store saved an index without all of its platforms.
      - The kind binary is older than the node image's containerd.
    next: >-
      Check `docker image inspect` for the tag, and that kind is the release that the node image was
      built for.
    source: https://github.com/kubernetes-sigs/kind/blob/main/pkg/cluster/nodeutils/util.go
    samples:
      match:
        - 'ERROR: image: "example.com/manager:e2e" not present locally'
        - 'ERROR: failed to load image: command "docker exec --privileged -i heron-control-plane ctr --namespace=k8s.io images import --all-platforms -" failed with error: exit status 1'
        - 'ERROR: failed to detect containerd snapshotter'
        - 'ERROR: unknown containerd config version: 3 (supported versions: 2)'
      ignore:
        - 'Image: "example.com/manager:e2e" with ID "sha256:7b9e8089" not yet present on node "heron-control-plane", loading...'

  - id: kind-create-failed
    role: symptom
    tags: [announces-failure]
    title: 'kind could not create the cluster: {innermost|see this line}'
    pattern: 'ERROR: failed to create cluster'
    broad: true
    explanation: >-
      Unless a retry works, every later step that needs the cluster fails too. The step marked ✗ above,
      if there is one, shows how far kind came.
    causes:
      - The rest of this line, and any "Command Output" below, name the reason.
    next: Rerun with --retain and `kind export logs` to keep the nodes' logs.
    look: ['**/serial.log', '**/journal.log', '**/docker-info.txt']
    source: https://github.com/kubernetes-sigs/kind/issues/3554
    samples:
      match:
        - 'ERROR: failed to create cluster: unknown apiVersion: kind.sigs.k8s.io/v1alpha3'
        - 'ERROR: failed to create cluster: invalid argument'
      ignore:
        - 'Creating cluster "kind" ...'

  - id: minikube-probe-missing
    role: noise
    over: [script-command-missing]
    title: minikube looks for Windows' curl inside its node
    pattern: 'bash: line 1: curl\.exe: command not found'
    explanation: >-
      On Windows, some versions of minikube check their registry by running curl.exe inside the Linux node.
      They then warn that the registry cannot be reached, which this does not show, and go on.
    source: https://github.com/kubernetes/minikube/blob/master/pkg/minikube/node/start.go
    samples:
      match:
        - 'bash: line 1: curl.exe: command not found'
      ignore:
        - 'bash: line 1: curl: command not found'

  - id: kind-routine
    role: noise
    title: kind reports an ordinary step
    pattern:
      - 'not yet present on node "?[\w.-]+"?, loading'
      - 'No kind (clusters|nodes) found'
      - 'WARNING: Here be dragons!'
      - 'Cgroup controller detection is not implemented for Podman'
    unless: 'ERROR:'
    explanation: >-
      kind is about to copy an image, has found nothing to clean up, or notes that an experimental
      setting is in use. None of these is an error.
    source: https://github.com/kubernetes-sigs/kind/blob/main/pkg/cmd/kind/load/docker-image/docker-image.go
    samples:
      match:
        - 'Image: "example.com/manager:e2e" with ID "sha256:7b9e8089" not yet present on node "heron-control-plane", loading...'
        - 'No kind clusters found.'
        - 'WARNING: Here be dragons! This is not supported currently.'
        - 'Cgroup controller detection is not implemented for Podman. If you see cgroup-related errors, you might need to set systemd property "Delegate=yes"'
      ignore:
        - 'ERROR: image: "example.com/manager:e2e" not present locally'
        - 'ERROR: No kind nodes found for cluster "heron".'

  - id: kind-engine-answer-unexpected
    role: cause
    title: kind cannot read the engine's answer about a node's ports or addresses
    pattern: 'network details should (?:only )?be|container addresses should have 2 values|failed to get api server port|failed to get role for node|invalid network details|failed to get IPv6 address for node'
    explanation: >-
      kind runs `docker inspect` and parses what it prints. The port mapping or address was absent or in another form.
    causes:
      - The node container has already exited, so it has no ports or address.
      - The engine is one that this kind does not support, such as Podman posing as Docker, or prints warnings into the output.
    next: Run `docker ps -a` and `docker logs` for the node, and check the engine's version.
    source: https://github.com/kubernetes-sigs/kind/blob/HEAD/pkg/cluster/internal/providers/docker/provider.go
    samples:
      match:
        - 'ERROR: failed to create cluster: network details should only be two parts, got 1'
      ignore:
        - 'Creating cluster "kind" ...'

  - id: kind-config-invalid
    role: cause
    title: kind rejects its cluster configuration
    pattern: '(?:cluster|ERROR): unknown apiVersion: |unknown kind \S+ for apiVersion|could not determine kind / apiVersion for config|(?:cluster|ERROR): unable to decode config|is not a valid (?:cluster name|node role)|must have at least one \S+ node|invalid configuration for node \d|port mapping with same listen address|invalid (?:pod|service) subnet'
    explanation: >-
      kind checks its file before it creates anything.
    causes:
      - The file is for another kind version, or has a misspelt field, role, subnet or name.
    next: Compare the file with kind's configuration guide for this version.
    source: https://github.com/kubernetes-sigs/kind/blob/main/pkg/internal/apis/config/validate.go
    samples:
      match:
        - 'ERROR: failed to create cluster: unknown apiVersion: kind.sigs.k8s.io/v1alpha3'
      ignore:
        - 'apiVersion: kind.x-k8s.io/v1alpha4'

  - id: kind-node-image-build-failed
    role: symptom
    tags: [announces-failure]
    title: kind could not build a node image
    pattern: 'error building node image|Image build Failed!|Failed to build Kubernetes: |error finding kuberoot'
    explanation: >-
      `kind build node-image` compiles Kubernetes, then loads its images into a base container. One of
      these steps failed.
    causes:
      - Kubernetes does not compile, its source is not where kind looks, or an image could not be pulled.
    next: Read the build's output above.
    source: https://github.com/kubernetes-sigs/kind/blob/main/pkg/build/nodeimage/buildcontext.go
    samples:
      match:
        - 'ERROR: error building node image: failed to build kubernetes: failed to build images: exit status 2'
      ignore:
        - 'Image build completed.'

  - id: kind-not-ready-in-time
    role: symptom
    tags: [announces-failure]
    title: kind's control plane node was not Ready when --wait ended
    pattern:
      - 'WARNING: Timed out waiting for Ready'
    transient: true
    explanation: >-
      kind reports success all the same. A node without a network plugin is never Ready, so this is expected with
      disableDefaultCNI.
    causes:
      - The network plugin is disabled or did not start, or the machine is slow.
    next: Describe the node and the Pods in kube-system.
    source: https://github.com/kubernetes-sigs/kind/blob/HEAD/pkg/cluster/internal/create/actions/waitforready/waitforready.go
    samples:
      match:
        - ' • WARNING: Timed out waiting for Ready ⚠️'
      ignore:
        - ' • Ready after 21s'

  - id: kind-delete-failed
    role: symptom
    title: 'kind could not delete the cluster''s nodes'
    pattern:
      - 'failed to delete nodes: command "'
    explanation: >-
      The container engine could not remove a node container. While it remains, another cluster of that
      name cannot be made on this host.
    causes:
      - A process in the node is stuck in the kernel, often on a mount whose server is gone.
    next: >-
      Read the engine's answer after "Command Output". Delete workloads that hold network volumes before the cluster.
    source: https://github.com/lfn-cnti/testsuite/issues/2064
    samples:
      match:
        - 'ERROR: failed to delete cluster "heron": failed to delete nodes: command "docker rm -f -v heron-control-plane" failed with error: exit status 1'
      ignore:
        - 'Deleted nodes: ["heron-control-plane"]'

  - id: kind-node-image-unavailable
    role: symptom
    title: 'kind could not pull its node image'
    pattern:
      - 'failed to pull image "[^"]+": command "(?:docker|podman|nerdctl) pull'
    explanation: The node image was not on the host and the engine's pull failed after kind's retries.
    causes:
      - No node image was published for that Kubernetes version; only some are.
      - The registry is unreachable or is limiting the rate.
    next: >-
      Read the engine's answer after "Command Output", and take the image from the notes of this kind release.
    source: https://github.com/kubernetes-sigs/kind/blob/main/pkg/cluster/internal/providers/docker/images.go
    samples:
      match:
        - 'ERROR: failed to create cluster: failed to pull image "kindest/node:v1.99.0": command "docker pull kindest/node:v1.99.0" failed with error: exit status 1'
      ignore:
        - 'Ensuring node image (kindest/node:v1.33.1)'

  - id: minikube-apiserver-unhealthy
    role: symptom
    tags: [announces-failure]
    title: minikube's API server did not become healthy in time
    pattern:
      - 'apiserver healthz never reported healthy|apiserver process never appeared'
    explanation: >-
      minikube started the node and ran kubeadm, then polled the API server until its wait ran out. The reason is in
      the control plane's own logs.
    causes:
      - The API server exits on a flag given with --extra-config, or on state from an older cluster.
      - The host has too little memory, or a proxy takes the traffic to the node.
    next: >-
      Run minikube logs and read the kube-apiserver and kubelet sections.
    source: https://github.com/kubernetes/minikube/issues/15885
    samples:
      match:
        - 'Exiting due to GUEST_START: wait 6m0s for node: wait for healthy API server: apiserver healthz never reported healthy: timed out waiting for the condition'
      ignore:
        - 'Checking apiserver healthz at https://192.168.64.2:8443/healthz ...'

  - id: minikube-driver-unusable
    role: cause
    title: 'minikube cannot use its driver: {reason}'
    pattern:
      - 'Exiting due to (?<reason>PROVIDER_[A-Z0-9_]+|DRV_[A-Z_]+)'
    over: [process-killed]
    explanation: >-
      minikube checks Docker, Podman or the hypervisor before it creates a node, and that check failed.
    causes:
      - The engine is not running yet, or is too slow to answer.
      - The user may not use it, or is root where the driver forbids that.
    next: >-
      Run the engine's version command as the same user just before minikube start.
    source: https://github.com/manusa/actions-setup-minikube/issues/24
    samples:
      match:
        - 'X Exiting due to PROVIDER_DOCKER_NOT_RUNNING: deadline exceeded running "docker version --format -": signal: killed'
      ignore:
        - '* Using the docker driver based on user configuration'

  - id: minikube-failed
    role: symptom
    tags: [ends-program]
    title: 'minikube gave up with {reason}'
    pattern:
      - 'Exiting due to (?<reason>[A-Z][A-Z0-9]+_[A-Z0-9_]+)'
    broad: true
    explanation: >-
      The code's first word says where minikube places the fault, such as HOST, GUEST for the node, K8S or RSRC for
      resources.
    causes:
      - The last clause of this error names the reason.
    next: >-
      Read the suggestion below it, and run minikube logs.
    source: https://github.com/kubernetes/minikube/issues/15885
    samples:
      match:
        - 'X Exiting due to GUEST_START: failed to start node'
      ignore:
        - '* Done! kubectl is now configured to use "minikube" cluster'

  - id: k3d-node-not-started
    role: symptom
    title: 'A k3d node did not finish starting'
    pattern:
      - 'Failed waiting for log message '''
    explanation: >-
      k3d takes a node as started when k3s prints a certain line. The container stopped or the wait ended first, and
      k3d removes the cluster along with that log.
    causes:
      - k3s exits on a flag or on the host's cgroups, or a server cannot join the first.
    next: >-
      Create the cluster again with --no-rollback and read the node container's log.
    source: https://github.com/k3d-io/k3d/issues/315
    samples:
      match:
        - 'Error: Failed waiting for log message ''Wrote kubeconfig'' from node ''k3d-heron-server-1'''
      ignore:
        - 'INFO[0026] Creating LoadBalancer ''k3d-heron-serverlb'''
