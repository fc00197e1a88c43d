import { Activity, memo, type ReactElement } from 'react';
import { partsById } from '../../../shared/authoring/edits/parts';
import { Slot, useDocument, useEditing, useSelection, type Slots } from '../../editor';
import { BuildingInspector } from './BuildingInspector';
import { PartInspector } from './PartInspector';

type PartsProps = Slots['partSections'];

function PartSections({ project, parts }: PartsProps): ReactElement {
  const editing = useEditing();
  return (
    <>
      <Slot name="partHeaders" props={{ project, parts }} />
      <fieldset disabled={!editing}>
        <PartInspector project={project} parts={parts} />
      </fieldset>
      <Slot name="partSections" props={{ project, parts }} />
    </>
  );
}

/** With nothing selected it keeps its fields, hidden: making them again is most of what a click costs. */
const LastPartSections = memo(
  (props: PartsProps) => props.parts.length > 0 && <PartSections {...props} />,
  (_, next) => next.parts.length === 0,
);

export function InspectorPanel(): ReactElement {
  const project = useDocument((state) => state.project);
  const selection = useSelection();
  const editing = useEditing();
  const parts = partsById(project, selection.parts);
  const building =
    selection.building === null ? undefined : project.buildings.get(selection.building);
  const showsBuilding = building && parts.length === 0 && selection.links.size === 0;
  return (
    <div className="panel scrolls" tabIndex={editing ? undefined : 0}>
      <Activity mode={parts.length > 0 ? 'visible' : 'hidden'}>
        <LastPartSections project={project} parts={parts} />
      </Activity>
      {selection.links.size > 0 && (
        <Slot name="linkSections" props={{ project, keys: selection.links }} />
      )}
      {showsBuilding && (
        <BuildingInspector key={building.id} project={project} building={building} />
      )}
      {!building && (
        <p className="empty">Place a part to start a building. Its values will be here.</p>
      )}
    </div>
  );
}
