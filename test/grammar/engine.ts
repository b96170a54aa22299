import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadWASM, OnigScanner, OnigString } from 'vscode-oniguruma';
import { parseRawGrammar, Registry } from 'vscode-textmate';

export const grammarFile = join(__dirname, '../../syntaxes/prowlog.tmLanguage.json');

/** Loads a grammar into the engine that VS Code uses. */
export async function loadGrammar(file = grammarFile) {
  await loadWASM(readFileSync(require.resolve('vscode-oniguruma/release/onig.wasm')).buffer);
  const registry = new Registry({
    onigLib: Promise.resolve({
      createOnigScanner: (patterns) => new OnigScanner(patterns),
      createOnigString: (text) => new OnigString(text),
    }),
    loadGrammar: async () => null,
  });
  return registry.addGrammar(parseRawGrammar(readFileSync(file, 'utf8'), file));
}
