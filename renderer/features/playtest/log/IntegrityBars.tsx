import type { ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { displayName } from '../../../../shared/project/project';
import type { Building } from '../../../../shared/project/schema';
import { usePlay, type PlayState } from '../../../editor';
import { countOf, percent } from '../../../ui';

function IntegrityBar({ building, index }: { building: Building; index: number }): ReactElement {
  const status = usePlay(useShallow((state) => state.frame?.buildings[index]));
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
    </div>
  );
}

/** With more buildings than this, the unharmed ones are only counted. */
const MOST_LISTED = 3;

/** Those that are compromised come first. */
function listedIndices({ frame }: PlayState): number[] {
  const buildings = frame?.buildings ?? [];
  const listed = [...buildings.keys()].filter(
    (index) => buildings.length <= MOST_LISTED || buildings[index].integrity < 1,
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
