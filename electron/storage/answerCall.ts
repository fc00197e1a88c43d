import { z } from 'zod';
import { failure } from '../../shared/host';
import type { HostResult, Storage } from '../../shared/host';
import { autosaveSchema } from './autosaves';

const path = z.string().min(1);
/** These become file names in the settings folder. */
const key = z.string().regex(/^[\w-]{1,80}$/);

const ARGUMENTS: { [Method in keyof Storage]: z.ZodType<Parameters<Storage[Method]>> } = {
  startupFile: z.tuple([]),
  listSamples: z.tuple([]),
  readSample: z.tuple([path]),
  readFile: z.tuple([path]),
  writeFile: z.tuple([path, z.string(), z.enum(['utf8', 'as-before', 'base64']).optional()]),
  writeMission: z.tuple([path, path, z.string()]),
  writeGameFiles: z.tuple([
    z.array(z.object({ path, text: z.string(), replaces: z.string().nullable() })),
  ]),
  writeGodotProject: z.tuple([path, z.string(), z.string()]),
  playInGodot: z.tuple([z.string(), z.string()]),
  testInGodot: z.tuple([z.string(), z.array(z.array(z.int().min(0)).min(1))]),
  findGame: z.tuple([path]),
  readResource: z.tuple([path]),
  readArt: z.tuple([path]),
  artStamps: z.tuple([z.array(path)]),
  makeFolder: z.tuple([path]),
  listFolder: z.tuple([path.nullable()]),
  saveProject: z.tuple([path, z.string(), z.string().nullable()]),
  fileStamp: z.tuple([path]),
  listBackups: z.tuple([path]),
  readBackup: z.tuple([path, key]),
  noteOpenFile: z.tuple([path.nullable()]),
  listRecentFiles: z.tuple([]),
  readRecentFile: z.tuple([path]),
  writeAutosave: z.tuple([key, autosaveSchema.nullable()]),
  listAutosaves: z.tuple([]),
  readAutosave: z.tuple([key]),
  readPreferences: z.tuple([]),
  writePreference: z.tuple([key, z.string().nullable()]),
};

const callSchema = z.object({
  method: z.enum(Object.keys(ARGUMENTS) as (keyof Storage)[]),
  args: z.array(z.unknown()),
});

/** Runs a StorageCall that came from the window, trusting nothing about it. */
export async function answerCall(storage: Storage, message: unknown): Promise<HostResult<unknown>> {
  const call = callSchema.safeParse(message);
  if (!call.success) return failure('The window asked for something that storage does not do.');
  const { method, args } = call.data;
  if (!ARGUMENTS[method].safeParse(args).success) {
    return failure(`The window called ${method} with the wrong arguments.`);
  }
  return Reflect.apply(storage[method], storage, args) as Promise<HostResult<unknown>>;
}
