import type { ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { displayName } from '../../../shared/project/project';
import type { Building } from '../../../shared/project/schema';
import { usePlay } from '../../play/playStore';
import { percent } from '../../wording';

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

export function IntegrityBars(): ReactElement {
  const project = usePlay((state) => state.project);
  const ids = usePlay(useShallow((state) => state.frame?.buildings.map(({ id }) => id) ?? []));
  return (
    <>
      {ids.map((id, index) => {
        const building = project?.buildings.get(id);
        return building && <IntegrityBar key={id} building={building} index={index} />;
      })}
    </>
  );
}
