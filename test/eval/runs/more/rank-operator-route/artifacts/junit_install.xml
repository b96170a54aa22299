<testsuite name="cluster install" tests="2">
<testcase name="install should succeed: cluster creation" time="12">
<failure message="">openshift cluster install failed with cluster creation</failure>
</testcase>
<testcase name="install should succeed: overall" time="12">
<failure message="">openshift cluster install failed overall</failure>
</testcase>
</testsuite>
