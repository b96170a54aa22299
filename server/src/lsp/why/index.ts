import type { Feature } from '../context';
import { serveLenses } from './lenses';
import { serveObjects } from './objects';
import { servePages } from './pages';

export const serveWhy: Feature = (context) => {
  servePages(context);
  serveLenses(context);
  serveObjects(context);
  return { definitionProvider: true, codeLensProvider: {} };
};
