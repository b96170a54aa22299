area: DNS
signatures:
  - id: dns-no-such-host
    role: cause
    title: The name {host} does not resolve
    pattern:
      - 'lookup (?<host>[\w.-]+)(?: on \S+)?: no such host'
      - 'server can''t find (?<host>[\w.-]+): NXDOMAIN'
      - 'Can''t find (?<host>[\w.-]+): No answer'
      - 'can''t find (?<host>[\w.-]+): (?:Non-existent domain|No answer)'
    subject: host
    explanation: >-
      The resolver reported that {host} has no address, so no connection was tried. A new load
      balancer's name does this for its first minutes, and a deleted cluster's name does it for
      good.
    causes:
      - The record or Service does not exist yet, or no longer does.
      - The name is misspelt, or is a cluster name asked of a resolver outside the cluster.
      - A headless Service has no ready Pod.
      - CoreDNS serves another cluster domain than the one in the name.
      - The machine has no working resolver for outside names.
    next: >-
      Check when whatever owns {host} was created or deleted, and whether later lookups succeed.
    look: ['**/*coredns*/**/*.log']
    source: https://github.com/goodrain/rainbond/issues/47
    samples:
      match:
        - '  Warning  Failed  2m (x4 over 5m)  kubelet  failed to pull and unpack image "registry.example.com/acme/web:v1.4.2": failed to resolve reference "registry.example.com/acme/web:v1.4.2": failed to do request: Head "https://registry.example.com/v2/acme/web/manifests/v1.4.2": dial tcp: lookup registry.example.com: no such host'
        - 'Unable to connect to the server: dial tcp: lookup api.heron.example.com on 10.96.0.10:53: no such host'
        - '** server can''t find web.heron.svc.cluster.local: NXDOMAIN'
        - '*** Can''t find kubernetes.default.svc.cluster.local: No answer'
        - '*** UnKnown can''t find web.shop: Non-existent domain'
      ignore:
        - '[INFO] 10.244.0.5:41208 - 4417 "A IN web.cluster.local. udp 45 false 512" NXDOMAIN qr,aa,rd 138 0.0001s'

  - id: dns-server-unreachable
    role: cause
    tags: [call-failed]
    title: DNS server {server|in resolv.conf} does not answer
    pattern:
      - 'lookup (?<host>[\w.-]+) on (?<server>\S+): (?:read|dial|write) (?:udp|tcp)'
      - 'dial (?:tcp|udp)[46]?: lookup (?<host>[\w.-]+)(?: on (?<server>\S+))?: (?:i/o timeout|no answer from DNS server)'
      - 'no servers could be reached'
    subject: server
    explanation: >-
      The query for {host|the name} got no reply, or was turned away, so the name itself may be fine. If
      the server is the cluster's DNS Service, suspect CoreDNS or the Pod network; otherwise the
      machine's own network.
    causes:
      - CoreDNS has no ready Pod, or traffic between nodes is dropped.
      - A NetworkPolicy or firewall blocks port 53.
      - resolv.conf is empty or names a loopback resolver that is not running there.
    next: Check that the CoreDNS Pods were ready, and whether lookups fail on one node or on all.
    look: ['**/*coredns*/**/*.log', '**/*kube-proxy*/**/*.log', '**/kube-proxy.log']
    source: https://github.com/kubernetes/kubernetes/issues/20552
    samples:
      match:
        - 'Get https://registry.example.com/v2/: dial tcp: lookup registry.example.com on 10.0.0.2:53: dial udp 10.0.0.2:53: network is unreachable'
        - 'Get "https://web.heron.svc:443/": dial tcp: lookup web.heron.svc: i/o timeout'
        - ';; connection timed out; no servers could be reached'
      ignore:
        - 'dial tcp 10.96.0.1:443: i/o timeout'

  - id: dns-server-failure
    role: cause
    title: The DNS server failed to resolve {host|a name}
    pattern:
      - 'lookup (?<host>[\w.-]+)(?: on \S+)?: (?:server misbehaving|Temporary failure in name resolution|Try again)'
      - 'server can''t find (?<host>[\w.-]+): (?:SERVFAIL|REFUSED)'
      - 'Temporary failure resolving ''(?<host>[^'']+)'''
      - 'Temporary failure in name resolution|getaddrinfo EAI_AGAIN'
      - 'getaddrinfo(?: for host \S+ port \d+)?: Try again'
    subject: host
    explanation: >-
      The resolver could not finish the lookup, which is different from saying that the name does
      not exist. Usually it got no answer from the servers that it forwards to.
    causes:
      - The upstream resolver is down, overloaded or unreachable.
      - Docker's embedded resolver or systemd-resolved has no working upstream.
    next: >-
      Look for errors at the same time in CoreDNS or in the host's resolver, and check the machine's
      resolv.conf.
    look: ['**/*coredns*/**/*.log', '**/journal.log', '**/systemd.log']
    source: https://github.com/kubernetes/kubernetes/issues/105152
    samples:
      match:
        - 'dial tcp: lookup proxy.example.com on 127.0.0.11:53: server misbehaving'
        - '** server can''t find web.example.com: SERVFAIL'
        - '  Temporary failure resolving ''deb.example.com'''
        - 'socket.gaierror: [Errno -3] Temporary failure in name resolution'
        - 'nc: getaddrinfo: Try again'
      ignore:
        - 'dial tcp: lookup proxy.example.com on 127.0.0.11:53: no such host'

  - id: dns-lookup-failed
    role: cause
    title: A tool could not resolve {host|a host name}
    pattern:
      - 'Could not resolve host(?:name)?:? (?<host>[\w.-]*\w)'
      - '(?:wget: bad address|unable to resolve host address|nslookup: can''t resolve) [''‘](?<host>[\w.-]+)'
      - '(?:UnknownHostException:|getaddrinfo ENOTFOUND) (?<host>[\w.-]+)'
      - 'Name or service not known'
    unless: 'sudo: unable to resolve host'
    subject: host
    explanation: >-
      The tool got no address for the name. These tools word a missing name and an unreachable DNS
      server alike; for a well-known host it is the resolver that failed.
    causes:
      - DNS in the Pod or machine was down or not yet set up.
      - The name is wrong, or its Service does not exist.
    next: >-
      See whether other names failed at the same time; if so check cluster DNS, and if not check who
      creates this name.
    look: ['**/*coredns*/**/*.log']
    source: https://github.com/kubernetes/kubernetes/issues/98971
    samples:
      match:
        - 'curl: (6) Could not resolve host: dl.example.com'
        - 'wget: bad address ''web.heron.svc'''
        - 'java.net.UnknownHostException: kafka.heron.svc'
        - 'socket.gaierror: [Errno -2] Name or service not known'
      ignore:
        - 'sudo: unable to resolve host wren-1: Name or service not known'

  - id: coredns-upstream-unreachable
    role: cause
    tags: [call-failed]
    title: CoreDNS gets no answer from upstream {server|servers}
    pattern:
      - 'plugin/errors: \d+ .*(?:->|dial (?:udp|tcp) )(?<server>\S+): (?:read: |write: |connect: )?(?:i/o timeout|connection refused|no route to host|network is unreachable)'
      - 'plugin/errors: .*no healthy proxies|unreachable backend: '
      - 'skydns: failure to forward request'
    subject: server
    explanation: >-
      Names outside the cluster are forwarded to the node's resolvers, and that exchange failed;
      cluster names may still resolve. A random name of type HINFO is CoreDNS's own start-up probe,
      and shows the same path failing.
    causes:
      - Pods cannot reach outside addresses, because masquerading or forwarding is broken or a firewall drops the packets.
      - The node's resolv.conf names a server that Pods cannot use.
    next: >-
      Query {server|the upstream} from the node and from a Pod on it. If only the Pod fails, look at
      the CNI.
    look: ['**/*coredns*/**/*.log', '**/*calico-node*/**/*.log', '**/*cilium*/**/*.log', '**/*kindnet*/**/*.log', '**/*flannel*/**/*.log', '**/cni.log']
    source: https://github.com/coredns/coredns/issues/5352
    samples:
      match:
        - '[ERROR] plugin/errors: 2 4417830047712953310.1702148836051194423. HINFO: read udp 10.244.0.3:41208->192.0.2.53:53: i/o timeout'
        - '[ERROR] plugin/errors: 2 example.com. A: no healthy proxies'
        - 'skydns: failure to forward request "read udp 10.244.0.2:41234->10.0.0.2:53: i/o timeout"'
      ignore:
        - '[INFO] plugin/reload: Running configuration SHA512 = 591cf328'

  - id: coredns-loop
    role: cause
    tags: [ends-program]
    title: CoreDNS forwards queries to itself
    pattern: 'plugin/loop: (?:Loop|Seen|Forwarding loop detected)'
    explanation: >-
      CoreDNS saw its own probe query come back and exits on purpose, so it crash-loops. It inherits
      the node's resolv.conf, and a loopback address there means CoreDNS itself once inside the Pod.
    causes:
      - The node uses the systemd-resolved stub at 127.0.0.53, or a local dnsmasq.
    next: >-
      Point the kubelet's resolvConf at the real file, usually /run/systemd/resolve/resolv.conf.
    look: ['**/*coredns*/**/*.log', '**/kubelet*.log']
    source: https://github.com/coredns/coredns/blob/HEAD/plugin/loop/loop.go
    samples:
      match:
        - '[FATAL] plugin/loop: Loop (127.0.0.1:55953 -> :53) detected for zone ".", see https://coredns.io/plugins/loop#troubleshooting. Query: "HINFO 4547991504243258144.3688648895315093531."'
      ignore:
        - '        loop'

  - id: coredns-waiting-for-api
    role: symptom
    title: CoreDNS has not yet loaded Services from the API server
    pattern: 'Still waiting on: "?kubernetes|Plugins not ready: "?kubernetes|waiting for Kubernetes API before starting server|starting server with unsynced Kubernetes API'
    transient: true
    explanation: >-
      CoreDNS stays unready until it has listed Services and endpoints through the kubernetes
      Service address. A few seconds of this are normal. If it goes on, Pods on that node probably
      cannot reach any Service.
    causes:
      - kube-proxy or the CNI is not working on the node.
      - CoreDNS's ClusterRole lacks a resource that this version watches.
    next: Read the list errors beside this line, then the kube-proxy log of the same node.
    look: ['**/*kube-proxy*/**/*.log', '**/kube-proxy.log', '**/*calico-node*/**/*.log', '**/*cilium*/**/*.log', '**/*kindnet*/**/*.log', '**/*flannel*/**/*.log', '**/cni.log']
    source: https://github.com/coredns/coredns/blob/HEAD/plugin/ready/ready.go
    samples:
      match:
        - '[INFO] plugin/ready: Still waiting on: "kubernetes"'
      ignore:
        - '[INFO] plugin/reload: Running configuration SHA512 = 591cf328'

  - id: coredns-bad-corefile
    role: cause
    title: CoreDNS rejects its Corefile
    pattern:
      - 'Corefile:\d+ - (?:Error during parsing|Syntax error)|Corefile changed but reload failed|plugin/forward: no nameservers found'
      - 'Error during parsing: (?:Wrong argument count|Unknown directive|unknown property)|plugin/\w+: this plugin can only be used once|not an IP address or file: |cannot serve dns://\S+ - it is already defined'
    explanation: >-
      CoreDNS cannot use its configuration. A running instance keeps the old one, but every new Pod
      exits at once, so the damage can show long after the edit.
    causes:
      - The Corefile uses a plugin or option that this version has dropped.
      - The resolv.conf that it forwards to has no nameserver.
    next: Compare the coredns ConfigMap with the CoreDNS version of the image.
    look: ['**/*coredns*/**/*.log']
    source: https://github.com/coredns/coredns/blob/HEAD/plugin/reload/reload.go
    samples:
      match:
        - '/etc/coredns/Corefile:10 - Error during parsing: Unknown directive ''proxy'''
        - 'plugin/file: ./Corefile/health:2 - Error during parsing: Wrong argument count or unexpected line ending after ''file'''
      ignore:
        - '[INFO] Reloading complete'

  - id: dns-cluster-dns-unset
    role: cause
    title: The kubelet has no cluster DNS address
    pattern: 'kubelet does not have ClusterDNS IP configured'
    explanation: >-
      Pods that ask for cluster DNS get the node's resolver instead, so Service names do not resolve
      in them. This is expected in node tests that run without a cluster DNS.
    causes:
      - clusterDNS is missing from the kubelet configuration.
    next: Set clusterDNS to the address of the kube-dns Service.
    look: ['**/kubelet*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/network/dns/dns.go
    samples:
      match:
        - '  Warning  MissingClusterDNS  2m (x4 over 5m)  kubelet  kubelet does not have ClusterDNS IP configured and cannot create Pod using "ClusterFirst" policy. Falling back to "Default" policy.'
      ignore:
        - 'I0312 10:14:07.120455    1423 flags.go:146] FLAG: --cluster-dns="[10.96.0.10]"'

  - id: dns-resolv-conf-missing
    role: cause
    title: A resolv.conf file does not exist
    pattern: '/resolv\.conf: no such file or directory'
    explanation: >-
      The kubelet builds every Pod's DNS settings from the file that resolvConf names, and can create no
      sandbox without it. A path under a container's own folder is missing once that sandbox has been
      removed.
    causes:
      - resolvConf names systemd-resolved's file, and that service does not run on this node.
    next: Set resolvConf in the kubelet's configuration to a file that exists on the node.
    look: ['**/kubelet*.log']
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/network/dns/dns.go
    samples:
      match:
        - '  Warning  FailedCreatePodSandBox  2m (x4 over 5m)  kubelet  Failed to create pod sandbox: open /run/systemd/resolve/resolv.conf: no such file or directory'
      ignore:
        - 'I0312 10:14:07.120455    1423 flags.go:150] FLAG: --resolv-conf="/etc/resolv.conf"'

  - id: dns-resolv-conf-trimmed
    role: noise
    title: The kubelet trimmed a Pod's resolv.conf
    pattern: 'Nameserver limits (?:were )?exceeded|Search Line limits were exceeded'
    explanation: >-
      The node lists more nameservers or search domains than a resolver uses, and the kubelet passes
      on the first ones. It repeats this for every Pod, and lookups work as long as those entries
      do.
    source: https://github.com/kubernetes/kubernetes/blob/v1.20.2/pkg/kubelet/network/dns/dns.go
    samples:
      match:
        - 'E0312 10:14:07.120455    1423 dns.go:275] "Nameserver limits exceeded" err="Nameserver limits were exceeded, some nameservers have been omitted, the applied nameserver line is: 192.0.2.1 192.0.2.2 192.0.2.3"'
      ignore:
        - 'dial tcp: lookup web.heron.svc: i/o timeout'

  - id: dns-search-path-miss
    role: noise
    title: One name on the DNS search path missed
    pattern:
      - '\.cluster\.local\. (?:udp|tcp) \d+ \w+ \d+" NXDOMAIN'
      - '\.cluster\.local\. \w+\] (?:no items found|invalid query name)'
      - 'HINFO IN \d+\.\d+\. .*NXDOMAIN'
      - '\.(?:internal|local|cloudapp\.net)\. (?:udp|tcp) \d+ \w+ \d+" NXDOMAIN'
    explanation: >-
      A Pod's resolver tries each search domain in turn, so most successful lookups begin with a few
      misses. CoreDNS also asks itself for a random HINFO name to detect loops.
    source: https://github.com/coredns/coredns/issues/1265
    samples:
      match:
        - '[INFO] 10.244.0.5:41208 - 4417 "A IN example.com.svc.cluster.local. udp 45 false 512" NXDOMAIN qr,aa,rd 138 0.0001s'
        - '12/Mar/2025:10:14:07 +0000 [ERROR 0 kubernetes.heron.svc.cluster.local. A] no items found'
        - '[INFO] 127.0.0.1:50211 - 771 "HINFO IN 4547991504243258144.3688648895315093531. udp 57 false 512" NXDOMAIN qr,rd,ra 57 0.02s'
        - '[INFO] 10.0.0.5:56799 - 51264 "A IN example.com.ec2.internal. udp 52 false 512" NXDOMAIN qr,rd,ra 52 0.001s'
      ignore:
        - '[INFO] 10.244.0.5:41208 - 4417 "A IN example.com. udp 45 false 512" SERVFAIL qr,rd 45 2.0s'

  - id: dns-optional-setting
    role: noise
    title: A DNS notice with no effect on lookups
    pattern:
      - 'No files matching import glob pattern|sudo: unable to resolve host|Using degraded feature set'
      - 'Failed to read node-cache coreFile \S+Corefile\.base|Failed to sync kube-dns config directory'
    explanation: >-
      CoreDNS and NodeLocal DNS mention optional files that are absent, sudo that the machine's own name
      is not in /etc/hosts, and systemd-resolved that it fell back to a simpler protocol. None of these
      stops lookups.
    source: https://github.com/coredns/coredns/issues/3600
    samples:
      match:
        - '[WARNING] No files matching import glob pattern: custom/*.override'
        - 'sudo: unable to resolve host wren-1: Name or service not known'
        - '2025/03/04 09:15:02 [ERROR] Failed to read node-cache coreFile /etc/coredns/Corefile.base - open /etc/coredns/Corefile.base: no such file or directory'
      ignore:
        - 'curl: (6) Could not resolve host: dl.example.com'

  - id: dns-reply-from-wrong-address
    role: cause
    title: DNS replies come from an address other than the one asked
    pattern:
      - 'reply from unexpected source: '
    explanation: >-
      The query went to the DNS Service's address, and the reply came straight from the Pod without being translated
      back, so the client drops it.
    causes:
      - br_netfilter is not loaded, or bridge-nf-call-iptables is off, on the node that runs both Pods.
    next: Check that module and sysctl on the node.
    source: https://github.com/isc-projects/bind9/blob/v9.16.0/bin/dig/dighost.c
    samples:
      match:
        - ';; reply from unexpected source: 10.244.0.3#53, expected 10.96.0.10#53'
      ignore:
        - 'reply from 10.96.0.10'

  - id: coredns-overloaded
    role: cause
    title: A DNS server is overloaded, or a reply cannot be read
    pattern:
      - 'concurrent queries exceeded maximum|Local health request to \S+ (?:took more than|failed)|dns: overflow(?:ing header size| unpacking)|dns: buffer size too small|Maximum number of concurrent DNS queries reached|cannot unmarshal DNS message'
    explanation: >-
      The server has more queries in flight than it allows or is too starved to answer its own health check, or a
      reply was too large or malformed for its reader.
    causes:
      - The upstream is slow, or the DNS Pods are short of CPU.
      - An upstream sends oversized UDP replies.
    next: Check the DNS Pods' CPU and the upstream's latency.
    source: https://github.com/coredns/coredns/blob/master/plugin/forward/setup.go
    samples:
      match:
        - '[ERROR] plugin/errors: 5 example.com. A: concurrent queries exceeded maximum 1000'
      ignore:
        - '[INFO] plugin/reload: Running configuration'

  - id: coredns-no-plugin-answers
    role: cause
    title: No CoreDNS plugin answers this name
    pattern:
      - 'plugin/\w+: no next plugin found'
    explanation: >-
      The query passed through every plugin of its server block without one taking it, so the client gets SERVFAIL.
    causes:
      - The Corefile has no `forward`, or the kubernetes plugin serves another domain.
    next: Read the Corefile in the coredns ConfigMap.
    source: https://github.com/coredns/coredns/blob/master/plugin/plugin.go
    samples:
      match:
        - '[ERROR] plugin/errors: 2 example.com. A: plugin/loop: no next plugin found'
      ignore:
        - '[INFO] plugin/reload: Running configuration'

  - id: coredns-query-failed
    role: symptom
    title: 'CoreDNS answered a query for {name} with an error: {innermost|see this line}'
    pattern:
      - 'plugin/errors: \d+ (?<name>\S+) [A-Z]+: '
    broad: true
    transient: true
    explanation: >-
      A plugin failed while it handled the query, and the client got SERVFAIL or REFUSED. The text after the record
      type is that plugin's error.
    causes:
      - An upstream server or the Corefile is at fault.
    next: Read the end of the line, and the Corefile.
    source: https://github.com/coredns/coredns/blob/master/plugin/errors/errors.go
    samples:
      match:
        - '[ERROR] plugin/errors: 2 example.com. A: invalid argument'
      ignore:
        - '[INFO] plugin/reload: Running configuration'
