extends RefCounted
## What is left upright on the ground floor on the damaged side. A wall that has merely lost its
## links would stay balanced there, and hold that side up.

const MwBuilding := preload("../../state/building.gd")
const MwFloor := preload("floor.gd")
const MwPart := preload("../../state/part.gd")
const MwTerrain := preload("../../geometry/terrain.gd")
const MwVec := preload("../../geometry/vec.gd")

## Metres. A prop reaches this close to the building's floor, and stands at least this tall.
const FOOT_CLEARANCE := 0.5
const LEAST_HEIGHT := 1.0

## The level unit vector toward the damage.
var side: MwVec

var _terrain: MwTerrain
var _front := -INF
var _rear := INF
## Those that are below the eaves: the roof holds nothing up, and is left whole.
var _low: Array[MwPart]


func _init(building: MwBuilding, toward: MwVec, terrain: MwTerrain) -> void:
	var eaves := -INF
	side = toward
	_terrain = terrain
	for part in building.fabric():
		var place := part.as_built().position().dot(side)
		_front = maxf(_front, place)
		_rear = minf(_rear, place)
		if part.role == MwPart.FRAME:
			eaves = maxf(eaves, part.as_built().y)
	var is_low := func(part: MwPart) -> bool: return eaves == -INF or part.as_built().y <= eaves
	_low = building.parts.filter(is_low)


## Those within a share of the building's depth from its damaged side.
func within(share: float) -> Array[MwPart]:
	var edge := _front - share * (_front - _rear)
	var props: Array[MwPart] = []
	for part in _low:
		if part.body and part.x * side.x + part.z * side.z >= edge:
			var is_tall := part.bounds().max_y - part.bounds().min_y > LEAST_HEIGHT
			if is_tall and -MwFloor.depth_of(part, _terrain) < FOOT_CLEARANCE:
				props.append(part)
	return props
