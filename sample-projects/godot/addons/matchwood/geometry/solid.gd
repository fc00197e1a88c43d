extends "pose.gd"
## A hull, stretched to a size and placed in the world.

const MwBounds := preload("bounds.gd")
const MwHull := preload("hull.gd")
const MwSolid := preload("solid.gd")

## Along a ray, hulls this close are one stretch.
const FLUSH := 1e-6

## In the cube from -0.5 to 0.5.
var unit_hull: MwHull
var size: MwVec
## Set it to null after a move.
var known_bounds: MwBounds

var _hull: MwHull


func hull() -> MwHull:
	if _hull == null:
		_hull = unit_hull.scaled(size)
	return _hull


## The same shape, fixed at a pose.
func placed(pose: MwPose) -> MwSolid:
	var solid := MwSolid.new()
	solid.copy(pose)
	solid.unit_hull = unit_hull
	solid.size = size
	solid._hull = _hull
	return solid


## Those of its box.
func bounds() -> MwBounds:
	if known_bounds == null:
		var a := qx
		var b := qy
		var c := qz
		var d := qw
		var u := size.x
		var v := size.y
		var w := size.z
		known_bounds = MwBounds.around(
			x,
			y,
			z,
			absf(0.5 - b * b - c * c) * u + absf(a * b - c * d) * v + absf(a * c + b * d) * w,
			absf(a * b + c * d) * u + absf(0.5 - a * a - c * c) * v + absf(b * c - a * d) * w,
			absf(a * c - b * d) * u + absf(b * c + a * d) * v + absf(0.5 - a * a - b * b) * w
		)
	return known_bounds


## Itself, or each hull of a compound.
func convex_solids() -> Array[MwSolid]:
	var solids: Array[MwSolid] = []
	for inner in hull().compound:
		var solid := placed(self)
		solid._hull = inner
		solid.set_position(to_world(inner.offset))
		solids.append(solid)
	if solids.is_empty():
		solids.append(self)
	return solids


func world_vertices() -> Array[MwVec]:
	var points: Array[MwVec] = []
	for solid in convex_solids():
		for vertex in solid.hull().vertices:
			points.append(solid.to_world(vertex))
	return points


func contains(point: MwVec, margin: float) -> bool:
	for solid in convex_solids():
		var local := solid.to_local(point)
		var own := solid.hull()
		var face := 0
		while (
			face < own.faces.size() and own.normals[face].dot(local) <= own.offsets[face] + margin
		):
			face += 1
		if face == own.faces.size():
			return true
	return false


## How far along a ray it first enters and leaves. Empty for a miss, or if it is behind the ray.
func raycast(origin: MwVec, direction: MwVec) -> PackedFloat64Array:
	var own := hull()
	if not own.compound.is_empty():
		return _first_stretch(origin, direction)
	var start := to_local(origin)
	var along := unrotate(direction)
	var entry := -INF
	var exit := INF
	for face in own.faces.size():
		var normal := own.normals[face]
		var height := normal.dot(start) - own.offsets[face]
		var approach := -normal.dot(along)
		if absf(approach) < 1e-12:
			if height > 0.0:
				return []
		elif approach < 0.0:
			exit = minf(exit, height / approach)
		else:
			entry = maxf(entry, height / approach)
	return PackedFloat64Array([] if entry > exit or exit < 0.0 else [entry, exit])


## The point itself, if it is inside.
func nearest_point(point: MwVec) -> MwVec:
	var own := hull()
	var nearest: MwVec = null
	if not own.compound.is_empty():
		for solid in convex_solids():
			nearest = _nearer(nearest, solid.nearest_point(point), point)
		return nearest
	var local := to_local(point)
	for face in own.faces.size():
		if own.normals[face].dot(local) > own.offsets[face]:
			nearest = _nearer(nearest, _nearest_on_face(own, face, local), local)
	return to_world(nearest) if nearest else point


func _first_stretch(origin: MwVec, direction: MwVec) -> PackedFloat64Array:
	var hits: Array[PackedFloat64Array] = []
	for solid in convex_solids():
		var hit := solid.raycast(origin, direction)
		if not hit.is_empty():
			hits.append(hit)
	if hits.is_empty():
		return []
	hits.sort_custom(func(a: PackedFloat64Array, b: PackedFloat64Array) -> bool: return a[0] < b[0])
	var first := hits[0]
	for hit in hits:
		if hit[0] <= first[1] + FLUSH:
			first[1] = maxf(first[1], hit[1])
	return first


static func _nearer(best: MwVec, other: MwVec, point: MwVec) -> MwVec:
	return other if best == null or other.distance_to(point) < best.distance_to(point) else best


static func _nearest_on_face(own: MwHull, face: int, point: MwVec) -> MwVec:
	var corners := own.faces[face]
	var normal := own.normals[face]
	var nearest: MwVec = null
	for i in corners.size():
		var start := own.vertices[corners[i]]
		var end := own.vertices[corners[(i + 1) % corners.size()]]
		var ex := end.x - start.x
		var ey := end.y - start.y
		var ez := end.z - start.z
		var ox := point.x - start.x
		var oy := point.y - start.y
		var oz := point.z - start.z
		var inward := (ey * oz - ez * oy) * normal.x + (ez * ox - ex * oz) * normal.y
		if inward + (ex * oy - ey * ox) * normal.z >= 0.0:
			continue
		var share := clampf((ox * ex + oy * ey + oz * ez) / (ex * ex + ey * ey + ez * ez), 0.0, 1.0)
		var on_edge := MwVec.new(start.x + ex * share, start.y + ey * share, start.z + ez * share)
		nearest = _nearer(nearest, on_edge, point)
	return nearest if nearest else point.plus_scaled(normal, own.offsets[face] - normal.dot(point))
