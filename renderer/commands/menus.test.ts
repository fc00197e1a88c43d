import { expect, it } from 'vitest';
import { buildingOf } from '../../shared/testing/projects';
import { ALL_FEATURES } from '../features/allFeatures';
import { installFeatures } from '../features/feature';
import { usePlay } from '../play/playStore';
import { selectParts } from '../stores/selection';
import { openHeadless } from '../testing/headlessEditor';
import { isEnabled } from './command';
import { buildMenus } from './menus';

installFeatures(ALL_FEATURES);
const commands = buildMenus().flatMap(({ groups }) => groups.flat());

const repeated = (values: string[]): string[] =>
  values.filter((value, i) => values.indexOf(value) !== i);

it('gives every command its own id and label', () => {
  expect(repeated(commands.map(({ id }) => id))).toEqual([]);
  expect(repeated(commands.map(({ label }) => label))).toEqual([]);
});

it.each(['editing', 'running', 'paused'] as const)(
  'gives each key one meaning while %s',
  (phase) => {
    openHeadless(
      buildingOf({ parts: ['a', 'b'].map((id) => ({ id, position: [0, 1, 0], size: [1, 1, 1] })) }),
    );
    selectParts(['a', 'b']);
    usePlay.setState({ phase });
    expect(repeated(commands.filter(isEnabled).flatMap(({ keys }) => keys ?? []))).toEqual([]);
    // The digits do double duty, which is why availability matters.
    expect(repeated(commands.flatMap(({ keys }) => keys ?? []))).toContain('1');
    usePlay.setState({ phase: 'editing' });
  },
);
