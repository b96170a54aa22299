export { conditionsOf, objectsOf, titleOf, type KubeObject, type TimedCondition } from '../objects/index';
export {
  conditionInWords,
  unhealthyConditionsOf,
  unhealthyObjectsOf,
  type UnhealthyObject,
} from '../objects/unhealthy';
export { whyOf } from './diagnose';
export { factsAbout } from './joins';
export { unhealthyPage, whyPage } from './text';
export type * from './types';
