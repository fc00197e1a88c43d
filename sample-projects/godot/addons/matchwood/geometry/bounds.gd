extends RefCounted
## An axis-aligned box in the world. A new one is empty.

const MwBounds := preload("bounds.gd")
const MwVec := preload("vec.gd")

var min_x := INF
var min_y := INF
var min_z := INF
var max_x := -INF
var max_y := -INF
var max_z := -INF


static func around(x: float, y: float, z: float, east: float, up: float, south: float) -> MwBounds:
	var bounds := MwBounds.new()
	bounds.min_x = x - east
	bounds.min_y = y - up
	bounds.min_z = z - south
	bounds.max_x = x + east
	bounds.max_y = y + up
	bounds.max_z = z + south
	return bounds


static func near(point: MwVec, reach: float) -> MwBounds:
	return around(point.x, point.y, point.z, reach, reach, reach)


static func spanning(a: MwVec, b: MwVec) -> MwBounds:
	return near(a, 0.0).include(near(b, 0.0))


func include(other: MwBounds) -> MwBounds:
	min_x = minf(min_x, other.min_x)
	min_y = minf(min_y, other.min_y)
	min_z = minf(min_z, other.min_z)
	max_x = maxf(max_x, other.max_x)
	max_y = maxf(max_y, other.max_y)
	max_z = maxf(max_z, other.max_z)
	return self


func expanded(margin: float) -> MwBounds:
	var bounds := MwBounds.new()
	bounds.min_x = min_x - margin
	bounds.min_y = min_y - margin
	bounds.min_z = min_z - margin
	bounds.max_x = max_x + margin
	bounds.max_y = max_y + margin
	bounds.max_z = max_z + margin
	return bounds


func overlaps(other: MwBounds) -> bool:
	return (
		min_x <= other.max_x
		and other.min_x <= max_x
		and min_z <= other.max_z
		and other.min_z <= max_z
		and min_y <= other.max_y
		and other.min_y <= max_y
	)


func holds(point: MwVec) -> bool:
	if point.x < min_x or point.x > max_x or point.z < min_z or point.z > max_z:
		return false
	return point.y >= min_y and point.y <= max_y


func size() -> MwVec:
	return MwVec.new(max_x - min_x, max_y - min_y, max_z - min_z)


func centre() -> MwVec:
	return MwVec.new(min_x, min_y, min_z).plus_scaled(size(), 0.5)


func distance_to(point: MwVec) -> float:
	var inside := MwVec.new(
		clampf(point.x, min_x, max_x), clampf(point.y, min_y, max_y), clampf(point.z, min_z, max_z)
	)
	return inside.distance_to(point)
