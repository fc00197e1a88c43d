import { Link2, WandSparkles } from 'lucide-react';
import { z } from 'zod';
import { linkRefusal, setLink } from '../../../shared/authoring/edits/links';
import {
  linksByContact,
  proposeLinksInSteps,
} from '../../../shared/authoring/linking/proposeLinks';
import { linkKey } from '../../../shared/project/project';
import type { ConnectionType } from '../../../shared/project/schema';
import { described } from '../../../shared/project/schema/fields';
import { canEditParts, isEditing, type Command, type Editor } from '../../editor';
import { countOf } from '../../ui';
import { LINK_HELP } from '../links';
import { propose } from '../proposals';

/** Several selected parts limit it to those. One does not: it is usually just the last one placed. */
async function autoLink(editor: Editor): Promise<void> {
  const project = editor.project;
  const { parts } = editor.selection.state;
  const links = await editor.work.run(
    'Finding contacts',
    proposeLinksInSteps(project, parts.size > 1 ? parts : undefined),
  );
  if (!links || project !== editor.project || !isEditing(editor)) return;
  if (links.length === 0)
    return editor.notify(
      'Nothing to link: parts that touch are linked already, or you deleted their link.',
    );
  const tick = (type: ConnectionType): z.ZodBoolean =>
    described(z.boolean(), {
      title: `${type} (${links.filter((link) => link.type === type).length})`,
      description: LINK_HELP[type],
    });
  propose<Record<ConnectionType, boolean>>(editor, {
    title: parts.size > 1 ? 'Auto-link the selection' : 'Auto-link',
    verb: 'Add links',
    schema: z.object({
      STRUCTURAL: tick('STRUCTURAL'),
      SURFACE: tick('SURFACE'),
      WEAK: tick('WEAK'),
    }),
    options: { STRUCTURAL: true, SURFACE: true, WEAK: true },
    make(draft, wanted) {
      for (const link of links)
        if (wanted[link.type]) draft.put('links', linkKey(link.a, link.b), link);
    },
  });
}

/** Two parts are linked wherever they are; more, where they touch. */
function linkSelection(editor: Editor): void {
  const parts = editor.selection.selectedParts();
  const pairs =
    parts.length === 2 ? [{ a: parts[0].id, b: parts[1].id }] : linksByContact(parts, parts);
  const refusal =
    pairs.length === 0
      ? 'None of the selected parts touch.'
      : linkRefusal(editor.project, pairs[0].a, pairs[0].b);
  if (refusal !== null) return editor.notify(refusal);
  const { linkType } = editor.tools.state;
  editor.edit(`Draw ${countOf(pairs.length, `${linkType} link`)}`, (draft) =>
    pairs.forEach(({ a, b }) => setLink(draft, a, b, linkType)),
  );
}

export const LINKING_COMMANDS: readonly Command[] = [
  {
    id: 'link.auto',
    label: 'Auto-link…',
    caption: 'Auto-link',
    help: 'Proposes links where parts meet within 2 cm: STRUCTURAL within the frame, SURFACE for a panel and WEAK for a fitting. It keeps those that you changed or deleted.',
    icon: WandSparkles,
    keys: ['K'],
    enabled: isEditing,
    run: autoLink,
  },
  {
    id: 'link.selection',
    label: 'Link the selection',
    help: 'With the current link type, wherever the selected parts touch.',
    icon: Link2,
    keys: ['J'],
    enabled: (editor) => canEditParts(editor) && editor.selection.state.parts.size > 1,
    run: linkSelection,
  },
];
