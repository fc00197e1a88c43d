import { getBounds, WebIO } from '@gltf-transform/core';
import fc from 'fast-check';
import { validateBytes } from 'gltf-validator';
import { describe, expect, it } from 'vitest';
import { emptyProject } from '../project/project';
import { arbitraryProject } from '../testing/arbitraryProject';
import { buildingOf } from '../testing/projects';
import { exportGltf } from './exportGltf';

const yard = buildingOf({
  parts: [
    { id: 'beam', position: [1, 2, 3], size: [4, 0.2, 0.6], rotation: [0, 90, 0] },
    { id: 'twin', position: [0, 0, 0], size: [4, 0.2, 0.6] },
    { id: 'бочка', position: [0, 0, 0], size: [1, 1, 1], shape: 'cylinder', material: 'metal' },
    { id: 'ramp', position: [0, 0, 0], size: [9000, 0.001, 1], shape: 'wedge', material: 'glass' },
  ],
});

async function faultsIn(contents: string | Uint8Array): Promise<string[]> {
  const bytes = typeof contents === 'string' ? new TextEncoder().encode(contents) : contents;
  const { issues } = await validateBytes(bytes);
  const isFault = ({ severity }: { severity: number }) => severity < 2;
  return issues.messages.filter(isFault).map(({ code }: { code: string }) => code);
}

describe('exported glTF', () => {
  it.each(['yard.glb', 'yard.GLTF'])("passes Khronos's validator as %s", async (name) => {
    expect(await faultsIn(await exportGltf(yard, name))).toEqual([]);
    expect(await faultsIn(await exportGltf(emptyProject(), name))).toEqual([]);
  });

  it('would fail the validator with a bad rotation', async () => {
    const text = (await exportGltf(yard, 'yard.gltf')) as string;
    const spoilt = text.replace('"rotation":[0,', '"rotation":[0.5,');
    expect(await faultsIn(spoilt)).toEqual(['ROTATION_NON_UNIT']);
  });

  it('is valid for any project', async () => {
    for (const project of fc.sample(arbitraryProject, { seed: 1, numRuns: 12 })) {
      expect(await faultsIn(await exportGltf(project, 'any.glb'))).toEqual([]);
    }
  });

  it('has each part under its id, where it stands, and every debris shape', async () => {
    const document = await new WebIO().readBinary((await exportGltf(yard, 'a.glb')) as Uint8Array);
    const nodes = new Map(
      document
        .getRoot()
        .listNodes()
        .map((node) => [node.getName(), node]),
    );
    expect(
      nodes
        .get('b')!
        .listChildren()
        .map((node) => node.getName()),
    ).toEqual(['beam', 'ramp', 'twin', 'бочка']);
    const { min, max } = getBounds(nodes.get('beam')!);
    expect([...min, ...max]).toEqual([0.7, 1.9, 1, 1.3, 2.1, 5].map((x) => expect.closeTo(x, 5)));
    expect(nodes.get('twin')!.getMesh()).toBe(nodes.get('beam')!.getMesh());
    expect(nodes.get('debris_plank')!.getMesh()).not.toBeNull();
  });
});
