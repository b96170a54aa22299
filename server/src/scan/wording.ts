// What is remembered here serves all the files that a thread reads, since every machine's kubelet says much the same.
import { gistOf, sentenceOf } from '../formats/gist';
import { endOfMatch } from '../formats/headers/header';
import { mentionsIn } from '../formats/names';
import type { RecordCursor } from '../formats/records';
import { templateOf } from '../formats/template';

/** What tells one tally from another. */
export interface Wording {
  readonly template: string;
  /** Each name with a space before it. */
  readonly names: string;
}

const MOST_REMEMBERED = 2000;
// Below the length at which `mentionsIn` stops reading, which a longer time would move.
const LONGEST_REMEMBERED = 4000;
const KLOG_TIME = /[IWEF]\d{4} [\d:.]+/y;
const RECONCILE_ID = / reconcileID="[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[\da-f]{4}-[\da-f]{12}"/;

const byShape = new Map<string, Wording>();
const bySentence = new Map<string, string>();

function recall<T>(memory: Map<string, T>, key: string, workOut: () => T): T {
  let value = memory.get(key);
  if (value === undefined) {
    if (memory.size >= MOST_REMEMBERED) memory.clear();
    memory.set(key, (value = workOut()));
  }
  return value;
}

/** A klog line without its time and `reconcileID`. A retry changes only these, and neither reaches a template or a name. */
function shapeOf(record: RecordCursor): string | undefined {
  if (record.format !== 'klog' || record.lineCount > 1 || record.writer !== undefined) return undefined;
  const { chunk, end } = record;
  const afterTime = endOfMatch(KLOG_TIME, chunk.text, record.contentStart(0) + record.indent);
  return afterTime < 0 ? undefined : chunk.decode(afterTime, end).replace(RECONCILE_ID, '\n');
}

/** `text` is the record as signatures see it. */
export function wordingOf(record: RecordCursor, text: string): Wording {
  const isShort = record.end - record.start <= LONGEST_REMEMBERED;
  const workOut = () => {
    const sentence = sentenceOf(gistOf(record.format, record.message));
    const names = mentionsIn(record.writer === undefined ? text : `${record.writer} ${text}`);
    return {
      template: isShort ? recall(bySentence, sentence, () => templateOf(sentence)) : templateOf(sentence),
      names: ['', ...names].join(' '),
    };
  };
  const shape = isShort ? shapeOf(record) : undefined;
  return shape === undefined ? workOut() : recall(byShape, shape, workOut);
}
