import {
  Anchor,
  ChevronDown,
  ChevronRight,
  Eye,
  EyeOff,
  Group,
  House,
  Layers2,
  Lock,
  LockOpen,
  Package,
} from 'lucide-react';
import { memo, type MouseEvent, type ReactElement } from 'react';
import { copyHolding } from '../../../shared/authoring/edits/prefabCopies';
import { useEditor, useProject } from '../../editor';
import { appearanceOf } from '../../viewport';
import type { OutlineNode } from './outline';
import { setOpen } from './rows';
import { FLAG_VERBS, hasFlag, toggleFlag, type Flag } from './treeEdits';

// Made once, so that React skips them when a row changes.
const GROUNDED = <Anchor className="grounded" aria-label="Grounded" role="img" />;
const PREFAB = <Package className="prefab-mark" aria-label="Follows a prefab" role="img" />;
const FLAG_ICONS = { hidden: [<Eye />, <EyeOff />], locked: [<LockOpen />, <Lock />] };
const KIND_ICONS = { building: <House />, storey: <Layers2 />, group: <Group /> };
const CHEVRONS = [<ChevronRight />, <ChevronDown />];

/** For the mouse. From the keyboard, the Select menu does the same. */
function FlagToggle({ node, flag }: { node: OutlineNode; flag: Flag }): ReactElement {
  const editor = useEditor();
  const isSet = hasFlag(node, flag);
  const isPartly = !isSet && node.parts.some((part) => part[flag]);
  function toggle(event: MouseEvent): void {
    event.stopPropagation();
    toggleFlag(editor, node, flag);
  }
  return (
    <span
      className={`flag ${isSet ? '' : isPartly ? 'partly' : 'unset'}`}
      title={FLAG_VERBS[flag][Number(isSet)]}
      onClick={toggle}
      onDoubleClick={(event) => event.stopPropagation()}
    >
      {FLAG_ICONS[flag][Number(isSet || isPartly)]}
    </span>
  );
}

export const RowLabel = memo(function RowLabel({
  node,
  open,
}: {
  node: OutlineNode;
  open: boolean;
}): ReactElement {
  const editor = useEditor();
  const { kind, name, key, parts } = node;
  const id = kind === 'part' || kind === 'group' ? parts[0].id : '';
  const color = useProject((project) => {
    const part = kind === 'part' && project.parts.get(id);
    return part ? appearanceOf(project, part).color : undefined;
  });
  const grounded = useProject((project) => kind === 'part' && project.parts.get(id)?.grounded);
  const isCopy = useProject((project) => copyHolding(project, id) !== undefined);
  function fold(event: MouseEvent): void {
    event.stopPropagation();
    setOpen(editor, key, !open);
  }
  return (
    <>
      {kind === 'part' ? (
        <i className="swatch" style={{ background: color }} />
      ) : (
        <>
          <span
            className="fold"
            title={open ? 'Fold' : 'Unfold'}
            onClick={fold}
            onDoubleClick={(event) => event.stopPropagation()}
          >
            {CHEVRONS[Number(open)]}
          </span>
          {KIND_ICONS[kind]}
        </>
      )}
      <span className={`grows ${kind} ${hasFlag(node, 'hidden') ? 'dim' : ''}`} title={name}>
        {name}
      </span>
      <FlagToggle node={node} flag="hidden" />
      <FlagToggle node={node} flag="locked" />
      {isCopy && (kind === 'group' || parts[0].group === undefined) && PREFAB}
      {grounded && GROUNDED}
      {kind !== 'part' && <small>{parts.length}</small>}
    </>
  );
});
