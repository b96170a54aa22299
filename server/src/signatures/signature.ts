export const ROLES = ['cause', 'symptom', 'noise'] as const;
export type Role = (typeof ROLES)[number];

/** Whose fault a message looks like. A signature has at most one, and none where it could be either. */
export const FAULT_TAGS = ['infrastructure', 'product', 'test'] as const;

/** What a message shows, for code to act on without naming a signature. `docs/signatures.md` defines each. */
export const TAGS = [
  'ends-program',
  'container-ended',
  'apiserver-unanswered',
  'etcd-unanswered',
  'call-failed',
  'announces-failure',
  ...FAULT_TAGS,
] as const;
export type Tag = (typeof TAGS)[number];

export interface Pattern {
  readonly source: string;
  /** Lower-case literals, one of which occurs in whatever the pattern matches. */
  readonly anchors: readonly string[];
  /** One of these occurs too. */
  readonly also?: readonly string[] | undefined;
  /** The role that a muted signature had, which still decides where it leads. */
  readonly ranksAs?: Role;
}

/** What the scan needs of a signature. Plain data, so that it can be built ahead and sent to workers. */
export interface Rule {
  readonly id: string;
  readonly role: Role;
  readonly patterns: readonly Pattern[];
  readonly ignoreCase?: boolean | undefined;
  readonly unless?: string | undefined;
  readonly files?: string | undefined;
  readonly subject?: string | undefined;
  readonly broad?: boolean | undefined;
  readonly over?: readonly string[] | undefined;
  /** From a team's own file: it runs on a linear-time engine, and leads over built-in signatures. */
  readonly custom?: boolean | undefined;
}

export interface Signature extends Rule {
  readonly area: string;
  readonly title: string;
  readonly explanation: string;
  readonly causes: readonly string[];
  readonly next: string;
  readonly look: readonly string[];
  readonly source?: string | undefined;
  /** The user's settings turn it into noise. */
  readonly isMuted?: boolean | undefined;
  readonly transient?: boolean | undefined;
  readonly tags?: readonly Tag[] | undefined;
}

export type Captures = Readonly<Record<string, string | undefined>>;

export const PLACEHOLDER = /\{([A-Za-z_]\w*)(?:\|([^{}]*))?\}/g;

/** Fills `{name}` and `{name|other words}`. `show` decides how captured log text is written. */
export function fill(template: string, captures: Captures, show = (captured: string) => captured): string {
  return template.replace(PLACEHOLDER, (_whole, name: string, otherwise: string | undefined) => {
    const captured = Object.hasOwn(captures, name) ? captures[name] : undefined;
    return captured ? show(captured) : (otherwise ?? `(${name})`);
  });
}
