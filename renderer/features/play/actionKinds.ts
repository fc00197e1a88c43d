import {
  Bomb,
  Crosshair,
  Dices,
  DoorClosed,
  DoorOpen,
  Droplets,
  Eye,
  Flame,
  Fuel,
  Grip,
  Hammer,
  Wind,
  type LucideIcon,
} from 'lucide-react';
import type { Vec3 } from '../../../shared/geometry/vec3';
import type { Action, ActionOf } from '../../../shared/project/schema';
import { blastRadius } from '../../../shared/simulation';
import type { Editor, Tool } from '../../editor';
import { doorTool, gunTool, oilTool, partTool, spotTool, type ActionSink } from './actionTools';
import { chargesState, placeCharge } from './supplies';

/** What is seen and heard of an action. */
export interface ActionEffects {
  /** A lit charge until it happens; then a flash, dust and a bang. */
  readonly blast?: { readonly position: Vec3; readonly sticks: number };
  readonly splash?: { readonly position: Vec3; readonly radius: number };
  /** `pitch` is a multiple of the sound's own. */
  readonly gunshot?: { readonly origin: Vec3; readonly pitch: number };
}

/** What the window knows about one type of action. */
interface ActionKind<Of extends Action> {
  readonly icon: LucideIcon;
  /** Makes one with the pointer. With it, the scenario editor offers the action. */
  readonly tool?: (sink: ActionSink) => Tool;
  /** With it, the action has a command and a button during Play. */
  readonly play?: {
    readonly id: string;
    readonly label: string;
    readonly key: string;
    /** In place of the one that `tool` makes. */
    readonly tool?: Tool;
    /** True if it only borrows the pointer, until Escape or Stop. */
    readonly borrows?: boolean;
  };
  effects?(action: Of): ActionEffects;
}

/** Metres. */
const TORCH_RADIUS = 0.3;
const RANGE = { shot: 100, shotgun: 6 };
const BUCKET = { radius: 0.6, litres: 15 };

function chargeTool(hint: string, perform: ActionSink['perform']): Tool {
  const sticks = (editor: Editor): number => chargesState(editor).state.sticks;
  return spotTool(
    hint,
    (editor) => blastRadius(sticks(editor), editor.project.settings.gameplay),
    (editor, position) => perform(editor, { type: 'dynamite', position, sticks: sticks(editor) }),
  );
}

export const LIVE_CHARGE_TOOL = chargeTool(
  'Click to place dynamite. Charges placed while paused, with the same fuse, go off together.',
  placeCharge,
);

/** In the order of their buttons. */
export const ACTION_KINDS: { readonly [Type in Action['type']]: ActionKind<ActionOf<Type>> } = {
  dynamite: {
    icon: Bomb,
    tool: (sink) =>
      chargeTool('Click to add a charge to the scenario. Esc when done.', sink.perform),
    play: { id: 'dynamite', label: 'Dynamite', key: '1', tool: LIVE_CHARGE_TOOL },
    effects: (blast) => ({ blast }),
  },
  shot: {
    icon: Crosshair,
    tool: (sink) => gunTool('shot', 'Click to fire one shot from the camera.', RANGE.shot, sink),
    play: { id: 'shoot', label: 'Shoot', key: '2' },
    effects: ({ origin }) => ({ gunshot: { origin, pitch: 1 } }),
  },
  shotgun: {
    icon: Grip,
    tool: (sink) =>
      gunTool(
        'shotgun',
        `Click to fire a shotgun from ${RANGE.shotgun} m away.`,
        RANGE.shotgun,
        sink,
      ),
    play: { id: 'shotgun', label: 'Shotgun', key: '7', borrows: true },
    effects: ({ origin }) => ({ gunshot: { origin, pitch: 0.7 } }),
  },
  stray: {
    icon: Dices,
    tool: (sink) =>
      partTool('Click a building to pepper it with stray shots from all sides.', (editor, part) =>
        sink.perform(editor, { type: 'stray', building: part.buildingId }),
      ),
    play: { id: 'stray', label: 'Stray fire', key: '8', borrows: true },
  },
  ignite: {
    icon: Flame,
    tool: (sink) =>
      spotTool(
        'Click to hold a torch there for three seconds.',
        () => TORCH_RADIUS,
        (editor, position) =>
          sink.perform(editor, { type: 'ignite', position, radius: TORCH_RADIUS }),
      ),
    play: { id: 'torch', label: 'Torch', key: '3' },
  },
  water: {
    icon: Droplets,
    tool: (sink) =>
      spotTool(
        'Click to throw a bucket of water.',
        () => BUCKET.radius,
        (editor, position) => sink.perform(editor, { type: 'water', position, ...BUCKET }),
      ),
    play: { id: 'water', label: 'Bucket', key: '4' },
    effects: (splash) => ({ splash }),
  },
  oil: { icon: Fuel, tool: oilTool, play: { id: 'oil', label: 'Oil can', key: '5' } },
  open: { icon: DoorOpen, tool: doorTool, play: { id: 'door', label: 'Open or close', key: '6' } },
  close: { icon: DoorClosed },
  damage: {
    icon: Hammer,
    tool: (sink) =>
      partTool('Click a part to take away its health.', (editor, { id, health }) =>
        sink.perform(editor, { type: 'damage', part: id, amount: health }),
      ),
  },
  wind: { icon: Wind },
  viewpoint: { icon: Eye },
};

export function effectsOf(action: Action): ActionEffects {
  return (ACTION_KINDS[action.type] as ActionKind<Action>).effects?.(action) ?? {};
}
