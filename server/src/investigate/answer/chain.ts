import type { Run } from '../../run/run';
import type { Place } from '../../run/run-file';
import { literally, oneLine } from '../../words';
import { objectsOf } from '../../run/objects/object-index';
import type { ChainLink, Diagnosis } from '../why/types';
import { withShortNames } from './quote';

const isSamePlace = (a: Place, b: Place) => a.file === b.file && a.line === b.line;

/** The failure stands above its chain, so it is no link of it. A chain of only the cause would repeat that too. */
export function chainOf({ failure, suspects: [cause] }: Diagnosis): readonly ChainLink[] {
  const links = cause?.chain.filter((link, index) => index > 0 || !isSamePlace(link, failure)) ?? [];
  return cause && links.some((link) => !isSamePlace(link, cause)) ? links : [];
}

/** What is wrong, in few words. In that Pod's dump, `Pod a/web-0 has Ready=False` becomes `Ready=False`. */
export function gistOfLink(run: Run, link: ChainLink): string {
  const object = objectsOf(run).at(link);
  const named = object && `^${literally(object.kind)} (?:\\S+/)?${literally(object.name)}(?::| has)?(?: |$)`;
  const text = named === undefined ? link.text : link.text.replace(new RegExp(named), '');
  return oneLine(withShortNames(text));
}
