const VALUE = String.raw`(?:true|false|nil|-?[\d.]+|<n>)`;
const BARE = new RegExp(
  String.raw`^(?:(?:Timed out|Failed) after \S+ ?)?(?:Error: )?(?:Expected ${VALUE} (?:not )?to [a-z <>=]{2,24}?${VALUE}?|Should (?:not )?be \w+|Not equal:?|Failed; no message was printed)?\.?$`,
);

/** Whether a decisive line is what a test library says of any failure, such as "Expected false to be true". */
export const isBare = (line: string) => BARE.test(line);
