import type { Problem } from '../../project/problem';
import type { Project } from '../../project/project';
import type { Building } from '../../project/schema';
import { belowGround } from './belowGround';
import { bitLoops } from './bitLoops';
import { BuildingView, recordsByBuilding, sameRecords, type BuildingRecords } from './buildingView';
import type { Finding } from './check';
import { debrisOverBudget } from './debrisOverBudget';
import { duplicateLinks } from './duplicateLinks';
import { floatingParts } from './floatingParts';
import { idleSteps } from './idleSteps';
import { jointFaults } from './jointFaults';
import { levelLinks } from './levelLinks';
import { linksAcrossGaps } from './linksAcrossGaps';
import { missingDebris } from './missingDebris';
import { noGroundedPart } from './noGroundedPart';
import { overlaps } from './overlaps';
import { overloadedLinks } from './overloadedLinks';
import { severalPlayerStarts } from './severalPlayerStarts';
import { strandedAnchors } from './strandedAnchors';
import { threshold } from './threshold';
import { unknownDebrisShapes } from './unknownDebrisShapes';
import { unlinkedParts } from './unlinkedParts';
import { unusableStairs } from './unusableStairs';
import { unwonVariants } from './unwonVariants';

const BUILDING_CHECKS: readonly ((view: BuildingView) => Finding[])[] = [
  noGroundedPart,
  floatingParts,
  unlinkedParts,
  levelLinks,
  linksAcrossGaps,
  duplicateLinks,
  overlaps,
  overloadedLinks,
  belowGround,
  strandedAnchors,
  threshold,
  unusableStairs,
];
const PROJECT_CHECKS: readonly ((project: Project) => Finding[])[] = [
  missingDebris,
  unknownDebrisShapes,
  debrisOverBudget,
  bitLoops,
  jointFaults,
  idleSteps,
  severalPlayerStarts,
  unwonVariants,
];

const lastChecked = new WeakMap<Building, { records: BuildingRecords; problems: Problem[] }>();

function asWarning({ fix, ...finding }: Finding): Problem {
  return { severity: 'warning', ...finding, ...(fix && { fix }) };
}

function buildingProblems(project: Project, records: BuildingRecords): Problem[] {
  const last = lastChecked.get(records.building);
  if (last && sameRecords(last.records, records)) return last.problems;
  const view = new BuildingView(project, records);
  const problems = BUILDING_CHECKS.flatMap((check) => check(view)).map(asWarning);
  lastChecked.set(records.building, { records, problems });
  return problems;
}

/** The project's warnings, in a stable order. Only buildings that have changed are checked again. */
export function findProblems(project: Project): Problem[] {
  return [
    ...recordsByBuilding(project).flatMap((records) => buildingProblems(project, records)),
    ...PROJECT_CHECKS.flatMap((check) => check(project)).map(asWarning),
  ];
}
