// The agents' tools as the editor wants them declared. Run as a script, it rewrites that part of package.json.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TOOLS } from '../server/src/agent/tools/index';
import { TOOL_PREFIX } from '../server/src/protocol';

interface InputSchema {
  properties: { run: { description: string } };
  required: string[];
}

export const editorTools = () =>
  TOOLS.map(({ name, title, description, inputSchema }) => {
    // An editor has an active run, which the command line lacks.
    const schema = structuredClone(inputSchema) as unknown as InputSchema;
    schema.properties.run.description += ' Leave it out for the run that is open in the editor.';
    schema.required = schema.required.filter((key) => key !== 'run');
    return {
      name: TOOL_PREFIX + name,
      displayName: title,
      toolReferenceName: `prowlog-${name}`,
      canBeReferencedInPrompt: true,
      userDescription: title,
      modelDescription: description,
      inputSchema: schema,
    };
  });

if (require.main === module) {
  const path = join(__dirname, '../package.json');
  const manifest = JSON.parse(readFileSync(path, 'utf8')) as { contributes: Record<string, unknown> };
  manifest.contributes['languageModelTools'] = editorTools();
  writeFileSync(path, `${JSON.stringify(manifest, null, 2)}\n`);
}
