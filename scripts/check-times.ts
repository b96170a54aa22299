// Compares Prowlog's instants with a second reading that shares no code with the parser and is told the year and zone.
// Usage: tsx scripts/check-times.ts RUN --year 2024 [--zone +02:00] [--show 5]
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { Prowlog } from '../server/src/facade';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { year: { type: 'string' }, zone: { type: 'string', default: 'Z' }, show: { type: 'string', default: '5' } },
});
const [location] = positionals;
if (location === undefined || values.year === undefined) throw new Error('Give a run and its --year.');

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
const CLOCK = String.raw`(?<clock>\d\d:\d\d:\d\d(?:[.,]\d+)?)`;
const ISO = String.raw`(?<year>20\d\d)[-/](?<month>\d\d)[-/](?<day>\d\d)[T ]${CLOCK} ?(?<zone>Z|[+-]\d\d:?\d\d)?`;
const NAMED_MONTH = `(?<month>${MONTHS.join('|')})`;
// What may come before a program's own header: a collector's date, the journal's prefix, Ginkgo's progress marks.
const WRAPPER = String.raw`^(?:20\d\d-\S+ (?:std\w+ [PF] )?|\w{3} [ \d]\d [\d:.]+ \S+ \S+: |[\s•SP]*|.*"(?:log|MESSAGE)" ?: ?")`;

/** The first that matches is the line's time, so a program's own header comes before its wrapper's. */
const READINGS = [
  String.raw`(?:STEP:|> Enter|< Exit|\] in \[|In \[).* (?<month>\d\d)/(?<day>\d\d)/(?<year>\d\d) ${CLOCK}(?: \(\S+\))?\s*$`,
  String.raw`${WRAPPER}[IWEF](?<month>\d\d)(?<day>\d\d) ${CLOCK}[ \]]`,
  String.raw`${WRAPPER}time=\\?"${ISO}`,
  String.raw`\{.*"stageTimestamp":"${ISO}`,
  String.raw`${WRAPPER}\{.*?"(?:ts|time|Time|timestamp)\\?":\\?"${ISO}`,
  String.raw`${WRAPPER}\{.*?"(?:ts|__REALTIME_TIMESTAMP)" ?: ?"?(?<epoch>\d{10}[\d.]*)`,
  String.raw`${WRAPPER}(?:\[|[A-Z]{4}\[)?${ISO}`,
  String.raw`^[\s•]*${NAMED_MONTH} +(?<day>\d+) ${CLOCK}`,
  String.raw`^\+\+\+ \[(?<month>\d\d)(?<day>\d\d) ${CLOCK}`,
  String.raw`^\[?[A-Z][a-z]{2} ${NAMED_MONTH} +(?<day>\d+) ${CLOCK} (?:UTC )?(?<year>\d{4})`,
  String.raw`^[\s@]*(?<month>\d\d)/(?<day>\d\d)/(?<year>\d\d) ${CLOCK}\s*$`,
].map((source) => new RegExp(source));
const DUMP_READINGS = [new RegExp(String.raw`^[\s-]*"?(?:lastTransitionTime|lastTimestamp)"?: "?${ISO}`)];

interface Reading {
  readonly time: number;
  /** The line itself names its year. */
  readonly isDated: boolean;
}

function read(line: string, readings: readonly RegExp[]): Reading | undefined {
  const found = readings.map((pattern) => pattern.exec(line)?.groups).find(Boolean);
  if (!found) return undefined;
  const { epoch, year = values.year ?? '', month = '', day = '', clock = '', zone = values.zone } = found;
  if (epoch) return { time: Number(`${epoch.slice(0, 10)}.${epoch.slice(10).replace('.', '')}`) * 1000, isDated: true };
  const monthNumber = MONTHS.includes(month) ? String(MONTHS.indexOf(month) + 1) : month;
  const date = [year.padStart(4, '20'), monthNumber.padStart(2, '0'), day.padStart(2, '0')].join('-');
  const time = Date.parse(`${date}T${clock.replace(',', '.')}${zone.replace(/(\d\d)(\d\d)$/, '$1:$2')}`);
  return { time, isDated: found['year'] !== undefined };
}

function linesOf(path: string): string[] {
  const bytes = readFileSync(path);
  const unpacked = bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipSync(bytes) : bytes;
  // The headers of Docker's frames.
  const text = Buffer.from(unpacked.toString('latin1').replace(/[\x01\x02]\0{4}[^]{3}/g, ''), 'latin1').toString();
  return text.replace(/(?:\x1b|\ufffd|\\u001b)\[[\d;]*m/g, '').split(/\r\n|\r|\n/);
}

const withoutYear = (time: number) => new Date(time).setUTCFullYear(2000);

async function check(root: string): Promise<void> {
  const prowlog = new Prowlog({ signatures: [] });
  const scanner = prowlog.scanner(root);
  await scanner.refresh();
  const run = await scanner.done();
  const tally = { timed: 0, right: 0, rightButForGuessedYear: 0, wrong: 0 };
  for (const file of run.files) {
    const lines = linesOf(file.path);
    const readings = /\.(?:yaml|json)$/.test(file.name) ? [...DUMP_READINGS, ...READINGS] : READINGS;
    let shown = 0;
    for (const { line: first, lineCount, instant } of run.reader(file).records()) {
      lines.slice(first - 1, first - 1 + lineCount).forEach((line, offset) => {
        // Such a line of XML holds a whole timeline, and so no one time.
        const expected = line.includes('&#xA;') ? undefined : read(line, readings);
        if (!expected) return;
        const time = instant?.time ?? NaN;
        const isYearGuessed = !expected.isDated && instant?.estimate?.from.includes('modification time');
        const isRight = Math.abs(time - expected.time) < 1 && !instant?.estimate;
        const isNearly = isYearGuessed && Math.abs(withoutYear(time) - withoutYear(expected.time)) < 1;
        tally.timed++;
        tally[isRight ? 'right' : isNearly ? 'rightButForGuessedYear' : 'wrong']++;
        if (isRight || isNearly || shown++ >= Number(values.show)) return;
        const times = [expected.time, time].map((each) => new Date(each).toJSON()).join(' is read as ');
        console.error(`${file.name}:${first + offset}: ${times}: ${JSON.stringify(line.slice(0, 140))}`);
      });
    }
  }
  prowlog.engine.removeScratch();
  console.log(JSON.stringify(tally));
  if (tally.wrong > 0.005 * tally.timed) process.exitCode = 1;
}

void check(location);
