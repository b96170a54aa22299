area: TLS and certificates
signatures:
  - id: x509-unknown-authority
    role: cause
    title: The certificate was signed by a CA that this side does not trust
    pattern:
      - 'x509: certificate signed by unknown authority'
      - 'x509: \S+ certificate is not trusted'
      - 'unable to get local issuer certificate'
      - '(?:problem|failed): self[- ]signed certificate'
      - 'failed to load system roots and no roots provided'
    explanation: >-
      The peer's certificate does not chain to any CA in the trust bundle in use. If the message mentions a candidate
      authority, a CA of the same name is present with another key: the CA was regenerated.
    causes:
      - A kubeconfig or CA bundle is left over from an earlier cluster at the same address.
      - A private CA or an intercepting proxy is not in the trust store.
      - The image has no CA certificates.
      - A new cluster answers at an address that an earlier one had, or a CA is being rotated.
    next: Compare the issuer that `openssl s_client -connect` shows with the CA that the client is given.
    source: https://github.com/golang/go/blob/go1.26.3/src/crypto/x509/verify.go
    samples:
      match:
        - 'Unable to connect to the server: tls: failed to verify certificate: x509: certificate signed by unknown authority (possibly because of "crypto/rsa: verification error" while trying to verify candidate authority certificate "kubernetes")'
        - 'Unable to connect to the server: x509: "kube-apiserver" certificate is not trusted'
        - 'curl: (60) SSL certificate problem: unable to get local issuer certificate'
        - 'curl: (60) SSL certificate problem: self-signed certificate in certificate chain'
        - 'Get "https://charts.example.com": x509: failed to load system roots and no roots provided'
      ignore:
        - '[certs] Using existing ca certificate authority'

  - id: x509-expired
    role: cause
    title: A certificate is expired or not yet valid
    pattern:
      - 'certificate has expired or is not yet valid'
      - 'remote error: tls: expired certificate'
      - 'certificate problem: certificate has expired'
    explanation: >-
      The verifier's clock is outside the certificate's validity period. "Is after" in the message means expiry; "is
      before" means a fresh certificate and a clock that is behind. In a server's log, the certificate is that of an
      unnamed client.
    causes:
      - A certificate was not renewed, or the process did not reload it; kubeadm's last a year.
      - The clocks of two machines differ, as after a suspend or snapshot.
    next: Compare the two times in the message. On a kubeadm node, run `kubeadm certs check-expiration`.
    source: https://github.com/golang/go/blob/go1.26.3/src/crypto/x509/verify.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 authentication.go:73] "Unable to authenticate the request" err="[x509: certificate has expired or is not yet valid: current time 2025-03-04T09:15:02Z is after 2025-02-01T10:00:00Z]"'
        - 'Get "https://10.0.0.3:2379/health": remote error: tls: expired certificate'
        - 'curl: (60) SSL certificate problem: certificate has expired'
      ignore:
        - 'I0304 09:15:02.000417       1 certificate_manager.go:356] Certificate expiration is 2026-03-04 09:15:02 +0000 UTC, rotation deadline is 2025-12-01'

  - id: x509-wrong-name
    role: cause
    title: The certificate does not cover {host|the name that was dialled}
    pattern:
      - 'x509: certificate is valid for .{1,400}, not (?<host>[\w.:-]*\w)'
      - 'x509: cannot validate certificate for (?<host>\S+) because'
      - 'x509: certificate is not valid for any names, but wanted to match (?<host>[\w.-]+)'
      - 'certificate relies on legacy Common Name field'
      - 'no alternative certificate subject name matches'
    subject: host
    explanation: >-
      The client checks the address that it dialled against the certificate's subject alternative names, and it is not
      among them. Either the certificate lacks a name or another server answered.
    causes:
      - The address was added or changed after the certificate was issued.
      - A kubelet serves its self-signed certificate, which has no IP addresses.
      - DNS or a proxy led to the wrong server.
    next: >-
      If the listed names belong to the right server, reissue with the missing name. Otherwise find out who answered.
    source: https://github.com/golang/go/blob/go1.26.3/src/crypto/x509/verify.go
    samples:
      match:
        - 'Unable to connect to the server: x509: certificate is valid for 10.96.0.1, 10.0.0.2, not 203.0.113.9'
        - 'E0304 09:15:02.000417       1 scraper.go:149] "Failed to scrape node" err="Get \"https://10.0.0.7:10250/metrics/resource\": x509: cannot validate certificate for 10.0.0.7 because it doesn''t contain any IP SANs"'
        - 'x509: certificate is not valid for any names, but wanted to match api.example.com'
        - 'x509: certificate relies on legacy Common Name field, use SANs instead'
        - 'curl: (60) SSL: no alternative certificate subject name matches target host name ''web.example.com'''
      ignore:
        - '[certs] apiserver serving cert is signed for DNS names [kubernetes kubernetes.default] and IPs [10.96.0.1]'

  - id: tls-bad-certificate
    role: cause
    title: The other side rejected this side's certificate
    pattern:
      - 'remote error: tls: (?:bad certificate|unknown certificate|certificate required)'
      - 'tls: client didn''t provide a certificate'
    transient: true
    explanation: >-
      The handshake failed over a certificate, and only the side that checked it knows why. In a webhook's log the
      other side is the API server, and a few such lines are normal until the CA bundle is injected.
    causes:
      - The peer's CA bundle is missing or stale.
      - The server requires a client certificate and got none, or one from another CA.
    next: Find the x509 error in the peer's log at the same second.
    look:
      - '**/kube-apiserver*.log'
      - '**/*kube-apiserver*/**/*.log'
    source: https://github.com/golang/go/blob/go1.26.3/src/crypto/tls/handshake_server.go
    samples:
      match:
        - '2025/03/04 09:15:02 http: TLS handshake error from 10.244.0.1:51442: remote error: tls: bad certificate'
        - 'http: TLS handshake error from 10.0.0.5:41234: tls: client didn''t provide a certificate'
      ignore:
        - '2025/03/04 09:15:02 http: TLS handshake error from 10.244.0.1:51442: EOF'

  - id: tls-handshake-timeout
    role: cause
    transient: true
    title: The TLS handshake did not finish in time
    pattern: 'net/http: TLS handshake timeout'
    explanation: >-
      TCP connected, then ten seconds passed without a completed handshake. That is not a matter of
      certificates: the server is starting or starved, or large packets are lost on the way.
    causes:
      - The server's machine is out of CPU or memory.
      - A load balancer or proxy accepts connections and has no live backend.
      - The path's MTU is smaller than the interface's.
    next: Check the load and the log of the server at this time; if it was idle, check proxies and MTU.
    look:
      - '**/kube-apiserver*.log'
      - '**/*kube-apiserver*/**/*.log'
    source: https://github.com/metal3-io/metal3-dev-env/issues/521
    samples:
      match:
        - 'Unable to connect to the server: net/http: TLS handshake timeout'
      ignore:
        - 'TLSHandshakeTimeout: 10s'

  - id: tls-protocol-mismatch
    role: cause
    title: One side speaks TLS and the other does not
    pattern:
      - 'server gave HTTP response to HTTPS client'
      - 'first record does not look like a TLS handshake'
      - '[Cc]lient sent an HTTP request to an HTTPS server'
      - ':wrong version number'
    explanation: >-
      The connection worked, but one end sent plain text where the other expected a handshake. Certificates play no
      part in this.
    causes:
      - The URL has the wrong scheme or port.
      - A plain HTTP registry or proxy is not configured as such.
    next: Compare the scheme in the client's URL, probe or proxy variable with what the server listens for.
    source: https://github.com/golang/go/blob/go1.26.3/src/net/http/client.go
    samples:
      match:
        - 'Get "https://10.0.0.7:8080/metrics": http: server gave HTTP response to HTTPS client'
        - 'proxyconnect tcp: tls: first record does not look like a TLS handshake'
        - '2025/03/04 09:15:02 http: TLS handshake error from 10.0.0.7:51442: client sent an HTTP request to an HTTPS server'
        - 'curl: (35) error:1408F10B:SSL routines:ssl3_get_record:wrong version number'
      ignore:
        - 'I0304 09:15:02.000417       1 secure_serving.go:213] Serving securely on [::]:6443'

  - id: tls-no-common-parameters
    role: cause
    title: The two sides share no TLS version or cipher
    pattern:
      - 'tls: protocol version not supported'
      - 'tls: no cipher suite supported by both'
      - 'remote error: tls: handshake failure'
      - 'client offered only unsupported versions'
    explanation: >-
      The handshake ended before any data was sent, usually because the client offered nothing that the server allows.
    causes:
      - One side has a minimum version, cipher list or FIPS mode that the other cannot meet.
      - The server needs a server name or client certificate that was not sent.
    next: Compare the TLS settings of both sides, and try `openssl s_client` with the same server name.
    source: https://github.com/golang/go/blob/go1.26.3/src/crypto/tls/handshake_server_tls13.go
    samples:
      match:
        - 'Get "https://db.example.com": remote error: tls: protocol version not supported'
        - 'http: TLS handshake error from 10.0.0.7:51442: tls: no cipher suite supported by both client and server'
        - 'Get "https://db.example.com": remote error: tls: handshake failure'
        - 'http: TLS handshake error from 10.0.0.7:51442: tls: client offered only unsupported versions: [302 301]'
      ignore:
        - 'I0304 09:15:02.000417       1 flags.go:64] FLAG: --tls-cipher-suites="[]"'

  - id: tls-key-pair-invalid
    role: cause
    title: The certificate or key cannot be loaded
    pattern:
      - 'tls: private key does not match public key'
      - 'tls: failed to (?:find any PEM data|parse private key)'
      - 'data does not contain (?:any|a) valid RSA or ECDSA'
      - 'unable to parse bytes as PEM block'
    explanation: The file's or Secret's content is not a usable PEM certificate and matching key.
    causes:
      - It is empty or a placeholder, because it was read before being issued.
      - It was base64-encoded twice, or only one half of the pair was replaced.
    next: Decode both halves with `openssl x509` and `openssl pkey`, and compare their public keys.
    source: https://github.com/golang/go/blob/go1.26.3/src/crypto/tls/tls.go
    samples:
      match:
        - 'error loading key pair: tls: private key does not match public key'
        - 'error loading key pair: tls: failed to find any PEM data in certificate input'
        - 'error reading /etc/kubernetes/pki/ca.crt: data does not contain any valid RSA or ECDSA certificates'
        - 'error: unable to load root certificates: unable to parse bytes as PEM block'
      ignore:
        - 'I0304 09:15:02.000417       1 dynamic_serving_content.go:116] "Loaded a new cert/key pair"'

  - id: kubelet-handshake-refused
    role: cause
    title: The kubelet has no certificate to offer the API server
    pattern:
      - ':10250\S* remote error: tls: internal error'
      - 'error dialing backend: remote error: tls: internal error'
    explanation: >-
      With serverTLSBootstrap the kubelet asks the cluster for its serving certificate, and Kubernetes
      does not approve such requests by itself. Logs, exec and metrics then fail, even on a node that is
      Ready.
    causes:
      - No approver is running, or it rejected the node's names or addresses.
    next: Run `kubectl get csr` and look for pending kubelet-serving requests.
    look:
      - '**/kubelet.log'
    source: https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet.go
    samples:
      match:
        - 'Error from server: Get "https://10.0.0.7:10250/containerLogs/demo/web/web": remote error: tls: internal error'
        - 'Error from server: error dialing backend: remote error: tls: internal error'
      ignore:
        - 'I0304 09:15:02.000417       1 certificate_store.go:130] Loading cert/key pair from "/var/lib/kubelet/pki/kubelet-server-current.pem".'

  - id: client-certificate-expired
    role: cause
    title: The kubelet's client certificate has expired
    pattern: '[Pp]art of the existing bootstrap client certificate .{0,80}is expired'
    explanation: >-
      The kubelet renews its certificate using the current one, so once that expires it can recover only
      with a bootstrap kubeconfig. An error about a missing bootstrap-kubelet.conf after this is a
      consequence.
    causes:
      - The node was off through its renewal period.
      - kubelet.conf embeds a certificate instead of pointing at the rotated file.
    next: Issue a new kubelet.conf for the node, or join it again.
    look:
      - '**/kubelet.log'
    source: https://github.com/kubernetes/kubernetes/issues/98150
    samples:
      match:
        - 'E0304 09:15:02.000417       1 bootstrap.go:265] part of the existing bootstrap client certificate in /etc/kubernetes/kubelet.conf is expired: 2024-11-03 09:41:12 +0000 UTC'
      ignore:
        - 'I0304 09:15:02.000417       1 server.go:837] "Client rotation is on, will bootstrap in background"'

  - id: cert-manager-issuer-not-ready
    role: cause
    title: cert-manager's issuer is missing or not ready
    pattern:
      - 'Referenced issuer does not have a Ready status condition'
      - 'Referenced "?\w*Issuer"? not found'
      - 'Error initializing issuer'
      - 'Failed to (?:register|verify) ACME account'
    transient: true
    explanation: >-
      Certificates wait until their Issuer exists and is Ready. Meanwhile their Secrets are not written, and Pods that
      mount them cannot start.
    causes:
      - issuerRef has the wrong name or kind, or the Issuer is in another namespace.
      - The Issuer's CA Secret is missing, or its ACME server cannot be reached.
    next: Read the Ready condition of the Issuer or ClusterIssuer.
    look:
      - '**/cert-manager*/**/*.log'
    source: https://github.com/cert-manager/cert-manager/blob/HEAD/pkg/controller/certificaterequests/sync.go
    samples:
      match:
        - '  Normal  IssuerNotReady  12s  cert-manager  Referenced issuer does not have a Ready status condition'
        - '  Normal  IssuerNotFound  12s  cert-manager  Referenced "ClusterIssuer" not found: clusterissuer.cert-manager.io "ca" not found'
        - '  Warning  ErrInitIssuer  12s  cert-manager  Error initializing issuer: secret "ca" not found'
        - 'Failed to register ACME account: 400 urn:ietf:params:acme:error:invalidEmail'
      ignore:
        - '  Normal  Issuing  12s  cert-manager  The certificate has been successfully issued'

  - id: acme-challenge-failing
    role: cause
    title: An ACME challenge is not being satisfied
    pattern:
      - 'propagation check failed'
      - 'Waiting for (?:HTTP|DNS|http|dns)-01 challenge propagation'
      - 'Error (?:presenting challenge|accepting authorization)'
      - 'urn:ietf:params:acme:error:(?:rateLimited|unauthorized|connection|dns)'
    transient: true
    explanation: >-
      The certificate is issued only once the challenge's URL or TXT record can be seen, first by cert-manager and
      then by the CA. A minute or two of this is normal; repeated failures lead to the CA's rate limit.
    causes:
      - The name does not lead to the solver's Ingress, at least from inside the cluster.
      - The DNS provider's credentials or zone are wrong.
    next: Read the Challenge's status, and fetch its URL or record from a Pod.
    look:
      - '**/cert-manager*/**/*.log'
    source: https://github.com/cert-manager/cert-manager/blob/master/pkg/controller/acmechallenges/sync.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 sync.go:190] "propagation check failed" err="wrong status code ''404'', expected ''200''" dnsName="web.example.com"'
        - 'Reason: Waiting for DNS-01 challenge propagation: DNS record for "web.example.com" not yet propagated'
        - '  Warning  PresentError  12s  cert-manager  Error presenting challenge: zone example.com not found'
        - 'Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many certificates already issued'
      ignore:
        - '  Normal  Presented  12s  cert-manager  Presented challenge using HTTP-01 challenge mechanism'

  - id: tls-failed
    role: cause
    title: A TLS certificate or handshake was not accepted
    pattern:
      - '(?:verify certificate|handshake failed|the server): x509: '
      - 'remote error: tls: '
      - 'authentication handshake failed'
      - 'certificate verify failed'
    broad: true
    explanation: The peers connected and could not set up TLS, so no request was sent.
    causes:
      - A certificate has the wrong usage, algorithm or chain.
      - The server has no certificate to offer for this name.
    next: Inspect the server with `openssl s_client`, and read the other side's log at the same second.
    source: https://github.com/grpc/grpc-go/blob/master/internal/transport/http2_client.go
    samples:
      match:
        - 'Get "https://10.0.0.3:2379": tls: failed to verify certificate: x509: certificate specifies an incompatible key usage'
        - 'Get "https://web.example.com": remote error: tls: unrecognized name'
        - 'connection error: desc = "transport: authentication handshake failed: EOF"'
        - 'ssl.SSLError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed (_ssl.c:727)'
      ignore:
        - 'I0304 09:15:02.000417       1 tlsconfig.go:240] "Starting DynamicServingCertificateController"'

  - id: tls-probe-closed
    role: noise
    title: A client opened the TLS port and left
    pattern: 'TLS handshake error from \S+ (?:EOF|(?:read|write) tcp \S+ (?:read: connection reset by peer|write: connection reset by peer|write: broken pipe|use of closed network connection))'
    explanation: >-
      TCP health checks, load balancers and clients that dialled more connections than they needed close
      without a handshake. Go's server logs each one.
    source: https://github.com/tektoncd/pipeline/issues/3303
    samples:
      match:
        - '2025/03/04 09:15:02 http: TLS handshake error from 10.244.0.1:51442: EOF'
        - 'I0304 09:15:02.000417       1 log.go:245] http: TLS handshake error from 10.0.0.9:51442: read tcp 10.0.0.2:6443->10.0.0.9:51442: read: connection reset by peer'
      ignore:
        - '2025/03/04 09:15:02 http: TLS handshake error from 10.244.0.1:51442: remote error: tls: bad certificate'

  - id: certificate-reload-notice
    role: noise
    title: A certificate file is being watched or issued
    pattern:
      - 'Failed to remove file watch, it may have been deleted'
      - 'dynamic_serving_content\.go.*user-serving-cert.*no such file'
      - 'Issuing certificate as Secret does not exist'
    explanation: >-
      Certificates are written and replaced while their readers run. This line marks a file or Secret that is
      optional, new or just swapped, and the reader picks it up when it appears.
    source: https://github.com/kubernetes/apiserver/blob/HEAD/pkg/server/dynamiccertificates/dynamic_cafile_content.go
    samples:
      match:
        - 'I0304 09:15:02.000417       1 dynamic_serving_content.go:195] "Failed to remove file watch, it may have been deleted" file="/certs/tls.crt" err="fsnotify: can''t remove non-existent watch: /certs/tls.crt"'
        - 'E0304 09:15:02.000417       1 dynamic_serving_content.go:221] key failed with : open /etc/kubernetes/static-pod-certs/secrets/user-serving-cert-002/tls.crt: no such file or directory'
        - '  Normal  Issuing  12s  cert-manager  Issuing certificate as Secret does not exist'
      ignore:
        - 'E0304 09:15:02.000417       1 run.go:74] "command failed" err="open /etc/kubernetes/pki/apiserver.crt: no such file or directory"'

  - id: x509-insecure-algorithm
    role: cause
    title: A certificate uses an algorithm or key that is no longer accepted
    pattern:
      - 'x509: cannot verify signature: insecure algorithm|x509: negative serial number|(?:ee|ca) (?:key too small|md too weak)'
    over: [x509-unknown-authority, webhook-certificate]
    explanation: >-
      The chain may be complete, but the verifier rejects how it was made: Go refuses SHA-1 signatures from 1.18 and
      negative serial numbers from 1.23. It often shows as an unknown authority, just after an upgrade.
    causes:
      - The certificate was issued with SHA-1 or a short key, and the client was rebuilt with a newer library.
    next: Issue the certificate again with SHA-256 and a key of 2048 bits or more.
    source: https://github.com/golang/go/blob/master/src/crypto/x509/x509.go
    samples:
      match:
        - 'x509: certificate signed by unknown authority (possibly because of "x509: cannot verify signature: insecure algorithm SHA1-RSA" while trying to verify candidate authority certificate "ca")'
      ignore:
        - 'x509: certificate signed by unknown authority'

  - id: x509-wrong-usage
    role: cause
    title: A certificate is not allowed to be used in this way
    pattern:
      - 'x509: certificate specifies an incompatible key usage|parent certificate cannot sign this kind of certificate|x509: certificate is not authorized to sign other certificates|x509: a root or intermediate certificate is not authorized'
    over: [x509-unknown-authority]
    explanation: >-
      Certificates state what they are for: serving, client authentication or signing others. This one is presented
      for a purpose that it does not list.
    causes:
      - A server certificate is used as a client certificate, as between etcd peers, which need both usages.
      - The issuer's certificate is not marked as a CA.
    next: Print the certificate with `openssl x509 -text`, and read its key usages and basic constraints.
    source: https://github.com/golang/go/blob/master/src/crypto/x509/verify.go
    samples:
      match:
        - 'tls: failed to verify client''s certificate: x509: certificate specifies an incompatible key usage'
      ignore:
        - 'Generating certificate with key usage server auth'

  - id: x509-malformed
    role: cause
    title: What should be a certificate or key cannot be parsed
    pattern:
      - 'x509: malformed (?:certificate|tbs|serial)|asn1: (?:structure|syntax) error|x509: failed to parse private key|error decoding (?:certificate|private key|cert) PEM block|failed to decode PEM block|no certificates? found in'
      - 'x509: SAN \w+ is malformed|tls: failed to parse certificate from server|x509: (?:invalid|unsupported|unhandled critical) \w+|x509: certificate contains duplicate extensions'
    explanation: >-
      The bytes were read, but are not a well-formed certificate or key of the expected kind. This is
      not a question of trust.
    causes:
      - The value is empty, a placeholder, or base64-encoded twice.
      - A key is in another format than the reader expects, or the certificate and key are swapped.
      - A newer Go parses more strictly, and rejects a field, such as a SAN name, that older ones let pass.
    next: Decode the Secret or file, and check that it begins with the right BEGIN line.
    source: https://github.com/golang/go/blob/master/src/crypto/x509/parser.go
    samples:
      match:
        - 'failed to parse certificate: x509: malformed certificate'
        - 'tls: failed to parse certificate from server: x509: SAN dNSName is malformed'
      ignore:
        - 'Loaded a new cert/key pair'

  - id: csr-not-approved
    role: symptom
    title: A certificate signing request was not approved or signed
    pattern:
      - '[Cc]ertificate request was not signed|certificate signing request is denied|Failed while requesting a signed certificate from the (?:master|control plane)|cannot create certificate signing request|[Tt]imed out waiting for (?:csr|CSR)'
    transient: true
    explanation: >-
      A kubelet or other client asked the cluster for a certificate and did not get one. Without it the node cannot
      register, or cannot serve logs and exec.
    causes:
      - 'Nothing approves this kind of request: kubelet serving certificates have no built-in approver.'
      - The controller manager is down or has no signing key, or the API server cannot be reached.
    next: List the CertificateSigningRequests, and look for Pending or Denied ones.
    source: https://github.com/kubernetes/kubernetes/blob/HEAD/staging/src/k8s.io/client-go/util/certificate/certificate_manager.go
    samples:
      match:
        - 'E0312 10:14:07.120455 1423 certificate_manager.go:471] Certificate request was not signed: timed out waiting for the condition'
      ignore:
        - 'Certificate rotation is enabled'

  - id: tls-stream-corrupt
    role: cause
    title: A TLS connection's data was damaged on the way
    pattern:
      - 'tls: bad record MAC|tls: error decrypting message|decryption failed or bad record mac'
    explanation: >-
      A record failed its integrity check, so bytes were changed or lost between the two ends.
    causes:
      - An MTU or checksum offload fault on the path, or a middlebox.
    next: See whether only large transfers fail.
    source: https://github.com/golang/go/blob/master/src/crypto/tls/alert.go
    samples:
      match:
        - 'local error: tls: bad record MAC'
      ignore:
        - 'tls: handshake complete'
