import type { Vec3 } from '../../../shared/geometry/vec3';
import { costOf, type Supply } from '../../../shared/project/actions';
import { rationed, supplyLeft } from '../../../shared/project/loadout';
import type { Action } from '../../../shared/project/schema';
import { tickAt } from '../../../shared/simulation';
import {
  isRewound,
  placedTicks,
  projectState,
  type ActionInput,
  type Editor,
  type PlayState,
} from '../../editor';
import { countOf } from '../../ui';
import type { ActionSink } from './actionTools';

/** The actions that have used supplies by the moment shown. A charge does as soon as it is placed. */
function spentIn(state: PlayState): Action[] {
  const tick = Math.max(state.frame?.tick ?? 0, isRewound(state) ? 0 : state.actedTick);
  const isSpent = (action: Action): boolean => {
    const placed = placedTicks.get(action);
    return placed === undefined ? tickAt(action.at) < tick : placed <= tick;
  };
  return [...(state.script?.actions.filter(isSpent) ?? []), ...state.wired];
}

/** Infinity where the loadout sets no limit. */
export function supplyIn(state: PlayState, supply: Supply): number {
  return supplyLeft(state.project?.mission.loadout ?? {}, supply, spentIn(state));
}

/** The later actions, the scenario's too, that the loadout no longer covers after this one. */
function crowdedOut(state: PlayState, action: Action): Action[] {
  const earlier = spentIn(state);
  const kept = [...earlier, action];
  const supply = costOf(action)?.supply;
  const later = (state.script?.actions ?? [])
    .filter((one) => costOf(one)?.supply === supply && !earlier.includes(one))
    .sort((a, b) => a.at - b.at);
  return later.filter((one) => {
    const isCovered = rationed(one, state.project?.mission.loadout ?? {}, kept) === one;
    if (isCovered) kept.push(one);
    return !isCovered;
  });
}

function act(editor: Editor, action: Action, delay = 0): void {
  const dropped = crowdedOut(editor.play.state, action);
  editor.play.act(action, delay, dropped);
  tellOf(editor, dropped, action);
}

function tellOf(editor: Editor, dropped: readonly Action[], action: Action): void {
  if (dropped.length === 0) return;
  editor.notify(
    `${countOf(dropped.length, 'later action')} had to go, for lack of ${costOf(action)?.supply}.`,
  );
}

/** What the loadout allows of the action. If that is nothing, the designer is told. */
function fromLoadout(editor: Editor, input: ActionInput): ReturnType<typeof rationed> {
  const { project } = editor.play.state;
  if (!project) return null;
  const wanted = editor.play.timed(input);
  const action = rationed(wanted, project.mission.loadout, spentIn(editor.play.state));
  if (!action)
    editor.notify(`No ${costOf(wanted)?.supply} left. The Mission panel sets the loadout.`);
  return action;
}

/** Adds the action to the run, as far as the loadout allows. */
function spend(editor: Editor, input: ActionInput, delay = 0): void {
  const action = fromLoadout(editor, input);
  if (action) act(editor, action, delay);
}

/** Sets off every wired charge in the same tick. */
export function pushPlunger(editor: Editor): void {
  const { wired } = editor.play.state;
  editor.play.setState({ wired: [] });
  for (const charge of wired) act(editor, charge);
}

/** How charges are made during Play. While `wiring`, they have no fuse and wait for the plunger. */
export const chargesState = projectState({ sticks: 1, fuseSeconds: 1, wiring: false });

export const INTO_THE_RUN: ActionSink = {
  perform: spend,
  earlier: ({ play }) => play.actions.filter(({ at }) => tickAt(at) <= play.nextTick()),
};

/** It goes off after its fuse, but not before it has landed. A thrown charge is never wired. */
export function throwCharge(editor: Editor, position: Vec3, flightSeconds: number): void {
  const { sticks, fuseSeconds } = chargesState(editor).state;
  spend(editor, { type: 'dynamite', position, sticks }, Math.max(fuseSeconds, flightSeconds));
}

export function placeCharge(editor: Editor, charge: ActionInput): void {
  const { wiring, fuseSeconds } = chargesState(editor).state;
  if (!wiring) return spend(editor, charge, fuseSeconds);
  const allowed = fromLoadout(editor, charge);
  if (!allowed) return;
  const { play } = editor;
  const dropped = crowdedOut(play.state, allowed);
  play.setState(({ wired }) => ({ wired: [...wired, allowed] }));
  if (dropped.length > 0) play.rerunWith(play.actions.filter((one) => !dropped.includes(one)));
  tellOf(editor, dropped, allowed);
}
