// The package's index must load first, or its modules' own import cycle breaks.
import { AppInfo, LinuxPackager, Packager } from 'app-builder-lib';
import macCodeSign from 'app-builder-lib/out/codeSign/macCodeSign';
import FpmTarget from 'app-builder-lib/out/targets/FpmTarget';
import { LinuxTargetHelper } from 'app-builder-lib/out/targets/LinuxTargetHelper';
import { MacTargetHelper } from 'app-builder-lib/out/mac/MacTargetHelper';
import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config';
import { DebugLogger } from 'builder-util';
import { existsSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PROJECT_EXTENSION } from '../../shared/project/schema/extensions';
import { builtFiles } from '../serving/builtFiles';
import { folderWith } from '../testing/folders';
import { bundleProgram } from './bundles.mjs';
import { ROOT } from './project.mjs';

const config = await getConfig(ROOT, join(ROOT, 'electron-builder.yml'), null);

test('electron-builder accepts its settings, and would refuse a misspelt one', async () => {
  const logger = new DebugLogger(false);
  await expect(validateConfiguration(config, logger)).resolves.toBeUndefined();
  const misspelt = { ...config, fiels: [] };
  await expect(validateConfiguration(misspelt, logger)).rejects.toThrow('fiels');
});

test('the icon is a square PNG large enough for macOS, and each system can open a project', () => {
  const icon = readFileSync(join(ROOT, config.icon!));
  expect([icon.toString('latin1', 1, 4), icon.readUInt32BE(16), icon.readUInt32BE(20)]).toEqual([
    'PNG',
    1024,
    1024,
  ]);
  expect(config.linux?.fileAssociations).toMatchObject([{ ext: PROJECT_EXTENSION.slice(1) }]);
  expect(config.mac?.fileAssociations).toMatchObject([{ ext: 'json', rank: 'Alternate' }]);
  expect(readFileSync(join(ROOT, config.nsis!.include as string), 'utf8')).toContain(
    '.json\\OpenWithProgids',
  );
});

test('the packaged app holds its entry and all that the entry looks for', async () => {
  const root = folderWith();
  await bundleProgram('main', join(root, 'dist'));
  const { main } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(existsSync(join(root, main))).toBe(true);

  const { preload, samples, window } = builtFiles(pathToFileURL(join(root, main)).href);
  const patterns = JSON.stringify(config.files);
  for (const path of [join(root, main), preload, samples, window]) {
    const folder = relative(root, path).split(sep).slice(0, 2).join('/');
    expect(patterns).toContain(`"${folder}/**"`);
  }
  expect(config.directories?.output).toBe('release');
});

test('macOS gets an ad hoc signature that Electron can run under, and would get none unasked', async () => {
  const helper = new MacTargetHelper({ forceCodeSigning: false });
  const identityFor = (mac) => helper.findSigningIdentity(false, false, mac.identity, null, mac);
  vi.spyOn(macCodeSign, 'findIdentity').mockResolvedValue(null);
  vi.spyOn(macCodeSign, 'reportError').mockResolvedValue();
  expect(await identityFor(config.mac)).toMatchObject({ name: '-' });
  expect(await identityFor({})).toBeNull();
  expect(MacTargetHelper.isHardenedRuntimeEnabledForSigning(false, config.mac)).toBe(false);
});

test("the .deb has a maintainer, matches project files, and names the window's desktop entry", async () => {
  const packager = new Packager({ projectDir: ROOT });
  await packager.validateConfig();
  packager._appInfo = new AppInfo(packager, null);
  onTestFinished(() => packager.tempDirManager.cleanup());
  const linux = new LinuxPackager(packager);
  const helper = new LinuxTargetHelper(linux);
  const deb = new FpmTarget('deb', linux, helper, folderWith());
  await deb.scriptFiles;

  expect(config.linux?.target).toContain('deb');
  expect((await deb.computeFpmMetaInfoOptions()).maintainer).toMatch(/<.+@.+>/);
  expect(readFileSync(await helper.mimeTypeFiles, 'utf8')).toContain(
    `<glob pattern="*${PROJECT_EXTENSION}"/>`,
  );
  expect(await helper.computeDesktopEntry(config.linux)).toMatch(
    /^StartupWMClass=matchwood$.*^MimeType=application\/x-matchwood-project;$/ms,
  );
});

test('the packaged app cannot be run as plain Node', () => {
  expect(config.electronFuses).toMatchObject({
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
  });
});
