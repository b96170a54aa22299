<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="1" failures="1" errors="0" time="0.821694">
	<testsuite tests="1" failures="0" time="0.011000" name="ex/leak" timestamp="2027-01-02T10:28:07Z">
		<properties>
			<property name="go.version" value="go1.26.3 linux/amd64"></property>
		</properties>
		<testcase classname="" name="TestMain" time="0.000000">
			<failure message="Failed" type="">PASS&#xA;goleak: Errors on successful test run: found unexpected goroutines:&#xA;[Goroutine 7 in state select, with ex/a.(*Q).loop on top of the stack:&#xA;]&#xA;FAIL&#x9;ex/leak&#x9;0.010s&#xA;</failure>
		</testcase>
		<testcase classname="ex/leak" name="TestA" time="0.000000"></testcase>
	</testsuite>
</testsuites>