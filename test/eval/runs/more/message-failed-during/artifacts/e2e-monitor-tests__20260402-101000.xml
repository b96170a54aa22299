<testsuite name="openshift-tests" tests="3">
<testcase name="[sig-auth] scc flake" time="12">
<failure message="">annotation missing from pod x: connection refused</failure>
</testcase>
<testcase name="[sig-auth] scc flake" time="12"></testcase>
<testcase name='[Jira:"Networking"] monitor test service-type-load-balancer-availability preparation' time="12">
<failure message="">failed during preparation&#xA;error waiting for load balancer: timed out waiting for service "service-test" to have a load balancer: context deadline exceeded</failure>
<system-out>failed during preparation&#xA;error waiting for load balancer: timed out waiting for service "service-test" to have a load balancer: context deadline exceeded</system-out></testcase>
</testsuite>
