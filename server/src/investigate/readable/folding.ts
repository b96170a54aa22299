// Which fields of a log say nothing new. It is worked out from the log itself: no key is known by its name.
import type { Field, Fielded } from '../../formats/fields';

/** A field that comes with this many different messages is the logger's context, and not one message's argument. */
const LEAST_MESSAGES = 3;
const LEAST_RECORDS = 3;
/** The share of the records with fields that a constant field must be on. */
const COMMON = 1 / 2;
/** Past these, a record's fields are shown without being held against each other. */
const MOST_COMPARED = 16;

const REFERENCE = /^[a-z\d-]+\/[a-z\d][a-z\d.-]*$/;
export const OPAQUE_ID = /^(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{32,64})$/;

/** One key with one value. */
interface Pair {
  count: number;
  readonly messages: Set<string>;
  /** For each key that comes later in its records: how often, and its value for as long as that is always the same. */
  readonly followers: Map<string, { value: string | undefined; count: number }>;
}

export class Folding {
  /** The fields that never change, with their values. */
  readonly constants = new Map<string, string>();
  /** The keys that were left out of some record, since an earlier field settles their value. */
  readonly implied = new Set<string>();
  private readonly pairs = new Map<string, Map<string, Pair>>();
  private records = 0;

  /** Every record is added before `settle`, and `shown` is asked after it. */
  add({ message, fields }: Fielded): void {
    if (fields.length > 0) this.records++;
    for (const [index, { key, value }] of fields.entries()) {
      const values = this.pairs.get(key) ?? new Map<string, Pair>();
      const pair: Pair = values.get(value) ?? { count: 0, messages: new Set(), followers: new Map() };
      this.pairs.set(key, values.set(value, pair));
      pair.count++;
      if (pair.messages.size < LEAST_MESSAGES) pair.messages.add(message);
      // A request's ID settles everything about the request, and tells a reader none of it.
      for (const later of OPAQUE_ID.test(value) ? [] : fields.slice(index + 1, MOST_COMPARED)) {
        const known = pair.followers.get(later.key) ?? { value: later.value, count: 0 };
        if (known.value !== later.value) known.value = undefined;
        known.count++;
        pair.followers.set(later.key, known);
      }
    }
  }

  settle(): void {
    for (const [key, values] of this.pairs) {
      for (const [value, { count }] of values.size === 1 ? values : [])
        if (count >= Math.max(LEAST_RECORDS, this.records * COMMON)) this.constants.set(key, value);
    }
  }

  /** The fields of a record that are worth reading. The first object that it names stays, unless that is constant. */
  shown(fields: readonly Field[]): Field[] {
    const varying = fields.filter(({ key }) => !this.constants.has(key));
    const subject = varying.find(({ key, value }) => REFERENCE.test(value) && !this.isNamedFor(key, fields));
    const shown: Field[] = [];
    for (const field of varying) {
      if (field !== subject && shown.some((earlier) => this.implies(earlier, field))) this.implied.add(field.key);
      else shown.push(field);
    }
    return shown;
  }

  /** In `controller="topology/cluster" … Cluster="ns/a"`, the object is the field whose key a value before it names. */
  private isNamedFor(key: string, fields: readonly Field[]): boolean {
    const named = fields.find((field) => fields.some(({ value }) => value === field.key));
    return named !== undefined && named.key !== key;
  }

  /** As `controller=machine` implies `controllerKind=Machine`, and `Machine=ns/a` implies `name=a`. */
  private implies(earlier: Field, { key, value }: Field): boolean {
    if (REFERENCE.test(earlier.value) && earlier.value.split('/').includes(value)) return true;
    const pair = this.pairs.get(earlier.key)?.get(earlier.value);
    const follower = pair?.followers.get(key);
    const isContext = (this.pairs.get(key)?.get(value)?.messages.size ?? 0) >= LEAST_MESSAGES;
    if (!pair || follower?.value !== value || !isContext) return false;
    return follower.count >= Math.max(LEAST_RECORDS, pair.count / 2);
  }
}
