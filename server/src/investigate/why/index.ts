export { objectsOf, titleOf, type KubeObject } from '../objects/index';
export { conditionInWords, unhealthyConditionsOf, unhealthyObjectsOf } from '../objects/unhealthy';
export { whyOf } from './diagnose';
export { factsAbout } from './joins';
export type * from './types';
