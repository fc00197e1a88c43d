import type { Cause } from '../../state/events';

/** m/s. A gentler kick to something that is already moving is never what it owes its motion to. */
const LEAST_KICK = 0.5;

/**
 * Shares one part's motion between what set it off, which is credited with all that gravity adds,
 * and the hardest kick since. Shares are squared speeds, which add as energies do.
 */
export class Drive {
  private own = 0;
  private kicked: { readonly cause: Cause; readonly whole: number; left: number } | null = null;

  constructor(private start: Cause) {}

  /** What gave it most of the motion that it has now. */
  get cause(): Cause {
    return this.kicked && this.kicked.left > this.own ? this.kicked.cause : this.start;
  }

  /** `speed` is the m/s that the kick would give it from rest. */
  kick(cause: Cause, speed: number): void {
    const [whole, earlier] = [speed * speed, this.kicked?.left ?? 0];
    if (speed < LEAST_KICK || whole <= earlier) return;
    this.start = this.cause;
    this.own += earlier;
    this.kicked = { cause, whole, left: whole };
  }

  /** Takes in the m/s at which a step has left it. */
  measure(speed: number): void {
    const { kicked } = this;
    const now = speed * speed;
    const before = this.own + (kicked?.left ?? 0);
    if (kicked && now < before) {
      // Thrown upward or along the ground, it owes its next fall to the throw.
      const leads = kicked.left > this.own;
      kicked.left *= now / before;
      if (leads && kicked.left < kicked.whole / 2) [this.start, this.kicked] = [kicked.cause, null];
    }
    this.own = now - (this.kicked?.left ?? 0);
  }
}
