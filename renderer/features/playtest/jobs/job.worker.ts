import { expose, type Endpoint } from 'comlink';
import { JobRunner } from '../../../../shared/playtest/jobs/jobRunner';

expose(new JobRunner(), self as Endpoint);
