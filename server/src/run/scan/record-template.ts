import { gistOf, sentenceOf } from '../../formats/gist';
import type { RecordCursor } from '../../formats/records';
import { templateOf } from '../../formats/template';

const MOST_REMEMBERED = 1000;
const LONGEST_REMEMBERED = 4096;

// By sentence. It serves all the files that a thread reads, since every machine's kubelet says much the same.
const remembered = new Map<string, string>();

/** What a record says, with names and numbers masked. */
export function templateOfRecord({ format, message }: RecordCursor): string {
  const sentence = sentenceOf(gistOf(format, message));
  if (message.length > LONGEST_REMEMBERED) return templateOf(sentence);
  let template = remembered.get(sentence);
  if (template === undefined) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(sentence, (template = templateOf(sentence)));
  }
  return template;
}
