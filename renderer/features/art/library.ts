import { proxy } from 'comlink';
import type { ReadBytes } from '../../../shared/import/gltf/readGltf';
import type { ModelSummary } from '../../../shared/import/summary';
import type { ModelUse } from '../../../shared/project/schema';
import { Cancelled } from '../../../shared/workers/workerClient';
import { hookFor, projectWorker, sessionState, type Editor } from '../../editor';
import { messageOf } from '../../ui';
import { artKey, artState, LoadedArt } from '../../viewport';
import { artReader } from '../files';
import type { loadModel, ModelRequest } from './art.worker';

/** What the last reading of a model gave. */
export interface Reading {
  readonly as: ModelUse;
  /** The model and the files that it names, with the host's stamp of each from before it was read. */
  readonly stamps: ReadonlyMap<string, string>;
  /** Null if the project had this geometry already. */
  readonly summary: ModelSummary | null;
  readonly faults: readonly string[];
  /** Why it could not be read. */
  readonly failure: string | null;
}

/** By `artKey`. It outlasts a project, because scenery is read before its project opens. */
export const libraryState = sessionState({ readings: new Map() as ReadonlyMap<string, Reading> });
export const useLibrary = hookFor(libraryState);

const workerOf = projectWorker<typeof loadModel>(
  () => new Worker(new URL('./art.worker.ts', import.meta.url), { type: 'module' }),
);

export async function stampsOf(editor: Editor, files: readonly string[]): Promise<string[] | null> {
  const result = await editor.host.storage.artStamps(files);
  return result.ok ? result.value : null;
}

/** Reads a model in a worker, and keeps its art for the viewport. It throws only if it is cancelled. */
export async function readArt(
  editor: Editor,
  request: ModelRequest,
  read: ReadBytes = artReader(editor),
): Promise<Reading> {
  const stamps = new Map<string, string>();
  const noting: ReadBytes = async (path) => {
    stamps.set(path, (await stampsOf(editor, [path]))?.[0] ?? '');
    return read(path);
  };
  let reading: Reading;
  let art: LoadedArt | null = null;
  try {
    const { as, summary, faults, surfaces, images } = await workerOf(editor).call((load) =>
      load(request, proxy(noting)),
    );
    reading = { as, stamps, summary, faults, failure: null };
    art = new LoadedArt(surfaces, images);
  } catch (error) {
    if (error instanceof Cancelled) throw error;
    reading = {
      as: request.as ?? 'kit',
      stamps,
      summary: null,
      faults: [],
      failure: messageOf(error),
    };
  }
  const key = artKey(request.file, reading.as);
  artState(editor).state.loaded.get(key)?.dispose();
  artState(editor).setState(({ loaded }) => ({ loaded: new Map(loaded).set(key, art) }));
  libraryState(editor).setState(({ readings }) => ({
    readings: new Map(readings).set(key, reading),
  }));
  return reading;
}

export function forgetAllBut(editor: Editor, keys: ReadonlySet<string>): void {
  const { loaded } = artState(editor).state;
  for (const [key, art] of loaded) if (!keys.has(key)) art?.dispose();
  const kept = <Value>(all: ReadonlyMap<string, Value>): Map<string, Value> =>
    new Map([...all].filter(([key]) => keys.has(key)));
  artState(editor).setState({ loaded: kept(loaded) });
  libraryState(editor).setState(({ readings }) => ({ readings: kept(readings) }));
}
