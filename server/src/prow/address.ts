export interface BucketAddress {
  bucket: string;
  /** Absent for Google Cloud Storage. Istio has had a bucket of one name in each. */
  provider?: 's3' | undefined;
}

/** Where Prow keeps a job's runs: `logs/JOB`, or `pr-logs/directory/JOB` for a presubmit. */
export interface JobAddress extends BucketAddress {
  /** Without a trailing slash. */
  prefix: string;
  job: string;
  /** The origin of the Prow site that shows it, if the URL named one. */
  deck?: string | undefined;
}

/** One run. A prefix under `pr-logs/directory` is a link, which fetching follows. */
export interface RunAddress extends JobAddress {
  /** A string, because a number would lose its last digits. */
  buildId: string;
}

/** A place in a bucket. For a run, `rest` is the path below it, or empty. */
export type BucketPlace = { run: RunAddress; rest: string } | { job: JobAddress };

const JOB = String.raw`(?<job>[\w.@+=-]+)`;
// The repository is optional and pull request numbers are digits too, so the shortest reading wins.
const JOB_PREFIX = String.raw`(?:[\w.-]+/)*?(?:logs|pr-logs/directory|pr-logs/pull/(?:[\w.-]+/)??(?:\d+|batch))/${JOB}`;
const RUN_PATH = new RegExp(String.raw`^(?<prefix>${JOB_PREFIX}/(?<id>\d{1,20}))(?:\.txt$|$|/(?<rest>.*))`, 's');
const JOB_PATH = new RegExp(String.raw`^(?<prefix>${JOB_PREFIX})(?:/|/latest-build\.txt)?$`);
const ANY_LAYOUT = new RegExp(String.raw`^(?<prefix>(?:[\w.-]+/)*${JOB}/(?<id>\d{1,20}))/?$`);
const ANY_FOLDER = new RegExp(String.raw`^(?<prefix>(?:[\w.-]+/)*${JOB})/?$`);
const BUCKET_AND_PATH = /^([a-z0-9][a-z0-9._-]{0,221})\/+(.{1,1024})$/s;

/** What a URL says beside the path. */
type Site = Pick<JobAddress, 'deck' | 'provider'>;

function placeBy(patterns: RegExp[], bucketAndPath: string, { deck, provider }: Site): BucketPlace | undefined {
  const [, bucket, path = ''] = BUCKET_AND_PATH.exec(bucketAndPath) ?? [];
  const { prefix, job, id, rest = '' } = patterns.map((pattern) => pattern.exec(path)).find(Boolean)?.groups ?? {};
  if (!bucket || !prefix || !job) return undefined;
  const address = { bucket, ...(provider && { provider }), prefix, job, ...(deck && { deck }) };
  return id ? { run: { ...address, buildId: id }, rest } : { job: address };
}

/** Reads `BUCKET/PATH` by Prow's layout. */
export function placeInBucket(bucketAndPath: string, site: Site = {}): BucketPlace | undefined {
  return placeBy([RUN_PATH, JOB_PATH], bucketAndPath, site);
}

/** Like `placeInBucket`, for a path known to be a run's: Prow then takes any path that ends in `JOB/ID`. */
export function placeOfRunPage(bucketAndPath: string, site: Site = {}): BucketPlace | undefined {
  return placeBy([RUN_PATH, JOB_PATH, ANY_LAYOUT], bucketAndPath, site);
}

/** Like `placeInBucket`, for a path known to be a job's: Prow then takes any folder. */
export function placeOfJobPage(bucketAndPath: string, site: Site = {}): BucketPlace | undefined {
  return placeBy([RUN_PATH, JOB_PATH, ANY_FOLDER], bucketAndPath, site);
}

export function isLink(run: RunAddress): boolean {
  return run.prefix.endsWith(`pr-logs/directory/${run.job}/${run.buildId}`);
}

/** Outside Prow's usual layout, only the bucket can tell a run's folder from a link `ID.txt`. */
export function mayBeLink(run: RunAddress): boolean {
  return isLink(run) || !RUN_PATH.test(run.prefix);
}

/** The job of a run. For a presubmit, that is its runs on every pull request. */
export function jobOf({ bucket, provider, prefix, job, deck }: RunAddress): JobAddress {
  const jobPrefix = prefix.slice(0, prefix.lastIndexOf('/'));
  const everyPull = jobPrefix.replace(/(?<=^|\/)pr-logs\/pull\/.*/, `pr-logs/directory/${job}`);
  return { bucket, ...(provider && { provider }), job, deck, prefix: everyPull };
}

const RENAMED_BUCKETS = new Map([
  ['kubernetes-jenkins', 'kubernetes-ci-logs'],
  ['origin-ci-test', 'test-platform-results'],
]);

export function currentBucketName(bucket: string): string {
  return RENAMED_BUCKETS.get(bucket) ?? bucket;
}

/** One name for each bucket, whatever it was once called. No bucket's own name has an `@`. */
export function bucketKey({ bucket, provider }: BucketAddress): string {
  return provider ? `${bucket}@${provider}` : currentBucketName(bucket);
}

const DECKS = new Map([
  ['kubernetes-ci-logs', 'https://prow.k8s.io'],
  ['test-platform-results', 'https://prow.ci.openshift.org'],
  ['test-platform-results-public', 'https://prow.ci.openshift.org'],
  ['istio-prow', 'https://prow.istio.io'],
  ['knative-prow', 'https://prow.knative.dev'],
  ['kubevirt-prow', 'https://prow.ci.kubevirt.io'],
  ['cert-manager-prow-artifacts', 'https://prow.infra.cert-manager.io'],
]);

/** `gs://BUCKET/PREFIX` or `s3://BUCKET/PREFIX`. */
export function nativeUrl({ provider, bucket, prefix }: JobAddress): string {
  return `${provider ?? 'gs'}://${bucket}/${prefix}`;
}

function deckUrl(page: 'view' | 'job-history', address: JobAddress): string | undefined {
  const { provider, bucket, prefix, deck = DECKS.get(currentBucketName(bucket)) } = address;
  return deck && `${deck}/${page}/${provider ?? 'gs'}/${bucket}/${prefix}`;
}

/** The run's page in Prow. Where no Prow site is known: its page in the Cloud console, or its `s3://` URL. */
export function pageUrl(run: RunAddress): string {
  const inConsole = `https://console.cloud.google.com/storage/browser/${run.bucket}/${run.prefix}`;
  return deckUrl('view', run) ?? (run.provider ? nativeUrl(run) : inConsole);
}

/** The job's history in Prow or, where no Prow site is known, its folder. */
export function historyUrl(job: JobAddress): string {
  return deckUrl('job-history', job) ?? nativeUrl(job);
}
