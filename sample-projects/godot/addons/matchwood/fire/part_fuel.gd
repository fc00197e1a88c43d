extends "fuel.gd"
## The fuel, heat and wetness of one part, which travel with it.

const MwFuelColumns := preload("fuel_columns.gd")
const MwLayout := preload("layout.gd")
const MwPose := preload("../geometry/pose.gd")
const MwRandom := preload("../state/random.gd")
const MwRunState := preload("../state/run_state.gd")
const MwVec := preload("../geometry/vec.gd")

## Metres that a part may move before its patches are placed again.
const SLACK := 0.15
## Patches warm this many times slower than their material says, up to so many seconds.
const WARMING_SCALE := 2.0
const MOST_WARMING := 15.0
## Seconds that an explosive which does not burn takes to warm.
const CASING_WARMING := 2.0
## Metres of a post's depth that count for nothing, since the rules were tuned with them.
const USUAL_DEPTH := 0.1
## How far a patch's warming time may differ from the usual, either way.
const VARIATION := 0.35
## Once this share of a column has burnt, the fire is through to its other face.
const BURNT_THROUGH := 0.6

var layout: MwLayout
var columns: MwFuelColumns
## The part's own stream.
var random: MwRandom
## The event that names its catching fire.
var cause := -1
## The share of its health that has been handed to the damage path.
var harm_done := 0.0

var _floor: float
var _pose: MwPose
var _burnt_box := AABB()
var _has_burnt := false


func _init(
	rota: MwRota, of: MwPart, burnable: MwBurnable, cut: MwLayout, state: MwRunState
) -> void:
	random = MwRandom.new(state.run_seed, "fire/" + of.id)
	super(rota, random.integer(0, MwPatch.TURN_TICKS - 1), burnable)
	part = of
	layout = cut
	_floor = state.terrain.floor_height
	columns = MwFuelColumns.new(layout, burnable.max_fuel if burnable else 1.0)
	if not MwLayout.is_sheet(part.size):
		depth = part.size.component(part.size.thinnest_axis()) / 2.0
	bulk = maxf(0.0, depth - USUAL_DEPTH) + (layout.pitch - MwLayout.PITCH) / 2.0
	var seconds := CASING_WARMING
	if burnable:
		seconds = minf(MOST_WARMING, WARMING_SCALE * burnable.warming_seconds(part.size))
	for _place in layout.points.size():
		var patch := MwPatch.new()
		var own := seconds * (1.0 + VARIATION * random.between(-1.0, 1.0))
		patch.fuel = self
		patch.area = layout.area
		patch.warming = clampf(MwPatch.TURN_SECONDS / own, 0.0, 1.0)
		patches.append(patch)


## Brings its patches to where the part now is. True if it had moved, which ends their beams.
func place() -> bool:
	if _pose and (part.body == null or part.travel_from(_pose, part.radius) < SLACK):
		return false
	_pose = MwPose.new()
	_pose.copy(part)
	var normals: Array[MwVec] = []
	for normal in layout.normals:
		normals.append(part.rotate(normal))
	for i in patches.size():
		var patch := patches[i]
		part.put_in_world(layout.points[i], patch)
		patch.normal = normals[layout.sides[i]]
		patch.can_catch = columns.left[layout.columns[i]] > 0.0 and patch.y >= _floor
		if patch.alight:
			patch.dim()
		elif patch.strongest:
			patch.shade()
	return true


func nearest(point: MwVec) -> MwPatch:
	var best := patches[0]
	var least := INF
	for patch in patches:
		var gap := patch.distance_to(point)
		if gap < least:
			best = patch
			least = gap
	return best


## Round the patches that have burnt, in the part's own frame.
func burnt_box() -> AABB:
	return _burnt_box


func burn(tick: int) -> void:
	var used := material.burn_rate * MwPatch.TURN_SECONDS
	var left := columns.left
	var full := columns.full
	var faces := layout.normals.size()
	# The patches of a column are next to each other.
	for i in range(0, patches.size(), faces):
		var front := patches[i]
		var back := patches[i + faces - 1]
		if not (front.alight or back.alight):
			continue
		var column := layout.columns[i]
		if left[column] == full[column]:
			var point := layout.points[i].to_vector3()
			_burnt_box = _burnt_box.expand(point) if _has_burnt else AABB(point, Vector3.ZERO)
			_has_burnt = true
		left[column] = maxf(0.0, left[column] - used)
		if left[column] == 0.0:
			front.spend()
			back.spend()
		elif front.alight != back.alight and left[column] < (1.0 - BURNT_THROUGH) * full[column]:
			(back if front.alight else front).hold(ignition_heat, cause, tick)
