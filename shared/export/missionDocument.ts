import { z } from 'zod';
import { fromEuler } from '../geometry/quat';
import { integrityCostOf, massOf, resourceIdOf, roleOf } from '../project/derived';
import { documentSchema } from '../project/file/documentSchema';
import { groupByBuilding, sortedEntries } from '../project/file/grouping';
import {
  ART_LISTS,
  MISSION_FORMAT,
  MISSION_LISTS,
  MISSION_VERSION,
  tuningSchema,
} from '../project/file/mission/missionSchema';
import { toMissionRecord } from '../project/file/mission/translate';
import { withoutModuleHulls } from '../project/moduleParts';
import { sortedById } from '../project/ids';
import { RESOURCE_SCHEMAS, type ResourceTable } from '../project/presets';
import type { Project } from '../project/project';
import {
  buildingSchema,
  linkSchema,
  missionRulesSchema,
  partSchema,
  scenarioSchema,
  type Part,
} from '../project/schema';

function missionPart(project: Project, part: Part): object {
  const mass = massOf(project, part);
  const integrityCost = integrityCostOf(project, part);
  return {
    ...toMissionRecord(partSchema, {
      ...withoutModuleHulls(part, project.modules),
      mass,
      integrityCost,
    }),
    mass_given: part.mass !== undefined,
    rotation: fromEuler(part.rotation),
    role: roleOf(project, part.id),
  };
}

function missionResources(
  project: Project,
  table: ResourceTable,
  resolve: (id: string) => object = () => ({}),
): object {
  const entries = sortedEntries<object>(project[table]).map(([id, resource]) => [
    id,
    toMissionRecord(RESOURCE_SCHEMAS[table], { ...resource, ...resolve(id) }),
  ]);
  return Object.fromEntries(entries);
}

/** The plain JSON of the mission, for a project without errors. */
export function missionDocument(project: Project): object {
  const { settings } = project;
  const lists = [...MISSION_LISTS, ...ART_LISTS.filter((list) => project[list].size > 0)];
  const listsSchema = z.object(
    Object.fromEntries(lists.map((list) => [list, documentSchema.shape[list]])),
  );
  const listed = lists.map((list) => [list, sortedById<{ id: string }>(project[list].values())]);
  return {
    format: MISSION_FORMAT,
    version: MISSION_VERSION,
    name: project.name,
    supportModel: settings.supportModel,
    settings: {
      ...toMissionRecord(tuningSchema, settings),
      fire_model: settings.fireModel === 'cells' ? undefined : settings.fireModel,
      ground: settings.ground ? undefined : false,
    },
    materials: missionResources(project, 'materials', (id) => ({
      debris: resourceIdOf(project, id, 'debris'),
      burnable: resourceIdOf(project, id, 'burnable'),
    })),
    debris_configs: missionResources(project, 'debrisConfigs'),
    burnables: missionResources(project, 'burnables'),
    buildings: groupByBuilding(project).map(({ building, parts, links }) => ({
      ...toMissionRecord(buildingSchema, building),
      parts: parts.map((part) => missionPart(project, part)),
      links: links.map((link) => ({
        ...toMissionRecord(linkSchema, link),
        factor: settings.propagation[link.type],
      })),
    })),
    ...toMissionRecord(listsSchema, Object.fromEntries(listed)),
    ...toMissionRecord(missionRulesSchema, project.mission),
    scenarios: project.scenarios.map((scenario) => toMissionRecord(scenarioSchema, scenario)),
  };
}
