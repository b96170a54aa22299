import type { Phase } from '../structure';

const word = (words: string) => new RegExp(String.raw`(?<![a-z])(?:${words})(?![a-z])`, 'i');

const OBSERVER = word('observers?');
const BEFORE_ALL = word('previous|before');
const CLEAN_UP = word(
  String.raw`post|gather|dump\w*|collect|clean ?-?up|clean|tear ?-?down|down|deprovision|destroy|delete|upload|export logs|complete job|after|DiffResources`,
);
const TEST = word(String.raw`tests?|ginkgo|conformance|verify|lint`);
const SET_UP = word(
  String.raw`set ?-?up|install|checkout|build|conf|acquire|provision|create|import|image|prepare|extract|up|IsUp|deploy|login|cache`,
);

/** A guess, for a step whose harness gives it no phase. */
export function phaseByName(name: string): Phase {
  if (OBSERVER.test(name)) return 'observer';
  if (CLEAN_UP.test(name)) return BEFORE_ALL.test(name) ? 'set-up' : 'clean-up';
  return !TEST.test(name) && SET_UP.test(name) ? 'set-up' : 'test';
}
