import { writeFileSync } from 'node:fs';
import { grammar } from './grammar';

writeFileSync('syntaxes/prowlog.tmLanguage.json', `${JSON.stringify(grammar, null, 2)}\n`);
