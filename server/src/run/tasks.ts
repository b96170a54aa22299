import { outlineOf } from '../formats/outline';
import { Matcher } from '../signatures/matcher';
import type { Rule } from '../signatures/signature';
import { SOUNDS_LIKE_TROUBLE } from '../scan/complaint-collector';
import { findMentions } from '../scan/mentions';
import {
  decodeFile,
  readStructure,
  scanDecoded,
  scanFiles,
  type DecodedText,
  type ScanRequest,
} from '../scan/scan-files';
import { countTemplates } from '../scan/templates';

/** The passes over whole files. Arguments and results are plain data, so each can run on a worker. */
export function createTasks(rules: readonly Rule[]) {
  let matcher: Matcher | undefined;
  const matcherOnce = () => (matcher ??= new Matcher([...rules, SOUNDS_LIKE_TROUBLE]));
  return {
    scanFiles: (files: readonly ScanRequest[], scratch: string) => scanFiles(files, scratch, matcherOnce()),
    decodeFile,
    scanDecoded: (text: DecodedText, request: ScanRequest) => scanDecoded(text, request, matcherOnce()),
    readStructure,
    findMentions,
    countTemplates,
    outlineOf: (bytes: Uint8Array) => outlineOf({ bytes }),
  };
}

export type Tasks = ReturnType<typeof createTasks>;
