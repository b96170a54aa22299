export { historyUrlOf } from './address';
export { withCauses } from './causes';
export { historyOf, USUAL_HISTORY_LENGTH } from './history';
export { historyJson } from './json';
export { historyPageOf } from './page';
export { historyText } from './terminal';
export type { History } from './types';
