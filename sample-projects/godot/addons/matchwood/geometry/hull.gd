extends RefCounted
## A convex polyhedron. With a compound, it only encloses the shape, which is those hulls together.

const MwHull := preload("hull.gd")
const MwPacked := preload("../state/packed.gd")
const MwVec := preload("vec.gd")

var vertices: Array[MwVec] = []
## Each face is the plane normal · point = offset, with its vertices anticlockwise from outside.
var normals: Array[MwVec] = []
var offsets := PackedFloat64Array()
var faces: Array[PackedInt32Array] = []
var compound: Array[MwHull] = []
## From the middle of the compound that it is in.
var offset: MwVec
var centroid: MwVec
var is_box := false

var _by_size: Dictionary[Array, MwHull] = {}
var _directions: Array[Array] = []


## One in the cube from -0.5 to 0.5, from a mission's compiled block.
static func from_record(record: Dictionary) -> MwHull:
	var hull := MwHull.new()
	hull.vertices = _vectors(MwPacked.floats(record["vertices"]))
	hull.normals = _vectors(MwPacked.floats(record["normals"]))
	hull.centroid = MwVec.of(record["centroid"])
	hull.offset = MwVec.of(record.get("offset", [0, 0, 0]))
	for corners: Array in record["faces"]:
		hull.faces.append(PackedInt32Array(corners))
	for inner: Dictionary in record["compound"]:
		hull.compound.append(from_record(inner))
	return hull


## Equal parts share the result.
func scaled(size: MwVec) -> MwHull:
	var key := size.to_list()
	if _by_size.has(key):
		return _by_size[key]
	var hull := MwHull.new()
	var inverse := MwVec.new(1.0 / size.x, 1.0 / size.y, 1.0 / size.z)
	hull.faces = faces
	hull.is_box = is_box
	hull.offset = _product(offset, size)
	hull.centroid = _product(centroid, size)
	for vertex in vertices:
		hull.vertices.append(_product(vertex, size))
	for i in faces.size():
		hull.normals.append(_product(normals[i], inverse).normalized())
		hull.offsets.append(hull.normals[i].dot(hull.vertices[faces[i][0]]))
	for inner in compound:
		hull.compound.append(inner.scaled(size))
	_by_size[key] = hull
	return hull


## Itself, or the hulls of its compound.
func convex_hulls() -> Array[MwHull]:
	var hulls := compound.duplicate()
	if hulls.is_empty():
		hulls.append(self)
	return hulls


## The distinct directions of its normals, and those of its edges.
func directions() -> Array[Array]:
	if _directions.is_empty():
		var edges: Array[MwVec] = []
		for face in faces:
			for i in face.size():
				edges.append(vertices[face[i]].minus(vertices[face[i - 1]]).normalized())
		_directions = [_distinct(normals), _distinct(edges)]
	return _directions


static func _distinct(all: Array[MwVec]) -> Array[MwVec]:
	var kept: Array[MwVec] = []
	for one in all:
		if not kept.any(func(other: MwVec) -> bool: return absf(one.dot(other)) > 1.0 - 1e-12):
			kept.append(one)
	return kept


static func _product(a: MwVec, b: MwVec) -> MwVec:
	return MwVec.new(a.x * b.x, a.y * b.y, a.z * b.z)


static func _vectors(values: PackedFloat64Array) -> Array[MwVec]:
	var vectors: Array[MwVec] = []
	for start in range(0, values.size(), 3):
		vectors.append(MwVec.at(values, start))
	return vectors
