export interface Rule {
  name?: string;
  contentName?: string;
  match?: string;
  begin?: string;
  end?: string;
  captures?: Record<number, Rule>;
  beginCaptures?: Record<number, Rule>;
  patterns?: Rule[];
  include?: string;
}

export const re = String.raw;

/**
 * Each scope begins with one that every stock theme colours suitably. The obvious ones do not do: `string` is red in
 * the light themes, `keyword` is red in the 2026 ones, and many themes give `invalid` a background.
 */
export const scope = {
  // VS Code adds a red for this scope to every theme that has none.
  error: 'token.error-token.prowlog',
  warning: 'support.function.warning.prowlog',
  info: 'meta.info.prowlog',
  label: 'comment.label.prowlog',
  passed: 'constant.numeric.passed.prowlog',
  strong: 'strong.prowlog',
  heading: 'constant.language.heading.prowlog strong.prowlog',
  step: 'constant.language.step.prowlog',
  time: 'comment.time.prowlog',
  wrapper: 'comment.wrapper.prowlog',
  ansi: 'comment.ansi.prowlog',
  escape: 'comment.escape.prowlog',
  source: 'support.type.source.prowlog',
  key: 'support.variable.key.prowlog',
  value: 'support.constant.property-value.prowlog',
};

export const severities = ['error', 'warning', 'info'] as const;
export type Severity = (typeof severities)[number];

/** The scope of a line's severity mark: loud for trouble, quiet otherwise. */
export const mark = (severity: Severity) => (severity === 'info' ? scope.label : `${scope[severity]} ${scope.strong}`);
export const timeOf = (severity: Severity) => (severity === 'info' ? scope.time : scope[severity]);

export const ansi = re`(?:\e\[[0-9;?]*+[A-Za-z])`;
export const clock = re`\d\d:\d\d:\d\d(?:[.,]\d++)?`;
export const isoTime = re`\d{4}[-/]\d\d[-/]\d\d[T ]${clock}(?:Z| ?[+-]\d\d:?\d\d(?: UTC)?)?`;
export const goLocation = re`[^\s\e"]{1,300}?\.(?:go|s):\d++`;

export const include = (...names: string[]): Rule[] => names.map((name) => ({ include: `#${name}` }));
export const anyOf = (...patterns: string[]) => `(?:${patterns.join('|')})`;

/** Lets colour codes stand on either side of each space in a pattern. */
export const coloured = (pattern: string) => pattern.replaceAll(' ', re`${ansi}*+\x20${ansi}*+`);

/** A capture that may hold colour codes. */
export const withAnsi = (name: string): Rule => ({ name, patterns: include('ansi') });

export const captures = (...parts: (string | Rule)[]): Record<number, Rule> =>
  Object.fromEntries(parts.map((part, index) => [index + 1, typeof part === 'string' ? { name: part } : part]));

/**
 * A rule for what is left of a line: `start` must match right here, and `rest` names the rules for what follows it.
 * Every rule that nests ends with its line, so no line can change the colours of the next.
 */
export const line = (start: string, parts: (string | Rule)[], rest: string, contentName?: string): Rule => ({
  begin: re`\G${start}`,
  end: '$',
  ...(parts.length > 0 ? { beginCaptures: captures(...parts) } : {}),
  ...(contentName ? { contentName } : {}),
  patterns: include(rest),
});

/** A line in the colour of its severity, with its keys and values picked out. */
export const record = (severity: Severity, start: string, ...parts: (string | Rule)[]): Rule =>
  line(start, parts, `${severity}-fields`, scope[severity]);
