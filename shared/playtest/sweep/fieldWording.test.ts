import { expect, it } from 'vitest';
import { bridge } from '../testing/sites';
import { fieldName, fieldValue } from './catalogue';

it.each([
  ['mission.timeLimit', 20, 'Mission: time limit', '20 s'],
  ['mission.timeLimit', null, 'Mission: time limit', 'no limit'],
  ['mission.loadout.sticks', 1, 'Mission: loadout: dynamite', '1'],
  ['parts.west.grounded', false, 'West post: grounded', 'off'],
  ['settings.wind.2', 4, 'World: wind: Z', '4 m/s'],
  ['parts.nothing.health', 4, 'parts.nothing.health', '4'],
])('%s = %s is worded as the window has it', (path, value, name, shown) => {
  expect([fieldName(bridge(), path), fieldValue(bridge(), path, value)]).toEqual([name, shown]);
});
