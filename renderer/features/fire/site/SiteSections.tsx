import { Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { sortedById } from '../../../../shared/project/ids';
import { displayName } from '../../../../shared/project/project';
import {
  markerSchema,
  windZoneSchema,
  type Marker,
  type WindZone,
} from '../../../../shared/project/schema/site';
import {
  CommandButton,
  Fields,
  isEditing,
  NumberField,
  recordBinding,
  TextField,
  useEditor,
  useProject,
} from '../../../editor';
import { IconButton, Section } from '../../../ui';
import { deleteSite } from './siteEdits';
import { isSelected, siteState, useSite, type SiteRef } from './siteStore';
import { selectSite } from './siteTools';

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** A line of the list, which opens into its fields while it is selected. */
function Entry({
  table,
  item,
  children,
}: {
  table: SiteRef['table'];
  item: WindZone | Marker;
  children: ReactNode;
}): ReactElement {
  const editor = useEditor();
  const ref = { table, id: item.id };
  const open = useSite(({ selected }) => isSelected(selected, table, item.id));
  function toggle(): void {
    if (open || !isEditing(editor)) siteState(editor).setState({ selected: open ? null : ref });
    else selectSite(editor, ref);
  }
  return (
    <>
      <div className="site-entry">
        <button className="quiet" aria-expanded={open} onClick={toggle}>
          {displayName(item)}
        </button>
        <IconButton
          label={`Delete ${displayName(item)}`}
          icon={Trash2}
          onClick={() => deleteSite(editor, ref)}
        />
      </div>
      {open && (
        <div className="site-fields" ref={reveal}>
          {children}
        </div>
      )}
    </>
  );
}

export function WindZonesSection(): ReactElement {
  const zones = useProject(({ windZones }) => windZones);
  return (
    <Section title="Wind zones" actions={<CommandButton id="fire.addWindZone" />}>
      {zones.size === 0 && <p className="note">Add one for a draught in an alley or a room.</p>}
      {sortedById(zones.values()).map((zone) => {
        const of = recordBinding('windZones', windZoneSchema, zone);
        return (
          <Entry key={zone.id} table="windZones" item={zone}>
            <TextField of={of} name="name" placeholder={zone.id} />
            <Fields of={of} names={['velocity', 'position', 'size']} />
          </Entry>
        );
      })}
    </Section>
  );
}

export function MarkersSection(): ReactElement {
  const markers = useProject((project) => project.markers);
  const actions = (
    <span className="site-actions">
      <CommandButton id="fire.addPlayer" />
      <CommandButton id="fire.addGuard" />
    </span>
  );
  return (
    <Section title="Markers" actions={actions}>
      {markers.size === 0 && (
        <p className="note">Add a guard or the player start to learn what they see and breathe.</p>
      )}
      {sortedById(markers.values()).map((marker) => {
        const of = recordBinding('markers', markerSchema, marker);
        return (
          <Entry key={marker.id} table="markers" item={marker}>
            <TextField of={of} name="name" placeholder={marker.id} />
            <Fields of={of} names={['kind', 'position', 'facing', 'sightRange']} />
            {marker.kind === 'guard' && <NumberField of={of} name="fieldOfView" />}
          </Entry>
        );
      })}
    </Section>
  );
}
