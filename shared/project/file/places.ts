import type { JsonPath, Problem, Subject } from '../problem';
import type { Link, Part } from '../schema';
import type { ProjectDocument } from './documentSchema';

/** A problem that may name the field of its subject that is at fault. */
type FieldProblem = Problem & { readonly field?: JsonPath };

/** Where each record of a project sits in its document. */
export class Places {
  /** There are thousands of these, so their paths are found only when a problem needs one. */
  readonly parts = new Map<string, Part>();
  readonly links = new Map<string, Link>();
  readonly building = new Map<string, JsonPath>();
  readonly joint = new Map<string, JsonPath>();
  readonly scenario = new Map<string, JsonPath>();
  readonly variant = new Map<string, JsonPath>();
  readonly debrisShapes = new Map<string, JsonPath>();
  readonly windZones = new Map<string, JsonPath>();
  readonly markers = new Map<string, JsonPath>();
  readonly cameras = new Map<string, JsonPath>();
  readonly pieces = new Map<string, JsonPath>();
  readonly prefabs = new Map<string, JsonPath>();
  readonly models = new Map<string, JsonPath>();
  readonly modules = new Map<string, JsonPath>();
  readonly scenery = new Map<string, JsonPath>();
  readonly objectives = new Map<string, JsonPath>();
  private pathsInBuildings?: Map<object | undefined, JsonPath>;

  constructor(private readonly buildings: ProjectDocument['buildings']) {}

  /** Of one of the document's own parts or links. */
  pathTo(record: Part | Link | undefined): JsonPath | undefined {
    this.pathsInBuildings ??= new Map(
      this.buildings.flatMap((building, index) =>
        (['parts', 'links'] as const).flatMap((list) =>
          building[list].map((item, i) => [item, ['buildings', index, list, i]] as const),
        ),
      ),
    );
    return this.pathsInBuildings.get(record);
  }

  /** The problem with the path of its subject. */
  place({ field = [], ...problem }: FieldProblem): Problem {
    if (problem.path) return problem;
    const record = problem.subject && this.pathOf(problem.subject);
    return { ...problem, path: record ? [...record, ...field] : [] };
  }

  private pathOf(subject: Subject): JsonPath | undefined {
    switch (subject.kind) {
      case 'parts':
        return this.pathTo(this.parts.get(subject.ids[0]));
      case 'link':
        return this.pathTo(this.links.get(subject.key));
      case 'building':
      case 'joint':
      case 'pieces':
      case 'models':
      case 'modules':
      case 'scenery':
      case 'debrisShapes':
      case 'scenario':
      case 'variant':
        return this[subject.kind].get(subject.id);
      case 'mission':
        return ['mission'];
      default:
        return [subject.kind, subject.id];
    }
  }
}
