import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Random } from '../random';
import { colour, junit, Spec, suiteOutput } from './ginkgo';
import { bare, Log } from './log';
import { rfc3339 } from './time';

export interface Job {
  name: string;
  repo: string;
  suite: string;
  /** When the run of seed 1 begins; each further seed is six hours later. */
  start: string;
  /** Whether Ginkgo colours its output. */
  colour?: boolean;
}

const SNOWFLAKE_EPOCH = 1288834974657;

export function writeFile(path: string, content: string | Buffer): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** A Prow run being put together in memory. Times are seconds since it began. */
export class Run {
  readonly random: Random;
  readonly source: string;
  /** What the job's script prints before the suite. */
  readonly preamble: string[] = [];
  private readonly specs: Spec[] = [];
  private readonly files = new Map<string, Log | string>();
  private readonly uids = new Map<string, string>();
  private readonly fractions = new Map<number, number>();

  constructor(
    seed: number,
    readonly job: Job,
    readonly start = Date.parse(job.start) + ((seed - 1) % 1000) * 6 * 3600_000,
  ) {
    this.random = new Random(seed);
    this.source = `/home/prow/go/src/sigs.k8s.io/${job.repo}`;
  }

  /** A fractional time is exact. A whole one means "during that second", in the order asked for. */
  instant = (at: number): number => {
    if (!Number.isInteger(at)) return this.start + at * 1000;
    const fraction = (this.fractions.get(at) ?? this.random.between(5, 800)) + this.random.between(0.1, 4);
    this.fractions.set(at, fraction);
    return this.start + at * 1000 + fraction;
  };

  time = (at: number) => rfc3339(this.start + at * 1000);

  /** Times from `from` to `to`, about `period` apart. */
  every(period: number, from: number, to: number): number[] {
    const times = [];
    for (let at = from; at < to; at += Math.ceil(period * this.random.between(0.85, 1.15))) times.push(at);
    return times;
  }

  uid(name: string, kind = 'Pod'): string {
    const key = `${kind}/${name}`;
    if (!this.uids.has(key)) this.uids.set(key, this.random.uid());
    return this.uids.get(key) as string;
  }

  file(path: string, text: string): string {
    this.files.set(path, text);
    return path;
  }

  log(path: string, wrapper = bare, pid = 1): Log {
    const log = new Log(path, this.instant, wrapper, pid);
    this.files.set(path, log);
    return log;
  }

  /** Drops the files under a folder, as if they had never been collected. */
  discard(folder: string): void {
    for (const path of this.files.keys()) if (path.startsWith(`${folder}/`)) this.files.delete(path);
  }

  spec(at: number, container: string, text: string, location: string, type?: string): Spec {
    const spec = new Spec(this.instant, at, container, text, location, type);
    this.specs.push(spec);
    return spec;
  }

  /** Writes every file; a run with no spec gets no build log, report or job metadata. */
  write(folder: string): void {
    if (this.specs.length > 0) this.report();
    for (const [path, file] of this.files)
      writeFile(join(folder, path), typeof file === 'string' ? file : file.render());
  }

  private report(): void {
    const suite = { name: this.job.suite, folder: `${this.source}/test/e2e`, specs: this.specs };
    const passed = this.specs.every((spec) => spec.failures.length === 0);
    const exit = passed ? '+ EXIT_VALUE=0\n' : 'make: *** [Makefile:452: test-e2e] Error 1\n+ EXIT_VALUE=2\n';
    this.file(
      'build-log.txt',
      `${[...this.preamble, this.job.colour ? colour(suiteOutput(suite)) : suiteOutput(suite)].join('\n')}${exit}+ set +o xtrace\n`,
    );
    this.file('artifacts/junit.e2e_suite.1.xml', junit(suite));
    this.metadata(passed, Math.max(...this.specs.map((spec) => spec.end)) + 21_000);
  }

  private metadata(passed: boolean, end: number): void {
    const { name, repo } = this.job;
    const json = (path: string, value: unknown, indent?: number) =>
      this.file(path, JSON.stringify(value, null, indent));
    const commit = new Random(repo.length).hex(40);
    const buildId = String((BigInt(this.start - SNOWFLAKE_EPOCH) << 22n) + 4096n);
    const repos = { [`kubernetes-sigs/${repo}`]: 'main' };
    json('started.json', { timestamp: this.start / 1000, repos, 'repo-commit': commit, 'repo-version': commit });
    json('finished.json', {
      timestamp: Math.floor(end / 1000),
      passed,
      result: passed ? 'SUCCESS' : 'FAILURE',
      revision: 'main',
    });
    const container = {
      image: 'gcr.io/k8s-staging-test-infra/kubekins-e2e:latest-master',
      command: ['runner.sh', './scripts/ci-e2e.sh'],
    };
    const prowJob = {
      kind: 'ProwJob',
      apiVersion: 'prow.k8s.io/v1',
      metadata: { name: this.random.uid(), namespace: 'test-pods', creationTimestamp: this.time(-4) },
      spec: {
        type: 'periodic',
        agent: 'kubernetes',
        job: name,
        extra_refs: [{ org: 'kubernetes-sigs', repo, base_ref: 'main', path_alias: `sigs.k8s.io/${repo}` }],
        pod_spec: { containers: [container] },
        decoration_config: { timeout: '5h0m0s', grace_period: '15m0s' },
      },
      status: {
        startTime: this.time(-4),
        completionTime: rfc3339(end + 9000),
        state: passed ? 'success' : 'failure',
        description: passed ? 'Job succeeded.' : 'Job failed.',
        build_id: buildId,
      },
    };
    json('prowjob.json', prowJob, 2);
  }
}
