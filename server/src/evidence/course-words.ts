import { duration, shortTime, type Interval } from '../run/clock/instant';
import { titleOf } from '../run/objects/object-index';
import { count } from '../words';
import type { Course } from './course';
import { firstTimeOf, lastTimeOf, type Episode } from './episode';

/** One sentence, with no full stop, that states only what was counted. */
export function courseInWords(episode: Episode, course: Course, window: Interval | undefined): string {
  const [first = 0, last = 0] = [firstTimeOf(episode), lastTimeOf(episode)];
  switch (course.is) {
    case 'afterwards':
      return `It began ${duration(course.first - (window?.to ?? 0))} after the failure`;
    case 'lasting': {
      const tally = `It came ${count(episode.count, 'time')} from ${shortTime(first)} to ${shortTime(last)}`;
      return window
        ? `${tally}, the last ${duration(window.to - last)} ${last > window.to ? 'after' : 'before'} the failure`
        : tally;
    }
    case 'dumped':
      return `It was still so when ${course.object ? titleOf(course.object) : 'the object'} was dumped`;
    case 'final':
      return `It came at ${shortTime(course.last)}, among the last lines of its log`;
    case 'healed':
      return course.since === undefined
        ? `${titleOf(course.object)} was healthy when it was dumped`
        : `${titleOf(course.object)} turned ready at ${shortTime(course.since)}, and it did not come again${window ? ' before the failure' : ''}`;
    case 'stopped':
      return `It came at ${shortTime(course.last)}, and then its log went on for ${duration(course.until - course.last)} without it`;
    case 'startUp':
      return `It came only in the first seconds of its log, which went on for ${duration(course.until - course.last)}`;
    case 'open':
      return 'Nothing shows whether it lasted';
  }
}
