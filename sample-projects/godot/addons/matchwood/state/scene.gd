extends RefCounted
## Answers "which parts are here?".

const MwBounds := preload("../geometry/bounds.gd")
const MwBuilding := preload("building.gd")
const MwPart := preload("part.gd")
const MwVec := preload("../geometry/vec.gd")

## Metres across a cell of the cache, and out from it to the parts that it lists.
const CELL := 1.0
const CELL_REACH := 1.6

## The parts that have a body.
var movable: Dictionary[MwPart, bool] = {}

var _buildings: Array[MwBuilding]
## The parts that were fixed near each cell when it was first asked about. None is ever added.
var _near_cell: Dictionary[Vector3i, Array] = {}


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
	var loose := touching(movable.keys(), bounds)
	found.append_array(loose)
	return MwPart.by_index(found) if loose else found


## The standing parts that have no body, by index.
func fixed_in(bounds: MwBounds) -> Array[MwPart]:
	var size := bounds.size()
	if maxf(size.x, maxf(size.y, size.z)) > 2.0 * CELL_REACH - 0.1:
		return _scan(bounds)
	var cell := Vector3i((bounds.centre().to_vector3() / CELL).floor())
	if not _near_cell.has(cell):
		var centre := MwVec.from_vector3((Vector3(cell) + Vector3.ONE / 2.0) * CELL)
		_near_cell[cell] = _scan(MwBounds.near(centre, CELL / 2.0 + CELL_REACH))
	return _fixed_among(_near_cell[cell], bounds)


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


func _scan(bounds: MwBounds) -> Array[MwPart]:
	var found: Array[MwPart] = []
	for building in _buildings:
		if building.bounds.overlaps(bounds):
			found.append_array(_fixed_among(building.parts, bounds))
	return MwPart.by_index(found)


static func _fixed_among(parts: Array, bounds: MwBounds) -> Array[MwPart]:
	var found: Array[MwPart] = []
	var west := bounds.min_x
	var east := bounds.max_x
	var north := bounds.min_z
	var south := bounds.max_z
	for part: MwPart in parts:
		if part.body or not part.standing:
			continue
		var own := part.known_bounds if part.known_bounds else part.bounds()
		if own.min_x > east or own.max_x < west or own.min_z > south or own.max_z < north:
			continue
		if own.min_y <= bounds.max_y and own.max_y >= bounds.min_y:
			found.append(part)
	return found
