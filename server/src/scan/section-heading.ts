import { endOfMatch } from '../formats/headers/header';
import type { RecordCursor } from '../formats/records';

const HEADING = /(?:\* )?==> [^\n]{1,200} <==/y;

/** Whether the line is `==> name <==`, which `minikube logs` and `tail` put above each of the logs that they join. */
export const isSectionHeading = ({ firstByte, chunk, messageStart }: RecordCursor) =>
  (firstByte === 0x3d || firstByte === 0x2a) && endOfMatch(HEADING, chunk.text, messageStart) >= 0;
