import type { Feature } from '../context';
import { serveAnswer } from './answer';
import { serveLenses } from './lenses';
import { serveObjects } from './objects';
import { serveUnhealthy } from './unhealthy';

export const serveWhy: Feature = (context) => {
  serveAnswer(context);
  serveUnhealthy(context);
  serveLenses(context);
  serveObjects(context);
  return { definitionProvider: true, codeLensProvider: {} };
};
