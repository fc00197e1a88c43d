import { expose, type Endpoint } from 'comlink';
import { loadPhysics, runScatterTrial, type Scatter, type Trial } from '../../../shared/simulation';

export async function scatterOf(trial: Trial): Promise<Scatter> {
  await loadPhysics();
  return runScatterTrial(trial);
}

expose(scatterOf, self as Endpoint);
