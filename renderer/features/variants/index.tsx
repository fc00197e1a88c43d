import { Layers, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { displayName } from '../../../shared/project/project';
import { variantOf } from '../../../shared/project/variants';
import { isEditing, useEditing, useEditor, useProject, type Feature } from '../../editor';
import { Choice } from '../../ui';
import { newVariant } from './variantEdits';
import { testVariants } from './variantResults';
import { VariantsPanel } from './VariantsPanel';
import './variants.css';

function VariantChoice(): ReactElement | null {
  const editor = useEditor();
  const variants = useProject((project) => project.variants);
  const chosen = useProject((project) => variantOf(project, project.appliedVariant) ?? null);
  const editing = useEditing();
  if (variants.length === 0) return null;
  return (
    <div className={chosen ? 'variant-choice chosen' : 'variant-choice'}>
      <Choice
        label="Variant"
        value={chosen}
        options={[null, ...variants]}
        show={(variant) => (variant ? displayName(variant) : 'Base')}
        disabled={!editing}
        onChange={(variant) => editor.document.chooseVariant(variant?.id ?? null)}
      />
    </div>
  );
}

export const FEATURE: Feature = {
  commands: {
    Run: {
      variants: [
        {
          id: 'variant.new',
          label: 'New variant',
          help: 'A set of values of its own on the same town, such as an easy or a hard version.',
          icon: Plus,
          enabled: isEditing,
          run: (editor) => newVariant(editor),
        },
        {
          id: 'variant.testAll',
          label: 'Run all scenarios in every variant',
          help: 'Tables every scenario against the base and each variant, and marks a variant that is never won.',
          icon: Layers,
          enabled: ({ project }) => project.scenarios.length > 0,
          run(editor) {
            editor.showPanel('variants');
            void testVariants(editor);
          },
        },
      ],
    },
  },
  panels: [{ id: 'variants', title: 'Variants', home: 'bottom', component: VariantsPanel }],
  topBar: [VariantChoice],
  reveal(editor, subject) {
    if (subject.kind !== 'variant') return;
    if (isEditing(editor)) editor.document.chooseVariant(subject.id);
    editor.showPanel('variants');
  },
};
