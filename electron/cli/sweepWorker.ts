import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { parentPort } from 'node:worker_threads';
import { JobRunner } from '../../shared/playtest/jobs/jobRunner';

if (parentPort) expose(new JobRunner(), nodeEndpoint(parentPort));
