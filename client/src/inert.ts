/** Notifications turn `[a](b)` into a link, and labels turn `$(a)` into an icon. Log text must do neither. */
export function inert(text: string): string {
  return text.replaceAll('](', ']\u2060(').replaceAll('$(', '$\u2060(');
}
