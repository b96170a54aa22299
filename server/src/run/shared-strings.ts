import { isObject } from '../formats/json-value';
import type { Work } from '../turns';

const BETWEEN_PAUSES = 1000;

/**
 * Makes the equal strings in plain data one string. What comes from a worker has a copy for every place, and a run's
 * files repeat the same few templates, names and conditions.
 */
export function* shareStrings(data: object, known: Map<string, string>): Work {
  const due: unknown[] = [data];
  const shared = (value: unknown): unknown => {
    if (typeof value === 'string') return known.get(value) ?? (known.set(value, value), value);
    if (typeof value === 'object' && !ArrayBuffer.isView(value)) due.push(value);
    return value;
  };
  for (let done = 1; due.length > 0; done++) {
    const value = due.pop();
    if (Array.isArray(value)) for (let at = 0; at < value.length; at++) value[at] = shared(value[at]);
    else if (isObject(value)) for (const key in value) value[key] = shared(value[key]);
    if (done % BETWEEN_PAUSES === 0) yield;
  }
}
