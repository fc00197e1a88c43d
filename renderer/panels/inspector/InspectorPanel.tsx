import type { ReactElement } from 'react';
import { partsById } from '../../../shared/authoring/edits/parts';
import { features } from '../../features/feature';
import { usePlay } from '../../play/playStore';
import { useDocument } from '../../stores/document';
import { useSelection } from '../../stores/selection';
import { BuildingInspector } from './BuildingInspector';
import { LinkInspector } from './LinkInspector';
import { PartInspector } from './PartInspector';

export function InspectorPanel(): ReactElement {
  const project = useDocument((state) => state.project);
  const selection = useSelection();
  const editing = usePlay((state) => state.phase === 'editing');
  const parts = partsById(project, selection.parts);
  const building =
    selection.building === null ? undefined : project.buildings.get(selection.building);
  const showsBuilding = building && parts.length === 0 && selection.links.size === 0;
  return (
    <div className="panel scrolls">
      <fieldset disabled={!editing}>
        {parts.length > 0 && <PartInspector project={project} parts={parts} />}
        {selection.links.size > 0 && <LinkInspector project={project} keys={selection.links} />}
      </fieldset>
      {parts.length > 0 &&
        features()
          .flatMap(({ partSections }) => partSections ?? [])
          .map((Added, i) => <Added key={i} project={project} parts={parts} />)}
      {selection.links.size > 0 &&
        features()
          .flatMap(({ linkSections }) => linkSections ?? [])
          .map((Added, i) => <Added key={i} project={project} keys={selection.links} />)}
      {showsBuilding && (
        <BuildingInspector key={building.id} project={project} building={building} />
      )}
      {!building && (
        <p className="empty">Place a part to start a building. Its values will be here.</p>
      )}
    </div>
  );
}
