import type { Bodies, PartBody } from '../bodies/bodies';
import type { Attachment } from './attachment';
import { isLink, Stays, type ByBody } from './stays';
import { extraPassesFor, FEWEST_PASSES, type JointedMass } from './stiffness';

/** With more other bodies awake than this, a group that is tied up with them is in a collapse or a heap. */
const CROWD = 24;

/** Bodies that joints tie to one another, and what keeps those joints from stretching. */
export class JointGroup {
  /** True for a heavy load on light links, which rings for a moment as it is taken up. */
  readonly soft: boolean;
  readonly stays: Stays | null;
  private readonly passes: number;
  private passesGiven = 0;

  constructor(
    private readonly all: Bodies,
    readonly bodies: readonly PartBody[],
    readonly attachments: readonly Attachment[],
    private readonly byBody: ByBody,
  ) {
    const massOf = (body: PartBody): JointedMass => ({
      mass: body.rigid.mass(),
      passesLoadOn: (byBody.get(body)?.length ?? 0) > 1,
    });
    this.soft = extraPassesFor(bodies.map(massOf)) > FEWEST_PASSES;
    this.stays = this.soft ? new Stays(all.engine, attachments, byBody) : null;
    this.passes = extraPassesFor(
      bodies.map((body) => ({
        ...massOf(body),
        ...(isLink(body, byBody) && { passesLoadOn: false }),
      })),
    );
  }

  /** The engine gives a group's passes to all that it touches, so in a crowd it goes without. */
  pace(): void {
    this.give(this.isInCrowd() ? 0 : this.passes);
  }

  disband(): void {
    this.give(0);
    this.stays?.remove();
  }

  private isHinged(body: PartBody): boolean {
    return body.joints > (this.byBody.get(body)?.length ?? 0);
  }

  private isInCrowd(): boolean {
    const { all, bodies } = this;
    if (all.awakeCount <= bodies.length + CROWD) return false;
    const touchesLoose = (body: PartBody): boolean =>
      [...body.members.keys()].some((part) =>
        all.colliders.touching(part).some(({ other }) => {
          const touched = all.bodyOf(other);
          return touched !== undefined && !bodies.includes(touched);
        }),
      );
    return bodies.some((body) => this.isHinged(body)) || bodies.some(touchesLoose);
  }

  private give(passes: number): void {
    if (passes === this.passesGiven) return;
    this.passesGiven = passes;
    // A collapse's hinges set the passes of their own bodies.
    for (const body of this.bodies) {
      if (body.members.size > 0 && !this.isHinged(body))
        body.rigid.setAdditionalSolverIterations(passes);
    }
  }
}

export function groupsOf(all: Bodies, attachments: Iterable<Attachment>): JointGroup[] {
  const byBody = new Map<PartBody, Attachment[]>();
  for (const attachment of attachments) {
    for (const body of attachment.bodies) {
      byBody.set(body, [...(byBody.get(body) ?? []), attachment]);
    }
  }
  const grouped = new Set<PartBody>();
  const groups: JointGroup[] = [];
  for (const first of byBody.keys()) {
    if (grouped.has(first)) continue;
    const bodies = new Set([first]);
    const joined = new Set<Attachment>();
    for (const body of bodies) {
      const own = byBody.get(body) ?? [];
      grouped.add(body);
      for (const attachment of own) joined.add(attachment);
      for (const other of own.flatMap((one) => one.bodies)) bodies.add(other);
    }
    groups.push(new JointGroup(all, [...bodies], [...joined], byBody));
  }
  return groups;
}
