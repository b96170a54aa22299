// What a terminal would not show.

const INVISIBLE = new RegExp(
  [
    // Jenkins hides its notes behind the code for concealed text.
    String.raw`\x1b\[8mha:[\w+/=]+`,
    // Colour codes, also as JSON, XML and pasting leave them.
    String.raw`(?:\x1b|\\u001b|\\x1b|\xef\xbf\xbd|\ufffd|&#xFFFD;|&#x1[bB];|\^\[)\[[0-9;?]*[A-Za-z]|\x1b\(B`,
    // The header of one of Docker's frames in other output, and the NULs of serial consoles.
    String.raw`[\x01\x02]\0{5}[^\r\n]{2}|\0+`,
  ].join('|'),
  'g',
);

// What pagers, syslog and Windows' console show for ESC, as characters and as their bytes. A paste may leave nothing.
const STAND_IN = String.raw`(?:ESC|[\\#]033|\\e|[\u241b\u2190]|\xe2\x90\x9b|\xe2\x86\x90)?`;
// A bracket may also hold a duration: `rate(x[5m])`, `[1m30s]`.
const NO_DURATION = String.raw`(?![\],]|:\d*\w?\]|\d+(?:\.\d+)?s[\],])`;
const CODE_WITHOUT_ESC = new RegExp(
  String.raw`${STAND_IN}\[(?:8mha:[\w+/=]+|[02]K|0?0m|\d{1,3}(?:;\d{0,3}){1,9}m|\d{1,3}m${NO_DURATION})`,
  'g',
);

/** Every coloured stretch ends with a reset, so a text without one has no codes, whatever looks like them. */
export function holdsReset(text: string): boolean {
  for (let at = text.indexOf('[0'); at >= 0; at = text.indexOf('[0', at + 2)) {
    const next = text[at + 2];
    if (next === 'm' || next === 'K' || (next === ';' && text[at + 3] === 'm')) return true;
  }
  return false;
}

function replaceInvisibles(text: string, replace: (text: string, pattern: RegExp) => string): string {
  const visible = replace(text, INVISIBLE);
  return holdsReset(visible) ? replace(visible, CODE_WITHOUT_ESC) : visible;
}

export const withoutInvisibles = (text: string) => replaceInvisibles(text, (each, codes) => each.replace(codes, ''));

/** Keeps every column in place. */
export const blankInvisibles = (text: string) =>
  replaceInvisibles(text, (each, codes) => each.replace(codes, (code) => ' '.repeat(code.length))).replaceAll(
    '\u00a0',
    ' ',
  );
