extends RefCounted
## A scenery model's triangles, in the bounding volume hierarchy that the editor built.

const MwPacked := preload("../state/packed.gd")
const MwVec := preload("vec.gd")

const LEAF_TRIANGLES := 8
## The share by which a ray may miss a triangle, so that none slips between two.
const EDGE_ALLOWANCE := 1e-7

var positions: PackedFloat32Array
var indices: PackedInt32Array

var _order: PackedInt32Array
## The least x, y and z of each node, then the greatest. Node n has the children 2n and 2n + 1.
var _boxes: PackedFloat32Array


func _init(triangles: Dictionary, tree: Dictionary) -> void:
	positions = MwPacked.bytes(triangles["positions"]).to_float32_array()
	indices = MwPacked.ints(triangles["indices"])
	_order = MwPacked.ints(tree["order"])
	_boxes = MwPacked.bytes(tree["boxes"]).to_float32_array()


func corner(triangle: int, which: int) -> MwVec:
	var at := 3 * indices[3 * triangle + which]
	return MwVec.new(positions[at], positions[at + 1], positions[at + 2])


## The first triangle within `reach` lengths of the direction, and how far it is. Empty for a miss.
func raycast(origin: MwVec, direction: MwVec, reach: float) -> PackedFloat64Array:
	var start := PackedFloat64Array(origin.to_list())
	var way := PackedFloat64Array(direction.to_list())
	var leaves := int(_boxes.size() / 12.0)
	var first := PackedFloat64Array()
	var stack: Array[int] = [1]
	while not stack.is_empty():
		var node: int = stack.pop_back()
		if not _is_met(6 * node, start, way, reach):
			continue
		if node < leaves:
			stack.append(2 * node + 1)
			stack.append(2 * node)
			continue
		var from := mini((node - leaves) * LEAF_TRIANGLES, _order.size())
		for triangle in _order.slice(from, from + LEAF_TRIANGLES):
			var along := _line_meets(triangle, origin, direction)
			if along >= 0.0 and along < reach:
				reach = along
				first = [triangle, along]
	return first


func _is_met(at: int, origin: PackedFloat64Array, way: PackedFloat64Array, reach: float) -> bool:
	var entry := 0.0
	var exit := reach
	for i in 3:
		var low := _boxes[at + i] - origin[i] - 1e-6
		var high := _boxes[at + 3 + i] - origin[i] + 1e-6
		if low > high or (way[i] == 0.0 and (low > 0.0 or high < 0.0)):
			return false
		if way[i] != 0.0:
			entry = maxf(entry, minf(low / way[i], high / way[i]))
			exit = minf(exit, maxf(low / way[i], high / way[i]))
	return entry <= exit


## Negative for a miss.
func _line_meets(triangle: int, origin: MwVec, direction: MwVec) -> float:
	var a := corner(triangle, 0)
	var ab := corner(triangle, 1).minus(a)
	var ac := corner(triangle, 2).minus(a)
	var offset := origin.minus(a)
	var p := direction.cross(ac)
	var volume := ab.dot(p)
	var u := offset.dot(p) / volume
	if not u >= -EDGE_ALLOWANCE:
		return -1.0
	var q := offset.cross(ab)
	var v := direction.dot(q) / volume
	return ac.dot(q) / volume if v >= -EDGE_ALLOWANCE and u + v <= 1.0 + EDGE_ALLOWANCE else -1.0
