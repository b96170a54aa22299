import assert from 'node:assert/strict';
import { historyJson, historyOf, historyPageOf, historyText, withCauses } from '../../../server/src/facade';
import { courseOf } from '../../../server/src/investigate/history/course';
import { doubtsOf, otherPullsInWords, summaryOf } from '../../../server/src/investigate/history/wording';
import { putHistory, putJob, shaOf, UNAVAILABLE } from '../../support/history';
import { folderOf, recorded } from '../../support/open';
import { textOf, useProwlog } from './bucket-world';

const RESULTS = { '.': 'passed', F: 'failed', '~': 'flaked', s: 'absent', '?': 'unknown', '-': 'aborted' };
const MARKS = Object.fromEntries(Object.entries(RESULTS).map(([mark, result]) => [result, mark]));
const stripOf = ({ runs }) =>
  runs
    .map(({ result }) => MARKS[result] ?? result)
    .reverse()
    .join('');

/** `pulls` and `commits` have one character a run. The last run's pull request is the one asked about. */
function course(marks: string, pulls = '', commits = '') {
  const entries = [...marks].map((mark, index) => ({
    run: { buildId: String(index), pull: Number(pulls[index]) || undefined },
    result: RESULTS[mark],
    commit: commits[index],
  }));
  return courseOf(entries as never, entries.at(-1)?.run.pull);
}

describe('flaky or broken', () => {
  const cases = [
    ['.....FFF', 'broken', 'It failed in the last 3 runs. Before that it passed 5 times in a row.'],
    ['..F?sF', 'broken', 'It failed in the last 2 runs. Before that it passed 2 times in a row.'],
    ['FFF', 'broken', 'It failed in all 3 runs that have a result, so it may have begun earlier.'],
    ['.F......FFF', 'broken', 'It failed in the last 3 runs. Before that it failed in 1 of 8 runs.'],
    ['....F', 'new', 'One failure cannot tell a flake from a breakage. Before that it passed 4 times in a row.'],
    ['.FFFF..F', 'new', 'One failure cannot tell a flake from a breakage. Before that it failed in 4 of 7 runs.'],
    ['.F..F..F', 'flaky', 'It failed in 3 of 8 runs.'],
    ['F.F.F.FFF', 'flaky', 'It failed in 6 of 9 runs, the last 3 in a row.'],
    ['..~..F', 'flaky', 'It failed in 2 of 6 runs, passing on a retry in 1 of them.'],
    ['..F..', 'flaky', 'It failed in 1 of 5 runs.'],
    ['.FFF..', 'fixed', 'It failed in 3 runs in a row, and has passed in 2 runs since.'],
    ['.?.', 'passing', 'It passed in all 2 runs that have a result.'],
    ['?s-F', 'unknown', 'No other run has a result for it.'],
    ['??', 'unknown', 'No run has a result for it.'],
  ];
  for (const [marks, ...expected] of cases) {
    it(`calls ${marks} ${expected[0]}`, () =>
      assert.deepEqual([course(marks).trend, summaryOf(course(marks))], expected));
  }

  const presubmits = [
    ['..F.F', '12737', 'pull-request', 'It passed on all 3 other pull requests.'],
    ['...F', '1277', 'pull-request', 'It passed on all 2 other pull requests.', 'abcd'],
    ['...F', '1277', 'new', 'It passed on all 2 other pull requests.', 'abcc'],
    ['..FFF', '12347', 'broken', 'It also failed on 2 of 4 other pull requests: 4, 3.'],
    ['.F..F', '12347', 'flaky', 'It also failed on 1 of 4 other pull requests: 2.'],
    ['.F....FFF', '123456777', 'pull-request', 'It also failed on 1 of 6 other pull requests: 2.'],
    ['FF', '77', 'broken', 'No other pull request has a result for it.'],
  ];
  for (const [marks, pulls, trend, sentence, commits] of presubmits) {
    it(`calls ${marks} on the pull requests ${pulls} ${trend}`, () => {
      const found = course(marks, pulls, commits);
      assert.deepEqual([found.trend, otherPullsInWords(found)], [trend, sentence]);
    });
  }

  it('says where a run of unknown result may hide the first failure', () => {
    assert.match(
      doubtsOf(course('?..?FF')).join(' '),
      /1 run between the last pass .* begun there.* 1 other run is not/,
    );
    assert.deepEqual(doubtsOf(course('..sFF')), []);
  });

  it('gives the same answer wherever runs without a result fall among the others', () => {
    const answerOf = (marks: string) => [course(marks).trend, summaryOf(course(marks)), course(marks).streak.length];
    for (let bits = 2; bits < 512; bits++) {
      const marks = [...bits.toString(2).slice(1)].map((bit) => '.F'[bit]);
      const padded = marks.map((mark, index) => mark + ['?', '', 's', '-?'][(bits + index) % 4]);
      assert.deepEqual(answerOf(`?${padded.join('')}`), answerOf(marks.join('')));
    }
  });
});

describe("a test's history", () => {
  const world = useProwlog();
  const history = (asked, options?) => historyOf(world.opener(), asked, options);
  const json = async (asked, options?) => historyJson(await history(asked, options));
  const text = (found) => textOf(historyText(historyPageOf(found), { width: 200, most: 12 }));
  const JOB = { upgrade: '....FFF.', 'quick start': '.F..F.F.', scale: '..F.....', steady: '........' };

  it('follows each failed test of a run through the runs before it, from metadata and JUnit alone', async () => {
    const runs = putJob(world.bucket, JOB);
    const { tests, job, skipped } = await json(runs[6].url);
    assert.deepEqual(
      tests.map((each) => [each.test, stripOf(each), each.trend, each.lastPassed, each.failingSince]).sort(),
      [
        ['quick start', '.F..F.F', 'flaky', runs[5].buildId, runs[6].buildId],
        ['upgrade', '....FFF', 'broken', runs[3].buildId, runs[4].buildId],
      ],
    );
    assert.deepEqual([tests[0].runs[0].url, stripOf(job), skipped], [runs[6].url, '.FF.FFF', []]);
    assert.deepEqual(
      world.bucket.downloads.filter((name) => !/\.(?:json|xml)$/.test(name)),
      [],
    );
  });

  it('takes every test that failed lately from a job or a tab, those still failing first', async () => {
    const [{ historyUrl, bucket, job }] = putJob(world.bucket, { ...JOB, late: '.......F' });
    for (const url of [historyUrl, world.bucket.putTab('board', 'tab', `${bucket}/logs/${job}`)]) {
      const { tests } = await json(url);
      assert.deepEqual(tests.map(({ test, trend }) => `${test}: ${trend}`).toSpliced(1, 2), [
        'late: new',
        'scale: flaky',
      ]);
      assert.deepEqual([tests.length, tests[3].failingSince], [4, null]);
    }
    assert.equal(stripOf((await json(historyUrl, { limit: 3 })).job), 'FFF');
  });

  it('finds a test by a part of its name, also one that passed', async () => {
    const runs = putJob(world.bucket, JOB);
    const found = async (test) => (await json(runs[6].url, { test })).tests.map((each) => [each.test, stripOf(each)]);
    assert.deepEqual(await found('QUICK'), [['quick start', '.F..F.F']]);
    assert.deepEqual(await found('scale'), [['scale', '..F....']]);
    assert.deepEqual(await found('steady'), [['steady', '.......']]);
    await assert.rejects(found('nothing'), /No test's name holds "nothing" in the 7 runs/);
  });

  it('follows a test that gained a label, and keeps apart two that differ only in labels', async () => {
    const tests = { '[It] a': '..ss', '[It] a [Slow]': 'ssFF', 'b [IPv4]': '....', 'b [IPv6]': '.F.F' };
    const answer = await json(putJob(world.bucket, tests)[3].url);
    assert.deepEqual(answer.tests.map((each) => `${each.test} ${stripOf(each)}`).sort(), [
      'a [Slow] ..FF',
      'b [IPv6] .F.F',
    ]);
  });

  it('lists the commits and images that changed from the last pass to the first failure', async () => {
    const digest = (index: number) => `sha256:${String(Math.min(index, 2)).repeat(64)}`;
    const filesOf = (index: number) => ({
      'podinfo.json': JSON.stringify({
        pod: { status: { containerStatuses: [{ image: 'kubekins:latest', imageID: `kubekins@${digest(index)}` }] } },
      }),
    });
    const runs = putJob(world.bucket, { a: '..FF' }, { filesOf });
    const link = `https://github.com/example/repo/compare/${shaOf(1)}...${shaOf(2)}`;
    assert.deepEqual((await json(runs[3].url)).tests[0].changes, [
      { what: 'Commit of example/repo', green: shaOf(1), red: shaOf(2), link },
      { what: 'Digest of kubekins:latest', green: digest(1), red: digest(2), link: null },
    ]);
  });

  it('says that the commit is the same only where both runs name it', async () => {
    const same = putJob(world.bucket, { a: '.F' }, { commitOf: () => 1 });
    assert.match(text(await history(same[1].url)), /Changed +Both tested the same commit/);
    const bare = putJob(world.bucket, { a: '.F' }, { job: 'bare', filesOf: () => ({ 'prowjob.json': '{}' }) });
    assert.match(text(await history(bare[1].url)), /Changed +Their metadata does not name both commits/);
  });

  it('tells whether a presubmit fails on other pull requests, and compares no unrelated heads', async () => {
    const runs = putJob(world.bucket, { mine: '.F..F', theirs: '..FFF' }, { pulls: [1, 7, 2, 3, 7] });
    const { tests } = await json(runs[4].url);
    const [mine, theirs] = ['mine', 'theirs'].map((name) => tests.find(({ test }) => test === name));
    assert.deepEqual([mine.trend, mine.otherPulls], ['pull-request', { failedOn: [], ranOn: 3 }]);
    assert.deepEqual([theirs.trend, theirs.otherPulls], ['broken', { failedOn: [2, 3], ranOn: 3 }]);
    assert.deepEqual(
      theirs.changes.map(({ what }) => what),
      ['Pull request of example/repo', 'Base commit of example/repo'],
    );
  });

  it('takes no unread run for a pass or a failure', async () => {
    const filesOf = (index) => (index === 1 ? { 'artifacts/junit.xml': '<testsuite><testcase name="b"/><testc' } : {});
    const runs = putJob(world.bucket, { a: '......F' }, { filesOf });
    world.bucket.inject(503, `${runs[2].buildId}/finished.json`);
    world.bucket.inject(503, `${runs[4].buildId}/artifacts/junit.xml`);
    world.bucket.inject(503, ({ name }) => name.includes(runs[5].buildId));
    const found = await history(runs[6].url);
    const { tests, job, skipped } = historyJson(found);
    assert.deepEqual([stripOf(tests[0]), stripOf(job), tests[0].lastPassed], ['.?..??F', '..?..?F', runs[3].buildId]);
    assert.deepEqual(
      skipped.map(({ run }) => run),
      [1, 2, 4, 5].map((index) => runs[index].buildId),
    );
    assert.match(text(found), /2 runs between the last pass and the first failure is not known[^]*HTTP 503/);
    world.bucket.reset();
    assert.equal(stripOf((await json(runs[6].url)).tests[0]), '.?....F');
  });

  it('takes the result of a finished.json that comes at the second asking', async () => {
    const runs = putJob(world.bucket, { a: '.F' });
    world.bucket.inject(UNAVAILABLE, `${runs[0].buildId}/finished.json`, 1);
    const { job, skipped } = await json(runs[1].url);
    assert.deepEqual([stripOf(job), skipped], ['.F', []]);
  });

  it("says so when the run's own report could not be read", async () => {
    const runs = putJob(world.bucket, { a: '.F' });
    world.bucket.inject(503, `${runs[1].buildId}/artifacts/junit.xml`);
    const { tests, notes } = await json(runs[1].url);
    assert.deepEqual([tests, notes.length], [[], 1]);
  });

  it('counts no test that an abort interrupted, and no run that is still going', async () => {
    const filesOf = (index) => (index === 1 ? { 'finished.json': '{"result":"ABORTED"}' } : {});
    const messageOf = (_, index) => (index === 1 ? 'Interrupted by User' : 'no route to host');
    const [{ historyUrl }] = putJob(world.bucket, { a: '.FF' }, { filesOf, messageOf });
    world.bucket.putRun({ 'started.json': `{"timestamp":${Math.floor(Date.now() / 1000)}}` });
    const [test] = (await json(historyUrl)).tests;
    assert.deepEqual([stripOf(test), test.trend], ['.-Frunning', 'new']);
  });

  it('asks only for the list of runs the second time, and answers from the cache with the bucket down', async () => {
    const runs = putJob(world.bucket, JOB, { pulls: [1, 2, 3, 4, 5, 6, 7, 8] });
    const first = await json(runs[6].url);
    world.bucket.reset();
    assert.deepEqual(await json(runs[6].url), first);
    assert.deepEqual([...new Set(world.bucket.requests.map(({ name }) => name))], ['pr-logs/directory/periodic-e2e/']);
    world.bucket.inject(503);
    const offline = await json(runs[6].url);
    assert.deepEqual(offline.tests, first.tests);
    assert.match(offline.notes[0], /only those in the cache/);
  });

  it('follows the job where no test failed', async () => {
    const filesOf = (index) => (index > 1 ? { 'finished.json': '{"passed":false}' } : {});
    const runs = putJob(world.bucket, { a: '....' }, { filesOf });
    const found = await history(runs[3].url);
    assert.deepEqual(found.tests, []);
    assert.match(text(found), /The job as a whole\n +✓✓✗✗.*\n +Broken[^]*Changed +Commit of example\/repo/);
  });

  it('tells the story of a mass failure once', async () => {
    const tests = Object.fromEntries(Array.from({ length: 55 }, (_, index) => [`test ${index}`, '..F']));
    const printed = text(await history(putJob(world.bucket, tests)[2].url));
    assert.match(printed, /and 52 more tests with the same results/);
    assert.ok(printed.split('\n').length < 30, printed);
  });

  it("searches the project's open issues for the test and the message, without secrets or generated names", async () => {
    const messageOf = () =>
      'login to 10.0.3.7 with password=hunter2hunter2 was refused by "auth.example.com" for web-x7k2p';
    const [{ url }] = putJob(world.bucket, { '[It] [sig-auth] Login [Slow] should work': 'F' }, { messageOf });
    const { byTest, byMessage } = (await json(url)).tests[0].issues;
    assert.ok(byTest.startsWith('https://github.com/example/repo/issues?q='));
    assert.deepEqual(
      [byTest, byMessage].map((search) => new URL(search).searchParams.get('q')),
      [
        'is:issue is:open "Login" "should work"',
        'is:issue is:open "with password" "was refused by" "auth.example.com"',
      ],
    );
  });

  it("keeps a search within GitHub's limit, and sends OpenShift's to its own search", async () => {
    const [{ url }] = putJob(world.bucket, { [`${'When something happens '.repeat(30)}it ends well`]: 'F' });
    const query = new URL((await json(url)).tests[0].issues.byTest).searchParams.get('q');
    assert.ok(query.length <= 256 && query.endsWith('it ends well"'), query);
    const [other] = putJob(world.bucket, { 'pods (all) should run': 'F' }, { job: 'ocp' });
    const { byTest } = (await json(other.url.replace('prow.k8s.io', 'prow.ci.openshift.org'))).tests[0].issues;
    assert.deepEqual(
      [new URL(byTest).host, new URL(byTest).searchParams.get('search')],
      ['search.dptools.openshift.org', 'pods \\(all\\) should run'],
    );
  });

  it('tells, when asked, which failures had the same cause', async () => {
    const names = ['webhook-down', 'passing', 'quota-exceeded', 'etcd-stall', 'webhook-down'];
    const runs = putHistory(world.bucket, folderOf(), names);
    world.bucket.inject(503, ({ name }) => name.includes(runs[3].buildId) && !/\.(?:json|xml)$|\/$/.test(name));
    const found = await withCauses(world.opener(), await history(runs[4].url));
    assert.deepEqual(
      historyJson(found).tests[0].causes.map((cause) => cause.runs),
      [[runs[4].buildId, runs[0].buildId], [runs[2].buildId]],
    );
    assert.match(text(found), /A✓B✗A[^]*logs of 1 other failure were not read[^]*A This run and 1 other: .*ebhook/);
    assert.ok(!world.bucket.downloads.includes(`${runs[1].prefix}/build-log.txt`));
  });

  it('refuses a run that does not say where it came from, and asks the bucket nothing', async () => {
    await assert.rejects(history(recorded('webhook-down')), /does not say where in Prow it came from/);
    assert.deepEqual(world.bucket.requests, []);
  });
});
