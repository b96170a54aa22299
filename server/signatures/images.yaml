area: Images and registries
signatures:
  - id: image-not-found
    role: cause
    title: Image {image|reference} is not in its registry
    pattern:
      - 'failed to resolve (?:reference|image) "?(?<image>[^\s"]*\w)"?: \S+: not found'
      - 'manifest for (?<image>\S+) not found'
      - '(?:(?:image|reference) "?(?<image>[\w.-]+[/:][\w./:@+-]*\w).*)?(?:manifest unknown|MANIFEST_UNKNOWN|NAME_UNKNOWN|name unknown: )'
      - 'failed to resolve source metadata for (?<image>\S*\w): \S+: not found'
      - '(?:ailed to pull (?:and unpack )?image|failed to solve:) "?(?<image>[\w./:@+-]*\w).*(?:: not found|was deleted or has expired|404 Not Found)'
      - 'Error: image (?<image>\S+) not found'
      - 'Tag \S+ not found in repository (?<image>[\w./:@+-]*\w)'
    unless: 'content digest sha256|failed to (?:compute cache key|calculate checksum)|did not complete successfully|no match for platform|failed to get reader from content store'
    subject: image
    explanation: >-
      The registry answered, and has nothing under this name and tag. In CI the tag is often one that
      another job was meant to push, or one that exists only where it was built.
    causes:
      - The job that publishes the tag failed or had not finished.
      - The image was meant to be loaded onto the node, and this node did not get it or the pull policy is Always.
      - The tag is misspelt, or a retention policy removed it.
    next: >-
      Ask the registry for {image|the image} with crane or skopeo, then find the step that should
      have pushed or loaded it.
    look: ['build-log.txt', '**/Node/*.yaml', '**/node-describe.txt']
    source: https://github.com/containerd/containerd/blob/HEAD/client/pull.go
    samples:
      match:
        - 'time="2025-03-12T10:14:07.120455113Z" level=error msg="PullImage \"registry.example.com/acme/web:v1.4.2\" failed" error="rpc error: code = NotFound desc = failed to pull and unpack image \"registry.example.com/acme/web:v1.4.2\": failed to resolve reference \"registry.example.com/acme/web:v1.4.2\": registry.example.com/acme/web:v1.4.2: not found"'
        - 'Error response from daemon: manifest for registry.example.com/acme/web:v1.4.2 not found: manifest unknown: manifest unknown'
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Failed to pull image "registry.example.com/acme/web:v1.4.2": reading manifest v1.4.2 in registry.example.com/acme/web: manifest unknown'
        - 'ERROR: failed to solve: golang:1.99: failed to resolve source metadata for docker.io/library/golang:1.99: docker.io/library/golang:1.99: not found'
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  failed to pull and unpack image "registry.example.com/acme/web:v1.4.2": failed to copy: httpReadSeeker: failed open: content at https://registry.example.com/v2/acme/web/manifests/v1.4.2 not found: not found'
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Failed to pull image "acme/web:v2": rpc error: code = 2 desc = Error: image acme/web:v2 not found'
        - 'Error response from daemon: Tag v2 not found in repository docker.io/acme/web'
      ignore:
        - '  Normal   Pulled  2m (x4 over 5m)  kubelet  Container image "registry.example.com/acme/web:v1.4.2" already present on machine'
        - 'Failed to pull image "heron/app:1": content digest sha256:3f2a: not found'
        - 'ERROR: failed to solve: process "/bin/sh -c make" did not complete successfully: /bin/sh: make: not found'
        - 'ERROR: failed to solve: failed to compute cache key: "/bin/web": not found'
        - 'E0312 10:14:07.120455    1423 pod_workers.go:392] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with ErrImagePull: \"rpc error: code = NotFound desc = failed to pull and unpack image \\\"registry.example.com/acme/web:v1.4.2\\\": no match for platform in manifest: not found\"" pod="heron/web-0"'
        - 'failed to pull and unpack image "example.com/web:1": failed to extract layer sha256:7da9: failed to get reader from content store: blob sha256:9e2f expected at /var/lib/containerd/blobs/sha256/9e2f: blob not found: not found'

  - id: image-wrong-platform
    role: cause
    title: Image {image|reference} has no build for this node's platform
    pattern:
      - '(?:(?:image|reference) "?(?<image>[\w.-]+[/:][\w./:@+-]*\w).*)?(?:no match for platform in manifest|no matching manifest for \w+|no image found in (?:manifest list|image index) for architecture)'
      - 'image operating system "?\w+"? cannot be used on this platform'
      - 'was found but (?:its platform \S+ )?does not (?:match|provide) the specified platform'
    subject: image
    over: [image-not-found]
    explanation: >-
      The tag exists, but none of its manifests fits the node's operating system and CPU; the "not
      found" that may follow refers to the platform. On Windows the OS build number has to fit too.
    causes:
      - A Linux-only or amd64-only build was pushed over a multi-platform tag.
      - The Pod lacks a nodeSelector and landed on a Windows or arm64 node.
    next: >-
      List the platforms of {image|the image} with crane manifest, and compare them with the node's
      kubernetes.io/os and kubernetes.io/arch labels.
    look: ['**/Node/*.yaml', '**/node-describe.txt', 'build-log.txt']
    source: https://github.com/containerd/containerd/blob/HEAD/core/images/handlers.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 pod_workers.go:392] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with ErrImagePull: \"rpc error: code = NotFound desc = failed to pull and unpack image \\\"registry.example.com/acme/web:v1.4.2\\\": no match for platform in manifest: not found\"" pod="heron/web-0"'
        - 'docker: no matching manifest for linux/arm64/v8 in the manifest list entries.'
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Failed to pull image "registry.example.com/acme/web:v1.4.2": image operating system "linux" cannot be used on this platform'
        - 'Error response from daemon: image with reference registry.example.com/acme/web:v1.4.2 was found but does not match the specified platform: wanted linux/arm64, actual: linux/amd64'
      ignore:
        - '#3 [linux/arm64 internal] load metadata for docker.io/library/alpine:3.20'

  - id: image-rate-limited
    role: cause
    tags: [infrastructure]
    title: The registry is rate-limiting pulls
    pattern:
      - 'toomanyrequests: |TOOMANYREQUESTS|You have reached your (?:unauthenticated )?pull rate limit'
      - '(?:failed to pull|Failed to pull image|httpReadSeeker|reading manifest|failed to resolve reference).*429 Too Many Requests'
    over: [image-pull-denied, image-registry-error]
    explanation: >-
      The registry counts pulls per address or account, and this one has used up its share. CI nodes
      leave through a few NAT addresses, so other jobs can spend the same allowance.
    causes:
      - The image is pulled anonymously from Docker Hub or ECR Public.
      - A registry mirror is missing or was bypassed.
    next: >-
      Pull from a mirror or with credentials, or load the image onto the nodes once. A rerun helps
      only after the window resets.
    look: ['**/containerd.log', '**/crio*.log', 'build-log.txt']
    source: https://github.com/kata-containers/kata-containers/issues/10100
    samples:
      match:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Failed to pull image "busybox": toomanyrequests: You have reached your pull rate limit. You may increase the limit by authenticating and upgrading: https://www.docker.com/increase-rate-limit'
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  failed to pull and unpack image "registry.example.com/acme/web:v1.4.2": failed to resolve reference "registry.example.com/acme/web:v1.4.2": unexpected status from HEAD request to https://registry.example.com/v2/acme/web/manifests/v1.4.2: 429 Too Many Requests'
      ignore:
        - 'I0312 10:14:07.120455    1423 request.go:187] Waited for 1.04s due to client-side throttling, not priority and fairness'

  - id: image-pull-denied
    role: cause
    title: The registry refuses access to {image|the image}
    pattern:
      - 'pull access denied for (?<image>[^\s,]+)'
      - '(?:(?:image|reference) "?(?<image>[\w.-]+[/:][\w./:@+-]*\w).*)?(?:pull access denied|insufficient_scope: authorization failed|no basic auth credentials|requested access to the resource is denied|unauthorized: (?:authentication required|access to the requested resource is not authorized|incorrect username or password)|unable to retrieve auth token: invalid username)'
      - '(?:(?:image|reference) "?(?<image>[\w.-]+[/:][\w./:@+-]*\w)[" ].*)?failed to (?:authorize: failed to )?fetch (?:anonymous|oauth) token: .*(?:401 Unauthorized|403 Forbidden)'
      - '(?:ailed to pull (?:and unpack )?image|failed to resolve reference) "?(?<image>[\w./:@+-]*\w).*(?:401 Unauthorized|403 Forbidden|unauthorized: |denied: )'
      - '/v2/\S+/manifests/\S+ (?:denied|unauthorized)|does not exist or no pull access'
      - 'unauthorized: You don''t have the needed permissions|denied: Your authorization token has expired|denied: (?:Unauthenticated request|Permission "?artifactregistry\S+download|User: \S+ is not authorized)|unauthorized: (?:HTTP Basic|unauthorized to access repository|Invalid clientid)'
      - 'Status 40[13] trying to pull repository (?<image>[\w./-]+)|Requested repository does not match bearer token resource'
    subject: image
    explanation: >-
      The registry wants credentials that the client lacks or that do not cover this repository.
      Most registries give the same answer for a repository that does not exist, so a wrong name
      looks identical.
    causes:
      - The repository is private and the Pod's imagePullSecrets or the node's identity do not grant access.
      - The name is wrong, or a locally built image was not loaded and its short name was sent to Docker Hub.
      - The token has expired.
    next: >-
      Check that {image|the image} is the name you meant and try it anonymously; if it is private,
      check the credentials used for that registry.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml', '**/containerd.log', '**/crio*.log']
    source: https://github.com/containerd/containerd/blob/HEAD/core/remotes/docker/resolver.go
    samples:
      match:
        - 'Error response from daemon: pull access denied for acme/web, repository does not exist or may require ''docker login'': denied: requested access to the resource is denied'
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  failed to pull and unpack image "registry.example.com/acme/web:v1.4.2": failed to resolve reference "registry.example.com/acme/web:v1.4.2": pull access denied, repository does not exist or may require authorization: server message: insufficient_scope: authorization failed'
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  failed to pull and unpack image "registry.example.com/acme/web:v1.4.2": failed to resolve reference "registry.example.com/acme/web:v1.4.2": failed to authorize: failed to fetch anonymous token: unexpected status from GET request to https://registry.example.com/v2/token?scope=repository%3Aacme%2Fweb%3Apull: 403 Forbidden'
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  failed to pull and unpack image "registry.example.com/acme/web:v1.4.2": failed to resolve reference "registry.example.com/acme/web:v1.4.2": pulling from host registry.example.com failed with status code [manifests v1.4.2]: 401 Unauthorized'
        - 'Error response from daemon: Head "https://registry.example.com/v2/acme/web/manifests/v1.4.2": denied'
        - 'denied: Your authorization token has expired. Reauthenticate and try again.'
        - 'Error: Status 403 trying to pull repository heron/web: "Unable to access the repository: heron/web; please verify that it exists and you have permission to access it."'
      ignore:
        - 'time="2025-03-12T10:14:07.120455113Z" level=debug msg="fetch response received" response.status="401 Unauthorized" url="https://registry.example.com/v2/acme/web/manifests/v1.4.2"'

  - id: image-push-failed
    role: cause
    title: An image could not be pushed
    pattern:
      - 'push access denied|error checking push permissions|(?:ERROR|[Ee]rror|failed to solve): (?:build error: )?[Ff]ailed to push |blob upload (?:unknown|invalid)|denied: Permission \S+\.uploadArtifacts'
      - 'writing blob: (?:initiating layer upload|uploading layer)'
    unless: 'failed to push some refs|metrics'
    over: [image-pull-denied]
    explanation: >-
      The push, or the check of permissions before it, failed. Jobs that pull this tag will find it
      missing or stale.
    causes:
      - The job's credentials may not write to this repository, or it does not exist.
      - The name lacks a registry, so it went to Docker Hub.
      - The registry lost the upload halfway.
    next: Check the registry in the image's name, and the login step before the push.
    look: ['build-log.txt']
    source: https://github.com/openshift/origin/issues/12474
    samples:
      match:
        - 'error: build error: Failed to push image: unauthorized: authentication required'
        - 'ERROR: failed to solve: failed to push registry.example.com/acme/web:v1.4.2: push access denied, repository does not exist or may require authorization: server message: insufficient_scope: authorization failed'
        - 'level=fatal msg="writing blob: initiating layer upload to /v2/heron/web/blobs/uploads/ in registry.example.com: denied: requested access to the resource is denied"'
      ignore:
        - 'The push refers to repository [registry.example.com/acme/web]'
        - 'error: failed to push some refs to ''https://github.com/heron/app'''
        - 'Error: failed to push metrics to the gateway'

  - id: image-registry-unreachable
    role: cause
    title: The registry could not be reached for {image|an image}
    pattern:
      - '(?:ailed to pull (?:and unpack )?image|failed to resolve (?:reference|source metadata for)) "?(?<image>[\w./:@+-]*\w).*(?:i/o timeout|connection refused|connection reset by peer|connection timed out|no route to host|network is unreachable|TLS handshake timeout|Client\.Timeout exceeded|stream error|\bEOF|Could not reach any registry)'
      - '(?:pinging container registry |pinging docker registry returned|httpReadSeeker: failed open: |error pulling image configuration|initializing source docker://|failed to do request: (?:Head|Get) "?https?://\S+/v2/).*(?:i/o timeout|connection refused|connection reset by peer|connection timed out|no route to host|network is unreachable|TLS handshake timeout|Client\.Timeout exceeded|stream error|\bEOF)'
      - 'Error response from daemon: (?:Get|Head) "?https://\S+/v[12]/.*(?:i/o timeout|connection refused|connection reset by peer|connection timed out|no route to host|network is unreachable|TLS handshake timeout|Client\.Timeout exceeded|stream error|\bEOF)'
    unless: 'lookup [\w.-]+(?: on \S+)?: |short read: expected'
    subject: image
    explanation: >-
      The pull broke at the connection, so this says nothing of whether the image exists. Pulls are made
      by the runtime on the node's own network, so Pod networking and cluster DNS play no part.
    causes:
      - The registry, or the storage host it redirects to, had a short outage.
      - 'The node has no way out: a missing NAT gateway, a firewall, or proxy settings that the runtime does not have.'
      - A local registry is addressed as localhost from inside a kind node.
    next: >-
      See whether other nodes pulled from this registry at the same time. If none did, check the
      route and the runtime's proxy and mirror settings.
    look: ['**/containerd.log', '**/crio*.log']
    source: https://github.com/containerd/containerd/blob/HEAD/core/remotes/docker/resolver.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 remote_image.go:427] "PullImage from image service failed" err="rpc error: code = Unknown desc = failed to pull and unpack image "registry.example.com/acme/web:v1.4.2": failed to resolve reference "registry.example.com/acme/web:v1.4.2": failed to do request: Head "https://registry.example.com/v2/acme/web/manifests/v1.4.2": EOF"'
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Failed to pull image "nginx": pinging container registry registry-1.docker.io: Get "https://registry-1.docker.io/v2/": dial tcp 203.0.113.9:443: i/o timeout'
        - 'Error response from daemon: Get "https://registry-1.docker.io/v2/": net/http: request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)'
        - 'Failed to pull image "redis": Could not reach any registry endpoint'
      ignore:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  failed to pull and unpack image "registry.example.com/acme/web:v1.4.2": failed to resolve reference "registry.example.com/acme/web:v1.4.2": failed to do request: Head "https://registry.example.com/v2/acme/web/manifests/v1.4.2": dial tcp: lookup registry.example.com: no such host'
        - 'Failed to pull image "registry.k8s.io/pause:3.10": failed to do request: Head "https://registry.k8s.io/v2/pause/manifests/3.10": dial tcp: lookup registry.k8s.io on 172.18.0.1:53: read udp 172.18.0.3:41234->172.18.0.1:53: i/o timeout'
        - 'failed to pull and unpack image "registry.example.com/web:1": short read: expected 512 bytes but got 0: unexpected EOF'

  - id: image-registry-error
    role: cause
    tags: [infrastructure]
    title: The registry answered with a server error
    pattern:
      - '(?:ailed to pull (?:and unpack )?image|failed to resolve (?:reference|source metadata for)) "?(?<image>[\w./:@+-]*\w).*(?:500 Internal Server Error|502 Bad Gateway|503 Service Unavailable|504 Gateway Time)'
      - '(?:received unexpected HTTP status: |httpReadSeeker: failed open: .*|invalid status code from registry )50[0234]'
      - 'unexpected status (?:code )?(?:from \w+ request to )?https?://\S+/v2/\S+ 50\d|error parsing HTTP 50\d response body|pulling from host \S+ failed with status code \[?[^\]]*\]?: 50\d'
    subject: image
    explanation: >-
      The request reached the registry or a cache in front of it, and failed there. Nothing is known
      to be wrong with the image name or the credentials.
    causes:
      - The registry or its storage had an outage.
      - A pull-through mirror could not reach its upstream.
    next: >-
      Compare the time with the registry's status page and with other jobs. Rerun, and retry the
      pull in scripts if it recurs.
    look: ['**/containerd.log', '**/crio*.log']
    source: https://github.com/cri-o/cri-o/blob/HEAD/vendor/go.podman.io/image/v5/docker/distribution_error.go
    samples:
      match:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  failed to pull and unpack image "registry.example.com/acme/web:v1.4.2": failed to resolve reference "registry.example.com/acme/web:v1.4.2": unexpected status from HEAD request to https://registry.example.com/v2/acme/web/manifests/v1.4.2: 503 Service Unavailable'
        - 'Error response from daemon: received unexpected HTTP status: 502 Bad Gateway'
        - 'unexpected status from HEAD request to https://example.com/v2/web/manifests/1: 504 Gateway Timeout'
      ignore:
        - 'GET /healthz returned 503 Service Unavailable'

  - id: image-pull-interrupted
    role: cause
    title: The pull of {image|an image} was cut off before it finished
    pattern:
      - 'ailed to pull (?:and unpack )?image "?(?<image>[\w./:@+-]*\w).*(?:context canceled|context deadline exceeded)'
      - 'Failed to pull image" err=.*(?:context canceled|context deadline exceeded).* image="(?<image>[^"]+)'
      - 'cancel pulling image (?<image>\S+) because of no progress'
      - 'ailed to pull (?:and unpack )?image "?(?<image>[\w./:@+-]*\w).*short read: expected \d+ bytes'
    unless: 'Client\.Timeout'
    subject: image
    explanation: >-
      The runtime gave up, was told to stop, or got only part of the content. That says the pull was slow, broken off
      or no longer wanted, not that the image is missing.
    causes:
      - A large image, a slow registry or a slow disk ran into the runtime's or the kubelet's time limit.
      - The Pod was deleted, or the kubelet restarted, during the pull.
    next: >-
      Compare the time of the Pulling event with this line. A round gap such as two or five minutes
      points to a time limit.
    look: ['**/containerd.log', '**/crio*.log', '**/kubelet*.log']
    source: https://github.com/containerd/containerd/blob/HEAD/internal/cri/server/images/image_pull.go
    samples:
      match:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Failed to pull image "registry.example.com/acme/web:v1.4.2": rpc error: code = Canceled desc = failed to pull and unpack image "registry.example.com/acme/web:v1.4.2": context canceled'
        - 'E0312 10:14:07.120455    1423 kuberuntime_image.go:264] "Failed to pull image" err="rpc error: code = Canceled desc = copying config: context canceled" image="registry.example.com/acme/web:v1.4.2"'
        - 'time="2025-03-12T10:14:07.120455113Z" level=error msg="cancel pulling image registry.example.com/acme/web:v1.4.2 because of no progress in 5m0s"'
        - 'failed to pull and unpack image "registry.example.com/web:1": short read: expected 512 bytes but got 0: unexpected EOF'
      ignore:
        - '  Normal   Pulled  2m (x4 over 5m)  kubelet  Successfully pulled image "registry.example.com/acme/web:v1.4.2" in 4m2.1s (4m2.1s including waiting)'
        - 'Failed to pull image "heron/app:1": Get "https://registry-1.docker.io/v2/": context deadline exceeded (Client.Timeout exceeded while awaiting headers)'

  - id: image-layer-corrupt
    role: cause
    title: A layer of {image|an image} arrived damaged or incomplete
    pattern: '(?:(?:image|reference) "?(?<image>[\w.-]+[/:][\w./:@+-]*\w).*)?(?:filesystem layer verification failed for digest|unexpected commit (?:digest|size)|wrong diff id calculated on extraction|archive/tar: invalid tar header|short read: expected \d+ bytes|Digest did not match, expected)'
    subject: image
    explanation: >-
      Every layer is checked against the size and hash in its manifest, and this one did not fit.
      The bytes were cut short or changed between the registry and the disk.
    causes:
      - The download was interrupted, or a proxy or mirror served a bad copy.
      - The node's content store was damaged by a crash or a full disk.
    next: >-
      Pull again on a fresh node. If the same digest fails everywhere, purge it from the mirror or
      push the image again.
    look: ['**/containerd.log', '**/crio*.log']
    source: https://github.com/moby/moby/blob/HEAD/daemon/internal/distribution/pull_v2.go
    samples:
      match:
        - 'filesystem layer verification failed for digest sha256:3f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d846'
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  failed to pull and unpack image "registry.example.com/acme/web:v1.4.2": failed commit on ref "layer-sha256:3f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d846": unexpected commit digest sha256:9f2c, expected sha256:41d7: failed precondition'
      ignore:
        - '5f70bf18a086: Verifying Checksum'

  - id: image-unpack-failed
    role: cause
    title: A layer of {image|an image} could not be unpacked
    pattern: '(?:(?:image|reference) "?(?<image>[\w.-]+[/:][\w./:@+-]*\w).*)?(?:failed to extract layer|failed to register layer|Error processing tar file)'
    broad: true
    subject: image
    explanation: >-
      Reading the layer, or writing its files to the node's snapshot store, failed. The last clause of
      the message is the reason.
    causes:
      - The image file system is full, or does not support overlay mounts or extended attributes.
      - The layer has owners outside the range of a rootless runtime.
    next: Check free space and the snapshotter or storage driver on that node.
    look: ['**/containerd.log', '**/crio*.log', '**/kern.log', '**/dmesg', '**/serial*.log']
    source: https://github.com/containerd/containerd/blob/HEAD/core/unpack/unpacker.go
    samples:
      match:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  failed to pull and unpack image "registry.example.com/acme/web:v1.4.2": failed to extract layer sha256:3f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d846: failed to convert whiteout file "etc/.wh.motd": operation not supported: unknown'
        - 'failed to register layer: invalid argument'
      ignore:
        - '5f70bf18a086: Extracting  1.2MB/3.4MB'

  - id: image-content-missing
    role: cause
    title: An image refers to content that is not in the local store
    pattern:
      - 'content digest sha256:\w+:? not found'
      - 'failed to get reader from content store|blob sha256:\w+ expected at|parent snapshot sha256:\w+ does not exist|layer does not exist|layer not known'
    over: [image-not-found]
    explanation: >-
      The image refers to a manifest or layer that is not on this machine. One way to get there: a
      multi-platform image was saved with only one platform's layers, and then imported with all
      platforms, as kind load does.
    causes:
      - Docker uses the containerd image store, and docker save wrote a partial index.
      - The runtime discards layers after unpacking, and the image was then exported or pushed.
      - The node lost power or ran out of disk during a pull, or its store was cleaned by hand.
    next: >-
      Save the image for one platform (docker save --platform) and load that archive, or pull it
      again.
    look: ['build-log.txt']
    source: https://github.com/containerd/containerd/blob/HEAD/core/metadata/content.go
    samples:
      match:
        - 'Command Output: ctr: content digest sha256:3f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d846: not found'
        - 'failed to pull and unpack image "example.com/web:1": failed to extract layer sha256:7da9: failed to get reader from content store: blob sha256:9e2f expected at /var/lib/containerd/blobs/sha256/9e2f: blob not found: not found'
      ignore:
        - 'unpacking registry.example.com/acme/web:v1.4.2 (sha256:3f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d8463f9a1c07be52d846)...done'

  - id: image-registry-plain-http
    role: cause
    title: The registry for {image|an image} speaks plain HTTP
    pattern:
      - 'ailed to pull (?:and unpack )?image "?(?<image>[\w./:@+-]*\w).*server gave HTTP response to HTTPS client'
      - '/v2/\S*: http: server gave HTTP response to HTTPS client'
    subject: image
    over: [image-registry-unreachable]
    explanation: >-
      Runtimes use TLS for every registry that they were not told is insecure. This one answered
      without TLS, so the runtime on this machine lacks an entry for it.
    causes:
      - The registry is missing from containerd's hosts.toml or Docker's insecure-registries, or is listed under another host or port.
    next: >-
      Compare the host and port in the image name with the runtime's registry configuration on that
      node.
    look: ['**/containerd.log', '**/crio*.log']
    source: https://github.com/kubernetes/minikube/blob/HEAD/pkg/minikube/reason/known_issues.go
    samples:
      match:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  failed to pull and unpack image "registry.example.com/acme/web:v1.4.2": failed to resolve reference "registry.example.com/acme/web:v1.4.2": failed to do request: Head "https://registry.example.com/v2/acme/web/manifests/v1.4.2": http: server gave HTTP response to HTTPS client'
        - 'Error response from daemon: Get "https://10.0.0.4:5000/v2/": http: server gave HTTP response to HTTPS client'
      ignore:
        - 'Get "https://10.0.0.4:8080/metrics": http: server gave HTTP response to HTTPS client'

  - id: image-invalid-name
    role: cause
    title: An image name is malformed
    pattern: 'invalid reference format|couldn''t parse image (?:reference|name)|InvalidImageName'
    explanation: >-
      The name was rejected before any registry was asked. Usually a variable in it was empty or was
      never substituted, or a version containing "+" was used as a tag.
    causes:
      - An unset variable left an empty registry or tag, or a placeholder stayed in the manifest.
      - The repository has capital letters.
    next: Read the name exactly as it was passed, and find the template or script that builds it.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml', 'build-log.txt']
    source: https://github.com/containerd/containerd/blob/HEAD/vendor/github.com/distribution/reference/normalize.go
    samples:
      match:
        - '  Warning  InspectFailed  2m (x4 over 5m)  kubelet  Failed to apply default image tag "/web:": couldn''t parse image reference "/web:": invalid reference format'
      ignore:
        - '  Normal   Pulling  2m (x4 over 5m)  kubelet  Pulling image "registry.example.com/acme/web:v1.4.2"'

  - id: image-never-pull
    role: cause
    title: Image {image|reference} is not on the node and may not be pulled
    pattern:
      - 'image "?(?<image>[^\s"]+)"? is not present with pull policy of Never'
      - 'ErrImageNeverPull'
    subject: image
    explanation: >-
      With imagePullPolicy Never the kubelet uses only what the node already has, under exactly this
      name.
    causes:
      - The image was loaded into another cluster, onto other nodes, or under another tag.
      - Image garbage collection removed it.
    next: Compare the name with the node's status.images or crictl images.
    look: ['**/Node/*.yaml', '**/node-describe.txt', '**/images.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/images/image_manager.go
    samples:
      match:
        - '  Warning  ErrImageNeverPull  2m (x4 over 5m)  kubelet  Container image "registry.example.com/acme/web:v1.4.2" is not present with pull policy of Never'
        - 'web-6d8b79c5f4-w9zlk   0/1   ErrImageNeverPull   0   4m'
      ignore:
        - '    imagePullPolicy: Never'

  - id: image-not-local
    role: cause
    title: Image {image} is not in the local Docker daemon
    pattern:
      - 'No such image: (?<image>[^\s"]*\w)'
      - 'An image does not exist locally with the tag: (?<image>[^\s"]+)'
    unless: 'Handler for GET'
    subject: image
    explanation: >-
      A command that does not pull, such as tag, save, push or inspect, was given an image that the
      daemon does not have.
    causes:
      - The build or pull before it failed, or used another tag.
      - buildx left the result in its cache because --load was not given.
    next: Find the step that should have produced {image} and read how it ended.
    look: ['build-log.txt']
    source: https://github.com/moby/moby/blob/HEAD/daemon/containerd/image_push.go
    samples:
      match:
        - 'Error response from daemon: No such image: registry.example.com/acme/web:v1.4.2'
        - 'An image does not exist locally with the tag: registry.example.com/acme/web'
      ignore:
        - 'Unable to find image ''busybox:latest'' locally'
        - 'time="2025-03-04T09:15:02Z" level=error msg="Handler for GET /v1.24/images/heron/app:1/json returned error: No such image: heron/app:1"'

  - id: image-format-unsupported
    role: cause
    title: Image {image|reference} is in a format that the runtime cannot use
    pattern: '(?:(?:image|reference) "?(?<image>[\w.-]+[/:][\w./:@+-]*\w).*)?(?:is no longer supported since containerd|Pulling Schema 1 images have been deprecated|Docker Image manifest version 2, schema 1 support|unsupported (?:docker v2s2 )?media type application/vnd|unsupported manifest media type)'
    subject: image
    explanation: >-
      The manifest's media type is one that this runtime has dropped or does not know. Old schema 1
      images stop working when containerd or Docker is upgraded, with no change to the job.
    causes:
      - The image was pushed many years ago.
      - The reference is to another kind of artifact, such as a chart.
    next: >-
      Move to a newer tag, or copy the image with a current tool so that it gets an OCI manifest.
    look: ['**/containerd.log', '**/crio*.log']
    source: https://github.com/containerd/containerd/blob/HEAD/client/pull.go
    samples:
      match:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  failed to pull and unpack image "registry.example.com/acme/web:v1.4.2": not implemented: media type "application/vnd.docker.distribution.manifest.v1+prettyjws" is no longer supported since containerd v2.1, please rebuild the image'
      ignore:
        - 'MediaType:   application/vnd.docker.distribution.manifest.v2+json'

  - id: image-short-name
    role: cause
    title: A short image name does not resolve to one registry
    pattern: 'short-name "?\S+ did not resolve to an alias|short-name resolution enforced|short name mode is enforcing'
    explanation: >-
      CRI-O and Podman do not assume Docker Hub. A name without a registry needs an alias or exactly
      one search registry.
    causes:
      - A manifest written for Docker or containerd runs on CRI-O.
    next: Write the registry into the name, such as docker.io/library/busybox.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/cri-o/cri-o/blob/HEAD/vendor/go.podman.io/image/v5/pkg/shortnames/shortnames.go
    samples:
      match:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Failed to pull image "busybox": short-name "busybox" did not resolve to an alias and no unqualified-search registries are defined in "/etc/containers/registries.conf"'
      ignore:
        - 'Resolved "busybox" as an alias (/etc/containers/registries.conf.d/000-shortnames.conf)'

  - id: image-pull-qps
    role: cause
    transient: true
    title: The kubelet is throttling its own image pulls
    pattern: 'pull QPS exceeded'
    explanation: >-
      The limit is the kubelet's registryPullQPS, not the registry's. The pull is retried after a
      back-off, which can be enough to miss a test's deadline.
    causes:
      - Many Pods started on one node at once, with pull policy Always.
    next: Use IfNotPresent, pull ahead of time, or raise registryPullQPS and registryBurst.
    look: ['**/kubelet*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/images/helpers.go
    samples:
      match:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Failed to pull image "registry.example.com/acme/web:v1.4.2": pull QPS exceeded'
      ignore:
        - 'I0312 10:14:07.120455    1423 flags.go:136] FLAG: --registry-qps="5"'

  - id: image-pull-backoff
    role: symptom
    title: The kubelet is waiting to retry the pull of {image|an image}
    pattern:
      - 'Back-off pulling image "*(?<image>[\w./:@+-]*\w)'
      - '(?:Error: |[Rr]eason"?: *"?|Init:|\d/\d +|Waiting - )ImagePullBackOff|trying and failing to pull image'
    subject: image
    unless: '^"?reason"?: "?\w+"?,?$'
    explanation: >-
      An earlier pull failed, and the kubelet now waits up to five minutes between tries. This message
      does not say why. The container cannot start meanwhile.
    causes:
      - The tag does not exist, or the image was to be preloaded and this node did not get it.
      - The registry refused the pull or could not be reached.
    next: >-
      Find the first "Failed to pull image" for {image|this image} in the Pod's events or the node's
      kubelet log, and check whether the Node lists the image.
    look: ['**/kubelet*.log', '**/containerd.log', '**/crio*.log', '**/Node/*.yaml', '**/node-describe.txt']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/images/image_manager.go
    samples:
      match:
        - '  Normal   BackOff    4m18s (x108 over 29m)  kubelet            Back-off pulling image "registry.example.com/acme/web:v1.4.2"'
        - '      Reason:       ImagePullBackOff'
        - 'web-6d8b79c5f4-w9zlk   0/1   ImagePullBackOff   0   4m'
      ignore:
        - '  Normal   Pulling  2m (x4 over 5m)  kubelet  Pulling image "registry.example.com/acme/web:v1.4.2"'
        - '        reason: ImagePullBackOff'

  - id: image-pull-failed
    role: symptom
    title: 'Image {image|reference} could not be pulled: {innermost|see this line}'
    pattern:
      - 'ailed to pull (?:and unpack )?image "?(?<image>[\w./:@+-]*\w)'
      - '(?:Error: |[Rr]eason"?: *"?|Init:|\d/\d +|with |Waiting - )ErrImagePull|ErrImagePull: |Failed to inspect image|error pulling image configuration|failed to get sandbox image|ImageInspectError|PullImage from image service failed'
    broad: true
    over: [grpc-error]
    subject: image
    unless: '^"?reason"?: "?\w+"?,?$'
    explanation: >-
      The runtime could not fetch or inspect the image, so the container cannot be created. The last
      clause of the full error names the step that failed: lookup, connection, token, manifest or layer.
    causes:
      - The name or the credentials are wrong, or the registry is out of reach.
    next: Read the runtime's log on that node at the same second for the whole error.
    look: ['**/containerd.log', '**/crio*.log', '**/kubelet*.log']
    source: https://github.com/containerd/containerd/blob/HEAD/internal/cri/server/images/image_pull.go
    samples:
      match:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Failed to pull image "registry.example.com/acme/web:v1.4.2": rpc error: code = Unknown'
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Error: ErrImagePull'
      ignore:
        - '  Normal   Pulled  2m (x4 over 5m)  kubelet  Successfully pulled image "registry.example.com/acme/web:v1.4.2" in 1.2s'
        - '        reason: ErrImagePull'

  - id: image-pull-secret-missing
    role: symptom
    title: A Pod names an image pull Secret that the kubelet cannot get
    pattern: 'Unable to retrieve (?:some image )?pull secret|FailedToRetrieveImagePullSecret'
    transient: true
    explanation: >-
      The kubelet goes on without the Secret. Public and cached images still work; a private one
      will be refused.
    causes:
      - The Secret is in another namespace, or is created after the Pod.
    next: >-
      If a pull fails for this Pod, compare its imagePullSecrets with the Secrets in its namespace.
    look: ['**/pod-describe.txt', '**/Pod/*.yaml']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/kubelet_pods.go
    samples:
      match:
        - '  Warning  FailedToRetrieveImagePullSecret  2m (x4 over 5m)  kubelet  Unable to retrieve some image pull secrets (regcred); attempting to pull the image may not succeed.'
      ignore:
        - '  imagePullSecrets:'

  - id: image-mirror-miss
    role: noise
    title: A registry host lacked the image, so the next is tried
    pattern: 'trying next host - response was http\.StatusNotFound|trying next host after status: 404|Attempting next endpoint for pull after error'
    explanation: >-
      The runtime walks through mirrors and then the registry itself, and logs each miss. If all of
      them fail, a separate error reports the pull.
    source: https://github.com/moby/moby/blob/HEAD/daemon/internal/distribution/pull.go
    samples:
      match:
        - 'time="2025-03-12T10:14:07.120455113Z" level=info msg="trying next host - response was http.StatusNotFound" host="mirror.example.com"'
      ignore:
        - 'time="2025-03-12T10:14:07.120455113Z" level=error msg="PullImage \"registry.example.com/acme/web:v1.4.2\" failed"'

  - id: image-pulled-on-demand
    role: noise
    title: Docker pulls an image that it does not have yet
    pattern: 'Unable to find image ''[^'']+'' locally\s*$'
    explanation: >-
      docker run prints this before it downloads an image. A failed download has its own message on
      the next lines.
    source: https://github.com/jgoerzen/docker-debian-base-minimal/issues/2
    samples:
      match:
        - 'Unable to find image ''busybox:latest'' locally'
      ignore:
        - 'Error response from daemon: No such image: busybox:latest'

  - id: image-credential-probe
    role: noise
    title: The kubelet found no cloud registry credentials
    pattern: 'while reading ''google-dockercfg(?:-url)?'' metadata|aws_credentials\.go:\d+\] while getting AWS credentials'
    explanation: >-
      Older kubelets ask every built-in cloud credential source, whatever cloud they run in. Those
      that do not apply are skipped.
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/credentialprovider/gcp/metadata.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 metadata.go:198] while reading ''google-dockercfg'' metadata: http status code: 404 while fetching url'
      ignore:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Failed to pull image "registry.example.com/acme/web:v1.4.2": no basic auth credentials'

  - id: image-signature-rejected
    role: cause
    title: The image's signature or policy check failed
    pattern:
      - 'Source image rejected: |SignatureValidationFailed|no matching signatures|is rejected by policy|image policy webhook backend denied'
    explanation: The node's or the cluster's policy demands a signature or source that the image does not have.
    causes:
      - The image is unsigned or signed with another key, or was copied without its signatures.
    next: Read /etc/containers/policy.json or the admission policy.
    source: https://github.com/containers/image/blob/main/copy/single.go
    samples:
      match:
        - 'Failed to pull image "example.com/web:1": Source image rejected: A signature was required, but no signature exists'
      ignore:
        - 'Storing signatures'

  - id: image-tag-immutable
    role: cause
    title: The registry rejects the repository, tag or manifest
    pattern:
      - 'cannot be overwritten because the (?:repository|tag) is immutable|RepositoryNotFoundException|The repository with name ''[^'']+'' does not exist|manifest invalid: |MANIFEST_INVALID|manifest blob unknown|MANIFEST_BLOB_UNKNOWN'
    explanation: >-
      The repository does not exist and is not created on demand, keeps its tags fixed, or rejects this
      manifest.
    causes:
      - The job was rerun with the same tag, the repository was never created, or the registry does not take OCI manifests.
    next: Check the repository's settings.
    source: https://github.com/distribution/distribution/blob/main/registry/api/errcode/register.go
    samples:
      match:
        - 'tag invalid: The image tag ''v1'' already exists in the ''web'' repository and cannot be overwritten because the repository is immutable.'
      ignore:
        - 'v1: digest: sha256:4f2a size: 528'

  - id: image-layer-not-permitted
    role: cause
    title: A layer holds files that this runtime may not create
    pattern:
      - '(?:failed to extract layer|failed to register layer|Error processing tar file|ApplyLayer).{0,300}(?:[Ll]chown \S+ (?:for UID .{0,40})?invalid argument|failed to convert whiteout file|operation not permitted|operation not supported|max depth exceeded)'
    explanation: >-
      Unpacking sets owners, device files, attributes and whiteouts. The kernel refused one, so every pull of this
      image on this node fails in the same way.
    causes:
      - The runtime is rootless or nested, and the file's UID is outside its range, or its storage is itself on overlayfs.
    next: Check the file system under the runtime's data directory, and the subuid range.
    source: https://github.com/containerd/containerd/blob/main/pkg/archive/tar.go
    samples:
      match:
        - 'failed to register layer: Error processing tar file(exit status 1): lchown /usr/bin/a: invalid argument'
      ignore:
        - 'extracted layer'

  - id: sandbox-image-unavailable
    role: cause
    title: The node cannot get the pause image {image}
    pattern:
      - 'failed to get sandbox image "?(?<image>[\w./:@-]*\w)'
    broad: true
    over: [image-pull-failed, sandbox-create-failed]
    explanation: >-
      Every Pod begins with the pause image, which the runtime pulls by the name in its own
      configuration, not the kubelet's. Without it no new Pod starts, not even the control plane's.
    causes:
      - The registry is unreachable from the node, or the image was garbage-collected and needs credentials.
    next: Check sandbox_image in containerd's configuration.
    source: https://github.com/containerd/containerd/blob/main/internal/cri/server/podsandbox/sandbox_run.go
    samples:
      match:
        - 'failed to get sandbox image "registry.k8s.io/pause:3.9": failed to pull image'
      ignore:
        - 'sandbox image is registry.k8s.io/pause:3.9'

  - id: image-blob-missing
    role: cause
    title: The registry lists a layer or configuration that it cannot serve
    pattern:
      - 'unknown blob|blob unknown to registry|\bBLOB_UNKNOWN\b|could not fetch content descriptor sha256:\w+ .{0,120}from remote: not found'
      - 'Error fetching blob: invalid status code from registry 404|fetching blob: (?:StatusCode: 404|blob unknown)'
    unless: 'manifest blob unknown'
    over: [image-not-found]
    explanation: >-
      The tag and its manifest exist, but a blob that the manifest names does not.
    causes:
      - The push is still being replicated, or the registry's garbage collection or a mirror lost the blob.
    next: Pull again, from the origin if a mirror is in use; if it lasts, push the image again.
    source: https://github.com/distribution/distribution/blob/main/errors.go
    samples:
      match:
        - 'error pulling image configuration: unknown blob'
        - 'Error reading blob sha256:a7fc: Error fetching blob: invalid status code from registry 404 (Not Found)'
      ignore:
        - 'blob exists'
        - 'manifest blob unknown: blob unknown to registry'

  - id: image-registry-bad-answer
    role: cause
    title: The registry's answer is not the image that was asked for
    pattern:
      - 'unexpected status (?:code )?(?:from \w+ request to )?https?://\S+/v2/\S+ (?:400|405|406|412|416) '
      - 'which reports content size of zero|unexpected media type text/html|error parsing HTTP 4\d\d response body'
    unless: 'HTTP 429'
    explanation: >-
      The host was reached, but it rejected a well-formed registry request or sent an empty or HTML
      body. Real registries seldom do that; something standing in front of one does.
    causes:
      - A mirror, pull-through cache or proxy mishandles the request or its redirect to blob storage.
      - The host or path in the image name is a website and not a registry.
    next: Request the same URL with curl from the node, with and without the mirror or proxy.
    source: https://github.com/flannel-io/flannel/issues/1861
    samples:
      match:
        - 'failed to pull and unpack image "docker.io/heron/web:v1": failed to copy: httpReadSeeker: failed open: unexpected status code https://mirror.example.com/v2/heron/web/blobs/sha256:566e?ns=docker.io: 400 Bad Request'
        - 'failed to pull and unpack image "docker.io/heron/web:v1": unable to fetch descriptor (sha256:e3b0) which reports content size of zero: invalid argument'
      ignore:
        - 'unexpected status code https://mirror.example.com/v2/heron/web/manifests/v1: 503 Service Unavailable'
        - 'error parsing HTTP 429 response body: invalid character ''T'' looking for beginning of value: "Too Many Requests (HAP429)."'
