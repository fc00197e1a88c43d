import type { Part } from '../../../shared/project/schema';
import { hookFor, projectState } from '../../editor';

/** What is typed in the outliner's filter. Select all keeps to it. */
export const filterState = projectState({ text: '' });
export const useFilter = hookFor(filterState);

/** Whether the text is in the part's name, id, kind, material or group, in any letter case. */
export function matchesFilter({ name, id, kind, material, group }: Part, text: string): boolean {
  const words = text.trim().toLowerCase();
  return words === '' || [name, id, kind, material, group].join(' ').toLowerCase().includes(words);
}
