import type { Tool } from '../tool';
import { at } from './at';
import { compare } from './compare';
import { files } from './files';
import { history } from './history';
import { lines } from './lines';
import { search } from './search';
import { why } from './why';

export const TOOLS: readonly Tool[] = [why, lines, at, search, files, compare, history];
