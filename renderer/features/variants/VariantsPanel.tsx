import { Copy, RotateCcw, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  changeVariant,
  removeVariant,
  revertOverrides,
} from '../../../shared/authoring/edits/variants';
import { fieldName, fieldValue } from '../../../shared/playtest/sweep/catalogue';
import { scalarAt } from '../../../shared/project/parameters';
import { displayName } from '../../../shared/project/project';
import type { Variant } from '../../../shared/project/schema';
import { variantOf } from '../../../shared/project/variants';
import { CommandButton, useDocument, useEditing, useEditor, useProject } from '../../editor';
import { IconButton, TextInput } from '../../ui';
import { newVariant } from './variantEdits';
import { VariantTable } from './VariantTable';

function Overrides({ variant }: { variant: Variant }): ReactElement {
  const editor = useEditor();
  const base = useDocument((state) => state.base);
  return (
    <ul className="scrolls" aria-label="Overrides">
      {Object.entries(variant.set).map(([path, value]) => {
        const name = fieldName(base, path);
        const [was, now] = [scalarAt(base, path) ?? null, value].map((one) =>
          fieldValue(base, path, one),
        );
        return (
          <li
            key={path}
            className="lab-line override-line"
            title={`${name}\n${was} → ${now}\n${path}`}
          >
            <span className="grows">{name}</span>
            <span className="value dim">{was}</span>
            <span className="dim">→</span>
            <span className="value">{now}</span>
            <IconButton
              label={`Revert ${name}`}
              icon={RotateCcw}
              onClick={() =>
                editor.edit('Revert override', (draft) =>
                  revertOverrides(draft, variant.id, [path]),
                )
              }
            />
          </li>
        );
      })}
      <li className="note">
        Values that you change now go to this variant alone. Building, moving and linking change
        every variant.
      </li>
    </ul>
  );
}

function VariantControls({ variant }: { variant: Variant }): ReactElement {
  const editor = useEditor();
  function rename(name: string): null {
    editor.edit('Rename variant', (draft) =>
      changeVariant(draft, variant.id, { name: name.trim() || undefined }),
    );
    return null;
  }
  return (
    <>
      <TextInput
        label="Variant name"
        title={`Its id is ${variant.id}`}
        value={displayName(variant)}
        onCommit={rename}
      />
      <IconButton
        label="Duplicate variant"
        icon={Copy}
        onClick={() => newVariant(editor, variant)}
      />
      <IconButton
        label="Delete variant"
        icon={Trash2}
        onClick={() => editor.edit('Delete variant', (draft) => removeVariant(draft, variant.id))}
      />
    </>
  );
}

export function VariantsPanel(): ReactElement {
  const variant = useProject((project) => variantOf(project, project.appliedVariant));
  const hasAny = useProject(({ variants }) => variants.length > 0);
  return (
    <div className="panel columns variants">
      <fieldset className="panel lab-side variant-side" disabled={!useEditing()}>
        <div className="bar">
          {variant && <VariantControls variant={variant} />}
          <CommandButton id="variant.new">New</CommandButton>
        </div>
        {variant ? (
          <Overrides variant={variant} />
        ) : (
          <p className="empty">
            {hasAny
              ? 'This is the base, which every variant starts from. Choose one beside Play to edit it.'
              : 'A variant is an easy or a hard version of this town, with values of its own.'}
          </p>
        )}
      </fieldset>
      <VariantTable />
    </div>
  );
}
