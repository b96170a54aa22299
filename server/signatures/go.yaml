area: Go programs and builds
signatures:
  - id: go-nil-dereference
    role: cause
    tags: [ends-program]
    title: A Go program used a nil pointer or map
    pattern:
      - 'invalid memory address or nil pointer dereference'
      - 'assignment to entry in nil map'
    explanation: >-
      This is a bug in the program, whatever set it off. Unless the panic was recovered the process
      ends, and in a test binary the remaining tests never run.
    causes:
      - An optional field was unset, or a result was used although its call had failed.
      - Clean-up ran after a set-up that did not finish.
    next: >-
      Open the first frame below the runtime's own in the stack that follows, and check the lines
      above for an earlier error.
    source: https://github.com/golang/go/blob/master/src/runtime/panic.go
    samples:
      match:
        - 'panic: runtime error: invalid memory address or nil pointer dereference [recovered]'
        - 'panic: assignment to entry in nil map'
      ignore:
        - 'STEP: Checking that a nil pointer is tolerated'

  - id: go-runtime-panic
    role: cause
    tags: [ends-program]
    title: 'A Go program panicked: {error}'
    pattern:
      - 'runtime error: (?<error>index out of range|slice bounds out of range|integer divide by zero|hash of unhashable type|makeslice: \w+ out of range)'
      - '(panic: |Observed a panic.{1,80})(?<error>interface conversion: )'
      - 'panic: (?<error>send on closed channel|close of (closed|nil) channel|sync: negative WaitGroup counter)'
      - 'fatal error: (?<error>stack overflow|sync: unlock of unlocked mutex)'
      - 'runtime error: (?<error>comparing uncomparable type|negative shift amount|cgo argument has Go pointer)'
      - '(?<error>goroutine stack exceeds \d+-byte limit|sync: (?:RUnlock|Unlock) of unlocked RWMutex|unaligned 64-bit atomic operation)'
    subject: error
    explanation: >-
      The runtime stopped an operation that cannot be carried out. It is a bug in the code at the
      top of the stack, even when unusual input brought it on.
    causes:
      - A list was empty, or a value had another type than the code assumed.
      - 'For channels and wait groups: two goroutines disagree on the order of shutdown.'
    next: Open the first frame of the stack that is in the project's own code.
    source: https://github.com/golang/go/blob/master/src/runtime/error.go
    samples:
      match:
        - 'panic: runtime error: index out of range [0] with length 0'
        - 'panic: interface conversion: interface {} is cache.DeletedFinalStateUnknown, not *v1.Pod'
        - 'panic: close of closed channel'
        - 'fatal error: stack overflow'
        - 'panic: runtime error: comparing uncomparable type map[string]string'
        - 'runtime: goroutine stack exceeds 1000000000-byte limit'
      ignore:
        - 'Invalid value: 70000: port out of range'

  - id: go-data-race
    role: cause
    title: The race detector found a data race
    pattern:
      - 'WARNING: DATA RACE'
      - 'race detected during execution of test'
    explanation: >-
      Two goroutines touched the same memory without synchronization, and at least one wrote to it. Such
      a report is real, even if it rarely shows. In a test binary, whichever tests were running at the
      time are failed.
    causes:
      - An object from an informer's cache was changed without a deep copy.
      - A test shares a variable with a goroutine that it started, or that an earlier test left running.
    next: >-
      Compare the top frames of the two stacks, "Write at" and "Previous read" or the like, and see
      where each goroutine was created.
    source: https://github.com/golang/go/blob/master/src/testing/testing.go
    samples:
      match:
        - 'WARNING: DATA RACE'
        - '    testing.go:1465: race detected during execution of test'
      ignore:
        - '+ go test -race ./...'

  - id: go-concurrent-map
    role: cause
    tags: [ends-program, product]
    title: Two goroutines used a map at the same time
    pattern: 'fatal error: concurrent map (writes|read and map write|iteration and map write)'
    explanation: >-
      The runtime noticed unsynchronized use of a map and ended the process; this cannot be
      recovered. The stack shows only one of the two parties.
    causes:
      - Labels or annotations of a cached object were changed in place.
      - A shared map or scheme has no lock.
    next: Find the map in the first goroutine's stack, then run with -race to see the other party.
    source: https://github.com/golang/go/blob/go1.19.8/src/runtime/map.go
    samples:
      match:
        - 'fatal error: concurrent map read and map write'
      ignore:
        - 'Starting workers: 10 concurrent map tasks'

  - id: go-deadlock
    role: cause
    tags: [ends-program]
    title: Every goroutine is blocked
    pattern: 'all goroutines are asleep - deadlock!'
    explanation: Nothing in the program can ever run again, so the runtime ended it.
    causes:
      - A lock is taken twice, or a channel has no one at its other end.
    next: Read what each goroutine below is waiting for.
    source: https://github.com/golang/go/blob/master/src/runtime/proc.go
    samples:
      match:
        - 'fatal error: all goroutines are asleep - deadlock!'
      ignore:
        - 'STEP: Checking that no deadlock occurs'

  - id: go-panic
    role: symptom
    tags: [ends-program]
    title: A Go program panicked and exits
    pattern: '(^|\] |\n|\dZ |message: (?:\|-? |.)?)panic: \S'
    unless: 'ginkgowrapper\.FailurePanic'
    broad: true
    explanation: >-
      The program met something that it could not handle, and the Go runtime prints this as it ends the
      process. The stack follows.
    causes:
      - A bug in the code at the top of the stack.
      - 'Start-up failed, and the program panics on purpose: the text after "panic" is the error.'
    next: Read the first goroutine's stack down to the first frame in the project's own code.
    source: https://github.com/golang/go/blob/master/src/runtime/panic.go
    samples:
      match:
        - 'panic: unable to load configuration'
        - 'W0304 09:15:02.000] panic: unable to load configuration'
        - '2025-03-04T09:15:02.000417000Z panic: unable to load configuration'
        - 'message: "panic: unable to load configuration"'
      ignore:
        - 'kernel.panic: 10'
        - 'panic: (ginkgowrapper.FailurePanic) 0xc000a1b2c0 [recovered]'

  - id: go-panic-caught
    role: cause
    over: [go-nil-dereference, go-runtime-panic, go-panic-with-message]
    title: A Go program caught a panic
    pattern:
      - 'Observed a panic'
      - 'http: panic serving'
      - 'apiserver panic''d on \w+'
      - 'Reconciler error.{0,40}panic: .{0,300}\[recovered\]'
    unless: 'net/http: abort Handler|killing connection/stream because'
    explanation: >-
      The program met something that it could not handle, and a handler caught the panic and logged it.
      Servers and controller-runtime then fail only that request or reconcile; other Kubernetes code
      goes on to exit, with a bare "panic:" line.
    causes:
      - A bug in the program, most often a nil value or an empty list that it did not expect.
    next: 'Read the stack below: the first frame of the program''s own code after `panic(` is at fault.'
    source: https://github.com/golang/go/blob/master/src/runtime/panic.go
    samples:
      match:
        - 'E0304 09:15:02.000417       1 controller.go:347] "Reconciler error" err="panic: runtime error: invalid memory address or nil pointer dereference [recovered]" controller="machine"'
        - 'E0304 09:15:02.000417       1 runtime.go:79] Observed a panic: "unexpected state" (unexpected state)'
        - '2025/03/04 09:15:02 http: panic serving 10.0.0.4:51442: unexpected state'
        - 'apiserver panic''d on GET /api/v1/pods'
      ignore:
        - 'kernel.panic: 10'
        - 'E0304 09:15:02.000417       1 runtime.go:77] Observed a panic: net/http: abort Handler'
        - 'E0304 09:15:02.000417       1 wrap.go:32] apiserver panic''d on GET /api/v1/pods: killing connection/stream because serving request timed out and response had been started'

  - id: go-compile-error
    role: cause
    tags: [product]
    title: 'Go code does not compile: {file|see this line}'
    pattern:
      - '(?<file>[\w./@+-]+\.go):\d+:\d+: (undefined: |cannot use |not enough (arguments|return values)|too many (arguments|return values)|unknown field |syntax error: |missing return|assignment mismatch|invalid operation: |declared (and|but) not used)'
      - '(?<file>[\w./@+-]+\.go):\d+:\d+: .{1,200}( undefined \(type | redeclared in this block|imported (as \w+ )?and not used|declared (and|but) not used| does not implement )'
      - 'import cycle not allowed'
      - '(?<file>[\w./@+-]+\.go):\d+:\d+: (?:cannot (?:convert|assign|range over|infer)|too few values|no new variables|invalid (?:argument|use of|receiver)|could not import|mismatched types|missing function body|expected ''|non-name |duplicate (?:field|case)|undeclared name|impossible type)'
      - '(?<file>[\w./@+-]+\.go):\d+: (?:undefined: |cannot use |not enough arguments|too many arguments|imported and not used|[\w.]+ undefined \(type )'
    subject: file
    explanation: >-
      No test of this package, or of any that imports it, can run. Presubmits build the change merged
      into the newest base branch, so this can fail in CI and not on the author's branch.
    causes:
      - The base branch changed something that the change uses.
      - 'If the file is in a dependency: modules that must match, such as client-go and controller-runtime, are at different versions.'
    next: Rebase and run `go vet ./...`; for a dependency, compare its go.mod with yours.
    source: https://github.com/golang/go/blob/go1.19.8/src/cmd/compile/internal/typecheck/stmt.go
    samples:
      match:
        - 'internal/controller/widget.go:41:9: undefined: ptr.To'
        - 'pkg/cache/cache.go:88:14: opts.Namespace undefined (type Options has no field or method Namespace)'
        - '	imports example.com/acme/demo/pkg/cache: import cycle not allowed'
        - 'pkg/web/web.go:31:14: cannot convert x (variable of type int) to type string'
        - 'vendor/example.com/api/zz_generated.deepcopy.go:42: undefined: conversion.GeneratedDeepCopyFunc'
      ignore:
        - '    widget_test.go:41: undefined behaviour is tolerated'

  - id: go-build-failed
    role: symptom
    tags: [announces-failure]
    title: A Go package failed to build
    pattern:
      - '\s\[(build|setup) failed\]'
      - 'Failed to compile \S+:'
    broad: true
    explanation: >-
      The tests of this package did not run, because it or something that it imports failed to
      compile or to pass the checks of go vet. The messages come earlier in the output.
    causes:
      - A compile error, or a module that could not be resolved.
    next: Look above for a line of "#" and the package's name; the errors follow it.
    source: https://github.com/golang/go/blob/master/src/cmd/go/internal/test/test.go
    samples:
      match:
        - 'FAIL	example.com/acme/demo/pkg/cache [build failed]'
        - 'Failed to compile e2e:'
      ignore:
        - 'ok  	example.com/acme/demo/pkg/cache	0.412s'

  - id: go-version-mismatch
    role: cause
    title: The Go toolchain does not suit the code
    pattern:
      - 'requires go >= ?\d[\w.]+'
      - 'note: module requires Go \d'
      - 'invalid go version ''[\w.]+'': must match format'
      - 'unknown directive: (toolchain|godebug)'
      - 'package \S+ is not in (GOROOT|std) \('
      - 'compile: version "?go[\w.]+"? does not match go tool version'
      - 'the Go language version \(go[\d.]+\) used to build golangci-lint is lower'
      - 'toolchain not available'
      - 'does not meet the minimum bootstrap requirement of go|Kubernetes requires go[\d.]+ or greater|requires newer Go version go\d|requires go1\.\d+ or later \(-lang'
    explanation: >-
      The module, or a tool being installed, needs a different Go than the one in the job's image,
      usually a newer one.
    causes:
      - A dependency bump raised the go line in go.mod.
      - A tool is installed at @latest, and its new release needs a newer Go.
    next: Compare `go version` in the job with go.mod; update the image, or pin the tool.
    look: ['**/prowjob.json']
    source: https://github.com/kubernetes-sigs/kernel-module-management/pull/1036
    samples:
      match:
        - 'go: go.mod requires go >= 1.24.0 (running go 1.23.6; GOTOOLCHAIN=local)'
        - 'note: module requires Go 1.21'
        - 'go.mod:3: invalid go version ''1.22.0'': must match format 1.23'
        - 'go.mod:5: unknown directive: toolchain'
        - 'pkg/util/sort.go:20:2: package slices is not in GOROOT (/usr/local/go/src/slices)'
        - 'compile: version "go1.22.1" does not match go tool version "go1.22.5"'
        - 'Error: can''t load config: the Go language version (go1.23) used to build golangci-lint is lower than the targeted Go version (1.24.0)'
        - 'go: download go1.23 for linux/amd64: toolchain not available'
        - 'go tool dist: go1.24.2 does not meet the minimum bootstrap requirement of go1.24.6 or later'
      ignore:
        - 'go: downloading go1.24.0 (linux/amd64)'

  - id: go-checksum-mismatch
    role: cause
    title: Module {module} does not match its recorded checksum
    pattern: 'verifying (?<module>[^\s@]+)@\S+ checksum mismatch'
    subject: module
    explanation: >-
      The content that was downloaded for this version is not what go.sum or the checksum database
      recorded, and Go refuses to build with it.
    causes:
      - The module's author moved a tag, so that the proxy and the origin differ.
      - The module cache is corrupt, or go.sum was merged badly.
    next: >-
      Run `go clean -modcache` and download through the default proxy. Do not change go.sum until
      you know why the content differs.
    source: https://github.com/kubernetes-sigs/kubebuilder/issues/1169
    samples:
      match:
        - 'verifying example.com/acme/machinery@v0.3.1/go.mod: checksum mismatch'
      ignore:
        - 'all modules verified'

  - id: go-modules-untidy
    role: cause
    tags: [product]
    title: go.mod, go.sum or vendor is out of step with the code
    pattern:
      - 'missing go\.sum entry'
      - 'updates to go\.(mod|sum) needed'
      - 'inconsistent vendoring in'
      - 'no required module provides package'
      - 'cannot find module providing package'
      - 'but does not contain package'
      - 'cannot find package "[^"]+" in'
    explanation: >-
      Builds do not update the module files by themselves, and an import or requirement is not covered
      by them or cannot be found.
    causes:
      - A dependency was changed without `go mod tidy` or `go mod vendor`.
      - Another module in the repository was not updated too, or the package was removed upstream.
    next: >-
      Run `go mod tidy`, and `go mod vendor` if the project vendors, in each module, and commit the
      result.
    source: https://github.com/golang/go/blob/master/src/cmd/go/internal/modload/import.go
    samples:
      match:
        - 'main.go:24:2: missing go.sum entry for module providing package k8s.io/klog/v2 (imported by example.com/acme/demo); to add:'
        - 'go: updates to go.mod needed; to update it:'
        - 'go: inconsistent vendoring in /home/prow/go/src/example.com/acme/demo:'
        - 'main.go:24:2: no required module provides package example.com/acme/lib; to add it:'
        - 'main.go:24:2: cannot find module providing package example.com/acme/lib: import lookup disabled by -mod=vendor'
        - '	k8s.io/api/auditregistration/v1alpha1: module k8s.io/api@latest found (v0.30.1), but does not contain package k8s.io/api/auditregistration/v1alpha1'
        - 'main.go:24:2: cannot find package "example.com/acme/lib" in any of:'
      ignore:
        - '+ go mod tidy'

  - id: go-module-unresolvable
    role: cause
    title: A required module version cannot be resolved
    pattern:
      - '@\S+ (reading \S+ at revision \S+ |invalid version: )unknown revision'
      - 'invalid pseudo-version: '
      - 'module declares its path as:'
      - 'no matching versions for query'
      - 'unrecognized import path "'
      - 'git (?:ls-remote|fetch) .{0,300}exit status 128|invalid version: (?:module contains a go\.mod file, so|go\.mod has post-v|git fetch|should be v0 or v1)'
    explanation: >-
      Go asked for a module at a path and version that its origin does not serve, or Git could not read
      that origin.
    causes:
      - The commit or tag was removed, or the module was renamed or is private.
      - 'For v0.0.0 of a k8s.io module: k8s.io/kubernetes is required without replace lines for its staging modules.'
      - The repository is private, and the job has no credentials for it.
    next: Find who requires it with `go mod graph`, and move to a version that exists.
    source: https://github.com/golang/go/blob/master/src/cmd/go/internal/modfetch/codehost/codehost.go
    samples:
      match:
        - 'go: k8s.io/api@v0.0.0: reading k8s.io/api/go.mod at revision v0.0.0: unknown revision v0.0.0'
        - 'go: example.com/acme/lib@v0.0.0-20190301000000-5c1e77b0aaaa: invalid pseudo-version: does not match version-control timestamp'
        - '	module declares its path as: example.com/acme/newname'
        - 'go: example.com/acme/lib@latest: no matching versions for query "latest"'
        - 'go: example.com/acme/lib@v1.2.0: unrecognized import path "example.com/acme/lib": parse https://example.com/acme/lib?go-get=1: no go-import meta tags'
        - 'go: example.com/a@v1.0.0: git ls-remote -q origin in /go/pkg/mod/cache/vcs/4f2a: exit status 128:'
      ignore:
        - 'go: downloading example.com/acme/lib v1.2.0'

  - id: go-module-download-failed
    role: cause
    title: Downloading a Go module failed
    pattern:
      - '(/@v/|/lookup/\S+@v|/tile/8/)\S+ .{0,200}(stream error|i/o timeout|connection reset|TLS handshake timeout|unexpected EOF|server sent GOAWAY)'
      - 'reading http\S+(/@v/|/lookup/)\S+ (40[34]|410|429|50[0234]) \w+'
    over: [tls-handshake-timeout]
    explanation: >-
      The build fetches modules and checksums over the network, and one request failed. A cut connection
      or a 5xx is the network's or the proxy's fault; a 404 or 410 means that the proxy cannot get this
      version.
    causes:
      - A passing fault of the proxy or of the job's network.
      - The version is private, was deleted, or was tagged moments ago.
    next: Retry. If it recurs, run `go mod download` with retries as a step of its own.
    source: https://github.com/kubernetes-sigs/kueue/issues/15258
    samples:
      match:
        - 'go: example.com/acme/lib@v1.2.0: reading https://modules.example.com/example.com/acme/lib/@v/v1.2.0.mod: 502 Bad Gateway'
        - 'go: k8s.io/api@v0.30.1: read "https://modules.example.com/k8s.io/api/@v/v0.30.1.zip": stream error: stream ID 171; INTERNAL_ERROR; received from peer'
      ignore:
        - 'GOPROXY=https://modules.example.com,direct'

  - id: go-tool-killed
    role: cause
    tags: [container-ended]
    title: The Go {tool} step was killed
    pattern: '/(?<tool>compile|link|vet): signal: killed'
    subject: tool
    explanation: >-
      The compiler or linker was killed from outside, which in a container usually means its memory
      limit.
    causes:
      - Go starts as many builds as the node has cores, whatever the Pod's share.
      - '-race, or several large binaries at once, need more than the job requests.'
    next: Raise the job's memory, or lower the parallelism with -p or GOMAXPROCS.
    look: ['**/prowjob.json']
    source: https://github.com/kubernetes-sigs/kind/blob/main/site/content/docs/user/known-issues.md
    samples:
      match:
        - 'k8s.io/api/core/v1: /usr/local/go/pkg/tool/linux_amd64/compile: signal: killed'
      ignore:
        - '/usr/local/go/pkg/tool/linux_amd64/compile -o $WORK/b001/_pkg_.a'

  - id: go-lint-finding
    role: cause
    tags: [product]
    title: The linter {linter} objects to the code
    pattern:
      - '\.go:\d+:.{1,400} \((?<linter>errcheck|staticcheck|gosimple|ineffassign|typecheck|misspell|gocritic|gofumpt|goimports|unparam|unconvert|gocyclo)\)'
      - '\.go:\d+:.{1,400} \((?<linter>govet|gofmt|gosec|revive|unused|godot|goconst|nolintlint|stylecheck|importas|ginkgolinter|errorlint|modernize)\)'
    subject: linter
    explanation: >-
      golangci-lint fails the job on any finding. Findings of typecheck are different: they mean
      that the code, or the standard library, could not be loaded at all.
    causes:
      - The change broke a rule.
      - 'In files that the change did not touch: the linter or Go was updated.'
    next: Run the repository's lint target, which pins the same version as CI.
    source: https://github.com/golangci/golangci-lint/blob/main/test/run_test.go
    samples:
      match:
        - 'pkg/cache/cache.go:88:14: Error return value of `f.Close` is not checked (errcheck)'
        - 'pkg/cache/cache.go:12:1: exported: exported type Store should have comment or be unexported (revive)'
      ignore:
        - 'level=info msg="[lintersdb] Active 5 linters: [errcheck govet ineffassign staticcheck unused]"'

  - id: go-lint-timeout
    role: cause
    title: golangci-lint ran out of time
    pattern: 'Timeout exceeded: try increasing it by passing --timeout option'
    explanation: >-
      The linter has to compile the whole module first, and with a cold cache that can use up its limit.
      The timeout says nothing about the code.
    causes:
      - Modules were still downloading, or the job has little CPU.
    next: Raise run.timeout in the linter's configuration, or download modules in an earlier step.
    source: https://github.com/golangci/golangci-lint/blob/main/pkg/commands/run.go
    samples:
      match:
        - 'level=error msg="Timeout exceeded: try increasing it by passing --timeout option"'
      ignore:
        - '+ golangci-lint run --timeout 10m'

  - id: go-build-chatter
    role: noise
    title: The Go toolchain reports ordinary work
    pattern:
      - 'go: (downloading|extracting|finding) \S*(error|fail|panic|fatal)\S* v\d'
      - 'in statically linked applications requires at runtime the shared libraries'
      - '\[no test files\]'
    explanation: >-
      A module with an alarming name is being downloaded, a package has no tests, or the linker adds its
      usual note on static builds. None of these fails a build.
    source: https://github.com/golang/go/blob/master/src/cmd/go/internal/modfetch/fetch.go
    samples:
      match:
        - 'go: downloading github.com/pkg/errors v0.9.1'
        - '/_/os/user/cgo_lookup_unix.go:37: warning: Using ''getgrgid_r'' in statically linked applications requires at runtime the shared libraries from the glibc version used for linking'
        - '?   	example.com/acme/demo/pkg/errors	[no test files]'
      ignore:
        - 'go: github.com/pkg/errors@v0.9.1: missing go.sum entry'

  - id: go-native-crash
    role: cause
    tags: [ends-program]
    title: A Go program crashed on a signal outside Go's own checks
    pattern:
      - 'fatal error: unexpected signal during runtime execution'
      - '(^|\] )SIG(SEGV: segmentation violation|ILL: illegal instruction|BUS: bus error)'
    explanation: >-
      This is no ordinary panic: the fault was in C code, in the runtime or in the binary itself,
      and could not be recovered.
    causes:
      - A cgo library, or static linking with glibc, is at fault.
      - The binary runs under emulation, or on a CPU that it was not built for.
    next: >-
      See whether "signal arrived during cgo execution" follows, and compare the binary's
      architecture with the node's.
    source: https://github.com/golang/go/blob/go1.19.8/src/runtime/sigtab_linux_generic.go
    samples:
      match:
        - 'fatal error: unexpected signal during runtime execution'
        - 'SIGILL: illegal instruction'
      ignore:
        - '[signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x6a41c7]'

  - id: bazel-fetch-failed
    role: cause
    title: Bazel could not fetch an external repository
    pattern:
      - 'An error occurred during the fetch of repository|Error downloading \[http|no such package ''@|Checksum was \w+ but wanted'
    explanation: >-
      Bazel downloads dependencies named in WORKSPACE or MODULE.bazel before it builds. One is unreachable, gone, or
      no longer has the pinned hash.
    causes:
      - The host had an outage, or the archive was moved or regenerated.
    next: Try the URL in the message, and add a mirror or update the checksum.
    source: https://github.com/bazelbuild/bazel/blob/master/src/main/java/com/google/devtools/build/lib/bazel/repository/downloader/HttpDownloader.java
    samples:
      match:
        - 'ERROR: An error occurred during the fetch of repository ''io_bazel_rules_go'':'
      ignore:
        - 'INFO: Repository io_bazel_rules_go instantiated at:'

  - id: bazel-build-files-stale
    role: cause
    tags: [product]
    title: Bazel's BUILD files do not match the sources
    pattern:
      - 'missing strict dependencies|no such target ''|missing input file ''|is not visible from target|no such package ''[a-z]|BUILD file not found (?:in|on)'
    explanation: >-
      A rule names a file, target or dependency that is not there, or omits one that the code imports.
    causes:
      - Files or imports changed, and Gazelle or update-bazel.sh was not run.
    next: Regenerate the BUILD files.
    source: https://github.com/bazelbuild/rules_go/blob/master/go/tools/builders/importcfg.go
    samples:
      match:
        - 'compilepkg: missing strict dependencies:'
      ignore:
        - 'INFO: Analyzed 120 targets'

  - id: bazel-failed
    role: symptom
    tags: [announces-failure]
    title: A Bazel build or test failed
    pattern:
      - 'Build did NOT complete successfully|Executed \d+ out of \d+ tests?: .{0,80}fails? (?:locally|remotely|to build)|Analysis of target \S+ failed|Server terminated abruptly \(error code'
    broad: true
    explanation: >-
      This is Bazel's summary. A server that terminated abruptly was usually killed for memory.
    causes:
      - A compile step or test above failed.
    next: Search upwards for the first line that begins with ERROR or FAIL.
    source: https://github.com/bazelbuild/bazel/blob/master/src/main/java/com/google/devtools/build/lib/runtime/UiStateTracker.java
    samples:
      match:
        - 'FAILED: Build did NOT complete successfully'
      ignore:
        - 'INFO: Build completed successfully, 12 total actions'

  - id: go-panic-stack
    role: symptom
    title: This stack is that of a panic
    pattern:
      - 'runtime\.HandleCrash(?:WithContext)?\('
    broad: true
    explanation: >-
      Kubernetes' HandleCrash logs a panic and by default lets it end the process. The frame just after
      the last `panic(` is the code at fault, and the panic's message stands above the stack.
    causes:
      - A bug in the program, most often a nil value on an error path.
    next: Find the first frame below `panic(` that is not in the runtime.
    source: https://github.com/kubernetes/apimachinery/blob/master/pkg/util/runtime/runtime.go
    samples:
      match:
        - 'k8s.io/apimachinery/pkg/util/runtime.HandleCrash(0x0, 0x0, 0x0)'
      ignore:
        - 'k8s.io/apimachinery/pkg/util/wait.Until(0x0)'

  - id: go-link-failed
    role: cause
    title: Linking or cgo compilation failed
    pattern:
      - 'running (?:gcc|clang|\S+-gcc) failed: exit status|undefined reference to |/usr/bin/ld: cannot find|fatal error: \S+\.h: No such file|was not found in the pkg-config search path|C compiler "?\w+"? not found|-race requires cgo|build constraints exclude all Go files|relocation target \S+ not defined'
    over: [file-missing]
    unless: '^DEBUG: |gazelle: '
    explanation: >-
      A C compiler, header, library or symbol that the build needs is absent or failed, or the package
      has no files for this platform and tags.
    causes:
      - The build image lacks a development package, or CGO_ENABLED, GOOS or GOARCH is not what the code expects.
    next: Check the build's environment and the image's packages.
    source: https://github.com/golang/go/blob/master/src/cmd/link/internal/ld/lib.go
    samples:
      match:
        - '/usr/local/go/pkg/tool/linux_amd64/link: running gcc failed: exit status 1'
      ignore:
        - 'running gcc -o web'
        - 'DEBUG: /cache/external/bazel_gazelle/internal/go_repository.bzl:209:18: org_golang_x_net: package golang.org/x/sys/windows: build constraints exclude all Go files in /cache/windows'
        - 'gazelle: finding module path for import golang.org/x/sys/windows: package golang.org/x/sys/windows: build constraints exclude all Go files in /cache/windows'

  - id: go-vet-finding
    role: cause
    tags: [product]
    title: go vet objects to the code
    pattern:
      - 'non-constant format string in call to|call has arguments but no formatting directives|format %\S+ (?:has arg \S+ of wrong type|reads arg #\d)|passes lock by value|copies lock value|loop variable \w+ captured by func literal|does not support error-wrapping directive'
    explanation: >-
      `go test` runs some vet checks first, and reports the package as a failed build when one objects. New Go
      releases add checks.
    causes:
      - The code is new, or the Go version was raised.
    next: Correct the line that is named.
    source: https://github.com/golang/tools/blob/master/go/analysis/passes/printf/printf.go
    samples:
      match:
        - 'pkg/web/web.go:31:14: non-constant format string in call to fmt.Errorf'
      ignore:
        - 'formatting directives are fine'

  - id: go-module-mode-wrong
    role: cause
    title: The go command is run outside a module, or in a way that it no longer supports
    pattern:
      - 'go\.mod file not found in current directory|cannot find main module|does not contain main module or its selected dependencies|contains one or more (?:replace|exclude) directives|''go get'' is no longer supported outside a module|cannot use path@version syntax in GOPATH mode|-mod may only be set to readonly|ambiguous import: found package|use of internal package \S+ not allowed'
      - 'cannot find GOROOT directory|can''t load package: package \S+ no (?:buildable )?Go (?:source )?files|GOPATH entry is relative|no Go files in /'
      - 'working directory is not part of a module'
    over: [go-modules-untidy]
    explanation: >-
      The command's directory, flags or go.mod do not fit how modules work in this Go version.
    causes:
      - A script runs in the wrong folder, or uses `go get` or `go install` in an outdated way.
    next: Check the working directory, GOFLAGS and the Go version.
    source: https://github.com/golang/go/blob/master/src/cmd/go/internal/modload/init.go
    samples:
      match:
        - 'go: go.mod file not found in current directory or any parent directory; see ''go help modules'''
        - 'can''t load package: package web: no Go files in /src/web'
        - 'no required module provides package example.com/tool: working directory is not part of a module'
      ignore:
        - 'go: creating new go.mod'

  - id: go-panic-with-message
    role: cause
    tags: [ends-program]
    title: A library panicked because it was misused
    pattern:
      - 'panic: (?:reflect[.:]|duplicate metrics|descriptor Desc|proto: |http: multiple registrations|\S+ flag redefined|cannot parse ''|interface conversion|non-positive interval|invalid argument to Int|sync: WaitGroup is reused|regexp: Compile)|flag redefined: \w'
    unless: 'ginkgo|duplicate metrics collector|interface conversion'
    explanation: >-
      A library refused something that can only be a programming error: a flag, metric or type registered twice, a
      zero interval, or a value that must parse and does not.
    causes:
      - Two dependencies register the same name, or a default is missing.
    next: Read the first frame below that belongs to the program.
    source: https://github.com/golang/go/blob/master/src/flag/flag.go
    samples:
      match:
        - 'panic: /manager flag redefined: log_dir'
      ignore:
        - 'flag defined: log_dir'
        - 'panic: /tmp/e2e.test flag redefined: ginkgo.seed'
        - 'panic: duplicate metrics collector registration attempted'
        - 'panic: interface conversion: interface {} is cache.DeletedFinalStateUnknown, not *v1.Pod'

  - id: go-lint-cannot-load
    role: cause
    title: golangci-lint could not load or analyse the code
    pattern:
      - 'context loading failed: |can''t run linter \w+|could not load export data|unsupported version of the configuration|unknown linters: '''
    explanation: >-
      The linter could not do its work: the code does not load, it timed out while it compiled the
      packages, or does not fit this Go version or configuration.
    causes:
      - The timeout is too short for a cold cache, or the linter is older than the Go toolchain.
    next: Raise --timeout, or update golangci-lint.
    source: https://github.com/golangci/golangci-lint/blob/HEAD/pkg/commands/run.go
    samples:
      match:
        - 'level=error msg="Running error: context loading failed: failed to load packages: timed out to load packages"'
      ignore:
        - 'level=info msg="[loader] Go packages loading took 3s"'

  - id: go-generator-failed
    role: symptom
    tags: [announces-failure]
    title: 'A code generator could not process the API types'
    pattern:
      - 'OpenAPI code generation error: |Failed making a parser: |not all generators ran successfully|Error: load packages in root "'
    explanation: >-
      Generators such as controller-gen and openapi-gen load and type-check the Go packages before they write
      anything. One stopped there or on a marker, so the generated files are missing or stale.
    causes:
      - The packages do not compile, or a marker comment is invalid.
      - The generator is too old for this Go version, or cannot find the module.
    next: >-
      Read the errors just above, and check that go build works on those packages.
    source: https://github.com/kubernetes/kubernetes/issues/84127
    samples:
      match:
        - '2025/10/20 13:43:14 OpenAPI code generation error: Failed making a parser: unable to add directory "example.com/api/v1"'
      ignore:
        - 'Generating openapi code for 12 targets'
