area: General errors
signatures:
  - id: connection-refused
    role: cause
    title: Nothing is listening at {address|the address}
    pattern:
      - 'dial (?:tcp[46]?|unix) (?<address>\S+): (?:connect: |getsockopt: )?connection refused'
      - '[Cc]onnection refused'
      - 'target machine actively refused it'
      - 'curl: \(7\) Failed (?:to )?connect'
    unless: '^(?:STEP: |=== RUN|--- PASS|\[It\] |"LeafNodeText)'
    subject: address
    broad: true
    transient: true
    explanation: >-
      The connection was turned away at once. No process has the port open, the address is a Service
      with no ready Pod, or a firewall rejects it.
    causes:
      - The server has not started yet, or has crashed.
      - It listens on another port, or only on localhost.
    next: Find which component owns the address, and read its log at this time.
    source: https://github.com/golang/go/blob/go1.26.3/src/syscall/zerrors_linux_amd64.go
    samples:
      match:
        - 'Get "http://10.96.3.4:9090/metrics": dial tcp 10.96.3.4:9090: connect: connection refused'
        - 'nc: connect to web port 80 (tcp) failed: Connection refused'
        - 'dial tcp 127.0.0.1:8443: connectex: No connection could be made because the target machine actively refused it.'
        - 'curl: (7) Failed to connect to web port 80 after 2 ms: Couldn''t connect to server'
      ignore:
        - 'Connection to web 80 port [tcp/http] succeeded!'
        - '--- PASS: TestDial/connection refused (0.00s)'

  - id: connection-reset
    role: cause
    title: The connection was cut by the other side
    pattern:
      - '[Cc]onnection reset by peer'
      - 'write: broken pipe'
      - 'forcibly closed by the remote host'
      - 'http2: (?:client connection lost|server sent GOAWAY)|stream error: stream ID \d+; (?:INTERNAL_ERROR|PROTOCOL_ERROR|REFUSED_STREAM)'
    unless: '^(?:STEP: |=== RUN|--- PASS|\[It\] |"LeafNodeText)'
    broad: true
    transient: true
    explanation: >-
      An established connection ended abruptly. The peer, or something between the two, dropped it, so the reason is
      not in this log.
    causes:
      - The server restarted or was killed.
      - A load balancer, NAT or proxy dropped the connection.
    next: Check the peer for a restart at this second. If it is an outside service, retry the call.
    source: https://github.com/golang/go/blob/go1.26.3/src/syscall/zerrors_linux_amd64.go
    samples:
      match:
        - 'read tcp 10.0.0.7:41224->203.0.113.9:443: read: connection reset by peer'
        - 'write tcp 10.0.0.7:41224->203.0.113.9:443: write: broken pipe'
        - 'wsarecv: An existing connection was forcibly closed by the remote host.'
        - 'failed to fetch: http2: client connection lost'
      ignore:
        - 'Connection to 203.0.113.9 closed.'
        - 'STEP: Expecting connection reset by peer after the restart'

  - id: network-timeout
    role: cause
    title: No answer from {address|the other side}
    pattern:
      - 'dial (?:tcp|udp)[46]? (?<address>\S+): i/o timeout'
      - 'i/o timeout'
      - '[Cc]onnection timed out'
      - 'request canceled while waiting for connection'
      - 'curl: \(28\) '
    unless: '^(?:STEP: |=== RUN|--- PASS|\[It\] |"LeafNodeText)'
    subject: address
    broad: true
    transient: true
    explanation: >-
      Nothing came back in time. A closed port would answer at once, so the traffic is dropped, the host
      is gone, or the server is too slow.
    causes:
      - A firewall, security group or NetworkPolicy drops it.
      - The machine or Pod no longer exists, or the network between them is broken.
      - The server accepted the connection and is overloaded or stuck.
    next: Try the address from the same Pod or node, and from another, to see where the path ends.
    source: https://github.com/golang/go/blob/go1.26.3/src/net/net.go
    samples:
      match:
        - 'Get "https://charts.example.com/index.yaml": dial tcp 203.0.113.9:443: i/o timeout'
        - 'read tcp 10.0.0.7:41224->203.0.113.9:443: i/o timeout'
        - 'ssh: connect to host 203.0.113.9 port 22: Connection timed out'
        - 'Get "https://charts.example.com": net/http: request canceled while waiting for connection'
        - 'curl: (28) Operation timed out after 5001 milliseconds with 0 bytes received'
      ignore:
        - 'I0304 09:15:02.000417       1 flags.go:64] FLAG: --streaming-connection-idle-timeout="4h0m0s"'
        - 'STEP: Expecting an i/o timeout from the blocked Pod'

  - id: no-route
    role: cause
    title: There is no route to the address
    pattern:
      - '[Nn]o route to host'
      - '[Nn]etwork is unreachable'
    unless: '^(?:STEP: |=== RUN|--- PASS|\[It\] |"LeafNodeText)'
    broad: true
    transient: true
    explanation: The kernel or a router reported that the address cannot be reached, so no server saw the request.
    causes:
      - The Pod or machine that had the address is gone.
      - A host firewall rejects the traffic, or the CNI plugin's routes are missing.
      - The address is IPv6 and the host has only IPv4, or the reverse.
    next: Check that the address is still in use, then run `ip route get` for it on the client's node.
    source: https://github.com/golang/go/blob/go1.26.3/src/syscall/zerrors_linux_amd64.go
    samples:
      match:
        - 'dial tcp 10.244.1.7:8080: connect: no route to host'
        - 'dial tcp [2001:db8::9]:443: connect: network is unreachable'
      ignore:
        - 'I0304 09:15:02.000417       1 route_controller.go:200] Created route for node worker-0 10.244.1.0/24'
        - 'STEP: Expecting no route to host from the isolated node'

  - id: deadline-exceeded
    role: symptom
    title: An operation ran out of time
    pattern:
      - 'context deadline exceeded'
      - 'Client\.Timeout exceeded'
      - 'code = DeadlineExceeded'
    unless: '^(?:STEP: |=== RUN|--- PASS|\[It\] |"LeafNodeText)'
    broad: true
    transient: true
    explanation: >-
      The caller's own deadline passed before the work finished. This tells you who gave up, not what was slow.
    causes:
      - The service being called is overloaded or unreachable.
      - A condition that was polled never came true.
    next: >-
      The words before this name the call. Read the other side's log over the length of the timeout before this line.
    source: https://github.com/golang/go/blob/go1.26.3/src/context/context.go
    samples:
      match:
        - 'failed to sync widgets: context deadline exceeded'
        - 'Get "http://web/": net/http: request canceled (Client.Timeout exceeded while awaiting headers)'
        - 'rpc error: code = DeadlineExceeded desc = stream terminated'
      ignore:
        - '  progressDeadlineSeconds: 600'
        - '[It] should return context deadline exceeded when the server hangs'

  - id: wait-timed-out
    role: symptom
    transient: true
    tags: [announces-failure]
    title: A wait ended without its condition coming true
    pattern: 'timed out waiting for the condition'
    broad: true
    explanation: >-
      This is the stock message of Kubernetes' polling helpers and of `kubectl wait`. It omits what was
      awaited and why that did not happen. The trouble can have begun up to a whole timeout earlier.
    causes:
      - A Pod, node or other object never became ready.
    next: Find what the step was waiting for, and read that object's conditions and events.
    look:
      - '**/pod-describe.txt'
      - '**/Pod/*.yaml'
      - '**/events.log'
      - '**/events.json'
    source: https://github.com/kubernetes/apimachinery/blob/HEAD/pkg/util/wait/error.go
    samples:
      match:
        - 'error: timed out waiting for the condition on deployments/web'
        - 'Failed waiting for certificate web: timed out waiting for the condition'
      ignore:
        - 'deployment.apps/web condition met'

  - id: unexpected-eof
    role: cause
    title: The stream ended before it was complete
    pattern:
      - 'unexpected EOF'
      - '(?:Get|Post|Put|Patch|Head|Delete) "?https://\S+ EOF'
      - '(?:Get|Post|Put|Patch|Head|Delete) "?http://\S+ EOF'
      - 'Empty reply from server'
    unless: 'while looking for matching'
    broad: true
    transient: true
    explanation: The other end closed the connection, or a file ended, in the middle of a message.
    causes:
      - The server crashed or restarted, or a proxy had no backend.
      - A download was cut short.
    next: Read the server's log at this second, or compare the file's size with the original's.
    source: https://github.com/golang/go/blob/go1.26.3/src/io/io.go
    samples:
      match:
        - 'failed to read the archive: unexpected EOF'
        - 'Post "https://api.example.com/token": EOF'
        - 'Get "http://10.244.1.7:8080/": EOF'
        - 'curl: (52) Empty reply from server'
      ignore:
        - '+ cat <<EOF'
        - './hack/e2e.sh: line 40: unexpected EOF while looking for matching `"'''

  - id: permission-denied
    role: cause
    title: Access was denied
    pattern:
      - ': [Pp]ermission denied'
      - ': [Oo]peration not permitted'
      - '\[Errno 13\] Permission denied'
    unless: 'Got logs for pod'
    broad: true
    explanation: >-
      These are the operating system's words for a file, socket or system call that it refuses a
      process, though some servers borrow them. Kubernetes RBAC says "forbidden" instead.
    causes:
      - The container runs as a user that does not own the path or volume.
      - The file is not executable.
      - SELinux, AppArmor, seccomp or a dropped capability forbids it.
    next: Compare the path's owner and mode with the process's user, and look for denials in the kernel log.
    look:
      - '**/kern.log'
    source: https://github.com/golang/go/blob/go1.26.3/src/syscall/zerrors_linux_amd64.go
    samples:
      match:
        - 'mkdir /data/cache: permission denied'
        - 'chown: changing ownership of ''/data'': Operation not permitted'
        - 'PermissionError: [Errno 13] Permission denied: ''/data/cache'''
      ignore:
        - '[sig-storage] should report permission denied for a read-only mount'
        - 'Mar  4 09:15:02.417: INFO: Got logs for pod "busybox-privileged-false": "ip: RTNETLINK answers: Operation not permitted\n"'

  - id: file-missing
    role: cause
    title: A file or directory that was needed is not there
    pattern:
      - '(?:[Ee]rror|ERROR|[Ff]ailed|[Ff]atal|FATAL|[Uu]nable|[Cc]annot|[Cc]ould not|can''t|panic).*[Nn]o such file or directory'
      - '^[\w./-]+: (?:line \d+: )?\S+: No such file or directory'
      - '(?:[Ee]rror|ERROR|[Ff]ailed|[Uu]nable|[Cc]annot|[Cc]ould not).*The system cannot find the (?:file|path) specified'
    unless: 'Failed to get logs for|^[IW]\d{4} .{0,40}\.go:|level"?[=:]"?(?:info|debug|warn)'
    broad: true
    transient: true
    explanation: >-
      The path does not exist where this process looked. Often the step that should have written it failed earlier.
      For an executable that does exist, its interpreter or loader is what is missing.
    causes:
      - An earlier step failed or has not run yet.
      - A volume is not mounted there, or the working directory is wrong.
    next: Search the run for the path to find what should have created it.
    source: https://github.com/golang/go/blob/go1.26.3/src/syscall/zerrors_linux_amd64.go
    samples:
      match:
        - 'Error: open /etc/widget/config.yaml: no such file or directory'
        - './hack/e2e.sh: line 12: bin/widget: No such file or directory'
        - 'failed to read config: open C:\k\config: The system cannot find the file specified.'
      ignore:
        - 'I0304 09:15:02.000417       1 iptables.go:177] Could not connect to D-Bus system bus: dial unix /var/run/dbus/system_bus_socket: no such file or directory'
        - 'Failed to get logs for Machine heron-k4d8w-p9x2z, Cluster heron-3u7c1a/heron-k4d8w: error finding the serial log: stat /var/log/libvirt/qemu/heron_3u7c1a/node_0-serial0.log: no such file or directory'
        - 'time="2025-03-04T09:15:02Z" level=warning msg="failed to read init pid file" error="open /run/containerd/io.containerd.runtime.v2.task/k8s.io/3f2a/init.pid: no such file or directory"'

  - id: http-unauthorized
    role: cause
    title: A server rejected the credentials (401)
    pattern:
      - '401 Unauthorized'
      - '(?:[Ss]tatus ?[Cc]ode|returned error|HTTP [Ee]rror|HTTP status|unexpected status)[:=]? ?401\b|code = Unauthenticated'
      - '(?:error|err)"?[:=] ?"?Unauthorized|: Unauthorized"?$|^Unauthorized$'
    unless: 'round_trippers\.go|"Response"|^(?:STEP: |=== RUN|--- PASS|\[It\] |"LeafNodeText)'
    broad: true
    explanation: >-
      The server could not tell who is calling: the credentials were absent, expired or wrong. Permissions were not
      yet considered.
    causes:
      - A token expired, or a secret is not available to this job.
    next: Find which credential the client uses for this host, and when it was issued.
    source: https://github.com/golang/go/blob/go1.26.3/src/net/http/status.go
    samples:
      match:
        - 'failed to fetch the index: 401 Unauthorized'
        - 'curl: (22) The requested URL returned error: 401'
        - 'E0304 09:15:02.000417       1 sync.go:88] "Sync failed" err="Unauthorized"'
      ignore:
        - 'I0304 09:15:02.000417       1 round_trippers.go:553] GET https://10.0.0.2:6443/healthz 401 Unauthorized in 2 milliseconds'
        - 'I0304 09:15:02.000417       1 transport.go:632] "Response" verb="GET" url="https://10.0.0.1:6443/api" status="401 Unauthorized" milliseconds=2'
        - 'STEP: Expecting 401 Unauthorized without a token'

  - id: http-forbidden
    role: cause
    title: A server denied the request (403)
    pattern:
      - '403 Forbidden|Error 403: '
      - '(?:[Ss]tatus ?[Cc]ode|returned error|HTTP [Ee]rror|HTTP status|unexpected status)[:=]? ?403\b'
      - 'code = PermissionDenied'
    unless: 'round_trippers\.go|"Response"|^(?:STEP: |=== RUN|--- PASS|\[It\] |"LeafNodeText)'
    broad: true
    explanation: >-
      The server understood the request and refused it for this caller. Retrying will not help, unless the service
      reports rate limits in this way, as GitHub does.
    causes:
      - The account lacks a permission on the resource.
      - A proxy or address filter blocks the client.
    next: Read the response body for the missing permission, and check which identity was used.
    source: https://github.com/golang/go/blob/go1.26.3/src/net/http/status.go
    samples:
      match:
        - 'failed to fetch https://charts.example.com/index.yaml : 403 Forbidden'
        - 'upload failed: unexpected status code: 403'
        - 'rpc error: code = PermissionDenied desc = caller is not allowed'
      ignore:
        - 'I0304 09:15:02.000417       1 round_trippers.go:553] GET https://10.0.0.2:6443/healthz 403 Forbidden in 2 milliseconds'
        - '  STEP: Expecting 403 Forbidden for an anonymous user @ 03/04/25 09:15:02.4'
        - 'I0304 09:15:02.000417       1 transport.go:632] "Response" verb="GET" url="https://10.0.0.1:6443/api" status="403 Forbidden" milliseconds=2'

  - id: http-not-found
    role: cause
    title: The URL does not exist (404)
    pattern:
      - '(?:[Ee]rror|ERROR|[Ff]ailed|[Uu]nable).*404:? Not Found'
      - '(?:returned error|HTTP [Ee]rror|unexpected status(?: code)?)[:=]? ?404\b'
    unless: '^I\d{4} |^(?:STEP: |=== RUN|--- PASS|\[It\] |"LeafNodeText)'
    broad: true
    explanation: >-
      The server is up and has nothing at this path. Some servers also answer 404 for private content when credentials
      are missing.
    causes:
      - The version or artifact was never published, or has been moved.
      - An empty variable went into the URL.
    next: Read the full URL for a wrong or empty part, and open it by hand.
    source: https://github.com/golang/go/blob/go1.26.3/src/net/http/status.go
    samples:
      match:
        - 'Error: failed to fetch https://charts.example.com/web-1.2.3.tgz : 404 Not Found'
        - 'curl: (22) The requested URL returned error: 404'
      ignore:
        - 'I0304 09:15:02.000417       1 round_trippers.go:632] "Response" verb="GET" url="https://127.0.0.1:6443/api/v1/namespaces/demo" status="404 Not Found" milliseconds=0'
        - 'I0304 09:15:02.000417       1 fetch.go:61] Unable to fetch the optional index: 404 Not Found'
        - 'STEP: Expecting the error 404 Not Found for a removed route'

  - id: http-rate-limited
    role: cause
    title: A server is rate limiting this client (429)
    pattern:
      - '429 Too Many Requests'
      - '(?:[Ss]tatus ?[Cc]ode|returned error|HTTP [Ee]rror|HTTP status|unexpected status)[:=]? ?429\b'
      - '[Rr]ate limit (?:exceeded|reached)'
    unless: 'round_trippers\.go|"Response"|^(?:STEP: |=== RUN|--- PASS|\[It\] |"LeafNodeText)'
    broad: true
    explanation: >-
      The service counts requests by account or address, and this one is over its allowance. CI jobs behind one
      address share that allowance.
    causes:
      - Requests are anonymous, or many jobs run at once.
    next: Authenticate, cache the response, or retry with backoff.
    source: https://github.com/golang/go/blob/go1.26.3/src/net/http/status.go
    samples:
      match:
        - 'failed to list releases: 429 Too Many Requests'
        - 'curl: (22) The requested URL returned error: 429'
        - 'failed to list zones: rate limit exceeded'
      ignore:
        - 'I0304 09:15:02.000417       1 flags.go:64] FLAG: --kube-api-qps="50"'
        - 'I0304 09:15:02.000417       1 round_trippers.go:553] GET https://10.0.0.1:6443/api/v1/pods 429 Too Many Requests in 2 milliseconds'
        - 'I0304 09:15:02.000417       1 transport.go:632] "Response" verb="GET" url="https://10.0.0.1:6443/api" status="429 Too Many Requests" milliseconds=2'
        - '[It] should answer 429 Too Many Requests above the limit'

  - id: http-server-error
    role: cause
    title: A server failed to handle the request (5xx)
    pattern:
      - '50\d:? (?:Internal Server Error|Bad Gateway|Service (?:Temporarily )?Unavailable|Gateway Time-?out)'
      - '(?:[Ss]tatus ?[Cc]ode|returned error|HTTP [Ee]rror|HTTP status|unexpected status)[:=]? ?50[0-4]\b'
      - 'upstream connect error or disconnect/reset before headers'
    unless: 'round_trippers\.go|"Response"|probe failed|^(?:STEP: |=== RUN|--- PASS|\[It\] |"LeafNodeText)'
    broad: true
    transient: true
    explanation: >-
      The server reports a failure on its side. 502, 503 and 504 usually come from a proxy whose backend
      is down or slow, and 500 from the application itself.
    causes:
      - The backend is starting, restarting or overloaded.
      - An outside service had an outage.
    next: >-
      Read the server's log at this time. For an outside service, see whether other jobs failed in the same minutes.
    source: https://github.com/golang/go/blob/go1.26.3/src/net/http/status.go
    samples:
      match:
        - 'failed to fetch https://charts.example.com/index.yaml : 503 Service Unavailable'
        - 'curl: (22) The requested URL returned error: 502'
        - 'upstream connect error or disconnect/reset before headers. reset reason: connection failure'
      ignore:
        - 'I0304 09:15:02.000417       1 round_trippers.go:632] "Response" verb="GET" url="https://127.0.0.1:6443/readyz" status="500 Internal Server Error" milliseconds=0'
        - 'STEP: Expecting 503 Service Unavailable without a backend'
        - 'I0312 10:14:07.120455    1423 prober.go:255] "Probe failed" probeType="Startup" pod="heron/web-0" containerName="web" probeResult="failure" output="HTTP probe failed with statuscode: 500"'
        - 'I0304 09:15:02.000417       1 round_trippers.go:553] GET https://10.0.0.1:6443/readyz 500 Internal Server Error in 2 milliseconds'
        - 'I0304 09:15:02.000417       1 transport.go:632] "Response" verb="GET" url="https://10.0.0.1:6443/readyz" status="500 Internal Server Error" milliseconds=2'

  - id: grpc-unavailable
    role: symptom
    tags: [call-failed]
    title: A gRPC server is unavailable
    pattern: 'code = Unavailable desc'
    broad: true
    transient: true
    explanation: >-
      The client had no working connection to the server, or lost it during the call. In a cluster the server is
      usually etcd, the container runtime or a CSI driver.
    causes:
      - The server is not running or has just restarted.
      - The socket path or address is wrong.
    next: Identify the server from the address or the caller, and read its log at this time.
    source: https://github.com/grpc/grpc-go/blob/HEAD/internal/status/status.go
    samples:
      match:
        - 'rpc error: code = Unavailable desc = not serving'
      ignore:
        - 'I0304 09:15:02.000417       1 connection.go:252] GRPC error: <nil>'

  - id: grpc-unimplemented
    role: cause
    title: The gRPC server does not have this service or method
    pattern: 'code = Unimplemented desc'
    broad: true
    explanation: >-
      The connection works, and the server does not know the call. The two sides were built for different API
      versions, or the feature is turned off.
    causes:
      - Client and server versions do not match, or the socket belongs to another program.
    next: Compare the service named in the message with what the server's version offers.
    source: https://github.com/grpc/grpc-go/blob/HEAD/server.go
    samples:
      match:
        - 'rpc error: code = Unimplemented desc = unknown service widget.v2.Widgets'
      ignore:
        - 'I0304 09:15:02.000417       1 connection.go:244] GRPC call: /csi.v1.Identity/Probe'

  - id: grpc-message-too-large
    role: cause
    title: A gRPC message is over the size limit
    pattern: '(?:received|trying to send) message larger than max'
    explanation: >-
      One message exceeded the limit of the gRPC channel; the two numbers are its size and the limit. The call fails
      every time until the data shrinks.
    causes:
      - A list has grown large, such as dead containers on a node.
      - An object is too big for etcd.
    next: Find what the call lists or writes, and prune it or raise the limit.
    source: https://github.com/grpc/grpc-go/blob/HEAD/rpc_util.go
    samples:
      match:
        - 'rpc error: code = ResourceExhausted desc = grpc: received message larger than max (16797216 vs. 16777216)'
      ignore:
        - 'maxRecvMsgSize: 16777216'

  - id: grpc-error
    role: symptom
    title: A gRPC call failed with {code}
    pattern: 'rpc error: code = (?<code>Unknown|Internal|InvalidArgument|FailedPrecondition|Aborted|ResourceExhausted|OutOfRange|DataLoss)'
    unless: 'pull (?:and unpack )?image|for volume|sandbox|from (?:runtime|image) service failed|provision volume'
    subject: code
    broad: true
    transient: true
    explanation: >-
      The call ended in an error. The text after "desc =" is usually the server's, and says more than
      the code.
    causes:
      - The runtime, driver or plugin behind the call failed.
    next: Search the server's log for the text after "desc =".
    source: https://github.com/grpc/grpc-go/blob/HEAD/internal/status/status.go
    samples:
      match:
        - 'rpc error: code = Internal desc = widget backend returned no result'
      ignore:
        - 'rpc error: code = Canceled desc = context canceled'
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  Failed to pull image "registry.example.com/acme/web:v1.4.2": rpc error: code = Unknown'
        - 'MountVolume.MountDevice failed for volume "pvc-bba6" : rpc error: code = Internal desc = VolumeDeviceNotFound'
        - 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "3f9a1c07be52": plugin type="ptp" failed (add): netplugin failed with no error message'
        - 'E0312 10:14:07.120455    1423 log.go:256] "RemoveContainer from runtime service failed" err="rpc error: code = Unknown desc = failed to delete container web: identifier is not a container"'
        - 'failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = exit status 1'

  - id: limit-exceeded
    role: cause
    title: A quota has been exceeded
    pattern:
      - '[Qq]uota (?:has been |was |is )?(?:exceeded|exhausted|reached)'
      - 'exceeded (?:your |the |its )(?:\w+ )?quota'
      - '[Ii]nsufficient quota'
    unless: '^(?:STEP: |=== RUN|--- PASS|\[It\] |"LeafNodeText)|\bshould \w+ '
    broad: true
    explanation: >-
      The account or project has used its allowance of something. Where jobs share the allowance, the
      job that fails is often not the one that used it.
    causes:
      - Earlier runs leaked resources, or too many jobs run at once.
    next: Find the named resource's usage in the provider's console, and clean up or ask for more.
    source: https://github.com/golang/go/blob/go1.26.3/src/syscall/zerrors_linux_amd64.go
    samples:
      match:
        - 'failed to create the bucket: quota exceeded for this project'
        - 'upload failed: you have exceeded your storage quota'
        - 'failed to reserve: insufficient quota'
      ignore:
        - 'resourcequota/small created'
        - 'STEP: Expecting quota exceeded for the second Pod'
        - '"Message": "should handle quota exceeded gracefully",'

  - id: yaml-invalid
    role: cause
    title: A YAML document cannot be parsed
    pattern:
      - 'error converting YAML to JSON'
      - 'yaml: line \d+: '
      - 'yaml: unmarshal errors'
    unless: 'couldn''t parse as pod'
    explanation: >-
      The text is not valid YAML, or not of the expected shape. The line number counts within the rendered document,
      which may not be the file that you edit.
    causes:
      - A template or variable left wrong indentation, a tab or an unquoted colon.
      - A download saved an error page in place of the manifest.
    next: Print the document as the tool received it, and look at and just above that line.
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/endpoints/handlers/rest.go
    samples:
      match:
        - 'Error: YAML parse error on web/templates/service.yaml: error converting YAML to JSON: yaml: line 12: did not find expected key'
        - 'failed to load config: yaml: line 4: mapping values are not allowed in this context'
        - 'failed to load config: yaml: unmarshal errors:'
      ignore:
        - 'Applying web.yaml: 12 lines'
        - 'E0312 10:14:07.120455    1423 file.go:277] "Could not process manifest file" err="/etc/kubernetes/manifests/etcd.yaml: couldn''t parse as pod(yaml: line 21: did not find expected key), please check config file"'

  - id: decode-failed
    role: cause
    title: Data does not have the shape that the program expects
    pattern:
      - 'cannot unmarshal \S+ .{0,40}?into '
      - 'invalid character ''.{1,4}'' (?:looking for|after|in )'
      - 'unexpected end of JSON input'
      - 'illegal base64 data at input byte'
    broad: true
    explanation: >-
      Decoding failed. "Cannot unmarshal" is a value of the wrong type; an invalid character at the start, such as
      "<", means that the input was not JSON at all.
    causes:
      - A number or boolean needs quotes, or the two sides use different versions of a type.
      - The input is empty, or is an error page.
      - The stream was cut short.
    next: Look at the raw input, at the field that the message names.
    source: https://github.com/golang/go/blob/go1.19.8/src/encoding/json/decode.go
    samples:
      match:
        - 'json: cannot unmarshal number into Go struct field EnvVar.value of type string'
        - 'failed to parse the response: invalid character ''<'' looking for beginning of value'
        - 'failed to read the state: unexpected end of JSON input'
        - 'failed to decode the key: illegal base64 data at input byte 4'
      ignore:
        - 'I0304 09:15:02.000417       1 decoder.go:224] decoding stream as YAML'

  - id: context-cancelled
    role: noise
    title: The work was cancelled
    pattern: 'context canceled'
    unless: '\[FAILED\]|FAIL: '
    broad: true
    explanation: >-
      The caller withdrew the request, usually because it is shutting down or has finished. If that was unexpected,
      the reason is in an earlier line.
    source: https://github.com/golang/go/blob/go1.26.3/src/context/context.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 sync.go:88] "Sync stopped" err="context canceled"'
      ignore:
        - 'failed to sync: context deadline exceeded'
        - '[FAILED] Failed to list the Machines: context canceled'
        - 'Mar  4 09:15:02.417: FAIL: failed to list the Pods: context canceled'

  - id: proxy-failed
    role: cause
    title: The HTTP proxy could not be used
    pattern:
      - 'proxyconnect tcp: dial tcp'
      - 'Proxy Authentication Required'
      - 'Unable to connect to the server: (?:Forbidden|Proxy Authentication)|Received HTTP code \d+ from proxy after CONNECT|CONNECT tunnel failed, response|proxyconnect tcp: (?:tls|EOF)|Tunnel connection failed: \d+'
      - '(?:Get|Post|Put|Patch|Delete) "?https://\S+: (?:Forbidden|Proxy Authentication Required)(?:$|")'
    over: [connection-refused, network-timeout]
    explanation: >-
      HTTP_PROXY or HTTPS_PROXY sent this request to a proxy, and it is the proxy that failed. The
      request did not reach the server in the URL.
    causes:
      - The proxy's address is wrong, or is a localhost address used inside a container.
      - NO_PROXY lacks the cluster's addresses and .svc names.
      - The cluster's address is not in NO_PROXY, so the request goes to a proxy that refuses it.
    next: Print the proxy variables in the environment of the failing process.
    source: https://github.com/golang/go/blob/go1.26.3/src/net/http/transport.go
    samples:
      match:
        - 'Unable to connect to the server: proxyconnect tcp: dial tcp 127.0.0.1:3128: connect: connection refused'
        - 'Get "https://charts.example.com/index.yaml": Proxy Authentication Required'
        - 'Unable to connect to the server: Forbidden'
        - 'Failed to list *v1.Node: Get https://10.0.0.2:6443/api/v1/nodes?limit=500: Forbidden'
      ignore:
        - 'HTTPS_PROXY=http://proxy.example.com:3128'

  - id: response-not-json
    role: cause
    title: Markup came where JSON was expected
    pattern:
      - 'invalid character ''<'' looking for beginning of value|Unexpected token ''?<''?,? (?:in JSON|"<)'
    explanation: >-
      The body begins with "<", so it is most likely HTML or XML, such as an error, login or proxy page,
      and not the JSON that the client asked for.
    causes:
      - The URL is wrong, or a proxy or load balancer answered in the service's place.
    next: Request the same URL with curl, and read the page.
    source: https://github.com/golang/go/blob/master/src/encoding/json/scanner.go
    samples:
      match:
        - 'unable to initialize: invalid character ''<'' looking for beginning of value'
      ignore:
        - 'invalid character ''x'' looking for beginning of value'

  - id: program-missing
    role: cause
    title: The program {command|that was called} is not installed here
    pattern:
      - 'exec: "(?<command>[\w.-]+)": executable file not found in'
      - '^s: "executable file not found in \$PATH'
    broad: true
    explanation: >-
      A Go program tried to run this command, and no folder on its PATH has it.
    causes:
      - The image or the machine does not include the tool.
    next: Install it, or add its folder to PATH.
    source: https://github.com/golang/go/blob/master/src/os/exec/lp_unix.go
    samples:
      match:
        - 'could not list links: exec: "ip": executable file not found in $PATH'
        - 's: "executable file not found in $PATH",'
      ignore:
        - 'exec: "ip" finished'

  - id: url-malformed
    role: cause
    title: A URL or address is malformed
    pattern:
      - 'unsupported protocol scheme "|first path segment in URL cannot contain colon|missing port in address|too many colons in address|no Host in request URL|invalid URL escape "|invalid control character in URL|invalid header field value|dial tcp: missing address'
    over: [apiserver-refused]
    explanation: >-
      The request was never sent to the intended server, because its address or a header cannot be parsed.
    causes:
      - A variable is empty, or has a trailing newline from a Secret.
      - An IPv6 address was joined to its port without brackets.
    next: Find where the address in the message is put together.
    source: https://github.com/golang/go/blob/master/src/net/ipsock.go
    samples:
      match:
        - 'dial tcp: address fd00::1:6443: too many colons in address'
      ignore:
        - 'dial tcp [fd00::1]:6443'

  - id: http-protocol-mismatch
    role: cause
    title: The other side does not speak the expected protocol
    pattern:
      - 'malformed HTTP (?:response|status code)|error reading server preface|http2: frame too large|received unexpected content-type "|malformed header: missing HTTP content-type|tls: oversized record received'
    unless: 'server preface: (?:EOF|read |remote error)'
    explanation: >-
      The connection opened, but what came back is not HTTP, HTTP/2 or gRPC as the client expects.
    causes:
      - One side uses TLS and the other does not, or a proxy or another service answers on the port.
      - The server or a proxy closed the stream early.
    next: Check the scheme and port, and any proxy between the two.
    source: https://github.com/golang/go/blob/master/src/net/http/response.go
    samples:
      match:
        - 'net/http: HTTP/1.x transport connection broken: malformed HTTP response "\x15\x03\x01"'
      ignore:
        - 'HTTP response received'
        - 'W0304 09:15:02.000417       1 logging.go:55] grpc: addrConn.createTransport failed to connect to {Addr: "127.0.0.1:2379"}. Err: connection error: desc = "error reading server preface: read tcp 127.0.0.1:55254->127.0.0.1:2379: use of closed network connection"'

  - id: value-unparsable
    role: cause
    title: A setting is not a valid number, duration, quantity or version
    pattern:
      - 'strconv\.(?:Atoi|Parse\w+): parsing "|time: (?:invalid duration|missing unit in duration|unknown unit )|quantities must match the regular expression|unable to parse quantity''s suffix|could not parse "[^"]*" as version|No Major\.Minor\.Patch elements found|Invalid Semantic Version|illegal version string'
    broad: true
    unless: '^[IW]\d{4} |level=(?:info|debug|warn)'
    explanation: >-
      The text in quotes was given where a number, duration, quantity or version belongs.
    causes:
      - A variable is empty or was not substituted, or a tool's output changed its form.
    next: Find where that value comes from.
    source: https://github.com/golang/go/blob/go1.19.8/src/time/format.go
    samples:
      match:
        - 'Error: invalid replicas: strconv.Atoi: parsing "": invalid syntax'
      ignore:
        - 'parsing flags'
        - 'W0304 09:15:02.000417       1 sysinfo.go:203] Cannot read the core id: strconv.Atoi: parsing "": invalid syntax'
        - 'time="2025-03-04T09:15:02Z" level=debug msg="could not read a capability: strconv.ParseInt: parsing \"\": invalid syntax"'

  - id: file-text-busy
    role: cause
    title: A program was run or replaced while its file was open
    pattern:
      - ': [Tt]ext file busy'
    explanation: >-
      Linux will not execute a file that is open for writing, nor overwrite one that is running.
    causes:
      - An installer copies a binary, such as a CNI plugin, in place while it is in use.
    next: Write to a temporary name and rename it.
    source: https://github.com/golang/go/blob/master/src/syscall/zerrors_linux_amd64.go
    samples:
      match:
        - 'fork/exec /opt/cni/bin/portmap: text file busy'
      ignore:
        - 'text file written'

  - id: grpc-connection-lost
    role: symptom
    tags: [call-failed]
    title: A gRPC connection broke in the middle of a call
    pattern:
      - 'code = Unavailable desc = (?:transport is closing|error reading from server: (?:EOF|read )|the connection is draining|keepalive ping failed|closing transport due to)|too_many_pings|ENHANCE_YOUR_CALM'
    transient: true
    broad: true
    over: [grpc-unavailable, connection-reset]
    explanation: >-
      The server was there and went away, or hung up on a client that pinged too often. The call's outcome is unknown.
    causes:
      - The server, such as etcd, the runtime or a CSI driver, crashed or restarted.
    next: Read that server's log at this time.
    source: https://github.com/grpc/grpc-go/blob/master/internal/transport/http2_client.go
    samples:
      match:
        - 'rpc error: code = Unavailable desc = transport is closing'
      ignore:
        - 'transport is ready'

  - id: command-line-wrong
    role: cause
    tags: [ends-program]
    title: 'A command was called with arguments that it does not accept'
    pattern:
      - 'Error: flag needs an argument: |(?:Error|error): unknown command "[\w-]+" for "|--prune is in alpha and doesn''t currently work'
    explanation: >-
      The program refused its command line and did nothing. In a script this usually follows from an empty variable or
      from a newer or older version of the tool.
    causes:
      - A variable that should fill the argument is empty.
      - The tool's version is not pinned and its options changed.
    next: >-
      Find the command as it was run, with set -x if need be, and compare it with that version's help.
    source: https://github.com/kubernetes/kubeadm/issues/1023
    samples:
      match:
        - 'Error: flag needs an argument: --config'
      ignore:
        - 'Use "kubeadm [command] --help" for more information about a command.'
