import {
  chmodSync,
  existsSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { HostResult } from '../../shared/host';
import { folderWith, ON_WINDOWS } from '../testing/folders';
import { answerCall } from './answerCall';
import { backupsToKeep } from './backups';
import { Grants } from './grants';
import { settingsFolder } from './settingsFolder';
import { createStorage } from './storage';

const FORT = 'fort.matchwood.json';

async function value<Value>(call: Promise<HostResult<Value>>): Promise<Value> {
  const result = await call;
  if (!result.ok) throw new Error(result.message);
  return result.value;
}

function setUp() {
  const root = folderWith({
    [`levels/${FORT}`]: 'first',
    'away/mine.matchwood.json': 'the mine',
    'samples/saloon.matchwood.json': 'the saloon',
  });
  const settings = join(root, 'settings');
  const start = (startupFile?: string) =>
    createStorage({
      grants: new Grants(join(root, 'levels')),
      samplesFolder: join(root, 'samples'),
      settingsFolder: settings,
      startupFile,
    });
  const [fort, mine] = [join(root, 'levels', FORT), join(root, 'away/mine.matchwood.json')];
  return { root, settings, start, storage: start(), fort, mine };
}

describe('saving a project', () => {
  test('backs up each version that it replaces, and nothing for an unchanged save', async () => {
    const { storage } = setUp();
    for (const text of ['second', 'second', 'third'])
      await value(storage.saveProject(FORT, text, null));
    const backups = await value(storage.listBackups(FORT));
    const files = await Promise.all(backups.map(({ id }) => value(storage.readBackup(FORT, id))));
    expect(files.map(({ text }) => text)).toEqual(['second', 'first']);
  });

  test('keeps the latest backups, and one for each earlier day', () => {
    const hourly = Array.from({ length: 24 * 30 }, (_, i) => ({
      id: '',
      replacedAt: (24 * 30 - 1 - i) * 3_600_000,
    }));
    const kept = [...backupsToKeep(hourly)].map((backup) => hourly.indexOf(backup));
    expect(kept).toEqual([
      ...Array(20).keys(),
      ...Array.from({ length: 13 }, (_, day) => 24 * (day + 1)),
    ]);
  });

  test('never replaces a version that the window has not seen, though a touch is no change', async () => {
    const { storage, fort } = setUp();
    const { stamp } = await value(storage.readFile(FORT));
    utimesSync(fort, 1, 1);
    expect(await value(storage.fileStamp(FORT))).toBe(stamp);
    writeFileSync(fort, 'their');
    const theirs = await value(storage.fileStamp(FORT));
    expect(await value(storage.saveProject(FORT, 'ours', stamp))).toEqual({
      status: 'changed-on-disk',
      stamp: theirs,
    });
    expect(readFileSync(fort, 'utf8')).toBe('their');
    expect(await value(storage.saveProject(FORT, 'ours', theirs))).toMatchObject({
      status: 'saved',
    });
    rmSync(fort);
    expect(await value(storage.fileStamp(FORT))).toBeNull();
  });

  test('lets only the first of two windows save over the same version', async () => {
    const { storage } = setUp();
    const { stamp } = await value(storage.readFile(FORT));
    const saves = await Promise.all(
      ['a', 'b'].map((text) => value(storage.saveProject(FORT, text, stamp))),
    );
    expect(saves.map(({ status }) => status)).toEqual(['saved', 'changed-on-disk']);
  });

  test.each(['utf8', 'utf16le'] as const)('keeps %s with its byte-order mark', async (encoding) => {
    const { storage, fort } = setUp();
    writeFileSync(fort, '\uFEFFold', encoding);
    await value(storage.saveProject(FORT, 'новый', null));
    expect(readFileSync(fort)).toEqual(Buffer.from('\uFEFFновый', encoding));
  });

  test('goes ahead, and says so, when no backup can be made', async () => {
    const { storage, settings, fort } = setUp();
    writeFileSync(settings, 'a file where the folder should be');
    expect(await value(storage.saveProject(FORT, 'second', null))).toMatchObject({
      backupFailure: expect.stringContaining('Cannot write'),
    });
    expect(readFileSync(fort, 'utf8')).toBe('second');
  });

  test('fails on a read-only file and leaves it whole', async () => {
    const { storage, fort } = setUp();
    chmodSync(fort, 0o444);
    for (const text of ['second', 'third'])
      await expect(value(storage.saveProject(FORT, text, null))).rejects.toThrow('read-only');
    expect(await value(storage.listBackups(FORT))).toHaveLength(1);
    expect(readFileSync(fort, 'utf8')).toBe('first');
  });
});

describe('exporting on save', () => {
  test('may write the mission beside a chosen project, and nothing else there', async () => {
    const { start, mine, root } = setUp();
    const storage = start(mine);
    expect(await value(storage.writeMission(mine, 'mine.mission.json', ''))).toBe(
      join(root, 'away/mine.mission.json'),
    );
    await expect(value(storage.writeMission(mine, 'other.mission.json', ''))).rejects.toThrow(
      'outside',
    );
    await expect(value(storage.writeMission(FORT, FORT, ''))).rejects.toThrow('must end in');
  });

  test.skipIf(ON_WINDOWS)('does not follow a link that has the name of that mission', async () => {
    const { start, mine, root } = setUp();
    symlinkSync(join(root, 'samples/saloon.matchwood.json'), join(root, 'away/mine.mission.json'));
    await expect(value(start(mine).writeMission(mine, 'mine.mission.json', ''))).rejects.toThrow(
      'outside',
    );
  });
});

describe("the game's files", () => {
  test('are written all or none, and never over a version that the window has not seen', async () => {
    const { storage, root, fort } = setUp();
    const { stamp } = await value(storage.readFile(FORT));
    const write = (replaces: string | null) =>
      value(
        storage.writeGameFiles([
          { path: 'new/a.tres', text: 'a', replaces: null },
          { path: FORT, text: 'b', replaces },
        ]),
      );
    await expect(write('an older stamp')).rejects.toThrow('it has just changed');
    expect(existsSync(join(root, 'levels/new'))).toBe(false);
    await write(stamp);
    expect(readFileSync(fort, 'utf8')).toBe('b');
  });

  test('can be watched in the next run if the designer imported them, and no others can', async () => {
    const { storage, start, root } = setUp();
    const pine = join(root, 'away/pine.tres');
    writeFileSync(pine, 'pine');
    await expect(value(storage.readResource(pine))).rejects.toThrow('outside');
    await value(start(pine).readResource(pine));
    expect(await value(start().readResource(pine))).toMatchObject({ text: 'pine' });
  });
});

describe('the next run', () => {
  test('has the preferences, which can name no other file', async () => {
    const { storage, start, settings } = setUp();
    await value(storage.writePreference('layout', '{}'));
    await value(storage.writePreference('gone', '1'));
    await value(storage.writePreference('gone', null));
    expect(await value(start().readPreferences())).toEqual([['layout', '{}']]);
    expect(
      await answerCall(storage, { method: 'writePreference', args: ['../recent', '[]'] }),
    ).toMatchObject({ ok: false });
    expect(existsSync(join(settings, 'recent.json'))).toBe(false);
  });

  test('may reopen a file that the designer chose, but the window cannot add one', async () => {
    const { storage, start, mine, fort } = setUp();
    await expect(value(storage.noteOpenFile(mine))).rejects.toThrow('outside');
    await expect(value(storage.readRecentFile(mine))).rejects.toThrow('outside');
    const first = start(mine);
    for (const path of [mine, FORT, mine]) await value(first.noteOpenFile(path));
    expect((await value(storage.listRecentFiles())).map(({ path }) => path)).toEqual([mine, fort]);
    expect(await value(storage.readRecentFile(mine))).toMatchObject({ text: 'the mine' });
  });

  test('is offered unsaved work, unless another running editor still has it', async () => {
    const { storage, start, settings, mine } = setUp();
    const work = { path: mine, name: 'mine', text: 'dug deeper', stamp: 'abc' };
    await expect(value(storage.writeAutosave('w', work))).rejects.toThrow('outside');
    await value(start(mine).writeAutosave('w', work));
    writeFileSync(join(settings, 'autosaves/damaged.json'), '{');
    expect(await value(storage.listAutosaves())).toMatchObject([{ id: 'w', path: mine }]);
    expect(await value(storage.readAutosave('w'))).toEqual(work);

    const file = join(settings, 'autosaves/w.json');
    writeFileSync(
      file,
      JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), processId: process.ppid }),
    );
    expect(await value(storage.listAutosaves())).toEqual([]);
  });
});

test('a reloaded page opens the file that was open last', async () => {
  const { storage } = setUp();
  expect(await value(storage.startupFile())).toMatchObject({ text: 'the saloon' });
  await value(storage.noteOpenFile(FORT));
  expect(await value(storage.startupFile())).toMatchObject({ text: 'first' });
});

test('the settings folder follows the system, unless MATCHWOOD_HOME names one', () => {
  const home = folderWith();
  expect(settingsFolder({ MATCHWOOD_HOME: home }, 'darwin')).toBe(home);
  expect(settingsFolder({ XDG_CONFIG_HOME: home }, 'linux')).toBe(join(home, 'matchwood'));
  expect(settingsFolder({ APPDATA: home }, 'win32')).toBe(join(home, 'Matchwood', 'Editor'));
});
