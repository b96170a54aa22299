import type { PackedSteps, Step } from '../structure';

// No step holds one: they are taken out of every text.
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
