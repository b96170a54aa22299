import { constants, getPriority, setPriority } from 'node:os';
import { workerData } from 'node:worker_threads';
import { worker } from 'workerpool';
import type { WorkerData } from './executor';
import { createTasks } from './tasks';
import { tuneV8 } from './tune-v8';

const { rules, givesWay } = workerData as WorkerData;
// Only on Linux does a thread have a priority of its own.
if (givesWay && process.platform === 'linux')
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
tuneV8();
worker(createTasks(rules));
