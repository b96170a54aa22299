import assert from 'node:assert/strict';
import { unpackSteps } from '../../../server/src/formats/reports/steps';
import { REPORT_LIMITS } from '../../../server/src/formats/reports/limits';
import { lineOf, outcomes, read, repositoryFile, shown } from '../../support/structure';

const suite = (...cases) => `<testsuites><testsuite name="s">\n${cases.join('\n')}\n</testsuite></testsuites>\n`;
const passing = (name, more = '') => `<testcase name="${name}" classname="c">${more}</testcase>`;
const failing = (name, more = '') => passing(name, `${more}<failure message="broke"/>`);

describe('JUnit', () => {
  it('takes steps, times and later failures from the timeline', () => {
    const text = repositoryFile('test/fixtures/pivot/run/artifacts/junit.e2e_suite.1.xml');
    const { steps, failures, start } = read(text).report.specs.find((spec) => spec.status === 'failed');
    assert.equal(unpackSteps(steps)[0].text, 'Creating a namespace for hosting the "self-hosted" test spec');
    assert.equal(shown(start), 'local 21:37:25.770');
    assert.deepEqual(
      failures.map(({ node }) => node),
      ['It', 'AfterEach'],
    );
    assert.equal(failures[0].line, lineOf(text, '<failure'));
    assert.match(failures[1].message, /^Failed to run clusterctl move/);
  });

  it('reads errors, skips, nested suites and subtests', () => {
    const text = suite(
      `<testsuite>${passing('a', '<error><![CDATA[boom]]></error>')}</testsuite>`,
      passing('b', '<skipped/>'),
      failing('TestC'),
      failing('TestC/d'),
    );
    assert.deepEqual(outcomes(text), ['failed: a', 'failed: TestC/d']);
    assert.equal(read(text).report.specs[0].failures[0].message, 'boom');
  });

  it('calls a test that both failed and passed a flake', () => {
    const text = suite(failing('a'), passing('a'));
    assert.deepEqual([outcomes(text), read(text).report.verdict.passed], [['flaked: a'], true]);
  });

  it("does not in Polarion's pile of runs, nor for a suite's set-up", () => {
    const id = '<properties><property name="testcase-id" value="1"/></properties>';
    assert.deepEqual(outcomes(suite(passing('a', id), failing('a', id))), ['passed: a', 'failed: a']);
    assert.equal(read(suite(failing('[BeforeSuite]'), passing('[BeforeSuite]'))).report.verdict.passed, false);
  });

  it("knows kubetest's steps", () => {
    assert.equal(read(suite(failing('Up').replace('"c"', '"e2e.go"'))).report.isHarness, true);
    assert.equal(read(suite(failing('Up'))).report.isHarness, false);
  });

  it('keeps what precedes a cut, and gives no pass', () => {
    const { report, problem } = read(`<testsuite>\n${passing('a')}\n<testcase name="b"><failure>no Machi`);
    assert.equal(report.specs[1].failures[0].message, 'no Machi');
    assert.equal(problem, 'the XML is cut off at line 3');
    assert.equal(read(`<testsuite>\n${passing('a')}\n`).report.verdict, undefined);
  });

  it('reads through colour codes', () => {
    const { report, problem } = read(suite(passing('a', '<failure>\x1b[31mred\x1b[0m</failure>')));
    assert.deepEqual([report.specs[0].failures[0].message, problem], ['red', undefined]);
  });

  it('expands no declared entity, and stops at deep nesting', () => {
    const bomb = `<?xml version="1.0"?><!DOCTYPE x [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]>${suite(failing('&b;'))}`;
    assert.deepEqual(outcomes(bomb), ['failed: &b;']);
    assert.match(read(bomb).problem, /undefined entity/);
    const deep = read(`<testsuite>${failing('a')}${'<x>'.repeat(REPORT_LIMITS.xmlDepth)}`);
    assert.match(deep.problem, /nested over 200 deep/);
    assert.equal(deep.report.specs.length, 1);
  });
});

describe("Ginkgo's JSON report", () => {
  it('gives the reason for a suite that failed with no failed spec', () => {
    const suites = [
      {
        SuitePath: '/a',
        SuiteDescription: 'A',
        SuiteSucceeded: false,
        SpecialSuiteFailureReasons: ['Interrupted by User'],
        SpecReports: [],
      },
    ];
    assert.deepEqual(read(JSON.stringify(suites, null, 1)).report.verdict, {
      passed: false,
      line: 5,
      text: 'A failed: Interrupted by User',
    });
  });
});
