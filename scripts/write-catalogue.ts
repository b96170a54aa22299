// Writes the catalogue page and the JSON schema of signature files.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import type { Entry } from '../server/src/signatures/load';
import { jsonSchema } from '../server/src/signatures/schema';
import { PLACEHOLDER } from '../server/src/signatures/signature';
import { count } from '../server/src/words';
import { readCatalogue } from './read-catalogue';

const ROLE = { cause: 'Cause', symptom: 'Symptom', noise: 'Harmless' };

/** The text of each generated file, by path. */
export async function generatedFiles(entries: readonly Entry[]): Promise<Map<string, string>> {
  const schemaPath = join(__dirname, '../schemas/signatures.schema.json');
  const schema = await format(JSON.stringify(jsonSchema()), { ...(await resolveConfig(schemaPath)), parser: 'json' });
  return new Map([
    [join(__dirname, '../docs/catalogue.md'), pageOf(entries)],
    [schemaPath, schema],
  ]);
}

function pageOf(entries: readonly Entry[]): string {
  const areas = [...new Set(entries.map(({ signature }) => signature.area))].sort((a, b) => a.localeCompare(b, 'en'));
  const entriesOf = (area: string) => entries.filter(({ signature }) => signature.area === area);
  const slugOf = (area: string) =>
    area
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
  const paragraphs = [
    '# Signature catalogue',
    `The ${count(entries.length, 'built-in signature')}. A word in _italics_ stands for a name from the log line.\n` +
      '`npm run catalogue` writes this page from `server/signatures/`.',
    areas.map((area) => `- [${area}](#${slugOf(area)}) (${entriesOf(area).length})`).join('\n'),
    ...areas.flatMap((area) => [`## ${area}`, ...entriesOf(area).flatMap(paragraphsOf)]),
  ];
  return `${paragraphs.join('\n\n')}\n`;
}

function paragraphsOf({ signature, definition }: Entry): string[] {
  const { id, role, title, explanation, causes, next, source, broad, transient, tags = [] } = signature;
  const facts = [
    ROLE[role],
    broad && 'a fallback',
    transient && 'routine at start-up',
    ...tags.map((tag) => `\`${tag}\``),
    `[source](${source ?? ''})`,
  ];
  const [example] = definition.samples?.match ?? [];
  return [
    `### ${id}`,
    `**${prose(title)}** · ${facts.filter(Boolean).join(' · ')}`,
    prose(explanation),
    causes.map((cause) => `- ${prose(cause)}`).join('\n'),
    next && `Next: ${prose(next)}`,
    example?.trimEnd().replace(/^/gm, '    ').replace(/^/, 'Example:\n\n') ?? '',
  ].filter(Boolean);
}

const prose = (template: string) => template.replace(/[\\<*[]/g, '\\$&').replace(PLACEHOLDER, '_$1_');

if (require.main === module) {
  void generatedFiles(readCatalogue()).then((files) => files.forEach((text, path) => writeFileSync(path, text)));
}
