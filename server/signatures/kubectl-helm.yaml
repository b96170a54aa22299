area: kubectl and Helm
signatures:
  - id: kubeconfig-missing
    role: cause
    title: The client has no kubeconfig
    pattern:
      - 'connection to the server (?:localhost|127\.0\.0\.1):8080 was refused'
      - 'http://(?:localhost|127\.0\.0\.1):8080/(?:api|version|openapi)\S* dial tcp'
      - 'no configuration has been provided'
      - 'Missing or incomplete configuration info'
      - '(?:stat|open) \S*(?:kubeconfig|\.kube/config|admin\.conf): no such file or directory'
    unless: 'bootstrap-kubelet|reflector\.go:\d+\].*127\.0\.0\.1:8080'
    over: [apiserver-refused]
    explanation: >-
      No cluster is configured for this command, or the file that should say so is missing. With no
      kubeconfig, clients fall back to localhost:8080, so a refusal there says nothing about the real
      API server.
    causes:
      - The step that creates the cluster failed before writing the kubeconfig.
      - KUBECONFIG is not set in this shell, or the command runs as another user.
      - The kubeconfig exists but has no current context.
    next: Look above for a failed cluster creation, then check KUBECONFIG.
    source: https://github.com/kubernetes/client-go/blob/HEAD/tools/clientcmd/validation.go
    samples:
      match:
        - 'The connection to the server localhost:8080 was refused - did you specify the right host or port?'
        - 'Error: Kubernetes cluster unreachable: Get "http://localhost:8080/version": dial tcp [::1]:8080: connect: connection refused'
        - 'error: invalid configuration: no configuration has been provided, try setting KUBERNETES_MASTER environment variable'
        - 'error: Missing or incomplete configuration info.  Please point to an existing, complete config file:'
        - 'error: stat /tmp/demo.kubeconfig: no such file or directory'
      ignore:
        - 'The connection to the server 10.0.0.2:6443 was refused - did you specify the right host or port?'
        - 'failed to run Kubelet: unable to load bootstrap kubeconfig: stat /etc/kubernetes/bootstrap-kubelet.kubeconfig: no such file or directory'
        - 'E0304 09:15:02.000417       1 reflector.go:205] Failed to list *v1.Pod: Get http://127.0.0.1:8080/api/v1/pods?limit=500: dial tcp 127.0.0.1:8080: connect: connection refused'

  - id: kubeconfig-context-missing
    role: cause
    title: The kubeconfig lacks the requested context
    pattern:
      - 'context was not found for specified context'
      - '(?:error|Error|unreachable): context "[^"]+" does not exist'
      - 'no context exists with the name'
      - 'current-context is not set'
      - 'failed to get context "[^"]*" from \['
    explanation: A kubeconfig was loaded, and it has no entry of this name, so no cluster was contacted.
    causes:
      - The cluster was never created or is already deleted.
      - Parallel jobs overwrite one kubeconfig.
    next: Run `kubectl config get-contexts` with the same KUBECONFIG.
    source: https://github.com/kubernetes/client-go/blob/HEAD/tools/clientcmd/validation.go
    samples:
      match:
        - 'Error in configuration: context was not found for specified context: kind-demo'
        - 'error: context "kind-demo" does not exist'
        - 'error: no context exists with the name: "kind-demo"'
        - 'error: current-context is not set'
        - 'Error: failed to get context "" from ["/home/prow/.kube/config"]'
      ignore:
        - 'Set kubectl context to "kind-demo"'

  - id: in-cluster-config-missing
    role: cause
    title: The program expects in-cluster credentials and has none
    pattern:
      - 'unable to load in-cluster configuration'
      - 'serviceaccount/(?:token|namespace): no such file or directory'
      - 'serviceaccount/token: permission denied|not running in-cluster, please specify LeaderElectionNamespace|KUBERNETES_SERVICE_HOST and KUBERNETES_SERVICE_PORT must be defined'
      - 'serviceaccount/(?:token|namespace|ca\.crt)''?: No such file or directory'
    unless: '^[IW]\d{4} '
    explanation: >-
      In-cluster configuration needs the Service's address in the environment and a mounted token. One
      of them is absent or unreadable.
    causes:
      - The program runs outside a Pod with no kubeconfig.
      - automountServiceAccountToken is false.
      - The token's file is not readable by the container's user, for want of an fsGroup.
    next: Pass a kubeconfig, or let the Pod mount its service account token.
    source: https://github.com/kubernetes/client-go/blob/HEAD/rest/config.go
    samples:
      match:
        - 'error: unable to load in-cluster configuration, KUBERNETES_SERVICE_HOST and KUBERNETES_SERVICE_PORT must be defined'
        - 'F0304 09:15:02.000417       1 main.go:41] open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory'
        - 'open /var/run/secrets/kubernetes.io/serviceaccount/token: permission denied'
        - 'cat: can''t open ''/var/run/secrets/kubernetes.io/serviceaccount/token'': No such file or directory'
      ignore:
        - 'I0304 09:15:02.000417       1 main.go:41] Using in-cluster configuration'
        - 'W0513 14:16:06.203477 1 authentication.go:387] failed to read in-cluster kubeconfig for delegated authentication: open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory'

  - id: kubectl-nothing-to-act-on
    role: symptom
    title: kubectl was given nothing to act on
    pattern:
      - 'error: no matching resources found'
      - 'error: no objects passed to'
      - 'error: the path "[^"]+" does not exist'
      - 'error: resource name may not be empty'
    unless: '(?:^|Z )error: no objects passed to apply$'
    explanation: >-
      The selector, file or name was empty. `kubectl wait` with a selector fails at once when nothing
      matches yet, and an empty pipe means that the command before it produced nothing.
    causes:
      - The Pods had not been created when the wait began.
      - An earlier command produced no output or no file.
    next: Read the output of the previous command. Wait on the Deployment instead of its Pods.
    source: https://github.com/kubernetes/client-go/blob/master/rest/request.go
    samples:
      match:
        - 'error: no matching resources found'
        - 'error: no objects passed to create'
        - 'error: the path "config/web.yaml" does not exist'
        - 'error: resource name may not be empty'
      ignore:
        - 'GET error for volume attachment : resource name may not be empty'
        - 'No resources found in demo namespace.'
        - 'error: no objects passed to apply'

  - id: kustomize-failed
    role: cause
    title: Kustomize could not build the manifests
    pattern:
      - 'accumulating resources'
      - 'failed to find unique target for patch'
    broad: true
    explanation: >-
      A resource or patch that the kustomization refers to cannot be loaded or has no target. Kustomize tries each
      entry as a file and as a directory and reports both failures, so half of the message is beside the point.
    causes:
      - A file was renamed or not generated, or a remote base cannot be fetched.
      - The Kustomize version differs from the one that the files were written for.
    next: Run `kustomize build` on the innermost directory that the message names.
    source: https://github.com/kubernetes-sigs/kustomize/blob/master/api/internal/target/kusttarget.go
    samples:
      match:
        - 'Error: accumulating resources: accumulation err=''accumulating resources from ''../crd'': must resolve to a file'''
        - 'Error: no matches for Id Deployment.v1.apps/web.demo; failed to find unique target for patch Deployment.v1.apps/web.demo'
      ignore:
        - 'kustomize build config/default'

  - id: helm-release-locked
    role: cause
    title: The Helm release is stuck in an earlier operation
    pattern:
      - 'another operation \(install/upgrade/rollback\) is in progress'
      - 'has no deployed releases'
    explanation: >-
      Helm records each revision's state in a Secret, and the last one is pending or failed. An interrupted Helm
      leaves it so, and nothing need be running now.
    causes:
      - An earlier install or upgrade was cancelled, timed out or failed.
      - Two jobs deploy the same release.
    next: Read `helm history`, then roll back to the last deployed revision or uninstall.
    source: https://github.com/helm/helm/blob/HEAD/pkg/action/action.go
    samples:
      match:
        - 'Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress'
        - 'Error: UPGRADE FAILED: "web" has no deployed releases'
      ignore:
        - 'Release "web" has been upgraded. Happy Helming!'

  - id: helm-name-taken
    role: cause
    title: The Helm release or one of its objects already exists
    pattern:
      - 'cannot re-?use a name that is still in use'
      - 'cannot be imported into the current release'
      - 'rendered manifests contain a (?:new )?resource that already exists'
    explanation: >-
      Helm will not install over a release of the same name, nor adopt an object that lacks this release's ownership
      label and annotations.
    causes:
      - An earlier run left the release or its cluster-scoped objects behind.
      - Another release or kubectl created the object.
    next: Use `helm upgrade --install`, or delete or relabel the object that the message names.
    source: https://github.com/helm/helm/blob/HEAD/pkg/action/validate.go
    samples:
      match:
        - 'Error: INSTALLATION FAILED: cannot re-use a name that is still in use'
        - 'Error: INSTALLATION FAILED: Unable to continue with install: ClusterRole "web" in namespace "" exists and cannot be imported into the current release: invalid ownership metadata'
        - 'Error: rendered manifests contain a resource that already exists. Unable to continue with install'
      ignore:
        - 'Release "web" does not exist. Installing it now.'

  - id: helm-render-failed
    role: cause
    title: A chart or other Go template cannot be rendered with these values
    pattern:
      - 'nil pointer evaluating '
      - '(?:execution|parse) error at \('
      - 'values don''t meet the specifications of the schema'
      - 'template: \S+ executing "'
      - 'chart requires kubeVersion'
    explanation: >-
      Checking the chart or expanding its templates failed. Other tools that use Go templates word this
      alike. A nil pointer here is a missing parent key in the values and not a crash.
    causes:
      - A required value is unset or has moved in this chart version.
      - The chart needs another version of Helm or Kubernetes.
    next: Run `helm template --debug` with the same values, and open the template at the line given.
    source: https://github.com/helm/helm/blob/HEAD/pkg/engine/engine.go
    samples:
      match:
        - 'Error: template: web/templates/service.yaml:8:18: executing "web/templates/service.yaml" at <.Values.service.port>: nil pointer evaluating interface {}.port'
        - 'Error: execution error at (web/templates/secret.yaml:4:11): a password is required'
        - 'Error: values don''t meet the specifications of the schema(s) in the following chart(s):'
        - 'Error: chart requires kubeVersion: >=1.30.0-0 which is incompatible with Kubernetes v1.28.3'
      ignore:
        - '# Source: web/templates/service.yaml'

  - id: helm-chart-missing
    role: cause
    title: Helm cannot find the chart
    pattern:
      - 'is not a valid chart repository or cannot be reached'
      - 'no chart (?:version|name) found'
      - 'found in Chart\.yaml, but missing in charts/ directory'
      - 'no cached repo(?:sitory)? (?:found|for)'
      - 'no repository definition for'
      - 'Error: (?:INSTALLATION FAILED: )?failed to download "[\w-]+/'
    explanation: >-
      The chart, its version or a dependency is not in the repositories or the charts directory as Helm has them
      locally.
    causes:
      - The repository moved, or the version is not published.
      - '`helm repo update` or `helm dependency build` was not run.'
    next: Run `helm search repo --versions` for the chart, and check the repository's URL.
    source: https://github.com/helm/helm/blob/HEAD/pkg/cmd/repo_add.go
    samples:
      match:
        - 'Error: looks like "https://charts.example.com" is not a valid chart repository or cannot be reached: failed to fetch https://charts.example.com/index.yaml : 404 Not Found'
        - 'Error: chart "web" matching 9.9.9 not found in demo index. (try ''helm repo update''): no chart version found for web-9.9.9'
        - 'Error: found in Chart.yaml, but missing in charts/ directory: db'
        - 'Error: no cached repo found. (try ''helm repo update'')'
        - 'Error: no repository definition for https://charts.example.com. Please add the missing repos via ''helm repo add'''
        - 'Error: failed to download "demo/web" at version "9.9.9"'
      ignore:
        - '...Successfully got an update from the "demo" chart repository'

  - id: helm-wait-timed-out
    role: symptom
    tags: [announces-failure]
    title: Helm gave up waiting for the release to become ready
    pattern:
      - '(?:INSTALLATION|UPGRADE) FAILED: (?:context deadline exceeded|timed out waiting for the condition|resource not ready)'
      - '(?:failed (?:pre|post)-install|(?:pre|post)-upgrade hooks failed|due to atomic being set): .*(?:timed out waiting for the condition|context deadline exceeded)'
    explanation: >-
      Helm's time ran out, at --timeout or after five minutes, usually because a workload or hook Job
      was still not ready. With --atomic, Helm then removes the evidence.
    causes:
      - A Pod of the release is pending, crashing or cannot pull its image.
      - A claim is unbound, or a LoadBalancer Service has no address.
    next: List the release's Pods and events, or rerun with --debug to see which object is awaited.
    look:
      - '**/pod-describe.txt'
      - '**/Pod/*.yaml'
      - '**/events.log'
      - '**/events.json'
    source: https://github.com/helm/helm/blob/HEAD/pkg/cmd/install.go
    samples:
      match:
        - 'Error: INSTALLATION FAILED: context deadline exceeded'
        - 'Error: INSTALLATION FAILED: failed post-install: timed out waiting for the condition'
      ignore:
        - 'wait.go:48: [debug] beginning wait for 12 resources with timeout of 5m0s'

  - id: helm-failed
    role: symptom
    title: 'A Helm command failed: {innermost|see this line}'
    pattern:
      - '(?:INSTALLATION|UPGRADE) FAILED'
      - 'Kubernetes cluster unreachable'
    broad: true
    explanation: >-
      Helm passes on the error that stopped it, from the chart, the kubeconfig or the API server. Objects that it had
      already applied stay in the cluster.
    causes:
      - The cluster rejected an object or could not be reached.
    next: Read the last clause of the error, and `helm status` for the release.
    source: https://github.com/helm/helm/blob/HEAD/pkg/cmd/upgrade.go
    samples:
      match:
        - 'Error: UPGRADE FAILED: cannot patch "web" with kind Deployment'
        - 'Error: Kubernetes cluster unreachable'
      ignore:
        - 'STATUS: deployed'

  - id: kubectl-apply-empty
    role: symptom
    title: kubectl apply was given no objects
    pattern:
      - '(?:^|Z )error: no objects passed to apply$'
    transient: true
    explanation: >-
      The input was empty. The addon manager prints this on every pass for a label that nothing carries, which is
      harmless; in a script it means that the command before the pipe produced nothing.
    causes:
      - The command that should have rendered the manifests failed.
    next: Read the lines just above for that command's own error.
    source: https://github.com/kubernetes/kubectl/blob/master/pkg/cmd/apply/apply.go
    samples:
      match:
        - 'error: no objects passed to apply'
      ignore:
        - 'deployment.apps/web configured'

  - id: kustomize-file-refused
    role: cause
    title: Kustomize cannot use a file or field of the kustomization
    pattern:
      - 'is not in or below ''|unable to find one of ''kustomization\.yaml''|may not add resource with an already registered id|no matches for (?:Original)?Id |invalid Kustomization: |must build at directory: not a valid directory|var ''\{\S+ .{0,200}cannot be mapped to a field'
    explanation: >-
      The kustomization refers to a path outside its root or one that is absent, lists an object twice, or patches one
      that is not there.
    causes:
      - A file or object was renamed, or the Kustomize version differs from the one that it was written for.
    next: Run `kustomize build` on that folder with the job's version.
    source: https://github.com/kubernetes-sigs/kustomize/blob/master/api/internal/loader/loadrestrictions.go
    samples:
      match:
        - 'Error: accumulating resources: security; file ''/src/crds/a.yaml'' is not in or below ''/src/config/default'''
      ignore:
        - 'kustomize build config/default'

  - id: kubeconfig-unreadable
    role: cause
    title: The kubeconfig, or a file that it names, cannot be read
    pattern:
      - 'error loading config file "|unable to read (?:client-cert|client-key|certificate-authority) \S+ for|no server found for cluster|invalid configuration: (?:\[)?(?:cluster has no server|client-cert-data and client-cert)'
    unless: 'unable to read existing bootstrap client config'
    explanation: >-
      The client stopped before it made any request: the file is malformed or not readable by this user, or points at
      certificates that are not there.
    causes:
      - The file was copied without its certificates, belongs to root, or holds an error message instead of YAML.
    next: Run `kubectl config view` as the same user.
    source: https://github.com/kubernetes/client-go/blob/master/tools/clientcmd/validation.go
    samples:
      match:
        - 'error: unable to read certificate-authority /etc/kubernetes/pki/ca.crt for kubernetes due to open /etc/kubernetes/pki/ca.crt: no such file or directory'
      ignore:
        - 'Config loaded from file: /root/.kube/config'
        - 'E0304 09:15:02.000417    2576 bootstrap.go:241] "Unhandled Error" err="unable to read existing bootstrap client config from /var/lib/kubelet/kubeconfig: invalid configuration: [unable to read client-cert /var/lib/kubelet/pki/kubelet-client-current.pem for default-auth due to open /var/lib/kubelet/pki/kubelet-client-current.pem: no such file or directory]"'

  - id: helm-release-unreachable
    role: cause
    title: Helm cannot find its release or its server side
    pattern: 'could not find (?:a ready )?tiller|Error: (?:uninstall: Release not loaded: \S+ )?release: not found|incompatible versions client\['
    explanation: >-
      Helm keeps releases in Secrets of one namespace, or in version 2 behind Tiller. What it looked for is not there,
      or does not match the cluster.
    causes:
      - The namespace is wrong, or an earlier install failed or was removed.
    next: Run `helm list -A --all`.
    source: https://github.com/helm/helm/blob/main/pkg/storage/driver/driver.go
    samples:
      match:
        - 'Error: release: not found'
      ignore:
        - 'release "web" uninstalled'

  - id: chart-testing-failed
    role: symptom
    tags: [announces-failure]
    title: 'chart-testing could not install or test a chart'
    pattern:
      - 'Error installing charts: Error processing charts'
    broad: true
    explanation: >-
      ct installs each changed chart in a new namespace, runs helm test and then prints events and Pod logs. Helm's
      own error comes before that long dump.
    causes:
      - A Pod did not become ready in time, or a test hook failed.
    next: >-
      Go up to the first line after "Installing chart" that begins with Error.
    source: https://github.com/helm/chart-testing/issues/458
    samples:
      match:
        - 'Error: Error installing charts: Error processing charts'
      ignore:
        - 'All charts installed successfully'
