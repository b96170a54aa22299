import type { Context } from '../context';
import { registerMargins } from './margins';
import { goToLine, openSlice, turnPage } from './navigate';
import { registerOffer } from './offer';
import { registerReadable } from './readable';
import { searchFile } from './search';

export function registerSlices(context: Context): void {
  context.commands({
    openSlice: (file: unknown) => openSlice(context, file),
    previousPage: () => turnPage(context, -1),
    nextPage: () => turnPage(context, 1),
    goToLine: () => goToLine(context),
    searchFile: () => searchFile(context),
  });
  registerMargins(context);
  registerOffer(context);
  registerReadable(context);
}
