import { tidied } from '../../../shared/authoring/edits/transform';
import { BUSY_TICKS, PLAYER } from '../../../shared/playtest/onFoot/player';
import { isByHand } from '../../../shared/playtest/onFoot/routeFault';
import { aimOf, eyesOf } from '../../../shared/playtest/onFoot/route';
import { flightOf } from '../../../shared/playtest/onFoot/throwing';
import type { Action } from '../../../shared/project/schema';
import { tickAt } from '../../../shared/simulation';
import { perEditor, type Editor, type Gesture, type Pointer } from '../../editor';
import { pickSurface } from '../../viewport';
import { ACTION_KINDS, INTO_THE_RUN, throwCharge } from '../play';
import { footState, routeInPlay } from './footState';
import { walkerOf } from './walker';

const GUNS = ['shot', 'shotgun'] as const;
const WITHIN_REACH = ['dynamite', 'ignite', 'water', 'oil', 'open'] as const;
const TOO_FAR = `Out of reach: go within ${PLAYER.reach} m.`;

/** What the Play tool that is chosen makes; undefined if it is not one of the player's. */
function inHand(editor: Editor): (typeof GUNS | typeof WITHIN_REACH)[number] | undefined {
  return [...GUNS, ...WITHIN_REACH].find((type) =>
    editor.commands.get(`playTool.${ACTION_KINDS[type].play?.id}`).checked?.(editor),
  );
}

/** The pointer as it would be under the crosshair. */
function crosshair(editor: Editor): Pointer | null {
  const { stance, firstPerson } = footState(editor).state;
  if (!stance || !firstPerson) return null;
  const camera = editor.camera.state;
  const ray = { origin: eyesOf(stance), direction: aimOf(stance) };
  const at = [camera.width / 2, camera.height / 2] as const;
  return { editor, camera, at, ray, shift: false, mod: false, handle: null };
}

function reaches({ editor, ray }: Pointer): boolean {
  return (pickSurface(editor, ray)?.distance ?? Infinity) <= PLAYER.reach;
}

/** True if the crosshair is on something that the tool in hand can act on from here. */
export function canAct(editor: Editor): boolean {
  const pointer = crosshair(editor);
  const type = inHand(editor);
  return pointer !== null && (!WITHIN_REACH.some((one) => one === type) || reaches(pointer));
}

/** A wall that a cutaway hides could be reached through. */
export function showEveryPart(editor: Editor): void {
  const { cutHeight, storey, isolated } = editor.view.state;
  if (cutHeight !== null || storey || isolated)
    editor.view.setState({ cutHeight: null, storey: null, isolated: null });
}

/** Uses Play's tools from where the player stands, one thing at a time. */
class Hands {
  /** The oil can, while it is held. */
  private pouring: Gesture | null = null;

  constructor(private readonly editor: Editor) {
    footState(editor).subscribe(({ stance }, previous) => {
      if (stance !== previous.stance) this.pourOn();
    });
  }

  /** Uses the tool in hand. Oil pours until `release`. */
  press(): void {
    const { editor } = this;
    const type = inHand(editor);
    if (!type) {
      const pointer = crosshair(editor);
      return void (pointer && editor.tools.active.press(pointer).click?.(pointer));
    }
    this.act((pointer) => {
      const { origin, direction } = pointer.ray;
      if (type === 'shot' || type === 'shotgun') {
        INTO_THE_RUN.perform(editor, {
          type,
          origin: tidied(origin),
          direction: tidied(direction),
        });
      } else if (!reaches(pointer)) this.refuse(TOO_FAR);
      else if (type === 'oil') this.pouring = editor.tools.active.press(pointer);
      else editor.tools.active.press(pointer).click?.(pointer);
    });
  }

  release(): void {
    const { pouring } = this;
    if (!pouring) return;
    this.drop();
    this.act((pointer) => pouring.end?.(pointer));
  }

  /** Lets go of the oil can, and pours nothing. */
  drop(): void {
    this.pouring = null;
    this.editor.feedback.setState({ trail: [] });
  }

  throwCharge(): void {
    this.act(({ editor, ray }) => {
      const flight = flightOf(ray.origin, ray.direction, (origin, direction) =>
        pickSurface(editor, { origin, direction }),
      );
      if (flight) throwCharge(editor, tidied(flight.position), flight.seconds);
      else this.refuse('It would land on nothing.');
    });
  }

  /** Opens or closes a door or window, whatever is in hand. */
  swingDoor(): void {
    this.act((pointer) => {
      if (!reaches(pointer)) return this.refuse(TOO_FAR);
      ACTION_KINDS.open.tool?.(INTO_THE_RUN).press(pointer).click?.(pointer);
    });
  }

  private pourOn(): void {
    const pointer = this.pouring && crosshair(this.editor);
    if (pointer && reaches(pointer)) this.pouring?.move?.(pointer);
  }

  private act(perform: (pointer: Pointer) => void): void {
    const { editor } = this;
    const { play } = editor;
    if (this.pouring || play.state.phase === 'starting' || !crosshair(editor)) return;
    if (this.isBusy()) return this.refuse('Hands busy.');
    showEveryPart(editor);
    walkerOf(editor).stopToAct();
    footState(editor).setState({ refusal: null });
    const all = (): Action[] => [...play.actions, ...play.state.wired];
    const before = new Set(all());
    const pointer = crosshair(editor);
    if (pointer) perform(pointer);
    const made = all().find((action) => !before.has(action));
    if (made) walkerOf(editor).mark(made.type === 'dynamite' ? made.position : undefined);
  }

  /** Read from the run, so that it holds after a rewind too. */
  private isBusy(): boolean {
    const now = this.editor.play.nextTick();
    const deeds = [
      ...(routeInPlay(this.editor) ?? []).filter(({ charge }) => charge),
      ...this.editor.play.actions.filter((one) => isByHand(one) && one.type !== 'dynamite'),
    ];
    return deeds.some(({ at }) => tickAt(at) <= now && now < tickAt(at) + BUSY_TICKS);
  }

  private refuse(text: string): void {
    footState(this.editor).setState({ refusal: { text, tick: this.editor.play.nextTick() } });
  }
}

export const handsOf = perEditor((editor) => new Hands(editor));
