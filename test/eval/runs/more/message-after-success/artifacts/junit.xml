<testsuite name="e2e" tests="1">
<testcase name="TestA/Ensure" time="12">
<failure message="Failed">=== RUN   TestA/Ensure&#xA;    eventually.go:104: Failed to get *v1.SelfSubjectReview: Post "https://api.x.example.com:443/apis": dial tcp: lookup api.x.example.com on 172.30.0.10:53: no such host&#xA;    util.go:363: Successfully waited for a successful connection to the guest API server in 2m0s&#xA;    util.go:783: Container csi-driver in pod ebs-5d8f7c9b6-t4k2z has a restartCount &gt; 0 (2)&#xA;--- FAIL: TestA/Ensure (1.00s)&#xA;</failure>
</testcase>
</testsuite>
