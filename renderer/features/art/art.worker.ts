import { expose, type Endpoint } from 'comlink';
import { artOf, type ModelArt } from '../../../shared/import/art';
import type { ReadBytes } from '../../../shared/import/gltf/readGltf';
import { likelyUse } from '../../../shared/import/likelyUse';
import { readModel } from '../../../shared/import/modelContents';
import { summaryOf, type ModelSummary } from '../../../shared/import/summary';
import type { ModelUse } from '../../../shared/project/schema';

export interface ModelRequest {
  readonly file: string;
  /** Left out, it is guessed. */
  readonly as?: ModelUse;
  /** Of the geometry that the project has already, which need not be fitted again. */
  readonly stamp?: string;
}

export interface ModelAnswer {
  readonly as: ModelUse;
  readonly surfaces: ModelArt['surfaces'];
  readonly images: readonly (ImageBitmap | null)[];
  readonly summary: ModelSummary | null;
  /** Textures that are missing, or that the viewport cannot show. */
  readonly faults: readonly string[];
}

async function decoded({ bytes, type }: ModelArt['images'][number]): Promise<ImageBitmap> {
  return createImageBitmap(new Blob([bytes], { type }), {
    premultiplyAlpha: 'none',
    colorSpaceConversion: 'none',
  });
}

export async function loadModel(
  { file, as: given, stamp }: ModelRequest,
  read: ReadBytes,
): Promise<ModelAnswer> {
  // A worker's proxy of a function answers to any property, so it is wrapped.
  const contents = await readModel(file, (path) => read(path));
  const as = given ?? likelyUse(file, contents);
  const art = artOf(contents, as === 'scenery');
  const images = await Promise.all(art.images.map((image) => decoded(image).catch(() => null)));
  const unshown = art.images
    .filter((_, i) => !images[i])
    .map(({ type }) => `A texture of type ${type} cannot be shown here. It is still exported.`);
  const isKnown = stamp === contents.stamp && as !== 'scenery';
  return {
    as,
    images,
    surfaces: art.surfaces,
    summary: isKnown ? null : summaryOf(contents, as),
    faults: [...contents.faults, ...new Set(unshown)],
  };
}

expose(loadModel, self as Endpoint);
