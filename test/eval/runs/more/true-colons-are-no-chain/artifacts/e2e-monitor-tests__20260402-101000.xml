<testsuite name="openshift-tests" tests="3">
<testcase name="[sig-auth] scc flake" time="12">
<failure message="">annotation missing from pod x: connection refused</failure>
</testcase>
<testcase name="[sig-auth] scc flake" time="12"></testcase>
<testcase name="[sig-network] disruption/service-load-balancer-with-pdb connection/new should be available throughout the test" time="12">
<failure message="">backend-disruption-name/service-load-balancer-with-pdb-new-connections connection/new disruption/openshift-tests was unreachable during disruption:  for at least 42s (maxAllowed=7s):&#xA;P99 from historical data for similar jobs over past 3 weeks: 2s&#xA;added an additional 5s of grace&#xA;&#xA;Apr 02 10:30:01.000 - 41s   E backend-disruption-name/service-load-balancer-with-pdb-new-connections connection/new reason/DisruptionBegan stopped responding to GET requests over new connections: Get "http://a1.elb.example.com/echo?msg=hello": dial tcp 3.4.5.6:80: i/o timeout&#xA;</failure>
<system-out>backend-disruption-name/service-load-balancer-with-pdb-new-connections connection/new disruption/openshift-tests was unreachable during disruption:  for at least 42s (maxAllowed=7s):&#xA;P99 from historical data for similar jobs over past 3 weeks: 2s&#xA;added an additional 5s of grace&#xA;&#xA;Apr 02 10:30:01.000 - 41s   E backend-disruption-name/service-load-balancer-with-pdb-new-connections connection/new reason/DisruptionBegan stopped responding to GET requests over new connections: Get "http://a1.elb.example.com/echo?msg=hello": dial tcp 3.4.5.6:80: i/o timeout&#xA;</system-out></testcase>
</testsuite>
