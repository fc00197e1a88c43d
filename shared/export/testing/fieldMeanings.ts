import { missionName } from '../../project/file/mission/translate';

/** For fields that the inspector never shows, which therefore have no help of their own in the schema. */
const BY_NAME = new Map(
  Object.entries({
    format: 'Tells a mission from any other JSON file.',
    version: 'Raised when a reader would have to change.',
    name: "The mission's name.",
    settings: 'The numbers that tune the whole level.',
    materials: 'Every material, the built-in ones included.',
    debris_configs: "The game's MaterialDebrisConfig resources.",
    burnables: "The game's BurnableMaterial resources.",
    debris_shapes:
      "The designer's own fragment shapes. One with a built-in shape's id takes its place. The glTF export has the built-in ones too.",
    pieces: "The designer's own pieces, which a smash can name as its bits.",
    fixtures: 'The convex solids that it is made of.',
    buildings: 'Each has its own integrity.',
    joints: 'Ropes, hinges and other connections that can move.',
    models: "The artists' files that modules and scenery come from.",
    modules: 'Imported meshes that parts are drawn with.',
    scenery: 'Terrain and rocks, which never move, break or burn.',
    triangles: "Scenery's collision, so that a mission runs without its model files.",
    wind_zones: 'Boxes in which the wind differs.',
    markers: "The player's start, and guards.",
    loadout: 'What the player carries.',
    objectives: 'What the player must do, or must not.',
    scenarios: 'Tests that the game can run too.',
    propagation: 'The propagation factor of each link type.',
    gameplay: 'The numbers of the rules. A mission that lacks one has its default.',
    godot: "Paths in the game's project.",
    damage_multipliers: 'By the source of the damage.',
    id: 'Unique among the records of its kind.',
    type: 'Which kind it is.',
    a: 'The id of one part.',
    b: 'The id of the other part.',
    part: "A part's id.",
    parts: 'The ids of parts.',
    building: "A building's id.",
    joint: "A joint's id.",
    objective: "An objective's id.",
    links: 'They have no direction, and stay within the building.',
    smash: 'Set if a hard knock breaks it.',
    explosive: 'Set if it explodes.',
    tendon: 'The tether that can remain when it breaks.',
    viewpoint: 'Where the run is seen from. Null treats everything as near.',
    actions: 'What is done, and when.',
    expect: 'What must then be true. A range is [min, max], inclusive, with null for an open end.',
    path: 'The points that the trail passes through.',
    at: 'When it is checked, in seconds. Left out, at the end.',
    state: "The part's state, or a list of those allowed.",
    health: "A range for the part's health.",
    fuel: "A range for the share of the part's fuel that is left.",
    won: 'Whether the mission is won, within its time limit and its loadout.',
    sticksNeeded:
      'A range for the fewest sticks that the editor finds will meet the objectives, or bring down `building`. The actions play no part. A game skips it.',
    reachable: 'Whether that search keeps to what a player can reach.',
    variant: 'It is checked in this variant alone. Only a project has it.',
    ignited: 'Whether the part has ever caught fire.',
    moved: 'Ranges for the mean displacement of `parts`.',
    integrity: "A range for the building's integrity, from 0 to 1.",
    compromised: 'Whether the building is compromised.',
    collapsed: 'Whether the building has collapsed.',
    ignitedAt:
      "A range for the seconds at which the building's first part caught fire. Like the next two, it fails if that never happens.",
    compromisedAt: 'A range for the seconds at which the building was compromised.',
    collapsedAt: 'A range for the seconds at which the building collapsed.',
    broken: 'Whether the joint has broken.',
    met: 'Whether the objective is met.',
    fragments: 'A range for the debris that is alive in the scene.',
    x: 'Metres toward the east.',
    y: 'Metres upward.',
    z: 'Metres toward the south.',
  }),
);

const BY_PATH = new Map([
  ['buildings[].parts', "The building's parts, whose ids are unique in the mission."],
]);

export function meaningInMission(recordPath: string, name: string): string | undefined {
  return BY_PATH.get(`${recordPath}.${name}`) ?? BY_NAME.get(name);
}

/** What a project has and a mission lacks, or means otherwise. */
const IN_PROJECT = new Map(
  Object.entries({
    '.format': 'Tells a project from any other JSON file.',
    '.version': 'An older file is brought up to date as it is read, and a newer one is refused.',
    '.name': 'A project called "Untitled" is exported under the name of its file.',
    '.mission': 'The job that the player is given.',
    '.materials':
      'One with a built-in id, such as `wood`, changes only the fields that it gives. The same goes for debris configs and burnables.',
    '.variants': 'Named sets of overrides, such as an easy and a hard version.',
    '.prefabs': "Parts saved to the project's kit.",
    '.cameras': 'Saved views, for stills, videos and the review page. They are not exported.',
    '.repairs':
      'What the editor changed in order to open a faulty file. Each is an error until it is accepted.',
    'buildings[].parts': "The building's parts, whose ids are unique in the project.",
    'models[].placements': 'Where the model had each node that became a part, as last read.',
    'models[].placements[].node': "The node's name.",
    'models[].placements[].module': "The id of the node's module.",
    'models[].triangles':
      "Scenery's collision. A project leaves it to the model, and a mission carries it.",
    'prefabs[].parts': 'They stand on the origin, and their ids mean nothing outside the prefab.',
  }),
);

export function meaningInProject(recordPath: string, name: string): string | undefined {
  return (
    IN_PROJECT.get(`${recordPath}.${name}`) ?? BY_NAME.get(missionName(name)) ?? BY_NAME.get(name)
  );
}
