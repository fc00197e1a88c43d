import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { entry, expectCurrent } from '../../shared/testing/manualPage';
import { ADDON } from '../support/godot';

const KINDS = { Calls: 'func', Signals: 'signal', Properties: 'var' };

/** A public member of a script, under the `##` lines that explain it, if any. */
const MEMBER = /^((?:## .*\n)*)(?:@export\S*(?: "[^"]*"\))? )?(func|signal|var) ([a-z].*?):?$/gm;

function inMarkdown(comment: string): string {
  return comment
    .replace(/^## ?/gm, '')
    .replace(/\[code\](.*?)\[\/code\]/g, '`$1`')
    .replace(/\[(?:(?:method|member|param|signal)\s+)?([\w.]+)\]/g, '`$1`')
    .trim();
}

function classSection(name: string, ...files: string[]): string[] {
  const text = files.map((file) => readFileSync(join(ADDON, file), 'utf8')).join('\n');
  const members = [...text.matchAll(MEMBER)];
  expect(members.filter(([, comment]) => !comment).map(([line]) => line)).toEqual([]);
  const lists = Object.entries(KINDS).flatMap(([heading, wanted]) => {
    const entries = members
      .filter(([, , kind]) => kind === wanted)
      .map(([, comment, , head]) =>
        entry(`\`${head}\``, inMarkdown(comment).replaceAll('\n', ' ')),
      );
    return entries.length > 0 ? [`### ${heading}`, entries.join('\n')] : [];
  });
  return [`## ${name}`, inMarkdown(/^extends .*\n((?:##.*\n)+)/m.exec(text)![1]), ...lists];
}

test("the reference of the add-on's classes is current", () =>
  expectCurrent({
    name: 'addon',
    title: "The add-on's calls and signals",
    source: 'the doc comments in `sample-projects/godot/addons/matchwood`',
    blocks: [
      "[Into Godot](../godot.md) has the steps to install it. Godot's own help (F1) shows the same text.",
      ...classSection('MatchwoodLevel', 'level.gd', 'level_signals.gd'),
      ...classSection('MatchwoodPlayer', 'game/player.gd'),
    ],
  }));
