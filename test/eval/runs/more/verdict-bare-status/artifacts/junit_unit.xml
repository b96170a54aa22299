<testsuite name="unit" tests="1">
<testcase name="TestA" time="12"></testcase>
</testsuite>
