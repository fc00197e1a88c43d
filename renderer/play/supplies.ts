import { costOf, rationed, supplyLeft, type Supply } from '../../shared/playtest/mission/loadout';
import { notify } from '../stores/notices';
import { act, timed, type ActionInput } from './playback';
import { usePlay, type PlayState } from './playStore';

/** Infinity where the loadout sets no limit. A charge is spent as soon as it is placed. */
export function supplyIn({ project, script, wired }: PlayState, supply: Supply): number {
  return supplyLeft(project?.mission.loadout ?? {}, supply, [...(script?.actions ?? []), ...wired]);
}

/** What the loadout allows of the action. If that is nothing, the designer is told. */
function fromLoadout(input: ActionInput): ReturnType<typeof rationed> {
  const { project, script, wired } = usePlay.getState();
  if (!project || !script) return null;
  const wanted = timed(input);
  const action = rationed(wanted, project.mission.loadout, [...script.actions, ...wired]);
  if (!action) notify(`No ${costOf(wanted)?.supply} left. The Mission panel sets the loadout.`);
  return action;
}

/** Like `act`, for what the player does with the loadout. */
export function spend(input: ActionInput, delay = 0): void {
  const action = fromLoadout(input);
  if (action) act(action, delay);
}

/** Places a charge that waits for the plunger. */
export function wire(input: ActionInput): void {
  const charge = fromLoadout(input);
  if (charge?.type === 'dynamite') usePlay.setState(({ wired }) => ({ wired: [...wired, charge] }));
}

/** Sets off every wired charge in the same tick. */
export function pushPlunger(): void {
  const { wired } = usePlay.getState();
  usePlay.setState({ wired: [] });
  for (const charge of wired) act(charge);
}
