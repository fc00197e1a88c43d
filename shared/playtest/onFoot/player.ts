/** The player's body, in metres and m/s. The Godot add-on's trial player has the same. */
export const PLAYER = {
  radius: 0.3,
  height: 1.75,
  eyeHeight: 1.6,
  /** The highest ledge that is walked up. */
  step: 0.3,
  /** From the eyes, for planting, pouring, lighting and opening. */
  reach: 3,
  walkSpeed: 4,
  runSpeed: 7,
} as const;

/** Ticks that the hands are busy after each thing that they do. */
export const BUSY_TICKS = 30;
/** m/s, as a charge leaves the hand. */
export const THROW_SPEED = 12;
