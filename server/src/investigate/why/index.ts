export { objectsOf, titleOf, type KubeObject } from '../../run/objects/object-index';
export { conditionInWords, stateOf, unhealthyConditionsOf } from '../../run/objects/state';
export { unhealthyObjectsOf } from '../../run/objects/unhealthy';
export { causeKeyOf, whyOf } from './diagnose';
export { factsAbout } from './joins';
export type * from './types';
