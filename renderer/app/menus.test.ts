import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import type { Desktop } from '../../shared/host';
import { CONTEXT_MENUS } from '../features/select/ContextMenu';
import { VIEW_MENU } from '../features/view/ViewMenu';
import { FRAME } from '../testing/frame';
import { HeadlessEditor } from '../testing/headlessEditor';
import { ALL_FEATURES } from './allFeatures';
import { panelsFeature } from './docking';

const features = [...ALL_FEATURES, panelsFeature(ALL_FEATURES)];
const repeated = (values: string[]): string[] =>
  values.filter((value, i) => values.indexOf(value) !== i);

it('loads every folder of features/', () => {
  expect(ALL_FEATURES).toHaveLength(readdirSync(new URL('../features', import.meta.url)).length);
});

it('gives every command its own id and label', () => {
  const { all } = new HeadlessEditor(FRAME, { features }).commands;
  expect(repeated(all.map(({ id }) => id))).toEqual([]);
  expect(repeated(all.map(({ label }) => label))).toEqual([]);
});

it.each(['editing', 'running', 'paused'] as const)(
  'gives each key one meaning while %s',
  (phase) => {
    const editor = new HeadlessEditor(FRAME, { features });
    const { all, isEnabled } = editor.commands;
    editor.selection.selectParts(['west', 'east']);
    editor.play.setState({ phase });
    expect(repeated(all.filter(isEnabled).flatMap(({ keys }) => keys ?? []))).toEqual([]);
    // The digits do double duty, which is why availability matters.
    expect(repeated(all.flatMap(({ keys }) => keys ?? []))).toContain('1');
    editor.play.reset();
  },
);

it('has every command that a context menu or the view menu names', () => {
  const { all } = new HeadlessEditor(FRAME, { features }).commands;
  expect(all.map(({ id }) => id)).toEqual(
    expect.arrayContaining([...Object.values(CONTEXT_MENUS), Object.values(VIEW_MENU)].flat(2)),
  );
});

it('gives New project Ctrl+N on the desktop, and not in a browser, which keeps it', () => {
  const inBrowser = new HeadlessEditor(FRAME);
  const onDesktop = new HeadlessEditor(FRAME, {
    host: { ...inBrowser.host, desktop: {} as Desktop },
  });
  expect(onDesktop.commands.get('file.new').keys).toEqual(['Mod+N', 'Mod+Alt+N']);
  expect(inBrowser.commands.get('file.new').keys).toEqual(['Mod+Alt+N']);
});
