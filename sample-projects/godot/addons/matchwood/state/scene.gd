extends RefCounted
## Answers "which parts are here?".

const MwBounds := preload("../geometry/bounds.gd")
const MwBuilding := preload("building.gd")
const MwPart := preload("part.gd")
const MwVec := preload("../geometry/vec.gd")

## The parts that have a body.
var movable: Dictionary[MwPart, bool] = {}

var _buildings: Array[MwBuilding]


func _init(buildings: Array[MwBuilding]) -> void:
	_buildings = buildings


## Those of the parts whose bounds touch these, in the order given.
static func touching(parts: Array, bounds: MwBounds) -> Array[MwPart]:
	var found: Array[MwPart] = []
	var west := bounds.min_x
	var east := bounds.max_x
	var north := bounds.min_z
	var south := bounds.max_z
	for part: MwPart in parts:
		var reach := part.radius
		if part.x + reach < west or part.x - reach > east:
			continue
		if part.z + reach < north or part.z - reach > south:
			continue
		if part.y + reach >= bounds.min_y and part.y - reach <= bounds.max_y:
			if part.bounds().overlaps(bounds):
				found.append(part)
	return found


## By index.
func parts_in(bounds: MwBounds) -> Array[MwPart]:
	var found := fixed_in(bounds)
	found.append_array(touching(movable.keys(), bounds))
	return MwPart.by_index(found)


## The standing parts that have no body, by index.
func fixed_in(bounds: MwBounds) -> Array[MwPart]:
	var found: Array[MwPart] = []
	for building in _buildings:
		if building.bounds.overlaps(bounds):
			for part in building.parts:
				if part.body == null and part.standing and part.bounds().overlaps(bounds):
					found.append(part)
	return MwPart.by_index(found)


## The parts whose spheres come within `margin` metres of a line, by index.
func along(origin: MwVec, direction: MwVec, margin: float) -> Array[MwPart]:
	var candidates: Array[MwPart] = []
	candidates.assign(movable.keys())
	for building in _buildings:
		var gap := building.bounds.centre().minus(origin).cross(direction).length()
		if gap <= building.bounds.size().length() / 2.0 + margin:
			candidates.append_array(building.parts)
	var found: Array[MwPart] = []
	for part in candidates:
		var x := part.x - origin.x
		var y := part.y - origin.y
		var z := part.z - origin.z
		var ahead := x * direction.x + y * direction.y + z * direction.z
		var reach := part.radius + margin
		if x * x + y * y + z * z - ahead * ahead <= reach * reach:
			found.append(part)
	return MwPart.by_index(found)
