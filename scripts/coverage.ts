// Scores the catalogue on excerpts from public reports: npm run coverage -- [FILE.jsonl] [--judge]
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { fill, findingsOf, oneLine, printable, Prowlog, type Finding } from '../server/src/facade';
import { readCatalogue } from './read-catalogue';

interface Report {
  readonly id: string;
  readonly kind: string;
  readonly file: string;
  readonly text: string;
  readonly meaning: string;
}

const FAILURE_GRADES = ['specific', 'broad only', 'missed'] as const;
const HARMLESS_GRADES = ['flagged', 'info', 'explained', 'silent'] as const;
type Grade = (typeof FAILURE_GRADES | typeof HARMLESS_GRADES)[number];
const GOOD_GRADES: readonly Grade[] = ['specific', 'explained', 'silent'];

interface Scored {
  readonly report: Report;
  readonly findings: readonly Finding[];
  readonly grade: Grade;
}

function gradeOf({ kind }: Report, findings: readonly Finding[]): Grade {
  const problems = findings.filter(({ signature }) => signature.role !== 'noise');
  if (kind !== 'benign') {
    if (problems.some(({ signature }) => !signature.broad)) return 'specific';
    return problems.length > 0 ? 'broad only' : 'missed';
  }
  if (problems.some(({ level }) => level !== 'info')) return 'flagged';
  if (problems.length > 0) return 'info';
  return findings.length > 0 ? 'explained' : 'silent';
}

/** Each excerpt is scanned as a lone file. */
async function score(reports: readonly Report[]): Promise<Scored[]> {
  const prowlog = new Prowlog({ signatures: readCatalogue().map(({ signature }) => signature) });
  const scratch = mkdtempSync(join(tmpdir(), 'prowlog-coverage-'));
  const scored: Scored[] = [];
  try {
    for (const [index, report] of reports.entries()) {
      const folder = join(scratch, String(index));
      mkdirSync(folder);
      writeFileSync(join(folder, basename(report.file)), `${report.text}\n`);
      const findings = findingsOf(await prowlog.open(join(folder, basename(report.file))));
      scored.push({ report, findings, grade: gradeOf(report, findings) });
    }
  } finally {
    await prowlog.dispose();
    rmSync(scratch, { recursive: true });
  }
  return scored;
}

function hoverOf({ signature, title, level, group }: Finding): string {
  const words = [signature.explanation, ...signature.causes].map((each) => fill(each, group.captures)).join(' ');
  return `  ${level} ${signature.id} (${signature.broad ? 'broad ' : ''}${signature.role}): ${title}. ${words}`;
}

function sideBySide({ report, findings, grade }: Scored): string {
  const lines = [`${report.id}: ${grade}`, report.text.replace(/^/gm, '  > '), `  meaning: ${report.meaning}`];
  return `${[...lines, ...findings.map(hoverOf)].join('\n')}\n`;
}

function tally(scored: readonly Scored[], heading: string, grades: readonly Grade[]): string {
  const rows = scored.filter(({ grade }) => grades.includes(grade));
  const shares = grades.map((grade) => {
    const { length } = rows.filter((row) => row.grade === grade);
    return `${grade} ${length} (${((100 * length) / (rows.length || 1)).toFixed(1)}%)`;
  });
  return `${rows.length} ${heading}: ${shares.join(', ')}`;
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ options: { judge: { type: 'boolean' } }, allowPositionals: true });
  const [file = join(__dirname, '../../shared/data/reported-lines.jsonl')] = positionals;
  const lines = readFileSync(file, 'utf8').trim().split(/\r?\n/);
  const scored = await score(lines.map((line) => JSON.parse(line) as Report));
  const details = values.judge
    ? scored.map(sideBySide)
    : scored
        .filter(({ grade }) => !GOOD_GRADES.includes(grade))
        .map(({ report, grade }) => `${grade}: ${report.id}: ${oneLine(report.text, 100)}`);
  const totals = [tally(scored, 'failures', FAILURE_GRADES), tally(scored, 'harmless', HARMLESS_GRADES)];
  console.log(printable([...details, ...totals].join('\n')));
}

main().catch((error: unknown) => {
  console.error(`coverage: ${(error as Error).message}`);
  process.exitCode = 1;
});
