import type { Stamp } from '../stamp';
import type { LineRange } from '../structure';

/** A mapping, list or scalar of YAML, JSON or describe output. What is not there is a value that holds nothing. */
export interface Value {
  get(...path: string[]): Value;
  readonly items: Value[];
  readonly entries: [string, Value][];
  readonly text: string | undefined;
  readonly stamp: Stamp | undefined;
  readonly line: number;
  readonly range: LineRange;
}

export const distinctTexts = (values: Value[]) => [...new Set(values.flatMap((value) => value.text ?? []))];
export const pluck = (list: Value, key: string) => list.items.map((item) => item.get(key));
export const firstText = (...values: Value[]) => values.find((value) => value.text !== undefined)?.text;
