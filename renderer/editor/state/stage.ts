import type { Bounds } from '../../../shared/geometry/bounds';
import { boundsOf, solidOf, type Solid } from '../../../shared/geometry/solid';
import { SpatialIndex } from '../../../shared/geometry/spatialIndex';
import { length, type Vec3 } from '../../../shared/geometry/vec3';
import { poseAt } from '../../../shared/playtest/frameRows';
import type { Project } from '../../../shared/project/project';
import { PART_STATES, type Part, type PartState } from '../../../shared/project/schema';
import { PART_FIELD, PART_STRIDE } from '../../../shared/simulation';
import type { Store } from '../../ui';
import type { DocumentStore } from './document';
import type { ViewState } from './view';

/** A part as it is shown now: as authored while editing, and where the run has it during Play. */
export interface StagedPart {
  readonly part: Part;
  readonly solid: Solid;
  /** Metres: the radius of its bounding sphere. */
  readonly radius: number;
  readonly state: PartState;
  /** Shares from 0 to 1. */
  readonly health: number;
  readonly burnt: number;
  readonly burning: number;
  /** Where it has burnt: see `charMarksOf`. */
  readonly charMarks: number;
  /** Where it has burnt right through. */
  readonly holeMarks: number;
}

/** Given the ids that changed, or null when everything may have. */
type StageListener = (ids: Iterable<string> | null) => void;

/** Metres. It hides a floor whose underside is exactly at the cutaway height. */
const CUT_TOLERANCE = 1e-4;

/** What the viewport draws and what tools pick from. It knows nothing of three.js. */
export class Stage {
  /** Goes up with every change. */
  version = 0;
  private readonly staged = new Map<string, StagedPart>();
  /** x, y, z and radius for each id in `slots`. A deleted part keeps its slot until the next reset. */
  private readonly spheres: number[] = [];
  private readonly slots: string[] = [];
  private readonly slotOf = new Map<string, number>();
  private authored = new SpatialIndex<string>();
  private readonly listeners = new Set<StageListener>();

  constructor(
    document: DocumentStore,
    private readonly view: Store<ViewState>,
    private readonly isEditing: () => boolean,
  ) {
    document.onProjectChange((project, changes) => {
      if (!changes) return this.reset(project);
      const ids = new Set(changes.filter(({ table }) => table === 'parts').map(({ key }) => key));
      for (const id of ids) this.place(id, project.parts.get(id));
      if (changes.some(({ table }) => table === 'materials')) this.announce(null);
      else if (ids.size > 0) this.announce(ids);
    });
    view.subscribe((state, previous) => {
      const filters = ['cutHeight', 'storey', 'isolated'] as const;
      if (filters.some((filter) => state[filter] !== previous[filter])) this.announce(null);
    });
  }

  get(id: string): StagedPart | undefined {
    return this.staged.get(id);
  }

  all(): Iterable<StagedPart> {
    return this.staged.values();
  }

  isShown({ part, state }: StagedPart): boolean {
    if (state === 'destroyed') return false;
    if (part.hidden && this.isEditing()) return false;
    const { cutHeight, storey, isolated } = this.view.state;
    if (isolated && !isolated.has(part.id)) return false;
    if (state === 'loose') return true;
    if (storey && (part.position[1] < storey[0] || part.position[1] >= storey[1])) return false;
    return cutHeight === null || boundsOf(part).min[1] < cutHeight - CUT_TOLERANCE;
  }

  /** A locked part is still drawn, built on and snapped to, but clicks select through it. */
  isSelectable(staged: StagedPart): boolean {
    return this.isShown(staged) && !(staged.part.locked && this.isEditing());
  }

  /** The parts whose bounding spheres the line passes through. `direction` is a unit vector. */
  onLine([ox, oy, oz]: Vec3, [dx, dy, dz]: Vec3): StagedPart[] {
    const met: StagedPart[] = [];
    // Runs over a whole town at every move of the pointer, so it reads one flat array.
    for (let slot = 0, at = 0; slot < this.slots.length; slot++, at += 4) {
      const x = this.spheres[at] - ox;
      const y = this.spheres[at + 1] - oy;
      const z = this.spheres[at + 2] - oz;
      const along = x * dx + y * dy + z * dz;
      if (x * x + y * y + z * z - along * along > this.spheres[at + 3] ** 2) continue;
      const staged = this.staged.get(this.slots[slot]);
      if (staged) met.push(staged);
    }
    return met;
  }

  /** The parts that overlap the bounds as they were authored, wherever a run has moved them. */
  near(bounds: Bounds): StagedPart[] {
    return this.authored.query(bounds).flatMap((id) => this.staged.get(id) ?? []);
  }

  subscribe(listener: StageListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Puts every part where the project has it. */
  reset(project: Project): void {
    this.staged.clear();
    this.slotOf.clear();
    this.slots.length = this.spheres.length = 0;
    this.authored = new SpatialIndex();
    for (const [id, part] of project.parts) this.place(id, part);
    this.announce(null);
  }

  /** Moves the parts to where a frame has them. `values` is the frame's `parts`. */
  applyPoses(partIds: readonly string[], values: Float32Array): void {
    const changed: string[] = [];
    for (let at = 0; at < values.length; at += PART_STRIDE) {
      const before = this.staged.get(partIds[values[at + PART_FIELD.index]]);
      if (!before) continue;
      const { position, rotation } = poseAt(values, at, PART_FIELD);
      this.put({
        part: before.part,
        radius: before.radius,
        solid: { hull: before.solid.hull, position, rotation },
        state: PART_STATES[values[at + PART_FIELD.state]],
        health: values[at + PART_FIELD.health],
        burnt: values[at + PART_FIELD.burnt],
        charMarks: values[at + PART_FIELD.charMarks],
        holeMarks: values[at + PART_FIELD.holeMarks],
        burning: values[at + PART_FIELD.burning],
      });
      changed.push(before.part.id);
    }
    if (changed.length > 0) this.announce(changed);
  }

  private announce(ids: Iterable<string> | null): void {
    this.version++;
    for (const listener of this.listeners) listener(ids);
  }

  private put(staged: StagedPart): void {
    const { id } = staged.part;
    const slot = this.slotOf.get(id) ?? this.slots.push(id) - 1;
    this.slotOf.set(id, slot);
    this.staged.set(id, staged);
    [...staged.solid.position, staged.radius].forEach(
      (value, i) => (this.spheres[slot * 4 + i] = value),
    );
  }

  private place(id: string, part: Part | undefined): void {
    if (!part) {
      this.staged.delete(id);
      this.authored.delete(id);
      return;
    }
    const radius = length(part.size) / 2;
    this.put({
      part,
      solid: solidOf(part),
      radius,
      state: 'standing',
      health: 1,
      burnt: 0,
      burning: 0,
      charMarks: 0,
      holeMarks: 0,
    });
    this.authored.set(id, boundsOf(part));
  }
}
