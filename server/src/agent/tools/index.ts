import type { Tool } from '../tool';
import { at } from './at';
import { compare } from './compare';
import { errors } from './errors';
import { files } from './files';
import { history } from './history';
import { lines } from './lines';
import { object } from './object';
import { search } from './search';
import { why } from './why';

export const TOOLS: readonly Tool[] = [why, lines, at, errors, search, object, files, compare, history];
