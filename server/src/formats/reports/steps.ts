import type { PackedSteps, Step } from '../structure';

// NUL is safe as a separator, since it is removed from all text when a file is read.
const SEPARATOR = '\0';

export function packSteps(steps: readonly Step[]): PackedSteps {
  return {
    texts: steps.map(({ text }) => text).join(SEPARATOR),
    lines: steps.map(({ line }) => line),
    stamps: steps.map(({ stamp }) => stamp),
  };
}

export function unpackSteps({ texts, lines, stamps }: PackedSteps): Step[] {
  const each = texts.split(SEPARATOR);
  return lines.map((line, index) => ({ text: each[index] ?? '', line, stamp: stamps[index] }));
}
