import { isObject } from '../formats/json-value';

/**
 * Makes the equal strings in plain data one string. What comes from a worker has a copy for every place, and a run's
 * files repeat the same few templates, names and conditions.
 */
export function shareStrings(data: object, known: Map<string, string>): void {
  const shared = (value: unknown): unknown => {
    if (typeof value === 'string') return known.get(value) ?? (known.set(value, value), value);
    if (Array.isArray(value)) for (let at = 0; at < value.length; at++) value[at] = shared(value[at]);
    else if (isObject(value) && !ArrayBuffer.isView(value)) for (const key in value) value[key] = shared(value[key]);
    return value;
  };
  shared(data);
}
