// The least that reading an input takes, on one thread: floor.js yaml|ginkgo|junit FOLDER ANCHORS_FILE
import { createReadStream, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { loadAll } from 'js-yaml';
import { SaxesParser } from 'saxes';
import { LiteralFilter } from '../../server/src/signatures/literal-filter';

const [kind, folder, anchorsFile] = process.argv.slice(2);

const FLOORS = {
  yaml: (path: string) => loadAll(readFileSync(path, 'utf8')),
  async ginkgo(path: string) {
    const filter = new LiteralFilter(JSON.parse(readFileSync(anchorsFile, 'utf8')));
    for await (const text of createReadStream(path, 'latin1'))
      filter.find(Buffer.from(stripVTControlCharacters(text), 'latin1'));
  },
  async junit(path: string) {
    const parser = new SaxesParser();
    // Without a listener, saxes does not gather text.
    parser.on('text', () => undefined);
    for await (const text of createReadStream(path, 'utf8')) parser.write(text);
    parser.close();
  },
};

void (async () => {
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true }))
    if (entry.isFile()) await FLOORS[kind](join(entry.parentPath, entry.name));
})();
