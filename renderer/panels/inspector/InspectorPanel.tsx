import { Activity, memo, type ReactElement } from 'react';
import { partsById } from '../../../shared/authoring/edits/parts';
import type { Project } from '../../../shared/project/project';
import type { Part } from '../../../shared/project/schema';
import { features } from '../../features/feature';
import { usePlay } from '../../play/playStore';
import { useDocument } from '../../stores/document';
import { useSelection } from '../../stores/selection';
import { BuildingInspector } from './BuildingInspector';
import { LinkInspector } from './LinkInspector';
import { PartInspector } from './PartInspector';

interface PartsProps {
  readonly project: Project;
  readonly parts: readonly Part[];
}

function PartSections({ project, parts }: PartsProps): ReactElement {
  const editing = usePlay((state) => state.phase === 'editing');
  return (
    <>
      <fieldset disabled={!editing}>
        <PartInspector project={project} parts={parts} />
      </fieldset>
      {features()
        .flatMap(({ partSections }) => partSections ?? [])
        .map((Added, i) => (
          <Added key={i} project={project} parts={parts} />
        ))}
    </>
  );
}

/** With no parts it keeps the fields that it last had, since making them is most of a click's cost. */
const LastPartSections = memo(
  (props: PartsProps) => props.parts.length > 0 && <PartSections {...props} />,
  (_, next) => next.parts.length === 0,
);

export function InspectorPanel(): ReactElement {
  const project = useDocument((state) => state.project);
  const selection = useSelection();
  const editing = usePlay((state) => state.phase === 'editing');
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
        <fieldset disabled={!editing}>
          <LinkInspector project={project} keys={selection.links} />
        </fieldset>
      )}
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
