import type { ReactElement } from 'react';
import { nameIn } from '../../../shared/project/project';
import { CONNECTION_TYPES } from '../../../shared/project/schema';
import {
  partName,
  useCommandState,
  useEditing,
  useEditor,
  useProject,
  useSelection,
  type Tint,
} from '../../editor';
import { capitalised, countOf, percent } from '../../ui';
import { LinkSwatch } from '../../viewport';
import { FATE_TINTS, ROLE_TINTS, useOverlay } from './overlays';
import { ANCHOR_COLOR, structureOf } from './structure';
import { useXray } from './xray';

function Key({ tint, children }: { tint: Tint; children: string }): ReactElement {
  return (
    <p className="key">
      <i className="swatch" style={{ background: tint.color }} /> {children}
    </p>
  );
}

function StructureLegend(): ReactElement {
  const editor = useEditor();
  const { links, anchors } = useCommandState(structureOf);
  const building = useSelection((state) => state.building);
  if (building === null) return <p>Structure: place some parts, and link them.</p>;
  return (
    <>
      <h2 className="grows">Structure of {nameIn(editor.project, 'buildings', building)}</h2>
      {CONNECTION_TYPES.map((type) => (
        <p key={type} className="key">
          <LinkSwatch type={type} />{' '}
          {countOf(links.filter(({ link }) => link.type === type).length, `${type} link`)}
        </p>
      ))}
      <p className="key">
        <span className="link-swatch anchor-swatch" style={{ background: ANCHOR_COLOR }} />{' '}
        {countOf(anchors.length, 'anchor')} to the ground
      </p>
    </>
  );
}

function XrayLegend(): ReactElement {
  const editor = useEditor();
  const xray = useXray((state) => state.xray);
  if (!xray) return <p>X-ray: hover or select a part.</p>;
  const { id, path, consequences } = xray;
  const holders = path?.parts
    .slice(1)
    .map((id) => partName(editor, id))
    .join(' → ');
  return (
    <>
      <h2>{partName(editor, id)}</h2>
      <Key tint={FATE_TINTS.holds}>
        {holders === undefined
          ? 'Nothing holds it up'
          : holders === ''
            ? 'It is grounded'
            : `Held by ${holders}`}
      </Key>
      {typeof consequences === 'string' ? (
        <p className="note">
          {consequences === 'working'
            ? 'Trying it without this part…'
            : 'It could not be simulated. See Problems.'}
        </p>
      ) : (
        <>
          <h3>Without it</h3>
          <Key
            tint={FATE_TINTS.falls}
          >{`${countOf(consequences.falls.length, 'part')} would fall`}</Key>
          <Key
            tint={FATE_TINTS.destroyed}
          >{`${consequences.destroyed.length} would be destroyed`}</Key>
          <Key tint={FATE_TINTS.damaged}>{`${consequences.damaged.length} would be damaged`}</Key>
          <p className={consequences.compromised ? 'note warn' : 'note'}>
            Integrity {percent(consequences.integrity)}
            {consequences.compromised && ': compromised'}
          </p>
        </>
      )}
    </>
  );
}

function CompromiseLegend(): ReactElement {
  const folds = useProject((project) => project.settings.supportModel === 'loads');
  return (
    <>
      <Key tint={FATE_TINTS.holds}>Keeps standing</Key>
      <Key tint={FATE_TINTS.falls}>Lets go (solid: frame)</Key>
      {folds && (
        <p className="note">
          With the loads model, panels ride on their frame, and the whole building then folds.
        </p>
      )}
    </>
  );
}

export function OverlayLegend(): ReactElement | null {
  const overlay = useOverlay((state) => state.overlay);
  const editing = useEditing();
  if (!overlay || !editing || ['carried', 'critical', 'caught'].includes(overlay)) return null;
  return (
    <section className="card legend" aria-label="Legend">
      {overlay === 'structure' && <StructureLegend />}
      {overlay === 'xray' && <XrayLegend />}
      {overlay === 'compromise' && <CompromiseLegend />}
      {overlay === 'roles' &&
        Object.entries(ROLE_TINTS).map(([role, tint]) => (
          <Key key={role} tint={tint}>
            {capitalised(role)}
          </Key>
        ))}
    </section>
  );
}
