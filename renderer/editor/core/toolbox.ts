import type { ConnectionType } from '../../../shared/project/schema';
import { Store } from '../../ui';
import { pixelsBetween } from '../state/camera';
import type { Command } from './command';
import { isEditing, isPlaying } from './conditions';
import type { Editor } from './editor';
import { NO_FEEDBACK, type Gesture, type Pointer, type Tool } from './tool';

export interface ToolSettings {
  readonly editTool: Tool;
  readonly playTool: Tool;
  /** A tool for one job, such as picking a target. It has the pointer until Escape or another tool. */
  readonly borrowed: Tool | null;
  /** Degrees that the thing being placed is turned by. */
  readonly placeYaw: number;
  /** The type of the next link that is drawn. */
  readonly linkType: ConnectionType;
}

/** A press that travels less than this is a click. */
export const DRAG_PIXELS = 4;
const NO_TOOL: Tool = { hint: '', press: () => ({}) };

/** The tools in hand. It sends the pointer to the active one, and tells clicks from drags. */
export class Toolbox extends Store<ToolSettings> {
  /** The editing tool that Escape returns to. */
  readonly firstEditTool: Tool;
  private pressed: { gesture: Gesture; start: Pointer; dragging: boolean } | null = null;
  private lastHover: Pointer | null = null;

  constructor(private readonly editor: Editor) {
    const tools = { editTool: NO_TOOL, playTool: NO_TOOL };
    for (const { firstTools } of editor.features) Object.assign(tools, firstTools);
    super({ ...tools, borrowed: null, placeYaw: 0, linkType: 'STRUCTURAL' });
    this.firstEditTool = tools.editTool;
    this.subscribe((settings, previous) => {
      const slots = ['editTool', 'playTool', 'borrowed'] as const;
      if (slots.some((slot) => settings[slot] !== previous[slot])) this.cancelGesture();
      this.hoverAgain();
    });
    editor.play.subscribe(({ phase }, previous) => {
      if ((phase === 'editing') === (previous.phase === 'editing')) return;
      this.cancelGesture();
      this.borrow(null);
    });
  }

  get active(): Tool {
    const { editTool, playTool, borrowed } = this.state;
    return borrowed ?? (isEditing(this.editor) ? editTool : playTool);
  }

  /** Null gives the pointer back. */
  borrow(borrowed: Tool | null): void {
    this.setState({ borrowed });
  }

  /** Shows the tool's new ghost or reach at once, without waiting for the pointer to move. */
  hoverAgain(): void {
    if (this.lastHover && !this.pressed) this.pointerMove(this.lastHover);
  }

  /** True in the middle of a drag, or between the two clicks that draw a link. */
  gestureUnderWay(): boolean {
    return this.pressed !== null || this.editor.feedback.state.pendingLink !== null;
  }

  /** Leaves the project and its history as they were before the press. */
  cancelGesture(): void {
    this.pressed = null;
    this.editor.document.cancelTransaction();
    this.editor.feedback.reset();
  }

  pointerDown(start: Pointer): void {
    this.guarded(() => {
      this.pressed = { gesture: this.active.press(start), start, dragging: false };
    });
  }

  pointerMove(pointer: Pointer): void {
    this.lastHover = pointer;
    const { pressed } = this;
    this.guarded(() => {
      if (!pressed) return this.active.hover?.(pointer);
      pressed.dragging ||= pixelsBetween(pressed.start.at, pointer.at) >= DRAG_PIXELS;
      if (pressed.dragging) pressed.gesture.move?.(pointer);
    });
  }

  pointerUp(pointer: Pointer): void {
    if (!this.pressed) return;
    const { gesture, dragging } = this.pressed;
    this.pressed = null;
    this.guarded(() => (dragging ? gesture.end?.(pointer) : gesture.click?.(pointer)));
    // A transaction that the gesture opened but did not commit must not outlive it.
    this.editor.document.cancelTransaction();
    this.editor.feedback.setState({ marquee: null, readout: null, trail: [], ghosts: [] });
  }

  pointerLeave(): void {
    this.lastHover = null;
    if (this.pressed) return;
    this.editor.feedback.setState(({ pendingLink }) => ({ ...NO_FEEDBACK, pendingLink }));
  }

  private guarded(handle: () => void): void {
    try {
      handle();
    } catch (error) {
      this.cancelGesture();
      this.editor.notifyError(error);
    }
  }
}

/** For a command that makes the tool the editing tool, or the one for Play. */
export function choosing(
  slot: 'editTool' | 'playTool',
  tool: Tool,
): Pick<Command, 'enabled' | 'checked' | 'run'> {
  return {
    enabled: slot === 'editTool' ? isEditing : isPlaying,
    checked: ({ tools }) => tools.state[slot] === tool && !tools.state.borrowed,
    run: ({ tools }) => tools.setState({ [slot]: tool, borrowed: null }),
  };
}

/** For a command that borrows the pointer. With `toggles`, running it again gives the pointer back. */
export function borrowing(tool: Tool, toggles = false): Pick<Command, 'checked' | 'run'> {
  return {
    checked: ({ tools }) => tools.state.borrowed === tool,
    run: ({ tools }) => tools.borrow(toggles && tools.state.borrowed === tool ? null : tool),
  };
}

/** The command that takes up an editing tool. It goes in the Build menu's `tools` group. */
export function editToolCommand(
  name: string,
  label: string,
  key: string,
  icon: Command['icon'],
  tool: Tool,
): Command {
  return { id: `tool.${name}`, label, icon, keys: [key], ...choosing('editTool', tool) };
}
