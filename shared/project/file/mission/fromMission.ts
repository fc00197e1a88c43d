import { fromEuler, type Quat } from '../../../geometry/quat';
import { volumeOf, type Shaped } from '../../../geometry/shapes';
import type { Vec3 } from '../../../geometry/vec3';
import { isPlainObject } from '../../equality';
import { RESOURCE_SCHEMAS, RESOURCE_TABLES, type ResourceTable } from '../../presets';
import type { JsonPath, Problem } from '../../problem';
import {
  buildingSchema,
  linkSchema,
  missionRulesSchema,
  partSchema,
  type ConnectionType,
} from '../../schema';
import { documentSchema } from '../documentSchema';
import { projectFromDocument, type Checks } from '../fromDocument';
import { refusal } from '../header';
import { migrated, MISSION_MIGRATIONS, PROJECT_FORMAT, PROJECT_VERSION } from '../migrations';
import { refused, type ReadResult } from '../readResult';
import { checkSchema } from '../schemaProblems';
import { UnknownFields } from '../unknownFields';
import {
  ART_LISTS,
  MISSION_FORMAT,
  MISSION_LISTS,
  MISSION_RESOURCES,
  MISSION_VERSION,
  missionSchema,
  tuningSchema,
} from './missionSchema';
import { fromMissionRecord, missionName } from './translate';

/** The fields that are read here by name. The rest are translated by their schemas. */
interface Mission {
  readonly [field: string]: unknown;
  readonly settings: { readonly propagation: Record<ConnectionType, number> };
  readonly materials: Record<string, { readonly density: number } | undefined>;
  readonly modules?: readonly ({ readonly id: string } & Pick<Shaped, 'hulls'>)[];
  readonly buildings: readonly {
    readonly parts: readonly MissionPart[];
    readonly links: readonly { readonly type: ConnectionType; readonly factor: number }[];
  }[];
}

interface MissionPart extends Shaped {
  readonly size: Vec3;
  readonly module?: string;
  readonly material: string;
  readonly mass: number;
  readonly mass_given: boolean;
  readonly rotation: Quat;
  readonly rotation_degrees: Vec3;
}

/** Lets through a quaternion that another tool has rounded to single precision. */
const ROTATION_TOLERANCE = 1e-6;

export function isMissionDocument(document: unknown): boolean {
  return isPlainObject(document) && document.format === MISSION_FORMAT;
}

function projectPart(
  part: MissionPart,
  mission: Mission,
  hullsByModule: ReadonlyMap<string, Shaped['hulls']>,
): object {
  const { mass, ...fields } = fromMissionRecord(partSchema, part);
  const density = mission.materials[part.material]?.density ?? NaN;
  const hulls =
    part.hulls ?? (part.module === undefined ? undefined : hullsByModule.get(part.module));
  // A mass that follows from the material goes on following it in the editor.
  return !part.mass_given && mass === density * volumeOf({ ...part, hulls })
    ? fields
    : { ...fields, mass };
}

function resourceEntries(mission: Mission, table: ResourceTable): [string, unknown][] {
  return Object.entries(mission[missionName(table)] as object);
}

function projectDocument(mission: Mission): object {
  const { name, scenarios } = mission;
  const hullsByModule = new Map(mission.modules?.map(({ id, hulls }) => [id, hulls]));
  const lists = [...MISSION_LISTS, ...ART_LISTS]
    .map(missionName)
    .map((list) => [list, mission[list]]);
  const resources = RESOURCE_TABLES.map((table) => {
    const entries = resourceEntries(mission, table).map(([id, entry]) => [
      id,
      fromMissionRecord(RESOURCE_SCHEMAS[table], entry),
    ]);
    return [table, Object.fromEntries(entries)];
  });
  return {
    format: PROJECT_FORMAT,
    version: PROJECT_VERSION,
    ...fromMissionRecord(documentSchema, { name, scenarios, ...Object.fromEntries(lists) }),
    mission: fromMissionRecord(missionRulesSchema, mission),
    ...Object.fromEntries(resources),
    settings: {
      ...fromMissionRecord(tuningSchema, mission.settings),
      supportModel: mission.supportModel,
    },
    buildings: mission.buildings.map((building) => ({
      ...fromMissionRecord(buildingSchema, building),
      parts: building.parts.map((part) => projectPart(part, mission, hullsByModule)),
      links: building.links.map((link) => fromMissionRecord(linkSchema, link)),
    })),
  };
}

function sameRotation(a: Quat, b: Quat): boolean {
  return [1, -1].some((sign) => a.every((x, i) => Math.abs(x - sign * b[i]) < ROTATION_TOLERANCE));
}

/** Fields that the game reads and Matchwood does not, where an edit has made them matter. */
function ignoredFields(mission: Mission): Problem[] {
  const warnings: Problem[] = [];
  const warn = (path: JsonPath, message: string): void => {
    warnings.push({ severity: 'warning', code: 'ignored-field', message, path });
  };
  mission.buildings.forEach(({ parts, links }, building) => {
    parts.forEach((part, index) => {
      if (sameRotation(part.rotation, fromEuler(part.rotation_degrees))) return;
      const path = ['buildings', building, 'parts', index, 'rotation'];
      warn(path, 'this disagrees with rotation_degrees, which is what Matchwood uses');
    });
    links.forEach(({ type, factor }, index) => {
      if (factor === mission.settings.propagation[type]) return;
      const path = ['buildings', building, 'links', index, 'factor'];
      warn(path, `this disagrees with settings.propagation.${type}, which is what Matchwood uses`);
    });
  });
  return warnings;
}

function unknownFieldWarnings(mission: Mission): Problem[] {
  const unknown = new UnknownFields().search(missionSchema, mission);
  for (const [table, schema] of Object.entries(MISSION_RESOURCES)) {
    const entries = mission[table];
    for (const [id, entry] of Object.entries(isPlainObject(entries) ? entries : {})) {
      unknown.search(schema, entry, [table, id]);
    }
  }
  return unknown.warnings;
}

function missionPath(path: JsonPath): JsonPath {
  const hasId = RESOURCE_TABLES.some((table) => table === path[0]);
  // A mission has its rules at its top level.
  return path
    .slice(path[0] === 'mission' ? 1 : 0)
    .map((step, index) =>
      typeof step === 'number' || (hasId && index === 1) ? step : missionName(step),
    );
}

function readMission(document: unknown, checks?: Checks): ReadResult {
  const turnedAway = refusal(document, MISSION_FORMAT, MISSION_VERSION);
  if (turnedAway) return turnedAway;
  // The document itself is read, not zod's copy of it, which lacks any resource named `__proto__`.
  const mission = migrated(document, MISSION_MIGRATIONS) as Mission;
  const { problems: errors } = checkSchema(missionSchema, mission);
  const warnings = unknownFieldWarnings(mission);
  if (errors) return refused([...errors, ...warnings]);
  const result = projectFromDocument(projectDocument(mission), checks);
  const problems = result.problems.map((problem) => ({
    ...problem,
    path: missionPath(problem.path ?? []),
  }));
  return { ...result, problems: [...problems, ...warnings, ...ignoredFields(mission)] };
}

/** Builds the project that a mission describes. Problems have the mission's own paths. */
export function projectFromMission(document: unknown, checks?: Checks): ReadResult {
  return { ...readMission(document, checks), isMission: true };
}
