import { linksOf, otherEnd, roleOf } from '../../project/derived';
import { compareIds } from '../../project/ids';
import { linkKey, type Project } from '../../project/project';
import { CONNECTION_TYPES, type ConnectionType } from '../../project/schema';
import type { SimEvent } from '../../simulation';

export interface Holder {
  readonly part: string;
  readonly type: ConnectionType;
}

export interface Support {
  /** The neighbours that each have a way to the ground, the main one first. */
  readonly holders: readonly Holder[];
  /** From the main holder down to a grounded part. */
  readonly path: readonly string[];
}

/** Metres. */
const LEVEL_TOLERANCE = 0.001;

/** The strongest type of link is 0. */
function rankOf({ type }: Holder): number {
  return CONNECTION_TYPES.indexOf(type);
}

/** What a run's events say about the structure that is left. */
export class Aftermath {
  /** The event in which each part stopped standing. */
  private readonly departures = new Map<string, SimEvent>();
  private readonly brokenLinks = new Set<string>();
  private readonly compromised = new Set<string>();

  constructor(
    private readonly project: Project,
    events: readonly SimEvent[],
  ) {
    for (const event of events) {
      if (event.type === 'link_broken') this.brokenLinks.add(linkKey(event.a, event.b));
      if (event.type === 'structure_compromised') this.compromised.add(event.building);
      const departs = event.type === 'part_collapsed' || event.type === 'part_destroyed';
      if (departs && !this.departures.has(event.part)) this.departures.set(event.part, event);
    }
  }

  departureOf(id: string): SimEvent | undefined {
    return this.departures.get(id);
  }

  supportOf(id: string): Support {
    const routes = this.holdersOf(id).flatMap((holder) => {
      const path = this.wayDown(holder.part, id);
      return path ? [{ holder, path }] : [];
    });
    routes.sort((a, b) => rankOf(a.holder) - rankOf(b.holder) || a.path.length - b.path.length);
    return { holders: routes.map(({ holder }) => holder), path: routes[0]?.path ?? [] };
  }

  /** Strongest link first, and then lowest part. */
  private holdersOf(id: string): Holder[] {
    const { project } = this;
    const heightOf = (part: string): number => project.parts.get(part)?.position[1] ?? 0;
    const inCascade =
      project.settings.supportModel === 'links' &&
      this.compromised.has(project.parts.get(id)?.buildingId ?? '');
    const holds = ({ part, type }: Holder): boolean =>
      inCascade
        ? type === 'STRUCTURAL' && heightOf(id) - heightOf(part) > LEVEL_TOLERANCE
        : type !== 'WEAK' || roleOf(project, id) === 'fitting';
    return linksOf(project, id)
      .map(({ link }) => ({ part: otherEnd(link, id), type: link.type }))
      .filter(({ part }) => !this.departures.has(part) && !this.brokenLinks.has(linkKey(id, part)))
      .filter(holds)
      .sort(
        (a, b) =>
          rankOf(a) - rankOf(b) ||
          heightOf(a.part) - heightOf(b.part) ||
          compareIds(a.part, b.part),
      );
  }

  /** The shortest chain to a grounded part that avoids `held`, through the frame if there is one. */
  private wayDown(start: string, held: string): string[] | null {
    for (const frameOnly of [true, false]) {
      const paths = new Map([[start, [start]]]);
      for (const [id, path] of paths) {
        if (this.project.parts.get(id)?.grounded) return path;
        for (const { part, type } of this.holdersOf(id)) {
          if (part === held || paths.has(part) || (frameOnly && type !== 'STRUCTURAL')) continue;
          paths.set(part, [...path, part]);
        }
      }
    }
    return null;
  }
}
