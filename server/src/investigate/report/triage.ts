import { namesIn } from '../../formats/names';
import { templateOf } from '../../formats/template';
import { literally } from '../../words';
import { MASK } from '../../secrets/mask';

interface TriageQuery {
  /** The failure's message, already masked. */
  readonly message: string;
  readonly test: string | undefined;
  /** What the test called its namespaces and clusters. */
  readonly names: readonly string[];
  readonly job: string | undefined;
  readonly isPresubmit: boolean;
}

// What Gomega and testify say of any failure.
const BOILERPLATE =
  /^(?:Timed out after \S+$|Failed after \S+$|Expected(?: success.*| error:$|$)|Unexpected error:?$|occurred$|to \w+( \w+)?$|The function passed to|<[^>]+>: *(?:true|false|\d+)?$|Error Trace:|exit status \d+$)/;
const LONGEST = 160;

/** A regular expression for one line of a message, which leaves out what differs from run to run. */
function patternOf(line: string, names: readonly string[]): string {
  const steady = [MASK, ...namesIn(line), ...names.filter((name) => name.length > 3)]
    .sort((a, b) => b.length - a.length)
    .reduce((text, name) => text.replaceAll(name, '_'), line)
    .replace(
      /"[^"\s]+"|\S*\/\S*|\s{2,}|[^ -~]+|\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Ma[ry]|Apr|Ju[nl]|Aug|Sep|Oct|Nov|Dec)\b/g,
      '_',
    );
  const parts = templateOf(steady)
    .slice(0, LONGEST)
    .split(/\s*_[\s\W_]*/);
  return parts
    .filter((part) => /[a-z]{2}/i.test(part))
    .map((part) => literally(part.trim()))
    .join('.*');
}

/** Triage calls a presubmit `pr:NAME`, and leaves out the periodic jobs that are named as flaky. */
function patternOfJob(job: string, isPresubmit: boolean): string | undefined {
  if (job.includes(MASK) || (!isPresubmit && /flak[ey]/.test(job))) return undefined;
  return `^${isPresubmit ? 'pr:' : ''}${literally(job)}$`;
}

/** A search of k8s-triage for the same failure in every job; failing a telling message, for the test or the job. */
export function triageUrlOf({ message, test, names, job, isPresubmit }: TriageQuery): string | undefined {
  const text = message
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => !BOILERPLATE.test(line))
    .map((line) => patternOf(line.replace(/^<[^>]+>: */, ''), names))
    .find((pattern) => pattern.length >= 12);
  // Triage drops the tags from a test's name, and Ginkgo's reports place them differently.
  const words = test?.split(/\[[^\]]*\]|\{[^}]*\}/).map((part) => literally(part.trim()));
  const filters = { text, test: words?.filter(Boolean).join('.*'), job: job && patternOfJob(job, isPresubmit) };
  const [name, value] = Object.entries(filters).find(([, pattern]) => pattern) ?? [];
  if (!name || !value) return undefined;
  const query = `${isPresubmit ? 'pr=1&' : ''}${name}=${encodeURIComponent(value)}`;
  return `https://storage.googleapis.com/k8s-triage/index.html?${query}`;
}
