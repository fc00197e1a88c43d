import {
  Bomb,
  Check,
  Circle,
  Crosshair,
  Droplets,
  Flame,
  Fuel,
  ShieldCheck,
  Timer,
  X,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';
import type { Supply } from '../../../../shared/project/actions';
import { SUPPLIES } from '../../../../shared/project/loadout';
import { describeSetting } from '../../../../shared/playtest/sweep/catalogue';
import { describeObjective } from '../../../../shared/playtest/wording';
import type { Project } from '../../../../shared/project/project';
import type { Objective } from '../../../../shared/project/schema/mission';
import { secondsAt } from '../../../../shared/simulation';
import { usePlay } from '../../../editor';
import { capitalised, percent } from '../../../ui';
import { supplyIn } from '../../play';

const SUPPLY_ICONS: Record<Supply, LucideIcon> = {
  sticks: Bomb,
  shots: Crosshair,
  matches: Flame,
  oil: Fuel,
  water: Droplets,
};
const STATE_ICONS = { open: Circle, holding: ShieldCheck, met: Check, failed: X };
/** Seconds. */
const URGENT = 10;

function SheriffClock({ limit }: { limit: number }): ReactElement {
  const left = usePlay(({ frame, mission }) =>
    Math.max(0, Math.ceil(limit - (mission?.outcome?.at ?? secondsAt(frame?.tick ?? 0)))),
  );
  return (
    <span className={left <= URGENT ? 'bad' : ''} title="Until the sheriff arrives">
      <Timer />
      <output aria-label="Time left" aria-live="off">
        {Math.floor(left / 60)}:{String(left % 60).padStart(2, '0')}
      </output>
    </span>
  );
}

function SupplyLeft({ supply }: { supply: Supply }): ReactElement | null {
  const left = usePlay((state) => supplyIn(state, supply));
  if (left === Infinity) return null;
  const Icon = SUPPLY_ICONS[supply];
  const label = `${capitalised(supply)} left`;
  return (
    <span className={left === 0 ? 'dim' : ''} title={label}>
      <Icon />
      <output aria-label={label}>{left}</output>
      {(supply === 'oil' || supply === 'water') && <small>L</small>}
    </span>
  );
}

function ObjectiveLine({
  project,
  objective,
}: {
  project: Project;
  objective: Objective;
}): ReactElement {
  const state = usePlay(({ mission }) => {
    const { met = false, decidedAt = null } = mission?.objectives[objective.id] ?? {};
    if (decidedAt === null) return met ? 'holding' : 'open';
    return met ? 'met' : 'failed';
  });
  const progress = usePlay(({ mission }) =>
    percent(mission?.objectives[objective.id].progress ?? 0),
  );
  const Icon = STATE_ICONS[state];
  return (
    <li className={state}>
      <Icon />
      <span className="grows">{describeObjective(project, objective)}</span>
      {objective.optional && <small>optional</small>}
      <small>{state === 'open' ? progress : state}</small>
    </li>
  );
}

function Outcome({ limit }: { limit: number | undefined }): ReactElement | null {
  const won = usePlay(({ mission }) => mission?.outcome?.won);
  const at = usePlay(({ mission }) => mission?.outcome?.at ?? 0);
  if (won === undefined) return null;
  const late = limit !== undefined && at >= limit - secondsAt(1);
  const loss = late ? 'Mission lost: the sheriff arrived' : `Mission lost at ${at.toFixed(1)} s`;
  return (
    <output className={`outcome ${won ? 'good' : 'bad'}`} aria-label="Outcome">
      {won ? `Mission won in ${at.toFixed(1)} s` : loss}
    </output>
  );
}

/** The clock, the loadout and the objectives. A project with none of them shows nothing. */
export function MissionHud(): ReactElement | null {
  const project = usePlay((state) => state.project);
  const settings = usePlay((state) => state.settings);
  const starting = usePlay(({ events }) => events.length === 0);
  if (!project) return null;
  const { briefing, timeLimit, loadout, objectives } = project.mission;
  const limited =
    timeLimit !== undefined || SUPPLIES.some((supply) => loadout[supply] !== undefined);
  if (!limited && !briefing && objectives.length + settings.length === 0) return null;
  return (
    <section className="lab-overlay hud" aria-label="Mission status">
      {settings.map((setting) => (
        <p key={setting.path} className="note warn">
          Trying {describeSetting(project, setting)}
        </p>
      ))}
      {starting && briefing && <p className="note">{briefing}</p>}
      <div className="supplies">
        {timeLimit !== undefined && <SheriffClock limit={timeLimit} />}
        {SUPPLIES.map((supply) => (
          <SupplyLeft key={supply} supply={supply} />
        ))}
      </div>
      <ul>
        {objectives.map((objective) => (
          <ObjectiveLine key={objective.id} project={project} objective={objective} />
        ))}
      </ul>
      <Outcome limit={timeLimit} />
    </section>
  );
}
