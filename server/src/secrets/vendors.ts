// The tokens of the services that secretlint knows: GitHub, GitLab, Slack, Docker, Vault, Grafana, OpenAI and more.
import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { Span } from './span';

/** These mark a whole address or line, which would lose its host, or read files, or obey comments in the text. */
const UNFIT = /-(?:basicauth|database-connection-string|npm|aws|gcp|privatekey|filter-comments)$/;

interface Scanner {
  file?(source: { content: string }): unknown;
}

/** secretlint's own runner is asynchronous, so its rules are called here as it would call them. */
export function vendorTokens(text: string): Span[] {
  const found: Span[] = [];
  const context = {
    createTranslator: () => () => '',
    report({ range: [start, end] }: { range: [number, number] }) {
      // Of a webhook's address, `shapes.ts` masks the secret part only.
      if (!text.startsWith('https://', start)) found.push({ start, end });
    },
  };
  for (const rule of rules) {
    if (!UNFIT.test(rule.meta.id)) (rule.create(context as never, {}) as Scanner).file?.({ content: text });
  }
  return found;
}
