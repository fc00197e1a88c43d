import { expose, type Endpoint } from 'comlink';
import type { BurnableMaterial } from '../../../../shared/project/schema';
import { testBurn, type BurnMoment } from '../../../../shared/simulation';

export async function burn(material: BurnableMaterial): Promise<BurnMoment[]> {
  return [...testBurn(material)];
}

expose(burn, self as Endpoint);
