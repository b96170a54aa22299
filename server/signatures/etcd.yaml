area: etcd
signatures:
  - id: etcd-not-answering
    role: cause
    tags: [etcd-unanswered]
    title: etcd did not answer before the deadline
    pattern:
      - 'retrying of unary invoker failed.*code = DeadlineExceeded'
      - '"(?:Txn|Range|Get|List) call failed" err:context deadline exceeded'
      - 'etcd failed: (?:error getting data from etcd: )?context deadline exceeded'
      - 'failed to commit proposal: context deadline exceeded'
    unless: 'authentication handshake failed|connection refused|etcdserverpb\.Maintenance/Status'
    explanation: >-
      A client of etcd sent a request and gave up waiting. If the client is the API server, handler
      timeouts and lost leases at the same time can follow from this, since all cluster state passes
      through etcd.
    causes:
      - The disk under etcd stalled, or its process was starved of CPU or frozen.
      - etcd has lost quorum, or cannot be reached from this client.
    next: >-
      Read etcd's log at this time. Slow applies point at the disk, elections at its peers, and silence at a stopped
      process.
    look:
      - '**/etcd*.log'
      - '**/*etcd*/**/*.log'
      - '**/kern.log'
    source: https://github.com/etcd-io/etcd/blob/HEAD/client/v3/retry_interceptor.go
    samples:
      match:
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","logger":"etcd-client","caller":"v3@v3.6.4/retry_interceptor.go:65","msg":"retrying of unary invoker failed","target":"etcd-endpoints://0xc001e061e0/127.0.0.1:2379","attempt":0,"error":"rpc error: code = DeadlineExceeded desc = context deadline exceeded"}'
        - 'Trace[1729438236]:  ---"Txn call failed" err:context deadline exceeded 4999ms (09:15:02.032)]'
        - '[-]etcd failed: error getting data from etcd: context deadline exceeded'
        - 'https://10.0.0.3:2379 is unhealthy: failed to commit proposal: context deadline exceeded'
      ignore:
        - 'Trace[909239306]:  ---"Txn call completed" 539ms (09:15:02.777)]'
        - '{"level":"warn","msg":"retrying of unary invoker failed","target":"etcd-endpoints://0xc0001/etcd-heron-k4d8w","method":"/etcdserverpb.Maintenance/Status","attempt":0,"error":"rpc error: code = DeadlineExceeded desc = context deadline exceeded"}'
        - '{"level":"warn","msg":"retrying of unary invoker failed","attempt":0,"error":"rpc error: code = DeadlineExceeded desc = latest balancer error: last connection error: connection error: desc = \"transport: Error while dialing: dial tcp 10.0.0.3:2379: connect: connection refused\""}'
        - '{"level":"warn","msg":"retrying of unary invoker failed","attempt":0,"error":"rpc error: code = DeadlineExceeded desc = latest balancer error: last connection error: connection error: desc = \"transport: authentication handshake failed: remote error: tls: bad certificate\""}'

  - id: etcd-request-timed-out
    role: cause
    tags: [etcd-unanswered]
    title: etcd could not commit a request in time
    pattern:
      - 'etcdserver: request timed out'
      - 'timed out waiting for read index response'
    explanation: >-
      etcd accepted the request and could not get it through consensus within its own limit of about seven seconds.
      The caller is a bystander, and a write may still have been applied.
    causes:
      - The disk is too slow to sync the write-ahead log, as on a busy CI host.
      - A leader election or a membership change was under way.
      - Too few members are up to form a quorum.
    next: Look for slow fdatasync, slow applies and elections in etcd's log just before this.
    look:
      - '**/etcd*.log'
      - '**/*etcd*/**/*.log'
    source: https://github.com/etcd-io/etcd/blob/HEAD/api/v3rpc/rpctypes/error.go
    samples:
      match:
        - 'Error from server: error when creating "widget.yaml": etcdserver: request timed out'
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","caller":"etcdserver/v3_server.go:852","msg":"timed out waiting for read index response (local node might have slow network)","timeout":"7s"}'
      ignore:
        - '{"level":"info","ts":"2025-03-04T09:15:02.417Z","msg":"starting an etcd server","election-timeout":"1s"}'

  - id: etcd-leader-changed
    role: cause
    transient: true
    title: etcd changed leader during a request
    pattern: 'etcdserver: leader changed'
    explanation: >-
      The members elected a new leader while this request was in flight, so it was dropped. One such error is expected
      when a control plane node is replaced, and a retry succeeds; a series means that the leader keeps missing
      heartbeats.
    causes:
      - A control plane node was restarted, upgraded or removed.
      - A slow disk or network delayed the leader's heartbeats.
    next: Count the elections in etcd's log. If there was only one, make the caller retry.
    look:
      - '**/etcd*.log'
      - '**/*etcd*/**/*.log'
    source: https://github.com/etcd-io/etcd/blob/HEAD/api/v3rpc/rpctypes/error.go
    samples:
      match:
        - 'Error from server: rpc error: code = Unavailable desc = etcdserver: leader changed'
      ignore:
        - '{"level":"info","ts":"2025-03-04T09:15:02.417Z","msg":"raft.node: 8e9e05c52164694d elected leader 8e9e05c52164694d at term 2"}'

  - id: etcd-no-leader
    role: cause
    title: etcd has no leader, or cannot be reached
    pattern:
      - 'etcdserver: no leader'
      - 'etcd cluster is unavailable or misconfigured'
      - 'failed to publish local member to cluster through raft'
      - 'stepped down to follower since quorum is not active'
    explanation: >-
      The client found no member that has a leader. A member that cannot reach a majority of its cluster
      can neither commit writes nor serve consistent reads. A cluster of two stops when either member
      does.
    causes:
      - A majority of members is down, or a member was added and never started.
      - The peer port, 2380, is blocked or its certificates are rejected.
    next: Compare the member list with the members that are running, and read the peer errors in each log.
    look:
      - '**/etcd*.log'
      - '**/*etcd*/**/*.log'
    source: https://github.com/etcd-io/etcd/blob/HEAD/api/v3rpc/rpctypes/error.go
    samples:
      match:
        - 'W0304 09:15:02.000417       1 watcher.go:220] watch chan error: etcdserver: no leader'
        - 'Error: client: etcd cluster is unavailable or misconfigured; error #0: dial tcp 127.0.0.1:2379: connect: connection refused'
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","msg":"failed to publish local member to cluster through raft","local-member-id":"8e9e05c52164694d","publish-timeout":"7s"}'
        - 'raft2025/03/04 09:15:02 WARN: 8e9e05c52164694d stepped down to follower since quorum is not active'
      ignore:
        - '{"level":"info","ts":"2025-03-04T09:15:02.417Z","msg":"published local member to cluster through raft"}'

  - id: etcd-space-exceeded
    role: cause
    title: etcd's database has reached its size quota
    pattern:
      - 'database space exceeded'
      - 'alarm:NOSPACE'
      - 'etcdserver: no space'
    explanation: >-
      The database file outgrew --quota-backend-bytes, 2 GiB by default, and etcd raised an alarm that refuses every
      write. The disk need not be full, and the alarm stays until someone clears it.
    causes:
      - History is not compacted, or the file is never defragmented.
      - Something creates objects or events without limit.
    next: Compact, defragment each member and run `etcdctl alarm disarm`; then find which resource holds the most keys.
    look:
      - '**/etcd*.log'
      - '**/*etcd*/**/*.log'
    source: https://github.com/etcd-io/etcd/issues/7117
    samples:
      match:
        - 'Error from server: etcdserver: mvcc: database space exceeded'
        - 'memberID:13803658152347727308 alarm:NOSPACE'
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","msg":"failed to apply request","took":"3µs","error":"etcdserver: no space"}'
      ignore:
        - '{"level":"info","ts":"2025-03-04T09:15:02.417Z","msg":"enabled backend quota with default value","quota-size":"2.1 GB"}'

  - id: etcd-member-change-refused
    role: cause
    title: etcd refused a membership change that would risk quorum
    pattern:
      - 'etcdserver: unhealthy cluster'
      - 're-configuration failed due to not enough started members'
      - 'etcdserver: too many learner members'
    explanation: >-
      etcd adds or removes a member only while the present members are started and connected, and it
      takes one learner at a time. An earlier change has not finished, or a member is down or has only
      just connected.
    causes:
      - Several control plane nodes joined at once.
      - A member from a failed join is still registered and never started.
    next: Run `etcdctl member list`, remove any unstarted member, and join nodes one at a time.
    look:
      - '**/etcd*.log'
      - '**/*etcd*/**/*.log'
    source: https://github.com/etcd-io/etcd/blob/HEAD/api/v3rpc/rpctypes/error.go
    samples:
      match:
        - 'error execution phase control-plane-join/etcd: error creating local etcd static pod manifest file: etcdserver: unhealthy cluster'
        - 'Error: etcdserver: re-configuration failed due to not enough started members'
        - 'Error: etcdserver: too many learner members in cluster'
      ignore:
        - '[check-etcd] Checking that the etcd cluster is healthy'

  - id: etcd-learner-not-synced
    role: cause
    title: The new etcd member has not caught up with the leader
    pattern: 'can only promote a learner member which is in sync with leader'
    transient: true
    explanation: >-
      A new member joins as a learner and gets a vote once it has copied the leader's log. A few of these are part of
      every join; if they go on until the join fails, the learner never started or cannot reach its peers.
    causes:
      - The etcd Pod on the joining node did not start.
      - Its peer address is wrong or port 2380 is blocked.
    next: Read the etcd and kubelet logs of the joining node.
    look:
      - '**/etcd*.log'
      - '**/*etcd*/**/*.log'
      - '**/kubelet.log'
    source: https://github.com/kubernetes/kubeadm/issues/2997
    samples:
      match:
        - 'error execution phase control-plane-join/etcd: error creating local etcd static pod manifest file: etcdserver: can only promote a learner member which is in sync with leader'
      ignore:
        - '[etcd] Promoting a learner as a voting member: 8e9e05c52164694d'

  - id: etcd-membership-mismatch
    role: cause
    transient: true
    title: This etcd member and its cluster disagree about membership
    pattern:
      - 'cluster ID mismatch'
      - 'member count is unequal'
      - 'member \w+ has already been bootstrapped'
      - 'etcdserver: Peer URLs already exists'
      - 'etcdserver: member not found'
      - 'member has been permanently removed from the cluster'
      - '(?:etcdserver|membership): (?:member ID already exist|ID removed|ID exists)|the data-dir used by this member must be removed|no member id found for peer URL|failed to find member \w+ in cluster'
    explanation: >-
      Member and cluster identities are recorded in each data directory, and here they do not agree with
      the flags or with the peers' records. A member that has just been removed says this as it stops.
      For any other, restarting does not help while the old record remains.
    causes:
      - A node was rebuilt or reset without removing its member first.
      - A stale data directory was reused, or --initial-cluster is wrong.
    next: Compare `etcdctl member list` with this member's flags, and see whether it was being removed at this time.
    look:
      - '**/etcd*.log'
      - '**/*etcd*/**/*.log'
    source: https://github.com/etcd-io/etcd/blob/HEAD/api/v3rpc/rpctypes/error.go
    samples:
      match:
        - '2025-03-04 09:15:02.000417 E | rafthttp: request cluster ID mismatch (got 1fe3a9c2 want 77b0d4e1)'
        - '{"level":"fatal","ts":"2025-03-04T09:15:02.417Z","msg":"discovery failed","error":"error validating peerURLs {ClusterID:1fe3a9c2}: member count is unequal"}'
        - '2025-03-04 09:15:02.000417 C | etcdmain: member 8e9e05c52164694d has already been bootstrapped'
        - 'Error: etcdserver: Peer URLs already exists'
        - 'Error: etcdserver: member not found'
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","msg":"server error","error":"the member has been permanently removed from the cluster"}'
        - 'W | etcdserver: the data-dir used by this member must be removed.'
      ignore:
        - '{"level":"info","ts":"2025-03-04T09:15:02.417Z","msg":"added member","cluster-id":"1fe3a9c2"}'

  - id: etcd-data-corrupt
    role: cause
    title: etcd's data is damaged
    pattern:
      - '(?:walpb|wal|snap): crc mismatch'
      - 'failed to find database snapshot file'
      - 'etcdserver: corrupt cluster'
      - 'Was the raft log corrupted, truncated, or lost'
      - 'tocommit\(\d+\) is out of range|recovering backend from snapshot error|failed to recover v3 backend from snapshot|snap: snapshot file doesn''t exist|wal: (?:file not found|max entry size limit exceeded|slice bounds out of range)|(?:read|open) wal error|found data inconsistency with peers|alarm:CORRUPT|snapshot missing hash but'
      - 'database file \(.{0,200}does not match with snapshot|failed to (?:open|read) WAL|mvcc: cannot unmarshal|store\.keyindex: put with unexpected smaller revision'
      - 'failed to nodeToMember'
    explanation: >-
      The write-ahead log, snapshot or database of this member cannot be read, or they do not fit
      together or with its peers'. etcd does not serve from such data.
    causes:
      - The machine lost power or its disk filled during a write.
      - The data directory was partly deleted or copied while in use.
    next: >-
      If the other members are healthy, remove this one and add it again with an empty directory. Otherwise restore a
      snapshot.
    look:
      - '**/etcd*.log'
      - '**/*etcd*/**/*.log'
      - '**/kern.log'
    source: https://github.com/etcd-io/etcd/blob/HEAD/server/etcdserver/api/snap/snapshotter.go
    samples:
      match:
        - '2025-03-04 09:15:02.000417 C | etcdserver: read wal error (walpb: crc mismatch) and cannot be repaired'
        - '{"level":"panic","ts":"2025-03-04T09:15:02.417Z","msg":"failed to recover v3 backend from snapshot","error":"failed to find database snapshot file (snap: snapshot file doesn''t exist)"}'
        - 'Error: etcdserver: corrupt cluster'
        - '{"level":"panic","ts":"2025-03-04T09:15:02.417Z","msg":"tocommit(4312) is out of range [lastIndex(0)]. Was the raft log corrupted, truncated, or lost?"}'
        - 'C | etcdserver: recovering backend from snapshot error: database snapshot file path error: snap: snapshot file doesn''t exist'
        - 'etcdmain: database file (/var/lib/etcd/member/snap/db index 7622690) does not match with snapshot (index 8081536).'
        - '{"level":"panic","msg":"failed to nodeToMember","error":"unknown key"}'
      ignore:
        - '{"level":"info","ts":"2025-03-04T09:15:02.417Z","msg":"starting initial corruption check","timeout":"7s"}'

  - id: bolt-database-corrupt
    role: cause
    title: A bbolt database file is damaged
    pattern: 'freepages: failed to get all reachable pages|invalid (?:page type|freelist page)|assertion failed: Page expected to be|page \d+ already freed'
    explanation: >-
      etcd, containerd and Docker each keep their records in a bbolt file. This one's pages do not fit
      together, and the program that logs the line cannot use it.
    causes:
      - The machine lost power or its disk filled during a write.
      - The file was copied, cut short or partly restored while in use.
    next: See which program logs this. Replace an etcd member from its peers or a snapshot; for a runtime, remove its state and let it pull again.
    look: ['**/etcd*.log', '**/*etcd*/**/*.log', '**/kern.log']
    source: https://github.com/etcd-io/bbolt/blob/main/db.go
    samples:
      match:
        - 'panic: freepages: failed to get all reachable pages (page 412: multiple references)'
        - 'panic: invalid freelist page: 0, page type is unknown<00>'
        - '{"level":"panic","ts":"2025-03-04T09:15:02.417Z","msg":"freepages: failed to get all reachable pages (page 312: multiple references)"}'
      ignore:
        - '{"level":"info","ts":"2025-03-04T09:15:02.417Z","msg":"starting initial corruption check","timeout":"7s"}'

  - id: etcd-unreachable
    role: cause
    tags: [etcd-unanswered]
    title: etcd's client address cannot be reached
    pattern:
      - 'dial tcp \S+:2379: (?:connect: |getsockopt: )(?:connection refused|no route to host)'
      - 'Error creating leases: error creating storage factory'
      - '[Uu]nable to create storage backend'
      - 'etcd client connection not yet established'
    unless: 'etcd cluster is unavailable'
    transient: true
    explanation: >-
      The client, usually the API server, cannot connect to etcd. Both start together, so this is routine for a few
      seconds; an API server that still has no etcd after about twenty seconds exits.
    causes:
      - etcd is not running or is crash-looping.
      - '--etcd-servers names the wrong address, or the client certificate is rejected.'
    next: Read the end of etcd's log. If there is none, see why the kubelet did not start its static Pod.
    look:
      - '**/etcd*.log'
      - '**/*etcd*/**/*.log'
      - '**/kubelet.log'
    source: https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/apiserver/pkg/storage/storagebackend/factory/etcd3.go
    samples:
      match:
        - 'W0304 09:15:02.000417       1 logging.go:59] [core] grpc: addrConn.createTransport failed to connect to {Addr: "127.0.0.1:2379"}. Err: connection error: desc = "transport: Error while dialing: dial tcp 127.0.0.1:2379: connect: connection refused"'
        - 'F0304 09:15:02.000417       1 instance.go:226] Error creating leases: error creating storage factory: context deadline exceeded'
        - 'F0304 09:15:02.000417       1 storage_decorator.go:57] Unable to create storage backend: config (&{ /registry [https://127.0.0.1:2379]}), err (context deadline exceeded)'
        - 'Error: unable to create storage backend: context deadline exceeded'
        - 'factory_test.go:437: unexpected error: etcd client connection not yet established'
      ignore:
        - '{"level":"info","ts":"2025-03-04T09:15:02.417Z","msg":"serving client traffic securely","address":"127.0.0.1:2379"}'
        - 'Error: client: etcd cluster is unavailable or misconfigured; error #0: dial tcp 127.0.0.1:2379: connect: connection refused'

  - id: etcd-peer-unreachable
    role: cause
    title: An etcd member cannot reach one of its peers
    pattern:
      - 'prober detected unhealthy status'
      - 'health check for peer \w+ could not connect'
      - 'failed to reach the peer ?URL'
      - 'lost (?:the )?TCP streaming connection with (?:remote )?peer'
      - 'dial tcp \S+:2380: (?:connect: |i/o timeout)'
      - 'rafthttp: failed to dial \w+ on stream'
    transient: true
    explanation: >-
      This member's connection to another on the peer port is down. That is routine while a member joins, restarts or
      leaves; while it lasts the cluster can survive one failure fewer.
    causes:
      - The peer is stopped, or its machine was deleted without removing the member.
      - Port 2380 is blocked, or the peer certificates do not match.
    next: Read the log of the peer that the line names, at the same time.
    look:
      - '**/etcd*.log'
      - '**/*etcd*/**/*.log'
    source: https://github.com/etcd-io/etcd/blob/HEAD/server/etcdserver/api/rafthttp/probing_status.go
    samples:
      match:
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","msg":"prober detected unhealthy status","remote-peer-id":"d70ee276ae23755c","error":"dial tcp 10.0.0.4:2380: connect: connection refused"}'
        - '2025-03-04 09:15:02.000417 W | rafthttp: health check for peer d70ee276ae23755c could not connect: dial tcp 10.0.0.4:2380: i/o timeout'
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","msg":"failed to reach the peer URL","address":"https://10.0.0.4:2380/version"}'
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","msg":"lost TCP streaming connection with remote peer","remote-peer-id":"d70ee276ae23755c","error":"EOF"}'
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","msg":"failed to get version","error":"Get \"https://10.0.0.4:2380/version\": dial tcp 10.0.0.4:2380: connect: connection refused"}'
        - '2025-03-04 09:15:02.000417 E | rafthttp: failed to dial d70ee276ae23755c on stream Message (EOF)'
      ignore:
        - '{"level":"info","ts":"2025-03-04T09:15:02.417Z","msg":"established TCP streaming connection with remote peer"}'

  - id: etcd-slow
    role: cause
    title: An etcd operation or heartbeat was slow
    pattern:
      - 'apply request took too long"?,\s?"?took"?:\s?"?(?:\d+m)?[\d.]+s'
      - 'took too long \((?:\dm)?[\d.]+s\) to execute'
      - 'slow fdatasync'
      - 'wal: sync duration of'
      - 'failed to send out heartbeat on time'
      - 'server is likely overloaded'
      - 'waiting for ReadIndex response took too long'
      - 'apply entries took too long \[[\d.]+s'
    transient: true
    explanation: >-
      etcd needs writes to reach the disk in milliseconds, and here an operation took long enough to hold up other
      requests. A cluster rides out a short burst; a long one ends in timeouts and lost leases.
    causes:
      - The disk is shared with image pulls, builds or other clusters.
      - The node is short of CPU, or a client lists very large collections.
    next: See whether the stalls overlap the failure. If so, give etcd a faster disk, or tmpfs in CI.
    look:
      - '**/etcd*.log'
      - '**/*etcd*/**/*.log'
      - '**/kube-apiserver*.log'
      - '**/*kube-apiserver*/**/*.log'
    source: https://github.com/etcd-io/etcd/blob/HEAD/server/storage/wal/wal.go
    samples:
      match:
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","msg":"apply request took too long","took":"4.530847s","expected-duration":"100ms"}'
        - '2025-03-04 09:15:02.000417 W | etcdserver: read-only range request "key:\"/registry/health\" " with result "range_response_count:0 size:5" took too long (2.1043s) to execute'
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","msg":"slow fdatasync","took":"3.2s","expected-duration":"1s"}'
        - '2025-03-04 09:15:02.000417 W | wal: sync duration of 2.3s, expected less than 1s'
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","msg":"leader failed to send out heartbeat on time; took too long, leader is overloaded likely from slow disk"}'
        - '2025-03-04 09:15:02.000417 W | etcdserver: server is likely overloaded'
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","msg":"waiting for ReadIndex response took too long, retrying","retry-timeout":"500ms"}'
        - '2025-03-04 09:15:02.000417 W | etcdserver: apply entries took too long [2.411359s for 2 entries]'
      ignore:
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","msg":"apply request took too long","took":"148.03ms","expected-duration":"100ms"}'

  - id: etcd-error
    role: cause
    title: 'etcd returned an error: {reason}'
    pattern: '(?:desc = |[Ee]rror: +|from server: |err="|"error":")etcdserver: (?<reason>[a-z][^"]{3,80})'
    broad: true
    explanation: The error comes from the datastore, whichever program printed it.
    causes:
      - An etcd member is stopping, overloaded or misconfigured.
    next: Read etcd's own log at this time.
    look:
      - '**/etcd*.log'
      - '**/*etcd*/**/*.log'
    source: https://github.com/etcd-io/etcd/blob/HEAD/api/v3rpc/rpctypes/error.go
    samples:
      match:
        - 'Error from server: etcdserver: too many requests'
        - 'Error from server: etcdserver: invalid auth token'
      ignore:
        - '2025-03-04 09:15:02.000417 I | etcdserver: starting server... [version: 3.3.25]'

  - id: etcd-request-slightly-slow
    role: noise
    title: An etcd request took a fraction of a second
    pattern:
      - 'apply request took too long"?,\s?"?took"?:\s?"?[\d.]+ms'
      - 'took too long \([\d.]+ms\) to execute'
      - '"msg":"request stats"'
      - 'apply entries took too long \[[\d.]+ms'
    explanation: >-
      etcd warns about any request over 100 ms or so, which shared CI disks exceed in healthy runs. Only delays of
      whole seconds threaten leases and timeouts.
    source: https://github.com/etcd-io/etcd/blob/HEAD/server/etcdserver/txn/util.go
    samples:
      match:
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","msg":"apply request took too long","took":"148.039501ms","expected-duration":"100ms"}'
        - '2025-03-04 09:15:02.000417 W | etcdserver: read-only range request "key:\"/registry/health\" " with result "range_response_count:0 size:5" took too long (131.2ms) to execute'
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","caller":"v3rpc/interceptor.go:197","msg":"request stats","time spent":"533.35ms"}'
        - '2025-03-04 09:15:02.000417 W | etcdserver: apply entries took too long [23.411359ms for 2 entries]'
      ignore:
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","msg":"apply request took too long","took":"4.530847s","expected-duration":"100ms"}'

  - id: etcd-client-went-away
    role: noise
    title: A client closed its connection to etcd
    pattern:
      - 'rejected connection(?: on (?:client|peer) endpoint)?.*error"?[: ]\s?"EOF"'
      - 'failed to (?:receive|send) (?:watch|lease keepalive) (?:request|response|control response) (?:from|to) gRPC stream'
      - 'http2Server\.HandleStreams failed to read frame'
      - 'Server\.Serve failed to create ServerTransport'
      - 'Server\.processUnaryRPC failed to write status'
      - 'setting up serving from embedded etcd failed.{0,40}(?:[Ss]erver closed|use of closed network connection)'
    explanation: >-
      A client hung up before or during a call. Port checks, cancelled watches and the spare connections that the API
      server opens at start-up all look like this.
    source: https://github.com/siderolabs/talos/issues/11797
    samples:
      match:
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","msg":"rejected connection on client endpoint","remote-addr":"127.0.0.1:47120","server-name":"","error":"EOF"}'
        - '2025-03-04 09:15:02.000417 W | etcdserver/api/v3rpc: failed to receive watch request from gRPC stream ("rpc error: code = Canceled desc = context canceled")'
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","msg":"transport: http2Server.HandleStreams failed to read frame: read tcp 127.0.0.1:2379->127.0.0.1:57574: read: connection reset by peer"}'
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","msg":"grpc: Server.Serve failed to create ServerTransport: EOF"}'
        - 'WARNING: 2025/03/04 09:15:02 grpc: Server.processUnaryRPC failed to write status: connection error: desc = "transport is closing"'
        - 'ERROR etcd-server setting up serving from embedded etcd failed. {"error": "mux: server closed"}'
      ignore:
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","msg":"rejected connection","remote-addr":"10.0.0.4:53232","error":"remote error: tls: bad certificate"}'

  - id: etcd-call-cancelled
    role: noise
    title: A call to etcd was cancelled by its caller
    pattern: 'retrying of unary invoker failed.*code = Canceled'
    explanation: >-
      The request behind this call went away first, so the etcd client dropped it. Alone it shows only an impatient or
      departing client; if etcd is stalling, calls also fail with DeadlineExceeded.
    source: https://github.com/etcd-io/etcd/blob/HEAD/client/v3/retry_interceptor.go
    samples:
      match:
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","logger":"etcd-client","msg":"retrying of unary invoker failed","attempt":0,"error":"rpc error: code = Canceled desc = context canceled"}'
      ignore:
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","logger":"etcd-client","msg":"retrying of unary invoker failed","attempt":0,"error":"rpc error: code = DeadlineExceeded desc = context deadline exceeded"}'

  - id: grpc-connection-closed
    role: noise
    title: A gRPC client dropped a connection that it no longer needed
    pattern:
      - '(?:createTransport failed to connect|Creating new client transport).*(?:operation was canceled|context canceled|use of closed network connection)'
      - '\[client-transport \w+\] Closing: '
      - 'loopyWriter(?:\.run)? (?:returning|exiting)'
      - 'Auto sync endpoints failed.*context canceled'
      - 'blockingPicker: the picked transport is not ready|scheme "" not registered, fallback to default scheme|ccResolverWrapper: sending (?:update|new addresses) to cc|ClientConn switching balancer to|watch chan error: (?:etcdserver: mvcc: required revision|rpc error: code = Canceled)|transport: http2Client\.notifyError got notified|grpc: Server\.Serve failed to complete security handshake from \S+ EOF'
    explanation: >-
      The client closed or abandoned this connection itself. The API server does so for each of its many etcd clients
      as it starts, and the other end is not at fault.
    source: https://github.com/grpc/grpc-go/blob/HEAD/clientconn.go
    samples:
      match:
        - 'W0304 09:15:02.000417       1 logging.go:55] [core] [Channel #10 SubChannel #11]grpc: addrConn.createTransport failed to connect to {Addr: "127.0.0.1:2379", ServerName: "127.0.0.1:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp 127.0.0.1:2379: operation was canceled"'
        - 'I0304 09:15:02.000417       1 http2_client.go:1005] "[transport] [client-transport 0xc0010f2d88] Closing: rpc error: code = Canceled desc = grpc: the client connection is closing"'
        - 'I0304 09:15:02.000417       1 controlbuf.go:508] transport: loopyWriter.run returning. connection error: desc = "transport is closing"'
        - '{"level":"info","ts":"2025-03-04T09:15:02.417Z","logger":"etcd-client","msg":"Auto sync endpoints failed.","error":"context canceled"}'
        - '{"ts":1612477221356.5432,"msg":"blockingPicker: the picked transport is not ready, loop back to repick","v":0}'
      ignore:
        - 'W0304 09:15:02.000417       1 logging.go:59] [core] grpc: addrConn.createTransport failed to connect to {Addr: "127.0.0.1:2379"}. Err: connection error: desc = "transport: Error while dialing: dial tcp 127.0.0.1:2379: connect: connection refused"'

  - id: etcd-startup-advice
    role: noise
    title: etcd comments on its configuration
    pattern:
      - 'simple token is not cryptographically signed'
      - 'Running http and grpc server on single port'
      - 'unrecognized environment variable.{1,30}ETCD'
      - 'The recommended permission is'
      - 'serving (?:insecure client requests on|client traffic insecurely)'
      - 'Adjusting keepalive ping interval to minimum period'
      - 'Deprecated ''--logger=capnslog'' flag'
      - 'found invalid file(?:/dir)? .{0,80}under data dir|no data-dir provided, using default|the server is already initialized as member before|ignoring (?:peer|client) auto TLS|ignoring key and cert files|check file permission: directory|forgot to set Type=notify in systemd|running etcd on unsupported architecture'
      - 'but unused: shadowed by corresponding flag'
    explanation: >-
      etcd prints such advice as it starts, also with the settings that Kubernetes installers use. It
      does not stop the start.
    source: https://github.com/etcd-io/etcd/blob/HEAD/server/auth/store.go
    samples:
      match:
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","caller":"auth/store.go:1366","msg":"simple token is not cryptographically signed"}'
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","msg":"Running http and grpc server on single port. This is not recommended for production."}'
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","msg":"unrecognized environment variable","environment-variable":"ETCD_IMAGE=etcd"}'
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","msg":"check file permission","error":"directory \"/var/lib/etcd\" exist, but the permission is \"drwxr-xr-x\". The recommended permission is \"-rwx------\" to prevent possible unprivileged access to the data"}'
        - '{"level":"info","ts":"2025-03-04T09:15:02.417Z","msg":"serving client traffic insecurely; this is strongly discouraged!","address":"127.0.0.1:2379"}'
        - 'WARNING: 2025/03/04 09:15:02 Adjusting keepalive ping interval to minimum period of 10s'
        - '[WARNING] Deprecated ''--logger=capnslog'' flag is set; use ''--logger=zap'' flag instead'
        - '2019-09-21 21:21:31.616414 W | etcdmain: found invalid file/dir .bash_logout under data dir /var/lib/etcd (Ignore this if you are upgrading etcd)'
        - 'recognized environment variable ETCD_NAME, but unused: shadowed by corresponding flag'
      ignore:
        - '{"level":"fatal","ts":"2025-03-04T09:15:02.417Z","msg":"conflicting environment variable is shadowed by corresponding command-line flag"}'

  - id: etcd-clock-drift
    role: cause
    title: The clocks of two etcd members disagree
    pattern:
      - 'prober found high clock drift'
      - 'the clock difference against peer \w+ is too high'
    transient: true
    explanation: >-
      Members compare timestamps when they probe each other, and these differ by over a second. A very slow peer looks
      the same. Real skew also makes new certificates and tokens appear not yet valid.
    causes:
      - Time synchronisation is not running on a control plane node.
      - The peer is so overloaded that its replies are late.
    next: Compare the clocks of the control plane nodes, and the round-trip time on this line.
    look:
      - '**/etcd*.log'
      - '**/*etcd*/**/*.log'
    source: https://github.com/etcd-io/etcd/blob/HEAD/server/etcdserver/api/rafthttp/probing_status.go
    samples:
      match:
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","msg":"prober found high clock drift","remote-peer-id":"d70ee276ae23755c","clock-drift":"2.3s","rtt":"1ms"}'
        - '2025-03-04 09:15:02.000417 W | rafthttp: the clock difference against peer d70ee276ae23755c is too high [2.1s > 1s]'
      ignore:
        - '{"level":"info","ts":"2025-03-04T09:15:02.417Z","msg":"peer became active","peer-id":"d70ee276ae23755c"}'

  - id: etcd-member-is-learner
    role: cause
    title: The request went to an etcd member that is still a learner
    pattern: 'etcdserver: rpc not supported for learner'
    transient: true
    explanation: >-
      A learner copies the log but serves almost no requests until it is promoted. An API server on a
      joining node sees this for a short while; if it lasts, the member has not been promoted.
    causes:
      - The join was interrupted between adding the member and promoting it.
    next: Run `etcdctl member list` on a voting member, and promote or remove the learner.
    look:
      - '**/etcd*.log'
      - '**/*etcd*/**/*.log'
    source: https://github.com/etcd-io/etcd/blob/HEAD/api/v3rpc/rpctypes/error.go
    samples:
      match:
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","msg":"retrying of unary invoker failed","attempt":0,"error":"rpc error: code = Unavailable desc = etcdserver: rpc not supported for learner"}'
      ignore:
        - '[etcd] Adding etcd member as learner'

  - id: etcd-status-unimplemented
    role: noise
    title: The datastore does not implement an optional etcd call
    pattern: 'unknown service etcdserverpb\.Maintenance'
    explanation: >-
      The API server asks etcd for its status to fill a metric. Stand-ins for etcd, such as older versions of Kine, do
      not offer that call, and storage works without it.
    source: https://github.com/canonical/microk8s/issues/2846
    samples:
      match:
        - '{"level":"warn","ts":"2025-03-04T09:15:02.417Z","logger":"etcd-client","msg":"retrying of unary invoker failed","error":"rpc error: code = Unimplemented desc = unknown service etcdserverpb.Maintenance"}'
      ignore:
        - 'rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService'

  - id: etcd-cannot-join
    role: cause
    transient: true
    title: An etcd member cannot get the cluster's membership from its peers or discovery
    pattern:
      - 'cannot fetch cluster info from peer urls|could not retrieve cluster information from the given URLs|(?:could not|failed to) get cluster response|discovery: (?:cluster is full|found duplicate|error #\d)'
      - 'bad discovery cluster|has previously registered with discovery service token|but failed to bootstrap the cluster'
    explanation: >-
      A new member must first learn the membership, from a peer or a discovery service. This request
      failed or was refused; if none succeeds, the member exits.
    causes:
      - The other members are down, or have lost quorum.
      - The peer URLs are wrong, or a firewall or TLS mismatch blocks port 2380.
    next: Read the other members' logs at this time, and check --initial-cluster.
    source: https://github.com/etcd-io/etcd/blob/HEAD/server/etcdserver/bootstrap.go
    samples:
      match:
        - '2021-09-15 12:10:14.667893 C | etcdmain: cannot fetch cluster info from peer urls: could not retrieve cluster information from the given URLs'
        - '2025/02/16 08:54:26 etcd: bad discovery cluster: <nil>'
      ignore:
        - 'published local member to cluster through raft'

  - id: etcd-flags-inconsistent
    role: cause
    tags: [ends-program]
    title: etcd's flags contradict each other
    pattern:
      - '--initial-cluster must include|--initial-advertise-peer-urls has|couldn''t find local name \S+ in the initial cluster|error verifying flags, |conflicting environment variable|--advertise-client-urls is required|expected IP in URL for binding|failed to resolve \S+ to match --initial-cluster|error validating peerURLs'
    explanation: >-
      etcd checks its name, its URLs and the initial cluster list against each other at start, and exits when they
      disagree.
    causes:
      - The member's name or peer URL differs from its entry in --initial-cluster, often after its address changed.
      - A setting is given both as a flag and as an ETCD_ variable.
    next: Compare --name and --initial-advertise-peer-urls with --initial-cluster in the manifest.
    source: https://github.com/etcd-io/etcd/blob/HEAD/server/config/config.go
    samples:
      match:
        - 'C | etcdmain: couldn''t find local name "node-1" in the initial cluster configuration'
      ignore:
        - 'I | etcdserver: initial cluster = node-1=https://10.0.0.1:2380'

  - id: etcd-version-incompatible
    role: cause
    title: This etcd version cannot use the data or the cluster
    pattern:
      - 'cluster cannot be downgraded|invalid downgrade; server version is|is not compatible with current running cluster|etcdserver: not capable|the local etcd version \S+ is not up-to-date|detected disallowed custom content in v2store'
    explanation: >-
      etcd changes one minor version at a time, and goes back only through an explicit downgrade. This
      binary's version does not fit the data or the other members.
    causes:
      - An upgrade was rolled back, or skipped a minor version.
    next: Compare the image's version with the cluster version in the log just above.
    source: https://github.com/etcd-io/etcd/blob/HEAD/server/etcdserver/version/downgrade.go
    samples:
      match:
        - 'C | membership: cluster cannot be downgraded (current version: 3.3.10 is lower than determined cluster version: 3.4).'
      ignore:
        - 'updated the cluster version from 3.4 to 3.5'

  - id: etcd-data-locked
    role: cause
    title: etcd cannot open or lock its data directory
    pattern:
      - 'fileutil: file already locked|another etcd process is using|db file is flocked by another process|cannot access data directory'
    explanation: >-
      Only one etcd may open a data directory, and it must be allowed to write there. This one waits for the lock or
      exits.
    causes:
      - The previous etcd container is still running.
      - The directory belongs to another user.
    next: Look for a second etcd process on the node, and check the directory's owner.
    source: https://github.com/etcd-io/etcd/blob/HEAD/client/pkg/fileutil/lock.go
    samples:
      match:
        - '{"level":"info","msg":"db file is flocked by another process, or taking too long","path":"/var/lib/etcd/member/snap/db"}'
      ignore:
        - 'opened backend db'

  - id: etcd-client-certificate-rejected
    role: cause
    title: A TLS handshake with etcd failed
    pattern:
      - 'rejected connection.{0,200}(?:tls: failed to verify|does not match any of DNSNames|remote error: tls: bad certificate|client didn''t provide a certificate|first record does not look)'
    transient: true
    over: [tls-bad-certificate, tls-protocol-mismatch]
    explanation: >-
      etcd demands mutual TLS from clients and peers. One side rejected the other's certificate or sent
      none, so that API server, member or probe cannot use it.
    causes:
      - The certificate is from another CA, or does not name the address that it comes from.
      - A health check connects without TLS or without a client certificate.
    next: Find whose address this is, and compare its certificate with etcd's trusted CA.
    source: https://github.com/etcd-io/etcd/blob/main/client/pkg/transport/listener_tls.go
    samples:
      match:
        - 'I | embed: rejected connection from "10.0.0.5:41234" (error "remote error: tls: bad certificate", ServerName "")'
      ignore:
        - 'I | embed: ready to serve client requests'

  - id: etcd-health-check-failed
    role: symptom
    tags: [etcd-unanswered]
    title: etcd does not pass its health check
    pattern:
      - 'is unhealthy: failed to (?:commit proposal|connect)|Error: unhealthy cluster|serving /health false|/health error|\[-\]etcd(?:-readiness)? failed'
    transient: true
    unless: 'failed to commit proposal: context deadline exceeded|etcd failed: (?:error getting data from etcd: )?context deadline exceeded'
    over: [apiserver-not-ready]
    explanation: >-
      The check reads a key through Raft, so it fails when the member is down, has no leader, has an alarm, or is too
      slow. An API server that reports this is alive but cannot reach its storage.
    causes:
      - Quorum is lost or the member is restarting.
      - Its disk is too slow.
    next: Read etcd's own log at this time.
    source: https://github.com/etcd-io/etcd/blob/main/server/etcdserver/api/etcdhttp/health.go
    samples:
      match:
        - '{"level":"warn","msg":"serving /health false; no leader"}'
        - '[-]etcd failed: reason withheld'
      ignore:
        - '[+]etcd ok'
        - 'https://10.0.0.3:2379 is unhealthy: failed to commit proposal: context deadline exceeded'
        - '[-]etcd failed: error getting data from etcd: context deadline exceeded'

  - id: etcd-overloaded
    role: cause
    title: etcd is shedding load
    pattern: 'etcdserver: too many requests|dropped internal Raft message since sending buffer is full|sending buffer is full \(bad/overloaded network\)'
    explanation: >-
      etcd has committed far more than it has applied, or cannot send to a peer as fast as it writes, so
      it refuses requests or drops messages.
    causes:
      - A burst of writes on a slow disk or network.
      - The peer is down.
    next: Look for slow fdatasync warnings, and for the client that writes most.
    source: https://github.com/etcd-io/etcd/blob/HEAD/api/v3rpc/rpctypes/error.go
    samples:
      match:
        - 'Error from server: etcdserver: too many requests'
      ignore:
        - 'serving client traffic securely'

  - id: etcd-election
    role: symptom
    title: etcd is electing a leader
    pattern:
      - 'is starting a new election at term (?:[2-9]|\d\d)|lost leader \w+ at term|changed leader from \w+ to \w+ at term|no leader at term \d+; dropping'
    transient: true
    explanation: >-
      A member did not hear from its leader in time and called an election. Writes pause until it ends. One at
      start-up or when a member is replaced is routine; repeated ones mean lost quorum or an unsteady leader.
    causes:
      - The leader's disk or network stalled, or most members are down.
    next: Look for slow fdatasync or heartbeat warnings on the former leader just before.
    source: https://github.com/etcd-io/raft/blob/main/raft.go
    samples:
      match:
        - 'raft2020/08/07 06:49:24 INFO: b273bc7741bcb020 is starting a new election at term 412'
      ignore:
        - 'raft2020/08/07 06:49:24 INFO: b273bc7741bcb020 is starting a new election at term 1'

  - id: etcd-auth-failed
    role: cause
    title: etcd rejects the client's user or token
    pattern:
      - 'etcdserver: (?:authentication failed, invalid user ID|user name is empty|permission denied|revision of auth store is old)'
    explanation: >-
      etcd's own authentication is on, and the client's user, password or role does not allow this request.
    causes:
      - The client sends no credentials, or its role does not cover the key.
    next: Check the client's user and that user's roles.
    source: https://github.com/etcd-io/etcd/blob/main/api/v3rpc/rpctypes/error.go
    samples:
      match:
        - 'Error: etcdserver: user name is empty'
      ignore:
        - 'authentication enabled'

  - id: etcd-lease-expired
    role: cause
    title: An etcd lease was gone, or could not be renewed or revoked
    pattern: 'etcdserver: requested lease not found|lease keepalive (?:failed|response queue is full)'
    transient: true
    explanation: >-
      Keys such as events and locks are tied to leases. This one had run out or been revoked, or the
      call about it failed.
    causes:
      - The client or etcd stalled for longer than the lease lasts.
    next: Look for a leader change or slow requests just before.
    source: https://github.com/etcd-io/etcd/blob/main/api/v3rpc/rpctypes/error.go
    samples:
      match:
        - 'rpc error: code = NotFound desc = etcdserver: requested lease not found'
      ignore:
        - 'lease granted'

  - id: etcd-exited-at-start
    role: cause
    tags: [ends-program]
    title: 'etcd stopped with a fatal error: {innermost|see this line}'
    pattern:
      - 'C \| etcd(?:main|server)[:/]|"level":"(?:fatal|panic)".{0,80}"caller":"(?:etcdmain|etcdserver|backend)/'
    broad: true
    explanation: >-
      etcd logs at this level only just before it exits. While too few members run, the API server cannot read or
      write anything.
    causes:
      - Its data directory is damaged or belongs to another member, or its flags or certificates are wrong.
    next: Read the rest of the line, and how this member last stopped.
    source: https://github.com/etcd-io/etcd/blob/main/server/etcdmain/etcd.go
    samples:
      match:
        - '2025-03-04 09:15:02.417000 C | etcdmain: invalid argument'
      ignore:
        - '2025-03-04 09:15:02.417000 I | etcdmain: ready to serve client requests'
