extends "../geometry/bounds.gd"
## A convex hull of a standing part, ready for many line tests.

const MwPart := preload("../state/part.gd")
const MwSolid := preload("../geometry/solid.gd")
const MwWall := preload("wall.gd")

## Metres by which it is thickened, so that no line slips through a flush seam.
const SEAM := 0.003

var part: MwPart
## Where the last line that it blocked entered, in lengths of that line.
var entry := 0.0

## The normal and the offset of each face.
var _planes := PackedFloat64Array()


func _init(of: MwPart, solid: MwSolid) -> void:
	var hull := solid.hull()
	part = of
	include(part.bounds().expanded(SEAM))
	for face in hull.faces.size():
		var normal := solid.rotate(hull.normals[face])
		var offset := hull.offsets[face] + normal.dot(solid.position()) + SEAM
		_planes.append_array([normal.x, normal.y, normal.z, offset])


## The first of the walls that a line touches, leaving out those of up to two parts. Null for none.
static func between(
	walls: Array[MwWall], from: MwVec, to: MwVec, own: MwPart = null, other: MwPart = null
) -> MwWall:
	return first_on(walls, from, to.x - from.x, to.y - from.y, to.z - from.z, own, other)


## The same, for the line from a point to that point plus an offset.
static func first_on(
	walls: Array[MwWall], from: MwVec, dx: float, dy: float, dz: float, own: MwPart, other: MwPart
) -> MwWall:
	var x := from.x
	var y := from.y
	var z := from.z
	var west := minf(x, x + dx)
	var east := maxf(x, x + dx)
	var low := minf(y, y + dy)
	var high := maxf(y, y + dy)
	var north := minf(z, z + dz)
	var south := maxf(z, z + dz)
	for wall in walls:
		if high < wall.min_y or low > wall.max_y or east < wall.min_x or west > wall.max_x:
			continue
		if south < wall.min_z or north > wall.max_z or wall.part == own or wall.part == other:
			continue
		if wall._meets(x, y, z, dx, dy, dz):
			return wall
	return null


func blocks(from: MwVec, line: MwVec) -> bool:
	return first_on([self], from, line.x, line.y, line.z, null, null) != null


## The outward normal of the face that a point lies on.
func normal_at(point: MwVec) -> MwVec:
	var best := 0
	var highest := -INF
	for i in range(0, _planes.size(), 4):
		var height := MwVec.at(_planes, i).dot(point) - _planes[i + 3]
		if height > highest:
			best = i
			highest = height
	return MwVec.at(_planes, best)


func _meets(x: float, y: float, z: float, dx: float, dy: float, dz: float) -> bool:
	var planes := _planes
	var first := -INF
	var last := INF
	for i in range(0, planes.size(), 4):
		var a := planes[i]
		var b := planes[i + 1]
		var c := planes[i + 2]
		var height := a * x + b * y + c * z - planes[i + 3]
		var approach := -(a * dx + b * dy + c * dz)
		if approach > 1e-12:
			first = maxf(first, height / approach)
		elif approach < -1e-12:
			last = minf(last, height / approach)
		elif height > 0.0:
			return false
		if first > 1.0 or last < 0.0:
			return false
	entry = first
	return first <= last
