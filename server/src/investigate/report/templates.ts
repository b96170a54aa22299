// The headings and labels of each project's issue templates, from `.github/ISSUE_TEMPLATE` in its repository.
import type { IssueKind } from '../../protocol/report';
import type { Run } from '../../run/run';
import { isOpenShiftJob, KUBERNETES, projectOf } from './project';

/** What a section can hold. `run` is the link to the run, where a template asks for that alone. */
export type Part = 'jobs' | 'run' | 'tests' | 'since' | 'testgrid' | 'reason' | 'more' | 'labels';

export interface Template {
  /** The title's first words. */
  readonly tag: string;
  /** Each heading, as Markdown, with its parts. An empty heading stands for none. */
  readonly sections: readonly (readonly [string, ...Part[]])[];
  /** The commands that have Prow's bot label the issue. */
  readonly labels: readonly string[];
  /** The SIGs that a test's `[sig-…]` tag may choose, so that a name can give the bot no other command. */
  readonly sigs: readonly string[];
}

const KUBERNETES_SIGS = `api-machinery apps architecture auth autoscaling cli cloud-provider cluster-lifecycle etcd
  instrumentation multicluster network node release scalability scheduling security storage testing windows`.split(
  /\s+/,
);
const KUBEVIRT_SIGS = ['compute', 'network', 'storage'];

const state = (kind: IssueKind) => (kind === 'flake' ? 'flaking' : 'failing');

/** The form that Kubernetes began, and that most projects copied. */
const usual = (kind: IssueKind, link: Template['sections'], last: Template['sections']): Template => ({
  tag: kind === 'flake' ? '[Flaking Test]' : '[Failing Test]',
  sections: [
    [`### Which jobs are ${state(kind)}?`, 'jobs', 'run'],
    [`### Which tests are ${state(kind)}?`, 'tests'],
    [`### Since when has it been ${state(kind)}?`, 'since'],
    ...link,
    ['### Reason for failure (if possible)', 'reason'],
    ['### Anything else we need to know?', 'more'],
    ...last,
  ],
  labels: [`/kind ${kind}`],
  sigs: [],
});

const TESTGRID = [['### Testgrid link', 'testgrid']] as const;
const LABELS = [['### Label(s) to be applied', 'labels']] as const;

const kubernetes = (kind: IssueKind): Template => ({
  ...usual(kind, TESTGRID, [['### Relevant SIG(s)', 'labels']]),
  sigs: KUBERNETES_SIGS,
});

function azure(kind: IssueKind): Template {
  const isFlake = kind === 'flake';
  const word = isFlake ? 'flaky' : 'failing';
  return {
    ...usual(kind, [], []),
    sections: [
      isFlake ? ['**Which jobs are flaky:**', 'jobs', 'run', 'since'] : ['**Which jobs are failing:**', 'jobs', 'run'],
      [`**Which tests are ${word}:**`, 'tests'],
      ...(isFlake ? [] : [['**Since when has it been failing:**', 'since'] as const]),
      ['**Testgrid link:**', 'testgrid'],
      ['**Reason for failure (if possible):**', 'reason'],
      ['**Anything else we need to know:**', 'more'],
      ['', 'labels'],
    ],
  };
}

/** These projects have a template for flakes only. */
const FLAKE_TEMPLATES: Record<string, Template> = {
  'etcd-io/etcd': {
    tag: '[Flaking Test]',
    sections: [
      ['### Which Github Action / Prow Jobs are flaking?', 'jobs', 'since'],
      ['### Which tests are flaking?', 'tests'],
      ['### Github Action / Prow Job link', 'run'],
      ['### Reason for failure (if possible)', 'reason'],
      ['### Anything else we need to know?', 'more'],
    ],
    labels: [],
    sigs: [],
  },
  'gardener/gardener': {
    tag: '[Flaky Test]',
    sections: [
      ['**How to categorize this issue?**', 'labels'],
      ['**Which test(s)/suite(s) are flaking**:', 'tests'],
      ['**CI link**:', 'jobs', 'run', 'since'],
      ['**Reason for failure**:', 'reason'],
      ['**Anything else we need to know**:', 'more'],
    ],
    labels: ['/area testing', '/kind flake'],
    sigs: [],
  },
  'kubevirt/kubevirt': {
    tag: '[Flaky Test]',
    sections: [
      ['# What happened', 'tests', 'jobs', 'run', 'since', 'labels'],
      ['## Additional context', 'reason', 'more'],
    ],
    labels: ['/kind flake'],
    sigs: KUBEVIRT_SIGS,
  },
};

const TEMPLATES: Record<string, (kind: IssueKind) => Template> = {
  [KUBERNETES]: kubernetes,
  'kubernetes-sigs/cluster-api': (kind) => usual(kind, TESTGRID, LABELS),
  'kubernetes-sigs/cluster-api-provider-azure': azure,
  'metal3-io/baremetal-operator': (kind) => usual(kind, [], LABELS),
  'metal3-io/cluster-api-provider-metal3': (kind) => usual(kind, [], LABELS),
};

/** The template of the run's project. One without its own gets the usual questions, and an unknown one Kubernetes'. */
export function templateOf(run: Run, kind: IssueKind, hasTestgrid: boolean): Template {
  const project = projectOf(run)?.toLowerCase();
  const link = hasTestgrid ? TESTGRID : [];
  // OpenShift keeps its bugs in Jira, where a command would label nothing.
  if (isOpenShiftJob(run)) return usual(kind, link, []);
  if (project === undefined) return kubernetes(kind);
  const own = TEMPLATES[project]?.(kind) ?? (kind === 'flake' ? FLAKE_TEMPLATES[project] : undefined);
  return own ?? usual(kind, link, [['', 'labels']]);
}
