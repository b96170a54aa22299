import type { Unpacked } from '../formats/archive';
import { RUN_MARKERS } from '../formats/recognise';
import { isArtifact, type Skipped } from './walk';

const APPLE_METADATA = /(?:^|\/)(?:__MACOSX\/|\._)/;

/** An archive's members under their names in the run. One inside a run is a folder; one that is the run is not. */
export function membersInRun(
  archive: string,
  { members, skipped }: Unpacked,
  isWholeRun: boolean,
): { members: Unpacked['members']; skipped: Skipped[] } {
  const top = isWholeRun ? topFolderOf(members.map(({ name }) => name)) : undefined;
  const nameOf = (member: string) =>
    member === '' ? archive : top === undefined ? `${archive}/${member}` : member.replace(top, '');
  // Of members with one name the last counts, as when they are unpacked.
  const byName = new Map(members.map((member) => [nameOf(member.name), member]));
  return {
    members: [...byName]
      .filter(([name]) => !APPLE_METADATA.test(name) && isArtifact(name))
      .map(([name, member]) => ({ ...member, name })),
    skipped: skipped.map(({ name, reason }) => ({ file: nameOf(name), reason })),
  };
}

/** The folders that wrap a packed run, so that its files have the names that they have unpacked. */
function topFolderOf(names: readonly string[]): string {
  const own = names.filter((name) => !APPLE_METADATA.test(name));
  const marked = own.filter((name) => RUN_MARKERS.some((marker) => `/${name}`.endsWith(`/${marker}`)));
  const shallowest = marked.sort((a, b) => a.length - b.length)[0];
  const top = shallowest?.slice(0, shallowest.lastIndexOf('/') + 1) ?? own[0]?.slice(0, own[0].indexOf('/') + 1) ?? '';
  return top !== 'artifacts/' && own.every((name) => name.startsWith(top)) ? top : '';
}
