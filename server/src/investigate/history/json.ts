import { isoTime } from '../../run/clock/instant';
import { TREND_LABELS, summaryOf } from './wording';
import type { History, TestHistory } from './types';

function courseJson(history: TestHistory) {
  const { entries, streak, lastPassed, trend, message, changes, otherPulls, searches, causes } = history;
  return {
    runs: entries.toReversed().map(({ run, result, problem }) => ({
      buildId: run.buildId,
      url: run.url,
      result,
      started: run.startedAt === undefined ? null : isoTime(run.startedAt),
      pull: run.pull ?? null,
      problem: problem ?? null,
    })),
    failingSince: streak[0]?.run.buildId ?? null,
    lastPassed: lastPassed?.run.buildId ?? null,
    trend,
    summary: `${TREND_LABELS[trend]}. ${summaryOf(history)}`,
    message: message ?? null,
    changes: changes?.map(({ what, red, green, link }) => ({ what, red, green, link: link ?? null })) ?? null,
    otherPulls: otherPulls ? { failedOn: otherPulls.failedOn, ranOn: otherPulls.ranOn } : null,
    issues: { byTest: searches.byTest ?? null, byMessage: searches.byMessage ?? null },
    causes: causes?.map(({ summary, runs }) => ({ summary, runs: runs.map(({ name }) => name).reverse() })) ?? null,
  };
}

/** What `prowlog history --json` prints. Runs come newest first, as Prow lists them. */
export function historyJson({ jobName, job, tests, notes, skipped }: History) {
  return {
    tests: tests.map((history) => ({ test: history.test, ...courseJson(history) })),
    job: { name: jobName, ...courseJson(job) },
    notes,
    skipped,
  };
}
