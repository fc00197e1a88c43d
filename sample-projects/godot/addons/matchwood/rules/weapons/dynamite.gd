extends RefCounted
## What a charge does to the parts around it.

const MwBounds := preload("../../geometry/bounds.gd")
const MwExactMath := preload("../../geometry/exact_math.gd")
const MwGameplay := preload("../../state/gameplay.gd")
const MwPart := preload("../../state/part.gd")
const MwRunState := preload("../../state/run_state.gd")
const MwSightLines := preload("sight_lines.gd")
const MwTerrain := preload("../../geometry/terrain.gd")
const MwVec := preload("../../geometry/vec.gd")

## Metres. A charge this close to a surface is not inside it.
const SKIN := 1e-6
## How far from its centre toward the charge a thing is pushed, which sets it tumbling.
const OFF_CENTRE := 0.2
## Metres. A bump in the scenery that is lower than this gives no cover.
const ROUGHNESS := 0.1


class MwExposure:
	var part: MwPart
	## Before cover, and after it. Both are before the material's multiplier.
	var uncovered: float
	var damage: float
	var nearest: MwVec
	## The unit vector from the charge to the part's centre.
	var direction: MwVec


## Metres.
static func radius_of(sticks: float, gameplay: MwGameplay) -> float:
	return gameplay.stick_radius * MwExactMath.cbrt(sticks)


## The parts that a charge reaches, by index.
static func exposures_to(charge: MwVec, sticks: float, state: MwRunState) -> Array[MwExposure]:
	var radius := radius_of(sticks, state.gameplay)
	var exposures: Array[MwExposure] = []
	var covers: Array[MwExposure] = []
	for part in state.scene.parts_in(MwBounds.near(charge, radius)):
		if part.bounds().distance_to(charge) > radius + MwSightLines.WIDTH:
			continue
		var exposure := MwExposure.new()
		exposure.part = part
		exposure.nearest = part.nearest_point(charge)
		var share := 1.0 - exposure.nearest.distance_to(charge) / radius
		exposure.uncovered = sticks * state.gameplay.stick_damage * share
		exposure.damage = exposure.uncovered
		exposure.direction = part.position().minus(charge).normalized(MwVec.upward())
		if exposure.damage <= 0.0:
			continue
		exposures.append(exposure)
		if part.standing and not part.open and not part.contains(charge, -SKIN):
			if part.health > exposure.damage * part.multiplier("blast"):
				covers.append(exposure)
	for exposure in exposures:
		if _is_covered(
			charge, exposure, covers, state
		) or _is_behind_scenery(charge, exposure, state):
			exposure.damage *= state.gameplay.covered_share
	return exposures


## The N·s that throw an exposed part if it is loose.
static func impulse_on(exposure: MwExposure, gameplay: MwGameplay) -> MwVec:
	var size := exposure.part.size
	var way := exposure.part.unrotate(exposure.direction)
	var facing_area := (
		absf(way.x) * size.y * size.z + absf(way.y) * size.x * size.z + absf(way.z) * size.x * size.y
	)
	var most := exposure.part.mass * gameplay.blast_throw_speed
	return exposure.direction.times(
		minf(exposure.damage * facing_area * gameplay.blast_impulse, most)
	)


static func pushed_point(exposure: MwExposure) -> MwVec:
	var centre := exposure.part.position()
	return centre.plus_scaled(exposure.nearest.minus(centre), OFF_CENTRE)


static func _is_covered(
	charge: MwVec, exposure: MwExposure, covers: Array[MwExposure], state: MwRunState
) -> bool:
	var margin := 4.0 * MwSightLines.WIDTH
	var swept := MwBounds.near(charge, margin).include(MwBounds.near(exposure.nearest, margin))
	var nearer: Array[MwPart] = []
	for cover in covers:
		if cover.uncovered > exposure.uncovered and cover.part.bounds().overlaps(swept):
			nearer.append(cover.part)
	if nearer.is_empty():
		return false
	var line := exposure.nearest.minus(charge).normalized()
	var reach := charge.distance_to(exposure.nearest)
	var ground := state.terrain.floor_height
	var blocked := 0
	for start in MwSightLines.starts_around(charge, line):
		if maxf(start.y, start.y + line.y * reach) >= ground or charge.y < ground:
			if not nearer.any(_is_passed_through.bind(start, line, reach)):
				return false
			blocked += 1
	return blocked > 0


static func _is_passed_through(cover: MwPart, start: MwVec, line: MwVec, reach: float) -> bool:
	var hit := cover.raycast(start, line)
	var slack := 2.0 * MwSightLines.WIDTH
	return not hit.is_empty() and hit[1] > slack and hit[1] <= reach + slack


## A buried point, such as the foot of a post on a slope, is judged where it comes to the surface.
static func _is_behind_scenery(charge: MwVec, exposure: MwExposure, state: MwRunState) -> bool:
	var terrain := state.terrain
	if terrain.meshes.is_empty() or not _is_hidden(charge, exposure.nearest, terrain):
		return false
	return _is_hidden(
		charge, exposure.part.nearest_point(terrain.unburied(exposure.nearest)), terrain
	)


static func _is_hidden(charge: MwVec, point: MwVec, terrain: MwTerrain) -> bool:
	var lift := MwVec.new(0.0, ROUGHNESS, 0.0)
	var from := charge.plus(lift)
	return terrain.raycast_scenery(from, point.plus(lift).minus(from), 1.0) != null
