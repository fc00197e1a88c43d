import { expose, type Endpoint } from 'comlink';
import { loadPhysics } from '../../../../shared/simulation';
import { runDrop, type Drop, type DropResult } from './dropTest';

export async function tryDrop(drop: Drop): Promise<DropResult> {
  await loadPhysics();
  return runDrop(drop);
}

expose(tryDrop, self as Endpoint);
