import { workerData } from 'node:worker_threads';
import { worker } from 'workerpool';
import type { Rule } from '../signatures/signature';
import { createTasks } from './tasks';

worker(createTasks(workerData as Rule[]));
