import { URI } from 'vscode-uri';
import { oneLine } from '../facade';
import type { Link } from '../protocol';

/**
 * Text that renders as itself: no emphasis, link, image, icon or HTML. The invisible joiner keeps a renderer from
 * turning an address into a link.
 */
export function escaped(text: string, longest = 2000): string {
  return oneLine(text, longest)
    .replace(/[\\`*_{}[\]()<>#+!|~&$-]/g, '\\$&')
    .replace(/(?<=:)(?=\/\/)|(?<=www)(?=\.)|(?=@)/gi, '\u2060');
}

/** Inline code, which nothing inside can end. */
export function code(text: string, longest = 300): string {
  return `\`${oneLine(text, longest).replaceAll('`', "'") || ' '}\``;
}

export function linkTo(label: string, { uri, line }: Link): string {
  const target = URI.parse(uri)
    .with({ fragment: `L${line + 1}` })
    .toString();
  return `[${escaped(label)}](${target.replaceAll('(', '%28').replaceAll(')', '%29')})`;
}
