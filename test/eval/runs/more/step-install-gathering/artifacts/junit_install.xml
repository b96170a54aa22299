<testsuite name="cluster install" tests="2">
<testcase name="install should succeed: cluster bootstrap" time="12">
<failure message="">openshift cluster install failed with cluster bootstrap</failure>
</testcase>
<testcase name="install should succeed: overall" time="12">
<failure message="">openshift cluster install failed overall</failure>
</testcase>
</testsuite>
