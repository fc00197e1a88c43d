extends RefCounted
## The separating-axis test.

const MwSolid := preload("solid.gd")
const MwVec := preload("vec.gd")

## Edges whose cross product is shorter than this are parallel.
const PARALLEL := 1e-6


## The gap between two solids, or minus the depth of their overlap. Above `enough` metres, it may
## be any figure that is.
static func between(a: MwSolid, b: MwSolid, enough: float) -> float:
	if a.unit_hull.is_box and b.unit_hull.is_box:
		return _of_boxes(a, b, enough)
	var least := INF
	var others := b.convex_solids()
	for one in a.convex_solids():
		for other in others:
			least = minf(least, _of_hulls(one, other, enough))
	return least


static func _of_boxes(a: MwSolid, b: MwSolid, enough: float) -> float:
	var edges := _edges_of(a) + _edges_of(b)
	var halves := PackedFloat64Array([a.size.x, a.size.y, a.size.z, b.size.x, b.size.y, b.size.z])
	var dx := b.x - a.x
	var dy := b.y - a.y
	var dz := b.z - a.z
	var widest := -INF
	for candidate in 15:
		var i := 3 * candidate if candidate < 6 else 3 * (candidate % 3)
		var x := edges[i]
		var y := edges[i + 1]
		var z := edges[i + 2]
		if candidate >= 6:
			var k := 3 + candidate - candidate % 3
			x = edges[i + 1] * edges[k + 2] - edges[i + 2] * edges[k + 1]
			y = edges[i + 2] * edges[k] - edges[i] * edges[k + 2]
			z = edges[i] * edges[k + 1] - edges[i + 1] * edges[k]
		var length := 1.0 if candidate < 6 else sqrt(x * x + y * y + z * z)
		if length <= PARALLEL:
			continue
		var span := 0.0
		for edge in 6:
			var at := 3 * edge
			span += halves[edge] * absf(x * edges[at] + y * edges[at + 1] + z * edges[at + 2])
		widest = maxf(widest, (absf(x * dx + y * dy + z * dz) - span / 2.0) / length)
		if widest > enough:
			break
	return widest


## The solid's own three axes, in the world.
static func _edges_of(solid: MwSolid) -> PackedFloat64Array:
	var x := solid.qx
	var y := solid.qy
	var z := solid.qz
	var w := solid.qw
	return PackedFloat64Array(
		[
			1.0 - 2.0 * (y * y + z * z),
			2.0 * (x * y + z * w),
			2.0 * (x * z - y * w),
			2.0 * (x * y - z * w),
			1.0 - 2.0 * (x * x + z * z),
			2.0 * (y * z + x * w),
			2.0 * (x * z + y * w),
			2.0 * (y * z - x * w),
			1.0 - 2.0 * (x * x + y * y),
		]
	)


static func _of_hulls(a: MwSolid, b: MwSolid, enough: float) -> float:
	var first := a.world_vertices()
	var second := b.world_vertices()
	var widest := -INF
	for axis in _turned(a, 0) + _turned(b, 0):
		widest = maxf(widest, _gap_along(axis, first, second))
		if widest > enough:
			return widest
	var other_edges := _turned(b, 1)
	for edge in _turned(a, 1):
		for other in other_edges:
			var axis := edge.cross(other)
			if axis.length() > PARALLEL:
				widest = maxf(widest, _gap_along(axis.times(1.0 / axis.length()), first, second))
			if widest > enough:
				return widest
	return widest


## Kind 0 is the directions of its faces, and 1 those of its edges.
static func _turned(solid: MwSolid, kind: int) -> Array[MwVec]:
	var turned: Array[MwVec] = []
	for direction: MwVec in solid.hull().directions()[kind]:
		turned.append(solid.rotate(direction))
	return turned


static func _gap_along(axis: MwVec, first: Array[MwVec], second: Array[MwVec]) -> float:
	var own := _extent_along(axis, first)
	var other := _extent_along(axis, second)
	return maxf(other[0] - own[1], own[0] - other[1])


static func _extent_along(axis: MwVec, points: Array[MwVec]) -> PackedFloat64Array:
	var x := axis.x
	var y := axis.y
	var z := axis.z
	var low := INF
	var high := -INF
	for point in points:
		var height := point.x * x + point.y * y + point.z * z
		low = minf(low, height)
		high = maxf(high, height)
	return [low, high]
