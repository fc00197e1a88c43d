import { CircleHelp } from 'lucide-react';
import type { ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { buildingOf } from '../../../../shared/playtest/why/whereabouts';
import { timeText } from '../../../../shared/playtest/wording';
import { displayName, type Project } from '../../../../shared/project/project';
import type { Building } from '../../../../shared/project/schema';
import type { SimEvent } from '../../../../shared/simulation';
import { useEditor, usePlay, type PlayState } from '../../../editor';
import { countOf, IconButton, percent, remembered } from '../../../ui';
import { askWhy } from '../why/whyStore';

const MILESTONES: Partial<Record<SimEvent['type'], string>> = {
  part_ignited: 'Caught fire',
  structure_compromised: 'Compromised',
  structure_collapsed: 'Collapsed',
};

/** For each building, such as "Caught fire at 3.20 s", in order. */
const milestonesIn = remembered((events: readonly SimEvent[], project: Project) => {
  const byBuilding = new Map<string | null, Map<string, string>>();
  for (const event of events) {
    const what = MILESTONES[event.type];
    if (!what) continue;
    const building = buildingOf(project, event);
    const own = byBuilding.get(building) ?? new Map<string, string>();
    if (!own.has(what))
      byBuilding.set(building, own.set(what, `${what} at ${timeText(event.tick)}`));
  }
  return byBuilding;
});

function IntegrityBar({ building, index }: { building: Building; index: number }): ReactElement {
  const status = usePlay(useShallow((state) => state.frame?.buildings[index]));
  const editor = useEditor();
  const times = usePlay(({ events, project }) =>
    [...((project && milestonesIn(events, project).get(building.id)?.values()) ?? [])].join(' · '),
  );
  const integrity = status?.integrity ?? 1;
  const verdict = status?.collapsed
    ? 'Collapsed'
    : status?.compromised
      ? 'Compromised'
      : 'Standing';
  return (
    <div className={`integrity ${verdict.toLowerCase()}`}>
      <p>
        <strong className="grows">{displayName(building)}</strong>
        <span>{verdict}</span>
        <b>{percent(integrity)}</b>
        <IconButton
          label={`Why ${status?.compromised ? `did ${displayName(building)} fall` : `does ${displayName(building)} stand`}?`}
          icon={CircleHelp}
          onClick={() => askWhy(editor, { kind: 'building', id: building.id })}
        />
      </p>
      <div
        className="meter"
        role="meter"
        aria-label={`Integrity of ${displayName(building)}`}
        aria-valuenow={Math.round(integrity * 100)}
      >
        <i style={{ width: `${integrity * 100}%` }} />
        <span
          style={{ left: percent(building.compromiseThreshold) }}
          title={`Compromised at ${percent(building.compromiseThreshold)}`}
        />
      </div>
      {times && <small>{times}</small>}
    </div>
  );
}

/** With more buildings than this, the unharmed ones are only counted. */
const MOST_LISTED = 3;

/** Those that are compromised come first. */
function listedIndices({ frame, events, project }: PlayState): number[] {
  const eventful = project && milestonesIn(events, project);
  const buildings = frame?.buildings ?? [];
  const listed = [...buildings.keys()].filter(
    (index) =>
      buildings.length <= MOST_LISTED ||
      buildings[index].integrity < 1 ||
      eventful?.has(buildings[index].id),
  );
  return listed.sort((a, b) => Number(buildings[b].compromised) - Number(buildings[a].compromised));
}

export function IntegrityBars(): ReactElement {
  const project = usePlay((state) => state.project);
  const ids = usePlay(useShallow((state) => state.frame?.buildings.map(({ id }) => id) ?? []));
  const listed = usePlay(useShallow(listedIndices));
  const unharmed = ids.length - listed.length;
  return (
    <>
      {listed.map((index) => {
        const building = project?.buildings.get(ids[index]);
        return building && <IntegrityBar key={building.id} building={building} index={index} />;
      })}
      {unharmed > 0 && <p className="note">{countOf(unharmed, 'building')} unharmed</p>}
    </>
  );
}
