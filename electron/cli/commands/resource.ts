import { existsSync } from 'node:fs';
import { parseTres, type TresFile } from '../../../shared/export/tres/parseTres';
import { plainProperties } from '../../../shared/export/tres/plainValue';
import { classNameOf, classOf, scriptOf } from '../../../shared/export/tres/resourceClasses';
import { resourceFaults, valuesOf } from '../../../shared/export/tres/resourceValues';
import { describeTresError, inResource } from '../../../shared/export/tres/scanner';
import { withTypedValue } from '../../../shared/export/tres/typedValue';
import { Backups } from '../../storage/backups';
import { readTextFile, writeTextLike } from '../../storage/files';
import { backupsFolder } from '../../storage/settingsFolder';
import { EXIT, type Output } from '../output';
import { checkOutput, uninterrupted } from '../outputFiles';
import { resourceOfClass } from '../outputKinds';

interface ResourceOptions {
  readonly set?: readonly string[];
  readonly out?: string;
}

function withSetting(file: TresFile, setting: string, output: Output): TresFile {
  const [, name, text] = /^\s*([^=]*?)\s*=(.*)$/s.exec(setting) ?? [];
  if (!name) throw new Error(`--set ${setting} must have the form NAME=VALUE`);
  if (!classOf(file) && !file.resource.properties.has(name)) {
    output.remark(`warning: the file has no ${name}, so it is added. Check its spelling and type.`);
  }
  return withTypedValue(file, name, text);
}

function summary(file: TresFile): {
  class: string;
  script: string | null;
  values: object;
  subResources: object;
} {
  const embedded = [...file.embedded].map(([id, section]) => [id, plainProperties(file, section)]);
  return {
    class: classNameOf(file),
    script: scriptOf(file),
    values: valuesOf(file),
    subResources: Object.fromEntries(embedded),
  };
}

async function backUp(path: string, output: Output): Promise<void> {
  if (!existsSync(path)) return;
  await new Backups(backupsFolder())
    .add(path)
    .catch(({ message }: Error) => output.remark(`warning: there is no backup. ${message}`));
}

export async function resource(
  path: string,
  { set = [], out }: ResourceOptions,
  output: Output,
): Promise<number> {
  const text = await readTextFile(path);
  const file = inResource(path, () =>
    set.reduce((edited, setting) => withSetting(edited, setting, output), parseTres(text)),
  );
  const result = inResource(path, () => summary(file));
  if (out !== undefined) checkOutput('--out', out, resourceOfClass(result.class), []);
  const { errors, warnings } = resourceFaults(file);
  for (const fault of [...errors, ...warnings])
    output.remark(`warning: ${describeTresError(path, fault)}`);

  const target = out ?? (file.text === text ? null : path);
  if (target !== null) {
    await uninterrupted(async () => {
      await backUp(target, output);
      await writeTextLike(target, file.text, path);
    });
  }
  output.json(result);
  output.line(result.class);
  for (const [name, value] of Object.entries(result.values))
    output.line(`  ${name} = ${JSON.stringify(value)}`);
  if (target !== null) output.line(`Wrote ${target}.`);
  return EXIT.fine;
}
