import { costOf, type Supply } from '../../../shared/playtest/mission/actions';
import { rationed, supplyLeft } from '../../../shared/playtest/mission/loadout';
import { tickAt } from '../../../shared/simulation';
import { projectState, type ActionInput, type Editor, type PlayState } from '../../editor';
import type { ActionSink } from './actionTools';

/** Infinity where the loadout sets no limit. A charge is spent as soon as it is placed. */
export function supplyIn({ project, script, wired }: PlayState, supply: Supply): number {
  return supplyLeft(project?.mission.loadout ?? {}, supply, [...(script?.actions ?? []), ...wired]);
}

/** What the loadout allows of the action. If that is nothing, the designer is told. */
function fromLoadout(editor: Editor, input: ActionInput): ReturnType<typeof rationed> {
  const { project, script, wired } = editor.play.state;
  if (!project || !script) return null;
  const wanted = editor.play.timed(input);
  const action = rationed(wanted, project.mission.loadout, [...script.actions, ...wired]);
  if (!action)
    editor.notify(`No ${costOf(wanted)?.supply} left. The Mission panel sets the loadout.`);
  return action;
}

/** Adds the action to the run, as far as the loadout allows. */
function spend(editor: Editor, input: ActionInput, delay = 0): void {
  const action = fromLoadout(editor, input);
  if (action) editor.play.act(action, delay);
}

/** Sets off every wired charge in the same tick. */
export function pushPlunger(editor: Editor): void {
  const { wired } = editor.play.state;
  editor.play.setState({ wired: [] });
  for (const charge of wired) editor.play.act(charge);
}

/** How charges are made during Play. While `wiring`, they have no fuse and wait for the plunger. */
export const chargesState = projectState({ sticks: 1, fuseSeconds: 1, wiring: false });

export const INTO_THE_RUN: ActionSink = {
  perform: spend,
  earlier: ({ play }) => play.actions.filter(({ at }) => tickAt(at) <= play.nextTick()),
};

export function placeCharge(editor: Editor, charge: ActionInput): void {
  const { wiring, fuseSeconds } = chargesState(editor).state;
  if (!wiring) return spend(editor, charge, fuseSeconds);
  const allowed = fromLoadout(editor, charge);
  if (allowed) editor.play.setState(({ wired }) => ({ wired: [...wired, allowed] }));
}
