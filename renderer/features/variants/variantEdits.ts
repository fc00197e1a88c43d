import { addVariant } from '../../../shared/authoring/edits/variants';
import { displayName } from '../../../shared/project/project';
import type { Variant } from '../../../shared/project/schema';
import type { Editor } from '../../editor';

const FIRST_NAMES = ['Easy', 'Hard'];

/** Adds one, with the overrides of `like` if that is given, and chooses it. */
export function newVariant(editor: Editor, like?: Variant): void {
  const names = editor.project.variants.map(displayName);
  const fresh = FIRST_NAMES.find((name) => !names.includes(name)) ?? `Variant ${names.length + 1}`;
  const name = like ? `${displayName(like)} copy` : fresh;
  const id = editor.edit('Add variant', (draft) => addVariant(draft, name, like?.set));
  if (id === undefined) return;
  editor.document.chooseVariant(id);
  editor.showPanel('variants');
}
