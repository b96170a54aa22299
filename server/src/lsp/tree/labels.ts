// A row has room for about thirty characters, so what tells it from its siblings comes first.
import { oneLine } from '../../facade';

const TAGS = /\[[^[\]]*\] ?/g;
// In lower case it goes on from its subject, as in `Deployment should roll back`.
const CLAIM = /(?<= )Should /;

/** A test's own words, and the containers that they stand in: `Should pivot the cluster`, `When testing self-hosting`. */
export function testLabelOf(name: string): { label: string; description: string } {
  const bare = name.replace(TAGS, '').trim() || name;
  const at = Math.max(0, bare.search(CLAIM));
  return { label: oneLine(bare.slice(at)), description: oneLine(bare.slice(0, at)) };
}

/** A name without the part that repeats the row above it: `…md-0-kd8fx` under `md-scale-o53ifb`. */
export function nameUnder(parent: string | undefined, name: string): string {
  return parent !== undefined && name.startsWith(`${parent}-`) ? `…${name.slice(parent.length + 1)}` : name;
}

/** A long name without its middle: it begins with what it is, and ends with which one. `coredns…258kl`. */
export function shortName(name: string, longest = 16): string {
  if (name.length <= longest) return name;
  const tail = /[^-]*(?:-[^-]{1,3})*$/.exec(name.slice(4 - longest))?.[0] ?? '';
  return `${name.slice(0, longest - tail.length).replace(/-[^-]*$/, '')}…${tail}`;
}

const ABOUT = /^([A-Z]\w+) ([a-z\d][a-z\d./-]*): (.+)$/s;

/** What a title says, and after it the object that it began with: `Image is missing`, `Pod capa…8cld5`. */
export function titleLabelOf(title: string): { label: string; about: string | undefined } {
  const [, kind, name = '', said = title] = ABOUT.exec(title) ?? [];
  return { label: oneLine(said), about: kind && `${kind} ${shortName(name)}` };
}
