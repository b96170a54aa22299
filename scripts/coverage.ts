// Counts how many of the error records in some runs the catalogue knows: npm run coverage -- [RUN...] [--unknown]
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { isError, oneLine, printable, Prowlog, type Run, type Signature } from '../server/src/facade';
import { gistOf, sentenceOf, textToMatch } from '../server/src/formats/gist';
import { templateOf } from '../server/src/formats/template';
import { Matcher } from '../server/src/signatures/matcher';
import { readCatalogue } from './read-catalogue';

const RECORDED = join(__dirname, '../test/eval/runs/cluster-api');

const GRADES = [
  'A specific cause or symptom',
  'The same, marked as routine at start-up',
  'Known to be harmless',
  'Only a fallback',
  'No signature',
] as const;
type Grade = (typeof GRADES)[number];

/** How many records each message has, by grade. Messages that differ only in names and numbers are one. */
type Counts = Map<Grade, Map<string, number>>;

function gradeOf(lead: Signature | undefined): Grade {
  if (!lead) return 'No signature';
  if (lead.broad) return 'Only a fallback';
  if (lead.role === 'noise') return 'Known to be harmless';
  return lead.transient ? 'The same, marked as routine at start-up' : 'A specific cause or symptom';
}

function countErrors(run: Run, matcher: Matcher<Signature>, counts: Counts): void {
  for (const log of run.logs) {
    for (const record of log.records()) {
      if (!isError(record.severity)) continue;
      const messages = counts.get(gradeOf(matcher.match(textToMatch(record), record.file)[0]?.rule));
      const message = templateOf(sentenceOf(gistOf(record.format, record.message)));
      messages?.set(message, (messages.get(message) ?? 0) + 1);
    }
  }
}

function tableOf(counts: Counts): string[] {
  const sum = (numbers: Iterable<number>) => [...numbers].reduce((total, each) => total + each, 0);
  const rows = [...counts].map(([grade, each]) => ({ grade, records: sum(each.values()), messages: each.size }));
  const share = (row: (typeof rows)[number], column: 'records' | 'messages') => {
    const all = sum(rows.map((each) => each[column]));
    return `${row[column].toLocaleString('en')} (${Math.round((100 * row[column]) / (all || 1))}%)`;
  };
  return [
    '| Leading signature | Error records | Distinct messages |',
    '|---|---|---|',
    ...rows.map((row) => `| ${row.grade} | ${share(row, 'records')} | ${share(row, 'messages')} |`),
  ];
}

function unknownMessagesOf(counts: Counts): string[] {
  const commonestFirst = [...(counts.get('No signature') ?? [])].sort(([, a], [, b]) => b - a);
  return commonestFirst.map(([message, records]) => `${String(records).padStart(6)}  ${oneLine(message, 200)}`);
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ options: { unknown: { type: 'boolean' } }, allowPositionals: true });
  const recorded = () => readdirSync(RECORDED).flatMap((name) => (name.endsWith('.xz') ? join(RECORDED, name) : []));
  const signatures = readCatalogue().map(({ signature }) => signature);
  const matcher = new Matcher(signatures);
  const prowlog = new Prowlog({ signatures });
  const counts: Counts = new Map(GRADES.map((grade) => [grade, new Map<string, number>()]));
  try {
    for (const path of positionals.length > 0 ? positionals : recorded()) {
      countErrors(await prowlog.open(path), matcher, counts);
    }
  } finally {
    await prowlog.dispose();
  }
  console.log(printable((values.unknown ? unknownMessagesOf(counts) : tableOf(counts)).join('\n')));
}

main().catch((error: unknown) => {
  console.error(`coverage: ${(error as Error).message}`);
  process.exitCode = 1;
});
