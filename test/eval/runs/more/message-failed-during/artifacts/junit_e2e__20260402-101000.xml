<testsuite name="openshift-tests" tests="1">
<testcase name="[sig-apps] ok" time="12"></testcase>
</testsuite>
