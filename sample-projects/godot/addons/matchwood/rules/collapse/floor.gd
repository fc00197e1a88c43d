extends RefCounted
## A building's floor is its lowest point, or the scenery where that is higher.

const MwBuilding := preload("../../state/building.gd")
const MwPart := preload("../../state/part.gd")
const MwSolid := preload("../../geometry/solid.gd")
const MwTerrain := preload("../../geometry/terrain.gd")
const MwVec := preload("../../geometry/vec.gd")


## Metres from a part's underside up to the floor, so negative for one that is above it.
static func depth_of(part: MwPart, terrain: MwTerrain) -> float:
	if terrain.meshes.is_empty():
		return part.building.bounds.min_y - part.bounds().min_y
	return depth_at(part, part.building, terrain)


static func depth_at(place: MwSolid, building: MwBuilding, terrain: MwTerrain) -> float:
	var deepest := -INF
	for corner in place.world_vertices():
		var above := terrain.unburied(corner).plus(MwVec.new(0.0, 0.01, 0.0))
		var hit := terrain.raycast_scenery(above, MwVec.new(0.0, -1.0, 0.0))
		deepest = maxf(
			deepest, maxf(building.bounds.min_y, hit.point.y if hit else -INF) - corner.y
		)
	return deepest
