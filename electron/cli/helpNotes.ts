/** What `--help` says after a command's options. Commander does not wrap it. */
export const HELP_NOTES: Readonly<Record<string, string | undefined>> = {
  validate: `
* and ? in file names work on Windows too.`,
  simulate: `
It ignores expectations. A file with no scenarios runs untouched for 10 s.`,
  test: `
The XML has a suite for each file and a case for each scenario. With --tries,
the exit code still follows the exact run. --engine godot exits 2 if there is no
Godot, and fails a sticksNeeded check, since it cannot search.
* and ? in file names work on Windows too.`,
  loads: `
It works under either support model. Force (N) and moment (N·m) are what a
exerts on b, in world axes, about the centre of their contact. A link between
two grounded parts, or with no way to the ground, carries nothing.`,
  sweep: `
Paths:
  buildings.saloon.totalHealth     buildings.hotel.damageMultipliers.fire
  groups.saloon:post.health        groups.GROUP.FIELD
  settings.propagation.STRUCTURAL  settings.wind.0
  burnables.wood.burnRate          debrisConfigs.wood.fragmentCountRange.1
  materials.wood.density           joints.ID.FIELD
  parts.post-4.health              mission.timeLimit

A number may take up to 1,000 values, and a sweep up to 100,000 runs. Seeds
count on from each scenario's own. --measure takes a building's integrity,
ignitedAt, compromisedAt or collapsedAt. The CSV has a row for each cell and a
column for each scenario.`,
  tune: `
Paths are those of sweep. It spreads about 150 sets over the ranges, breeds the
nearest misses until one passes, and then steps toward where more tries pass. A
margin rests on 16 tries, or 8 for the values before and for a scenario that
waits for a whole collapse; --tries sets both. If no set passes, it names the
fewest scenarios that none passed together, and exits 1. It leaves the file
alone.`,
  'weak-points': `
It tries one stick at up to 80 spots, then adds a stick at a time to the three
best plans, up to the loadout or 8. A plan is listed only once it has passed a
full 8 s run. --reachable walks in from the ground, through doors and curtains
and up stairs: nothing is climbed, blown open or thrown.`,
  accidents: `
near-miss is one stick on the ground 0.5 to 3 m from the building, watched for 8
s. stray-fire is 30 shots from all around. fire-next-door is a torch on low
timber of a building within 10 m, until the time limit or for 180 s. The same
project always gives the same tries.`,
  review: `
The other file is shown in the same variant if it has one, unless
--beside-variant names another. The command draws nothing in 3D, so its page has
no stills.`,
  export: `
A project with errors is refused. Missing folders are made, and all of the files
are written or none. In a Godot project that exists, the mission and the add-on
are replaced, with backups, and every other file is kept.`,
  import: `
A model that the project has already is reloaded. Until then, other commands use
its new geometry with a warning.`,
  resource: `
It takes a text resource of any class. A value is written in the type that its
property has, so 7 becomes 7.0. Godot's own spelling works too, and is needed
for a property that a file of another class leaves out. Give a NodePath bare, a
vector or a packed array as a list such as 4,9, and a script or a resource as
its res:// path. If a value does not fit, nothing is written.

In the JSON, a vector is a list, another file is its path, an embedded resource
is { "subResource": ID }, and inf, -inf and nan are strings.`,
  merge: `
It exits 1 on a conflict. The file then has our side of each conflict, and no
markers.`,
};
