import { looseParts, oversizedPile, oversizedRig } from './crowding';
import { TABLE_OF_SLOT, type ResourceSlot } from './derived';
import { compareIds, sortedById } from './ids';
import { grouped, likelyName, quote } from './names';
import type { JsonPath, Problem, Subject } from './problem';
import type { PartsAndLinks, Project } from './project';
import type { Expectation, Link, Part, Piece, Scenario } from './schema';
import { LIMITS } from './schema/limits';
import { treeOf } from './terrain';
import { faultsOf } from './variants';

export interface ReferenceProblem extends Problem {
  readonly subject: Subject;
  /** The way from the subject's record to the field at fault. */
  readonly field: JsonPath;
}

interface Ids {
  has(id: string): boolean;
  keys(): Iterable<string>;
}

/** Each suggestion compares a name with every id, so a badly broken town gets only a few. */
const MOST_SUGGESTIONS = 5;

class References {
  readonly problems: ReferenceProblem[] = [];

  add(code: string, message: string, subject: Subject, field: JsonPath): void {
    this.problems.push({ severity: 'error', code, message, subject, field });
  }

  /** `naming` begins the sentence: `Joint "rope" names the part`. */
  require(ids: Ids, id: string, naming: string, subject: Subject, field: JsonPath): void {
    if (ids.has(id)) return;
    const likely = this.problems.length < MOST_SUGGESTIONS ? likelyName(id, ids.keys()) : null;
    const hint = likely === null ? '' : ` Did you mean ${quote(likely)}?`;
    const message = `${naming} ${quote(id)}, which does not exist.${hint}`;
    this.add('missing-reference', message, subject, field);
  }
}

function checkParts({ materials }: Project, parts: readonly Part[], found: References): void {
  const known = new Set(materials.keys());
  const broken = parts.filter((part) => !known.has(part.material));
  for (const { id, material } of sortedById(broken)) {
    const naming = `Part ${quote(id)} names the material`;
    found.require(materials, material, naming, { kind: 'parts', ids: [id] }, ['material']);
  }
}

function checkLinks({ parts, links }: PartsAndLinks, found: References): void {
  const broken: [string, Link][] = [];
  links.forEach((link, key) => {
    const { a, b, buildingId } = link;
    if (
      a === b ||
      parts.get(a)?.buildingId !== buildingId ||
      parts.get(b)?.buildingId !== buildingId
    )
      broken.push([key, link]);
  });
  for (const [key, link] of broken.sort(([a], [b]) => compareIds(a, b))) {
    const subject: Subject = { kind: 'link', key };
    if (link.a === link.b) {
      found.add('self-link', `A link joins ${quote(link.a)} to itself.`, subject, ['b']);
      continue;
    }
    const title = `The link from ${quote(link.a)} to ${quote(link.b)}`;
    for (const end of ['a', 'b'] as const) {
      found.require(parts, link[end], `${title} names the part`, subject, [end]);
      const home = parts.get(link[end])?.buildingId;
      if (home === undefined || home === link.buildingId) continue;
      const message =
        `${title} is in building ${quote(link.buildingId)}, but ${quote(link[end])} is in ` +
        `${quote(home)}. Links stay within one building.`;
      found.add('link-across-buildings', message, subject, [end]);
    }
  }
}

function checkPieces(
  { pieces, materials }: Project,
  parts: readonly Part[],
  found: References,
): void {
  const checkBits = (title: string, { smash }: Piece | Part, subject: Subject): void =>
    smash?.bits.forEach(({ piece }, i) => {
      found.require(pieces, piece, `${title} smashes into the piece`, subject, [
        'smash',
        'bits',
        i,
      ]);
    });
  for (const part of sortedById(parts.filter(({ smash }) => smash))) {
    checkBits(`Part ${quote(part.id)}`, part, { kind: 'parts', ids: [part.id] });
  }
  for (const piece of sortedById(pieces.values())) {
    const [title, subject] = [
      `Piece ${quote(piece.id)}`,
      { kind: 'pieces', id: piece.id } as const,
    ];
    found.require(materials, piece.material, `${title} names the material`, subject, ['material']);
    checkBits(title, piece, subject);
  }
}

function checkArt(project: Project, parts: readonly Part[], found: References): void {
  const { models, modules, materials } = project;
  for (const { id, module = '' } of sortedById(
    parts.filter(({ module }) => module && !modules.has(module)),
  )) {
    found.require(
      modules,
      module,
      `Part ${quote(id)} names the module`,
      { kind: 'parts', ids: [id] },
      ['module'],
    );
  }
  for (const { id, module } of sortedById(project.debrisShapes.values())) {
    if (module === undefined) continue;
    found.require(
      modules,
      module,
      `Debris shape ${quote(id)} names the module`,
      { kind: 'debrisShapes', id },
      ['module'],
    );
  }
  for (const { id, model, material } of sortedById(modules.values())) {
    const [title, subject] = [`Module ${quote(id)}`, { kind: 'modules', id } as const];
    found.require(models, model, `${title} names the model`, subject, ['model']);
    found.require(materials, material, `${title} names the material`, subject, ['material']);
  }
  for (const { id, model } of sortedById(project.scenery.values())) {
    found.require(models, model, `Scenery ${quote(id)} names the model`, { kind: 'scenery', id }, [
      'model',
    ]);
  }
  for (const { id, triangles } of sortedById(models.values())) {
    if (!triangles || treeOf(triangles)) continue;
    found.add(
      'schema',
      `The triangles of model ${quote(id)} are damaged.`,
      { kind: 'models', id },
      ['triangles'],
    );
  }
}

function checkJoints({ parts, joints }: Project, found: References): void {
  for (const { id, a, b } of sortedById(joints.values())) {
    const subject: Subject = { kind: 'joint', id };
    const naming = `Joint ${quote(id)} names the part`;
    found.require(parts, a, naming, subject, ['a']);
    if (a === b) {
      found.add('self-link', `Joint ${quote(id)} joins ${quote(a)} to itself.`, subject, ['b']);
    } else if (b !== undefined) {
      found.require(parts, b, naming, subject, ['b']);
    }
  }
}

const NOUN_OF_SLOT: Record<ResourceSlot, string> = {
  debris: 'debris config',
  burnable: 'burnable',
};

function checkMaterials(project: Project, found: References): void {
  for (const [id, material] of [...project.materials].sort(([a], [b]) => compareIds(a, b))) {
    for (const slot of ['debris', 'burnable'] as const) {
      const named = material[slot];
      if (typeof named !== 'string') continue;
      const naming = `Material ${quote(id)} names the ${NOUN_OF_SLOT[slot]}`;
      found.require(project[TABLE_OF_SLOT[slot]], named, naming, { kind: 'materials', id }, [slot]);
    }
  }
}

function checkScenario(project: Project, scenario: Scenario, found: References): void {
  const subject: Subject = { kind: 'scenario', id: scenario.id };
  const require = (ids: Ids, id: string | undefined, noun: string, field: JsonPath): void => {
    if (id === undefined) return;
    found.require(ids, id, `Scenario ${quote(scenario.id)} names the ${noun}`, subject, field);
  };
  const objectiveIds = new Set(project.mission.objectives.map(({ id }) => id));
  const variantIds = new Set(project.variants.map(({ id }) => id));
  scenario.actions.forEach((action, index) => {
    if ('building' in action) {
      require(project.buildings, action.building, 'building', ['actions', index, 'building']);
    }
    if ('part' in action) {
      require(project.parts, action.part, 'part', ['actions', index, 'part']);
    }
  });
  scenario.expect.forEach((expectation: Expectation, index) => {
    const at = ['expect', index];
    require(project.parts, expectation.part, 'part', [...at, 'part']);
    expectation.parts?.forEach((id, i) => require(project.parts, id, 'part', [...at, 'parts', i]));
    require(project.buildings, expectation.building, 'building', [...at, 'building']);
    require(project.joints, expectation.joint, 'joint', [...at, 'joint']);
    require(variantIds, expectation.variant, 'variant', [...at, 'variant']);
    require(objectiveIds, expectation.objective, 'objective', [...at, 'objective']);
  });
}

function checkObjectives({ mission, parts, buildings }: Project, found: References): void {
  const subject: Subject = { kind: 'mission' };
  mission.objectives.forEach((objective, index) => {
    const title = `Objective ${quote(objective.id)}`;
    const require = (ids: Ids, id: string, noun: string, ...field: JsonPath): void =>
      found.require(ids, id, `${title} names the ${noun}`, subject, [
        'objectives',
        index,
        ...field,
      ]);
    const { type } = objective;
    if (type === 'sever') {
      require(parts, objective.a, 'part', 'a');
      require(parts, objective.b, 'part', 'b');
      if (objective.a !== objective.b) return;
      const message = `${title} severs ${quote(objective.a)} from itself.`;
      return found.add('self-link', message, subject, ['objectives', index, 'b']);
    }
    if (type !== 'destroy' && objective.building !== undefined) {
      require(buildings, objective.building, 'building', 'building');
    }
    if (type === 'destroy' || type === 'protect') {
      objective.parts?.forEach((id, i) => require(parts, id, 'part', 'parts', i));
    }
  });
}

function checkVariants(project: Project, found: References): void {
  for (const variant of project.variants) {
    const subject: Subject = { kind: 'variant', id: variant.id };
    for (const [path, fault] of faultsOf(project, variant))
      found.add('bad-override', `In variant ${quote(variant.id)}, ${fault}`, subject, [
        'set',
        path,
      ]);
  }
}

function checkCrowding(project: Project, plain: PartsAndLinks, found: References): void {
  const loose = looseParts(plain);
  const [rig, pile] = [oversizedRig(project, loose), oversizedPile(loose)];
  if (rig) {
    const message =
      `Joint ${quote(rig[0].id)} is one of ${grouped(rig.length)} joints that are tied together, ` +
      `and the limit is ${LIMITS.jointsTogether}. Use fewer, longer links, or a rope.`;
    found.add('limit', message, { kind: 'joint', id: rig[0].id }, []);
  }
  if (pile) {
    const message =
      `Part ${quote(pile[0].id)} is one of ${grouped(pile.length)} loose parts in one spot, ` +
      `and the limit is ${LIMITS.looseInOneSpot}. Delete the copies, or move them apart.`;
    found.add('limit', message, { kind: 'parts', ids: pile.map(({ id }) => id) }, ['position']);
  }
}

/** What keeps a project from running: references that lead nowhere, and crowds past a limit. */
export function referenceErrors(
  project: Project,
  plain: PartsAndLinks = { parts: new Map(project.parts), links: project.links },
): ReferenceProblem[] {
  const parts = [...plain.parts.values()];
  const found = new References();
  checkMaterials(project, found);
  checkParts(project, parts, found);
  checkLinks(plain, found);
  checkPieces(project, parts, found);
  checkArt(project, parts, found);
  checkJoints(project, found);
  checkObjectives(project, found);
  checkVariants(project, found);
  checkCrowding(project, plain, found);
  for (const scenario of project.scenarios) checkScenario(project, scenario, found);
  return found.problems;
}
