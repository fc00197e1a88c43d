import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { revertOverrides } from '../../../shared/authoring/edits/variants';
import { fieldValue } from '../../../shared/playtest/sweep/catalogue';
import { scalarAt } from '../../../shared/project/parameters';
import { displayName } from '../../../shared/project/project';
import { overridesByField, variantOf } from '../../../shared/project/variants';
import { IconButton } from '../../ui';
import { useEditor, useProject } from './hooks';

interface OverrideMarkProps {
  /** Those of the field in each record that the control shows. */
  readonly paths: readonly string[];
  readonly title: string;
}

/** A button that reverts a field to the base, shown only while the chosen variant overrides it. */
export function OverrideMark({ paths, title }: OverrideMarkProps): ReactElement | null {
  const editor = useEditor();
  const variant = useProject((project) => variantOf(project, project.appliedVariant));
  if (!variant) return null;
  const byField = overridesByField(editor.project);
  const overrides = [...new Set(paths.flatMap((path) => byField.get(path) ?? []))];
  if (overrides.length === 0) return null;
  const { base } = editor.document.state;
  const values = new Set(
    overrides.map((path) => fieldValue(base, path, scalarAt(base, path) ?? null)),
  );
  const ofGroup = overrides.some((path) => path.startsWith('groups.'))
    ? ' This reverts its whole group.'
    : '';
  const label = `Revert ${title.toLowerCase()}`;
  return (
    <IconButton
      className="override"
      label={label}
      help={`${displayName(variant)} overrides it. The base has ${[...values].slice(0, 3).join(', ')}.${ofGroup}`}
      icon={RotateCcw}
      onClick={() => editor.edit(label, (draft) => revertOverrides(draft, variant.id, overrides))}
    />
  );
}
