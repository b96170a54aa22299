import type { Context } from '../context';
import { registerTimelineDocuments } from './documents';
import { registerFollow } from './follow';
import { registerGoToTime } from './go-to-time';
import { registerNarrowing } from './narrow';
import { registerPicture } from './picture';
import { registerSilences } from './silences';
import { registerStatus } from './status';
import { registerSync } from './sync';

export function registerTimeline(context: Context): void {
  const open = registerTimelineDocuments(context);
  for (const register of [registerNarrowing, registerFollow, registerPicture]) register(context, open);
  for (const register of [registerGoToTime, registerStatus, registerSync, registerSilences]) register(context);
}
