import { AlignStartVertical, Columns3, FlipHorizontal2, Ruler } from 'lucide-react';
import { z } from 'zod';
import { duplicateParts } from '../../../shared/authoring/edits/clip';
import {
  ALIGNMENTS,
  alignParts,
  mirrorParts,
  moveParts,
  rotateParts,
} from '../../../shared/authoring/edits/transform';
import { fromEuler } from '../../../shared/geometry/quat';
import { scale, ZERO } from '../../../shared/geometry/vec3';
import { partSchema } from '../../../shared/project/schema';
import { choice, described, point } from '../../../shared/project/schema/fields';
import { besideSelection, canEditParts, type Command, type Editor } from '../../editor';
import { addedParts, propose } from '../proposals';
import { AXIS_NAMES, selectionFrame } from '../transform';

const MIRROR_AXES = ['X', 'Z'] as const;
const MIRROR_LEVELS = ['its middle', 'its low side', 'its high side', 'the origin'] as const;

const offset = described(point, {
  title: 'Offset',
  description: "Along the world's axes.",
  unit: 'm',
  step: 0.25,
});
const transformSchema = z.object({ offset, rotation: partSchema.shape.rotation });
const arraySchema = z.object({
  copies: described(z.int().min(1).max(200), {
    title: 'Copies',
    description: 'Each is one offset further than the last.',
    step: 1,
  }),
  offset,
});
const mirrorSchema = z.object({
  axis: described(choice(MIRROR_AXES), {
    title: 'Axis',
    description: 'X swaps east and west; Z swaps north and south.',
  }),
  about: described(choice(MIRROR_LEVELS), {
    title: 'About',
    description: 'Where the mirror stands.',
  }),
  copy: described(z.boolean(), {
    title: 'Keep the original',
    description: 'Mirrors a copy, with its links.',
  }),
});
const alignSchema = z.object({
  axis: described(choice(AXIS_NAMES), {
    title: 'Axis',
    description: 'Parts move only along this one.',
  }),
  to: described(choice(ALIGNMENTS), {
    title: 'To',
    description: 'The side or middle of the whole selection, or equal gaps between centres.',
  }),
});

function transform(editor: Editor): void {
  const { parts } = editor.selection.state;
  const { centre } = selectionFrame(editor, false);
  propose<z.output<typeof transformSchema>>(editor, {
    title: 'Transform by',
    verb: 'Apply',
    typed: true,
    schema: transformSchema,
    options: { offset: ZERO, rotation: ZERO },
    make(draft, options) {
      if (options.rotation.some(Boolean))
        rotateParts(draft, parts, centre, fromEuler(options.rotation));
      moveParts(draft, parts, options.offset);
    },
  });
}

function array(editor: Editor): void {
  const { parts } = editor.selection.state;
  propose<z.output<typeof arraySchema>>(editor, {
    title: 'Array',
    verb: 'Add copies',
    schema: arraySchema,
    options: { copies: 3, offset: besideSelection(editor) },
    make(draft, options) {
      const newId = editor.document.newIds();
      for (let i = 1; i <= options.copies; i++)
        duplicateParts(draft, parts, scale(options.offset, i), newId);
    },
    accepted: (changes) => editor.selection.selectParts([...parts, ...addedParts(changes)]),
  });
}

function mirror(editor: Editor): void {
  const { parts } = editor.selection.state;
  const { centre, bounds } = selectionFrame(editor, false);
  propose<z.output<typeof mirrorSchema>>(editor, {
    title: 'Mirror',
    verb: 'Mirror',
    schema: mirrorSchema,
    options: { axis: 'X', about: 'its high side', copy: true },
    make(draft, options) {
      const axis = options.axis === 'X' ? 0 : 2;
      const through = [centre, bounds.min, bounds.max, ZERO][MIRROR_LEVELS.indexOf(options.about)];
      const newId = editor.document.newIds();
      const mirrored = options.copy ? duplicateParts(draft, parts, ZERO, newId) : parts;
      mirrorParts(draft, mirrored, axis, through[axis]);
    },
    accepted: (changes, { copy }) => copy && editor.selection.selectParts(addedParts(changes)),
  });
}

function align(editor: Editor): void {
  const { parts } = editor.selection.state;
  propose<z.output<typeof alignSchema>>(editor, {
    title: 'Align',
    verb: 'Align',
    schema: alignSchema,
    options: { axis: 'Y', to: 'lowest' },
    make: (draft, { axis, to }) => alignParts(draft, parts, AXIS_NAMES.indexOf(axis), to),
  });
}

export const ARRANGE_COMMANDS: readonly Command[] = [
  {
    id: 'arrange.transform',
    label: 'Transform by typed values…',
    icon: Ruler,
    keys: ['Shift+W'],
    enabled: canEditParts,
    run: transform,
  },
  {
    id: 'arrange.align',
    label: 'Align…',
    icon: AlignStartVertical,
    keys: ['Alt+A'],
    enabled: (editor) => canEditParts(editor) && editor.selection.state.parts.size > 1,
    run: align,
  },
  {
    id: 'arrange.array',
    label: 'Array…',
    icon: Columns3,
    keys: ['Shift+D'],
    enabled: canEditParts,
    run: array,
  },
  {
    id: 'arrange.mirror',
    label: 'Mirror…',
    icon: FlipHorizontal2,
    keys: ['Shift+X'],
    enabled: canEditParts,
    run: mirror,
  },
];
