export { accountOf } from './account';
export { answerOf } from './answer';
export { kindsOf, narrowedTo } from './kinds';
export { briefAnswer, fullAnswer } from './terminal';
export { unhealthyPage } from './unhealthy-page';
export { untimedNoteOf } from './untimed';
