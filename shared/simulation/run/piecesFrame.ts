/** Offsets in one joint's run of `joints`. `state` indexes JOINT_STATES; loads are N and N·m. */
export const JOINT_FIELD = { state: 0, force: 1, torque: 2, strain: 3 } as const;
export const JOINT_STRIDE = 4;

/** Offsets in one bit's run of `bits`. `piece` indexes the project's pieces in id order. */
export const BIT_FIELD = { piece: 0, fixture: 1, position: 2, rotation: 5, burnt: 9 } as const;
export const BIT_STRIDE = 10;

/** Joints, bits and contacts at one moment. It needs no earlier frame. */
export interface PiecesFrame {
  /** Every joint, in id order. */
  readonly joints: Float32Array;
  readonly bits: Float32Array;
  /** Laid out as CONTACT_FIELD says. */
  readonly contacts: Float32Array;
}
