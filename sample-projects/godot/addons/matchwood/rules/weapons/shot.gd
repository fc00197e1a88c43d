extends RefCounted
## Where a bullet stops.

const MwPart := preload("../../state/part.gd")
const MwRunState := preload("../../state/run_state.gd")
const MwShot := preload("shot.gd")
const MwSightLines := preload("sight_lines.gd")
const MwTerrain := preload("../../geometry/terrain.gd")
const MwVec := preload("../../geometry/vec.gd")

## Metres. A line that stops within this of the four round it has not gone into a seam.
const SEAM_DEPTH := 0.01

## Null for the terrain.
var part: MwPart
## Metres.
var reach := INF
var point: MwVec
## A unit vector.
var direction: MwVec


## Null if it flies off into the sky.
static func trace(origin: MwVec, aim: MwVec, state: MwRunState) -> MwShot:
	var way := aim.unit_direction()
	var terrain := state.terrain
	var near := state.scene.along(origin, way, 2.0 * MwSightLines.WIDTH)
	var shot := _stop_of(origin, way, near, terrain)
	var around: MwShot = null
	for start in MwSightLines.starts_around(origin, way):
		if start.y >= terrain.floor_height or origin.y < terrain.floor_height:
			var stop := _stop_of(start, way, near, terrain)
			if around == null or stop.reach > around.reach:
				around = stop
	if around.reach < shot.reach - SEAM_DEPTH:
		shot = around
	if shot.reach == INF:
		return null
	shot.point = origin.plus_scaled(way, shot.reach)
	shot.direction = way
	return shot


static func _stop_of(origin: MwVec, way: MwVec, parts: Array[MwPart], terrain: MwTerrain) -> MwShot:
	var first := MwShot.new()
	var ground := terrain.raycast(origin, way)
	if ground:
		first.reach = ground.reach
	for other in parts:
		if other.destroyed or other.open:
			continue
		var hit := other.raycast(origin, way)
		if not hit.is_empty() and hit[1] > 0.0 and maxf(0.0, hit[0]) < first.reach:
			first.part = other
			first.reach = maxf(0.0, hit[0])
	return first
