import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readProject } from '../../shared/project/file/open/readProject';
import { LIMITS } from '../../shared/project/schema/limits';
import { folderWith, ON_WINDOWS } from '../testing/folders';
import { readTextFile, writeTextFile } from './files';
import { buildSaver, wholeFilesAfterKills } from './testing/interruptedSaves';

const TEXT = '{\r\n"name": "Салун 酒场 一 🔥 \uFFFD"\r\n}';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const fileWith = (contents: string | Uint8Array) =>
  join(folderWith({ 'салун.json': contents }), 'салун.json');
const contentsOf = (path: string) => fs.readFileSync(path, 'utf8');

describe('reading', () => {
  test.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`)],

    ['UTF-16LE with a mark', utf16(`\uFEFF${TEXT}`)],

    ['UTF-16BE with a mark', utf16(`\uFEFF${TEXT}`).swap16()],
  ])('%s gives the same text', async (_name, bytes) => {
    expect(await readTextFile(fileWith(bytes))).toBe(TEXT);
  });

  test.each([
    ['a Latin-1 letter', Buffer.from('{\r\n"café": 1}', 'latin1'), 'line 2, column 5 is not UTF-8'],
    ['half a character', Buffer.from('ab🔥').subarray(0, 4), 'line 1, column 3 is not UTF-8'],
    ['a lone surrogate', utf16('\uFEFFa\nb\uD800c'), 'line 2, column 2 is not UTF-16LE'],
  ])('%s is refused with the place, and not mangled', async (_name, bytes, cause) => {
    const file = fileWith(bytes);
    await expect(readTextFile(file)).rejects.toThrow(`Cannot read ${file}: ${cause}`);
  });

  test.each([
    ['UTF-16LE without a mark', utf16('{}')],
    ['UTF-16BE without a mark', utf16('{}').swap16()],
    ['UTF-32', Buffer.from('fffe00007b0000007d000000', 'hex')],
  ])('a project in %s is refused with the cause', async (_name, bytes) => {
    const causeIn = async (contents: Uint8Array) =>
      readProject(await readTextFile(fileWith(contents))).problems[0].message;
    expect(await causeIn(bytes)).toMatch(/save the file as UTF-8/);
    expect(await causeIn(utf16('\uFEFF{}'))).not.toMatch(/UTF/);
  });

  test('a file at the size limit is read, and one a byte longer is refused', async () => {
    const file = fileWith('text');
    fs.truncateSync(file, LIMITS.fileBytes);
    expect((await readTextFile(file)).length).toBe(LIMITS.fileBytes);
    fs.truncateSync(file, LIMITS.fileBytes + 1);
    await expect(readTextFile(file)).rejects.toThrow('past the limit of 64 MB');
  });

  test('an empty file is empty text, while a missing file and a folder are errors', async () => {
    const folder = folderWith({ empty: '' });
    expect(await readTextFile(join(folder, 'empty'))).toBe('');
    await expect(readTextFile(join(folder, 'gone'))).rejects.toThrow(/gone: there is no such file/);
    await expect(readTextFile(folder)).rejects.toThrow('it is a folder');
  });
});

describe('saving', () => {
  test('a save writes plain UTF-8 and leaves nothing else in the folder', async () => {
    const folder = folderWith();
    const name = `${'n'.repeat(250)}.json`;
    await writeTextFile(join(folder, name), TEXT);
    expect(fs.readFileSync(join(folder, name))).toEqual(Buffer.from(TEXT));
    expect(fs.readdirSync(folder)).toEqual([name]);
  });

  test('of overlapping saves the last one asked for stays, though it is the quickest', async () => {
    const file = fileWith('old');
    const texts = ['slow'.repeat(4_000_000), 'middling'.repeat(100_000), 'last'];
    await Promise.all(texts.map((text) => writeTextFile(file, text)));
    expect(contentsOf(file).slice(0, 10)).toBe('last');
  });

  test('a read-only file is left alone, and is saved once it is writable', async () => {
    const file = fileWith('old');
    fs.chmodSync(file, 0o444);
    await expect(writeTextFile(file, 'new')).rejects.toThrow(`${file}: it is read-only.`);
    expect(contentsOf(file)).toBe('old');
    fs.chmodSync(file, 0o644);
    await writeTextFile(file, 'new');
    expect(contentsOf(file)).toBe('new');
  });

  test('saving onto a folder, or into a missing one, says so', async () => {
    const folder = folderWith();
    await expect(writeTextFile(folder, '')).rejects.toThrow('it is a folder');
    await expect(writeTextFile(join(folder, 'a', 'b'), '')).rejects.toThrow('does not exist');
  });

  test('a process killed during saves leaves a whole file', async () => {
    expect(await wholeFilesAfterKills(6)).toBe(6);
  });
});

describe.skipIf(ON_WINDOWS)('saving on POSIX', () => {
  test('a save keeps the permissions of the file', async () => {
    const file = fileWith('old');
    fs.chmodSync(file, 0o660);
    await writeTextFile(file, 'new');
    expect(fs.statSync(file).mode & 0o777).toBe(0o660);
  });

  test.each(['there', 'not-yet-there'])('a link to %s is followed, and kept', async (target) => {
    const folder = folderWith({ there: 'old' });
    fs.symlinkSync(target, join(folder, 'link'));
    await writeTextFile(join(folder, 'link'), 'new');
    expect(contentsOf(join(folder, target))).toBe('new');
    expect(fs.readlinkSync(join(folder, 'link'))).toBe(target);
  });

  test.each(['link', 'missing/../link'])('a link to itself as %s is an error', async (target) => {
    const link = join(folderWith(), 'link');
    fs.symlinkSync(target, link);
    await expect(writeTextFile(link, 'new')).rejects.toThrow('go round in a circle');
  });

  test('a disk that takes only part of the text fails the save and keeps the old file', async () => {
    const folder = folderWith({ level: 'old' });
    const saver = [process.execPath, await buildSaver(), join(folder, 'level')];
    const { stderr } = spawnSync('sh', ['-c', 'ulimit -f 64 && exec "$@"', 'sh', ...saver]);
    expect(String(stderr)).toMatch(/Cannot write .*level: it is larger than the system allows/);
    expect(contentsOf(join(folder, 'level'))).toBe('old');
    expect(fs.readdirSync(folder)).toEqual(['level']);
  });
});
