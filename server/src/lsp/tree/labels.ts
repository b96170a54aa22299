// A row has room for about thirty characters, so what tells it from its siblings comes first.
import { oneLine } from '../../facade';

const TAGS = /\[[^[\]]*\] ?/g;
const CLAIM = /(?<= )[Ss]hould /;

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

/** The end of a long name, which is where generated ones differ. */
export function endOfName(name: string, longest = 16): string {
  return name.length <= longest ? name : `…${name.slice(-longest).replace(/^[^-]*-(?=.{5})/, '')}`;
}
