<testsuite name="openshift-tests" tests="2">
<testcase name="[sig-auth] scc flake" time="12">
<failure message="">annotation missing from pod x: connection refused</failure>
</testcase>
<testcase name="[sig-auth] scc flake" time="12"></testcase>
</testsuite>
